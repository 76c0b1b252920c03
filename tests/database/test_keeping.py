"""Nothing in Neo4j is deleted on a guess, and whatever destroys edits keeps a copy."""

import json
import re
import ssl
import subprocess
import threading
from pathlib import Path
from socket import create_server

import pytest

from graphwsd import open_lexicon
from graphwsd.database import connection
from tests.database.small import LINK, edit, neo4j_environment  # noqa: F401

OURS = {"a": "bank.n.02", "b": "money.n.01", "type": "LENDS", "set": {}}
MEANS = "MATCH (:Mention)-[:MEANS]->(sense) RETURN sense.key ORDER BY sense.key"


def has_our_edge(index):
    return "lends" in open_lexicon(index).edges.relations


def kept_index(message):
    return re.search(r"--lexicon (\S+\.kept-[\d-]+)", message)[1]


def test_a_load_without_its_record_is_not_cleared(cli, edit):
    edit(LINK, **OURS)
    edit("MATCH (n) WHERE NOT (n)--() DELETE n")
    assert "already loaded" in cli("load").stderr
    cli("pull")
    assert has_our_edge("neo4j")


def test_replacing_keeps_a_copy_that_stays(cli, edit):
    edit(LINK, **OURS)
    edit("MATCH (n:Synset {name: 'land.n.01'}) SET n.checked = 'yes' CREATE (n)-[:IN]->(:Box)")
    message = cli("load", "--replace").stderr
    kept = re.search(r"kept in (.*[.]edits)", message)[1]
    assert "lends" in open_lexicon(edits=kept).edges.relations
    others = Path(re.search(r"kept in (.*[.]jsonl)", message)[1])
    rows = map(json.loads, others.read_text().splitlines())
    assert [(row["start"]["properties"]["checked"], row["relationship"]) for row in rows] == [
        ("yes", None),
        ("yes", {"type": "IN", "properties": {}}),
    ]
    cli("edits", "apply", kept)
    assert edit("MATCH ()-[r:LENDS]->() RETURN count(r)") == [[1]]


def test_edits_on_an_unfinished_load_are_kept(cli, edit):
    edit(LINK, **OURS)
    edit("MATCH (n:Lexicon) SET n.finished = false")
    [row] = Path(re.search(r"kept in (.*)", cli("load").stderr)[1]).read_text().splitlines()
    assert json.loads(row)["relationship"]["type"] == "LENDS"


def test_a_pull_keeps_the_edits_that_only_the_last_one_has(cli, edit):
    edit(LINK, **OURS)
    cli("pull")
    edit(LINK, **OURS | {"type": "KEEPS"})
    assert "kept" not in cli("pull").stderr
    edit("MATCH (n) DETACH DELETE n")
    cli("load")
    assert has_our_edge(kept := kept_index(cli("pull").stderr)) and not has_our_edge("neo4j")
    assert "never replaced" in cli.error("pull", "--name", kept, status=2)


def test_a_pull_spares_an_index_of_a_newer_format(cli, edit):
    cli("pull")
    path = open_lexicon("neo4j").path
    path.write_bytes(newer := path.read_bytes().replace(b'"version": 1', b'"version": 9'))
    assert "made by a newer graphwsd" in cli.error("pull")
    assert path.read_bytes() == newer


def test_saved_mentions_find_their_senses_again(cli, edit):
    cli("chains", "The river is by the river.", "--save")
    assert "loses nothing" in cli("load", "--replace").stderr
    assert edit(MEANS) == [["river%river.n.01"]] * 2


def test_records_with_one_id_are_both_saved(cli, edit, write):
    for name, word in (("may", "river"), ("june", "money")):
        write(f"{name}.jsonl", json.dumps({"id": 1, "text": f"The {word} is the {word}."}))
    cli("chains", "-i", "may.jsonl", "-i", "june.jsonl", "--save")
    message = cli("chains", "-i", "june.jsonl", "--save").stderr
    assert "'1 (june.jsonl)' in Neo4j, replacing its earlier save" in message
    assert edit(MEANS) == [["money%money.n.01"]] * 2 + [["river%river.n.01"]] * 2


def test_a_load_from_another_home_waits(edit, database, launch, tmp_path):
    from graphwsd.loaders.neo4j_loading import one_load_at_a_time

    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "indexes").symlink_to(tmp_path / "indexes")
    with one_load_at_a_time(database):
        edit("MATCH (n:Lexicon) SET n.finished = false")
        second = launch("load", env={"GRAPHWSD_HOME": tmp_path / "other"})
        assert second.stderr.readline().startswith("Waiting for another load")
        edit("MATCH (n:Lexicon) SET n.finished = true")
    assert "already loaded" in second.ended()[1]
    assert edit("MATCH (n:LoadLock) RETURN n") == []


def test_without_write_nothing_is_committed(cli, edit, monkeypatch):
    """Read mode is no guarantee, so this runs without it."""
    monkeypatch.setattr("neo4j.READ_ACCESS", "WRITE")
    cli("cypher", "CREATE (:Stray)")
    assert edit("MATCH (n:Stray) RETURN n") == []


def test_sessions_share_bookmarks(database):
    with database.session(write=True) as session:
        session.run("CREATE (:Marked)").consume()
        written = session.last_bookmarks().raw_values
    with database.session() as session:
        assert set(session._bookmark_manager.get_bookmarks()) == written


def test_no_query_uses_what_is_deprecated():
    files = connection.CYPHER.rglob("*.cypher")
    assert [file.name for file in files if re.search(r"\bid\(", file.read_text())] == []


def test_a_load_that_the_server_refuses_gives_its_size(cli, run_cypher):
    run_cypher("CREATE CONSTRAINT full FOR (n:Synset) REQUIRE n.pos IS UNIQUE")
    try:
        assert "This load makes 22 nodes and 19 relationships" in cli.error("load")
    finally:
        run_cypher("DROP CONSTRAINT full")


def test_an_old_server_is_named(cli, database, monkeypatch):
    monkeypatch.setattr(connection, "OLDEST", (5, 99), raising=False)
    assert "is 5.26; graphwsd needs 5.99 or later" in cli.error("cypher", "RETURN 1")


def test_a_self_signed_certificate_is_named(cli, write, monkeypatch):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(request.split(), check=True, capture_output=True)
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain("cert", "key")

    def shake_hands():
        with pytest.raises(OSError), server.accept()[0] as client:
            context.wrap_socket(client, server_side=True)

    with create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=shake_hands, daemon=True).start()
        place = f"127.0.0.1:{server.getsockname()[1]}"
        monkeypatch.setenv("NEO4J_URI", f"bolt+s://{place}")
        assert f"set NEO4J_URI to bolt+ssc://{place}" in cli.error("cypher", "RETURN 1")


@pytest.mark.parametrize("uri", ["bolt://neo4j:hunter22", "bolt://localhost?password=hunter22"])
def test_a_password_in_the_address_is_not_shown(uri, cli, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", uri)
    assert "hunter22" not in cli.error("pull")


def test_no_line_of_a_password_change_is_remembered():
    from graphwsd.cli.cypher_console import without_passwords

    typed = ["RETURN 1;", "ALTER CURRENT USER SET PASSWORD", "FROM 'a;b'", "TO 'c';", "RETURN 2;"]
    assert list(without_passwords(typed)) == ["RETURN 1;", "RETURN 2;"]
