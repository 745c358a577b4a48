#!/bin/bash
# Builds tracks in the real window, by mouse and by keyboard, shares them, and plays one to the end.
source "$(dirname "$0")/driver.sh"

tracks() { ls -t "$XDG_DATA_HOME"/sig/tracks/*.sigtrack 2>/dev/null; }
# track FILTER: a jq filter on the track saved last. `at` picks an obstacle by its hole.
track() { await at_rest && jq -rc "def at(n): .obstacles[] | select(.hole == n); $1" "$(tracks | head -1)"; }
holes() { track '[.obstacles[].hole]'; }
make_a_barrier() {
    click sheet.0.trait
    click pick.0
    click pick.done
    click sheet.done
}
count() { await at_rest && tracks | wc -l; }

builds_by_mouse() {
    click menu.build
    drag builder.tray.0 hole.7
    expect "$(track 'at(7) | [.look, .effect.until]')" '["twigs",[2]]' "the first obstacle of the tray"
    click builder.until.3
    click builder.rule
    click sheet.0.times
    click pick.2
    click sheet.2.tries
    click pick.1
    make_a_barrier
    expect "$(track 'at(7) | [.barrier, .effect.until, .effect.times, .effect.tries]')" '[true,[2,3],2,1]' "the changed hold"

    click builder.tray.12
    click hole.1
    expect "$(holes)" '[7]' "the obstacles after a click on the summit"
    click hole.12
    click hole.30
    drag builder.flag.0 hole.28
    drag hole.12 hole.14
    click builder.copy
    click hole.20
    click builder.offer
    expect "$(track '[at(14, 20).effect.hole]')" '[28,28]' "the ends of the burrow and its copy"
    drag hole.20 builder.tray
    expect "$(holes)" '[7,14]' "the obstacles after throwing one away"
    click builder.undo
    expect "$(holes)" '[7,14,20]' "the obstacles after undo"
    click builder.redo
    click builder.name
    write '../a/b'
    press Return
}

warns_of_a_dead_end() {
    drag builder.tray.1 hole.33
    click builder.rule
    make_a_barrier
    await shows builder.warning.33
    press Delete
    await shows builder.guide
}

asks_before_shortening() {
    for _ in $(seq 13); do press minus; done
    await in_scene pick
    press Escape
    expect "$(track '[.holes, at(14).effect.hole]')" '[28,28]' "the track after declining"
    press minus
    click pick.0
    expect "$(track '[.holes, (.obstacles | length), .obstacles[1].effect.hole]')" '[27,2,27]' "the squeezed track"
}

keeps_the_draft() {
    local before
    before=$(track .)
    click builder.try
    await in_scene play
    press Escape
    await in_scene builder
    crash
    launch
    click menu.build
    press plus minus
    expect "$(count) $(track .)" "1 $before" "the draft after a trial and a crash"
}

saves_and_plays() {
    click builder.save
    click back
    click menu.tracks
    click gallery.play
    click new.start
    ! in_scene choose || click choose.0
    click title.go
    await in_scene play
    play_to_the_end
    expect "$(jq -r .rules.track.name "$(newest_game)") $(replay .status)" '../a/b won' "the game on the built track"
    click result.menu
}

builds_by_keyboard() {
    click menu.build
    press b Right Right Return Right Return
    expect "$(track '[.obstacles[] | .hole, .look]')" '[4,"thorns"]' "the obstacle placed by keyboard"
    press shift+Right ctrl+d Right Right Return Escape Right Right
    expect "$(holes)" '[5,7]' "the moved obstacle and its copy"
    press Return Tab
    write 'but'
    press Return
    expect "$(track 'at(7).name')" but "a name typed with the letters of shortcuts"
    press Delete ctrl+z ctrl+s
    click back
    click menu.tracks
    await in_scene gallery
    expect "$(count) $(holes)" '2 [5,7]' "the second track"
}

shares() {
    press ctrl+c ctrl+v ctrl+d ctrl+d
    expect "$(count) $(holes)" '4 [5,7]' "the tracks after pasting a twin and duplicating twice"
    press F2
    write Thorns
    press Return
    expect "$(count) $(track .name)" '4 Thorns' "the renamed track"
    press Delete
    expect "$(count)" 3 "the tracks after deleting one"
    click gallery.restore
    expect "$(count)" 4 "the tracks after undoing that"
    click gallery.print
    click print.picture
    await notices .png
    [ -s "$(ls "$XDG_DATA_HOME"/sig/pictures/*.png)" ] || fail "no picture was saved"
    press Escape
}

passes_over_a_broken_file() {
    echo '{"format": ' >"$XDG_DATA_HOME/sig/tracks/broken.sigtrack"
    click menu.tracks
    press Return
    expect "$(look && echo "$SCENE")" gallery "the scene after choosing a broken file"
    press Right Return
    await in_scene new
    rm "$XDG_DATA_HOME/sig/tracks/broken.sigtrack"
}

builds_together() {
    click new.growing
    click new.preset.1 && click new.building.1 && click new.start
    click together.share.less
    click together.next
    drag builder.tray.0 hole.9
    drag builder.tray.8 hole.10
    click together.next
    press Escape
    click dialog.no
    drag builder.tray.2 hole.10
    drag hole.10 hole.11
    expect "$(holes)" '[10]' "the first player's obstacle, which the second may not touch"
    drag builder.tray.2 hole.15
    click together.next
    click together.next
    click title.go
    await in_scene play
    await at_rest
    click sticks
    expect "$(jq -c '[.rules.track.obstacles[].look]' "$(newest_game)")" '["palm","rock"]' "the track raced on"
}

start_display
# Folders are "opened" by a stand-in, and games are played without animation.
mkdir -p "$SCRATCH/bin" "$XDG_CONFIG_HOME/sig"
ln -s "$(type -P true)" "$SCRATCH/bin/xdg-open"
PATH=$SCRATCH/bin:$PATH
echo '{"format": "sig-settings", "version": 1, "speed": "instant"}' >"$XDG_CONFIG_HOME/sig/settings.json"
launch --seed 3
builds_by_mouse
warns_of_a_dead_end
asks_before_shortening
keeps_the_draft
saves_and_plays
builds_by_keyboard
shares
passes_over_a_broken_file
builds_together
quit
