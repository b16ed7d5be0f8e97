#!/usr/bin/env bash
# Makes the README's picture of a report. It needs Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
gsa=${GSA:-target/release/gsa}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$gsa" analyse fixtures/go/game.sgf --format json --output "$work/game.json"
"$gsa" report "$work/game.json" --output "$work/report.html"
costliest=$(grep -o '"costliest":\[[0-9]*' "$work/game.json" | sed -n '1s/.*\[//p')
# Chromium's sandbox does not start as root.
chromium --headless --disable-gpu --disable-background-networking --hide-scrollbars --user-data-dir="$work/profile" \
    $([ "$(id -u)" = 0 ] && echo --no-sandbox) --window-size=1160,960 --virtual-time-budget=2000 \
    --screenshot=docs/report.png "file://$work/report.html#game/0/$((costliest + 1))"
