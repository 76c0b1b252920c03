"""Lexical chains drawn over their text, as one HTML file."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from graphwsd.answers.marks import Mark, marked, paragraphs
from graphwsd.chains import Chain, ChainedText
from graphwsd.chains.rows import by_sense
from graphwsd.output.markup import Markup, tag
from graphwsd.output.page import page
from graphwsd.output.rows import write_text
from graphwsd.output.svg import colour

_SHOWN = 4  # at first, since more lines than this hide each other
_TICKS = 200
_LEGEND = (
    "A chain is a run of related nouns, and its strip shows where they lie in the text. "
    "Its score counts the members that repeat one of its words. "
    "It is strong if that is more than two standard deviations above the mean."
)


def write_page(texts: Iterable[ChainedText], path: Path | None) -> None:
    style, script = (
        Path(__file__).with_name("chains.css").read_text("utf-8"),
        Path(__file__).with_name("chains.js").read_text("utf-8"),
    )
    write_text(page("Lexical chains", map(_section, texts), style=style, script=script), path)


def _section(text: ChainedText) -> Markup:
    marks = defaultdict[int, list[Mark]](list)
    for chain in text.chains:
        for member in chain.members:
            title = f"chain {chain.number}, {member.synset}: {member.definition}"
            wrap = partial(tag, "mark", data_chain=chain.number, title=title)
            marks[member.sentence].append(Mark(member.start, member.end, wrap))
    summary = {extract.sentence for extract in text.summary()}
    sentences = (
        (
            s,
            tag(
                "span", marked(s, marks[s.index]), class_="summary" if s.index in summary else None
            ),
        )
        for s in text.sentences
    )
    strong = sum(chain.strong for chain in text.chains)
    counts = f"Chains: {len(text.chains):,}. Strong: {strong:,}. The summary is shaded."
    length = text.sentences[-1].end
    return tag(
        "section",
        tag(
            "aside",
            tag("h1", text.doc or "Lexical chains"),
            tag("p", counts if text.chains else "No chains.", class_="muted"),
            tag("p", _LEGEND, class_="muted legend") if text.chains else None,
            [_entry(chain, length) for chain in text.chains],
        ),
        tag("article", tag("svg", aria_hidden="true"), paragraphs(sentences), class_="text"),
    )


def _entry(chain: Chain, length: int) -> Markup:
    """A switch, the chain's words, and a strip that shows where in the document they lie."""
    ticks = sorted({member.start * _TICKS // length for member in chain.members})
    strip = tag("path", d="".join(f"M{tick + 0.5} 0v6" for tick in ticks))
    senses = (
        tag("li", tag("b", first.synset), f" ({len(rest) + 1} of the members) ", first.definition)
        for first, *rest in by_sense(chain)
    )
    facts = f"{'strong, ' * chain.strong}score {chain.score}, {len(chain.members)} members"
    checked = " checked" * (chain.number <= _SHOWN)
    switch = Markup(f'<input type="checkbox" value="{chain.number}"{checked}>')
    return tag(
        "div",
        tag("label", switch, ", ".join(chain.words).replace("_", " ")),
        tag(
            "svg", strip, viewBox=f"0 0 {_TICKS} 6", preserveAspectRatio="none", aria_hidden="true"
        ),
        tag("details", tag("summary", facts), tag("ul", senses)),
        class_="chain strong" if chain.strong else "chain",
        style=f"--chain: {colour(chain.number - 1)}",
    )
