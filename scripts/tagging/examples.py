"""The tagged sentences that the tagger and its teacher learn from."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks import text_data
from graphwsd.text import tagger
from graphwsd.text.document import TAG_POS
from graphwsd.text.morphology import Morphology
from graphwsd.text.readers.conllu import word_columns
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tokens import spans, tokenise

WRITTEN = Path(__file__).parents[2] / "tuning" / "tagged_sentences.txt"

#: A label is a class such as `VERB+ VBD`, a set of kinds such as `NOUN|NOUN+`, or empty.
Example = tuple[list[str], list[str]]

NOUNS, NAMES, VERBS = "NOUN|NOUN+", "PROPN|PROPN+", "VERB|VERB+"
ADJECTIVES, ADVERBS = "ADJ|ADJ+", "ADV|ADV+"
INFLECTED = {"NNS", "NNPS", "VBD", "VBN", "VBG", "VBZ", "JJR", "JJS", "RBR", "RBS"}
NUMERAL = re.compile(
    r".*\d.*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|(m|b|tr)illion"
)
FUNCTION_WORDS = {
    "IN": "ADP|SCONJ|PARTICLE|ADV", "DT": "DET|PRON|CCONJ|INTJ|ADV", "PRP": "PRON", "PRP$": "PRON",
    "CC": "CCONJ", "TO": "PART|ADP|SCONJ", "MD": "AUX", "POS": "PART|AUX", ".": "PUNCT|SYM|CCONJ",
}  # fmt: skip


def treebank(part: str) -> Iterator[Example]:
    """The treebank's text in our own tokens, each with the label of the word that it begins."""
    for document in text_data.treebank(part):
        for sentence in document.sentences:
            labels = {}
            rows = list(filter(None, map(word_columns, sentence.lines)))
            # Personal names are `flat`; those of places and bodies are compounds.
            compounds = {n for row in rows if row[7] == "compound" for n in (row[0], row[6])}
            for token, (number, _, _, tag, penn, *_) in zip(sentence.tokens, rows, strict=True):
                kind = tag + "+" * (penn in INFLECTED and tag in TAG_POS)
                label = f"{'PARTICLE' if penn == 'RP' else kind} {penn}"
                if kind == "PROPN":
                    label = "PROPN" if number in compounds else "PROPN|PERSON"
                labels[token.start] = label
            texts, starts, _ = spans(sentence.text, sentence.start)
            yield texts, [labels.get(start, "") for start in starts]


def written() -> Iterator[Example]:
    """Model-written questions, commands, headlines and chat, as `word/TAG` with Penn's tags."""
    for line in WRITTEN.read_text("utf-8").splitlines():
        pairs = [each.rpartition("/")[::2] for each in line.split()]
        if pairs and all(tokenise(text) == [text] or "'" in text for text, _ in pairs):
            yield [text for text, _ in pairs], [penn_label(*pair) for pair in pairs]


def penn_label(text: str, penn: str) -> str:
    if penn.startswith("NNP"):
        return f"{NAMES}|PERSON"
    if penn.startswith("VB") and text.lower() in STOP_WORDS:
        return f"{VERBS}|AUX"
    if penn.startswith("RB") and text.lower() in STOP_WORDS:
        return ""
    if tag := {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV"}.get(penn[:2]):
        return f"{tag}{'+' * (penn in INFLECTED)} {penn}"
    return {"UH": "INTJ", "RP": "PARTICLE", "CD": "NUM"}.get(penn) or FUNCTION_WORDS.get(penn, "")


def sense_label(text: str, pos: str, person: bool) -> str:
    """What the treebank could call a word that has a sense of this part of speech."""
    form = text.lower()
    if form in STOP_WORDS and pos in "ar":
        return ""
    number = "|NUM" * bool(NUMERAL.fullmatch(form))
    participle = "|VERB+" * form.endswith(("ed", "ing", "en"))
    return {
        "n": f"{NOUNS}{number}" + ("" if text.islower() else f"|{NAMES}" + "|PERSON" * person),
        "v": VERBS + ("|AUX" if form in STOP_WORDS or form[:1] == "g" else ""),
        "a": f"{ADJECTIVES}{number}{participle}" + ("" if text.islower() else f"|{NAMES}"),
        "r": f"{ADVERBS}|PARTICLE|INTJ" + ("" if form.endswith("ly") else f"|{NOUNS}"),
    }[pos]


def semcor() -> Iterator[Example]:
    for file in text_data.semcor(held_out=False):
        for text, golds in text_data.semcor_sentences(file):
            labels = {}
            for gold in golds:
                parts, starts, _ = spans(text[gold.start : gold.end], gold.start)
                pos = gold.pos
                if gold.name:
                    label = "PERSON" if gold.name == "person" else f"{NAMES}|{NOUNS}|ADJ"
                    for place, (part, start) in enumerate(zip(parts, starts, strict=True)):
                        titled = gold.name == "person" and place == 0 and len(parts) > 1
                        if part.istitle() and part.lower() not in STOP_WORDS:
                            labels[start] = label + "|PROPN" * titled
                elif gold.lemma and pos and (len(parts) == 1 or (pos == "v" and "-" not in parts)):
                    labels[gold.start] = sense_label(parts[0], pos, gold.sense[:4] == "1:18")
                elif not gold.doubtful and len(parts) == 1:
                    labels[gold.start] = FUNCTION_WORDS.get(gold.penn, "")
            texts, starts, _ = spans(text)
            yield texts, [labels.get(start, "") for start in starts]


def examples(morphology: Morphology) -> Iterator[Example]:
    """WordNet's examples, in which the word that they illustrate is labelled."""
    lexicon = morphology.lexicon
    for synset, lines in enumerate(lexicon.examples):
        pos, lemmas = chr(lexicon.synset_pos[synset]), lexicon.synset_lemmas[synset].split("\n")
        for texts in map(tokenise, lines.splitlines()):
            found = [
                any(each in lemmas for each in (text.lower(), *morphology.bases(text.lower(), pos)))
                for text in texts
            ]
            if sum(found) == 1:
                pairs = zip(texts, found, strict=True)
                person = lexicon.lexfiles[synset] == "noun.person"
                yield texts, [sense_label(t, pos, person) if here else "" for t, here in pairs]


def fragments(morphology: Morphology) -> Iterator[Example]:
    """The definitions of verbs, which read like commands; and words by themselves, which take
    their commonest part of speech."""
    lexicon = morphology.lexicon
    for synset in np.flatnonzero(lexicon.synset_pos == ord("v"))[::2].tolist():
        first, *rest = tokenise(lexicon.definitions[synset])
        if first not in STOP_WORDS and lexicon.word(first, "v") is not None:
            yield [first, *rest], ["VERB"] + [""] * len(rest)
    for word, count in enumerate(morphology.counts):
        lemma = lexicon.lemma(word)
        if count > 4 and lemma.isalpha() and morphology.likeliest(lemma) == word:
            yield [lemma], [sense_label(lemma, lexicon.pos(word), False)]


class StandIns:
    """Words in their rare parts of speech. Text has too few of them to teach that `her will` and
    `the WHO` are nouns, and `table the motion` a verb, so now and then one takes the place of a
    word whose neighbour leaves no doubt."""

    NOUNS = ("will", "can", "might", "must", "mine", "well", "being", "while", "back")

    def __init__(self, morphology: Morphology) -> None:
        lexicon = morphology.lexicon
        nouns = [word for word in range(len(lexicon.words)) if lexicon.pos(word) == "n"]
        spellings = [text for word in nouns if (text := tagger.spelt(lexicon, word)).isalpha()]
        acronyms = [text for text in spellings if tagger.letter_case(text) == "XX"]
        verbs = [t for t in acronyms if morphology.word(t.lower(), "v") is not None]
        self.acronyms = acronyms + 5 * verbs + 60 * [t for t in acronyms if t.lower() in STOP_WORDS]
        self.verbs = [
            text
            for text in spellings
            if (verb := lexicon.word(text, "v")) is not None and len(text) > 2
            if morphology.counts[lexicon.word(text, "n")] > morphology.counts[verb] + 2
        ]
        self.pasts = [
            form
            for (form, pos), (lemma, *_) in lexicon.exceptions.items()
            if pos == "v" and form != lemma and lexicon.word(form, "v") is not None
            if form.isalpha() and not form.endswith(("ing", "s"))
        ]

    def __call__(self, example: Example, draw: random.Random) -> Example:
        texts, labels = list(example[0]), example[1]
        for at, label in enumerate(labels):
            after_article = at and texts[at - 1].lower() in ("a", "an", "the")
            after_owner = at and labels[at - 1] == "PRON PRP$"
            before_object = labels[at + 1 : at + 2] in (["DET DT"], ["PRON PRP$"], ["PRON PRP"])
            if label in ("VERB VB", "VERB VBP", "VERB+ VBZ") and before_object:
                if draw.random() < 0.2 and texts[at].lower() not in STOP_WORDS:
                    verb = draw.choice(self.verbs) + "s" * label.endswith("Z")
                    texts[at] = verb.title() if texts[at].istitle() else verb
            elif label == "VERB+ VBD" and draw.random() < 0.05:
                texts[at] = draw.choice(self.pasts)
            elif label == "NOUN NN" and labels[at + 1 :] == ["PUNCT ."] and draw.random() < 0.02:
                texts[at] = draw.choice(self.NOUNS[:4])
            elif label.startswith("PROPN") and draw.random() < 0.02 + 0.2 * texts[at].isupper():
                texts[at] = draw.choice(self.acronyms)
            elif label == "NOUN NN" and (after_article or after_owner) and draw.random() < 0.03:
                texts[at] = draw.choice(draw.choice([self.NOUNS, self.acronyms]))
        return texts, labels


def restyled(example: Example, draw: random.Random) -> Example:
    """Now and then as a headline, in capitals, in lower case, or without its full stop."""
    texts, labels = example
    style = draw.random()
    if texts[-1] == "." and len(texts) > 1 and (style < 0.08 or draw.random() < 0.1):
        texts, labels = texts[:-1], labels[:-1]
    if len(texts) > 3 and draw.random() < (0.5 if style < 0.08 else 0.04):
        kept = [at for at, text in enumerate(texts) if not at or text not in ("a", "an", "the")]
        texts, labels = [texts[at] for at in kept], [labels[at] for at in kept]
    if style < 0.05 and len(texts) < 25:
        texts = [t if len(t) < 4 and t in STOP_WORDS else t[0].upper() + t[1:] for t in texts]
    elif 0.05 < style < 0.08:
        texts = [text.upper() for text in texts]
    elif 0.08 < style < 0.14:
        texts = [text.lower() for text in texts]
    elif style > 0.5:
        texts = [texts[0][0].upper() + texts[0][1:], *texts[1:]]
    return texts, labels
