"""A spaCy pipeline component: `nlp.add_pipe("graphwsd")`. It needs the extra `spacy`."""

from dataclasses import asdict
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.tokens import Token as SpacyToken

from graphwsd.annotation import Alternative, Annotation
from graphwsd.disambiguator import Disambiguator
from graphwsd.lexicon import normal_lemma
from graphwsd.text.document import Document, Sentence, Token
from graphwsd.text.sentences import split_sentences

KEY = "senses"  #: in `doc.spans`

_STORE = "graphwsd"  # `doc.user_data` holds plain data under it, which spaCy can save and send


def _annotation(fields: dict[str, Any]) -> Annotation:
    annotation = Annotation(**fields)
    annotation.alternatives = tuple(Alternative(*each) for each in fields["alternatives"])
    return annotation


def _senses(doc: Doc) -> list[Annotation]:
    rows = doc.user_data.get(_STORE, {}).values()
    return [_annotation(row) for row in rows if isinstance(row, dict)]


def _token_sense(token: SpacyToken) -> Annotation | None:
    """A multiword's later tokens hold the place of its first."""
    rows = token.doc.user_data.get(_STORE, {})
    row = rows.get(str(token.idx))
    return row and _annotation(rows[row] if isinstance(row, str) else row)


def _span_sense(span: Span) -> Annotation | None:
    sense = _token_sense(span[0]) if len(span) else None
    return sense if sense and (sense.start, sense.end) == (span.start_char, span.end_char) else None


def _sentences(doc: Doc) -> list[Sentence]:
    """spaCy's tokens, tags and lemmas, in its sentences or, if it has none, in ours."""
    text = doc.text
    if doc.has_annotation("SENT_START"):
        starts = {sentence.start_char for sentence in doc.sents}
    else:
        starts = {sentence.start for sentence in split_sentences([text])}
    groups: list[list[Token]] = [[]]
    for token in doc:
        if token.idx in starts:
            groups.append([])
        if not token.is_space:
            end, lemma = token.idx + len(token), normal_lemma(token.lemma_)
            groups[-1].append(Token(token.text, token.idx, end, token.pos_, lemma))
    return [
        Sentence(index, tokens[0].start, text[tokens[0].start : tokens[-1].end], tokens=tokens)
        for index, tokens in enumerate(filter(None, groups))
    ]


class SenseComponent:
    """Sets `doc._.senses`, `doc.spans["senses"]`, and `._.sense` on tokens and spans."""

    def __init__(self, disambiguator: Disambiguator) -> None:
        self.disambiguator = disambiguator

    def __call__(self, doc: Doc) -> Doc:
        rows: dict[str, Any] = {}
        spans = []
        for sense in self.disambiguator.stream([Document("", _sentences(doc))]):
            span = doc.char_span(sense.start, sense.end, sense.synset or sense.key)
            if span is not None:
                alternatives = [list(each) for each in sense.alternatives]
                rows[str(sense.start)] = asdict(sense) | {"alternatives": alternatives}
                rows |= {str(token.idx): str(sense.start) for token in span[1:]}
                spans.append(span)
        doc.user_data[_STORE] = rows
        doc.spans[KEY] = spans
        return doc


@Language.factory(
    "graphwsd",
    assigns=["doc.spans", "doc._.senses", "span._.sense", "token._.sense"],
    default_config={"method": None, "settings": {}},
)
def make_component(
    nlp: Language, name: str, method: str | None, settings: dict[str, Any]
) -> SenseComponent:
    """`settings` are the other arguments of `Disambiguator`."""
    return SenseComponent(Disambiguator(method, **settings))


Doc.set_extension("senses", getter=_senses, force=True)
Span.set_extension("sense", getter=_span_sense, force=True)
SpacyToken.set_extension("sense", getter=_token_sense, force=True)
