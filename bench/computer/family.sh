#!/bin/sh
# Plays the matches of the Mzab's relatives for docs/contributing/computer.md. Usage: family.sh PATH/TO/sig-cli
set -eu
cli=${1:?Give the path of sig-cli.}

match() {
    echo "$*"
    "$cli" match "$@"
}

# A preset, the games of a close match, and its traditional width. Where luck counts for more, more are needed.
contest() {
    match master greedy --preset "$1" --games $(($2 / 4))
    match master lookahead --preset "$1" --games "$2"
    match master strong --preset "$1" --games $(($2 / 2))
    match strong casual --preset "$1" --games "$2"
    match casual beginner --preset "$1" --games "$2"
    match master greedy --preset "$1" --games $(($2 / 20)) --columns "$3"
}

contest el-oued 8000 6
contest djelfa 1200 12
contest issiren 1200 12
contest deleb 1200 20
contest tab 600 12
contest sahara 300 20
