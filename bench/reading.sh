# shellcheck shell=bash disable=SC2154
# Tagging, parsing and extraction, against the baseline.

# Prints the titles and leads that the baseline would read in a file of articles.
list_texts() {
    PYTHONPATH=$shared/peer "$python" -c 'import sys, spacy_baseline
for text, _ in spacy_baseline.read_texts(sys.argv[1:]): print(text)' "$1"
}

# Sets `cpu` to the mean of five runs of a filter on a file, since one is over in a second.
measure_filter() {
    local sum=0
    for _ in 1 2 3 4 5; do
        measure "$1" "$paraspike" "$1" -j 1 <"$2"
        sum="$sum + $cpu"
    done
    cpu=$(awk "BEGIN { print ($sum) / 5 }")
}

bench_reading() {
    echo "Reading the same texts"
    find_python
    zstdcat "${days[@]:middle:2}" >"$work/days.jsonl"
    list_texts "$work/days.jsonl" >"$work/texts.txt"
    local texts theirs one kernel
    read -r texts _ _ _ theirs _ < <("$python" "$baseline" extract "$work/days.jsonl" 2>&1 >/dev/null | tail -n 1)
    measure_filter extract "$work/texts.txt"
    row "baseline" "$(calculate "$texts / $theirs")" "texts a CPU second, of $texts"
    row "paraspike extract" "$(calculate "$texts / $cpu")" "texts a CPU second"
    row "ratio" "$(calculate "$theirs / $cpu")" "target: at least 25"
    one=$cpu
    for kernel in vnni avx512 avx2 neon; do
        PARASPIKE_KERNEL=$kernel "$paraspike" extract </dev/null 2>/dev/null || continue
        PARASPIKE_KERNEL=$kernel measure_filter extract "$work/texts.txt"
        row "ratio with the $kernel kernel" "$(calculate "$theirs / $cpu")" ""
    done

    tr '\t' ' ' <"$work/texts.txt" | grep . | paste - - | grep -v $'\t$' >"$work/pairs.tsv"
    measure_filter compare "$work/pairs.tsv"
    row "compare over extract" "$(calculate "$one / $cpu")" "in speed; target: at least 0.5"
    measure compare "$paraspike" compare < <(head -n 1 "$work/pairs.tsv")
    row "compare, for one line" "$wall" "s; target: at most 0.5"

    list_texts <(zstdcat "${days[@]:middle:8}") >"$work/more-texts.txt"
    measure parse "$paraspike" parse -j 1 <"$work/more-texts.txt"
    one=$wall
    measure parse "$paraspike" parse -j 2 <"$work/more-texts.txt"
    row "two threads over one" "$(calculate "$one / $wall")" "target: at least 1.8"
}
