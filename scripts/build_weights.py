"""Build `weights.json`: those of `ppr` and of `hybrid-kb`, in each setting.

GRAPHWSD_DATA=... python -m scripts.build_weights     # 2 minutes
"""

import json
from collections.abc import Iterator

from benchmarks import datasets, tab_file
from graphwsd import open_lexicon
from graphwsd.graph.source import Mirror
from graphwsd.methods.hybrid import KnowledgeHybrid
from graphwsd.methods.ppr import WEIGHTS, Ppr
from graphwsd.text.gold import read_corpus
from scripts import fitting
from tuning import corpus

#: semeval2007 is all that hybrid-kb may see, and it has 455 instances for 18 weights.
_KB_RIDGE = 30


def main() -> None:
    english = open_lexicon()
    semcor, semeval = fitting.Tuning.semcor(english), fitting.Tuning.semeval2007(english)
    # In SemCor the old counts are right by construction, so it must not outweigh today's text.
    today = [fitting.Tuning.present_day(english), semcor._replace(weight=0.3), semeval]
    weights: dict[str, dict[str, dict[str, float]]] = {"ppr": {}, "hybrid-kb": {}}
    for mirror, prior in fitting.mirrors(english):
        hybrid = KnowledgeHybrid(source=mirror, prior=prior)
        alone = [semeval._replace(weight=0.5)]
        weights["hybrid-kb"][hybrid.setting] = fitting.tune(hybrid, alone, _KB_RIDGE)
        for ppr in _with_and_without_notes(mirror, prior):
            # The weights for WordNet alone owe nothing to a model's labels.
            sets = today if ppr.usage or ppr.with_vectors else [semcor, semeval]
            weights["ppr"][ppr.setting] = fitting.tune(ppr, sets)

    foreign = tab_file.as_tab_file(english)
    sets = [
        fitting.Tuning.of(name, list(tab_file.rekeyed(documents, english)), foreign)
        for name, documents in {
            "the tuning corpus": corpus.pre_tagged("fitting", english),
            "semeval2007": read_corpus(datasets.all_words("semeval2007"), english),
        }.items()
    ]
    sets[-1] = sets[-1]._replace(weight=semeval.weight)
    for mirror, prior in fitting.mirrors(foreign):
        for ppr in _with_and_without_notes(mirror, prior):
            if ppr.setting not in weights["ppr"]:
                weights["ppr"][ppr.setting] = fitting.tune(ppr, sets)
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n")


def _with_and_without_notes(mirror: Mirror, prior: bool) -> Iterator[Ppr]:
    ppr = Ppr(source=mirror, prior=prior)
    for usage in (ppr.open_notes(), None):
        ppr.usage = usage
        yield ppr


if __name__ == "__main__":
    main()
