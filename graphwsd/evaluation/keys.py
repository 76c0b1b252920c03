"""Key files: an instance id and its senses on each line."""

import re
from pathlib import Path

from graphwsd.errors import InputError
from graphwsd.files import open_text

Keys = dict[str, list[str]]

_FIELD = re.compile(r'[^\s,;"]+')
_SYNSET = re.compile(r"\d{8}-[nvasr]|[^%]+\.[nvasr]\.\d+", re.IGNORECASE)
_WEIGHTED = re.compile(r"(?:%.*:.*|\d{8}-[nvasr])/[\d.e+-]+$")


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
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            fields = _FIELD.findall(line.partition("!!")[0])
            if not fields or fields[0].startswith("#"):
                continue
            if fields[0].startswith(("<", "{")):
                problem = "a key file has an instance id and its senses on each line"
                raise InputError(path, number, f"{problem}, as `--format keys` writes them.")
            if _WEIGHTED.search(fields[-1]):
                raise InputError(path, number, f"{fields[-1]} has a weight; give senses alone.")
            rows.append(fields)

    first = next((at for at, fields in enumerate(rows) if names_sense(fields[-1])), 0)
    # A title or a header stands above the first sense, and does not begin with an id.
    rows[:first] = [fields for fields in rows[:first] if re.search(r"\d", fields[0])]
    answered = [fields for fields in rows if names_sense(fields[-1])]
    if answered and all(len(fields) > 2 and not names_sense(fields[1]) for fields in answered):
        rows = [fields[1:] for fields in rows if len(fields) > 1]

    keys: Keys = {}
    for id, *senses in rows:
        for sense in senses:
            sense = sense.lower() if names_sense(sense) else sense
            if sense not in keys.setdefault(id, []):
                keys[id].append(sense)
    return keys
