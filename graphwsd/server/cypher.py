"""The routes that need Neo4j."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from graphwsd.base.errors import UnavailableError, UsageError
from graphwsd.database.connection import START, Database, QueryError
from graphwsd.database.pictures import Drawing
from graphwsd.database.statements import (
    advice,
    is_recipe_name,
    recipe,
    recipe_names,
    split,
    with_synset_names,
)
from graphwsd.database.status import finished_load
from graphwsd.database.values import as_data, as_text
from graphwsd.output.rows import to_json
from graphwsd.server.models import Query
from graphwsd.server.settings import MOST_BYTES, MOST_ROWS, SECONDS

#: The steps of a plan that reach beyond the graph: to files, to other servers or to other users.
_BARRED = (
    "LoadCSV",
    "TerminateTransactions",
    "ShowTransactions",
    "ShowSettings",
    "AdministrationCommand",
)
_PLACE = re.compile(r"\(line (\d+), (column \d+) \(offset: \d+\)\)")


def is_configured() -> bool:
    return bool(os.environ.get("NEO4J_URI") or os.environ.get("NEO4J_PASSWORD"))


def require_neo4j() -> None:
    if not is_configured():
        raise UnavailableError(
            f"No Neo4j is configured. Set NEO4J_PASSWORD. {START} "
            "Then run `graphwsd load`, and `graphwsd serve` again."
        )


def cookbook() -> list[dict[str, Any]]:
    recipes = {name: recipe(name) for name in recipe_names()}
    return [
        {"name": name, "summary": r.summary, "query": r.text, "parameters": r.defaults}
        for name, r in recipes.items()
    ]


def run_query(database: Database, lexicon: str, asked: Query, *, may_write: bool) -> dict[str, Any]:
    """Return the body of `models.Result`."""
    if asked.write and not may_write:
        raise UsageError(
            "This server only reads the database. Start it with --write to allow more."
        )
    statements = (
        [recipe(asked.query.strip())] if is_recipe_name(asked.query.strip()) else split(asked.query)
    )
    if len(statements) != 1:
        raise UsageError(f"Give one statement, not {len(statements)}.")
    [statement] = statements
    try:
        texts = {name: value for name, value in asked.parameters.items() if isinstance(value, str)}
        parameters = (
            asked.parameters
            | statement.parameters(texts)
            | {"lexicon": texts.get("lexicon", lexicon)}
        )
        parameters |= {name: value for name, value in asked.parameters.items() if name not in texts}
        if statement.defaults:
            finished_load(database, lexicon)
            parameters = with_synset_names(database, statement, parameters)
        _refuse_beyond_the_graph(database, statement.text, parameters, write=asked.write)
        return _result(database, statement.text, parameters, write=asked.write)
    except QueryError as error:
        if "TransactionTimedOut" in error.code:
            raise UsageError(f"The query was stopped at the limit of {SECONDS} seconds.") from None
        raise UsageError(advice(error, SECONDS).replace("-p NAME=VALUE", "`parameters`")) from None
    except (OverflowError, UnicodeError, TypeError, AttributeError) as error:
        raise UsageError(f"Neo4j cannot take this query or its parameters: {error}.") from None


def _refuse_beyond_the_graph(
    database: Database, text: str, parameters: dict[str, Any], *, write: bool
) -> None:
    """Neo4j's own plan says what a statement does, however it is spelt."""
    try:
        with database.running(f"EXPLAIN\n{text}", parameters, write=False, timeout=SECONDS) as plan:
            summary = plan.consume()
    except QueryError as error:  # its places are to be those in the user's text
        message = _PLACE.sub(lambda at: f"(line {int(at[1]) - 1}, {at[2]})", str(error))
        raise QueryError(message, error.code) from None
    for step in _steps(summary.plan or {"operatorType": "AdministrationCommand"}):
        kind, details = (
            step["operatorType"].partition("@")[0],
            step.get("args", {}).get("Details", ""),
        )
        if kind in _BARRED or (kind == "ProcedureCall" and not details.startswith("db.")):
            raise UsageError(
                "Over HTTP, Cypher reaches only the graph: no files, settings or administration."
            )
    if summary.database == "system" or (summary.query_type != "r" and not write):
        raise UsageError(
            "This query writes to the database. "
            "That needs `graphwsd serve --write`, and `write` in the request."
        )


def _steps(plan: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield plan
    for child in plan.get("children", ()):
        yield from _steps(child)


def _result(
    database: Database, text: str, parameters: dict[str, Any], *, write: bool
) -> dict[str, Any]:
    rows: list[dict[str, Any]] = []
    records, notes, size = [], [], 0
    with database.running(text, parameters, write=write, timeout=SECONDS) as result:
        columns = result.keys()
        for record in islice(result, MOST_ROWS + 1):
            row = dict(zip(columns, map(as_data, record), strict=True))
            if len(rows) == MOST_ROWS or (size := size + len(to_json(row))) > MOST_BYTES:
                notes.append(
                    f"The result is cut at the limit of {MOST_ROWS:,} rows or {MOST_BYTES:,} bytes."
                )
                break
            rows.append(row)
            records.append(tuple(record))
        counts = vars(result.consume().counters).items() if write else ()
    notes += [
        f"{name.replace('_', ' ').capitalize()}: {n:,}."
        for name, n in counts
        if type(n) is int and n
    ]
    drawing, picture = Drawing(), None
    try:
        drawing.add(records)
        picture = drawing.picture() if drawing.nodes else None
    except UsageError as error:
        notes.append(str(error))
    cells = [[*map(as_text, record)] for record in records]
    return {"columns": columns, "rows": rows, "cells": cells, "picture": picture, "notes": notes}
