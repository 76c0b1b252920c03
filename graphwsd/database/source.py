"""Neo4j's side of `EdgeSource`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from graphwsd.base.arrays import Ints, starts, take_rows
from graphwsd.base.errors import GraphwsdError
from graphwsd.base.process import many_records
from graphwsd.database.connection import Database
from graphwsd.database.edges import edge_table, numbered, relation_of
from graphwsd.database.entries import (
    extended_entries,
    read_additions,
    read_entries,
    sense_order,
)
from graphwsd.database.related import related_senses
from graphwsd.database.status import command, entries_digest, finished_load, statuses
from graphwsd.graph.network import Network
from graphwsd.graph.related import Related
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Edges, Lexicon, normal_lemma
from graphwsd.lexicon.build import build_lexicon
from graphwsd.lexicon.relations import GLOSS, USAGE, ChosenRelations


class Neo4jSource:
    """Candidates and edges as they are in Neo4j at each call.

    `lexicon` only numbers and describes them: it is the mirror's, with the words, senses and
    synsets that users had added when this was opened. The arguments are those of `Mirror`.
    """

    def __init__(
        self,
        database: Database,
        mirror: Lexicon,
        relations: str | Iterable[str] | None = None,
        *,
        gloss_links: bool = True,
    ) -> None:
        self.database = database
        self.name = mirror.name_in_neo4j
        status = finished_load(database, self.name)
        self._mirror = self.lexicon = mirror
        self._is_what_was_loaded = status["entries"] == entries_digest(mirror)
        self._number_entries()
        self.extra: Sequence[Edges] = ()  #: added edges from files, numbered as in `lexicon`

        self._barred = frozenset(() if gloss_links else [GLOSS])
        self.chosen = ChosenRelations()
        if relations is not None:
            self.chosen = ChosenRelations.of(relations, self.stored)
        if self.chosen.names(GLOSS) and status["gloss_links"] == "shipped":
            remedy = command("load", self.name, "--gloss-links")
            raise GraphwsdError(f"The gloss links are not in Neo4j. Run {remedy}.")
        if self.chosen.names(USAGE) and USAGE not in self.stored:
            remedy = command("load", self.name, "--usage-edges")
            raise GraphwsdError(f"The usage edges are not in Neo4j. Run {remedy}.")

    @many_records()
    def _number_entries(self) -> None:
        mirror, additions = self._mirror, read_additions(self.database, self.name)
        ids: dict[str, str] = {}
        keys: dict[str, str] = {}
        if additions.synsets or additions.senses or not self._is_what_was_loaded:
            entries = (
                extended_entries(mirror, additions)
                if self._is_what_was_loaded
                else read_entries(self.database, self.name, additions)
            )
            records = entries.synsets.values(), entries.senses.values()
            self.lexicon = build_lexicon(mirror.meta, *records, (), mirror.exceptions)
            ids = {node: entries.synsets[node].id for node in additions.synsets}
            keys = {row[0]: entries.senses[row[0]].key for row in additions.senses}
        # The queries name a loaded node by its id or key, and a user's by its element id.
        synsets, senses = self.lexicon.synset_ids.positions, self.lexicon.sense_keys.positions
        self._nodes = {synsets[id]: node for node, id in ids.items()}
        self._synsets: dict[Any, int] = {**synsets, **{n: s for s, n in self._nodes.items()}}
        self._senses: dict[Any, int] = {**senses, **{n: senses[k] for n, k in keys.items()}}
        self._added_senses = set(keys)
        self._spellings = {row[2]: normal_lemma(row[2]) for row in additions.senses}

    def candidates(self, words: Ints) -> tuple[Ints, Ints]:
        lexicon = self.lexicon
        distinct, which = np.unique(words, return_inverse=True)
        found: dict[int, dict[int, float]] = {word: {} for word in distinct.tolist()}
        lemmas = set(map(lexicon.lemma, found))
        lemmas |= {spelling for spelling, lemma in self._spellings.items() if lemma in lemmas}
        [[rows]] = self.database.read("candidates", lemmas=sorted(lemmas), lexicon=self.name)
        for reference, synset, number in rows:
            sense = self._senses.get(reference)
            if sense is None or lexicon.sense_word[sense] not in found:
                continue
            if lexicon.sense_synset[sense] != self._synsets.get(synset):
                raise GraphwsdError(
                    f"The sense {lexicon.sense_keys[sense]} has moved to another synset in Neo4j. "
                    f"Run {command('pull', self.name)}, and name its index with --lexicon."
                )
            number = number if isinstance(number, int | float) else None
            order = sense_order(number, reference in self._added_senses)
            found[int(lexicon.sense_word[sense])][sense] = order
        senses = [s for own in found.values() for s in sorted(own, key=lambda s: (own[s], s))]
        start, places = take_rows(starts([len(own) for own in found.values()]), which)
        return start, np.array(senses, np.int64)[places]

    def connecting(self, words: Sequence[Ints], length: int) -> Network:
        """Each edge of a path has an end within `(length - 1) // 2` steps of the path's ends, so a
        search that far from the candidates meets them all."""
        types = self._path_types()
        reached = np.zeros(len(self.lexicon), bool)
        frontier = np.unique(np.concatenate([np.empty(0, int), *words]))
        tables = []
        steps = (length + 1) // 2 if len(words) > 1 else 0
        for step in range(1, steps + 1):
            reached[frontier] = True
            last = step == steps and not self.extra  # a file's edge may lead out of a dead end
            groups = self.database.read(
                "edges_at", types=types, last=last, **self.anchors(frontier)
            )
            found = [edge_table(groups, self.lexicon, self._synsets)]
            found += [each[reached[each.source] | reached[each.target]] for each in self.extra]
            tables += found
            ends = np.unique(np.concatenate([np.append(e.source, e.target) for e in found]))
            frontier = ends[~reached[ends]]
        return Network.of(Edges.joined(tables), len(self.lexicon))

    def related(self, senses: Ints, weights: Mapping[str, float]) -> Related:
        return related_senses(self, senses, weights)

    @property
    def stored(self) -> list[str]:
        return list(map(relation_of, self._types()))

    @property
    def walked(self) -> frozenset[str]:
        own = frozenset(filter(self.walks, self.stored))
        return own.union(*(table.relations for table in self.extra))

    @cached_property
    def mean_degree(self) -> float:
        """Roughly. Counting takes seconds, so the mirror's stands in until edits add up."""
        types, mirror = self._path_types(), self._mirror
        [[edges]] = self.database.read("count_edges")
        loaded = sum(s.get("edges", 0) for s in statuses(self.database).values())
        if self._is_what_was_loaded and abs(edges - loaded) < len(mirror) / 100:
            relations = set(map(relation_of, types)).intersection(mirror.edges.relations)
            ends = len(Mirror(mirror, relations).path_network.neighbours)
        else:
            [[pairs]] = self.database.read("count_pairs", lexicon=self.name, types=types)
            ends = 2 * pairs
        ends += len(Network.of(Edges.joined(self.extra), len(self.lexicon)).neighbours)
        return ends / len(self.lexicon)

    def walks(self, relation: str) -> bool:
        return relation not in self._barred and self.chosen.allows(relation)

    def anchors(self, synsets: Ints) -> Mapping[str, Any]:
        """The parameters by which a query finds these synsets, as `edges_at.cypher` does."""
        wanted, ids = synsets.tolist(), self.lexicon.synset_ids
        return {
            "lexicon": self.name,
            "ids": [ids[synset] for synset in wanted if synset not in self._nodes],
            "nodes": [self._nodes[synset] for synset in wanted if synset in self._nodes],
        }

    def numbers(self, references: Iterable[Any]) -> Ints:
        """The synsets that a query names as `edges_at.cypher` does; -1 for one made since."""
        return numbered(references, self._synsets)

    def _types(self) -> list[str]:
        [[types]] = self.database.read("relationship_types")
        return list(types)

    def _path_types(self) -> list[str]:
        return [type for type in self._types() if self.chosen.in_paths(relation_of(type))]
