#!/usr/bin/env bash
# Makes the README's picture of the live board. It needs Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
gsa=${GSA:-target/release/gsa}
work=$(mktemp -d)
mkdir "$work/library"
"$gsa" analyse fixtures/go/game.sgf --format json --output "$work/library/game.json"
exec 3< <("$gsa" open fixtures/go/game.sgf --library "$work/library" --no-browser)
server=$!
trap 'kill $server; rm -rf "$work"' EXIT
read -r address <&3

# Chromium's sandbox does not start as root.
chromium --headless --disable-gpu --disable-background-networking --hide-scrollbars --user-data-dir="$work/profile" \
    $([ "$(id -u)" = 0 ] && echo --no-sandbox) --window-size=1366,768 --virtual-time-budget=4000 \
    --screenshot=docs/open.png "$address?at=78"
