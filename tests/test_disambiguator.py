"""The main job, through the command line and from Python."""

import csv
import io
import os
import pickle
import subprocess
import sys

import pytest

from benchmarks.datasets import all_words
from graphwsd import Disambiguator
from graphwsd.answers.annotation import FIELDS
from graphwsd.methods.registry import method_names

SENTENCE = "The bank raised its interest rates."
STORY = "The pilot banked the plane over the bay.\r\nA seal slept on a rock near the port. " * 400


def test_a_row_has_the_fields_of_the_interface(cli):
    first, _, last = cli.rows("disambiguate", SENTENCE)
    assert tuple(first) == FIELDS
    assert last == {
        "doc": "",
        "sentence": 0,
        "start": 20,
        "end": 34,
        "text": "interest rates",
        "lemma": "interest_rate",
        "pos": "n",
        "key": "interest_rate%1:21:00::",
        "synset": "interest_rate.n.01",
        "id": "13319032-n",
        "confidence": pytest.approx(0.98, abs=0.02),
        "definition": "the percentage of a sum of money charged for its use",
        "basis": "only-sense",
    }


def test_an_argument_standard_input_a_file_and_python_agree(cli, tmp_path):
    (tmp_path / "a.txt").write_bytes(b"\xef\xbb\xbf" + STORY.encode())
    expected = [word.to_dict() for word in Disambiguator().disambiguate(STORY)]
    assert all(STORY[row["start"] : row["end"]] == row["text"] for row in expected)
    assert expected[-1]["sentence"] == 799
    for rows in (
        cli.rows("disambiguate", STORY),
        cli.rows("disambiguate", input=STORY.encode()),
        cli.rows("disambiguate", "-i", tmp_path / "a.txt"),
    ):
        assert [row | {"doc": ""} for row in rows] == expected


LINES = [
    "The bank raised its interest rates.",
    'Bill wrote “C:\\temp” on the "bill"\tat the café.',
    "",
    "We fished for bass from the bank, and turned the offer down.",
    "Der Hund läuft mit dem Kind über die Straße und ist nicht müde, weil es noch früh ist.",
    "the",
    "BASS PLAYER QUITS BAND",
    "She plays the bass. The bank lent her a bill.",
]


@pytest.mark.parametrize("method", ["ppr", "hybrid", "first-sense", "random", "degree", "lesk"])
@pytest.mark.filterwarnings("ignore:Skipped text")
def test_short_documents_that_are_worked_on_together_share_no_context(method, wordnet):
    wsd = Disambiguator(method, top=3)
    alone = [[word.to_dict() for word in words] for words in wsd.pipe(iter(LINES * 3))]
    assert [[word.to_dict() for word in words] for words in wsd.pipe(LINES * 3)] == alone
    assert [bool(words) for words in alone[:8]] == [1, 1, 0, 1, 0, 0, 1, 1]


@pytest.mark.parametrize(("method", "top"), [("ppr", 0), ("ppr", 2), ("lesk", 0)])
def test_json_lines_have_the_objects_of_to_dict(cli, method, top, tmp_path):
    (file := tmp_path / 'a "b".txt').write_text("\n".join(LINES[:4]), "utf-8")
    expected = [word.to_dict() for word in Disambiguator(method, top=top).read(file)]
    options = ["-m", method, *["--top", top] * bool(top)]
    assert cli.rows("disambiguate", "-i", file, *options) == expected != []


def test_csv_has_the_rows_of_json_lines(cli):
    rows = csv.DictReader(io.StringIO(cli("disambiguate", SENTENCE, "--format", "csv").stdout))
    expected = cli.rows("disambiguate", SENTENCE)
    assert [[row[name] for name in FIELDS] for row in rows] == [
        [str(value) for value in row.values()] for row in expected
    ]


def test_a_formula_stays_text_in_csv(cli):
    record = '{"id": "=1+1", "text": "A dog."}'
    result = cli("disambiguate", "--input-format", "jsonl", "--format", "csv", input=record)
    assert result.stdout.splitlines()[1].startswith("'=1+1,")


def test_keys_score_as_evaluate_does(cli, data, tmp_path):
    xml = all_words("semeval2007")
    cli("disambiguate", "-i", xml, "--format", "keys", "-o", tmp_path / "keys")
    gold = xml.with_name("semeval2007.gold.key.txt")
    scored, evaluated = cli.rows("score", gold, tmp_path / "keys"), cli.rows("evaluate", xml)
    assert scored[0]["f1"] == next(r["f1"] for r in evaluated if r["method"] == "ppr")


@pytest.mark.parametrize("method", ["ppr", "random", "degree"])
def test_jobs_hash_seed_and_other_files_change_no_byte(wordnet, tmp_path, method):
    (tmp_path / "a").write_text(STORY)
    (tmp_path / "b").write_text(SENTENCE)

    def output(seed, *arguments):
        command = [sys.executable, "-m", "graphwsd", "disambiguate", "-m", method, *arguments]
        environment = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.check_output(
            [*command, "--format", "jsonl"], cwd=tmp_path, env=environment
        )

    alone = output("1", "-i", "a")
    assert alone.count(b"\n") > 3000
    assert output("2", "-i", "b", "-i", "a", "--jobs", "2").endswith(alone)


@pytest.mark.parametrize("method", ["ppr", "hybrid"])
def test_the_threads_of_blas_change_no_byte(wordnet, method):
    text = " ".join(wordnet.definitions[number] + "." for number in range(0, 90_000, 400))
    command = [sys.executable, "-m", "graphwsd", "disambiguate", text, "-m", method, "--top", "9"]
    environments = (os.environ | {"OPENBLAS_NUM_THREADS": threads} for threads in "12")
    one, two = (subprocess.check_output([*command, "--format=jsonl"], env=e) for e in environments)
    assert one.splitlines() == two.splitlines()


@pytest.mark.parametrize("text", ["", " \n", "?! 🙂 --", "Xqzzy blorfle"])
def test_text_without_words_gives_no_rows(cli, text):
    assert cli("disambiguate", text).output == ""


def test_targets_without_a_sense_are_counted(cli):
    contexts = "c1\nbank#n#w1#1 xqzzy#n#w2#1 blorfle#v#w3#1\n"
    result = cli("disambiguate", "--input-format", "ukb", "--format", "keys", input=contexts)
    assert len(result.stdout.splitlines()) == 1
    assert result.stderr == "Targets without a sense in the lexicon: 2\n"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["-m", "pppr"], 2, "Unknown method 'pppr'. Did you mean 'ppr'?"),
        (["--pin", "bank=bank.n.99"], 2, "Unknown sense 'bank.n.99'"),
        (["--pin", "bank=dog.n.01"], 2, "is not a sense of 'bank'"),
        (["--pin", "bank"], 2, "is not WORD=SENSE"),
        (["--relations", "hypernim"], 2, "Did you mean 'hypernym'?"),
        (["-O", "depth=3"], 2, "'depth'"),
        (["-O", "top=x"], 2, "'top'"),
        (["-m", "degree", "-O", "length=x"], 2, "length cannot be 'x'"),
        (["-m", "first-sense", "--no-prior"], 2, "drop --no-prior"),
        (["-m", "degree", "--min-confidence", "0.5"], 2, "degree gives no confidence"),
        (["-m", "hybrid-kb", "-O", "encoder=./nope"], 1, "There is no folder nope"),
        (["--lexicon", "nope"], 1, "There is no index named 'nope'"),
        (["--lexicon", "../default"], 2, "cannot name an index"),
        (["--edges", "missing.txt"], 1, "missing.txt: No such file"),
        (["-o", "missing/out"], 1, "does not exist"),
    ],
)
def test_a_mistake_gets_one_message(cli, arguments, status, message):
    assert message in cli.error("disambiguate", SENTENCE, *arguments, status=status)


def test_a_failed_run_keeps_the_old_output(cli, tmp_path):
    (tmp_path / "good.txt").write_text(STORY)
    (tmp_path / "bad.xml").write_text("<corpus>\n<text></corpus>")
    (tmp_path / "out").write_text("old")
    inputs = ["-i", tmp_path / "good.txt", "-i", tmp_path / "bad.xml"]
    assert "bad.xml, line 2" in cli.error("disambiguate", *inputs, "-o", tmp_path / "out")
    assert (tmp_path / "out").read_text() == "old"


@pytest.mark.parametrize("command", [["disambiguate"], ["chains"], ["space", "build"]])
def test_output_never_replaces_input(cli, tmp_path, command):
    (tmp_path / "a.txt").write_text(SENTENCE)
    (tmp_path / "link").symlink_to("a.txt")
    files = ["-o", tmp_path / "link", "-i", tmp_path / "a.txt"]
    assert "is an input too" in cli.error(*command, *files, status=2)
    assert (tmp_path / "a.txt").read_text() == SENTENCE


def test_a_files_name_as_text_gets_a_hint(cli):
    assert "For the file of that name, use -i" in cli("disambiguate", __file__).stderr


@pytest.mark.parametrize(
    ("word", "sense"), [("Banks", "bank.n.03"), ("interest rate", "interest_rate.n.01")]
)
def test_a_pin_takes_any_form_of_its_word(cli, word, sense):
    rows = cli.rows("disambiguate", SENTENCE, "--pin", f"{word}={sense}")
    assert [row["synset"] for row in rows if row["basis"] == "pinned"] == [sense]


def test_a_truncated_index_names_the_cure(cli, wordnet, tmp_path, monkeypatch):
    (tmp_path / "indexes").mkdir()
    (tmp_path / "indexes/default.index").write_bytes(wordnet.path.read_bytes()[:99999])
    monkeypatch.setenv("GRAPHWSD_HOME", str(tmp_path))
    assert "truncated or damaged. Build it again with" in cli.error("disambiguate", SENTENCE)


def test_min_confidence_keeps_the_surer_rows(cli):
    rows = cli.rows("disambiguate", STORY[:80])
    sure = cli.rows("disambiguate", STORY[:80], "--min-confidence", 0.9)
    assert sure == [row for row in rows if row["confidence"] >= 0.9]
    assert 0 < len(sure) < len(rows)


@pytest.mark.parametrize("jobs", [1, 2])
def test_pipe_gives_one_list_for_each_text(wordnet, jobs):
    wsd, texts = Disambiguator(), [SENTENCE, "", STORY, "of the"]
    expected = [wsd.disambiguate(text, doc=str(number)) for number, text in enumerate(texts)]
    assert list(wsd.pipe(iter(texts), jobs=jobs)) == expected


def test_pipe_answers_before_the_next_text_arrives(wordnet):
    def texts():
        yield SENTENCE
        raise AssertionError("read too far")

    assert len(next(Disambiguator().pipe(texts()))) == 3


def test_a_disambiguator_pickles_as_its_settings(wordnet):
    wsd = Disambiguator("ppr", top=2, pins={"bank": "bank.n.01"}).using("degree", length=4)
    data = pickle.dumps(wsd)
    assert len(data) < 2000
    assert pickle.loads(data).disambiguate(SENTENCE) == wsd.disambiguate(SENTENCE)


def test_methods_lists_all_with_what_they_were_fitted_on(cli):
    rows = {row["method"]: row for row in cli.rows("methods")}
    assert list(rows) == method_names()
    assert "SemCor" in rows["hybrid"]["fitted_on"]
    assert "SemCor" not in rows["hybrid-kb"]["fitted_on"]
    assert "length" in {row["name"] for row in cli.rows("methods", "degree")}


def test_the_command_line_gives_blas_and_igraph_one_thread(wordnet):
    program = (
        "import graphwsd.cli, threadpoolctl;"
        "graphwsd.cli.main(['disambiguate', ''], standalone_mode=False); import igraph;"
        "print({pool['num_threads'] for pool in threadpoolctl.threadpool_info()})"
    )
    environment = {k: v for k, v in os.environ.items() if not k.endswith("_NUM_THREADS")}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment) == b"{1}\n"


def test_the_default_path_imports_nothing_heavy(wordnet):
    Disambiguator().disambiguate(SENTENCE)  # the caches are built with heavier tools
    command = [sys.executable, "-X", "importtime", "-m", "graphwsd", "disambiguate", SENTENCE]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "numpy" in imported
    assert not imported & {"scipy", "numba", "nltk", "igraph", "rich", "neo4j", "sklearn"}
