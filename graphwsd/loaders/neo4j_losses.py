"""What replacing a load would lose, and the copy that is kept of it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from graphwsd.base.memory import many_records
from graphwsd.base.progress import note
from graphwsd.base.storage import home, replacing
from graphwsd.database.connection import Database
from graphwsd.database.entries import UnusableError
from graphwsd.database.status import Status
from graphwsd.database.values import as_data
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.differences import edge_rows, entry_rows
from graphwsd.lexicon.names import keep_index, kept_name
from graphwsd.loaders.gloss_links import with_gloss_links
from graphwsd.loaders.neo4j_pull import read_lexicon

_SHOWN = 3
#: The properties that `load` writes.
_OURS = {
    "node_keys": [
        *("lexicon", "loaded", "id", "name", "pos", "lemmas", "definition", "examples", "lexfile"),
        *("lemma", "key", "number", "count", "form"),
    ],
    "edge_keys": ["weight", "origin", "source_key", "target_key"],
}


@dataclass
class Losses:
    """What Neo4j holds under a lexicon's name that loading `source` there would destroy."""

    database: Database
    source: Lexicon
    status: Status
    lines: list[str] = field(default_factory=list)  #: one for each kind of edit, for the user
    _edited: Lexicon | None = None
    _unusable: bool = False

    def __post_init__(self) -> None:
        name = self.status["lexicon"]
        if not self.status["finished"]:  # it differs from its source, and that is no edit
            return
        try:
            held, own = read_lexicon(self.database, name)
            self.lines = _differences(
                held, own, self.source, self.status["gloss_links"] == "loaded"
            )
            self._edited = held if self.lines else None
        except UnusableError as error:
            self.lines, self._unusable = [f"all edits, which cannot be listed. {error}"], True
        for what, query in (
            ("relationships with nodes of your own", "attachments"),
            ("labels and properties of your own", "annotations"),
        ):
            rows = self.database.read(f"load/{query}", lexicon=name, **_OURS)
            if counts := {row[0]: row[1] for row in rows}:
                self.lines.append(_line(what, sum(counts.values()), list(counts)))

    def keep(self) -> None:
        """Store the edited network as an index, and what no index can hold as JSON Lines."""
        name = self.status["lexicon"]
        if self._edited:
            shipped = self.status["gloss_links"] == "shipped"
            kept = keep_index(with_gloss_links(self._edited) if shipped else self._edited, name)
            note(
                f"The edited network is kept as the index {kept}. Use it with --lexicon {kept}, "
                f"or put it back with `graphwsd load --replace --lexicon {kept}`."
            )
        if self.status["finished"] and not self.lines:
            return
        extent = {"all": self._unusable, "network": not self.status["finished"]}
        origins = [*self.source.edges.origins, "wordnet"]
        if rows := self.database.read(
            "load/own_elements", lexicon=name, origins=origins, **extent, **_OURS
        ):
            path = home() / "kept" / f"{kept_name(name)}.jsonl"
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                file.writelines(json.dumps(as_data(dict(row))).encode() + b"\n" for row in rows)
            note(f"Your own relationships, labels and properties are kept in {path}")


@many_records()
def _differences(held: Lexicon, own: set[str], source: Lexicon, with_gloss: bool) -> list[str]:
    now, then = edge_rows(held, with_gloss=True), edge_rows(source, with_gloss=with_gloss)
    added, deleted = now - then, then - now
    changed = {edge[:-1] for edge in added} & {edge[:-1] for edge in deleted}
    edges: dict[str, Iterable[tuple[Any, ...]]] = {
        "added relationships": (edge for edge in added.elements() if edge[:-1] not in changed),
        "deletions of relationships": (e for e in deleted.elements() if e[:-1] not in changed),
        "changed weights": changed,
    }
    found = {
        what: [f"({a})-[:{relation.upper()}]->({b})" for a, relation, b, *_ in some]
        for what, some in edges.items()
    }
    here = entry_rows(held)
    found["edits and deletions of nodes"] = [
        key for key, entry in entry_rows(source).items() if here.pop(key, None) != entry
    ]
    found["nodes that the index lacks"] = list(here.keys() - own)  # users' own nodes stay
    return [_line(what, len(names), sorted(names)) for what, names in found.items() if names]


def _line(what: str, count: int, names: Sequence[str]) -> str:
    more = ", ..." if len(names) > _SHOWN else ""
    return f"{what}: {count:,} ({', '.join(names[:_SHOWN])}{more})"
