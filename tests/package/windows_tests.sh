#!/usr/bin/env bash
# windows_tests.sh BUILD [ARGUMENT]...: the Check programs of that Windows build under Wine, with ctest's arguments.
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=/dev/null
source "$here/../window/driver.sh"
start_display
# shellcheck source=/dev/null
source "$here/wine.sh"
env -u SIG_PROBE ctest --test-dir "$1" --parallel "$(nproc)" --timeout 600 --output-on-failure --no-tests=error "${@:2}"
