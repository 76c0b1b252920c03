"""Cutting English text into tokens, much as the English Web Treebank does. It needs no lexicon."""

import re
import unicodedata
from itertools import accumulate
from unicodedata import category

from graphwsd.text.sentences import ABBREVIATIONS

HYPHENS = frozenset("-‐‑")

# Only single characters repeat possessively: Python before 3.11.5 gets it wrong for groups.
_MARKS = re.escape("".join(c for c in map(chr, range(0x300, 0x1800)) if category(c)[0] == "M"))
_LETTERS = rf"(?:[^\W_¹²³⁰⁴-⁹]++(?:\u00ad\r?\n)?[{_MARKS}\u00ad\u200c\u200d\u2060]*+)+"
_APOSTROPHE = r"(?:['’ʼ´]|&(?:\#x27|\#0?39|\#8217|\#x2019|rsquo|apos);)"
_NOT = rf"n\ ?{_APOSTROPHE}\ ?t\b"
_ENDINGS = (  # of domains and of files
    "com|org|net|edu|gov|io|uk|de|fr|eu|ca|au|ai|app|dev|info|html?|pdf|docx?|xlsx?|txt|jpe?g|png|"
    "gif|md|py|js|json|ya?ml|toml|csv|xml|exe|dll|zip|gz|log|sh|ini|cfg|conf|php|css"
)
_UNITS = "[mkµ]?g|[ck]?m|mm|m?l|lbs?|oz|ft|mph|[kmgt]b|[kmg]?hz|ms|mins?|hrs?|[ap]m"
_CLITIC = rf"{_APOSTROPHE}(?:s|re|ve|ll|d|m)\b"
_ENTITY = r"&(?:[a-z]{2,6}|\#\d+);"
_PREFIXES = "e|re|co|de|un|non|pre|mid|mis|sub|neo|anti|semi|multi|inter|intra|ultra"
_TOKEN = re.compile(
    rf"""(?=\S)(
      (?-i:[A-Za-z]++)(?=[\s,])(?!\ {_APOSTROPHE}\ ?t\b)   # most tokens, and so first
    | [,("] | \.\Z
    | <(?:style|script)\b[^<>]{{0,200}}>[^<]{{0,2000}}</(?:style|script)>
    | </?[a-z][a-z0-9]{{0,9}}(?:\s+[\w-]+=[^<>]{{0,200}})?\ ?/?> | {_ENTITY} | \x1b\[[\d;]*m
    | (?:https?://|ftp://|www\.)[^\s<>"]*[^\s<>"'’”.,;:!?)\]]
    | [\w.+-]{{1,64}}+@[\w-]++(?:\.[\w-]++)*
    | (?:[a-z0-9-]{{1,40}}+\.){{1,4}}(?:{_ENDINGS}|[a-z]{{2}}(?=/))\b
      (?:/[^\s<>"]*[\w/])?
    | (?:[a-z]:|\\)\\[^\s<>"]*\w | (?<![\w/])(?:~|\.\.?)?/[\w.-]++/[^\s<>"]*[\w/]  # paths
    | (?:[\w.-]{{1,60}}+/){{1,12}}[\w-]{{1,60}}+\.(?:{_ENDINGS})\b
    | (?<=\]\()[^\s()]{{1,300}}+(?=\))
    | (?<!\S)--[a-z][\w-]++(?!\S)
    | [a-z]\w{{0,40}}+(?:\.\w{{1,40}}+){{0,6}}\(\)   # calls
    | (?:[a-z][a-z0-9]{{0,40}}+\.){{0,4}}[a-z][a-z0-9]{{0,40}}+(?:_[a-z0-9]++)+
    | (?<!`)`[^\s`][^`\n]{{0,200}}+(?<![\s(])`(?!`) | (?<=\d\ )(?-i:ms)(?=\.)
    | \w{{1,40}}+(?:\\[\w.-]{{0,60}}\w){{1,30}} | (?-i:[A-Z_]{{2,40}}+)=\w++
    | (?-i:[a-z]{{2,40}}+(?:\.[a-z]\w{{1,40}}+){{1,6}})(?!\w)   # item.name
    | (?<![\w.,])\d{{1,9}}+(?:[.,:]\d++)?(?=(?:{_UNITS})\b)
    | [@\#][a-z]\w*+
    | (?:[a-z]\.){{2,}}(?:[a-z]\b)? | [a-z]\.[a-z]\b
    | (?:{"|".join(map(re.escape, sorted(ABBREVIATIONS)))})\.(?!\.)
    | (?-i:[A-Z]\.(?=\s+[A-Z]))
    | \d++(?:[.,:/]\d++)+
    | [a-z]{{2,6}}(?={_NOT}) | {_NOT} | (?<=\S){_CLITIC} | {_CLITIC}(?=\ )
    | (?:(?:{_PREFIXES})[-‐‑](?=[a-z]))?{_LETTERS}
      (?:(?!{_CLITIC}|{_ENTITY})(?:{_APOSTROPHE}|&){_LETTERS})*
    | \ufffc++ | [.!?]++ | --++ | `` | '' | [*=_~]++ | [:;]-?[()]
    | [^\s\u200b\ufeff]
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_NEGATION, _SPELT_APOSTROPHE = (re.compile(each, re.IGNORECASE) for each in (_NOT, _APOSTROPHE))
_PLAIN = str.maketrans(
    dict.fromkeys("’‘ʼ´", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‐‑–", "-")
    | dict.fromkeys("\u00ad\u200c\u200d\u2060", "")
    | {"—": "--", "æ": "ae", "œ": "oe"}
)


def tokenise(text: str) -> list[str]:
    """The tokens of a text.

    >>> tokenise("Dr. Lee didn't re-read well-known books.")
    ['Dr.', 'Lee', 'did', "n't", 're-read', 'well', '-', 'known', 'books', '.']
    """
    return _TOKEN.findall(text)


def spans(text: str, offset: int = 0) -> tuple[list[str], list[int], list[int]]:
    """The tokens of a text, where each starts and where each ends, counted from `offset`."""
    pieces = _TOKEN.split(text)  # gaps and tokens, by turns
    bounds = list(accumulate(map(len, pieces), initial=offset))
    return pieces[1::2], bounds[1:-1:2], bounds[2::2]


def normal_form(token: str) -> str:
    """A token in lower case, with plain quotes and hyphens, and composed accents."""
    if not token.isalnum():
        token = "n't" if _NEGATION.fullmatch(token) else _SPELT_APOSTROPHE.sub("'", token)
    if not token.isascii():
        token = "".join(token.split()) if "\u00ad" in token else token
        token = unicodedata.normalize("NFKC", token.lower().translate(_PLAIN))
    if token.isalnum():
        return token.lower()
    return '"' if token in ("``", "''") else "_".join(token.lower().split()).replace("-_", "-")


def without_accents(form: str) -> str:
    if form.isascii():
        return form
    return "".join(c for c in unicodedata.normalize("NFD", form) if not unicodedata.combining(c))
