#!/usr/bin/env bash
# Makes the pictures of the README and the guide. It needs Chromium and the engines.
set -euo pipefail
cd "$(dirname "$0")/.."
gsa=${GSA:-target/release/gsa}
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT
export GSA_LIBRARY=$work/library
mkdir "$GSA_LIBRARY"

photograph() {
    # Chromium's sandbox does not start as root.
    chromium --headless --disable-gpu --disable-background-networking --hide-scrollbars --user-data-dir="$work/profile" \
        $([ "$(id -u)" = 0 ] && echo --no-sandbox) --window-size=1366,768 --virtual-time-budget=4000 \
        --screenshot="docs/$1.png" "$2"
}

live_board() {
    local name=$1 game=$2 move=$3 preset=$4 address
    "$gsa" analyse "$game" --preset "$preset" --format json --output "$GSA_LIBRARY/$name.json"
    "$gsa" open "$game" --no-browser >"$work/$name" &
    until address=$(grep http "$work/$name"); do sleep 0.2; done
    photograph "$name" "$address?at=$move"
}

live_board go fixtures/go/game.sgf 78 default
live_board chess fixtures/guide/game.pgn 40 fast

class=(fixtures/guide/club.pgn --roster fixtures/guide/class.csv)
"$gsa" report "${class[@]}" --preset fast --output "$work/class.html"
photograph player "file://$work/class.html#player/0"
"$gsa" puzzles "${class[@]}" --output-dir "$work/week1"
photograph homework "file://$work/week1/Ann.html#1/1"
