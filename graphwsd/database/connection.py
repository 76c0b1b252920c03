"""The connection to Neo4j, which runs the files of `cypher/` and names each failure."""

from __future__ import annotations

import logging
import os
import re
import traceback
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from graphwsd.base.errors import GraphwsdError, UnavailableError

if TYPE_CHECKING:
    import neo4j

CYPHER = Path(__file__).parent.parent / "cypher"
DEFAULT_URI = "bolt://127.0.0.1:7687"
START = "Start it with `docker compose up -d` or `scripts/neo4j start`, or correct NEO4J_URI."

OLDEST = (5, 26)  #: the first version that has all the Cypher that we use

_CONNECT_SECONDS = 3
_URI = re.compile(r"(bolt|neo4j)(\+s|\+ssc)?://([\w.-]+|\[[\w:.]+\])(:\d{1,5})?/?")

# Its warnings repeat, less clearly, what our errors say.
logging.getLogger("neo4j").addHandler(logging.NullHandler())

Run = Callable[..., list[Any]]  #: takes the name of a query, and its parameters


class QueryError(GraphwsdError):
    """Neo4j refused a query. `code` is its status code, such as `...Statement.SyntaxError`."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code

    @property
    def is_deadlock(self) -> bool:
        """Whether the server rolled this back so that another transaction could go on."""
        return self.code.endswith("DeadlockDetected")


@cache
def cypher_text(name: str) -> str:
    """The file `cypher/NAME.cypher`."""
    return (CYPHER / f"{name}.cypher").read_text(encoding="utf-8")


class Database:
    """The server that `NEO4J_URI`, `NEO4J_USERNAME`, `NEO4J_PASSWORD` and `NEO4J_DATABASE` name.

    It connects at the first query. Threads and forked processes may share one.
    """

    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        self.uri = environment.get("NEO4J_URI", "").strip() or DEFAULT_URI
        if "@" in self.uri:  # checked here, so that every message may show the address
            raise GraphwsdError(
                "NEO4J_URI cannot hold a user or a password. "
                "Give them in NEO4J_USERNAME and NEO4J_PASSWORD."
            )
        if "://" not in self.uri:
            self.uri = f"bolt://{self.uri}"
        if not _URI.fullmatch(self.uri):
            # It is not shown, since what is wrong with it may be a password.
            raise GraphwsdError(f"NEO4J_URI should be like {DEFAULT_URI}, with the Bolt port.")
        self.user = environment.get("NEO4J_USERNAME") or "neo4j"
        self.name = environment.get("NEO4J_DATABASE") or None
        self._password = environment.get("NEO4J_PASSWORD")
        self._drivers: dict[int, neo4j.Driver] = {}  # by process: sockets must not cross a fork
        self._bookmarks: dict[int, Any] = {}  # so that on a cluster each query sees earlier writes
        weakref.finalize(self, _close, self._drivers)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        _close(self._drivers)

    def read(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        """The rows of `cypher/queries/NAME.cypher`, in a read transaction."""
        with self.session() as session:
            return list(session.run(cypher_text(f"queries/{name}"), parameters))

    def write(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        """The same, in a write transaction."""
        with self.session(write=True) as session:
            return list(session.run(cypher_text(f"queries/{name}"), parameters))

    @contextmanager
    def transaction(self) -> Iterator[Run]:
        """Give a function like `write`. All that it runs is committed at the end, or none of it."""
        with self.session(write=True) as session, session.begin_transaction(timeout=0) as open:
            yield lambda name, /, **given: list(open.run(cypher_text(f"queries/{name}"), given))

    def create_schema(self, name: str) -> None:
        """Run the statements of `cypher/schema/NAME.cypher`. Indexes then fill by themselves."""
        with self.session(write=True) as session, session.begin_transaction() as transaction:
            for statement in cypher_text(f"schema/{name}").split(";\n")[:-1]:
                transaction.run(statement)

    @contextmanager
    def running(
        self, text: str, parameters: dict[str, Any], *, write: bool, timeout: float
    ) -> Iterator[neo4j.Result]:
        """A user's statement. Ctrl-C ends it on the server too."""
        from neo4j import Query

        with self.session(write=write) as session:
            try:
                if write:
                    yield session.run(Query(text, timeout=timeout), parameters)
                else:  # Read mode is no guarantee. Closing the session rolls this back.
                    yield session.begin_transaction(timeout=timeout).run(text, parameters)
            except (KeyboardInterrupt, BrokenPipeError):
                # Closing the session would wait for the query. Hanging up makes the server end it.
                _close(self._drivers)
                raise

    @contextmanager
    def session(self, *, write: bool = False) -> Iterator[neo4j.Session]:
        """The driver's session, with its failures turned into `GraphwsdError`."""
        from neo4j import READ_ACCESS, WRITE_ACCESS, GraphDatabase
        from neo4j.exceptions import DriverError, Neo4jError

        mode = WRITE_ACCESS if write else READ_ACCESS
        try:
            bookmarks = self._bookmarks.setdefault(os.getpid(), GraphDatabase.bookmark_manager())
            with self._driver().session(
                database=self.name,
                default_access_mode=mode,
                bookmark_manager=bookmarks,
                notifications_min_severity="OFF",
            ) as session:
                yield session
        except Neo4jError as error:
            raise self._refusal(error.code or "", error.message or "") from None
        except DriverError:
            raise UnavailableError(f"Lost the connection to Neo4j at {self.uri}. {START}") from None

    def _driver(self) -> neo4j.Driver:
        if os.getpid() not in self._drivers:
            driver = self._connect()
            if self._drivers.setdefault(os.getpid(), driver) is not driver:
                driver.close()  # another thread was quicker
        return self._drivers[os.getpid()]

    def _connect(self) -> neo4j.Driver:
        from neo4j import GraphDatabase
        from neo4j.exceptions import DriverError

        driver = GraphDatabase.driver(
            self.uri,
            auth=(self.user, self._password) if self._password else None,
            connection_timeout=_CONNECT_SECONDS,
            connection_acquisition_timeout=_CONNECT_SECONDS,
            telemetry_disabled=True,
        )
        try:
            self._check_version(driver.get_server_info().agent)
        except BaseException as error:
            driver.close()
            if isinstance(error, DriverError | OSError | ValueError):
                raise self._unreachable(error) from None
            raise
        return driver

    def _check_version(self, agent: str) -> None:
        found = re.match(r"Neo4j/(\d+)\.(\d+)", agent)
        if found and (int(found[1]), int(found[2])) < OLDEST:
            raise self._too_old(f"{found[1]}.{found[2]}")

    def _too_old(self, version: str) -> GraphwsdError:
        needed = ".".join(map(str, OLDEST))
        return UnavailableError(
            f"Neo4j at {self.uri} is {version}; graphwsd needs {needed} or later."
        )

    def _unreachable(self, error: BaseException) -> GraphwsdError:
        """Name the cause, which the driver gives only in the text of its chain of errors."""
        causes = "".join(traceback.format_exception(error))
        scheme, _, place = self.uri.partition("://")
        plain = scheme.partition("+")[0]
        if "CERTIFICATE_VERIFY_FAILED" in causes:
            return UnavailableError(
                f"Neo4j at {self.uri} has a certificate that this computer does not trust. If it "
                f"is your own self-signed one, set NEO4J_URI to {plain}+ssc://{place}."
            )
        if "BoltSecurityError" in causes:
            return UnavailableError(
                f"The server at {self.uri} does not encrypt. Set NEO4J_URI to {plain}://{place}."
            )
        if "BoltHandshakeError" in causes or "ConfigurationError" in causes:
            return self._too_old("of an old version")
        return UnavailableError(f"No Neo4j answers at {self.uri}. {START}")

    def _refusal(self, code: str, message: str) -> GraphwsdError:
        kind = code.rpartition(".")[2]
        if kind == "Unauthorized":
            problem = f"refused the password of {self.user!r}"
            return UnavailableError(
                f"Neo4j at {self.uri} {problem if self._password else 'wants a password'}. "
                "Run `export NEO4J_PASSWORD=...` with the one that the server first started with."
            )
        if kind == "AuthenticationRateLimit":
            return UnavailableError(
                f"Neo4j at {self.uri} has had too many wrong passwords. "
                "Correct NEO4J_PASSWORD, and try again in 5 seconds."
            )
        if kind == "DatabaseNotFound":
            return UnavailableError(
                f"Neo4j at {self.uri} has no database {self.name!r}. "
                "Correct NEO4J_DATABASE, or run `unset NEO4J_DATABASE` for the default one."
            )
        if self._password:  # a syntax error quotes its query
            message = message.replace(self._password, "***")
        return QueryError(f"Neo4j: {message}", code)


def _close(drivers: dict[int, neo4j.Driver]) -> None:
    if driver := drivers.pop(os.getpid(), None):
        driver.close()
