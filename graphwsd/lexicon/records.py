"""A lexicon as the records that it is built from."""

import numpy as np

from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.build import SenseRecord, SynsetRecord


def synset_records(lexicon: Lexicon) -> list[SynsetRecord]:
    columns = (
        lexicon.synset_ids,
        lexicon.synset_pos.tobytes().decode(),
        lexicon.synset_names,
        map(str.splitlines, lexicon.synset_lemmas),
        lexicon.definitions,
        map(str.splitlines, lexicon.examples),
        lexicon.lexfiles,
    )
    return list(map(SynsetRecord, *columns))


def sense_records(lexicon: Lexicon) -> list[SenseRecord]:
    ids, lemmas = list(lexicon.synset_ids), [word[:-2] for word in lexicon.words]
    columns = (
        lexicon.sense_keys,
        map(lemmas.__getitem__, lexicon.sense_word.tolist()),
        map(ids.__getitem__, lexicon.sense_synset.tolist()),
        sense_numbers(lexicon),
        lexicon.sense_count.tolist(),
    )
    return list(map(SenseRecord, *columns))


def sense_numbers(lexicon: Lexicon) -> list[int]:
    places = np.arange(len(lexicon.sense_word)) - lexicon.sense_start[lexicon.sense_word]
    return list((places + 1).tolist())


def decimal_weights(edges: Edges) -> list[float]:
    """The weights as a person would write them: 0.3, where the column holds 0.300000012."""
    distinct, which = np.unique(edges.weight, return_inverse=True)
    return list(distinct.astype(str).astype(float)[which].tolist())
