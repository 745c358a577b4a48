#!/bin/bash
# The Windows build under Wine beside the Linux one. Usage: bench/wine.sh LINUX_BUILD WINDOWS_BUILD
# Each line is processor seconds, the least of three runs, less those of a run that only starts. Wine's server is not
# counted.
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

# compare NAME PROGRAM ARGUMENT..., with the arguments that make it only start in IDLE.
compare() {
    local on_linux under_wine
    on_linux=$(seconds "$linux/$2" "${@:3}") && under_wine=$(seconds wine "$windows/$2.exe" "${@:3}") || return
    echo "$on_linux $(seconds "$linux/$2" "${IDLE[@]}") $under_wine $(seconds wine "$windows/$2.exe" "${IDLE[@]}")" |
        awk -v name="$1" '{ printf "%s: Linux %.2f s, Wine %.2f s, %.2f times\n", name, $1 - $2, $3 - $4, ($3 - $4) / ($1 - $2) }'
}

IDLE=(--version)
compare "The computer" sig-cli match master master --games 60 --seed 1 --no-tables || fail "the match"
SDL_VIDEODRIVER=dummy compare "Painting the scenes" bench_frames scenes || fail "the frames"
picture=("$root/tests/data/v1/rows.siggame" --picture "$SCRATCH/rows.png" --size)
IDLE=("${picture[@]}" 200x200)
compare "A picture" sig "${picture[@]}" 4000x2400 || fail "the picture"
