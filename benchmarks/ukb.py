"""UKB as a peer. `UKB` names the folder of its programs, `ukb_wsd` and `compile_kb`."""

import os
import subprocess
from pathlib import Path

from graphwsd import Lexicon
from graphwsd.graph.network import Network
from graphwsd.methods.problem import Problem


def ukb_folder() -> Path | None:
    return Path(os.environ["UKB"]) if os.environ.get("UKB") else None


def ukb_command(ukb: Path, lexicon: Lexicon, network: Network, scratch: Path) -> list[object]:
    """`ukb_wsd` with this network and the lexicon's dictionary; add its options and contexts."""
    ids = list(lexicon.synset_ids)
    start, neighbours = network.start.tolist(), network.neighbours.tolist()
    with (scratch / "graph.txt").open("w") as file:
        for node, id in enumerate(ids):
            ends = neighbours[start[node] : start[node + 1]] or [node]
            file.writelines(f"u:{id} v:{ids[end]}\n" for end in ends if end >= node)
    compiler = [ukb / "compile_kb", "-o", scratch / "graph.bin", scratch / "graph.txt"]
    subprocess.run(compiler, check=True, capture_output=True)
    with (scratch / "dictionary.txt").open("w") as file:
        for lemma in dict.fromkeys(word[:-2] for word in lexicon.words):
            senses = (f"{sense.synset.id}:{sense.count}" for sense in lexicon.senses(lemma))
            print(lemma, *senses, file=file)
    return [ukb / "ukb_wsd", "-K", scratch / "graph.bin", "-D", scratch / "dictionary.txt"]


def write_contexts(problems: list[Problem], path: Path, *, least: int = 0) -> Path:
    """One context for each sentence's targets. As in UKB's own experiments, neighbouring targets
    are added as context until there are `least` words."""
    with path.open("w") as file:
        for problem in problems:
            terms = [term for term in problem.terms if term.target]
            places = problem.sentence[problem.target].tolist()
            for sentence in dict.fromkeys(places):
                reach = 0
                while reach < len(problem.block.sentences) and (
                    sum(abs(place - sentence) <= reach for place in places) < least
                ):
                    reach += 1
                words = [
                    f"{problem.lexicon.lemma(term.word)}#{problem.lexicon.pos(term.word)}"
                    f"#{term.id}#{int(place == sentence)}"
                    for term, place in zip(terms, places, strict=True)
                    if abs(place - sentence) <= reach
                ]
                index = problem.block.sentences[sentence].index
                file.write(f"{problem.block.doc}.{index}\n{' '.join(words)}\n")
    return path
