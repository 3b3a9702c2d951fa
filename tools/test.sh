#!/usr/bin/env bash
# Runs the tests of a build folder, and ends with the count of test cases.
# Usage: tools/test.sh BUILD [MESON-TEST-OPTION...]
set -uo pipefail
build=$1
shift

meson test -C "$build" --no-rebuild --print-errorlogs "$@"
status=$?

# Every test speaks TAP. A program that fails without saying which case counts as one failure.
jq -rs '
  def cases(pattern): [.stdout // "" | splits("\n") | select(test(pattern))] | length;
  map({
    skipped: cases("^ok .*# SKIP"),
    ok: cases("^ok "),
    failed: (if .result == "OK" or .result == "SKIP" then 0 else [cases("^not ok "), 1] | max end)
  })
  | "\(map(.ok - .skipped) | add) passed, \(map(.failed) | add) failed, \(map(.skipped) | add) skipped"
' "$build/meson-logs/testlog.json" | tee "$build/meson-logs/summary.txt"
exit "$status"
