#!/bin/sh
# Plays the matches of the strength tables in docs/computer.md. Usage: strength.sh PATH/TO/sig-cli
set -eu
cli=${1:?Give the path of sig-cli.}

match() {
    echo "$*"
    "$cli" match "$@"
}

for yardstick in random greedy lookahead; do
    match master $yardstick --games 12000
done
for level in strong casual beginner; do
    for yardstick in random greedy lookahead; do
        match $level $yardstick --games 4000
    done
done
match master strong --games 4000
match strong casual --games 4000
match casual beginner --games 4000
match master lookahead --columns 5 --games 4000
match master lookahead --columns 12 --games 600
match master lookahead --columns 20 --games 200
match master lookahead --preset one-way --games 1000
