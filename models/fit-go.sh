#!/bin/sh
# Fits models/go.json on the corpus that GSA_CORPUS names. Further arguments go to `gsa calibrate`.
set -eu
gsa=${GSA:-gsa}
games=$GSA_CORPUS/go
models=$(dirname "$0")
made=$(mktemp -d)
trap 'rm -r "$made"' EXIT

for name in ogs-bots ogs; do
    "$models/ogs-today.sh" "$games/train-$name.sgf.gz" > "$made/$name.sgf"
done

# The small boards are from several servers, so their ranks stay, down to OGS's lowest. In 2020 every
# newcomer there was 13k.
gzip -dc "$games/train-small.sgf.gz" |
    perl -pe 's/\b[BW]R\[13k]// if /DT\[2020/; s/\b[BW]R\[\K(2[6-9]|30)k/25k/g' > "$made/small.sgf"

# Random players anchor the bottom. Half of them meet the bare network, so that the fit does not
# learn to blame both sides for a senseless position. Half of the games are played out, since a
# random move looks better on a full board.
for size in 9 13 19; do
    for opponent in random katago; do
        for moves in $((size * 9)) $((size * size * 2)); do
            "$gsa" match random $opponent --size $size --games 30 --max-moves $moves --seed $moves \
                --quiet --force --output "$made/match.sgf" > /dev/null
            perl -pe 'BEGIN { $name = shift }
                s/P([BW])\[(random|katago)[^]]*]/"P$1\[$name $. $1]$1R[" . ($2 eq "random" ? "45k" : "3d") . "]"/ge
            ' "$opponent $moves" "$made/match.sgf"
        done
    done
done > "$made/anchors.sgf"

"$gsa" calibrate "$games/train-kgs.sgf.gz" "$games/train-pro.sgf.gz" --name kgs \
    --with ogs="$made/ogs-bots.sgf" --with ogs="$made/ogs.sgf" --with ogs="$made/small.sgf" \
    --with fox="$games/train-fox.sgf.gz" --with "$games/train-igs.sgf.gz" --anchors "$made/anchors.sgf" \
    --per-level 700 --per-level ogs=150 --passes 0 --no-test --output "$models/go.json" --force "$@"
