import click

from graphwsd.cli.space import making, network, phrases, questions

command = click.Group(
    "space",
    [
        *(making.build, making.info, making.export, making.import_vectors),
        *(questions.contexts, questions.neighbours, questions.clusters),
        *(questions.antonyms, questions.hyponymy, questions.relations),
        *(phrases.collocations, phrases.expressions, network.edges, network.link, network.unlink),
    ],
    help="""Build word spaces from a corpus, and ask them questions.

    \b
        graphwsd space build -i corpus.txt -o corpus.space
        graphwsd space neighbours corpus.space beer
    """,
)
