from graphwsd.evaluation.runner import Meter, MeteredProblem
from tests.made_up import lexicon_of, problem_of


def test_shared_work_is_done_once_and_charged_to_all_that_use_it():
    now = 0

    def spend(seconds):
        nonlocal now
        now += seconds

    plain = problem_of(lexicon_of({"dog.n.01": "an animal"}), "dog.n")
    problem = MeteredProblem.around(plain, Meter(lambda: now))

    def graph():
        problem.shared("graph", lambda: spend(100))

    def paths():
        problem.shared("paths", lambda: (graph(), spend(10)))

    methods = [
        lambda: (paths(), graph(), spend(1)),
        lambda: (graph(), spend(2)),
        lambda: (paths(), spend(3)),
        lambda: spend(4),
    ]
    assert [problem.meter.alone(method)[1] for method in methods] == [111, 102, 113, 4]
    assert now == 120
