"""Scoring the key files of any system."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from graphwsd.base.errors import InputError, UsageError
from graphwsd.evaluation.comparison import Answers, Evaluation, compare
from graphwsd.evaluation.instances import Instances, breakdowns, parts_of_speech
from graphwsd.evaluation.keys import Keys, names_sense, read_keys
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon


def score(
    gold: str | Path,
    *answers: str | Path,
    by: str | Iterable[str] = ("set", "pos"),
    pos: str | Iterable[str] = (),
    polysemous: bool = False,
    lexicon: str | Lexicon | None = None,
    seed: int = 0,
) -> Evaluation:
    """Score key files as the standard scorer does. Each is tested against the first.

    The lexicon is opened only for polysemy and first senses, or for senses that are not keys.
    """
    by, pos = breakdowns(by), parts_of_speech(pos)
    if not answers:
        raise UsageError("Name at least one file of answers.")
    if not (keys := read_keys(gold)):
        raise InputError(gold, None, "this has no line with an instance id and a sense.")
    opened = cache(lambda: open_lexicon(lexicon))
    instances = Instances(keys, opened).only(pos, polysemous)
    systems, notes = read_answers(answers, keys)
    settings = {"gold": str(gold), "pos": pos, "polysemous": polysemous, "seed": seed}
    baseline = systems[0].name
    result = compare(instances, systems, by=by, baseline=baseline, seed=seed, settings=settings)
    return replace(result, notes=notes)


def read_answers(paths: Sequence[str | Path], gold: Keys) -> tuple[list[Answers], list[str]]:
    """A system for each file, and notes on what in them cannot be right."""
    files = list(dict.fromkeys(map(Path, paths)))
    distinct = len({file.name for file in files}) == len(files)
    senses_expected = all(names_sense(keys[0]) for keys in gold.values())
    systems, notes = [], []
    for file in files:
        keys = read_keys(file)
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
