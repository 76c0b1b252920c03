"""What every request passes first: who may ask, and how much they may send."""

from hmac import compare_digest
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from graphwsd.server.settings import MOST_BYTES, is_loopback

_POLICY = (
    "default-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]
_TOO_LARGE = 413, f"The body is over the limit of {MOST_BYTES:,} bytes."


class Guard:
    """Without a token, only this computer's own programs and the explorer's page are answered."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app, self.token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        refusal, body, more = self._refusal(scope, Headers(scope=scope)), b"", True
        while more and not refusal:
            message = await receive()
            body, more = body + message.get("body", b""), message.get("more_body", False)
            refusal = _TOO_LARGE if len(body) > MOST_BYTES else None
        if refusal:
            challenge = {"WWW-Authenticate": "Bearer"} if refusal[0] == 401 else None
            return await JSONResponse({"error": refusal[1]}, refusal[0], challenge)(
                scope, receive, send_guarded
            )
        # Every body is JSON, whatever `curl -d` calls it. Other sites' forms were refused above.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, receive_again, send_guarded)

    def _refusal(self, scope: Scope, headers: Headers) -> tuple[int, str] | None:
        host, path = headers.get("host", "").lower(), scope["path"]
        if not self.token and not is_loopback(_name_of(host)):
            return 403, "This server answers only under the names 127.0.0.1 and localhost."
        is_foreign = headers.get("origin", f"//{host}").lower().partition("//")[2] != host
        is_foreign |= headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if is_foreign and (scope["method"], path) != ("GET", "/"):  # a link may lead to the page
            return 403, "This server does not answer the pages of other sites."
        given = headers.get("authorization", "").encode("latin-1")
        is_guarded = self.token and path.startswith("/api/") and path != "/api/health"
        if is_guarded and not compare_digest(given, f"Bearer {self.token}".encode()):
            return 401, "This server needs its token, in the header `Authorization: Bearer TOKEN`."
        length = headers.get("content-length", "")
        return _TOO_LARGE if length.isdecimal() and int(length) > MOST_BYTES else None


def _name_of(host: str) -> str:
    try:
        return "" if "@" in host else urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
