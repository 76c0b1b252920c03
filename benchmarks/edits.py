"""What an edits file and `--about` gain: `GRAPHWSD_DATA=... python -m benchmarks.edits`.

Each domain has ten model-written, model-labelled documents. Its edits file and its hint were
written from the first five, and are scored on the other five, from raw text.
"""

from benchmarks.timing import table
from graphwsd import Disambiguator
from tuning import corpus

DOMAINS = {
    "One team's incident notes": ("oncall", "oncall.edits", "database, computer, software, server"),
    "Tickets of several firms": (
        "ticket",
        "tickets.edits",
        "customer, computer, equipment, repair",
    ),
}


def mistakes(wsd: Disambiguator, documents: list[corpus.Labelled]) -> int:
    """Wrong senses, senses for words that have none, and words left without theirs."""
    wrong = 0
    for document in documents:
        answers = {answer.start: answer.key for answer in wsd.disambiguate(document.text)}
        wrong += sum(
            answers.get(label.start) not in (label.keys or [None]) for label in document.labels
        )
    return wrong


if __name__ == "__main__":
    rows = []
    for name, (kind, file, about) in DOMAINS.items():
        unseen = [f"own {kind}-{number}.txt" for number in range(6, 11)]
        documents = [
            d for d in (*corpus.documents(), *corpus.documents("domain")) if d.name in unseen
        ]
        edits = corpus.FOLDER / "domain" / file
        settings = ({}, {"edits": edits}, {"about": about}, {"edits": edits, "about": about})
        counts = [mistakes(Disambiguator(**each), documents) for each in settings]
        rows.append([name, sum(len(each.labels) for each in documents), *counts])
    table(["Mistakes", "Words", "Plain", "`--edits`", "`--about`", "Both"], rows)
