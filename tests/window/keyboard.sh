#!/bin/bash
# From the menu to a move with no mouse; and text fields take any script and the clipboard.
source "$(dirname "$0")/driver.sh"
start_display
# For a letter that no layout has, xdotool borrows a key for a moment, and a busy game can miss it.
setxkbmap -layout us,ara
tab_to() {
    for _ in $(seq 60); do
        [ "$FOCUS" = "$1" ] && return
        press Tab
    done
    fail "Tab never reached $1"
}

mkdir -p "$XDG_CONFIG_HOME/sig"
echo '{"format": "sig-settings", "version": 1, "auto_forced": false}' >"$XDG_CONFIG_HOME/sig/settings.json"
launch --seed 11
press Return
await in_scene new
tab_to seat.1.name
write 'hard عمر' # h, a, r and d are all shortcuts in play
printf 'Zoé\n李' | xclip -selection clipboard -loops 2 >/dev/null 2>&1
tab_to seat.2.name
press ctrl+v Home shift+Right
write C
tab_to new.start
press Return
await in_scene play
await at_rest && press space && await at_rest # nothing is saved before the first throw
expect "$(jq -r '[.players[].name] | join("|")' "$(newest_game)")" "hard عمر|Coé 李" "the names typed"

while await at_rest && [ "$(replay .status)" = throw ]; do press space; done
move=$(replay '.legal[0]')
press Return Return
expect "$(jq -r '.actions[-1]' "$(newest_game)")" "$move" "the move by keyboard"
press ctrl+z
expect "$(replay .status)" choose "the undo by keyboard"
for pair in r:rules t:tally F1:keys Escape:pause; do
    press "${pair%:*}"
    await in_scene "${pair#*:}"
    press Escape
    await in_scene play
done
quit
