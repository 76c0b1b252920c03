"""Small corpora and spaces."""

import pytest

from graphwsd.spaces import build_space

FARM = """Cats drink milk. Dogs drink milk. Cats chase mice. Dogs chase cats.
Cars burn petrol. Trucks burn petrol. Trucks carry cargo. Cars carry people."""


def cells(space, values="counts"):
    """`{unit: {context: value}}`, read from the arrays themselves."""
    start, columns, data = space.counted("start", "columns", values)
    return {
        unit: {
            space.context_names[int(columns[at])]: data[at].item()
            for at in range(start[row], start[row + 1])
        }
        for row, unit in enumerate(space.units)
    }


def conllu(*sentences):
    """Each word is `form/lemma/TAG/head/relation`."""
    lines = []
    for sentence in sentences:
        for number, word in enumerate(sentence.split(), 1):
            form, lemma, tag, head, relation = word.split("/")
            lines.append(
                f"{number}\t{form}\t{lemma or form}\t{tag}\t_\t_\t{head}\t{relation}\t_\t_"
            )
        lines.append("")
    return "\n".join(lines) + "\n"


@pytest.fixture
def farm(tmp_path):
    """The path of a space of `FARM`."""
    build_space(texts=[FARM]).save(path := tmp_path / "farm.space")
    return path
