### The figures of a review, estimates, and the tables of the terminal, in German. The space before % is a no-break space.

sentence-gap = { " " }
decimal-mark = { "," }
piece-letters = K D T L S
pass = Passen
list-clauses = { $first }, { $second }
list-semicolon = { $first }; { $second }
labelled = { $name }: { $text }
with-aside = { $text } ({ $aside })
as-sentence = { $text }.

games =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
players = { $count } Spieler
sides =
    { $count ->
        [one] 1 Seite
       *[other] { $count } Seiten
    }
inaccuracies =
    { $count ->
        [one] 1 Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
mistakes = { $count } Fehler
blunders =
    { $count ->
        [one] 1 grober Fehler
       *[other] { $count } grobe Fehler
    }
brilliant-moves =
    { $count ->
        [one] 1 Glanzzug
       *[other] { $count } Glanzzüge
    }
seconds = { $number } s
minutes = { $number } min

black-title = Schwarz
white-title = Weiß
game-name =
    { $game ->
        [go] Go
       *[chess] Schach
    }
speed =
    { $speed ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Rapid
        [classical] Klassisch
       *[correspondence] Fernschach
    }
origin = { $source }, Partie { $number }
against = { $what } gegen { $opponent }
playing-as = als { $names }
result-won = { $side } hat gewonnen
result-drawn = unentschieden
game-title = Partie
games-title = Partien
moves-title = Züge
player-title = Spieler
side-title = Seite
score-title = Punkte
scale-title = Skala
estimate-title = Schätzung
interval-title = 80-%-Bereich
stated-title = Angabe
mean-stated-title = Angabe (Mittel)

summary-chances = Chancen für { $side }
summary-accuracy = Genauigkeit { $percent } %
summary-centipawns = { $loss } Hundertstelbauern Verlust pro Zug
summary-points = { $loss } Punkte Verlust pro Zug
summary-gss = Go Strength Score (GSS) { $score } von 10000
summary-gss-negative = Go Strength Score (GSS) { $score } (unter 0: Die Züge lagen näher am Passen als an den besten Zügen)
summary-no-moves = keine Züge zu bewerten
summary-not-reviewed = nicht analysiert
summary-partial = teilweise
summary-costliest = Am teuersten
summary-phases = Genauigkeit nach Phase
summary-phase =
    { $phase ->
        [opening] Eröffnung
        [middlegame] Mittelspiel
       *[endgame] Endspiel
    } { $percent } %
summary-played-like = Gespielt wie { $estimate }
summary-no-estimate = Keine Schätzung: { $reason }
summary-method = Methode
summary-rules =
    Komi { $komi }, { $rules ->
        [japanese] japanische Regeln
        [korean] koreanische Regeln
        [chinese] chinesische Regeln
        [aga] AGA-Regeln
        [new-zealand] neuseeländische Regeln
       *[other] Regeln: { $rules }
    }.
summary-reviewer = Analysiert mit gsa { $version }: { $method }.

level-kyu = { $number }k
level-dan = { $number }d
level-professional = { $number }p
level-or-below = { $level } oder schwächer
level-or-above = { $level } oder stärker
level-range = { $low } bis { $high }
level-on-scale = { $scale } { $level }
level-at-speed = { $speed } { $level } ({ $games })
scale-at-speed = { $scale } { $speed }
speed-alone = nur { $speed }
estimate = { $level } auf der Skala { $scale }
estimate-with-interval = { $level } auf der Skala { $scale } (mit 80 % Sicherheit { $interval })
estimate-moves-alone = allein nach den Zügen
estimate-also = entspricht { $levels }
estimate-too-low = die Skala { $scale } reicht nicht so weit nach unten
estimate-converted = umgerechnet von der Skala { $scale }
estimate-outside = außerhalb der Werte aller einzelnen Partien, weil der Wert einer einzelnen Partie zur Mitte gezogen wird
estimate-random = die Züge wirken wie zufällig gespielt
estimate-without-random = Partien, die wie zufällig gespielt wirken, zählen für die Schätzung nicht
unrated-too-few-moves = zu wenige Züge: nötig sind { $number } eigene
unrated-other-board = das Modell kennt nur diese Bretter: { $boards }
unrated-variant = die Skalen kennen nur normales Schach, und das hier ist { $variant }
unrated-other-start = die Skalen kennen nur Partien aus der üblichen Anfangsstellung
unrated-partial = nur ein Teil der Partie wurde analysiert
unrated-other-side = nur die andere Seite wurde analysiert
match-rate = Übereinstimmung { $percent } %
mean-error-ranks = Mittlere Abweichung von den angegebenen Rängen: { $error } Ränge, gerechnet über { $over }
mean-error-points = Mittlere Abweichung von den angegebenen Wertungen: { $error } Punkte, gerechnet über { $over }

plan-games =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    } { $game ->
        [go] Go
       *[chess] Schach
    }
plan-games-as = { $games } als { $names }
plan-scoring = { $games }, { $percent } % der Punkte
plan-plays-like = Spielt wie { $estimate }
plan-priorities = Schwerpunkte
plan-drill = Übung
plan-strength = Eine Stärke
plan-went-well = Gut gelaufen
plan-shared = Gemeinsame Schwächen
plan-repertoire = Das Repertoire
plan-joseki = Joseki
plan-forgotten =
    { $count ->
        [one] Einmal
       *[other] { $count }-mal in derselben Stellung, zuletzt
    }
plan-game-by-game = Partie für Partie
plan-repeated = Wiederholte Fehler
plan-repeated-error = { $count }-mal falsch in derselben Stellung, zuletzt mit { $example }
plan-openings = Eröffnungen mit { $side }
plan-lead = Vorteil bei Zug 10 (in Bauern)
plan-other-openings =
    { $count ->
        [one] und { $games } mit einer anderen Eröffnung
       *[other] und { $games } mit { $count } anderen Eröffnungen
    }
compare-title = Vor dem { $date } und seitdem
compare-nothing = Bei { $before } vorher und { $after } seitdem gibt es nichts zu vergleichen.
compare-rate = Fälle pro Partie
compare-before = { $games } vorher
compare-since = { $games } seitdem
compare-left-out = Nicht mitgezählt: { $games } ohne klares Datum.
compare-was-priority = war Schwerpunkt { $number }
trend-better = besser
trend-steady = keine klare Änderung
trend-worse = schlechter
clock-title = Die Uhr
clock-thinking-time = Zeit pro Zug
clock-time-left = Restzeit
clock-errors = Fehler und grobe Fehler
band-under = unter { $to }
band-between = { $from } bis { $to }
band-from = { $from } oder mehr

results-title = Hausaufgaben vom { $date }
results-none = Mit dieser Bibliothek wurden noch keine Hausaufgaben gestellt.
results-student = Schüler
results-handed-in = Abgegeben
results-missed = { $name } hat diese Aufgaben nicht gelöst: { $kinds }.
results-kind = { $count }-mal „{ $title }“
mark-right-at-once = Sofort richtig
mark-right-later = Später richtig
mark-missed = Nicht gelöst
mark-not-opened = Nicht geöffnet
