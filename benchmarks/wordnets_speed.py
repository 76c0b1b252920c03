"""Setting up the Open English WordNet, against the `wn` library's own database."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import datasets
from benchmarks.timing import GRAPHWSD, run, table
from graphwsd.loaders.locate import find_wordnet

SENTENCE = "We fished from the river bank."


def main() -> None:
    [source] = (datasets.data() / "oewn").glob("*.xml*")
    index = "import sys, graphwsd.indexes as i; i.set_up('oewn', sys.argv[1])"
    add = "import sys, wn; wn.add(sys.argv[1], progress_handler=None)"
    look_up = "import wn; [s.definition() for s in wn.synsets('bank')]"
    with TemporaryDirectory() as scratch:
        env = {"GRAPHWSD_HOME": scratch, "WN_DATA_DIR": str(Path(scratch, "wn"))}
        commands = {
            "`setup`: WordNet 3.0, with caches": (GRAPHWSD, "setup", "--wordnet", find_wordnet()),
            "`set_up`: OEWN, the index alone": (sys.executable, "-c", index, source),
            "`wn.add`: OEWN": (sys.executable, "-c", add, source),
            "`setup`: OEWN, with caches": (GRAPHWSD, "setup", "--wordnet", source, "--name=oewn"),
            "`disambiguate`: first sentence": (
                GRAPHWSD,
                "disambiguate",
                "--lexicon=oewn",
                SENTENCE,
            ),
            "`senses bank`": (GRAPHWSD, "senses", "--lexicon=oewn", "bank"),
            "`wn.synsets('bank')`": (sys.executable, "-c", look_up),
        }
        runs = ((label, run(*command, env=env)) for label, command in commands.items())
        table(
            ("Whole process", "Seconds", "CPU seconds", "MB"),
            (
                (label, f"{r.seconds:.2f}", f"{r.cpu_seconds:.2f}", f"{r.megabytes:.0f}")
                for label, r in runs
            ),
        )


if __name__ == "__main__":
    main()
