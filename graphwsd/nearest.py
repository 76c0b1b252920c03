"""The synsets that are nearest to words or senses, by exact personalised PageRank."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats, Ints
from graphwsd.base.errors import UsageError
from graphwsd.graph.walks import DAMPING, Walks
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon, Synset
from graphwsd.lexicon.references import part_of_speech
from graphwsd.loaders.stores import open_mirror
from graphwsd.text.lookup import Lookup


class NearSynset(NamedTuple):
    synset: Synset
    score: float  #: the share of its time that the walk spends there


def nearest_synsets(
    words: str | Sequence[str],
    top: int = 10,
    *,
    pos: str | None = None,
    lexicon: str | Lexicon | None = None,
    edges: str | Path | Sequence[str | Path] = (),
    relations: str | Sequence[str] | None = None,
    prior: bool = True,
    damping: float = DAMPING,
) -> list[NearSynset]:
    """Find the synsets that are nearest to words or senses, by exact personalised PageRank.

    Args:
        words: One word or sense, or several. A word may have its part of speech, as in `bank.v`.
        top: How many to list.
        pos: List only this part of speech.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        edges: Files of edges to add to the network.
        relations: The relations to walk. By default all.
        prior: Whether to use the sense counts and the gloss links.
        damping: The chance that a walk goes on, and does not restart at the words.

    Returns:
        Each `synset` with its `score`, the share of its time that the walk spends there. The words'
        own synsets are left out.
    """
    words = [words] if isinstance(words, str) else words
    if not words or top < 1 or not 0 <= damping <= 0.99:
        raise UsageError("Give a word or a sense, a top of 1 or more, and a damping of 0 to 0.99.")
    pos = pos and part_of_speech(pos)
    lexicon = open_lexicon(lexicon)
    homes, weights = zip(*(_restart(Lookup(lexicon), word, prior) for word in words), strict=True)
    mirror = open_mirror(lexicon, relations, edges, gloss_links=prior)
    home = np.concatenate(homes)
    [ranks] = Walks.over(mirror, damping).columns([(home, np.concatenate(weights))])
    ranks[home] = 0
    if pos:
        ranks[lexicon.synset_pos != ord(pos)] = 0
    best = np.argsort(-ranks, kind="stable")[: min(top, np.count_nonzero(ranks))]
    return [NearSynset(Synset(lexicon, synset), float(ranks[synset])) for synset in best.tolist()]


def _restart(lookup: Lookup, text: str, prior: bool) -> tuple[Ints, Floats]:
    lexicon = lookup.lexicon
    if not lookup.words(text) and (synset := lexicon.find_synset(text)) is not None:
        return np.array([synset]), np.ones(1)  # in another language it may have no words
    senses = np.array(sorted(sense.index for sense in lookup.known_senses(text)))
    weights = lexicon.sense_count[senses] * prior + 1.0
    return lexicon.sense_synset[senses], weights / weights.sum()
