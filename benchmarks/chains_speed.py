"""Chains on a novel, against `ppr` and its length; and through Neo4j, if NEO4J_URI is set."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks import datasets
from benchmarks.chains import METHODS
from benchmarks.timing import GRAPHWSD, Stopwatch, run, table
from graphwsd.chains import Chainer
from graphwsd.database.connection import Database


def first_words(text: str, count: int) -> str:
    return text[: len(text) - len(text.split(maxsplit=count)[-1])]


def on_the_mirror(novel: str, file: Path) -> None:
    file.write_text(novel, "utf-8")
    reading = ("-i", file, "--format", "jsonl")
    run(GRAPHWSD, "disambiguate", "This builds the caches.")
    ppr = run(GRAPHWSD, "disambiguate", *reading, repeat=2)
    runs = {"disambiguate -m ppr": ppr}
    for name in ("disambiguate -m chains", *(f"chains -m {method}" for method in METHODS)):
        runs[name] = run(GRAPHWSD, *name.split(), *reading)
    table(
        (f"Moby Dick, {len(novel.split()):,} words", "Seconds", "Times `ppr`", "MB"),
        (
            (
                f"`{name}`",
                f"{r.seconds:.2f}",
                f"{r.seconds / ppr.seconds:.2f}",
                f"{r.megabytes:.0f}",
            )
            for name, r in runs.items()
        ),
    )

    sizes = (12_500, 50_000, 200_000)

    def per_word(method: str) -> list[str]:
        chainer, cells = Chainer(method), []
        chainer.chain(first_words(novel, sizes[0]))
        for size in sizes:
            text = first_words(novel, size)
            with Stopwatch() as watch:
                chainer.chain(text)
            cells.append(f"{watch.seconds / size * 1e6:.1f}")
        return cells

    header = ("Microseconds a word", *(f"{size:,} words" for size in sizes))
    table(header, ((f"`{method}`", *per_word(method)) for method in METHODS))


def through_neo4j(novel: str, file: Path) -> None:
    chainer, story = Chainer(store="neo4j"), novel[novel.index("Call me Ishmael") :]
    chainer.chain("The first query of a pump or a machine is planned.")

    def row(size: int) -> tuple[object, ...]:
        file.write_text(text := first_words(story, size), "utf-8")
        counting = patch.object(Database, "read", autospec=True, side_effect=Database.read)
        with counting as read, Stopwatch() as watch:
            chainer.chain(text)
        process = run(GRAPHWSD, "chains", "--store", "neo4j", "-i", file, repeat=2)
        return f"{size:,}", read.call_count, f"{watch.seconds:.2f}", f"{process.seconds:.2f}"

    header = ("Words, through Neo4j", "Queries", "Seconds", "As a whole process")
    table(header, map(row, (200, 2_000, 20_000)))


def main() -> None:
    novel = (datasets.corpus("gutenberg") / "melville-moby_dick.txt").read_text("latin-1")
    with TemporaryDirectory() as folder:
        on_the_mirror(novel, Path(folder, "novel.txt"))
        if os.environ.get("NEO4J_URI"):
            through_neo4j(novel, Path(folder, "story.txt"))
        else:
            print("Neo4j was not timed: NEO4J_URI is not set.")


if __name__ == "__main__":
    main()
