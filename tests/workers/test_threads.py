import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from graphwsd import Disambiguator
from tests.scale_fixtures import SENTENCES


@pytest.fixture
def restless_threads():
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(before)


@pytest.mark.parametrize("method", ["ppr", "hybrid", "degree", "chains", "lesk"])
def test_eight_threads_on_a_cold_disambiguator_give_the_answers_of_one(
    method, wordnet, restless_threads
):
    texts = [*SENTENCES, " ".join(SENTENCES[:2]), " ".join(SENTENCES[2:4])]
    shared, start = Disambiguator(method, top=3), Barrier(8)

    def work(first):
        start.wait()
        return {text: shared.disambiguate(text) for text in texts[first:] + texts[:first]}

    with ThreadPoolExecutor(8) as pool:
        found = [*pool.map(work, range(8))]
    alone = Disambiguator(method, top=3)
    assert found == [{text: alone.disambiguate(text) for text in texts}] * 8
