#!/bin/bash
# The first stage of the journey by mouse: left half way, resumed after a crash, and played until the next opens.
source "$(dirname "$0")/driver.sh"

play_to_the_result() {
    while await at_rest && in_scene play; do
        click sticks
    done
    await in_scene journey-result
}

stage() { jq -r ".stages.$1" "$XDG_DATA_HOME/sig/journey.json"; }

start_display 1024x768
mkdir -p "$XDG_CONFIG_HOME/sig"
echo '{"format": "sig-settings", "version": 1, "speed": "instant"}' >"$XDG_CONFIG_HOME/sig/settings.json"
launch --seed 1
click menu.alone
click journey.play
click sticks
await at_rest
seed=$(jq -r .seed "$(newest_game)")
crash

launch --seed 2
click menu.alone
click journey.play
play_to_the_result
expect "$(stage dune.seed) $(stage dune.games)" "$seed 1" "the game that was resumed"
while [ "$(stage 'dune | .won or .games >= 3')" = false ]; do
    click journey.again
    play_to_the_result
done
click journey.map
click journey.play
await shows hole.a1
quit
