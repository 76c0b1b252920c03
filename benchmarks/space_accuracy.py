"""What the default space knows: human judgements, and WordNet's relations."""

from benchmarks import space_data
from benchmarks.similarity_accuracy import HEADER, correlations
from benchmarks.timing import table
from graphwsd import open_lexicon
from graphwsd.evaluation.lexical_relations import RelationTests
from graphwsd.similarity import Similarity
from graphwsd.spaces import build_space


def main() -> None:
    files = space_data.corpus()
    space, sparse = build_space(files), build_space(files, dimensions="all")
    with_synonyms = space_data.corpus_with_synonyms()
    measures = {
        "cosine, default space": Similarity(space=space),
        "the same, glosses with their synonyms": Similarity(space=build_space(**with_synonyms)),
        "cosine, `--dimensions all`": Similarity(space=sparse),
        **{name: Similarity(name, space=space) for name in ("lin", "jaccard", "harper")},
    }
    table(HEADER, ([name, *correlations(measure)] for name, measure in measures.items()))

    # The glosses would give WordNet's own relations away.
    tests = RelationTests(build_space(files[:-1]), open_lexicon())
    for rows in (tests.similarities(), tests.accuracies()):
        table(list(rows[0]), (["" if v is None else v for v in row.values()] for row in rows))


if __name__ == "__main__":
    main()
