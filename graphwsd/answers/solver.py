"""The steps from a block of text to its annotations, by one method with its settings."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from graphwsd.answers.annotation import Annotation
from graphwsd.answers.annotator import Annotator
from graphwsd.answers.selection import Selection
from graphwsd.base.errors import UsageError
from graphwsd.base.files import as_list
from graphwsd.indexes import open_lexicon
from graphwsd.lexicon import Lexicon
from graphwsd.loaders.stores import STORES, open_store
from graphwsd.methods.base import Limit, Scores
from graphwsd.methods.choice import choose
from graphwsd.methods.own_phrases import OwnPhrases
from graphwsd.methods.problem import Problem
from graphwsd.methods.registry import MethodLike, method_class, method_name
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import BLOCK_TOKENS, Block, Document, blocks
from graphwsd.text.lookup import Lookup
from graphwsd.text.own_words import subject_words
from graphwsd.usage.notes import UsageNotes

if TYPE_CHECKING:
    from graphwsd.learning.model import Model
    from graphwsd.readings.judge import Judge


#: A block's annotations, and the method's notes on them.
Answered = tuple[list[Annotation], Sequence[str]]


class Solver:
    """A method with its store and settings. `Disambiguator` adds the calls that users make, and
    its docstring describes the arguments."""

    def __init__(
        self,
        method: MethodLike | None = None,
        *,
        lexicon: str | Lexicon | None = None,
        edits: str | Path | None = None,
        about: str | Sequence[str] = "",
        store: str = "mirror",
        edges: str | Path | Sequence[str | Path] = (),
        relations: str | Sequence[str] | None = None,
        prior: bool = True,
        pins: Mapping[str, str] | None = None,
        model: "str | Path | Model | None" = None,
        top: int = 0,
        min_confidence: float = 0.0,
        seed: int = 0,
        **options: object,
    ) -> None:
        method = method or ("model" if model else STORES.get(store, "ppr"))
        method_class(method)  # a wrong name should not wait for an index to be built
        lexicon = open_lexicon(lexicon, edits)
        edges = as_list(edges)
        self.source = open_store(store, lexicon, relations, edges, gloss_links=prior)
        self.lexicon = self.source.lexicon
        self.analyser, self._annotator = Analyser(self.lexicon), Annotator(self.lexicon)
        self.selection = Selection()  #: which answers are given
        self._own_phrases = OwnPhrases.of(self.lexicon)
        self._shared: dict[str, Any] = {
            "lexicon": lexicon,
            "store": store,
            "edges": edges,
            "relations": relations,
            "prior": prior,
        }
        self._judge = cache(partial(_judge, self.lexicon))  # which copies share
        self._ask(about, pins, top, min_confidence)
        self._use(method, model, seed, options)

    def _ask(
        self,
        about: str | Sequence[str],
        pins: Mapping[str, str] | None,
        top: int,
        min_confidence: float,
    ) -> None:
        if top < 0 or not 0 <= min_confidence <= 1:
            raise UsageError("top must be 0 or more, and min_confidence between 0 and 1.")
        self.top, self.min_confidence = top, min_confidence
        self._pins = dict(_pin(self.analyser, *pin) for pin in (pins or {}).items())
        self._about = subject_words(Lookup(self.lexicon, self.analyser.morphology), about)
        self._shared = self._shared | {
            "about": about,
            "pins": pins,
            "top": top,
            "min_confidence": min_confidence,
        }

    def asking(
        self,
        *,
        about: str | Sequence[str] = "",
        pins: Mapping[str, str] | None = None,
        top: int = 0,
        min_confidence: float = 0.0,
    ) -> Self:
        """Return the same method and store with other values of these settings. It opens nothing,
        so it is quick enough to call for each text.

        Args:
            about: As in the constructor.
            pins: As in the constructor.
            top: As in the constructor.
            min_confidence: As in the constructor.

        Returns:
            A new object. This one is unchanged.
        """
        other = self._copy()
        other._ask(about, pins, top, min_confidence)
        other.settings = self.settings | other._shared
        return other

    def using(
        self,
        method: MethodLike,
        *,
        model: "str | Path | Model | None" = None,
        seed: int | None = None,
        **options: object,
    ) -> Self:
        """Return the same store, edges and pins with another method, without opening them again.

        Args:
            method: The other method, as in the constructor.
            model: Its model, if it takes one.
            seed: By default this one's seed.
            **options: The other method's own options.

        Returns:
            A new object. This one is unchanged.
        """
        other = self._copy()
        other._use(method, model, self.method.seed if seed is None else seed, options)
        return other

    def only(self, *, words: str | Sequence[str] = (), senses: str | Sequence[str] = ()) -> Self:
        """Return the same disambiguator, but one that gives only some of its answers.

        Args:
            words: Only the answers for these forms or lemmas.
            senses: Only the words that mean one of these synsets or any kind of it, or that have
                such a supersense. With several, a sentence must have all of them.

        Returns:
            A new object. This one is unchanged.

        Example:
            >>> vehicles = Disambiguator().only(senses="vehicle.n.01")
            >>> [word.text for word in vehicles.disambiguate("A truck hit the wall and a bicycle.")]
            ['truck', 'bicycle']
        """
        other = self._copy()
        other.selection = Selection.of(self.lexicon, words, senses)
        return other

    def _copy(self) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        return other

    def _use(
        self,
        method: MethodLike,
        model: "str | Path | Model | None",
        seed: int,
        options: Mapping[str, object],
    ) -> None:
        kind = method_class(method)
        self.name = method_name(method)
        if model and not kind.takes_model:
            raise UsageError(f"{self.name} takes no model; leave out --method or --model.")
        prior, model = (
            self._shared["prior"],
            Path(model) if model and isinstance(model, str) else model or None,
        )
        self.method = kind.configured(
            options, source=self.source, prior=prior, seed=seed, model=model
        )
        self.model_saved = model.stat().st_mtime_ns if isinstance(model, Path) else None
        #: The arguments that make an equal disambiguator.
        self.settings = {"method": method, **self._shared, "model": model, "seed": seed, **options}

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self.settings), (), {"selection": self.selection}

    def for_cluster(self) -> tuple[Any, ...]:
        """Say how it travels to a Dask worker, which opens its own index, edges and model."""
        from graphwsd.answers.fingerprints import by_reference

        return by_reference(self)

    def blocks(self, documents: Iterable[Document]) -> Iterator[Block]:
        """Cut documents into the blocks in which the method sees them."""
        return blocks(documents, None if self.method.whole_document else BLOCK_TOKENS)

    def problem(self, block: Block) -> Problem:
        """Analyse a block, and return its words with their candidate senses."""
        return self.problem_of(self.read_block(block))

    def read_block(self, block: Block) -> Block:
        """Give a block's sentences their tokens and terms, and return it."""
        judge = None if all(each.marks_targets for each in block.sentences) else self._judge()
        revision = judge and partial(judge, listener=self.method.roles, pinned=self._pins)
        return self.analyser.read(block, self._pins, revision)

    def problem_of(self, block: Block) -> Problem:
        """Return the words of a block that has been read, with their candidate senses."""
        return Problem.of(self.method.mark(block), self.source, self._pins, self._about)

    def score(self, problem: Problem) -> Scores:
        """Return the method's score for each candidate of a problem."""
        if problem.block.foreign:
            return Scores(np.empty(0), notes=_skipped(problem.block))
        if not problem.terms:
            return Scores(np.empty(0))
        scores = self.method.score(problem)
        if self._own_phrases and not self.method.weighs_own_phrases:
            return self._own_phrases.overruled(problem, scores)
        return scores

    def annotate(self, block: Block) -> list[Annotation]:
        """Return the annotations of one block."""
        return warned(*self.annotate_with_notes(block))

    def annotations(self, problem: Problem, scores: Scores) -> list[Annotation]:
        """Return the answers for a problem's targets, without those under `min_confidence`."""
        return list(chain.from_iterable(self._annotations(problem, scores)))

    def _annotations(self, problem: Problem, scores: Scores) -> list[list[Annotation]]:
        """Return a list for each of the block's parts."""
        if not problem.terms:
            return [[] for _ in problem.block.parts]
        if self.min_confidence and scores.probabilities is None:
            who, other = ("This model", "naive-bayes") if self.method.model else (self.name, "ppr")
            raise UsageError(f"{who} gives no confidence; drop --min-confidence, or use {other}.")
        choice = choose(problem, scores, prior=self.method.prior, seed=self.method.seed)
        return self._annotator(
            problem, scores, choice, self.selection, self.min_confidence, self.top
        )

    def annotate_with_notes(self, block: Block) -> Answered:
        """Return a block's annotations and notes; a worker's warnings would be lost."""
        [found] = self.annotate_parts(block)
        return found

    def annotate_parts(self, bundle: Block) -> list[Answered]:
        """Return the annotations and notes of each block of a bundle."""
        self.read_block(bundle)
        found = []
        for block in [bundle] if self.method.takes_bundles else bundle.parts:
            problem = self.problem_of(block)
            scores = self.score(problem)
            each = zip(block.parts, self._annotations(problem, scores), strict=True)
            found += [(own, _skipped(part) or scores.notes) for part, own in each]
        return found


def _skipped(block: Block) -> list[str]:
    if not block.foreign:
        return []
    name = block.doc if block.doc not in ("", "-") else "the text"
    return [Limit(f"Skipped text that is not English in {name}: it looks like {block.foreign}.")]


def _judge(lexicon: Lexicon) -> "Judge | None":
    """It has learnt on WordNet with its notes, and would misjudge any other kind of lexicon."""
    from graphwsd.readings.judge import Judge

    return Judge(lexicon) if UsageNotes.of(lexicon).apply else None


def warned(annotations: list[Annotation], notes: Sequence[str]) -> list[Annotation]:
    """Return the annotations, and raise a warning for each note that a limit was met."""
    for note in notes:
        if isinstance(note, Limit):
            warnings.warn(note, stacklevel=3)
    return annotations


def _pin(analyser: Analyser, word: str, reference: str) -> tuple[int, int]:
    """The numbers of a pinned word and of its synset."""
    synset = analyser.lexicon.synset(reference)
    members = {int(analyser.lexicon.sense_word[sense.index]) for sense in synset.senses}
    for number in Lookup(analyser.lexicon, analyser.morphology).words(word):
        if number in members:
            return number, synset.index
    raise UsageError(
        f"{reference} ({', '.join(synset.lemmas)}) is not a sense of {word!r}. "
        "Give one of the senses that `graphwsd senses` lists for it."
    )
