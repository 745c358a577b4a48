#!/bin/bash
# The list of saved games in a real window.
source "$(dirname "$0")/driver.sh"
SAMPLES=$(dirname "$0")/../data/v1

shelved() { find "$GAMES" -maxdepth 1 -name '*.siggame' -printf '%f\n' | sort | xargs; }
has_focus() { [ "$FOCUS" = "$1" ]; }

start_display
GAMES=$XDG_DATA_HOME/sig/games
launch

echo "With no games, the list leads to a new one, and is read again on return"
click menu.games
click games.new
await shows back
mkdir -p "$GAMES"
cp "$SAMPLES/rows.siggame" "$SAMPLES/spiral.siggame" "$GAMES"
head -c 100 "$SAMPLES/rows.siggame" >"$GAMES/torn.siggame"
touch -d '1 hour ago' "$GAMES/torn.siggame"
touch -d '2 hours ago' "$GAMES/spiral.siggame"
touch -d '3 hours ago' "$GAMES/rows.siggame"
press Escape
await shows game.2.resume

echo "A broken file hides no other, and can only be deleted"
shows game.0.resume && fail "a broken file can be resumed"
shows game.1.review || fail "the game after a broken file is hidden"
press Return
expect "$(shelved)" "rows.siggame spiral.siggame torn.siggame" "the files after an idle Enter"
click game.0.delete
expect "$(shelved)" "rows.siggame spiral.siggame" "the files without the broken one"

echo "Deleting, newest first, and undoing it"
click game.0.delete
expect "$(shelved)" rows.siggame "the files after two deletions"
click game.0.delete
await shows games.new
click games.undo
press ctrl+z
expect "$(shelved)" "rows.siggame spiral.siggame" "the files after two undos"
cmp -s "$GAMES/spiral.siggame" "$SAMPLES/spiral.siggame" || fail "a game came back changed"

echo "Renaming by keyboard changes only the title"
press End
await has_focus game.1.resume
press F2
await in_scene name
press ctrl+a
write '../Eid %s'
press Return
await has_focus game.0.resume
expect "$(jq -r .title "$GAMES/rows.siggame")" '../Eid %s' "the title"
expect "$(jq -S 'del(.title)' "$GAMES/rows.siggame")" "$(jq -S 'del(.title, .players[].wins)' "$SAMPLES/rows.siggame")" "the rest"

echo "Reviewing, and resuming in the same file"
press Right Return
await in_scene review
press Escape
await has_focus game.0.review
press Left Return
await in_scene play
press ctrl+z
expect "$(shelved)" "rows.siggame spiral.siggame" "the files after resuming"
(($(jq '.actions | length' "$GAMES/rows.siggame") < 5)) || fail "the resumed game was not saved in its file"
quit

echo "A thousand games"
sample=$(<"$SAMPLES/rows.siggame")
for number in {1..998}; do
    echo "$sample" >"$GAMES/copy-$number.siggame"
done
touch -d '1 year ago' "$GAMES/spiral.siggame"
launch
resize 800 600
click menu.games
await at_rest
press Home
for row in {1..8}; do
    press Down
    await at_rest
    expect "$FOCUS" "game.$row.resume" "the focus, moving down the list"
done
shows game.8.resume || fail "the list did not follow the focus"
press End
await has_focus game.999.resume
press Delete
[ ! -e "$GAMES/spiral.siggame" ] || fail "the last row is not the oldest game"
await has_focus game.998.resume
quit
