"""Reading the tuning corpus: its texts, their labels, and its two parts.

A file of `labels/` has a line `# NAME CHECKSUM` for each document, and then `START END` with sense
keys, or a reason for none, for each word. Auxiliaries and closed classes have no line.
`readings/` has more documents in that form, all for fitting. Only their doubtful words have a line,
and it gives words such as `bank.n` in place of sense keys. `semeval2007.key` has the same
labeller's blind answers for that set, and `tagged_sentences.txt` has model-written sentences for
the tagger.
"""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from benchmarks import datasets
from graphwsd import Lexicon
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import POS_TAG, Block, Document, Sentence, Token
from graphwsd.text.gold import TaggedDocument
from graphwsd.text.sentences import split_sentences

FOLDER = Path(__file__).parent
#: Why a word has no sense. `part` is a later word of a multiword, which has the sense.
NONE = ("name", "code", "other", "function")
PART = "part"

_ATTACHED = re.compile(r" (?=[.,;:!?%)\]]|n['’]t\b|['’](?:s|re|ve|ll|d|m)\b)|(?<=[($\[]) ")


class Label(NamedTuple):
    start: int
    end: int
    keys: list[str]  #: all the senses that fit, the best first; in `readings/`, the words
    reason: str = ""  #: if there are none: one of `NONE`, or `PART`


class Labelled(NamedTuple):
    name: str  #: the source, and the text's place in it
    text: str
    labels: list[Label]

    @property
    def for_fitting(self) -> bool:
        """Whether it is in the two thirds that may be fitted on. The rest is only to report."""
        return crc32(self.name.encode()) % 3 > 0


def text_of(name: str) -> str:
    """Return `own FILE`, the lines `masc FILE FIRST-LAST` or the sentences `ewt ID FIRST-LAST`."""
    source, file, *lines = name.split()
    if source == "own":
        return (FOLDER / "texts" / file).read_text("utf-8")
    first, last = map(int, lines[0].split("-"))
    units = _masc_lines(file) if source == "masc" else _treebank()[file]
    return "\n\n".join(filter(None, units[first - 1 : last]))


def _masc_lines(file: str) -> list[str]:
    """NLTK has MASC only as tagged tokens, which are joined here as they would be typed."""
    text = (datasets.corpus("masc_tagged") / "written" / file).read_text("utf-8", "replace")
    lines = (" ".join(re.findall(r"(\S+)_[^\s_]+(?!\S)", line)) for line in text.splitlines())
    return [re.sub(r"(?<=\w) - (?=\w)", "-", _ATTACHED.sub("", line)) for line in lines]


@cache
def _treebank() -> dict[str, list[str]]:
    documents: dict[str, list[str]] = {}
    with gzip.open(datasets.data() / "ud-ewt" / "dev.conllu.gz", "rt", encoding="utf-8") as file:
        for line in file:
            if line.startswith("# newdoc id = "):
                sentences = documents[line.split()[-1]] = []
            elif line.startswith("# text = "):
                sentences.append(line.removeprefix("# text = ").rstrip("\n"))
    return documents


@cache
def documents(folder: str = "labels") -> list[Labelled]:
    """Return a folder's documents. One whose text is not the one that was labelled is an error."""
    found = []
    for file in sorted((FOLDER / folder).glob("*.txt")):
        for section in file.read_text("utf-8").split("# ")[1:]:
            head, *lines = section.splitlines()
            name, checksum = head.rsplit(" ", 1)
            if f"{crc32((text := text_of(name)).encode()):08x}" != checksum:
                raise ValueError(f"{file}: the text of {name} has changed since it was labelled.")
            labels = [
                Label(int(start), int(end), *(([], rest[0]) if rest[0].isalpha() else (rest, "")))
                for start, end, *rest in map(str.split, lines)
            ]
            found.append(Labelled(name, text, labels))
    return found


def part(name: str) -> list[Labelled]:
    """Return the documents of the `fitting` or the `reporting` part."""
    return [each for each in documents() if each.for_fitting == (name == "fitting")]


def teaches_encoder(name: str) -> bool:
    """Tell whether a document is in the half of the fitting part that hybrid's encoder learns
    from. The other half is kept for choices and weights."""
    return sum(name.encode()) % 2 == 0 and any(name == each.name for each in part("fitting"))


def pre_tagged(name: str, lexicon: Lexicon) -> Iterator[TaggedDocument]:
    """Yield a part in the form of the all-words sets, with each target's lemma and part of speech
    given. The other words are as our tagger reads them."""
    analyser = Analyser(lexicon)
    for number, document in enumerate(part(name)):
        sentences = analyser.analyse(Block("", list(split_sentences([document.text])))).sentences
        labels = {label.start: label for label in document.labels}
        gold: dict[str, list[str]] = {}
        for sentence in sentences:
            _mark_targets(sentence, labels, f"d{number:03}.s{sentence.index:03}", gold, lexicon)
        yield TaggedDocument(Document(document.name, sentences), gold)


def _mark_targets(
    sentence: Sentence,
    labels: dict[int, Label],
    id: str,
    gold: dict[str, list[str]],
    lexicon: Lexicon,
) -> None:
    tokens: list[Token] = []
    for token in sentence.tokens:
        label = labels.get(token.start)
        if tokens and token.start < tokens[-1].end:  # inside a multiword
            continue
        if label and label.keys:
            word = lexicon.words[lexicon.sense_word[lexicon.sense_keys.positions[label.keys[0]]]]
            text = sentence.text[label.start - sentence.start : label.end - sentence.start]
            gold[instance := f"{id}.t{len(tokens):03}"] = label.keys
            token = Token(text, label.start, label.end, POS_TAG[word[-1]], word[:-2], instance)
        tokens.append(token)
    sentence.tokens, sentence.terms, sentence.given, sentence.marks_targets = tokens, [], None, True
