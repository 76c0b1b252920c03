"""`degree` against UKB as whole processes, and each local measure against networkx."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import measures_networkx
from benchmarks.datasets import all_words
from benchmarks.timing import GRAPHWSD, Stopwatch, run, table
from benchmarks.ukb import ukb_command, ukb_folder, write_contexts
from graphwsd import Disambiguator, read_sentence_graphs, sentence_graphs
from graphwsd.graph import local
from graphwsd.graph.source import Mirror
from graphwsd.text.readers import read_documents

_SLOW = ("betweenness", "max_flow")  # networkx takes minutes on a large graph


def whole_processes(scratch: Path) -> Iterator[list[object]]:
    wsd = Disambiguator("degree")
    problems = [wsd.problem(block) for block in wsd.blocks(read_documents(all_words()))]
    contexts = write_contexts(problems, scratch / "contexts.txt")
    degree = [GRAPHWSD, "disambiguate", "-m", "degree", "--no-prior", "--format", "keys"]
    runs = {
        "targets alone, from UKB's file": [*degree, "-i", contexts, "--input-format", "ukb"],
        "all content words, from the XML": [*degree, "-i", all_words()],
    }
    theirs = None
    if ukb := ukb_folder():
        command = ukb_command(ukb, wsd.lexicon, Mirror(wsd.lexicon).path_network, scratch)
        theirs = run(*command, "--dgraph_dfs", "--dgraph_rank", "degree", contexts)
        yield ["UKB `--dgraph_dfs --dgraph_rank degree`, targets alone", f"{theirs.seconds:.2f}", 1]
    for name, command in runs.items():
        seconds = run(*command, repeat=3).seconds
        yield [
            f"`degree`, {name}",
            f"{seconds:.2f}",
            f"{theirs.seconds / seconds:.1f}" if theirs else "",
        ]


def one_sentence() -> Iterator[list[object]]:
    for method in ("degree", "kpp", "pagerank", "compactness"):
        text = "She drank some milk from the bottle."
        seconds = run(GRAPHWSD, "disambiguate", text, "-m", method, repeat=3).seconds
        yield [f"`{method}`", f"{seconds:.2f}"]


def against_networkx() -> Iterator[list[object]]:
    """networkx is handed its own graph ready made; our times include building igraph's."""
    sample = [g for g in islice(read_sentence_graphs(all_words()), 0, None, 20) if len(g.edges)]
    small = [graph for graph in sample if 200 < len(graph) < 800][:3]
    [tiny] = sentence_graphs("She drank milk.")
    for theirs in measures_networkx.MEASURES:
        ours = getattr(local, theirs.__name__)
        graphs = small if theirs.__name__ in _SLOW else sample
        copies = [measures_networkx.copy_of(graph) for graph in graphs]
        ours(tiny), theirs(tiny, measures_networkx.copy_of(tiny))  # load the code
        with Stopwatch() as we:
            list(map(ours, graphs))
        with Stopwatch() as they:
            list(map(theirs, graphs, copies))
        each = (f"{1000 * watch.seconds / len(graphs):.2f}" for watch in (we, they))
        yield [
            theirs.__name__,
            len(graphs),
            sum(map(len, graphs)) // len(graphs),
            *each,
            f"{they.seconds / we.seconds:.0f}",
        ]


def main() -> None:
    with TemporaryDirectory() as scratch:
        table(["ALL, one job", "Seconds", "Times UKB's speed"], whole_processes(Path(scratch)))
    table(["One sentence, whole process", "Seconds"], one_sentence())
    header = ["Measure", "Graphs", "Mean nodes", "ms a graph", "networkx", "Times faster"]
    table(header, against_networkx())


if __name__ == "__main__":
    main()
