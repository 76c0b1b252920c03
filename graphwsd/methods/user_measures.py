"""A user's plain function as a method."""

import runpy
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from inspect import getdoc
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb
from typing import Any, ClassVar

import numpy as np

from graphwsd.arrays import Floats
from graphwsd.errors import GraphwsdError, UsageError
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.methods.base import Method
from graphwsd.methods.contexts import Context
from graphwsd.methods.graph_method import GraphMethod, Verdict
from graphwsd.methods.local_measures import local_verdict
from graphwsd.methods.problem import Problem


def import_measure(reference: str) -> Any:
    """What `module:name` or `file.py:name` names. Modules are sought last in the current folder."""
    module, _, name = reference.rpartition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return runpy.run_path(module)[name] if module.endswith(".py") else resolve_name(reference)
    except Exception as error:
        raise UsageError(f"Cannot load the measure {reference}: {error}") from error


@dataclass(kw_only=True)
class UserMeasure(GraphMethod):
    function: ClassVar[Callable[[SentenceGraph], Any]]

    def judge(self, problem: Problem, context: Context) -> Verdict:
        graph = self.graph_of(problem, context)
        values = type(self).function(graph)
        if isinstance(values, Mapping):
            values = [values[graph.ids[node]] for node in graph.candidates]
        return local_verdict(graph, np.asarray(values, float), self.limits(graph))


def measure_method(function: Callable[[SentenceGraph], Any]) -> type[Method]:
    members = {"function": function, "fitted_on": "unknown", "__doc__": getdoc(function) or ""}
    return type(UserMeasure.__name__, (UserMeasure,), members)
