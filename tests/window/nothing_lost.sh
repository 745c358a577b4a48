#!/bin/bash
# A killed game resumes, a new one destroys no other, two copies keep both games, and settings last.
source "$(dirname "$0")/driver.sh"
start_display
games() { find "$XDG_DATA_HOME/sig/games" -maxdepth 1 -name '*.siggame' | wc -l; }
actions() { jq '.actions | length' "$1"; }

launch --seed 2
click menu.new && click new.spiral && click new.preset.0 && click seat.2.name && write 'Omar' && click new.start && click title.go
await in_scene play
for _ in 1 2 3 4 5; do await at_rest && click sticks; done
crash # in the middle of the fifth throw's animation
first=$(newest_game)
expect "$(actions "$first")" 5 "the actions saved before the crash"

launch
click menu.continue && click sticks
expect "$(games) $(actions "$first")" "1 6" "the game continued"
await at_rest && click play.menu && click pause.leave && click menu.new && click new.start && click title.go
await in_scene play
expect "$(games)" 1 "the games while nothing has been thrown"
click sticks
expect "$(games) $(actions "$first")" "2 6" "the old game beside a new one"
expect "$(jq -r '"\(.rules.game) \(.players[1].name)"' "$(newest_game)")" "spiral Omar" "the remembered table"
resize 1000 700
quit

# Two copies play on from the same saved game.
launch "$first"
expect "$SIZE" 1000x700 "the remembered size"
other=("$SIG_PID" "$WINDOW")
xdotool windowunmap --sync "$WINDOW"
SIG_PROBE=$SCRATCH/second
launch "$first"
click sticks && await at_rest && click sticks
quit
SIG_PID=${other[0]} WINDOW=${other[1]} SIG_PROBE=$SCRATCH/probe
xdotool windowmap --sync "$WINDOW" windowmove "$WINDOW" 0 0
click sticks
await notices "another window"
expect "$(games) $(actions "$first") $(actions "$(newest_game)")" "3 8 7" "both copies' games"
quit
