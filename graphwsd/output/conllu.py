"""CoNLL-U with senses in the MISC column. Input that was CoNLL-U is otherwise kept as it came."""

import re
from collections.abc import Iterator, Sequence

from graphwsd.annotation import Annotation
from graphwsd.output.annotations import Format, write_text
from graphwsd.text.document import Block, Sentence
from graphwsd.text.readers.conllu import COLUMNS, word_columns

_OURS = ("Sense=", "Synset=", "SenseConfidence=", "SenseSpan=")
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
        misc.append(f"TokenRange={token.start}:{token.end}")
        columns = map(_one_line, (str(number), token.text, token.lemma, token.tag, *"_____"))
        yield "\t".join([*columns, "|".join(misc)]) + "\n"
    yield "\n"


def _attributes(sentence: Sentence, place: int, annotation: Annotation) -> Iterator[str]:
    yield f"Sense={_RESERVED.sub('_', annotation.key)}"
    if annotation.synset:
        yield f"Synset={_RESERVED.sub('_', annotation.synset)}"
    if annotation.confidence is not None:
        yield f"SenseConfidence={annotation.confidence}"
    if sentence.tokens[place].end < annotation.end:
        last = sum(token.start < annotation.end for token in sentence.tokens)
        yield f"SenseSpan={place + 1}-{last}"


def _render(block: Block, annotations: Sequence[Annotation]) -> str:
    answers = {(annotation.sentence, annotation.start): annotation for annotation in annotations}
    out = []
    for sentence in filter(lambda sentence: sentence.tokens, block.sentences):
        place = 0
        for line in sentence.lines or _lines(block.doc, sentence):
            if columns := word_columns(line):
                came = columns[COLUMNS - 1].split("|")
                misc = [each for each in came if not each.startswith(_OURS)]
                if answer := answers.get((sentence.index, sentence.tokens[place].start)):
                    misc = [each for each in misc if each.strip() not in ("_", "")]
                    misc += _attributes(sentence, place, answer)
                columns[COLUMNS - 1] = "|".join(misc) or "_"
                line = "\t".join(columns) + line[len(line.rstrip("\r\n")) :]
                place += 1
            out.append(line)
        if out[-1].strip():  # the input's last sentence was left open
            out.append("\n" if out[-1].endswith(("\n", "\r")) else "\n\n")
    return "".join(out)


FORMAT = Format(_render, write_text)
