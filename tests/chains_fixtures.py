"""The passage that Barzilay and Elhadad (1997) work through, and a wordnet of just its senses."""

import pytest

from tests.made_up import lexicon_of


@pytest.fixture(scope="session")
def kenny():
    return (
        "Mr Kenny is the person that invented an anaesthetic machine which uses microcomputers to "
        "control the rate at which anaesthetic is pumped into the blood. Such machines are nothing "
        "new. But his device uses two microcomputers to achieve much closer monitoring of the pump "
        "feeding the anaesthetic to the patient."
    )


@pytest.fixture(scope="session")
def kenny_lexicon():
    return lexicon_of(
        {
            "mr.n.01": "a man",
            "person.n.01": "a human being",
            "person.n.02": "a human body",
            "person.n.03": "a category of grammar",
            "machine.n.01": "a mechanical device",
            "machine.n.02": "an efficient person",
            "microcomputer.n.01": "a small computer",
            "device.n.01": "an instrument",
            "device.n.02": "a clever trick",
            "pump.n.01": "a machine that moves fluid",
            "pump.n.02": "a shoe",
        },
        [
            ("mr.n.01", "person.n.01"),
            ("machine.n.02", "person.n.01"),
            ("machine.n.01", "device.n.01"),
            ("microcomputer.n.01", "machine.n.01"),
            ("pump.n.01", "machine.n.01"),
        ],
    )
