"""The XML of Raganato, Camacho-Collados and Navigli's evaluation framework."""

from collections.abc import Iterator

from graphwsd.base.errors import InputError
from graphwsd.base.xml import MAX_DEPTH, XmlReader
from graphwsd.lexicon import normal_lemma
from graphwsd.text.document import Document, Sentence, Token
from graphwsd.text.readers import tagged

_WORDS = ("wf", "instance")


class _Reader(XmlReader):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.done: list[tuple[tuple[int, str], Sentence]] = []
        self.document = (0, path)
        self.root = self.text = ""
        self.word: dict[str, str] | None = None
        self.tokens: list[Token] = []
        self.index = self.at = 0
        self.loose_text = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if name in _WORDS:
            if name == "wf":
                attributes["id"] = ""
            elif not attributes.get("id"):
                self.refuse("this <instance> has no id.")
            self.word, self.text = attributes, ""
        elif name == "text":
            self.close_sentence()
            number = self.document[0] + 1
            self.document = (number, attributes.get("id") or f"{self.path}:{number}")
            self.index = self.at = 0
        if self.depth > MAX_DEPTH:
            self.refuse_depth()
        self.root = self.root or name

    def characters(self, text: str) -> None:
        if self.word is not None:
            self.text += text
            if len(self.text) > tagged.MAX_TOKEN:
                tagged.check_size(self.path, self.line, 0, len(self.text))
        elif not text.isspace():
            self.loose_text = True

    def end(self, name: str) -> None:
        self.depth -= 1
        if name in _WORDS and (word := self.word) is not None:
            lemma = word.get("lemma", "")
            if text := self.text.strip() or lemma:
                end = self.at + len(text)
                tag = tagged.universal_tag(word.get("pos", ""))
                self.tokens.append(Token(text, self.at, end, tag, normal_lemma(lemma), word["id"]))
                self.at = end + 1
                if len(self.tokens) > tagged.MAX_TOKENS or len(text) > tagged.MAX_TOKEN:
                    tagged.check_size(self.path, self.line, len(self.tokens), len(text))
            self.word = None
        elif name == "sentence" or not self.depth:
            self.close_sentence()

    def close_sentence(self) -> None:
        if self.tokens:
            self.done.append((self.document, tagged.with_targets(self.index, self.tokens)))
            self.tokens, self.index = [], self.index + 1


def _sentences(path: str) -> Iterator[tuple[tuple[int, str], Sentence]]:
    reader, found = _Reader(path), False
    for _ in reader.chunks():
        found = found or bool(reader.done)
        yield from reader.done
        reader.done.clear()
    if not found and (reader.loose_text or reader.root not in ("", "corpus")):
        problem = "this XML has no <wf> or <instance>. To read it as text, add --input-format text."
        raise InputError(path, None, problem)


def read(path: str) -> Iterator[Document]:
    return tagged.documents(_sentences(path))
