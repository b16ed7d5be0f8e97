#!/bin/sh
# Fits models/go.json on the corpus that GSA_CORPUS names. Further arguments go to `gsa calibrate`.
set -eu
games=$GSA_CORPUS/go
today=$(mktemp -d)
trap 'rm -r "$today"' EXIT

for name in ogs-bots ogs small; do
    "$(dirname "$0")/ogs-today.sh" "$games/train-$name.sgf.gz" > "$today/$name.sgf"
done

"${GSA:-gsa}" calibrate "$games/train-kgs.sgf.gz" "$games/train-pro.sgf.gz" --name kgs \
    --with ogs="$today/ogs-bots.sgf" --with ogs="$today/ogs.sgf" --with ogs="$today/small.sgf" \
    --with fox="$games/train-fox.sgf.gz" --with "$games/train-igs.sgf.gz" \
    --per-level 50 --per-level fox=130 --output "$(dirname "$0")/go.json" --force "$@"
