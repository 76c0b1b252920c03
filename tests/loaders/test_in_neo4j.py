import pytest

from graphwsd import Disambiguator
from graphwsd.loaders.neo4j_pull import pull


@pytest.mark.parametrize("files", [["tiny.xml"], ["graph.txt", "words.txt"]], ids=["lmf", "ukb"])
def test_another_wordnet_comes_back_as_it_went_in(read, sources, database, load_made_up, files):
    lexicon = read(*(sources / file for file in files))
    assert pull(database, load_made_up(lexicon)).digest == lexicon.digest


def test_a_ukb_graph_is_walked_in_neo4j(read, sources, load_made_up):
    name = load_made_up(read(sources / "graph.txt", sources / "words.txt"))
    wsd = Disambiguator(lexicon=name, store="neo4j")
    assert wsd.disambiguate("The pythons ate a lizard.")[0].id == "snake-n"
