"""The docs' examples run, and their links lead somewhere.

A page's blocks run from the top, in one empty folder:

- A block whose sentence ends in "as `NAME`:" is saved under that name.
- `python` blocks share one namespace. An `output` block shows what the one before it prints.
- In a `console` block, each line that begins with `$ ` runs in bash, and its output follows it.
  `graphwsd serve` starts a server on a free port, which then stands for the default address.
- Blocks marked `sh` or `py` need data, a server or minutes, and are not run.

Output that is shown must match, with `...` for anything.
"""

import io
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

import pytest

from graphwsd import Corpus
from tests.server_fixtures import serving

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
WITH_NEO4J = [ROOT / "README.md", ROOT / "docs/tutorial.md", ROOT / "docs/recipes.md"]

BLOCK = re.compile(r"(?:\sas\s`([\w.]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)
#: A command goes on after a backslash and within quotes, as in the shell.
COMMAND = re.compile(
    r"""^\$ ((?:\\[\s\S]|'[^']*'|"[^"]*"|[^\n'"\\])*)\n((?:(?!\$ ).*\n)*)""", re.MULTILINE
)
DEFAULT_ADDRESS = "http://127.0.0.1:8000"


def matches(shown, output):
    parts = (r"\s+".join(map(re.escape, part.split())) for part in shown.split("..."))
    return re.fullmatch(r"\s*" + ".*".join(parts) + r"\s*", output, re.DOTALL)


class Reader(ExitStack):
    """Does what a page says, in the current folder, and stops its server at the end."""

    def follow(self, page):
        namespace, printed, self.address = {"__name__": "__main__"}, "", None
        for file, kind, code in BLOCK.findall(page.read_text()):
            if file:
                Path(file).write_text(code)
            elif kind == "python":
                with redirect_stdout(io.StringIO()) as output:
                    exec(compile(self.addressed(code), page.name, "exec"), namespace)
                printed = output.getvalue()
            elif kind == "output":
                assert matches(code, printed), printed
            elif kind == "console":
                commands = COMMAND.findall(code)
                assert len(commands) == len(re.findall(r"^\$ ", code, re.MULTILINE)), code
                for command, shown in commands:
                    self.type(command.replace("scripts/run", "graphwsd"), shown)

    def addressed(self, code):
        if DEFAULT_ADDRESS not in code:
            return code
        assert self.address, "The page has not started a server."
        return code.replace(DEFAULT_ADDRESS, self.address)

    def type(self, command, shown):
        if command.startswith("graphwsd serve"):
            client = self.enter_context(serving("explorer.edits", *shlex.split(command)[2:]))
            self.address = str(client.base_url).rstrip("/")
            return
        done = subprocess.run(
            ["bash", "-c", self.addressed(command)], capture_output=True, text=True
        )
        failure = shown.lstrip().startswith("Error")
        assert (done.returncode != 0) == failure, f"{command}\n{done.stderr}"
        if shown.strip():
            outputs = (done.stdout, done.stderr + done.stdout, done.stdout + done.stderr)
            found = any(matches(shown, output) for output in outputs)
            assert found, f"{command}\n{done.stderr}{done.stdout}"


@pytest.fixture
def reader(wordnet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Reader() as reader:
        yield reader


@pytest.fixture
def borrowed_wordnet(run_cypher):
    """The suite's load of WordNet. Undoing the pages' edits is far quicker than a second load."""
    sizes = "RETURN COUNT { () }, COUNT { ()-->() }"
    before = run_cypher(sizes)
    overwritten = run_cypher("""
        CALL () {
            MATCH (n:Lexicon) RETURN n
            UNION MATCH (:Word {lemma: "mouse"})-[:HAS_SENSE]->(n) RETURN n
        }
        RETURN elementId(n), properties(n)
    """)
    yield
    if run_cypher('MATCH (n:Corpus {name: "tickets"}) RETURN n.name'):
        Corpus("tickets").remove()
    run_cypher("""
        MATCH (word:Word {lemma: "smartphone"})-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset)
        DETACH DELETE word, sense, synset
    """)
    run_cypher('MATCH (n:UsageNote {lexicon: "default"}) DELETE n')
    run_cypher("MATCH ()-[link:INFECTS]->() DELETE link")
    run_cypher(
        "UNWIND $rows AS row MATCH (n) WHERE elementId(n) = row[0] SET n = row[1]", rows=overwritten
    )
    assert run_cypher(sizes) == before, "A page has made an edit that this fixture does not undo."


def has_examples(page):
    return re.search(r"^```(python|console)$", page.read_text(), re.MULTILINE)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if has_examples(page) and page not in WITH_NEO4J],
    ids=lambda page: page.name,
)
def test_examples_run(page, reader):
    reader.follow(page)


@pytest.mark.parametrize("page", WITH_NEO4J, ids=lambda page: page.name)
def test_examples_run_with_neo4j(page, reader, borrowed_wordnet):
    reader.follow(page)


@pytest.mark.parametrize("name", ["tutorial.md", "recipes.md"])
def test_only_the_start_of_neo4j_is_left_to_the_fixtures(name):
    for file, kind, code in BLOCK.findall((ROOT / "docs" / name).read_text()):
        assert file or kind in ("python", "output", "console") or "scripts/neo4j start" in code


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
