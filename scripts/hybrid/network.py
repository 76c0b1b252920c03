"""The encoder and the senses' vectors as PyTorch modules."""

import json
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from graphwsd import Lexicon
from graphwsd.base.arrays import Floats
from graphwsd.text.document import ROLES
from scripts.hybrid.batches import Batch, span_means

SHARED = 128  #: dimensions of a word's query that meet the shipped synset vectors
LEARNT = 192  #: those that meet the senses' learnt vectors
HIDDEN = 384
DROPOUT = 0.1

_LAYER = {  # PyTorch's name for each part of a layer, and BERT's
    "self_attn.out_proj": "attention.output.dense",
    "norm1": "attention.output.LayerNorm",
    "linear1": "intermediate.dense",
    "linear2": "output.dense",
    "norm2": "output.LayerNorm",
}


STOCK = "sentence-transformers/all-MiniLM-L6-v2"


def half_precision() -> torch.autocast:
    """It more than doubles the speed, on a processor that has it."""
    return torch.autocast("cpu", enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported())


def stock_folder(source: str = STOCK) -> Path:
    """The files of an encoder, given its folder or its name on Hugging Face."""
    if Path(source).is_dir():
        return Path(source)
    wanted = ["config.json", "model.safetensors", "tokenizer.json"]
    return Path(snapshot_download(source, allow_patterns=wanted))


class Network(nn.Module):
    """A BERT-like encoder from a folder of Hugging Face's files, with a head on top.

    BERT's second token type is put to a new use: it marks the words that begin with a capital.
    """

    def __init__(self, folder: Path, size: int = SHARED + LEARNT + len(ROLES)) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_text())
        stock = {
            name.removeprefix("bert.").replace("gamma", "weight").replace("beta", "bias"): weights
            for name, weights in load_file(folder / "model.safetensors").items()
        }
        width, self.heads = config["hidden_size"], config["num_attention_heads"]
        self.register_buffer("pieces", stock["embeddings.word_embeddings.weight"])
        self.register_buffer("places", stock["embeddings.position_embeddings.weight"])
        self.cases = nn.Parameter(stock["embeddings.token_type_embeddings.weight"][[0, 0]])
        self.norm = nn.LayerNorm(width, config["layer_norm_eps"])
        self.norm.load_state_dict(
            {p: stock[f"embeddings.LayerNorm.{p}"] for p in ("weight", "bias")}
        )
        self.layers = nn.ModuleList()
        for number in range(config["num_hidden_layers"]):
            layer = nn.TransformerEncoderLayer(
                width, self.heads, config["intermediate_size"], 0, "gelu", self.norm.eps, True
            )
            state, own = {}, f"encoder.layer.{number}"
            for p in ("weight", "bias"):
                state |= {f"{a}.{p}": stock[f"{own}.{b}.{p}"] for a, b in _LAYER.items()}
                three = [stock[f"{own}.attention.self.{n}.{p}"] for n in ("query", "key", "value")]
                state[f"self_attn.in_proj_{p}"] = torch.cat(three)
            layer.load_state_dict(state)
            self.layers.append(layer)
        self._masks = functional.dropout(torch.ones(1 << 23), DROPOUT).bfloat16()
        self.inner = 2 * len(self.layers) // 3 - 1  #: the layer that the head reads beside the last
        self.head = nn.ModuleDict(
            {
                "direct": nn.Linear(2 * width, size),
                "hidden": nn.Linear(2 * width, HIDDEN),
                "output": nn.Linear(HIDDEN, size),
                "sentence": nn.Linear(width, size),
            }
        )
        for name in ("direct", "output", "sentence"):
            nn.init.zeros_(self.head[name].weight)
            nn.init.zeros_(self.head[name].bias)

    def encode(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Return each piece's vector in the two layers, and each sentence's mean in the last."""
        x = self.norm(
            self.pieces[batch.pieces] + self.places[batch.places] + self.cases[batch.capitals]
        )
        for number, layer in enumerate(self.layers):
            own = layer.self_attn
            asked = functional.linear(x, own.in_proj_weight, own.in_proj_bias).split(batch.sizes)
            mixed = torch.cat(list(map(self._attention, asked, batch.paddings)))
            x = layer.norm1(x + self._dropout(own.out_proj(mixed)))
            x = layer.norm2(x + self._dropout(layer.linear2(functional.gelu(layer.linear1(x)))))
            if number == self.inner:
                inner = x
        return torch.cat([inner, x], -1), span_means(
            x, [(s[0] - 1, s[-1] + 1) for s in batch.starts]
        )

    def forward(self, batch: Batch) -> Tensor:
        """Return each piece's query, followed by its scores for `ROLES`."""
        with half_precision():
            both, means = self.encode(batch)
            both, head = self._dropout(both), self.head
            deep = head["output"](head["hidden"](both).relu())
            return (
                head["direct"](both).float()
                + deep
                + head["sentence"](means).float().index_select(0, batch.sentence)
            )

    def _attention(self, asked: Tensor, padding: Tensor) -> Tensor:
        """PyTorch's own takes twice as long on short sentences."""
        query, key, value = (
            asked.view(*padding.shape, 3, self.heads, -1).permute(2, 0, 3, 1, 4).unbind()
        )
        scores = query @ key.mT * key.shape[-1] ** -0.5
        shares = scores.masked_fill(padding[:, None, None], -1e4).softmax(-1)
        return (shares @ value).transpose(1, 2).reshape(len(asked), -1)

    def _dropout(self, x: Tensor) -> Tensor:
        """Drawing a mask afresh would cost a tenth of a step, so it is cut from a long one."""
        if not self.training:
            return x
        first = torch.randint(len(self._masks) - x.numel(), ())
        return x * self._masks[first : first + x.numel()].view_as(x)


class Senses(nn.Module):
    """A sense's learnt vector is a map of its gloss's vector, plus one residual each for the
    sense, its synset, two hypernyms and its lexicographer file. So a sense that no text has still
    learns from its synonyms and sisters."""

    def __init__(self, lexicon: Lexicon, shared: Floats, glosses: Floats) -> None:
        """`shared` and `glosses` have a row for each synset."""
        super().__init__()
        synset, size = lexicon.sense_synset.astype(np.int64), len(lexicon)
        up, edges = np.arange(size), lexicon.edges.only({"hypernym", "instance_hypernym"})
        up[edges.source] = edges.target
        files = np.unique(list(lexicon.lexfiles), return_inverse=True)[1]
        parts = [synset, up[synset], up[up[synset]], size + files[synset]]
        parts.append(size + files.max() + 1 + np.arange(len(synset)))
        self.parts, self.synset = torch.tensor(np.column_stack(parts)), torch.tensor(synset)
        self.shares = torch.tensor([1, 0.5, 0.35, 0.35, 0.8])
        self.shared, self.glosses = torch.tensor(shared), torch.tensor(glosses)
        self.map = nn.Linear(glosses.shape[1], LEARNT, bias=False)
        self.map.weight.data = (
            torch.linalg.eigh(self.glosses.T @ self.glosses)[1].T[-LEARNT:].clone()
        )
        self.residuals = nn.Parameter(torch.zeros(int(self.parts.max()) + 1, LEARNT))

    def forward(self, senses: Tensor) -> Tensor:
        rows = functional.embedding(self.parts[senses], self.residuals, sparse=True)
        synsets = self.synset[senses]
        with half_precision():
            mapped = self.map(self.glosses[synsets])
        learnt = mapped + (rows * self.shares[:, None]).sum(1)
        return torch.cat([self.shared[synsets], learnt], 1)
