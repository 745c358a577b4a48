#!/bin/bash
# A whole game of rows by mouse, with clicks and drags, across resizes and an undo.
source "$(dirname "$0")/driver.sh"
start_display 2560x1440
launch --seed 11
click menu.settings && click settings.speed.3 && click settings.forced && click back
click menu.new
for _ in 1 2 3; do click new.columns.less; done
click seat.add
click seat.1.name && write 'Aicha'
click new.start
await in_scene play
await at_rest && click sticks && await at_rest # nothing is saved before the first throw

for size in '800 600' '2560 1440' '1111 777'; do
    resize "${size% *}" "${size#* }"
    while [ "$(replay .status)" = throw ]; do click sticks && await at_rest; done
    move=$(replay '.legal[0][5:]')
    click "hole.${move%-*}" && click "hole.${move#*-}"
    expect "$(jq -r '.actions[-1]' "$(newest_game)")" "move $move" "the move clicked at $size"
done

click sticks && await at_rest
thrown=$(jq -c .actions "$(newest_game)")
click play.undo && click sticks && await at_rest
expect "$(jq -c .actions "$(newest_game)")" "$thrown" "the throw after an undo"

resize 800 600
play_to_the_end
expect "$(replay .status)" won "the saved game"
expect "$(jq -r '"\(.rules.columns) \(.players | length) \(.players[0].name)"' "$(newest_game)")" "5 3 Aicha" "the table"

click result.rematch
await in_scene play
await at_rest && click sticks && await at_rest
expect "$(jq -r '"\(.actions | length) \(.rules.columns)"' "$(newest_game)")" "1 5" "the rematch"
quit
