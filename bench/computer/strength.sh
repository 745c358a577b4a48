#!/bin/sh
# Plays the matches of the strength tables in docs/computer.md. Usage: strength.sh PATH/TO/sig-cli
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
race() { match "$@" --track "$dune" --rules lively --games 6000; }
below=random
for level in beginner casual strong master; do
    race $level random
    [ $below = random ] || race $level $below
    below=$level
done
