# shellcheck shell=bash disable=SC2154
# The whole run on the main corpus, and the viewer on its project.

# The wall time in which two processes of the baseline would read the corpus.
time_baseline() {
    local n=${PARASPIKE_BASELINE_DAYS:-4} longest
    [ "$n" != 0 ] || n=${#days[@]}
    zstdcat "${days[@]:$(((${#days[@]} - n) / 2)):n}" >"$work/days.jsonl"
    split -n r/2 "$work/days.jsonl" "$work/half-"
    for half in "$work"/half-a?; do
        "$python" "$baseline" extract "$half" 2>"$half.log" >/dev/null &
    done
    wait
    # Its own clock leaves out loading the model, which must not be scaled.
    longest=$(tail -qn 1 "$work"/half-a?.log | awk '$5 > most { most = $5 } END { print most }')
    calculate "$longest * $(zstdcat "${days[@]}" | wc -l) / $(wc -l <"$work/days.jsonl")"
}

bench_corpus() {
    echo "The main corpus on two threads"
    find_python
    local theirs
    theirs=$(time_baseline)
    run_whole main "${days[@]}"
    row "peak memory" "$megabytes" "MB; target: at most 1024"
    row "the baseline's reading alone" "$theirs" "s, scaled unless PARASPIKE_BASELINE_DAYS=0"
    row "ratio" "$(calculate "$wall / $theirs" 3)" "target: at most 0.1"

    measure export "$paraspike" export "$work/main.paraspike" -o "$work/main-release"
    row_of_time "paraspike export"
    row "the release" "$(du -sm --apparent-size "$work/main-release" | cut -f 1)" \
        "MB in $(find "$work/main-release" -type f | wc -l) files"
}

bench_viewer() {
    echo "The viewer"
    tests/viewer/on-display build/tests/viewer/viewer-benchmark "$work/main.paraspike" | sed 's/^/  /'
}
