"""Which systems an experiment runs: each method, with each swept value that applies to it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from graphwsd.base.errors import UsageError, unknown
from graphwsd.base.files import as_list
from graphwsd.methods.baselines import FirstSense, RandomSense
from graphwsd.methods.registry import MethodLike, method_class, method_name

BASELINES = {FirstSense: "first-sense", RandomSense: "random"}


class Variant(NamedTuple):
    name: str  #: the method's, and after it the swept values
    method: MethodLike
    settings: dict[str, Any]  #: for `Disambiguator`: the method's options and the swept values
    baseline: bool = False
    asked: bool = True  #: false for a baseline that is only there because it always is


def _probability(value: Any) -> float:
    if not 0 <= float(value) <= 1:
        raise ValueError
    return float(value)


def _switch(value: Any) -> bool:
    return ("false", "true", "no", "yes").index(str(value).lower()) % 2 == 1


#: What can be swept besides the methods' own options, and how a value is read.
_SWEEPABLE: dict[str, Any] = {
    "relations": str,
    "prior": _switch,
    "seed": int,
    "min_confidence": _probability,
}


def variants(
    methods: Sequence[MethodLike],
    options: Mapping[str, object],
    sweep: Mapping[str, Iterable[object]],
    relations: str | Sequence[str] | None = None,
) -> list[Variant]:
    """The methods in their order, then the baselines that are not among them.

    `relations` are those of the whole run, from which a sweep can leave some out.
    """
    options = {name.replace("-", "_"): value for name, value in options.items()}
    swept = {name.replace("-", "_"): values for name, values in sweep.items()}
    grid = {name: _values(name, values) for name, values in swept.items()}
    kinds = [method_class(method) for method in methods]
    declared = dict.fromkeys(name for kind in kinds for name in kind.options())
    for name in options:
        if name not in declared:
            raise unknown("option of these methods:", name, declared)
        if name in grid:
            raise UsageError(f"{name} is both set and swept; drop one.")
    for name in grid:
        if name not in declared and name not in _SWEEPABLE:
            raise unknown("setting to sweep:", name, [*declared, *_SWEEPABLE])

    def expand() -> Iterator[Variant]:
        for method, kind in zip(methods, kinds, strict=True):
            name = next((name for each, name in BASELINES.items() if each is kind), None)
            if name and not (kind is RandomSense and "seed" in grid):
                yield Variant(name, name, {}, baseline=True)
                continue
            own = {name: value for name, value in options.items() if name in kind.options()}
            varied = [name for name in grid if name in kind.options() or name in _SWEEPABLE]
            for values in product(*map(grid.__getitem__, varied)):
                point = dict(zip(varied, values, strict=True))
                label = [method_name(method), *(f"{n}={v}" for n, v in point.items())]
                if relations and "relations" in point:
                    point["relations"] = _narrowed(relations, point["relations"])
                yield Variant(" ".join(label), method, own | point)
        yield from (Variant(name, name, {}, True, asked=False) for name in BASELINES.values())

    found: dict[str, Variant] = {}
    for variant in expand():
        if found.setdefault(variant.name, variant).method != variant.method:
            raise UsageError(f"Two measures are called {variant.name}; give each its own name.")
    return list(found.values())


def _narrowed(relations: str | Sequence[str], swept: str) -> str:
    if not all(each.strip().startswith("-") for each in swept.split(",")):
        raise UsageError("relations is both set and swept; drop one, or sweep only -NAME.")
    return ",".join([*map(str, as_list(relations)), swept])


def _values(name: str, values: Iterable[object]) -> list[Any]:
    if isinstance(values, str) or not (values := list(values)):
        raise UsageError(f"A sweep of {name} takes a list of values.")
    read = []
    for value in values:
        try:
            read.append(_SWEEPABLE[name](value) if name in _SWEEPABLE else value)
        except ValueError:
            raise UsageError(f"{name} cannot be {value!r}.") from None
    return read
