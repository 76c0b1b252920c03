"""From PyTorch's modules to a model that ONNX Runtime reads, quantised to bytes."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

from graphwsd import Lexicon, Synset
from graphwsd.base.arrays import Array, row_sums
from graphwsd.vectors.encoder import Encoder
from graphwsd.vectors.pieces import WINDOW
from graphwsd.vectors.projection import Projection, probe
from graphwsd.vectors.synsets import encode_gloss
from graphwsd.vectors.tuned import OUTPUT, TunedModel
from scripts.hybrid.network import LEARNT, SHARED, Network, Senses

_LEVELS = 15  # on each side of zero; finer steps would only make the wheel larger
_FUSED = ("Attention", "Gelu")  # ONNX Runtime's own operators


def as_model(network: Network, senses: Senses, tokenizer: str, lexicon: Lexicon) -> TunedModel:
    """The model, still without weights."""
    quantised = _quantised(_graph(network))
    projection = _projection(Encoder(quantised, tokenizer, [OUTPUT]), senses, lexicon)
    files = (np.frombuffer(each, np.uint8) for each in (quantised, tokenizer.encode()))
    return TunedModel(*files, *_table(senses, lexicon), projection, {})


def _graph(network: Network) -> onnx.ModelProto:
    """`Network.forward` for one sentence. It is spelt out, since an export by tracing would lose
    the fused operators."""
    nodes, constants = [], []

    def name(value: str | torch.Tensor) -> str:
        if isinstance(value, str):
            return value
        constants.append(numpy_helper.from_array(value.detach().numpy(), f"c{len(constants)}"))
        return constants[-1].name

    def op(kind: str, *inputs: str | torch.Tensor, **attributes: object) -> str:
        domain, output = "com.microsoft" if kind in _FUSED else "", f"n{len(nodes)}"
        given = list(map(name, inputs))
        nodes.append(helper.make_node(kind, given, [output], output, None, domain, **attributes))
        return output

    def linear(x: str, layer: torch.nn.Linear) -> str:
        return op("Add", op("MatMul", x, layer.weight.T), layer.bias)

    def normed(x: str, norm: torch.nn.LayerNorm) -> str:
        return op("LayerNormalization", x, norm.weight, norm.bias, epsilon=norm.eps)

    length = op("Shape", "input_ids", start=1)
    x = op(
        "Add", op("Gather", network.pieces, "input_ids"), op("Gather", network.cases, "capitals")
    )
    x = op("Add", x, op("Slice", network.places[: WINDOW + 2], torch.tensor([0]), length))
    x = normed(x, network.norm)
    for number, layer in enumerate(network.layers):
        own = layer.self_attn
        mixed = op("Attention", x, own.in_proj_weight.T, own.in_proj_bias, num_heads=network.heads)
        x = normed(op("Add", x, linear(mixed, own.out_proj)), layer.norm1)
        wide = op("Gelu", linear(x, layer.linear1))
        x = normed(op("Add", x, linear(wide, layer.linear2)), layer.norm2)
        if number == network.inner:
            inner = x
    both, head = op("Concat", inner, x, axis=-1), network.head
    deep = linear(op("Relu", linear(both, head["hidden"])), head["output"])
    whole = linear(op("ReduceMean", x, axes=[1]), head["sentence"])
    op("Add", op("Add", linear(both, head["direct"]), deep), whole)
    nodes[-1].output[0] = OUTPUT

    describe, size = helper.make_tensor_value_info, head["direct"].out_features
    inputs = [describe(each, TensorProto.INT64, [1, "n"]) for each in ("input_ids", "capitals")]
    outputs = [describe(OUTPUT, TensorProto.FLOAT, [1, "n", size])]
    versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    graph = helper.make_graph(nodes, "hybrid", inputs, outputs, constants)
    return helper.make_model(graph, opset_imports=versions, ir_version=8)


def _quantised(model: onnx.ModelProto) -> bytes:
    """Weights have seven bits, since processors without VNNI would overflow on eight."""
    with TemporaryDirectory() as folder:
        options = {"DefaultTensorType": TensorProto.FLOAT}
        path = Path(folder, "model.onnx")
        quantize_dynamic(model, path, per_channel=True, reduce_range=True, extra_options=options)
        return path.read_bytes()


def _table(senses: Senses, lexicon: Lexicon) -> tuple[Array, Array, Array]:
    sizes = np.diff(lexicon.sense_start)[lexicon.sense_word]
    with torch.no_grad():
        vectors = senses(torch.arange(len(sizes)))[:, SHARED:].numpy()
    vectors = (vectors - row_sums(lexicon.sense_start, vectors) / sizes[:, None])[sizes > 1]
    row = np.append((sizes > 1).cumsum() * (sizes > 1), 0).astype(np.int32)
    vectors = np.concatenate([np.zeros((1, LEARNT)), vectors])
    scales = np.abs(vectors).max(axis=1) / _LEVELS + 1e-9
    return row, np.round(vectors / scales[:, None]).astype(np.int8), scales.astype(np.float32)


def _projection(encoder: Encoder, senses: Senses, lexicon: Lexicon) -> Projection:
    """A regression from the encoder's reading of glosses to their synsets' vectors."""
    sample = np.arange(0, len(lexicon), 8)
    encoded = np.array([encode_gloss(encoder, Synset(lexicon, n)) for n in sample.tolist()])
    mean, wanted = encoded.mean(axis=0), senses.shared[sample].numpy()
    encoded -= mean
    basis = np.linalg.solve(encoded.T @ encoded + 0.1 * np.eye(len(mean)), encoded.T @ wanted)
    return Projection(mean, basis.astype(np.float32), probe(encoder))
