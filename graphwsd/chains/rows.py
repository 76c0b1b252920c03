"""Lexical chains as rows."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from graphwsd.answers.annotation import Annotation
from graphwsd.chains import MEMBER_FIELDS, Chain, ChainedText, Extract
from graphwsd.output.rows import Row, write_rows

_CHAIN_FIELDS = ("doc", "chain", "score", "strong")


def write_chains(texts: Iterable[ChainedText], format: str, path: Path | None) -> None:
    """JSON Lines has a row for each chain, CSV for each member, and a table for each sense."""
    texts, name = _with_name_column(texts)
    chains = (chain for text in texts for chain in text.chains)
    if format == "jsonl":
        write_rows(map(Chain.to_dict, chains), format, path)
    elif format == "csv":
        rows = (row | member for row in map(Chain.to_dict, chains) for member in row["members"])
        write_rows(rows, format, path, (*_CHAIN_FIELDS, *MEMBER_FIELDS))
    else:
        columns = (*name, *_CHAIN_FIELDS[1:], "word", "sense", "offsets")
        write_rows((row for chain in chains for row in _table(chain)), format, path, columns)


def write_summaries(texts: Iterable[ChainedText], format: str, path: Path | None) -> None:
    texts, name = _with_name_column(texts)
    rows = (extract._asdict() for text in texts for extract in text.summary())
    table = (*name, "sentence", "chains", "text")
    write_rows(rows, format, path, table if format == "table" else Extract._fields)


def by_sense(chain: Chain) -> list[list[Annotation]]:
    """A chain's members, gathered by sense, the most frequent first."""
    senses: dict[str, list[Annotation]] = {}
    for member in chain.members:
        senses.setdefault(member.key, []).append(member)
    return sorted(senses.values(), key=len, reverse=True)


def _with_name_column(texts: Iterable[ChainedText]) -> tuple[Iterable[ChainedText], list[str]]:
    """A table names its documents only if there are several."""
    head = list(itertools.islice(texts := iter(texts), 2))
    return itertools.chain(head, texts), ["doc"] * len(head[1:])


def _table(chain: Chain) -> Iterator[Row]:
    values = (chain.members[0].doc, chain.number, chain.score, "yes" if chain.strong else "no")
    head = dict(zip(_CHAIN_FIELDS, values, strict=True))
    for members in by_sense(chain):
        offsets = [member.start for member in members]
        yield {**head, "word": members[0].lemma, "sense": members[0].synset, "offsets": offsets}
        head = {}
