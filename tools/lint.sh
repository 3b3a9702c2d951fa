#!/usr/bin/env bash
# Runs one linter over the whole tree. `tidy` needs a finished build in build/.
# Usage: tools/lint.sh format|tidy|shell|python
set -euo pipefail
cd "$(dirname "$0")/.."

list_files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

case "${1:-}" in
format)
    list_files '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
    ;;
tidy)
    # The analyzer's default depth would take three times as long. Its va_list check misfires on
    # any file but a process's first.
    list_files '*.c' | xargs -0 -n 1 -P "$(nproc)" clang-tidy -p build --quiet \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics \
        --extra-arg=-Xclang --extra-arg=-analyzer-config \
        --extra-arg=-Xclang --extra-arg=max-nodes=20000
    ;;
shell)
    list_files | xargs -0 grep -lZIE '^(#!.*[/ ](ba)?sh$|# shellcheck shell=)' | xargs -0 shellcheck -x
    ;;
python)
    list_files '*.py' | xargs -0 flake8 --max-line-length 100
    list_files 'tools/*.py' 'python/*.py' | xargs -0 mypy --strict --cache-dir /dev/null
    ;;
*)
    echo "Usage: $0 format|tidy|shell|python" >&2
    exit 2
    ;;
esac
