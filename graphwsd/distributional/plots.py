"""Pictures of clusters: a dendrogram and a map of words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from graphwsd.output import svg
from graphwsd.output.markup import Content, tag

if TYPE_CHECKING:
    from graphwsd.distributional.clusters import Clustering

_MARGIN, _ROW, _SIDE, _LABEL = 20, 18, 480, 200

Box = tuple[float, float, float]  # left, right, middle height


def dendrogram(clustering: Clustering) -> str:
    words = [svg.shortened(word, _LABEL) for word in clustering.words]
    left = _MARGIN + max(map(svg.text_width, words)) + 8
    bottom = _MARGIN + _ROW * len(words)
    x = svg.Scale.over([0, *clustering.linkage[:, 2]], left, left + _SIDE)
    shapes = svg.x_axis(x, _MARGIN, bottom, "Distance at which groups join")
    nodes: dict[int, tuple[float, float, int]] = {}  # a place, and a cluster or 0 for several
    for place, word in enumerate(clustering.order):
        y, number = _MARGIN + _ROW * (place + 0.5), clustering.cluster[word]
        nodes[word] = (left, y, number)
        shapes.append(svg.label(left - 8, y, words[word], "end", fill=_colour(number)))
    for node, (a, b, height, _) in enumerate(clustering.linkage.tolist(), len(words)):
        (xa, ya, first), (xb, yb, second) = nodes[int(a)], nodes[int(b)]
        number = first if first == second else 0
        nodes[node] = (x(height), (ya + yb) / 2, number)
        corners = [(xa, ya), (x(height), ya), (x(height), yb), (xb, yb)]
        shapes.append(svg.polyline(corners, _colour(number), stroke_width=1.5))
    return (
        svg.picture(left + _SIDE + _MARGIN, bottom + 52, shapes, title="Clusters of words") + "\n"
    )


def word_map(clustering: Clustering) -> str:
    """Both axes have one scale, so that distances can be read off in any direction."""
    words = [svg.shortened(word, _LABEL) for word in clustering.words]
    side = max(_SIDE, 70 * len(words) ** 0.5)
    points = clustering.points - clustering.points.min(0)
    points *= side / (points.max() or 1)
    room = _MARGIN + max(map(svg.text_width, words))
    width, height = points[:, 0].max() + 2 * room, points[:, 1].max() + 6 * _MARGIN
    places = [(room + x, height - 3 * _MARGIN - y) for x, y in points.tolist()]
    taken: list[Box] = [(x - 3, x + 3, y) for x, y in places]
    shapes: list[Content] = []
    for word, (x, y), number in zip(words, places, clustering.cluster, strict=True):
        choices = list(_beside(x, y, svg.text_width(word)))
        near = [box for box in taken if abs(box[2] - y) < 4 * _MARGIN]
        taken.append(box := min(choices, key=lambda box: sum(_overlap(box, b) for b in near)))
        if box[2] != y:
            shapes.append(svg.line(x, y, box[0] - 2 if box[0] > x else box[1] + 2, box[2]))
        shapes.append(tag("circle", cx=x, cy=y, r=3.5, fill=_colour(number)))
        shapes.append(svg.label(box[0], box[2], word, fill=_colour(number)))
    about = "Similar words lie close together. The axes have no meaning of their own."
    return svg.picture(width, height, shapes, title="A map of words", about=about) + "\n"


def _colour(cluster: int) -> str:
    return svg.colour(cluster - 1) if cluster else svg.MUTED


def _beside(x: float, y: float, width: float) -> Iterator[Box]:
    """Where a point's label may stand, the best place first."""
    for shift in (0, -13, 13, -26, 26, -39, 39):
        yield x + 7, x + 7 + width, y + shift
        yield x - 7 - width, x - 7, y + shift


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[1] and b[0] < a[1] and abs(a[2] - b[2]) < svg.FONT_SIZE
