import csv
import json
from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest

from graphwsd.evaluation.comparison import Answers, compare
from graphwsd.evaluation.instances import Instances

GOLD = {"a": ["x%1"], "b": ["x%1"], "c": ["x%2"], "d": ["x%2"]}
SVG = "{http://www.w3.org/2000/svg}"


def evaluation(*systems, **settings):
    return compare(Instances(GOLD, None), systems, by=["pos"], baseline=systems[0].name, **settings)


def right(ids):
    return {id: GOLD[id] if id in ids else ["y%1"] for id in GOLD}


@pytest.fixture
def result():
    systems = Answers("base", right("")), Answers("my_</script>", right("abcd"), seconds=1.5)
    return replace(evaluation(*systems), settings={"data": "a\nb.xml", "sample": None})


def test_markdown(result):
    p = result.row("my_</script>")["p_value"]
    assert result.render("markdown") == (
        rf"""
| method          | precision | recall |    F1 | 95% interval | vs base |     p | seconds |
|-----------------|----------:|-------:|------:|-------------:|--------:|------:|--------:|
| base            |       0.0 |    0.0 |   0.0 |      0.0–0.0 |         |       |         |
| my\_\</script\> |     100.0 |  100.0 | 100.0 |  100.0–100.0 |  +100.0 | {p:.3f} |    1.50 |

| F1              | nouns | verbs |
|-----------------|------:|------:|
| base            |   0.0 |   0.0 |
| my\_\</script\> | 100.0 | 100.0 |
| (instances)     |     2 |     2 |

- 4 instances; data=a b.xml
""".lstrip()
    )


def test_latex(result):
    lines = [" ".join(line.split()) for line in result.render("latex").splitlines()]
    assert lines[:2] == [r"\begin{tabular}{lrrrrrrr}", r"\toprule"]
    assert r"95\% interval" in lines[2]
    assert lines[-7:] == [
        r"base & 0.0 & 0.0 \\",
        r"my\_\textless{}/script\textgreater{} & 100.0 & 100.0 \\",
        r"(instances) & 2 & 2 \\",
        r"\bottomrule",
        r"\end{tabular}",
        "",
        "% 4 instances; data=a b.xml",
    ]


def test_the_plot_ranks_the_systems_and_records_the_settings(result):
    picture = fromstring(result.render("svg"))
    texts = [text.text for text in picture.iter(f"{SVG}text")]
    assert texts[-4:] == ["my_</script>", "100.0", "base", "0.0"]
    across = {text.text: text.get("x") for text in picture.iter(f"{SVG}text")}
    assert [dot.get("cx") for dot in picture.iter(f"{SVG}circle")] == [across["100"], across["0"]]
    assert picture.findtext(f"{SVG}desc") == "4 instances; data=a b.xml"


def test_a_sweep_is_drawn_as_a_curve():
    swept = [
        Answers(f"m k={k}", right(ids), settings={"method": "m", "options": {"k": k}})
        for k, ids in [(3, "abcd"), (1, ""), (2, "ab")]
    ]
    result = replace(evaluation(Answers("base", right("a")), *swept), swept=["k"])
    [curve] = fromstring(result.render("svg")).iter(f"{SVG}polyline")
    assert curve.get("points") == "64.0,280.0 274.0,150.0 484.0,20.0"


def test_the_command_writes_csv_and_a_plot(cli, tmp_path):
    keys, table, plot = tmp_path / "=keys", tmp_path / "out.csv", tmp_path / "out.svg"
    keys.write_text("a x%1\n")
    cli("score", keys, keys, "--by", "none", "--format", "csv", "-o", table, "--plot", plot)
    [row] = csv.DictReader(table.read_text().splitlines())
    assert (row["method"], row["f1"]) == ("'=keys", "100.0")
    assert json.loads(row["settings"])["gold"] == str(keys)
    assert "=keys" in fromstring(plot.read_text()).itertext()
