"""Examples in a table, as a spreadsheet saves it: a sentence, a word and a label on each row."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from graphwsd.base import tables
from graphwsd.base.errors import InputError, UsageError
from graphwsd.base.progress import note
from graphwsd.base.tables import Cells
from graphwsd.learning.features import Example
from graphwsd.learning.words import (
    Finder,
    analysed,
    any_inflections,
    inflections,
    sense_of,
    span,
)
from graphwsd.lexicon import POS, Lexicon, Sense, normal_lemma
from graphwsd.text.document import TAG_POS, Sentence
from graphwsd.text.lookup import split_word
from graphwsd.text.readers.tagged import check_size
from graphwsd.text.tokens import normal_form

_NEARLY_A_SENSE = re.compile(r"(?i)%|\d{4}|\w[.,#][nvars]\b|\b[nvars][.,#]\w|\w[. ,_-]\d\d$")
_NAMES = {
    "sentence": ("sentence", "text", "context", "example"),
    "word": ("word", "lemma", "target", "target_word"),
    "label": ("label", "sense", "class", "meaning"),
    "doc": ("doc", "document"),
    "occurrence": ("occurrence",),
}


class ExampleRow(NamedTuple):
    """One example. The first three fields are enough."""

    sentence: str
    word: str  #: `plant`, or `plant.n`
    label: str
    doc: str = ""
    occurrence: str = ""  #: which one is meant, from 1, where the sentence has the word twice


def _columns(cells: Sequence[str]) -> dict[str, int]:
    """Where each field stands, if these cells are a header."""
    cells = [normal_lemma(cell).removesuffix("s") for cell in cells]
    columns: dict[str, int] = {}
    for field, names in _NAMES.items():
        found = [name for name in (each.removesuffix("s") for each in names) if name in cells]
        columns |= {field: cells.index(found[0])} if found else {}
    return columns if len(columns) > 1 else {}


def read_table(path: Path, word: str | None = None) -> Iterator[tuple[int, ExampleRow]]:
    """Each row with its line. `word` stands in for a missing column of words."""

    def is_shaped(cells: Cells) -> bool:
        return len(cells) >= (2 if word else 3) and len(cells[0].split()) > 1

    header, line, rows = tables.read_table(path, _columns, is_shaped, comments=False)
    if not (head := list(islice(rows, 1))):
        return
    rows, columns, width = chain(head, rows), _columns(header), len(header)
    if not columns:
        fields = ("sentence", "label") if word and len(head[0][1]) == 2 else ExampleRow._fields[:3]
        columns, width = {name: place for place, name in enumerate(fields)}, len(fields)
    for field in ("sentence", "label") if word else ExampleRow._fields[:3]:
        if field not in columns:
            way = ", or give --word" * (field == "word")
            raise InputError(path, line, f"the header has no column `{field}`; add one{way}.")
    for line, cells in rows:
        if len(cells) > width:
            problem = f"this row has {len(cells)} cells, not {width} ({', '.join(columns)}). "
            raise InputError(path, line, problem + "Put quotes round a sentence with commas.")
        values = {field: cells[at] if at < len(cells) else "" for field, at in columns.items()}
        yield line, ExampleRow(**{"word": word or ""} | values)


def table_examples(
    data: str | Path | Iterable[Sequence[str]],
    lexicon: Lexicon,
    words: Sequence[str] = (),
    jobs: int = 1,
) -> list[Example]:
    """The examples in a file, or in rows. For just one of `words`, a file needs no such column."""
    if isinstance(data, str | Path):
        rows = read_table(Path(data), words[0] if len(words) == 1 else None)
    else:
        rows = ((number, ExampleRow(*map(str, row))) for number, row in enumerate(data, 1))
    return chosen(_examples(rows, source_name(data), lexicon, jobs), words, source_name(data))


def source_name(data: object) -> str:
    return str(data) if isinstance(data, str | Path) else "the examples"


def chosen(examples: list[Example], words: Sequence[str], source: str) -> list[Example]:
    """The examples of `words`, or of all words. There must be some."""
    if not examples:
        raise InputError(source, None, "there are no tagged examples in it.")
    present, wanted = {example.word for example in examples}, set()
    for word in words:
        lemma, pos = split_word(word)
        named = present & {f"{lemma}.{each}" for each in POS}
        if not named:
            raise InputError(source, None, f"there are no examples of {word!r} in it.")
        wanted |= named & {f"{lemma}.{pos}"} or named
    return [example for example in examples if example.word in wanted] if words else examples


def _examples(
    rows: Iterable[tuple[int, ExampleRow]], source: object, lexicon: Lexicon, jobs: int = 1
) -> list[Example]:
    """Find each row's word in its sentence. A word's labels are senses if all of them name one."""
    numbered = list(rows)
    lemmas = _lemmas({split_word(row.word)[0] for _, row in numbered}, lexicon)
    # Labels that differ only in case, spacing or a full stop are one, in its commonest spelling.
    spellings = Counter((_plain(row.label), row.label) for _, row in numbered).most_common()
    spelling = dict(pair for pair, _ in reversed(spellings))
    finder = cache(lambda lemma: Finder(any_inflections(lemma, lexicon)))
    sense = cache(lambda label, lemma: sense_of(label, lemma, lexicon))

    found, repeated, own = [], [], set()
    for line, row in numbered:
        if empty := [field for field in ExampleRow._fields[:3] if not getattr(row, field).strip()]:
            raise InputError(source, line, f"this row has no {' and no '.join(empty)}.")
        check_size(str(source), line, len(row.sentence.split()), 0)
        lemma, label = lemmas[split_word(row.word)[0]], spelling[_plain(row.label)]
        places = finder(lemma).search(row.sentence)
        which = row.occurrence.removesuffix(".0") or "1"
        if not places:
            raise InputError(source, line, f"the word {row.word!r} is not in its sentence.")
        if which not in map(str, range(1, len(places) + 1)):
            problem = f"the occurrence is {which!r}; it must be from 1 to {len(places)} here."
            raise InputError(source, line, problem)
        repeated += [line] * (len(places) > 1 and not row.occurrence)
        try:
            own |= set() if sense(label, lemma) else {lemma}
        except UsageError as error:
            raise InputError(source, line, str(error)) from error
        found.append((lemma, label, places[int(which) - 1].span()))
    _refuse_mixed_labels(source, [line for line, _ in numbered], found, sense)
    if repeated:
        note(
            f"{source}: rows with their word more than once: {len(repeated):,}, from line "
            f"{repeated[0]}. The first is taken, unless a column `occurrence` says which."
        )

    sentences = analysed((Sentence(0, 0, row.sentence) for _, row in numbered), lexicon, jobs)
    examples, tags = [], {lemma: Counter[str]() for lemma in own}
    for (_, row), (lemma, label, place), sentence in zip(numbered, found, sentences, strict=True):
        tokens, (first, stop, _) = sentence.tokens, span(sentence, *place)
        if lemma in own:
            tags[lemma][split_word(row.word)[1] or TAG_POS.get(tokens[first].tag, "n")] += 1
            examples.append(Example(lemma, tokens, first, stop, (label,), row.doc))
        elif named := sense(label, lemma):
            word = f"{named.lemma}.{named.pos}"
            examples.append(Example(word, tokens, first, stop, (named.key,), row.doc))
    words = {lemma: f"{lemma}.{counts.most_common(1)[0][0]}" for lemma, counts in tags.items()}
    return [
        example._replace(word=words[lemma]) if lemma in own else example
        for example, (lemma, _, _) in zip(examples, found, strict=True)
    ]


def _refuse_mixed_labels(
    source: object,
    lines: Sequence[int],
    found: Sequence[tuple[str, str, object]],
    sense: Callable[[str, str], Sense | None],
) -> None:
    """A label that is nearly a sense's name is a slip, and would make all of its word's plain."""
    named = {lemma: label for lemma, label, _ in found if sense(label, lemma)}
    for line, (lemma, label, _) in zip(lines, found, strict=True):
        if lemma in named and not sense(label, lemma) and _NEARLY_A_SENSE.search(label):
            problem = f"{label!r} names no sense, though other labels of {lemma!r} do"
            raise InputError(source, line, f"{problem} ({named[lemma]}). Correct it.")


def _plain(label: str) -> str:
    return normal_form(label).removesuffix(".")


def _lemmas(words: set[str], lexicon: Lexicon) -> dict[str, str]:
    """People copy a word as it stands, so `plants` is `plant` where the table has both."""
    lemmas = {word: word for word in words}
    for word in sorted(filter(None, words), key=lambda word: (-len(word), word)):
        plurals = inflections(f"{word}.n", lexicon)
        for form in any_inflections(word, lexicon) & words:
            if form in plurals or not lexicon.senses(form, "n"):
                lemmas[form] = lemmas[form] if form == word else word
    return lemmas
