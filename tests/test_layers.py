"""The order of docs/architecture.md: a part imports only from the parts before it."""

import ast
import re
from pathlib import Path

import pytest

import graphwsd

PACKAGE = Path(graphwsd.__file__).parent
PAGE = (Path(__file__).parents[1] / "docs" / "architecture.md").read_text()
ORDER = [
    name
    for row in re.findall(r"^\| (`.*?) \|", PAGE, re.MULTILINE)
    for name in re.findall(r"`(\w+)(?:/|\.py)`", row)
]
FILES = [file for file in PACKAGE.rglob("*.py") if file != PACKAGE / "__init__.py"]


def part_of(file):
    return file.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imported_parts(source):
    """Also those imported inside functions, for types, or by a string."""
    for node in ast.walk(ast.parse(source)):
        names = []
        if isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("import_module"):
            names = re.findall(r"graphwsd\.[\w{]+", ast.unparse(node))
        yield from (name.split(".")[1] for name in names if name.startswith("graphwsd."))


def test_every_kind_of_import_is_seen():
    source = """
def later():
    import graphwsd.a
    from graphwsd import b
    import_module(f"graphwsd.c.{name}")
if TYPE_CHECKING:
    from graphwsd.d.e import F
"""
    assert sorted(imported_parts(source)) == ["a", "b", "c", "d"]


def test_every_module_has_a_place():
    assert sorted({*map(part_of, FILES)}) == sorted(ORDER)
    assert len([*PACKAGE.glob("*.py")]) <= 8


@pytest.mark.parametrize("part", ORDER)
def test_imports_point_to_earlier_parts(part):
    allowed = {"__version__", *ORDER[: ORDER.index(part) + 1]}
    files = [file for file in FILES if part_of(file) == part]
    upward = {(f.name, p) for f in files for p in imported_parts(f.read_text()) if p not in allowed}
    assert upward == set()


def test_a_types_name_has_one_meaning():
    homes = {}
    for file in FILES:
        for name in re.findall(r"(?m)^(?:class )?([A-Z][a-z]\w*)(?:[(:]| =)", file.read_text()):
            homes.setdefault(name, []).append(str(file.relative_to(PACKAGE)))
    assert {name: files for name, files in homes.items() if files[1:]} == {}
