"""What `graphwsd cypher` does with a statement, and its interactive prompt."""

import shlex
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from neo4j import ResultSummary

from graphwsd.base.errors import GraphwsdError, UsageError, unknown
from graphwsd.base.progress import note
from graphwsd.base.storage import home
from graphwsd.database.connection import Database, QueryError
from graphwsd.database.entries import name_new_nodes
from graphwsd.database.pictures import Drawing
from graphwsd.database.statements import (
    Statement,
    advice,
    recipe,
    recipe_names,
    split,
    with_synset_names,
)
from graphwsd.database.status import finished_load
from graphwsd.database.values import as_data, as_text
from graphwsd.output.rows import write_rows

HELP = """\
End a statement with a semicolon. Ctrl-C ends a query, and Ctrl-D the session.
  senses word=bank    run a query of the cookbook
  :list               list them
  :param word=bank    set $word for all that follows
  :quit"""


def cookbook_rows() -> list[dict[str, str]]:
    rows = []
    for name in recipe_names():
        defaults = recipe(name).defaults
        parameters = " ".join(key for key in defaults if key != "lexicon")
        rows.append({"name": name, "parameters": parameters, "summary": recipe(name).summary})
    return rows


@dataclass
class Console:
    database: Database
    lexicon: str
    parameters: dict[str, str]
    format: str
    write: bool
    timeout: float
    drawing: Drawing | None = None  #: takes the results in place of standard output

    def run_recipe(self, name: str, given: dict[str, str]) -> None:
        statement = recipe(name)
        for parameter in given.keys() - statement.defaults.keys():
            raise unknown(f"parameter of {name}:", parameter, statement.defaults)
        given = {"lexicon": self.lexicon, **self.parameters, **given}
        finished_load(self.database, given["lexicon"])
        parameters = with_synset_names(self.database, statement, statement.parameters(given))
        self._run(statement.text, parameters)

    def run(self, statements: Iterable[Statement]) -> None:
        for statement in statements:
            parameters = statement.parameters(self.parameters)
            lexicon = self.parameters.get("lexicon", self.lexicon)
            self._run(statement.text, parameters | {"lexicon": lexicon})

    def _run(self, text: str, parameters: dict[str, Any]) -> None:
        shown = as_data if self.format == "jsonl" else as_text
        try:
            with self.database.running(
                text, parameters, write=self.write, timeout=self.timeout
            ) as result:
                columns = result.keys()
                # A write is committed before it is shown, so that a closed pipe cannot undo it.
                records = list(result) if self.write else result
                empty = not (records if self.write else result.peek())
                rows = (dict(zip(columns, map(shown, r), strict=True)) for r in records)
                if self.drawing:
                    self.drawing.add(map(tuple, records))
                else:
                    write_rows(rows, self.format, None, columns)
                self._report(summary := result.consume(), empty)
            if summary.counters.relationships_created:
                name_new_nodes(self.database, parameters["lexicon"])
        except QueryError as error:
            raise GraphwsdError(advice(error, self.timeout)) from None
        except (OverflowError, UnicodeError) as error:
            raise UsageError(f"Neo4j cannot take this query or its parameters: {error}.") from None

    def _report(self, summary: ResultSummary, empty: bool) -> None:
        if plan := summary.profile or summary.plan:
            note(plan["args"]["string-representation"])
        elif summary.counters.contains_updates or summary.counters.contains_system_updates:
            counts = vars(summary.counters).items()
            changes = [f"{k.replace('_', ' ')}: {n:,}" for k, n in counts if type(n) is int and n]
            note(", ".join(changes).capitalize() + ".")
        elif empty:
            note("No rows." if summary.query_type == "r" else "Nothing was changed.")

    def prompt(self) -> None:
        note(f"Neo4j at {self.database.uri}{'' if self.write else ', read only'}. {HELP}")
        pending = ""
        with _history():
            while True:
                try:
                    line = input("   ...> " if pending else "cypher> ")
                    if not pending and line.strip(" ;").lower() in (":quit", ":exit", ":q"):
                        return
                    text, pending = f"{pending}{line}\n", ""
                    pending = self._take(text)
                except EOFError:
                    note("")
                    return
                except KeyboardInterrupt:
                    pending = ""
                    note("\nStopped.")
                except GraphwsdError as error:
                    note(f"Error: {error}")

    def _take(self, text: str) -> str:
        """Act on what has been typed, and give back a statement that is not yet ended."""
        first, _, rest = text.strip().rstrip(";").partition(" ")
        if first in recipe_names():
            self.run_recipe(first, _pairs(rest))
        elif first == ":param":
            self.parameters |= _pairs(rest)
        elif first == ":list":
            write_rows(cookbook_rows(), self.format, None)
        elif first.startswith(":"):
            note(HELP)
        else:
            statements = split(text)
            self.run(statement for statement in statements if statement.closed)
            return "".join(f"{each.text}\n" for each in statements if not each.closed)
        return ""


def _pairs(text: str) -> dict[str, str]:
    try:
        return dict(word.split("=", 1) for word in shlex.split(text) if word != "-p")
    except ValueError:
        raise UsageError("Write parameters as word=bank or word='hot dog'.") from None


def without_passwords(lines: Iterable[str]) -> Iterator[str]:
    """Yield typed lines, without those from any mention of a password to its statement's end."""
    secret = ""
    for line in lines:
        if secret or "password" in line.lower():
            secret += f"{line}\n"
            if all(statement.closed for statement in split(secret)):
                secret = ""
        else:
            yield line


@contextmanager
def _history() -> Iterator[None]:
    """Line editing, and the lines of earlier sessions, without any that may hold a password."""
    try:
        import readline
    except ImportError:  # Windows has none
        yield
        return
    path = home() / "cypher_history"
    with suppress(OSError):
        readline.read_history_file(path)
    try:
        yield
    finally:
        count = readline.get_current_history_length()
        lines = [str(readline.get_history_item(at)) for at in range(1, count + 1)]
        readline.clear_history()
        for line in without_passwords(lines):
            readline.add_history(line)
        readline.set_history_length(1000)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            readline.write_history_file(path)
