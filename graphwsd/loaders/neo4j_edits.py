"""A user's changes out of Neo4j as an edits file, and from such a file into it."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.storage import digest
from graphwsd.database.connection import Database, Run
from graphwsd.database.entries import write_names, write_own_usage
from graphwsd.database.status import Status, command, finished_load
from graphwsd.edits.conflicts import conflicts
from graphwsd.edits.reading import changes_of, read_text
from graphwsd.edits.writing import lines_of
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.changes import Changes
from graphwsd.lexicon.differences import changes_between
from graphwsd.lexicon.relations import STORED_INVERSE
from graphwsd.loaders import gloss_links
from graphwsd.loaders.neo4j_lock import one_load_at_a_time
from graphwsd.loaders.neo4j_pull import Held, pull, pull_nodes
from graphwsd.usage.edges import usage_edges

_SHOWN = 50  # conflicts


def as_loaded(source: Lexicon, status: Status) -> Lexicon:
    """Return what a pull would give if nobody had edited the load of `source`."""
    return source.with_edges(usage_edges(source)) if status.get("usage_edges") else source


def exported(changes: Changes) -> str:
    """Return the text of a whole edits file."""
    title, lines = " ".join(str(changes.lexicon.meta["title"]).split()), "".join(lines_of(changes))
    return f"# Edits of {title}, for --edits and `graphwsd edits apply`. {_mark(lines)}\n{lines}"


def is_untouched_export(path: Path) -> bool:
    """Tell whether a file is empty or just as it was exported, and so has nobody's own work."""
    first, _, lines = path.read_bytes().decode(errors="replace").partition("\n")
    return first.endswith(_mark(lines)) or not (first + lines).strip()


def _mark(lines: str) -> str:
    return f"Export {digest(lines)[:8]}."


def server_changes(database: Database, source: Lexicon) -> Changes:
    """Return all that users have changed in the load of `source`."""
    status = _status(database, source)
    return changes_between(as_loaded(source, status), pull(database, source.name_in_neo4j))


def _status(database: Database, source: Lexicon) -> Status:
    status = finished_load(database, name := source.name_in_neo4j)
    if status["title"] != source.meta["title"]:
        raise GraphwsdError(
            f"Neo4j has {status['title']} as {name!r}, and this computer's index of that name is "
            f"{source.meta['title']}. Set up the same wordnet here, since edits are relative to it."
        )
    return status


def apply_edits(
    database: Database, source: Lexicon, path: str | Path, *, force: bool = False
) -> Changes:
    """Put a file's edits into the load of `source`, all or none, and return what has changed."""
    text, name = read_text(path), source.name_in_neo4j
    with one_load_at_a_time(database):
        status, problems = _status(database, source), list[str]()
        held, origin = pull_nodes(database, name), as_loaded(source, status)
        wanted = changes_of(text, path, held.lexicon, origin, problems)
        if status["gloss_links"] == "shipped":
            now = Changes(held.lexicon)
            if any(
                edge.origin == gloss_links.ORIGIN
                for link in wanted.edges
                for edge in now.links(link)
            ):
                problems.append(
                    f"the gloss links are not there; run {command('load', name, '--gloss-links')}"
                )
        advice = "Take out or change those lines."
        if wanted and not force and not problems:
            problems, advice = (
                sorted(conflicts(wanted, changes_between(origin, held.lexicon))),
                "Change the file, or let it win with --force.",
            )
        if problems:
            more = [f"and {len(problems) - _SHOWN:,} more"] * (len(problems) > _SHOWN)
            listed = "".join(f"\n  {each}" for each in problems[:_SHOWN] + more)
            raise GraphwsdError(
                f"Nothing was applied, since {path} conflicts with Neo4j:{listed}\n{advice}"
            )
        if wanted:
            with database.transaction() as run:
                _write(run, name, held, wanted)
                if wanted.synsets or wanted.words:  # the loaded nodes are not just the index's now
                    run("load/set_status", lexicon=name, status=status | {"entries": ""})
            database.write("load/link_mentions", lexicon=name)
    return wanted


def _write(run: Run, name: str, held: Held, wanted: Changes) -> None:
    write_names(run, held.additions, held.entries, name)
    now = Changes(held.lexicon)
    synsets: dict[str, Any] = {each.id: node for node, each in held.entries.synsets.items()}
    senses: dict[Any, Any] = {each[:3]: node for node, each in held.entries.senses.items()}

    unlinked, new_edges = [], defaultdict[tuple[str, str], list[Any]](list)
    for link, edges in wanted.edges.items():
        source, relation, target = link
        is_reweighted = (
            len(edges) == 1
            and [e._replace(weight=edges[0].weight) for e in now.links(link)] == edges
        )
        if now.links(link):
            inverses = [each for each, stored in STORED_INVERSE.items() if stored == relation]
            weight = edges[0].weight if is_reweighted else None
            unlinked.append([synsets[source], synsets[target], relation, inverses, weight])
        for edge in () if is_reweighted else edges:
            new_edges[relation.upper(), edge.origin].append(edge)
    run("edits/unlink", rows=unlinked)

    kept = {sense[:3] for each in wanted.words.values() for sense in each}
    gone = [senses[s[:3]] for word in wanted.words for s in now.senses(word) if s[:3] not in kept]
    run(
        "edits/delete",
        nodes=gone + [synsets[id] for id, each in wanted.synsets.items() if not each],
    )
    records = {id: each._asdict() for id, each in wanted.synsets.items() if each}
    changed = [[synsets[id], each] for id, each in records.items() if id in synsets]
    new = [each for id, each in records.items() if id not in synsets]
    synsets |= dict(map(tuple, run("edits/synsets", lexicon=name, changed=changed, new=new)))

    listed = [(word[-1], sense) for word, each in wanted.words.items() for sense in each]
    changed = [[senses[s[:3]], s.number, s.tag_count] for _, s in listed if s[:3] in senses]
    new = [
        {
            "key": s.key,
            "lemma": s.lemma,
            "pos": pos,
            "synset": synsets[s.synset],
            "number": s.number,
            "count": s.tag_count,
        }
        for pos, s in listed
        if s[:3] not in senses
    ]
    run("edits/senses", lexicon=name, changed=changed, new=new)
    for (type, origin), edges in new_edges.items():
        rows = [
            [synsets[e.source], synsets[e.target], e.weight, e.source_key, e.target_key]
            for e in edges
            if wanted.synset(e.source) and wanted.synset(e.target)
        ]
        run("load/edges", rows=rows, type=type, origin=origin)
    run("edits/forms", lexicon=name, rows=[[*form, each] for form, each in wanted.forms.items()])
    write_own_usage(run, name, wanted.notes, wanted.no_sense)
