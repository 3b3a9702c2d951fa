# shellcheck shell=bash disable=SC2154
# One event with very many phrases.

# Prints as many headlines as asked, up to 20,480, each with another phrase between the same names.
write_one_event() {
    local nouns=(loan tax fuel patent water steel cloud rail farm drug port mine bank phone wine oil)
    local things=(deal plan case talk bid claim report offer fund order review study trial ban fee sale)
    local verbs=(signs wins seeks drops backs opens files ends sends makes takes gives sets holds
        starts loses gets plans brings shares)
    awk -v n="$1" -v verbs="${verbs[*]}" -v nouns="${nouns[*]}" -v things="${things[*]}" 'BEGIN {
        split(verbs, verb); split(nouns, noun); split(things, thing)
        split("with for against from", preposition)
        print "date,outlet,title"
        for (i = 0; i < n; i++)
            printf "2020-05-15,Outlet %d,Norvik %s %s %s %s Tellwave\n", i % 97, verb[i % 20 + 1],
                noun[int(i / 20) % 16 + 1], thing[int(i / 320) % 16 + 1], preposition[int(i / 5120) + 1]
    }'
}

bench_event() {
    echo "One event with many phrases"
    local once
    write_one_event 2000 >"$work/event.csv"
    measure event "$paraspike" run "$work/event.csv" -j 2 -o "$work/event"
    once=$wall
    write_one_event 20000 >"$work/event.csv"
    measure event "$paraspike" run "$work/event.csv" -j 2 -o "$work/event"
    row "20,000 headlines" "$wall" "s"
    row "over 2,000" "$(calculate "$wall / $once")" "target: at most 12; quadratic would be 100"
    row "peak memory" "$megabytes" "MB; target: at most 500"
    rm -r "$work/event"
}
