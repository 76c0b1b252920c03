"""HTML and XML, built so that text stays text: whatever is not `Markup` is escaped."""

import re
from collections.abc import Iterable
from html import escape as _escape
from typing import TypeAlias

# XML cannot hold these, even as references.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Markup(str):
    """Finished markup."""


Content: TypeAlias = "str | float | Iterable[Content] | None"


def escape(text: str) -> str:
    return _FORBIDDEN.sub("\ufffd", _escape(text))


def join(content: Content) -> Markup:
    """Text, numbers, markup and nested lists of them, one after the other. `None` is nothing."""
    if isinstance(content, Markup):
        return content
    if isinstance(content, str):
        return Markup(escape(content))
    if isinstance(content, Iterable):
        return Markup("".join(map(join, content)))
    return Markup("" if content is None else _number(content))


def tag(name: str, /, *content: Content, **attributes: str | float | None) -> Markup:
    """An element. `class_` is written `class` and `font_size` `font-size`; `None` is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{join(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{join(content)}</{name}>")


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
