#!/usr/bin/env python3
"""Prints data/words/extract/names.txt, from titles and leads on standard input, one a line.

A name is a whole run of capitalized words inside a sentence-case text, perhaps with "of" or "the"
within. It is kept if it is frequent, is nearly always written so, and holds an everyday word:
the parser knows the others for names without help.
"""

import re
import sys
from collections import Counter

LEAST_TEXTS = 3
MOST_WORDS = 5
LEAST_CAPITALIZED_SHARE = 0.8
MOST_SHARE_OF_EVERYDAY_WORD = 0.7

CAPITALIZED = r"[A-Z][A-Za-z]*(?![\w-])"
BEFORE = r"(?: [a-z]+ |, | ['‘\"“])"
RUN = re.compile(rf"{BEFORE}({CAPITALIZED}(?: (?:of |of the )?{CAPITALIZED})+)")


def is_sentence_case(text: str) -> bool:
    words: list[str] = re.findall(r"\b[A-Za-z]{4,}", text)
    return sum(word[0].islower() for word in words) > 0.4 * len(words)


def count_spellings(texts: set[str], names: set[str]) -> dict[str, float]:
    """How often each word and each of the names occurs, and how often with its capitals."""
    seen: Counter[str] = Counter()
    capitalized: Counter[str] = Counter()
    openings = {tuple(name.lower().split()[:2]) for name in names}
    for text in texts:
        words = re.findall(r"[\w-]+|[^\w\s]", text)
        keys = [word.lower() for word in words]
        seen.update(keys[1:])
        capitalized.update(key for key, word in zip(keys[1:], words[1:]) if key != word)
        for start, pair in enumerate(zip(keys, keys[1:])):
            if pair in openings:
                for end in range(start + 2, min(start + MOST_WORDS, len(words)) + 1):
                    phrase = " ".join(words[start:end])
                    seen[phrase.lower()] += 1
                    capitalized[phrase.lower()] += phrase in names
    return {key: capitalized[key] / count for key, count in seen.items()}


def main() -> None:
    texts = {line for line in sys.stdin if is_sentence_case(line)}
    runs: Counter[str] = Counter()
    for text in texts:
        runs.update({run for run in RUN.findall(text) if not run.isupper()})
    names = {run for run, n in runs.items() if n >= LEAST_TEXTS and run.count(" ") < MOST_WORDS}
    shares = count_spellings(texts, names)
    print("# Names that hold an everyday word, which Title Case hides. See tools/count-names.py.")
    for name in sorted({name.lower() for name in names}):
        words = name.split()
        if (
            shares.get(name, 0) >= LEAST_CAPITALIZED_SHARE
            and words[0] not in ("the", "a", "an")
            and "i" not in words
            and any(shares.get(word, 1) < MOST_SHARE_OF_EVERYDAY_WORD for word in words)
        ):
            print(name)


if __name__ == "__main__":
    main()
