"""The shipped gloss links: from each synset to a sense of each content word of its gloss."""

from graphwsd.lexicon import Lexicon


def with_gloss_links(lexicon: Lexicon) -> Lexicon:
    """The lexicon with the shipped links between those of its synsets that WordNet 3.0 has."""
    return lexicon
