"""The XML of Raganato, Camacho-Collados and Navigli's evaluation framework."""

from collections.abc import Iterator
from pyexpat import ErrorString, ExpatError, ParserCreate
from typing import NoReturn

from graphwsd.base.errors import InputError
from graphwsd.base.files import MAX_LINE, open_bytes
from graphwsd.lexicon import normal_lemma
from graphwsd.text.document import Document, Sentence, Token
from graphwsd.text.readers import tagged

MAX_DEPTH = 100
_BLANK = b" \t\r\n\xef\xbb\xbf"
_WORDS = ("wf", "instance")


class _Reader:
    """Expat's callbacks. Expat fetches nothing by itself, and entities are refused."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.parser = ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters
        self.parser.EntityDeclHandler = self.parser.SkippedEntityHandler = self.entity
        self.done: list[tuple[tuple[int, str], Sentence]] = []
        self.document = (0, path)
        self.root = self.text = ""
        self.word: dict[str, str] | None = None
        self.tokens: list[Token] = []
        self.depth = self.index = self.at = 0
        self.loose_text = False

    def refuse(self, problem: str) -> NoReturn:
        raise InputError(self.path, self.parser.CurrentLineNumber, problem)

    def entity(self, name: str, *details: object) -> None:
        self.refuse(f"entities such as {name!r} are not read; write out their text.")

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
            self.refuse(f"elements are nested over the limit of {MAX_DEPTH} levels.")
        self.root = self.root or name

    def characters(self, text: str) -> None:
        if self.word is not None:
            self.text += text
            if len(self.text) > tagged.MAX_TOKEN:
                tagged.check_size(self.path, self.parser.CurrentLineNumber, 0, len(self.text))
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
                    line = self.parser.CurrentLineNumber
                    tagged.check_size(self.path, line, len(self.tokens), len(text))
            self.word = None
        elif name == "sentence" or not self.depth:
            self.close_sentence()

    def close_sentence(self) -> None:
        if self.tokens:
            self.done.append((self.document, tagged.with_targets(self.index, self.tokens)))
            self.tokens, self.index = [], self.index + 1


def _sentences(path: str) -> Iterator[tuple[tuple[int, str], Sentence]]:
    reader, size, has_markup, found = _Reader(path), 0, False, False
    with open_bytes(path) as file:
        try:
            while data := file.read(1 << 18):
                size, has_markup = size + len(data), has_markup or bool(data.strip(_BLANK))
                reader.parser.Parse(data)
                if size - reader.parser.CurrentByteIndex > MAX_LINE:
                    reader.refuse(f"a tag or comment is over the limit of {MAX_LINE:,} bytes.")
                found = found or bool(reader.done)
                yield from reader.done
                reader.done.clear()
            if has_markup:
                reader.parser.Parse(b"", True)
        except ExpatError as error:
            problem = f"this is not well-formed XML ({ErrorString(error.code)})."
            raise InputError(path, error.lineno, problem) from error
        except (LookupError, ValueError) as error:
            reader.refuse(f"its encoding cannot be read ({error}); save it as UTF-8.")
    yield from reader.done
    if not (found or reader.done) and (reader.loose_text or reader.root not in ("", "corpus")):
        problem = "this XML has no <wf> or <instance>. To read it as text, add --input-format text."
        raise InputError(path, None, problem)


def read(path: str) -> Iterator[Document]:
    return tagged.documents(_sentences(path))
