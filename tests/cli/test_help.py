import re
import subprocess
import sys
from pathlib import Path

import pytest

from graphwsd import cli as package
from graphwsd.cli import HEADINGS


def test_each_command_stands_once_under_a_heading(cli):
    sections = re.findall(r"^(\S.*):\n((?:  .*\n)+)", cli("--help").stdout, re.MULTILINE)
    listed = {title: tuple(re.findall(r"^  (\w+)", rows, re.MULTILINE)) for title, rows in sections}
    assert listed == {"Options": (), **HEADINGS}
    sources = Path(package.__file__).parent.rglob("*.py")
    modules = [
        path.parent.name if path.stem == "__init__" else path.stem
        for path in sources
        if re.search(r"^(def command\(|command = )", path.read_text(), re.MULTILINE)
    ]
    assert sorted(name for names in listed.values() for name in names) == sorted(modules)


@pytest.mark.parametrize("group", [(), ("space",), ("corpus",), ("edits",)])
def test_no_summary_is_cut_short(cli, group):
    commands = cli(*group, "--help").stdout.partition("Show this message and exit.\n\n")[2]
    rows = re.findall(r"^  (\w+) +(.*(?:\n {3,}.*)*)", commands, re.MULTILINE)
    assert rows
    for name, summary in rows:
        whole = " ".join(summary.split())
        assert re.search(r"[^.]\.$", whole)
        assert whole in " ".join(cli(*group, name, "--help").stdout.split())


def test_one_commands_help_imports_no_other_command():
    code = """if True:
        import sys
        from graphwsd.cli import COMMANDS, main
        main(["senses", "--help"], standalone_mode=False)
        print([name for name in COMMANDS if f"graphwsd.cli.{name}" in sys.modules])
    """
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.splitlines()[-1] == "['senses']"
