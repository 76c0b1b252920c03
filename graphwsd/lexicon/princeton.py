"""Matching any lexicon with WordNet 3.0, for which the shipped model files were made.

`princeton.npz` has that wordnet's ids and a hash of each sense key, in the lexicon's order.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Ints
from graphwsd.base.storage import SHIPPED, cached
from graphwsd.lexicon.lexicon import Lexicon

FILE = SHIPPED / "princeton.npz"
TITLE = "WordNet 3.0"
UNMATCHED = -1
_SAME_IDS = 0.9  # WordNet 3.1 has a few ids of 3.0 too, by chance


def key_hashes(lexicon: Lexicon) -> Ints:
    hashes = (blake2b(key.encode(), digest_size=6).digest() for key in lexicon.sense_keys)
    return np.fromiter(map(int.from_bytes, hashes), np.int64)


def is_princeton(lexicon: Lexicon) -> bool:
    """Whether a lexicon has WordNet 3.0's senses, in its order."""
    with np.load(FILE) as shipped:
        return np.array_equal(key_hashes(lexicon), shipped["keys"])


def are_its_ids(ids: Iterable[str]) -> bool:
    """Whether a source numbers its synsets as WordNet 3.0 does."""
    with np.load(FILE) as shipped:
        return _mostly_found(_id_positions(ids, shipped["ids"]))


class Princeton(NamedTuple):
    """Numbers in WordNet 3.0 and back, or `UNMATCHED`. Senses match by key; synsets by id if the
    lexicon has that wordnet's ids, and otherwise by most of their keys."""

    sense: Ints  #: for each of the lexicon's senses
    synset: Ints  #: for each of the lexicon's synsets
    own_synset: Ints  #: for each synset of WordNet 3.0

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        return cls(
            **cached("princeton", lexicon.digest, lambda: cls.match(lexicon)._asdict(), FILE)
        )

    @classmethod
    def match(cls, lexicon: Lexicon) -> Self:
        with np.load(FILE) as shipped:
            ids, hashes, synsets = shipped["ids"], shipped["keys"], shipped["synsets"]
        sense = _positions(key_hashes(lexicon), hashes)
        by_id = _id_positions(lexicon.synset_ids, ids)
        if _mostly_found(by_id):
            ours = np.flatnonzero(by_id != UNMATCHED)
            theirs = by_id[ours]
        else:
            ours = lexicon.sense_synset[sense != UNMATCHED]
            theirs = synsets[sense[sense != UNMATCHED]]
        return cls(sense, _elected(ours, theirs, len(lexicon)), _elected(theirs, ours, len(ids)))


def _id_positions(ids: Iterable[str], among: Array) -> Ints:
    # One byte longer than any of theirs, so that a long id neither matches nor widens the array.
    return _positions(np.array([id.encode() for id in ids], f"S{among.itemsize + 1}"), among)


def _mostly_found(positions: Ints) -> bool:
    return bool(np.count_nonzero(positions != UNMATCHED) > _SAME_IDS * len(positions))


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
