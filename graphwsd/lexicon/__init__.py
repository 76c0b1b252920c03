"""Synsets, senses and relations, held as arrays that are mapped from one file."""

from graphwsd.lexicon.edges import Edges
from graphwsd.lexicon.entries import Sense, Synset
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.references import POS, normal_lemma

__all__ = ["POS", "Edges", "Lexicon", "Sense", "Synset", "normal_lemma"]
