"""Scoring the key files of any system."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from graphwsd.base.errors import InputError, UsageError
from graphwsd.evaluation.comparison import Answers, Evaluation, RowLabels, compare
from graphwsd.evaluation.instances import Instances, breakdowns, parts_of_speech
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon
from graphwsd.text.keys import Keys, instance_names, names_sense, names_synset, read_entries


def score(
    gold: str | Path,
    *answers: str | Path,
    by: str | Iterable[str] = ("set", "pos"),
    pos: str | Iterable[str] = (),
    polysemous: bool = False,
    lexicon: str | Lexicon | None = None,
    labels: RowLabels = (),
    seed: int = 0,
) -> Evaluation:
    """Score the key files of any system, as the standard scorer does.

    Args:
        gold: The file of gold keys.
        *answers: The systems' files. Each is tested against the first.
        by: The breakdowns: any of `set`, `pos`, `polysemy` and `first`, or `all` or `none`.
        pos: Score only these parts of speech.
        polysemous: Score only the words that have several senses.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0. It is opened only for
            polysemy and first senses, or for senses that are not keys.
        labels: What tables and plots call each file, such as `{"a.key": "Ours"}`.
        seed: For the intervals and the test.

    Returns:
        The scores.
    """
    by, pos = breakdowns(by), parts_of_speech(pos)
    if not answers:
        raise UsageError("Name at least one file of answers.")
    entries = read_entries(gold)
    names = instance_names(entries)
    if not (keys := {names[instance]: senses for instance, senses in entries.items()}):
        raise InputError(gold, None, "this has no line with an instance id and a sense.")
    opened = cache(lambda: open_lexicon(lexicon))
    instances = Instances(keys, opened).only(pos, polysemous)
    systems, notes = read_answers(answers, keys, names)
    _check_gold(gold, instances, systems)
    settings = {"gold": str(gold), "pos": pos, "polysemous": polysemous, "seed": seed}
    baseline = systems[0].name
    result = compare(
        instances, systems, by=by, baseline=baseline, labels=labels, seed=seed, settings=settings
    )
    return replace(result, notes=notes)


def _check_gold(path: str | Path, instances: Instances, systems: Sequence[Answers]) -> None:
    """Refuse gold keys against which no answer that is a sense could ever be right."""
    gold = [key for keys in instances.gold.values() for key in keys]
    given = {key for system in systems for keys in system.keys.values() for key in keys}
    if not any(map(names_sense, given)) or not given.isdisjoint(gold):
        return
    if not any(
        instances.lexicon().find_synset(key) is not None if names_synset(key) else "%" in key
        for key in gold
    ):
        problem = (
            f"no gold key, such as {gold[0]}, names a sense of the wordnet, as the answers do."
        )
        raise InputError(path, None, f"{problem} Convert the keys, or see --lexicon.")


def _matched(file: Path, names: Mapping[tuple[str, str], str]) -> Keys:
    """Read answers under the names of the gold instances, given these by context and id."""
    entries = read_entries(file)
    own, contexts = instance_names(entries), {context for context, _ in names if context}
    plain, ids = set(names.values()), {id for _, id in names}
    keys: Keys = {}
    for (context, id), senses in entries.items():
        name = names.get((context, id), f"{context} {id}" if context in contexts else id)
        unclear = id not in plain or (own[context, id] != id and not contexts)
        if (context, id) not in names and name == id and id in ids and unclear:
            problem = f"the id {id} is in several contexts. Give both files its context before it."
            raise InputError(file, None, problem)
        keys[name] = list(dict.fromkeys([*keys.get(name, ()), *senses]))
    return keys


def read_answers(
    paths: Sequence[str | Path], gold: Keys, names: Mapping[tuple[str, str], str] | None = None
) -> tuple[list[Answers], list[str]]:
    """Return a system for each file, and notes on what in them cannot be right.

    `names` are the gold file's `instance_names`, if it had contexts.
    """
    names = names or {("", id): id for id in gold}
    files = list(dict.fromkeys(map(Path, paths)))
    distinct = len({file.name for file in files}) == len(files)
    senses_expected = all(names_sense(keys[0]) for keys in gold.values())
    systems, notes = [], []
    for file in files:
        keys = _matched(file, names)
        strangers = [id for id in keys if id not in gold]
        if keys and len(strangers) == len(keys):
            problem = f"none of its ids, such as {strangers[0]}, is a gold one, such as"
            raise InputError(file, None, f"{problem} {next(iter(gold))}.")
        if strangers:
            notes.append(f"{file}: ids that are not scored: {len(strangers):,} ({strangers[0]})")
        odd = [key for id in keys if id in gold for key in keys[id] if not names_sense(key)]
        if odd and senses_expected:
            notes.append(
                f"{file}: answers that name no sense count as wrong: {len(odd):,} ({odd[0]})"
            )
        name = file.name if distinct else str(file)
        systems.append(Answers(name, keys, settings={"answers": str(file)}))
    return systems, notes
