"""Scoring answers against gold keys, and comparing methods."""

from graphwsd.evaluation.comparison import Evaluation
from graphwsd.evaluation.experiment import evaluate
from graphwsd.evaluation.scoring import score

__all__ = ["Evaluation", "evaluate", "score"]
