"""What a word that was not found may be a misspelling of."""

from collections import Counter
from collections.abc import Iterable


def near_spellings(form: str, words: Iterable[tuple[str, int]], count: int = 5) -> list[str]:
    """Of words with their frequencies, the nearest and commonest first."""
    from difflib import SequenceMatcher, get_close_matches

    weights = Counter[str]()
    for word, frequency in words:
        # Comparing with all would take seconds, and few slips change both ends of a word.
        if abs(len(word) - len(form)) < 3 and (word[:1] == form[:1] or word[-1:] == form[-1:]):
            weights[word] += frequency

    def nearness(word: str) -> float:
        swapped = sorted(word) == sorted(form)
        ratio = SequenceMatcher(None, word, form).ratio()
        return ratio + 0.1 * swapped + 0.01 * weights[word].bit_length()

    return sorted(get_close_matches(form, weights, 100, 0.7), key=nearness)[::-1][:count]
