"""`load` against plain UNWIND and MERGE, each into a new server, and `pull` against `load`."""

from pathlib import Path
from tempfile import mkdtemp

from benchmarks.neo4j_server import Server
from benchmarks.timing import GRAPHWSD, Stopwatch, run, table
from graphwsd import open_lexicon
from graphwsd.base.process import many_records
from graphwsd.database.connection import Database
from graphwsd.database.statements import split
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.names import index_path
from graphwsd.lexicon.records import sense_records, synset_records
from graphwsd.lexicon.relations import WORDNET

BATCH = 10_000
SCRATCH = "pull-benchmark"


@many_records()
def plain_load(database: Database, lexicon: Lexicon) -> None:
    text = Path(__file__).with_name("neo4j_plain_load.cypher").read_text()
    synsets, senses, pointers = (statement.text for statement in split(text))
    work = [
        (synsets, [record._asdict() for record in synset_records(lexicon)]),
        (senses, [record._asdict() for record in sense_records(lexicon)]),
    ]
    ids, keys = list(lexicon.synset_ids), [*lexicon.sense_keys, ""]
    for relation in WORDNET:
        edges = lexicon.edges.only({relation})
        columns = edges.source, edges.target, edges.source_sense, edges.target_sense, edges.weight
        rows = [
            dict(source=ids[a], target=ids[b], source_key=keys[c], target_key=keys[d], weight=w)  # noqa: C408
            for a, b, c, d, w in zip(*(column.tolist() for column in columns), strict=True)
        ]
        work.append((pointers.replace("TYPE", relation.upper()), rows))
    database.create_schema("wordnet")
    database.read("await_indexes")
    with database.session(write=True) as session:
        for query, rows in work:
            for first in range(0, len(rows), BATCH):
                session.run(query, rows=rows[first : first + BATCH]).consume()


def main() -> None:
    lexicon = open_lexicon()
    with Server(Path(mkdtemp())) as server:
        load = run(GRAPHWSD, "load", env=server.environment).seconds
        pull = run(GRAPHWSD, "pull", "--name", SCRATCH, env=server.environment).seconds
        index_path(SCRATCH).unlink()
    with (
        Server(Path(mkdtemp())) as server,
        Database(server.environment) as database,
        Stopwatch() as plain,
    ):
        plain_load(database, lexicon)
    times = {
        "`graphwsd load`": load,
        f"Plain UNWIND and MERGE, {BATCH:,} a batch": plain.seconds,
        "`graphwsd pull`": pull,
    }
    rows = ((name, f"{seconds:.1f}", f"{seconds / load:.2f}") for name, seconds in times.items())
    table(["WordNet 3.0", "Seconds", "Times `load`"], rows)


if __name__ == "__main__":
    main()
