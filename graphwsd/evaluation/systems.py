"""From the plan of an experiment to its disambiguators, and from their outcomes to answers."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from graphwsd.base.errors import UsageError
from graphwsd.base.files import as_list
from graphwsd.disambiguator import Disambiguator
from graphwsd.evaluation.comparison import Answers
from graphwsd.evaluation.plan import Variant
from graphwsd.evaluation.runner import Outcome, run
from graphwsd.lexicon.relations import USAGE
from graphwsd.methods.graph_method import GraphMethod
from graphwsd.methods.registry import method_class
from graphwsd.text.gold import TaggedDocument

STORE_SETTINGS = ("lexicon", "about", "store", "edges", "relations", "prior", "pins")
_NOTES_A_METHOD = 3


class _System(NamedTuple):
    variant: Variant
    wsd: Disambiguator
    threshold: float
    whole: str | None = None  #: in an ablation, the row that has all relations
    without: str = ""


class Systems:
    """The rows of an experiment. Those that differ only in `min_confidence` share one run."""

    def __init__(self, planned: Sequence[Variant], common: Mapping[str, Any], ablate: bool) -> None:
        self._common, self._opened = common, dict[str, Disambiguator]()
        self._rows: list[_System] = []
        for variant in planned:
            self._rows.append(system := self._open(variant))
            if ablate and not variant.baseline:
                self._rows += self._ablations(system)
        self.names = [system.variant.name for system in self._rows]

    def _open(self, variant: Variant) -> _System:
        own = {**self._common, **variant.settings}
        threshold = own.pop("min_confidence", 0.0)
        own["prior"] = variant.baseline or own.get("prior", True)
        if not method_class(variant.method).takes_model:
            own.pop("model", None)
        store = {name: own.pop(name) for name in STORE_SETTINGS if name in own}
        if repr(store) not in self._opened:
            self._opened[repr(store)] = Disambiguator("random", **store)
        if (key := repr((variant.method, store, own))) not in self._opened:
            self._opened[key] = self._opened[repr(store)].using(variant.method, **own)
        return _System(variant, self._opened[key], 0.0 if variant.baseline else threshold)

    def _ablations(self, whole: _System) -> Iterator[_System]:
        """Leave out each relation that the method uses, and each file of edges, in turn."""
        variant, settings, method = whole.variant, whole.wsd.settings, whole.wsd.method
        source = whole.wsd.source
        given, files = as_list(settings["relations"] or ()), settings["edges"]
        changes: dict[str, dict[str, Any]] = {
            name: {"relations": ",".join([*map(str, given), f"-{name}"])}
            for name in sorted(method.relations())
            if name == USAGE or name in source.stored  # the others are those of the files
        }
        for file in files:
            name = Path(file).name if Path(file).name not in changes else str(file)
            changes[name] = {"edges": [each for each in files if each != file]}
        for name, change in changes.items():
            own = variant.settings | change
            part = self._open(variant._replace(name=f"{variant.name} without {name}", settings=own))
            # The default length depends on how dense the network is, and must not change with it.
            length = getattr(method, "path_length", None)
            if length != getattr(part.wsd.method, "path_length", None):
                part = self._open(part.variant._replace(settings=own | {"length": length}))
            yield part._replace(whole=variant.name, without=name)

    def answers(
        self, corpus: Sequence[TaggedDocument], jobs: int, scheduler: str | None, notes: list[str]
    ) -> list[Answers]:
        """Run them all, and add what they have to tell to `notes`."""
        distinct = list(dict.fromkeys(system.wsd for system in self._rows))
        outcomes = dict(zip(distinct, run(distinct, corpus, jobs, scheduler), strict=True))
        answers = []
        for variant, wsd, threshold, whole, without in self._rows:
            outcome = outcomes[wsd]
            notes += [note for note in _notes(wsd.name, outcome) if note not in notes]
            if threshold and not outcome.confidence:
                raise UsageError(f"{wsd.name} gives no confidence; drop it or --min-confidence.")
            sure = outcome.confidence
            kept = {id: keys for id, keys in outcome.keys.items() if sure.get(id, 0) >= threshold}
            record = _record(wsd, threshold) | ({"without": without} if without else {})
            answers.append(
                Answers(variant.name, kept, sure, outcome.seconds, record, whole, variant.asked)
            )
        return answers


def _notes(name: str, outcome: Outcome) -> list[str]:
    distinct = list(dict.fromkeys(outcome.notes))
    if (more := len(distinct) - _NOTES_A_METHOD) > 0:
        distinct[_NOTES_A_METHOD:] = [f"and {more:,} more notes, which `disambiguate` prints."]
    return [f"{name}: {note}" for note in distinct]


def _record(wsd: Disambiguator, threshold: float) -> dict[str, Any]:
    """Defaults too, so that the record stays true when they change."""
    method, relations = wsd.method, wsd.settings["relations"]
    options = {name: getattr(method, name) for name in method.options()}
    if isinstance(method, GraphMethod):  # the default depends on the network
        options["length"] = method.path_length
    return {
        "method": wsd.name,
        "options": options,
        "prior": method.prior,
        "relations": relations if isinstance(relations, str | None) else ",".join(relations),
        "min_confidence": threshold,
        "seed": method.seed,
        "model": method.model and str(method.model),
        "fitted_on": method.fitted_on,
    }
