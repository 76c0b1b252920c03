"""A word's part of the graph, drawn: candidates, their strongest paths, and the words they reach.

A sentence's graph has thousands of edges, and no layout of them all can be read. Here each
candidate's few paths form a tree from left to right, one row for each path, so that no named edge
crosses another. A synset on paths that part earlier is therefore drawn once on each.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from graphwsd.base.errors import UsageError
from graphwsd.explanation import Candidate, Evidence, ExplainedWord, Link
from graphwsd.output import svg
from graphwsd.output.markup import Content, Markup, tag

CANDIDATES = 3  #: how many of the best are drawn
MOST_WORDS = 50  #: in one figure

_MARGIN, _PAD, _LINE, _GUTTER, _HEADING = 8, 7, 12, 56, 30
_TEXT_ROW = 18
_TRUNK = _MARGIN + 12  # where paths leave a candidate
_NAME_SIZE, _RELATION_SIZE = 11.5, 10
_LONGEST_NAME, _LONGEST_TEXT = 220, 460
_LONG_PATH = 4  # with this many edges, names are folded in two so that the picture stays narrow


@dataclass
class _Node:
    lines: list[str]
    tip: str = ""
    link: Link | None = None  #: from its parent
    children: dict[object, "_Node"] = field(default_factory=dict)
    ending: list[Evidence] = field(default_factory=list)
    x: float = _MARGIN
    y: float = 0  #: of its middle

    @property
    def right(self) -> float:
        return self.x + max(svg.text_width(line, _NAME_SIZE) for line in self.lines) + 2 * _PAD

    @property
    def relation(self) -> list[str]:
        """One word to stand above the edge, and any more below it."""
        words = self.link.relation.replace("_", " ").split(" ", 1) if self.link else [""]
        return [svg.shortened(each, _LONGEST_NAME, _RELATION_SIZE) for each in words]

    def walk(self) -> Iterator["_Node"]:
        yield self
        for child in self.children.values():
            yield from child.walk()

    def place(self, start: float, y: float, row: float) -> float:
        """Lay out the tree whose edge leaves `start`, from row `y`. Gives the next free row."""
        self.x = start + max(svg.text_width(each, _RELATION_SIZE) for each in self.relation) + 22
        self.y = y
        # A path that ends here needs this row for its band to the word.
        below = y + row if self.ending else y
        for child in self.children.values():
            below = child.place(self.right, below, row)
        return below


def _folded(name: str) -> list[str]:
    cuts = [found.end() for found in re.finditer(r"_|(?=\.[nvasr]\.\d+$)", name)]
    cut = min(cuts, key=lambda cut: max(cut, len(name) - cut), default=len(name))
    return [part for part in (name[:cut].rstrip("_"), name[cut:].lstrip(".")) if part]


def _tree(candidate: Candidate, word: ExplainedWord, fold: bool) -> _Node:
    root = _Node([svg.shortened(candidate.name, _LONGEST_TEXT)], candidate.sense.definition)
    # What comes from no word of the context, such as the prior, stands last.
    for at, evidence in enumerate(sorted(candidate.evidence, key=lambda each: each.word is None)):
        node = root
        for link in evidence.path:
            parts = _folded(link.target) if fold else [link.target]
            lines = [svg.shortened(part, _LONGEST_NAME) for part in parts]
            tip = f"{link.target}: {word.definitions[link.target]}"
            node = node.children.setdefault(link, _Node(lines, tip, link))
        if not evidence.path:
            text = evidence.text if evidence.word else f"{evidence.text}: {evidence.weight:.3g}"
            node = root.children[at] = _Node([svg.shortened(text, _LONGEST_TEXT)], text)
        node.ending.append(evidence)
    return root


class _Drawing:
    def __init__(self, word: ExplainedWord) -> None:
        self.candidates = word.candidates[:CANDIDATES]
        self.scored = word.scored
        evidence = [each for candidate in self.candidates for each in candidate.evidence]
        fold = any(len(each.path) >= _LONG_PATH for each in evidence)
        self.trees = [_tree(candidate, word, fold) for candidate in self.candidates]
        self.strongest = max((abs(e.weight) for e in evidence if e.word), default=0) or 1
        row, y = 36 if fold else 30, _MARGIN + 11.0
        for tree in self.trees:
            tree.y, y = y, y + row
            for child in tree.children.values():
                banded = child.link or _weight(child)
                y = child.place(_TRUNK, y, row if banded else _TEXT_ROW)
            y += 10
        nodes = [node for tree in self.trees for node in tree.walk()]
        self.right = (
            max(node.right + svg.text_width(_weight(node), _RELATION_SIZE) for node in nodes) + 10
        )
        self.words = self._context_words(nodes)
        nodes += self.words.values()
        self.width = max(_LONGEST_TEXT + 140, *(node.right for node in nodes)) + _MARGIN
        self.height = max(node.y for node in nodes) + row / 2

    def _context_words(self, nodes: Sequence[_Node]) -> dict[int | None, _Node]:
        """One box for each word, as near as it can be to the rows that lead to it."""
        rows: dict[tuple[int | None, str], list[float]] = {}
        for node in nodes:
            for each in node.ending:
                if each.word is not None:
                    rows.setdefault((each.start, each.word), []).append(node.y)
        middles = {word: sum(own) / len(own) for word, own in rows.items()}
        boxes, free = {}, 0.0
        for (start, text), middle in sorted(middles.items(), key=lambda item: item[1]):
            y = max(middle, free)
            boxes[start] = _Node([svg.shortened(text, _LONGEST_NAME)], x=self.right + _GUTTER, y=y)
            free = y + 30
        return boxes

    def shapes(self) -> list[Content]:
        groups = [
            tag("g", self._candidate(at), class_="candidate") for at in range(len(self.trees))
        ]
        words = [_box(node, "#fdf0cf", "#e0c274", radius=3) for node in self.words.values()]
        return [groups, words]

    def _candidate(self, at: int) -> Iterator[Content]:
        (root, *nodes), colour = self.trees[at].walk(), svg.colour(at)
        yield [_edge(_TRUNK, root.y, child, colour) for child in root.children.values()]
        for node in nodes:
            yield [_edge(node.right, node.y, child, colour) for child in node.children.values()]
            yield [self._band(node, each, colour) for each in node.ending if each.word is not None]
        for node in nodes:
            if weight := _weight(node):
                at_end = (node.right + 5, node.y - 11)
                yield svg.label(*at_end, weight, fill=colour, font_size=_RELATION_SIZE)
            outline = colour if node.ending else "#b4bdc7"
            yield _box(node, svg.PAPER, outline) if node.link else _words(node)
        yield _box(root, colour, colour, svg.PAPER)

        sense, x = self.candidates[at].sense, root.right + 8
        score = f"score {sense.score:.3g}" if self.scored and sense.score is not None else ""
        shown = score if sense.confidence is None else f"{sense.confidence:.0%}"
        yield svg.label(x, root.y, shown, fill=colour, font_weight="bold")
        x += svg.text_width(shown, 13) + 8
        room = (self.right + _GUTTER / 3 if self.words else self.width) - x
        if sense.definition and room > 60:
            yield svg.label(x, root.y, svg.shortened(sense.definition, room), fill=svg.MUTED)

    def _band(self, node: _Node, evidence: Evidence, colour: str) -> Markup:
        word, bend = self.words[evidence.start], self.right + _GUTTER / 2
        route = (
            f"M{node.right:.0f} {node.y:.0f}H{self.right:.0f}"
            f"C{bend:.0f} {node.y:.0f} {bend:.0f} {word.y:.0f} {word.x:.0f} {word.y:.0f}"
        )
        thickness = 1.5 + 7 * abs(evidence.weight) / self.strongest
        tip = tag("title", f"{evidence.text}: {evidence.weight:g}")
        return tag(
            "path", tip, d=route, fill="none", stroke=colour, stroke_width=thickness, opacity=0.3
        )


def _weight(node: _Node) -> str:
    """Of the evidence that leaves a node for the context."""
    weights = [each.weight for each in node.ending if each.word is not None]
    return f"{sum(weights):.3g}" if weights else ""


def _box(node: _Node, fill: str, stroke: str, ink: str = svg.INK, radius: float = 10) -> Markup:
    height, width = _LINE * len(node.lines) + 7, node.right - node.x
    place = {"x": node.x, "y": node.y - height / 2, "width": width, "height": height}
    outline = tag("rect", **place, rx=radius, fill=fill, stroke=stroke)
    return _words(node, outline, ink)


def _words(node: _Node, outline: Markup | None = None, ink: str = svg.INK) -> Markup:
    x, anchor = ((node.x + node.right) / 2, "middle") if outline else (node.x + _PAD, "start")
    top = node.y - _LINE * (len(node.lines) - 1) / 2
    lines = [
        svg.label(x, top + _LINE * at, line, anchor, fill=ink, font_size=_NAME_SIZE)
        for at, line in enumerate(node.lines)
    ]
    return tag("g", tag("title", node.tip) if node.tip else None, outline, lines)


def _edge(x: float, y: float, child: _Node, colour: str) -> list[Content]:
    """From a parent's end to its child, down a trunk if that is on a later row."""
    trunk = x if x == _TRUNK else x + 5
    turn = "" if y == child.y else f"H{trunk:.1f}V{child.y - 5:.0f}q0 5 5 5"
    route = f"M{x:.1f} {y:.0f}{turn}H{child.x:.1f}"
    shapes: list[Content] = [tag("path", d=route, fill="none", stroke=colour)]
    if child.link:
        tip, back = (child.x, -7) if child.link.forward else (trunk + 4 if turn else x, 7)
        shapes.append(tag("path", d=f"M{tip:.1f} {child.y:.0f}l{back} -3v6z", fill=colour))
        middle = (trunk + child.x) / 2 + (-1 if child.link.forward else 4)
        shapes += [
            svg.label(
                middle, child.y + by, word, "middle", fill=svg.MUTED, font_size=_RELATION_SIZE
            )
            for word, by in zip(child.relation, (-8, 8), strict=False)
        ]
    return shapes


def has_evidence(word: ExplainedWord) -> bool:
    """Tell whether there is anything to draw."""
    return any(each.evidence for each in word.candidates[:CANDIDATES])


def legend(words: Sequence[ExplainedWord]) -> list[str]:
    """Say what the numbers mean, in one sentence for each kind that these words show."""
    senses = [(word, each.sense) for word in words for each in word.candidates]
    reasons = [e.text for word in words for each in word.candidates for e in each.evidence]
    shown = {
        "A percentage is the method's confidence that the sense is right.": any(
            sense.confidence is not None for _, sense in senses
        ),
        "The sense with the highest score wins.": any(
            word.scored and sense.score is not None for word, sense in senses
        ),
        "The number beside a reason is its weight: the larger, the more it favours the sense.": (
            bool(reasons)
        ),
        "A count is how often the sense occurs in the wordnet's sample of tagged text.": any(
            "with a count of" in text for text in reasons
        ),
    }
    return [sentence for sentence, applies in shown.items() if applies]


def picture(word: ExplainedWord) -> Markup:
    """One word, for a page that gives it a heading."""
    drawing = _Drawing(word)
    title = f"The evidence for the senses of {word.annotation.text}"
    return svg.picture(drawing.width, drawing.height + _MARGIN, drawing.shapes(), title=title)


def figure(words: Sequence[ExplainedWord]) -> str:
    """The words that had a choice, one below the other, and a legend."""
    words = [word for word in words if word.scored] or words
    if len(words) > MOST_WORDS:
        raise UsageError(
            f"{len(words):,} words are too many for one figure, which takes {MOST_WORDS}. "
            "Choose some with --word, or write .html."
        )
    shapes: list[Content] = []
    width, y = 2.0 * _MARGIN, 0.0
    for word in words:
        drawing, heading = _Drawing(word), svg.shortened(word.annotation.text, _LONGEST_TEXT, 15)
        shapes += [
            svg.label(_MARGIN, y + _HEADING / 2 + 4, heading, font_size=15, font_weight="bold"),
            tag("g", drawing.shapes(), transform=f"translate(0 {y + _HEADING:.0f})"),
        ]
        width = max(width, drawing.width)
        y += _HEADING + drawing.height + _MARGIN
    for sentence in legend(words):
        shapes.append(svg.label(_MARGIN, y + _TEXT_ROW / 2, sentence, fill=svg.MUTED))
        y += _TEXT_ROW
    return svg.picture(width, y + _MARGIN, shapes, title="The evidence for each sense") + "\n"
