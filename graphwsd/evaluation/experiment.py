"""Methods side by side on a sense-tagged corpus."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from graphwsd.base.errors import InputError, UsageError, unknown
from graphwsd.base.files import as_list
from graphwsd.evaluation.comparison import Evaluation, RowLabels, compare, row_labels
from graphwsd.evaluation.examples import MAJORITY, evaluate_examples
from graphwsd.evaluation.instances import Instances, InText, breakdowns, parts_of_speech
from graphwsd.evaluation.plan import variants
from graphwsd.evaluation.scoring import read_answers
from graphwsd.evaluation.systems import STORE_SETTINGS, Systems
from graphwsd.indexes import open_lexicon
from graphwsd.learning.examples import is_sample
from graphwsd.lexicon import Lexicon
from graphwsd.loaders.stores import STORES
from graphwsd.methods.registry import MethodLike, method_class, method_name
from graphwsd.text.gold import TaggedDocument, read_corpus
from graphwsd.text.keys import Keys

_SETTINGS = (*STORE_SETTINGS, "edits", "model", "min_confidence", "seed")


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
    ablate: bool = False,
    answers: Sequence[str | Path] = (),
    baseline: str | None = None,
    labels: RowLabels = (),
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
        ablate: Add a row for each relation, and each file of `edges`, left out in turn. Unless
            `baseline` is given, each is tested against the row that has them all.
        answers: Key files of other systems, to score beside the methods.
        baseline: The system that the others are tested against. By default `first-sense`, and for
            examples `majority` or else the first method.
        labels: What tables and plots call the rows, such as `{"degree length=6": "Degree"}`.
        by: The breakdowns: any of `set`, `pos`, `polysemy` and `first`, or `all` or `none`.
        pos: Score only these parts of speech.
        polysemous: Score only the words that have several senses.
        jobs: How many worker processes to use. With 0, the input's size decides.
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
        other = {"input_format": input_format, "sample": sample, "sweep": sweep, "ablate": ablate}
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
            labels=labels,
            seed=seed,
            settings={"data": str(data), "folds": folds, "seed": seed, **options},
        )
        return replace(result, notes=notes)

    default = "model" if common.get("model") else STORES.get(common.get("store", ""), "ppr")
    planned = variants(methods or [default], options, sweep or {}, common.get("relations"))
    if not methods and len(answers) > 1:  # it is the files that are to be compared
        planned = [each._replace(asked=False) for each in planned]
    methods = methods or [default]
    if common.get("model") and not any(method_class(each).takes_model for each in methods):
        raise UsageError("None of these methods takes a model; leave out --method or --model.")
    if not 0 <= common.get("min_confidence", 0) <= 1:
        raise UsageError("min_confidence must be between 0 and 1.")

    lexicon = common["lexicon"] = open_lexicon(common.get("lexicon"), common.pop("edits", None))
    gold = Path(gold) if gold else None
    corpus = list(read_corpus(Path(data), lexicon, gold, sample=sample, input_format=input_format))
    keys, notes = _gold_keys(corpus, data, lexicon)
    instances = Instances(keys, lambda: lexicon, occurrences=_occurrences(corpus))
    instances = instances.only(pos, polysemous)
    others, remarks = read_answers(answers, keys)

    opened = Systems(planned, common, ablate)
    names = [*opened.names, *(system.name for system in others)]
    if baseline is not None and baseline not in names:
        raise unknown("baseline", baseline, names)
    labels = row_labels(labels, names)  # a mistake should not wait for a long run
    systems = opened.answers(corpus, jobs, scheduler, notes)
    if baseline:
        systems = [replace(system, against=None) for system in systems]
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
        baseline=baseline or "first-sense",
        labels=labels,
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


def _occurrences(corpus: Sequence[TaggedDocument]) -> dict[str, InText]:
    return {
        token.id: InText(sentence.tokens, at, at + 1)
        for each in corpus
        for sentence in each.document.sentences
        for at, token in enumerate(sentence.tokens)
        if token.id
    }
