#!/usr/bin/env bash
# wayland.sh BIN: plays under Weston at scales 1 and 2. Weston runs inside Xvfb so that xdotool can be its mouse.
# Its kiosk shell makes the game's pixels those of the screen; its desktop shell leaves the title bar to Sig.
root=$(readlink -f "$(dirname "$0")/../..")
BIN=$(readlink -f "$1")
# shellcheck source=/dev/null
source "$root/tests/window/driver.sh"
start_display 2732x1536
trap 'kill "$weston" 2>/dev/null; stop_everything' EXIT
export XDG_RUNTIME_DIR=$SCRATCH
# Weston fills the screen from its corner.
# shellcheck disable=SC2034 # the driver clicks in it
WINDOW=$(xwininfo -root | grep -oP 'Window id: \K\w+')

# start_under SHELL WIDTH HEIGHT SCALE
start_under() {
    weston --backend=x11-backend.so --use-pixman --shell="$1-shell.so" --no-config --socket="$1-$4" \
        --width="$2" --height="$3" --scale="$4" >"$SCRATCH/weston.log" 2>&1 &
    weston=$!
    SIG_PID=$weston await test -S "$SCRATCH/$1-$4"
    rm -rf "$SIG_PROBE" "$XDG_DATA_HOME" "$XDG_CONFIG_HOME"
    mkdir -p "$XDG_CONFIG_HOME/sig"
    echo '{"format": "sig-settings", "version": 1, "auto_forced": false}' >"$XDG_CONFIG_HOME/sig/settings.json"
    cp "$root/tests/data/v1/rows.siggame" "$SCRATCH"
    DISPLAY='' WAYLAND_DISPLAY=$1-$4 WAYLAND_DEBUG=client "$BIN/sig" "$SCRATCH/rows.siggame" >"$SCRATCH/sig.log" 2>&1 &
    # shellcheck disable=SC2034 # the driver watches it
    SIG_PID=$!
}
stop() {
    quit
    kill "$weston"
    wait "$weston"
}
has_moved() { grep -q "move f2-b2" "$(newest_game)"; }
# libdecor draws the frame on surfaces of its own.
has_title_bar() { grep -q get_subsurface "$SCRATCH/sig.log"; }

for scale in 1 2; do
    start_under kiosk 800 600 $scale
    await has_size $((800 * scale))x$((600 * scale))
    await at_rest
    click sticks
    await at_rest
    drag hole.f2 hole.b2
    await has_moved
    stop

    start_under desktop 1366 768 $scale
    await has_size $((1280 * scale))x$((685 * scale))
    await has_title_bar
    await at_rest
    stop
    echo "Wayland works at scale $scale."
done
