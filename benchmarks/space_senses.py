"""What similarity and spaces do to F1 on `ALL`. No choice was made on it."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import datasets, space_data
from benchmarks.timing import GRAPHWSD, run, table
from graphwsd.evaluation import evaluate


def f1(method: str, **settings: Any) -> str:
    return f"{evaluate(datasets.all_words(), [method], **settings).rows[0]['f1']:.1f}"


def main(folder: Path) -> None:
    space, edges = folder / "words.space", folder / "edges.csv"
    inputs = [word for file in space_data.corpus() for word in ("-i", file)]
    run(GRAPHWSD, "space", "build", *inputs, "-o", space)
    run(GRAPHWSD, "space", "edges", space, "-o", edges)
    systems: list[tuple[str, str, dict[str, Any]]] = [
        ("first-sense", "", {}),
        ("similarity", "", {}),
        *(("similarity", name, {"measure": name}) for name in ("signatures", "jiang-conrath")),
        ("distributional", "the space of the glosses", {}),
        ("distributional", "6 million tokens", {"space": space}),
        ("distributional", "6 million tokens, no prior", {"space": space, "prior": False}),
        ("ppr", "", {}),
        ("ppr", "the space's edges", {"edges": [edges]}),
        ("degree", "paths of 4", {"length": 4}),
        ("degree", "paths of 4, the space's edges", {"length": 4, "edges": [edges]}),
    ]
    table(
        ["Method", "With", "F1"],
        ([method, said, f1(method, **more)] for method, said, more in systems),
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
