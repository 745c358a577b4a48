#!/usr/bin/env bash
# wayland.sh BIN: plays under Weston at scales 1 and 2. Weston runs inside Xvfb so that xdotool can be its
# mouse, and its kiosk shell makes the game's pixels those of the screen.
root=$(readlink -f "$(dirname "$0")/../..")
BIN=$(readlink -f "$1")
# shellcheck source=/dev/null
source "$root/tests/window/driver.sh"
start_display 1600x1200
export XDG_RUNTIME_DIR=$SCRATCH
# Weston fills the screen from its corner.
# shellcheck disable=SC2034 # the driver clicks in it
WINDOW=$(xwininfo -root | grep -oP 'Window id: \K\w+')

has_moved() { [ "$(jq -r '.actions[-1]' "$(newest_game)")" = "move f2-b2" ]; }

for scale in 1 2; do
    weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --socket=weston-$scale \
        --width=800 --height=600 --scale=$scale >"$SCRATCH/weston.log" 2>&1 &
    weston=$!
    SIG_PID=$weston await test -S "$SCRATCH/weston-$scale"

    rm -rf "$SIG_PROBE" "$XDG_DATA_HOME"
    cp "$root/tests/data/v1/rows.siggame" "$SCRATCH"
    DISPLAY='' WAYLAND_DISPLAY=weston-$scale "$BIN/sig" "$SCRATCH/rows.siggame" >"$SCRATCH/sig.log" 2>&1 &
    # shellcheck disable=SC2034 # the driver watches it
    SIG_PID=$!
    await has_size $((800 * scale))x$((600 * scale))
    await at_rest
    click sticks
    await at_rest
    drag hole.f2 hole.b2
    await has_moved
    quit
    kill $weston
    wait $weston
    echo "Wayland works at scale $scale."
done
