"""Tagged examples from any source: a table, a lexical sample, SemCor, or XML with its keys."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from graphwsd.errors import GraphwsdError, InputError, UsageError
from graphwsd.evaluation.corpus import read_corpus
from graphwsd.files import STDIN, ending
from graphwsd.learning.features import Example
from graphwsd.learning.samples import is_lexical_sample, read_sample
from graphwsd.learning.tables import Row, examples_of, read_table
from graphwsd.learning.words import analysed, split_word
from graphwsd.lexicon import Lexicon
from graphwsd.progress import track
from graphwsd.text.analyser import TAG_POS
from graphwsd.text.document import Block

#: A file or SemCor's folder; or rows of a sentence, a word and a label.
Data = str | Path | Iterable[Sequence[str]]


def _is_table(path: Path) -> bool:
    return ending(path) in (".csv", ".tsv", ".tab", ".txt") and not path.is_dir()


def is_sample(path: Path) -> bool:
    """Whether a file has examples of a few words, and is not a text with all its words tagged."""
    return _is_table(path) or (path.is_file() and is_lexical_sample(path))


def source_name(data: Data) -> str:
    return str(data) if isinstance(data, str | Path) else "the examples"


def read_examples(
    data: Data,
    lexicon: Lexicon,
    *,
    gold: str | Path | None = None,
    words: Sequence[str] = (),
    jobs: int = 1,
) -> list[Example]:
    """The examples of `words`, or of all words. A table needs no column for a single word."""
    keys = Path(gold) if gold else None
    if not isinstance(data, str | Path):
        rows = ((number, Row(*map(str, row))) for number, row in enumerate(data, 1))
        examples = examples_of(rows, source_name(data), lexicon, jobs)
    elif (path := Path(data)).is_file() and is_lexical_sample(path):
        examples = read_sample(path, lexicon, keys, jobs)
    elif _is_table(path) or str(path) == STDIN:
        if gold:
            raise UsageError(f"{path} has its labels inside; leave out --gold.")
        rows = read_table(path, words[0] if len(words) == 1 else None)
        examples = examples_of(rows, path, lexicon, jobs)
    elif ending(path) in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError(path, None, "save this spreadsheet as CSV.")
    else:
        examples = list(_all_words(path, lexicon, keys))
    if not examples:
        raise InputError(source_name(data), None, "there are no tagged examples in it.")
    return _of_words(examples, words, source_name(data)) if words else examples


def _of_words(examples: list[Example], words: Sequence[str], source: str) -> list[Example]:
    present, wanted = {example.word for example in examples}, set()
    for word in words:
        lemma, pos = split_word(word)
        if not (found := present & {f"{lemma}.{each}" for each in pos or "nvar"}):
            raise GraphwsdError(f"{source} has no examples of {word!r}.")
        wanted |= found
    return [example for example in examples if example.word in wanted]


def _all_words(path: Path, lexicon: Lexicon, gold: Path | None) -> Iterator[Example]:
    senses, words = lexicon.sense_keys.positions, list(lexicon.words)
    word_of = lexicon.sense_word.tolist()
    for tagged in track(read_corpus(path, lexicon, gold), "Reading"):
        block = Block(tagged.document.name, list(tagged.document.sentences))
        if not all(token.lemma for sentence in block.sentences for token in sentence.tokens):
            [block] = analysed([block], lexicon)
        for sentence in block.sentences:
            for place, token in enumerate(sentence.tokens):
                if keys := tagged.gold.get(token.id):
                    if keys[0] in senses:
                        word = words[word_of[senses[keys[0]]]]
                    else:
                        word = f"{token.lemma}.{TAG_POS.get(token.tag, 'n')}"
                    yield Example(word, sentence.tokens, place, place + 1, tuple(keys), block.doc)
