from pathlib import Path

import click

from graphwsd.cli import options as shared
from graphwsd.indexes import open_lexicon
from graphwsd.learning.pseudowords import pseudoword, untagged
from graphwsd.learning.tables import ExampleRow
from graphwsd.output.rows import write_rows
from graphwsd.text.readers import Layout


@click.command("pseudowords")
@click.argument("words", nargs=-1, required=True)
@shared.inputs
@shared.input_format
@click.option("--balanced", is_flag=True, help="Keep equally many examples of each word.")
@click.option("--seed", type=int, default=0, help="For the draw of --balanced.")
@click.option(
    "--corpus",
    type=shared.OUTPUT,
    metavar="FILE.jsonl",
    help="Also write the sentences without their answers, for bootstrap.",
)
@shared.lexicon
@shared.output(("csv", "jsonl", "table"))
def command(
    words: tuple[str, ...],
    inputs: tuple[Path, ...],
    input_format: Layout,
    balanced: bool,
    seed: int,
    corpus: Path | None,
    lexicon: str | None,
    format: str,
    output: Path | None,
) -> None:
    """Make tagged examples from any corpus, by writing two or more WORDS as one.

    \b
        graphwsd pseudowords banana door -i corpus/ --balanced -o banana-door.csv
        graphwsd evaluate banana-door.csv -m naive-bayes --folds 10
    """
    documents = shared.documents(None, inputs, input_format)
    rows = pseudoword(documents, words, open_lexicon(lexicon), balanced=balanced, seed=seed)
    if corpus:
        write_rows(untagged(rows), "jsonl", corpus)
    write_rows(map(ExampleRow._asdict, rows), format, output)
