"""The console's routes. `Access.guard` stands in front of them all."""

import asyncio
import mimetypes
from pathlib import Path
from typing import Annotated, Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from lineside.console.desk import Desk, Refused
from lineside.console.views import qr_code_png, state_json
from lineside.messages.command import Order
from lineside.messages.occupancy import ResetRequest
from lineside.messages.snapshot import STALE_S, EmergencyStop, Instruction, VehicleOrder

FASTEST_PACE = 20

# Browsers refuse a module of any other type, and Windows' registry often holds another.
mimetypes.add_type("text/javascript", ".js")

_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, strict=True)


class _Order(_Body):
    vehicle: str
    order: Literal["start", "accelerate", "decelerate", "reverse", "stop"]
    seen_s: float = 0.0


class _Reset(_Body):
    section: str
    who: _Words
    why: _Words
    direct: bool = False
    seen_s: float


class _Pace(_Body):
    pace: float = Field(ge=0, le=FASTEST_PACE)


def make_api(desk: Desk, phone_url: str) -> FastAPI:
    api = FastAPI(
        openapi_url=None,
        exception_handlers={Refused: _refused, RequestValidationError: _malformed},
    )

    @api.get("/state")
    async def state(vehicle: str = "", run: int = 0) -> Response:
        return JSONResponse(state_json(desk.sight, desk.pace, vehicle, run))

    @api.post("/emergency-stop")
    async def emergency_stop() -> None:
        await _deliver(desk, EmergencyStop())

    @api.post("/order")
    async def order(body: _Order) -> None:
        await _deliver(desk, VehicleOrder(body.vehicle, Order(body.order)), body.seen_s)

    @api.post("/reset")
    async def reset(body: _Reset) -> None:
        await _deliver(
            desk, ResetRequest(body.section, body.who, body.why, body.direct), body.seen_s
        )

    @api.post("/pace")
    async def pace(body: _Pace) -> None:
        desk.pace = body.pace

    @api.post("/run-again")
    async def run_again() -> None:
        desk.run_again()

    @api.get("/phone.png")
    def phone() -> Response:
        return Response(qr_code_png(phone_url), media_type="image/png")

    api.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return api


async def _deliver(desk: Desk, instruction: Instruction, seen_s: float = 0.0) -> None:
    """Success means that the run has it. Giving up leaves a stop waiting; the rest expire."""
    outcome = asyncio.wrap_future(desk.submit(instruction, seen_s))
    try:
        await asyncio.wait_for(asyncio.shield(outcome), STALE_S)
    except TimeoutError:
        raise Refused("the railway does not answer") from None


async def _refused(_request: Request, error: Refused) -> Response:
    return PlainTextResponse(str(error), 409)


async def _malformed(_request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    return PlainTextResponse(f"{first['loc'][-1]}: {first['msg']}", 422)
