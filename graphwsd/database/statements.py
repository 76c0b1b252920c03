"""Cypher that people run: their own statements, and the cookbook's."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from graphwsd.base.errors import UsageError, unknown
from graphwsd.database.connection import CYPHER, Database, QueryError, cypher_text
from graphwsd.lexicon import normal_lemma
from graphwsd.lexicon.references import standard_reference

_COMMENT = r"//[^\r\n]*|/\*.*?(?:\*/|\Z)"
_QUOTED = r"""'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|`[^`]*`?"""
_PIECE = re.compile(rf"(?P<comment>{_COMMENT})|{_QUOTED}|;|[^\s;'\"`/]+|\S", re.DOTALL)
_SYNSET_NAME = re.compile(r"(.+)\.([nvasr])\.(\d{1,3})")
_DEFAULTS = re.compile(r"^// :param (\{.*\})\s*$", re.MULTILINE)


class Statement(NamedTuple):
    text: str
    closed: bool = True  #: whether a semicolon ends it

    @property
    def defaults(self) -> dict[str, Any]:
        """The parameters of a comment such as `// :param {word: "bank"}`, as Browser takes them."""
        found = _DEFAULTS.search(self.text)
        if not found:
            return {}
        import yaml

        try:
            return dict(yaml.safe_load(found[1]))
        except yaml.YAMLError:
            raise UsageError(
                f'{found[0].strip()} should be like :param {{word: "bank"}}.'
            ) from None

    @property
    def summary(self) -> str:
        return self.text.partition("\n")[0].removeprefix("// ")

    def parameters(self, given: Mapping[str, str]) -> dict[str, Any]:
        defaults = self.defaults
        return defaults | {
            name: text if isinstance(defaults.get(name), str) else _value(text)
            for name, text in given.items()
        }


def split(text: str) -> list[Statement]:
    """At each semicolon outside of quotes and comments."""
    statements, start, has_code = [], 0, False
    for piece in _PIECE.finditer(text):
        if piece[0] == ";":
            statements += [Statement(text[start : piece.start()].strip())] * has_code
            start, has_code = piece.end(), False
        else:
            has_code |= not piece["comment"]
    return statements + [Statement(text[start:].strip(), closed=False)] * has_code


def recipe_names() -> list[str]:
    return sorted(path.stem for path in (CYPHER / "cookbook").glob("*.cypher"))


def is_recipe_name(text: str) -> bool:
    """No statement is a single word."""
    return bool(re.fullmatch(r"[\w-]+", text))


def recipe(name: str) -> Statement:
    normal = name.lower().replace("_", "-")
    if normal not in recipe_names():
        raise unknown("cookbook query", name, recipe_names())
    return Statement(cypher_text(f"cookbook/{normal}"))


def with_synset_names(
    database: Database, statement: Statement, parameters: Mapping[str, Any]
) -> dict[str, Any]:
    """Where a recipe takes a synset's name, its id or the key of one of its senses will do."""
    named = dict(parameters)
    for parameter, default in statement.defaults.items():
        if _SYNSET_NAME.fullmatch(str(default)):
            named[parameter] = synset_name(database, parameters["lexicon"], parameters[parameter])
    return named


def synset_name(database: Database, lexicon: str, given: str) -> str:
    """Return the name of the synset in Neo4j that a name, an id or a key stands for."""
    for reference in (given, standard_reference(given) or normal_lemma(given)):
        word = _SYNSET_NAME.fullmatch(reference)
        lemma, pos, number = word.groups() if word else ("", "", "0")
        rows = database.read(
            "synset_name",
            reference=reference,
            id=reference,
            lemma=lemma,
            pos=pos,
            number=int(number),
            lexicon=lexicon,
        )
        if rows:
            return str(rows[0][0])
    raise UsageError(
        f"Neo4j has no synset {given!r}. `graphwsd cypher senses -p word=WORD` lists a word's."
    )


def _value(text: str) -> Any:
    """JSON's numbers, lists, maps and quoted strings. `true` and `null` are words of WordNet."""
    try:
        return json.loads(text) if re.match(r'-?\d|["[{]', text) else text
    except ValueError:
        return text


def advice(error: QueryError, timeout: float) -> str:
    """Return the message for a statement that Neo4j has refused."""
    if error.code.endswith("AccessMode"):
        return "This query writes to the database. Add --write to allow it."
    if "TransactionTimedOut" in error.code:
        return f"The query was stopped after {timeout:g} s. Raise --timeout, or give 0."
    if error.code.endswith("ParameterMissing"):
        return f"{error}. Give each with -p NAME=VALUE."
    return str(error)
