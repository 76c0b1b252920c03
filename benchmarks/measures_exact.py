"""Exact PageRank beside `ppr` on ALL, and how far it agrees with UKB on the same network."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.datasets import all_words
from benchmarks.measures import f1
from benchmarks.timing import table
from benchmarks.ukb import ukb_command, ukb_folder, write_contexts
from graphwsd import Disambiguator
from graphwsd.evaluation import evaluate
from graphwsd.text.readers import read_documents

METHODS = {"ppr-exact": "--ppr", "ppr-w2w": "--ppr_w2w"}


def agreement(ukb: Path, scratch: Path) -> Iterator[list[object]]:
    """On WordNet's own edges, with each sentence's targets as its context."""
    data = all_words("semeval2007")
    wsd = Disambiguator("degree", relations="wordnet")
    problems = [wsd.problem(block) for block in wsd.blocks(read_documents(data))]
    contexts = write_contexts(problems, scratch / "contexts.txt")
    command = ukb_command(ukb, wsd.lexicon, wsd.method.mirror.network(), scratch)
    for method, flag in METHODS.items():
        output = subprocess.check_output([*map(str, command), flag, contexts], text=True)
        theirs = dict(line.split()[1:3] for line in output.splitlines() if line[:2] != "!!")
        answers = wsd.using(method, context="sentence", words="targets").read(data)
        same = [w.id == theirs.get(w.instance) for w in answers if w.basis == "context"]
        yield [f"`{method}`", f"`{flag}`", f"{sum(same)} of {len(same)}"]


def main() -> None:
    run = evaluate(all_words(), ["ppr", *METHODS], by=())
    rows = ([f"`{m}`", f1(run, m), f"{run.row(m)['seconds']:.1f}"] for m in ("ppr", *METHODS))
    table(["Method", "F1 on ALL", "CPU seconds"], rows)
    if ukb := ukb_folder():
        with TemporaryDirectory() as scratch:
            table(["Method", "UKB", "Same sense on semeval2007"], agreement(ukb, Path(scratch)))


if __name__ == "__main__":
    main()
