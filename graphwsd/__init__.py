"""Word sense disambiguation on WordNet as a graph.

`Disambiguator` finds the sense of each word of a text, and `open_lexicon` opens WordNet itself.
`Disambiguator("hybrid")` is slower and more accurate, and `train` learns from your own examples.
`evaluate` compares methods, `rank_synsets` ranks the network, and `Similarity` compares words.

>>> from graphwsd import Disambiguator
>>> [word.synset for word in Disambiguator().disambiguate("The crane waded in the marsh.")]
['crane.n.05', 'wade.v.01', 'marsh.n.01']
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

if TYPE_CHECKING:
    from graphwsd.answers.annotation import Alternative as Alternative
    from graphwsd.answers.annotation import Annotation as Annotation
    from graphwsd.base.errors import GraphwsdError as GraphwsdError
    from graphwsd.base.files import text_encoding as text_encoding
    from graphwsd.centrality import Centrality as Centrality
    from graphwsd.centrality import rank_synsets as rank_synsets
    from graphwsd.chains import Chain as Chain
    from graphwsd.chains import Chainer as Chainer
    from graphwsd.chains import lexical_chains as lexical_chains
    from graphwsd.chains import summarise as summarise
    from graphwsd.corpus import Corpus as Corpus
    from graphwsd.disambiguator import Disambiguator as Disambiguator
    from graphwsd.distributional.space import Space as Space
    from graphwsd.evaluation import Evaluation as Evaluation
    from graphwsd.evaluation import evaluate as evaluate
    from graphwsd.evaluation import score as score
    from graphwsd.evaluation.sentence_graphs import read_sentence_graphs as read_sentence_graphs
    from graphwsd.evaluation.sentence_graphs import sentence_graphs as sentence_graphs
    from graphwsd.explanation import Explanation as Explanation
    from graphwsd.graph.sentence import SentenceGraph as SentenceGraph
    from graphwsd.indexes import open_lexicon as open_lexicon
    from graphwsd.learning.model import Model as Model
    from graphwsd.learning.training import train as train
    from graphwsd.learning.yarowsky import bootstrap as bootstrap
    from graphwsd.lexicon import Lexicon as Lexicon
    from graphwsd.lexicon import Sense as Sense
    from graphwsd.lexicon import Synset as Synset
    from graphwsd.methods.base import Method as Method
    from graphwsd.nearest import nearest_synsets as nearest_synsets
    from graphwsd.related import Relations as Relations
    from graphwsd.related import find_related as find_related
    from graphwsd.similarity import Similarity as Similarity
    from graphwsd.spaces import build_space as build_space
    from graphwsd.spaces import find_phrases as find_phrases
    from graphwsd.spaces import open_space as open_space

# Each name loads on first use, so that a command imports only what it needs.
_MODULES = {
    "Alternative": "answers.annotation",
    "Annotation": "answers.annotation",
    "Centrality": "centrality",
    "Chain": "chains",
    "Chainer": "chains",
    "Corpus": "corpus",
    "Disambiguator": "disambiguator",
    "Evaluation": "evaluation",
    "Explanation": "explanation",
    "GraphwsdError": "base.errors",
    "Lexicon": "lexicon",
    "Method": "methods.base",
    "Model": "learning.model",
    "Relations": "related",
    "Sense": "lexicon",
    "SentenceGraph": "graph.sentence",
    "Similarity": "similarity",
    "Space": "distributional.space",
    "Synset": "lexicon",
    "bootstrap": "learning.yarowsky",
    "build_space": "spaces",
    "evaluate": "evaluation",
    "find_phrases": "spaces",
    "find_related": "related",
    "lexical_chains": "chains",
    "nearest_synsets": "nearest",
    "open_lexicon": "indexes",
    "open_space": "spaces",
    "rank_synsets": "centrality",
    "read_sentence_graphs": "evaluation.sentence_graphs",
    "score": "evaluation",
    "sentence_graphs": "evaluation.sentence_graphs",
    "summarise": "chains",
    "text_encoding": "base.files",
    "train": "learning.training",
}

if not TYPE_CHECKING:
    __all__ = list(_MODULES)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
