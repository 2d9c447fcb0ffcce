"""The page in a real browser."""

from contextlib import ExitStack
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lineside.console import desk, views
from lineside.console.server import listening
from lineside.messages.command import Order
from lineside.messages.occupancy import ResetRequest
from lineside.messages.snapshot import (
    AlarmView,
    Diagram,
    EmergencyStop,
    Mark,
    SectionView,
    Snapshot,
    Stretch,
    VehicleOrder,
)
from tests.support.browser import DESKTOP, PHONE, chromium
from tests.support.scripted_run import (
    CAMERA,
    RUNNING,
    WAITING,
    ScriptedRun,
    eventually,
    working_desk,
)

LONG_S = 600.0
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def watch(browser, monkeypatch):
    """Open a console on a run. Nothing goes stale just because this machine is busy."""
    for module in (desk, views):
        monkeypatch.setattr(module, "STALE_S", LONG_S)
    faults = []
    with ExitStack() as stack:

        def open_page(run, device=DESKTOP):
            url = stack.enter_context(listening(stack.enter_context(working_desk(run)))).here
            page = stack.enter_context(browser.new_context(**device)).new_page()
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("request", lambda it: it.url.startswith((url, "data:")) or faults.append(it))
            page.goto(url)
            expect(page.locator("#name")).to_have_text(run.diagram.name)
            return page

        yield open_page
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def receives(run, *instructions):
    eventually(lambda: len(run.received) >= len(instructions))
    assert run.received == list(instructions)
    run.received.clear()


def test_it_shows_the_railway_and_obeys_the_keys(watch):
    run = ScriptedRun()
    page = watch(run)
    expect(page.locator("#readings dd")).to_have_text(["54 km/h", "72 km/h", "740 m", "40 %"])
    expect(page.locator("#curve .permitted")).to_be_visible()
    expect(page.locator("#camera .detection")).to_have_text("post 12.5")
    expect(page.locator("#picture")).to_have_js_property("naturalWidth", CAMERA.width)
    expect(page.locator("#vehicles")).to_contain_text("400 ±20 m")
    expect(page.locator("#diagram [data-state=disturbed] text")).to_have_text("⚠ S3")
    button(page, "Acknowledge 1").press("Enter")
    expect(page.locator("#alarms .new")).to_have_count(0)

    page.keyboard.press("2")
    page.keyboard.press("Control+a")
    for key, order in zip("gadts", list(Order)[:5], strict=True):
        page.keyboard.press(key)
        receives(run, VehicleOrder("Birch", order))
    button(page, "Start").press(" ")
    receives(run, VehicleOrder("Birch", Order.STOP))

    button(page, "Reset S3").press("Enter")
    page.keyboard.type("day staff")
    page.keyboard.press("Tab")
    page.keyboard.type("gate was shut")
    page.keyboard.press("Enter")
    receives(run, ResetRequest("S3", "day staff", "gate was shut", direct=False))
    button(page, "Reset S3").press("Enter")
    page.keyboard.press("Escape")
    receives(run, EmergencyStop())

    expect(page.get_by_role("alert")).to_contain_text("Not yet seen to stand: Ash, Birch")
    stopped = (replace(each, started=False, speed_mps=0.0) for each in (RUNNING, WAITING))
    run.change(vehicles=tuple(stopped))
    expect(page.get_by_role("alert")).to_contain_text("Every vehicle stands")


def test_stale_data_looks_stale_and_a_stop_keeps_trying(watch):
    run = ScriptedRun("live")
    page = watch(run)
    frozen = replace(RUNNING, camera=replace(CAMERA, age_s=2 * LONG_S))
    run.change(vehicles=(frozen, replace(WAITING, age_s=None)))
    expect(page.locator("#camera")).to_contain_text("This picture is 20 min old")
    expect(page.locator("#camera .detection")).to_have_count(0)
    expect(page.locator("#vehicles .stale")).to_contain_text(["never heard"])
    expect(button(page, "Start")).to_be_enabled()

    page.context.set_offline(True)
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 2 * LONG_S)
    expect(page.get_by_role("alert")).to_contain_text("Stale: vehicles may be moving")
    expect(page.locator("#diagram [data-state=unknown]")).to_have_count(6)
    expect(page.locator("#diagram .authority")).to_have_count(0)
    expect(page.locator("#readings")).not_to_contain_text("54")
    expect(button(page, "Start")).to_be_disabled()
    page.keyboard.press("g")
    page.locator("#emergency").click()
    expect(page.get_by_role("alert")).to_contain_text("Emergency stop not delivered")

    page.context.set_offline(False)
    expect(page.get_by_role("alert")).not_to_contain_text("not delivered")
    expect(page.locator("#diagram [data-state=unknown]")).to_have_count(0)
    assert set(run.received) == {EmergencyStop()}


def test_on_a_phone_names_stay_text_and_the_stop_stays_under_the_thumb(watch):
    name = '<b id="markup">Tom & "Jo"</b>'
    loop = Stretch("main", 0, 4.55)
    diagram = Diagram(name, (loop,), True, ((name, (loop,)),), (), *[(Mark(name, 1),)] * 2)
    vehicle = replace(
        RUNNING,
        name=name,
        status=name,
        length_m=0.2,
        offset_m=4.5,
        least_offset_m=4.4,
        most_offset_m=4.6,
        speed_mps=0.25,
        authority=(),
        authority_end_m=0.45,
        curve=((4.5, 0.3), (4.9, 0.0)),
        camera=replace(CAMERA, detections=(replace(CAMERA.detections[0], text=name),)),
    )
    sections, alarms = (SectionView(name, "disturbed", name),), (AlarmView(0, name, name),)
    run = ScriptedRun("simulated", diagram, Snapshot(0, 0, sections, (), (vehicle,), alarms))
    page = watch(run, PHONE)
    for part in ("diagram", "vehicles", "camera", "alarms", "sections"):
        expect(page.locator(f"#{part}")).to_contain_text(name)
    expect(page.locator("#markup")).to_have_count(0)
    expect(page.locator("#readings dd")).to_contain_text(["25 cm/s", "50 cm"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    button(page, "Faster").tap()
    receives(run, VehicleOrder(name, Order.ACCELERATE))
    for part in ("footer", "#diagram"):
        page.locator(part).scroll_into_view_if_needed()
        page.touchscreen.tap(PHONE["viewport"]["width"] / 2, PHONE["viewport"]["height"] - 40)
        receives(run, EmergencyStop())


def test_a_replay_can_be_paused_but_not_driven(watch):
    page = watch(ScriptedRun("replayed"))
    expect(page.locator("#emergency")).to_be_disabled()
    expect(page.locator("#controls button:enabled, [data-reset]")).to_have_count(0)
    button(page, "Pause").click()
    expect(page.get_by_role("alert")).to_contain_text("Paused")
