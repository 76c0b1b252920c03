"""Noticing raw text that is not English, to which the tagger would give nonsense."""

import re
from collections import Counter

from graphwsd.text.stopwords import STOP_WORDS

OTHER_LANGUAGES = (
    "For another language, give CoNLL-U with lemmas and tags, and its wordnet with --lexicon."
)

#: The commonest small words of each language, without those that English text has too.
_MARKERS = {
    "German": """der die das und ist nicht ein eine einen zu von mit sich auf für dem den des auch
        sind wir ich sie wird im nach bei aus oder wenn haben""",
    "French": """le la les des une est et dans que qui pas sur avec du au aux nous vous je il elle
        sont cette mais ne un de""",
    "Spanish": """el la los las una es que en del por para con se su al como más pero muy está y de
        un lo""",
    "Italian": "il di che è non per una sono della nel gli anche più ho la un le si con del alla e",
    "Portuguese": "não uma que para com os da em por mais muito são foi está é de um ao na e o",
    "Dutch": "de het een en van niet dat op zijn voor ik je ook maar naar heeft wordt te er",
    "Swedish, Danish or Norwegian": "och og att det är er som på ikke inte jag jeg för til med en",
    "Polish or Czech": "się nie jest że na z w jak ale czy tak je se že jsem pro byl",
}
_LANGUAGES: dict[str, list[str]] = {}
for _language, _words in _MARKERS.items():
    for _word in _words.split():
        _LANGUAGES.setdefault(_word, []).append(_language)

_SAMPLE = 1500  # characters
_LEAST_MARKERS = 3
_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u02ff\u1e00-\u1eff\ufb00-\ufb06\uff00-\uff5e]")


def foreign_language(text: str) -> str:
    """Return the language that a text is clearly in, or an empty string if it may be English.

    >>> foreign_language("Der Zug ist nicht gekommen."), foreign_language("Die hard, El Paso!")
    ('German', '')
    """
    text = text[:_SAMPLE]
    words = text.split()
    other = 0 if text.isascii() else len(_OTHER_SCRIPT.findall(text))
    markers = [word for word in words if word in _LANGUAGES]  # lower case, so they are no names
    if len(markers) < 2 and not other:
        return ""
    english = sum(word.lower() in STOP_WORDS for word in words)
    if not english and other > 0.8 * sum(map(str.isalpha, text)) and other > 10:
        return "another script"
    markers += [word.lower() for word in words[:1] if word.istitle() and word.lower() in _LANGUAGES]
    votes = Counter(language for word in markers for language in _LANGUAGES[word])
    for language, count in votes.most_common(1):
        kinds = {word for word in markers if language in _LANGUAGES[word] and len(word) > 1}
        if len(kinds) >= _LEAST_MARKERS and count > max(1.5 * english, len(words) / 10):
            return language
    return ""
