"""`ppr` without counts: English lemmas given as a tab file of another language.

    GRAPHWSD_DATA=... python -m benchmarks.tab_file

Such a wordnet has no counts, sense keys or stop words, and gets only what the English notes say
about its synsets. Its words divide into senses as the notes' words do, which a real language's do
not, so the figure is an upper bound.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import datasets
from graphwsd import Disambiguator, Lexicon, open_lexicon
from graphwsd.loaders.sources import read_source
from graphwsd.text.gold import TaggedDocument, read_corpus


@cache
def as_tab_file(english: Lexicon) -> Lexicon:
    """Return the wordnet that a tab file of these lemmas gives, listed in the order of synsets."""
    synsets = zip(english.synset_ids, english.synset_lemmas, strict=True)
    rows = (f"{id}\tepo:lemma\t{each}\n" for id, lemmas in synsets for each in lemmas.splitlines())
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "wn-data-epo.tab").write_text("".join(rows), "utf-8")
        return read_source(path, lambda: english)


def rekeyed(documents: Iterable[TaggedDocument], english: Lexicon) -> Iterator[TaggedDocument]:
    """Yield documents whose gold keys are those of `as_tab_file`."""
    lexicon = as_tab_file(english)

    def keys(key: str) -> list[str]:
        sense = english.sense_keys.positions[key]
        synset = english.synset_ids[english.sense_synset[sense]]
        senses = lexicon.senses(english.lemma(int(english.sense_word[sense])))
        return [each.key for each in senses if each.synset.id == synset]

    for each in documents:
        gold = {id: [new for key in old for new in keys(key)] for id, old in each.gold.items()}
        yield TaggedDocument(each.document, gold)


def main() -> None:
    english = open_lexicon()
    for method in ("first-sense", "ppr"):
        disambiguator = Disambiguator(method, lexicon=as_tab_file(english))
        right = total = 0
        for each in rekeyed(read_corpus(datasets.all_words("ALL"), english), english):
            answers = disambiguator.stream([each.document])
            right += sum(answer.key in each.gold.get(answer.instance, ()) for answer in answers)
            total += len(each.gold)
        print(f"{method}: {100 * right / total:.1f} on ALL")


if __name__ == "__main__":
    main()
