"""Adding and searching a corpus: `NEO4J_URI=... python -m benchmarks.corpus`.

It needs a server on which WordNet is loaded, and leaves it as it was. The text is the first 200,000
words of Reuters, tagged once; only the writing is timed, four times each way by turns, and the
median of the last three counts.
"""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import datasets
from benchmarks.timing import Stopwatch, table
from graphwsd import Corpus, Disambiguator
from graphwsd.cli import main
from graphwsd.corpus import batches
from graphwsd.corpus.store import DocumentStore, TaggedText, text_of
from graphwsd.database.connection import Database
from graphwsd.text.readers.plain import from_text

NAME, WORDS = "benchmark", 200_000
PLAIN = """
    UNWIND $rows AS row
    MERGE (corpus:Corpus {name: $name, lexicon: "default"})
    MERGE (document:Document {name: row.doc, corpus: $name, lexicon: "default"})
    MERGE (corpus)-[:HAS_DOCUMENT]->(document)
    MERGE (document)-[:HAS_SENTENCE]->(sentence:Sentence {number: row.number})
    SET sentence.text = row.text, sentence.lexicon = "default"
    WITH sentence, row
    UNWIND row.mentions AS properties
    MATCH (sense:Sense {key: properties.key, lexicon: "default"})
    MERGE (sentence)<-[:IN_SENTENCE]-(mention:Mention {start: properties.start})
    SET mention += properties, mention.corpus = $name, mention.lexicon = "default"
    MERGE (mention)-[:MEANS]->(sense)
"""


def articles() -> list[str]:
    texts, words = [], 0
    for file in sorted((datasets.corpus("reuters") / "training").iterdir()):
        texts.append(file.read_text("latin-1"))
        if (words := words + len(texts[-1].split())) >= WORDS:
            break
    return texts


def plain_load(database: Database, texts: list[TaggedText]) -> None:
    names = ("key", "lemma", "start", "end", "text", "confidence", "basis")
    rows = [
        {"doc": text.name, "number": number, "text": sentence}
        | {"mentions": [dict(zip(names, [*each[0], *each[1:]], strict=True)) for each in mentions]}
        for text in texts
        for number, sentence, mentions in text.sentences
    ]
    with database.session(write=True) as session:
        for first in range(0, len(rows), 1000):
            session.run(PLAIN, rows=rows[first : first + 1000], name=NAME).consume()


def our_load(database: Database, texts: list[TaggedText]) -> None:
    list(DocumentStore(database, NAME, "default").save_all(batches(texts)))


def seconds(work) -> float:
    with Stopwatch() as watch:
        work()
    return watch.seconds


if __name__ == "__main__":
    wsd, corpus, texts = Disambiguator(), Corpus(NAME), []
    for number, text in enumerate(raw := articles()):
        sentences = list(from_text(text).sentences)
        texts.append(text_of(str(number), "", sentences, wsd.disambiguate(text)))
    DocumentStore(corpus.database, NAME, "default")  # both loads have its constraints
    runs = {plain_load: [], our_load: []}
    for turn, load in enumerate([*runs] * 4):
        corpus.remove() if turn else None
        runs[load].append(seconds(partial(load, corpus.database, texts)))
    loads = {load: median(times[1:]) for load, times in runs.items()}
    ratio = f"{loads[plain_load] / loads[our_load]:.2f}"
    times = [f"{each:.1f} s" for each in loads.values()]
    table(["`UNWIND` and `MERGE`", "`corpus add`", "Times as fast"], [[*times, ratio]])

    rows = []
    for senses in (
        ["vehicle.n.01"],
        ["noun.food"],
        ["metal.n.01", "country.n.02"],
        ["person.n.01"],
    ):
        best = min(seconds(partial(corpus.search, senses)) for _ in range(5))
        rows.append([" ".join(senses), len(corpus.search(senses)), f"{best:.3f} s"])
    table(["`search --corpus`", "Rows", "Warm"], rows)
    corpus.remove()

    with TemporaryDirectory() as folder:
        (file := Path(folder, "news.txt")).write_text("\n\n".join(raw))
        given = ["-j", "1", "-i", str(file), "-o", f"{folder}/out.jsonl"]
        commands = (["disambiguate", *given], ["search", "vehicle.n.01", *given]) * 2
        *_, whole, search = (
            seconds(partial(main, each, standalone_mode=False)) for each in commands
        )
    table(["`search` in files, against `disambiguate`"], [[f"{search / whole:.2f}"]])
