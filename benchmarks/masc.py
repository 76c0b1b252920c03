"""Input files of any size, made from MASC, a corpus to which no speed was tuned."""

import json
import re
import subprocess
from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from xml.sax.saxutils import escape

from benchmarks import datasets
from benchmarks.timing import GRAPHWSD
from graphwsd import open_lexicon
from graphwsd.output.rows import csv_lines

Sentence = list[tuple[str, str]]  # words with their Penn tags
_POS = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}

#: Files that the product makes from others.
_MADE = {
    "keys": "disambiguate -i {xml} -m first-sense --format keys",
    "answers": "disambiguate -i {xml} -m random --format keys",
    "examples": "pseudowords time people -i {text}",
    "model": "train {examples}",
    "list": "train {examples} -m decision-list",
    "lesk": "train {examples} -m corpus-lesk",
    "space": "space build -i {text} --units lemmas",
    "vectors": "space export {space}",
}


@cache
def _corpus() -> list[Sentence]:
    files = sorted(datasets.corpus("masc_tagged").glob("written/*.txt"))
    lines = (line for file in files for line in file.read_text("utf-8", "replace").splitlines())
    tagged = (re.findall(r"(\S+)_([^\s_]+)(?!\S)", line) for line in lines)
    return [sentence for sentence in tagged if 3 < len(sentence) < 100]


class Inputs:
    """`inputs["conllu"]` is the path of a file of `size` words, or pairs or edges.

    Each is written when first asked for. Past MASC's half a million words, the text repeats.
    """

    def __init__(self, folder: Path, size: int) -> None:
        self.folder, self.size = folder, size

    def __getitem__(self, kind: str) -> str:
        if kind == "wordnet":
            return str(datasets.corpus(kind))
        path = self.folder / f"{self.size}.{'examples.csv' if kind == 'examples' else kind}"
        if kind in _MADE and not path.exists():
            command = [GRAPHWSD, *(part.format_map(self) for part in _MADE[kind].split())]
            subprocess.run([*command, "-o", path], check=True, capture_output=True)
        elif kind != "out" and not path.exists():
            path.write_text("\n".join(getattr(self, f"_{kind}")()) + "\n", "utf-8")
        return str(path)

    def _sentences(self) -> Iterator[Sentence]:
        left = self.size
        for sentence in cycle(_corpus()):
            if left <= 0:
                return
            yield sentence[:left]
            left -= len(sentence)

    def _lines(self) -> Iterator[str]:
        return (" ".join(word for word, _ in sentence) for sentence in self._sentences())

    def _text(self) -> Iterator[str]:
        return (line + "\n" * (at % 5 == 4) for at, line in enumerate(self._lines()))

    def _unbroken(self) -> Iterator[str]:
        """One line without punctuation."""
        yield " ".join(re.findall(r"\w+", " ".join(self._lines())))

    def _blob(self) -> Iterator[str]:
        """One token."""
        yield next(self._unbroken()).replace(" ", "")

    def _jsonl(self) -> Iterator[str]:
        return (json.dumps({"id": at, "text": line}) for at, line in enumerate(self._lines()))

    def _json(self) -> Iterator[str]:
        yield "[" + ",\n".join(self._jsonl()) + "]"

    def _csv(self) -> Iterator[str]:
        yield csv_lines([("id", "text"), *enumerate(self._lines())])

    def _html(self) -> Iterator[str]:
        return (f"<p>{escape(line)}</p>" for line in self._lines())

    def _markdown(self) -> Iterator[str]:
        return (f"- **{line[:1]}**{line[1:]}" for line in self._lines())

    def _captions(self) -> Iterator[str]:
        cue = "{}\n00:00:01,000 --> 00:00:02,000\n{}\n"
        return (cue.format(*each) for each in enumerate(self._lines(), 1))

    def _edits(self) -> Iterator[str]:
        return (f"add {noun}{at} under {noun}.n.01" for at, noun in enumerate(self._nouns()))

    def _conllu(self) -> Iterator[str]:
        for sentence in self._sentences():
            for at, (word, tag) in enumerate(sentence, 1):
                yield f"{at}\t{word}\t_\t_\t{tag}" + "\t_" * 5
            yield ""

    def _xml(self) -> Iterator[str]:
        yield '<corpus><text id="d0">'
        for number, sentence in enumerate(self._sentences()):
            yield f'<sentence id="d0.s{number}">'
            for at, (word, tag) in enumerate(sentence):
                known = tag[:2] in _POS and _synsets(word, _POS[tag[:2]])
                name, id = ("instance", f' id="d0.s{number}.t{at}"') if known else ("wf", "")
                lemma, pos = (escape(each, {'"': "&quot;"}) for each in (word.lower(), tag))
                yield f'<{name}{id} lemma="{lemma}" pos="{pos}">{escape(word)}</{name}>'
            yield "</sentence>"
        yield "</text></corpus>"

    def _sentence(self) -> Iterator[str]:
        """One pre-tagged sentence."""
        rows = (line.partition("\t")[2] for line in self._conllu() if line)
        return (f"{at}\t{row}" for at, row in enumerate(rows, 1))

    def _ukb(self) -> Iterator[str]:
        for number, sentence in enumerate(self._sentences()):
            words = [(word.lower(), _POS[tag[:2]]) for word, tag in sentence if tag[:2] in _POS]
            known = [f"{word}#{pos}" for word, pos in words if _synsets(word, pos)]
            if known:
                yield f"c{number}"
                yield " ".join(f"{word}#s{number}.{at}#1" for at, word in enumerate(known))

    def _aligned(self) -> Iterator[str]:
        """A word's first four letters stand in for its translation."""
        for words in map(str.split, self._lines()):
            links = " ".join(f"{at}-{at}" for at in range(len(words)))
            yield "\n".join([" ".join(words), " ".join(word[:4] for word in words), links])

    def _nouns(self) -> Iterator[str]:
        return islice(cycle(_nouns()), self.size)

    def _pairs(self) -> Iterator[str]:
        return map("{} {}".format, self._nouns(), islice(cycle(_nouns()), 1, None))

    def _edges(self) -> Iterator[str]:
        for at, pair in enumerate(self._pairs()):
            senses = (_synsets(word, "n") for word in pair.split())
            yield " ".join(names[at % len(names)] for names in senses)

    def _yaml(self) -> Iterator[str]:
        form = '"{}":\n  collocation:\n  - "{}"'
        return (form.format(*edge.split()) for edge in self._edges())


_lexicon = cache(open_lexicon)


@cache
def _synsets(word: str, pos: str) -> list[str]:
    return [sense.synset.name for sense in _lexicon().senses(word, pos)]


@cache
def _nouns() -> list[str]:
    words = (word.lower() for sentence in _corpus() for word, tag in sentence if tag == "NN")
    return [word for word in words if word.isalpha() and _synsets(word, "n")]
