import json
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphwsd.answers.marks import Mark, marked
from graphwsd.output import svg
from graphwsd.output.markup import tag
from graphwsd.output.page import embedded
from graphwsd.output.tables import latex_text, markdown_text
from graphwsd.text.document import Sentence


@given(st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"])))
def test_any_text_comes_back_from_an_element_and_an_attribute(text):
    element = fromstring(tag("a", text, data_x=text))
    assert (element.text or "", element.get("data-x")) == (text, text)


def test_what_xml_cannot_hold_is_replaced():
    assert fromstring(tag("a", "x\x00\x1b\ud800y")).text == "x\ufffd\ufffd\ufffdy"


def test_numbers_lists_and_nothing():
    written = tag("g", [tag("b", 100), ["&", None]], x=1.504, y=0, class_="c", id=None)
    assert written == '<g x="1.5" y="0" class="c"><b>100</b>&amp;</g>'


def test_embedded_data_cannot_end_its_script():
    data = {"text": "</script><!--\x00"}
    assert json.loads(fromstring(embedded(data)).text) == data
    assert embedded(data).count("<") == 2


def test_marks_use_the_documents_offsets_and_never_overlap():
    marks = [Mark(*span, lambda text: tag("b", text)) for span in [(16, 19), (10, 15), (14, 17)]]
    assert marked(Sentence(1, 10, "a < b & c."), marks) == "<b>a &lt; b</b> <b>&amp; c</b>."


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([38.2, 69.4], [35, 40, 45, 50, 55, 60, 65, 70]),
        ([0, 0.3], [0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3]),
        ([5, float("nan")], [4, 4.5, 5, 5.5, 6]),
    ],
)
def test_a_scale_has_round_ticks_that_cover_its_values(values, ticks):
    scale = svg.Scale.over(values, 300, 100)
    assert scale.ticks == pytest.approx(ticks)
    assert (scale(ticks[0]), scale(ticks[-1])) == pytest.approx((300, 100))


def test_text_stays_text_in_latex_and_markdown():
    assert latex_text(r"\input{a_b} 5% & </x>") == (
        r"\textbackslash{}input\{a\_b\} 5\% \& \textless{}/x\textgreater{}"
    )
    assert markdown_text("</script> a|b\n_c_ max_flow") == r"\</script\> a\|b \_c\_ max_flow"
