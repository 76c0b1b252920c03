"""Build `weights.json`: those of `ppr` and of `hybrid-kb`, in each setting.

GRAPHWSD_DATA=... python -m scripts.build_weights     # 2 minutes
"""

import json

from graphwsd import open_lexicon
from graphwsd.methods.hybrid.frozen import KnowledgeHybrid
from graphwsd.methods.ppr import WEIGHTS, Ppr
from scripts import fitting
from tuning import corpus

#: semeval2007 is all that hybrid-kb may see, and it has 455 instances for 18 weights.
_KB_RIDGE = 30


def main() -> None:
    english, untrained = open_lexicon(), {}
    alone = [fitting.Tuning.semeval2007(english)._replace(weight=0.5)]
    for mirror, prior in fitting.mirrors(english):
        hybrid = KnowledgeHybrid(source=mirror, prior=prior)
        untrained[hybrid.setting] = fitting.tune(hybrid, alone, _KB_RIDGE)
    today = list(corpus.pre_tagged("fitting", english))
    ppr = fitting.tune_each_setting(Ppr, today, fitting.held_out_files())
    WEIGHTS.write_text(json.dumps({"ppr": ppr, "hybrid-kb": untrained}, indent=1) + "\n")


if __name__ == "__main__":
    main()
