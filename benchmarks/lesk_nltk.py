"""NLTK's Lesk on the evaluation XML, as its users would call it: prints a key for each instance."""

import sys
from xml.etree.ElementTree import parse

from nltk.corpus import wordnet
from nltk.wsd import lesk

POS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}

Instance = tuple[str, list[str], str, str]


def instances(path: object) -> list[Instance]:
    return [
        (word.attrib["id"], context, word.attrib["lemma"], POS[word.attrib["pos"]])
        for sentence in parse(str(path)).iter("sentence")
        for context in [[token.text or "" for token in sentence]]
        for word in sentence.iter("instance")
    ]


def answers(found: list[Instance]) -> list[str]:
    lines = []
    for id, context, lemma, pos in found:
        # Its own `pos` argument would leave out the satellite adjectives.
        if synset := lesk(context, lemma, synsets=wordnet.synsets(lemma, pos)):
            own = (each for each in synset.lemmas() if each.name().lower() == lemma)
            lines.append(f"{id} {next(own, synset.lemmas()[0]).key()}")
    return lines


if __name__ == "__main__":
    print("\n".join(answers(instances(sys.argv[1]))))
