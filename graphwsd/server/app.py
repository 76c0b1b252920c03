"""The application: the routes, the explorer's files, and one form for all failures."""

import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse
from starlette.types import ASGIApp

from graphwsd import __version__
from graphwsd.base.errors import GraphwsdError, UnavailableError
from graphwsd.explanation import page as explanation
from graphwsd.output import page
from graphwsd.output.rows import to_json
from graphwsd.server.guard import Guard
from graphwsd.server.models import Options
from graphwsd.server.routes import Service, api
from graphwsd.server.settings import Settings

SETTINGS = "GRAPHWSD_SERVER_SETTINGS"  #: the variable through which they reach each process

_EXPLORER = Path(__file__).with_name("explorer")
_FILES = {
    file.name: file
    for file in (*_EXPLORER.iterdir(), *explanation.FOLDER.glob("candidates.*"), page.STYLE)
}


def from_environment() -> ASGIApp:
    return application(Settings.loads(os.environ[SETTINGS]))


def application(settings: Settings) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.service = service = Service(settings)
        with suppress(GraphwsdError):  # a wordnet of another language takes no raw text
            service.now().disambiguator(Options.model_validate({})).disambiguate("Warm the caches.")
        yield

    about = "Word senses, and WordNet as a graph. Each failure has its message in `error`."
    app = FastAPI(
        title="graphwsd",
        version=__version__,
        description=about,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.include_router(api)
    for kind in (GraphwsdError, RequestValidationError, HTTPException, OSError):
        app.add_exception_handler(kind, _failure)

    @app.get("/", include_in_schema=False)
    @app.get("/static/{name}", include_in_schema=False)
    async def explorer(name: str = "index.html") -> Response:
        if name not in _FILES:
            raise HTTPException(404)
        return FileResponse(_FILES[name])

    return Guard(app, settings.token)


async def _failure(request: Request, error: Exception) -> Response:
    status, message = 503, str(error)
    if isinstance(error, RequestValidationError):
        status, message = 422, " ".join(map(_fault, error.errors()[:3]))
    elif isinstance(error, HTTPException):
        status, message = error.status_code, f"{error.detail}. /openapi.json describes the routes."
    elif isinstance(error, OSError):
        message = f"The server cannot use one of its files: {error.strerror}."
    elif not isinstance(error, UnavailableError):
        status = 422
    return Response(
        to_json({"error": message}).encode(errors="replace"), status, media_type="application/json"
    )


def _fault(found: Mapping[str, Any]) -> str:
    """Say what is wrong with one field of a request."""
    if found["type"] == "json_invalid":
        return 'The body must be JSON, such as {"text": "The bank raised its rates."}.'
    field, problem = ".".join(map(str, found["loc"][1:])), found["msg"]
    if found["type"] == "dict_type" and field:
        problem = 'Input should be an object, as in {"NAME": "VALUE"}'
    return f"{field or 'The body'}: {problem.removeprefix('Value error, ')}."
