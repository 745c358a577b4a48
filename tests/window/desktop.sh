#!/bin/bash
# The window under a window manager: its size, what the desktop does to it, and a driver that is broken.
source "$(dirname "$0")/driver.sh"

start_desktop() {
    start_display "$1"
    openbox --sm-disable --startup "touch $SCRATCH/managed" >/dev/null 2>&1 &
    SIG_PID=$! await test -e "$SCRATCH/managed"
}
# As launch, but it leaves the window where it opens.
open() {
    rm -f "$SIG_PROBE"
    "$BIN/sig" >"$SCRATCH/sig.log" 2>&1 &
    SIG_PID=$!
    await at_rest
    WINDOW=$(xdotool search --sync --onlyvisible --name '^Sig$' | tail -1)
    xdotool windowactivate --sync "$WINDOW"
}
saved() { [ "$(jq -c "$1" "$XDG_CONFIG_HOME/sig/settings.json" 2>/dev/null)" = "$2" ]; }
desktop() { wmctrl -i -r "$WINDOW" -b "$1"; }
is_wide() { [ "${SIZE%x*}" = 1366 ] && [ "$SIZE" != 1366x768 ]; }
frame_is_within() {
    local left right top bottom x y
    read -r left right top bottom < <(xprop -id "$WINDOW" _NET_FRAME_EXTENTS | tr -dc '0-9 \n')
    read -r x y < <(xwininfo -id "$WINDOW" | awk '/Absolute/ { printf "%s ", $NF } END { print "" }')
    ((top > 0 && x >= left && y >= top && x + ${SIZE%x*} + right <= $1 && y + ${SIZE#*x} + bottom <= $2))
}

(
    start_desktop 1366x768
    # Were OpenGL so much as loaded, this driver would end the game.
    __GLX_VENDOR_LIBRARY_NAME=broken LIBGL_DRIVERS_PATH=/nonexistent open
    ! grep -qE 'libE?GL' "/proc/$SIG_PID/maps" || fail "OpenGL was loaded"
    await frame_is_within 1366 768
    xdotool windowsize "$WINDOW" 900 650
    await saved .window_width 900

    desktop add,fullscreen
    await has_size 1366x768
    await at_rest
    press F11
    await has_size 900x650
    press F11
    await has_size 1366x768
    await saved .full_screen true
    desktop remove,fullscreen
    await saved '[.full_screen, .window_width]' '[false,900]'

    desktop add,maximized_vert,maximized_horz
    await saved '[.maximised, .window_width]' '[true,900]'
    quit
    open
    await is_wide
    desktop remove,maximized_vert,maximized_horz
    await saved '[.maximised, .window_width]' '[false,900]'
    quit
) || exit

(
    start_desktop 1024x600
    open
    await has_size 1024x600
    quit
) || exit

start_desktop 3840x2160
open
await has_size 2560x1440
await frame_is_within 3840 2160
quit
