"""The corpus of the space benchmarks, and the human similarity judgements."""

from pathlib import Path
from typing import Any

from benchmarks import datasets
from graphwsd import open_lexicon
from graphwsd.base.storage import home, replacing
from graphwsd.distributional.senses import glosses

#: Only WordSim-353 may be used to choose a default.
JUDGEMENTS = {
    "MC-30": "EN-MC-30.txt",
    "RG-65": "EN-RG-65.txt",
    "WordSim-353": "EN-WS-353-ALL.txt",
    "SimLex-999": "EN-SIMLEX-999.txt",
}
PARTS = ("brown", "reuters", "gutenberg", "glosses")


def judgements(name: str) -> Path:
    return datasets.data() / "similarity" / JUDGEMENTS[name]


def text_file(part: str) -> Path:
    """One of `PARTS` as plain text. A gloss is a definition with its examples, without synonyms."""
    path = home() / "downloads" / "space" / f"{part}.txt"
    if not path.exists():
        if part == "glosses":
            lexicon = open_lexicon()
            columns = zip(lexicon.definitions, lexicon.examples, strict=True)
            texts = ["; ".join([definition, *uses.splitlines()]) for definition, uses in columns]
        else:
            texts = datasets.raw_text(part)
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write("\n\n".join(texts).encode())
    return path


def corpus_with_synonyms() -> dict[str, Any]:
    """The arguments of `build_space` for the same, with each gloss led by its synonyms."""
    return {"paths": corpus()[:-1], "texts": glosses(open_lexicon())}


def corpus() -> list[Path]:
    """6 million tokens."""
    return [text_file(part) for part in PARTS]
