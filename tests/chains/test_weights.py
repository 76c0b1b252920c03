import pytest

from graphwsd.base.errors import UsageError
from graphwsd.methods.chains.weights import read_weights

WALKED = frozenset(["hypernym", "instance_hypernym", "part_holonym", "antonym", "cites", "added"])


@pytest.mark.parametrize(
    "table",
    [
        "antonym=0.5,sibling=1/.3/.2/0",
        " Antonym = 0,5; SIBLING = 1 / 0,3 / 0,2 / 0;\r\n",
        "antonym=.5 sibling=1/.3/.2/0",
        {"antonym": 0.5, "sibling": [1, 0.3, 0.2, 0]},
    ],
)
def test_ways_to_write_a_table(table):
    assert read_weights([table], WALKED) == {"antonym": (0.5,) * 4, "sibling": (1, 0.3, 0.2, 0)}


def test_groups_inverses_added_relations_and_overriding():
    tables = ["hypernym=4 antonym=7 added=2 cause=1", "hyponym=1 antonym=0 meronym=3 cites=5"]
    assert {name: weight[0] for name, weight in read_weights(tables, WALKED).items()} == {
        "hypernym": 1, "instance_hypernym": 1, "part_holonym": 3, "added": 2, "cites": 5,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("hypernim=4", "Unknown relation 'hypernim'. Did you mean 'hypernym'?"),
        ("antonym=-7", "The weight of antonym is negative (-7)"),
        ({"sibling": (1, 1, -0.5, 0)}, "The weight of sibling is negative (-0.5)"),
        ("antonym=much", "The weight of antonym cannot be 'much'"),
        ("antonym=nan", "The weight of antonym cannot be 'nan'"),
        ("antonym=1e308", "The weight of antonym is over 1,000,000"),
        ("antonym=1/2", "The weight of antonym cannot be '1/2'"),
        ({"antonym": None}, "The weight of antonym cannot be None"),
        ("antonym", "'antonym' is not RELATION=WEIGHT"),
    ],
)
def test_a_bad_entry_is_named(table, message):
    with pytest.raises(UsageError) as raised:
        read_weights([table], WALKED)
    assert message in str(raised.value)
