"""The choices that make a space. The defaults were chosen on WordSim-353."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from graphwsd.base.errors import UsageError, unknown
from graphwsd.base.files import read_lines
from graphwsd.text.stopwords import STOP_WORDS
from graphwsd.text.tokens import normal_form

UNITS = ("forms", "lemmas", "senses")
CONTEXTS = ("filtered", "window", "sentence", "paragraph", "document", "dependency")
WEIGHTINGS = ("ppmi", "binary", "frequency", "pmi", "discounted-pmi", "npmi", "ratio")
MARGINALS = ("pairs", "corpus")
ASSOCIATIONS = ("log-likelihood", "pmi", "npmi", "t-score")  #: of collocations
MAX_WINDOW = 50

#: What `min_count=None` and `dimensions="auto"` mean, unless the corpus is too small for them.
MIN_COUNT, LARGE_CORPUS = 5, 100_000
SVD_DIMENSIONS, LARGE_MATRIX = 200, 1000

#: Raw text is not split at an apostrophe, so its contractions are stop words too.
_CONTRACTIONS = {
    *(word + end for word in STOP_WORDS for end in ("n't", "'d", "'ll", "'m", "'re", "'ve")),
    *("can't", "won't", "shan't", "ain't"),
}
ENGLISH = STOP_WORDS | _CONTRACTIONS

StopWords = str | Path | Collection[str]


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """The options of `graphwsd space build`, checked."""

    units: str = "forms"
    context: str = "filtered"
    window: int = 4  #: words on each side
    stop_words: StopWords | None = None  #: `english`, `none`, a file, or the words themselves
    min_count: int | None = None
    weighting: str = "ppmi"
    marginals: str = "pairs"  #: whether PMI's frequencies are the matrix's sums or the corpus's
    log_base: float = math.e
    dimensions: str | int = "auto"  #: `all`, `top:N`, or `svd:N`, for which `N` is short

    def __post_init__(self) -> None:
        choices = {
            "units": UNITS, "context": CONTEXTS, "weighting": WEIGHTINGS, "marginals": MARGINALS,
        }  # fmt: skip
        for name, allowed in choices.items():
            if getattr(self, name) not in allowed:
                raise unknown(name, str(getattr(self, name)), allowed)
        if not 1 <= self.window <= MAX_WINDOW:
            raise UsageError(f"A window has 1 to {MAX_WINDOW} words a side, not {self.window}.")
        if self.min_count is not None and self.min_count < 1:
            raise UsageError(f"The least count must be 1 or more, not {self.min_count}.")
        if not 1 < self.log_base < math.inf:
            raise UsageError(f"The logarithm's base must be above 1, not {self.log_base}.")
        self.reduction()

    def reduction(self) -> tuple[str, int]:
        """`dimensions` as `auto`, `all`, `top` or `svd`, and its number."""
        text = str(self.dimensions).strip().lower()
        if text in ("auto", "all"):
            return text, 0
        if found := re.fullmatch(r"(?:(top|svd)\W?)?([1-9][0-9]{0,11})", text):
            return found[1] or "svd", int(found[2])
        raise UsageError(f"Dimensions are `all`, `top:N` or `svd:N`, not {self.dimensions!r}.")

    def stop_list(self) -> frozenset[str]:
        unfiltered = self.context in ("window", "dependency")
        if self.stop_words is None:
            return frozenset() if unfiltered else ENGLISH
        return stop_list(self.stop_words)


def stop_list(source: StopWords) -> frozenset[str]:
    if source in ("english", "none"):
        return ENGLISH if source == "english" else frozenset()
    if isinstance(source, str | Path):
        lines = (line for _, line in read_lines(source) if not line.startswith("#"))
        source = re.findall(r'[^\s,;"]+', " ".join(lines))
    return frozenset(map(normal_form, source))
