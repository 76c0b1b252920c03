"""Methods side by side on a sense-tagged corpus."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from graphwsd.base.errors import InputError, UsageError, unknown
from graphwsd.base.files import as_list
from graphwsd.disambiguator import Disambiguator
from graphwsd.evaluation.comparison import Answers, Evaluation, compare
from graphwsd.evaluation.examples import MAJORITY, evaluate_examples
from graphwsd.evaluation.instances import Instances, breakdowns, parts_of_speech
from graphwsd.evaluation.plan import Variant, variants
from graphwsd.evaluation.runner import Outcome, run
from graphwsd.evaluation.scoring import read_answers
from graphwsd.indexes import open_lexicon
from graphwsd.learning.examples import is_sample
from graphwsd.lexicon import Lexicon
from graphwsd.loaders.stores import STORES
from graphwsd.methods.registry import MethodLike, method_class, method_name
from graphwsd.text.gold import TaggedDocument, read_corpus
from graphwsd.text.keys import Keys

_STORE_SETTINGS = ("lexicon", "about", "store", "edges", "relations", "prior", "pins")
_SETTINGS = (*_STORE_SETTINGS, "edits", "model", "min_confidence", "seed")
_NOTES_A_METHOD = 3


def evaluate(
    data: str | Path,
    methods: MethodLike | Sequence[MethodLike] = (),
    *,
    gold: str | Path | None = None,
    input_format: str | None = None,
    sample: int | None = None,
    folds: int | None = None,
    options: Mapping[str, object] | None = None,
    sweep: Mapping[str, Iterable[object]] | None = None,
    answers: Sequence[str | Path] = (),
    baseline: str | None = None,
    by: str | Iterable[str] = ("set", "pos"),
    pos: str | Iterable[str] = (),
    polysemous: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    **settings: Any,
) -> Evaluation:
    """Score methods side by side on sense-tagged data, with intervals and significance tests.

    On all-words data, the first sense and a random sense are always scored beside them.

    Args:
        data: The evaluation XML, UKB's contexts, SemCor's folder, a lexical sample, or a table of
            examples.
        methods: One method or several, as `Disambiguator` takes them. By default `ppr`.
        gold: The file of gold keys. By default it is found beside `data`.
        input_format: The format of `data`, if its ending does not say.
        sample: Score only this many documents, which are always the same ones.
        folds: Cross-validate the methods that learn from examples, in this many folds.
        options: Options of the methods. Each goes to every method that has it.
        sweep: For options or settings, the values to try, such as `{"length": [2, 4, 6]}`.
        answers: Key files of other systems, to score beside the methods.
        baseline: The system that the others are tested against. By default `first-sense`, and for
            examples `majority` or else the first method.
        by: The breakdowns: any of `set`, `pos`, `polysemy` and `first`, or `all` or `none`.
        pos: Score only these parts of speech.
        polysemous: Score only the words that have several senses.
        jobs: How many worker processes to use.
        scheduler: The address of a Dask scheduler, whose workers are used instead.
        **settings: Other arguments of `Disambiguator`, such as `edges` or `prior`.

    Returns:
        The scores.

    Example:
        >>> from pathlib import Path
        >>> _ = Path("a.ukb").write_text("c1\\nriver#n#w1#0 bank#n#w2#1\\n")
        >>> _ = Path("a.key").write_text("w2 bank.n.01\\n")
        >>> evaluate("a.ukb", "ppr").row("ppr")["f1"]
        100.0
    """
    by, pos = breakdowns(by), parts_of_speech(pos)
    if sample is not None and sample < 1:
        raise UsageError("A sample has at least one document.")
    common = {name: value for name, value in settings.items() if name in _SETTINGS}
    own = {name: value for name, value in settings.items() if name not in _SETTINGS}
    options = {**(options or {}), **own}
    methods = [methods] if isinstance(methods, str) or callable(methods) else methods
    if folds is not None or is_sample(Path(data)):
        other = {"input_format": input_format, "sample": sample, "sweep": sweep}
        _refuse_for_examples({**other, "answers": answers, "scheduler": scheduler, **common})
        seed = common.get("seed", 0)
        instances, systems, notes = evaluate_examples(
            data,
            [method_name(method) for method in methods],
            gold=gold,
            folds=folds,
            model=common.get("model"),
            lexicon=open_lexicon(common.get("lexicon"), common.pop("edits", None)),
            seed=seed,
            options=options,
            jobs=jobs,
        )
        names = [system.name for system in systems]
        result = compare(
            instances.only(pos, polysemous),
            systems,
            by=by,
            baseline=baseline or (MAJORITY if MAJORITY in names else names[0]),
            seed=seed,
            settings={"data": str(data), "folds": folds, "seed": seed, **options},
        )
        return replace(result, notes=notes)

    baseline = baseline or "first-sense"
    default = "model" if common.get("model") else STORES.get(common.get("store", ""), "ppr")
    methods = methods or [default]
    planned = variants(methods, options, sweep or {})
    names = [*(each.name for each in planned), *(Path(file).name for file in answers)]
    if baseline not in names and baseline not in map(str, answers):
        raise unknown("baseline", baseline, names)
    if common.get("model") and not any(method_class(each).takes_model for each in methods):
        raise UsageError("None of these methods takes a model; leave out --method or --model.")
    if not 0 <= common.get("min_confidence", 0) <= 1:
        raise UsageError("min_confidence must be between 0 and 1.")

    lexicon = common["lexicon"] = open_lexicon(common.get("lexicon"), common.pop("edits", None))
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
        "edges": [str(each) for each in as_list(common.get("edges", ()))],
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


def _refuse_for_examples(settings: Mapping[str, Any]) -> None:
    """A setting that examples cannot honour must not pass as if it had been."""
    usual = {"store": "mirror", "prior": True}
    for name, value in settings.items():
        if name not in ("lexicon", "model", "seed") and (
            value != usual[name] if name in usual else value
        ):
            flag = {"prior": "no-prior", "pins": "pin"}.get(name, name.replace("_", "-"))
            raise UsageError(f"--{flag} is for all-words data, not for samples or --folds.")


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
