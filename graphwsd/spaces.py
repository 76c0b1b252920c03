"""The way in to word spaces: build one, open one, and search a corpus for phrases."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from graphwsd.base.errors import UsageError, unknown
from graphwsd.distributional import units as spelling
from graphwsd.distributional.recipe import UNITS, Recipe, StopWords, stop_list
from graphwsd.distributional.space import Space
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon, Sense
from graphwsd.lexicon.lexicon import senses_digest
from graphwsd.lexicon.strings import Strings

if TYPE_CHECKING:
    from graphwsd.disambiguator import Disambiguator
    from graphwsd.distributional.collocations import Phrases
    from graphwsd.distributional.corpus import CorpusText
    from graphwsd.text.document import Block
    from graphwsd.text.readers import InputFormat

Paths = str | Path | Iterable[str | Path]


def open_space(path: str | Path, lexicon: str | Lexicon | None = None) -> Space:
    """Open a stored word space.

    Args:
        path: Its file.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0. It is opened only if
            a question needs it.

    Returns:
        The space.
    """
    return Space.open(path, partial(open_lexicon, lexicon))


def build_space(
    paths: Paths = (),
    *,
    texts: Iterable[str] = (),
    input_format: InputFormat = None,
    lexicon: str | Lexicon | None = None,
    method: str | Disambiguator | None = None,
    jobs: int = 1,
    **recipe: Any,
) -> Space:
    """Count which words occur together in a corpus, and make a word space of the counts.

    Args:
        paths: Files or folders, which are read as a stream.
        texts: Further documents, as strings.
        input_format: The files' format. By default each one's ending decides.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        method: What tags the senses, with `units="senses"`.
        jobs: How many worker processes to use. With 0, the input's size decides.
        **recipe: The options of `graphwsd space build`, such as `units`, `window` and `dimensions`.

    Returns:
        The space.

    Example:
        >>> space = build_space(texts=["Cats drink milk. Dogs drink milk. Cars burn fuel."])
        >>> space.neighbours("cats", 1)
        [Neighbour(word='cats', neighbour='dogs', similarity=1.0)]
    """
    from graphwsd.distributional.building import build

    chosen = Recipe(**recipe)
    corpus, tagger = _corpus(paths, texts, input_format, chosen.units, lexicon, method, jobs)
    space = build(corpus, chosen)
    if tagger and chosen.units == "senses":
        source = {"method": tagger.name, "lexicon": tagger.lexicon.meta["title"]}
        space.meta = {**space.meta, **source, "senses": senses_digest(tagger.lexicon)}
        senses = (spelling.unit_senses(unit, tagger.lexicon) for unit in space.units)
        keys = Strings.pack("keys", (found[0].key if found else "" for found in senses))
        space.arrays = {**space.arrays, **keys}
    if tagger:
        space.lexicon = partial(open_lexicon, tagger.lexicon)
    return space


def find_phrases(
    paths: Paths = (),
    *,
    texts: Iterable[str] = (),
    input_format: InputFormat = None,
    units: str = "forms",
    stop_words: StopWords = "english",
    min_count: int = 3,
    lexicon: str | Lexicon | None = None,
    jobs: int = 1,
) -> Phrases:
    """Count the phrases that recur in a corpus.

    Args:
        paths: Files or folders, which are read as a stream.
        texts: Further documents, as strings.
        input_format: The files' format. By default each one's ending decides.
        units: `forms`, `lemmas` or `senses`.
        stop_words: `english`, `none`, a file, or the words themselves.
        min_count: Rarer phrases are left out.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        jobs: How many worker processes to use. With 0, the input's size decides.

    Returns:
        The counts. Ask them for `collocations()` or `expressions()`.
    """
    from graphwsd.distributional.collocations import Phrases

    corpus, _ = _corpus(paths, texts, input_format, units, lexicon, None, jobs)
    return Phrases(corpus, stop_list(stop_words), min_count)


def _corpus(
    paths: Paths,
    texts: Iterable[str],
    format: InputFormat,
    units: str,
    lexicon: str | Lexicon | None,
    method: str | Disambiguator | None,
    jobs: int,
) -> tuple[CorpusText, Disambiguator | None]:
    from graphwsd.distributional.corpus import CorpusText

    if units not in UNITS:
        raise unknown("units", units, UNITS)
    if method and units != "senses":
        raise UsageError("A method tags senses; add --units senses, or leave it out.")
    paths = [paths] if isinstance(paths, str | Path) else paths
    corpus = CorpusText(paths, [texts] if isinstance(texts, str) else texts, format, jobs=jobs)
    if units == "forms":
        return corpus, None
    from graphwsd.disambiguator import Disambiguator

    if not isinstance(method, Disambiguator):
        method = Disambiguator("first-sense" if units == "lemmas" else method, lexicon=lexicon)
    corpus.labeller = partial(_lemmas if units == "lemmas" else _senses, method)
    if method.method.whole_document:
        corpus.block_tokens = None
    return corpus, method


def _lemmas(wsd: Disambiguator, block: Block) -> list[list[str]]:
    return [spelling.lemmas(s, wsd.lexicon, {}) for s in wsd.analyser.analyse(block).sentences]


def _senses(wsd: Disambiguator, block: Block) -> list[list[str]]:
    for sentence in block.sentences:
        sentence.marks_targets = False
    lexicon = wsd.lexicon
    numbers = lexicon.sense_keys.positions
    chosen = {
        word.start: spelling.sense_unit(Sense(lexicon, numbers[word.key]))
        for word in wsd.annotate(block)
        if word.key in numbers
    }
    return [spelling.lemmas(sentence, lexicon, chosen) for sentence in block.sentences]
