"""Train the judge of rival readings, `graphwsd/data/readings.arrays`.

    GRAPHWSD_DATA=... python -m scripts.build_readings [--choose]

It learns from the fitting part of the tuning corpus. With `--choose`, a quarter of that is left
out and scored. Run it again after the tagger, the multiword model or the notes have changed much.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from graphwsd import open_lexicon
from graphwsd.base.arrays import Array, Bools, row_argmax, softmax, starts
from graphwsd.readings import judge
from graphwsd.readings.rivals import NONE, RivalFinder, Rivals
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import blocks
from graphwsd.text.english import FirstReading
from graphwsd.text.readers.plain import from_text
from scripts.adam import Adam
from scripts.fitting import residuals
from tuning import corpus

NETWORKS, WIDTH, STEPS, RATE, RIDGE = 4, 12, 300, 0.02, 6.0


def labelled_rows(documents: Iterable[corpus.Labelled]) -> Iterator[tuple[Array, Bools]]:
    """Yield the features of each labelled token's readings, and which of those are right."""
    lexicon = open_lexicon()
    analyser, finder = Analyser(lexicon), RivalFinder(lexicon)
    for document in documents:
        labels, batches = {each.start: each for each in document.labels}, []
        for block in blocks([from_text(document.text)]):
            analyser.analyse(block, judge=batches.append)
        for drafts in batches:
            yield from _rows(drafts, finder(drafts), labels, finder)


def _rows(
    drafts: Sequence[FirstReading],
    found: Rivals,
    labels: dict[int, corpus.Label],
    finder: RivalFinder,
) -> Iterator[tuple[Array, Bools]]:
    lexicon = finder.lexicon
    for row, (sentence, token) in enumerate(zip(found.sentence, found.token, strict=True)):
        label = labels.get(drafts[sentence].tagged.starts[token])
        if label and label.reason != corpus.PART:
            own = slice(*found.start[row : row + 2])
            words = [lexicon.sense_word[lexicon.sense_keys.positions[key]] for key in label.keys]
            text = drafts[sentence].sentence.tokens[token].text
            offered = [NONE, *words, *finder.morphology.words(text)]
            # The labeller was not offered respellings such as `cellphone` for `cell phone`.
            is_fair = all(
                word in offered or "_" in lexicon.lemma(word) or "-" in lexicon.lemma(word)
                for word in found.word[own].tolist()
            )
            if is_fair and (right := np.isin(found.word[own], words or [NONE])).any():
                yield found.features[own], right


def train(rows: Sequence[tuple[Array, Bools]]) -> dict[str, Array]:
    """Train several narrow networks, and join them to one that gives their mean."""
    features, right = (np.concatenate(each) for each in zip(*rows, strict=True))
    start = starts([len(each) for _, each in rows])
    nets = [_network(features, right, start, seed) for seed in range(NETWORKS)]
    joined = {name: np.concatenate([net[name] for net in nets], axis=-1) for name in nets[0]}
    direct = np.mean([net["direct"] for net in nets], axis=0)
    return joined | {"output": joined["output"] / NETWORKS, "direct": direct}


def _network(features: Array, right: Bools, start: Array, seed: int) -> dict[str, Array]:
    rng, size = np.random.default_rng(seed), features.shape[1]
    shapes = {"hidden": (size, WIDTH), "bias": WIDTH, "output": WIDTH, "direct": size}
    net = {name: rng.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    optimisers = {name: Adam(each, 1e-6, 0) for name, each in net.items()}
    for step in range(STEPS):
        values, hidden = judge.scores(net, features)
        error = residuals(start, values, right)[1].astype(np.float32)
        back = np.outer(error, net["output"]) * (hidden > 0)
        slopes = {"hidden": features.T @ back, "bias": back.sum(axis=0)}
        slopes |= {"output": error @ hidden, "direct": error @ features}
        for name, slope in slopes.items():
            ridge = RIDGE / 10 if name == "direct" else RIDGE
            optimisers[name].step(slope + ridge * net[name], RATE * min(1, 3 * (1 - step / STEPS)))
    return net


def report(net: dict[str, Array], rows: Sequence[tuple[Array, Bools]]) -> str:
    features, right = (np.concatenate(each) for each in zip(*rows, strict=True))
    start = starts([len(each) for _, each in rows])
    chances = softmax(start, judge.scores(net, features)[0])
    best = row_argmax(start, chances)
    loss = -np.log(np.add.reduceat(chances * right, start[:-1])).mean()
    drafted = np.add.reduceat(features[:, 1] * right, start[:-1]) > 0
    return f"{right[best].mean():.2%} right, loss {loss:.4f}; as drafted, {drafted.mean():.2%}"


if __name__ == "__main__":
    documents = corpus.part("fitting")
    if "--choose" in sys.argv:
        fitted = train([*labelled_rows(d for n, d in enumerate(documents) if n % 4)])
        print(report(fitted, [*labelled_rows(documents[::4])]))
    else:
        judge.FORMAT.write(judge.PATH, {}, train([*labelled_rows(documents)]))
