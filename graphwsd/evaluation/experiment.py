"""Methods side by side on a sense-tagged corpus."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from graphwsd.base.errors import InputError, UsageError, unknown
from graphwsd.disambiguator import Disambiguator
from graphwsd.evaluation.comparison import Answers, Evaluation, compare
from graphwsd.evaluation.instances import Instances, breakdowns, parts_of_speech
from graphwsd.evaluation.plan import Variant, variants
from graphwsd.evaluation.runner import Outcome, run
from graphwsd.evaluation.scoring import read_answers
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon
from graphwsd.loaders.stores import STORES
from graphwsd.methods.registry import MethodLike, method_class
from graphwsd.text.gold import TaggedDocument, read_corpus
from graphwsd.text.keys import Keys

_STORE_SETTINGS = ("lexicon", "store", "edges", "relations", "prior", "pins")
_SETTINGS = (*_STORE_SETTINGS, "model", "min_confidence", "seed")
_NOTES_A_METHOD = 3


def evaluate(
    data: str | Path,
    methods: MethodLike | Sequence[MethodLike] = (),
    *,
    gold: str | Path | None = None,
    input_format: str | None = None,
    sample: int | None = None,
    options: Mapping[str, object] | None = None,
    sweep: Mapping[str, Iterable[object]] | None = None,
    answers: Sequence[str | Path] = (),
    baseline: str = "first-sense",
    by: str | Iterable[str] = ("set", "pos"),
    pos: str | Iterable[str] = (),
    polysemous: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    **settings: Any,
) -> Evaluation:
    """Score methods, with the first sense and a random one beside them.

    The arguments are the options of `graphwsd evaluate`. `settings` are those of `Disambiguator`;
    a method's own option, there or in `options`, goes to each method that has it.
    """
    by, pos = breakdowns(by), parts_of_speech(pos)
    if sample is not None and sample < 1:
        raise UsageError("A sample has at least one document.")
    common = {name: value for name, value in settings.items() if name in _SETTINGS}
    own = {name: value for name, value in settings.items() if name not in _SETTINGS}
    options = {**(options or {}), **own}
    default = "model" if common.get("model") else STORES.get(common.get("store", ""), "ppr")
    methods = [methods] if isinstance(methods, str) or callable(methods) else methods or [default]
    planned = variants(methods, options, sweep or {})
    names = [*(each.name for each in planned), *(Path(file).name for file in answers)]
    if baseline not in names and baseline not in map(str, answers):
        raise unknown("baseline", baseline, names)
    if common.get("model") and not any(method_class(each).takes_model for each in methods):
        raise UsageError("None of these methods takes a model; leave out --method or --model.")
    if not 0 <= common.get("min_confidence", 0) <= 1:
        raise UsageError("min_confidence must be between 0 and 1.")

    lexicon = common["lexicon"] = open_lexicon(common.get("lexicon"))
    gold = Path(gold) if gold else None
    corpus = list(read_corpus(Path(data), lexicon, gold, sample=sample, input_format=input_format))
    keys, notes = _gold_keys(corpus, data, lexicon)
    instances = Instances(keys, lambda: lexicon).only(pos, polysemous)
    others, remarks = read_answers(answers, keys)

    systems = _answers(planned, common, corpus, jobs, scheduler, notes)
    first = next(system.keys for system in systems if system.name == "first-sense")
    recorded = {
        "data": str(data),
        "gold": gold and str(gold),
        "sample": sample,
        "pos": pos,
        "polysemous": polysemous,
        "own_tags_left_out": any(each.counted for each in corpus),
        "lexicon": lexicon.meta["title"],
        "lexicon_digest": lexicon.digest[:12],
        "store": common.get("store", "mirror"),
        "edges": [str(each) for each in _as_list(common.get("edges", ()))],
        "pins": dict(common.get("pins") or {}),
    }
    result = compare(
        replace(instances, first_senses=first),
        [*systems, *others],
        by=by,
        baseline=baseline,
        seed=common.get("seed", 0),
        settings=recorded,
    )
    swept = [name.replace("-", "_") for name in sweep or ()]
    return replace(result, swept=swept, notes=[*notes, *remarks])


def _as_list(paths: str | Path | Iterable[str | Path]) -> list[str | Path]:
    return [paths] if isinstance(paths, str | Path) else list(paths)


def _gold_keys(
    corpus: Sequence[TaggedDocument], data: str | Path, lexicon: Lexicon
) -> tuple[Keys, list[str]]:
    keys = {id: keys for each in corpus for id, keys in each.gold.items()}
    title, lost = lexicon.meta["title"], sum(each.lost for each in corpus)
    if not keys:
        raise InputError(data, None, f"{title} has none of its gold keys; see --lexicon.")
    note = f"Instances without a gold key in {title}: {lost:,}."
    return keys, [f"{note} The scores are of the other {len(keys):,}."] if lost else []


def _answers(
    planned: Sequence[Variant],
    common: Mapping[str, Any],
    corpus: Sequence[TaggedDocument],
    jobs: int,
    scheduler: str | None,
    notes: list[str],
) -> list[Answers]:
    """Run the variants. Those that differ only in `min_confidence` share one run."""
    stores: dict[str, Disambiguator] = {}
    systems: dict[str, Disambiguator] = {}
    chosen = []
    for variant in planned:
        own = {**common, **variant.settings}
        threshold = own.pop("min_confidence", 0.0)
        own["prior"] = variant.baseline or own.get("prior", True)
        if not method_class(variant.method).takes_model:
            own.pop("model", None)
        store = {name: own.pop(name) for name in _STORE_SETTINGS if name in own}
        if repr(store) not in stores:
            stores[repr(store)] = Disambiguator("random", **store)
        if (key := repr((variant.method, store, own))) not in systems:
            systems[key] = stores[repr(store)].using(variant.method, **own)
        chosen.append((key, 0.0 if variant.baseline else threshold))
    outcomes = dict(zip(systems, run([*systems.values()], corpus, jobs, scheduler), strict=True))

    answers = []
    for variant, (key, threshold) in zip(planned, chosen, strict=True):
        wsd, outcome = systems[key], outcomes[key]
        notes += [note for note in _notes(wsd.name, outcome) if note not in notes]
        if threshold and not outcome.confidence:
            raise UsageError(f"{wsd.name} gives no confidence; drop it or --min-confidence.")
        sure = outcome.confidence
        kept = {id: keys for id, keys in outcome.keys.items() if sure.get(id, 0) >= threshold}
        answers.append(Answers(variant.name, kept, sure, outcome.seconds, _record(wsd, threshold)))
    return answers


def _notes(name: str, outcome: Outcome) -> list[str]:
    distinct = list(dict.fromkeys(outcome.notes))
    if (more := len(distinct) - _NOTES_A_METHOD) > 0:
        distinct[_NOTES_A_METHOD:] = [f"and {more:,} more notes, which `disambiguate` prints."]
    return [f"{name}: {note}" for note in distinct]


def _record(wsd: Disambiguator, threshold: float) -> dict[str, Any]:
    """Defaults too, so that the record stays true when they change."""
    method, relations = wsd.method, wsd.settings["relations"]
    return {
        "method": wsd.name,
        "options": {name: getattr(method, name) for name in method.options()},
        "prior": method.prior,
        "relations": relations if isinstance(relations, str | None) else ",".join(relations),
        "min_confidence": threshold,
        "seed": method.seed,
        "model": method.model and str(method.model),
        "fitted_on": method.fitted_on,
    }
