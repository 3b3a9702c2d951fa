# shellcheck shell=bash disable=SC2154
# Many times the main corpus, made by enlarge.py.

bench_scale() {
    local factor=${PARASPIKE_SCALE:-10} exponent once user system
    echo "$factor times the main corpus"
    read -r once user system _ <"$work/main.time"
    exponent=$(print_growth main 10)
    build/bench/predicates list "$work/main.paraspike" >"$work/templates.txt"
    local enlarge=(bench/enlarge.py --templates "$work/templates.txt" --exponent "$exponent" --copies "$factor")
    rm -rf "$work/copies"
    "${enlarge[@]}" --output "$work/copies" "${days[@]}"
    run_whole scaled "${days[@]}" "$work/copies"
    row "over once" "$(calculate "$wall / $once")" \
        "target for 10: at most 11; in CPU time $(calculate "$cpu / ($user + $system)")"
    row "peak memory" "$megabytes" "MB; target for 10: at most 2048"
    row "the project" "$(size_in_megabytes "$work/scaled.paraspike")" "MB"
    echo "  Distinct predicates grow with this power of the articles"
    row "  in the main corpus" "$exponent" "from a tenth of it"
    [ ! -f "$work/all.paraspike" ] || row "  in all the news" "$(print_growth all 2.5)" "from the main corpus"
    row "  in the copies" "$(print_growth scaled "$factor")" "from one"
    measure again "$paraspike" mine -j 2 "$work/scaled.paraspike"
    row_of_time "a mine that keeps its days"

    rm -r "$work/copies" "$work/scaled-release" "$work/scaled.paraspike"
    measure day "$paraspike" run "${days[middle]}" -j 2 -o "$work/scaled-release"
    once=$wall
    "${enlarge[@]}" --same-days --output "$work/copies" "${days[middle]}"
    measure day "$paraspike" run "${days[middle]}" "$work/copies" -j 2 -o "$work/scaled-release"
    row "$factor times the articles in one day, over once" "$(calculate "$wall / $once")" \
        "quadratic would be $((factor * factor))"
    rm -r "$work/copies" "$work/scaled-release"
}
