#!/bin/bash
# Photographs every scene in a real window. It needs ImageMagick, besides what the tests need.
# Usage: tour.sh BUILD_FOLDER OUT_FOLDER [LANGUAGE [WIDTHxHEIGHT [PART]...]]
# INTERFACE_SIZE may name a size, and ROUTES a pattern that picks some of the routes.
BIN=$(realpath "$1")/bin OUT=$2 SPOKEN=${3:-en} FRAME=${4:-1280x720}
ROOT=$(dirname "$0")/../..
source "$ROOT/tests/window/driver.sh"
shopt -s extglob

shoot() {
    sleep 0.2
    await at_rest
    import -silent -window "$WINDOW" "$OUT/$1.png"
}

# reopen [FILE]: opens the game again, with the settings that it left.
reopen() {
    [ -z "${SIG_PID:-}" ] || quit
    launch --seed 3 "$@"
    xdotool mousemove 0 0
}

# begin [SETTINGS [FILE]]: opens the game with new settings.
begin() {
    [ -z "${SIG_PID:-}" ] || quit
    mkdir -p "$XDG_CONFIG_HOME/sig"
    jq -n "{format: \"sig-settings\", version: 1, speed: \"instant\", language: \"$SPOKEN\",
            interface_size: \"${INTERFACE_SIZE:-normal}\",
            window_width: ${FRAME%x*}, window_height: ${FRAME#*x}} + {${1:-}}" >"$XDG_CONFIG_HOME/sig/settings.json"
    reopen "${@:2}"
}

# moment GAME ACTIONS: cuts a game of docs/pictures short, and prints the file's path.
moment() {
    jq ".actions |= .[:$2]" "$ROOT/docs/pictures/$1.siggame" >"$SCRATCH/moment.siggame"
    echo "$SCRATCH/moment.siggame"
}

# resume GAME ACTIONS [SETTINGS]
resume() { begin "${3:-}" "$(moment "$1" "$2")"; }

# sample NAME[-KEY]: begins the ledger again, with that sample file too.
sample() {
    quit
    mkdir -p "$XDG_DATA_HOME/sig"
    rm -f "$XDG_DATA_HOME/sig/ledger.json"
    jq --arg step "$1" 'del(.[$step | split("-")[1] // ""])' "$ROOT/tests/data/v1/${1%-*}.json" >"$XDG_DATA_HOME/sig/${1%-*}.json"
    reopen
}

# Scrolls to a widget that is out of sight.
reach() {
    local key
    # The journey asks who is travelling at every start of the game, and the tests start it only once.
    [[ $SCENE != traveller || $1 == person.* ]] || click person.1
    for key in Next Next Next Prior Prior Prior Prior Prior Prior; do
        await at_rest && shows "$1" && break
        press "$key"
    done
    shows "$1" && click "$1"
}

# Every screen on the routes that the tests follow, as NUMBER-SCENE.png.
part_routes() {
    local route step number=100
    begin && shoot 100-menu
    while read -ra route <&4; do
        reopen
        for step in "${route[@]}"; do
            case $step in
            ...) continue ;;
            "<") press Escape && continue ;;
            +*) sample "${step#+}" && continue ;;
            +([a-z]):*) reopen "$(moment "${step%:*}" "${step#*:}")" ;;
            *) reach "$step" || fail "$step is out of reach" ;;
            esac
            await at_rest && shoot "$((++number))-$SCENE"
        done
    done 4< <(grep -v '^#' "$ROOT/tests/scenes/routes.txt" | grep -e "${ROUTES:-}")
    # The parts that follow show a new user's home.
    quit && rm -r "$XDG_DATA_HOME/sig"
}

part_rows() {
    resume rows "$ROWS_MOMENT" && shoot rows
    click play.hint && shoot hint
    press h d && shoot danger
    press Escape && shoot pause
    click pause.tally && shoot tally
    resume rows $((ROWS_MOMENT - 1)) 'real_sticks: true' && shoot real-sticks
    resume rows 9999 && await in_scene result && shoot result
    click result.review && await at_rest && press Next s && shoot review
}

part_spiral() {
    local turn=0 step
    begin && click menu.new && click new.spiral && click seat.add && click seat.add && click new.preset.1
    for step in {1..6}; do click new.track.less; done
    click new.start && click title.go && await in_scene play
    until await at_rest && ((turn++ > LIVELY_TURNS)) && shows trick.1; do
        for step in choice.1 option.1 card.done sticks; do shows $step && click $step && break; done
    done
    shoot spiral
    resume spiral -1 && shoot duel
    resume spiral 9999 && await in_scene result && shoot spiral-result
    click result.review && click review.chart && shoot race
    begin && click menu.games && shoot games
    begin && click menu.alone && xdotool mousemove 0 0 && shoot journey
}

part_tracks() {
    begin && click menu.build && shoot builder-empty && press Escape
    click menu.tracks && shoot gallery
    click gallery.edit && xdotool mousemove 0 0 && shoot builder
    click builder.invent && click pick.who.2 && click pick.6 && click pick.6
    click sheet.0.add && click pick.15 && click pick.0.2 && click sheet.0.add && shoot obstacle
    press Escape && click sheet.done
    click builder.tray.12 && click hole.3 && shoot burrow
    begin && click menu.new && click new.growing && click new.preset.1 && click new.building.1 && click new.start && shoot together
    click together.next && shoot together-turn
}

ROWS_MOMENT=93 LIVELY_TURNS=22
mkdir -p "$OUT"
start_display "$FRAME"
parts=("${@:5}")
((${#parts[@]})) || parts=(routes rows spiral tracks)
for part in "${parts[@]}"; do
    "part_$part"
done
[ -z "$SIG_PID" ] || quit
