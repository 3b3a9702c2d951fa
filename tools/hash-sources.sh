#!/bin/sh
# Usage: tools/hash-sources.sh OUTPUT FILE-OR-FOLDER...
# Writes a C file that defines psk_reader_source_hash, a hash of the files, and of the C files
# directly in the folders. An output that would not change keeps its time, so nothing is rebuilt.
set -eu
export LC_ALL=C
output=$1
shift
hash=$(for path; do if [ -d "$path" ]; then cat "$path"/*.[ch]; else cat "$path"; fi; done | sha256sum | cut -c1-16)
code="const unsigned long long psk_reader_source_hash = 0x${hash}U;"
if [ ! -f "$output" ] || [ "$(cat "$output")" != "$code" ]; then
    echo "$code" >"$output"
fi
