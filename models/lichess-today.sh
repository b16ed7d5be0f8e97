#!/bin/sh
# Prints the corpus's Lichess games with today's ratings.
#
# The same play has had other ratings in other years, so each gets what it takes to be today's;
# README.md says how that was measured. Provisional ratings, and those of Lichess's early
# years, say too little to learn from.
set -eu
for name in blitz opponents evals plain; do
    gzip -dc "$GSA_CORPUS/chess/train-$name.pgn.gz"
    echo
done | perl -00 -pe '
    BEGIN {
        %fast = (2018 => 130, 2019 => 130, 2020 => -10, 2021 => -40, 2022 => -25, 2023 => -25,
            2024 => -25);
        %slow = (2017 => -40, 2018 => -40, 2019 => -40, 2020 => -110, 2021 => -220, 2022 => -180,
            "????" => -190);
    }
    my ($base, $increment) = /TimeControl "(\d+)\+(\d+)/ or next;
    my $seconds = $base + 40 * $increment;
    my $year = /Date "(\d{4})/ ? $1 : "????";
    my $shift = $seconds < 480 ? $fast{$year} : $seconds < 1500 || $year eq "????" ? $slow{$year} : 0;
    s/Elo "\K(\d+)/$1 + $shift/ge;
    for my $side ("White", "Black") {
        s/^\[${side}Elo .*\n//m if /\[${side}Provisional/ || $year =~ /^201[0-6]/;
    }
'
