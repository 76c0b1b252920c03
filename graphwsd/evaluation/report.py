"""An evaluation as tables or a plot, each with the settings that gave it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from graphwsd.base.errors import unknown
from graphwsd.base.progress import note
from graphwsd.base.terminal import one_line
from graphwsd.output import rows, tables
from graphwsd.output.rows import Row, write_text

if TYPE_CHECKING:
    from graphwsd.evaluation import Evaluation

FORMATS = (*rows.FORMATS, "markdown", "latex", "svg")

_HEADINGS = {"n": "nouns", "v": "verbs", "a": "adjectives", "r": "adverbs"}


def write_evaluation(
    evaluation: Evaluation, format: str, path: Path | None, *, pairs: bool = False
) -> None:
    if format in ("jsonl", "csv"):
        rows.write_rows(evaluation.pairs() if pairs else evaluation.rows, format, path)
    else:
        write_text([render(evaluation, format, pairs=pairs)], path)


def write_plain_rows(
    found: Sequence[Row], format: str, path: Path | None, columns: Sequence[str] = ()
) -> None:
    """Rows that are no `Evaluation`, such as a confusion table, in any format but a picture's.
    `columns` are those that the tables for people show."""
    columns = columns or [*found[0]]
    if format in rows.FORMATS:
        rows.write_rows(found, format, path, columns if format == "table" or not found else None)
    else:
        table = [columns, *([str(row[name]) for name in columns] for row in found)]
        as_text = tables.latex_table if format == "latex" else tables.markdown_table
        write_text([as_text(table)], path)


def write_differences(evaluation: Evaluation, format: str, path: Path | None) -> None:
    from graphwsd.evaluation.differences import COLUMNS, differences_page

    found, total = evaluation.differences(), evaluation.rows[0]["instances"]
    a, b = (evaluation.row(system.name)["label"] for system in evaluation.two())
    note(f"{a} (a) and {b} (b) differ on {len(found):,} of {total:,} instances.")
    if format == "html":
        write_text(differences_page(found, a, b, total, [*_record(evaluation)]), path)
    else:
        write_plain_rows(found, format, path, COLUMNS)


def render(evaluation: Evaluation, format: str, *, pairs: bool = False) -> str:
    record = [*map(one_line, _record(evaluation))]
    if format == "svg":
        from graphwsd.evaluation.plots import plot

        return plot(evaluation, "\n".join(record))
    if format == "table":
        table, footer = tables.plain_table, record
    elif format == "markdown":
        table, footer = tables.markdown_table, [f"- {tables.markdown_text(x)}" for x in record]
    elif format == "latex":
        table, footer = tables.latex_table, [f"% {x}" for x in record]
    else:
        raise unknown("format", format, ("table", "markdown", "latex", "svg"))
    grids = [_summary(evaluation), *_breakdowns(evaluation)]
    if pairs:
        grids.append(_pair_tests(evaluation))
    parts = [*map(table, grids), "\n".join(footer)]
    return "\n".join(parts) + "\n"


def _summary(evaluation: Evaluation) -> tables.Grid:
    """The scores on all instances. A column that no row has a value for is left out."""
    found = [row for row in evaluation.rows if row["subset"] == row["breakdown"] == "all"]
    label = {row["method"]: row["label"] for row in found}
    baselines = {label[row["baseline"]] for row in found if row["baseline"]}
    several = len(baselines) > 1
    partial = any(row["answered"] < row["instances"] for row in found)

    def figure(name: str, style: str) -> Callable[[Row], str]:
        return lambda row: "" if row[name] is None else format(row[name], style)

    columns: dict[str, Callable[[Row], str]] = {
        "method": lambda row: row["label"],
        "answered": lambda row: f"{row['answered'] / row['instances']:.1%}" if partial else "",
        "precision": figure("precision", ".1f"),
        "recall": figure("recall", ".1f"),
        "F1": figure("f1", ".1f"),
        "95% interval": lambda row: f"{row['f1_low']:.1f}–{row['f1_high']:.1f}",
        "against": lambda row: label.get(row["baseline"], "") if several else "",
        "difference" if several else f"vs {''.join(baselines)}": figure("difference", "+.1f"),
        "p": lambda row: _chance(row["p_value"]),
        "calibration": figure("calibration_error", ".3f"),
        "seconds": figure("seconds", ".2f"),
    }
    cells = [[name, *(cell(row) for row in found)] for name, cell in columns.items()]
    return list(zip(*(column for column in cells if any(column[1:])), strict=True))


def _chance(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def _pair_tests(evaluation: Evaluation) -> tables.Grid:
    def cells(pair: Row) -> list[str]:
        names = (evaluation.row(pair[each])["label"] for each in ("method", "other"))
        chances = map(_chance, (pair["p_value"], pair["p_holm"]))
        return [" vs ".join(names), f"{pair['difference']:+.1f}", *chances]

    return [["pair", "difference", "p", "p (Holm)"], *map(cells, evaluation.pairs())]


def _breakdowns(evaluation: Evaluation) -> Iterator[tables.Grid]:
    """A table of F1 for each breakdown that splits the instances."""
    grouped: dict[str, dict[str, list[Row]]] = {}
    for row in evaluation.rows:
        grouped.setdefault(row["breakdown"], {}).setdefault(row["method"], []).append(row)
    for breakdown, methods in grouped.items():
        subsets = next(iter(methods.values()))
        if len(subsets) > 1:
            headings = _HEADINGS if breakdown == "pos" else {}
            yield [
                ["F1", *(str(headings.get(row["subset"], row["subset"])) for row in subsets)],
                *(
                    [own[0]["label"], *(f"{row['f1']:.1f}" for row in own)]
                    for own in methods.values()
                ),
                ["(instances)", *(f"{row['instances']:,}" for row in subsets)],
            ]


def _record(evaluation: Evaluation) -> Iterator[str]:
    """The run's settings, those of each method that has any to tell, and the notes."""
    yield f"{evaluation.rows[0]['instances']:,} instances; {_pairs(evaluation.settings)}"
    told_of: dict[str, dict[str, str]] = {}  # by method, and then by row
    for answers in evaluation.answers.values():
        own = answers.settings
        usual = {"prior": True, "relations": None, "min_confidence": 0, "seed": 0, "model": None}
        told = {name: own[name] for name in usual if own.get(name, usual[name]) != usual[name]}
        told |= {name: value for name, value in own.get("options", {}).items() if value is not None}
        pairs = _pairs({n: str(v) for n, v in told.items() if n not in evaluation.swept})
        if pairs and answers.asked and "without" not in own:
            told_of.setdefault(own["method"], {})[answers.name] = pairs
    for method, own in told_of.items():
        if len(alike := set(own.values())) == 1:
            yield f"{method}: {alike.pop()}"
        else:
            yield from (f"{row}: {pairs}" for row, pairs in own.items())
    yield from evaluation.notes


def _pairs(settings: Mapping[str, Any]) -> str:
    """The settings that are set."""

    def text(value: Any) -> str:
        if isinstance(value, Mapping):
            return ",".join(f"{name}={each}" for name, each in value.items())
        return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)

    given = ((name, v) for name, v in settings.items() if v is not None and v is not False)
    return " ".join(f"{name}={text(value)}" for name, value in given if text(value))
