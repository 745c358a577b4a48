#!/bin/bash
# A whole small game of each of the Mzab's relatives, chosen in New game and played by mouse.
source "$(dirname "$0")/driver.sh"
start_display 1280x720
launch --seed 11
click menu.settings && click settings.speed.3 && click back
number=0
for preset in sahara tab deleb issiren el-oued djelfa; do
    click menu.new && click new.family && click "family.$((++number))"
    click new.columns.number && write 4 && press Return
    click new.pieces.number && write 2 && press Return
    click new.start
    await in_scene play
    await at_rest && click sticks && await at_rest # nothing is saved before the first throw
    play_to_the_end
    expect "$(jq -r '"\(.version) \(.rules.preset) \(.rules.columns)"' "$(newest_game)")" "3 $preset 4" "the saved game"
    click result.menu
done
quit
