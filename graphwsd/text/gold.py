"""Sense-tagged corpora: the evaluation XML with its keys, and SemCor."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from graphwsd.base.errors import InputError
from graphwsd.base.files import COMPRESSIONS, STDIN
from graphwsd.base.progress import note
from graphwsd.lexicon import Lexicon
from graphwsd.text.document import Document, Token
from graphwsd.text.keys import Keys, names_synset, read_keys
from graphwsd.text.readers import read_documents
from graphwsd.text.readers.semcor import read_tagged, semcor_files

T = TypeVar("T")

_GOLD_ENDINGS = (".gold.key.txt", ".gold.key", ".key.txt", ".key")


@dataclass(frozen=True)
class TaggedDocument:
    """A document whose sentences are a list, and the gold keys of its instances."""

    document: Document
    gold: Keys
    counted: bool = False  #: whether WordNet's sense counts were taken from it, as from SemCor
    lost: int = 0  #: the instances left out of `gold` since the lexicon has none of their keys

    def tag_counts(self, lexicon: Lexicon) -> Counter[int]:
        """What to pass to `Problem.without_counts`."""
        senses = lexicon.sense_keys.positions
        return Counter(senses[key] for keys in self.gold.values() for key in keys if key in senses)


def read_corpus(
    path: Path,
    lexicon: Lexicon,
    gold: Path | None = None,
    *,
    sample: int | None = None,
    input_format: str | None = None,
) -> Iterator[TaggedDocument]:
    """SemCor's folder or one of its files; or a file with instance ids and its keys, which are
    `X.gold.key.txt` beside `X.data.xml` unless `gold` says otherwise.

    `sample` takes that many documents, evenly spaced, and so always the same ones.
    """
    if str(path) != STDIN:
        path.stat()  # a missing file is named before its keys are looked for
    if path.is_dir() and len(inside := [*path.glob("*.data.xml")]) == 1:
        path = inside[0]
    if path.is_dir() or path.match("br-*.xml"):
        if not (files := semcor_files(path)):
            problem = "this folder has neither SemCor's files (br-*.xml) nor one X.data.xml."
            raise InputError(path, None, problem)
        if gold:
            raise InputError(path, None, "SemCor has its keys inside; leave out --gold.")
        yield from (read_semcor(file, lexicon) for file in _evenly(files, sample))
        return
    gold = gold or find_gold(path)
    keys = read_keys(gold)
    documents = [Document(d.name, [*d.sentences]) for d in read_documents(path, input_format)]
    _check_ids([token.id for d in documents for token in _instances(d)], keys, path, gold)
    counted = path.name.lower().startswith("semcor")
    for document in _evenly(documents, sample):
        tagged = [token for token in _instances(document) if token.id in keys]
        own = {t.id: found for t in tagged if (found := _known(keys[t.id], t.lemma, lexicon))}
        yield TaggedDocument(document, own, counted, len(tagged) - len(own))


def read_semcor(file: Path, lexicon: Lexicon) -> TaggedDocument:
    """One SemCor file. An instance none of whose keys the lexicon has is only context."""
    document, tags = read_tagged(file)
    senses = lexicon.sense_keys.positions
    gold = {id: known for id, keys in tags.items() if (known := [k for k in keys if k in senses])}
    for sentence in document.sentences:
        sentence.tokens = [t._replace(id="") if t.id not in gold else t for t in sentence.tokens]
    return TaggedDocument(document, gold, counted=True, lost=len(tags) - len(gold))


def find_gold(data: Path) -> Path:
    """The key file beside a data file, whatever the letter case or compression of either."""
    stem = Path(_uncompressed(data)).stem
    stem = stem[:-5] if stem.lower().endswith(".data") else stem
    beside = sorted(file for file in data.parent.iterdir() if file != data)
    for wanted in (stem + ending for ending in _GOLD_ENDINGS):
        if found := [file for file in beside if _uncompressed(file).lower() == wanted.lower()]:
            return min(found, key=lambda file: file.name != wanted)
    problem = f"there is no {stem}{_GOLD_ENDINGS[0]} beside it; name the gold keys with --gold."
    raise InputError(data, None, problem)


def _uncompressed(path: Path) -> str:
    return path.stem if path.suffix.lower() in COMPRESSIONS else path.name


def _instances(document: Document) -> list[Token]:
    return [token for sentence in document.sentences for token in sentence.tokens if token.id]


def _check_ids(ids: list[str], keys: Keys, data: Path, gold: Path) -> None:
    if not ids:
        problem = "this has no instances with ids; give the evaluation XML, UKB contexts or SemCor."
        raise InputError(data, None, problem)
    [(commonest, times)] = Counter(ids).most_common(1)
    if times > 1:
        raise InputError(
            data, None, f"{times} instances have the id {commonest}; make each unique."
        )
    matched = len(keys.keys() & ids)
    if not matched:
        raise InputError(gold, None, f"this has no key for any instance of {data}, as {ids[0]}.")
    if matched < len(ids):
        note(f"Instances without a gold key, and so not scored: {len(ids) - matched:,}")
    if matched < len(keys):
        note(f"Gold ids that {data} lacks, and so not scored: {len(keys) - matched:,}")


def _known(references: list[str], lemma: str, lexicon: Lexicon) -> list[str]:
    """The lexicon's keys for an instance's gold senses. A user's own labels stay as they are."""
    keys = []
    for reference in references:
        if names_synset(reference):
            if lexicon.find_synset(reference) is not None:
                senses = lexicon.synset(reference).senses
                keys.append(min(senses, key=lambda sense: sense.lemma != lemma).key)
        elif "%" not in reference or reference in lexicon.sense_keys.positions:
            keys.append(reference)
    return keys


def _evenly(items: Sequence[T], count: int | None) -> Sequence[T]:
    if count is None or count >= len(items):
        return items
    return [items[(2 * place + 1) * len(items) // (2 * count)] for place in range(count)]
