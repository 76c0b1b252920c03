import numpy as np
import pytest

from graphwsd.base.errors import InputError
from graphwsd.learning.alignments import Aligned, read_aligned
from graphwsd.learning.translations import support

#: Model-written and model-aligned.
PAIRS = [
    ("the bank is steep", "la rive est raide", "0-0 1-0 1-1 2-2 3-3"),
    ("the riverbank is steep", "la rive est raide", "0-0 1-1 2-2 3-3"),
    ("the bank is rich", "la banque est riche", "0-0 1-1 2-2 3-3"),
    ("the foundation is rich", "la Banque est riche", "0-0 1-1 2-2 3-3"),
    ("the plant is old", "la usine est vieille", "0-0 1-1 2-2 3-3"),
    ("nothing", "rien", ""),
]
TRIPLES = "".join(f"{part}\n" for pair in PAIRS for part in pair)


def written(folder, *texts):
    for number, text in enumerate(texts):
        (folder / str(number)).write_text(text)
    return [folder / str(number) for number in range(len(texts))]


def test_the_translation_decides_the_sense(cli, tmp_path):
    rows = cli.rows("parallel", *written(tmp_path, TRIPLES), "--tagged", tmp_path / "a.csv")
    nouns = [
        (r["translation"], r["synset"], r["basis"], *r["group"]) for r in rows if r["pos"] == "n"
    ]
    assert nouns == [
        ("banque", "depository_financial_institution.n.01", "context", "foundation"),
        ("banque", "foundation.n.02", "context", "bank"),
        ("rive", "bank.n.01", "context", "riverbank"),
        ("rive", "riverbank.n.01", "only-sense", "bank"),
        ("usine", "plant.n.01", "fallback"),
    ]
    assert (tmp_path / "a.csv").read_text().splitlines()[1:3] == [
        "the bank is steep,bank.n,bank%1:17:01::,,1",
        "the bank is rich,bank.n,bank%1:14:00::,,1",
    ]
    cli("train", tmp_path / "a.csv", "-o", tmp_path / "m")


def test_support_is_resniks():
    """Word a has two senses. Its first is nearest to b, at 3, and its second to c, at 1."""
    similarity = np.array([[9, 0, 3, 0], [0, 9, 2, 1], [3, 2, 9, 0], [0, 1, 0, 9.0]])
    assert support(np.array([0, 2, 3, 4]), similarity).tolist() == [0.75, 0.25, 1, 1]


@pytest.mark.parametrize(
    "texts",
    [
        ["a b\r\nx\r\n1-0 0?0\r\n\r\nc\r\ny\r\n\r\n"],
        ["a b ||| x ||| 1-0\nc ||| y |||\n"],
        ["a b\tx\t1-0\nc\ty\t\n"],
        ["a b ||| x\nc ||| y\n\n", "1-0\n\n"],
        ["a b\nc", "x\ny", "1-0 0p0\n\n"],
    ],
)
def test_layouts(tmp_path, texts):
    files = written(tmp_path, *texts)
    assert list(read_aligned(files)) == [(["a", "b"], ["x"], [(1, 0)]), (["c"], ["y"], [])]
    assert next(read_aligned(files, english_first=False)) == Aligned(["x"], ["a", "b"], [(0, 1)])


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["a\nx\n1-1\n"], "0, line 3: the link 1-1 is outside"),
        (["a\nx\nb\n"], "0, line 3: 'b' is not a link"),
        (["a\nx\n"], "0, line 1: this sentence lacks"),
        (["a ||| x\n"], "0, line 1: expected a sentence"),
        (["a\nb\n", "x\n", "0-0\n0-0\n"], "1, line 2: it ends before"),
    ],
)
def test_a_bad_line_is_named(tmp_path, texts, message):
    with pytest.raises(InputError, match=message):
        list(read_aligned(written(tmp_path, *texts)))
