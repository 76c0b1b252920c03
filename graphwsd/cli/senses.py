from pathlib import Path

import click

from graphwsd.cli import options as shared
from graphwsd.indexes import open_lexicon
from graphwsd.output.rows import write_rows
from graphwsd.text.lookup import Lookup
from graphwsd.usage.notes import sense_row

_TABLE = ("lemma", "synset", "key", "count", "frequency", "definition", "phrases")


@click.command("senses")
@click.argument("word", nargs=-1, required=True, metavar="WORD")
@shared.pos
@shared.lexicon
@shared.output()
def command(
    word: tuple[str, ...], pos: str | None, lexicon: str | None, format: str, output: Path | None
) -> None:
    """List a word's senses, with keys, counts, definitions and usage notes.

    WORD may be inflected, or a multiword. A key, name or id lists the senses of that synset. The
    frequency, out of 100 uses today, and the phrases and topics are model-written.

    \b
        graphwsd senses bank --pos n
        graphwsd senses gave up
    """
    rows = [*map(sense_row, Lookup(open_lexicon(lexicon)).known_senses(" ".join(word), pos))]
    shown = [name for name in _TABLE if any(row[name] not in (None, []) for row in rows)]
    write_rows(rows, format, output, shown if format == "table" else None)
