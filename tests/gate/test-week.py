"""Mines a real week, and holds its release to the floors on yield and on labelled pairs.

The week, 24 to 30 June 2020, lies in the labels' test part, so no weight was learned from its
labels. They were drawn from a mine of the whole corpus, so one week alone cannot give all of them.
The shipped prior holds this week, so the mine goes without it.
"""
import itertools
import json
import re

from harness import SHARED, Skip, check_floors, main, paraspike, read_shipped_labels, read_table

DAYS = [f"2020-06-{day}" for day in range(24, 31)]


def make_key(*templates):
    """The same for a pair in either order, and with both templates' slots swapped."""
    swapped = [re.sub(r"\{a([01])\}", lambda slot: f"{{a{1 - int(slot[1])}}}", template)
               for template in templates]
    return min(tuple(sorted(templates)), tuple(sorted(swapped)))


def list_verdicts(label):
    """A pair's verdict, or those that an event's right phrases imply.

    Two right phrases are a right pair, and a right one with another is a wrong pair. Two of the
    others may still say the same as each other, so they give no verdict.
    """
    templates = [phrase["template"] for phrase in label["phrases"]]
    if label["kind"] == "pair":
        return [(make_key(*templates), label["right"])]
    gold = {templates[number - 1] for number in label["gold"]}
    return [(make_key(*two), gold.issuperset(two))
            for two in itertools.combinations(templates, 2) if gold.intersection(two)]


def gather_labelled_pairs():
    """The week's held-out pairs, as those labelled right and those labelled wrong."""
    pairs = {True: set(), False: set()}
    for pattern in "events.*", "pairs-all-days.*":
        for label in read_shipped_labels(pattern):
            if label.get("held_out") and label["day"] in DAYS:
                for key, right in list_verdicts(label):
                    pairs[right].add(key)
    return pairs[True] - pairs[False], pairs[False] - pairs[True]


def measure_stories():
    report = json.loads(paraspike("evaluate", "stories", "week.paraspike", "--json").stdout)
    ours = report["tables"]["stories"]["rows"][0]
    assert ours["joined_by"] == "stories" and ours["pairs"] > 150
    stories = read_table("release/stories.tsv")
    return {
        "stories": len(stories),
        "stories of several days": sum(row["first_day"] < row["last_day"] for row in stories),
        "articles of the largest story": int(stories[0]["articles"]),
        "stories: precision": ours["precision"]["value"],
        "stories: event recall": ours["event_recall"]["value"],
    }


def real_week():
    news = SHARED / "news/2020"
    if not news.is_dir():
        raise Skip("the outside data news/2020 is absent")
    paraspike("run", *(news / f"{day}.jsonl.zst" for day in DAYS), "-o", "release",
              "--project", "week.paraspike", "--no-prior")
    pairs = read_table("release/paraphrases.tsv")
    confident = [pair for pair in pairs if float(pair["confidence"]) >= 0.9]
    measures = {
        "events": len(read_table("release/events.tsv")),
        "pairs": len(pairs),
        "diverse pairs at 0.9": sum(pair["diverse"] == "1" for pair in confident),
    }
    right, wrong = gather_labelled_pairs()
    print(f"# The week has {len(right)} pairs labelled right, and {len(wrong)} labelled wrong.")
    for name, rows in ("released", pairs), ("at 0.9", confident):
        keys = {make_key(row["template1"], row["template2"]) for row in rows}
        measures[f"share of the right pairs {name}"] = len(keys & right) / len(right)
        measures[f"share of the wrong pairs {name}"] = len(keys & wrong) / len(wrong)
    check_floors("week", measures | measure_stories())


main(real_week)
