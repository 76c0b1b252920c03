"""The cookbook, and disambiguation with `--store neo4j`, on a new server."""

import os
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from benchmarks import datasets
from benchmarks.neo4j_server import Server
from benchmarks.timing import GRAPHWSD, Stopwatch, run, table
from graphwsd import Disambiguator
from graphwsd.database.connection import Database
from graphwsd.database.statements import recipe, recipe_names
from graphwsd.text.document import Block
from graphwsd.text.readers import read_documents

REPEAT = 15


def cookbook(database: Database) -> None:
    def warm(name: str) -> float:
        text, parameters, times = recipe(name).text, recipe(name).defaults, []
        with database.session() as session:
            for _ in range(REPEAT):
                with Stopwatch() as watch:
                    session.run(text, parameters).values()
                times.append(watch.seconds)
        return median(times)

    names = [name for name in recipe_names() if "This is a survey" not in recipe(name).text]
    times = sorted(((warm(name), name) for name in names), reverse=True)
    rows = [(f"`{name}`", f"{1000 * seconds:.0f}") for seconds, name in times[:5]]
    rows.append((f"Median of all {len(times)}", f"{1000 * median(t for t, _ in times):.0f}"))
    table(["The cookbook's slowest look-ups", "Warm, ms"], rows)


def store(corpus: Path) -> None:
    wsd, times = Disambiguator(store="neo4j", length=6), []
    for block in wsd.blocks(read_documents(corpus, None)):
        for sentence in block.sentences:
            with Stopwatch() as watch:
                wsd.annotate(Block(block.doc, [sentence]))
            times.append(watch.seconds)
    table(
        [f"semeval2007's {len(times)} sentences at length 6", "Seconds"],
        [("Median", f"{median(times):.2f}"), ("Slowest", f"{max(times):.2f}")],
    )


def main() -> None:
    corpus = datasets.all_words("semeval2007")
    with Server(Path(mkdtemp())) as server:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            del os.environ[name]
        os.environ.update(server.environment)
        run(GRAPHWSD, "load")
        drink = GRAPHWSD, "disambiguate", "They drink milk.", "--store", "neo4j", "-O", "length=6"
        runs = {
            "*drink milk* at length 6, first run": run(*drink),
            "*drink milk* at length 6": run(*drink, repeat=3),
            "`graphwsd cypher senses`": run(GRAPHWSD, "cypher", "senses", repeat=3),
        }
        table(["Whole process", "Seconds"], [(k, f"{v.seconds:.2f}") for k, v in runs.items()])
        store(corpus)
        with Database() as database:
            cookbook(database)


if __name__ == "__main__":
    main()
