"""Annotations as one page, on which a click on a word shows its leading senses."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from graphwsd.answers.annotation import Annotation
from graphwsd.explanation.page import Section, section_of, senses_page
from graphwsd.formats.annotations import Fields, Format
from graphwsd.output.rows import write_text
from graphwsd.text.document import Block


def _render(block: Block, annotations: Sequence[Annotation], fields: Fields) -> Section:
    return section_of(block, (), annotations, fields)


def _write(sections: Iterable[Section], path: Path | None, fields: Fields = ()) -> None:
    write_text(senses_page(sections, "beside", "word senses"), path)


FORMAT = Format(_render, _write)
