import errno
import os
import socket
from contextvars import Context
from pathlib import Path

import click

from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.progress import note
from graphwsd.base.storage import home
from graphwsd.cli import options as shared
from graphwsd.indexes import EDITS, open_lexicon
from graphwsd.server.settings import Settings, is_loopback

TOKEN = "GRAPHWSD_TOKEN"
_SHORTEST_TOKEN = 16


@click.command("serve")
@click.option(
    "--host", default="127.0.0.1", show_default=True, help=f"Any other needs a secret in ${TOKEN}."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes a free one.",
)
@click.option("--write", is_flag=True, help="Allow Cypher to change the database.")
@shared.lexicon
@click.option(
    "-j", "--jobs", type=click.IntRange(1), default=1, metavar="N", help="Server processes."
)
def command(host: str, port: int, write: bool, lexicon: str | None, jobs: int) -> None:
    """Serve the explorer, for a browser, and the HTTP API. Only Cypher needs Neo4j.

    Corrections go into the file of --edits, or else into explorer.edits in graphwsd's home folder.

    \b
        graphwsd serve
        graphwsd serve --edits our.edits --port 8080
    """
    token = os.environ.get(TOKEN, "").strip()
    if (token or not is_loopback(host)) and not (
        len(token) >= _SHORTEST_TOKEN and token.isascii() and token.isprintable()
    ):
        raise UsageError(
            f"To serve others than this computer, set {TOKEN} to a secret of {_SHORTEST_TOKEN} or "
            "more ASCII characters, such as `openssl rand -hex 16` prints."
        )
    try:
        import uvicorn
        from uvicorn.supervisors import Multiprocess

        from graphwsd.server import app
    except ImportError as error:
        raise GraphwsdError(
            f"serve needs {error.name}. In graphwsd's checkout, run: pip install '.[server]'"
        ) from error
    edits = Path(os.environ.get(EDITS) or home() / "explorer.edits").expanduser().absolute()
    with _listening(host, port) as listener:
        open_lexicon(lexicon, edits if edits.exists() else "")  # so that a fault is named here
        if not edits.parent.is_dir():
            raise GraphwsdError(f"Cannot keep corrections in {edits}: its folder does not exist.")
        os.environ[app.SETTINGS] = Settings(str(edits), lexicon, token, write).dumps()
        config = uvicorn.Config(
            f"{app.__name__}:from_environment",
            factory=True,
            workers=jobs,
            log_level="warning",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        name = "127.0.0.1" if host in ("0.0.0.0", "") else f"[{host}]" if ":" in host else host
        click.echo(f"graphwsd is at http://{name}:{listener.getsockname()[1]}/")
        note(f"Corrections go to {edits}; --edits uses them elsewhere. Ctrl-C stops it.")
        server = uvicorn.Server(config)
        # The server both reads and writes the edits file, which the guard would refuse.
        if jobs == 1:
            Context().run(server.run, [listener])
        else:
            Multiprocess(config, sockets=[listener]).run()


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise GraphwsdError(
                f"Port {port} is in use. Give another --port, or 0 for a free one."
            ) from None
        raise GraphwsdError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener
