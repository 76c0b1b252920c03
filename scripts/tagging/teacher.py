"""A transformer that tags raw text for the tagger to learn from. It needs the extra `train`.

It is too slow for the default method, so only what it teaches is shipped.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import torch

from benchmarks import datasets
from graphwsd.base.progress import track
from graphwsd.text.morphology import Morphology
from graphwsd.text.sentences import split_sentences
from graphwsd.text.tagger import KINDS
from graphwsd.text.tokens import tokenise
from graphwsd.usage.notes import read_notes
from graphwsd.vectors.pieces import Pieces
from scripts.hybrid.batches import BATCH, Batch, grouped, kind_loss, span_means
from scripts.hybrid.network import Network, stock_folder
from scripts.hybrid.texts import Text
from scripts.tagging import examples
from scripts.tagging.examples import Example
from tuning import corpus

EPOCHS, RATE = 3, 3e-4
SEMCOR_SHARE = 0.12  #: in each epoch; only SemCor tells persons from other names
_LEAST = 0.25  # a kind stays in a label if it has this share of the best kind's probability


def taught(morphology: Morphology) -> Iterator[Example]:
    """Train the teacher, without the treebank's held-out tenth, and yield what it has tagged."""
    folder = stock_folder()
    network, cut = Network(folder, len(KINDS)), Pieces((folder / "tokenizer.json").read_text())
    _train(network, cut, morphology)
    held_out = [_text(each) for each in examples.treebank("held-out")]
    right = [
        wanted >> best & 1
        for text, chances in _tagged(network, cut, held_out)
        for wanted, best in zip(text.kinds, chances.argmax(axis=1).tolist(), strict=True)
        if wanted
    ]
    print(f"The teacher has {np.mean(right):.2%} of the held-out kinds right.", flush=True)
    raw = [Text(words, [], []) for line in _raw_sentences() if (words := tokenise(line))]
    kinds = np.array(KINDS)
    for text, chances in _tagged(network, cut, raw):
        kept = chances >= _LEAST * chances.max(axis=1, keepdims=True)
        yield text.words, ["|".join(kinds[row]) if row.sum() < 4 else "" for row in kept]


def _raw_sentences() -> Iterator[str]:
    """MASC, the tuning corpus's own texts and the notes' longer phrases. The files from which the
    reporting part or an all-words test set has text are left out."""
    reported = {each.name.split()[1] for each in corpus.part("reporting")}
    for file in sorted((datasets.corpus("masc_tagged") / "written").iterdir()):
        if file.name not in reported and not file.name.startswith("wsj"):
            text = corpus.text_of(f"masc {file.name} 1-1000000")
            yield from (sentence.text for sentence in split_sentences([text]))
    for file in sorted((corpus.FOLDER / "texts").iterdir()):
        if file.name not in reported:
            yield from (sentence.text for sentence in split_sentences([file.read_text("utf-8")]))
    yield from (each for note, _ in read_notes() for each in note.phrases if each.count(" ") > 3)


def _text(example: Example) -> Text:
    words, labels = example
    names = [label.split(" ")[0].split("|") for label in labels]
    return Text(words, [sum(1 << KINDS.index(n) for n in each if n) for each in names], [])


def _train(network: Network, cut: Pieces, morphology: Morphology) -> None:
    torch.manual_seed(0)
    draw, stand_ins, groups = random.Random(0), examples.StandIns(morphology), []
    main, semcor = [*examples.treebank("fit"), *examples.written()], list(examples.semcor())
    for _ in range(EPOCHS):
        data = [stand_ins(each, draw) for each in main]
        data += draw.sample(semcor, int(SEMCOR_SHARE * len(semcor)))
        texts = [_text(examples.restyled(each, draw)) for each in draw.sample(data, len(data))]
        epoch = list(grouped(texts, cut, BATCH // 2))
        groups += draw.sample(epoch, len(epoch))
    optimiser = torch.optim.AdamW(network.train().parameters(), RATE, (0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 60, 1 - step / len(groups))
    )
    for texts in track(groups, "Training the teacher", len(groups)):
        batch = Batch.of([texts], cut)
        kind_loss(network(batch), batch).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


def _tagged(
    network: Network, cut: Pieces, texts: Sequence[Text]
) -> Iterator[tuple[Text, np.ndarray]]:
    groups = list(grouped(texts, cut, BATCH))
    for group in track(groups, "Tagging", len(groups)):
        batch = Batch.of([group], cut)
        words = [span for start in batch.starts for span in pairwise(start)]
        with torch.no_grad():
            chances = span_means(network.eval()(batch), words).softmax(1)
        yield from zip(
            group, map(np.asarray, chances.split([len(t.words) for t in group])), strict=True
        )
