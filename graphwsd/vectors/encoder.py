"""A small transformer on ONNX Runtime, which gives each word a vector in its sentence."""

import os
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from graphwsd.base import guard
from graphwsd.base.arrays import Floats, starts
from graphwsd.base.errors import GraphwsdError
from graphwsd.base.progress import note

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
_NETWORKS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_TOKENIZER = "tokenizer.json"
_LAYER_OUTPUT = re.compile(rb"/encoder/layer\.(\d+)/output/LayerNorm/Add_1_output_0")

WORD_PIECES = 8  #: the most that one word keeps
WINDOW = 160  #: pieces; MiniLM was trained on 128 and blurs much beyond
MARGIN = 32  #: the pieces of context that a window keeps on each side of the words it answers


class Encoder:
    """`source` is a model's name on Hugging Face, or a folder with the same files.

    Each sentence is run by itself: the network is quantised by the range of its input, so in a
    batch a word's vector would depend on the other sentences.
    """

    def __init__(self, source: str = DEFAULT_ENCODER) -> None:
        try:
            import onnxruntime
            from tokenizers import Tokenizer

            network, vocabulary = _files(source)
        except ImportError as error:
            raise GraphwsdError(
                f"hybrid needs {error.name}. In graphwsd's checkout, run: pip install '.[hybrid]'"
            ) from error
        for file in (network, vocabulary):
            guard.reading(file)
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = 1  # sentences are short; --jobs uses more cores better
        settings.log_severity_level = 4
        onnxruntime.disable_telemetry_events()
        try:
            self._tokenizer = Tokenizer.from_file(str(vocabulary)).compile()
            model, self._outputs = _with_inner_layers(network.read_bytes())
            self._session = onnxruntime.InferenceSession(model, settings, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower class
            raise GraphwsdError(
                f"The encoder in {vocabulary.parent} is damaged, or is no BERT-like ONNX model "
                f"({str(error).splitlines()[0]}). Delete that folder and get it again."
            ) from error
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._open, self._close = self._tokenizer.encode("", padding=None).ids
        self._pieces = lru_cache(100_000)(self._word_pieces)

    def encode(self, words: Sequence[str]) -> Floats:
        """The mean of each word's pieces, as an array of words by layers by dimensions.

        The layers are those a third and two thirds of the way up, and the last.
        """
        pieces = [self._pieces(word) for word in words]
        ids = [piece for word in pieces for piece in word]
        step = WINDOW if len(ids) <= WINDOW else WINDOW - 2 * MARGIN
        parts = []
        for first in range(0, len(ids), step):
            left = max(0, min(first - MARGIN, len(ids) - WINDOW))
            parts.append(self._run(ids[left : left + WINDOW])[first - left : first - left + step])
        sizes = np.array([len(word) for word in pieces])
        vectors = np.concatenate(parts)
        start = starts(sizes)
        means: Floats = vectors[start[:-1]]
        for word in np.flatnonzero(sizes > 1).tolist():
            means[word] = vectors[start[word] : start[word + 1]].mean(axis=0)
        return means

    def _word_pieces(self, word: str) -> list[int]:
        """At least one, so that every word has a vector. `[SEP]` in a text is only text."""
        encoding = self._tokenizer.encode(
            word, add_special_tokens=False, encode_special_tokens=True, padding=None
        )
        return encoding.ids[:WORD_PIECES] or [self._close]

    def _run(self, ids: Sequence[int]) -> Floats:
        row = np.array([[self._open, *ids, self._close]], np.int64)
        given = {"input_ids": row, "attention_mask": row * 0 + 1, "token_type_ids": row * 0}
        layers = self._session.run(self._outputs, {name: given[name] for name in self._inputs})
        return np.stack([layer[0, 1:-1] for layer in layers], axis=1)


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

    try:
        if isinstance(kept := try_to_load_from_cache(model, file), str):
            return Path(kept)
        note(f"Fetching {file} of {model} from Hugging Face")
        return Path(hf_hub_download(model, file))
    except Exception as error:  # the hub passes on the errors of whichever HTTP client it uses
        raise GraphwsdError(
            f"Could not get {file} of {model} from Hugging Face ({str(error).splitlines()[0]}). "
            "Check the network, or name a folder that has the model: -O encoder=FOLDER."
        ) from error
