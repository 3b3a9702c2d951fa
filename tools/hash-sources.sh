#!/bin/sh
# Usage: tools/hash-sources.sh [-n NAME] OUTPUT FILE-OR-FOLDER...
# Writes a C file that defines NAME (psk_reader_source_hash) as a hash of the files, and of the C
# files directly in the folders. An output that would not change keeps its time, so nothing is rebuilt.
set -eu
export LC_ALL=C
name=psk_reader_source_hash
if [ "$1" = -n ]; then
    name=$2
    shift 2
fi
output=$1
shift
hash=$(for path; do if [ -d "$path" ]; then cat "$path"/*.[ch]; else cat "$path"; fi; done | sha256sum | cut -c1-16)
code="const unsigned long long $name = 0x${hash}U;"
if [ ! -f "$output" ] || [ "$(cat "$output")" != "$code" ]; then
    echo "$code" >"$output"
fi
