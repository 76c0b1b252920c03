"""Every command and public name on a small and a large input, and the cost of ten times the input.

python -m benchmarks.everything                # 5 to 10 minutes
python -m benchmarks.everything space Lexicon  # the rows that have one of these in their names
python -m benchmarks.everything --cpu growth   # CPU time, for a busy machine

With NEO4J_URI set it times the Neo4j commands too, after `setup`, and leaves the lexicon
`benchmark` there; WordNet must be loaded. The tables go to standard output, and the commands'
notes to standard error.
"""

import os
import shlex
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import graphwsd
from benchmarks.masc import Inputs
from benchmarks.timing import GRAPHWSD, run, table
from graphwsd import Disambiguator, Lexicon, evaluation
from graphwsd.cli import COMMANDS, main, space
from graphwsd.formats.annotations import FORMATS
from graphwsd.methods.registry import method_names
from graphwsd.text.readers import FORMATS as INPUT_FORMATS


class Case(NamedTuple):
    name: str  #: all that it covers, separated by commas
    code: str  #: arguments, or Python after `>>>`; `{kind}` is a file of `masc.Inputs`
    large: int = 0  #: none, for what takes no input
    small: int = 20
    unit: str = "word"


K = 1000
CORPUS = {"large": 400 * K, "small": 20 * K}  # enough to learn or to count from
PAIRS, EDGES = {"small": 1, "unit": "pair"}, {"small": 1, "unit": "edge"}
WSD = "disambiguate --format jsonl"
SLOW = {"ppr-w2w": 200, "ppr-exact": 2 * K, "max-flow": 500, "betweenness": 500, "hybrid": 5 * K}
SLOW |= {"hybrid-kb": 5 * K, "compactness": 200, "entropy": 500, "density": 500}
SLOW |= dict.fromkeys(["degree", "pagerank", "personalised-pagerank", "hits", "kpp"], 2 * K)
TRAINED = {"naive-bayes": "model", "model": "model", "decision-list": "list", "corpus-lesk": "lesk"}
FILES = {"wsd-xml": "xml"}
QUESTIONS = ["antonyms {space} good", "clusters {space}", "contexts {space} time", "edges {space}"]
QUESTIONS += ["export {space}", "hyponymy {space} time year", "import {vectors} -o {out}"]
QUESTIONS += ["info {space}", "neighbours {space} time", "relations {space} --min-count 5"]
QUESTIONS += ["build -i {text} -o {out}", "collocations -i {text}", "expressions -i {text}"]

COMMAND_LINE = [
    Case("--help", "--help"),
    Case("methods", "methods"),
    Case("senses", "senses geese"),
    Case("nearest", "nearest violin"),
    Case("related", "related violin.n.01 cello.n.01"),
    Case("related --format svg", "related car.n.01 --format svg"),
    Case("centrality", "centrality"),
    Case("search", "search artifact.n.01 -i {text}", 20 * K),
    Case("--edits", "disambiguate bank --edits {edits}", K, 1, "line"),
    Case("setup", "setup --name benchmark --wordnet {wordnet}"),
    *(
        Case(f"-m {m}", f"{WSD} -m {m} -i {{text}}", SLOW.get(m, 20 * K))
        for m in method_names()
        if m not in TRAINED
    ),
    *(
        Case(f"-m {m}", f"{WSD} -m {m} -i {{text}} --model {{{model}}}", 50 * K, 20 * K)
        for m, model in TRAINED.items()
    ),
    *(
        Case(f"--input-format {f}", f"{WSD} --input-format {f} -i {{{FILES.get(f, f)}}}", 20 * K)
        for f in INPUT_FORMATS
    ),
    *(
        Case(f"--format {f}", f"disambiguate -i {{text}} --format {f} -o {{out}}", 20 * K)
        for f in FORMATS
    ),
    Case("disambiguate", "disambiguate 'The crane waded in the marsh.'"),
    Case("--edges TABLE", "disambiguate bank --edges {edges}", 50 * K, **EDGES),
    Case("--edges YAML", "disambiguate bank --edges {yaml}", 50 * K, **EDGES),
    Case("explain", "explain -i {text}", 2 * K),
    Case("explain --format html", "explain -i {text} --format html", 2 * K),
    Case("explain -m ppr-exact", "explain -i {text} -m ppr-exact", 50),
    Case("chains", "chains -i {text}", 20 * K),
    Case("similarity", "similarity --pairs {pairs}", 10 * K, **PAIRS),
    Case("evaluate", "evaluate {xml} --gold {keys}", 20 * K),
    Case("score", "score {keys} {answers}", 200 * K),
    Case("pseudowords", "pseudowords time people -i {text}", **CORPUS),
    Case("train", "train {examples} -o {out}", **CORPUS),
    Case("rules", "rules {list}", **CORPUS),
    Case("bootstrap", "bootstrap -i {text} --word time -o {out}", **CORPUS),
    Case("parallel", "parallel {aligned}", 20 * K),
    *(Case(f"space {q.split()[0]}", f"space {q}", **CORPUS) for q in sorted(QUESTIONS)),
]

NEO4J = [
    Case("load", "load --lexicon benchmark --replace"),
    Case("cypher", "cypher senses -p word=bank --lexicon benchmark"),
    Case("--store neo4j", f"{WSD} --store neo4j --lexicon benchmark -i {{text}}", 200),
    Case("space link", "space link {space} --lexicon benchmark", **CORPUS),
    Case("space unlink", "space unlink --lexicon benchmark"),
    Case("corpus, corpus add", "corpus add benchmark --lexicon benchmark -i {jsonl} "
         "--input-format jsonl", 20 * K),
    Case("search --corpus", "search artifact.n.01 --corpus benchmark --lexicon benchmark"),
    Case("corpus remove", "corpus remove benchmark --lexicon benchmark"),
    Case("centrality --save", "centrality --save --lexicon benchmark"),
    Case("edits, edits apply", "edits apply {edits} --lexicon benchmark", K, 1, "line"),
    Case("edits export", "edits export --lexicon benchmark"),
    Case("Corpus", ">>> import graphwsd.text.readers as r; c = g.Corpus('timed')\n"
         "c.add(g.Disambiguator(), r.read_documents('{text}')); c.search('noun.food'); c.remove()",
         20 * K),
    Case("pull", "pull --lexicon benchmark --name benchmark-pulled"),
]  # fmt: skip

_PRELUDE = """
import graphwsd as g
def read(path): return open(path, encoding="utf-8").read()
"""
_WSD = ">>> d = g.Disambiguator()\n"
_BLOCKS = "from graphwsd.text.readers import read_documents as documents\n"
_NOUNS = ">>> x = g.open_lexicon()\nfor noun in read('{nouns}').split():\n "
PYTHON = [
    Case("Disambiguator, .disambiguate, Annotation, Alternative",
         ">>> [a.to_dict() for a in g.Disambiguator(top=3).disambiguate(read('{text}'))]", 20 * K),
    Case(".pipe", _WSD + "list(d.pipe(read('{lines}').splitlines()))", 20 * K),
    Case(".read, .stream, .job, text_encoding",
         _WSD + "with g.text_encoding('utf-8'): list(d.read('{text}'))", 20 * K),
    Case(".sense", _WSD + "for noun in read('{nouns}').split(): d.sense('A ' + noun, noun)", 500),
    Case("Method", ">>> class Last(g.Method):\n def score(self, p): return Scores(1.0 * p.rank)\n"
         "from graphwsd.methods.base import Scores\n"
         "g.Disambiguator(Last).disambiguate(read('{text}'))", 20 * K),
    Case("find_related, Relations", _NOUNS + "g.find_related(noun + '.n.01', 'dog.n.01')", 200),
    Case("rank_synsets, Centrality", ">>> g.rank_synsets().top(10)"),
    Case(".blocks, .problem, .score, .annotations", _WSD + _BLOCKS +
         "for p in map(d.problem, d.blocks(documents('{text}'))):\n"
         " d.annotations(p, d.score(p))", 20 * K),
    Case(".using, .annotate", _WSD + _BLOCKS +
         "list(map(d.using('lesk').annotate, d.blocks(documents('{text}'))))", 20 * K),
    Case(".explain, Explanation", _WSD + "d.explain(read('{text}')).render('html')", 2 * K),
    Case("open_lexicon, Lexicon, .open, .digest, .exceptions, .own_usage, .name_in_neo4j",
         ">>> x = g.open_lexicon(); x.digest, x.exceptions, x.own_usage, x.name_in_neo4j"),
    Case(".word, .lemma, .pos", _NOUNS + "w = x.word(noun, 'n'); x.lemma(w), x.pos(w)", 50 * K),
    Case(".senses, Sense", _NOUNS + "[s.key for s in x.senses(noun)]", 50 * K),
    Case(".synset, .find_synset, .edge_rows, Synset",
         _NOUNS + "x.synset(noun + '.n.01').related('hypernym')", 20 * K),
    Case("GraphwsdError", _NOUNS + "try: x.synset(noun)\n except g.GraphwsdError: pass", 50 * K),
    Case(".with_edges, .assemble, .save", ">>> from pathlib import Path; x = g.open_lexicon()\n"
         "x.with_edges(x.edges.only(['antonym'])).save(Path('{out}'))"),
    Case(".to_igraph", ">>> g.open_lexicon().to_igraph()"),
    Case(".to_networkx", ">>> g.open_lexicon().to_networkx()"),
    Case("sentence_graphs, SentenceGraph", ">>> g.sentence_graphs(read('{text}'))", 2 * K),
    Case("read_sentence_graphs", ">>> list(g.read_sentence_graphs('{conllu}'))", 2 * K),
    Case("nearest_synsets", ">>> g.nearest_synsets(read('{nouns}').split())", 2 * K),
    Case("lexical_chains, Chainer, Chain", ">>> g.lexical_chains(read('{text}'))", 20 * K),
    Case("summarise", ">>> g.summarise(read('{text}'))", 20 * K),
    Case("Similarity", ">>> s = g.Similarity()\n"
         "for pair in read('{pairs}').splitlines(): s(*pair.split())", 2 * K, **PAIRS),
    Case("train(), Model", ">>> g.train('{examples}')", **CORPUS),
    Case("bootstrap()", ">>> g.bootstrap('{text}', 'time')", **CORPUS),
    Case("build_space", ">>> g.build_space(texts=read('{lines}').splitlines())", **CORPUS),
    Case("open_space, Space", ">>> g.open_space('{space}').neighbours('time')", **CORPUS),
    Case("find_phrases", ">>> g.find_phrases('{text}').collocations()", **CORPUS),
    Case("evaluate(), Evaluation",
         ">>> from graphwsd.evaluation import evaluate; evaluate('{xml}', gold='{keys}')", 20 * K),
    Case("score()",
         ">>> from graphwsd.evaluation import score; score('{keys}', '{answers}')", 200 * K),
]  # fmt: skip

#: Shapes that near a limit of docs/limits.md, each timed at a tenth of its size too.
GROWTH = [
    Case("Raw text", f"{WSD} -i {{text}}", 50 * K),
    Case("A line without punctuation", f"{WSD} -i {{unbroken}} --input-format lines", 50 * K),
    Case("A token", f"{WSD} -i {{blob}}", 2000 * K),
    Case("A pre-tagged sentence", f"{WSD} -i {{sentence}} --input-format conllu", 10 * K),
    Case("Many short documents", f"{WSD} -i {{lines}} --input-format lines", 50 * K),
    Case("XML", f"{WSD} -i {{xml}}", 50 * K),
    Case("A document held whole", "chains -i {text}", 50 * K),
    Case("An explanation", "explain -i {text}", 5 * K),
    Case("An edge file", "disambiguate bank --edges {edges}", 500 * K, **EDGES),
    Case("A key file", "score {keys} {answers}", 200 * K),
]


def missing() -> set[str]:
    """The commands and public names that no row covers."""
    wanted = {*COMMANDS, *(f"space {name}" for name in space.command.commands)} - {"space"}
    wanted.remove("serve")  # `benchmarks.routes` times it
    for name in [*graphwsd.__all__, *evaluation.__all__]:
        wanted.add(f"{name}()" if name in COMMANDS else name)
    wanted |= {f".{name}" for name in [*vars(Disambiguator), *vars(Lexicon)] if name[0] != "_"}
    return wanted - {name for c in COMMAND_LINE + NEO4J + PYTHON for name in c.name.split(", ")}


def arguments(case: Case, inputs: Inputs) -> list[str]:
    return [part.format_map(inputs) for part in shlex.split(case.code)]


def processes(cases: list[Case], folder: Path, cpu: bool) -> Iterator[list[str]]:
    """A unit's cost is what the large input adds to the small one, so it leaves out starting."""

    def measure(case: Case, size: int) -> tuple[float, float]:
        inputs = Inputs(folder, size)
        if case.code.startswith(">>> "):
            found = run(sys.executable, "-c", _PRELUDE + case.code[4:].format_map(inputs))
        else:
            # The index `benchmark` is made from nothing, in a home of its own.
            env = {"GRAPHWSD_HOME": str(folder / "home")} if "benchmark" in case.code else {}
            found = run(GRAPHWSD, *arguments(case, inputs), env=env)
        return found.cpu_seconds if cpu else found.seconds, found.megabytes

    for case in cases:
        small, megabytes = measure(case, case.small)
        cells = [f"{small:.2f}", "", "", f"{megabytes:.0f}", ""]
        if case.large:
            large, megabytes = measure(case, case.large)
            each = max(large - small, 0) / (case.large - case.small)
            sizes = f"{case.small:,}; {case.large:,} {case.unit}s"
            cells[1:] = f"{large:.2f}", sizes, f"{megabytes:.0f}", f"{each * 1e6:,.1f}"
        yield [", ".join(f"`{name}`" for name in case.name.split(", ")), *cells]


def growth(cases: list[Case], folder: Path, cpu: bool) -> Iterator[list[str]]:
    """In this process, and minus the cost of a tiny input, since starting would hide growth."""
    clock = time.process_time if cpu else time.perf_counter

    def measure(case: Case, size: int) -> float:
        inputs = Inputs(folder, size)
        command = [*arguments(case, inputs), "-o", os.devnull]
        began = clock()
        main(command, standalone_mode=False)
        return clock() - began

    for case in cases:
        fixed, tenth = (
            min(measure(case, size) for _ in range(3)) for size in (case.small, case.large // 10)
        )
        whole = measure(case, case.large)
        ratio = (whole - fixed) / max(tenth - fixed, 1e-3)
        times = (f"{seconds:.2f}" for seconds in (fixed, tenth, whole))
        yield [case.name, f"{case.large:,} {case.unit}s", *times, f"{ratio:.0f}"]


def report(names: list[str], cpu: bool, folder: Path) -> None:
    if absent := missing():
        raise SystemExit(f"No row for: {', '.join(sorted(absent))}")
    columns = ["Small, s", "Large, s", "Sizes", "MB", "µs a unit"]
    commands = COMMAND_LINE + (NEO4J if os.environ.get("NEO4J_URI") else [])
    for title, header, cases, rows in [
        ("Command", columns, commands, processes),
        ("Python", columns, PYTHON, processes),
        ("Growth", ["Size", "Fixed, s", "A tenth, s", "All, s", "Ratio"], GROWTH, growth),
    ]:
        chosen = [c for c in cases if any(n in c.name or n == title.lower() for n in names or [""])]
        if chosen:
            table([title, *header], rows(chosen, folder, cpu))


if __name__ == "__main__":
    os.environ["GRAPHWSD_JOBS"] = "1"
    with TemporaryDirectory() as scratch:
        report(
            [name for name in sys.argv[1:] if name != "--cpu"], "--cpu" in sys.argv, Path(scratch)
        )
