from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import pearsonr, rankdata, spearmanr

from graphwsd.base.errors import InputError
from graphwsd.similarity.pairs import ranks, read_pairs

PAIRS = [("car", "bus", 3.5), ("null", "nan", 0.25)]


def pairs_of(tmp_path, text):
    (path := tmp_path / "pairs.txt").write_text(text, newline="")
    return read_pairs(path)


@pytest.mark.parametrize(
    "text",
    [
        "car\tbus\t3.5\nnull\tnan\t0.25\n",
        "car bus 3.5\r\n\r\nnull  nan  .25",
        "word1,,word2,score\ncar,,bus,3.5\nnull,,nan,0.25\n",
        "car;bus;3,5\nnull;nan;0,25\n;;\n",
        'car,bus,"3,5"\nnull,nan,"0,25"\n',
        "word1,word2,score\ncar,bus,3,5\nnull,nan,0,25\n",
        "\ufeffWord 1,Word 2,Human (mean)\ncar,bus,3.5\nnull,nan,0.25\n",
        "My ratings\n\nerstes;zweites;Score\ncar;bus;3,5\nnull;nan;0,25\n",
        "word1\tword2\tPOS\tSimLex999\tconc(w1)\ncar\tbus\tN\t3.5\t4\nnull\tnan\tN\t0.25\t1\n",
        ",word1,word2,similarity\n0,car,bus,3.5\n1,null,nan,0.25\n",
        "score,word2,word1\n3.5,bus,car\n0.25,nan,null\n",
        "# a comment\nWord 1 Word 2 Score\ncar bus 3.5\nnull nan 0.25\n",
    ],
)
def test_files_read_alike(tmp_path, text):
    assert pairs_of(tmp_path, text) == PAIRS


@pytest.mark.parametrize("header", ["", "word1,word2\n"])
def test_pairs_need_no_scores(tmp_path, header):
    assert pairs_of(tmp_path, header + "hot dog,bun\n") == [("hot dog", "bun", None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no pairs"),
        ("word,score\na,1\nb,2\n", "only one word"),
        ("a,b,1\nc,d,high\n", "line 2: the score must be a number, not 'high'"),
        ("a,b,1\nc,d\n", "line 2: the score must be a number"),
        ("a,b\nc,d,1\ne,f,2\n", "line 1: the score must be a number"),
        ("a,b,1\nc,d,1e999\n", "line 2"),
        ("a,b,1\nc\n", "line 2: a row is two words"),
        ("a,b,3,5\n", "line 1: is the score 3 or 3.5"),
    ],
)
def test_faults_name_their_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        pairs_of(tmp_path, text)


@given(st.lists(st.integers(0, 5)))
def test_ranks_are_scipys(values):
    assert ranks(values).tolist() == rankdata(values).tolist()


SCORED = "car,automobile,4\ndog,cat,3\ncar,xyzzyq,2\ncar,bicycle,3\nnoon,string,0\n"


def test_pairs_that_are_not_covered_are_counted_and_not_scored(cli, tmp_path):
    plot = tmp_path / "plot.svg"
    *rows, last = cli.rows("similarity", "--pairs", "-", "--plot", plot, input=SCORED)
    assert rows.pop(2)["similarity"] is None
    columns = [row["human"] for row in rows], [row["similarity"] for row in rows]
    assert last == {
        "pairs": 5,
        "covered": 4,
        "spearman": round(spearmanr(*columns)[0], 4),
        "pearson": round(pearsonr(*columns)[0], 4),
    }
    assert len(ElementTree.parse(plot).findall("{*}circle")) == 4


def test_one_command_serves_a_space_too(cli, farm):
    [row] = cli.rows("similarity", "Cars", "trucks", "--space", farm, "--measure", "jaccard")
    assert (row["as1"], row["similarity"]) == ("cars", 3 / 5)
    last = cli.rows("similarity", "--pairs", "-", "--space", farm, input=SCORED)[-1]
    assert last == {"pairs": 5, "covered": 0, "spearman": None, "pearson": None}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["bycicle", "car"], 1, "Near spellings: bicycle"),
        (["car", "eat", "--measure", "lin"], 1, "need a common ancestor"),
        (["car", "bus", "--measure", "resnick"], 2, "Did you mean 'resnik'"),
        (["car"], 2, "Give two words"),
        (["--pairs", "-", "--plot", "a.png"], 2, "must end in .svg"),
    ],
)
def test_wrong_calls(cli, arguments, status, message):
    assert message in cli.error("similarity", *arguments, status=status)
