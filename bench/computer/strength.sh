#!/bin/sh
# Plays the matches of the strength tables in docs/contributing/computer.md. Usage: strength.sh PATH/TO/sig-cli
set -eu
cli=${1:?Give the path of sig-cli.}

match() {
    echo "$*"
    "$cli" match "$@"
}

for baseline in random greedy lookahead; do
    match master $baseline --games 12000
done
for level in strong casual beginner; do
    for baseline in random greedy lookahead; do
        match $level $baseline --games 4000
    done
done
match master strong --games 4000
match strong casual --games 4000
match casual beginner --games 4000
match master lookahead --columns 5 --games 4000
match master lookahead --columns 12 --games 600
match master lookahead --columns 20 --games 200
match master lookahead --preset one-way --games 1000

dune=$(dirname "$0")/../../assets/tracks/01-the-old-dune.sigtrack
race() { match "$1" "$2" --games "$3" --track "$dune" --rules lively; }
race master random 1000
race master strong 600
for level in strong casual beginner; do
    race $level random 4000
done
race strong casual 4000
race casual beginner 4000
