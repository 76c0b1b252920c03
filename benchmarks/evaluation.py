"""The speed of `evaluate`, `score` and `explain`, each against the plain way to the same result."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy import stats

from benchmarks import datasets
from benchmarks.timing import GRAPHWSD, Stopwatch, run, table
from graphwsd import Disambiguator, open_lexicon
from graphwsd.evaluation.comparison import Answers, compare
from graphwsd.evaluation.instances import Instances
from graphwsd.evaluation.statistics import RESAMPLES
from graphwsd.text.keys import read_keys

MEASURES = ("pagerank", "personalised-pagerank", "hits", "kpp")
SENTENCE = "We fished for trout from the muddy bank of the river."


def shared_graphs() -> tuple[float, float]:
    command = (GRAPHWSD, "evaluate", datasets.all_words("semeval2007"), "-m")
    together = run(*command, ",".join(MEASURES)).seconds
    return together, sum(run(*command, measure).seconds for measure in MEASURES)


def ablation() -> tuple[float, float]:
    command = (GRAPHWSD, "evaluate", datasets.all_words(), "-m", "degree")
    together = run(*command, "--ablate", repeat=2).seconds  # the first run caches the networks
    left_out = sorted(Disambiguator("degree").method.relations())
    lists = ["wordnet", *(f"wordnet,-{name}" for name in left_out)]
    return together, sum(run(*command, "--relations", each).seconds for each in lists)


def statistics() -> tuple[float, float]:
    """scipy draws single instances, where ours draws whole sentences."""
    folder = datasets.data() / "wsd"
    instances = Instances(read_keys(folder / "ALL" / "ALL.gold.key.txt"), open_lexicon)
    systems = [Answers(file.name, read_keys(file)) for file in sorted(folder.glob("predictions/*"))]
    with Stopwatch() as ours:
        compare(instances, systems, baseline=systems[0].name)
    with Stopwatch() as scipy:
        samples = [instances.credits(system.keys) for system in systems]
        for sample in samples:
            stats.bootstrap([sample], np.mean, n_resamples=RESAMPLES, method="percentile")
        stats.permutation_test(
            samples,
            lambda a, b, axis: (a - b).mean(axis),
            permutation_type="samples",
            n_resamples=RESAMPLES,
        )
    return ours.seconds, scipy.seconds


def pages() -> Iterator[tuple[str, str, float, float]]:
    why, what = (
        run(GRAPHWSD, command, SENTENCE, "--format", "html", repeat=3).seconds
        for command in ("explain", "disambiguate")
    )
    yield "`explain`, one sentence to a page", "`disambiguate`", why, what
    with TemporaryDirectory() as folder:
        text = Path(folder, "text")
        text.write_text(datasets.raw_text("gutenberg")[0][:600_000], "utf-8")
        page, lines = (
            run(GRAPHWSD, "disambiguate", "-i", text, "--format", format).seconds
            for format in ("html", "jsonl")
        )
    yield "600 kB of text to a page", "JSON Lines", page, lines


if __name__ == "__main__":
    rows = [
        ("Four measures in one run, `semeval2007`", "four runs", *shared_graphs()),
        ("`degree --ablate` on `ALL`", "its 19 runs", *ablation()),
        ("Intervals and the paired test, `ALL`", "scipy", *statistics()),
        *pages(),
    ]
    table(
        ["What", "Seconds", "Beside it", "Its seconds", "Its time over ours"],
        ((what, f"{a:.2f}", other, f"{b:.2f}", f"{b / a:.1f}") for what, other, a, b in rows),
    )
