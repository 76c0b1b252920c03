"""What each kind of line does. A line says how things are to be, so repeating it is harmless."""

import math
from itertools import count

import numpy as np

from graphwsd.edits.syntax import Line, LineError
from graphwsd.lexicon import POS, Lexicon, Synset, normal_lemma
from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord
from graphwsd.lexicon.changes import Changes, Triple
from graphwsd.lexicon.own import NONE, OwnNote
from graphwsd.lexicon.references import known_part_of_speech, standard_reference
from graphwsd.lexicon.relations import STORED_INVERSE, USAGE, named_relation

USER, ADDED = "user", "added"  #: the origin and the relation of an edge that names none
_HEAVIEST, _MOST_USES = 1e30, 2**31 - 1
_PREFERRED = 95  # of 100 uses


class GoneError(LineError):
    """A line needs a synset that the wordnet had, and that has been deleted."""


class Editor:
    """Collects the `changes` of some lines. `origin` is the wordnet that the lines were written
    for, if `lexicon` has been edited since."""

    def __init__(self, lexicon: Lexicon, origin: Lexicon | None = None) -> None:
        self.changes, self.origin = Changes(lexicon), origin or lexicon
        self._names: dict[str, str] = {}  # the ids of the synsets that lines have named
        self._keys: dict[str, str] = {}  # the words of the senses that lines have added
        self._listed: set[Triple] = set()

    def synset(self, reference: str) -> SynsetRecord:
        """Look up a key, a name or an id. `bank.n.02` counts in the wordnet's own order."""
        changes, spellings = self.changes, (reference, standard_reference(reference) or reference)
        for each in spellings:
            if found := changes.synset(each) or changes.synset(self._names.get(each, "")):
                return found
            if "%" in each and (sense := self._keyed(each)):
                return changes.synset(sense.synset) or self._gone(reference)
        for lexicon in (self.origin, changes.lexicon):
            if (number := lexicon.find_synset(reference)) is not None:
                return changes.synset(lexicon.synset_ids[number]) or self._gone(reference)
        raise LineError(f"unknown sense {reference!r}; `graphwsd senses WORD` lists them.")

    def _gone(self, reference: str) -> SynsetRecord:
        raise GoneError(f"{reference} has been deleted.")

    def _keyed(self, key: str) -> SenseRecord | None:
        lexicon, word = self.changes.lexicon, self._keys.get(key)
        if not word and (number := lexicon.sense_keys.search(key)) is not None:
            word = lexicon.words[lexicon.sense_word[number]]
        return next((sense for sense in self.changes.senses(word or "") if sense.key == key), None)

    def sense(self, words: list[str]) -> tuple[str, SenseRecord]:
        """Return the word and the sense that `[WORD] SENSE` names."""
        if not words:
            raise LineError("a sense is missing, such as driver.n.04.")
        *spelt, reference = words
        synset, standard = self.synset(reference), standard_reference(reference) or ""
        sense = self._keyed(reference) or self._keyed(standard)
        named = standard.partition("%")[0] if "%" in standard else standard.rsplit(".", 2)[0]
        lemma = normal_lemma(" ".join(spelt)) or (sense.lemma if sense else named)
        senses = self.changes.senses(word := f"{lemma}.{synset.pos}")
        if (
            sense := sense
            if sense in senses
            else next((s for s in senses if s.synset == synset.id), None)
        ):
            return word, sense
        problem = f"{reference} is not a sense of {lemma!r}" if spelt else "the word is missing"
        raise LineError(f"{problem}. Put one of these before it: {', '.join(synset.lemmas)}.")

    def add(self, line: Line) -> None:
        """add WORD under SENSE | definition, or: add WORD to SENSE"""
        *_, how, reference = line.words
        spellings = [each.replace(" ", "_") for each in line.items(last=2)]
        if how.lower() not in ("under", "to") or not spellings or (line.texts and how == "to"):
            raise ValueError
        id = self.synset(reference).id
        if how.lower() == "under":
            id = self._kind_of(self.synset(id), spellings[0], "|".join(line.texts).strip()).id
        for spelling in spellings:
            self._add_word(self.synset(id), spelling, line)

    def _add_word(self, synset: SynsetRecord, spelling: str, line: Line) -> None:
        lemma, key = normal_lemma(spelling), line.setting("key", "")
        senses = list(self.changes.senses(word := f"{lemma}.{synset.pos}"))
        known = [at for at, s in enumerate(senses) if s.synset == synset.id and key in ("", s.key)]
        if not known:
            key = key or f"{lemma}%{normal_lemma(synset.id)}"
            if self._keyed(key):
                raise LineError(f"another sense has the key {key} already.")
            senses.append(SenseRecord(key, lemma, synset.id, 0))
            self._keys[key] = word
        if "count" in line.settings:
            at, uses = known[0] if known else -1, _whole(line.setting("count", ""), _MOST_USES)
            senses[at] = senses[at]._replace(tag_count=uses)
        self.changes.set_senses(word, senses)
        if lemma not in map(normal_lemma, synset.lemmas):
            self.changes.synsets[synset.id] = synset._replace(lemmas=[*synset.lemmas, spelling])

    def _kind_of(self, parent: SynsetRecord, spelling: str, definition: str) -> SynsetRecord:
        """Return a word's synset under `parent`, which is made unless the word has one there."""
        changes, lemma = self.changes, normal_lemma(spelling)
        relation = "hypernym" if parent.pos in "nv" else "similar_to"
        senses = changes.senses(f"{lemma}.{parent.pos}")
        id = next((s.synset for s in senses if changes.links((s.synset, relation, parent.id))), "")
        if not (synset := changes.synset(id)):
            # The id, and so the key, does not depend on what else a file adds to the word.
            id = f"{lemma}-{parent.id}"
            names = (f"{lemma}.{parent.pos}.{number:02}" for number in count(len(senses) + 1))
            name = next(name for name in names if not (self._named(name) or changes.synset(name)))
            synset = changes.synset(id) or SynsetRecord(
                id, parent.pos, name, [], "", [], parent.lexfile
            )
            self._names[synset.name] = id
            changes.edges[id, relation, parent.id] = [
                EdgeRecord(id, parent.id, relation, origin=USER)
            ]
        changes.synsets[id] = synset = synset._replace(definition=definition or synset.definition)
        return synset

    def _named(self, name: str) -> SynsetRecord | None:
        lexicon = self.changes.lexicon
        number = lexicon.synset_names.search(name)
        synset = self.changes.synset(
            self._names.get(name) or ("" if number is None else lexicon.synset_ids[number])
        )
        return synset if synset and synset.name == name else None

    def remove(self, line: Line) -> None:
        """remove WORD from SENSE"""
        *spelt, how, reference = line.words
        if how.lower() != "from" or not spelt:
            raise ValueError
        synset, lemma = self.synset(reference), normal_lemma(" ".join(spelt))
        was = [each for each in self.origin.senses(lemma) if each.synset.id == synset.id]
        if not self._drop(synset, lemma) and not was and self.origin is self.changes.lexicon:
            raise LineError(f"{reference} has no word {lemma!r}.")
        lemmas = [each for each in synset.lemmas if normal_lemma(each) != lemma]
        self.changes.synsets[synset.id] = synset._replace(lemmas=lemmas)

    def _drop(self, synset: SynsetRecord, lemma: str) -> bool:
        senses = self.changes.senses(word := f"{lemma}.{synset.pos}")
        self.changes.set_senses(word, [sense for sense in senses if sense.synset != synset.id])
        return len(self.changes.senses(word)) < len(senses)

    def delete(self, line: Line) -> None:
        """delete SENSE"""
        [reference] = line.words
        synset, lexicon = self.synset(reference), self.changes.lexicon
        number = lexicon.synset_ids.search(synset.id)
        lemmas = [] if number is None else [sense.lemma for sense in Synset(lexicon, number).senses]
        for lemma in {*lemmas, *map(normal_lemma, synset.lemmas)}:
            self._drop(synset, lemma)
        self.changes.synsets[synset.id] = None

    def describe(self, line: Line) -> None:
        """synset SENSE definition="...", or a new one: synset ID pos=n name=NAME"""
        [reference] = line.words
        pos = known_part_of_speech(line.setting("pos", ""))
        if "pos" in line.settings and not (pos and reference):
            raise LineError(f"a new synset has an id, and a pos= of {', '.join(POS)}.")
        if pos:
            old = self.changes.synset(reference) or SynsetRecord(
                reference, pos, reference, [], "", []
            )
        else:
            old = self.synset(reference)
        if pos and pos != old.pos and self._has_words(old):
            raise LineError("remove a synset's words before its part of speech changes.")
        synset = SynsetRecord(
            old.id,
            pos or old.pos,
            line.setting("name", old.name) or old.id,
            line.listed("lemmas", old.lemmas),
            line.setting("definition", old.definition),
            line.listed("examples", old.examples),
            line.setting("lexfile", old.lexfile),
        )
        if (twin := self._named(synset.name)) and twin.id != synset.id:
            raise LineError(f"another synset has the name {synset.name} already.")
        if self._has_words(old) and {*map(normal_lemma, synset.lemmas)} != {
            *map(normal_lemma, old.lemmas)
        }:
            raise LineError(
                "lemmas= only orders and spells the words; `add` and `remove` change them."
            )
        self.changes.synsets[synset.id], self._names[synset.name] = synset, synset.id

    def _has_words(self, synset: SynsetRecord) -> bool:
        words = (f"{normal_lemma(lemma)}.{synset.pos}" for lemma in synset.lemmas)
        return any(s.synset == synset.id for word in words for s in self.changes.senses(word))

    def order(self, line: Line) -> None:
        """order WORD SENSE SENSE ..."""
        spelling, *references = line.words
        named = dict.fromkeys(self.sense([spelling, each]) for each in references)
        if len(words := {word for word, _ in named}) != 1:
            raise LineError("give one or more senses, all of one part of speech.")
        first = [sense for _, sense in named]
        senses = self.changes.senses(word := words.pop())
        self.changes.set_senses(word, first + [sense for sense in senses if sense not in first])

    def prefer(self, line: Line) -> None:
        """prefer [WORD] SENSE"""
        word, sense = self._ambiguous(line.words)
        others = [each for each in self.changes.senses(word) if each != sense]
        uses = (1 + sum(each.tag_count for each in others)) * _PREFERRED // (100 - _PREFERRED)
        self.changes.set_senses(word, [sense._replace(tag_count=min(uses, _MOST_USES)), *others])
        for other in others:  # an earlier preference gives way
            if (note := self.changes.note(other.key)) and note.frequency == _PREFERRED:
                self.changes.notes[other.key] = note._replace(frequency=0)
        note = self.changes.note(sense.key) or OwnNote()
        self.changes.notes[sense.key] = note._replace(frequency=_PREFERRED)

    def _ambiguous(self, words: list[str]) -> tuple[str, SenseRecord]:
        """A synset is named after its first word, which may not be the one that is meant."""
        word, sense = self.sense(words)
        if len(words) == 1 and "%" not in words[0] and len(self.changes.senses(word)) == 1:
            synset = self.synset(words[0])
            lemmas = [
                x
                for x in synset.lemmas
                if self.changes.senses(f"{normal_lemma(x)}.{synset.pos}")[1:]
            ]
            if lemmas:
                raise LineError(f"say which word is meant, as in: {lemmas[0]} {words[0]}")
        return word, sense

    def note(self, line: Line) -> None:
        """[WORD] SENSE | frequency | phrase; phrase | topic words"""
        share, phrases, topics = [*line.texts, "", ""][:3]
        if len(line.texts) > 3:
            raise ValueError
        if (key := "_".join(line.words).lower()).startswith(NONE):
            if not self.changes.senses(key.removeprefix(NONE)):
                raise LineError(f"unknown word after {NONE}. Write it as in {NONE}slack.n.")
        else:
            key = self._ambiguous(line.words)[1].key
        old = self.changes.note(key) or OwnNote()
        frequency = _whole(share.strip().removesuffix("%"), 100) if share.strip() else old.frequency
        phrases, topics = ";".join([*old.phrases, phrases]), " ".join([*old.topics, topics])
        note = OwnNote.of(frequency, phrases, topics)
        self.changes.notes[key] = note if note != OwnNote() else None

    def none(self, line: Line) -> None:
        """none SPELLING"""
        if not (spellings := line.items()):
            raise ValueError
        self.changes.no_sense |= dict.fromkeys(spellings, True)

    def form(self, line: Line) -> None:
        """form FORM POS LEMMA ..."""
        form, stated, *lemmas = map(normal_lemma, line.words)
        if not (form and all(lemmas) and (pos := known_part_of_speech(stated))):
            raise ValueError
        self.changes.forms[form, pos] = lemmas

    def link(self, line: Line) -> None:
        """link SENSE [RELATION] SENSE [WEIGHT]"""
        *words, last = line.words
        is_weighed = len(words) == 3 or (len(words) == 2 and self._is_sense(words[1]))
        link, turned = self._link(words if is_weighed else line.words)
        keys = [line.setting(name, "") or None for name in ("from", "to")][:: -1 if turned else 1]
        for key, id in zip(keys, link[::2], strict=True):
            if key and not ((sense := self._keyed(key)) and sense.synset == id and all(keys)):
                raise LineError("from= and to= are the keys of a sense in each of the two synsets.")
        weight, known = _weight(last) if is_weighed else 1.0, self.changes.links(link)
        edge = EdgeRecord(
            link[0], link[2], link[1], keys[0], keys[1], weight, line.setting("origin", "") or USER
        )
        if line.settings:  # together, such lines list all the edges of one link
            self.changes.edges[link] = [*known, edge] if link in self._listed else [edge]
            self._listed.add(link)
        else:
            self.changes.edges[link] = [each._replace(weight=weight) for each in known] or [edge]

    def _is_sense(self, text: str) -> bool:
        return bool(standard_reference(text) or self.changes.synset(text) or self._named(text))

    def unlink(self, line: Line) -> None:
        """unlink SENSE [RELATION] SENSE"""
        link, _ = self._link(line.words)
        is_known = self.changes.links(link) or link in self.changes.edges or link[1] == USAGE
        if not is_known and self.origin is self.changes.lexicon:
            raise LineError("there is no such edge; `graphwsd related SENSE` lists a sense's.")
        self.changes.edges[link] = []

    def _link(self, words: list[str]) -> tuple[Triple, bool]:
        """Return the stored form of a link, and whether that runs the other way."""
        source, name, target = words if len(words) == 3 else (words[0], ADDED, *words[1:])
        if not (relation := name.lower()) or relation != relation.upper().lower():
            raise LineError(f"{name!r} cannot name a relation.")
        if not relation.isidentifier():  # `part-holonym`
            relation = named_relation(relation) or relation
        a, b = self.synset(source).id, self.synset(target).id
        return (
            ((b, STORED_INVERSE[relation], a), True)
            if relation in STORED_INVERSE
            else ((a, relation, b), False)
        )


def _whole(text: str, most: int) -> int:
    if not (text.strip().isdecimal() and len(text) < 20 and int(text) <= most):
        raise LineError(f"{text!r} must be a whole number from 0 to {most}.")
    return int(text)


def _weight(text: str) -> float:
    try:
        weight = float(text)
    except ValueError:
        weight = math.nan
    if not 0 <= weight < _HEAVIEST:
        raise LineError(f"a weight is a number of 0 or more, such as 1.5, not {text!r}.")
    return float(str(np.float32(weight)))  # as the lexicon will hold it
