"""Write docs/api.md from the public API's docstrings: `python -m scripts.build_api_reference`."""

import inspect
import re
import textwrap
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import graphwsd

PAGE = Path(__file__).parents[1] / "docs" / "api.md"
_SECTION = re.compile(r"(?m)^(Args|Attributes|Returns|Raises|Example):\n")
_MEMBERS = classmethod | property | cached_property


def public_objects() -> Iterator[tuple[str, Any]]:
    """Yield each exported name, and after a class its public methods and properties."""
    for name in graphwsd.__all__:
        yield name, (value := getattr(graphwsd, name))
        members = dict(vars(value)) if inspect.isclass(value) else {}
        members |= {"using": value.using} if name == "Disambiguator" else {}
        for member, found in members.items():
            if member[0] != "_" and (inspect.isfunction(found) or isinstance(found, _MEMBERS)):
                yield f"{name}.{member}", getattr(value, member)


def parameters(value: Any) -> list[inspect.Parameter]:
    """Return a function's or a constructor's parameters, without `self` and their types."""
    if not callable(value) or (inspect.isclass(value) and issubclass(value, Exception)):
        return []
    found = inspect.signature(value).parameters.values()
    return [each.replace(annotation=each.empty) for each in found if each.name != "self"]


def _markdown(docstring: str) -> Iterator[str]:
    text, *sections = _SECTION.split(docstring)
    yield text.strip()
    for title, body in zip(sections[::2], map(textwrap.dedent, sections[1::2]), strict=True):
        if title == "Example":
            yield f"```pycon\n{body.strip()}\n```"
        elif title == "Returns":
            yield f"Returns: {' '.join(body.split())}"
        else:
            items = (" ".join(item.split()) for item in re.split(r"\n(?=\S)", body.strip()))
            lead = "Raises " * (title == "Raises")
            yield "\n".join(f"- {lead}`{item.replace(': ', '`: ', 1)}" for item in items)


def reference() -> str:
    parts = [
        "# Python reference",
        "Everything that `graphwsd` exports. `python -m scripts.build_api_reference` writes this "
        "page from the docstrings, which `help()` shows too.",
        ", ".join(f"[`{name}`](#{name.lower()})" for name in graphwsd.__all__),
    ]
    for name, value in public_objects():
        parts.append(f"{'###' if '.' in name else '##'} {name}")
        if callable(value) and "Attributes:" not in value.__doc__:
            call = f"{name.rpartition('.')[2]}{inspect.Signature(parameters(value))}"
            parts.append(f"`{re.sub('<function .*?>(?=[,)])', '...', call)}`")
        parts += _markdown(inspect.getdoc(value))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
