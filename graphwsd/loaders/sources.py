"""Any wordnet to a finished lexicon: telling what a path holds, and adding what it lacks."""

import shutil
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from graphwsd.base.errors import InputError, UsageError
from graphwsd.base.files import ending, files_in, open_text
from graphwsd.base.process import many_records
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.princeton import TITLE, UNMATCHED, Princeton
from graphwsd.lexicon.relations import GLOSS
from graphwsd.loaders import lmf, omw, ukb
from graphwsd.loaders.drafts import standard_language
from graphwsd.loaders.gloss_links import with_gloss_links
from graphwsd.loaders.wordnet import database_folder, read_wordnet

MAX_UNPACKED = 2_000_000_000  #: bytes of an archive

_HEAD = 1 << 14
_ARCHIVES = (".tar", ".tgz", ".zip")


@many_records()
def read_source(
    path: Path,
    princeton: Callable[[], Lexicon],
    dictionary: Path | None = None,
    language: str | None = None,
) -> Lexicon:
    """The lexicon of a wordnet in any format, with the counts and gloss links that carry over.
    `princeton` gives WordNet 3.0, and is called only for another wordnet."""
    path, dictionary = path.resolve(strict=True), dictionary and dictionary.resolve(strict=True)
    with _unpacked(path) as found:
        lexicon = _read(found, princeton, dictionary, language and standard_language(language))
    if not lexicon.words:
        raise InputError(path, None, "this wordnet has no words.")
    source = lexicon.meta["source"] if found == path else str(path)
    lexicon = Lexicon({**lexicon.meta, "source": source}, lexicon.arrays)
    if not lexicon.sense_count.any():
        lexicon = _with_counts(lexicon, princeton)
    return with_gloss_links(lexicon)


def carried_over(lexicon: Lexicon) -> str:
    """How much of WordNet 3.0's data another wordnet got, as a sentence."""
    match = Princeton.of(lexicon)
    senses, synsets = (np.count_nonzero(x != UNMATCHED) for x in (match.sense, match.synset))
    if not synsets:
        return f"It shares no key or id with {TITLE}, so it has no gloss links and no vectors."
    parts = [f"{senses:,} matching sense keys"] if senses else []
    if lexicon.meta.get("counts_from"):
        parts.append(f"{np.count_nonzero(lexicon.sense_count):,} counts")
    parts += [f"{len(lexicon.edges.only({GLOSS})):,} gloss links", f"{synsets:,} synset vectors"]
    return f"From {TITLE}: {', '.join(parts)}."


@contextmanager
def _unpacked(path: Path) -> Iterator[Path]:
    """`path` itself, or the one wordnet file of a folder, or what an archive holds."""
    if path.is_dir():
        yield _content(path, path)
    elif not path.is_file():
        raise InputError(path, None, "a wordnet is read twice, so it must be a file, not a pipe.")
    elif ending(path) not in _ARCHIVES:
        yield path
    else:
        with TemporaryDirectory() as scratch:
            _extract(path, scratch)
            try:
                yield _content(Path(scratch), path)
            except InputError as error:
                file, line, problem = error.args
                raise InputError(str(file).replace(scratch, str(path)), line, problem) from error


def _extract(path: Path, folder: str) -> None:
    def check(size: int) -> None:
        if size > MAX_UNPACKED:
            raise InputError(path, None, f"it unpacks to over the limit of {MAX_UNPACKED:,} bytes.")

    try:
        if ending(path) == ".zip":
            with zipfile.ZipFile(path) as zipped:
                check(sum(each.file_size for each in zipped.infolist()))
                zipped.extractall(folder)
        else:
            with tarfile.open(path) as archive:
                for member in archive:
                    check(member.offset_data + member.size)
                    _copy_out(archive, member, Path(folder), path)
    except (InputError, OSError):
        raise
    except Exception as error:  # each format and compression has errors of its own
        cause = str(error).partition("\n")[0].rstrip(":")
        raise InputError(path, None, f"this archive is damaged or cut short ({cause}).") from error


def _copy_out(archive: tarfile.TarFile, member: tarfile.TarInfo, folder: Path, path: Path) -> None:
    """Copy a plain file out of an archive. Python before 3.11.4 has no safe `extract`."""
    target = (folder / member.name.lstrip("/")).resolve()
    if not target.is_relative_to(folder.resolve()):
        raise InputError(path, None, f"its file {member.name} would lie outside of the archive.")
    if member.isfile() and (content := archive.extractfile(member)):
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("wb") as file:
            shutil.copyfileobj(content, file)


def _content(folder: Path, given: Path) -> Path:
    if database_folder(folder):
        return folder
    files = [file for file in files_in(folder) if ending(file) in (".xml", ".tab")]
    if len(files) == 1:
        return files[0]
    found = ", ".join(str(file.relative_to(folder)) for file in files[:5])
    if files:
        raise InputError(given, None, f"it has several wordnets ({found}); give one of them.")
    raise InputError(given, None, "no wordnet here: it has no data.noun, .xml or .tab file.")


def _read(
    path: Path, princeton: Callable[[], Lexicon], dictionary: Path | None, language: str | None
) -> Lexicon:
    if (
        path.is_file()
        and path.name.startswith(("data.", "index."))
        and database_folder(path.parent)
    ):
        path = path.parent
    head = ""
    if path.is_file():
        with open_text(path) as file:
            head = file.read(_HEAD).replace("\r", "\n")
    is_graph = lmf.ROOT not in head and ukb.EDGE.search(head)
    if is_graph and dictionary:
        return ukb.read_ukb(path, dictionary, language or "en", princeton())
    if is_graph:
        raise UsageError(f"{path} is a graph in UKB's format; give its words with --dictionary.")
    if dictionary:
        raise UsageError(f"--dictionary goes with a graph in UKB's format, and {path} is not one.")
    if path.is_dir():
        return read_wordnet(path, language or "en")
    if lmf.ROOT in head:
        return lmf.read_lmf(path, language, princeton())
    if omw.ENTRY.search(head):
        return omw.read_omw(path, language, princeton())
    raise InputError(
        path,
        None,
        "this is no wordnet that graphwsd knows. Give WordNet's database files (a folder or an "
        "archive), WN-LMF, a tab file of the Open Multilingual Wordnet, or a UKB graph.",
    )


def _with_counts(lexicon: Lexicon, princeton: Callable[[], Lexicon]) -> Lexicon:
    """The lexicon with WordNet 3.0's count for each sense that has one of its keys."""
    sense = Princeton.match(lexicon).sense
    if (sense == UNMATCHED).all():
        return lexicon
    counts = np.where(sense == UNMATCHED, 0, princeton().sense_count[sense]).astype(np.int32)
    meta, arrays = {**lexicon.meta, "counts_from": TITLE}, {**lexicon.arrays, "sense_count": counts}
    return Lexicon.assemble(meta, arrays, [lexicon.edges])
