"""`disambiguate` as a whole process, against word-by-word PageRank and against UKB.

python -m benchmarks.speed             # 4 minutes
UKB=ukb/src python -m benchmarks.speed # and 4 more for UKB
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.sparse import csr_array

from benchmarks import datasets
from benchmarks.timing import GRAPHWSD, Stopwatch, run, table
from benchmarks.ukb import ukb_command, ukb_folder, write_contexts
from graphwsd import Disambiguator
from graphwsd.base.arrays import owners
from graphwsd.graph.network import Network
from graphwsd.graph.source import Mirror
from graphwsd.methods.problem import Problem
from graphwsd.text.readers import read_documents

SENTENCE = "The bank raised its interest rates."
BASELINE_SAMPLE = 200


def seconds_a_target(network: Network, problems: list[Problem]) -> float:
    """What UKB does for each target, in scipy: 30 power iterations from its context's senses."""
    strength = np.bincount(owners(network.start), network.weight, network.size)
    share = (network.weight / strength[network.neighbours]).astype(np.float32)
    walk = csr_array((share, network.neighbours, network.start), (network.size, network.size))
    targets = [(problem, term) for problem in problems for term in np.flatnonzero(problem.target)]
    sample = targets[:: len(targets) // BASELINE_SAMPLE]
    with Stopwatch() as watch:
        for problem, term in sample:
            near = np.abs(problem.sentence - problem.sentence[term]) <= 1
            context = (near & (problem.word != problem.word[term]))[problem.owner]
            restart = np.zeros(network.size, np.float32)
            restart[problem.synset[context]] = 0.15 * problem.prior[context]
            rank = restart
            for _ in range(30):
                rank = 0.85 * (walk @ rank) + restart
    return watch.seconds / len(sample)


def on_all(baseline: float, problems: list[Problem], wsd: Disambiguator, scratch: Path) -> Iterator:
    targets = sum(int(problem.target.sum()) for problem in problems)
    whole = baseline * targets
    yield (
        f"Word-by-word PageRank in scipy, {1000 * baseline:.1f} ms a target",
        f"{whole:.0f}",
        "",
        1,
        "",
    )
    peer = None
    if ukb := ukb_folder():
        command = ukb_command(ukb, wsd.lexicon, Mirror(wsd.lexicon).network(), scratch)
        peer = run(*command, "--ppr_w2w", write_contexts(problems, scratch / "all", least=20))
        yield (
            "UKB `--ppr_w2w`",
            f"{peer.seconds:.0f}",
            f"{peer.megabytes:.0f}",
            f"{whole / peer.seconds:.1f}",
            1,
        )
    syntagnet = datasets.data() / "syntagnet" / "collocations.yaml"
    for name, options in {
        "`ppr`": [],
        "`ppr` with SyntagNet": ["--edges", syntagnet],
        "`hybrid`": ["-m", "hybrid"],
    }.items():
        command = [GRAPHWSD, "disambiguate", "-i", datasets.all_words(), "--format", "keys"]
        ours = run(*command, *options, repeat=5)
        ratios = [
            f"{whole / ours.seconds:.0f}",
            f"{peer.seconds / ours.seconds:.0f}" if peer else "",
        ]
        yield name, f"{ours.seconds:.2f}", f"{ours.megabytes:.0f}", *ratios


def on_raw_text(baseline: float, scratch: Path) -> Iterator:
    lines = "\n\n".join(datasets.raw_text("brown") + datasets.raw_text("gutenberg")).splitlines()
    words = np.cumsum([len(line.split()) for line in lines])
    for name, size, blank_lines in [
        ("100,000 words", 100_000, True),
        ("1,000,000 words", 1_000_000, True),
        ("1,000,000 words, no blank line", 1_000_000, False),
    ]:
        kept = [
            line for line in lines[: np.searchsorted(words, size)] if blank_lines or line.strip()
        ]
        text, output = scratch / "text.txt", scratch / "senses.jsonl"
        text.write_text("\n".join(kept), encoding="utf-8")
        ours = run(GRAPHWSD, "disambiguate", "-i", text, "--format", "jsonl", "-o", output)
        rate = output.read_bytes().count(b"\n") / ours.seconds
        yield (
            name,
            f"{ours.seconds:.1f}",
            f"{ours.megabytes:.0f}",
            f"{rate:,.0f}",
            f"{rate * baseline:.0f}",
        )


def cold_starts() -> Iterator:
    numpy = run(sys.executable, "-c", "import numpy", repeat=15).seconds
    yield '`python -c "import numpy"`', f"{numpy:.3f}", 1
    for method in ("ppr", "hybrid"):
        seconds = run(GRAPHWSD, "disambiguate", "-m", method, SENTENCE, repeat=15).seconds
        yield f"`{method}`", f"{seconds:.3f}", f"{seconds / numpy:.1f}"


def main() -> None:
    wsd = Disambiguator()
    problems = [wsd.problem(block) for block in wsd.blocks(read_documents(datasets.all_words()))]
    baseline = seconds_a_target(Mirror(wsd.lexicon).network(), problems)
    with TemporaryDirectory() as folder:
        header = ("`ALL` to keys", "Seconds", "MB", "Times the baseline", "Times UKB")
        table(header, on_all(baseline, problems, wsd, Path(folder)))
        header = (
            "Raw text to JSON Lines",
            "Seconds",
            "MB",
            "Senses a second",
            "Times the baseline",
        )
        table(header, on_raw_text(baseline, Path(folder)))
    table(("One sentence from a cold start", "Seconds", "Times numpy"), cold_starts())


if __name__ == "__main__":
    main()
