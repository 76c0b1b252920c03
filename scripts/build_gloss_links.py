"""Build `gloss_links.npz`: choose a sense for each content word of each gloss.

    python -m scripts.build_gloss_links     # 4 minutes; run build_vectors first

The choice uses WordNet's counts and the encoder, and nothing that was trained on tagged text.
After a change, raise the version in `loaders.gloss_links.ORIGIN`.
"""

import numpy as np

from graphwsd.base.arrays import row_dots
from graphwsd.graph.source import Mirror
from graphwsd.loaders import gloss_links
from graphwsd.loaders.locate import find_wordnet
from graphwsd.loaders.wordnet import read_wordnet
from graphwsd.methods.base import Scores
from graphwsd.methods.choice import choose
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.vectors.encoder import stock_encoder
from graphwsd.vectors.projection import Projection
from graphwsd.vectors.synsets import SynsetVectors
from graphwsd.vectors.words import encode_terms
from scripts.glosses import gloss_problems

#: Beside the log prior: a sense's cosine with the glossed synset, the word and its sentence.
SYNSET, WORD, SENTENCE = 5, 4, 3


def main() -> None:
    lexicon, encoder, project = read_wordnet(find_wordnet()), stock_encoder(), Projection.shipped()
    vectors = SynsetVectors.of(Mirror(lexicon))
    links = []
    for problem, glossed in gloss_problems(lexicon, definitions=True):
        sentences = [sentence for sentence in problem.block.sentences if sentence.terms]
        encoded = np.concatenate([encode_terms(encoder, s, s.terms)[:, -2:] for s in sentences])
        query = SYNSET * vectors[glossed]
        query += WORD * project(encoded[:, 0]) + SENTENCE * project(encoded[:, 1])
        values = np.log(problem.prior) + row_dots(vectors[problem.synset], query[problem.owner])
        chosen = problem.synset[choose(problem, Scores(values)).best]
        own = np.add.reduceat(problem.synset == glossed[problem.owner], problem.start[:-1]) > 0
        stop = np.array([lexicon.lemma(term.word) in STOP_WORDS for term in problem.terms])
        links.append(np.column_stack([glossed, chosen])[~own & ~stop])
    sources, targets = np.unique(np.concatenate(links), axis=0).T
    sizes = np.bincount(sources, minlength=len(lexicon)).astype(np.uint8)
    np.savez_compressed(gloss_links.FILE, sizes=sizes, targets=targets.astype(np.int32))
    print(f"{len(targets):,} links")


if __name__ == "__main__":
    main()
