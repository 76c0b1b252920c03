"""A document's lexical chains, saved in Neo4j as one more layer on it."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphwsd.base.errors import GraphwsdError
from graphwsd.corpus.store import DocumentStore, Saved, text_of
from graphwsd.database.connection import Database
from graphwsd.database.status import CHAINS
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Sentence

_MENTION = ("text", "lemma", "key", "start", "end")


class ChainStore:
    def __init__(self, database: Database, lexicon: Lexicon, corpus: str = CHAINS) -> None:
        self.documents = DocumentStore(database, corpus, lexicon.name_in_neo4j)

    def save(
        self,
        doc: str,
        sentences: Sequence[Sentence],
        chains: Sequence[Mapping[str, Any]],
        source: str = "",
    ) -> Saved:
        """Save a document's chains in one transaction, in place of an earlier save of them.

        `chains` are as `Chain.to_dict` gives them, and `source` is the document's file. If
        `corpus add` has stored the document, the chains run through its mentions.
        """
        store, text = self.documents, text_of(doc, source, sentences)
        members: dict[str, list[dict[str, Any]]] = {}
        for at, chain in enumerate(chains):
            for member in chain["members"]:
                mention = {name: member[name] for name in _MENTION}
                members.setdefault(str(member["sentence"]), []).append(
                    {"chain": at, "properties": mention}
                )
        rows = [
            {"number": chain["chain"], "length": len(chain["members"])}
            | {name: chain[name] for name in ("score", "strong", "words")}
            for chain in chains
        ]
        with store.database.transaction() as run:
            [saved] = store.places(run, [text])
            if saved.tagged is None:
                used = [each for each in text.sentences if str(each[0]) in members]
                named = [text._replace(name=saved.name, sentences=used)]
                store.documents(run, named, store.sentences(run, named), tagged=False)
            elif saved.tagged != text.hash:
                raise GraphwsdError(
                    f"The corpus has another text as {saved.name!r}. "
                    "Run `graphwsd corpus add` on it first."
                )
            run("save_chains", name=saved.name, chains=rows, members=members, **store.place)
        return saved
