"""Comparing lexicons, by names and keys, since their numbers may differ."""

from collections import Counter
from typing import Any

import numpy as np

from graphwsd.base.memory import many_records
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.records import sense_records, synset_records
from graphwsd.lexicon.relations import GLOSS


def edge_rows(lexicon: Lexicon, *, with_gloss: bool) -> Counter[tuple[Any, ...]]:
    """Return each edge as its source, relation, target, two sense keys and weight."""
    edges = lexicon.edges
    edges = edges if with_gloss else edges.only(set(edges.relations) - {GLOSS})
    names = np.array(list(lexicon.synset_names), object)
    keys = np.array([*lexicon.sense_keys, ""], object)  # NO_SENSE picks the last
    columns = (
        names[edges.source],
        np.array(edges.relations, object)[edges.relation],
        names[edges.target],
        keys[edges.source_sense],
        keys[edges.target_sense],
        edges.weight.tolist(),
    )
    return Counter(zip(*columns, strict=True))


def entry_rows(lexicon: Lexicon) -> dict[str, Any]:
    """Return each synset, sense and irregular form under its name."""
    return {
        **{synset.name: synset for synset in synset_records(lexicon)},
        **{sense.key: sense for sense in sense_records(lexicon)},
        **{".".join(form): lemmas for form, lemmas in lexicon.exceptions.items()},
    }


@many_records()
def has_all_edits(new: Lexicon, old: Lexicon, origin: Lexicon | None) -> bool:
    """Tell whether `new` has all that `old` added to `origin`, and lacks all that it deleted."""
    if old in (new, origin):
        return True
    if origin is None:
        return False
    before, then, now = map(_facts, (origin, old, new))
    return then - before <= now and now.isdisjoint(before - then)


def _facts(lexicon: Lexicon) -> set[object]:
    return {*edge_rows(lexicon, with_gloss=True), *map(repr, entry_rows(lexicon).items())}
