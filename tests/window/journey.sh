#!/bin/bash
# The first stage of the journey by mouse: left half way, resumed after a crash, and played until the next opens.
source "$(dirname "$0")/driver.sh"

play_to_the_result() {
    while await at_rest && in_scene play; do
        local move
        move=$(replay '.legal[-1] // ""')
        if [ -n "$move" ]; then click "hole.${move#*-}"; else click sticks; fi
    done
    await in_scene journey-result
}

results() { jq -r ".results | $1" "$XDG_DATA_HOME/sig/ledger.json"; }

start_display 1024x768
mkdir -p "$XDG_CONFIG_HOME/sig"
echo '{"format": "sig-settings", "version": 1, "speed": "instant"}' >"$XDG_CONFIG_HOME/sig/settings.json"
launch --seed 1
click menu.alone
click journey.play
click sticks
await at_rest
id=$(jq -r .id "$(newest_game)")
crash

launch --seed 2
click menu.alone
click journey.play
play_to_the_result
expect "$(results 'map(.id) | join(" ")')" "$id" "the game that was resumed"
expect "$(results 'last.assessed')" true "the assessment of the game"
while [ "$(results 'last.players[0].place == 1 or length >= 2')" = false ]; do
    click journey.again
    play_to_the_result
done
click journey.map
click journey.play
await shows hole.32
quit
