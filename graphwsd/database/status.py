"""What is loaded: each lexicon's `(:Lexicon)` node."""

from typing import Any

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.storage import digest
from graphwsd.database.connection import Database
from graphwsd.lexicon import Lexicon

SCHEMA = 1
DEFAULT = "default"

Status = dict[str, Any]


class NotLoadedError(GraphwsdError):
    """A database that is empty, half-loaded or too new."""


def name_in_neo4j(lexicon: Lexicon) -> str:
    """The `lexicon` property of an index's nodes: its own name, or the one it was pulled from."""
    return str(lexicon.meta.get("name_in_neo4j", lexicon.path.stem if lexicon.path else DEFAULT))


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
            f"reads {SCHEMA}). Run `pip install --upgrade graphwsd`."
        )
    return found


def finished_load(database: Database, name: str) -> Status:
    """The status of a lexicon that is wholly loaded, or else an error that says what to run."""
    found = statuses(database)
    if name not in found:
        problem = f"has no lexicon {name!r}, only {', '.join(sorted(found))}"
        raise NotLoadedError(
            f"Neo4j at {database.uri} {problem if found else 'is empty: no wordnet is loaded'}. "
            f"Run {command('load', name)}."
        )
    if not found[name]["finished"]:
        raise NotLoadedError(
            f"Neo4j at {database.uri} is half-loaded: the load of {name!r} was cut short or is "
            f"still running. Run {command('load', name)}."
        )
    return found[name]
