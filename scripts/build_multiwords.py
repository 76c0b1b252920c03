"""Fit `graphwsd/data/multiwords.arrays` on SemCor: `python -m scripts.build_multiwords`.

It sees the tagger's tags, so run it after `scripts.build_tagger`.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GroupKFold, cross_val_predict

from benchmarks import text_data
from graphwsd import open_lexicon
from graphwsd.lexicon.strings import Strings
from graphwsd.text import multiwords
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import Sentence
from graphwsd.text.english import English

STRENGTH = 1.0  #: the inverse of the penalty on weights
SMALLEST_WEIGHT = 0.05


def examples(english: English, file: Path) -> Iterator[tuple[list[str], bool]]:
    """Each candidate's features, and whether SemCor has it as one word."""
    texts, golds = zip(*text_data.semcor_sentences(file), strict=True)
    sentences = [Sentence(index, 0, text) for index, text in enumerate(texts)]
    for tagged, spans in zip(english.tag(sentences), golds, strict=True):
        for match in english.multiwords.candidates(tagged):
            start, end = tagged.starts[match.first], tagged.ends[match.last]
            pos = english.lexicon.pos(match.word)
            if "brownv" in file.parts and pos != "v":
                continue
            gold = next(gold for gold in spans if gold.end > start)
            exact = (gold.start, gold.end) == (start, end)
            if gold.end >= end and not (exact and gold.lemma):
                continue  # inside a name, an idiom or a longer multiword, it is neither
            yield english.multiwords.features(tagged, match), exact and gold.pos == pos


def main() -> None:
    english = Analyser(open_lexicon()).english
    files = text_data.semcor(held_out=False) + text_data.semcor(held_out=False, verbs_only=True)
    rows = [(n, *row) for n, file in enumerate(files) for row in examples(english, file)]
    documents, features, labels = zip(*rows, strict=True)
    vectoriser, model = DictVectorizer(), LogisticRegression(C=STRENGTH, max_iter=1000)
    matrix = vectoriser.fit_transform(dict.fromkeys(names, 1) for names in features)
    guesses = cross_val_predict(model, matrix, labels, groups=documents, cv=GroupKFold(5))
    scores = precision_recall_fscore_support(labels, guesses, average="binary")
    print("Cross-validated on candidates: precision {:.1%}, recall {:.1%}".format(*scores))

    weights, names = model.fit(matrix, labels).coef_[0], vectoriser.get_feature_names_out()
    weights[np.isin(names, list("nvar"))] += model.intercept_[0]
    kept = np.abs(weights) >= SMALLEST_WEIGHT
    arrays = {"weights": weights[kept].astype(np.float16)} | Strings.pack("features", names[kept])
    multiwords.FORMAT.write(multiwords.PATH, {}, arrays)


if __name__ == "__main__":
    main()
