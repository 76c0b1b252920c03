"""The driver's values as plain data: whole for JSON, or short enough to read in a table."""

import json
import math
from collections.abc import Mapping
from typing import Any

from neo4j.graph import Node, Path, Relationship

#: The property that stands for a node of ours.
_CAPTIONS = {"Synset": "name", "Sense": "key", "Word": "lemma"}


def as_data(value: Any) -> Any:
    if isinstance(value, Node):
        return {"labels": sorted(value.labels), "properties": _properties(value)}
    if isinstance(value, Relationship):
        return {"type": value.type, "properties": _properties(value)}
    if isinstance(value, Path):
        steps = zip(value.relationships, value.nodes, strict=False)
        return {
            "nodes": list(map(as_data, value.nodes)),
            "relationships": [as_data(r) | {"forward": r.start_node == n} for r, n in steps],
        }
    if type(value) is list:  # points and durations are tuples
        return list(map(as_data, value))
    if isinstance(value, dict):
        return _properties(value)
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)  # as text, since JSON has no such number
    if isinstance(value, bytes | bytearray):
        return value.hex()
    return value if value is None or isinstance(value, str | int | float) else str(value)


def as_text(value: Any) -> Any:
    """Numbers, strings and lists stay what they are."""
    if type(value) is list:
        return list(map(as_text, value))
    if isinstance(value, bool | dict | Node | Relationship | Path):
        return _text(value)
    return as_data(value)


def caption(node: Node) -> str:
    """Return the property that stands for a node, or nothing if it has none such."""
    keys = [key for label, key in _CAPTIONS.items() if label in node.labels] or [
        "name",
        "text",
        "form",
    ]
    return str(next(filter(None, map(node.get, keys)), ""))


def _properties(entity: Mapping[str, Any]) -> dict[str, Any]:
    return {key: as_data(entity[key]) for key in sorted(entity)}


def _text(value: Any) -> str:
    if isinstance(value, Node):
        labels = "".join(f":{label}" for label in sorted(value.labels))
        if value.labels & _CAPTIONS.keys() and (name := caption(value)):
            return f"({labels} {name})"
        return f"({labels} {_text(dict(value))})" if len(value) else f"({labels})"
    if isinstance(value, Relationship):
        return f"[:{value.type} {_text(dict(value))}]" if len(value) else f"[:{value.type}]"
    if isinstance(value, Path):
        text = _text(value.start_node)
        for step, here, there in zip(
            value.relationships, value.nodes, value.nodes[1:], strict=False
        ):
            arrow = "-[:{}]->" if step.start_node == here else "<-[:{}]-"
            text += arrow.format(step.type) + _text(there)
        return text
    if type(value) is list:
        return f"[{', '.join(map(_text, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_text(value[key])}" for key in sorted(value)) + "}"
    return json.dumps(as_data(value), ensure_ascii=False)
