"""The lexicon, and its index on disk."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from graphwsd.base.arrays import Array, Ints
from graphwsd.base.errors import UsageError
from graphwsd.base.storage import ArrayFormat, digest
from graphwsd.lexicon.edges import COLUMNS, Edges
from graphwsd.lexicon.entries import Sense, Synset
from graphwsd.lexicon.own import OwnUsage
from graphwsd.lexicon.references import POS, normal_lemma, part_of_speech, standard_reference
from graphwsd.lexicon.relations import is_added
from graphwsd.lexicon.strings import SortedStrings, Strings

if TYPE_CHECKING:
    import igraph
    import networkx

DEFAULT = "default"  #: the name of WordNet 3.0's index
FORMAT = ArrayFormat("index", 1, "Build it again with `graphwsd setup` or `graphwsd pull`.")


class Lexicon:
    """A wordnet: its words, senses, synsets and the relations between them.

    Get one with `open_lexicon`, and look things up with `senses` and `synset`. `len` is the number
    of synsets.

    Methods work on its columns, in which words, senses and synsets are numbered. A *word* is a
    lemma with a part of speech. Its senses are the numbers from `sense_start[word]` up to
    `sense_start[word + 1]`, the first sense first.

    Args:
        meta: The wordnet's `title` and `language`, the `source` that it was read from, and two
            hashes: `digest` of all that it holds, and `network_digest` of its edges without the
            added ones.
        arrays: The columns, as an index file has them.
    """

    def __init__(self, meta: Mapping[str, Any], arrays: Mapping[str, Array]) -> None:
        self.meta = meta
        self.arrays = arrays
        self.path: Path | None = None

        self.words = SortedStrings(arrays, "words")  #: as `bank.n`
        self.sense_start: Ints = arrays["sense_start"]

        self.sense_keys = Strings(arrays, "sense_keys")
        self.sense_word: Ints = arrays["sense_word"]
        self.sense_synset: Ints = arrays["sense_synset"]
        self.sense_count: Ints = arrays["sense_count"]

        self.synset_ids = Strings(arrays, "synset_ids")
        self.synset_names = Strings(arrays, "synset_names")
        self.synset_pos: Ints = arrays["synset_pos"]  #: the letter's code
        self.synset_lemmas = Strings(arrays, "synset_lemmas")  #: one a line
        self.definitions = Strings(arrays, "definitions")
        self.examples = Strings(arrays, "examples")  #: one a line
        self.lexfiles = Strings(arrays, "lexfiles")
        self.member_start: Ints = arrays["member_start"]
        self.members: Ints = arrays["members"]  #: each synset's senses

        columns: dict[str, Array] = {name: arrays[f"edges.{name}"] for name in COLUMNS}
        self.edges = Edges(
            **columns, relations=tuple(meta["relations"]), origins=tuple(meta["origins"])
        )

    @classmethod
    def assemble(
        cls, meta: Mapping[str, Any], arrays: Mapping[str, Array], tables: Iterable[Edges]
    ) -> Lexicon:
        """Make a lexicon from columns and edges, and compute its hashes.

        Args:
            meta: Its title, language and source.
            arrays: Its columns.
            tables: All of its edges.

        Returns:
            The lexicon.
        """
        edges = Edges.joined(list(tables))
        arrays = {**arrays, **{f"edges.{name}": rows for name, rows in edges.columns().items()}}
        own = edges.only({name for name in edges.relations if not is_added(name)}).compacted()
        ids = arrays["synset_ids.bytes"]
        derived = {
            "relations": edges.relations,
            "origins": edges.origins,
            "digest": digest(
                *edges.relations, *edges.origins, *map(arrays.__getitem__, sorted(arrays))
            ),
            "network_digest": digest(
                ids, *own.relations, own.source, own.target, own.relation, own.weight
            ),
        }
        return cls({**meta, **derived}, arrays)

    def with_edges(self, edges: Edges) -> Lexicon:
        """Add edges to a copy of the lexicon.

        Args:
            edges: The further edges.

        Returns:
            The copy.
        """
        return self.assemble(self.meta, self.arrays, [self.edges, edges])

    @classmethod
    def open(cls, path: str | Path) -> Lexicon:
        """Open an index file. `open_lexicon` opens one by its name.

        Args:
            path: The file.

        Returns:
            The lexicon, mapped into memory.
        """
        lexicon = cls(*FORMAT.read(path))
        lexicon.path = Path(path)
        return lexicon

    def save(self, path: str | Path) -> None:
        """Write the lexicon as an index file.

        Args:
            path: The file, which is replaced only once the new one is whole.
        """
        FORMAT.write(path, self.meta, self.arrays)

    def __reduce__(self) -> tuple[Any, ...]:
        """Worker processes map the same file, where there is one."""
        return (Lexicon.open, (self.path,)) if self.path else (Lexicon, (self.meta, self.arrays))

    def __eq__(self, other: object) -> bool:
        """Lexicons are equal if they hold the same, and then so are their synsets and senses."""
        return isinstance(other, Lexicon) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __len__(self) -> int:
        """The number of synsets."""
        return len(self.synset_pos)

    def __repr__(self) -> str:
        return f"<Lexicon {self.meta['title']}: {len(self):,} synsets>"

    @property
    def digest(self) -> str:
        """A hash of all that the lexicon holds."""
        return str(self.meta["digest"])

    @property
    def name_in_neo4j(self) -> str:
        """The `lexicon` property of its nodes: its own name, or the one that it was made from."""
        return str(self.meta.get("name_in_neo4j", self.path.stem if self.path else DEFAULT))

    def word(self, lemma: str, pos: str) -> int | None:
        """Find a word's number.

        Args:
            lemma: The lemma in lower case, with underscores.
            pos: `n`, `v`, `a` or `r`.

        Returns:
            The number, or `None` if the lexicon lacks that word.
        """
        return self.words.find(f"{lemma}.{pos}")

    def lemma(self, word: int) -> str:
        """Look up a word's lemma.

        Args:
            word: The word's number.

        Returns:
            The lemma in lower case, with underscores.
        """
        return self.words.at(word)[:-2]

    def pos(self, word: int) -> str:
        """Look up a word's part of speech.

        Args:
            word: The word's number.

        Returns:
            `n`, `v`, `a` or `r`.
        """
        return self.words.at(word)[-1]

    @cached_property
    def own_usage(self) -> OwnUsage:
        """The user's own usage notes, and the spellings that are to get no sense."""
        return OwnUsage.read(self.arrays)

    @cached_property
    def exceptions(self) -> dict[tuple[str, str], list[str]]:
        """The lemmas of irregular forms: `exceptions["geese", "n"] == ["goose"]`."""
        rows = (row.split() for row in Strings(self.arrays, "exceptions"))
        return {(form, pos): lemmas for form, pos, *lemmas in rows}

    def senses(self, lemma: str, pos: str | None = None) -> list[Sense]:
        """List the senses of a lemma.

        Args:
            lemma: A dictionary form, in any letter case.
            pos: A part of speech, as `n` or `noun`. By default all.

        Returns:
            The senses, the first sense first. The list is empty for an unknown word.

        Example:
            >>> open_lexicon().senses("owl")
            [Sense('owl%1:05:00::')]
        """
        wanted = part_of_speech(pos) if pos else POS
        words = (self.word(normal_lemma(lemma), each) for each in wanted)
        return [
            Sense(self, sense)
            for word in words
            if word is not None
            for sense in range(self.sense_start[word], self.sense_start[word + 1])
        ]

    def synset(self, reference: str) -> Synset:
        """Look up a synset, and raise `GraphwsdError` if there is none.

        Args:
            reference: A sense key, a name such as `bank.n.01` or an id such as `09213565-n`.

        Returns:
            The synset.
        """
        index = self.find_synset(reference)
        if index is None:
            raise UsageError(
                f"Unknown sense {reference!r}. Give a key (bank%1:17:01::), a name (bank.n.01) "
                "or an id (09213565-n); `graphwsd senses WORD` lists them."
            )
        return Synset(self, index)

    def find_synset(self, reference: str) -> int | None:
        """Find a synset's number.

        Args:
            reference: Whatever `synset` takes.

        Returns:
            The number, or `None`.
        """
        standard = standard_reference(reference)
        for spelling in filter(
            None, dict.fromkeys([reference.strip(), normal_lemma(reference), standard])
        ):
            if "%" in spelling and (sense := self.sense_keys.search(spelling)) is not None:
                return int(self.sense_synset[sense])
            for column in (self.synset_ids, self.synset_names):
                if (index := column.search(spelling)) is not None:
                    return index
        if not standard or "%" in standard or standard.count(".") < 2:
            return None
        # As in NLTK, any synonym may name the synset: `automobile.n.01` is `car.n.01`.
        lemma, pos, number = standard.rsplit(".", 2)
        senses = [sense for sense in self.senses(lemma, pos) if pos != "s" or "%5" in sense.key]
        return senses[int(number) - 1].synset.index if 0 < int(number) <= len(senses) else None

    def edge_rows(self, synset: int, *, forward: bool = True) -> Ints:
        """Find the edges at a synset.

        Args:
            synset: The synset's number.
            forward: Whether to find those that leave it, or those that enter it.

        Returns:
            Their rows in `edges`.
        """
        bounds = np.array([synset, synset + 1], np.int32)
        if forward:
            return np.arange(*np.searchsorted(self.edges.source, bounds))
        order, targets = self._by_target
        return order[slice(*np.searchsorted(targets, bounds))]

    @cached_property
    def _by_target(self) -> tuple[Ints, Ints]:
        order = np.argsort(self.edges.target, kind="stable")
        return order, self.edges.target[order]

    def to_igraph(self, relations: str | Iterable[str] | None = None) -> igraph.Graph:
        """Export the network to igraph.

        Args:
            relations: The relations to include, such as `"hypernym,antonym"`. By default all but
                the gloss links.

        Returns:
            A directed graph whose vertices are named by id, and whose edges have `relation`,
            `weight` and `origin`.
        """
        from graphwsd.lexicon.export import to_igraph

        return to_igraph(self, relations)

    def to_networkx(self, relations: str | Iterable[str] | None = None) -> networkx.MultiDiGraph:
        """Export the network to networkx.

        Args:
            relations: The relations to include, such as `"hypernym,antonym"`. By default all but
                the gloss links.

        Returns:
            The same graph as `to_igraph` gives, with ids as nodes.
        """
        from graphwsd.lexicon.export import to_networkx

        return to_networkx(self, relations)


@lru_cache(4)
def senses_digest(lexicon: Lexicon) -> str:
    """A hash of the sense keys alone, by which stored models and spaces know their wordnet."""
    return digest(lexicon.arrays["sense_keys.bytes"])
