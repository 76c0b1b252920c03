import pytest
import spacy
from spacy.tokens import Doc, DocBin

from graphwsd import spacy_component


@pytest.fixture(scope="module")
def nlp(wordnet):
    nlp = spacy.blank("en")
    nlp.add_pipe("graphwsd", config={"method": "first-sense", "settings": {"top": 2}})
    return nlp


def test_spacys_tags_and_lemmas_are_used(nlp):
    doc = Doc(
        nlp.vocab,
        words=["We", "saw", "\n", "hot", "dogs", "Fly"],
        pos=["PRON", "VERB", "SPACE", "ADJ", "NOUN", "NOUN"],
        lemmas=["we", "saw", "\n", "hot", "dog", "Fly"],
        sent_starts=[True, False, False, False, False, True],
    )
    doc = nlp(doc)
    assert [(s.sentence, s.lemma, s.pos) for s in doc._.senses] == [
        (0, "saw", "v"), (0, "hot_dog", "n"), (1, "fly", "n"),
    ]  # fmt: skip
    assert [(span.start, span.end, span.label_) for span in doc.spans[spacy_component.KEY]] == [
        (1, 2, "saw.v.01"), (3, 5, "hotdog.n.01"), (5, 6, "fly.n.01"),
    ]  # fmt: skip
    assert doc[3]._.sense == doc[4]._.sense == doc[3:5]._.sense == doc._.senses[1]
    assert doc[0]._.sense is doc[3:4]._.sense is None


def test_a_pipeline_without_a_tagger_gets_ours(nlp):
    doc = nlp("We saw the banks.  They fell.")
    assert [(s.sentence, s.text, s.lemma) for s in doc._.senses] == [
        (0, "saw", "see"), (0, "banks", "bank"), (1, "fell", "fall"),
    ]  # fmt: skip
    assert nlp("")._.senses == []


def test_docs_and_pipelines_can_be_saved(nlp, tmp_path):
    doc = nlp("The muddy bank.")
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    [copy] = DocBin(store_user_data=True).from_bytes(data).get_docs(nlp.vocab)
    assert copy._.senses == doc._.senses
    assert [each.synset for each in copy[2]._.sense.alternatives] == [
        "bank.n.01", "depository_financial_institution.n.01",
    ]  # fmt: skip
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path)(doc.text)._.senses == doc._.senses


def test_senses_follow_their_tokens():
    from spacy.tokens import Doc

    nlp = spacy.blank("en")
    nlp.add_pipe("graphwsd", config={"method": "first-sense"})
    doc = nlp("The owl flew. The cats purred.")
    part = doc[4:].as_doc(copy_user_data=True)
    assert [(a.start, a.synset) for a in part._.senses] == [
        (4, "cat.n.01"),
        (9, doc[6]._.sense.synset),
    ]
    joined = Doc.from_docs([nlp("An owl."), nlp("A cat.")])
    assert [joined.text[a.start : a.end] for a in joined._.senses] == ["owl", "cat"]
