"""A scatter plot of a measure's values against human scores."""

from graphwsd.output import svg
from graphwsd.output.markup import tag
from graphwsd.similarity.pairs import Agreement

_MARGIN, _SIDE = 20, 480


def scatter(agreement: Agreement, measure: str) -> str:
    """Each point names its pair when the pointer rests on it."""
    points, summary = agreement.points(), agreement.summary()
    left, top = 72, 2 * _MARGIN
    right, bottom = left + _SIDE, top + 0.75 * _SIDE
    x = svg.Scale.over((human for _, human, _ in points), left, right)
    y = svg.Scale.over((ours for _, _, ours in points), bottom, top)
    figures = [f"{n.title()} {summary[n]:.2f}" for n in ("spearman", "pearson") if summary[n]]
    title = ", ".join([*figures, f"{summary['covered']:,} of {summary['pairs']:,} pairs covered"])
    shapes = [
        *svg.x_axis(x, top, bottom, "Human score"),
        *svg.y_axis(y, left, right, measure),
        svg.label(left, _MARGIN, title),
    ]
    for pair, human, ours in points:
        name = tag("title", f"{pair.a}, {pair.b}")
        shapes.append(
            tag("circle", name, cx=x(human), cy=y(ours), r=3, fill=svg.colour(0), opacity=0.55)
        )
    return svg.picture(right + _MARGIN, bottom + 52, shapes, title=title) + "\n"
