"""What needs no server."""

import re
import socket
import subprocess
from pathlib import Path

import pytest
import yaml

from benchmarks.neo4j_server import SCRIPT
from graphwsd.database.statements import Statement, split

COMMANDS = [("load",), ("pull",), ("cypher", "RETURN 1"), ("disambiguate", "a", "--store", "neo4j")]


@pytest.fixture
def port(monkeypatch):
    """A port of our own, on which nothing answers."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NEO4J_URI", f"bolt://127.0.0.1:{bound.getsockname()[1]}")
        yield bound


@pytest.mark.parametrize("command", COMMANDS)
def test_no_server(cli, port, command):
    assert cli.error(*command).startswith(
        f"Error: No Neo4j answers at bolt://127.0.0.1:{port.getsockname()[1]}. "
        "Start it with `docker compose up -d`"
    )


def test_a_server_that_says_nothing(cli, port):
    port.listen()
    assert "No Neo4j answers" in cli.error("load")


@pytest.mark.parametrize("uri", ["bolt://neo4j:secret@{}", "http://{}", "bolt://{}x"])
def test_a_wrong_address_is_named_without_its_password(cli, port, monkeypatch, uri):
    monkeypatch.setenv("NEO4J_URI", uri.format(f"127.0.0.1:{port.getsockname()[1]}"))
    error = cli.error("load")
    assert error.startswith("Error: NEO4J_URI ") and "secret" not in error


def test_the_script_wants_a_password_and_a_free_port(tmp_path, port, monkeypatch):
    def error():
        command = [SCRIPT, "start", "--folder", tmp_path, "--bolt-port", str(port.getsockname()[1])]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 1
        return result.stderr

    monkeypatch.setenv("NEO4J_PASSWORD", "short")
    assert "at least 8 characters" in error()
    monkeypatch.setenv("NEO4J_PASSWORD", "long enough")
    port.listen()
    assert "is in use" in error()


def test_docker_runs_the_same_release_on_loopback():
    root = Path(__file__).parents[2]
    service = yaml.safe_load((root / "docker-compose.yml").read_text())["services"]["neo4j"]
    release = re.findall("<version>(.*)</", (root / "scripts/neo4j.pom.xml").read_text())[-1]
    assert service["image"] == f"neo4j:{release}-community"
    assert service["ports"] == ["127.0.0.1:7474:7474", "127.0.0.1:7687:7687"]


def test_statements_are_split_outside_of_quotes_and_comments():
    text = "RETURN ';\\'' AS `a;`; // b;\r\nRETURN 4/2 /* ; */, \"//;\";; /* c */ ; RETURN 3"
    assert split(text) == [
        ("RETURN ';\\'' AS `a;`", True),
        ('// b;\r\nRETURN 4/2 /* ; */, "//;"', True),
        ("RETURN 3", False),
    ]


def test_a_parameter_is_text_unless_it_looks_like_json_and_may_be():
    given = {"word": "1", "a": "null", "b": "09213565-n", "c": "5", "d": '["x"]', "e": '"7"'}
    assert Statement('// :param {word: "bank", n: 2}\nRETURN 1').parameters(given) == {
        "word": "1", "n": 2, "a": "null", "b": "09213565-n", "c": 5, "d": ["x"], "e": "7",
    }  # fmt: skip
