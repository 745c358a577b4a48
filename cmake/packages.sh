# The Debian and Ubuntu packages that Sig needs, for ./run and .ci/run.
# shellcheck shell=bash disable=SC2034

# pkg-config, because on Ubuntu 22.04 pkgconf would displace it; elsewhere it brings pkgconf.
GAME_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config gettext
    libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev libdecor-0-plugin-1-cairo
    libjansson-dev libutf8proc-dev zlib1g-dev libpng-dev libcairo2-dev libxcb-shm0-dev
    libfribidi-dev libfontconfig-dev libfreetype-dev libharfbuzz-dev
    fonts-sil-gentiumplus fonts-hosny-amiri fonts-dejavu-core)
TEST_PACKAGES=(check poppler-utils xvfb xdotool jq xclip x11-utils x11-xkb-utils openbox wmctrl
    fonts-noto-color-emoji)
WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 nsis icoutils
    dpkg-dev make meson gperf xz-utils bzip2)
CI_PACKAGES=(git clang clang-format clang-tidy libclang-rt-dev shellcheck
    dpkg-dev file appstream desktop-file-utils shared-mime-info groff-base weston
    wine wine64 fontconfig fonts-wqy-microhei unzip debootstrap)
declare -A OLDEST=([cmake]=3.18 [libsdl2-dev]=2.0.22 [libsdl2-ttf-dev]=2.20)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Another job may hold apt's lock, most often just after a machine starts.
apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 -o DPkg::Use-Pty=0 "$@")
    ((EUID == 0)) || command=(sudo "${command[@]}")
    "${command[@]}" </dev/null >&2
}

# Fails, naming each of the packages whose newest version on this system is too old.
refuse_old() {
    local package newest status=0
    for package in "$@"; do
        [[ -n ${OLDEST[$package]:-} ]] || continue
        newest=$(LC_ALL=C apt-cache policy "$package" | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
        if [[ -n $newest ]] && dpkg --compare-versions "$newest" lt "${OLDEST[$package]}"; then
            echo "Sig needs $package ${OLDEST[$package]} or newer, and this system has only $newest." >&2
            status=1
        fi
    done
    ((status == 0)) || echo "Nothing was installed. Debian 12 and Ubuntu 24.04 are new enough." >&2
    return $status
}

# install_missing PACKAGE...
install_missing() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *[ih]i* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    refuse_old "$@" || return
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "Sig needs some packages, and there is no sudo here. As root, run:" >&2
        echo "  apt-get update && apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing the packages that Sig needs$( ((EUID == 0)) || echo ', through sudo'): ${missing[*]}" >&2
    # One source that cannot be reached fails the update, and the others may well be enough.
    apt_get update || true
    refuse_old "$@" || return # a new machine knew no versions before the update
    apt_get install --no-install-recommends "${missing[@]}"
}

# The Debian mirror that apt uses and the machine's release, as "URI SUITE".
debian_mirror() {
    # shellcheck disable=SC2016 # these are apt's fields
    apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Label: Debian' | grep -m 1 -v ' .*-' ||
        { echo "apt knows no mirror of Debian here. Is this Debian, and has apt-get update been run?" >&2 && false; }
}
