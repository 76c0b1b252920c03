"""Two jobs against one, a cluster, and from those an estimate for 900 million words.

`python -m benchmarks.scale [WORDS]`; by default 6 million.
"""

import json
import sys
from collections.abc import Iterator
from itertools import chain, cycle, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import datasets, timing
from benchmarks.dask_cluster import DaskCluster

WIKIPEDIA = 900_000_000
WORKERS = (1, 2, 8, 16, 64)

# The program as users run it, which also reports what its own process used without its workers.
_PROGRAM = """
import atexit, json, resource, sys, time
from graphwsd.cli import main
def report(path):
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    with open(path, "w") as file:
        json.dump([time.process_time(), megabytes], file)
atexit.register(report, sys.argv.pop(1))
main()
"""


class Measured(NamedTuple):
    whole: timing.Run  #: its memory is that of the largest process
    parent_seconds: float
    parent_megabytes: float
    shards: list[bytes]


def _paragraphs() -> Iterator[str]:
    """Of Brown, Reuters and Gutenberg in turns of 2,000 words, so that any length mixes them.

    They have 4.7 million words, and then begin again.
    """

    def passages(name: str) -> Iterator[str]:
        text = "\n\n".join(datasets.raw_text(name))
        start = 0
        while (end := text.find("\n", start + 12_000)) > 0:
            yield text[start:end]
            start = end

    mixed = zip_longest(*map(passages, ("brown", "reuters", "gutenberg")))
    return cycle(filter(None, chain.from_iterable(mixed)))


def write_corpus(path: Path, words: int) -> int:
    """A document for each passage. Gives the exact number of words."""
    written = 0
    with path.open("w", encoding="utf-8") as file:
        for number, text in enumerate(_paragraphs()):
            if written >= words:
                break
            file.write(json.dumps({"id": number, "text": text}) + "\n")
            written += len(text.split())
    return written


def measure(corpus: Path, *options: object) -> Measured:
    with TemporaryDirectory() as scratch:
        report, folder = Path(scratch, "report"), Path(scratch, "shards")
        command = ["disambiguate", "-i", corpus, "--format", "parquet", "--shards", folder]
        whole = timing.run(sys.executable, "-c", _PROGRAM, report, *command, *options)
        seconds, megabytes = json.loads(report.read_bytes())
        shards = [file.read_bytes() for file in sorted(folder.glob("part-*"))]
    return Measured(whole, seconds, megabytes, shards)


def _row(name: str, words: int, run: Measured, one: Measured) -> list[str]:
    if run.shards != one.shards:
        raise SystemExit(f"{name} did not give the bytes of one job.")
    seconds = run.whole.seconds
    return [
        *(name, f"{words:,}", f"{seconds:.1f}", f"{words / seconds:,.0f}"),
        *(f"{one.whole.seconds / seconds:.2f}", f"{run.parent_seconds:.1f}"),
        *(f"{run.parent_megabytes:.0f}", "" if run is one else "the same"),
    ]


def estimate(words: int, one: Measured, two: Measured) -> None:
    factor = WIKIPEDIA / words
    efficiency = min(one.whole.seconds / two.whole.seconds / 2, 1)
    alone, parent = one.whole.seconds * factor / 3600, two.parent_seconds * factor / 3600
    worker = one.whole.megabytes
    print(
        f"An estimate for {WIKIPEDIA:,} words, {factor:,.0f} times the text above. One job takes "
        f"{factor:,.0f} x {one.whole.seconds:.1f} s = {alone:.1f} hours. N workers, each with a "
        f"core, take that divided by N x {efficiency:.2f}, the efficiency of two jobs, but never "
        f"less than the parent's own {factor:,.0f} x {two.parent_seconds:.1f} s = {parent:.2f} "
        f"hours. Memory is at most N x {worker:.0f} MB, plus {two.parent_megabytes:.0f} MB for the "
        "parent: that counts the mapped index, which they share, once for each. The Parquet files "
        f"take {sum(map(len, two.shards)) * factor / 1e9:.0f} GB.\n"
    )
    timing.table(
        ["Workers", "Hours (estimate)", "GB of memory (estimate)"],
        (
            [
                n,
                f"{alone if n == 1 else max(alone / n / efficiency, parent):.1f}",
                f"{(n * worker + (n > 1) * two.parent_megabytes) / 1000:.1f}",
            ]
            for n in WORKERS
        ),
    )


def main(size: int = 6_000_000) -> None:
    timing.run(timing.GRAPHWSD, "disambiguate", "Build the index and the caches.")
    with TemporaryDirectory() as scratch:
        large, small = Path(scratch, "large.jsonl"), Path(scratch, "small.jsonl")
        words, few = write_corpus(large, size), write_corpus(small, size // 50)
        one, two, sample = measure(large), measure(large, "--jobs", 2), measure(small)
        with DaskCluster(Path(scratch)) as cluster:
            cluster.add_worker()
            cluster.add_worker()
            there = measure(small, "--scheduler", cluster.address)
    print("`disambiguate --format parquet --shards`, with `ppr`, from raw text.\n")
    timing.table(
        [
            *("Run", "Words", "Seconds", "Words a second", "Times one job"),
            *("Parent's CPU seconds", "Parent's peak MB", "Bytes"),
        ],
        [
            _row("One job", words, one, one),
            _row("Two jobs", words, two, one),
            _row("One job", few, sample, sample),
            _row("Dask, two workers", few, there, sample),
        ],
    )
    share = two.parent_seconds / two.whole.cpu_seconds
    print(
        f"One job used {one.whole.cpu_seconds:.1f} s of CPU time and two used "
        f"{two.whole.cpu_seconds:.1f} s, of which the parent's share was {share:.1%}.\n"
    )
    estimate(words, one, two)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
