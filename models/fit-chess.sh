#!/bin/sh
# Fits models/lichess.json and models/fide.json on the corpus that GSA_CORPUS names.
# Further arguments go to `gsa calibrate`.
set -eu
gsa=${GSA:-gsa}
models=$(dirname "$0")
made=$(mktemp -d)
trap 'rm -r "$made"' EXIT
export GSA_MAIA_DIR="$GSA_CORPUS/maia"

cargo run --quiet --release --manifest-path "$models/../Cargo.toml" --example random_games > "$made/random.pgn"
# Their evaluations anchor what is read from a file's own, too.
"$gsa" analyse "$made/random.pgn" --depth 5 --no-maia --quiet > "$made/anchors.pgn"

# FIDE rates no beginners, so a few weak rapid games stand in for them there, at the ratings that
# src/rating/conversion.rs gives those. The Lichess model, which is its base, does not see them.
"$models/lichess-today.sh" | perl -00 -ne '
    BEGIN { open BEGINNERS, ">", shift }
    if (/^\[/m) {
        my @ratings = /Elo "(\d+)/g;
        $is_taken = /TimeControl "600\+0/ && @ratings == 2 && !grep({ $_ >= 1450 } @ratings)
            && $taken{int($ratings[0] / 100)}++ < 60;
    }
    print, next unless $is_taken;
    s/^\[TimeControl .*\n//m;
    s/Elo "\K(\d+)/int(750 + ($1 - 400) * 0.6)/ge;
    s/\{[^}]*}//g;
    print BEGINNERS;
' "$made/beginners.pgn" > "$made/lichess.pgn"

"$gsa" calibrate "$made/lichess.pgn" --anchors "$made/anchors.pgn" --no-test \
    --output "$models/lichess.json" --force "$@"

# Exit code 1 is for the one game with an illegal move, which is left out.
perl -pe 's/^\[TimeControl .*\n//; s/\{[^}]*}//g' "$made/random.pgn" > "$made/untimed.pgn"
"$gsa" calibrate "$GSA_CORPUS/chess/train-fide.pgn.gz" --stand-ins "$made/beginners.pgn" \
    --anchors "$made/untimed.pgn" --base "$models/lichess.json" --per-level 350 --no-test \
    --output "$models/fide.json" --force "$@" || [ $? = 1 ]
