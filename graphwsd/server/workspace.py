"""What a server keeps open: the edited lexicon, and disambiguators for the settings asked for."""

import json
from functools import lru_cache
from inspect import getdoc
from pathlib import Path
from threading import Lock

from graphwsd.base.errors import UsageError, unknown
from graphwsd.disambiguator import Disambiguator
from graphwsd.indexes import open_index, open_lexicon
from graphwsd.lexicon import Lexicon
from graphwsd.loaders.stores import open_mirror
from graphwsd.methods.registry import method_class, method_names
from graphwsd.server.models import Options
from graphwsd.server.settings import Settings
from graphwsd.similarity import Similarity
from graphwsd.text.lookup import Lookup

_NEED_A_FILE = ("naive-bayes", "decision-list", "corpus-lesk", "model", "distributional")
_OF_EFFORT = ("budget", "steps", "exhaustive")  # a request may lower these, and not raise them


@lru_cache(1)
def methods() -> dict[str, str]:
    """Return the methods that a request may name, each with its description."""
    names = [name for name in method_names() if name not in _NEED_A_FILE]
    return {name: (getdoc(method_class(name)) or "").partition("\n")[0] for name in names}


class Opened:
    """One state of the edits file. Safe to share between threads."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.lookup, self.mirror = lexicon, Lookup(lexicon), open_mirror(lexicon)
        self._stores = lru_cache(4)(self._store)
        self._methods = lru_cache(8)(self._method)
        self.similarity = lru_cache(4)(lambda measure: Similarity(measure, lexicon=lexicon))

    def disambiguator(self, asked: Options) -> Disambiguator:
        relations = None if asked.relations is None else tuple(sorted(asked.relations))
        options = json.dumps(asked.options, sort_keys=True)
        wsd = self._methods(
            asked.method.lower().replace("_", "-"), options, asked.seed, relations, asked.prior
        )
        return wsd.asking(
            about=asked.about, pins=asked.pins, top=asked.top, min_confidence=asked.min_confidence
        )

    def _store(self, relations: tuple[str, ...] | None, prior: bool) -> Disambiguator:
        return Disambiguator("random", lexicon=self.lexicon, relations=relations, prior=prior)

    def _method(
        self, name: str, options: str, seed: int, relations: tuple[str, ...] | None, prior: bool
    ) -> Disambiguator:
        """A method's name or a free text could name a module or a file, so neither is taken."""
        if name != "ppr" and name not in methods():
            raise unknown("method", name, methods())
        declared = method_class(name).options()
        allowed = [
            n
            for n, o in declared.items()
            if o.metadata["choices"] or not isinstance(o.default, str)
        ]
        given = {
            option.replace("-", "_"): str(value) for option, value in json.loads(options).items()
        }
        for option in given.keys() - {*allowed}:
            raise unknown("option of this method:", option, allowed)
        wsd = self._stores(relations, prior).using(name, seed=seed, model=None, **given)
        for option in given.keys() & {*_OF_EFFORT}:
            if getattr(wsd.method, option) > (most := declared[option].default):
                raise UsageError(f"On the server, {option} has the limit {most:,}.")
        return wsd


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.edits = settings, Path(settings.edits)
        self.index = open_index(settings.lexicon)
        self._lock = Lock()
        self._opened: tuple[object, Opened] | None = None

    def now(self) -> Opened:
        """Return the lexicon as the edits file has it now, whoever has changed that."""
        try:
            status = self.edits.stat()
            state = (status.st_ino, status.st_mtime_ns, status.st_size)
        except FileNotFoundError:
            state = None
        with self._lock:
            if not self._opened or self._opened[0] != state:
                self._opened = state, Opened(open_lexicon(self.index, self.edits if state else ""))
            return self._opened[1]
