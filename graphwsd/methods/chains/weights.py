"""The table of weights: what each relation counts for, by the distance between two words."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence

from graphwsd.base.errors import UsageError, unknown
from graphwsd.graph.related import ANCESTOR, DERIVED, PARENT, SIBLING
from graphwsd.lexicon.relations import GLOSS, STORED_INVERSE, WORDNET, ChosenRelations, is_added

#: Within 1 sentence, within 3 sentences, within the paragraph, and beyond.
DISTANCES = 4
REPETITION = "repetition"
#: Stands for each added relation that the table does not name.
ADDED = "added"

#: `"hypernym=4, sibling=1/.3/.2/0"`, or a mapping from relations to one number or to four.
WeightsLike = str | Mapping[str, str | float | Sequence[float]]
ChainWeights = dict[str, tuple[float, ...]]

_HEAVIEST = 1_000_000
_GROUPS = ("wordnet", "holonym", "meronym", "domain")
_NEXT_ENTRY = re.compile(r"[,;\s]+(?=[^\s,;=]+\s*=)")  # a decimal comma starts none


def read_weights(tables: Iterable[WeightsLike], walked: frozenset[str]) -> ChainWeights:
    """The weights of the relations that can be used. Later tables override earlier ones."""
    weights: ChainWeights = {}
    for table in tables:
        for name, value in _entries(table):
            weights |= dict.fromkeys(_relations(name, walked), _by_distance(name, value))
    if ADDED in weights:
        weights = dict.fromkeys(filter(is_added, walked), weights[ADDED]) | weights
    usable = walked | {REPETITION, *DERIVED} - (set() if PARENT in walked else {SIBLING, ANCESTOR})
    return {name: weight for name, weight in weights.items() if name in usable and any(weight)}


def _entries(table: WeightsLike) -> Iterable[tuple[str, str | float | Sequence[float]]]:
    if not isinstance(table, str):
        return table.items()
    entries = list(filter(None, _NEXT_ENTRY.split(table.strip(",; \r\n"))))
    for entry in entries:
        if entry.count("=") != 1:
            raise UsageError(f"{entry!r} is not RELATION=WEIGHT, such as hypernym=4.")
    return [(name.strip(), value.strip()) for name, value in (e.split("=") for e in entries)]


def _relations(name: str, walked: frozenset[str]) -> set[str]:
    own = (REPETITION, *DERIVED, ADDED)
    choices = [*own, *_GROUPS, *WORDNET, *STORED_INVERSE, GLOSS, *sorted(filter(is_added, walked))]
    normal = name.lower().replace("-", "_")
    if normal not in choices:
        raise unknown("relation", name, dict.fromkeys(choices))
    relations = set(ChosenRelations.of([normal], [*own, *walked]).named or ())
    return relations | {"instance_hypernym"} if PARENT in relations else relations


def _by_distance(name: str, value: str | float | Sequence[float]) -> tuple[float, ...]:
    parts = value.replace(",", ".").split("/") if isinstance(value, str) else value
    try:
        numbers = tuple(map(float, parts if isinstance(parts, Iterable) else [parts]))
    except (TypeError, ValueError):
        numbers = ()
    if len(numbers) not in (1, DISTANCES) or not all(map(math.isfinite, numbers)):
        raise UsageError(
            f"The weight of {name} cannot be {value!r}. Give one number, or four as in 1/.5/.3/0: "
            "within 1 sentence, within 3, within the paragraph, and beyond."
        )
    if min(numbers) < 0:
        raise UsageError(f"The weight of {name} is negative ({min(numbers):g}); 0 turns it off.")
    if max(numbers) > _HEAVIEST:
        raise UsageError(f"The weight of {name} is over {_HEAVIEST:,}; scale the table down.")
    return numbers * (DISTANCES // len(numbers))
