"""Any two lexicons differ by some lines, which make the one into the other."""

from hypothesis import given, settings
from hypothesis import strategies as st

from graphwsd.edits.reading import changes_of
from graphwsd.edits.writing import lines_of
from graphwsd.lexicon import normal_lemma
from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord, build_lexicon
from graphwsd.lexicon.differences import changes_between
from graphwsd.lexicon.own import OwnNote, OwnUsage
from graphwsd.lexicon.patching import patched

IDS = ["1-n", "2-n", "add", "a b|c", "#x=é"]
SPELLINGS = ["bank", "Bank_Holiday", "to", "c#", '"q"']
TEXT = st.text(st.sampled_from('ab |#"=[\\é\t'), max_size=5)


@st.composite
def lexicons(draw):
    def some(values, most=3):
        return draw(st.lists(st.sampled_from(values), max_size=most, unique=True)) if values else []

    names = draw(st.permutations(["x.n.01", "x.n.02", "y.v.01", "z", "w w"]))
    synsets, senses = [], []
    for id, name in zip(some(IDS, 5), names, strict=False):
        lemmas, pos = some(SPELLINGS), draw(st.sampled_from("nnnv"))
        examples = [*filter(None, draw(st.lists(TEXT, max_size=2)))]
        synsets.append(SynsetRecord(id, pos, name, lemmas, draw(TEXT), examples, draw(TEXT)))
        for lemma in map(normal_lemma, lemmas):
            key = f"{lemma}%{normal_lemma(id)}{draw(st.sampled_from(['', '', ':1']))}"
            senses.append(SenseRecord(key, lemma, id, *[draw(st.integers(0, 2)) for _ in "nc"]))
    edges = []
    for _ in range(draw(st.integers(0, 5)) if synsets else 0):
        a, b = (draw(st.sampled_from(synsets)).id for _ in "ab")
        keys = [some([s.key for s in senses if s.synset == id], 1) for id in (a, b)]
        relation = draw(st.sampled_from(["hypernym", "antonym", "my own"]))
        ends = [each[0] if all(keys) else None for each in keys]
        weight, origin = draw(st.sampled_from([1, 0, 0.3])), draw(st.sampled_from(["user", "wn"]))
        edges += [EdgeRecord(a, b, relation, *ends, weight, origin)] * draw(st.integers(1, 2))
    forms = {(form, "n"): ["goose", *some(["geese"])] for form in some(["geese", "men"])}
    meta = {"title": "Drawn", "language": "en", "source": "a test"}
    return meta, synsets, senses, edges, forms


@settings(max_examples=250)
@given(lexicons(), lexicons(), st.data())
def test_lines_make_one_lexicon_into_another(before, after, data):
    keys = [sense.key for sense in after[2]][: data.draw(st.integers(0, 1))]
    note = OwnNote.of(data.draw(st.none() | st.integers(0, 100)), data.draw(TEXT) + ";a b", "c")
    own = OwnUsage(dict.fromkeys(keys, note), frozenset(data.draw(st.sets(st.sampled_from(IDS)))))
    old, new = build_lexicon(*before), build_lexicon(*after, own)
    changes = changes_between(old, new)
    assert patched(changes).digest == new.digest
    text = "".join(lines_of(changes))
    assert patched(changes_of(text, "edits", old)).digest == new.digest, text
