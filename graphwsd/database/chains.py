"""A document's lexical chains, saved in Neo4j for exploring."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphwsd.base.files import STDIN
from graphwsd.base.storage import digest
from graphwsd.database.connection import Database
from graphwsd.database.status import finished_load, name_in_neo4j
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Sentence

_MENTION = ("text", "lemma", "key", "start", "end")


class ChainStore:
    def __init__(self, database: Database, lexicon: Lexicon) -> None:
        self.database = database
        self.lexicon = name_in_neo4j(lexicon)
        finished_load(database, self.lexicon)
        database.create_schema("chains")

    def save(
        self, doc: str, sentences: Sequence[Sentence], chains: Sequence[Mapping[str, Any]]
    ) -> str:
        """Replace what was saved under a document's name, in one transaction; give the name.

        `chains` are as `Chain.to_dict` gives them. A text without a name gets one from its hash,
        so that it replaces no other.
        """
        if doc in ("", STDIN):
            doc = f"text-{digest(*(ascii(sentence.text) for sentence in sentences))[:8]}"
        mentions: dict[int, list[dict[str, Any]]] = {}
        for at, chain in enumerate(chains):
            for member in chain["members"]:
                mention = {name: member[name] for name in _MENTION}
                mentions.setdefault(member["sentence"], []).append(
                    {"chain": at, "properties": mention}
                )
        self.database.write(
            "save_chains",
            name=doc,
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
        return doc
