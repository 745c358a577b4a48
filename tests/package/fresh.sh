#!/usr/bin/env bash
# fresh.sh: runs ./run on a bare Debian 13, made in a chroot from the mirror that apt uses here. It needs root.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/../..")
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"
system=$(mktemp -d)
trap 'rm -rf --one-file-system "$system"' EXIT
chmod 755 "$system"

apt_get update || true
mirror=$(debian_mirror)
debootstrap --variant=minbase trixie "$system" "${mirror% *}" >"$system/log" 2>&1 || { tail "$system/log" && exit 1; }
# It must reach the mirror as this machine does.
cp /etc/hosts "$system/etc"
apt-config dump | sed -n '/^Acquire::\(Check-\|https\?::Proxy\)/p' >"$system/etc/apt/apt.conf.d/99mirror"
echo 'Acquire::Retries "5";' >>"$system/etc/apt/apt.conf.d/99mirror"
echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/quick"

mkdir "$system/sig"
git -C "$root" ls-files -z | tar -C "$root" --null -T - -c | tar -C "$system/sig" -x
unshare --mount --pid --fork chroot "$system" env -i PATH=/usr/sbin:/usr/bin HOME=/root \
    sh -c 'mount -t proc proc /proc && cd /sig &&
        ./run assets/tracks/01-*.sigtrack --picture /track.png --size 640x480' \
    >"$system/log" 2>&1 || { tail -n 40 "$system/log" && exit 1; }
[[ $(file -b "$system/track.png") == 'PNG image data, 640 x 480'* ]]
echo "./run works on a bare Debian $(cat "$system/etc/debian_version")."
