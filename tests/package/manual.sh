#!/usr/bin/env bash
# manual.sh PROGRAM PAGE: the manual page lists the same commands and options as the program's help.
set -euo pipefail
export LANGUAGE=en
program=$1 page=$2

in_help() {
    local command
    "$program" --help | grep -oP '^  \K[-a-z]+'
    for command in $("$program" --help | grep -oP '^  \K[a-z]+'); do
        "$program" "$command" --help | grep -oP '^  \K--[-a-z]+'
    done
}

in_page() {
    sed 's/\\-/-/g' "$page" | grep -oP '^\.(SS |BI? (?=--))\K[-a-z]+'
}

listed=$(in_help | sort -u)
diff -u --label help --label "$page" <(echo "$listed") <(in_page | sort -u)
