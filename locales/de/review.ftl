### What a review says in both games, in German.

# The cases adjective_e and adjective_en give the colour with that ending: "der weiße König", "den weißen König".
black =
    { $case ->
        [adjective_e] schwarze
        [adjective_en] schwarzen
       *[noun] Schwarz
    }
white =
    { $case ->
        [adjective_e] weiße
        [adjective_en] weißen
       *[noun] Weiß
    }
list-comma = { $first }, { $second }
list-and = { $first } und { $second }
list-or = { $first } oder { $second }

judgement =
    { $judgement ->
        [brilliant] Glanzzug
        [inaccuracy] Ungenauigkeit
        [mistake] Fehler
       *[blunder] grober Fehler
    }
good-move = Guter Zug.
brilliant-move = Ein Glanzzug.
better-move = Besser war { $better }.
equal-moves = Genauso gut: { $moves }.
lost-anyway = Die Stellung war ohnehin verloren.
turning-point = Das war der Wendepunkt der Partie.

lesson-title = Lektion { $number } für { $mover }:
lesson-error =
    { $judgement ->
        [inaccuracy] { $move } ist eine Ungenauigkeit ({ $cost }).
        [mistake] { $move } ist ein Fehler ({ $cost }).
       *[blunder] { $move } ist ein grober Fehler ({ $cost }).
    }
lesson-repeats =
    { $count ->
        [one] { $mover } hat das noch einmal übersehen, in Zug { $last }.
        [2] { $mover } hat das noch zweimal übersehen, zuletzt in Zug { $last }.
       *[other] { $mover } hat das noch { $count }-mal übersehen, zuletzt in Zug { $last }.
    }
find-title = Die beste Idee von { $mover }:
find-move = { $move } war stark gespielt.

story-opening = Gespielt wurde die Eröffnung „{ $opening }“.
story-level = Bis Zug { $number } war die Partie ausgeglichen.
story-level-throughout = Die Partie blieb von Anfang bis Ende ausgeglichen.
story-lead = Etwa ab Zug { $number } war { $side } im Vorteil.
story-lead-from-start = { $side } war von Anfang an im Vorteil.
story-unsettled = Keine Seite war lange im Vorteil.
story-swings =
    { $count ->
        [2] Die Führung wechselte zweimal.
       *[other] Die Führung wechselte { $count }-mal.
    }
story-turn = { $side } griff mit { $move } daneben, und damit kippte die Partie.
story-costliest = Den teuersten Fehler machte { $side } mit { $move }.
story-own-costliest = Der teuerste Fehler von { $side } war { $move }.
story-no-own-errors = Die Analyse hat bei { $side } keine Fehler gefunden.
story-no-errors = Die Analyse hat keine Fehler gefunden.
story-turn-from-ahead = { $side } stand besser, bis die Partie mit { $move } kippte.
story-turn-from-behind = { $side } geriet mit { $move } noch mehr in Nachteil, und das entschied die Partie.
story-drift = Kein einzelner Zug entschied die Partie, aber { $side } kam nach und nach in Vorteil.
story-comeback = In Zug { $number } verpasste { $side } die Chance, wieder ins Spiel zu kommen.
story-kept = Von da an blieb { $side } im Vorteil.
story-missed-win = Die beste Chance auf den Sieg hatte { $side } in Zug { $number }.
story-mate = { $side } setzte in Zug { $number } matt.
story-won = { $side } gewann in Zug { $number }.
story-won-when-behind = { $side } gewann in Zug { $number }, obwohl { $other } auf dem Brett besser stand.
story-won-when-level = { $side } gewann in Zug { $number }, als die Stellung noch ausgeglichen war.
story-drawn =
    Die Partie endete in Zug { $number } { $game ->
        [chess] remis
       *[go] unentschieden
    }.
story-stops-ahead = Die Aufzeichnung endet bei Zug { $number }. Dort steht { $side } besser.
story-stops-level = Die Aufzeichnung endet bei Zug { $number }. Dort ist die Stellung ausgeglichen.
