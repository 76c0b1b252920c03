from pathlib import Path

import click

from graphwsd.base.errors import UsageError
from graphwsd.base.progress import note
from graphwsd.base.storage import UnreadableFileError
from graphwsd.cli import options as shared
from graphwsd.indexes import set_up
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.lexicon import DEFAULT
from graphwsd.lexicon.names import index_names, index_path
from graphwsd.output.rows import Row, write_rows

_COLUMNS = ("name", "title", "language", "synsets", "senses", "made_by", "source")


def _row(name: str) -> Row:
    row = dict.fromkeys(_COLUMNS) | {"name": name, "path": str(index_path(name))}
    try:
        lexicon = Lexicon.open(index_path(name))
    except UnreadableFileError:
        return row | {"title": "(cannot be read)"}
    return {
        **row,
        **{key: lexicon.meta[key] for key in ("title", "language", "source")},
        "synsets": len(lexicon),
        "senses": len(lexicon.sense_keys),
        "made_by": "pull" if lexicon.meta.get("pulled") else "setup",
    }


def _warm(lexicon: Lexicon) -> None:
    """Fill the caches of the default method, so that its first use is as quick as any."""
    from graphwsd.disambiguator import Disambiguator

    disambiguator = Disambiguator(lexicon=lexicon)
    if lexicon.meta["language"] == "en":
        disambiguator.disambiguate("We fished from the river bank.")


@click.command("setup")
@click.option(
    "--wordnet",
    type=shared.PATH,
    help="WordNet's database files, WN-LMF, a tab file of the Open Multilingual Wordnet or a "
    "graph in UKB's format; plain, compressed or in an archive.  [default: WordNet 3.0]",
)
@click.option("--dictionary", type=shared.PATH, metavar="FILE", help="The words of a UKB graph.")
@click.option("--language", metavar="CODE", help="Where the wordnet does not say.  [default: en]")
@click.option(
    "--name", "--lexicon", default=DEFAULT, metavar="NAME", help="What --lexicon will call it."
)
@click.option("--replace", is_flag=True, help="Write over a pulled index or another wordnet's.")
@click.option("--list", "listing", is_flag=True, help="List the indexes, and build none.")
@shared.output()
def command(
    wordnet: Path | None,
    dictionary: Path | None,
    language: str | None,
    name: str,
    replace: bool,
    listing: bool,
    format: str,
    output: Path | None,
) -> None:
    """Build the index of a wordnet, the file that the other commands read.

    They do this by themselves for WordNet 3.0.

    \b
        graphwsd setup
        graphwsd setup --wordnet english-wordnet-2024.xml.gz --name oewn
        graphwsd setup --wordnet graph.txt --dictionary words.txt --name mine
        graphwsd setup --list
    """
    if listing:
        if wordnet or dictionary or language or replace:
            raise UsageError("--list builds nothing; give it by itself.")
        write_rows(map(_row, index_names()), format, output, _COLUMNS)
        return
    if output:
        raise UsageError("-o is for --list. Indexes are kept in GRAPHWSD_HOME, under their --name.")
    from graphwsd.lexicon.princeton import TITLE
    from graphwsd.loaders.sources import carried_over
    from graphwsd.usage.notes import UsageNotes

    lexicon = set_up(name, wordnet, dictionary=dictionary, language=language, replace=replace)
    title, sizes = lexicon.meta["title"], (len(lexicon), len(lexicon.sense_keys))
    note(f"{title}: {sizes[0]:,} synsets and {sizes[1]:,} senses in {lexicon.path}")
    if title != TITLE:
        note(carried_over(lexicon))
        if len((notes := UsageNotes(lexicon)).senses):
            skipped = f"{notes.skipped:,} are skipped, since it lacks their senses"
            note(f"Usage notes: {len(notes.senses):,} are used, and {skipped}.")
    _warm(lexicon)
