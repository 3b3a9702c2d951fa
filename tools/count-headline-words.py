#!/usr/bin/env python3
"""Counts in how many different headlines each word occurs, for `paraspike compare`.

    paraspike articles PROJECT | tools/count-headline-words.py > data/words/headline-counts.txt
"""
import json
import re
import sys
from collections import Counter

LEAST_COUNT = 5
OUTLET = re.compile(r"( [-|–] (\S+ ){0,4}\S+){1,2}$")
WORD = re.compile(r"[a-z]+-\d\w*|(?:[a-z]\.)+[a-z]\b|[^\W\d_]+")


def main() -> None:
    headlines = {OUTLET.sub("", json.loads(line)["title"]).lower() for line in sys.stdin}
    counts = Counter(word for headline in headlines for word in set(WORD.findall(headline)))
    print("# In how many headlines each word occurs, and * for the number of headlines.")
    print("# Made by tools/count-headline-words.py; see docs/comparing.md.")
    print("*", len(headlines), sep="\t")
    for word, count in sorted(counts.items()):
        if count >= LEAST_COUNT:
            print(word, count, sep="\t")


if __name__ == "__main__":
    main()
