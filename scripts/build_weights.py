"""Build `weights.json`: those of `ppr` and of `hybrid-kb`, in each setting.

GRAPHWSD_DATA=... python -m scripts.build_weights     # 2 minutes
"""

import json

from graphwsd import open_lexicon
from graphwsd.methods.hybrid import KnowledgeHybrid
from graphwsd.methods.ppr import WEIGHTS, Ppr
from scripts import fitting

#: semeval2007 is all that hybrid-kb may see, and it has 455 instances for 18 weights.
_KB_RIDGE = 30


def main() -> None:
    lexicon = open_lexicon()
    semcor, semeval = fitting.Tuning.semcor(lexicon), fitting.Tuning.semeval2007(lexicon)
    weights: dict[str, dict[str, dict[str, float]]] = {"ppr": {}, "hybrid-kb": {}}
    for mirror, prior in fitting.mirrors(lexicon):
        ppr = Ppr(source=mirror, prior=prior)
        weights["ppr"][ppr.setting] = fitting.tune(ppr, [semcor, semeval])
        hybrid = KnowledgeHybrid(source=mirror, prior=prior)
        weights["hybrid-kb"][hybrid.setting] = fitting.tune(hybrid, [semeval], _KB_RIDGE)
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
