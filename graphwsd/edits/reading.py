"""From an edits file to the changes that it makes, and to the edited lexicon."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from graphwsd.base.errors import InputError
from graphwsd.base.files import open_text
from graphwsd.base.storage import UnreadableFileError, building, cache_path
from graphwsd.edits.editor import Editor, GoneError
from graphwsd.edits.syntax import Line, LineError
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.changes import Changes
from graphwsd.lexicon.lineage import base_meta
from graphwsd.lexicon.patching import patched
from graphwsd.lexicon.references import standard_reference

MOST_CHARACTERS = 200_000_000

#: For each first word, what its line does, and the settings that it may have.
_KINDS: dict[str, tuple[Callable[[Editor, Line], None], str]] = {
    "add": (Editor.add, "key count"),
    "prefer": (Editor.prefer, ""),
    "none": (Editor.none, ""),
    "link": (Editor.link, "origin from to"),
    "unlink": (Editor.unlink, ""),
    "order": (Editor.order, ""),
    "remove": (Editor.remove, ""),
    "delete": (Editor.delete, ""),
    "synset": (Editor.describe, "pos name lemmas definition examples lexfile"),
    "form": (Editor.form, ""),
}
_DELETIONS = (Editor.unlink, Editor.remove, Editor.delete)
_RECIPE = ("edits/editor.py", "edits/syntax.py", "edits/reading.py", "lexicon/patching.py")


def read_text(path: str | Path) -> str:
    with open_text(path) as file:
        if len(text := file.read(MOST_CHARACTERS + 1)) > MOST_CHARACTERS:
            raise InputError(
                path, None, f"this is over the limit of {MOST_CHARACTERS:,} characters."
            )
    return text


def apply_line(editor: Editor, text: str) -> None:
    """Raise `LineError` for a line that cannot be applied."""
    line = Line.of(text)
    if not any(line[:3]):
        return
    first = line.words[0].lower() if line.words else ""
    is_note = line.texts and len(line.words) == 2 and standard_reference(line.words[1])
    if first in _KINDS and not is_note:  # `link link.n.01 | ...` is about the word "link"
        (action, settings), line = _KINDS[first], line._replace(words=line.words[1:])
    elif line.texts:
        action, settings = Editor.note, ""
    elif standard_reference((cells := re.split(r"[\s,;]+", " ".join(line.words).strip(",;")))[0]):
        action, settings, line = Editor.link, "", line._replace(words=cells)  # as in `--edges`
    else:
        raise LineError(f"a line begins with {', '.join(_KINDS)}, a sense, or # for a comment.")
    for name in line.settings.keys() - settings.split():
        raise LineError(f"this kind of line has no {name}=. Put text that has = in quotes.")
    try:
        if line.texts and action not in (Editor.add, Editor.note):
            raise ValueError
        action(editor, line)
    except (ValueError, IndexError):
        raise LineError(f"this should be: {action.__doc__}") from None
    except GoneError:
        if action not in _DELETIONS:
            raise


def changes_of(
    text: str,
    name: object,
    lexicon: Lexicon,
    origin: Lexicon | None = None,
    gone: list[str] | None = None,
) -> Changes:
    """Return what a file's text changes. With `gone`, the lines that need a deleted synset are
    listed there, and are no error."""
    editor = Editor(lexicon, origin)
    for number, line in enumerate(_lines(text), 1):
        try:
            apply_line(editor, line)
        except LineError as error:
            if gone is None or not isinstance(error, GoneError):
                raise InputError(name, number, str(error)) from None
            gone.append(f"line {number}: {error}")
    return editor.changes.effective()


def _lines(text: str) -> Iterable[str]:
    return re.split(r"\r\n?|\n", text)


def edited(lexicon: Lexicon, path: str | Path) -> Lexicon:
    """Return a lexicon with the edits of a file. The result is kept among the caches."""
    if not Path(path).exists():
        raise InputError(path, None, "there is no such edits file.")
    text, meta = read_text(path), base_meta(lexicon)
    meta |= {
        "edits": [str(lexicon.path or ""), str(Path(path).absolute())],
        "name_in_neo4j": lexicon.name_in_neo4j,
    }
    place = cache_path("edited", f"{lexicon.digest} {meta} {text}", _RECIPE)
    with building(place):
        with suppress(FileNotFoundError, UnreadableFileError):
            return Lexicon.open(place)
        if not (changes := changes_of(text, path, lexicon)):
            return lexicon
        result = patched(changes)
        Lexicon({**result.meta, **meta}, result.arrays).save(place)
        return Lexicon.open(place)
