from pathlib import Path

import click

from graphwsd.base.errors import GraphwsdError
from graphwsd.cli import options as shared
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import POS, Lexicon, Sense
from graphwsd.output.rows import Row, write_rows
from graphwsd.text.morphology import Morphology

_TABLE = ("lemma", "synset", "key", "count", "definition")


def _find(lexicon: Lexicon, text: str, pos: str | None) -> list[Sense]:
    morphology = Morphology(lexicon)
    words = morphology.words(text)
    if not words and lexicon.find_synset(text) is not None:
        return lexicon.synset(text).senses
    if not words and text[-2:].lower() in [f".{each}" for each in POS]:
        text, pos = text[:-2], text[-1].lower()
        words = morphology.words(text)
    if not words:
        near = ", ".join(lemma.replace("_", " ") for lemma in morphology.near_spellings(text))
        hint = f" Near spellings: {near}." if near else ""
        raise GraphwsdError(f"{lexicon.meta['title']} has no word {text!r}.{hint}")
    wanted = [word for word in words if pos in (None, lexicon.pos(word))]
    if not wanted:
        known = ", ".join(dict.fromkeys(map(lexicon.pos, words)))
        raise GraphwsdError(f"{text!r} has no sense as {pos}; it has some as {known}.")
    return [s for word in wanted for s in lexicon.senses(lexicon.lemma(word), lexicon.pos(word))]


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
@click.option(
    "--pos", type=click.Choice(list(POS), case_sensitive=False), help="Only this part of speech."
)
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
    senses = _find(open_lexicon(lexicon), " ".join(word).strip(), pos)
    write_rows(map(_row, senses), format, output, _TABLE if format == "table" else None)
