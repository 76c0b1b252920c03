"""CoNLL-U with senses in the MISC column. Input that was CoNLL-U is otherwise kept as it came."""

import re
from collections.abc import Iterator, Sequence

from graphwsd.answers.annotation import Annotation
from graphwsd.formats.annotations import Fields, Format, further, write_pieces
from graphwsd.text.document import Block, Sentence, Term
from graphwsd.text.readers.conllu import COLUMNS, word_columns

_ANNOTATED = ("Sense=", "Synset=")
_BESIDE = "Predicted"  #: begins our attributes on a word that has a sense already
_OURS = tuple(
    f"{_BESIDE}{name}="
    for name in [
        "Sense",
        "Synset",
        "SenseConfidence",
        "SenseSpan",
        "Synonyms",
        "Supersense",
        "Hypernyms",
    ]
)
_RESERVED = re.compile(r"[|\s]+")


def _one_line(text: str) -> str:
    return " ".join(text.split()) or "_"


def _lines(doc: str, sentence: Sentence) -> Iterator[str]:
    """CoNLL-U for a sentence that came in another format."""
    if sentence.index == 0:
        yield f"# newdoc id = {_one_line(doc)}\n" if doc.strip() else "# newdoc\n"
    yield f"# sent_id = {'-'.join([*doc.split(), str(sentence.index + 1)])}\n"
    yield f"# text = {_one_line(sentence.text)}\n"
    starts = {token.start for token in sentence.tokens}
    for number, token in enumerate(sentence.tokens, 1):
        misc = [f"Instance={_RESERVED.sub('_', token.id)}"] if token.id else []
        misc += ["SpaceAfter=No"] if token.end in starts else []
        misc.append("TokenRange={}:{}".format(*sentence.in_document(token.start, token.end)))
        columns = map(_one_line, (str(number), token.text, token.lemma, token.tag, *"_____"))
        yield "\t".join([*columns, "|".join(misc)]) + "\n"
    yield "\n"


def _attributes(
    sentence: Sentence, term: Term, annotation: Annotation, fields: Fields
) -> Iterator[str]:
    yield f"Sense={_RESERVED.sub('_', annotation.key)}"
    if annotation.synset:
        yield f"Synset={_RESERVED.sub('_', annotation.synset)}"
    if annotation.confidence is not None:
        yield f"SenseConfidence={annotation.confidence}"
    if (stop := sentence.stop_of(term)) > term.token + 1:
        yield f"SenseSpan={term.token + 1}-{stop}"
    for name, value in further(annotation, fields).items():
        if value and name != "sentence_text":  # which is in `# text`
            text = value if isinstance(value, str) else ",".join(value)
            yield f"{name.title()}={_RESERVED.sub('_', text)}"


def _misc(column: str, attributes: list[str]) -> str:
    """Return the MISC column with our attributes. A sense that it has already is never changed."""
    misc = [each for each in column.split("|") if not each.startswith(_OURS)]
    if attributes and attributes[0] not in misc:
        prefix = _BESIDE if any(each.startswith(_ANNOTATED) for each in misc) else ""
        misc = [each for each in misc if each.strip() not in ("_", "")]
        misc += [prefix + each for each in attributes]
    return "|".join(misc) or "_"


def _render(block: Block, annotations: Sequence[Annotation], fields: Fields) -> str:
    answers: dict[tuple[int, int], list[Annotation]] = {}  # the words of `du` start at one place
    for annotation in annotations:
        answers.setdefault((annotation.sentence, annotation.start), []).append(annotation)
    out = []
    for sentence in filter(lambda sentence: sentence.tokens, block.sentences):
        attributes = {}
        for term in sentence.terms:
            start, _ = sentence.in_document(term.start, term.end)
            if found := answers.get((sentence.index, start)):
                attributes[term.token] = list(_attributes(sentence, term, found.pop(0), fields))
        place = 0
        for line in sentence.lines or _lines(block.doc, sentence):
            if columns := word_columns(line):
                columns[COLUMNS - 1] = _misc(columns[COLUMNS - 1], attributes.get(place, []))
                line = "\t".join(columns) + line[len(line.rstrip("\r\n")) :]
                place += 1
            out.append(line)
        if out[-1].strip():  # the input's last sentence was left open
            out.append("\n" if out[-1].endswith(("\n", "\r")) else "\n\n")
    return "".join(out)


FORMAT = Format(_render, write_pieces)
