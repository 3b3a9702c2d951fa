#!/usr/bin/env python3
"""Draws headline pairs to label for `paraspike evaluate stories`.

    paraspike articles PROJECT --from DAY --to DAY | tools/draw-headline-pairs.py COUNT SEED

Every two headlines of one day and two outlets whose tf-idf cosine is 0.25 to 0.7 have the same
chance. A headline that recurs on a day counts once. Prints the day, the two article ids, the
cosine and the two headlines, and knows nothing of stories.
"""
import json
import math
import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

LOWEST, HIGHEST = 0.25, 0.7
MOST_TRIES = 100_000  # for each pair that is asked for
STOP_LIST = Path(__file__).parent.parent / "data/words/stop-words.txt"

Headline = tuple[str, str, str, dict[str, float]]  # id, outlet, text, weights of its words


def read_days() -> dict[str, list[Headline]]:
    stop_words = set(STOP_LIST.read_text(encoding="utf-8").splitlines())
    days: dict[str, dict[str, Headline]] = defaultdict(dict)
    for line in sys.stdin:
        article = json.loads(line)
        text = " ".join((article["title"] or article["text"]).split())
        text = re.sub(r"( [-|–] (\S+ ){0,4}\S+){1,2}$", "", text)  # the outlet's name
        words = [word for word in re.findall(r"\w\w+", text.lower()) if word not in stop_words]
        headline = (article["id"], article["outlet"], text, dict.fromkeys(words, 1.0))
        days[article["published"][:10]].setdefault(" ".join(words), headline)
    return {day: list(headlines.values()) for day, headlines in sorted(days.items())}


def weigh(headlines: list[Headline]) -> None:
    counts = Counter(word for headline in headlines for word in headline[3])
    for *_, weights in headlines:
        idf = {word: math.log((1 + len(headlines)) / (1 + counts[word])) + 1 for word in weights}
        length = math.hypot(*idf.values())
        weights.update((word, value / length) for word, value in idf.items())


def main() -> None:
    count, generator = int(sys.argv[1]), random.Random(int(sys.argv[2]))
    days = read_days()
    for headlines in days.values():
        weigh(headlines)
    sizes = [len(headlines) ** 2 for headlines in days.values()]
    drawn: set[frozenset[str]] = set()
    for _ in range(count * MOST_TRIES // 1000):
        for day in generator.choices(list(days), sizes, k=1000):
            first, second = generator.choices(days[day], k=2)
            cosine = sum(first[3][word] * second[3][word] for word in first[3] if word in second[3])
            ids = frozenset((first[0], second[0]))
            if LOWEST <= cosine <= HIGHEST and first[1] != second[1] and ids not in drawn:
                drawn.add(ids)
                print(day, first[0], second[0], f"{cosine:.3f}", first[2], second[2], sep="\t")
                if len(drawn) == count:
                    return


if __name__ == "__main__":
    main()
