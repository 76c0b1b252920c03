import pytest

TO_CONLLU = ("disambiguate", "-m", "first-sense", "--format", "conllu")


def test_senses(cli):
    rows = cli.rows("senses", "Bank", "--pos", "n")
    assert [row["number"] for row in rows] == [*range(1, 11)]
    assert [rows[0][name] for name in ("key", "synset", "id", "count")] == [
        "bank%1:17:01::", "bank.n.01", "09213565-n", 25,
    ]  # fmt: skip
    assert cli("senses", "bank").stdout.split()[:9] == [
        "lemma", "synset", "key", "count", "frequency", "definition", "phrases",
        "bank", "bank.n.01",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["saw"], "saw.n saw.v see.v"),
        (["geese"], "goose.n"),
        (["gave", "up"], "give_up.v"),
        (["Cafés"], "cafe.n"),
        (["bank.v"], "bank.v"),
        (["03614532-n"], "keyboard_instrument.n"),
        (["violin.n.01"], "fiddle.n violin.n"),
    ],
)
def test_senses_finds_other_forms(cli, arguments, words):
    found = [f"{row['lemma']}.{row['pos']}" for row in cli.rows("senses", *arguments)]
    assert [*dict.fromkeys(found)] == words.split()


def test_senses_of_what_is_not_there(cli):
    assert "no word 'recieve'. Near spellings: receive," in cli.error("senses", "recieve")
    assert cli.error("senses", "xqzzy").endswith("no word 'xqzzy'.\n")
    assert "no sense as v; it has some as n." in cli.error("senses", "violin", "--pos", "v")


def test_raw_text_as_conllu(cli):
    assert cli(*TO_CONLLU, "She gave\nup.").stdout.replace("\t_" * 5, "").split("\n") == [
        "# newdoc",
        "# sent_id = 1",
        "# text = She gave up.",
        "1\tShe\tshe\tPRON\tTokenRange=0:3",
        "2\tgave\tgive\tVERB\tTokenRange=4:8|Sense=give_up%2:40:02::|Synset=forfeit.v.01"
        "|SenseSpan=2-3",
        "3\tup\tup\tADP\tSpaceAfter=No|TokenRange=9:11",
        "4\t.\t.\tPUNCT\tTokenRange=11:12",
        "",
        "",
    ]


def test_conllu_is_kept_as_it_came(cli):
    came = (
        "# mine = kept\r\n1-2\tdog's\t_\t_\t_\t_\t_\t_\t_\t_\r\n"
        "1\tdog\t_\t_\t_\tA=b\t3\tnmod\t_\tMine=1{}\r\n2\t's\t's\tPART\t_\t_\t1\tcase\t_\t_\r\n"
        "3\tviolin\tViolin\tNOUN\tNN\t_\t0\troot\t_\t{}\r\n\r\n\r\n"
    )
    senses = (
        "|Sense=dog%1:05:00::|Synset=dog.n.01",
        "Sense=violin%1:06:00::|Synset=violin.n.01",
    )
    for misc in (("", "_"), senses):
        result = cli(*TO_CONLLU, "--input-format", "conllu", input=came.format(*misc).encode())
        assert result.stdout_bytes.decode() == came.format(*senses)
