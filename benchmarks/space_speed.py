"""Building and asking a space, against NLTK and gensim, as whole processes."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import space_data
from benchmarks.timing import GRAPHWSD, Run, run, table

PEER = (sys.executable, "-m", "benchmarks.space_peers")
SENTENCE = "The bank raised its interest rates."


def figures(timed: Run) -> list[str]:
    return [f"{timed.seconds:.2f}", f"{timed.cpu_seconds:.2f}", f"{timed.megabytes:.0f}"]


def main(folder: Path) -> None:
    files = space_data.corpus()
    sparse, dense = folder / "sparse.space", folder / "dense.space"

    def build(path: Path, *options: object, times: int = 1, repeat: int = 2) -> Run:
        inputs = [word for file in files * times for word in ("-i", file)]
        return run(GRAPHWSD, "space", "build", *inputs, "-o", path, *options, repeat=repeat)

    nltk, gensim = run(*PEER, "count", *files), run(*PEER, "word2vec", *files)
    once = build(sparse, "--dimensions", "all", repeat=3)
    builds = [
        ("NLTK's ConditionalFreqDist, counts only", nltk, nltk),
        ("`--dimensions all`", once, nltk),
        ("`--dimensions all --jobs 2`", build(sparse, "--dimensions", "all", "-j", 2), nltk),
        ("gensim's word2vec, 3 threads", gensim, gensim),
        ("default, with SVD", build(dense), gensim),
        ("default, `--jobs 2`", build(dense, "-j", 2), gensim),
    ]
    table(
        ["6 million tokens", "Seconds", "CPU seconds", "MB", "Times faster"],
        (
            [name, *figures(ours), f"{peer.seconds / ours.seconds:.1f}"]
            for name, ours, peer in builds
        ),
    )

    # Ten copies, and ten times the least count, give the same distinct pairs and the same words.
    tenfold = build(folder / "ten.space", "--dimensions=all", "--min-count=50", times=10, repeat=1)
    table(
        ["The same pairs in", "Seconds", "CPU seconds", "MB"],
        [["6 million tokens", *figures(once)], ["60 million tokens", *figures(tenfold)]],
    )

    commands = {
        "`disambiguate`, one sentence": ("disambiguate", SENTENCE),
        "`space neighbours`, SVD": ("space", "neighbours", dense, "bank"),
        "`space neighbours`, sparse": ("space", "neighbours", sparse, "bank"),
        "`space contexts`": ("space", "contexts", dense, "bank"),
    }
    runs = [run(GRAPHWSD, *command, repeat=5) for command in commands.values()]
    table(
        ["From a cold start", "Seconds", "CPU seconds", "MB", "Ratio"],
        (
            [name, *figures(timed), f"{timed.seconds / runs[0].seconds:.2f}"]
            for name, timed in zip(commands, runs, strict=True)
        ),
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
