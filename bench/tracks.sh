#!/usr/bin/env bash
# Prints the figures of docs/tracks.md. Usage: bench/tracks.sh BIN, the folder that holds sig-cli.
set -euo pipefail

cli=${1:?the folder that holds sig-cli}/sig-cli
declare -A rules=(
    [Own]='.'
    [Traditional]='. + {version: 3, entry: "sig", rest: false, tricks: false, collision: "eliminate", goal: "survive", finish: "reach"}'
    [Lively]='. + {version: 3, entry: "free", rest: true, tricks: true, collision: "swap", goal: "arrive", finish: "reach"}'
)

echo '| Track | Rules | Minutes | Idle throws | Choices | Time out | Out early |'
echo '|---|---|---|---|---|---|---|'
for track in "$(dirname "$0")"/../assets/tracks/*.sigtrack; do
    name=$(jq -r .name "$track")
    for set in Own Traditional Lively; do
        jq "${rules[$set]}" "$track" | "$cli" analyse - --games 4000 --json |
            jq -r --arg name "$name" --arg set "$set" '
                def tenths: 10 * . | round / 10;
                def percent: "\(100 * . | round)%";
                "| \($name) | \($set) | \(.minutes.mean | tenths) (\(.minutes.short | round) to \(.minutes.long | round))" +
                " | \(.idle_share | percent) | \(.choices | tenths) | \(.out_share | percent) | \(.early_out | percent) |"'
        name=
    done
done
