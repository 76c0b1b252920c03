import os
import pty
import select
import signal
import subprocess
import sys
import time

import pytest

from tests.scale_fixtures import heed_ctrl_c

pytestmark = pytest.mark.usefixtures("database")

COMMAND = [sys.executable, "-m", "graphwsd", "cypher", "--timeout", "45"]
ENDLESS = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN sum(a % b) AS endless"
PUPPY = """
    MATCH path = (dog:Synset {name: 'dog.n.01', lexicon: $lexicon})<-[r]-({name: 'puppy.n.01'})
"""


def wait_for(condition):
    for _ in range(300):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("It did not happen.")


def test_nodes_and_paths_print_readably(cli):
    query = PUPPY + "RETURN dog, r, path, {a: [true, null]} AS map, 1 AS n"
    assert cli("cypher", query, "--format", "csv").stdout.splitlines() == [
        "dog,r,path,map,n",
        '(:Synset dog.n.01),"[:HYPERNYM {origin: ""wordnet"", weight: 1.0}]",'
        '(:Synset dog.n.01)<-[:HYPERNYM]-(:Synset puppy.n.01),"{a: [true, null]}",1',
    ]


def test_json_has_them_whole(cli):
    [row] = cli.rows("cypher", PUPPY + "RETURN path, 0.0 / 0 AS nan, date('2020-02-01') AS day")
    assert [node["properties"]["id"] for node in row["path"]["nodes"]] == [
        "02084071-n",
        "01322604-n",
    ]
    assert row["path"]["relationships"] == [
        {"type": "HYPERNYM", "properties": {"origin": "wordnet", "weight": 1.0}, "forward": False}
    ]
    assert (row["nan"], row["day"]) == ("NaN", "2020-02-01")


def test_a_query_comes_from_a_file_or_standard_input(cli, tmp_path):
    text, hostile = "RETURN $x AS a;\r\nRETURN $n + 1 AS b;\r\n// the end", "'}) DELETE n //"
    (tmp_path / "q.cypher").write_text(text, "utf-16")
    given = "-p", f"x={hostile}", "-p", "n=2"
    expected = [{"a": hostile}, {"b": 3}]
    assert cli.rows("cypher", *given, input=text) == expected
    assert cli.rows("cypher", *given, "-i", tmp_path / "q.cypher") == expected
    cli("cypher", tmp_path / "q.cypher", *given, "--format", "csv", "-o", tmp_path / "out")
    assert (tmp_path / "out").read_text().splitlines() == ["a", hostile, "b", "3"]


def test_writing_takes_a_flag(cli, run_cypher):
    for query in ("CREATE (:Probe)", "DROP INDEX graphwsd_inflection_form"):
        assert "Add --write" in cli.error("cypher", query)
    assert run_cypher("MATCH (n:Probe) RETURN n") == []
    assert "nodes created: 1" in cli("cypher", "CREATE (:Probe)", "--write").stderr.lower()
    delete = "cypher", "MATCH (n:Probe) DELETE n", "--write"
    assert cli(*delete).stderr == "Nodes deleted: 1.\n"
    assert cli(*delete).stderr == "Nothing was changed.\n"


def test_mistakes_are_named(cli):
    assert "line 1, column 1" in cli.error("cypher", "RETRN 1")
    assert "Give each with -p" in cli.error("cypher", "RETURN $x")
    assert os.environ["NEO4J_PASSWORD"] not in cli.error(
        "cypher", os.environ["NEO4J_PASSWORD"] + " 1"
    )
    assert "Did you mean 'senses'?" in cli.error("cypher", "sense", status=2)
    assert "Did you mean 'word'?" in cli.error("cypher", "senses", "-p", "words=a", status=2)
    assert "no synset 'dgo.n.01'" in cli.error("cypher", "parts", "-p", "synset=dgo.n.01", status=2)
    assert "no query" in cli.error("cypher", input="// nothing", status=2)
    assert "cannot take" in cli.error("cypher", "RETURN $n", "-p", f"n={2**70}", status=2)


def test_a_time_out(cli):
    assert "stopped after 0.2 s" in cli.error("cypher", ENDLESS, "--timeout", 0.2)


def test_ctrl_c_ends_the_query_on_the_server(run_cypher):
    def running():
        return run_cypher("SHOW TRANSACTIONS WHERE currentQuery = $query", query=ENDLESS)

    with subprocess.Popen(
        [*COMMAND, ENDLESS], stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c
    ) as process:
        wait_for(running)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=20)[1].strip() == "Aborted!"
    wait_for(lambda: not running())


def test_the_prompt(tmp_path, monkeypatch, run_cypher):
    monkeypatch.setenv("GRAPHWSD_HOME", str(tmp_path))
    monkeypatch.setenv("TERM", "dumb")

    def session(*steps):
        """Type each line, and wait for its answer and the next prompt."""
        ours, theirs = pty.openpty()
        process = subprocess.Popen(
            COMMAND, stdin=theirs, stdout=theirs, stderr=theirs, preexec_fn=heed_ctrl_c
        )
        try:
            for line, answer in [(None, "read only"), *steps]:
                if line == "\x03":
                    wait_for(
                        lambda: run_cypher("SHOW TRANSACTIONS WHERE currentQuery = $q", q=ENDLESS)
                    )
                    process.send_signal(signal.SIGINT)
                elif line:
                    os.write(ours, f"{line}\n".encode())
                seen = ""
                while answer and not (answer in seen and seen.endswith("> ")):
                    assert select.select([ours], [], [], 30)[0], seen
                    seen += os.read(ours, 65536).decode()
            os.write(ours, b":quit\n")
            assert process.wait(30) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)

    session(
        ("senses word='hot dog'", "frank.n.02"),
        ("RETRN 1;", "Error: Neo4j: Invalid input"),
        (f"{ENDLESS};", None),
        ("\x03", "Stopped."),
        (":param n=6", "> "),
        ("RETURN $n // a comment", "...>"),
        ("* 7;", "42"),
        ("RETURN 111 * 3;", "333"),
        ("RETURN size('my password') * 101;", "1111"),
    )
    session(("\x10\x10", "333"))  # up twice: past :quit, and with no line about a password
