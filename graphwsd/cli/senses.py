from pathlib import Path

import click

from graphwsd.cli import options as shared
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Sense
from graphwsd.output.rows import Row, write_rows
from graphwsd.text.lookup import Lookup

_TABLE = ("lemma", "synset", "key", "count", "definition")


def _row(sense: Sense) -> Row:
    synset = sense.synset
    return {
        "lemma": sense.lemma,
        "pos": sense.pos,
        "number": sense.number,
        "key": sense.key,
        "synset": synset.name,
        "id": synset.id,
        "count": sense.count,
        "synonyms": synset.lemmas,
        "definition": synset.definition,
        "examples": synset.examples,
    }


@click.command("senses")
@click.argument("word", nargs=-1, required=True, metavar="WORD")
@shared.pos
@shared.lexicon
@shared.output()
def command(
    word: tuple[str, ...], pos: str | None, lexicon: str | None, format: str, output: Path | None
) -> None:
    """List a word's senses, with keys, counts and definitions.

    WORD may be inflected, or a multiword. A key, name or id lists the senses of that synset.

    \b
        graphwsd senses bank --pos n
        graphwsd senses gave up
    """
    senses = Lookup(open_lexicon(lexicon)).known_senses(" ".join(word), pos)
    write_rows(map(_row, senses), format, output, _TABLE if format == "table" else None)
