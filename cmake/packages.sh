# The Debian and Ubuntu packages that Sig needs, for ./run and .ci/run.
# shellcheck shell=bash disable=SC2034

# pkg-config, because on Ubuntu 22.04 pkgconf would displace it; elsewhere it brings pkgconf.
GAME_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config gettext
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev
    libjansson-dev libfribidi-dev libfontconfig-dev libharfbuzz-dev libpng-dev libcairo2-dev
    fonts-sil-gentiumplus fonts-hosny-amiri fonts-dejavu-core)
TEST_PACKAGES=(check poppler-utils xvfb xdotool jq xclip x11-utils x11-xkb-utils)
CI_PACKAGES=(git clang clang-format clang-tidy libclang-rt-dev shellcheck
    dpkg-dev file appstream desktop-file-utils shared-mime-info groff-base weston)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Another job may hold apt's lock, most often just after a machine starts.
apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 -o DPkg::Use-Pty=0 "$@")
    ((EUID == 0)) || command=(sudo "${command[@]}")
    "${command[@]}" </dev/null >&2
}

# install_missing PACKAGE...
install_missing() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *[ih]i* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "Sig needs some packages, and there is no sudo here. As root, run:" >&2
        echo "  apt-get update && apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing the packages that Sig needs$( ((EUID == 0)) || echo ', through sudo'): ${missing[*]}" >&2
    # One source that cannot be reached fails the update, and the others may well be enough.
    apt_get update || true
    apt_get install --no-install-recommends "${missing[@]}"
}

# The Debian mirror that apt uses and the machine's release, as "URI SUITE".
debian_mirror() {
    # shellcheck disable=SC2016 # these are apt's fields
    apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Label: Debian' | grep -m 1 -v ' .*-' ||
        { echo "apt knows no mirror of Debian here. Is this Debian, and has apt-get update been run?" >&2 && false; }
}
