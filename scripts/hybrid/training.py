"""Fine-tuning the encoder together with the senses' vectors."""

import random

import numpy as np
import torch
from torch import Tensor

from graphwsd import Lexicon, Synset
from graphwsd.base.arrays import Floats, owners, take_rows, unit
from graphwsd.base.progress import track
from graphwsd.text.document import ROLES
from graphwsd.usage.notes import UsageNotes
from graphwsd.vectors.pieces import Pieces
from scripts.hybrid.batches import BATCH, Batch, grouped, kind_loss, span_means, surprise
from scripts.hybrid.network import LEARNT, SHARED, Network, Senses, half_precision
from scripts.hybrid.texts import Text

ENCODER_RATE, HEAD_RATE, RESIDUAL_RATE = 1.5e-4, 6e-4, 0.005
KIND_WEIGHT = 0.25
_GROUP = 350  # pieces of one source and length; a batch mixes several groups


def gloss_vectors(network: Network, cut: Pieces, lexicon: Lexicon) -> Floats:
    """What the stock encoder makes of the words, definition and topic words of each synset that
    has an ambiguous word. Their mean is taken out, and other synsets have zero."""
    notes, texts = UsageNotes(lexicon), {}
    ambiguous = np.diff(lexicon.sense_start)[lexicon.sense_word] > 1
    for number in np.unique(lexicon.sense_synset[ambiguous]).tolist():
        synset = Synset(lexicon, number)
        topics = [word for s in synset.senses if (n := notes[s.index]) for word in n.topics]
        words = f"{' , '.join(synset.lemmas[:4]).replace('_', ' ')} : {synset.definition} ;".split()
        texts[number] = Text([*words[:40], *[*dict.fromkeys(topics)][:8]], [number], [])
    vectors = np.zeros((len(lexicon), network.pieces.shape[1]), np.float32)
    groups = list(grouped([*texts.values()], cut, BATCH))
    for group in track(groups, "Encoding glosses", len(groups)):
        with torch.no_grad(), half_precision():
            means = network.eval().encode(Batch.of([group], cut))[1]
        vectors[[text.kinds[0] for text in group]] = unit(means.float().numpy())
    vectors[[*texts]] -= vectors[[*texts]].mean(axis=0)
    return vectors


def losses(
    network: Network, senses: Senses, batch: Batch, lexicon: Lexicon
) -> tuple[Tensor, Tensor, Tensor]:
    """The summed losses of the senses and of the kinds, and whether each target's best is right."""
    rows, pairs = network(batch), zip(batch.texts, batch.starts, strict=True)
    of_kinds = kind_loss(rows[:, -len(ROLES) :], batch)
    targets = [target for text in batch.texts for target in text.targets]
    spans = [(at[t.first], at[t.stop]) for text, at in pairs for t in text.targets]
    queries = span_means(rows[:, : -len(ROLES)], spans)
    if not targets:
        return torch.tensor(0.0), of_kinds, torch.zeros(0)

    start, candidates = take_rows(lexicon.sense_start, np.array([t.word for t in targets]))
    owner = torch.tensor(owners(start))
    cells = owner, torch.arange(len(owner)) - torch.tensor(start)[owner]
    distinct, place = torch.tensor(candidates).unique(return_inverse=True)
    scores = (senses(distinct).index_select(0, place) * queries.index_select(0, owner)).sum(1)
    scores = scores + torch.tensor(np.concatenate([t.offset for t in targets]))
    table = torch.full((len(targets), int(np.diff(start).max())), -1e4).index_put(cells, scores)
    gold = torch.zeros(table.shape, dtype=torch.bool)
    gold[cells] = torch.tensor(np.concatenate([t.gold for t in targets]))
    of_senses = surprise(table, gold) @ torch.tensor([float(t.weight) for t in targets])
    return of_senses, of_kinds, gold.gather(1, table.argmax(1, keepdim=True))[:, 0]


def train(
    network: Network,
    senses: Senses,
    cut: Pieces,
    lexicon: Lexicon,
    sources: dict[str, tuple[list[Text], float]],
    checks: dict[str, list[Text]],
    epochs: int,
) -> None:
    """Train whatever needs gradients. `checks` are scored several times on the way."""
    torch.manual_seed(0)
    rng, groups = random.Random(0), []
    readings = []
    for texts, times in sources.values():  # each is read whole before any of it is read again
        order = [t for _ in range(int(epochs * times) + 1) for t in rng.sample(texts, len(texts))]
        readings.append(iter(order))
    for _ in range(epochs):
        epoch = []
        for reading, (texts, times) in zip(readings, sources.values(), strict=True):
            epoch += grouped([next(reading) for _ in range(int(len(texts) * times))], cut, _GROUP)
        groups += rng.sample(epoch, len(epoch))

    # At the start a word is compared with the glosses as the stock encoder would compare them.
    width, learnt = network.pieces.shape[1], slice(SHARED, SHARED + LEARNT)
    network.head["direct"].weight.data[learnt, width:] = senses.map.weight.data
    network.head["sentence"].weight.data[learnt] = senses.map.weight.data
    top = [*network.head.parameters(), senses.map.weight]
    encoder = [p for p in network.parameters() if not any(p is each for each in top)]
    rates = [{"params": encoder, "lr": ENCODER_RATE}, {"params": top, "lr": HEAD_RATE}]
    dense = torch.optim.AdamW(rates, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    # Unlike Adam, this leaves a rare sense alone when it is already ranked rightly.
    sparse = torch.optim.Adagrad([senses.residuals], RESIDUAL_RATE, initial_accumulator_value=0.5)
    size = BATCH // _GROUP
    steps = len(groups) // size
    schedule = torch.optim.lr_scheduler.LambdaLR(dense, lambda n: min((n + 1) / 200, 1 - n / steps))
    for step in track(range(steps), "Training", steps):
        batch = Batch.of(groups[step * size : (step + 1) * size], cut)
        of_senses, of_kinds, _ = losses(network.train(), senses, batch, lexicon)
        (of_senses + KIND_WEIGHT * of_kinds).backward()
        torch.nn.utils.clip_grad_norm_([*encoder, *top], 1.0)
        for optimiser in (dense, sparse):
            optimiser.step()
            optimiser.zero_grad()
        schedule.step()
        if (steps - 1 - step) % max(steps // 10, 1) == 0:
            scores = (
                f"{name} {_score(network, senses, cut, lexicon, t)}" for name, t in checks.items()
            )
            print(f"Step {step + 1} of {steps}:", ", ".join(scores), flush=True)


@torch.no_grad()
def _score(
    network: Network, senses: Senses, cut: Pieces, lexicon: Lexicon, texts: list[Text]
) -> str:
    batch = Batch.of(list(grouped(texts, cut, BATCH)), cut)
    loss, _, right = losses(network.eval(), senses, batch, lexicon)
    return f"{right.float().mean():.2%} {loss / len(right):.4f}"
