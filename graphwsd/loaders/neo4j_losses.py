"""What replacing a load would lose, and the copy that is kept of it."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from graphwsd.base.progress import note
from graphwsd.base.storage import home, replacing
from graphwsd.database.connection import Database
from graphwsd.database.entries import UnusableError, write_names
from graphwsd.database.status import Status
from graphwsd.database.values import as_data
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.changes import Changes
from graphwsd.lexicon.differences import changes_between
from graphwsd.lexicon.names import kept_name
from graphwsd.loaders.neo4j_edits import as_loaded, exported
from graphwsd.loaders.neo4j_pull import Held, pull_nodes
from graphwsd.output.rows import write_text

_SHOWN = 3
_EDITED, _LACKING = "edits and deletions of nodes", "nodes that the index lacks"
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
    _held: Held | None = None
    _changes: Changes | None = None
    _unusable: bool = False

    def __post_init__(self) -> None:
        name = self.status["lexicon"]
        if not self.status["finished"]:  # it differs from its source, and that is no edit
            return
        try:
            self._held = pull_nodes(self.database, name)
            self._changes = changes_between(as_loaded(self.source, self.status), self._held.lexicon)
            self.lines = _lost(self._changes, self._held)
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
        """Store the edits as an edits file, and what no such file can hold as JSON Lines."""
        name = self.status["lexicon"]
        if self._changes and self._held:
            write_text([exported(self._changes)], path := _kept_file(name, "edits"))
            note(
                f"Your edits are kept in {path}. Use them with --edits, or put them back with "
                "`graphwsd edits apply`."
            )
            # Users' nodes stay, and must be known again without the words that they hang on.
            write_names(self.database.write, self._held.additions, self._held.entries, name)
        if self.status["finished"] and not self.lines:
            return
        extent = {"all": self._unusable, "network": not self.status["finished"]}
        origins = [*self.source.edges.origins, "wordnet"]
        if rows := self.database.read(
            "load/own_elements", lexicon=name, origins=origins, **extent, **_OURS
        ):
            with replacing(path := _kept_file(name, "jsonl")) as file:
                file.writelines(json.dumps(as_data(dict(row))).encode() + b"\n" for row in rows)
            note(f"Your own relationships, labels and properties are kept in {path}")


def _kept_file(name: str, ending: str) -> Path:
    (folder := home() / "kept").mkdir(parents=True, exist_ok=True)
    return folder / f"{kept_name(name)}.{ending}"


def _lost(changes: Changes, held: Held) -> list[str]:
    old, found = Changes(changes.lexicon), defaultdict[str, list[str]](list)
    for link, edges in changes.edges.items():
        a, b = (synset.name for id in link[::2] if (synset := changes.synset(id)))
        more = len(edges) - len(old.links(link))
        what = (
            "added relationships"
            if more > 0
            else "deletions of relationships"
            if more
            else "changed weights"
        )
        found[what] += [f"({a})-[:{link[1].upper()}]->({b})"] * (abs(more) or 1)
    own = {
        held.entries.synsets[node].id for node in held.additions.synsets
    }  # users' own nodes stay
    own |= {held.entries.senses[node].key for node, *_ in held.additions.senses}
    for id, now in changes.synsets.items():
        if id not in own and (synset := old.synset(id) or now):
            found[_EDITED if old.synset(id) else _LACKING].append(synset.name)
    for word, senses in changes.words.items():
        then = {sense.key: sense for sense in old.senses(word)}
        found[_EDITED] += [key for key, sense in then.items() if sense not in senses]
        found[_LACKING] += [s.key for s in senses if s.key not in then and s.key not in own]
    found["usage notes, and spellings without a sense"] = [*changes.notes, *changes.no_sense]
    for form in changes.forms:
        found[_EDITED if old.form(form) else _LACKING].append(".".join(form))
    return [
        _line(what, len(names), sorted(names)) for what, names in sorted(found.items()) if names
    ]


def _line(what: str, count: int, names: Sequence[str]) -> str:
    more = ", ..." if len(names) > _SHOWN else ""
    return f"{what}: {count:,} ({', '.join(names[:_SHOWN])}{more})"
