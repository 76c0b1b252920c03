"""Key files: an instance id and its senses on each line."""

import re
from pathlib import Path

from graphwsd.base.errors import InputError
from graphwsd.base.files import read_lines

Keys = dict[str, list[str]]

_DIGIT = re.compile(r"\d")
_FIELD = re.compile(r'[^\s,;"]+')
_SYNSET = re.compile(r"\d{8}-[nvasr]|[^%]+\.[nvasr]\.\d+", re.IGNORECASE)
_INSTANCE = re.compile(r"\bs\d+\.t\d+$")
_WEIGHTED = re.compile(r"(?:[^%]*%[^:]*:.*|.*\d{8}-[nvasr])/[\d.e+-]+")


def names_synset(reference: str) -> bool:
    """Whether it is a name such as `bank.n.01` or an id such as `09213565-n`."""
    return "%" not in reference and bool(_SYNSET.fullmatch(reference))


def names_sense(reference: str) -> bool:
    """Whether it is a sense key or names a synset, and so is no label of a user's own."""
    return "%" in reference or names_synset(reference)


def read_keys(path: str | Path) -> Keys:
    """The senses of each instance that has any. Lines with the same id add up.

    Spaces, tabs, commas and semicolons all separate. Senseval's and UKB's form is read too, with
    one more column before the id and a comment after `!!`.
    """
    rows = []
    for number, line in read_lines(path):
        fields = _FIELD.findall(line.partition("!!")[0])
        if not fields or fields[0].startswith("#"):
            continue
        if fields[0].startswith(("<", "{")):
            problem = "a key file has an instance id and its senses on each line"
            raise InputError(path, number, f"{problem}, as `--format keys` writes them.")
        if _WEIGHTED.fullmatch(fields[-1]):
            raise InputError(path, number, f"{fields[-1]} has a weight; give senses alone.")
        rows.append(_entry(fields))

    first = next((at for at, (_, senses) in enumerate(rows) if any(map(names_sense, senses))), 0)
    keys: Keys = {}
    for at, (id, senses) in enumerate(rows):
        # A title or a header stands above the first sense, and does not begin with an id.
        if senses and (at >= first or _DIGIT.search(id)):
            keys.setdefault(id, []).extend(senses)
    return {id: list(dict.fromkeys(senses)) for id, senses in keys.items()}


def _entry(fields: list[str]) -> tuple[str, list[str]]:
    """A line's id and senses, without other columns. If it has no sense, they are labels."""
    # A lexical sample's ids look like the names of synsets: `art.n art.n.12 art%1:06:00::`.
    skipped = 2 if len(fields) > 2 and fields[1].startswith(f"{fields[0]}.") else 1
    skipped = 0 if _INSTANCE.search(fields[-1]) else skipped  # the id stands last
    senses = [at for at, f in enumerate(fields) if "%" in f or (at >= skipped and names_synset(f))]
    if not senses or len(senses) == len(fields):
        return fields[0], fields[1:]
    others = fields[: senses[0]][::-1] or [
        fields[at] for at in sorted({*range(len(fields))} - {*senses})
    ]
    return next(filter(_DIGIT.search, others), others[0]), [fields[at].lower() for at in senses]
