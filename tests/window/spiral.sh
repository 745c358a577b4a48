#!/bin/bash
# A whole spiral game by mouse, on the default track, and another whose duel is decided by clicking rivals.
source "$(dirname "$0")/driver.sh"
start_display
launch --seed 4
resize 800 600
click menu.settings && click settings.speed.3 && click back
click menu.new && click new.spiral && click new.preset.0 && click seat.add && click new.start && click title.go
await in_scene play
play_to_the_end
expect "$(replay '"\(.status) \(.winners | length) \(.pieces | length)"')" "won 1 3" "the saved game"
quit

jq -n '{format: "sig-game", version: 1, seed: "1", players: [{}, {}, {}],
        rules: {game: "spiral", track: {format: "sig-track", version: 1, holes: 5}},
        actions: ([3, 3, 3, 4, 4, 4, 0] | map("throw \(.)"))}' >"$SCRATCH/duel"
launch "$SCRATCH/duel"
click rival.3
expect "$(replay '.pieces | tojson')" "[5,5,null]" "the rival clicked"
play_to_the_end
expect "$(replay .status)" won "the duel"
quit
