"""`ppr` joined with a sentence encoder. The model's file decides which kind of encoder that is."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import UsageError
from graphwsd.base.storage import kind_of
from graphwsd.methods.base import Method, Reason, Scores, option
from graphwsd.methods.hybrid.frozen import HeadHybrid
from graphwsd.methods.hybrid.joining import require_english
from graphwsd.methods.hybrid.tuned import TunedHybrid
from graphwsd.methods.problem import Problem
from graphwsd.text.document import Block, Sentence
from graphwsd.vectors.encoder import DEFAULT_ENCODER, opening
from graphwsd.vectors.head import HeadModel
from graphwsd.vectors.tuned import FILE, FORMAT, TunedModel


@dataclass(kw_only=True)
class Hybrid(Method):
    """ppr with a small fine-tuned sentence encoder. A trained --model answers its own words."""

    encoder: str = option("", "For a hybrid model of graphwsd 0.1: its encoder's name or folder.")

    fitted_on = (
        "SemCor, WordNet's examples, model-labelled text, and notes written by a model that may "
        "have met the public test sets; its weights also on semeval2007"
    )
    takes_model = weighs_own_phrases = True

    def __post_init__(self) -> None:
        require_english(self.mirror.lexicon)
        settings: dict[str, Any] = {"source": self.source, "prior": self.prior, "seed": self.seed}
        if self.model is None:
            self.inner = self._open(FILE, settings)
        elif isinstance(self.model, Path) and kind_of(self.model) == FORMAT.kind:
            self.inner = self._open(self.model, settings)
        else:
            from graphwsd.methods.supervised import Trained

            self.inner = Trained(**settings, model=self.model, others=self._open(FILE, settings))

    def _open(self, path: Path, settings: dict[str, Any]) -> Method:
        meta, arrays = FORMAT.read(path)
        if "network" not in arrays:
            encoder = self.encoder or DEFAULT_ENCODER
            return HeadHybrid(**settings, trained=HeadModel.of(meta, arrays), encoder=encoder)
        if self.encoder:
            raise UsageError("This model has its encoder inside; leave out the option encoder.")
        model = TunedModel.of(meta, arrays)
        with opening(path, FORMAT.remedy):
            reader = model.encoder()
        return TunedHybrid(**settings, trained=model, reader=reader)

    @property
    def takes_bundles(self) -> bool:  # type: ignore[override]
        return self.inner.takes_bundles

    def relations(self) -> frozenset[str]:
        return self.inner.relations()

    def roles(self, sentences: Sequence[Sentence]) -> Floats | None:
        return self.inner.roles(sentences)

    def mark(self, block: Block) -> Block:
        return self.inner.mark(block)

    def score(self, problem: Problem) -> Scores:
        return self.inner.score(problem)

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        return self.inner.explain(problem, term)
