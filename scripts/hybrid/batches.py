"""Sentences as the network's input, and losses on its output."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from graphwsd.base.arrays import Ints, ranges
from graphwsd.vectors.pieces import WINDOW, Pieces
from scripts.hybrid.texts import Text

BATCH = 1400  #: pieces


class Batch(NamedTuple):
    """Groups of sentences laid end to end. Each is padded to the longest of its group."""

    texts: list[Text]
    starts: list[Ints]  #: for each text, the row at which each word starts, and last where it ends
    sizes: list[int]  #: the rows of each group
    paddings: list[Tensor]  #: for each group, its sentences by places: whether that is padding
    pieces: Tensor  #: from here on, one value for each row
    places: Tensor
    capitals: Tensor
    sentence: Tensor

    @classmethod
    def of(cls, groups: Sequence[Sequence[Text]], cut: Pieces) -> Self:
        starts, paddings, rows = [], [], []
        for group in groups:
            parts = [cut(text.words) for text in group]
            lengths = torch.tensor([len(ids) + 2 for ids, _ in parts])
            paddings.append(torch.arange(width := int(lengths.max())) >= lengths[:, None])
            for text, (ids, start) in zip(group, parts, strict=True):
                rest = [0] * (width - len(ids) - 2)
                capitals = np.repeat([word[:1].isupper() for word in text.words], np.diff(start))
                pieces, marks = (
                    [cut.open, *ids, cut.close, *rest],
                    [0, *capitals.tolist(), 0, *rest],
                )
                starts.append(len(rows) + 1 + start)
                rows += zip(pieces, range(width), marks, [len(starts) - 1] * width, strict=True)
        texts, sizes = [t for group in groups for t in group], [each.numel() for each in paddings]
        return cls(texts, starts, sizes, paddings, *torch.tensor(np.array(rows, np.int64).T))


def grouped(texts: Sequence[Text], cut: Pieces, size: int) -> Iterator[list[Text]]:
    lengths = [len(cut(text.words)[0]) + 2 for text in texts]
    group: list[Text] = []
    for at in np.argsort(lengths, kind="stable"):
        if lengths[at] <= WINDOW:
            group.append(texts[at])
            if len(group) * lengths[at] >= size:
                yield group
                group = []
    yield from [group] if group else []


def span_means(rows: Tensor, spans: Sequence[tuple[int, int]]) -> Tensor:
    """The mean of each span of rows."""
    start, inside = map(torch.tensor, ranges(*np.array(spans, np.int64).reshape(-1, 2).T))
    return torch.nn.functional.embedding_bag(inside, rows, start[:-1])


def surprise(scores: Tensor, right: Tensor) -> Tensor:
    return scores.logsumexp(1) - scores.masked_fill(~right, -1e4).logsumexp(1)


def kind_loss(rows: Tensor, batch: Batch) -> Tensor:
    """The summed loss of the words whose kinds are known. `rows` has a column for each kind."""
    pairs = zip(batch.texts, batch.starts, strict=True)
    known = [(at[n], at[n + 1], k) for text, at in pairs for n, k in enumerate(text.kinds) if k]
    allowed = torch.tensor([k for *_, k in known], dtype=torch.long)
    bits = allowed[:, None] >> torch.arange(rows.shape[1]) & 1
    return surprise(span_means(rows, [each[:2] for each in known]), bits > 0).sum()
