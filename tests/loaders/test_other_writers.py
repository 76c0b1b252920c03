"""Wordnets as other programs write them."""

import tarfile
from pathlib import Path

import pytest

ENTRY = """<LexicalEntry id="{0}"><Lemma writtenForm="{0}" partOfSpeech="n"/>
<Sense id="{0}-1" synset="{1}" {2}/></LexicalEntry>"""
SYNSETS = """<Synset id="country" partOfSpeech="n"><Definition>a country</Definition>
<SynsetRelation relType="also" target="bird"/></Synset>
<Synset id="bird" partOfSpeech="n"><Definition>a bird</Definition></Synset>"""
TURKEY = ENTRY.format("turkey", "bird", 'n="2"') + ENTRY.format("Turkey", "country", 'n="1"')


def lmf(*lexicons, namespace="https://globalwordnet.github.io/schemas/dc/"):
    parts = (
        f'<Lexicon id="{code}" label="L" language="{code}" email="" license="" version="1">{body}'
        "</Lexicon>"
        for code, body in lexicons
    )
    return f'<LexicalResource xmlns:dc="{namespace}">{"".join(parts)}</LexicalResource>'


def definitions(lexicon, word):
    return [sense.synset.definition for sense in lexicon.senses(word)]


def test_sense_numbers_run_across_entries(read, write):
    lexicon = read(Path(write("a.xml", lmf(("en", TURKEY + SYNSETS)))))
    assert definitions(lexicon, "turkey") == ["a country", "a bird"]


def test_new_elements_under_the_old_namespace(read, write):
    spoken = TURKEY.replace('"n"/>', '"n"><Pronunciation>t</Pronunciation></Lemma>', 1)
    text = lmf(("en", spoken + SYNSETS), namespace="http://purl.org/dc/elements/1.1/")
    assert len(read(Path(write("a.xml", text))).senses("turkey")) == 2


def test_a_lexicon_may_use_the_synsets_of_another(read, write):
    text = lmf(("en", TURKEY + SYNSETS), ("nl", ENTRY.format("kalkoen", "bird", "")))
    dutch = read(Path(write("a.xml", text)), language="nl")
    assert (definitions(dutch, "kalkoen"), definitions(dutch, "turkey")) == (["a bird"], [])


@pytest.mark.parametrize(
    ("fields", "relation"),
    [("s:hypernym s:wn30", "hypernym"), ("s:30 t:derivationally_related_form", "derivation")],
)
def test_relations_as_ukbs_converter_names_them(fields, relation, read, write):
    graph, words = write("g.txt", f"u:owl-n v:bird-n {fields}\n"), write("w.txt", "owl owl-n\n")
    assert read(Path(graph), Path(words)).edges.relations == (relation,)


def test_an_archive_needs_no_extraction_filter(read, write, monkeypatch):
    """Debian 12's Python has none."""
    with tarfile.open("a.tar.gz", "w:gz") as archive:
        archive.add(write("a.xml", lmf(("en", TURKEY + SYNSETS))), "wordnet/a.xml")
    extract = tarfile.TarFile.extract
    monkeypatch.setattr(
        tarfile.TarFile, "extract", lambda self, one, path: extract(self, one, path)
    )
    assert len(read(Path("a.tar.gz"))) == 2


def test_arabic_is_found_without_its_vowel_marks(cli, write, own_home):
    cli("setup", "--wordnet", write("a.tab", "02084071-n\tarb:lemma\tكَلْب\n"), "--name", "arb")
    text = write("a.conllu", "1\tكلب\tكلب\tNOUN" + "\t_" * 6 + "\n")
    assert cli.rows("disambiguate", "-i", text, "--lexicon", "arb")[0]["id"] == "02084071-n"
    assert cli.rows("senses", "كلب", "--lexicon", "arb")[0]["id"] == "02084071-n"
