import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from graphwsd.base.errors import UsageError
from graphwsd.base.files import STDIN, open_text
from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.loaders.stores import loaded_name
from graphwsd.output import diagram
from graphwsd.output.rows import FORMATS, destination, write_rows


@click.command("cypher")
@click.argument("query", required=False)
@click.option(
    "-i", "--input", "--file", "file", type=shared.PATH, metavar="FILE", help="Read it from here."
)
@click.option(
    "-p",
    "--param",
    "parameters",
    multiple=True,
    callback=shared.pairs,
    metavar="NAME=VALUE",
    help="The value of $NAME: text, or a number, list or map as in JSON; repeatable.",
)
@click.option("--write", is_flag=True, help="Allow it to change the database.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 1e9),
    default=60,
    show_default=True,
    metavar="SECONDS",
    help="For each statement; 0 is no limit.",
)
@click.option("--list", "listing", is_flag=True, help="List the cookbook.")
@click.option("--show", is_flag=True, help="Print a query of the cookbook, to paste into Browser.")
@shared.index
@shared.output((*FORMATS, *diagram.FORMATS))
def command(
    query: str | None,
    file: Path | None,
    parameters: dict[str, str],
    write: bool,
    timeout: float,
    listing: bool,
    show: bool,
    lexicon: str | None,
    format: str,
    output: Path | None,
) -> None:
    """Run Cypher on Neo4j. QUERY is Cypher, or the name of a query in the cookbook.

    Without it, statements come from --input or standard input; a terminal gets a prompt.

    \b
        graphwsd cypher senses -p word=bank
        graphwsd cypher 'MATCH p = (:Synset {name: "dog.n.01"})-[:HYPERNYM]->() RETURN p'
        graphwsd cypher neighbourhood -p word=violin -o violin.svg
    """
    from graphwsd.cli.cypher_console import Console, cookbook_rows
    from graphwsd.database.connection import Database
    from graphwsd.database.pictures import Drawing
    from graphwsd.database.statements import is_recipe_name, recipe, split
    from graphwsd.database.status import NotLoadedError, finished_load

    if format in diagram.FORMATS and (listing or show):
        raise UsageError("Only the result of a query can be drawn.")
    if listing:
        return write_rows(cookbook_rows(), format, output)
    if show:
        with destination(output) as out:
            out.write(recipe(query or "").text)
        return None
    if query is not None and file:
        raise UsageError("Give QUERY or --input, not both.")
    if query and (query == STDIN or query.lower().endswith((".cypher", ".cql"))):
        file, query = Path(query), None
    if query is None and (file or not sys.stdin.isatty()):
        with open_text(file or STDIN) as text:
            query = text.read()
    if query is not None and not split(query):
        raise UsageError("There is no query to run. `graphwsd cypher --list` names some.")

    to_file = output and str(output) != STDIN  # the prompt needs standard output as it is
    with (
        Database() as database,
        destination(output) as out,
        redirect_stdout(out if to_file else sys.stdout),
    ):
        drawing = Drawing() if format in diagram.FORMATS else None
        console = Console(
            database, loaded_name(lexicon), parameters, format, write, timeout, drawing
        )
        if query and is_recipe_name(query.strip()):
            console.run_recipe(query.strip(), parameters)
        else:
            try:
                finished_load(database, console.lexicon)
            except NotLoadedError as error:  # one's own query may be the way to look into it
                note(str(error))
            console.prompt() if query is None else console.run(split(query))
        return drawing.write(format, None) if drawing else None
