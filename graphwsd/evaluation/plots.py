"""An evaluation as a picture."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from graphwsd.output import svg
from graphwsd.output.markup import Content, tag
from graphwsd.output.rows import Row

if TYPE_CHECKING:
    from graphwsd.evaluation import Evaluation

_PLOT_WIDTH, _PLOT_HEIGHT, _MARGIN, _ROW = 420, 260, 20, 24


def plot(evaluation: Evaluation, about: str) -> str:
    """Curves for a sweep over one number; else each system's F1 with its interval."""
    rows = [row for row in evaluation.rows if row["breakdown"] == "all"]
    if len(evaluation.swept) == 1:
        [name] = evaluation.swept
        swept = [row for row in rows if f" {name}=" in row["method"]]
        if swept and all(type(_value(row, name)) in (int, float) for row in swept):
            return _curves(swept, [row for row in rows if row not in swept], name, about) + "\n"
    return _ranking(rows, about) + "\n"


def _value(row: Row, name: str) -> Any:
    return {**row["settings"], **row["settings"]["options"]}[name]


def _ranking(rows: Sequence[Row], about: str) -> str:
    baseline = next((row["baseline"] for row in rows if row["baseline"]), None)
    rows = sorted(rows, key=lambda row: -row["f1"])
    left = 2 * _MARGIN + max(svg.text_width(row["label"]) for row in rows)
    right, bottom = left + _PLOT_WIDTH, _MARGIN + _ROW * len(rows)
    x = svg.Scale.over((row[end] for row in rows for end in ("f1_low", "f1_high")), left, right)
    shapes = svg.x_axis(x, _MARGIN, bottom, "F1, with its 95% interval")
    for at, row in enumerate(rows):
        y, colour = _MARGIN + _ROW * (at + 0.5), svg.colour(0)
        if row["method"] == baseline:
            colour = svg.MUTED
            shapes.append(
                svg.line(x(row["f1"]), _MARGIN, x(row["f1"]), bottom, colour, stroke_dasharray="4")
            )
        shapes += [
            svg.label(left - 12, y, row["label"], "end"),
            svg.line(x(row["f1_low"]), y, x(row["f1_high"]), y, colour, stroke_width=2),
            tag("circle", cx=x(row["f1"]), cy=y, r=4, fill=colour),
            svg.label(right + 40, y, f"{row['f1']:.1f}", "end"),
        ]
    return svg.picture(right + 56, bottom + 52, shapes, title="F1 of each method", about=about)


def _curves(swept: Sequence[Row], fixed: Sequence[Row], name: str, about: str) -> str:
    """F1 against the swept value; for `min_confidence`, precision against coverage."""
    coverage = name == "min_confidence"
    x_title, y_title = ("Instances answered, %", "Precision") if coverage else (name, "F1")
    figure = y_title.lower()

    def across(row: Row) -> float:
        return float(100 * row["answered"] / row["instances"] if coverage else _value(row, name))

    swept = [row for row in swept if row["answered"]]
    ends = [figure] if coverage else ["f1_low", "f1_high"]
    left, right, bottom = 64, 64 + _PLOT_WIDTH, _MARGIN + _PLOT_HEIGHT
    x = svg.Scale.over(map(across, swept), left, right)
    heights = [*(row[end] for row in swept for end in ends), *(row[figure] for row in fixed)]
    y = svg.Scale.over(heights, bottom, _MARGIN)
    shapes = [*svg.x_axis(x, _MARGIN, bottom, x_title), *svg.y_axis(y, left, right, y_title)]
    for row in fixed:
        shapes += [
            svg.line(left, y(row[figure]), right, y(row[figure]), svg.MUTED, stroke_dasharray="4"),
            svg.label(left + 6, y(row[figure]) - 9, row["label"], fill=svg.MUTED),
        ]

    series: dict[str, list[Row]] = {}
    for row in sorted(swept, key=across):
        series.setdefault(re.sub(rf" {name}=\S+", "", row["label"]), []).append(row)
    for at, rows in enumerate(series.values()):
        colour = svg.colour(at)
        points = [(x(across(row)), y(row[figure])) for row in rows]
        marks: list[Content] = [
            tag("circle", cx=cx, cy=cy, r=3.5, fill=colour) for cx, cy in points
        ]
        bars = [
            svg.line(cx, y(row[ends[0]]), cx, y(row[ends[-1]]), colour)
            for (cx, _), row in zip(points, rows, strict=True)
        ]
        shapes += [svg.polyline(points, colour, stroke_width=2), bars, marks]
    shapes += svg.legend(right + _MARGIN, _MARGIN + 6, series)
    width = right + 3 * _MARGIN + max(map(svg.text_width, series), default=0)
    return svg.picture(width, bottom + 52, shapes, title=f"{y_title} by {name}", about=about)
