from pathlib import Path

import click

from graphwsd.cli import options as shared
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Sense
from graphwsd.output.rows import Row, write_rows
from graphwsd.text.lookup import Lookup
from graphwsd.usage.notes import UsageNotes

_TABLE = ("lemma", "synset", "key", "count", "frequency", "definition", "phrases")


def _row(sense: Sense, notes: UsageNotes) -> Row:
    synset, usage = sense.synset, notes[sense.index]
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
        "frequency": usage and usage.frequency,
        "phrases": usage.phrases if usage else [],
        "topics": usage.topics if usage else [],
    }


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
    senses = Lookup(index := open_lexicon(lexicon)).known_senses(" ".join(word), pos)
    notes = UsageNotes.of(index)
    rows = [_row(sense, notes) for sense in senses]
    shown = [name for name in _TABLE if any(row[name] not in (None, []) for row in rows)]
    write_rows(rows, format, output, shown if format == "table" else None)
