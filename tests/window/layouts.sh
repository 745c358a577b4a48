#!/bin/bash
# + and - lengthen and shorten a track wherever the keyboard's layout puts them.
source "$(dirname "$0")/driver.sh"
start_display 1366x768
holes_saved() { [ "$(cat "$XDG_DATA_HOME"/sig/tracks/*.sigtrack 2>/dev/null | jq .holes)" = "$1" ]; }
echo '{"format": "sig-track", "version": 1, "holes": 30}' >"$SCRATCH/plain.sigtrack"

for layout in fr ch; do
    setxkbmap "$layout"
    rm -rf "$XDG_DATA_HOME"
    launch --edit "$SCRATCH/plain.sigtrack"
    press plus plus plus minus KP_Add
    await at_rest
    click builder.save
    await holes_saved 33
    quit
done
