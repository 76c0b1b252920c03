"""Tagged examples from any source: a table, a lexical sample, SemCor, or XML with its keys."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from graphwsd.base.errors import InputError, UsageError
from graphwsd.base.files import STDIN, ending
from graphwsd.base.progress import track
from graphwsd.learning.features import Example
from graphwsd.learning.samples import is_lexical_sample, read_sample
from graphwsd.learning.tables import chosen, table_examples
from graphwsd.lexicon import Lexicon, normal_lemma
from graphwsd.text.document import TAG_POS
from graphwsd.text.gold import read_corpus

#: A file or SemCor's folder; or rows of a sentence, a word and a label.
Data = str | Path | Iterable[Sequence[str]]


def _is_table(path: Path) -> bool:
    return ending(path) in (".csv", ".tsv", ".tab", ".txt") and not path.is_dir()


def is_sample(path: Path) -> bool:
    """Whether a file has examples of a few words, and is not a text with all its words tagged."""
    return _is_table(path) or (path.is_file() and is_lexical_sample(path))


def read_examples(
    data: Data,
    lexicon: Lexicon,
    *,
    gold: str | Path | None = None,
    words: Sequence[str] = (),
    jobs: int = 1,
) -> list[Example]:
    """The examples of `words`, or of all words."""
    if not isinstance(data, str | Path) or _is_table(Path(data)) or str(data) == STDIN:
        if gold:
            raise UsageError("A table has its labels inside; leave out --gold.")
        return table_examples(data, lexicon, words, jobs)
    path, keys = Path(data), Path(gold) if gold else None
    if ending(path) in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError(path, None, "save this spreadsheet as CSV.")
    if is_sample(path):
        return chosen(read_sample(path, lexicon, keys, jobs), words, str(path))
    return chosen(list(_all_words(path, lexicon, keys)), words, str(path))


def _all_words(path: Path, lexicon: Lexicon, gold: Path | None) -> Iterator[Example]:
    senses, words = lexicon.sense_keys.positions, list(lexicon.words)
    word_of = lexicon.sense_word.tolist()
    for tagged in track(read_corpus(path, lexicon, gold), "Reading"):
        for sentence in tagged.document.sentences:
            for place, token in enumerate(sentence.tokens):
                if keys := tagged.gold.get(token.id):
                    if keys[0] in senses:
                        word = words[word_of[senses[keys[0]]]]
                    else:
                        lemma = token.lemma or normal_lemma(token.text)
                        word = f"{lemma}.{TAG_POS.get(token.tag, 'n')}"
                    doc = tagged.document.name
                    yield Example(word, sentence.tokens, place, place + 1, tuple(keys), doc)
