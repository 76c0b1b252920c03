"""The sentences that the encoder learns from, with their senses and the kinds of their words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from benchmarks import datasets, text_data
from graphwsd import Lexicon, Synset
from graphwsd.base.arrays import Bools, Floats
from graphwsd.base.progress import track
from graphwsd.lexicon.own import NONE
from graphwsd.text.document import ROLES, TAG_POS, Token
from graphwsd.text.gold import read_semcor
from graphwsd.text.readers.semcor import semcor_files
from graphwsd.text.tokens import tokenise
from graphwsd.usage.notes import UsageNote, read_notes
from graphwsd.usage.wording import Wording
from scripts import fitting
from tuning import corpus

PRIOR_WEIGHT = 0.5  # the encoder learns what the prior leaves open
RARITY = 0.3  # each of a sense's n uses in running text weighs n to the power of -RARITY


class Target(NamedTuple):
    """A use of an ambiguous word. The arrays have a value for each of its senses."""

    first: int
    stop: int
    word: int
    gold: Bools
    offset: Floats
    weight: float = 1.0


class Text(NamedTuple):
    words: list[str]
    kinds: list[int]  #: for each word, a bit for each of `ROLES` that it may be; 0 if unknown
    targets: list[Target]


def kinds(*names: str) -> int:
    return sum(1 << ROLES.index(name) for name in names)


def held_out_files() -> list:
    """The eight SemCor documents that are kept for fitting the weights."""
    return fitting.held_out_files()[::4]


def sources(lexicon: Lexicon) -> dict[str, tuple[list[Text], float]]:
    """Each source's sentences, and how often each of them is read in an epoch."""
    return {
        "SemCor": (_rarity_weighted(list(_semcor(lexicon))), 1.0),
        "phrases": (list(_phrases(lexicon)), 0.7),
        "examples": (list(_examples(lexicon)), 0.4),
        "treebank": (list(_treebank()), 0.4),
        "tuning corpus": (list(_tuning(lexicon)), 1.5),
    }


def texts_of(tagged: Iterable[fitting.Tagged], kind=lambda token: 0) -> Iterator[Text]:
    """The sentences of pre-tagged blocks, with multiwords taken apart."""
    for problem, gold in tagged:
        offset = (PRIOR_WEIGHT * np.log(problem.prior)).astype(np.float32)
        for sentence, terms in zip(problem.block.sentences, problem.sentence_terms(), strict=True):
            text, places = Text([], [], []), [0]
            for token in sentence.tokens:
                first, *rest = token.text.split() or [token.text]
                text.words.extend([first, *rest])
                own = kind(token)
                text.kinds.extend([own] + [kinds("part") if token.id else own] * len(rest))
                places.append(len(text.words))
            for number in terms:
                term, own = problem.terms[number], slice(*problem.start[number : number + 2])
                if problem.undecided[number] and gold[own].any():
                    span = places[term.token], places[sentence.stop_of(term)]
                    text.targets.append(Target(*span, term.word, gold[own], offset[own]))
            yield text


def _semcor(lexicon: Lexicon) -> Iterator[Text]:
    files = sorted(
        {*semcor_files(datasets.corpus("semcor"), verbs_only=True)} - {*held_out_files()}
    )
    for file in track(files, "Reading SemCor", len(files)):

        def kind(token: Token, whole: bool = "brownv" not in file.parts) -> int:
            if token.id:
                return kinds(TAG_POS[token.tag])
            return kinds("name") if whole and token.tag == "PROPN" else _tag_kinds(token.tag, True)

        texts = texts_of(fitting.tagged([read_semcor(file, lexicon)], lexicon), kind)
        yield from (text for text in texts if text.targets)


def _tag_kinds(tag: str, has_auxiliaries: bool = False) -> int:
    """What a word may be, when only its part of speech is known."""
    if tag in ("PUNCT", "NUM", "X", "SYM"):
        return 0
    if tag not in TAG_POS:
        return kinds("function", "part")
    wider = {"PROPN": ["name", "a"], "ADV": ["function"], "VERB": ["function"] * has_auxiliaries}
    return kinds(TAG_POS[tag], "part", "lacking", *wider.get(tag, []))


def _treebank() -> Iterator[Text]:
    for document in text_data.treebank("train"):
        for sentence in document.sentences:
            tokens = sentence.tokens
            yield Text([t.text for t in tokens], [_tag_kinds(t.tag) for t in tokens], [])


def _tuning(lexicon: Lexicon) -> Iterator[Text]:
    reasons = {"name": "name", "code": "name", "other": "lacking", "function": "function"}
    labelled = {
        each.name: each for each in corpus.part("fitting") if corpus.teaches_encoder(each.name)
    }
    for document in corpus.pre_tagged("fitting", lexicon):
        if own := labelled.get(document.document.name):
            reason = {label.start: reasons.get(label.reason, label.reason) for label in own.labels}

            def kind(token: Token, reason: dict[int, str] = reason) -> int:
                name = TAG_POS[token.tag] if token.id else reason.get(token.start)
                return kinds(name) if name else 0

            yield from texts_of(fitting.tagged([document], lexicon), kind)


def _phrases(lexicon: Lexicon) -> Iterator[Text]:
    wording = Wording(lexicon)
    for note, _ in read_notes():
        if not note.key.startswith(NONE):
            yield from _uses(wording, lexicon.sense_keys.positions[note.key], note, 1.0)
        elif (word := lexicon.words.positions.get(note.key.removeprefix(NONE))) is not None:
            for text in _uses(wording, int(lexicon.sense_start[word]), note, 0):
                at = next(at for at, kind in enumerate(text.kinds) if kind)
                if text.words[at + 1 :] and text.kinds[at + 1]:  # the literal words of a multiword
                    text.kinds[at : at + 2] = [0, (1 << len(ROLES)) - 1 - kinds("part")]
                    text.kinds[at + 2 :] = [0] * len(text.kinds[at + 2 :])
                else:
                    is_name = text.words[at][0].isupper()
                    text.kinds[at] = (
                        kinds("name") if is_name else kinds("lacking", "function", "part")
                    )
                yield text._replace(targets=[])


def _examples(lexicon: Lexicon) -> Iterator[Text]:
    wording = Wording(lexicon)
    for number in range(len(lexicon)):
        synset = Synset(lexicon, number)
        for example in synset.examples:
            # Of the synset's words, the example has the longest one that it begins to spell.
            inside = [s for s in synset.senses if s.lemma.replace("_", " ")[:-1] in example.lower()]
            if sense := max(inside, key=lambda sense: len(sense.lemma), default=None):
                note = UsageNote("", 0, [example], [])
                # An example is part of its synset's vector, so it is easy.
                yield from (t for t in _uses(wording, sense.index, note, 0.6) if t.targets)


def _uses(wording: Wording, sense: int, note: UsageNote, weight: float) -> Iterator[Text]:
    lexicon = wording.lexicon
    word = int(lexicon.sense_word[sense])
    gold = np.arange(*lexicon.sense_start[word : word + 2]) == sense
    for phrase in note.phrases:
        for tokens, first, last in wording.phrases(sense, note._replace(phrases=[phrase])):
            written = tokenise(phrase.replace("-", " "))
            text = Text(written if len(written) == len(tokens) else tokens, [0] * len(tokens), [])
            text.kinds[first : last + 1] = [kinds(lexicon.pos(word))] + [kinds("part")] * (
                last - first
            )
            if len(gold) > 1:
                offset = np.zeros(len(gold), np.float32)
                text.targets.append(Target(first, last + 1, word, gold, offset, weight))
            yield text


def _rarity_weighted(texts: list[Text]) -> list[Text]:
    uses = Counter((t.word, t.gold.argmax()) for text in texts for t in text.targets)
    for text in texts:
        text.targets[:] = [
            t._replace(weight=2 * uses[t.word, t.gold.argmax()] ** -RARITY) for t in text.targets
        ]
    return texts
