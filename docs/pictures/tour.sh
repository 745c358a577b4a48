#!/bin/bash
# Photographs every scene in a real window. It needs ImageMagick, besides what the tests need.
# Usage: tour.sh BUILD_FOLDER OUT_FOLDER [LANGUAGE [WIDTHxHEIGHT [PART]...]]
BIN=$(realpath "$1")/bin OUT=$2 SPOKEN=${3:-en} FRAME=${4:-1280x720}
ROOT=$(dirname "$0")/../..
source "$ROOT/tests/window/driver.sh"

shoot() {
    sleep 0.2
    await at_rest
    import -silent -window "$WINDOW" "$OUT/$1.png"
}

# begin [SETTINGS [FILE]]: opens the game afresh.
begin() {
    [ -z "${SIG_PID:-}" ] || quit
    mkdir -p "$XDG_CONFIG_HOME/sig"
    jq -n "{format: \"sig-settings\", version: 1, speed: \"instant\", language: \"$SPOKEN\",
            window_width: ${FRAME%x*}, window_height: ${FRAME#*x}} + {${1:-}}" >"$XDG_CONFIG_HOME/sig/settings.json"
    launch --seed 3 "${@:2}"
    xdotool mousemove 0 0
}

# resume GAME ACTIONS [SETTINGS]: opens a game of docs/pictures at a moment.
resume() {
    jq ".actions |= .[:$2]" "$ROOT/docs/pictures/$1.siggame" >"$SCRATCH/moment.siggame"
    begin "${3:-}" "$SCRATCH/moment.siggame"
}

part_menus() {
    begin && shoot menu
    click menu.settings && shoot settings
    click settings.keys && shoot keys && press Escape Escape
    click menu.new && click new.rows && shoot new-rows
    click new.spiral && shoot new-spiral
    click new.start && await in_scene play && shoot spiral-start
}

part_learning() {
    begin && click menu.learn && shoot learn
    click learn.rules && shoot rules && press Next && shoot rules-more
    click rules.game.1 && shoot rules-other && press Escape
    click learn.origins && shoot origins && press Escape
    click learn.rows && shoot lesson-rows && click sticks && shoot lesson-move && click play.menu
    click learn.spiral && shoot lesson-spiral
}

part_rows() {
    resume rows "$ROWS_MOMENT" && shoot rows
    click play.hint && shoot hint
    press h d && shoot danger
    press Escape && shoot pause
    click pause.tally && shoot tally
    resume rows $((ROWS_MOMENT - 1)) 'real_sticks: true' && shoot real-sticks
    resume rows 9999 && await in_scene result && shoot result
    click result.review && await at_rest && press Next && shoot review
}

part_spiral() {
    resume spiral "$SPIRAL_MOMENT" && shoot spiral
    resume spiral -1 && shoot duel
    resume spiral 9999 && await in_scene result && shoot spiral-result
    click result.review && click review.chart && shoot race
    begin && click menu.games && shoot games
}

part_tracks() {
    begin && click menu.build && shoot builder-empty && press Escape
    click menu.tracks && shoot gallery
    click gallery.edit && shoot builder
    drag builder.tray.0 hole.2 && shoot obstacle
    click builder.tray.12 && click hole.3 && shoot burrow
    begin && click menu.new && click new.spiral && click new.together && shoot together
    click together.next && shoot together-turn
}

ROWS_MOMENT=93 SPIRAL_MOMENT=60
mkdir -p "$OUT"
start_display "$FRAME"
parts=("${@:5}")
((${#parts[@]})) || parts=(menus learning rows spiral tracks)
for part in "${parts[@]}"; do
    "part_$part"
done
quit
