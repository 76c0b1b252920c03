"""`graphwsd chains`, its page, what it saves, and the same from Python."""

import csv
import io

import pytest

from benchmarks import datasets
from graphwsd.chains import lexical_chains, summarise

#: Six chains score 1, and one scores 5: the mean is 1.57 and the deviation 1.40.
REPORT = (
    "An automobile passed the violin and the oak. The car hit a cloud, a poem and an egg. "
    "We sold the car, and bought a car.\n\nNo car is a violin or a poem. "
    "The ocean has no egg, no oak and no cloud. The car fell in the ocean with another car."
)


def test_rows_have_members_senses_and_positions(cli, kenny):
    first = cli.rows("chains", kenny)[0]
    assert (first["chain"], first["score"], first["strong"]) == (1, 2, False)
    assert [kenny[m["start"] : m["end"]] for m in first["members"]] == [
        *("machine", "microcomputers", "machines", "device", "microcomputers", "pump")
    ]
    assert first["members"][3] == {
        "sentence": 2, "start": 192, "end": 198, "text": "device", "lemma": "device",
        "key": "device%1:06:00::", "synset": "device.n.01", "id": "03183080-n",
        "definition": "an instrumentality invented for a particular purpose",
    }  # fmt: skip
    assert cli.rows("chains", kenny) == [chain.to_dict() for chain in lexical_chains(kenny)]


def test_table_and_csv(cli, kenny):
    assert cli("chains", kenny).stdout.splitlines()[:3] == [
        "chain  score  strong  word           sense                   offsets",
        "    1      2  no      machine        machine.n.01            52, 158",
        "                      microcomputer  personal_computer.n.01  71, 208",
    ]
    rows = csv.DictReader(io.StringIO(cli("chains", kenny, "--format", "csv").stdout))
    assert [(row["chain"], row["start"]) for row in rows][4:7] == [
        *(("1", "208"), ("1", "264"), ("2", "115"))
    ]


def test_strong_chains_and_their_summary(cli):
    chains = cli.rows("chains", REPORT)
    assert [(row["score"], row["strong"]) for row in chains] == [(5, True)] + [(1, False)] * 6
    assert cli.rows("chains", REPORT, "--strong") == chains[:1]
    # `automobile` comes first, but is too rare to represent the chain.
    sentence = "The car hit a cloud, a poem and an egg."
    [extract] = cli.rows("chains", REPORT, "--summary")
    assert extract["text"] == REPORT[extract["start"] : extract["end"]] == sentence
    assert (extract["sentence"], extract["chains"]) == (1, [1])
    assert summarise(REPORT) == [sentence]


def test_without_a_strong_chain_the_strongest_gives_the_summary(wordnet, kenny):
    assert summarise(kenny) == [kenny[: kenny.index(" Such")]]


def test_weights_change_the_chains(cli, kenny):
    rows = cli.rows("chains", kenny, "-w", "ancestor=0", "-O", "weights=sibling=0")
    assert rows[0]["words"] == ["machine", "device"]


@pytest.mark.parametrize("text", ["", "?!", "She runs quickly and sings.", "One dog barked."])
def test_no_chains(cli, text):
    assert cli("chains", input=text).stdout == cli("chains", "--summary", input=text).stdout == ""
    assert "</html>" in cli("chains", "--format", "html", input=text).stdout
    assert lexical_chains(text) == summarise(text) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-w", "cousin=1"], "Unknown relation 'cousin'"),
        (["-w", "hypernym=-4"], "The weight of hypernym is negative"),
        (["-w", "sibling=1", "-w", "hypernym"], "'hypernym' is not RELATION=WEIGHT"),
        (["-m", "lesk"], "lesk makes no chains"),
        (["--summary", "--format", "html"], "drop --summary"),
    ],
)
def test_wrong_usage(cli, arguments, message):
    assert message in cli.error("chains", "A dog.", *arguments, status=2)


def test_documents_are_chained_apart_whatever_the_jobs(cli, kenny, tmp_path):
    (file := tmp_path / "texts.txt").write_text(f"{kenny}\nA pump is a pump.\n")
    arguments = ("chains", "-i", file, "--input-format", "lines")
    rows = cli.rows(*arguments)
    assert (rows[-1]["chain"], rows[-1]["words"]) == (1, ["pump"])
    assert cli.rows(*arguments, "--jobs", 2) == rows
    assert cli(*arguments).stdout.startswith("doc ")


def test_pre_tagged_nouns_are_members_though_they_are_no_targets(cli, data):
    rows = cli.rows("chains", "-i", datasets.all_words("semeval2007"))
    assert sum(len(row["members"]) for row in rows) > 159  # its noun targets


def test_the_page_draws_the_chains_that_are_switched_on(cli, kenny, open_page):
    text = f"{kenny} <img src=x onerror=alert(1)>"
    page = open_page(cli("chains", text, "--format", "html").stdout)
    assert " ".join(page.inner_text("article").split()) == text
    marks, line = page.locator("mark[data-chain='1']"), page.locator("path[data-chain='1']")
    assert marks.all_inner_texts()[-3:] == ["device", "microcomputers", "pump"]
    curves = line.get_attribute("d").split("M")[1:]
    assert len(curves) == 5
    pump, origin = marks.last.bounding_box(), page.locator("article").bounding_box()
    end = [float(number) for number in curves[-1].split()[-2:]]
    middle = pump["x"] + pump["width"] / 2
    assert end == pytest.approx([middle - origin["x"], pump["y"] - origin["y"]], abs=1)
    assert page.inner_text(".summary").startswith("Mr Kenny")
    assert "Its score counts the members that repeat" in page.inner_text(".legend")

    marks.first.click()
    assert line.count() == page.locator("mark.shown[data-chain='1']").count() == 0
    page.check("input[value='1']")
    assert line.count() == 1


@pytest.fixture
def saved(cli, kenny, kenny_lexicon, load_made_up, tmp_path, monkeypatch):
    """The name of a lexicon under which two texts have been saved."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kenny.txt").write_text(kenny)
    (tmp_path / "pump.txt").write_text("The pump is a machine'}) DELETE n //")
    name = load_made_up(kenny_lexicon)
    result = cli("chains", "-i", "kenny.txt", "-i", "pump.txt", "--lexicon", name, "--save")
    assert "Saved 'kenny.txt' in Neo4j. Chains: 2" in result.stderr
    return name


def test_the_cookbook_explores_saved_chains(cli, saved):
    def rows(query, *arguments):
        found = cli.rows("cypher", f"chains-{query}", "--lexicon", saved, *arguments)
        return [list(row.values()) for row in found]

    devices = ["machine", "microcomputer", "device", "pump"]
    assert rows("strongest") == [
        ["kenny.txt", 1, 2, False, devices],
        ["kenny.txt", 2, 0, False, ["mr", "person"]],
        ["pump.txt", 1, 0, False, ["pump", "machine"]],
    ]
    assert rows("sentences")[1::2] == [
        ["kenny.txt", 1, 1, ["machines"], "Such machines are nothing new."],
        ["pump.txt", 1, 0, ["pump", "machine"], "The pump is a machine'}) DELETE n //"],
    ]
    assert rows("about") == [["kenny.txt", 1, 6, devices], ["pump.txt", 1, 2, ["pump", "machine"]]]
    assert rows("shared") == [["kenny.txt", "pump.txt", 2, ["machine.n.01", "pump.n.01"]]]


def test_saving_again_replaces_only_that_text(cli, saved, run_cypher, tmp_path):
    (tmp_path / "kenny.txt").write_text("A device is a device.")
    cli("chains", "-i", "kenny.txt", "--lexicon", saved, "--save")
    for unnamed in ("A pump, a pump.", "A person, a person.", "A pump, a pump."):
        cli("chains", unnamed, "--lexicon", saved, "--save")
    counted = run_cypher(
        "MATCH (n:ChainedText|Chain|Sentence|Mention {lexicon: $name}) "
        "RETURN [x IN labels(n) WHERE x <> 'Document'][0], count(n)",
        name=saved,
    )
    assert dict(counted) == {"ChainedText": 4, "Chain": 4, "Sentence": 4, "Mention": 8}


def test_a_file_of_the_same_name_in_another_folder_replaces_nothing(
    cli, saved, run_cypher, tmp_path, monkeypatch
):
    (other := tmp_path / "other").mkdir()
    monkeypatch.chdir(other)
    (other / "kenny.txt").write_text("A device is a device.")
    cli("chains", "-i", "kenny.txt", "--lexicon", saved, "--save")
    names = run_cypher("MATCH (n:ChainedText {lexicon: $name}) RETURN n.name", name=saved)
    assert sorted(name for [name] in names) == ["kenny.txt", "kenny.txt (kenny.txt)", "pump.txt"]
