#!/bin/sh
# Fits models/peers.json on the corpus that GSA_CORPUS names. The reviews take nearly two hours on
# two cores. They are kept in the folder given as the argument, so that a second run resumes.
set -eu
gsa=${GSA:-gsa}
saved=$(realpath "$1")
models=$(realpath "$(dirname "$0")")
chess="$GSA_CORPUS/chess"
go="$GSA_CORPUS/go"

review() {
    name=$1
    shift
    [ -e "$saved/$name.json" ] || "$gsa" analyse --no-maia --format json --output "$saved/$name.json" "$@"
}

# The benchmark takes other shards of the KGS and blitz games.
for name in ogs small; do
    "$models/ogs-today.sh" "$go/train-$name.sgf.gz" > "$saved/$name.sgf"
    review "$name" "$saved/$name.sgf" --preset fast
done
review kgs "$go/train-kgs.sgf.gz" --shard 1/5 --preset fast
review fox "$go/train-fox.sgf.gz" --shard 1/70 --preset fast

review blitz "$chess/train-blitz.pgn.gz" --shard 2/25 --preset fast
# Lichess's own evaluations spare the engine all but the errors.
evals="$chess/train-evals.pgn.gz"
review embedded "$evals" --since 2023 --evals embedded
review recent "$evals" --since 2023 --evals auto --depth 11
review older "$evals" --until 2022 --speed bullet,blitz,classical --evals auto --depth 10
review older-rapid "$evals" --until 2022 --speed rapid --shard 1/21 --evals auto --depth 10

cd "$models/.."
cargo run --release --example fit_peers -- "$saved"/*.json > "$saved/peers"
mv "$saved/peers" models/peers.json
