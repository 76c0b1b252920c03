"""Whole-network PageRank as a whole process, against networkx on the same graph.

python -m benchmarks.centrality
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.timing import GRAPHWSD, run, table
from graphwsd import open_lexicon, rank_synsets

#: networkx gets the index for nothing, and builds no attribute that it does not need.
_NETWORKX = """
import json, sys, networkx
from graphwsd import open_lexicon
from graphwsd.graph.source import Mirror
from graphwsd.base.arrays import owners
network = Mirror(open_lexicon()).path_network
here = owners(network.start)
once = here < network.neighbours
graph = networkx.empty_graph(network.size)
columns = here[once], network.neighbours[once], network.weight[once]
graph.add_weighted_edges_from(zip(*(column.tolist() for column in columns)))
ranks = networkx.pagerank(graph, tol=1e-14, max_iter=1000)
json.dump([ranks[node] for node in range(network.size)], open(sys.argv[1], "w"))
"""
#: What a user of networkx would write, with graphwsd's own export.
_EXPORTED = """
import networkx
from graphwsd import open_lexicon
networkx.pagerank(networkx.Graph(open_lexicon().to_networkx()), tol=1e-14, max_iter=1000)
"""


def main() -> None:
    ours = run(GRAPHWSD, "centrality", repeat=5)
    with TemporaryDirectory() as scratch:
        lean = run(sys.executable, "-c", _NETWORKX, ranks := Path(scratch, "ranks"), repeat=3)
        gap = np.abs(rank_synsets(lexicon=open_lexicon()).scores - json.loads(ranks.read_text()))
    runs = {
        "`graphwsd centrality`": ours,
        "networkx, on the index's bare arrays": lean,
        "networkx, on `to_networkx()`": run(sys.executable, "-c", _EXPORTED, repeat=2),
    }
    rows = (
        [name, f"{r.seconds:.2f}", f"{r.seconds / ours.seconds:.1f}"] for name, r in runs.items()
    )
    table(["PageRank of WordNet", "Seconds", "Times ours"], rows)
    print(f"The greatest difference between two scores is {gap.max():.0e}.\n")
    commands = ["degree", "eigenvector", "coreness", "closeness", "betweenness"]
    commands += ["closeness --cutoff 3", "betweenness --cutoff 3"]
    times = (
        [f"`{c}`", f"{run(GRAPHWSD, 'centrality', '--measure', *c.split()).seconds:.1f}"]
        for c in commands
    )
    table(["`--measure`", "Seconds"], times)


if __name__ == "__main__":
    main()
