"""The rules of `graphwsd load`: one load at a time, and nothing destroyed without a copy."""

from collections.abc import Callable

from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.base.progress import note
from graphwsd.database.connection import Database, QueryError
from graphwsd.database.status import command, load_status
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.relations import GLOSS
from graphwsd.loaders.neo4j_load import load, load_gloss_links, load_usage_edges
from graphwsd.loaders.neo4j_lock import one_load_at_a_time
from graphwsd.loaders.neo4j_losses import Losses
from graphwsd.usage.edges import usage_edges


def load_safely(
    database: Database,
    source: Lexicon,
    *,
    gloss_links: bool = False,
    usage: bool = False,
    replace: bool = False,
    confirm: Callable[[], object] = lambda: None,
) -> None:
    """Load a lexicon unless it is there already. `confirm` may raise to keep edits in place."""
    name = source.name_in_neo4j
    if gloss_links and GLOSS not in source.edges.relations:
        raise UsageError("This index has no gloss links; leave out --gloss-links.")
    from_notes = usage_edges(source) if usage else None
    if from_notes is not None and not len(from_notes):
        raise UsageError("No sense of this index has a usage note; leave out --usage-edges.")
    with one_load_at_a_time(database):
        found = load_status(database, name)
        if found is None or replace or not found["finished"]:
            if found:
                _make_way(Losses(database, source, found), confirm)
            _load(database, source, name)
            found = None
        if found:
            gloss_links = gloss_links and found["gloss_links"] != "loaded"
            if from_notes is not None and found.get("usage_edges"):
                ours = {"lexicon": name, "origins": from_notes.origins}
                [[remain]] = database.read("load/has_usage_edges", **ours)
                from_notes = None if remain else from_notes
        if found and not gloss_links and from_notes is None:
            afresh = command("load", source.path.stem if source.path else name, "--replace")
            note(
                f"{found['title']} is already loaded as {name!r}; nothing was changed. "
                f"To load it afresh, run {afresh}."
            )
            return
        if gloss_links:
            note(f"Loaded {load_gloss_links(database, source, name):,} gloss links.")
        if from_notes is not None:
            note(f"Loaded {load_usage_edges(database, source, name, from_notes):,} usage edges.")


def _make_way(losses: Losses, confirm: Callable[[], object]) -> None:
    if losses.status["finished"]:
        heading = f"Replacing {losses.status['lexicon']!r} loses"
        note("\n  ".join([heading + (":" if losses.lines else " nothing."), *losses.lines]))
    else:
        note("The last load was cut short; starting it again.")
    if losses.lines:
        confirm()
    losses.keep()


def _load(database: Database, source: Lexicon, name: str) -> None:
    try:
        counts = load(database, source, name)
    except QueryError as error:
        nodes = len(source) + len(source.words) + len(source.sense_keys) + len(source.exceptions)
        edges = len(source.edges) - len(source.edges.only({GLOSS})) + 2 * len(source.sense_keys)
        raise GraphwsdError(
            f"{error} This load makes {nodes + 1:,} nodes and {edges:,} relationships. If the "
            "server cannot hold so many, as Aura's free tier cannot for WordNet, use another."
        ) from None
    loaded = ", ".join(f"{count:,} {kind}" for kind, count in counts.items())
    note(f"Loaded {source.meta['title']} as {name!r}: {loaded}.")
