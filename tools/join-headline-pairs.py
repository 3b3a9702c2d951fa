#!/usr/bin/env python3
"""Gives labelled pairs their headlines back, for `paraspike label compare` and `evaluate compare`.

    paraspike articles PROJECT | tools/join-headline-pairs.py LABELS [SAMPLE] > PAIRS

LABELS is data/labels/compare.tsv, unpacked, or data/labels/stories.tsv with the name of one of its
samples. Prints an id, the verdict, the two headlines and any main words.
"""
import json
import re
import sys
from pathlib import Path

OUTLET = re.compile(r"( [-|–] (\S+ ){0,4}\S+){1,2}$")


def read_labels(path: str, sample: str | None) -> list[list[str]]:
    """Each is a day, two article ids, the verdict and any main words."""
    rows = [line.split("\t") for line in Path(path).read_text(encoding="utf-8").splitlines()]
    if sample:
        return [row[1:4] + row[5:] for row in rows if row[0] == sample]
    return [row[0].split("/") + [row[1]] for row in rows if row[0].count("/") == 2]


def main() -> None:
    labels = read_labels(sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else None)
    wanted = {(label[0], article) for label in labels for article in label[1:3]}
    headlines = {}
    for line in sys.stdin:
        article = json.loads(line)
        key = article["published"][:10], article["id"]
        if key in wanted and key not in headlines:
            headlines[key] = OUTLET.sub("", " ".join((article["title"] or article["text"]).split()))
    n_missing = 0
    for day, first, second, verdict, *words in labels:
        if (day, first) in headlines and (day, second) in headlines:
            print(f"{day}/{first}/{second}", verdict, headlines[day, first], headlines[day, second],
                  *words, sep="\t")
        else:
            n_missing += 1
    if n_missing:
        print(f"{n_missing} pairs are not in the articles, and are left out.", file=sys.stderr)


if __name__ == "__main__":
    main()
