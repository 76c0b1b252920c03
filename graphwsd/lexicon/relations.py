"""The names of relations.

A relation is WordNet's own, the gloss link, or *added*: any other name, made by a user.
`(dog)-[hypernym]->(canine)` reads "the hypernym of dog is canine".
"""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from graphwsd.base.errors import unknown

GLOSS = "gloss"
USAGE = "usage"  #: from the usage notes; where a lexicon has such edges, they count as added ones
UPWARD = ("hypernym", "instance_hypernym")  #: what a synset is a kind, or an instance, of

#: Of two inverse relations only one is stored. The other is that one read backwards.
STORED_INVERSE = {
    "hyponym": "hypernym",
    "instance_hyponym": "instance_hypernym",
    "member_meronym": "member_holonym",
    "part_meronym": "part_holonym",
    "substance_meronym": "substance_holonym",
    "topic_member": "topic_domain",
    "region_member": "region_domain",
    "usage_member": "usage_domain",
}

#: WordNet's own relations, as they are stored.
WORDNET = (
    *STORED_INVERSE.values(),
    "also_see",
    "antonym",
    "attribute",
    "cause",
    "derivation",
    "entailment",
    "participle",
    "pertainym",
    "similar_to",
    "verb_group",
    "other",  # any further relation of another wordnet; the edge's origin names it
)

_GROUPS = {
    "wordnet": WORDNET,
    "holonym": ("member_holonym", "part_holonym", "substance_holonym"),
    "meronym": ("member_holonym", "part_holonym", "substance_holonym"),
    "domain": ("topic_domain", "region_domain", "usage_domain"),
}


#: What WN-LMF, UKB's converters and the Multilingual Central Repository call the same relations.
_OTHER_NAMES = {
    "holo_member": "member_holonym", "mero_member": "member_meronym",
    "holo_part": "part_holonym", "mero_part": "part_meronym",
    "holo_substance": "substance_holonym", "mero_substance": "substance_meronym",
    "domain_topic": "topic_domain", "has_domain_topic": "topic_member",
    "domain_region": "region_domain", "has_domain_region": "region_member",
    "exemplifies": "usage_domain", "is_exemplified_by": "usage_member",
    "also": "also_see", "see_also": "also_see", "causes": "cause", "entails": "entailment",
    "similar": "similar_to", "hyperonym": "hypernym", "participle_of_verb": "participle",
    "derivationally_related_form": "derivation", "derived_from_adjective": "pertainym",
    **{f"domain_of_synset_{kind}": f"{kind}_domain" for kind in ("topic", "region", "usage")},
    **{f"member_of_this_domain_{kind}": f"{kind}_member" for kind in ("topic", "region", "usage")},
}  # fmt: skip


def named_relation(name: str) -> str | None:
    """Return our name for one of WordNet's relations as another program spells it, or `None`."""
    name = "_".join(re.findall(r"[a-z]+", name.lower()))
    return name if name in WORDNET or name in STORED_INVERSE else _OTHER_NAMES.get(name)


def is_added(relation: str) -> bool:
    return relation != GLOSS and relation not in WORDNET


class ChosenRelations(NamedTuple):
    """The stored relations that a user's list means, such as `wordnet,-derivation`."""

    named: frozenset[str] | None = None  #: `None` stands for each method's default
    left_out: frozenset[str] = frozenset()

    @classmethod
    def of(cls, names: str | Iterable[str] | None, present: Iterable[str] = ()) -> Self:
        """Read a list, in which a minus leaves a relation out. `present` are a lexicon's names."""
        if names is None:
            return cls()
        meanings = {name: (name,) for name in (*WORDNET, GLOSS, USAGE, *present)}
        meanings |= {name: (stored,) for name, stored in STORED_INVERSE.items()}
        choices = _GROUPS | meanings
        named, left_out = set[str](), set[str]()
        for entry in map(str.strip, names.split(",") if isinstance(names, str) else names):
            name = entry.lstrip("-−").strip()
            if (normal := name.lower().replace("-", "_")) not in choices:
                raise unknown("relation", name, choices)
            (named if name == entry else left_out).update(choices[normal])
        return cls(None if left_out and not named else frozenset(named), frozenset(left_out))

    def allows(self, relation: str) -> bool:
        return relation not in self.left_out and (self.named is None or relation in self.named)

    def names(self, relation: str) -> bool:
        return self.named is not None and self.allows(relation)

    def in_paths(self, relation: str) -> bool:
        """Tell whether paths may take this relation. They take gloss links only if named."""
        return self.names(relation) if relation == GLOSS else self.allows(relation)
