"""The shipped labels give the weights of `compare`, and it reaches the floors."""
import json
from pathlib import Path

from harness import DATA, SHARED, Skip, check_floors, main, paraspike


def evaluate(what, path):
    """The rows of the evaluation's first table, by system."""
    if not path.exists():
        raise Skip(f"there is no {path}")
    tables = json.loads(paraspike("evaluate", what, path, "--json").stdout)["tables"]
    return {row["system"]: row for row in next(iter(tables.values()))["rows"]}


def labels_give_the_weights():
    paraspike("train", "compare", "-o", "weights")
    name = "weights/compare.weights"
    assert Path(name).read_bytes() == (DATA / name).read_bytes(), \
        "the labels no longer give the weights: run `paraspike train compare -o data/weights`"


def invented():
    """These pairs are among the training labels, so they only show features that have drifted."""
    rows = evaluate("compare", DATA / "labels/compare-invented.tsv")
    check_floors("invented", {"accuracy": rows["compare"]["accuracy"]["value"]})


def people():
    entailment = evaluate("entailment", SHARED / "labels/levy-holt-dev.tsv")
    sts = evaluate("sts", SHARED / "labels/sts-headlines-dev.tsv")
    simverb = evaluate("simverb", SHARED / "labels/simverb-dev.tsv")
    check_floors("people", {
        "Levy/Holt: average precision": entailment["compare"]["average_precision"],
        "STS: Pearson": sts["compare"]["Pearson"],
        "SimVerb: Spearman": simverb["compare"]["Spearman"],
        "SimVerb, lexicon alone: Spearman": simverb["lexicon alone"]["Spearman"],
    })


main(labels_give_the_weights, invented, people)
