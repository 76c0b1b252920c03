"""One HTML file that needs nothing else."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from graphwsd.output.markup import Content, Markup, join, tag
from graphwsd.output.rows import to_json

STYLE = Path(__file__).with_suffix(".css")


def page(
    title: str, body: Iterable[Content], *, style: str = "", script: str = ""
) -> Iterator[str]:
    """The page in pieces, as `body` gives them. `style` follows `page.css`.

    Its policy lets the browser fetch nothing, and run no script but this one.
    """
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    pieces = map(join, body)
    first = next(pieces, "")  # so that bad input is named before anything is printed
    yield (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"{tag('title', title)}\n"
        f"<style>\n{STYLE.read_text('utf-8')}{style}</style>\n</head>\n<body>\n"
    )
    yield first
    yield from pieces
    yield f"\n<script>{script}</script>\n</body>\n</html>\n"


def embedded(data: object, **attributes: str | float | None) -> Markup:
    """Data for the page's script: `JSON.parse(element.textContent)`."""
    text = to_json(data).replace("<", "\\u003c")
    return tag("script", Markup(text), type="application/json", **attributes)
