"""WordNet similarities of SimLex-999's pairs, against NLTK, as whole processes."""

from collections.abc import Iterator

from benchmarks import datasets, space_data
from benchmarks.space_speed import PEER
from benchmarks.timing import GRAPHWSD, run, table
from graphwsd.similarity.vectors import MEASURES

IN_NLTK = {
    "path": "path", "wu-palmer": "wup", "leacock-chodorow": "lch",
    "resnik": "res", "lin": "lin", "jiang-conrath": "jcn",
}  # fmt: skip


def rows() -> Iterator[list[str]]:
    pairs = space_data.judgements("SimLex-999")
    theirs = {
        measure: run(*PEER, "similarity", datasets.nltk_data(), name, pairs)
        for measure, name in IN_NLTK.items()
    }
    for measure in MEASURES:
        ours = run(GRAPHWSD, "similarity", "--pairs", pairs, "--measure", measure, repeat=5)
        peer = theirs.get(measure, theirs["path"])
        seconds = f"{peer.seconds:.2f}" + ("" if measure in theirs else " (path)")
        yield [measure, f"{ours.seconds:.3f}", seconds, f"{peer.seconds / ours.seconds:.1f}"]


if __name__ == "__main__":
    table(["Measure", "Seconds", "NLTK's seconds", "Times faster"], rows())
