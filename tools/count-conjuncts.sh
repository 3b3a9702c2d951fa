#!/usr/bin/env bash
# Prints data/words/conjoined-verbs.txt, from titles and leads on standard input, one a line.
# A pair's figure is on the scale of the `conjoined` feature in engine/model/statistics/verb-sequences.c.
# Only texts with a conjunction are parsed, about a third, so a habit is three times the share there.
set -euo pipefail
export LC_ALL=C
paraspike=${1:-build/app/cli/paraspike}

echo '# Verbs that news often joins with "and" or "or", and how strongly. See tools/count-conjuncts.sh.'
grep -E ' (and|or) ' | sort -u | "$paraspike" parse | awk -F '\t' '
    $4 == "VERB" {
        uses[$3]++
        if (last == "CCONJ" && before != "" && before != $3)
            pairs[before < $3 ? before " " $3 : $3 " " before]++
    }
    { before = last == "VERB" ? lemma : ""; last = $4; lemma = $3 }
    END {
        for (pair in pairs) {
            split(pair, verbs, " ")
            habit = 0.03 * sqrt((20 + uses[verbs[1]]) * (20 + uses[verbs[2]]))
            strength = log(1 + (pairs[pair] - 1) / habit)
            if (pairs[pair] >= 4 && strength >= 0.5)
                printf "%s\t%.2f\n", pair, strength
        }
    }' | sort
