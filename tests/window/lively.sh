#!/bin/bash
# Five friends play a lively race by mouse, with a side road, a dare, a victim and a hunt.
source "$(dirname "$0")/driver.sh"
start_display
jq -n '{format: "sig-game", version: 2, seed: "3", actions: [],
        players: (["Amina", "Omar", "Zohra", "Brahim", "Salma"] | map({name: .})),
        rules: {game: "spiral", track: {format: "sig-track", version: 2, holes: 16,
            entry: "free", rest: true, collision: "swap", goal: "hunt", roads: [{from: 2, to: 9, holes: 6}],
            obstacles: [
                {hole: 10, barrier: true, shelter: true, once: true, say: "Sing.", effect: {do: "choose", by: "table",
                 options: [{effect: {do: "move", by: -1}}, {effect: {do: "give", item: "charm"}}]}},
                {hole: 12, barrier: true, once: true, hidden: true, effect: {do: "move", by: -2, who: "chosen"}}]}}}' >"$SCRATCH/race"
launch
resize 800 600
click menu.settings && click settings.speed.3 && click back
quit
launch "$SCRATCH/race"
play_to_the_end

made() { jq --arg action "$1" 'any(.actions[]; test($action))' "$(newest_game)"; }
expect "$(made '^move \d+-2[a-f]$')" true "a move into the side road"
expect "$(made ^pick) $(made ^target)" "true true" "a dare and a victim"
expect "$(replay '"\(.status) \(.hunter > 0) \(.places | length) \(.places | min)"')" "won true 5 1" "the hunt and the places"
click result.rematch && click title.go
await in_scene play
quit
