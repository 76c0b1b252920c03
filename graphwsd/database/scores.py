"""Centrality scores as properties of the synsets in Neo4j."""

import re

from graphwsd.base.arrays import Floats, Ints
from graphwsd.database.connection import Database, cypher_text
from graphwsd.database.status import finished_load
from graphwsd.lexicon import Lexicon

PREFIX = "centrality_"  #: properties that begin so are computed, and are no edits


def score_property(name: str) -> str:
    """Return the property that holds the scores of this name."""
    return PREFIX + re.sub(r"\W+", "_", name.lower())


def save_scores(
    database: Database, lexicon: Lexicon, name: str, synsets: Ints, scores: Floats
) -> int:
    """Put scores in place of those of that name, in one transaction, and return their number."""
    finished_load(database, loaded := lexicon.name_in_neo4j)
    ids = lexicon.synset_ids
    rows = [[ids[n], score] for n, score in zip(synsets.tolist(), scores.tolist(), strict=True)]
    shared = {"lexicon": loaded, "property": score_property(name)}
    with database.session(write=True) as session, session.begin_transaction() as transaction:
        transaction.run(cypher_text("queries/remove_scores"), shared)
        return int(
            transaction.run(cypher_text("queries/save_scores"), shared, rows=rows).value()[0]
        )
