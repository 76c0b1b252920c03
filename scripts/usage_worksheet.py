"""Print what the writer of usage notes sees, for the commonest ambiguous words that have none.

    pip install wordfreq && python -m scripts.usage_worksheet 300

A form's frequency in `wordfreq` is shared among the words that it can be, by WordNet's counts.
"""

import re
import sys
from collections import Counter

from wordfreq import get_frequency_dict, word_frequency

from graphwsd import Lexicon, Sense, open_lexicon
from graphwsd.text.morphology import Morphology
from graphwsd.usage.notes import UsageNotes

_RAREST = 2e-8


def ambiguous_words(lexicon: Lexicon) -> list[int]:
    """Return the words with several senses, the commonest first."""
    morphology, frequency = Morphology(lexicon), Counter[int]()
    for form, total in get_frequency_dict("en").items():
        if total >= _RAREST and len(form) > 1 and form.isalpha():
            shares = {word: (morphology.counts[word] + 1) ** 0.8 for word in morphology.words(form)}
            frequency.update({w: total * each / sum(shares.values()) for w, each in shares.items()})
    start = lexicon.sense_start
    words = [word for word in range(len(lexicon.words)) if start[word + 1] - start[word] > 1]
    for word in words:
        if not (lemma := lexicon.lemma(word)).isalpha():  # wordfreq overrates phrases by far
            phrase = word_frequency(re.sub("[_-]", " ", lemma), "en")
            share = 0.004 if lexicon.pos(word) == "v" else 0.002
            frequency[word] = morphology.counts[word] / 1e6 + phrase * share
    return sorted(words, key=lambda word: -frequency[word])


def described(sense: Sense) -> str:
    synset = sense.synset
    above = "".join(f" <{each.lemmas[0]}>" for each in synset.related("hypernym")[:1])
    example = "".join(f' "{each}"' for each in synset.examples[:1])
    return f"{sense.key} {', '.join(synset.lemmas[:4])}{above}: {synset.definition}{example}"


if __name__ == "__main__":
    wordnet = open_lexicon()
    covered = UsageNotes(wordnet).covered
    for number in [w for w in ambiguous_words(wordnet) if not covered[w]][: int(sys.argv[1])]:
        senses = wordnet.senses(wordnet.lemma(number), wordnet.pos(number))
        print("\n".join(map(described, senses)), end="\n\n")
