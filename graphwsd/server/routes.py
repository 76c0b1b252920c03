"""The API. Each route is a call of the Python API, whose rows are those of the command line."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, Query, Request, Response

from graphwsd import __version__
from graphwsd.answers.annotation import FURTHER
from graphwsd.answers.solver import Solver
from graphwsd.base.errors import UsageError, unknown
from graphwsd.corpus import Corpus, corpora
from graphwsd.database.connection import Database
from graphwsd.edits import corrections
from graphwsd.explanation import explain, picture
from graphwsd.lexicon import normal_lemma
from graphwsd.output.rows import to_json
from graphwsd.related import related_in
from graphwsd.server import cypher, models
from graphwsd.server.settings import (
    MOST_CHARACTERS,
    MOST_DRAWN,
    MOST_EXPLAINED,
    MOST_ROWS,
    SECONDS,
    Settings,
)
from graphwsd.server.workspace import Workspace, methods
from graphwsd.text.document import Document, bundles
from graphwsd.text.readers.plain import from_text
from graphwsd.usage.notes import sense_row

_SHORT = 2000  # characters
_SUGGESTED = 12  # words


class Service(Workspace):
    """Each kind of work has threads of its own, so that slow requests hold up only each other."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.lanes = {
            "quick": CapacityLimiter(2),
            "slow": CapacityLimiter(2),
            "neo4j": CapacityLimiter(8),
        }

    @cached_property
    def database(self) -> Database:
        cypher.require_neo4j()
        return Database()

    async def answer(self, lane: str, work: Callable[[], object]) -> Response:
        def run() -> bytes:
            return to_json(work()).encode(errors="replace")

        return Response(
            await to_thread.run_sync(run, limiter=self.lanes[lane]), media_type="application/json"
        )


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _known_parameters(request: Request) -> None:
    """A mistyped parameter must not pass as if it had counted."""
    known = [each.alias for each in request.scope["route"].dependant.query_params]
    for name in request.query_params.keys() - set(known):
        raise unknown("parameter", name, known)


Served = Annotated[Service, Depends(_service)]
Named = Annotated[str, Query(max_length=300)]
_FAILURES = {
    401: "The token is missing or wrong.",
    403: "The request has a foreign `Host`, or comes from another site's page.",
    413: "The body is too large.",
    422: "The request is wrong, or past a limit.",
    503: "Neo4j or a library is needed, and is not there.",
}
api = APIRouter(
    prefix="/api",
    dependencies=[Depends(_known_parameters)],
    responses={
        code: {"model": models.Failure, "description": text} for code, text in _FAILURES.items()
    },
)


def _lane(asked: models.Options, *texts: str | None) -> str:
    is_usual = asked.method in ("ppr", "first-sense") and asked.relations is None and asked.prior
    return "quick" if is_usual and sum(len(text or "") for text in texts) <= _SHORT else "slow"


def _fields(asked: models.Options, *more: str) -> list[str]:
    return [FURTHER[name] for name in dict.fromkeys([*asked.fields, *more])]


def _documents(asked: models.WithTexts) -> list[Document]:
    if asked.texts is not None:
        return [from_text(text, str(number)) for number, text in enumerate(asked.texts)]
    if asked.text is None:
        raise UsageError("Give `text`, or `texts` for several.")
    return [from_text(asked.text)]


def _annotated(wsd: Solver, asked: models.WithTexts, fields: list[str]) -> dict[str, Any]:
    rows, notes, deadline = [], dict[str, None](), time.monotonic() + SECONDS
    for bundle in bundles(wsd.blocks(_documents(asked))):
        if time.monotonic() > deadline:
            raise UsageError(
                f"This is past the limit of {SECONDS} seconds; send less text at a time."
            )
        for annotations, said in wsd.annotate_parts(bundle):
            rows += [annotation.to_dict(fields) for annotation in annotations]
            notes |= dict.fromkeys(said)
    return {"annotations": rows} | ({"notes": [*notes]} if notes else {})


@api.get("/health")
async def health() -> models.Health:
    """Say that the server is up. This needs no token."""
    return models.Health(status="ok", version=__version__)


@api.get("/about", response_model=models.About)
async def about(service: Served) -> Response:
    """Describe the wordnet, the methods, the cookbook and what is allowed."""
    facts = {"wordnet": service.index.meta["title"], "neo4j": cypher.is_configured()}
    facts |= {"write": service.settings.write, "most_characters": MOST_CHARACTERS}
    return await service.answer(
        "quick", lambda: facts | {"methods": methods(), "cookbook": cypher.cookbook()}
    )


@api.post("/disambiguate", response_model=models.Annotations)
async def disambiguate(asked: models.Disambiguation, service: Served) -> Response:
    """Give a sense for every content word of one text, or of many."""

    def work() -> object:
        wsd = service.now().disambiguator(asked)
        return _annotated(wsd.only(words=asked.word) if asked.word else wsd, asked, _fields(asked))

    return await service.answer(_lane(asked, asked.text, *asked.texts or ()), work)


@api.post("/sense", response_model=models.Answer)
async def sense(asked: models.OneWord, service: Served) -> Response:
    """Give the sense of one word of a text."""

    def work() -> object:
        found = (
            service.now().disambiguator(asked).sense(asked.text, asked.word, asked.start, asked.pos)
        )
        return {"annotation": found and found.to_dict(_fields(asked))}

    return await service.answer(_lane(asked, asked.text), work)


@api.post("/explain", response_model=models.Rows)
async def explain_(asked: models.Explaining, service: Served) -> Response:
    """Give words' candidate senses with their evidence, as `explain --format jsonl` does."""

    def work() -> object:
        wsd = service.now().disambiguator(asked)
        found = explain(wsd, asked.text, asked.word, start=asked.start, most=MOST_EXPLAINED)
        rows = [word.to_dict() for word in found.words]
        for row, word in zip(rows, found.words if asked.pictures else (), strict=False):
            row["picture"] = picture.picture(word) if picture.has_evidence(word) else None
        return {"rows": rows, "notes": found.notes}

    return await service.answer(
        "quick" if asked.start is not None and _lane(asked) == "quick" else "slow", work
    )


@api.get("/words", response_model=models.Words)
async def words(prefix: Named, service: Served) -> Response:
    """List the commonest lemmas that begin so."""

    def work() -> object:
        opened, first = service.now(), normal_lemma(prefix)
        known, counts = opened.lexicon.words, opened.lookup.morphology.counts
        found = range(known.place(first), known.place(first + "\U0010ffff")) if first else ()
        ranked = sorted(
            found, key=lambda word: (opened.lexicon.lemma(word) != first, -counts[word])
        )
        return {
            "words": [*dict.fromkeys(map(opened.lexicon.lemma, ranked[: 4 * _SUGGESTED]))][
                :_SUGGESTED
            ]
        }

    return await service.answer("quick", work)


@api.get("/senses", response_model=models.Rows)
async def senses(word: Named, service: Served, pos: Named | None = None) -> Response:
    """List a word's senses, as `graphwsd senses` does."""
    return await service.answer(
        "quick", lambda: {"rows": [*map(sense_row, service.now().lookup.known_senses(word, pos))]}
    )


@api.get("/synset", response_model=models.SynsetAnswer)
async def synset(name: Named, service: Served) -> Response:
    """Describe a synset. Its rows are its relations and hypernym paths, as `related` gives them."""

    def work() -> object:
        found = related_in(service.now().mirror, name)
        [own] = found.synsets
        facts = {
            key: getattr(own, key)
            for key in ("name", "id", "pos", "lemmas", "definition", "examples")
        }
        return facts | {
            "supersense": own.lexfile,
            "senses": [*map(sense_row, own.senses)],
            "rows": [*found.rows()],
        }

    return await service.answer("quick", work)


@api.get("/paths", response_model=models.Drawn)
async def paths(a: Named, b: Named, service: Served) -> Response:
    """Connect two senses: their lowest common hypernyms, and a shortest path."""

    def work() -> object:
        found = related_in(service.now().mirror, a, b)
        path = found._replace(hypernym_paths=[], common_hypernyms=[])
        return {"rows": [*found.rows()], "picture": path.picture()}

    return await service.answer("slow", work)


@api.post("/picture", response_model=models.Drawn)
async def picture_(asked: models.Picture, service: Served) -> Response:
    """Draw some synsets with their neighbours."""

    def work() -> object:
        each = [related_in(service.now().mirror, name) for name in dict.fromkeys(asked.synsets)]
        hops = [hop for found in each for hop in found.some_neighbours(MOST_DRAWN)]
        whole = each[0]._replace(
            synsets=[found.synsets[0] for found in each], neighbours=hops, hypernym_paths=[]
        )
        notes = [
            f"{found.synsets[0].name} has {len(found.neighbours):,} neighbours; "
            f"{MOST_DRAWN} are drawn."
            for found in each
            if len(found.neighbours) > MOST_DRAWN
        ]
        return {"rows": [], "picture": whole.picture(), "notes": notes}

    return await service.answer("quick", work)


@api.get("/similarity", response_model=models.Likeness)
async def similarity(a: Named, b: Named, service: Served, measure: Named | None = None) -> Response:
    """Say how similar two words or senses are."""

    def work() -> object:
        match = service.now().similarity(measure).compare(a, b)
        return {
            "word1": a,
            "word2": b,
            "similarity": match.similarity,
            "as1": match.a,
            "as2": match.b,
        }

    return await service.answer("slow" if measure else "quick", work)


@api.post("/search", response_model=models.Annotations)
async def search(asked: models.Searching, service: Served) -> Response:
    """Find the words that mean some senses or any kind of them, in texts or in a corpus."""
    fields = _fields(asked, "sentence")

    def in_texts() -> object:
        return _annotated(
            service.now().disambiguator(asked).only(senses=asked.senses), asked, fields
        )

    def in_corpus() -> object:
        if asked.text is not None or asked.texts is not None:
            raise UsageError("Give a corpus or texts, not both.")
        corpus = Corpus(asked.corpus or "", service.now().lexicon, service.database)
        found = corpus.search(asked.senses, asked.min_confidence, MOST_ROWS + 1)
        notes = [f"The result is cut at the limit of {MOST_ROWS:,} rows."] * (
            len(found) > MOST_ROWS
        )
        return {"annotations": [each.to_dict(fields) for each in found[:MOST_ROWS]], "notes": notes}

    if asked.corpus is None:
        return await service.answer(_lane(asked, asked.text, *asked.texts or ()), in_texts)
    return await service.answer("neo4j", in_corpus)


@api.get("/corpora", response_model=models.Rows)
async def corpora_(service: Served) -> Response:
    """List the corpora in Neo4j."""
    return await service.answer(
        "neo4j", lambda: {"rows": corpora(service.database, service.index.name_in_neo4j)}
    )


@api.post("/cypher", response_model=models.Result)
async def cypher_(asked: models.Query, service: Served) -> Response:
    """Run Cypher, or a query of the cookbook."""
    name, may_write = service.index.name_in_neo4j, service.settings.write
    return await service.answer(
        "neo4j", lambda: cypher.run_query(service.database, name, asked, may_write=may_write)
    )


@api.get("/edits", response_model=models.Edits)
async def edits(service: Served) -> Response:
    """List the lines of the edits file."""
    return await service.answer("quick", lambda: {"lines": corrections.stated(service.edits)})


@api.post("/edits/add", response_model=models.Edits)
async def correct(asked: models.Correction, service: Served) -> Response:
    """Correct a word's sense, by a line in the edits file. It counts from the next request."""

    def work() -> object:
        where = (asked.text, asked.start, asked.end)
        line = corrections.correction(service.now().lexicon, *where, asked.key, always=asked.always)
        corrections.add_line(service.edits, service.index, line)
        return {"lines": corrections.stated(service.edits), "line": line}

    return await service.answer("slow", work)


@api.post("/edits/remove", response_model=models.Edits)
async def take_back(asked: models.FileLine, service: Served) -> Response:
    """Take a line out of the edits file."""

    def work() -> object:
        corrections.remove_line(service.edits, service.index, asked.line)
        return {"lines": corrections.stated(service.edits)}

    return await service.answer("slow", work)
