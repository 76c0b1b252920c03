"""The treebank and SemCor as raw sentences with their gold spans."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import parse

from benchmarks import datasets
from graphwsd.text.document import Document
from graphwsd.text.readers import read_documents
from graphwsd.text.readers.semcor import semcor_files

HELD_OUT = 10  #: every tenth document


class Gold(NamedTuple):
    """An element of SemCor."""

    start: int
    end: int
    penn: str
    lemma: str  #: empty unless it has a sense
    sense: str  #: its key, without the lemma
    name: str  #: `person`, `group`, `location` or `other`, for a name
    doubtful: bool  #: an idiom, or a word that was left without a sense

    @property
    def pos(self) -> str:
        return {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}.get(self.penn[:2], "")


def treebank(part: str) -> Iterator[Document]:
    """`train`, `dev`; or `fit` and `held-out`, into which `train` is split for making choices."""
    path = datasets.data() / "ud-ewt" / f"{'dev' if part == 'dev' else 'train'}.conllu.gz"
    for number, document in enumerate(read_documents(path)):
        if part in ("train", "dev", "held-out" if number % HELD_OUT == 0 else "fit"):
            yield document


def semcor(*, held_out: bool, verbs_only: bool = False) -> list[Path]:
    """SemCor's files. No model of the text side is fitted on the held-out ones."""
    files = semcor_files(datasets.corpus("semcor") / ("brownv" if verbs_only else ""))
    return [file for number, file in enumerate(files) if (number % HELD_OUT == 0) == held_out]


def semcor_sentences(file: Path) -> Iterator[tuple[str, list[Gold]]]:
    for element in parse(file).iter("s"):
        text, spans = "", []
        for word in element:
            form = (word.text or "").replace("_", " ")
            text += "" if form in ("'s", "n't", ",", ".") or not text else " "
            name = word.get("pn", "")
            lemma = word.get("lemma", "").lower() if word.get("lexsn") and not name else ""
            doubtful = not lemma and word.tag == "wf" and word.get("cmd") != "ignore"
            span = (len(text), len(text) + len(form))
            sense = word.get("lexsn", "")
            spans.append(Gold(*span, word.get("pos", "."), lemma, sense, name, doubtful))
            text += form
        if text:
            yield text, spans
