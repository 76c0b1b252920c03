"""Fine-tune hybrid's encoder, and write the model. It needs the extra `train`.

    GRAPHWSD_DATA=... python -m scripts.build_hybrid     # 35 minutes; then build_readings
    GRAPHWSD_DATA=... python -m scripts.build_hybrid --encoder NAME -o larger.model
    GRAPHWSD_DATA=... python -m scripts.build_hybrid --weights-only     # after `ppr` has changed

The encoder never sees semeval2007, eight SemCor documents, or half of the tuning corpus's fitting
part. The weights of the score are fitted on those.
"""

from argparse import ArgumentParser
from functools import cache, partial
from pathlib import Path

from graphwsd import Lexicon, open_lexicon
from graphwsd.graph.source import Mirror
from graphwsd.methods.hybrid.tuned import TunedHybrid
from graphwsd.text.gold import TaggedDocument
from graphwsd.vectors.pieces import Pieces
from graphwsd.vectors.synsets import SynsetVectors
from graphwsd.vectors.tuned import FILE, FORMAT, TunedModel
from scripts import fitting
from scripts.hybrid import texts
from tuning import corpus


def unseen(lexicon: Lexicon) -> list[TaggedDocument]:
    documents = corpus.pre_tagged("fitting", lexicon)
    return [each for each in documents if not corpus.teaches_encoder(each.document.name)]


def trained(source: str | None, epochs: int, frozen: bool) -> TunedModel:
    from scripts.hybrid import export, training
    from scripts.hybrid.network import STOCK, Network, Senses, stock_folder

    lexicon, folder = open_lexicon(), stock_folder(source or STOCK)
    tokenizer = (folder / "tokenizer.json").read_text("utf-8")
    network, cut = Network(folder), Pieces(tokenizer)
    shipped = SynsetVectors.of(Mirror(lexicon))[:]
    senses = Senses(lexicon, shipped, training.gloss_vectors(network, cut, lexicon))
    network.requires_grad_(not frozen).head.requires_grad_()
    checks = {"the tuning corpus": list(texts.texts_of(fitting.tagged(unseen(lexicon), lexicon)))}
    training.train(network, senses, cut, lexicon, texts.sources(lexicon), checks, epochs)
    return export.as_model(network, senses, tokenizer, lexicon)


def with_weights(model: TunedModel) -> TunedModel:
    reader = model.encoder()
    # Each setting reads the same sentences.
    reader.encode = cache(reader.encode)
    make = partial(TunedHybrid, trained=model, reader=reader)
    weights = fitting.tune_each_setting(make, unseen(open_lexicon()), texts.held_out_files())
    return model._replace(weights=weights)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", help="a BERT model's name on Hugging Face, or its folder")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--frozen", action="store_true", help="train only what is on top of it")
    parser.add_argument("--weights-only", action="store_true", help="keep the output's encoder")
    parser.add_argument("-o", "--output", type=Path, default=FILE)
    given = parser.parse_args()
    if given.weights_only:
        model = TunedModel.of(*FORMAT.read(given.output))
    else:
        model = trained(given.encoder, given.epochs, given.frozen)
    with_weights(model).save(given.output)


if __name__ == "__main__":
    main()
