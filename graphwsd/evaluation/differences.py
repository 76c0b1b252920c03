"""For error analysis: where two systems differ, and which labels a system confuses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from graphwsd.base.errors import UsageError
from graphwsd.evaluation.instances import Instances
from graphwsd.lexicon import Lexicon
from graphwsd.output.markup import Markup, tag
from graphwsd.output.page import page
from graphwsd.text.keys import Keys, names_sense

if TYPE_CHECKING:
    from graphwsd.evaluation.comparison import Answers

#: What a table shows of each row.
COLUMNS = ("instance", "word", "right", "gold", "a", "b", "sentence")

_RIGHT = ("neither", "a", "b", "both")
_AROUND = 60  # tokens on each side, since an example's context can be a whole document
_STYLE = """
main { max-width: 60em; } summary { margin-top: 20px; font-weight: bold; cursor: pointer; }
article { padding: 10px 0; border-top: 1px solid var(--rule); } article p { margin: 2px 0; }
article th { border: 0; } mark { background: var(--context); } td { overflow-wrap: anywhere; }
.right { color: var(--accent); } .wrong { color: var(--warning); }
"""


def difference_rows(instances: Instances, a: Answers, b: Answers) -> list[dict[str, Any]]:
    """Return what `Evaluation.differences` describes."""
    if instances.occurrences is None:
        raise UsageError("Key files have no sentences. Use `evaluate DATA --answers FILE`.")
    lexicon, rows = instances.lexicon(), []
    credit = np.nan_to_num([instances.credits(system.keys) for system in (a, b)]) > 0
    for (id, gold), right in zip(instances.gold.items(), credit[0] + 2 * credit[1], strict=True):
        keys = {"gold": gold, "a": a.keys.get(id, []), "b": b.keys.get(id, [])}
        senses = {who: _described(own, lexicon) for who, own in keys.items()}
        if senses["a"].keys() == senses["b"].keys():
            continue
        tokens, first, stop = instances.occurrences[id]
        before, word, after = (
            " ".join(token.text for token in tokens[max(begin, 0) : end])
            for begin, end in ((first - _AROUND, first), (first, stop), (stop, stop + _AROUND))
        )
        row = {"instance": id, "word": word, "right": _RIGHT[right]}
        row |= {who: " ".join(own) for who, own in senses.items()}
        row["sentence"] = " ".join(filter(None, (before, word, after)))
        row |= {f"{who}_definition": "; ".join(own.values()) for who, own in senses.items()}
        row |= {f"{who}_key": " ".join(own) for who, own in keys.items()}
        start = len(before) + bool(before)
        rows.append({**row, "start": start, "a_method": a.name, "b_method": b.name})
    return rows


def _described(references: Sequence[str], lexicon: Lexicon) -> dict[str, str]:
    """Each sense's synset name and definition. A user's own label has no definition."""
    found = {}
    for reference in references:
        if names_sense(reference) and lexicon.find_synset(reference) is not None:
            synset = lexicon.synset(reference)
            found[synset.name] = synset.definition
        else:
            found[reference] = ""
    return found


def differences_page(
    rows: Sequence[Mapping[str, Any]], a: str, b: str, total: int, record: Sequence[str]
) -> Iterator[str]:
    """Lay the rows out by who is right. `a` and `b` are what to call the systems, and `record` has
    the lines of their settings."""
    title = f"Where {a} and {b} differ"
    headings = {
        "a": f"Only {a} is right",
        "b": f"Only {b} is right",
        "neither": "Both are wrong",
        "both": "Both are right, since the instance has several gold senses",
    }
    groups = {right: [row for row in rows if row["right"] == right] for right in headings}
    names = {"gold": "gold", "a": a, "b": b}
    sections = (
        tag(
            "details",
            tag("summary", f"{headings[right]}: {len(own):,}"),
            (_instance(row, names) for row in own),
            open="" if own is next(filter(None, groups.values())) else None,
        )
        for right, own in groups.items()
        if own
    )
    count = tag("p", f"They give different answers on {len(rows):,} of {total:,} instances.")
    settings = (tag("p", line, class_="muted") for line in record)
    return page(title, [tag("main", tag("h1", title), count, settings, sections)], style=_STYLE)


def _instance(row: Mapping[str, Any], names: Mapping[str, str]) -> Markup:
    text, start, end = row["sentence"], row["start"], row["start"] + len(row["word"])
    senses = (
        tag(
            "tr",
            tag("th", name),
            tag(
                "td",
                tag("b", row[who] or "no answer"),
                " ",
                row[f"{who}_definition"],
                class_="right" if who == "gold" or row["right"] in (who, "both") else "wrong",
            ),
        )
        for who, name in names.items()
    )
    return tag(
        "article",
        tag("p", row["instance"], class_="muted"),
        tag("p", text[:start], tag("mark", row["word"]), text[end:], class_="text"),
        tag("table", senses),
    )


def confusion_rows(gold: Keys, words: Mapping[str, str], keys: Keys) -> list[dict[str, Any]]:
    """Return one system's part of what `Evaluation.confusion` describes."""
    answers = {id: keys.get(id, [""])[0] for id in gold}
    counts = Counter(
        (words[id], answer if answer in gold[id] else gold[id][0], answer)
        for id, answer in answers.items()
    )
    if len(found := {word for word, _, _ in counts}) > 1:
        names = ("word", "gold", "answer", "count")
        return [dict(zip(names, (*key, n), strict=True)) for key, n in sorted(counts.items())]
    word, labels = found.pop(), sorted({label for _, *pair in counts for label in pair if label})
    return [
        {"word": word, "gold": right, **{f"as {x}": counts[word, right, x] for x in labels}}
        for right in labels
    ]
