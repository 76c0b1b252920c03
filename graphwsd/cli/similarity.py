from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from graphwsd.base.errors import UsageError
from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.cli.pictures import picture
from graphwsd.output.rows import destination, table_lines, write_rows
from graphwsd.similarity import Similarity


@click.command("similarity")
@click.argument("words", nargs=-1, metavar="[A B]")
@click.option(
    "--pairs", type=shared.PATH, metavar="FILE", help="Two words a row, and perhaps a human score."
)
@click.option("--space", type=shared.PATH, metavar="PATH", help="Ask a space, not WordNet.")
@click.option("--measure", metavar="NAME", help="One of those above.")
@click.option(
    "--information-content",
    type=shared.PATH,
    metavar="FILE",
    help="Counts such as ic-brown.dat, in place of WordNet's own.",
)
@click.option("--summary", is_flag=True, help="Print only the coverage and the correlations.")
@picture("--plot", "Draw a scatter plot against the human scores.")
@shared.lexicon
@shared.output()
def command(
    words: tuple[str, ...],
    pairs: Path | None,
    summary: bool,
    plot: Path | None,
    format: str,
    output: Path | None,
    **settings: Any,
) -> None:
    """Measure how similar two words or senses are, by WordNet or by a word space.

    WordNet's measures are blend (the default: PageRank signatures and synset vectors), signatures,
    vectors, path, wu-palmer, leacock-chodorow, resnik, lin and jiang-conrath. A space's are cosine
    (the default), jaccard, lin, harper and inclusion.

    \b
        graphwsd similarity car bicycle
        graphwsd similarity dog.n.01 cat.n.01 --measure wu-palmer
        graphwsd similarity --pairs simlex.txt --space news.space --plot simlex.svg
    """
    if len(words) != (0 if pairs else 2):
        raise UsageError("Give two words, or --pairs FILE. Put a multiword in quotes.")
    if not pairs and (plot or summary):
        raise UsageError("--plot and --summary need --pairs.")
    similarity = Similarity(**settings)
    if not pairs:
        match = similarity.compare(*words)
        row = {"word1": words[0], "word2": words[1], "similarity": match.similarity}
        write_rows([row | {"as1": match.a, "as2": match.b}], format, output)
        return

    agreement = similarity.pairs(pairs)
    figures = agreement.summary()
    if plot:
        from graphwsd.similarity.plot import scatter

        if not agreement.points():
            raise UsageError(f"Nothing to plot: no pair of {pairs} is covered and has a score.")
        with destination(plot) as file:
            file.write(scatter(agreement, similarity.measure))
    rows = [figures] if summary else agreement.rows()
    if summary or format == "csv":
        write_rows(rows, format, output)
        if not summary:  # a CSV file has one kind of row
            note(
                ", ".join(f"{name} {value}" for name, value in figures.items() if value is not None)
            )
    elif format == "jsonl":
        write_rows([*rows, figures], format, output)
    else:
        with destination(output) as file:
            file.writelines([*_table(rows), "\n", *_table([figures])])


def _table(rows: list[dict[str, Any]]) -> Iterator[str]:
    return table_lines(list(rows[0]), ([*row.values()] for row in rows))
