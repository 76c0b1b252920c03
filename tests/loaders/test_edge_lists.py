import pytest

from graphwsd import GraphwsdError
from graphwsd.loaders.edge_lists import read_edges

EXPECTED = [("bank.n.01", "river.n.01", 0.5), ("dog.n.01", "bone.n.01", 1.0)]


@pytest.fixture
def read(wordnet, tmp_path):
    def read(text, name="edges.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        edges, names = read_edges(tmp_path / name, wordnet), wordnet.synset_names
        rows = zip(edges.source, edges.target, edges.weight.tolist(), strict=True)
        return [(names[source], names[target], weight) for source, target, weight in rows]

    return read


@pytest.mark.parametrize(
    "text",
    [
        "bank.n.01 river.n.01 0.5\ndog.n.01 bone.n.01",
        "# mine\n\nbank%1:17:01::\t09411430-n\t.5\r\nDOG.N.01\tbone.n.01\t\r\n\t\t\r\n",
        "My edges;;\nsource;target;weight\nbank.n.01;river.n.01;0,5\ndog.n.01;bone.n.01;1\n",
        'sense1,sense2,weight\n"bank.n.01", "river.n.01", 5e-1\ndog.n.01,bone.n.01,\n',
        "u:09213565-n v:09411430-n s:mine w:0.5 d:1\nv:05269901-n u:02084071-n\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_way_of_saving_reads_alike(read, text, encoding):
    assert read(text, encoding=encoding) == EXPECTED


def test_syntagnets_yaml(read):
    text = "# c\n'bank%1:17:01::':\n  collocation:\n  - 'river%1:17:00::'\n  - dog.n.01\n"
    assert read(text, "a.YAML") == [("bank.n.01", "river.n.01", 1), ("bank.n.01", "dog.n.01", 1)]


def test_an_empty_file_has_no_edges(read):
    assert read("") == read("", "a.yaml") == []


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("dog.n.01 bone.n.01\ndog.n.01 bone.n.77", "e", "line 2: unknown sense 'bone.n.77'"),
        ("dog.n.01 bone\ndog.n.01 bone.n.01", "e", "line 1: unknown sense 'bone'"),
        ("dog.n.01\ndog.n.01 bone.n.01", "e", "line 1: an edge is two senses"),
        ("dog.n.01 bone.n.01 -1", "e", "line 1: a weight is a number from 0"),
        ("dog.n.01 bone.n.01 nan", "e", "line 1: a weight is a number from 0"),
        ("dog.n.01;bone.n.01;1,500", "e", "line 1: the weight 1,500 can be read in two ways"),
        ("a: [b", "e.yml", "line 1: expected SyntagNet's form"),
        ("dog.n.01:\n  collocation: [bone.n.01", "e.yml", "line 3: this is not valid YAML"),
    ],
)
def test_a_fault_is_named_with_its_line(read, text, name, message):
    with pytest.raises(GraphwsdError, match=message):
        read(text, name)
