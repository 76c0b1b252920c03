"""Yarowsky's (1995) bootstrapping: from a raw corpus and a few seeds to a decision list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Ints
from graphwsd.base.errors import GraphwsdError, UsageError
from graphwsd.indexes import open_lexicon
from graphwsd.learning.classifiers import fit
from graphwsd.learning.dataset import Dataset, Inventory
from graphwsd.learning.features import WINDOW, Example, extract, new_vocabulary
from graphwsd.learning.model import Model
from graphwsd.learning.occurrences import Occurrence, Texts, documents, find_occurrences
from graphwsd.learning.rounds import SEED_VOTE, THRESHOLD, UNLABELLED, Round, rounds
from graphwsd.learning.rules import DECISION_LIST
from graphwsd.learning.seeds import common_senses, graph_seeds, seed_labels
from graphwsd.learning.tables import ExampleRow, table_examples
from graphwsd.learning.words import sense_of, with_pos
from graphwsd.lexicon import Lexicon, Sense, normal_lemma
from graphwsd.text.lookup import split_word
from graphwsd.text.readers import InputFormat

#: Each label with its seeds, as a list or with commas; or only WordNet senses.
Senses = Mapping[str, str | Sequence[str]] | Sequence[str]

_CERTAIN = 1e9  #: the vote of a tagged example


class Bootstrapped(NamedTuple):
    model: Model
    seeds: dict[str, list[str]]
    rounds: list[Round]  #: the seeds alone come first
    tagged: list[ExampleRow]  #: the occurrences that ended with a label


def bootstrap(
    corpus: Texts,
    word: str,
    senses: Senses = (),
    *,
    examples: str | Path | Iterable[Sequence[str]] | None = None,
    threshold: float = THRESHOLD,
    discourse: bool = True,
    input_format: InputFormat = None,
    lexicon: str | Lexicon | None = None,
    jobs: int = 1,
    report: Callable[[str], None] = lambda message: None,
) -> Bootstrapped:
    """Learn the senses of a word from untagged text and a few seeds (Yarowsky 1995).

    Args:
        corpus: A file, a folder, or many texts.
        word: Such as `plant`, or with its part of speech `serve.v`.
        senses: Each label with its seed words, or only WordNet senses. A sense that has neither
            seeds nor `examples` takes its seeds from the graph. By default the word's commonest
            senses.
        examples: A few tagged sentences, as `train` takes them.
        threshold: The smoothed precision that a rule needs to label examples.
        discourse: Whether to expect one sense in a document.
        input_format: The files' format. By default each one's ending decides.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        jobs: How many worker processes to use. With 0, the input's size decides.
        report: Is called with a line about each round.

    Returns:
        The `model`, with its `seeds`, its `rounds` and the occurrences that it `tagged`.
    """
    if not 0.5 <= threshold < 1:
        raise UsageError(f"threshold must be from 0.5 up to but not 1, not {threshold}.")
    lexicon = open_lexicon(lexicon)
    given = [] if examples is None else table_examples(examples, lexicon, [word])
    word, seeds, given = _senses(word, senses, given, lexicon)
    labels = list(seeds)
    named = [sense_of(label, word[:-2], lexicon) for label in labels]
    exemplified = {example.labels[0] for example in given}
    bare = [label for label in labels if not seeds[label] and label not in exemplified]
    if own := [label for label in bare if not named[labels.index(label)]]:
        raise UsageError(f"{own[0]} has no seeds; write it as {own[0]}=WORD,WORD.")

    occurrences = find_occurrences(word, documents(corpus, input_format), lexicon, jobs)
    if not occurrences:
        raise GraphwsdError(f"The corpus never has the word {word[:-2]!r}.")
    report(f"Occurrences of {word}: {len(occurrences):,}")
    if bare:
        rivals = {label: sense for label, sense in zip(labels, named, strict=True) if sense}
        suggested = graph_seeds(occurrences, list(rivals.values()), lexicon)
        for (label, sense), words in zip(rivals.items(), suggested, strict=True):
            if label in bare:
                seeds[label] = words
                report(f"Seeds of {label} ({sense.synset.definition}): {', '.join(words)}")

    seeded = seed_labels(occurrences, seeds, lexicon)
    votes = np.zeros((len(occurrences) + len(given), len(labels)))
    votes[np.flatnonzero(seeded != UNLABELLED), seeded[seeded != UNLABELLED]] = SEED_VOTE
    for place, example in enumerate(given, len(occurrences)):
        votes[place, labels.index(example.labels[0])] = _CERTAIN
    units = _discourses(occurrences, seeded, discourse, report)
    units = np.concatenate([units, units.max() + 1 + np.arange(len(given))])

    everything, vocabulary = [each.example for each in occurrences] + given, new_vocabulary()
    features, history = extract(everything, WINDOW, vocabulary), list[Round]()
    for each in rounds(features, votes, units, threshold):
        report(_summary(len(history), each, labels))
        history.append(each)
    final = history[-1].label
    if not history[-1].converged:
        report("Stopped before convergence; a higher --threshold or better seeds may help.")

    inventory = Inventory.of({word: labels}, lexicon, complete=False)
    data = Dataset(inventory, vocabulary, features, np.zeros_like(final), final, units)
    rules = fit(DECISION_LIST, data.only(final != UNLABELLED), lexicon)
    learnt = [everything[place] for place in np.flatnonzero(final != UNLABELLED).tolist()]
    pairs = zip(occurrences, final.tolist(), strict=False)
    tagged = [each.row(labels[at]) for each, at in pairs if at != UNLABELLED]
    model = Model.of(rules, inventory, vocabulary, WINDOW, learnt, lexicon)
    return Bootstrapped(model, seeds, history, tagged)


def _senses(
    word: str, senses: Senses, given: list[Example], lexicon: Lexicon
) -> tuple[str, dict[str, list[str]], list[Example]]:
    """The word with its part of speech, each label's seeds, and the examples in those terms."""
    if isinstance(senses, str):
        raise UsageError(f"Bootstrapping needs two or more senses, and has one only: {senses}.")
    pairs = [*(senses.items() if isinstance(senses, Mapping) else ((s, "") for s in senses))]
    pairs += [(example.labels[0], "") for example in given]
    pairs = pairs or [(sense.key, "") for sense in common_senses(with_pos(word, lexicon), lexicon)]
    if not all(label.strip() for label, _ in pairs):
        raise UsageError("A sense needs a label: LABEL=WORD,WORD.")
    lemma = split_word(word)[0]
    named: dict[str, Sense | None] = {label: sense_of(label, lemma, lexicon) for label, _ in pairs}
    words = {sense and f"{sense.lemma}.{sense.pos}" for sense in named.values()}
    common = words.pop() if len(words) == 1 else None  # only then are the labels senses

    spellings, names, seeds = dict[str, str](), dict[str, str](), dict[str, list[str]]()
    for label, collocations in pairs:
        same = sense.key if (sense := named[label]) else normal_lemma(label)
        names[label] = spellings.setdefault(same, same if common else label)
        parts = collocations.split(",") if isinstance(collocations, str) else collocations
        seeds.setdefault(names[label], []).extend(part.strip() for part in parts if part.strip())
    if len(seeds) < 2:
        raise UsageError(
            f"Bootstrapping needs two or more senses, and has one only: {pairs[0][0]}."
        )
    word = common or with_pos(word, lexicon)
    return word, seeds, [e._replace(word=word, labels=(names[e.labels[0]],)) for e in given]


def _discourses(
    occurrences: Sequence[Occurrence], seeded: Ints, whole: bool, report: Callable[[str], None]
) -> Ints:
    """Each occurrence's discourse. A document with the seeds of two senses is not one, as when a
    whole corpus is one file, and there each occurrence stands alone."""
    document = np.array([each.document for each in occurrences])
    seen = np.unique(np.stack([document, seeded])[:, seeded != UNLABELLED], axis=1)[0]
    mixed = np.isin(document, seen[1:][np.diff(seen) == 0])
    if whole and mixed.mean() > 0.5:
        report(
            "Most occurrences are in documents with seeds of several senses, where one sense per "
            "discourse is not used. Documents are files, records, or with --input-format, lines."
        )
    alone = -1 - np.arange(len(document))
    return np.unique(np.where(mixed | (not whole), alone, document), return_inverse=True)[1]


def _summary(number: int, round: Round, labels: Sequence[str]) -> str:
    unlabelled, *counts = np.bincount(round.label + 1, minlength=len(labels) + 1).tolist()
    if 0 in counts:
        raise GraphwsdError(
            f"No example is left for {labels[counts.index(0)]}: "
            f"{'the other senses outvoted' if number else 'no sentence has only'} its seeds. "
            "Give it other or more seeds."
        )
    shares = ", ".join(f"{label} {count:,}" for label, count in zip(labels, counts, strict=True))
    if not number:
        return f"Seeds: {shares}, unlabelled {unlabelled:,}"
    return (
        f"Round {number}: {shares}, unlabelled {unlabelled:,}; {round.rules:,} rules, "
        f"{round.added:,} labels new, {round.changed:,} taken back{'; converged' * round.converged}"
    )
