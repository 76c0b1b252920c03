"""The time and memory of the same rows of text in each input format.

GRAPHWSD_DATA=... python -m benchmarks.formats
"""

import csv
import json
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.masc import Inputs
from benchmarks.timing import GRAPHWSD, run, table


def written(folder: Path, words: int) -> dict[str, Path]:
    source = Path(Inputs(folder, words)["jsonl"])
    records = [json.loads(line) for line in source.read_text("utf-8").splitlines()]
    files = {
        kind: source.with_suffix(f".{kind}") for kind in ("jsonl", "csv", "json", "html", "md")
    }
    with files["csv"].open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["id", "text"], *(each.values() for each in records)])
    files["json"].write_text(json.dumps(records))
    files["html"].write_text("".join(f"<p>{escape(r['text'])}</p>\n" for r in records), "utf-8")
    files["md"].write_text("".join(f"{escape(r['text'])}\n\n" for r in records), "utf-8")
    return files


def main() -> None:
    with TemporaryDirectory() as scratch:
        small, large = (written(Path(scratch), words) for words in (100_000, 1_000_000))
        runs = {
            kind: [
                run(GRAPHWSD, "disambiguate", "-i", files[kind], "--format", "jsonl")
                for files in (small, large)
            ]
            for kind in small
        }
    table(
        ["Format", "A million words, against JSON Lines", "MB at 100,000 words", "MB at a million"],
        (
            [
                kind,
                f"{big.seconds / runs['jsonl'][1].seconds:.2f}",
                *(f"{r.megabytes:.0f}" for r in (little, big)),
            ]
            for kind, (little, big) in runs.items()
        ),
    )


if __name__ == "__main__":
    main()
