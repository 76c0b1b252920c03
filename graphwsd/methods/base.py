"""What a method is: an object that scores the candidates of a `Problem`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar

from graphwsd.base.arrays import Bools, Floats
from graphwsd.base.errors import UsageError, unknown
from graphwsd.graph.network import Step
from graphwsd.graph.source import EdgeSource, Mirror
from graphwsd.methods.problem import Problem
from graphwsd.text.document import Block, Sentence

if TYPE_CHECKING:
    from graphwsd.learning.model import Model

T = TypeVar("T")

#: The keyword arguments of `Disambiguator`. Options are passed beside them, and need other names.
SETTINGS = (
    *("method", "lexicon", "edits", "about", "store", "edges", "relations", "prior", "pins"),
    *("model", "top", "min_confidence", "seed"),
)


@dataclass(frozen=True)
class Scores:
    """A method's verdict on a problem. The highest value wins; `choose` settles ties."""

    values: Floats  #: one for each candidate; only those of undecided terms are read
    probabilities: Floats | None = None  #: the same, if the method has a confidence
    fallback: Bools | None = None  #: the terms whose values rest on no evidence from the context
    #: Terms answered in a user's own labels, not senses: (label, probability), best first.
    labels: Mapping[int, Sequence[tuple[str, float | None]]] = field(default_factory=dict)
    #: The word of each term in `labels`, as `plant.n`; its `Term.word` may be a stand-in.
    words: Mapping[int, str] = field(default_factory=dict)
    notes: Sequence[str] = ()  #: for the user: a limit that was met, the search that was used


class Limit(str):
    """A note that a limit changed the answer. From Python it is a warning."""


class Reason(NamedTuple):
    """One piece of evidence for a candidate."""

    candidate: int
    weight: float
    text: str  #: such as `overlap: deposit, mortgage`
    term: int | None = None  #: the context term that it comes from
    path: Sequence[Step] = ()  #: from the candidate's synset to one of that term's


def option(
    default: T,
    help: str,
    *,
    parse: Callable[[str], Any] | None = None,
    choices: Sequence[str] = (),
    minimum: float | None = None,
    maximum: float | None = None,
) -> T:
    """Declare a method's option. Text is read with `parse`, or else as the default's type."""
    limits = {"choices": choices, "minimum": minimum, "maximum": maximum}
    return field(default=default, metadata={"help": help, "parse": parse, **limits})


@dataclass(kw_only=True)
class Method(ABC):
    """The base class of all methods of disambiguation.

    Subclass it as a dataclass and write `score`. Fields that are made with `option` are what users
    can set, and the first line of the docstring describes the method in `graphwsd methods`. One
    instance serves many threads, so keep the state of `score` in local variables.

    Attributes:
        source: Where it reads the network: the mirror or Neo4j.
        prior: Whether it may use how common each sense is.
        seed: For its random draws.
        model: The user's model, if `takes_model` is set.
    """

    source: EdgeSource
    prior: bool = True  #: whether sense counts and sense order may be used
    seed: int = 0
    model: "Path | Model | None" = None

    fitted_on: ClassVar[str] = "nothing"
    whole_document: ClassVar[bool] = False  #: whether its blocks are whole documents
    #: Whether it keeps apart the documents of a bundle, and so can score many short ones at once.
    takes_bundles: ClassVar[bool] = False
    takes_model: ClassVar[bool] = False
    #: Whether it scores the phrases of a user's edits. If not, one that occurs whole overrules it.
    weighs_own_phrases: ClassVar[bool] = False

    @abstractmethod
    def score(self, problem: Problem) -> Scores:
        """Score every candidate sense. The highest score of each word wins.

        Args:
            problem: A block's words and their candidate senses.

        Returns:
            The scores, and probabilities if the method has them.
        """

    def relations(self) -> frozenset[str]:
        """List the relations that its answers may rest on, which an ablation leaves out in turn.

        Returns:
            Their names. By default they are all that the source allows.
        """
        return self.source.walked

    def roles(self, sentences: Sequence[Sentence]) -> Floats | None:
        """Help to choose how raw text is read, for a method that has an encoder.

        Args:
            sentences: Sentences that have their tokens, but no terms yet.

        Returns:
            For each token, the probability of each of `graphwsd.text.document.ROLES`. By default
            it is `None`.
        """
        return None

    def mark(self, block: Block) -> Block:
        """Change which words are answered, for a method that has words of its own.

        Args:
            block: An analysed block.

        Returns:
            The block, with its terms changed in place.
        """
        return block

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        """Give the evidence for one word's candidates. By default there is none.

        Args:
            problem: A block's words and their candidate senses.
            term: The word's place among the problem's terms.

        Returns:
            The strongest reasons for each candidate.
        """
        return []

    @property
    def mirror(self) -> Mirror:
        """The source, for a method that needs the whole network at once."""
        if not isinstance(self.source, Mirror):
            raise UsageError(
                "This method needs the whole network, so it cannot run with --store neo4j. "
                "Run `graphwsd pull` and use --lexicon neo4j, or choose a method such as degree."
            )
        return self.source

    @classmethod
    def options(cls) -> dict[str, Field[Any]]:
        """List what users can set.

        Returns:
            The dataclass fields that were made with `option`, by name.
        """
        return {each.name: each for each in fields(cls) if "help" in each.metadata}

    @classmethod
    def configured(cls, options: Mapping[str, object], **settings: Any) -> Self:
        """Make an instance with a user's options, which are checked.

        Args:
            options: Their values by name. Text is converted to each option's type.
            **settings: `source` and the other attributes.

        Returns:
            The instance.
        """
        declared = cls.options()
        for name, value in options.items():
            name = name.replace("-", "_")
            if name not in declared:
                raise unknown("option of this method:", name, declared)
            settings[name] = _checked(declared[name], value)
        return cls(**settings)


def _boolean(text: str) -> bool:
    return ("false", "true", "no", "yes", "0", "1").index(text.lower()) % 2 == 1


def _checked(declared: Field[Any], value: Any) -> Any:
    name, limits = declared.name, declared.metadata
    kind: type = type(declared.default)
    if isinstance(value, str):
        try:
            value = (limits["parse"] or (_boolean if kind is bool else kind))(value)
        except UsageError:
            raise
        except ValueError:
            raise UsageError(f"{name} cannot be {value!r}. {limits['help']}") from None
    if limits["choices"] and value not in limits["choices"]:
        raise unknown(name, str(value), limits["choices"])
    low, high = limits["minimum"], limits["maximum"]
    if value is not None and low is not None and not value >= low:
        raise UsageError(f"{name} must be at least {low}, not {value}.")
    if value is not None and high is not None and not value <= high:
        raise UsageError(f"{name} must be at most {high}, not {value}.")
    return value
