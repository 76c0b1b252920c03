"""A few model-labelled examples of two senses of *plant*."""

import csv

import pytest

PLANT_ROWS = [
    ("The plant has green leaves and deep roots.", "plant", "living"),
    ("Water the plants, or their leaves will wilt.", "plant", "living"),
    ("This plant grows in wet soil.", "plant", "living"),
    ('She said: "A plant needs light; roots need soil."', "plant", "living"),
    ("Workers at the plant went on strike.", "plant", "factory"),
    ("The company closed two plants and fired the workers.", "plant", "factory"),
    ("The power plant burns coal.", "plant", "factory"),
    ("The café by the plant feeds the company's workers.", "plant", "factory"),
]


@pytest.fixture
def example_table(tmp_path):
    """`example_table(rows)` writes a CSV file, by default with a header."""

    def write(rows, header=("sentence", "word", "label"), name="examples.csv"):
        with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([header, *rows] if header else rows)
        return tmp_path / name

    return write


@pytest.fixture
def plant_rows():
    return list(PLANT_ROWS)


@pytest.fixture
def plant_model(tmp_path, wordnet):
    """A Naive Bayes model with the labels `living` and `factory`."""
    from graphwsd.learning.training import train

    train(PLANT_ROWS, lexicon=wordnet).save(tmp_path / "plant.model")
    return tmp_path / "plant.model"
