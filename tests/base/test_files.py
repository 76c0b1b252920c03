import bz2
import gzip
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphwsd.base import files
from graphwsd.base.errors import InputError
from graphwsd.base.files import files_in, open_text, read_lines
from graphwsd.base.tables import read_rows, read_table

TEXT = "The café’s “naïve” waiter – €5\r\nleft.\n"
PACKERS = {"gz": gzip.compress, "BZ2": bz2.compress, "xz": lzma.compress}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def save(data, name="a.txt"):
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder / name

    return save


def text_of(path):
    with open_text(path) as file:
        return file.read()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", [TEXT, "é", "", TEXT * 40_000], ids=len)
def test_encodings(saved, encoding, text):
    assert text_of(saved(text.encode(encoding))) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_utf8_is_always_utf8(saved, text):
    assert text_of(saved(text)) == text


@pytest.mark.parametrize("shift", range(4))
def test_a_character_may_straddle_two_reads(saved, shift):
    text = "a" * ((1 << 20) - shift) + "🙂é"
    assert text_of(saved(text)) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (bytes(range(256)), "not a text file"),
        (bytes(5000), "not a text file"),
    ],
    ids=["picture", "all bytes", "zeros"],
)
def test_what_is_not_text_is_refused(saved, data, message):
    with pytest.raises(InputError, match=message):
        text_of(saved(data))


@pytest.mark.parametrize("ending", PACKERS)
def test_compressed_files(saved, ending):
    packed = PACKERS[ending](TEXT.encode())
    assert text_of(saved(packed, f"a.txt.{ending}")) == TEXT
    for damaged in (packed[:-9], b"plain text, and long enough"):
        with pytest.raises(InputError, match="damaged or cut short"):
            text_of(saved(damaged, f"a.txt.{ending}"))


def test_folders(tmp_path):
    (tmp_path / "b" / ".git").mkdir(parents=True)
    with pytest.raises(InputError, match="this folder has no files"):
        files_in(tmp_path)
    for name in ("c.txt", "b/z.txt", "a.txt", ".DS_Store", "b/.git/HEAD"):
        (tmp_path / name).touch()
    assert files_in(tmp_path) == [tmp_path / name for name in ("a.txt", "b/z.txt", "c.txt")]
    with pytest.raises(InputError, match="this is a folder"):
        text_of(tmp_path)


def test_a_long_line_is_refused(saved):
    with pytest.raises(InputError, match="line 2: this line is over the limit of 10,000,000"):
        list(read_lines(saved("a\r" + "b" * (files.MAX_LINE + 1))))


@pytest.mark.parametrize(
    "table",
    [
        "a,b,1\n\nc,d\n",
        'a, "b" ,1\r\n,,\r\n"c",d,\r\n',
        "a;b;1\r# one, two, three\rc;d",
        "a\tb\t1\n\t\t\nc\td\n",
        "a  b 1\n \nc d\n",
    ],
)
def test_rows(saved, table):
    assert list(read_rows(saved(table))) == [(1, ["a", "b", "1"]), (3, ["c", "d"])]


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("a;b;0,5\nc;d;1,5", [(1, ["a", "b", "0,5"]), (2, ["c", "d", "1,5"])]),
        ('a,"b; ""c""\nd"\ne,f', [(1, ["a", 'b; "c"\nd']), (3, ["e", "f"])]),
        ('a\t"So, he said\nb\tc', [(1, ["a", '"So, he said']), (2, ["b", "c"])]),
        ("sep=|\na|b,c", [(2, ["a", "b,c"])]),
        ("Pairs, 2024\n\na;b\nc;d", [(3, ["a", "b"]), (4, ["c", "d"])]),
    ],
)
def test_quotes_titles_and_decimal_commas(saved, table, rows):
    assert list(read_table(saved(table), lambda _: False, lambda cells: cells[1:]).rows) == rows


@pytest.mark.parametrize("end", ["", "\n", '\ng,"h"'])
def test_an_open_quote_is_named(saved, end):
    with pytest.raises(InputError, match="line 2: a quote is left open"):
        list(read_rows(saved('a,b\nc,"d\ne,f' + end)))


@given(st.lists(st.sampled_from([*',;\t "#\n\ra', "sep="])).map("".join))
def test_any_table_gives_rows_or_one_message(saved, table):
    try:
        numbers = [number for number, _ in read_rows(saved(table))]
    except InputError as error:
        assert "quote" in str(error)
    else:
        assert numbers == sorted(set(numbers))
