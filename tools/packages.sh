# shellcheck shell=bash
# Installs what tools/packages.txt lists. Sourced from the top of the checkout.

# The packages of the given jobs, one a line.
list_packages() {
    awk -v jobs=" $* " 'index(jobs, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        tools/packages.txt
}

is_debian() {
    grep -qsx 'ID=debian' /etc/os-release
}

# The installed packages and those that they stand in for, one a line.
list_installed() {
    dpkg-query -W -f '${db:Status-Status},${Package},${Provides}\n' |
        sed -n 's/([^)]*)//g; s/^installed,//p' | tr -s ', ' '\n'
}

# On Debian, installs what the given jobs lack. Elsewhere, lists what they need.
need_packages() {
    local packages missing as_root=()
    mapfile -t packages < <(list_packages "$@")
    if ! is_debian; then
        echo "This is not Debian, so nothing is installed. You need the equivalents of:" >&2
        echo "${packages[*]}" | fold -s -w 96 | sed 's/^/  /' >&2
        return
    fi
    mapfile -t missing < <(list_packages "$@" | grep -vxFf <(list_installed))
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}" >&2
}
