"""Tables for documents: Markdown and LaTeX. The first column is text, the others are figures."""

import re
from collections.abc import Callable, Sequence

from graphwsd.base.terminal import one_line
from graphwsd.output.rows import aligned, table_lines

Grid = Sequence[Sequence[str]]  #: the header, then the rows

_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")
_LATEX = str.maketrans(
    {
        **{character: "\\" + character for character in "&%$#_{}"},
        # In braces, so that a row that begins with one is no argument of the `\\` before it.
        **{character: f"{{{character}}}" for character in "[]*"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "–": "--",
    }
)


def markdown_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text))


def latex_text(text: str) -> str:
    return one_line(text).translate(_LATEX)


def plain_table(table: Grid) -> str:
    return "".join(table_lines(table[0], table[1:], right=range(1, len(table[0]))))


def markdown_table(table: Grid) -> str:
    header, *rows = _aligned(table, markdown_text)
    rule = ["-" * (len(cell) + 1) + (":" if at else "-") for at, cell in enumerate(header)]
    header_line, *lines = (f"| {' | '.join(row)} |\n" for row in [header, *rows])
    return f"{header_line}|{'|'.join(rule)}|\n{''.join(lines)}"


def latex_table(table: Grid) -> str:
    """A `tabular`, which needs the package booktabs."""
    header, *rows = (" & ".join(row) + r" \\" for row in _aligned(table, latex_text))
    begin = rf"\begin{{tabular}}{{l{'r' * (len(table[0]) - 1)}}}"
    lines = [begin, r"\toprule", header, r"\midrule", *rows, r"\bottomrule", r"\end{tabular}"]
    return "\n".join(lines) + "\n"


def _aligned(table: Grid, escape: Callable[[str], str]) -> list[list[str]]:
    header, *rows = ([escape(cell) for cell in row] for row in table)
    return list(aligned(header, rows, right=range(1, len(header))))
