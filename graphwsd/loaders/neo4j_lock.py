"""The lock that a load, or the applying of edits, holds in the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from graphwsd.base.progress import note
from graphwsd.database.connection import Database, QueryError, cypher_text

_PATIENCE = 2  # seconds before a waiting load says so


@contextmanager
def one_load_at_a_time(database: Database) -> Iterator[None]:
    """Hold a lock in the database, which it gives up by itself if this process is killed.

    A second load would take a running one for a killed one, and clear its nodes.
    """
    waiting = Timer(_PATIENCE, note, ["Waiting for another load of this database to finish"])
    waiting.start()
    try:
        try:
            database.create_schema("lock")
        except QueryError as error:  # two first loads may make the constraint at once
            if not (error.is_deadlock or error.code.endswith("AlreadyExists")):
                raise
        with database.session(write=True) as session:
            transaction = session.begin_transaction(timeout=0)  # closing the session rolls it back
            transaction.run(cypher_text("queries/load/lock")).consume()
            waiting.cancel()
            yield
    finally:
        waiting.cancel()
