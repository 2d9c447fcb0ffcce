import pytest

from lineside.files.errors import InputError
from lineside.messages.command import Order
from lineside.messages.occupancy import ResetRequest
from lineside.messages.snapshot import EmergencyStop, VehicleOrder
from lineside.simulation.scenario import read_scenario
from lineside.workflows.railway import open_simulation, simulate
from tests.support.railway import short_line

START = VehicleOrder("A", Order.START)
AHEAD = '[vehicles.B]\nstops = ["Halt", "East"]\ndepart_s = 1000'


def only(snapshot):
    [vehicle] = snapshot.vehicles
    return vehicle


@pytest.mark.parametrize("example", ["three-railcars", "tunnel"])
def test_every_journey_of_an_example_finishes_at_its_marks(example):
    outcome = simulate(example)
    assert not (outcome.incidents or outcome.unfinished or outcome.alarms)
    assert max(abs(call.error_m) for call in outcome.calls) < 2


def test_the_papers_loop_is_driven_by_its_signs():
    outcome = simulate(read_scenario("loop").with_settings(duration_s=5.5))
    assert [command.cause for command in outcome.commands] == ["start", "accelerate", "warning"]


def test_a_seed_settles_everything():
    assert simulate(short_line(), 3) == simulate(short_line(), 3) != simulate(short_line(), 4)


def test_only_supervision_keeps_a_vehicle_from_the_one_ahead():
    assert not simulate(short_line(more=AHEAD)).incidents
    incidents = simulate(short_line(more=AHEAD, supervised=False)).incidents
    assert [incident.kind for incident in incidents] == ["overrun", "collision"]


def test_the_judge_sees_overspeed_and_a_switch_that_is_not_set():
    run = open_simulation(short_line(vehicle="top_speed_kmh = 30"))
    run.advance(5)
    run.trains["A"].body.speed_mps = 10.0
    assert "OVERSPEED" in run.advance(1).alarms[-1].text
    unsupervised = read_scenario("three-railcars").with_settings(supervised=False)
    assert "derailment" in {incident.kind for incident in simulate(unsupervised).incidents}


@pytest.mark.parametrize(
    ("fault", "alarm", "arrives"),
    [
        ({"kind": "fog"}, None, True),
        ({"kind": "hidden-post", "on": "7.300"}, None, True),
        ({"kind": "wheel-slide", "from_s": 20, "for_s": 12}, None, True),
        ({"kind": "lost-link", "from_s": 10, "for_s": 20}, "is not heard", True),
        ({"kind": "frozen-camera", "from_s": 5}, "no movement in the picture", False),
        ({"kind": "dead-sensor", "on": "A"}, "odometer", False),
        ({"kind": "dead-sensor", "on": "A", "from_s": 15}, "odometer", False),
        ({"kind": "dead-sensor", "on": "P2", "from_s": 10}, "P2 is silent", False),
        ({"kind": "person", "on": "P2", "from_s": 2}, "on the track", False),
    ],
)
def test_under_a_fault_the_interval_holds_the_truth_and_nothing_is_overrun(fault, alarm, arrives):
    run = open_simulation(short_line(fault, duration_s=130))
    while not (seen := run.advance(1)).finished:
        view = only(seen)
        if view.age_s == 0 and view.offset_m is not None:
            assert view.least_offset_m <= view.true_offset_m <= view.most_offset_m
    outcome = run.outcome
    assert (outcome.incidents, not outcome.unfinished) == ((), arrives)
    assert any(alarm in each.text for each in outcome.alarms) if alarm else not outcome.alarms


def test_a_vehicle_that_is_not_where_it_was_declared_to_be_is_stopped_by_the_posts():
    run = open_simulation(short_line())
    run.trains["A"].body.front_m -= 110
    assert only(run.advance(60)).status == "the posts disagree with its position"


def test_an_emergency_stop_holds_until_a_start_even_if_the_link_was_down():
    run = open_simulation(short_line({"kind": "lost-link", "from_s": 9, "for_s": 15}))
    assert only(run.advance(8)).speed_mps > 3
    assert only(run.advance(3)).age_s == 3
    stopped = only(run.advance(30, [EmergencyStop()]))
    assert (stopped.speed_mps, stopped.started) == (0, False)
    assert only(run.advance(5, [START])).speed_mps > 1


def test_resets_let_a_vehicle_go_on_after_a_person_has_been_seen():
    run = open_simulation(short_line({"kind": "person", "on": "P2"}, duration_s=200))
    assert only(run.advance(60)).speed_mps == 0
    run.advance(140, [ResetRequest(name, "Kim", "walked it", direct=True) for name in ("S2", "S3")])
    assert not run.outcome.unfinished


def test_one_bad_instruction_voids_them_all():
    run = open_simulation(short_line())
    with pytest.raises(InputError, match="no vehicle 'Z'"):
        run.advance(0, [EmergencyStop(), VehicleOrder("Z", Order.STOP)])
    assert only(run.advance(5)).speed_mps > 1


def test_through_pictures_posts_are_read_and_a_frozen_camera_stops_the_vehicle():
    frozen = {"kind": "frozen-camera", "from_s": 17}
    run = open_simulation(short_line(frozen, rendered=["A"], picture_size=(480, 270)))
    views = [only(run.advance(0.25)) for _ in range(4 * 23)]
    assert "7.1" in {found.text for view in views for found in view.camera.detections}
    assert run.trains["A"].cab.protection.tracker.last_post.nominal_m == 7100
    assert views[4 * 17].started and "no movement" in views[-1].status
