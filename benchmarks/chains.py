"""The chain algorithms' accuracy on SemCor's nouns, under both published protocols."""

import numpy as np

from benchmarks import datasets
from benchmarks.timing import table
from graphwsd import Disambiguator
from graphwsd.methods.chains.cohesion import noun_terms
from graphwsd.methods.choice import choose
from graphwsd.text.document import blocks
from graphwsd.text.gold import read_corpus

METHODS = ("barzilay-elhadad", "silber-mccoy", "galley-mckeown", "chains")
PROTOCOLS = (
    "All nouns, ties to the first sense",
    "The same, own tags left in",
    "Polysemous nouns, no prior, random ties",
)


def main() -> None:
    with_prior, without = Disambiguator("first-sense"), Disambiguator("random", prior=False)
    lexicon = with_prior.lexicon
    informed = [with_prior, *map(with_prior.using, METHODS)]
    blind = [without, *map(without.using, METHODS)]
    right, asked = np.zeros((len(informed), 3)), np.zeros(3, int)
    for tagged in read_corpus(datasets.corpus("semcor"), lexicon):
        [block] = blocks([tagged.document], None)
        problem = with_prior.problem(block)
        ids = [problem.terms[term].id for term in problem.owner.tolist()]
        keys = map(lexicon.sense_keys.__getitem__, problem.sense.tolist())
        gold = np.array([key in tagged.gold.get(id, ()) for key, id in zip(keys, ids, strict=True)])
        nouns = problem.target & noun_terms(problem)
        runs = (
            (informed, problem.without_counts(tagged.tag_counts(lexicon)), nouns),
            (informed, problem, nouns),
            (blind, problem, nouns & problem.undecided),
        )
        for column, (systems, posed, terms) in enumerate(runs):
            asked[column] += terms.sum()
            for row, wsd in enumerate(systems):
                best = choose(posed, wsd.score(posed), prior=wsd.method.prior).best
                right[row, column] += gold[best[terms]].sum()
    names = ("ties alone", *(f"`{name}`" for name in METHODS))
    rows = [
        (name, *(f"{share:.1f}" for share in shares))
        for name, shares in zip(names, 100 * right / asked, strict=True)
    ]
    table(("Method", *PROTOCOLS), [*rows, ("instances", *(f"{count:,}" for count in asked))])


if __name__ == "__main__":
    main()
