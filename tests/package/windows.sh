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

leave() {
    xdotool key ctrl+q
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
        [ $picture != letters ] || cp "$(fc-match -f '%{file}' 'WenQuanYi Micro Hei')" "$WINEPREFIX/drive_c/windows/Fonts"
        "$BIN/sig" chinese.sigtrack --picture $picture.png --size 400x300 || fail "drawing $picture"
    done
    expect "$(cmp boxes.png again.png && cmp boxes.png letters.png | grep -o differ)" differ "a name in Chinese"
}

try_a_whole_game() {
    launch --seed 4
    expect "$NOTICES" "" notices
    click menu.settings && click settings.speed.3 && click back
    click menu.new && click new.spiral && click new.start
    await in_scene play
    play_to_the_end
    expect "$(replay .status)" won "the saved game"
    leave
    expect "$(jq -r .speed "$saved/settings.json")" instant "the settings"
}

try_a_disk_that_fails() {
    DISK=$SCRATCH/disk
    mkdir "$DISK"
    mount -t tmpfs -o size=64k none "$DISK" || fail "no disk could be mounted"
    cp "$root/tests/data/v1/rows.siggame" .
    cat /dev/zero >"$DISK/filler" 2>/dev/null
    launch rows.siggame
    click sticks
    await notices "The disk is full."
    expect "$(find "$DISK/sig" -type f)" "" "what is left on a full disk"
    crash
    rm "$DISK/filler" && mount -o remount,ro "$DISK"
    xdotool mousemove 0 0 # Wine does not tell a new window where a pointer at rest is
    launch rows.siggame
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
try_a_whole_game
try_a_disk_that_fails

wine "$FOLDER/uninstall.exe" /S || fail "the uninstaller failed"
SIG_PID=$$ await test ! -e "$FOLDER"
[ ! -e "$shortcut" ] || fail "the Start menu still has Sig"
! registry 'Classes\.siggame' >/dev/null || fail "the file type is still known"
expect "$(replay .status)" won "the user's game after uninstalling"
echo "The Windows packages work under Wine."
