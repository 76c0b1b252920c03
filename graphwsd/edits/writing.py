"""From changes to the lines of an edits file."""

from collections.abc import Iterator

from graphwsd.edits.editor import USER, Editor
from graphwsd.edits.reading import apply_line
from graphwsd.edits.syntax import field
from graphwsd.lexicon import Synset, normal_lemma
from graphwsd.lexicon.build import SynsetRecord
from graphwsd.lexicon.changes import Changes


def lines_of(changes: Changes) -> Iterator[str]:
    """Yield lines that make these changes. Each is tried at once, since the later ones only
    have to say what is still missing."""
    editor = Editor(changes.lexicon)
    for line in _Writer(changes, editor.changes).lines():
        apply_line(editor, line)
        yield line + "\n"


class _Writer:
    def __init__(self, wanted: Changes, so_far: Changes) -> None:
        self.wanted, self.so_far, self.old = wanted, so_far, Changes(wanted.lexicon)

    def lines(self) -> Iterator[str]:
        yield from self._deletions()
        yield from self._synsets()
        yield from self._senses()
        for id in {**self.wanted.synsets, **self.so_far.synsets}:
            if (
                (now := self.so_far.synset(id))
                and (synset := self.wanted.synset(id))
                and now.lemmas != synset.lemmas
            ):
                yield self._line(["synset", self._reference(id)], id, lemmas=field(synset.lemmas))
        yield from self._edges()
        for (form, pos), lemmas in self.wanted.forms.items():
            yield self._line(["form", *map(field, [form, pos, *lemmas])])
        for key, note in self.wanted.notes.items():
            if note:
                frequency = "" if note.frequency is None else str(note.frequency)
                cells = [field(key), frequency, "; ".join(note.phrases), " ".join(note.topics)]
                yield " | ".join(cells).rstrip()
        yield from (
            f"none {field(text)}" for text, kept in sorted(self.wanted.no_sense.items()) if kept
        )

    def _reference(self, id: str) -> str:
        """A key outlives a change of wordnet, so a synset goes by that of a sense that it keeps."""
        lexicon = self.wanted.lexicon
        number = lexicon.synset_ids.search(id)
        for sense in [] if number is None else Synset(lexicon, number).senses:
            now = self.so_far.senses(f"{sense.lemma}.{sense.pos}")
            if "%" in sense.key and any((each.key, each.synset) == (sense.key, id) for each in now):
                return field(sense.key)
        return field(id)

    def _line(self, words: list[str], *ids: str, **settings: str) -> str:
        """Where the line has keys, a comment gives the synsets' names."""
        line = " ".join([*words, *(f"{name}={value}" for name, value in settings.items())])
        names = [field(synset.name) for id in ids if (synset := self.so_far.synset(id))]
        return line if set(names) <= set(words) else f"{line}  # {', '.join(names)}"

    def _deletions(self) -> Iterator[str]:
        for id, synset in self.wanted.synsets.items():
            if not synset:
                yield self._line(["delete", self._reference(id)], id)
        for word, senses in self.wanted.words.items():
            kept = {(sense.key, sense.synset) for sense in senses}
            lost = [s.synset for s in self.so_far.senses(word) if (s.key, s.synset) not in kept]
            for id in dict.fromkeys(lost):
                yield self._line(["remove", field(word[:-2]), "from", self._reference(id)], id)

    def _synsets(self) -> Iterator[str]:
        changed = [
            (synset, self.old.synset(id)) for id, synset in self.wanted.synsets.items() if synset
        ]
        names = {synset.name for synset, _ in changed}
        for synset, old in changed:  # a name is given up before another synset takes it
            if old and old.name != synset.name and old.name in names:
                yield self._line(["synset", field(old.id)], name=field(f"{old.id} renamed"))
        for synset, old in changed:
            before = old or SynsetRecord(synset.id, "", synset.id, [], "", [])
            settings = {
                name: field(value)
                for name, value in synset._asdict().items()
                if name != "lemmas" and value != getattr(before, name)
            }
            if "pos" in settings:
                yield self._line(["synset", field(synset.id)], **settings)
            elif settings:
                yield self._line(["synset", self._reference(synset.id)], synset.id, **settings)

    def _senses(self) -> Iterator[str]:
        for word, senses in self.wanted.words.items():
            now = {sense.key: sense for sense in self.so_far.senses(word)}
            for sense in senses:
                settings, synset = {}, self.wanted.synset(sense.synset)
                has_twin = sum(each.synset == sense.synset for each in senses) > 1
                if has_twin or (
                    sense.key not in now
                    and sense.key != f"{sense.lemma}%{normal_lemma(sense.synset)}"
                ):
                    settings["key"] = field(sense.key)
                if sense.tag_count != (now[sense.key].tag_count if sense.key in now else 0):
                    settings["count"] = str(sense.tag_count)
                if synset and (sense.key not in now or "count" in settings):
                    spelt = next(
                        (x for x in synset.lemmas if normal_lemma(x) == sense.lemma), sense.lemma
                    )
                    yield self._line(
                        ["add", field(spelt), "to", self._reference(synset.id)],
                        synset.id,
                        **settings,
                    )
            keys, current = [s.key for s in senses], [s.key for s in self.so_far.senses(word)]
            first = next(
                n
                for n in range(len(keys) + 1)
                if keys[n:] == [k for k in current if k not in keys[:n]]
            )
            if first:
                named = [
                    field(s.key) if "%" in s.key else self._reference(s.synset)
                    for s in senses[:first]
                ]
                yield self._line(
                    ["order", field(word[:-2]), *named], *(s.synset for s in senses[:first])
                )

    def _edges(self) -> Iterator[str]:
        for link, edges in self.wanted.edges.items():
            source, relation, target = link
            words, old = (
                [self._reference(source), field(relation), self._reference(target)],
                self.old.links(link),
            )
            if not edges:
                yield self._line(["unlink", *words], source, target)
            plain = [(edge.source_key, edge.target_key, edge.origin) for edge in edges] == (
                [(edge.source_key, edge.target_key, edge.origin) for edge in old]
                or [(None, None, USER)]
            )
            for edge in edges:
                settings = {"origin": edge.origin, "from": edge.source_key, "to": edge.target_key}
                stated = (
                    {}
                    if plain and len(edges) == 1
                    else {k: field(v) for k, v in settings.items() if v}
                )
                weight = [repr(edge.weight).removesuffix(".0")] * (edge.weight != 1)
                yield self._line(["link", *words, *weight], source, target, **stated)
