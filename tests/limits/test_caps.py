"""Inputs past each limit of docs/limits.md, and awkward ones below it, in a capped process."""

import gzip
import resource
import signal
import subprocess
import sys

import numpy as np
import pytest

from benchmarks.timing import GRAPHWSD
from graphwsd import Disambiguator
from graphwsd.methods import ppr

CPU_SECONDS, MEMORY = 15, 1 << 30
WSD = "disambiguate -m first-sense -i"
EDGES = "disambiguate bank -m first-sense --edges"
ROW = "{}\tbank\tbank\tNOUN" + "\t_" * 6 + "\n"
SENTENCE = '<corpus><text id="d"><sentence id="s">'
SAMPLE = '<lexelt item="bank-n"><instance id="1"><answer senseid="a"/>'
COUNTS = "similarity dog cat --measure lin --information-content"
LINE, TOKENS, TOKEN = "10,000,000 characters", "10,000 tokens", "10,000 characters"


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS + 1))
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


@pytest.fixture(scope="module", autouse=True)
def caches(wordnet):
    """Building them is not what the caps are for."""
    wsd = Disambiguator()
    for method in ("ppr", "chains", "similarity", "degree"):
        wsd.using(method).disambiguate("We fished from the river bank.")


@pytest.fixture
def capped(tmp_path):
    def run(command, name, content):
        (tmp_path / name).write_bytes(content)
        (tmp_path / "gold.key").write_text("s.t0 bank%1:17:01::\n")
        arguments = [GRAPHWSD, *command.split(), name]
        done = subprocess.run(arguments, cwd=tmp_path, preexec_fn=cap, capture_output=True)
        return done.returncode, done.stderr.decode()

    return run


def endless(head, body):
    """Two gigabytes, more than the caps let anyone hold, as a small compressed file."""
    megabyte = gzip.compress((body * (1_000_000 // len(body))).encode())
    return gzip.compress(head.encode()) + megabyte * 2000


def test_the_caps_bite():
    hoard = [sys.executable, "-c", f"bytearray({MEMORY})"]
    assert b"MemoryError" in subprocess.run(hoard, preexec_fn=cap, capture_output=True).stderr
    spin = "import resource as r; r.setrlimit(r.RLIMIT_CPU, (1, 2))\nwhile True: pass"
    assert subprocess.run([sys.executable, "-c", spin]).returncode == -signal.SIGXCPU


PAST = {
    "a line": ("disambiguate --input-format lines -i", "a", "", "bank ", LINE),
    "a record": (WSD, "a.jsonl", '{"text": "', "bank ", LINE),
    "a line of CoNLL-U": (WSD, "a.conllu", "1\t", "b", LINE),
    "a sentence of CoNLL-U": (WSD, "a.conllu", "", ROW.format(1), TOKENS),
    "a token of CoNLL-U": (WSD, "a.conllu", "",
                           ROW.format(1).replace("k", "k" * 10**4) + "\n", TOKEN),
    "a line of UKB": (WSD, "a.ukb", "c\n", "bank#n#w#1 ", LINE),
    "a context of UKB": (WSD, "a.ukb", "c\n", "bank#n#w#1 " * 10_001 + "\n", TOKENS),
    "nested XML": (WSD, "a.xml", "<corpus>", "<a>", "100 levels"),
    "a tag of XML": (WSD, "a.xml", '<corpus a="', "b", "10,000,000 bytes"),
    "a sentence of XML": (WSD, "a.xml", SENTENCE, "<wf>bank</wf>", TOKENS),
    "a token of XML": (WSD, "a.xml", SENTENCE + "<wf>", "b", TOKEN),
    "nested JSON": (WSD, "a.jsonl", "", "[" * 10**5 + "\n", "too deep"),
    "a whole document": ("chains -i", "a.txt", "", "The bank is by the river. ", "2,000,000 words"),
    "a line of edges": (EDGES, "a.csv", "", "dog.n.01,", LINE),
    "a quoted cell": (EDGES, "a.csv", 'dog.n.01,cat.n.01\ndog.n.01,"', "a,b\n", "left open"),
    "a value of YAML": (EDGES, "a.yaml", 'dog.n.01:\n  collocation: ["', "dog\n  ", LINE),
    "nested YAML": (EDGES, "a.yaml", "", "{a: ", "SyntagNet's form"),
    "a line of keys": ("score gold.key", "a.key", "s.t0 ", "bank.n.01 ", LINE),
    "a line of pairs": ("similarity --pairs", "a.txt", "", "dog ", LINE),
    "a line of counts": (COUNTS, "a", "", "1", LINE),
    "a line of vectors": ("space import -o out", "a.txt", "dog ", "0.5 ", LINE),
    "a line of links": ("parallel", "a.txt", "a ||| b ||| ", "0-0 ", LINE),
    "an example": ("train -o out", "a.csv", "sentence,word,label\n", "bank ", LINE),
    "an instance of a sample": ("train -o out", "a.pos", SAMPLE + "<context>", "bank\n", LINE),
}  # fmt: skip


@pytest.mark.parametrize(("command", "name", "head", "body", "limit"), PAST.values(), ids=PAST)
def test_past_a_limit_the_refusal_is_quick(capped, command, name, head, body, limit):
    status, message = capped(command, f"{name}.gz", endless(head, body))
    assert (status, message.count("\n")) == (1, 1), message[-500:]
    assert message.startswith(f"Error: {name}.gz")
    assert limit in message


N = 300_000  # its square is far over the cap
BELOW = {
    "one token": (WSD, "a.txt", "b" * N, 0),
    "only full stops": (WSD, "a.txt", ". " * (N // 5), 0),
    "only spaces": (WSD, "a.txt", "a" + " " * N + "b", 0),
    "the longest sentence": ("disambiguate -i", "a.conllu",
                             "".join(map(ROW.format, range(1, 10_001))), 0),
    "a long number in a name": (EDGES, "a.txt", "dog.n.01 dog.n." + "1" * N, 1),
    "a long weight": (EDGES, "a.txt", "dog.n.01 cat.n.01 " + "1" * N + "x", 1),
    "a long key": ("score gold.key", "a.key", "s.t0 " + "%:" * N, 0),
    "many senses on a line": ("score gold.key", "a.key", "a%1 " * N + "s.t0", 0),
    "many lines for an id": ("score gold.key", "a.key",
                             "".join(f"s.t0 a%{n}\n" for n in range(N)), 0),
    "a long score": ("similarity --pairs", "a.txt", "dog cat 1\ndog cat " + "1" * N + "x", 1),
    "a long count": (COUNTS, "a", "1n " + "1" * N + "x", 1),
    "a long size": ("space import -o out", "a.txt", "1 " + "1" * N, 1),
    "heads left open": ("train -o out", "a.pos", SAMPLE + "<context><head>" * (N // 5), 1),
    "tags left open": ("train -o out", "a.pos", SAMPLE + "<instance " * (N // 2), 1),
}  # fmt: skip


@pytest.mark.parametrize(("command", "name", "text", "expected"), BELOW.values(), ids=BELOW)
def test_below_the_limits_nothing_takes_quadratic_time(capped, command, name, text, expected):
    status, message = capped(command, name, text.encode())
    assert status == expected, message[-500:]
    assert "Traceback" not in message
    assert len(message) < 1000


def test_a_sentence_of_the_most_ambiguous_words_fits_in_memory(capped, wordnet):
    words = np.argsort(-np.diff(wordnet.sense_start), kind="stable")[:4000].tolist()
    context = " ".join(f"{wordnet.lemma(w)}#{wordnet.pos(w)}#w{w}#1" for w in words)
    assert capped("disambiguate --format keys -i", "a.ukb", context.encode()) == (0, "")


def test_scoring_in_parts_changes_no_answer(monkeypatch):
    text = "We fished for bass from the bank. The bank raised its rates. She plays the bass."
    whole = Disambiguator().disambiguate(text)
    monkeypatch.setattr(ppr, "MAX_CELLS", 100)
    assert Disambiguator().disambiguate(text) == whole


def test_an_entity_in_semcor_is_refused(capped):
    bomb = b'<!DOCTYPE a [<!ENTITY b "bank">]><contextfile><p><s><wf>&b;</wf></s></p></contextfile>'
    status, message = capped("evaluate -m first-sense", "br-a01.xml", bomb)
    assert (status, message.count("\n")) == (1, 1), message
    assert "entit" in message
