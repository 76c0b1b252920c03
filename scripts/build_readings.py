"""Train the judges of rival readings, `graphwsd/data/readings.arrays`.

    GRAPHWSD_DATA=... python -m scripts.build_readings [--choose]     # 2 minutes

They learn from the fitting part of the tuning corpus and from `tuning/readings`. With `--choose`,
the fitting part is left out, so that `benchmarks.raw_text fitting` can compare designs. Run it
again after the tagger, the multiword model, the notes or hybrid's encoder have changed.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from graphwsd import Disambiguator, Lexicon, open_lexicon
from graphwsd.base.arrays import Array, Bools, Floats, Ints, starts
from graphwsd.readings import judge
from graphwsd.readings.rivals import RivalFinder, Rivals
from graphwsd.readings.surroundings import HABIT_BITS
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import blocks
from graphwsd.text.english import TaggedDraft
from graphwsd.text.forms import NO_WORD
from graphwsd.text.readers.plain import from_text
from scripts.adam import Adam
from scripts.fitting import residuals
from tuning import corpus

NETWORKS, WIDTH, STEPS, RATE = 3, 16, 250, 0.02
RIDGES = {"hidden": 6.0, "bias": 6.0, "output": 6.0, "direct": 0.6, "habits": 3.0}


class Row(NamedTuple):
    """The readings of a labelled token."""

    features: Floats
    habits: Ints
    right: Bools


def labelled_rows(
    documents: Iterable[corpus.Labelled], listener: judge.Listener | None = None
) -> Iterator[Row]:
    lexicon = open_lexicon()
    analyser, finder = Analyser(lexicon), RivalFinder(lexicon)
    for document in documents:
        labels, batches = {each.start: each for each in document.labels}, []
        for block in blocks([from_text(document.text)]):
            analyser.analyse(block, judge=batches.append)
        for draft in batches:
            found = finder(draft)
            found = judge.with_roles(found, draft, listener) or found
            yield from _rows(draft, found, labels, finder)


def _word(key: str, lexicon: Lexicon) -> int:
    if "%" in key:
        return int(lexicon.sense_word[lexicon.sense_keys.positions[key]])
    return lexicon.words.positions[key]


def _rows(
    draft: TaggedDraft,
    found: Rivals,
    labels: dict[int, corpus.Label],
    finder: RivalFinder,
) -> Iterator[Row]:
    lexicon = finder.lexicon
    tokens = [token for sentence in draft.sentences for token in sentence.tokens]
    for row, token in enumerate(found.token):
        label = labels.get(draft.tagged.starts[token])
        if label and label.reason != corpus.PART:
            own = slice(*found.start[row : row + 2])
            words = [_word(key, lexicon) for key in label.keys]
            text = tokens[token].text
            offered = [NO_WORD, *words, *finder.morphology.words(text)]
            # The labeller was not offered respellings such as `cellphone` for `cell phone`.
            is_fair = all(
                word in offered or "_" in lexicon.lemma(word) or "-" in lexicon.lemma(word)
                for word in found.word[own].tolist()
            )
            if is_fair and (right := np.isin(found.word[own], words or [NO_WORD])).any():
                yield Row(found.features[own], found.habits[own], right)


def train(rows: Sequence[Row]) -> dict[str, Array]:
    """Train several narrow networks, and join them to one that gives their mean."""
    whole = Row(*(np.concatenate(each) for each in zip(*rows, strict=True)))
    start = starts([len(row.right) for row in rows])
    nets = [_network(whole, start, seed) for seed in range(NETWORKS)]
    joined = {name: np.concatenate([net[name] for net in nets], axis=-1) for name in nets[0]}
    direct, habits = (np.mean([net[name] for net in nets], axis=0) for name in ("direct", "habits"))
    joined["output"] /= NETWORKS
    return joined | {"direct": direct, "habits": habits.astype(np.float16)}


def _network(whole: Row, start: Array, seed: int) -> dict[str, Array]:
    features, habits, right = whole
    rng, size = np.random.default_rng(seed), features.shape[1]
    shapes = {"hidden": (size, WIDTH), "bias": WIDTH, "output": WIDTH, "direct": size}
    net = {name: rng.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    net["habits"] = np.zeros(1 << HABIT_BITS, np.float32)
    optimisers = {name: Adam(each, 1e-6, 0) for name, each in net.items()}
    for step in range(STEPS):
        values, hidden = judge.scores(net, features, habits)
        error = residuals(start, values, right)[1].astype(np.float32)
        back = np.outer(error, net["output"]) * (hidden > 0)
        slopes = {"hidden": features.T @ back, "bias": back.sum(axis=0)}
        slopes |= {"output": error @ hidden, "direct": error @ features}
        slopes["habits"] = np.bincount(
            habits.ravel(), error.repeat(habits.shape[1]), 1 << HABIT_BITS
        )
        for name, slope in slopes.items():
            rate = RATE * min(1, 3 * (1 - step / STEPS))
            optimisers[name].step(slope + RIDGES[name] * net[name], rate)
    return net


if __name__ == "__main__":
    documents = corpus.documents("readings") + corpus.part("fitting") * ("--choose" not in sys.argv)
    # The encoder is too sure of the documents that it has learnt from.
    unseen = [each for each in documents if not corpus.teaches_encoder(each.name)]
    nets = {
        "plain": train([*labelled_rows(documents)]),
        "encoder": train([*labelled_rows(unseen, Disambiguator("hybrid").method.roles)]),
    }
    arrays = {f"{name}.{part}": each for name, net in nets.items() for part, each in net.items()}
    judge.FORMAT.write(judge.PATH, {}, arrays)
