# Source it after start_display, for a new Windows under Wine in the scratch folder. USER_FOLDER is its user's.
# shellcheck shell=bash disable=SC2034
export WINEPREFIX=$SCRATCH/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d'
USER_FOLDER=$WINEPREFIX/drive_c/users/$(id -un)
trap 'wineserver -k; wineserver -w; stop_everything' EXIT
mkdir "$WINEPREFIX"
wineserver -p
wineboot >/dev/null 2>&1 || fail "Wine did not start"
