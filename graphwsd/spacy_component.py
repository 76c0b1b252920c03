"""A spaCy pipeline component: `nlp.add_pipe("graphwsd")`. It needs the extra `spacy`."""

from dataclasses import asdict
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.tokens import Token as SpacyToken

from graphwsd.answers.annotation import Alternative, Annotation
from graphwsd.disambiguator import Disambiguator
from graphwsd.lexicon import normal_lemma
from graphwsd.text.document import Document, Sentence, Token
from graphwsd.text.sentences import split_sentences

KEY = "senses"  #: in `doc.spans`

#: A token attribute with plain data, which spaCy saves, and moves with its token when it slices or
#: joins documents. Offsets in it count from the token.
_DATA = "graphwsd_sense"


def _data(token: SpacyToken) -> dict[str, Any] | None:
    """Read the attribute without spaCy's own getter, which is slow and stores its default."""
    return token.doc.user_data.get(("._.", _DATA, token.idx, None))  # type: ignore[call-overload, no-any-return]


def _token_sense(token: SpacyToken) -> Annotation | None:
    if (fields := _data(token)) is None:
        return None
    sense = Annotation(**fields)
    sense.start, sense.end = token.idx + sense.start, token.idx + sense.end
    sense.alternatives = tuple(Alternative(*each) for each in fields["alternatives"])
    last = token.doc[-1]  # a slice may have cut a multiword in two
    return sense if sense.start >= 0 and sense.end <= last.idx + len(last) else None


def _senses(doc: Doc) -> list[Annotation]:
    return [s for token in doc if (s := _token_sense(token)) and s.start == token.idx]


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
        for token in doc:
            if _data(token) is not None:  # from an earlier run
                token._.set(_DATA, None)
        spans = []
        for sense in self.disambiguator.stream([Document("", _sentences(doc))]):
            span = doc.char_span(sense.start, sense.end, sense.synset or sense.key)
            if span is not None:
                fields = asdict(sense) | {"alternatives": [list(a) for a in sense.alternatives]}
                for token in span:
                    place = {"start": sense.start - token.idx, "end": sense.end - token.idx}
                    token._.set(_DATA, fields | place)
                spans.append(span)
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


SpacyToken.set_extension(_DATA, default=None, force=True)
Doc.set_extension("senses", getter=_senses, force=True)
Span.set_extension("sense", getter=_span_sense, force=True)
SpacyToken.set_extension("sense", getter=_token_sense, force=True)
