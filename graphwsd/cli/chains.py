from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphwsd.base.errors import UsageError
from graphwsd.base.progress import note
from graphwsd.cli import options as shared
from graphwsd.output.rows import FORMATS
from graphwsd.text.readers import Layout
from graphwsd.workers.mapping import map_blocks

if TYPE_CHECKING:
    from graphwsd.chains import ChainedText
    from graphwsd.lexicon import Lexicon


@click.command("chains")
@shared.text_input
@click.option(
    "-m",
    "--method",
    metavar="NAME",
    help="barzilay-elhadad, silber-mccoy or galley-mckeown.  [default: chains]",
)
@click.option(
    "-w",
    "--weight",
    "weights",
    multiple=True,
    callback=shared.pairs,
    metavar="RELATION=WEIGHT",
    help="Such as hypernym=4, or by distance sibling=1/.3/.2/0; repeatable.",
)
@click.option("--strong", is_flag=True, help="Leave out the chains that are not strong.")
@click.option("--summary", is_flag=True, help="Give the sentences that introduce strong chains.")
@click.option("--save", is_flag=True, help="Also store the chains in Neo4j, by document name.")
@click.option("--corpus", metavar="NAME", help="Save them in this corpus.  [default: chains]")
@shared.settings
@shared.jobs
@shared.scheduler
@shared.output((*FORMATS, "html"))
def command(
    text: str | None,
    inputs: tuple[Path, ...],
    input_format: Layout,
    weights: dict[str, str],
    strong: bool,
    summary: bool,
    save: bool,
    corpus: str | None,
    jobs: int,
    scheduler: str | None,
    format: str,
    output: Path | None,
    options: dict[str, Any],
    **settings: Any,
) -> None:
    """List a text's lexical chains (runs of related nouns), strongest first.

    The text is TEXT, files, or standard input.

    \b
        graphwsd chains -i report.txt --strong
        graphwsd chains -i report.txt --summary
        graphwsd chains -i report.txt --format html -o report.html
    """
    from graphwsd.chains import Chainer
    from graphwsd.chains.rows import write_chains, write_summaries

    if summary and format == "html":
        raise UsageError("The page shows the summary already; drop --summary.")
    if corpus and not save:
        raise UsageError("--corpus says where --save puts the chains; add --save.")
    documents = shared.documents(text, inputs, input_format)
    options["weights"] = " ".join(
        [options.get("weights", ""), *(f"{name}={weight}" for name, weight in weights.items())]
    )
    chainer = Chainer(**settings | options)
    texts = map_blocks(chainer.chain_block, chainer.wsd.blocks(documents), jobs, scheduler)
    if strong and not summary:
        texts = (replace(t, chains=[chain for chain in t.chains if chain.strong]) for t in texts)
    texts = _noting_none(texts, strong and not summary)
    if save:
        texts = _saved(texts, chainer.wsd.lexicon, corpus)
    if format == "html":
        from graphwsd.chains.page import write_page

        write_page(texts, output)
    else:
        (write_summaries if summary else write_chains)(texts, format, output)


def _noting_none(texts: Iterator["ChainedText"], strong: bool) -> Iterator["ChainedText"]:
    found = False
    for text in texts:
        found = found or bool(text.chains)
        if text.sentences:
            yield text
    if not found:
        note("No chain is strong." if strong else "No chains: no two nouns are related.")


def _saved(
    texts: Iterator["ChainedText"], lexicon: "Lexicon", corpus: str | None
) -> Iterator["ChainedText"]:
    from graphwsd.chains.store import ChainStore
    from graphwsd.database.connection import Database
    from graphwsd.database.status import CHAINS

    with Database() as database:
        store = ChainStore(database, lexicon, corpus or CHAINS)
        for text in texts:
            chains = [chain.to_dict() for chain in text.chains]
            name, replaced, tagged = store.save(text.doc, text.sentences, chains, text.source)
            earlier = ", replacing its earlier save" * (replaced and not tagged)
            note(f"Saved {name!r} in Neo4j{earlier}. Chains: {len(chains):,}")
            yield text
