"""Commands that ask a space about words."""

from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any

import click

from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.cli.pictures import picture
from graphwsd.cli.space import options
from graphwsd.distributional import relations as lexical
from graphwsd.distributional.clusters import cluster
from graphwsd.indexes import open_lexicon
from graphwsd.output.rows import destination, write_rows
from graphwsd.spaces import open_space

words = click.argument("words", nargs=-1, required=True, metavar="WORD...")


@click.command()
@options.stored
@words
@options.top(20)
@click.option(
    "--min-count", type=click.IntRange(1), metavar="N", help="[default: 2 in a large space]"
)
@shared.output()
def contexts(
    path: Path,
    lexicon: str | None,
    words: tuple[str, ...],
    n: int,
    min_count: int | None,
    **out: Any,
) -> None:
    """A word's most characteristic contexts.

    \b
        graphwsd space contexts corpus.space beer
    """
    space = open_space(path, lexicon)
    options.write((row for word in words for row in space.contexts(word, n, min_count)), **out)


@click.command()
@options.stored
@words
@options.top(10)
@options.measure
@shared.output()
def neighbours(
    path: Path, lexicon: str | None, words: tuple[str, ...], n: int, measure: str, **out: Any
) -> None:
    """The words most like a word; in a space of senses, like each of its senses.

    \b
        graphwsd space neighbours corpus.space cat -n 20 --measure lin
    """
    space = open_space(path, lexicon)
    options.write((row for word in words for row in space.neighbours(word, n, measure)), **out)


@click.command()
@options.stored
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("-k", "--clusters", "k", type=click.IntRange(1), help="[default: at the widest gap]")
@options.top(30, "How many words to take, when one or none is given.")
@options.measure
@picture("--dendrogram", "Draw the tree.")
@picture("--map", "Draw the words in two dimensions.")
@shared.output()
def clusters(
    path: Path,
    lexicon: str | None,
    words: tuple[str, ...],
    k: int | None,
    n: int,
    measure: str,
    dendrogram: Path | None,
    map: Path | None,
    format: str,
    output: Path | None,
) -> None:
    """Cluster the given words, one word's neighbours, or the most frequent words.

    \b
        graphwsd space clusters corpus.space cat dog wheat corn --dendrogram tree.svg
        graphwsd space clusters corpus.space bank --map bank.svg
    """
    from graphwsd.distributional import plots as space_plots

    space = open_space(path, lexicon)
    if len(words) == 1:
        words += tuple(each.neighbour for each in space.neighbours(words[0], n, measure))
    found = cluster(space, words or islice(space.units, n), k, measure)
    for file, draw in ((dendrogram, space_plots.dendrogram), (map, space_plots.word_map)):
        if file:
            with destination(file) as out:
                out.write(draw(found))
    rows = [
        {"cluster": number, "word": word, "x": round(x, 4) + 0.0, "y": round(y, 4) + 0.0}
        for number, word, (x, y) in zip(
            found.cluster, found.words, found.points.tolist(), strict=True
        )
    ]
    write_rows(sorted(rows, key=itemgetter("cluster")), format, output)


@click.command()
@options.stored
@click.argument("word")
@click.argument("other", required=False)
@options.top(30, "How many neighbours to judge.")
@shared.output()
def antonyms(
    path: Path, lexicon: str | None, word: str, other: str | None, n: int, **out: Any
) -> None:
    """Tell antonyms from near-synonyms, by how often "and" or "or" joins them to WORD.

    \b
        graphwsd space antonyms corpus.space hot
        graphwsd space antonyms corpus.space hot cold
    """
    options.write(lexical.antonyms(open_space(path, lexicon), word, other, n), **out)


@click.command()
@options.stored
@click.argument("a")
@click.argument("b")
@shared.output()
def hyponymy(path: Path, lexicon: str | None, a: str, b: str, **out: Any) -> None:
    """Which of two words is the narrower, by the inclusion of their contexts.

    \b
        graphwsd space hyponymy corpus.space animal cat
    """
    options.write([found := lexical.hyponymy(open_space(path, lexicon), a, b)], **out)
    if found.inclusion == found.reverse:
        note("The two inclusions are equal, so this order says nothing.")


@click.command()
@options.stored
@click.option("--accuracy", is_flag=True, help="Score `antonyms` and `hyponymy` on these pairs.")
@options.measure
@options.number("--min-count", default=50, help="Leave out rarer words.")
@options.number("--sample", default=2000, help="The most pairs of each relation.")
@shared.output()
def relations(
    path: Path,
    lexicon: str | None,
    accuracy: bool,
    measure: str,
    format: str,
    output: Path | None,
    **sampling: int,
) -> None:
    """How similar WordNet's synonyms, antonyms and hyponyms are in a space.

    \b
        graphwsd space relations corpus.space
        graphwsd space relations corpus.space --accuracy
    """
    from graphwsd.evaluation.lexical_relations import RelationTests

    tests = RelationTests(open_space(path), open_lexicon(lexicon), **sampling)
    write_rows(tests.accuracies() if accuracy else tests.similarities(measure), format, output)
