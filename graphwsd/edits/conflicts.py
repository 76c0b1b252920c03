"""Where an edits file would undo what has been done on the server."""

from collections.abc import Iterator

from graphwsd.lexicon.build import SenseRecord, SynsetRecord
from graphwsd.lexicon.changes import Changes


def conflicts(wanted: Changes, done: Changes) -> Iterator[str]:
    """`done` leads from the wordnet to what the server holds, and `wanted` on from there."""
    origin, server = Changes(done.lexicon), Changes(wanted.lexicon)

    def name(id: str) -> str:
        synset = server.synset(id) or origin.synset(id)
        return synset.name if synset else id

    used = {id for link, edges in done.edges.items() if edges for id in link[::2]}
    used |= {
        s.synset
        for w, senses in done.words.items()
        for s in senses
        if s.key not in _keys(origin.senses(w))
    }
    for id, synset in wanted.synsets.items():
        before, now = origin.synset(id), server.synset(id)
        if before and not now:
            yield f"{before.name} has been deleted"
        elif before and not synset and (now != before or id in used):
            yield f"{name(id)} is to be deleted, but has been edited"
        elif now and synset and (fields := list(_overwritten(before, now, synset))):
            yield f"{now.name} has another {' and '.join(fields)}"
    for word in wanted.words.keys() & done.words.keys():
        yield from _of_word(word, origin.senses(word), server.senses(word), wanted.words[word])
    for link in wanted.edges.keys() & done.edges.keys():
        weights = ", ".join(f"{edge.weight:g}" for edge in server.links(link))
        state = f"has the weight {weights}" if weights else "has been deleted"
        yield f"{name(link[0])} {link[1]} {name(link[2])} {state}"
    yield from (
        f"the form {form} has other lemmas" for form, _ in wanted.forms.keys() & done.forms.keys()
    )
    for key, note in wanted.notes.items():  # a note's phrases and topics only add up
        frequency = (server.note(key) or note or (None,))[0]
        if note and frequency not in (None, note.frequency):
            yield f"{key} has the frequency {frequency}"


def _overwritten(
    before: SynsetRecord | None, now: SynsetRecord, wanted: SynsetRecord
) -> Iterator[str]:
    for name, value in now._asdict().items():
        is_edited = value != getattr(before, name) if before else bool(value)
        if is_edited and name != "lemmas" and value != getattr(wanted, name):
            yield name


def _keys(senses: list[SenseRecord]) -> list[str]:
    return [sense.key for sense in senses]


def _of_word(word: str, *states: list[SenseRecord]) -> Iterator[str]:
    before, now, wanted = ({sense.key: sense.tag_count for sense in each} for each in states)
    for key, count in wanted.items():
        if key in before and key not in now:
            yield f"{key} has been removed"
        elif key in now and count != now[key] != before.get(key, 0):
            yield f"{key} has the count {now[key]}"
    is_reordered = [k for k in now if k in before] != [k for k in before if k in now]
    if is_reordered and [k for k in now if k in wanted] != [k for k in wanted if k in now]:
        yield f"the senses of {word} have another order"
