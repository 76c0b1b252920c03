"""Matching any lexicon with WordNet 3.0, for which the shipped model files were made.

`princeton.npz` has that wordnet's ids and a hash of each sense key, in the lexicon's order.
"""

from hashlib import blake2b
from typing import NamedTuple, Self

import numpy as np

from graphwsd.arrays import Array, Ints
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.storage import SHIPPED, cached

FILE = SHIPPED / "princeton.npz"
UNMATCHED = -1
_SAME_IDS = 0.9  # WordNet 3.1 has a few ids of 3.0 too, by chance


def key_hashes(lexicon: Lexicon) -> Ints:
    hashes = (blake2b(key.encode(), digest_size=6).digest() for key in lexicon.sense_keys)
    return np.fromiter(map(int.from_bytes, hashes), np.int64)


class Princeton(NamedTuple):
    """Numbers in WordNet 3.0 and back, or `UNMATCHED`. Senses match by key; synsets by id if the
    lexicon has that wordnet's ids, and otherwise by most of their keys."""

    sense: Ints  #: for each of the lexicon's senses
    synset: Ints  #: for each of the lexicon's synsets
    own_synset: Ints  #: for each synset of WordNet 3.0

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        return cls(**cached("princeton", lexicon.digest, lambda: cls.match(lexicon)._asdict()))

    @classmethod
    def match(cls, lexicon: Lexicon) -> Self:
        with np.load(FILE) as shipped:
            ids, hashes, synsets = shipped["ids"], shipped["keys"], shipped["synsets"]
        sense = _positions(key_hashes(lexicon), hashes)
        by_id = _positions(np.array([id.encode() for id in lexicon.synset_ids], bytes), ids)
        if np.count_nonzero(by_id != UNMATCHED) > _SAME_IDS * len(lexicon):
            ours = np.flatnonzero(by_id != UNMATCHED)
            theirs = by_id[ours]
        else:
            ours = lexicon.sense_synset[sense != UNMATCHED]
            theirs = synsets[sense[sense != UNMATCHED]]
        return cls(sense, _elected(ours, theirs, len(lexicon)), _elected(theirs, ours, len(ids)))


def _positions(wanted: Array, among: Array) -> Ints:
    order = np.argsort(among)
    found = order[np.searchsorted(among[order], wanted) % len(among)]
    return np.where(among[found] == wanted, found, UNMATCHED).astype(np.int32)


def _elected(voters: Ints, choices: Ints, size: int) -> Ints:
    """Each voter's commonest choice."""
    pairs, votes = np.unique(voters.astype(np.int64) << 32 | choices, return_counts=True)
    pairs = pairs[np.argsort(-votes, kind="stable")]
    voter, first = np.unique(pairs >> 32, return_index=True)
    elected = np.full(size, UNMATCHED, np.int32)
    elected[voter] = pairs[first] & 0xFFFFFFFF
    return elected
