"""A small transformer on ONNX Runtime, which gives each word a vector in its sentence."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from graphwsd.base import guard
from graphwsd.base.arrays import Bools, Floats
from graphwsd.base.errors import GraphwsdError, UnavailableError
from graphwsd.base.progress import note
from graphwsd.vectors.pieces import Pieces, in_windows

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # that the shipped vectors were made with
_NETWORKS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_TOKENIZER = "tokenizer.json"
_LAYER_OUTPUT = re.compile(rb"/encoder/layer\.(\d+)/output/LayerNorm/Add_1_output_0")


class Encoder:
    """A network in ONNX's format, with the text of its `tokenizer.json`.

    Each sentence is run by itself: the network is quantised by the range of its input, so in a
    batch a word's vector would depend on the other sentences.
    """

    def __init__(self, network: bytes, tokenizer: str, outputs: list[str]) -> None:
        import onnxruntime

        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = 1  # sentences are short; --jobs uses more cores better
        settings.log_severity_level = 4
        onnxruntime.disable_telemetry_events()
        self._pieces, self._outputs = Pieces(tokenizer), outputs
        self._session = onnxruntime.InferenceSession(
            network,
            settings,
            ["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # it is five times as slow as its parts
        )
        self._inputs = [each.name for each in self._session.get_inputs()]

    def encode(self, words: Sequence[str]) -> Floats:
        """The mean of each word's pieces, as an array of words by outputs by dimensions."""
        ids, start = self._pieces(words)
        sizes = start[1:] - start[:-1]
        capitals = np.array([word[:1].isupper() for word in words]).repeat(sizes)
        vectors = in_windows(len(ids), lambda part: self._run(ids[part], capitals[part]))
        means: Floats = vectors[start[:-1]]
        for word in np.flatnonzero(sizes > 1).tolist():
            means[word] = vectors[start[word] : start[word + 1]].sum(axis=0) / sizes[word]
        return means

    def _run(self, ids: Sequence[int], capitals: Bools) -> Floats:
        row = np.array([[self._pieces.open, *ids, self._pieces.close]], np.int64)
        given = {
            name: np.full(row.shape, name == "attention_mask", np.int64) for name in self._inputs
        }
        given["input_ids"] = row
        if "capitals" in given:
            given["capitals"][0, 1:-1] = capitals
        outputs = self._session.run(self._outputs, given)
        return np.stack([output[0, 1:-1] for output in outputs], axis=1)


@contextmanager
def opening(origin: Path, remedy: str) -> Iterator[None]:
    """Explain what goes wrong while an encoder is opened."""
    try:
        yield
    except ImportError as error:
        raise UnavailableError(
            f"hybrid needs {error.name}. In graphwsd's checkout, run: pip install '.[hybrid]'"
        ) from error
    except GraphwsdError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no narrower class
        raise GraphwsdError(
            f"The encoder in {origin} is damaged, or is no BERT-like ONNX model "
            f"({str(error).splitlines()[0]}). {remedy}"
        ) from error


def stock_encoder(source: str = DEFAULT_ENCODER) -> Encoder:
    """Open a model by its name on Hugging Face, or from a folder with the same files.

    Its outputs are the layers a third and two thirds of the way up, and the last.
    """
    with opening(Path(source), ""):
        network, tokenizer = _files(source)
    with opening(tokenizer.parent, "Delete that folder and get it again."):
        for file in (network, tokenizer):
            guard.reading(file)
        model, outputs = _with_inner_layers(network.read_bytes())
        return Encoder(model, tokenizer.read_text("utf-8"), outputs)


def _with_inner_layers(model: bytes) -> tuple[bytes, list[str]]:
    """The model with two inner layers among its outputs, and the names to ask for.

    Protocol buffers merge when they are joined, so an output is added by appending
    `ModelProto{graph (7){output (12){name (1)}}}`, without the `onnx` package.
    """
    layers = {int(found[1]): found[0] for found in _LAYER_OUTPUT.finditer(model)}
    depth = len(layers) + 1  # the last layer's output has a name of its own
    inner = [layers[depth // 3 - 1], layers[2 * depth // 3 - 1]]
    for name in inner:
        for tag in (1, 12, 7):
            name = bytes([tag << 3 | 2, len(name)]) + name
        model += name
    return model, [*(name.decode() for name in inner), "last_hidden_state"]


def _files(source: str) -> tuple[Path, Path]:
    """The network and the tokenizer. A model that was downloaded once needs no network again."""
    folder = Path(source).expanduser()
    if not folder.is_dir() and source.startswith((".", "/", "~")):
        raise GraphwsdError(f"There is no folder {folder}; name the one that holds the encoder.")
    if not folder.is_dir():
        return _download(source, _NETWORKS[0]), _download(source, _TOKENIZER)
    network = next((folder / name for name in _NETWORKS if (folder / name).is_file()), None)
    if network is None or not (folder / _TOKENIZER).is_file():
        raise GraphwsdError(f"{folder} must hold {_TOKENIZER} and one of {', '.join(_NETWORKS)}.")
    return network, folder / _TOKENIZER


def _download(model: str, file: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = _REVISION if model == DEFAULT_ENCODER else None
    try:
        if isinstance(kept := try_to_load_from_cache(model, file, revision=revision), str):
            return Path(kept)
        note(f"Fetching {file} of {model} from Hugging Face")
        return Path(hf_hub_download(model, file, revision=revision))
    except Exception as error:  # the hub passes on the errors of whichever HTTP client it uses
        raise UnavailableError(
            f"Could not get {file} of {model} from Hugging Face ({str(error).splitlines()[0]}). "
            "Check the network, or name a folder that has the model: -O encoder=FOLDER."
        ) from error
