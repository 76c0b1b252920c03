"""Train `hybrid.arrays` on SemCor and WordNet's examples.

    GRAPHWSD_DATA=... python -m scripts.build_hybrid     # 6 minutes; run build_gloss_links first
    GRAPHWSD_DATA=... python -m scripts.build_hybrid --encoder FOLDER -o larger.model

The head is trained twice: without the held-out documents, on which the weights of the score are
then fitted, and at last on everything.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array

from benchmarks import datasets
from graphwsd import Lexicon, Synset, open_lexicon
from graphwsd.base.arrays import (
    Array,
    Bools,
    Floats,
    Ints,
    owners,
    row_dots,
    starts,
    take_rows,
    unit,
)
from graphwsd.base.progress import track
from graphwsd.base.storage import cached
from graphwsd.graph.source import Mirror
from graphwsd.methods.hybrid import Hybrid
from graphwsd.text.gold import read_semcor
from graphwsd.text.readers.semcor import semcor_files
from graphwsd.vectors.encoder import DEFAULT_ENCODER, Encoder
from graphwsd.vectors.head import FILE, Centroids, Head, HybridModel
from graphwsd.vectors.projection import Projection, probe
from graphwsd.vectors.synsets import SynsetVectors, encode_gloss
from graphwsd.vectors.words import encode_terms
from scripts import fitting
from scripts.adam import Adam
from scripts.glosses import gloss_problems

HIDDEN = 512
EPOCHS = 6
BATCH = 512
RATE = 1e-3
DROPOUT = 0.2
PRIOR_WEIGHT = 0.5  # the head learns what the prior leaves open
RARITY = 0.3  # a sense with n uses is drawn n to the power of 1 - RARITY times
EXAMPLE_WEIGHT = 0.3  # an example is part of its synset's vector, so it is too easy
CENTROID_STEP = 0.025

TRAINING, HELD_OUT, EXAMPLES = range(3)


class Uses(NamedTuple):
    """Tagged uses of ambiguous words, and their candidates as ragged rows."""

    encoded: Floats
    part: Ints
    start: Ints
    sense: Ints
    prior: Floats
    gold: Bools

    @classmethod
    def read(cls, lexicon: Lexicon, encoder: Encoder) -> Self:
        rows: list[tuple[Array, ...]] = []
        for part, (problem, gold) in _problems(lexicon):
            wanted = problem.undecided & (np.add.reduceat(gold, problem.start[:-1]) > 0)
            encoded = [
                encode_terms(encoder, sentence, terms).astype(np.float16)
                for sentence, own in zip(
                    problem.block.sentences, problem.sentence_terms(), strict=True
                )
                if (terms := [problem.terms[term] for term in own if wanted[term]])
            ]
            if encoded:
                sizes, kept = np.diff(problem.start)[wanted], wanted[problem.owner]
                prior = np.ones(len(gold)) if part == EXAMPLES else problem.prior
                candidates = (problem.sense[kept], prior[kept], gold[kept])
                rows.append(
                    (np.concatenate(encoded), np.full(len(sizes), part), sizes, *candidates)
                )
        uses = cls(*map(np.concatenate, zip(*rows, strict=True)))
        return uses._replace(start=starts(uses.start))

    @property
    def answer(self) -> Ints:
        """The sense of each use."""
        return np.maximum.reduceat(np.where(self.gold, self.sense, -1), self.start[:-1])


def _problems(lexicon: Lexicon) -> Iterator[tuple[int, fitting.Tagged]]:
    files, held_out = (
        semcor_files(datasets.corpus("semcor"), verbs_only=True),
        fitting.held_out_files(),
    )
    for file in track(files, "Reading SemCor", len(files)):
        for each in fitting.tagged([read_semcor(file, lexicon)], lexicon):
            yield HELD_OUT if file in held_out else TRAINING, each
    for problem, glossed in gloss_problems(lexicon, definitions=False):
        yield EXAMPLES, fitting.Tagged(problem, problem.synset == glossed[problem.owner])


def train_head(uses: Uses, rows: Ints, vectors: Floats) -> Head:
    """Adam on the softmax over each use's candidates. `vectors` has one for each sense."""
    random = np.random.default_rng(0)
    width, size = uses.encoded[0].size, vectors.shape[1]
    head = Head(
        uses.encoded[rows[::10]].mean(axis=0, dtype=np.float32).ravel(),
        np.zeros((width, size), np.float32),
        random.standard_normal((width, HIDDEN), np.float32) / np.float32(width**0.5),
        np.zeros((HIDDEN, size), np.float32),
    )
    answer = uses.answer[rows]
    chance = np.bincount(answer)[answer] ** -RARITY
    chance[uses.part[rows] == EXAMPLES] *= EXAMPLE_WEIGHT
    steps = EPOCHS * len(rows) // BATCH
    offset = (PRIOR_WEIGHT * np.log(uses.prior)).astype(np.float32)
    # Drawing dropout afresh would cost as much as the rest of a step.
    masks = (random.random((16 * BATCH, width + HIDDEN)) > DROPOUT) / np.float32(1 - DROPOUT)
    optimisers = [Adam(weights, 1e-6) for weights in head[1:]]
    batches = random.choice(rows, (steps, BATCH), p=chance / chance.sum())
    for step, batch in enumerate(track(batches, "Training", steps), 1):
        mask = masks[random.integers(15 * BATCH) :][:BATCH]
        inputs = head.inputs(uses.encoded[batch]) * mask[:, :width]
        hidden = inputs @ head.hidden
        gate = (hidden > 0) * mask[:, width:]
        hidden *= gate
        query = inputs @ head.direct + hidden @ head.output
        start, candidates = take_rows(uses.start, batch)
        targets = vectors[uses.sense[candidates]]
        scores = row_dots(targets, query[owners(start)]) + offset[candidates]
        errors = fitting.residuals(start, scores, uses.gold[candidates])[1]
        back = csr_array((errors, np.arange(len(errors)), start), dtype=np.float32) @ targets
        gradients = (inputs.T @ back, inputs.T @ (back @ head.output.T * gate), hidden.T @ back)
        rate = RATE * min(step / 30, 1) * (1 - step / (steps + 1)) * (1 - 0.99**step) ** 0.5
        for optimiser, gradient in zip(optimisers, gradients, strict=True):
            optimiser.step(gradient, rate)
    return head


def centroids_of(uses: Uses, rows: Ints, head: Head, senses: int) -> Centroids:
    queries = np.concatenate([unit(head(uses.encoded[part])) for part in np.array_split(rows, 50)])
    seen, place, counts = np.unique(uses.answer[rows], return_inverse=True, return_counts=True)
    sums = csr_array((np.ones(len(rows), np.float32), (place + 1, np.arange(len(rows))))) @ queries
    row = np.zeros(senses + 1, np.int32)
    row[seen] = np.arange(1, len(seen) + 1)
    codes = np.round(unit(sums) / CENTROID_STEP).astype(np.int8)
    return Centroids(row, codes, np.append(0, counts).astype(np.int32))


def projection_of(encoder: Encoder, lexicon: Lexicon) -> Projection:
    """The shipped one, or for another encoder a regression from its glosses to the vectors."""
    if (shipped := Projection.shipped()).fits(encoder):
        return shipped
    sample = np.unique(lexicon.sense_synset[lexicon.sense_count > 0])[::4]
    encoded = np.array([encode_gloss(encoder, Synset(lexicon, n)) for n in sample.tolist()])
    mean, wanted = encoded.mean(axis=0), SynsetVectors.of(Mirror(lexicon))[sample]
    encoded -= mean
    basis = np.linalg.solve(encoded.T @ encoded + 0.1 * np.eye(len(mean)), encoded.T @ wanted)
    return Projection(mean, basis.astype(np.float32), probe(encoder))


class _Remembering(Encoder):
    """Tuning reads the same sentences for every setting."""

    def encode(self, words):
        return self._encode(tuple(words))

    @cache  # noqa: B019 (one encoder lives as long as the script)
    def _encode(self, words):
        return super().encode(words)


@dataclass(kw_only=True)
class _Draft(Hybrid):
    """The method on a model that is not yet a file."""

    trained: HybridModel = field()
    reader: Encoder

    def open_encoder(self) -> Encoder:
        return self.reader


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument("-o", "--output", type=Path, default=FILE)
    arguments = parser.parse_args()
    lexicon, encoder = open_lexicon(), Encoder(arguments.encoder)
    key = f"{lexicon.digest} {arguments.encoder}"
    uses = Uses(**cached("encoded-uses", key, lambda: Uses.read(lexicon, encoder)._asdict()))
    uses = uses._replace(encoded=uses.encoded.astype(np.float32))
    vectors = SynsetVectors.of(Mirror(lexicon))[lexicon.sense_synset]
    projection = projection_of(encoder, lexicon)

    def model(rows: Ints, weights: dict[str, dict[str, float]]) -> HybridModel:
        head = train_head(uses, rows, vectors)
        return HybridModel(projection, head, centroids_of(uses, rows, head, len(vectors)), weights)

    draft, weights = model(np.flatnonzero(uses.part != HELD_OUT), {}), {}
    sets = [fitting.Tuning.semcor(lexicon), fitting.Tuning.semeval2007(lexicon)]
    remembering = _Remembering(arguments.encoder)
    for mirror, prior in fitting.mirrors(lexicon):
        method = _Draft(source=mirror, prior=prior, trained=draft, reader=remembering)
        weights[method.setting] = fitting.tune(method, sets)
    model(np.arange(len(uses.part)), weights).save(arguments.output)


if __name__ == "__main__":
    main()
