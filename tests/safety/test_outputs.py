"""No command writes over what it reads, and what it writes is what its name says."""

import json
from pathlib import Path

import pytest

XML = """<corpus><text id="d"><sentence id="d.s0">
<instance id="d.s0.t0" lemma="bat" pos="NOUN">bat</instance>
<instance id="d.s0.t1" lemma="bat" pos="NOUN">bats</instance></sentence></text></corpus>"""
FILES = {
    "a.data.xml": XML,
    "a.gold.key.txt": "d.s0.t0 bat%1:05:00::\nd.s0.t1 bat%1:06:00::\n",
    "q.cypher": "RETURN 1",
    "stop.txt": "the\n",
    "text.txt": "The owl ate the mouse. The owl ate the vole.\n",
    "mine.py": "def f(graph):\n    return graph.degrees\n",
}


@pytest.mark.parametrize(
    "command",
    [
        "evaluate a.data.xml -m first-sense -o a.gold.key.txt",
        "train a.data.xml -o a.gold.key.txt",
        "cypher q.cypher -o q.cypher",
        "disambiguate owl -m distributional -O space=w.space -o w.space",
        "space build -i text.txt --stop-words stop.txt -o stop.txt",
        "disambiguate owl -m mine.py:f -o mine.py",
        "disambiguate -i text.txt -o link.txt",
    ],
)
def test_an_input_is_never_replaced(command, cli, write):
    for name, text in FILES.items():
        write(name, text)
    Path("link.txt").symlink_to("text.txt")
    cli("space", "build", "-i", "text.txt", "-o", "w.space")
    before = (target := Path(command.split()[-1])).read_bytes()
    assert "is an input too" in cli.error(*command.split(), status=2)
    assert target.read_bytes() == before


def test_standard_input_is_never_replaced(launch, write):
    with Path(write("in.txt", "An owl.")).open() as text:
        status, message = launch("disambiguate", "-o", "in.txt", stdin=text).ended()
    assert (status, Path("in.txt").read_text()) == (2, "An owl.")
    assert "in.txt is an input too" in message


def test_two_outputs_need_two_files(cli, write):
    command = ["pseudowords", "owl", "vole", "-i", write("t.txt", FILES["text.txt"])]
    assert "two outputs" in cli.error(*command, "--corpus", "x", "-o", "x", status=2)


def test_a_log_is_appended_to(launch, write):
    with Path(write("log", "earlier\n")).open("a") as log:
        assert launch("senses", "owl", "-o", "/dev/stdout", stdout=log).ended() == (0, "")
    assert Path("log").read_text().startswith("earlier\nlemma")


def test_a_command_never_reads_what_it_prints(launch, write):
    write("c/a.txt", "An owl flew. " * 2000)
    with Path("c/senses.csv").open("w") as out:
        process = launch("disambiguate", "-i", "c", "--format", "csv", "-m", "random", stdout=out)
        assert process.wait(60) == 0
    assert len(Path("c/senses.csv").read_text().splitlines()) == 1 + 4000


def test_a_link_to_itself_is_named(cli, write):
    Path("loop").symlink_to("loop")
    assert "loop: Too many levels" in cli.error("senses", "owl", "-o", "loop")


@pytest.mark.parametrize(
    ("command", "name", "start"),
    [
        ("disambiguate owl", "out.csv", "doc,sentence,"),
        ("disambiguate owl", "out.JSONL", '{"doc"'),
        ("disambiguate owl", "out.html", "<!doctype html>"),
        ("disambiguate owl", "out.key", ":0-3 owl%"),
        ("disambiguate owl", "out.txt", "text  sense"),
        ("disambiguate owl --format keys", "out.csv", ":0-3 owl%"),
        ("senses owl", "out.csv", "lemma,pos,"),
        ("similarity owl hawk", "out.jsonl", '{"word1"'),
    ],
)
def test_the_ending_chooses_the_format(command, name, start, cli, write):
    cli(*command.split(), "-o", name)
    assert Path(name).read_text().startswith(start)


def test_an_ending_without_a_format_is_refused(cli, write):
    assert "no format for the ending .html" in cli.error("senses", "owl", "-o", "a.html", status=2)
    assert not list(Path().iterdir())


@pytest.mark.parametrize("format", ["csv", "keys", "conllu", "jsonl"])
def test_control_codes_never_reach_a_terminal(format, cli, write):
    record = json.dumps({"id": "a\x1b[2J\x9b31m", "text": "An owl."})
    shown = cli("disambiguate", "-i", write("a.jsonl", record), "--format", format, color=True)
    assert r"a\u001b[2J\u009b31m" in shown.stdout


def test_control_codes_in_a_message_are_spelt_out(launch):
    assert (
        r"Error: gone\u001b]0;x\u0007" in launch("disambiguate", "-i", "gone\x1b]0;x\a").ended()[1]
    )


def test_annotations_in_conllu_are_kept(cli, write):
    rows = ["owls\towl\tNOUN", "hunt\thunt\tVERB", "the\tthe\tDET"]
    misc = ["Sense=mine|Synset=01621127-n", "_", "Sense=also-mine"]
    text = "".join(f"{n + 1}\t{rows[n]}" + "\t_" * 5 + f"\t{misc[n]}\n" for n in range(3)) + "\n"
    command = [
        "disambiguate",
        "--input-format",
        "conllu",
        "--format",
        "conllu",
        "-m",
        "first-sense",
    ]
    once = cli(*command, input=text).stdout
    assert [line.split("\t")[-1] for line in once.splitlines()[:3]] == [
        "Sense=mine|Synset=01621127-n|PredictedSense=owl%1:05:00::|PredictedSynset=owl.n.01",
        "Sense=hunt%2:33:00::|Synset=hunt.v.01",
        "Sense=also-mine",
    ]
    assert cli(*command, input=once).stdout == once


def test_an_empty_result_gets_a_note(cli):
    assert "It has no options." in cli("methods", "first-sense").stderr
    assert "No chains" in cli("chains", "It rained.").stderr


def test_the_repository_has_no_symbolic_links():
    """Windows and zip files would turn them into plain files."""
    root = Path(__file__).parents[2]
    assert [path for path in (root / "graphwsd").iterdir() if path.is_symlink()] == []
