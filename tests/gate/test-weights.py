"""The shipped labels give the shipped weights, and their cross-validation reaches the floors."""
import json
from pathlib import Path

from harness import DATA, check_floors, main, paraspike, read_table


def evaluate(what):
    return json.loads(paraspike("evaluate", what, "--json").stdout)["tables"]


def find_row(table, **cells):
    row, = [row for row in table["rows"] if row.items() >= cells.items()]
    return row


def labels_give_the_weights():
    paraspike("train", "-o", "weights")
    for name in ("newsspike.weights", "combined.weights", "rules-same.weights",
                 "rules-entails.weights", "rules-entailed.weights"):
        assert Path("weights", name).read_bytes() == (DATA / "weights" / name).read_bytes(), \
            f"the labels no longer give {name}: run `paraspike train -o data/weights`"


def ten_labels_move_little():
    """Ten careless labels, on the sample, against the shipped thousands."""
    def mine():
        paraspike("run", DATA / "sample/news.jsonl", "-o", "release", "--project", "p",
                  "--min-confidence", 0)
        return {row["pair_id"]: float(row["confidence"])
                for row in read_table("release/paraphrases.tsv")}

    before = mine()
    paraspike("label", "draw", "p", "--events", "-n", 10, "-o", "sheet")
    paraspike("label", "read", "p", "sheet", "-", "--judge", "model",
              stdin="".join(f"{number}: 1 2\n" for number in range(1, 11)))
    after = mine()
    changes = [abs(after[pair] - before[pair]) for pair in before.keys() & after.keys()]
    assert any(changes), "the labels changed nothing"
    check_floors("ten labels", {"mean change of confidence": sum(changes) / len(changes)})


def events():
    tables = evaluate("events")
    measures = {}
    for name, table, method in [("newsspike", "events", "newsspike"),
                                ("pairwise", "events", "pairwise"),
                                ("text-only", "events", "text-only (stand-in for Socher)"),
                                ("newsspike, test part", "events_test", "newsspike")]:
        row = find_row(tables[table], method=method)
        for column in "precision", "recall", "diverse_precision", "diverse_recall":
            if name == "newsspike" or "diverse" not in column:
                measures[f"{name}: {column.replace('_', ' ')}"] = row[column]["value"]
    check_floors("events", measures)


def pairs():
    tables = evaluate("pairs")
    measures = {}
    for part, calibration in ("cross-validated", "calibration"), ("test", "calibration_test"):
        row = find_row(tables["pairs"], part=part)
        for column in "AUC", "log_loss", "calibration_error":
            measures[f"{part}: {column.replace('_', ' ')}"] = row[column]
        row = find_row(tables[calibration], **{"phrases": "all", "from": 0.9})
        measures[f"{part}: precision at 0.9"] = row["precision_from_here_up"]["value"]
        measures[f"{part}: recall at 0.9"] = row["recall"]
    check_floors("pairs", measures)


main(labels_give_the_weights, ten_labels_move_little, events, pairs)
