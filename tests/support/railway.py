"""Small railways for tests, and a signal box whose sections are set by hand."""

import tomllib
from itertools import pairwise

from lineside.line.network import Network
from lineside.messages.occupancy import SectionChange
from lineside.messages.signalling import Request
from lineside.runtime.signalbox import BoxInput, Signalbox
from lineside.simulation.scenario import Scenario, scenario_path
from tests.support.wayside import SENSORS

FAR_M = 1e6


def three_railcars(**changes):
    table = tomllib.loads(scenario_path("three-railcars").read_text(encoding="utf-8"))
    del table["version"]
    return table | changes


def short_line_toml(vehicle="", more=""):
    """600 m in three sections, with one vehicle, A, and room for another at Halt."""
    posts = ", ".join(f'{{ chainage = "7.{n}", at_m = {100 * n} }}' for n in range(7))
    text = f"""
        [tracks.main]
        length_m = 600
        posts = [{posts}]
        [stations]
        West = {{ at_m = 40 }}
        Halt = {{ at_m = 330 }}
        East = {{ at_m = 520 }}
        [sections]
        S1 = {{ ends = {{ P1 = "-" }} }}
        S2 = {{ ends = {{ P1 = "+", P2 = "-" }} }}
        S3 = {{ ends = {{ P2 = "+" }} }}
        [vehicles.A]
        stops = ["West", "East"]
        {vehicle}
    """
    for name, at_m in (("P1", 150), ("P2", 400)):
        rows = (
            f'{{ id = "{name}.{n}", kind = "{k}", at_m = {m} }}' for n, (k, m) in SENSORS.items()
        )
        text += f"[points.{name}]\nat_m = {at_m}\nsensors = [{', '.join(rows)}]\n"
    return text + more


def short_line(*faults, vehicle="", more="", **settings):
    table = tomllib.loads(short_line_toml(vehicle, more))
    simulation = {"faults": faults, "duration_s": 90, **settings}
    return Scenario.model_validate(table | {"simulation": simulation})


class Desk:
    """Every section starts clear but those that vehicles stand in, and switches move at once."""

    def __init__(self, table):
        self.network = Network(Scenario.model_validate(table))
        self.box, self.now_s = Signalbox(self.network), 0.0
        self.lies = dict.fromkeys(self.network.file.switches, "normal")
        self.set(**dict.fromkeys(self.network.file.sections, "clear"))
        self.set(**dict.fromkeys(self.holders, "occupied"))

    @property
    def holders(self):
        return self.box.interlocking.holders

    def set(self, **states):
        self.box.notice(
            SectionChange(self.now_s, name, state, "") for name, state in states.items()
        )

    def request(self, name, front_m=None, wanted_m=FAR_M, speed_mps=0.0, session="one"):
        self.now_s += 0.5
        front_m = self.network.journeys[name].stops[0].at_m if front_m is None else front_m
        identity = name, session, self.network.digest
        return Request(*identity, self.now_s, front_m - 24, front_m, speed_mps, wanted_m)

    def step(self, *requests, **given):
        return self.box.step(BoxInput(self.now_s, dict(self.lies), requests, **given))

    def end_m(self, name, front_m=None, **options):
        """The end of the vehicle's authority as an offset, once its switches have moved."""
        self.lies |= self.step(self.request(name, front_m, **options)).throws
        answers = self.step(self.request(name, front_m, **options)).authorities
        [end_m] = [answer.end_m for answer in answers if answer.vehicle == name]
        return abs(end_m)

    def run_through(self, *sections):
        for rear, onward in pairwise(sections):
            self.set(**{onward: "occupied"})
            self.set(**{rear: "clear"})
