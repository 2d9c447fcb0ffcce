"""Who may talk to the console.

The token is the first part of every path. It is not a cookie, because browsers send a cookie
to every port of its host, and attach it to requests that other pages make.
"""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lineside.files.errors import InputError

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")  # a tunnel may change the port
_LARGEST_BODY_BYTES = 16_384
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Access:
    """The secrets of one server, and the names by which it may be reached."""

    def __init__(self, proxy: str | None = None) -> None:
        self.token = secrets.token_urlsafe(24)
        self.proxy = _proxy_origin(proxy) if proxy else None
        self._ticket: str | None = None

    def new_ticket(self) -> str:
        """Stands in for the token once, for a browser's command line, which others can read."""
        self._ticket = secrets.token_urlsafe(24)
        return self._ticket

    def turn_away(self, path: str, headers: Headers) -> Response | None:
        """The answer to a request that may not reach the console; None if it may."""
        host = headers.get("host", "").lower()
        origin = f"http://{host}" if _LOOPBACK.fullmatch(host) else self.proxy
        if origin not in (f"http://{host}", f"https://{host}"):
            return _refusal("The console does not go by this name. See --proxy.")
        if "origin" in headers and headers["origin"] not in (origin, self.proxy):
            return _refusal("The console takes no requests from other pages.")
        secret, slash, _ = path.removeprefix("/").partition("/")
        if self._ticket and _same(secret, self._ticket):
            self._ticket = None
            return RedirectResponse(f"/{self.token}/")
        if not _same(secret, self.token):
            return _refusal("Open the address that lineside printed. It is new at each start.")
        length = int(headers.get("content-length", 0))
        if length > _LARGEST_BODY_BYTES or "transfer-encoding" in headers:
            return _refusal(f"State a length of at most {_LARGEST_BODY_BYTES} bytes.", 413)
        return None if slash else RedirectResponse(f"/{self.token}/")

    def guard(self, app: ASGIApp) -> ASGIApp:
        """`app`, placed under the token. Nothing reaches it unchecked."""

        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            async def send_with_headers(message: Message) -> None:
                if message["type"] == "http.response.start":
                    MutableHeaders(scope=message).update(_HEADERS)
                await send(message)

            answer = self.turn_away(scope["path"], Headers(scope=scope)) or app
            await answer({**scope, "root_path": f"/{self.token}"}, receive, send_with_headers)

        return guarded


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def _refusal(text: str, status: int = 403) -> Response:
    return PlainTextResponse(text, status)


def _proxy_origin(address: str) -> str:
    origin = address.lower().removesuffix("/").removesuffix(":443")
    if not re.fullmatch(r"https://[a-z0-9.-]+(:\d+)?", origin):
        raise InputError(
            f"give the proxy as https://HOST[:PORT], not {address!r}: "
            "without TLS, anyone on the network could read the token"
        )
    return origin
