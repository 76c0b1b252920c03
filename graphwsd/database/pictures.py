"""The nodes and relationships in a query's result, as a diagram."""

from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any

from neo4j import graph

from graphwsd.base.errors import UsageError
from graphwsd.database.values import caption
from graphwsd.lexicon.relations import STORED_INVERSE
from graphwsd.output.diagram import Arrow, Node, diagram, refuse_too_many, write_diagram
from graphwsd.output.markup import Markup

_TITLE = "The result of a Cypher query"
_UPWARD = {relation.upper() for relation in STORED_INVERSE.values()}


class Drawing:
    def __init__(self) -> None:
        self.nodes: dict[Hashable, graph.Node] = {}
        self.arrows: dict[str, Arrow] = {}

    def add(self, values: Iterable[Any]) -> None:
        """Take whatever can be drawn, at any depth."""
        for value in values:
            if isinstance(value, graph.Node):
                if (
                    len(value) or value.element_id not in self.nodes
                ):  # a relationship's ends are bare
                    self.nodes[value.element_id] = value
            elif isinstance(value, graph.Relationship):
                self.add(value.nodes)
                a, b = (node.element_id for node in value.nodes if node is not None)
                self.arrows[value.element_id] = Arrow(a, b, value.type, value.type in _UPWARD)
            elif isinstance(value, graph.Path):
                self.add([*value.nodes, *value.relationships])
            elif isinstance(value, list | tuple | dict):
                self.add(value.values() if isinstance(value, dict) else value)
            refuse_too_many(len(self.nodes), len(self.arrows), "Add a LIMIT to the query.")

    def write(self, format: str, path: Path | None) -> None:
        write_diagram(self.picture(), _TITLE, format, path)

    def picture(self) -> Markup:
        if not self.nodes:
            raise UsageError(
                "There is nothing to draw: the query must return nodes, relationships or paths."
            )
        nodes = {key: _box(node) for key, node in self.nodes.items()}
        return diagram(nodes, [*self.arrows.values()], _TITLE)


def _box(node: graph.Node) -> Node:
    name, tip = caption(node), str(node.get("definition", node.get("text", "")))
    label = name or ":".join(sorted(node.labels)) or "?"
    return Node(label, tip, synset=name if name and "Synset" in node.labels else None)
