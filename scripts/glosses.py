"""WordNet's glosses as problems, for the builders of model files."""

from collections.abc import Iterator

import numpy as np

from graphwsd import Lexicon, Synset
from graphwsd.base.arrays import Ints
from graphwsd.base.progress import track
from graphwsd.graph.source import Mirror
from graphwsd.methods.problem import Problem
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import Block, Sentence

_SYNSETS_A_BLOCK = 200


def gloss_problems(lexicon: Lexicon, *, definitions: bool) -> Iterator[tuple[Problem, Ints]]:
    """The examples, with or without the definitions, and for each term the synset it explains."""
    analyser, mirror = Analyser(lexicon), Mirror(lexicon)
    firsts = range(0, len(lexicon), _SYNSETS_A_BLOCK)
    for first in track(firsts, "Reading glosses", len(firsts)):
        texts = []  # the synset, the words put before the text, and the text
        for number in range(first, min(first + _SYNSETS_A_BLOCK, len(lexicon))):
            synset = Synset(lexicon, number)
            if definitions:  # the lemma helps the encoder, and "to" the tagger
                lead = synset.lemmas[0].replace("_", " ") + (": to " if synset.pos == "v" else ": ")
                texts.append((number, lead, synset.definition))
            texts += [(number, "", example) for example in synset.examples]
        sentences = [Sentence(i, 0, lead + text) for i, (_, lead, text) in enumerate(texts)]
        block = analyser.analyse(Block("glosses", sentences))
        for sentence, (_, lead, _) in zip(sentences, texts, strict=True):
            sentence.terms = [term for term in sentence.terms if term.start >= len(lead)]
        problem = Problem.of(block, mirror)
        if problem.terms:
            yield problem, np.array([number for number, _, _ in texts])[problem.sentence]
