"""The order of docs/architecture.md: at its top, a module imports only from the layers before."""

import ast
from pathlib import Path

import pytest

import graphwsd

LAYERS = [
    "base",
    "lexicon",
    "text",
    "annotation parallel processes",
    "graph",
    "vectors",
    "database",
    "distributional",
    "loaders indexes",
    "learning",
    "methods",
    "other",
    "evaluation",
    "output",
    "cli __main__",
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names.split()}
PACKAGE = Path(graphwsd.__file__).parent


@pytest.mark.parametrize("layer", sorted(p.stem for p in PACKAGE.iterdir() if p.stem.isalpha()))
def test_imports_point_to_earlier_layers(layer):
    upward = [
        f"{file.name} imports {node.module}"
        for file in [*PACKAGE.glob(f"{layer}.py"), *(PACKAGE / layer).rglob("*.py")]
        for node in ast.parse(file.read_text()).body
        if isinstance(node, ast.ImportFrom) and node.module.startswith("graphwsd.")
        if RANK.get(node.module.split(".")[1], RANK["other"]) > RANK.get(layer, RANK["other"])
    ]
    assert upward == []


def test_every_public_name_can_be_imported():
    assert [getattr(graphwsd, name).__name__ for name in graphwsd.__all__] == graphwsd.__all__
