"""What a run's deciding steps are built from, which is what a recording must remember of it."""

from pathlib import Path

from pydantic import ValidationError

from lineside.driving.calibration import Calibration
from lineside.driving.settings import DrivingRules
from lineside.files.errors import InputError
from lineside.files.toml import TomlModel
from lineside.line.detection import Detection
from lineside.line.network import Network
from lineside.occupancy import network as passages
from lineside.occupancy.detector import SILENT_S, Detector
from lineside.runtime.counting import count_in
from lineside.runtime.pilot import Pilot
from lineside.runtime.railcar import NAME, Railcar
from lineside.runtime.recording import Header, Recorder, hashes
from lineside.runtime.warden import Warden
from lineside.simulation.scenario import Scenario
from lineside.vision import detector as vision
from lineside.vision.network import SHIPPED_MODELS
from lineside.vision.posts import POST_DETECTOR, POST_READER

_SHIPPED = {"posts": "posts.onnx", "signs": "signs.onnx", "signs-cascades": "cascades/*.xml"}


class Setup(TomlModel):
    scenario: Scenario = Scenario()
    session: str = ""
    start_clear: bool = False
    silent_s: float = SILENT_S
    passage_model: str | None = None
    # For a railcar that is driven by signs:
    rules: DrivingRules | None = None
    sign_model: str = "signs"
    vehicle: str | None = None  # its name in the line file, if it is signalled
    calibration: Calibration | None = None

    @classmethod
    def from_header(cls, header: Header, path: Path) -> "Setup":
        try:
            return cls.model_validate(header.settings)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(first["msg"], path, ".".join(map(str, first["loc"]))) from error

    @classmethod
    def for_occupancy(cls, line: Detection, model: str | Path | None, silent_s: float) -> "Setup":
        sections = Scenario.model_validate(
            line.model_dump(include={"points", "sections", "switches"})
        )
        named = str(Path(model).resolve()) if model else None
        return cls(scenario=sections, silent_s=silent_s, passage_model=named)

    def recorder(self, path: str | Path) -> Recorder:
        return Recorder(Path(path), Header(self.model_dump(mode="json"), hashes(self.models())))

    def models(self) -> list[Path]:
        paths = []
        if self.rules is None:
            paths.append(Path(self.passage_model or passages.SHIPPED))
        elif pattern := _SHIPPED.get(self.sign_model):
            paths += sorted(SHIPPED_MODELS.glob(pattern))
        else:
            paths.append(Path(self.sign_model))
        if self.vehicle or self.scenario.simulation.rendered:
            paths += [POST_DETECTOR, POST_READER]
        return paths

    def occupancy_detector(self) -> Detector:
        detector = Detector(
            self.scenario,
            start_clear=self.start_clear,
            supervised=True,
            classifier=passages.Classifier.load(self.models()[0]),
            silent_s=self.silent_s,
        )
        if self.start_clear and self.scenario.vehicles:
            count_in(detector, Network(self.scenario))
        return detector

    def railcar(self, detector: vision.Detector) -> Railcar:
        assert self.rules
        pilot = Pilot(detector, self.rules, self.calibration)
        if self.vehicle is None:
            return Railcar(NAME, pilot)
        network = Network(self.scenario)
        if self.vehicle not in network.journeys:
            raise InputError(f"there is no [vehicles.{self.vehicle}]")
        journey = network.journeys[self.vehicle]
        return Railcar(
            self.vehicle, pilot, Warden(network, journey, self.session, self.calibration)
        )
