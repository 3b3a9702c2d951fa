# shellcheck shell=bash disable=SC2034,SC2154
# What the parts share.

find_python() {
    python=${PARASPIKE_BASELINE_PYTHON:-$work/spacy/bin/python}
    [ -x "$python" ] || micromamba create -qy -p "$PWD/$work/spacy" -c conda-forge \
        python=3.11 spacy spacy-model-en_core_web_sm click >&2
    export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 PYTHONUTF8=1 PYTHONDONTWRITEBYTECODE=1
}

# Copies its input, with the time and the CPU ticks so far of the process in a file before each line.
stamp_lines() {
    local line status=()
    while read -r line; do
        read -ra status 2>/dev/null <"/proc/$(<"$1")/stat" || true
        echo "$EPOCHREALTIME $((${status[13]:-0} + ${status[14]:-0})) $line"
    done
}

# Runs a command on the caller's input, and sets `wall`, `cpu` and `megabytes`. Its messages go to
# $work/NAME.log.
measure() {
    local name=$1 user system kilobytes
    shift
    # shellcheck disable=SC2016
    /usr/bin/time -o "$work/$name.time" -f '%e %U %S %M' sh -c 'echo $$ >"$0" && exec "$@"' "$work/pid" "$@" \
        2>&1 >/dev/null | stamp_lines "$work/pid" >"$work/$name.log" || { cut -d ' ' -f 3- "$work/$name.log" >&2 && exit 1; }
    read -r wall user system kilobytes <"$work/$name.time"
    cpu=$(calculate "$user + $system")
    megabytes=$((kilobytes / 1024))
}

# calculate EXPRESSION [DECIMALS]
calculate() {
    awk "BEGIN { printf \"%.${2:-2}f\", $1 }"
}

row() {
    printf '  %-52s %10s  %s\n' "$1" "$2" "${3:-}"
}

row_of_time() {
    row "$1" "$wall" "s, and $cpu CPU s"
}

# Each stage's time in the log of a measured command, and how many threads it kept busy.
print_stages() {
    awk -v rate="$(getconf CLK_TCK)" '
        { time = $1; cpu = $2 / rate; sub(/^[^ ]+ [^ ]+ /, ""); is_stage = /^[A-Za-z ]+(: [0-9]+%?)?$/; sub(/:.*/, "") }
        stage != "" && $0 != stage && time > since {
            printf "    %-50s %10.2f  s, and %.2f CPU s: %.1f threads\n", stage, time - since, cpu - used,
                (cpu - used) / (time - since)
        }
        $0 != stage { stage = is_stage ? $0 : ""; since = time; used = cpu }' "$work/$1.log"
}

# run_whole NAME FILE...: measures the way from news to $work/NAME.paraspike and $work/NAME-release.
run_whole() {
    rm -rf "$work/$1-release" "$work/$1".paraspike*
    measure "$1" "$paraspike" run "${@:2}" -j 2 -o "$work/$1-release" --project "$work/$1.paraspike"
    row_of_time "paraspike run"
    print_stages "$1"
}

size_in_megabytes() {
    du -m --apparent-size "$1" | cut -f 1
}

# print_growth NAME TIMES: the exponent of Heaps's law in the project, while it last grew so many times.
print_growth() {
    build/bench/predicates growth "$work/$1.paraspike" | awk -v times="$2" '{ n[NR] = $1; distinct[NR] = $2 }
        END { for (i = 1; i < NR - 1 && n[i] * times < 0.999 * n[NR];) i++
              printf "%.3f", log(distinct[NR] / distinct[i]) / log(n[NR] / n[i]) }'
}
