#!/usr/bin/env bash
# windows.sh BUILD LINUX_BIN: tries the zip and the installer of that Windows build under Wine, and has the Linux
# sig-cli read what they save. It mounts a small disk that only it can see, so it needs root.
[[ ${OWN_MOUNTS:-} ]] || OWN_MOUNTS=1 exec unshare --mount bash "$0" "$@"
root=$(readlink -f "$(dirname "$0")/../..")
build=$(readlink -f "$1")
linux=$(readlink -f "$2")
# shellcheck source=/dev/null
source "$root/tests/window/driver.sh"
start_display
# shellcheck source=/dev/null
source "$root/tests/package/wine.sh"
cd "$SCRATCH" || exit 1

BIN=$SCRATCH/bin
mkdir "$BIN"
ln -s "$linux/sig-cli" "$BIN"
# shellcheck disable=SC2016 # it is the wrapper that expands them
echo '#!/bin/sh
exec env -u XDG_CONFIG_HOME -u XDG_CACHE_HOME XDG_DATA_HOME="$DISK" wine "$FOLDER/sig.exe" "$@"' >"$BIN/sig"
chmod +x "$BIN/sig"
export FOLDER DISK=''
saved=$USER_FOLDER/AppData/Roaming/Sig
mkdir "$XDG_DATA_HOME" && ln -s "$saved" "$XDG_DATA_HOME/sig"

# Wine does not tell a new window where a pointer at rest is, so it must not already be on what is clicked.
start() { xdotool mousemove 0 0 && launch "$@"; }
# The key is lost if it comes before Wine has given the window the keyboard.
quits() { ! kill -0 "$1" 2>/dev/null || { xdotool windowfocus "$WINDOW" key ctrl+q sleep 0.2 2>/dev/null && false; }; }
leave() {
    local game=$SIG_PID
    SIG_PID=$$ await quits "$game"
    wait "$SIG_PID" || fail "the game exited with status $?"
}
registry() { wine reg query "HKCU\\Software\\$1" /s 2>&1; }
has_text() { [[ $1 == *"$2"* ]] || fail "expected '$2' in '$1'"; }

try_the_zip() {
    unzip -q "$build"/sig-*-windows.zip -d "لعبة جديدة"
    FOLDER=$SCRATCH/"لعبة جديدة"/Sig
    has_text "$(file "$FOLDER/sig.exe")" '(GUI)'
    has_text "$(wrestool -l "$FOLDER/sig.exe")" group_icon
    for name in sig libsdl2 freetype harfbuzz fribidi gettext cairo fonts-hosny-amiri LGPL-2.1; do
        [ -s "$FOLDER/licences/$name.txt" ] || fail "the licence of $name is missing"
    done
    for language in fr it ar; do
        expect "$(LANGUAGE=$language "$BIN/sig" --help)" "$(LANGUAGE=$language "$linux/sig" --help)" "--help in $language"
    done
    cp "$root"/assets/tracks/01-*.sigtrack "مسار 1.sigtrack"
    expect "$("$BIN/sig" "مسار 1.sigtrack" --picture "صورة 1.png" --size 640x480 2>&1)" "" "drawing a picture"
    expect "$(file -b "صورة 1.png" | cut -d, -f1,2)" "PNG image data, 640 x 480" "the picture"
    for command in "replay $root/tests/data/v1/rows.siggame --json" "replay $root/tests/data/v1/spiral.siggame"; do
        read -ra words <<<"$command"
        expect "$(wine "$FOLDER/sig-cli.exe" "${words[@]}")" "$("$linux/sig-cli" "${words[@]}")" "sig-cli $command"
    done
    expect "$("$BIN/sig" "مسار 1.sigtrack" --picture printed.pdf 2>&1)" "" "printing"
    has_text "$(pdftotext printed.pdf -)" Dune
    # Chinese is boxes until Windows has a font for it.
    echo '{"format": "sig-track", "version": 1, "name": "沙漠", "holes": 9}' >chinese.sigtrack
    for picture in boxes again letters; do
        [ $picture != letters ] || install_font 'WenQuanYi Micro Hei'
        "$BIN/sig" chinese.sigtrack --picture $picture.png --size 400x300 || fail "drawing $picture"
    done
    expect "$(cmp boxes.png again.png && cmp boxes.png letters.png | grep -o differ)" differ "a name in Chinese"
}

try_a_whole_game() {
    start --seed 4
    expect "$NOTICES" "" notices
    click menu.settings && click settings.speed.3 && click back
    click menu.new && click new.spiral && click new.preset.0 && click new.start && click title.go
    await in_scene play
    play_to_the_end
    expect "$(replay .status)" won "the saved game"
    leave
    expect "$(jq -r .speed "$saved/settings.json")" instant "the settings"
}

# Wine takes its language from the host's locale, of which only the name matters. Sig must not see that name.
try_the_language_of_windows() {
    mkdir locales
    for locale in fr_FR ar_DZ; do
        ln -s /usr/lib/locale/C.utf8 locales/$locale.UTF-8
        expect "$(cd "$FOLDER" && LOCPATH=$SCRATCH/locales LANG=$locale.UTF-8 wine cmd /c 'set LANG=&set LANGUAGE=&sig-cli --help')" \
            "$(LANGUAGE=$locale "$linux/sig-cli" --help)" "--help on a Windows set to $locale"
    done
}

try_switching_language() {
    local codes=(system en fr it ar) words
    start
    click menu.settings
    for language in 4 3 2 1; do
        words=$(TEXTDOMAINDIR=$linux/../share/locale LANGUAGE=${codes[language]} gettext -d sig 'Sound is on.')
        [[ $language == 1 || $words != Sound* ]] || fail "there is no catalogue to compare with"
        click settings.language.$language
        press ctrl+m ctrl+m
        await notices "$words"
    done
    leave
}

# Wine learns of the X clipboard in its own time.
pastes() { click gallery.paste && await at_rest && [ -f "$saved/tracks/$1.sigtrack" ]; }
clipboard_has() { [[ $(xclip -o -selection clipboard) == *"$1"* ]]; }
has_window() { xdotool search --onlyvisible --name "$1" >/dev/null; }

try_sharing() {
    local name='درب الشوك 🐪'
    start
    jq -n --arg name "$name" '{format: "sig-track", version: 1, holes: 30, name: $name}' | xclip -selection clipboard
    click menu.tracks
    await pastes "$name"
    click gallery.share && click share.copy
    await clipboard_has 'a track for Sig'
    xclip -o -selection clipboard | tail -n +2 >code.txt
    has_text "$("$linux/sig-cli" analyse code.txt --games 10)" "$name"
    click gallery.folder
    await has_window 'tracks$'
    xdotool search --name 'tracks$' windowunmap --sync
    crash
}

is_audible() { [ -n "$(tr -d '\0' <"$1" | head -c 1 | od -An)" ]; }

try_two_copies_with_sound() {
    local game first
    cp "$root/tests/data/v1/rows.siggame" "$saved/games/shared.siggame"
    game=$saved/games/shared.siggame
    start "$game"
    first=("$SIG_PID" "$WINDOW")
    xdotool windowmove "$WINDOW" 1900 0
    export SIG_PROBE=$SCRATCH/second
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw start "$game"
    click sticks
    await is_audible sound.raw
    leave
    SIG_PID=${first[0]} WINDOW=${first[1]} SIG_PROBE=$SCRATCH/probe
    xdotool windowmove "$WINDOW" 0 0 mousemove 0 0 windowfocus "$WINDOW"
    click sticks
    await notices "another window"
    leave
}

grows_from() { xdotool mousemove_relative 1 1 && ((${SIZE%x*} > ${1%x*})); }

# At twice the usual density, in a frame that Wine draws and drags as Windows does.
try_dragging_the_border() {
    set_registry 'HKCU\Software\Wine\X11 Driver' /v Decorated /d N
    set_registry 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 192
    start
    eval "$(xdotool getwindowgeometry --shell "$WINDOW")"
    ((WIDTH - ${SIZE%x*} < 40)) || fail "a picture of $SIZE is stretched over a window $WIDTH wide"
    xdotool mousemove --window "$WINDOW" $((WIDTH - 2)) $((HEIGHT - 2)) mousedown 1
    await grows_from "$SIZE"
    xdotool mouseup 1
    crash
}

try_a_disk_that_fails() {
    DISK=$SCRATCH/disk
    mkdir "$DISK"
    mount -t tmpfs -o size=64k none "$DISK" || fail "no disk could be mounted"
    cp "$root/tests/data/v1/rows.siggame" .
    cat /dev/zero >"$DISK/filler" 2>/dev/null
    start rows.siggame
    click sticks
    await notices "The disk is full."
    expect "$(find "$DISK/sig" -type f)" "" "what is left on a full disk"
    crash
    rm "$DISK/filler" && mount -o remount,ro "$DISK"
    start rows.siggame
    click sticks
    await notices read-only
    crash
    umount -l "$DISK"
    DISK=''
}

try_the_zip
wine "$build"/sig-*-setup.exe /S || fail "the installer failed"
FOLDER=$USER_FOLDER/AppData/Local/Programs/Sig
shortcut="$USER_FOLDER/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Sig.lnk"
[ -s "$shortcut" ] || fail "there is no entry in the Start menu"
expect "$(diff -rq "$FOLDER" "لعبة جديدة/Sig")" "Only in $FOLDER: uninstall.exe" "what is installed"
for type in siggame sigtrack; do
    has_text "$(registry "Classes\\.$type")" "Sig.$type"
    has_text "$(registry "Classes\\Sig.$type")" 'Sig\sig.exe" "%1"'
done
try_the_language_of_windows
try_a_whole_game
try_switching_language
try_sharing
try_two_copies_with_sound
try_a_disk_that_fails
try_dragging_the_border

kept=$(find "$saved" -type f -exec cksum {} + | sort)
has_text "$kept" shared.siggame
wine "$FOLDER/uninstall.exe" /S || fail "the uninstaller failed"
SIG_PID=$$ await test ! -e "$FOLDER"
[ ! -e "$shortcut" ] || fail "the Start menu still has Sig"
! registry 'Classes\.siggame' >/dev/null || fail "the file type is still known"
expect "$(find "$saved" -type f -exec cksum {} + | sort)" "$kept" "the user's files after uninstalling"
echo "The Windows packages work under Wine."
