"""A document's lexical chains, saved in Neo4j for exploring."""

import itertools
import os.path
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from graphwsd.base.files import STDIN
from graphwsd.base.storage import digest
from graphwsd.database.connection import Database
from graphwsd.database.status import finished_load, name_in_neo4j
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Sentence

_MENTION = ("text", "lemma", "key", "start", "end")


class Saved(NamedTuple):
    name: str
    replaced: bool  #: whether an earlier save had that name


class ChainStore:
    def __init__(self, database: Database, lexicon: Lexicon) -> None:
        self.database = database
        self.lexicon = name_in_neo4j(lexicon)
        finished_load(database, self.lexicon)
        database.create_schema("chains")
        self._saved: set[str] = set()

    def save(
        self,
        doc: str,
        sentences: Sequence[Sentence],
        chains: Sequence[Mapping[str, Any]],
        source: str = "",
    ) -> Saved:
        """Save a document's chains in one transaction, in place of an earlier save of it.

        `chains` are as `Chain.to_dict` gives them, and `source` is the document's file. A text
        without a name gets one from its hash, so that it replaces no other.
        """
        if doc in ("", STDIN):
            doc = f"text-{digest(*(ascii(sentence.text) for sentence in sentences))[:8]}"
        source = source and os.path.normpath(source)
        saved = self._place(doc, source)
        mentions: dict[int, list[dict[str, Any]]] = {}
        for at, chain in enumerate(chains):
            for member in chain["members"]:
                mention = {name: member[name] for name in _MENTION}
                mentions.setdefault(member["sentence"], []).append(
                    {"chain": at, "properties": mention}
                )
        self.database.write(
            "save_chains",
            name=saved.name,
            source=source and str(Path(source).resolve()),
            lexicon=self.lexicon,
            chains=[
                {"number": chain["chain"], "length": len(chain["members"])}
                | {name: chain[name] for name in ("score", "strong", "words")}
                for chain in chains
            ],
            sentences=[
                {"number": s.index, "text": s.text, "mentions": mentions[s.index]}
                for s in sentences
                if s.index in mentions
            ],
        )
        self._saved.add(saved.name)
        return saved

    def _place(self, doc: str, source: str) -> Saved:
        """Records of two files, or of one, may have the same id. Neither may replace the other."""
        sources = dict(
            map(tuple, self.database.read("saved_texts", name=doc, lexicon=self.lexicon))
        )
        names = itertools.chain(
            [doc, f"{doc} ({source})"], (f"{doc} ({source}, {n})" for n in itertools.count(2))
        )
        # A relative path, as 0.1.0 stored it, can only be compared as it was typed.
        same = (None, source, source and str(Path(source).resolve()))
        return next(
            Saved(name, name in sources)
            for name in names
            if name not in self._saved and sources.get(name) in same
        )
