"""What a server was started with, and the limits of a request."""

import json
from dataclasses import asdict, dataclass
from ipaddress import ip_address
from typing import Self

MOST_BYTES = 1_000_000  #: of a request's body, and of a query's result
MOST_CHARACTERS = 100_000  #: of all the texts of a request
MOST_TEXTS = 1000
MOST_EXPLAINED = 200  #: words of one explanation
MOST_OPENED = 12  #: synsets whose neighbours one picture shows
MOST_DRAWN = 30  #: neighbours of each of those
MOST_ROWS = 1000  #: of a query or a search
SECONDS = 30  #: for a query, and for the texts of a request


@dataclass(frozen=True)
class Settings:
    edits: str  #: the file that corrections go to, which need not exist yet
    lexicon: str | None = None
    token: str = ""
    write: bool = False  #: whether Cypher may change the database

    def dumps(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def loads(cls, text: str) -> Self:
        return cls(**json.loads(text))


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
