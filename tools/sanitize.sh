#!/usr/bin/env bash
# Builds with warnings as errors, and runs the tests under ASan and UBSan. Leaks fail a test too.
# The suite `gate` is left out: it measures results, and would take many minutes here.
# Usage: tools/sanitize.sh [MESON-TEST-OPTION...]
set -euo pipefail
cd "$(dirname "$0")/.."

[ -f build-sanitized/build.ninja ] ||
    meson setup build-sanitized --werror -Db_sanitize=address,undefined -Db_lundef=false \
        -Doptimization=1 -Dc_args=-g1 >/dev/null
meson compile -C build-sanitized | sed '/^\[[0-9]*\/[0-9]*\]/d'
# A smaller quarantine of freed memory spares each process most of its page faults.
export ASAN_OPTIONS=quarantine_size_mb=32
export LSAN_OPTIONS=suppressions=$PWD/tools/leaks.supp:print_suppressions=0
G_SLICE=always-malloc UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 \
    tools/test.sh build-sanitized --no-suite gate "$@"
