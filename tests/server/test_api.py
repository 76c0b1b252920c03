"""The HTTP API of a real server."""

import json
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema

from graphwsd import open_lexicon
from tests.server_fixtures import serving

TEXT = "We fished from the bank of the river. The truck hit a bank. 😀 A bass swam."


def post(client, route, status=200, **body):
    response = client.post(f"/api/{route}", json=body)
    assert response.status_code == status, response.text
    return response.json() if status == 200 else response.json()["error"]


def get(client, route, **query):
    return client.get(f"/api/{route}", params=query).raise_for_status().json()


def senses(client, text=TEXT, **options):
    return [
        row["synset"] for row in post(client, "disambiguate", text=text, **options)["annotations"]
    ]


@pytest.mark.parametrize(
    ("body", "options"),
    [
        ({}, []),
        (
            {"top": 2, "with": "synonyms,sentence", "min-confidence": 0.5},
            ["--top", 2, "--with", "synonyms,sentence", "--min-confidence", 0.5],
        ),
        (
            {"method": "degree", "options": {"length": 4}, "prior": False, "seed": 3},
            ["-m", "degree", "-O", "length=4", "--no-prior", "--seed", 3],
        ),
        (
            {"word": ["bass", "bank"], "about": "music", "pins": {"bank": "bank.n.03"}},
            ["--word", "bass", "--word", "bank", "--about", "music", "--pin", "bank=bank.n.03"],
        ),
        ({"method": "hybrid"}, ["-m", "hybrid"]),
    ],
)
def test_its_rows_are_the_command_lines(server, cli, body, options):
    rows = cli.rows("disambiguate", TEXT, *options)
    assert post(server, "disambiguate", text=TEXT, **body)["annotations"] == rows


def test_the_other_routes_give_the_commands_rows_too(server, cli):
    assert post(server, "explain", text=TEXT, word="bank")["rows"] == cli.rows(
        "explain", TEXT, "--word", "bank"
    )
    assert get(server, "senses", word="geese")["rows"] == cli.rows("senses", "geese")
    assert get(server, "synset", name="dog.n.01")["rows"] == cli.rows("related", "dog.n.01")
    assert get(server, "paths", a="dog.n.01", b="cat.n.01")["rows"] == cli.rows(
        "related", "dog.n.01", "cat.n.01"
    )
    assert [get(server, "similarity", a="car", b="bus")] == cli.rows("similarity", "car", "bus")
    found = post(server, "search", text=TEXT, senses="vehicle.n.01")["annotations"]
    assert [{**row, "doc": "-"} for row in found] == cli.rows("search", "vehicle.n.01", input=TEXT)
    many = post(server, "disambiguate", texts=["a dog", "", "a cat"])["annotations"]
    assert [(row["doc"], row["text"]) for row in many] == [("0", "dog"), ("2", "cat")]
    assert (
        post(server, "sense", text="I saw her duck.", word="duck", pos="v")["annotation"]["pos"]
        == "v"
    )
    assert get(server, "words", prefix="Hot D")["words"] == ["hot_dog"]
    assert post(
        server, "disambiguate", 422, text="x", method="degree", options={"length": 99}
    ) in cli.error("disambiguate", "x", "-m", "degree", "-O", "length=99", status=2)


@pytest.mark.parametrize(
    "body",
    [
        {"method": "os:getcwd"},
        {"method": "measure.py:degree"},
        {"method": "distributional", "options": {"space": "a.space"}},
        {"method": "hybrid-kb", "options": {"encoder": "folder"}},
        {"options": {"model": "a.model"}},
        *({name: "file"} for name in ("model", "edges", "edits", "lexicon", "input")),
    ],
)
def test_a_request_names_no_file_or_function(server, body):
    assert any(
        part in post(server, "disambiguate", 422, text="a dog", **body)
        for part in ("Unknown", "not permitted")
    )


def test_limits_are_named(server):
    assert "100000 characters" in post(server, "disambiguate", 422, text="a" * 100_001)
    assert "100000 characters" in post(server, "disambiguate", 422, texts=["a" * 60_000] * 2)
    assert "limit of 200 words" in post(
        server, "explain", 422, text="a dog. " * 300, method="random"
    )
    assert "limit 2,000,000" in post(
        server, "disambiguate", 422, text="a", method="degree", options={"budget": 10**9}
    )
    assert "at most 12" in post(server, "picture", 422, synsets=["dog.n.01"] * 13)
    for content in (b" " * 1_000_001, iter([b" " * 600_000] * 2)):  # with and without a length
        response = server.post("/api/disambiguate", content=content)
        assert (response.status_code, "1,000,000 bytes" in response.text) == (413, True)
    assert "30 are drawn" in post(server, "picture", synsets=["city.n.01"])["notes"][0]


def test_only_this_computers_own_pages_are_answered(server):
    def status(path="/api/edits", **headers):
        return server.get(
            path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        ).status_code

    assert status(origin=str(server.base_url).rstrip("/")) == status(host="localhost:1") == 200
    assert status(host="example.com") == status(host="127.0.0.1.example.com") == 403
    assert status(origin="http://example.com") == status(origin="null") == 403
    assert status(origin="http://127.0.0.1:1") == status(sec_fetch_site="cross-site") == 403
    assert status("/", sec_fetch_site="cross-site") == 200
    assert status("/static/..%2fapp.py") == 404
    assert "default-src 'self'" in server.get("/").headers["content-security-policy"]


def test_another_host_needs_a_token(cli, tmp_path):
    assert "GRAPHWSD_TOKEN" in cli.error("serve", "--host", "0.0.0.0", status=2)
    with serving(
        tmp_path / "e", "--jobs", "2", GRAPHWSD_TOKEN=(token := "sixteen-letters!")
    ) as client:
        assert get(client, "health")["status"] == "ok"
        assert "token" in post(client, "disambiguate", 401, text="a dog")
        client.headers["Authorization"] = f"Bearer {token[:-1]}"
        assert "token" in post(client, "disambiguate", 401, text="a dog")
        client.headers["Authorization"] = f"Bearer {token}"
        assert senses(client, "a dog") == ["dog.n.01"]


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in cli.error("serve", "--port", taken.getsockname()[1])


def test_a_slow_request_does_not_hold_up_a_quick_one(server):
    slow = {
        "text": "The old crane lifted a heavy bank safe near the plant. " * 12,
        "method": "ppr-w2w",
    }
    with ThreadPoolExecutor(3) as pool:
        running = [pool.submit(post, server, "disambiguate", **slow) for _ in range(3)]
        time.sleep(0.3)
        assert senses(server, "a dog") == ["dog.n.01"]
        assert not all(each.done() for each in running)


@pytest.mark.parametrize("method", ["ppr", "degree", "first-sense"])
def test_a_correction_counts_at_once_and_can_be_taken_back(server, method):
    before, start = senses(server, method=method, word="bank"), TEXT.rindex("bank")
    where = {"text": TEXT, "start": start, "end": start + 4}
    post(server, "edits/add", **where, key="bank%1:14:01::")
    added = post(server, "edits/add", **where, key="bank%1:06:01::")
    assert added["lines"] == [added["line"]] == ["bank%1:06:01:: | | The truck hit a bank"]
    assert senses(server, method=method, word="bank") == [before[0], "savings_bank.n.02"]
    assert post(server, "edits/remove", line=added["line"])["lines"] == []
    assert senses(server, method=method, word="bank") == before


def test_a_file_that_is_changed_or_broken_by_hand(server):
    server.edits.write_text("# mine\nnone truck\nprefer nothing.n.99\n", "utf-16")
    assert "line 3" in post(server, "disambiguate", 422, text=TEXT)
    post(server, "edits/remove", line="prefer nothing.n.99")
    assert server.edits.read_text() == "# mine\nnone truck\n"
    assert senses(server, "a truck") == []
    server.edits.unlink()
    assert senses(server, "a truck") == ["truck.n.01"]


def test_corrections_at_once_and_a_kill_leave_a_whole_file(wordnet, tmp_path):
    def correct(client, number):
        try:
            return post(client, "edits/add", text=f"Word{number:03}", start=0, end=7, key=None)[
                "line"
            ]
        except httpx.TransportError:
            return None

    file = tmp_path / "our.edits"
    with serving(file) as one, serving(file) as other, ThreadPoolExecutor(8) as pool:
        saved = [*pool.map(correct, [one, other] * 6, range(12))]
        assert sorted(file.read_text().splitlines()) == saved
        running = [pool.submit(correct, one, number) for number in range(12, 200)]
        running[3].result()
        one.process.send_signal(signal.SIGKILL)
        saved += [*filter(None, (each.result() for each in running)), correct(other, 999)]
    assert 13 < len(saved) < 200
    assert {line[5:] for line in saved} <= open_lexicon(edits=file).own_usage.no_sense


def test_without_neo4j_cypher_says_how_to_start_one(server):
    assert "docker compose up" in post(server, "cypher", 503, query="RETURN 1")


def test_cypher_only_reads_the_graph(full_server, cli, database):
    found = post(full_server, "cypher", query="senses", parameters={"word": "owl"})
    assert found["rows"] == cli.rows("cypher", "senses", "-p", "word=owl")
    assert (
        "<svg"
        in post(full_server, "cypher", query="neighbourhood", parameters={"limit": "5"})["picture"]
    )
    cut = post(full_server, "cypher", query="MATCH (n:Word) RETURN n.lemma")
    assert (len(cut["rows"]), "1,000 rows" in cut["notes"][0]) == (1000, True)
    assert post(full_server, "cypher", query="CALL db.labels()")["rows"]
    for query, message in {
        "CREATE (:Mine)": "--write",
        "LOAD /**/ CSV FROM 'file:///x.csv' AS row RETURN row": "only the graph",
        "CALL dbms.listConfig()": "only the graph",
        "SHOW SETTINGS": "only the graph",
        "SHOW USERS": "only the graph",
        "TERMINATE TRANSACTIONS 'neo4j-transaction-0'": "only the graph",
        "RETURN 1; RETURN 2": "one statement",
        "RETURN graphwsd-test": "not defined",
    }.items():
        error = post(full_server, "cypher", 422, query=query)
        assert message in error
        assert "graphwsd-test" not in error
    assert "--write" in post(full_server, "cypher", 422, query="CREATE (:Mine)", write=True)


def test_a_neo4j_that_is_down_and_comes_back(wordnet, spare_server, tmp_path):
    spare_server.start()
    with serving(tmp_path / "e", "--write", **spare_server.environment) as client:
        write = {"query": "CREATE (n:Mine) DELETE n RETURN 1 AS one"}
        assert "Nodes created: 1." in post(client, "cypher", **write, write=True)["notes"]
        assert "`write` in the request" in post(client, "cypher", 422, **write)
        spare_server.stop()
        assert "Neo4j" in post(client, "cypher", 503, query="RETURN 1")
        assert senses(client, "a dog") == ["dog.n.01"]
        spare_server.start()
        assert post(client, "cypher", query="RETURN 1 AS one")["rows"] == [{"one": 1}]


#: Values that get past the first check, so that generated requests reach the work itself.
LIKELY = {
    "text": [TEXT, " "], "word": ["bank"], "name": ["dog.n.01"], "a": ["dog.n.01"],
    "method": ["ppr", "degree", "lesk", "chains"], "senses": ["entity.n.01"], "start": [19, 0],
    "end": [23], "key": ["bank%1:06:01::"], "query": ["senses", "RETURN $x", "wu-palmer"],
    "relations": [None], "prior": [True], "options": [{}], "pins": [{}], "about": [[]],
    "b": ["run.v.01"], "texts": [None], "synsets": [["dog.n.01"], ["entity.n.01", "run.v.01"]],
}  # fmt: skip


def test_requests_made_from_the_description_cause_no_500(full_server):
    described, statuses = full_server.get("/openapi.json").json(), set()
    for path, operations in described["paths"].items():
        [(verb, operation)] = operations.items()
        if verb == "post":
            reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
            schema = described["components"]["schemas"][reference.rpartition("/")[2]]
        else:
            parameters = operation.get("parameters", [])
            schema = {"type": "object", "additionalProperties": False}
            schema["properties"] = {each["name"]: each["schema"] for each in parameters}
            schema["required"] = [each["name"] for each in parameters if each["required"]]
        known = [name for name in LIKELY if name in schema["properties"]]
        likely = st.fixed_dictionaries({name: st.sampled_from(LIKELY[name]) for name in known})

        @settings(max_examples=25, suppress_health_check=list(HealthCheck))
        @given(values=from_schema(schema), likely=likely, kept=st.sampled_from([*known, "", ""]))
        def ask(verb, path, values, likely, kept):
            values |= {name: value for name, value in likely.items() if name != kept}
            given = {"content": json.dumps(values)} if verb == "post" else {"params": values}
            response = full_server.request(verb, path, **given)
            assert response.status_code in (200, 422), response.text
            statuses.add((path, response.status_code))

        ask(verb, path)
    assert {path for path, status in statuses if status == 200} >= described["paths"].keys() - {
        "/api/edits/remove",
    }


def test_compose_publishes_it_on_loopback_and_only_on_request():
    compose = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())
    service = compose["services"]["graphwsd"]
    assert (service["ports"], service["profiles"]) == (["127.0.0.1:8000:8000"], ["explorer"])
