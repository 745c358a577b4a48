#!/bin/bash
# Gives a track a look of its own, by mouse and by keyboard, and zooms one in play.
source "$(dirname "$0")/driver.sh"

track() { await at_rest && jq -rc "$1" "$XDG_DATA_HOME"/sig/tracks/*.sigtrack; }
# scribble SPOT DX DY...: one stroke through these offsets from the middle of a spot.
scribble() {
    place "$1"
    local moves=(mousemove --window "$WINDOW" $((X + $2)) $((Y + $3)) mousedown 1)
    shift 3
    while (($#)); do
        moves+=(mousemove --window "$WINDOW" $((X + $1)) $((Y + $2)))
        shift 2
    done
    send "${moves[@]}" mouseup 1
}
width_of() { await at_rest && cut -d' ' -f3 <<<"${SPOTS[$1]}"; }
is_wider_than() { (($(width_of "$1") > $2)); }

marks_the_sand() {
    click menu.build
    click builder.tab.3
    click builder.hour.4
    click builder.ground.1
    click builder.names
    expect "$(track '.scenery | [.hour, .ground, .names]')" '["night","red",true]' "the hour, the ground and the names"
    click builder.tab.0
    click builder.doodle
    scribble builder.track 230 -200 270 -250 310 -200 230 -200
    scribble builder.track 230 200 300 220
    expect "$(track '.scenery.doodles | length')" 2 "the doodles"
    click builder.rub
    scribble hole.1 0 0 5 5
    expect "$(track '.scenery.doodles | length')" 2 "the doodles after a rub elsewhere"
    click builder.tab.3
    click builder.write
    write "Lina is 10"
    local before
    before=$(track '.scenery.writing[0].x')
    scribble builder.written.0 0 0 -40 0 -90 0
    expect "$(track ".scenery.writing | [.[].text, .[0].x < $before]")" '["Lina is 10",true]' "the writing, dragged"
}

draws_a_picture() {
    drag builder.tray.0 hole.7
    click builder.look
    click builder.draw
    click pad.nib.2
    scribble pad.sheet -100 0 100 0 110 110 -110 110
    click pad.paint.5
    click pad.nib.1
    scribble pad.sheet 0 0 0 -90
    click pad.paint.3
    press Tab Up Return Up Return
    click pad.done
    expect "$(track '[.obstacles[0].picture[] | .paint, .nib]')" '["red","fill","blue","thick","yellow","thick"]' "the picture"
    press ctrl+z
    expect "$(track '.obstacles[0].picture')" null "the picture after Undo"
    press ctrl+y
}

zooms_in_play() {
    click menu.new && click new.spiral && click new.preset.0 && click new.start && click title.go && await in_scene play
    await shows hole.1
    local whole
    whole=$(width_of hole.1)
    point hole.1
    xdotool click 4 click 4 click 4 click 4
    await is_wider_than hole.1 $((2 * whole))
    await at_rest
    local before=${SPOTS[hole.1]}
    scribble hole.1 0 0 30 20 60 40
    await at_rest
    [ "${SPOTS[hole.1]}" != "$before" ] || fail "a drag did not pan"
    press c
    expect "$(width_of hole.1)" "$whole" "a hole's width in the whole view"
}

start_display 1366x768
launch --seed 1
marks_the_sand
draws_a_picture
quit
launch --seed 1
zooms_in_play
quit
