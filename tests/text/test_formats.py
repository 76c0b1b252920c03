"""Spreadsheets, JSON, web pages, Markdown and captions: only their prose gets senses."""

import csv
import gzip
import io
import json
import select
from html import unescape
from pathlib import Path
from subprocess import PIPE

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from graphwsd import Disambiguator
from graphwsd.text.readers import read_documents
from tests.scale_fixtures import obey_permissions

TICKETS = [("t1", 'The printer jams; "toner", ink.\nPaper tears.'), ("t2", " A café owl")]
WORDS = ["printer", "jams", "toner", "ink", "Paper", "tears", "café", "owl"]
anywhere = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def found(cli, write):
    """`found(name, content, *options)` gives the rows for a file."""
    return lambda name, content, *more: cli.rows("disambiguate", "-i", write(name, content), *more)


def table(rows, header=("ID", "Text"), **dialect):
    csv.writer(out := io.StringIO(), **dialect).writerows([header, *rows])
    return out.getvalue()


def texts(rows):
    return [row["text"] for row in rows]


RECORDS = [{"Id": id, "TEXT": text} for id, text in TICKETS]
SAVED = {
    "a.csv": table(TICKETS),
    "semicolons.csv": table(TICKETS, delimiter=";").encode("cp1252"),
    "unicode.tsv": table(TICKETS, delimiter="\t").encode("utf-16"),
    "titled.csv": "Tickets, March\n\n" + table([(), *TICKETS, ("t3", "")]) + ",\n",
    "quoted.csv.gz": gzip.compress(table(TICKETS, quoting=csv.QUOTE_ALL).encode("utf-8-sig")),
    "a.json": json.dumps(RECORDS),
    "pretty.json": json.dumps(RECORDS, indent=2, ensure_ascii=False),
    "lines.json": "\n".join(map(json.dumps, RECORDS)),
}


@pytest.mark.parametrize("name", SAVED)
def test_each_record_is_a_document(name, found):
    rows = found(name, SAVED[name])
    assert [dict(TICKETS)[row["doc"]][row["start"] : row["end"]] for row in rows] == WORDS


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "No,Body\n7,An owl\n"), ("a.jsonl", '{"No": 7, "Body": "An owl"}')],
)
def test_fields_are_named(name, content, found, cli):
    [row] = found(name, content, "--text-field", "body", "--id-field", "no")
    assert (row["doc"], row["text"]) == ("7", "owl")
    assert "Name one with --text-field: No, Body." in cli.error("disambiguate", "-i", name)
    wrong = ["--text-field", "body", "--id-field", "key"]
    assert "no field 'key'" in cli.error("disambiguate", "-i", name, *wrong)
    assert next(Disambiguator().read(name, text_field="body")).doc.startswith(f"{name}:")


def test_one_column_needs_no_quotes(found):
    assert texts(found("a.csv", "text\nOwls, hawks; eagles\n")) == ["Owls", "hawks", "eagles"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,text\n1,Owls, hawks\n", "line 2: this row has 3 cells"),
        ("a.csv", 'id,text\n1,"Owls\n2,hawks\n', "line 2: a quote is left open"),
        ("a.json", '[{"text": "a"},\n{"text" "b"}]', "line 2: this is not JSON"),
        ("a.json", '[{"text": "a"}', "line 1: a comma or the array's closing bracket"),
        ("a.json", '{"data": []}', "--text-field: data."),
        ("a.pdf", "%PDF-1.7\n1 0 obj", "it is a PDF"),
        ("a.txt", "owl".encode("utf-16-le"), "give --encoding utf-16-le"),
        ("a.txt", b"An owl.\n" * 9000 + b"\x81", "line 9001: this is not utf-8. Give the file's"),
        ("a.txt", "Le chat est sur la table et il ne mange pas.", "it looks like French"),
    ],
    ids=lambda value: value if len(value) < 50 else "long",
)
def test_the_cause_is_named(name, content, message, cli, write):
    assert message in cli.error("disambiguate", "-i", write(name, content))


@anywhere
@given(
    st.lists(st.text(st.sampled_from('ab ,;"\n\t\\é]'), min_size=1).filter(str.strip), min_size=1)
)
def test_no_record_is_lost(write, cells):
    rows = [(str(number), cell) for number, cell in enumerate(cells)]
    records = [{"id": id, "text": text} for id, text in rows]
    for name, content in {"a.csv": table(rows), "a.json": json.dumps(records)}.items():
        documents = read_documents(write(name, content))
        read = [(d.name, "".join("".join(s.text.split()) for s in d.sentences)) for d in documents]
        assert read == [(id, "".join(text.split())) for id, text in rows]


def test_a_long_array_is_read_in_pieces(write):
    records = [{"id": number, "text": "An owl. " * (number % 50)} for number in range(3000)]
    documents = read_documents(write("a.json", json.dumps(records, indent=1)))
    assert [len([*each.sentences]) for each in documents] == [n % 50 for n in range(3000)]


PAGE = """<!DOCTYPE html><html><head><title>Owls</title><style>p { color: red }</style>
<script>if (a < b) window.alert("<p>cat</p>")</script></head><body><!-- header -->
<ul><li>Hot<li>Dogs</ul><div hidden>secret <div>word</div> list</div>
<p>The caf&eacute; raised <a href="/river/bank" title="pie">interest</a>
   <b>rates</b> &amp; <code>print(table)</code> prices.<pre>import food</pre></body></html>"""
README = """---
title: front matter
---
# Owls [![build status](https://example.org/badge.svg)](https://example.org/build)

- Hot
- Dogs

The caf&eacute; raised [interest](docs/river/bank.md "pie")
**rates** & `print(table)` <kbd>shift</kbd> prices.

```python
import food
```

    indented code

<details><summary><img alt="picture"></summary><script>

let cat
</script></details>

<https://example.org/dog> [][label]

[label]: https://example.org/horse
"""


@pytest.mark.parametrize(("name", "source"), [("a.html", PAGE), ("a.md", README)])
def test_only_prose_gets_senses(name, source, found):
    rows = found(name, source)
    assert [row["lemma"] for row in rows] == [
        *("owl", "hot", "dog", "cafe", "raise", "interest_rate", "price")
    ]
    for row in rows:
        written = unescape(source[row["start"] : row["end"]])
        assert written == row["text"] or (written[:8], written[-5:]) == ("interest", "rates")


@pytest.mark.parametrize("format", ["html", "conllu"])
def test_marked_up_input_in_other_formats(format, cli, write):
    out = cli("disambiguate", "-i", write("a.md", "An &amp; *owl* `x`."), "--format", format).stdout
    assert (">owl</button> `x`." if format == "html" else "TokenRange=10:13|Sense=owl%") in out


@anywhere
@given(
    st.lists(st.sampled_from([*"<>&;`*[]()\n\r é", "owl", "<p>", "<code>", "&lt;", "<![", "<!--"]))
)
def test_offsets_hold_in_any_markup(write, pieces):
    source = "".join(pieces)
    for name in ("a.html", "a.md", "a.vtt"):
        [document] = read_documents(write(name, source))
        for sentence in document.sentences:
            at = sentence.text.find("owl") + sentence.start
            if at >= sentence.start:
                assert source[slice(*sentence.in_document(at, at + 3))] == "owl"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.vtt",
            "WEBVTT\nKind: captions\n\nNOTE a cat\n\nintro\n00:01.000 --> 00:02.000 align:start\n"
            "<v Ann>The interest<00:01.500>\n\n00:02.000 --> 00:03.000\n<c.red>rates</c> fell.\n",
        ),
        ("a.srt", "1\r\n00:00:01,000 --> 00:00:02,000\r\nThe <i>interest rates</i> fell.\r\n"),
    ],
)
def test_captions(name, source, found):
    assert [row["lemma"] for row in found(name, source)] == ["interest_rate", "fall"]


def test_one_stray_byte_spoils_nothing_else(found):
    rows = found("a.txt", "The owl’s nest ".encode() + b"caf\xe9.")
    assert texts(rows) == ["owl", "nest", "café"]


def test_an_encoding_can_be_named(found, cli):
    assert texts(found("a.txt", "A café".encode("mac-roman"), "--encoding", "mac-roman")) == [
        "café"
    ]
    assert "Unknown encoding" in cli.error("disambiguate", "a", "--encoding", "zip", status=2)


def test_a_folder_of_many_things(cli, write):
    write("c/a.txt", "An owl.")
    write("c/Thumbs.db", b"\xd0\xcf\x11\xe0\0\0")
    write("c/de.txt", "Der Zug ist nicht gekommen, und die Bank war zu.")
    write("elsewhere/b.txt", "A hawk.")
    Path("c/linked").symlink_to("../elsewhere")
    Path("c/loop").symlink_to(".")
    done = cli("disambiguate", "-i", "c", "--format", "keys")
    assert [line.split(":")[0] for line in done.stdout.splitlines()] == [
        "c/a.txt",
        "c/linked/b.txt",
    ]
    assert "Skipped c/Thumbs.db" in done.stderr and "c/de.txt: it looks like German" in done.stderr


def test_a_folder_that_may_not_be_read_is_an_error(launch, write):
    write("c/a.txt", "An owl.")
    Path(write("c/closed/b.txt", "A hawk.")).parent.chmod(0)
    ended = launch("disambiguate", "-i", "c", before=obey_permissions).ended()
    assert ended == (1, "Error: c/closed: Permission denied.\n")


@pytest.mark.parametrize("options", ["--format jsonl", "--format csv", "", "--format keys -j 2"])
@pytest.mark.parametrize(("format", "line"), [("lines", "An {}.\n\n"), ("jsonl", '"An {}."\n')])
def test_a_line_on_a_pipe_is_answered_at_once(format, line, options, launch):
    process = launch(
        "disambiguate", "--input-format", format, *options.split(), stdin=PIPE, stdout=PIPE
    )
    for word in ("owl", "eagle"):
        process.stdin.write(line.format(word))
        process.stdin.flush()
        seen = b""
        while word.encode() not in seen:
            assert select.select([process.stdout], [], [], 60)[0]
            seen += process.stdout.buffer.raw.read(1 << 16)
    assert process.ended() == (0, "")


def word(number, form, lemma="_", tag="_"):
    return f"{number}\t{form}\t{lemma}\t{tag}" + "\t_" * 6 + "\n"


def test_offsets_after_a_contraction(found):
    words = [("1-2", "Wanna"), (1, "Want", "want", "VERB"), (2, "to", "to", "PART")]
    text = (
        "# text = Wanna dance\n"
        + "".join(word(*each) for each in words)
        + word(3, "dance", "dance", "VERB")
    )
    rows = found("a.conllu", text)
    assert [(row["start"], row["end"], row["text"]) for row in rows] == [
        (0, 5, "Wanna"),
        (6, 11, "dance"),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.conll", word(1, "Owls", "owl", "NOUN") + word(2, "hoot", "hoot", "VERB")),
        ("a.cupt", "# global.columns = ID UPOS FORM X:Y\n1\tN\tOwls\t*\n2\tV\thoot\t1\n"),
        (
            "a.conllu",
            word(1, "Owls") + word(2, " ", " ", "SPACE") + word(3, "hoot", "hoot", "VERB"),
        ),
        ("a.ukb", "c1 the owl sentence\nowl#n#w1#1 hoot#v#w2#1\n"),
        (
            "a.xml",
            "".join(
                f'<?xml version="1.0"?>\n<corpus><text><instance id="{w}" lemma="{w}"/>'
                "</text></corpus>\n"
                for w in ("owl", "hoot")
            ),
        ),
    ],
)
def test_tagged_text_as_other_programs_write_it(name, content, found, cli):
    assert [row["lemma"] for row in found(name, content)] == ["owl", "hoot"]
    assert cli("disambiguate", "-i", name, "--format", "conllu").stdout.count("Sense=") == 2
