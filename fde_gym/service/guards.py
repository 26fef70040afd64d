"""What stands before the routes: tokens, the body limit, and a status for each kind of error."""

import json
import secrets

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fde_gym.engine.errors import (
    EpisodeEndedError,
    GymError,
    PackError,
    UnknownTaskError,
    UsageError,
)
from fde_gym.service.host import FullError, Host, NoSuchEpisodeError
from fde_gym.service.schemas import MAX_BODY_BYTES

RETRY_AFTER_SECONDS = 2

_STATUS: dict[type[Exception], int] = {
    NoSuchEpisodeError: 404,
    UnknownTaskError: 404,
    EpisodeEndedError: 409,
    PackError: 500,
    UsageError: 422,
    FullError: 503,
    GymError: 500,
}


def same_token(given: str, expected: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), expected.encode())


def authorise(host: Host, token: str | None, episode: str | None = None) -> None:
    """Let the operator in, or with `episode` the holder of that episode's token too."""
    if token and same_token(token, host.settings.token):
        return
    if token and episode and same_token(token, host.find(episode).opened.token):
        return
    if token and host.issued(token):
        raise HTTPException(403, "an episode's token opens only that episode's actions")
    cause = "the token is wrong" if token else "there is no token"
    mend = "send `Authorization: Bearer TOKEN`"
    raise HTTPException(401, f"{cause}; {mend}", {"WWW-Authenticate": "Bearer"})


def problem(status: int, detail: str) -> Response:
    headers = {"Retry-After": str(RETRY_AFTER_SECONDS)} if status == 503 else None
    # Escaped to ASCII, since the detail may quote text that is not valid Unicode.
    return Response(json.dumps({"detail": detail}), status, headers, "application/json")


def explain_errors(app: FastAPI) -> None:
    async def known(_: Request, error: Exception) -> Response:
        return problem(
            next(s for kind, s in _STATUS.items() if isinstance(error, kind)), str(error)
        )

    async def invalid(_: Request, error: Exception) -> Response:
        assert isinstance(error, RequestValidationError)
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:] or first["loc"]))
        if first["type"] == "json_invalid":
            return problem(422, f"the body is not JSON: {first['ctx']['error']}")
        if isinstance(first.get("input"), bytes):
            return problem(422, "send JSON, with `Content-Type: application/json`")
        return problem(422, f"{field[:100]}: {first['msg'].removeprefix('Value error, ')}")

    for kind in _STATUS:
        app.add_exception_handler(kind, known)
    app.add_exception_handler(RequestValidationError, invalid)


class BodyLimit:
    """Counts the bytes as they come, since a chunked body announces no length."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise HTTPException(413, "the body is larger than 2 MiB; send it in smaller parts")
            return message

        await self._app(scope, counted if scope["type"] == "http" else receive, send)
