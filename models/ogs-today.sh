#!/bin/sh
# Prints a compressed file of the corpus's OGS games with today's ranks.
# They are from before January 2021, when OGS raised its kyu ranks by about two. Its ranks end at 25k.
set -eu
gzip -dc "$1" | perl -pe '
    s/\b([BW]R)\[1d\]/$1\[2d]/g;
    s/\b([BW]R)\[(\d+)k\]/"$1\[" . ($2 > 27 ? "25k" : $2 > 2 ? $2 - 2 . "k" : 3 - $2 . "d") . "]"/ge
'
