"""Reads a release as its users do, and checks it against its own descriptor.

Usage: read-back.py RELEASE. Exits with 77 where pandas is missing.
"""

import csv
import hashlib
import json
import sys
from pathlib import Path

try:
    import pandas
except ImportError:
    sys.exit(77)


def as_cell(value):
    """What a value of the JSON Lines should be in the TSV."""
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.4f}"
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        return "'" + value
    return str(value)


def check_table(path, resource):
    names = [field["name"] for field in resource["schema"]["fields"]]
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t"))
    assert len(rows) == len(path.read_text(encoding="utf-8").splitlines()), path
    assert all(len(row) == len(names) for row in rows), path
    frame = pandas.read_csv(path, sep="\t", header=None, dtype=str, keep_default_na=False)
    assert frame.values.tolist() == rows, path
    if resource["dialect"]["header"]:
        lines = path.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
        records = [json.loads(line) for line in lines]
        assert all(list(record) == names for record in records), path
        assert rows == [names] + [list(map(as_cell, r.values())) for r in records], path


def check_keys(release, resource):
    frame = pandas.read_csv(release / resource["path"], sep="\t")
    if "primaryKey" in resource["schema"]:
        assert frame[resource["schema"]["primaryKey"]].is_unique
    for key in resource["schema"].get("foreignKeys", []):
        other = pandas.read_csv(release / (key["reference"]["resource"] + ".tsv"), sep="\t")
        assert frame[key["fields"]].isin(other[key["reference"]["fields"]]).all()


def main(release):
    package = json.loads((release / "datapackage.json").read_text(encoding="utf-8"))
    for resource in package["resources"]:
        path = release / resource["path"]
        assert resource["bytes"] == path.stat().st_size, path
        assert resource["hash"] == "sha256:" + hashlib.sha256(path.read_bytes()).hexdigest(), path
        if resource["format"] == "tsv":
            check_table(path, resource)
            if resource["dialect"]["header"]:
                check_keys(release, resource)


main(Path(sys.argv[1]))
