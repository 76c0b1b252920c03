"""The way in to similarity, by the wordnet or by a space."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from graphwsd.base.errors import UsageError
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon
from graphwsd.similarity.pairs import Agreement, WordPair, read_pairs
from graphwsd.similarity.vectors import wordnet_similarity
from graphwsd.text.lookup import Match

if TYPE_CHECKING:
    from graphwsd.distributional.space import Space


class Similarity:
    """How similar two words or senses are, by the wordnet or by a word space.

    Call it with two words for a number. `compare(a, b)` also gives the senses in which they are
    closest.

    Args:
        measure: For the wordnet `blend` (the default), `signatures`, `vectors`, `path`,
            `wu-palmer`, `leacock-chodorow`, `resnik`, `lin` or `jiang-conrath`. For a space
            `cosine` (the default), `jaccard`, `lin`, `harper` or `inclusion`.
        space: A `Space` or its file, to ask instead of the wordnet.
        lexicon: An index's name or an open `Lexicon`. By default WordNet 3.0.
        information_content: A file of counts such as `ic-brown.dat`, in place of the wordnet's own.

    Example:
        >>> Similarity("path")("dog.n.01", "cat.n.01")
        0.2
    """

    compare: Callable[[str, str], Match]  #: gives the closest senses too
    _matches: Callable[[Sequence[tuple[str, str]]], list[Match | None]]

    def __init__(
        self,
        measure: str | None = None,
        *,
        space: str | Path | Space | None = None,
        lexicon: str | Lexicon | None = None,
        information_content: str | Path | None = None,
    ) -> None:
        if space is None:
            wordnet = wordnet_similarity(open_lexicon(lexicon), measure, information_content)
            self.measure = wordnet.measure
            self.compare, self._matches = wordnet.compare, wordnet.matches
            return
        from graphwsd.distributional.space import Space

        if information_content:
            raise UsageError("Information content is for WordNet's measures, not for a space.")
        if isinstance(space, str | Path):
            space = Space.open(space, partial(open_lexicon, lexicon))
        self.measure = (measure or "cosine").lower()
        self.compare = partial(space.compare, measure=self.measure)
        self._matches = partial(space.matches, measure=self.measure)

    def __call__(self, a: str, b: str) -> float:
        return self.compare(a, b).similarity

    def pairs(self, pairs: str | Path | Sequence[tuple[str, str] | WordPair]) -> Agreement:
        """Compare many pairs at once.

        Args:
            pairs: Pairs of words, each with or without a human score, or a file of them.

        Returns:
            Their `rows()`, and a `summary()` with the correlations.
        """
        read = read_pairs(pairs) if isinstance(pairs, str | Path) else [WordPair(*p) for p in pairs]
        return Agreement(read, self._matches([(pair.a, pair.b) for pair in read]))
