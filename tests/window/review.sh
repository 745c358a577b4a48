#!/bin/bash
# The review of both games in a real window, checked against what sig-cli makes of the same files.
source "$(dirname "$0")/driver.sh"
CASES=$(dirname "$0")/../data/games.jsonl

# shelve FILTER [CHANGE]: makes the first finished sample that passes the filter the only saved game.
shelve() {
    rm -rf "$XDG_DATA_HOME/sig/games"
    mkdir -p "$XDG_DATA_HOME/sig/games"
    ORIGINAL=$XDG_DATA_HOME/sig/games/original.siggame
    jq -n "first(inputs | select(.expect.status == \"won\") | .game | select($1)) | ${2:-.}" "$CASES" >"$ORIGINAL"
    ACTIONS=$(jq '.actions | length' "$ORIGINAL")
    [ -n "$ACTIONS" ] || fail "no sample game has $1"
    cp "$ORIGINAL" "$SCRATCH/before"
}

open_review() {
    click menu.games
    click game.0.review
    await in_scene review
}

leave() {
    press Escape Escape
    await in_scene menu
}

read_moment() {
    await at_rest
    MOMENT=$(printf '%s\n' "${!SPOTS[@]}" | sed -n 's/^review\.at\.//p')
}

expect_moment() {
    read_moment
    expect "$MOMENT" "$1" "$2"
}

racers_at() {
    jq ".actions |= .[:$1]" "$ORIGINAL" | "$BIN/sig-cli" replay - --json | jq '[.pieces[] | values] | length'
}

# Plays on from the moment on show: the same actions so far, in a new file with a new seed.
check_play_on() {
    read_moment
    "$@"
    await in_scene play
    local copy
    copy=$(newest_game)
    [ "$copy" != "$ORIGINAL" ] || fail "playing on made no new file"
    expect "$(jq -c .actions "$copy")" "$(jq -c ".actions[:$MOMENT]" "$ORIGINAL")" "the new game's actions"
    expect "$(jq '.undone // [] | length' "$copy")" 0 "the throws left over from the original"
    [ "$(jq .seed "$copy")" != "$(jq .seed "$ORIGINAL")" ] || fail "the new game has the old seed"
    quit
    cmp -s "$ORIGINAL" "$SCRATCH/before" || fail "the original was changed"
    launch
}

start_display
launch

echo "Stepping through rows, by mouse and by keyboard"
shelve '.rules.columns >= 7 and (.actions | length) > 100' '.seed = "1"'
open_review
expect_moment 0 "the moment at first"
click review.next
press Right Right Left
expect_moment 2 "three steps on and one back"
press End Right
expect_moment "$ACTIONS" "the end"
click review.previous
expect_moment $((ACTIONS - 1)) "a step before the end"
press Home Left
expect_moment 0 "the start"
press space
await shows review.at.2
press Home
expect_moment 0 "watching stopped by Home"

echo "The mistakes and better moves are those of sig-cli"
"$BIN/sig-cli" review "$ORIGINAL" --json |
    jq -r '[.choices[] | select(.grade != "good")][:3][] | "\(.number - 1) \(.best | ltrimstr("move "))"' >"$SCRATCH/mistakes"
mapfile -t mistakes <"$SCRATCH/mistakes"
expect "${#mistakes[@]}" 3 "the mistakes to look for"
for mistake in "${mistakes[@]}"; do
    click review.mark.next
    expect_moment "${mistake% *}" "the next mistake"
    ! shows "better.${mistake##*-}" || fail "the better move is given away"
    click review.reveal
    shows "better.${mistake##*-}" || fail "the better move ${mistake#* } is not drawn"
done
press Prior
expect_moment "${mistakes[1]% *}" "the mistake before"

echo "Trying a mistake again"
better=${mistakes[1]#* }
click review.retry
await in_scene play
drag "hole.${better%-*}" "hole.${better#*-}"
await shows puzzle.next
click puzzle.next
await in_scene review
expect_moment "${mistakes[1]% *}" "the moment after trying again"

echo "Clicking and dragging on the graph, in the smallest window"
resize 800 600
click review.chart
read_moment
((MOMENT > ACTIONS * 45 / 100 && MOMENT < ACTIONS * 55 / 100)) || fail "the graph's middle is $MOMENT of $ACTIONS"
drag review.chart review.luck.0
expect_moment "$ACTIONS" "a drag past the graph's end"
click review.play
expect "$SCENE" review "playing on from a finished game"
click review.chart
check_play_on click review.play

echo "The race down the spiral"
shelve '.rules.track.goal == "survive" and .rules.track.collision != "restart" and (.players | length) > 2' '.seed = "1"'
open_review
press Next
read_moment
(($(racers_at "$MOMENT") < $(racers_at $((MOMENT - 1))))) || fail "nobody is knocked out at $MOMENT"
press Left
check_play_on press p

echo "A game with no actions"
shelve '.rules.game == "rows"' '.actions = []'
open_review
press Right End Next space
expect_moment 0 "the only moment"
leave

echo "The longest game can be stepped through, and left, during its analysis"
shelve '.rules.game == "rows"' '.rules.columns = 26 | .rules.pieces = 26 | .actions = [range(200000) | "throw 1"]'
open_review
await shows review.progress
press End Left
await shows review.at.199999
leave
await at_rest
quit
