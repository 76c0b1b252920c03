"""Finding a copy of WordNet 3.0 on this machine, or fetching one."""

import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.progress import note
from graphwsd.base.storage import building, home
from graphwsd.loaders.wordnet import database_folder, missing_files, title

PACKAGES = ("wordnet-base", "wordnet-sense-index")
SYSTEM_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0",
    "/usr/local/WordNet-3.0",
    "/usr/local/share/wordnet",
)
_TIMEOUT = 300


def find_wordnet() -> Path:
    """The first complete WordNet 3.0 that is installed, or else a fetched one."""
    downloads = home() / "downloads"
    fetched = downloads / "wordnet"
    with building(fetched):
        places = [*_installed(), fetched, fetched.with_suffix(".zip")]
        return next(filter(_is_complete, places), None) or _fetch(fetched)


def _installed() -> Iterator[Path]:
    yield from (Path(os.environ[name]) for name in ("WNSEARCHDIR", "WNHOME") if name in os.environ)
    # NLTK's own list, without the second that importing it takes.
    nltk_data = [Path(each) for each in os.environ.get("NLTK_DATA", "").split(os.pathsep) if each]
    parents = ["~", os.environ.get("APPDATA", "~"), "/usr/share", "/usr/local/share", "/usr/lib"]
    parents += ["/usr/local/lib", sys.prefix, f"{sys.prefix}/share", f"{sys.prefix}/lib"]
    for folder in [*nltk_data, *(Path(parent, "nltk_data") for parent in parents)]:
        yield folder.expanduser() / "corpora" / "wordnet"
        yield folder.expanduser() / "corpora" / "wordnet.zip"
    yield from map(Path, SYSTEM_FOLDERS)


def _is_complete(path: Path) -> bool:
    try:
        folder = database_folder(path)
        return folder is not None and not missing_files(folder) and title(folder) == "WordNet 3.0"
    except (OSError, zipfile.BadZipFile):
        return False


def _fetch(destination: Path) -> Path:
    failures = []
    for fetcher in (fetch_with_apt, fetch_with_nltk):
        with TemporaryDirectory(dir=destination.parent) as scratch:
            try:
                found = fetcher(Path(scratch))
                if not _is_complete(found):
                    raise GraphwsdError("the download is not a whole WordNet 3.0")
            except GraphwsdError as error:
                failures.append(str(error))
                continue
            shutil.rmtree(destination, ignore_errors=True)
            return found.replace(destination.with_suffix(found.suffix))
    raise GraphwsdError(
        f"WordNet 3.0 is not installed and could not be fetched ({'; '.join(failures)}). "
        "Get a copy, then run `graphwsd setup --wordnet PATH`."
    )


def fetch_with_apt(scratch: Path) -> Path:
    """Download and unpack Debian's packages, without root and with package lists of our own."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-deb")):
        raise GraphwsdError("there is no apt")
    note(f"Fetching WordNet 3.0 with apt: the packages {' and '.join(PACKAGES)} (8 MB)")
    scratch = scratch.resolve()
    (scratch / "lists" / "partial").mkdir(parents=True)
    (scratch / "cache").mkdir()
    # The system's hooks act on the system's lists and caches, so they must not run.
    hooks = ("Pre-Invoke", "Post-Invoke", "Post-Invoke-Success")
    settings = scratch / "apt.conf"
    settings.write_text("".join(f"#clear APT::Update::{hook};\n" for hook in hooks))
    apt = ["apt-get", "-qq", "-c", str(settings), "-o", f"Dir::State::Lists={scratch / 'lists'}"]
    apt += ["-o", f"Dir::Cache={scratch / 'cache'}", "-o", "Acquire::Languages=none"]
    _run([*apt, "update"], scratch, check=False)  # one dead source must not stop the others
    _run([*apt, "download", *PACKAGES], scratch)
    for package in scratch.glob("*.deb"):
        _run(["dpkg-deb", "--extract", str(package), "files"], scratch)
    return scratch / "files" / "usr" / "share" / "wordnet"


def _run(command: list[str], folder: Path, *, check: bool = True) -> None:
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=_TIMEOUT, check=False
        )
    except subprocess.TimeoutExpired:
        raise GraphwsdError(f"{command[0]} timed out") from None
    if check and done.returncode:
        raise GraphwsdError(f"{command[0]}: {done.stderr.strip().rpartition(chr(10))[2]}")


def fetch_with_nltk(scratch: Path) -> Path:
    from nltk.downloader import Downloader, ErrorMessage

    note("Fetching WordNet 3.0 with NLTK's downloader: the package wordnet (11 MB)")
    downloader = Downloader(download_dir=str(scratch))
    for message in downloader.incr_download("wordnet", str(scratch)):
        if isinstance(message, ErrorMessage):
            raise GraphwsdError(f"NLTK: {' '.join(str(message.message).split())}")
    return scratch / "corpora" / "wordnet.zip"
