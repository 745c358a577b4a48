#!/bin/bash
# A growing track of three rounds by mouse. The game is killed while building and between rounds, and the match
# still reaches its podium with each round counted once.
source "$(dirname "$0")/driver.sh"

ledger() { jq -r "$1" "$XDG_DATA_HOME/sig/ledger.json"; }
match() { ledger ".match | $1"; }

resume_in() {
    await at_rest
    crash
    launch --seed 5
    click menu.match
    await in_scene "$1"
}

# Each person places the first card in the next hole that is still free.
build() {
    while await at_rest && ! shows building.race; do
        shows building.card.0 || continue
        click "hole.$(match '[range(3; 18)] - [(.track.obstacles + .builds)[].hole] | first')"
    done
}

race() {
    click building.race
    click title.go
    await in_scene play
    await at_rest
    [ "$(replay .status 2>/dev/null)" = won ] && click sticks # a game has no file until its first throw
    play_to_the_end
    click result.standings
}

start_display
launch --seed 3
resize 1000 700
click menu.settings && click settings.speed.3 && click back
click menu.new && click new.growing && click seat.1.name && write Amina
click new.rounds.less && click new.rounds.less && click new.start && click choose.1
await in_scene building

click building.hide && click dialog.yes && drag building.card.1 hole.9
resume_in building
expect "$(match '.builds | map("\(.hole) \(.hidden)") | join(",")')" "9 true" "the turn before the crash"
click building.undo
await at_rest
expect "$(match '.builds | length')" 0 "the turn taken back"
build
race
await in_scene standings

resume_in standings
click standings.next
build
race
click standings.next
build
race
await in_scene podium
await at_rest
expect "$(match '"\(.played) \(.track.holes) \(.track.obstacles | length)"')" "3 22 6" "rounds, holes and obstacles"
expect "$(ledger '[.results[] | select(.kind == null).players | map(.points // 0) | add] | tojson')" "[2,2,4]" "the points for places, doubled in the last round"
expect "$("$BIN/sig-cli" people --json | jq '.people[0].games')" 3 "the games in Amina's record"

click podium.keep && write Grown && click keep.save
await in_scene podium
expect "$(jq -r '"\(.name) by \(.author): \([.obstacles[].maker | strings] | length)"' "$XDG_DATA_HOME"/sig/tracks/*)" \
    "Grown by Amina: 3" "the kept track"
click podium.menu
await in_scene menu
! shows menu.match || fail "a finished match is offered on the menu"
quit
