"""Each route of the HTTP API, on a small and a large request: `python -m benchmarks.routes`.

The text is from MASC. With NEO4J_URI set, and WordNet loaded there, it times Cypher too.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.masc import Inputs
from benchmarks.timing import Stopwatch, table
from tests.server_fixtures import serving


def requests(folder: Path) -> dict[str, list[dict[str, object]]]:
    """For each route, a small request and perhaps a large one."""
    texts = [Path(Inputs(folder, size)["text"]).read_text("utf-8") for size in (20, 150, 10_000)]
    sentence, paragraph, pages = texts
    hubs = [f"{noun}.n.01" for noun in ("person", "city", "law", "bird", "tree", "music")]
    correction = {"text": "A new driver.", "start": 6, "end": 12, "key": "driver%1:10:00::"}
    query = "MATCH (s:Synset) RETURN s LIMIT {}".format
    database = {"GET corpora": [{}], "POST cypher": [{"query": query(n)} for n in (1, 1000)]}
    return {
        "GET health": [{}],
        "GET about": [{}],
        "POST disambiguate": [{"text": sentence}, {"texts": pages.splitlines()}],
        "POST sense": [{"text": f"A bank. {text}", "word": "bank"} for text in (sentence, pages)],
        "POST explain": [{"text": sentence}, {"text": paragraph}],
        "POST search": [{"text": text, "senses": ["artifact.n.01"]} for text in (sentence, pages)],
        "GET words": [{"prefix": "violi"}, {"prefix": "s"}],
        "GET senses": [{"word": "violin"}, {"word": "break"}],
        "GET synset": [{"name": "violin.n.01"}, {"name": "city.n.01"}],
        "GET paths": [{"a": "violin.n.01", "b": b} for b in ("cello.n.01", "sneeze.v.01")],
        "POST picture": [{"synsets": ["violin.n.01"]}, {"synsets": hubs}],
        "GET similarity": [{"a": "violin", "b": "cello"}, {"a": "break", "b": "cut"}],
        **(database if os.environ.get("NEO4J_URI") else {}),
        "POST edits/add": [correction],
        "GET edits": [{}],
    }


def rows(folder: Path) -> Iterator[list[str]]:
    database = {name: value for name, value in os.environ.items() if name.startswith("NEO4J_")}
    with serving(folder / "our.edits", **database) as server:

        def milliseconds(route: str, request: dict[str, object]) -> str:
            verb, path = route.split()
            sent = {"json" if verb == "POST" else "params": request}
            with Stopwatch() as watch:
                server.request(verb, f"/api/{path}", **sent).raise_for_status()
            return f"{1000 * watch.seconds:.1f}"

        for route, (small, *large) in requests(folder).items():
            times = [milliseconds(route, each) for each in (small, small, *large)]
            yield [f"`{route}`", *times, *[""] * (not large)]
        [line] = server.get("/api/edits").json()["lines"]
        yield ["`POST edits/remove`", milliseconds("POST edits/remove", {"line": line}), "", ""]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        table(["Route", "First, ms", "Again, ms", "Large, ms"], rows(Path(scratch)))
