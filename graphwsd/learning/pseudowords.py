"""Tagged examples for nothing: two words are written as one, and each is a sense of that."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from random import Random

from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.learning.occurrences import Texts, documents, having
from graphwsd.learning.tables import ExampleRow
from graphwsd.learning.words import Finder, inflections, with_pos
from graphwsd.lexicon import Lexicon

_ARTICLE = re.compile(r"\b(a)n?(?=\s+$)", re.IGNORECASE)


def pseudoword(
    corpus: Texts,
    words: Sequence[str],
    lexicon: Lexicon,
    *,
    balanced: bool = False,
    seed: int = 0,
    input_format: str | None = None,
) -> list[ExampleRow]:
    """A row for each occurrence of any of `words`, which are all written as `banana-door`.

    Neither inflection nor *a* against *an* gives the answer away. `balanced` leaves out sentences
    of the commoner words, from documents drawn by `seed`, until no word has more than the rarest.
    """
    words = [with_pos(word, lexicon) for word in words]
    lemmas = [word[:-2] for word in words]
    if len(set(lemmas)) < max(len(lemmas), 2):
        raise UsageError("A pseudo-word needs two or more different words, as in: banana door")
    name = "-".join(lemmas)
    labels = {form: word[:-2] for word in words for form in inflections(word, lexicon)}
    labels |= {lemma: lemma for lemma in lemmas}
    finder, article = Finder(labels), r"\1n" if name[0] in "aeiou" else r"\1"

    sentences: list[tuple[int, list[ExampleRow]]] = []
    for number, doc, sentence in having(finder, documents(corpus, input_format)):
        text = " ".join(sentence.text.split())
        places, pieces, at = finder.search(text), [], 0
        for found in places:
            pieces += [_ARTICLE.sub(article, text[at : found.start()]), name]
            at = found.end()
        text, word = "".join([*pieces, text[at:]]), f"{name}.{words[0][-1]}"
        # The other half of a compound such as "door-knob" would make the word another one.
        if not re.search(rf"\w-{re.escape(name)}|{re.escape(name)}-\w", text):
            answers = enumerate((labels[finder.form(found)] for found in places), 1)
            sentences.append((number, [ExampleRow(text, word, a, doc, str(n)) for n, a in answers]))

    counts = Counter(row.label for _, rows in sentences for row in rows)
    if missing := [lemma for lemma in lemmas if not counts[lemma]]:
        raise GraphwsdError(f"The corpus never has {missing[0]!r}; choose another word.")
    if balanced:
        sentences = _balanced(sentences, min(counts.values()), seed)
    return [row for _, rows in sentences for row in rows]


def _balanced(
    sentences: list[tuple[int, list[ExampleRow]]], most: int, seed: int
) -> list[tuple[int, list[ExampleRow]]]:
    places = [list(group) for _, group in groupby(range(len(sentences)), lambda n: sentences[n][0])]
    Random(seed).shuffle(places)
    kept, counts = [], Counter[str]()
    for place in (place for document in places for place in document):
        more = Counter(row.label for row in sentences[place][1])
        if max((counts + more).values()) <= most:
            kept.append(place)
            counts += more
    return [sentences[place] for place in sorted(kept)]


def untagged(rows: Sequence[ExampleRow]) -> list[dict[str, str]]:
    """The rows' sentences as a raw corpus: an `id` and a `text` for each document."""
    sentences = (row for row in rows if row.occurrence == "1")
    return [
        {"id": doc, "text": "\n\n".join(row.sentence for row in group)}
        for doc, group in groupby(sentences, lambda row: row.doc)
    ]
