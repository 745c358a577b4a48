#!/usr/bin/env bash
# windows_tests.sh BUILD [ARGUMENT]...: the Check programs of that Windows build under Wine, with ctest's arguments.
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=/dev/null
source "$here/../window/driver.sh"
start_display
# shellcheck source=/dev/null
source "$here/wine.sh"
install_font 'Noto Color Emoji'
# A file manager that a test opened would outlive it, and hold on to its folder and its output.
WINEDLLOVERRIDES+=';explorer.exe=d'
# With a LANG, a program that never chooses its language has gettext search Windows' locales at every message.
env -u SIG_PROBE -u LANG LC_CTYPE=C.UTF-8 \
    ctest --test-dir "$1" --parallel "$(nproc)" --timeout 600 --output-on-failure --no-tests=error "${@:2}"
