"""F1, rare senses and confidence of `ppr` and `hybrid` on `ALL`.

python -m benchmarks.accuracy     # 1 minute
"""

from benchmarks import datasets
from benchmarks.timing import table
from graphwsd.evaluation import evaluate

METHODS = ["ppr", "hybrid-kb", "hybrid"]
SETS = ["senseval2", "senseval3", "semeval2007", "semeval2013", "semeval2015"]
THRESHOLDS = [0.5, 0.7, 0.9]


def main() -> None:
    syntagnet = datasets.data() / "syntagnet" / "collocations.yaml"
    settings = {
        "": {},
        " with SyntagNet": {"edges": [syntagnet]},
        " `--relations wordnet`": {"relations": "wordnet"},
        " `--no-prior`": {"prior": False},
    }
    rows = []
    for label, options in settings.items():
        result = evaluate(datasets.all_words(), METHODS, by="set,first", **options)
        for method in [*([] if label else ["first-sense"]), *METHODS]:
            own = {row["subset"]: row for row in result.rows if row["method"] == method}
            whole, error = own["all"], own["all"]["calibration_error"]
            rows.append(
                [
                    f"`{method}`{label}",
                    f"**{whole['f1']:.1f}**",
                    f"{whole['f1_low']:.1f}–{whole['f1_high']:.1f}",
                    *(f"{own[subset]['f1']:.1f}" for subset in [*SETS, "gold not first"]),
                    "" if error is None else f"{error:.3f}",
                ]
            )
    sets = ["SE2", "SE3", "SE07", "SE13", "SE15"]
    table(["Method", "`ALL`", "95% interval", *sets, "Not first", "Calibration"], rows)

    result = evaluate(
        datasets.all_words(), METHODS, by="none", sweep={"min-confidence": THRESHOLDS}
    )
    cells = {row["method"]: row for row in result.rows}

    def cell(method: str, threshold: float) -> str:
        row = cells[f"{method} min_confidence={threshold}"]
        return f"{row['precision']:.1f} on {100 * row['answered'] / row['instances']:.0f}%"

    header = ["Precision and coverage", *(f"`--min-confidence {each}`" for each in THRESHOLDS)]
    table(header, ([f"`{m}`", *(cell(m, each) for each in THRESHOLDS)] for m in METHODS))


if __name__ == "__main__":
    main()
