"""The errors of some methods on the reporting part of the tuning corpus, with lemmas given.

    GRAPHWSD_DATA=... python -m benchmarks.present_day

The labels are model-made, as the usage notes are, so this flatters the methods that read those.
"""

from graphwsd import Disambiguator, open_lexicon
from tuning import corpus

_SETTINGS = {
    "first-sense": {"method": "first-sense"},
    "ppr without the notes": {"relations": "wordnet,gloss"},
    "ppr": {},
    "hybrid": {"method": "hybrid"},
}


def main() -> None:
    lexicon = open_lexicon()
    for name, settings in _SETTINGS.items():
        disambiguator, verdicts = Disambiguator(**settings), []
        for each in corpus.pre_tagged("reporting", lexicon):
            answers = [a for a in disambiguator.stream([each.document]) if a.basis != "only-sense"]
            verdicts += [answer.key in each.gold[answer.instance] for answer in answers]
        wrong = 100 * verdicts.count(False) / len(verdicts)
        print(f"{name}: {wrong:.1f}% wrong, of {len(verdicts):,} ambiguous words", flush=True)


if __name__ == "__main__":
    main()
