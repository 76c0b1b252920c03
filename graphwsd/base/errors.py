"""The failures that a user can fix. Each message names the cause and the way out."""

from collections.abc import Iterable

_SHOWN = 400  # characters at each end of a message


class GraphwsdError(Exception):
    """A failure that you can fix. Its message names the cause and the way out.

    The command line prints that message, and exits with status 1.
    """


class UsageError(GraphwsdError, ValueError):
    """A wrong option or argument: exit status 2."""


class UnavailableError(GraphwsdError):
    """Something that the work needs is not there, such as a server or a library."""


class InputError(GraphwsdError):
    """A fault in a file that the user gave."""

    def __init__(self, file: object, line: int | None, problem: str) -> None:
        super().__init__(file, line, problem)

    def __str__(self) -> str:
        file, line, problem = self.args
        if len(problem) > 2 * _SHOWN:  # it quotes a huge value
            problem = f"{problem[:_SHOWN]} ... {problem[-_SHOWN:]}"
        return f"{file}: {problem}" if line is None else f"{file}, line {line}: {problem}"


def unknown(kind: str, name: str, choices: Iterable[str]) -> UsageError:
    """The error for a name that is not among a short list of choices."""
    from difflib import get_close_matches

    choices = list(choices)
    near = get_close_matches(name.lower(), choices, n=1)
    hint = f" Did you mean {near[0]!r}?" if near else ""
    listed = f" Choose from: {', '.join(choices)}." if choices else " There are none."
    return UsageError(f"Unknown {kind} {name!r}.{hint}{listed}")
