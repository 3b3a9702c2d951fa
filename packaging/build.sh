#!/usr/bin/env bash
# Writes a source archive of the last commit, and Debian packages that are built from that archive.
# Usage: packaging/build.sh FOLDER
set -euo pipefail
mkdir -p "${1:?Usage: $0 FOLDER}"
out=$(realpath "$1")
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

if [ ! -e .git ]; then
    echo "Packages are made from a git checkout. From an archive, use meson install." >&2
    exit 1
fi
git diff --quiet HEAD || echo "Changes that are not committed are left out." >&2

version=$(git show HEAD:meson.build | sed -n "s/^  version: '\(.*\)',$/\1/p")
name=paraspike-$version
git archive --prefix="$name/" -o "$out/$name.tar.gz" HEAD
echo "Wrote $out/$name.tar.gz"
if ! command -v dh >/dev/null; then
    echo "The Debian packages need debhelper, which is not installed." >&2
    exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xf "$out/$name.tar.gz" -C "$work"
debian=$work/$name/debian
mv "$work/$name/packaging/debian" "$debian"

# The last commit gives the maintainer and the date.
maintainer=$(git log -1 --format='%an <%ae>')
{
    echo "Source: paraspike"
    echo "Maintainer: $maintainer"
    echo "Build-Depends: debhelper-compat (= 13), $(list_packages build viewer | paste -sd ,)"
    cat "$debian/control.in"
} >"$debian/control"
printf 'paraspike (%s) unstable; urgency=medium\n\n  * Built from commit %s.\n\n -- %s  %s\n' \
    "$version" "$(git rev-parse HEAD)" "$maintainer" "$(git log -1 --format=%cD)" \
    >"$debian/changelog"

(cd "$work/$name" && dpkg-buildpackage --build=binary --no-sign)
for package in "$work"/*.deb; do
    mv "$package" "$out"
    echo "Wrote $out/${package##*/}"
done
