"""The docs' examples run, and their links lead somewhere.

A page's `python` blocks run in one namespace, and its `console` lines that begin with `$ ` run in
bash, all in one empty folder. Output that is shown must match, with `...` for anything. Blocks
marked `sh` or `py` need data, a server or minutes, and are not run.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    return re.findall(
        r"^```(python|console)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE
    )


def pattern(shown):
    parts = (r"\s+".join(map(re.escape, part.split())) for part in shown.split("..."))
    return r"\s*" + ".*".join(parts) + r"\s*"


@pytest.mark.parametrize("page", [*filter(blocks, PAGES)], ids=lambda page: page.name)
def test_examples_run(page, wordnet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    namespace = {"__name__": "__main__"}
    for kind, code in blocks(page):
        if kind == "python":
            exec(compile(code, page.name, "exec"), namespace)
            continue
        for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", code, re.M):
            command = command.replace("scripts/run", "graphwsd")
            done = subprocess.run(["bash", "-c", command], capture_output=True, text=True)
            failure = shown.lstrip().startswith("Error")
            assert (done.returncode != 0) == failure, f"{command}\n{done.stderr}"
            outputs = (done.stdout, done.stderr + done.stdout, done.stdout + done.stderr)
            if shown.strip():
                matches = (re.fullmatch(pattern(shown), output, re.DOTALL) for output in outputs)
                assert any(matches), f"{command}\n{done.stderr}{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        file = page.parent / (target or page.name)
        assert file.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", file.read_text(), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
            assert anchor in slugs, f"{target}#{anchor}"


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text()))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}
