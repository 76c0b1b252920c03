"""What users of NLTK and gensim would run: `python -m benchmarks.space_peers JOB FILE...`."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path


def sentences(files: list[str]) -> Iterator[list[str]]:
    """Two regular expressions, which are far quicker than NLTK's own tokenisers."""
    for file in files:
        for sentence in re.split(r"[.!?]\s|\n\s*\n", Path(file).read_text("utf-8").lower()):
            yield re.findall(r"\w+(?:['-]\w+)*", sentence)


def count(files: list[str]) -> None:
    """The default window's counts, neither weighted nor saved."""
    from nltk import ConditionalFreqDist

    from graphwsd.text.stopwords import STOP_WORDS

    filtered = ([word for word in words if word not in STOP_WORDS] for words in sentences(files))
    counts = ConditionalFreqDist(
        (word, context)
        for words in filtered
        for at, word in enumerate(words)
        for context in words[max(at - 4, 0) : at] + words[at + 1 : at + 5]
    )
    print(len(counts))


def word2vec(files: list[str]) -> None:
    from gensim.models import Word2Vec

    print(len(Word2Vec(list(sentences(files))).wv))


def similarity(arguments: list[str]) -> None:
    """The closest pair of senses of each pair of words, within one part of speech."""
    import nltk
    from nltk.corpus import wordnet, wordnet_ic

    data, measure, pairs = arguments
    nltk.data.path.insert(0, data)
    content = [wordnet_ic.ic("ic-semcor.dat")] if measure in ("res", "lin", "jcn") else []
    compare = getattr(wordnet, f"{measure}_similarity")
    for line in Path(pairs).read_text().splitlines():
        a, b = map(wordnet.synsets, line.split()[:2])
        comparable = [(x, y) for x in a for y in b if x.pos() == y.pos() and x.pos() in "nv"]
        print(max((compare(x, y, *content) for x, y in comparable), default=None))


if __name__ == "__main__":
    {"count": count, "word2vec": word2vec, "similarity": similarity}[sys.argv[1]](sys.argv[2:])
