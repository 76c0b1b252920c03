"""What the readers of CSV, JSON and JSON Lines share: finding the fields of the text and its id."""

from collections.abc import Iterable
from typing import Any

from graphwsd.base.errors import InputError
from graphwsd.text.document import Document
from graphwsd.text.readers import Layout
from graphwsd.text.readers.plain import from_text


def find_field(wanted: str, names: Iterable[str]) -> str | None:
    """Return the field of that name, or else one that differs only in letter case and spaces."""
    if wanted in (names := list(names)):
        return wanted
    plain = wanted.strip().casefold()
    return next((name for name in names if name.strip().casefold() == plain), None)


def find_fields(path: str, line: int, names: list[str], layout: Layout) -> tuple[str, str | None]:
    """Return the fields of the text and of the id. The id may be missing, unless it was named."""
    text, id = layout.text_field or "text", layout.id_field or "id"
    found_text, found_id = find_field(text, names), find_field(id, names)
    if found_text is None or (layout.id_field and found_id is None):
        missing, option = (id, "--id-field") if found_text else (text, "--text-field")
        problem = f"there is no field {missing!r}. Name one with {option}: "
        raise InputError(path, line, f"{problem}{', '.join(filter(None, names)) or 'it has none'}.")
    return found_text, found_id


def from_record(path: str, line: int, record: Any, layout: Layout, place: str) -> Document:
    """Return a JSON object or string as a document. Without an id, it is named `path:place`."""
    if not isinstance(record, dict):
        record, layout = {"text": record}, Layout()
    text_field, id_field = find_fields(path, line, list(record), layout)
    text, name = record[text_field], None if id_field is None else record[id_field]
    if not isinstance(text, str | None):  # null is an empty cell, as tables export it
        raise InputError(path, line, f"the field {text_field!r} must be a string.")
    return from_text(text or "", f"{path}:{place}" if name in (None, "") else str(name))


def not_json(path: str, line: int, error: Exception, shape: str) -> InputError:
    cause = getattr(error, "msg", "a value is too large or too deep")
    return InputError(path, line, f"this is not JSON ({cause}). {shape}")
