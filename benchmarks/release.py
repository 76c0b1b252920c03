"""`disambiguate` against another release, as whole processes that take turns.

    GRAPHWSD_DATA=... python -m benchmarks.release OTHER/.venv/bin/graphwsd [PART_OF_A_ROW'S_NAME]

The novel is Moby Dick, on which nothing was tuned. Each release has a home folder of its own.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import datasets
from benchmarks.speed import SENTENCE
from benchmarks.timing import GRAPHWSD, run, table
from graphwsd.base.storage import home

LINES_OF = 10  # words


def cases(scratch: Path) -> dict[str, tuple[int, list[object]]]:
    """How often each is run, and its arguments."""
    novel = datasets.corpus("gutenberg") / "melville-moby_dick.txt"
    words = novel.read_text("latin-1").split()
    lines = (" ".join(words[at : at + LINES_OF]) for at in range(0, len(words), LINES_OF))
    (scratch / "lines.txt").write_text("\n".join(lines), "utf-8")
    jsonl, keys = ["--format", "jsonl", "-i"], ["--format", "keys", "-i", datasets.all_words()]
    return {
        "A novel, raw text to JSON Lines": (3, [*jsonl, novel]),
        "The same as ten-word lines": (
            3,
            ["--input-format", "lines", *jsonl, scratch / "lines.txt"],
        ),
        "`ALL` to keys": (7, keys),
        "One sentence from a cold start": (31, [SENTENCE]),
        "`hybrid` on `ALL`": (3, ["-m", "hybrid", *keys]),
        "`hybrid` on the novel": (1, ["-m", "hybrid", *jsonl, novel]),
    }


def rows(other: str, wanted: str, scratch: Path) -> Iterator[list[str]]:
    other_home = {"GRAPHWSD_HOME": str(home() / "other-release"), "PYTHONPATH": ""}
    releases = {other: other_home, GRAPHWSD: {}}
    for name, (turns, arguments) in cases(scratch).items():
        if wanted not in name:
            continue
        method = arguments[:2] if arguments[0] == "-m" else []
        for program, env in releases.items():  # builds the index and its tables
            run(program, "disambiguate", *method, SENTENCE, env=env)
        times = [
            [
                run(p, "disambiguate", "-j", 1, *arguments, env=env).seconds
                for p, env in releases.items()
            ]
            for _ in range(turns)
        ]
        theirs, ours = map(median, zip(*times, strict=True))
        yield [name, f"{theirs:.3g}", f"{ours:.3g}", f"{theirs / ours:.2f}"]


def main(other: str, wanted: str = "") -> None:
    with TemporaryDirectory() as folder:
        header = ["One job", "The other release, s", "This one, s", "Times as fast"]
        table(header, rows(other, wanted, Path(folder)))


if __name__ == "__main__":
    main(*sys.argv[1:])
