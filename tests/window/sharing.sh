#!/bin/bash
# A track comes in a mail, and goes out again as a file and as sheets to print.
source "$(dirname "$0")/driver.sh"

receives_a_mail_once() {
    printf 'Ali wrote:\n> Try this :-{\n> {"format": "sig-track", "version": 1, "holes": 30, "name": "Thorn\n> Road?", "author": "Ali"}\nSent from my phone' |
        xclip -selection clipboard
    click menu.tracks
    click gallery.paste
    click gallery.paste
    await notices 'already'
    expect "$(ls "$XDG_DATA_HOME/sig/tracks")" 'Thorn Road.sigtrack' "the tracks after pasting twice"
}

shares_and_prints() {
    click gallery.share
    click share.file
    await notices 'Thorn Road.sigtrack'
    expect "$(jq -r .name "$XDG_DATA_HOME/sig/outbox/Thorn Road.sigtrack")" 'Thorn Road?' "the shared file"
    click gallery.share
    click share.print
    click print.pdf.1
    await notices 'Thorn Road.pdf'
    pdfinfo "$XDG_DATA_HOME/sig/pictures/Thorn Road.pdf" | grep -q 'Page size:.*letter' || fail "the PDF is not on Letter"
    click gallery.print
    place print.picture
    send mousemove --window "$WINDOW" "$X" "$Y" click 1 key Escape
    await notices 'Thorn Road.png' # though its dialog was left
}

prints_the_whole_of_a_long_legend() {
    jq -n '{format: "sig-track", version: 1, holes: 400,
            obstacles: [range(2; 400) | {hole: ., say: "Story\(.)"}]}' >"$SCRATCH/long.sigtrack"
    "$BIN/sig" "$SCRATCH/long.sigtrack" --picture "$SCRATCH/long.PDF"
    expect "$(pdftotext "$SCRATCH/long.PDF" - | grep -c 'Story[0-9]')" 398 "the entries of the legend"
}

prints_a_name_that_is_an_emoji() {
    [ -n "$(fc-list ':color=true:scalable=false')$(fc-list 'Noto Color Emoji')" ] || return 0
    echo '{"format": "sig-track", "version": 1, "holes": 9, "name": "🐪"}' >"$SCRATCH/camel.sigtrack"
    "$BIN/sig" "$SCRATCH/camel.sigtrack" --picture "$SCRATCH/camel.pdf"
    pdfimages -list -l 1 "$SCRATCH/camel.pdf" | grep -q ' rgb ' || fail "the emoji was not printed"
}

# The sanitizers cannot start within such a limit.
keeps_the_old_picture_when_memory_is_short() (
    ulimit -v 450000
    "$BIN/sig" --version &>/dev/null || return 0
    echo old >"$SCRATCH/old.png"
    ! "$BIN/sig" "$SCRATCH/long.sigtrack" --picture "$SCRATCH/old.png" --size 10000x10000 2>"$SCRATCH/error" ||
        fail "a picture was saved with no memory for it"
    grep -q 'not enough memory' "$SCRATCH/error" || fail "the cause was not named"
    expect "$(cat "$SCRATCH/old.png")" old "the old picture"
)

start_display 1024x768
launch
receives_a_mail_once
shares_and_prints
quit
prints_the_whole_of_a_long_legend
prints_a_name_that_is_an_emoji
keeps_the_old_picture_when_memory_is_short
