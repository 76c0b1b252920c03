"""What is loaded: each lexicon's `(:Lexicon)` node."""

from contextlib import suppress
from typing import Any

from graphwsd.base.errors import GraphwsdError, UnavailableError
from graphwsd.base.storage import digest
from graphwsd.database.connection import Database
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.lexicon import DEFAULT
from graphwsd.lexicon.names import index_path

SCHEMA = 2
CHAINS = "chains"  #: the corpus in which chains are saved, unless another is named

Status = dict[str, Any]


class NotLoadedError(UnavailableError):
    """A database that is empty, half-loaded or too new."""


def entries_digest(lexicon: Lexicon) -> str:
    """A hash of which synsets and senses a lexicon has."""
    return digest(lexicon.arrays["synset_ids.bytes"], lexicon.arrays["sense_keys.bytes"])


def command(verb: str, name: str, *flags: str) -> str:
    """A command line for a message."""
    words = ["graphwsd", verb, *(() if name == DEFAULT else ("--lexicon", name)), *flags]
    return f"`{' '.join(words)}`"


def statuses(database: Database) -> dict[str, Status]:
    """By lexicon. A database that a newer graphwsd has written to is refused."""
    found = {status["lexicon"]: status for [status] in database.read("status")}
    newest = max((status["schema"] for status in found.values()), default=SCHEMA)
    if newest > SCHEMA:
        raise NotLoadedError(
            f"Neo4j at {database.uri} was loaded by a newer graphwsd (schema {newest}; this one "
            f"reads {SCHEMA}). Upgrade graphwsd."
        )
    return found


def migrate(database: Database) -> None:
    """Bring a database of an earlier schema up to this one, in one transaction. Only commands
    that write anyway call this."""
    statuses(database)  # which refuses a newer one
    database.write("migrate", corpus=CHAINS)


def load_status(database: Database, name: str) -> Status | None:
    """Return the status of a lexicon, or `None` if Neo4j has nothing of it.

    The `(:Lexicon)` node has no relationships, so a query that deletes orphans takes it too. The
    nodes that are left then count as a finished load, since nothing proves that it was not.
    """
    if status := statuses(database).get(name):
        return status
    [[present, has_gloss_links]] = database.read("unrecorded", lexicon=name)
    if not present:
        return None
    about = {"title": name, "language": "en", "source": "Neo4j"}
    with suppress(OSError, GraphwsdError):
        meta = Lexicon.open(index_path(name)).meta
        about = {key: meta[key] for key in about}
    gloss_links = "loaded" if has_gloss_links else "shipped"
    about |= {"lexicon": name, "entries": "", "gloss_links": gloss_links}
    return {**about, "schema": SCHEMA, "finished": True}


def finished_load(database: Database, name: str) -> Status:
    """Return the status of a wholly loaded lexicon, or raise an error that says what to run."""
    if (status := load_status(database, name)) is None:
        found = statuses(database)
        problem = f"has no lexicon {name!r}, only {', '.join(sorted(found))}"
        raise NotLoadedError(
            f"Neo4j at {database.uri} {problem if found else 'is empty: no wordnet is loaded'}. "
            f"Run {command('load', name)}."
        )
    if not status["finished"]:
        raise NotLoadedError(
            f"Neo4j at {database.uri} is half-loaded: the load of {name!r} was cut short or is "
            f"still running. Run {command('load', name)}."
        )
    return status
