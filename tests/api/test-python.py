"""The Python module, against the command line. It prints TAP."""
import copy
import json
import os
import subprocess
import tempfile
import textwrap
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import paraspike

ROOT = Path(__file__).resolve().parents[2]


def run_cli(*words, text=None):
    return subprocess.run([os.environ["PARASPIKE_CLI"], *words], input=text, check=True,
                          capture_output=True, encoding="utf-8").stdout


class Module(unittest.TestCase):
    def test_lookup_gives_the_commands_rows(self):
        for phrase in "resigned", "A fire B", "Norvik snaps up Tellwave’s café":
            rows = json.loads(run_cli("lookup", "--json", phrase))
            rules = paraspike.lookup(phrase)
            self.assertGreater(len(rules), 0)
            self.assertEqual(len(rules), len(rows))
            for rule, row in zip(rules, rows):
                self.assertAlmostEqual(rule.confidence, row["confidence"], delta=1e-4)
                for key in "template1", "template2", "relation", "stories", "type0", "type1":
                    self.assertEqual(getattr(rule, key), row[key])
            # A predicate may have rules and no sense, and then the command prints none either.
            lines = run_cli("lookup", "--limit=0", phrase).splitlines()
            printed = {line[3:].split(" (")[0] for line in lines if line.startswith("== ")}
            senses = {rule.sense for rule in rules if rule.sense}
            self.assertLessEqual(senses, printed)
            self.assertEqual(bool(senses), bool(printed - {"Rules"}))
        self.assertIn("{a0} resign", {rule.sense for rule in paraspike.lookup("resigned")})
        self.assertEqual(paraspike.lookup("xyzzy"), [])

    def test_compare_gives_the_commands_line(self):
        texts = "Norvik buys Tellwave", "Norvik snaps up Tellwave"
        line = json.loads(run_cli("compare", text="\t".join(texts) + "\n"))
        comparison = paraspike.compare(*texts)
        self.assertAlmostEqual(comparison.same_event, line["same_event"], delta=0.006)
        self.assertAlmostEqual(comparison.entails, line["entails"], delta=0.006)
        self.assertEqual([match[:2] for match in comparison.matches],
                         [("{a0} buy {a1}", "{a0} snap up {a1}")])
        other = paraspike.compare(texts[0], "Storm closes schools in Halden")
        self.assertLess(other.same_event, 0.5)
        self.assertGreater(comparison.same_event, 0.5)

    def test_threads_share_a_lexicon(self):
        lexicon = paraspike.Lexicon(ROOT / "data/lexicon")
        headlines = ["Norvik buys Tellwave", "Mara Halden steps down"] * 4
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(lexicon.lookup, headlines)),
                             list(map(lexicon.lookup, headlines)))

    def test_bad_input(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assertRaisesRegex(paraspike.Error, "holds no lexicon", paraspike.Lexicon, folder)
        self.assertRaises(ValueError, paraspike.lookup, "buy\0out")
        self.assertRaises(TypeError, paraspike.compare, "Norvik buys Tellwave", None)
        self.assertRaises(TypeError, copy.copy, paraspike.Lexicon())


tests = list(unittest.defaultTestLoader.loadTestsFromTestCase(Module))
print(f"1..{len(tests)}")
for number, test in enumerate(tests, 1):
    result = test.run()
    for _, trace in result.errors + result.failures:
        print(textwrap.indent(trace, "# "))
    print(f"{'ok' if result.wasSuccessful() else 'not ok'} {number} {test.id()}")
