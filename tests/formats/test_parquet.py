import sys

import pyarrow.parquet as pq

from graphwsd.formats import parquet


def test_it_has_the_rows_of_json_lines(cli, tmp_path):
    common = ["disambiguate", "A café on the river bank.", "--top", 2]
    cli(*common, "-o", tmp_path / "out.parquet")
    expected = [{**row, "instance": ""} for row in cli.rows(*common)]
    assert len(expected) >= 2
    assert pq.read_table(tmp_path / "out.parquet").to_pylist() == expected


def test_the_columns_are_the_same_without_rows_or_confidences(cli, tmp_path):
    for text in ("the", "river bank"):
        cli("disambiguate", text, "-m", "random", "--format", "parquet", "-o", tmp_path / "out")
        schema = pq.read_schema(tmp_path / "out")
        assert schema == parquet.schema_with()
    assert " ".join(schema.names) == (
        "doc sentence start end text lemma pos key synset id definition confidence basis "
        "instance alternatives"
    )
    assert (schema.field("start").type, schema.field("confidence").type) == ("int64", "double")


def test_it_is_written_in_row_groups_that_do_not_depend_on_jobs(
    cli, corpus_file, tmp_path, monkeypatch
):
    monkeypatch.setattr(parquet, "GROUP_ROWS", 800)
    common = ["disambiguate", "-i", corpus_file(5000), "-m", "first-sense", "--format", "parquet"]
    cli(*common, "-o", tmp_path / "one")
    cli(*common, "-o", tmp_path / "two", "-j", 2)
    assert pq.read_metadata(tmp_path / "one").num_row_groups == 3
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()


def test_a_lone_surrogate_is_written_as_an_escape(cli, tmp_path):
    record = r'{"id": "a\ud800", "text": "rivers"}'
    cli("disambiguate", "--input-format", "jsonl", "-o", tmp_path / "a.parquet", input=record)
    assert pq.read_table(tmp_path / "a.parquet")["doc"].to_pylist() == [r"a\ud800"]


def test_bad_input_leaves_no_file(cli, tmp_path):
    cli.error("disambiguate", "--input-format", "jsonl", "-o", tmp_path / "a.parquet", input="{")
    assert [*tmp_path.iterdir()] == []


def test_it_needs_a_file(cli):
    assert "add -o FILE" in cli.error("disambiguate", "bank", "--format", "parquet", status=2)


def test_without_pyarrow_the_message_has_the_install_command(cli, monkeypatch, tmp_path):
    monkeypatch.delitem(sys.modules, "graphwsd.formats.parquet")
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    message = cli.error("disambiguate", "bank", "-o", tmp_path / "a.parquet")
    assert "pip install '.[parquet]'" in message
