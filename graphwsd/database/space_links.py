"""A space's neighbours in Neo4j, as `DISTRIBUTIONAL` relationships that carry the space's name."""

from collections.abc import Iterable

from graphwsd.database.connection import Database, cypher_text
from graphwsd.database.status import finished_load
from graphwsd.lexicon import Lexicon, Sense


def save_links(
    database: Database, lexicon: Lexicon, space: str, links: Iterable[tuple[Sense, Sense, float]]
) -> int:
    """Put these in place of the edges of that name, in one transaction. Gives how many stand."""
    finished_load(database, name := lexicon.name_in_neo4j)
    rows = [[a.synset.id, b.synset.id, weight, a.lemma, b.lemma] for a, b, weight in links]
    with database.session(write=True) as session, session.begin_transaction() as transaction:
        transaction.run(cypher_text("queries/remove_space_links"), lexicon=name, space=space)
        query = cypher_text("queries/save_space_links")
        return int(transaction.run(query, lexicon=name, space=space, rows=rows).value()[0])


def remove_links(database: Database, lexicon: Lexicon, space: str | None = None) -> int:
    """Remove one space's edges, or those of all spaces. Gives how many there were."""
    finished_load(database, name := lexicon.name_in_neo4j)
    return int(database.write("remove_space_links", lexicon=name, space=space)[0][0])
