"""The Python API explains itself, and what it says is true."""

import doctest
import inspect
import pkgutil
import pydoc
import re
from importlib import import_module

import graphwsd
from scripts.build_api_reference import PAGE, parameters, public_objects, reference


def test_dir_and_help_show_every_name():
    assert [getattr(graphwsd, name).__name__ for name in graphwsd.__all__] == graphwsd.__all__
    assert set(graphwsd.__all__) < set(dir(graphwsd))
    shown = pydoc.render_doc(graphwsd, renderer=pydoc.plaintext)
    assert [name for name in graphwsd.__all__ if f"{name}(" not in shown] == []


def test_docstrings_have_each_parameter_and_the_result():
    lacking = []
    for name, value in public_objects():
        text = inspect.getdoc(value) or ""
        described = re.findall(r"(?m)^    \**(\w+): ", text)
        lacking += [f"{name}({p.name})" for p in parameters(value) if p.name not in described]
        gives = inspect.isroutine(value) and callable(value)
        gives = gives and inspect.signature(value).return_annotation not in (None, "None")
        lacking += [name] * (not text or (gives and "Returns:" not in text))
    assert lacking == []


def test_examples_in_docstrings(wordnet, write):
    names = {name: getattr(graphwsd, name) for name in graphwsd.__all__}
    modules = [each.name for each in pkgutil.walk_packages(graphwsd.__path__, "graphwsd.")]
    results = [doctest.testmod(import_module(m), extraglobs=names) for m in ["graphwsd", *modules]]
    assert sum(each.failed for each in results) == 0
    assert sum(each.attempted for each in results) >= 20


def test_the_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run: python -m scripts.build_api_reference"
