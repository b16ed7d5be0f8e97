### What a coach says about habits, openings and homework, in German.

# A deed follows "dass du" or "wenn du", so its verb comes last. It always ends its sentence.

habit-threats = Prüfe, was dein Gegner droht
habit-threats-deed = eine Drohung übersiehst
habit-threats-drill = Frage dich nach jedem Zug deines Gegners: Was würde er spielen, wenn er gleich noch einmal dran wäre? Kümmere dich erst darum und dann um deinen Plan.
habit-piece-safety = Prüfe, ob dein Zug sicher ist
habit-piece-safety-deed = etwas einstellst
habit-piece-safety-drill = Bevor du eine Figur anfasst, stell sie dir auf ihrem neuen Feld vor. Kann sie dort geschlagen werden? Und was deckt sie dann nicht mehr?
habit-free-pieces = Nimm Geschenke an
habit-free-pieces-deed = etwas übersiehst, das du gewinnen könntest
habit-free-pieces-drill = Suche vor jedem Zug zuerst alles, was du schlagen kannst. Zähle jedes Mal die Angreifer und die Verteidiger.
habit-their-tactics = Hüte dich vor Gabeln, Fesselungen und anderen Angriffen
habit-their-tactics-deed = in eine Gabel, eine Fesselung oder einen anderen Angriff läufst
habit-their-tactics-drill = Schau, welche deiner Figuren ungedeckt sind und wo zwei auf derselben Linie, Reihe oder Diagonale stehen. Prüfe dann jedes Schach und jeden Angriff, den dein Zug erlauben würde.
habit-own-tactics = Suche nach Gabeln, Fesselungen und anderen Angriffen
habit-own-tactics-deed = eine Gabel, eine Fesselung oder einen anderen Angriff verpasst
habit-own-tactics-drill = Schau, wo der König und die ungedeckten Figuren deines Gegners stehen. Suche einen Zug, der zwei davon angreift. Löse jeden Tag zehn solche Aufgaben.
habit-mating = Suche nach Schach und Matt
habit-mating-deed = ein Matt oder einen Königsangriff verpasst
habit-mating-drill = Hat der gegnerische König nur wenige Felder, dann prüfe zuerst alle deine Schachgebote. Löse jeden Tag zehn Aufgaben mit Matt in einem oder zwei Zügen.
habit-king-safety = Schütze deinen König
habit-king-safety-deed = einen Angriff auf deinen König zulässt
habit-king-safety-drill = Rochiere früh, und lass die Bauern vor deinem König zu Hause. Suche vor jedem Zug alle Schachgebote, die dein Gegner danach hätte.
habit-activity = Halte deine Figuren aktiv
habit-activity-deed = Raum aufgibst oder eine Figur passiv stehen lässt
habit-activity-drill = Wenn nichts angegriffen ist, suche deine schlechteste Figur und gib ihr ein besseres Feld. Frage dich vor einem Bauernzug, welche Felder er aufgibt.
habit-trades = Zähle, bevor du tauschst
habit-trades-deed = falsch abtauschst
habit-trades-drill = Spiele alle Schlagzüge im Kopf durch, und zähle, was jede Seite verliert. Tausche Figuren, wenn du vorn liegst, und behalte sie, wenn du zurückliegst.
habit-endings = Pass im Endspiel auf
habit-endings-deed = mit dem König oder bei einem Freibauern danebengreifst
habit-endings-drill = Bring deinen König ins Zentrum, und zähle, wie viele Züge jeder Freibauer braucht. Übe König und Bauer gegen König, und achte auf Patt.

habit-liberties = Zähle deine Freiheiten
habit-liberties-deed = deine Steine fangen lässt
habit-liberties-drill = Zähle im Kampf vor jedem Zug die Freiheiten aller Ketten, die er berührt, deine eigenen zuerst. Lies jede Treppe bis zum Ende aus, bevor du sie spielst.
habit-capturing = Nimm Geschenke an
habit-capturing-deed = eine Chance zum Fangen oder Töten verpasst
habit-capturing-drill = Suche vor jedem Zug gegnerische Steine mit höchstens zwei Freiheiten und Gruppen ohne zwei Augen. Löse jeden Tag zehn Aufgaben zum Fangen.
habit-connection = Halte deine Gruppen verbunden
habit-connection-deed = deine Steine trennen lässt
habit-connection-drill = Suche deine Schnittpunkte, bevor du woanders spielst. Lies bei jedem aus, ob du einen Stein fangen könntest, der dort schneidet.
habit-life = Sorge dafür, dass deine Gruppen leben
habit-life-deed = eine Gruppe verlierst
habit-life-drill = Wird eine Gruppe eingeschlossen, dann zeige auf ihre zwei Augen. Kannst du das nicht, dann baue sie jetzt oder lauf weg. Löse jeden Tag fünf Aufgaben zu Leben und Tod.
habit-weak-groups = Hilf zuerst deinen schwachen Gruppen
habit-weak-groups-deed = eine schwache Gruppe ohne Schutz lässt
habit-weak-groups-drill = Suche vor einem großen Zug deine schwächste Gruppe. Hat sie weder eine Basis noch einen Ausweg, dann gib ihr zuerst eins von beiden.
habit-attack = Greife schwache Gruppen an
habit-attack-deed = eine schwache Gruppe davonkommen lässt
habit-attack-drill = Suche vor jedem Zug die schwächste Gruppe deines Gegners. Finde einen Zug, der sie schneidet, einschließt oder ihr die Basis nimmt und der auch dir etwas bringt.
habit-big-moves = Suche den größten Zug
habit-big-moves-deed = einen kleinen Zug spielst, obwohl ein großer wartet
habit-big-moves-drill = Schau dir das ganze Brett an, und wähle drei Züge an verschiedenen Stellen. Schätze, was jeder wert ist, und spiele den größten.
habit-sente = Frage dich, ob du antworten musst
habit-sente-deed = unnötig antwortest oder die Vorhand abgibst
habit-sente-drill = Frage dich nach jedem Zug deines Gegners: Was verliere ich, wenn ich woanders spiele? Ist es wenig, dann nimm einen größeren Punkt.
habit-small-stones = Gib unwichtige Steine her
habit-small-stones-deed = einen Zug für tote oder unwichtige Steine verbrauchst
habit-small-stones-drill = Bevor du Steine rettest oder fängst, prüfe, ob sie etwas schneiden, und rechne zwei Punkte pro Stein. Sind sie tot oder sind es nur wenige, dann lass sie liegen.
habit-shape = Achte auf gute Form
habit-shape-deed = einen plumpen oder zu niedrigen Zug spielst
habit-shape-drill = Vergleiche deinen Zug mit den Punkten daneben. Vermeide leere Dreiecke, und bleib von den ersten beiden Linien weg, bis die Grenzen geschlossen werden.
habit-ko = Zähle vor einem Ko
habit-ko-deed = in einem Ko danebengreifst
habit-ko-drill = Rechne aus, was das Ko wert ist, und zähle die Ko-Drohungen beider Seiten. Eine Drohung muss mindestens so viel wert sein wie das Ko.

habit-converting = Bring gewonnene Partien nach Hause
habit-converting-deed = eine gewonnene Partie noch aus der Hand gibst
habit-converting-drill = Wenn du weit vorn liegst, frage dich, wie du noch verlieren könntest, und verhindere das zuerst. Spiele diese Stellungen gegen den Computer aus, bis du sie gewinnst.
habit-rushing = Lass dir Zeit
habit-rushing-deed = zu schnell ziehst und danebengreifst, obwohl du Zeit hast
habit-rushing-drill = Lass die Hände vom Brett, bis du die beste Antwort deines Gegners gefunden hast. Nimm dir in den nächsten fünf Partien für jeden Zug fünf Sekunden.
habit-losing-on-time = Achte auf deine Uhr
habit-losing-on-time-deed = auf Zeit verlierst
habit-losing-on-time-drill = Schau alle fünf Züge auf die Uhr, und spare die Hälfte deiner Zeit für die zweite Hälfte der Partie. Hast du zwei gute Züge, dann nimm einfach einen.
habit-other = Finde einen besseren Zug

coach-times =
    { $count ->
        [0] nie
        [1] einmal
        [2] zweimal
        [3] dreimal
        [4] viermal
        [5] fünfmal
        [6] sechsmal
        [7] siebenmal
        [8] achtmal
        [9] neunmal
        [10] zehnmal
        [11] elfmal
        [12] zwölfmal
       *[other] { $count }-mal
    }
# Always in the dative.
coach-others =
    { $scale ->
        [rank] anderen Spielern mit Rang { $level }
        [rating] anderen Spielern mit einer Wertung um { $level }
       *[other] mittelstarken Spielern
    }
coach-peers =
    { $game ->
        [go] Verglichen wirst du mit Spielern, die auf der KGS-Skala etwa { $level } sind und auf denselben Brettgrößen spielen. Die Vergleichswerte stammen aus { $games } Partien aller Ränge.
       *[chess] Verglichen wirst du mit Lichess-Spielern, die eine Wertung um { $level } haben und mit denselben Bedenkzeiten spielen. Die Vergleichswerte stammen aus { $games } Partien aller Spielstärken.
    }
coach-peers-stated = Deine Spielstärke stammt aus den Angaben in deinen Partien.
coach-peers-estimated = Deine Spielstärke ist geschätzt, weil in deinen Partien keine angegeben ist.
coach-peers-converted = Deine Spielstärke { $own } entspricht auf dieser Skala etwa { $level }.
coach-peers-lowest = Für schwächere Spieler gibt es keine Vergleichswerte.
coach-peers-highest = Für stärkere Spieler gibt es keine Vergleichswerte.
coach-priority-habit = Dir passiert es öfter als { $others }, dass du { $deed }. In { $games } kam das { $times } vor, bei ihnen wäre es { $usual } passiert.
coach-priority-rare = Dir passiert es öfter als { $others }, dass du { $deed }. In { $games } kam das { $times } vor, bei ihnen wäre es fast nie passiert.
coach-mates-in-one = Du hast { $times } ein Matt in einem Zug übersehen.
coach-cost =
    { $count ->
        [one] Das kostet dich etwa eine von 100 Partien.
       *[other] Das kostet dich etwa { $count } von 100 Partien.
    }
coach-better = Es wird besser.
coach-worse = Es wird schlechter.
coach-doubt =
    { $count ->
        [one] Schwerpunkt { $numbers } könnte Zufall sein. Mit mehr Partien kann er sich noch ändern.
       *[other] Die Schwerpunkte { $numbers } könnten Zufall sein. Mit mehr Partien können sie sich noch ändern.
    }
coach-no-errors = In diesen Partien gibt es weder Fehler noch grobe Fehler.
coach-too-few = Das sind zu wenige Partien, um eine Gewohnheit zu erkennen.
coach-no-habit = Im Vergleich zu { $others } fällt keine Gewohnheit auf.
coach-costliest = Am meisten kostet es dich, wenn du { $deed }. Das ist { $times } passiert.
coach-strength = Das machst du schon gut: „{ $title }“.
coach-likely-strength = Das machst du anscheinend schon gut: „{ $title }“.
coach-strength-count = In { $games } ging das { $times } schief. Bei { $others } wäre es { $usual } schiefgegangen.
coach-strength-never = In { $games } ging das nie schief. Bei { $others } wäre es { $usual } schiefgegangen.
coach-missed-mate = { $better } wäre Matt gewesen.
coach-time-taken = Du hast dafür { $taken } gebraucht und hattest noch { $left } auf der Uhr.
coach-time-left = Nach diesem Zug hattest du noch { $left }, und dann lief deine Zeit ab.
coach-time-ran-out = Nach diesem Zug lief deine Zeit ab.
coach-rushed = Fehler und grobe Fehler: { $errors }. Bei { $count } davon hast du höchstens ein Hundertstel deiner Restzeit gebraucht.
coach-losses = Niederlagen auf Zeit: { $count } von { $losses }.
coach-losses-not-losing = Niederlagen auf Zeit: { $count } von { $losses }. Bei { $sound } davon war die Stellung nicht verloren.

book-left =
    { $who ->
        [player] Du bist
        [opponent] Dein Gegner ist
       *[side] { $side } ist
    } in Zug { $number } mit { $played } { $book ->
        [professionals] vom Joseki abgewichen. Profis spielen { $moves }.
       *[repertoire] vom Repertoire abgewichen. Dort steht { $moves }.
    }
book-kept = Kein Zug ist vom Repertoire abgewichen.
book-other-side = Das Repertoire ist für die andere Farbe.
book-summary =
    { $book ->
        [professionals] In { $own } von { $games } bist du zuerst vom Joseki abgewichen, in { $theirs } dein Gegner.
       *[repertoire] In { $own } von { $games } bist du zuerst vom Repertoire abgewichen, in { $theirs } dein Gegner.
    }
tree-handicap = { $board } mit { $stones } Steinen Vorgabe

puzzle-question =
    { $side } ist am Zug und { $goal ->
        [mate]
            setzt in { $count ->
                [one] einem Zug
               *[other] { $count } Zügen
            } matt
        [long_mate] erzwingt das Matt
        [win_pawn] gewinnt einen Bauern
        [win_piece] gewinnt eine Figur
        [win_rook] gewinnt einen Turm
        [win_queen] gewinnt die Dame
        [win_material] gewinnt Material
        [win_back] gewinnt Material zurück
        [recapture] schlägt richtig zurück
        [take] findet den richtigen Schlagzug
        [threaten] stellt eine starke Drohung auf
        [activate] bringt eine Figur auf ein besseres Feld
        [promote] holt sich eine Dame
        [draw] erzwingt ein Remis
        [attack_king] greift den König an
        [stop_mate] verhindert das Matt
        [keep_material] vermeidet Materialverlust
        [capture] fängt Steine
        [kill] tötet eine Gruppe
        [cut] schneidet
        [attack] greift an
        [win_race] gewinnt den Wettlauf um Freiheiten
        [live] lebt
        [save] rettet die Steine
        [connect] verbindet die Steine
        [defend] verteidigt sich
        [ko] spielt den richtigen Zug im Ko
        [biggest] findet den größten Punkt
        [recall] spielt den Zug aus dem Repertoire
       *[other] findet etwas Besseres
    }.
puzzle-threat = Du hast { $played } gespielt. Was kann dein Gegner jetzt tun? { $question }
puzzle-defence = Geh jetzt zurück, und finde etwas Besseres als { $played }. { $question }
puzzle-instead = { $question } In der Partie hast du { $played } gespielt.
puzzle-both = { $question } Finde zuerst heraus, was an { $played } falsch ist.
puzzle-played = In der Partie wurde { $played } gespielt.
puzzle-as-good = Genauso gut.
puzzle-pass = Passen
puzzle-repertoire-title = Erinnere dich an deine Eröffnung
puzzle-repertoire-answer = Im Repertoire steht { $moves }.
puzzle-provenance = Zug { $number } deiner Partie.
puzzle-provenance-dated = Zug { $number } deiner Partie vom { $date }.
puzzle-opponent = Du hast gegen { $name } gespielt.
