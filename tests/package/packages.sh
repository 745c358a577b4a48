#!/usr/bin/env bash
# packages.sh BUILD: tries a moved `cmake --install` tree, the tarball and the .deb of that release build.
# It installs the .deb on this system and removes it again, so it needs root.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
build=$(readlink -f "$1")
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

stands_alone() {
    ! grep -rlF -e "$root" -e "$build" -e "$scratch" "$1" || fail "those files name a folder of this machine"
    ! find "$1" -type l | grep . || fail "those files are links"
}

cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$scratch/moved here"
stands_alone "$scratch/moved here"
bash "$root/tests/package/installed.sh" "$scratch/moved here"

cpack --config "$build/CPackConfig.cmake" -B "$scratch/packages"
mkdir "$scratch/tarball"
tar -xf "$scratch"/packages/sig-*.tar.gz -C "$scratch/tarball" --strip-components=1
stands_alone "$scratch/tarball"
bash "$root/tests/package/installed.sh" "$scratch/tarball"

package=$(echo "$scratch"/packages/sig_*.deb)
dpkg-deb --raw-extract "$package" "$scratch/deb"
stands_alone "$scratch/deb"
depends=$(dpkg-deb --field "$package" Depends)
for needed in libsdl2 libharfbuzz libjansson fonts-sil-gentiumplus fonts-hosny-amiri; do
    [[ $depends == *$needed* ]] || fail "the package does not depend on $needed"
done

trap 'dpkg --purge sig; rm -rf "$scratch"' EXIT
# Slim systems tell dpkg to leave out manuals and translations.
apt_get install --reinstall --no-install-recommends -o 'DPkg::Options::=--path-include=*' "$package"
grep -q siggame /usr/share/mime/globs2 || fail "the system did not learn the file types"
bash "$root/tests/package/installed.sh" /usr
dpkg --purge sig
trap 'rm -rf "$scratch"' EXIT
[[ ! -e /usr/bin/sig && ! -e /usr/share/sig ]] || fail "removing the package left files behind"
