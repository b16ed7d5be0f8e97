#!/bin/sh
# Fits models/peers.json on the corpus that GSA_CORPUS names.
set -eu
gsa=${GSA:-gsa}
saved=$(mktemp -d)
trap 'rm -r "$saved"' EXIT
export GSA_MAIA_DIR="$GSA_CORPUS/maia"

# Before 2023 Lichess's evaluations were on another scale.
chess="$GSA_CORPUS/chess/train-evals.pgn.gz"
"$gsa" analyse "$chess" --since 2023 --evals embedded --format json > "$saved/file.json"
"$gsa" analyse "$chess" --since 2023 --evals auto --depth 11 --format json > "$saved/engine.json"

review() {
    "$gsa" analyse --shard "1/$1" --preset fast --format json
}
today=$(dirname "$0")/ogs-today.sh
"$today" "$GSA_CORPUS/go/train-ogs.sgf.gz" | review 3 > "$saved/ogs.json"
"$today" "$GSA_CORPUS/go/train-small.sgf.gz" | review 5 > "$saved/small.json"
review 60 < "$GSA_CORPUS/go/train-kgs.sgf.gz" > "$saved/kgs.json"

cd "$(dirname "$0")/.."
cargo run --release --example fit_peers -- "$saved"/*.json > "$saved/peers"
mv "$saved/peers" models/peers.json
