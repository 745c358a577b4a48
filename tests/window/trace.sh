#!/bin/bash
# Traces a track with a side road, draws a picture, builds a key and its door, sends the track as text to a second
# home folder, and plays it there to the end.
source "$(dirname "$0")/driver.sh"

track() { await at_rest && jq -rc "def at(n): .obstacles[] | select(.hole == n); $1" "$XDG_DATA_HOME"/sig/tracks/*.sigtrack; }

# draw SPOT X Y...: one stroke through places on a spot, in hundredths of it from its middle.
draw() {
    local x y width height moves=() down=(mousedown 1)
    await shows "$1"
    read -r x y width height <<<"${SPOTS[$1]}"
    shift
    while (($#)); do
        moves+=(mousemove --window "$WINDOW" $((x + $1 * width / 100)) $((y + $2 * height / 100)) "${down[@]}")
        down=()
        shift 2
    done
    send "${moves[@]}" mouseup 1
}

move_house() {
    export HOME=$SCRATCH/$1
    export XDG_DATA_HOME=$HOME/data XDG_CONFIG_HOME=$HOME/config XDG_CACHE_HOME=$HOME/cache
    mkdir -p "$XDG_CONFIG_HOME/sig"
    echo '{"format": "sig-settings", "version": 1, "speed": "instant"}' >"$XDG_CONFIG_HOME/sig/settings.json"
    launch --seed 4
}

traces() {
    click menu.build
    click builder.holes.number
    write 16
    press Return
    click builder.tab.1
    click builder.trace
    draw builder.track -30 -40 -35 0 -25 35 0 42
    draw builder.track 0 42 25 35 35 0 30 -40
    click builder.road
    drag hole.4 hole.13
    expect "$(track '[.holes, (.layout.line | length > 0), (.roads[] | .from, .to, .holes > 1)]')" '[16,true,4,13,true]' \
        "the traced track and its road"
}

builds_a_key_and_its_door() {
    click builder.page.1
    drag builder.tray.18 hole.4a
    click builder.look
    click builder.draw
    draw pad.sheet -30 0 0 -30 30 0 0 30
    click pad.done
    drag builder.tray.19 hole.14
    expect "$(track '[at("4a").effect.item, (at("4a").picture | length > 0), at(14).effect.options[0].cost]')" \
        '["key",true,{"key":1}]' "the key with its picture, and the door"
    click builder.tab.2
    click builder.preset.1
    click builder.save
}

start_display 1366x768
move_house amina
traces
builds_a_key_and_its_door
click builder.share
click share.copy
message=$(printf 'Try my track!\n%s\nAmina\n' "$(xclip -selection clipboard -out)" | fold -s -w 72)
made=$(track .)
quit

xclip -selection clipboard -in <<<"$message" &>/dev/null
move_house omar
click menu.tracks
press ctrl+v
expect "$(track 'del(.received)')" "$made" "the track that the friend received"
click gallery.play
click new.start && click title.go
await in_scene play
play_to_the_end
expect "$(jq -c .rules.track.obstacles "$(newest_game)")" "$(track .obstacles)" "the obstacles that were played"
expect "$(replay .status)" won "the friend's game"
quit
