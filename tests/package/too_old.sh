#!/usr/bin/env bash
# On a system like Ubuntu 22.04, ./run says what is too old and installs nothing. apt is stood in for.
set -eu
root=$(readlink -f "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1" && chmod +x "$scratch/$1"; }
stand_in dpkg-query 'exit 1'
stand_in sudo 'exec "$@"'
stand_in apt-get "echo \"\$*\" >>'$scratch/asked'"
# As on a new machine, it knows no version until after an update.
stand_in apt-cache "grep -qs update '$scratch/asked' || exit 0
case \$2 in libsdl2-dev) echo '  Candidate: 2.0.20+dfsg-2ubuntu1.22.04.1' ;; *) echo '  Candidate: 3.22.1-1' ;; esac"

if PATH=$scratch:$PATH SIG_BUILD=$scratch/build "$root/run" 2>"$scratch/said"; then exit 1; fi
cat "$scratch/said"
grep -q 'needs libsdl2-dev 2.0.22 or newer, and this system has only 2.0.20' "$scratch/said"
[ "$(grep -c 'or newer' "$scratch/said")" = 1 ]
[ "$(grep -c install "$scratch/asked")" = 0 ]
[ ! -e "$scratch/build" ]
