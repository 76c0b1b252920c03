"""Making users' text harmless for a terminal, which would obey the control codes in it."""

import re

_COMMANDS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")
_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def harmless(text: str) -> str:
    r"""Return text with its control codes spelt out as in JSON: `\u001b`. Line ends stay."""
    return _COMMANDS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    """Return text with one space for each run of white space and control codes."""
    return text if text.isprintable() and "  " not in text else _BREAKS.sub(" ", text)
