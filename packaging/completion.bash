# shellcheck shell=bash
# Completes paraspike's commands, options and choices. All of them are read from its --help, so
# they cannot go stale.

# The words that can follow the given first words of a command's name.
_paraspike_next_words() {
    "$program" --help 2>/dev/null | awk -F '  +' -v start="${1:+$1 }" '
        /^  [a-z]/ && substr($2, 1, length(start)) == start {
            split(substr($2, length(start) + 1), rest, " ")
            if (!seen[rest[1]]++) print rest[1]
        }'
}

# A command's options, one a line: short name, long name, value, help, parted by colons.
_paraspike_options() {
    "$program" "$@" --help 2>/dev/null |
        sed -En 's/^  ((-.), )?(--[a-z-]+)(=([^ ]+))? +/\2:\3:\5:/p'
}

# Offers the values of an option. Fails if the option takes none.
_paraspike_offer_values() {
    local option=$1 short long value help choices='(^|: )([a-z_-]+(, [a-z_-]+)* or [a-z_-]+)(;|$)'
    shift
    # Only `mine` lists the methods.
    [ "$option" != --method ] || set -- mine
    while IFS=: read -r short long value help; do
        [[ $value && ($option == "$long" || $option == "$short") ]] || continue
        if [[ ${help/ (default)/} =~ $choices ]]; then
            help=${BASH_REMATCH[2]/ or / }
            _paraspike_offer "${help//,/}"
        fi
        case $value in
        DIR) compopt -o dirnames ;;
        FILE | MODEL | PATH | PROJECT | SHEET) compopt -o default ;;
        esac
        return 0
    done < <(_paraspike_options "$@")
    return 1
}

_paraspike_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$word")
}

_paraspike() {
    local program=${1/#\~\//$HOME/} word=$2 option=$3 command=("${COMP_WORDS[1]}") second_words
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        _paraspike_offer "$(_paraspike_next_words) --help --version"
        return
    fi
    second_words=$(_paraspike_next_words "${command[0]}")
    if ((COMP_CWORD > 2)) && grep -qxFe "${COMP_WORDS[2]}" <<<"$second_words"; then
        command+=("${COMP_WORDS[2]}")
    fi

    # Bash splits --name=value into three words.
    [ "$option" != = ] || option=${COMP_WORDS[COMP_CWORD - 2]}
    if [[ $option == -* ]] && _paraspike_offer_values "$option" "${command[@]}"; then
        return
    elif [[ $word == -* ]]; then
        _paraspike_offer "$(_paraspike_options "${command[@]}" | cut -d : -f 2)"
    elif ((COMP_CWORD == 2)) && [ "$second_words" ]; then
        _paraspike_offer "$second_words"
    else
        compopt -o default
    fi
}

complete -F _paraspike paraspike
