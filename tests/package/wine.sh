# Source it after start_display, for a new Windows under Wine in the scratch folder. USER_FOLDER is its user's.
# shellcheck shell=bash disable=SC2034
export WINEPREFIX=$SCRATCH/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d'
USER_FOLDER=$WINEPREFIX/drive_c/users/$(id -un)
trap 'wineserver -k; wineserver -w; stop_everything' EXIT
mkdir "$WINEPREFIX" "$SCRATCH/steady"
# Debian's Wine has no preloader, so a heap placed at random now and then lies on a page that Windows must have.
printf '#!/bin/sh\nexec setarch -R %s "$@"\n' "$(command -v wine)" >"$SCRATCH/steady/wine"
chmod +x "$SCRATCH/steady/wine"
PATH=$SCRATCH/steady:$PATH
wineserver -p
wine wineboot >/dev/null 2>&1 || fail "Wine did not start"

# Gives this Windows a font of the host's, by its family. Wine's own have no emoji and no Chinese.
install_font() {
    cp "$(fc-match -f '%{file}' "$1")" "$WINEPREFIX/drive_c/windows/Fonts"
}

# set_registry KEY ARGUMENT..., as `reg add` takes them.
set_registry() {
    wine reg add "$@" /f >/dev/null || fail "$1 could not be set"
}
