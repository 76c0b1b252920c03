"""The public data that benchmarks, tests and model builders find through `GRAPHWSD_DATA`."""

import os
import re
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from graphwsd.base.storage import building, home

UNSET = "GRAPHWSD_DATA is not set; docs/benchmarks.md says what that folder holds"


def data() -> Path:
    if not os.environ.get("GRAPHWSD_DATA"):
        raise SystemExit(f"Skipped: {UNSET}.")
    return Path(os.environ["GRAPHWSD_DATA"]).resolve()


def all_words(name: str = "ALL") -> Path:
    """The XML of an all-words set. Only `semeval2007` may be used to fit or to choose."""
    return data() / "wsd" / name / f"{name}.data.xml"


def nltk_data() -> Path:
    """NLTK's data folder: `nltk_data/`, or `nltk_data.tar.xz` unpacked once into the home."""
    if (data() / "nltk_data").is_dir():
        return data() / "nltk_data"
    folder = home() / "downloads" / "nltk_data"
    with building(folder):
        if not folder.exists():
            with (
                TemporaryDirectory(dir=folder.parent) as scratch,
                tarfile.open(data() / "nltk_data.tar.xz") as archive,
            ):
                archive.extractall(scratch, filter="data")
                Path(scratch, "nltk_data").replace(folder)
    return folder


def corpus(name: str) -> Path:
    """One of NLTK's corpora, such as `semcor`."""
    return nltk_data() / "corpora" / name


def raw_text(name: str) -> list[str]:
    """The documents of `brown`, `reuters` or `gutenberg` as plain text."""
    files = sorted(file for file in corpus(name).rglob("*") if file.is_file())
    pattern = {"brown": r"c[a-r]\d\d", "reuters": r"\d+", "gutenberg": r".*\.txt"}[name]
    texts = [file.read_text("latin-1") for file in files if re.fullmatch(pattern, file.name)]
    return [re.sub(r"/[^/\s]+(?=\s|$)", "", text) for text in texts] if name == "brown" else texts
