"""A small network as a picture. igraph lays it out, and a hierarchy stands in layers."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import UsageError
from graphwsd.output import svg
from graphwsd.output.markup import Content, Markup, tag
from graphwsd.output.page import page
from graphwsd.output.rows import write_text

FORMATS = ("svg", "html")
MOST_NODES, MOST_ARROWS = 400, 4000

_HEIGHT, _GAP, _LAYER_GAP, _MARGIN, _PAD = 22, 12, 46, 16, 8
_WIDEST_LABEL, _WIDEST_ROW = 240, 1100


class Node(NamedTuple):
    label: str
    tip: str = ""  #: shown when it is pointed at
    stressed: bool = False
    synset: str | None = None  #: its name, for a page that reacts to a click


class Arrow(NamedTuple):
    source: Hashable
    target: Hashable
    kind: str
    upward: bool = False  #: whether its target belongs in a higher layer


def refuse_too_many(nodes: int, arrows: int, advice: str) -> None:
    if nodes > MOST_NODES or arrows > MOST_ARROWS:
        raise UsageError(
            f"A picture takes up to {MOST_NODES} nodes and {MOST_ARROWS:,} relationships. {advice}"
        )


def write_diagram(picture: Markup, title: str, format: str, path: Path | None) -> None:
    hint = tag("p", "Point at a box for its description.", class_="muted")
    body = [
        tag(
            "main",
            tag("h1", title),
            hint,
            tag("div", picture, style="overflow: auto"),
            style="padding: 1rem",
        )
    ]
    write_text([picture, "\n"] if format == "svg" else page(title, body), path)


def diagram(nodes: Mapping[Hashable, Node], arrows: Sequence[Arrow], title: str) -> Markup:
    """Each kind of arrow has a colour, which the legend names, so only the boxes have labels."""
    number = {key: at for at, key in enumerate(nodes)}
    arrows = [each for each in dict.fromkeys(arrows) if each.source != each.target]
    labels = [svg.shortened(node.label, _WIDEST_LABEL) for node in nodes.values()]
    widths = np.array([svg.text_width(label) + 2 * _PAD for label in labels])
    pairs = [(number[each.source], number[each.target]) for each in arrows]
    places = _layout(widths, pairs, [each.upward for each in arrows])
    kinds = list(dict.fromkeys(each.kind for each in arrows))
    legend = max(
        (svg.text_width(svg.shortened(kind, _WIDEST_LABEL)) + 40 for kind in kinds), default=0
    )
    places += [
        _MARGIN + legend - (places[:, 0] - widths / 2).min(),
        _MARGIN + _HEIGHT / 2 - places[:, 1].min(),
    ]
    shapes: list[Content] = [
        svg.legend(_MARGIN, _MARGIN + 8, (svg.shortened(k, _WIDEST_LABEL) for k in kinds))
    ]
    outlines: list[set[str]] = [set() for _ in nodes]  # a box with one kind of arrow has its colour
    for arrow, (a, b) in zip(arrows, pairs, strict=True):
        colour = svg.colour(kinds.index(arrow.kind))
        outlines[a].add(colour)
        outlines[b].add(colour)
        shapes.append(_arrow(places[a], places[b], widths[b], colour, arrow.kind))
    shapes += map(_box, nodes.values(), labels, places, widths, outlines)
    width = (places[:, 0] + widths / 2).max() + _MARGIN
    height = max(places[:, 1].max() + _HEIGHT / 2, 20 * len(kinds) + _MARGIN) + _MARGIN
    return svg.picture(width, height, shapes, title=title)


def _layout(widths: Floats, pairs: list[tuple[int, int]], upward: list[bool]) -> Floats:
    """Return the middle of each box. igraph places points, so the boxes are then set in rows."""
    from igraph import Graph

    whole = Graph(len(widths), pairs)
    forces = np.array(whole.layout_kamada_kawai().coords)
    rising = [pair for pair, is_upward in zip(pairs, upward, strict=True) if is_upward]
    if not rising:
        return _rows_of_forces(forces, widths)
    # Anything outside the hierarchy hangs below the nearest box of it.
    reached, downward = {end for pair in rising for end in pair}, [(b, a) for a, b in rising]
    queue = sorted(reached)
    for here in queue:
        for there in sorted({*whole.neighbors(here)} - reached):
            reached.add(there)
            queue.append(there)
            downward.append((here, there))
    hierarchy = Graph(len(widths), downward, directed=True)
    layer = np.array(hierarchy.layout_sugiyama().coords)[: len(widths), 1].astype(int)
    for here in np.argsort(-layer).tolist():  # a box sinks to just above the highest under it
        below = [each for each in layer[hierarchy.successors(here)] if each > layer[here]]
        layer[here] = min(below, default=layer[here] + 1) - 1
    x = np.array(hierarchy.layout_sugiyama(layer.tolist()).coords)[: len(widths), 0]
    rows = [
        row[np.argsort(x[row], kind="stable")]
        for n in np.unique(layer)
        for row in [np.flatnonzero(layer == n)]
    ]
    return _set_in_rows(rows, widths, downward)


def _set_in_rows(
    layers: list[np.ndarray], widths: Floats, downward: list[tuple[int, int]]
) -> Floats:
    """Each layer is centred under its parents. One that is too wide is folded into several rows."""
    places, y = np.zeros((len(widths), 2)), 0.0
    for layer in layers:
        members = {*layer.tolist()}
        parents = [places[a, 0] for a, b in downward if b in members]
        folds = math.ceil((widths[layer] + _GAP).sum() / _WIDEST_ROW)
        middle = np.mean(parents) if parents and folds == 1 else 0
        y += _LAYER_GAP * (folds > 1)
        for row in (layer[first::folds] for first in range(min(folds, len(layer)))):
            ends = (widths[row] + _GAP * min(folds, 2)).cumsum()
            places[row] = np.column_stack(
                [
                    middle + ends - (widths[row] + _GAP * min(folds, 2) + ends[-1]) / 2,
                    np.full(len(row), y),
                ]
            )
            y += _HEIGHT + _GAP
        y += _LAYER_GAP - _GAP
    return places


def _rows_of_forces(points: Floats, widths: Floats) -> Floats:
    """Snap the points to rows, and in each push the boxes apart."""
    count, step = math.ceil(2.2 * len(widths) ** 0.5), _HEIGHT + 1.5 * _GAP
    points = (points - points.min(axis=0)) / (np.ptp(points, axis=0) + 1e-9)
    row = (points[:, 1] * count).round()
    places = np.column_stack([points[:, 0] * count * step * 1.8, row * step])
    for each in np.unique(row):
        own = np.flatnonzero(row == each)[np.argsort(points[row == each, 0], kind="stable")]
        least = (widths[own] + _GAP).cumsum() - widths[own] / 2
        pushed = least + np.maximum.accumulate(places[own, 0] - least)
        places[own, 0] = pushed - (pushed - places[own, 0]).mean()
    return places


def _arrow(start: Floats, end: Floats, width: float, colour: str, kind: str) -> Iterator[Markup]:
    """From the middle of one box, which is drawn over it, to the edge of another."""
    way = end - start
    tip = end - way * min(width / 2 / max(abs(way[0]), 1e-9), _HEIGHT / 2 / max(abs(way[1]), 1e-9))
    bend = (start + tip) / 2
    if not way[1]:  # a straight line would pass behind the other boxes of the row
        start, tip = (each + np.array([0, _HEIGHT / 2]) for each in (start, end))
        bend = (start + tip) / 2 + [0, 2 * _GAP]
        way = tip - bend
    along = way / np.hypot(*way)
    across = along[::-1] * [3, -3]
    corners = (tip, tip - 8 * along + across, tip - 8 * along - across)
    route = "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*start, *bend, *tip)
    yield tag("path", tag("title", kind), d=route, fill="none", stroke=colour, stroke_opacity=0.55)
    yield tag("polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in corners), fill=colour)


def _box(node: Node, label: str, middle: Floats, width: float, colours: set[str]) -> Markup:
    (x, y), (fill, ink) = middle, (svg.INK, svg.PAPER) if node.stressed else (svg.PAPER, svg.INK)
    outline = tag(
        "rect",
        x=x - width / 2,
        y=y - _HEIGHT / 2,
        width=width,
        height=_HEIGHT,
        rx=10,
        fill=fill,
        stroke=min(colours) if len(colours) == 1 else svg.MUTED,
    )
    tip = tag("title", f"{node.label}: {node.tip}" if node.tip else node.label)
    return tag(
        "g",
        tip,
        outline,
        svg.label(x, y, label, "middle", fill=ink),
        class_="node",
        data_synset=node.synset,
    )
