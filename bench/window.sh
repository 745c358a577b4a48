#!/bin/bash
# The window's figures in docs/contributing/speed.md. Usage: bench/window.sh BUILD_FOLDER, on a quiet machine.
# Debian's sgt-puzzles and gnubg are measured beside Sig if they are installed.
BIN=$(realpath "$1")/bin
source "$(dirname "$0")/../tests/window/driver.sh"
start_display 1920x1080
export NO_AT_BRIDGE=1 GSETTINGS_BACKEND=keyfile PATH=$PATH:/usr/games

for program in "$BIN/sig" sgt-pegs gnubg; do
    command -v "$program" >/dev/null && "$BIN/bench_launch" "$program" </dev/null | tail -1
done

idle() {
    local before after
    sleep 3 # for the last sound to end
    before=$(awk '{ sum += $1 } END { printf "%.0f", sum }' /proc/"$SIG_PID"/task/*/schedstat)
    sleep 10
    after=$(awk '{ sum += $1 } END { printf "%.0f", sum }' /proc/"$SIG_PID"/task/*/schedstat)
    awk -v what="$1" -v used=$((after - before)) 'BEGIN { printf "%s: %.2f%% of a core\n", what, used / 1e8 }'
}
launch
idle "in the menu"
click menu.new && click new.start && await in_scene play && click sticks && await at_rest
idle "waiting for a player"
click play.auto
xdotool windowunmap "$WINDOW"
idle "hidden in the middle of a throw"
quit

"$BIN/bench_frames"
"$BIN/bench_frames" memory
