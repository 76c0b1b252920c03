"""The page of `explain` and of `disambiguate --format html`.

The text is markup. What a click shows lies beside each block as JSON, which the browser parses only
then, and each definition is stored once; so a long document opens about as fast as its text.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from graphwsd.answers.annotation import Annotation
from graphwsd.answers.marks import Mark, marked, paragraphs
from graphwsd.explanation import Candidate, ExplainedWord, Explanation
from graphwsd.explanation import picture as evidence_graph
from graphwsd.output.markup import Content, Markup, tag
from graphwsd.output.page import embedded, page
from graphwsd.text.document import Block

FOLDER = Path(__file__).parent  #: of the styles and scripts
#: For each layout of `senses.css`, what the panel says before the first click.
_HINTS = {
    "stacked": "Click a word to see its senses.",
    "beside": "Click a word to see its leading senses. The command explain shows their evidence.",
}


class Section(NamedTuple):
    doc: str
    markup: Markup
    senses: dict[str, tuple[str, str]]  #: each key's name and definition


def section_of(
    block: Block,
    explained: Sequence[ExplainedWord],
    plain: Sequence[Annotation],
    fields: Sequence[str] = (),
) -> Section:
    """`plain` words have their candidates, but nobody asked for their evidence."""
    words = [*explained, *map(ExplainedWord.of, plain)]
    marks: dict[int, list[Mark]] = {}
    for at, word in enumerate(words):
        a = word.annotation
        marks.setdefault(a.sentence, []).append(Mark(a.start, a.end, partial(_button, at, a)))
    text = paragraphs((s, marked(s, marks.get(s.index, ()))) for s in block.sentences)
    data = [_data(word, at < len(explained), fields) for at, word in enumerate(words)]
    pictures = [
        tag("template", evidence_graph.picture(word), data_word=at)
        for at, word in enumerate(explained)
        if evidence_graph.has_evidence(word)
    ]
    senses = {c.sense.key: (c.name, c.sense.definition) for w in words for c in w.candidates}
    # The browser lays a section out only when it comes into view, and until then needs its height.
    height = 50 * len(text) + sum(len(sentence.text) for sentence in block.sentences) * 2 // 3
    size = f"contain-intrinsic-size: auto {height}px"
    return Section(block.doc, tag("section", text, embedded(data), pictures, style=size), senses)


def _button(at: int, annotation: Annotation, text: str) -> Markup:
    unsure = annotation.confidence is not None and annotation.confidence < 0.5
    doubtful = annotation.basis == "fallback" or unsure
    kind = "only" if annotation.basis == "only-sense" else "doubt" if doubtful else None
    sense = annotation.synset or annotation.key
    return tag("button", text, value=at, data_sense=sense, class_=kind)


def _data(word: ExplainedWord, explained: bool, fields: Sequence[str]) -> list[Any]:
    data: list[Any] = [word.annotation.start, word.annotation.basis, explained]
    data.append([*map(_row, word.candidates)])
    shown = [name for name in fields if name != "sentence_text"]  # that is on the page already
    data.append({name: getattr(word.annotation, name) for name in shown} or 0)
    if found := word.interpretations:
        data.append([found.heading(), *([score, *senses.values()] for score, senses in found.best)])
    return data


def _row(candidate: Candidate) -> list[Any]:
    evidence = [[e.weight, e.text, e.word, e.start, e.route()] for e in candidate.evidence]
    sense = candidate.sense
    return [sense.key, sense.confidence, sense.score, *evidence]


def senses_page(
    sections: Iterable[Section], layout: str, about: str, notes: Sequence[str] = ()
) -> Iterator[str]:
    def body() -> Iterator[Content]:
        remaining = iter(sections)
        section = next(remaining, None)  # so that bad input is named before anything is printed
        yield Markup(f'<div class="{layout}">'), _header(about), Markup('<main class="text">\n')
        doc, senses = "", dict[str, tuple[str, str]]()
        while section:
            if section.doc not in (doc, "-"):
                yield tag("h2", doc := section.doc)
            yield section.markup, "\n"
            senses |= section.senses
            section = next(remaining, None)
        yield [tag("p", note, class_="note") for note in notes], Markup("</main>")
        hint = _HINTS[layout] if senses else "No word here has a sense."
        yield tag("aside", tag("p", hint, class_="muted"), id="panel", aria_live="polite")
        yield Markup("</div>"), embedded(senses, id="senses")

    style, script = (
        "".join(
            (FOLDER / f"{name}.{ending}").read_text("utf-8") for name in ("candidates", "senses")
        )
        for ending in ("css", "js")
    )
    return page(f"graphwsd: {about}", body(), style=style, script=script)


def _header(about: str) -> Markup:
    key = [
        tag("span", "chosen by context", class_="key"),
        tag("span", "in doubt", class_="key doubt"),
        tag("span", "only sense", class_="key only"),
        tag("span", "← → next word", class_="keys"),
    ]
    return tag("header", tag("span", tag("b", "graphwsd"), " ", about), tag("span", key))


def explanation_page(explanation: Explanation) -> Iterator[str]:
    sections = (section_of(p.block, p.words, p.others) for p in explanation.passages)
    return senses_page(sections, "stacked", f"senses by {explanation.method}", explanation.notes)


def framed(explanation: Explanation) -> str:
    """The page for a notebook, in a frame that keeps their styles and scripts apart."""
    style = "width: 100%; height: 680px; border: 1px solid #d9dee4; resize: vertical"
    whole = "".join(explanation_page(explanation))
    return tag("iframe", srcdoc=whole, sandbox="allow-scripts", style=style, title="Word senses")
