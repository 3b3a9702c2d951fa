"""What the gate's scripts share: running the CLI, the table of floors, and printing TAP.

The gate uses Paraspike as its users do, so that it holds across any change to the internals.
"""
import csv
import json
import os
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CLI = os.path.abspath(os.environ.get("PARASPIKE_CLI", ROOT / "build/app/cli/paraspike"))
DATA = Path(os.environ.get("PARASPIKE_DATA", ROOT / "data")).resolve()
SHARED = Path(os.environ.get("PARASPIKE_SHARED", ROOT.parent / "shared")).resolve()


class Skip(Exception):
    """Ends a test that lacks its outside data."""


def paraspike(*words, status=0, stdin="", env=None):
    """Runs the CLI, checks its exit status, and returns the finished process."""
    words = [str(word) for word in words]
    run = subprocess.run([CLI, *words], input=stdin, capture_output=True, encoding="utf-8",
                         env={**os.environ, **(env or {})})
    assert run.returncode == status, \
        f"paraspike {' '.join(words)}: exit status {run.returncode}, not {status}\n{run.stderr}"
    return run


def parse_json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def read_table(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def read_shipped_labels(pattern):
    """Each line of the label files that match, headers included."""
    paths = sorted((DATA / "labels").glob(pattern))
    return parse_json_lines(subprocess.check_output(["zstd", "-dc", *paths], encoding="utf-8"))


def check_floors(test, measures):
    """Holds each measure to its row of floors.txt. A measure without a row fails too."""
    rows = [[cell.strip() for cell in line.split("|")]
            for line in (HERE / "floors.txt").read_text().splitlines()]
    limits = {row[1]: row[2] for row in rows if row[0] == test}
    assert limits.keys() == measures.keys(), f"floors.txt differs: {limits.keys() ^ measures}"
    missed = []
    for name, value in measures.items():
        relation, limit = limits[name].split()
        line = f"{test}: {name} is {round(value, 4)}, and must be {relation} {limit}"
        print("#", line)
        if not {">=": value >= float(limit), "<=": value <= float(limit)}[relation]:
            missed.append(line)
    assert not missed, "\n".join(missed)


def main(*tests):
    """Runs the tests that the command line names, or else all, in one scratch folder."""
    if not __debug__:
        sys.exit("The gate needs Python's assertions: unset PYTHONOPTIMIZE.")
    names = sys.argv[1:]
    tests = [{test.__name__: test for test in tests}[name] for name in names] or tests
    failed = False
    print(f"1..{len(tests)}")
    with tempfile.TemporaryDirectory(prefix="paraspike-gate-") as scratch:
        os.chdir(scratch)
        os.environ.update(HOME=scratch, XDG_CACHE_HOME=f"{scratch}/.cache")
        for number, test in enumerate(tests, 1):
            try:
                test()
                print(f"ok {number} {test.__name__}", flush=True)
            except Skip as reason:
                print(f"ok {number} {test.__name__} # SKIP {reason}", flush=True)
            except Exception:
                failed = True
                print("# " + traceback.format_exc().rstrip().replace("\n", "\n# "))
                print(f"not ok {number} {test.__name__}", flush=True)
    sys.exit(failed)
