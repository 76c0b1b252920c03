"""An explanation in each format of `explain`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from graphwsd.base.errors import UsageError, unknown
from graphwsd.base.terminal import one_line
from graphwsd.explanation import Candidate, Evidence, ExplainedWord, Explanation, Interpretations
from graphwsd.explanation import page as html
from graphwsd.explanation import picture as evidence_graph
from graphwsd.output.rows import csv_lines, to_json

_ENDINGS = {"": "table", ".txt": "table", ".htm": "html", ".ndjson": "jsonl"}
_WORD_FIELDS = ("doc", "sentence", "start", "end", "text", "lemma", "pos", "basis")
_SENSE_FIELDS = ("key", "synset", "id", "definition", "confidence", "score")


def format_of(path: Path) -> str:
    ending = path.suffix.lower()
    if (format := _ENDINGS.get(ending, ending[1:])) not in FORMATS:
        raise UsageError(
            f"No format has the ending {ending}. End the name in .html, .svg, .graphml, .jsonl, "
            ".csv or .txt, or give --format."
        )
    return format


def render(explanation: Explanation, format: str) -> Iterable[str]:
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    return FORMATS[format](explanation)


def _table(explanation: Explanation) -> Iterator[str]:
    parts = [_lines(word) for word in explanation.words]
    searches = {id(found): found for w in explanation.words if (found := w.interpretations)}
    parts += map(_interpretation_lines, searches.values())
    if legend := evidence_graph.legend(explanation.words):
        parts.append(iter(legend))
    yield "\n".join("".join(line + "\n" for line in lines) for lines in parts)


def _interpretation_lines(found: Interpretations) -> Iterator[str]:
    yield found.heading()
    for rank, (score, senses) in enumerate(found.best, 1):
        chosen = (f"{word[:-2]}={name}" for word, name in senses.items())
        yield f"{rank:3}  {score:<7.4g}  {one_line(' '.join(chosen))}"


def _lines(word: ExplainedWord) -> Iterator[str]:
    """Every candidate; the leading ones with all their evidence, the others with the strongest."""
    a = word.annotation
    yield one_line(f"{a.text} ({a.lemma}, {a.pos}): {word.candidates[0].name}, {a.basis}")
    width = max(len(each.name) for each in word.candidates)
    for rank, each in enumerate(word.candidates, 1):
        sense = each.sense
        cells = [
            f"{rank:3}",
            one_line(each.name).ljust(width),
            "" if sense.confidence is None else f"{sense.confidence:4.0%}",
            f"score {sense.score:<7.4g}" if word.scored and sense.score is not None else "",
            one_line(sense.definition),
        ]
        yield "  ".join(filter(None, cells)).rstrip()
        strongest = ([e for e in each.evidence if e.path] or each.evidence)[:1]
        for evidence in each.evidence if rank <= evidence_graph.CANDIDATES else strongest:
            yield f"     {evidence.weight:8.3g}  {one_line(_said(evidence))}"


def _said(evidence: Evidence) -> str:
    about = evidence.text or evidence.word or ""
    if evidence.word and evidence.word not in about:
        about += f" ({evidence.word})"
    return ": ".join(filter(None, [about, evidence.route()]))


def _jsonl(explanation: Explanation) -> Iterator[str]:
    return (to_json(word.to_dict()) + "\n" for word in explanation.words)


def _csv(explanation: Explanation) -> Iterator[str]:
    """A row for each piece of evidence, and one for a candidate that has none."""

    def rows(word: ExplainedWord, rank: int, candidate: Candidate) -> list[list[Any]]:
        about = [*(getattr(word.annotation, name) for name in _WORD_FIELDS), rank]
        about += [getattr(candidate.sense, name) for name in _SENSE_FIELDS]
        ends: list[list[Any]] = [[e.weight, e.text, e.word, e.route()] for e in candidate.evidence]
        return [about + end for end in ends or [[None] * 4]]

    yield csv_lines([[*_WORD_FIELDS, "rank", *_SENSE_FIELDS, "weight", "evidence", "word", "path"]])
    for word in explanation.words:
        for rank, candidate in enumerate(word.candidates, 1):
            yield csv_lines(rows(word, rank, candidate))


def _graphml(explanation: Explanation) -> Iterator[str]:
    """The words, their candidates, and the union of the paths, as one directed graph."""
    import networkx

    from graphwsd.graph.export import graphml

    graph = networkx.MultiDiGraph()
    edges = defaultdict[tuple[str, str, str], dict[str, float]](lambda: defaultdict(float))

    def sense(name: str, definition: str) -> None:
        if name not in graph:
            graph.add_node(name, label=name, kind="sense", definition=definition, chosen=False)

    for number, word in enumerate(explanation.words):
        graph.add_node(token := f"word:{number}", label=word.annotation.text, kind="word")
        for each in word.candidates:
            sense(each.name, each.sense.definition)
            figures = {"score": each.sense.score, "confidence": each.sense.confidence}
            known = {name: float(value) for name, value in figures.items() if value is not None}
            edges[token, each.name, "candidate"] = known
            for evidence in each.evidence:
                for source, relation, target, forward in evidence.path:
                    sense(target, word.definitions[target])
                    ends = (source, target) if forward else (target, source)
                    edges[(*ends, relation)]["weight"] += evidence.weight
                if not evidence.path:
                    said = _said(evidence)
                    graph.add_node(f"evidence:{said}", label=said, kind="evidence")
                    edges[f"evidence:{said}", each.name, "supports"]["weight"] += evidence.weight
        graph.nodes[word.candidates[0].name]["chosen"] = True
    for number, ((source, target, relation), about) in enumerate(edges.items()):
        graph.add_edge(source, target, number, relation=relation, **about)  # the key is its id
    yield graphml(graph)


FORMATS: dict[str, Callable[[Explanation], Iterable[str]]] = {
    "table": _table,
    "jsonl": _jsonl,
    "csv": _csv,
    "html": html.explanation_page,
    "svg": lambda explanation: [evidence_graph.figure(explanation.words)],
    "graphml": _graphml,
}
