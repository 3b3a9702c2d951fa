#!/usr/bin/env python3
"""Makes a larger corpus out of copies of a real one, in which new predicates keep coming.

Each copy has other names, so that its articles are no copies of the first's. It also exchanges
its rarer words for others of the same kind and about the same frequency. That makes new
predicates out of real words, while the common ones recur, as they do in real news. How many words
a copy exchanges is fitted on the real corpus's templates, so that the distinct predicates of n
copies are n ** EXPONENT times those of one (Heaps's law).
"""

import argparse
import collections
import json
import os
import re
import subprocess

WORD = re.compile(r"([A-Za-z]+)")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
SYLLABLES = ["an", "el", "ir", "os", "um", "ek", "ia", "ul", "ar"]

# A word is exchanged within so many of its kind that stand beside it in frequency.
NEIGHBOURS = 32

# The commonest words hold the grammar, and always stay.
KEPT_WORDS = 60

# The fitting reads at most about so many templates.
MOST_TEMPLATES = 150_000


def read_first_fields(path):
    with open(path, encoding="latin-1") as lines:
        return {line.split()[0] for line in lines if not line.startswith(" ")}


def read_irregular_bases(path):
    with open(path, encoding="latin-1") as lines:
        return {base for line in lines for base in line.split()[1:]}


def inflect(lemma, is_verb):
    """The regular forms of a noun or a verb."""
    ends_in_y = re.search("[^aeiou]y$", lemma)
    stem = lemma[:-1] + "i" if ends_in_y else lemma
    forms = [lemma, stem + ("es" if ends_in_y or re.search("(s|x|z|ch|sh)$", lemma) else "s")]
    if is_verb:
        forms += [stem.removesuffix("e") + "ed", re.sub("(?<!e)e$", "", lemma) + "ing"]
    return forms


class Vocabulary:
    """The templates' words that can be exchanged, rarest first, each with its parts of speech."""

    def __init__(self, templates, wordnet):
        parts = {part: read_first_fields(f"{wordnet}/index.{part}") for part in PARTS_OF_SPEECH}
        irregular = set().union(*(read_irregular_bases(f"{wordnet}/{part}.exc")
                                  for part in ("noun", "verb")))
        counts = collections.Counter(word for template in templates for word in template)
        self.common = set(counts)
        self.kinds = {}
        for word, _ in reversed(counts.most_common()[KEPT_WORDS:]):
            kind = tuple(part for part, words in parts.items() if word in words)
            if not kind or not word.isalpha():
                continue
            self.common.update(inflect(word, "verb" in kind))
            if "adv" not in kind and len(word) > 3 and word not in irregular:
                self.kinds[word] = kind

    def exchange(self, n_words, copy):
        """Maps the rarest n_words one to one onto each other, differently for each copy."""
        by_kind = collections.defaultdict(list)
        for word in list(self.kinds)[:n_words]:
            by_kind[self.kinds[word]].append(word)
        mapping = {}
        for words in by_kind.values():
            for start in range(0, len(words), NEIGHBOURS):
                block = words[start:start + NEIGHBOURS]
                shift = copy % len(block)
                mapping.update(zip(block, block[shift:] + block[:shift]))
        return mapping


def apply_mapping(mapping, templates):
    return {hash(tuple(map(mapping.get, template, template))) for template in templates}


def fit_mappings(vocabulary, templates, n_copies, exponent):
    """Yields for each further copy the exchange that gives it its share of new templates."""
    known = apply_mapping({}, templates)
    sample = templates[::1 + len(templates) // MOST_TEMPLATES]
    for copy in range(1, n_copies):
        wanted = (copy + 1) ** exponent - len(known) / len(templates)
        low, high = 0, len(vocabulary.kinds)
        while high - low > 8:
            middle = (low + high) // 2
            new = apply_mapping(vocabulary.exchange(middle, copy), sample) - known
            low, high = (middle, high) if len(new) / len(sample) < wanted else (low, middle)
        mapping = vocabulary.exchange(high, copy)
        known |= apply_mapping(mapping, templates)
        yield mapping


class Rewriter(dict):
    """What each word, and each run of other characters, becomes in one copy."""

    def __init__(self, vocabulary, mapping, copy):
        super().__init__()
        self.common = vocabulary.common
        self.ending = ""
        while copy > 0:
            copy, syllable = divmod(copy - 1, len(SYLLABLES))
            self.ending += SYLLABLES[syllable]
        for word, other in mapping.items():
            is_verb = "verb" in vocabulary.kinds[word]
            for old, new in zip(inflect(word, is_verb), inflect(other, is_verb)):
                self[old], self[old.capitalize()] = new, new.capitalize()

    def __missing__(self, word):
        is_name = re.fullmatch("[A-Z][a-z]{3,}", word) and word.lower() not in self.common
        self[word] = word + self.ending if is_name else word
        return self[word]

    def rewrite(self, text):
        return text and "".join(map(self.__getitem__, WORD.split(text)))


def write_copy(paths, rewriter, years_back, output):
    source = subprocess.Popen(["zstdcat", *paths], stdout=subprocess.PIPE)
    sink = subprocess.Popen(["zstd", "-q", "-1", "-f", "-o", output], stdin=subprocess.PIPE)
    with source, sink:
        for line in source.stdout:
            article = json.loads(line)
            for field in ("title", "description", "content"):
                article[field] = rewriter.rewrite(article.get(field))
            article["source"]["name"] = rewriter.rewrite(article["source"]["name"])
            article["url"] = (article["url"] or "") + rewriter.ending
            time = article["publishedAt"]
            article["publishedAt"] = f"{int(time[:4]) - years_back}{time[4:]}"
            sink.stdin.write(json.dumps(article).encode() + b"\n")
    if source.returncode or sink.returncode:
        raise SystemExit(f"{output} could not be written")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--templates", required=True, help="the corpus's, one a line")
    parser.add_argument("--exponent", required=True, type=float)
    parser.add_argument("--copies", required=True, type=int, help="counting the corpus itself")
    parser.add_argument("--same-days", action="store_true", help="else each is a year earlier")
    parser.add_argument("--wordnet", default="/usr/share/wordnet")
    parser.add_argument("--output", required=True, help="a folder")
    parser.add_argument("files", nargs="+", help="newsapi.org articles, as .jsonl.zst")
    options = parser.parse_args()
    with open(options.templates, encoding="utf-8") as lines:
        templates = [tuple(line.split()) for line in lines]
    vocabulary = Vocabulary(templates, options.wordnet)
    os.makedirs(options.output, exist_ok=True)
    mappings = fit_mappings(vocabulary, templates, options.copies, options.exponent)
    for copy, mapping in enumerate(mappings, 1):
        write_copy(options.files, Rewriter(vocabulary, mapping, copy),
                   0 if options.same_days else copy, f"{options.output}/{copy}.jsonl.zst")


if __name__ == "__main__":
    main()
