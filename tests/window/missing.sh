#!/bin/bash
# What the game does without a display, a sound device, its assets or its fonts.
source "$(dirname "$0")/driver.sh"
start_display
first_throw() {
    click menu.new && click new.start && await in_scene play && click sticks && await at_rest
    expect "$(jq '.actions | map(select(startswith("throw"))) | length' "$(newest_game)")" 1 "the throw $1"
}
close_notices() { while look && shows notice.0; do click notice.0.close; done; }

said=$(env -u DISPLAY -u XDG_RUNTIME_DIR "$BIN/sig" 2>&1)
expect "$? ${said:0:24}" "1 sig: There is no display" "with no display"
"$BIN/sig" --seed x 2>/dev/null
expect $? 2 "the status of a bad call"

SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$SCRATCH/sound launch
first_throw "with sound"
heard() { [ -n "$(tr -d '\0' <"$SCRATCH/sound" | head -c 1)" ]; }
await heard
quit

SDL_AUDIODRIVER=none launch
first_throw "with no sound device"
quit
expect "$(cat "$SCRATCH/sig.log")" "" "what it printed with no sound device"

fonts() { echo "<fontconfig><dir>$1</dir><cachedir>$SCRATCH/fc</cachedir></fontconfig>" >"$SCRATCH/fonts.conf"; }
fonts "$(dirname "$(fc-match -f '%{file}' 'DejaVu Sans')")"
FONTCONFIG_FILE=$SCRATCH/fonts.conf launch
await notices Gentium
close_notices
first_throw "in another font"
quit
fonts "$SCRATCH/none"
said=$(FONTCONFIG_FILE=$SCRATCH/fonts.conf "$BIN/sig" 2>&1)
expect "$? ${said:0:25}" "1 sig: No font is installed" "with no font"

mkdir "$SCRATCH/bin" && cp "$BIN/sig" "$BIN/sig-cli" "$SCRATCH/bin"
BIN=$SCRATCH/bin
launch
press Tab
await notices "cannot be read"
close_notices
click menu.new && click new.spiral && click new.rows && click back
first_throw "with no assets"
quit
