"""The HTTP API's speed: `GRAPHWSD_DATA=... python -m benchmarks.server [SECONDS]`.

Each request is one sentence of Reuters. The clients are threads of this process, on loopback.
"""

import json
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.corpus import articles
from benchmarks.timing import table
from graphwsd import Disambiguator
from graphwsd.text.sentences import split_sentences
from tests.server_fixtures import serving

CLIENTS = 32


def ask(connection: HTTPConnection, text: str) -> float:
    """Return the seconds that a request takes, or NaN if it fails."""
    start = time.perf_counter()
    connection.request("POST", "/api/disambiguate", json.dumps({"text": text}).encode())
    response = connection.getresponse()
    return time.perf_counter() - start if response.read() and response.status == 200 else np.nan


def client(port: int, texts: list[str], until: float) -> list[float]:
    connection, times = HTTPConnection("127.0.0.1", port), []
    for text in cycle(texts):
        times.append(ask(connection, text))
        if time.monotonic() > until:
            break
    return times


def megabytes(pid: int) -> int:
    """What a process and its children hold, without mapped files."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    own = re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(own[1]) // 1024 + sum(megabytes(int(each)) for each in children)


def one_at_a_time(port: int, sentences: list[str]) -> list[object]:
    wsd, connection, direct, served = Disambiguator(), HTTPConnection("127.0.0.1", port), [], []
    for text in sentences:
        start = time.perf_counter()
        wsd.disambiguate(text)
        direct.append(time.perf_counter() - start)
        served.append(ask(connection, text))
    direct, served = np.median(direct) * 1000, np.median(served) * 1000
    return [f"{direct:.1f} ms", f"{served:.1f} ms", f"{served / direct:.2f}"]


def under_load(port: int, pid: int, sentences: list[str], seconds: float) -> list[object]:
    with ThreadPoolExecutor(CLIENTS) as pool:
        until = time.monotonic() + seconds
        running = [pool.submit(client, port, sentences[n::CLIENTS], until) for n in range(CLIENTS)]
        memory = [time.sleep(seconds / 3) or megabytes(pid) for _ in range(3)]
    times = np.concatenate([each.result() for each in running])
    late = f"{1000 * np.nanpercentile(times, 99):.0f} ms"
    return [round(len(times) / seconds), late, np.isnan(times).sum(), ", ".join(map(str, memory))]


if __name__ == "__main__":
    sentences = [each.text for text in articles() for each in split_sentences([text])][:3200]
    rows = []
    for jobs in (1, 2):
        with (
            TemporaryDirectory() as folder,
            serving(Path(folder, "e"), "--jobs", str(jobs)) as server,
        ):
            server.get("/api/health")
            port = server.base_url.port
            if jobs == 1:
                table(["Direct call", "Request", "Times"], [one_at_a_time(port, sentences[:1500])])
            seconds = float((sys.argv[1:] or [60])[0])
            rows.append([jobs, *under_load(port, server.process.pid, sentences, seconds)])
    table(
        ["`--jobs`", "Requests a second", "99th percentile", "Failed", "MB after each third"], rows
    )
