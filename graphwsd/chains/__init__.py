"""From text to lexical chains and the summary that they imply, in one call."""

from collections import Counter
from dataclasses import dataclass, replace
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from graphwsd.answers.annotation import Annotation
from graphwsd.base.errors import UsageError
from graphwsd.disambiguator import Disambiguator
from graphwsd.methods.chains import ChainMethod
from graphwsd.methods.chains.cohesion import noun_terms
from graphwsd.methods.registry import MethodLike, method_class, method_name
from graphwsd.text.document import Block, Sentence
from graphwsd.text.readers.plain import from_text

#: What `Chain.to_dict` shows of a member, in order.
MEMBER_FIELDS = ("sentence", "start", "end", "text", "lemma", "key", "synset", "id", "definition")


@dataclass(frozen=True)
class Chain:
    """Two or more nouns of one document that repeat each other or have related senses.

    Attributes:
        number: Its rank in the document, from 1 for the strongest.
        members: The nouns, in text order.
        score: Its length times (1 - distinct words / length).
        strong: Whether the score is over two standard deviations above the mean of the document's
            chains.
    """

    number: int
    members: list[Annotation]
    score: int
    strong: bool

    @property
    def words(self) -> list[str]:
        """Its distinct lemmas, the most frequent first."""
        return [lemma for lemma, _ in Counter(m.lemma for m in self.members).most_common()]

    @property
    def representative(self) -> Annotation:
        """The first member whose word occurs at least as often as the chain's words on average."""
        counts = Counter(member.lemma for member in self.members)
        return next(m for m in self.members if counts[m.lemma] * len(counts) >= len(self.members))

    def to_dict(self) -> dict[str, Any]:
        """Convert the chain to plain data.

        Returns:
            The object that `graphwsd chains --format jsonl` writes.
        """
        return {
            "doc": self.members[0].doc,
            "chain": self.number,
            "score": self.score,
            "strong": self.strong,
            "words": self.words,
            "members": [{name: getattr(m, name) for name in MEMBER_FIELDS} for m in self.members],
        }


class Extract(NamedTuple):
    """A sentence of a summary."""

    doc: str
    sentence: int
    start: int
    end: int
    chains: list[int]  #: the numbers of those that it introduces
    text: str


@dataclass(frozen=True)
class ChainedText:
    """A document and its chains, strongest first."""

    doc: str
    sentences: list[Sentence]
    chains: list[Chain]
    source: str = ""  #: the file that it was read from

    def summary(self) -> list[Extract]:
        """In text order, the sentence that has each strong chain's `representative`.

        A short text has too few chains for any to be strong; its strongest stands in.
        """
        introduced: dict[int, list[int]] = {}
        for chain in [chain for chain in self.chains if chain.strong] or self.chains[:1]:
            introduced.setdefault(chain.representative.sentence, []).append(chain.number)
        return [
            Extract(self.doc, s.index, s.start, s.end, introduced[s.index], s.text)
            for s in self.sentences
            if s.index in introduced
        ]


class Chainer:
    """Finds the lexical chains of many texts with the same settings.

    Args:
        method: `chains` (the default), `barzilay-elhadad`, `silber-mccoy` or `galley-mckeown`.
        **settings: Other arguments of `Disambiguator`, and the method's options, such as `weights`.
    """

    def __init__(self, method: MethodLike | None = None, **settings: Any) -> None:
        if not issubclass(method_class(method := method or "chains"), ChainMethod):
            raise UsageError(
                f"{method_name(method)} makes no chains. Choose from: chains, barzilay-elhadad, "
                "silber-mccoy, galley-mckeown."
            )
        self.wsd = Disambiguator(method, **settings)

    def chain(self, text: str, doc: str = "") -> ChainedText:
        """Find the chains of one document.

        Args:
            text: Raw English.
            doc: A name for it.

        Returns:
            The document with its `chains`, strongest first, and their `summary()`.
        """
        return self.chain_block(next(self.wsd.blocks([from_text(text, doc)]), Block(doc, [])))

    def chain_block(self, block: Block) -> ChainedText:
        """Find the chains of a document that a reader has made.

        Args:
            block: A whole document, as `self.wsd.blocks` gives it.

        Returns:
            The same as `chain` does.
        """
        method, problem = self.wsd.method, self.wsd.problem(block)
        assert isinstance(method, ChainMethod)
        # In pre-tagged input too, every noun is a member, target or not.
        problem = replace(problem, target=noun_terms(problem))
        groups: dict[int, list[Annotation]] = {}
        if solved := method.solve(problem):
            nouns = self.wsd.annotations(problem, method.score(problem))
            for label, noun in zip(method.group(*solved).tolist(), nouns, strict=True):
                if noun.start < noun.end:  # and not a word that the text is only said to be about
                    groups.setdefault(label, []).append(noun)
        sentences = [replace(sentence, tokens=[], terms=[]) for sentence in block.sentences]
        chains = _ranked([group for group in groups.values() if group[1:]])
        return ChainedText(block.doc, sentences, chains, block.source)


def _ranked(groups: list[list[Annotation]]) -> list[Chain]:
    if not groups:
        return []
    scores = [len(group) - len({member.lemma for member in group}) for group in groups]
    bar = fmean(scores) + 2 * pstdev(scores)
    ranked = sorted(zip(scores, groups, strict=True), key=lambda pair: (-pair[0], -len(pair[1])))
    return [
        Chain(n, group, score, score > bar + 1e-9) for n, (score, group) in enumerate(ranked, 1)
    ]


def lexical_chains(text: str, method: MethodLike | None = None, **settings: Any) -> list[Chain]:
    """Find the lexical chains of a text. For many texts, make one `Chainer`.

    Args:
        text: Raw English.
        method: `chains` (the default), `barzilay-elhadad`, `silber-mccoy` or `galley-mckeown`.
        **settings: Other arguments of `Disambiguator`, and the method's options, such as `weights`.

    Returns:
        The chains, strongest first.

    Example:
        >>> lexical_chains("The car stalled. Old cars do, but not trucks.")[0].words
        ['car', 'truck']
    """
    return Chainer(method, **settings).chain(text).chains


def summarise(text: str, method: MethodLike | None = None, **settings: Any) -> list[str]:
    """Pick the sentences of a text that introduce its strong lexical chains.

    Args:
        text: Raw English.
        method: `chains` (the default), `barzilay-elhadad`, `silber-mccoy` or `galley-mckeown`.
        **settings: Other arguments of `Disambiguator`, and the method's options, such as `weights`.

    Returns:
        Those sentences, in text order.
    """
    return [extract.text for extract in Chainer(method, **settings).chain(text).summary()]
