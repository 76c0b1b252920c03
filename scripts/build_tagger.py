"""Train the tagger, `graphwsd/data/tagger.arrays`: `python -m scripts.build_tagger`.

The English Web Treebank gives each token its class. SemCor and WordNet's examples follow other
conventions, so they only narrow a token down to a set of classes, and the loss is that of the set.
A transformer first learns the same, and tags raw text for it; that needs the extra `train`.
With `--choose`, a tenth of the treebank's training set is left out and scored after each epoch.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from benchmarks import text_data
from graphwsd import Lexicon, open_lexicon
from graphwsd.base.arrays import Array
from graphwsd.lexicon.strings import Strings
from graphwsd.text import tagger
from graphwsd.text.document import TAG_POS
from graphwsd.text.morphology import Morphology
from graphwsd.text.tagger import FEATURES, SPELLING_FEATURES, TAG, windows
from graphwsd.text.tokens import normal_form
from scripts.adam import Adam
from scripts.tagging.examples import (
    Example,
    StandIns,
    examples,
    fragments,
    restyled,
    semcor,
    treebank,
    written,
)

WIDTH, LAYERS = 64, 4
BATCH, RATE, DROPOUT, DECAY = 800, 0.004, 0.25, 0.1
MIN_COUNT = 4
WRITTEN_TIMES = 3
TAUGHT_SHARE, TAUGHT_COUNT = (
    0.3,
    0.5,
)  #: of the sentences that the teacher has tagged; their weight in MIN_COUNT
OTHER_SHARE = 0.3  #: of SemCor and of the examples, in each epoch


class Network:
    """The tagger's network, with its gradients."""

    def __init__(self, features: int, classes: int, rng: np.random.Generator) -> None:
        def normal(scale: float, *shape: int) -> Array:
            return rng.normal(0, scale, shape).astype(np.float32)

        self.rng, self.steps = rng, 0
        self.arrays = {
            "vectors": normal(0.02, features, WIDTH),
            "weights": normal(0.05, LAYERS, 3 * WIDTH, WIDTH),
            "biases": normal(0, LAYERS, WIDTH),
            "output": normal(0.1, WIDTH, classes),
            "output_bias": normal(0, classes),
        }
        self.arrays["vectors"][0] = 0
        self.optimisers = {name: Adam(each, 1e-3, DECAY) for name, each in self.arrays.items()}
        noise = rng.random((8 * BATCH, WIDTH)) > DROPOUT
        self.noise = noise.astype(np.float32) / np.float32(1 - DROPOUT)

    def dropout(self, size: int) -> Array:
        start = self.rng.integers(len(self.noise) - size)
        return self.noise[start : start + size]

    def learn(self, ids: Array, allowed: Array, rate: float) -> None:
        """One step on rows of features that begin and end with a boundary."""
        net, size = self.arrays, len(ids)
        inside = ids[1:-1].any(axis=1, keepdims=True)
        used, columns = np.unique(ids, return_inverse=True)
        bags = csr_array(
            (np.ones(ids.size, np.float32), columns.ravel(), np.arange(size + 1) * FEATURES)
        )
        kept = self.dropout(size)
        rows, tape = (bags @ net["vectors"][used]) * kept, []
        for weights, bias in zip(net["weights"], net["biases"], strict=True):
            seen = windows(rows)
            hidden = seen @ weights + bias
            gate = ((hidden > 0) & inside) * self.dropout(size - 2)
            rows[1:-1] += hidden * gate
            tape.append((seen, gate))
        scores = rows @ net["output"] + net["output_bias"]
        odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -30))
        right = odds * allowed
        error = odds / odds.sum(axis=1, keepdims=True) - right / right.sum(axis=1, keepdims=True)

        slopes = {name: np.empty_like(net[name]) for name in ("weights", "biases")}
        slopes |= {"output": rows.T @ error, "output_bias": error.sum(axis=0)}
        back = error @ net["output"].T
        for layer, (seen, gate) in reversed(list(enumerate(tape))):
            hidden = back[1:-1] * gate
            slopes["weights"][layer], slopes["biases"][layer] = seen.T @ hidden, hidden.sum(axis=0)
            left, middle, right = np.hsplit(hidden @ net["weights"][layer].T, 3)
            back[:-2] += left
            back[1:-1] += middle
            back[2:] += right
        self.steps += 1
        for name, slope in slopes.items():
            self.optimisers[name].step(slope, rate)
        self.optimisers["vectors"].step((bags.T @ (back * kept))[1:], rate, used[1:])  # 0 is none

    def export(self, names: list[str], classes: list[str]) -> tuple[dict, dict[str, Array]]:
        scale = float(np.abs(self.arrays["vectors"]).max()) / 127
        vectors = np.round(self.arrays["vectors"] / scale).astype(np.int8)
        meta = {"scale": scale, "kinds": [name.split()[0] for name in classes]}
        return meta, self.arrays | {"vectors": vectors} | Strings.pack("features", names)


def blurred(ids: Array, rng: np.random.Generator) -> Array:
    """Hide some words, as if they were new, and some of what the lexicon says, as if it were
    another lexicon."""
    draw = rng.random(len(ids))
    ids[draw < 0.1, :2] = 0
    ids[draw > 0.9, SPELLING_FEATURES + 1 : -2] = 0
    ids[draw > 0.97, SPELLING_FEATURES:] = 0
    return ids


def accuracy(model: tagger.Tagger, data: list[Example], encode: Callable[[str], bytes]) -> str:
    encoded = [each for texts, _ in data for each in (*map(encode, texts), tagger.BOUNDARY)]
    labels = [label for _, each in data for label in (*each, "")]
    pairs = [
        (TAG[kind], TAG[label.replace("|", " ").split()[0]])
        for kind, label in zip(model.choose(model.probabilities(encoded)), labels, strict=True)
        if label
    ]
    content = [TAG_POS.get(a) == TAG_POS[b] for a, b in pairs if b in TAG_POS and b != "PROPN"]
    return f"tags {np.mean([a == b for a, b in pairs]):.2%}, content words {np.mean(content):.2%}"


def plurals(morphology: Morphology, part: str) -> dict[str, str]:
    """For plurals that are lemmas too, such as `arms`, the lemma that the corpora give most often,
    where the lexicon's counts would choose the other."""
    seen = Counter(
        (token.text.lower(), token.lemma)
        for document in text_data.treebank(part)
        for sentence in document.sentences
        for token in sentence.tokens
        if token.tag == "NOUN"
    )
    for file in text_data.semcor(held_out=False):
        for text, golds in text_data.semcor_sentences(file):
            seen.update((text[g.start : g.end].lower(), g.lemma) for g in golds if g.pos == "n")
    found = {}
    for form, lemma in sorted(seen):
        word = morphology.word(form, "n", True)
        if (
            word is None
            or not (bases := morphology.bases(form, "n"))
            or lemma not in [form, *bases]
        ):
            continue
        if seen[form, lemma] > seen[form, morphology.lexicon.lemma(word)]:
            found[form] = lemma
    return found


def train(
    lexicon: Lexicon, taught: list[Example], epochs: int, choose: bool
) -> tuple[dict, dict[str, Array]]:
    morphology, draw, rng = Morphology(lexicon), random.Random(0), np.random.default_rng(0)
    main = list(treebank("fit" if choose else "train")) + WRITTEN_TIMES * list(written())
    held_out = list(treebank("held-out")) if choose else []
    others, stand_ins = (
        [*semcor(), *examples(morphology), *fragments(morphology)],
        StandIns(morphology),
    )

    @cache
    def features(text: str) -> list[str]:
        return tagger.features(morphology, text, morphology.spelling(normal_form(text)))

    counts: Counter[str] = Counter()
    for weight, data in (
        (2, [stand_ins(example, draw) for example in main]),
        (1, others),
        (TAUGHT_COUNT, taught),
    ):
        seen = Counter(t for each in data for t, y in zip(*restyled(each, draw), strict=True) if y)
        for text, times in seen.items():
            counts.update(dict.fromkeys(features(text), weight * times))
    names = ["", *sorted(name for name, n in counts.items() if name and n >= MIN_COUNT)]
    numbers = {name: number for number, name in enumerate(names)}

    @cache
    def encode(text: str) -> bytes:
        return np.array([numbers.get(name, 0) for name in features(text)], np.uint16).tobytes()

    labels = Counter(label for _, each in main + others + taught for label in each)
    classes = ["PROPN", "PERSON", *sorted(c for c, n in labels.items() if " " in c and n >= 30)]
    label_numbers = {label: number for number, label in enumerate(labels)}
    kinds = {label: label.split(" ")[0].split("|") for label in labels}
    allowed = np.array(
        [
            [c == y if y in classes else not y or c.split()[0] in kinds[y] for c in classes]
            for y in labels
        ],
        np.float32,
    )

    network = Network(len(names), len(classes), rng)
    for epoch in range(epochs):
        share = OTHER_SHARE * min(1, (epochs - epoch) / 3)  # it ends on the treebank's conventions
        data = [stand_ins(e, draw) for e in main] + draw.sample(others, int(share * len(others)))
        data += draw.sample(taught, int(TAUGHT_SHARE * len(taught)))
        data = [restyled(example, draw) for example in data]
        draw.shuffle(data)
        encoded = b"".join(b"".join([tagger.BOUNDARY, *map(encode, texts)]) for texts, _ in data)
        ids = np.frombuffer(encoded + tagger.BOUNDARY, np.uint16).reshape(-1, FEATURES).copy()
        wanted = np.array([label_numbers[y] for _, each in [*data, ([], [])] for y in ("", *each)])
        bounds = np.flatnonzero(~ids.any(axis=1))
        cuts = bounds[np.searchsorted(bounds, np.arange(0, bounds[-1], BATCH))]
        ids = blurred(ids, rng)
        for step, (start, end) in enumerate(zip(cuts[:-1], cuts[1:] + 1, strict=True)):
            done = (epoch + step / len(cuts)) / epochs
            rate = RATE * min(1 - done, (network.steps + 1) / 100)
            network.learn(ids[start:end], allowed[wanted[start:end]], rate)
        if choose:
            model = tagger.Tagger(*network.export(names, classes))
            print(f"Epoch {epoch + 1}: {accuracy(model, held_out, encode)}", flush=True)
    meta, arrays = network.export(names, classes)
    return meta | {"plurals": plurals(morphology, "fit" if choose else "train")}, arrays


if __name__ == "__main__":
    from scripts.tagging import teacher

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=40)
    parser.add_argument("--choose", action="store_true")
    parser.add_argument("-o", "--output", type=Path, default=tagger.PATH)
    arguments = parser.parse_args()
    lexicon = open_lexicon()
    taught = list(teacher.taught(Morphology(lexicon)))
    tagger.FORMAT.write(
        arguments.output, *train(lexicon, taught, arguments.epochs, arguments.choose)
    )
