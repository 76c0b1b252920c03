"""Train the tagger, `graphwsd/data/tagger.arrays`: `python -m scripts.build_tagger`.

The English Web Treebank gives each token its class. SemCor and WordNet's examples follow other
conventions, so they only narrow a token down to a set of classes, and the loss is that of the set.
With `--choose`, a tenth of the treebank's training set is left out and scored after each epoch.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from benchmarks import text_data
from graphwsd import Lexicon, open_lexicon
from graphwsd.base.arrays import Array
from graphwsd.lexicon.strings import Strings
from graphwsd.text import tagger
from graphwsd.text.document import TAG_POS
from graphwsd.text.morphology import Morphology
from graphwsd.text.readers.conllu import word_columns
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tagger import FEATURES, SPELLING_FEATURES, TAG, windows
from graphwsd.text.tokens import normal_form, spans, tokenise
from scripts.adam import Adam

WIDTH, LAYERS = 64, 4
BATCH, RATE, DROPOUT, DECAY = 800, 0.004, 0.25, 0.1
MIN_COUNT = 4
WRITTEN, WRITTEN_TIMES = Path(__file__).parents[1] / "tuning" / "tagged_sentences.txt", 3
OTHER_SHARE = 0.5  #: of SemCor and of the examples, in each epoch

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


class Network:
    """The tagger's network, with its gradients."""

    def __init__(self, features: int, classes: int, rng: np.random.Generator) -> None:
        def normal(scale: float, *shape: int) -> Array:
            return rng.normal(0, scale, shape).astype(np.float32)

        self.rng, self.steps = rng, 0
        self.arrays = {
            "vectors": normal(0.02, features, WIDTH),
            "weights": normal(0.05, LAYERS, 3 * WIDTH, WIDTH),
            "biases": normal(0, LAYERS, WIDTH),
            "output": normal(0.1, WIDTH, classes),
            "output_bias": normal(0, classes),
        }
        self.arrays["vectors"][0] = 0
        self.optimisers = {name: Adam(each, 1e-3, DECAY) for name, each in self.arrays.items()}
        noise = rng.random((8 * BATCH, WIDTH)) > DROPOUT
        self.noise = noise.astype(np.float32) / np.float32(1 - DROPOUT)

    def dropout(self, size: int) -> Array:
        start = self.rng.integers(len(self.noise) - size)
        return self.noise[start : start + size]

    def learn(self, ids: Array, allowed: Array, rate: float) -> None:
        """One step on rows of features that begin and end with a boundary."""
        net, size = self.arrays, len(ids)
        inside = ids[1:-1].any(axis=1, keepdims=True)
        used, columns = np.unique(ids, return_inverse=True)
        bags = csr_array(
            (np.ones(ids.size, np.float32), columns.ravel(), np.arange(size + 1) * FEATURES)
        )
        kept = self.dropout(size)
        rows, tape = (bags @ net["vectors"][used]) * kept, []
        for weights, bias in zip(net["weights"], net["biases"], strict=True):
            seen = windows(rows)
            hidden = seen @ weights + bias
            gate = ((hidden > 0) & inside) * self.dropout(size - 2)
            rows[1:-1] += hidden * gate
            tape.append((seen, gate))
        scores = rows @ net["output"] + net["output_bias"]
        odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -30))
        right = odds * allowed
        error = odds / odds.sum(axis=1, keepdims=True) - right / right.sum(axis=1, keepdims=True)

        slopes = {name: np.empty_like(net[name]) for name in ("weights", "biases")}
        slopes |= {"output": rows.T @ error, "output_bias": error.sum(axis=0)}
        back = error @ net["output"].T
        for layer, (seen, gate) in reversed(list(enumerate(tape))):
            hidden = back[1:-1] * gate
            slopes["weights"][layer], slopes["biases"][layer] = seen.T @ hidden, hidden.sum(axis=0)
            left, middle, right = np.hsplit(hidden @ net["weights"][layer].T, 3)
            back[:-2] += left
            back[1:-1] += middle
            back[2:] += right
        self.steps += 1
        for name, slope in slopes.items():
            self.optimisers[name].step(slope, rate)
        self.optimisers["vectors"].step((bags.T @ (back * kept))[1:], rate, used[1:])  # 0 is none

    def export(self, names: list[str], classes: list[str]) -> tuple[dict, dict[str, Array]]:
        scale = float(np.abs(self.arrays["vectors"]).max()) / 127
        vectors = np.round(self.arrays["vectors"] / scale).astype(np.int8)
        meta = {"scale": scale, "kinds": [name.split()[0] for name in classes]}
        return meta, self.arrays | {"vectors": vectors} | Strings.pack("features", names)


def blurred(ids: Array, rng: np.random.Generator) -> Array:
    """Hide some words, as if they were new, and some of what the lexicon says, as if it were
    another lexicon."""
    draw = rng.random(len(ids))
    ids[draw < 0.1, :2] = 0
    ids[draw > 0.9, SPELLING_FEATURES + 1 : -2] = 0
    ids[draw > 0.97, SPELLING_FEATURES:] = 0
    return ids


def accuracy(model: tagger.Tagger, data: list[Example], encode: Callable[[str], bytes]) -> str:
    encoded = [each for texts, _ in data for each in (*map(encode, texts), tagger.BOUNDARY)]
    labels = [label for _, each in data for label in (*each, "")]
    pairs = [
        (TAG[kind], TAG[label.replace("|", " ").split()[0]])
        for kind, label in zip(model.choose(model.probabilities(encoded)), labels, strict=True)
        if label
    ]
    content = [TAG_POS.get(a) == TAG_POS[b] for a, b in pairs if b in TAG_POS and b != "PROPN"]
    return f"tags {np.mean([a == b for a, b in pairs]):.2%}, content words {np.mean(content):.2%}"


def plurals(morphology: Morphology, part: str) -> dict[str, str]:
    """For plurals that are lemmas too, such as `arms`, the lemma that the corpora give most often,
    where the lexicon's counts would choose the other."""
    seen = Counter(
        (token.text.lower(), token.lemma)
        for document in text_data.treebank(part)
        for sentence in document.sentences
        for token in sentence.tokens
        if token.tag == "NOUN"
    )
    for file in text_data.semcor(held_out=False):
        for text, golds in text_data.semcor_sentences(file):
            seen.update((text[g.start : g.end].lower(), g.lemma) for g in golds if g.pos == "n")
    found = {}
    for form, lemma in sorted(seen):
        word = morphology.word(form, "n", True)
        if (
            word is None
            or not (bases := morphology.bases(form, "n"))
            or lemma not in [form, *bases]
        ):
            continue
        if seen[form, lemma] > seen[form, morphology.lexicon.lemma(word)]:
            found[form] = lemma
    return found


def train(lexicon: Lexicon, epochs: int, choose: bool) -> tuple[dict, dict[str, Array]]:
    morphology, draw, rng = Morphology(lexicon), random.Random(0), np.random.default_rng(0)
    main = list(treebank("fit" if choose else "train")) + WRITTEN_TIMES * list(written())
    held_out = list(treebank("held-out")) if choose else []
    others, stand_ins = (
        [*semcor(), *examples(morphology), *fragments(morphology)],
        StandIns(morphology),
    )

    @cache
    def features(text: str) -> list[str]:
        return tagger.features(morphology, text, morphology.spelling(normal_form(text)))

    counts: Counter[str] = Counter()
    for weight, data in ((2, [stand_ins(example, draw) for example in main]), (1, others)):
        seen = Counter(t for each in data for t, y in zip(*restyled(each, draw), strict=True) if y)
        for text, times in seen.items():
            counts.update(dict.fromkeys(features(text), weight * times))
    names = ["", *sorted(name for name, n in counts.items() if name and n >= MIN_COUNT)]
    numbers = {name: number for number, name in enumerate(names)}

    @cache
    def encode(text: str) -> bytes:
        return np.array([numbers.get(name, 0) for name in features(text)], np.uint16).tobytes()

    labels = Counter(label for _, each in main + others for label in each)
    classes = ["PROPN", "PERSON", *sorted(c for c, n in labels.items() if " " in c and n >= 30)]
    label_numbers = {label: number for number, label in enumerate(labels)}
    kinds = {label: label.split(" ")[0].split("|") for label in labels}
    allowed = np.array(
        [
            [c == y if y in classes else not y or c.split()[0] in kinds[y] for c in classes]
            for y in labels
        ],
        np.float32,
    )

    network = Network(len(names), len(classes), rng)
    for epoch in range(epochs):
        share = OTHER_SHARE * min(1, (epochs - epoch) / 3)  # it ends on the treebank's conventions
        data = [stand_ins(e, draw) for e in main] + draw.sample(others, int(share * len(others)))
        data = [restyled(example, draw) for example in data]
        draw.shuffle(data)
        encoded = b"".join(b"".join([tagger.BOUNDARY, *map(encode, texts)]) for texts, _ in data)
        ids = np.frombuffer(encoded + tagger.BOUNDARY, np.uint16).reshape(-1, FEATURES).copy()
        wanted = np.array([label_numbers[y] for _, each in [*data, ([], [])] for y in ("", *each)])
        bounds = np.flatnonzero(~ids.any(axis=1))
        cuts = bounds[np.searchsorted(bounds, np.arange(0, bounds[-1], BATCH))]
        ids = blurred(ids, rng)
        for step, (start, end) in enumerate(zip(cuts[:-1], cuts[1:] + 1, strict=True)):
            done = (epoch + step / len(cuts)) / epochs
            rate = RATE * min(1 - done, (network.steps + 1) / 100)
            network.learn(ids[start:end], allowed[wanted[start:end]], rate)
        if choose:
            model = tagger.Tagger(*network.export(names, classes))
            print(f"Epoch {epoch + 1}: {accuracy(model, held_out, encode)}", flush=True)
    meta, arrays = network.export(names, classes)
    return meta | {"plurals": plurals(morphology, "fit" if choose else "train")}, arrays


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=24)
    parser.add_argument("--choose", action="store_true")
    parser.add_argument("-o", "--output", type=Path, default=tagger.PATH)
    arguments = parser.parse_args()
    tagger.FORMAT.write(
        arguments.output, *train(open_lexicon(), arguments.epochs, arguments.choose)
    )
