# shellcheck shell=bash disable=SC2154
# All the news: the whole run, one more day, and a look-up.

# Makes $work/daily.paraspike and its release as they were before the last day, $work/last-day.jsonl.
take_last_day() {
    local project=$work/daily.paraspike last
    last=$("$paraspike" articles "$work/all.paraspike" | tail -n 1 | jq -r '.published[:10]')
    "$paraspike" articles "$work/all.paraspike" --from "$last" >"$work/last-day.jsonl"
    rm -rf "$project"* "$work/daily-release"
    cp "$work/all.paraspike" "$project"
    measure daily "$paraspike" remove "$project" --from "$last"
    measure daily "$paraspike" mine "$project"
    measure daily "$paraspike" export "$project" -o "$work/daily-release"
    sync
}

bench_day() {
    echo "One more day in all the news"
    local project=$work/daily.paraspike whole whole_cpu user system sum sum_cpu
    read -r whole user system _ <"$work/all.time"
    whole_cpu="($user + $system)"
    take_last_day

    measure import "$paraspike" import "$project" "$work/last-day.jsonl"
    row_of_time "paraspike import, of $(wc -l <"$work/last-day.jsonl") articles"
    sum=$wall sum_cpu=$cpu
    measure mine "$paraspike" mine -j 2 "$project"
    row_of_time "paraspike mine"
    print_stages mine
    sum="$sum + $wall" sum_cpu="$sum_cpu + $cpu"
    row "both, over the whole run" "$(calculate "($sum) / $whole" 3)" \
        "target: at most 0.03; in CPU time $(calculate "($sum_cpu) / $whole_cpu" 3)"
    measure export "$paraspike" export -j 2 "$project" -o "$work/daily-release"
    row_of_time "paraspike export"
    row "all three, over the whole run" "$(calculate "($sum + $wall) / $whole" 3)" \
        "target: at most 0.1; in CPU time $(calculate "($sum_cpu + $cpu) / $whole_cpu" 3)"
    row "the project" "$(size_in_megabytes "$project")" "MB"
    # The manifest counts the removal, and two lists hold its checksum.
    diff -rq -I '"removals":' -x SHA256SUMS -x written.txt "$work/all-release" "$work/daily-release" \
        >"$work/differences" || true
    row "files that differ from the whole run's release" "$(wc -l <"$work/differences")" "target: 0"
    rm -r "$project" "$work/daily-release"
}

bench_all() {
    echo "All the news on two threads"
    run_whole all "$shared"/news/{2020,2022-newsapi,2022-feeds,2026}
    row "peak memory" "$megabytes" "MB; target: at most 1024"
    row "the project" "$(size_in_megabytes "$work/all.paraspike")" "MB; target: at most 1024"
    row "the release" "$(du -sm --apparent-size "$work/all-release" | cut -f 1)" "MB"
    for phrase in resign buy "snap up"; do
        measure query "$paraspike" query "$work/all.paraspike" "$phrase"
        row "paraspike query \"$phrase\"" "$wall" "s, and $cpu CPU s; target: at most 0.2"
    done
}
