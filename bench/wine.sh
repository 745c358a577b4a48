#!/bin/bash
# The Windows build under Wine beside the Linux one. Usage: bench/wine.sh LINUX_BUILD WINDOWS_BUILD
# Each line is processor seconds, the least of three runs, less those of --version. Wine's server is not counted.
root=$(readlink -f "$(dirname "$0")/..")
linux=$(realpath "$1")/bin
windows=$(realpath "$2")/bin
# shellcheck source=/dev/null
source "$root/tests/window/driver.sh"
start_display
# shellcheck source=/dev/null
source "$root/tests/package/wine.sh"
TIMEFORMAT='%U %S'

seconds() {
    for _ in 1 2 3; do { time "$@" >/dev/null 2>&1 || echo failed; } 2>&1; done |
        awk '/failed/ { exit 1 } NR == 1 || $1 + $2 < least { least = $1 + $2 } END { print least }'
}

# compare NAME PROGRAM ARGUMENT...
compare() {
    local on_linux under_wine
    on_linux=$(seconds "$linux/$2" "${@:3}") && under_wine=$(seconds wine "$windows/$2.exe" "${@:3}") || return
    echo "$on_linux $(seconds "$linux/$2" --version) $under_wine $(seconds wine "$windows/$2.exe" --version)" |
        awk -v name="$1" '{ printf "%s: Linux %.2f s, Wine %.2f s, %.2f times\n", name, $1 - $2, $3 - $4, ($3 - $4) / ($1 - $2) }'
}

compare "The computer" sig-cli match master master --games 200 --seed 1 --no-tables || fail "the match"
compare "Painting" bench_painting || fail "the painting"
# This part waits for every job, so both builds do the same work.
SDL_VIDEODRIVER=dummy compare "Going through the scenes" bench_frames scenes || fail "the scenes"
