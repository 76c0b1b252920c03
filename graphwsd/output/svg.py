"""The little that all SVG pictures share. Shapes are `markup.tag("circle", cx=..., ...)`."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self
from unicodedata import east_asian_width

from graphwsd.output.markup import Content, Markup, tag

INK, MUTED, RULE, PAPER = "#1f2933", "#66727f", "#d9dee4", "#ffffff"
#: Okabe and Ito's colours, which colour-blind readers can tell apart, without the yellow.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#5d3a9b", "#8c6d31")
FONT_SIZE = 12


def colour(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


def picture(width: float, height: float, *content: Content, title: str, about: str = "") -> Markup:
    """A whole SVG file, which can also stand inside a page."""
    width, height = math.ceil(width), math.ceil(height)
    return tag(
        "svg",
        tag("title", title),
        tag("desc", about) if about else None,
        tag("rect", width=width, height=height, fill=PAPER),
        content,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        role="img",
        font_family="Helvetica, Arial, sans-serif",
        font_size=FONT_SIZE,
        fill=INK,
    )


def label(x: float, y: float, text: str, anchor: str = "start", **style: str | float) -> Markup:
    """Text whose middle is at the height `y`. `anchor` is `start`, `middle` or `end`."""
    # Programs that turn SVG into PDF ignore `dominant-baseline`.
    drop = 0.35 * float(style.get("font_size", FONT_SIZE))
    return tag("text", text, x=x, y=y + drop, text_anchor=anchor, **style)


def line(
    x1: float, y1: float, x2: float, y2: float, stroke: str = RULE, **style: str | float
) -> Markup:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, **style)


def polyline(points: Iterable[tuple[float, float]], stroke: str, **style: str | float) -> Markup:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return tag("polyline", points=path, fill="none", stroke=stroke, **style)


def text_width(text: str, size: float = FONT_SIZE) -> float:
    """About how wide Helvetica sets it."""

    def em(character: str) -> float:
        if character in " .,:;'!|ijlftrI()-":
            return 0.3
        if character in "mwMW%@" or east_asian_width(character) in "WF":
            return 0.92
        return 0.7 if character.isupper() else 0.56

    return size * sum(map(em, text))


def shortened(text: str, width: float, size: float = FONT_SIZE) -> str:
    """The text, or as much of it as fits, and an ellipsis."""
    if len(text) < width and text_width(text, size) <= width:
        return text
    text = text[: int(width / (0.3 * size))]
    while text and text_width(text + "…", size) > width:
        text = text[:-1]
    return text.rstrip() + "…"


class Scale(NamedTuple):
    """Call it with a value for its position. For a y axis, `start` is the bottom."""

    ticks: Sequence[float]
    start: float
    end: float

    @classmethod
    def over(cls, values: Iterable[float], start: float, end: float) -> Self:
        """A scale with round ticks that covers the values."""
        values = [value for value in values if math.isfinite(value)] or [0.0]
        low, high = min(values), max(values)
        if math.isclose(low, high):
            low, high = low - 1, high + 1
        unit = 10.0 ** math.floor(math.log10((high - low) / 7))
        step = next(unit * times for times in (1, 2, 5, 10) if (high - low) / (unit * times) <= 7)
        steps = range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)
        return cls([number * step for number in steps], start, end)

    def __call__(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.start + (self.end - self.start) * (value - low) / (high - low)


def x_axis(scale: Scale, top: float, bottom: float, title: str = "") -> list[Content]:
    """Grid lines from `top` to `bottom`, with the ticks and the title in the 44 units below."""
    return [
        [line(scale(tick), top, scale(tick), bottom) for tick in scale.ticks],
        [label(scale(t), bottom + 14, f"{t:g}", "middle", fill=MUTED) for t in scale.ticks],
        label((scale.start + scale.end) / 2, bottom + 34, title, "middle"),
    ]


def y_axis(scale: Scale, left: float, right: float, title: str = "") -> list[Content]:
    """Grid lines from `left` to `right`, with the ticks and the title in the 56 units before."""
    x, y = left - 44, (scale.start + scale.end) / 2
    return [
        [line(left, scale(tick), right, scale(tick)) for tick in scale.ticks],
        [label(left - 8, scale(tick), f"{tick:g}", "end", fill=MUTED) for tick in scale.ticks],
        label(x, y, title, "middle", transform=f"rotate(-90 {x:.1f} {y:.1f})"),
    ]


def legend(x: float, y: float, names: Iterable[str]) -> list[Content]:
    """One line for each name, 20 units apart, beside `colour(0)`, `colour(1)`, ..."""
    return [
        (
            tag("circle", cx=x + 4, cy=y + 20 * at, r=4, fill=colour(at)),
            label(x + 14, y + 20 * at, name),
        )
        for at, name in enumerate(names)
    ]
