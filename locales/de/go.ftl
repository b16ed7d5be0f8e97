### What a Go review says, in German.

go-move = { $move } in Zug { $number }
go-pass = Passen in Zug { $number }
go-cost = { $points } Punkte
go-verdict = { $judgement }: { $played } kostet { $cost }.
go-score = Jetzt steht es { $score }.
go-best-line = Das ist besser als { $played }. Danach steht es { $score }.
go-equal-line = Das ist so gut wie der beste Zug. Danach steht es { $score }.
go-refutation = So wird { $played } bestraft. Danach steht es { $score }.

# $stones may be singular or plural, so it is never a subject and has no nominative.
go-stones =
    { $count ->
        [1]
            { $case ->
                [dative] dem
               *[accusative] den
            }
       *[other]
            { $case ->
                [dative] den
               *[accusative] die
            } { $count ->
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $count }
            }
    } { $colour ->
        [black] schwarzen
       *[white] weißen
    } { $count ->
        [1] Stein auf
       *[other]
            { $case ->
                [dative] Steinen
               *[accusative] Steine
            } bei
    } { $point }
go-group =
    { $case ->
        [dative]
            { $colour ->
                [black] der schwarzen
               *[white] der weißen
            }
       *[accusative]
            { $colour ->
                [black] die schwarze
               *[white] die weiße
            }
    } Gruppe { $place }
go-place =
    { $region ->
        [upper_left] oben links
        [upper] am oberen Rand
        [upper_right] oben rechts
        [left] am linken Rand
        [right] am rechten Rand
        [lower_left] unten links
        [lower] am unteren Rand
        [lower_right] unten rechts
       *[centre] im Zentrum
    }
# $key is a subject or follows "mit", so it has no accusative.
go-shape =
    { $case ->
        [dative]
            { $shape ->
                [capture] dem Schlagen auf { $move }
                [atari] dem Atari auf { $move }
                [cut] dem Schnitt auf { $move }
                [connection] der Verbindung auf { $move }
                [hane] dem Hane auf { $move }
                [block] dem Block auf { $move }
                [extension] dem Strecken auf { $move }
                [attachment] dem Anleger auf { $move }
                [peep] der Schnittdrohung auf { $move }
                [diagonal] dem Diagonalzug auf { $move }
                [jump] dem Sprung auf { $move }
                [knights_move] dem Rösselsprung auf { $move }
               *[other] { $move }
            }
       *[nominative]
            { $shape ->
                [capture] das Schlagen auf { $move }
                [atari] das Atari auf { $move }
                [cut] der Schnitt auf { $move }
                [connection] die Verbindung auf { $move }
                [hane] das Hane auf { $move }
                [block] der Block auf { $move }
                [extension] das Strecken auf { $move }
                [attachment] der Anleger auf { $move }
                [peep] die Schnittdrohung auf { $move }
                [diagonal] der Diagonalzug auf { $move }
                [jump] der Sprung auf { $move }
                [knights_move] der Rösselsprung auf { $move }
               *[other] { $move }
            }
    }

go-self-atari = { $played } ist ein Selbstatari.
go-runs-from-working-ladder = { $mover } flieht mit { $stones-dative }, aber die Treppe läuft für { $other }.
go-starts-failing-ladder = { $mover } jagt { $stones-accusative } in einer Treppe, die nicht funktioniert.
go-atari-while-in-atari = { $played } gibt Atari, aber { $other } kann mit { $point } zuerst { $stones-accusative } schlagen.
go-leaves-stones-in-atari = { $mover } lässt { $stones-accusative } im Atari stehen, und { $other } schlägt auf { $move }.
go-allows-capture =
    { $form ->
        [atari] { $other } gibt auf { $move } Atari, und für { $stones-accusative } gibt es kein Entkommen.
        [double_atari] { $other } spielt ein Doppelatari auf { $move }.
        [ladder] { $other } fängt { $stones-accusative } in einer Treppe, die auf { $move } beginnt.
        [net] { $other } fängt { $stones-accusative } mit { $move } in einem Netz.
        [snapback] { $other } fängt { $stones-accusative } mit { $move } in einer Mausefalle.
       *[other] { $other } spielt { $move } und fängt { $stones-accusative }.
    }
go-misses-capture =
    { $form ->
        [atari] { $mover } hätte auf { $move } Atari geben und so { $stones-accusative } fangen können.
        [double_atari] { $mover } hatte ein Doppelatari auf { $move }.
        [net] { $mover } hätte { $stones-accusative } mit { $move } in einem Netz fangen können.
        [snapback] { $mover } hätte { $stones-accusative } mit { $move } in einer Mausefalle fangen können.
       *[other] { $mover } hatte { $stones-accusative } im Atari und hätte auf { $move } schlagen sollen.
    }
go-allows-atari =
    { $form ->
        [dies] { $other } spielt { $move }. Dieses Atari fängt { $stones-accusative }.
       *[other] { $other } spielt { $move } und setzt damit { $stones-accusative } ins Atari.
    }
go-misses-atari =
    { $form ->
        [dies] { $mover } hätte { $move } spielen sollen. Dieses Atari fängt { $stones-accusative }.
       *[other] { $mover } hätte { $move } spielen sollen. Das setzt { $stones-accusative } ins Atari.
    }
go-misses-ladder-capture = { $mover } hätte { $stones-accusative } in einer Treppe fangen können, die auf { $move } beginnt.

go-small-ko-threat =
    { $form ->
        [end] { $played } ist als Ko-Drohung zu klein. { $other } antwortet nicht und gewinnt das Ko mit { $move }.
       *[other] { $played } ist als Ko-Drohung zu klein. { $other } muss nicht antworten.
    }
go-allows-ko =
    { $form ->
        [take] { $other } kann jetzt das Ko auf { $move } schlagen.
        [start] { $other } kann auf { $move } ein Ko beginnen.
       *[other] { $other } gewinnt das Ko mit { $move }.
    }
go-misses-ko =
    { $form ->
        [take] { $mover } hätte das Ko auf { $move } schlagen sollen.
        [start] { $mover } hätte auf { $move } ein Ko beginnen können.
        [threat] { $move } war eine Ko-Drohung, auf die { $other } antworten muss.
       *[other] { $mover } hätte das Ko mit { $key-dative } beenden sollen.
    }

go-allows-cut =
    { $form ->
        [dies] { $other } schneidet auf { $move }, und { $mover } verliert { $stones-accusative }.
        [later] Nach { $move } und { $answer } spielt { $other } { $third } und schneidet { $stones-accusative } von { $point } ab.
       *[other] { $other } spielt { $move } und schneidet damit { $stones-accusative } von { $point } ab.
    }
go-misses-cut =
    { $form ->
        [dies] { $mover } hätte auf { $move } schneiden und { $stones-accusative } fangen können.
        [later] Nach { $move } und { $answer } hätte { $mover } mit { $third } { $stones-accusative } von { $point } abschneiden können.
       *[other] { $mover } hätte { $move } spielen sollen. Das schneidet { $stones-accusative } von { $point } ab.
    }
go-misses-connection =
    { $form ->
        [guards] { $move } hätte den Schnittpunkt auf { $point } gedeckt. So wären die { $mover-adjective_en } Steine verbunden geblieben.
        [solid] { $move } hätte { $stones-accusative } besser mit { $point } verbunden.
       *[other] { $mover } hätte { $move } spielen sollen. Das verbindet { $stones-accusative } mit { $point }.
    }

go-loses-race =
    { $mover } verliert einen Wettlauf um Freiheiten (Semeai). Es gab { $count ->
        [one] eine Freiheit
       *[other] { $count } Freiheiten
    } für { $stones-accusative } und { $rival } für die Steine bei { $point }.
go-loses-group =
    { $form ->
        [no_eyes] { $played } macht keine zwei Augen. Deshalb gibt es für { $stones-accusative } keine Rettung.
        [vital_point] { $other } besetzt den vitalen Punkt auf { $move }, und für { $stones-accusative } gibt es keine zwei Augen mehr.
        [eyes] { $other } tötet { $stones-accusative } mit { $key-dative }. Für zwei Augen bleibt kein Platz.
        [later] { $mover } wird jetzt wahrscheinlich { $stones-accusative } verlieren.
       *[other] { $other } antwortet mit { $key-dative } und wird wahrscheinlich { $stones-accusative } fangen.
    }
go-misses-kill =
    { $form ->
        [vital_point] { $move } war der vitale Punkt. Danach gibt es für { $stones-accusative } keine zwei Augen mehr.
        [eyes] { $key } hätte { $stones-accusative } getötet, denn für zwei Augen bleibt dann kein Platz.
        [race] { $key } hätte den Wettlauf um Freiheiten gewonnen und { $stones-accusative } gefangen.
       *[other] { $key } hätte am Ende { $stones-accusative } gefangen.
    }
go-weakens-group =
    { $form ->
        [base] Mit { $key-dative } nimmt { $other } { $stones-dative } die Basis und den Platz für Augen.
        [later] { $mover } lässt { $stones-accusative } ohne Schutz, und { $other } kann später angreifen.
        [pressure] { $other } setzt { $stones-accusative } mit { $key-dative } unter Druck.
       *[other] { $other } greift { $stones-accusative } mit { $key-dative } an.
    }
go-misses-attack =
    { $form ->
        [base] { $key } hätte { $stones-dative } die Basis und den Platz für Augen genommen.
        [pressure] { $mover } hätte { $stones-accusative } mit { $key-dative } unter Druck setzen sollen.
       *[other] { $mover } hätte { $stones-accusative } mit { $key-dative } angreifen sollen.
    }
go-allows-defence =
    { $form ->
        [same] Jetzt kommt { $other } zuerst auf { $move }.
        [life] Jetzt rettet { $other } { $stones-accusative } mit { $key-dative }.
       *[other] Jetzt kann { $other } { $stones-accusative } mit { $key-dative } stärken.
    }
go-misses-defence =
    { $form ->
        [vital_point] { $move } war der vitale Punkt. Er gibt { $stones-dative } zwei Augen.
        [eyes] { $key } hätte { $stones-accusative } mit zwei Augen zum Leben gebracht.
        [atari] { $mover } hätte { $stones-accusative } mit { $move } aus dem Atari holen sollen.
        [life] { $key } hätte { $stones-accusative } gerettet.
        [chance] { $key } hätte { $stones-dative } eine Chance zum Leben gegeben.
        [base] { $key } hätte { $stones-dative } eine Basis mit Platz für Augen gegeben.
       *[other] { $mover } hätte { $stones-accusative } mit { $key-dative } stärken sollen.
    }
go-adds-to-dead-stones = { $played } soll { $stones-dative } helfen, aber dort kann { $mover } nichts mehr retten.
go-attacks-dead-stones = { $mover } verbraucht einen Zug für { $stones-accusative }. Dort konnte { $other } ohnehin nichts mehr retten.

go-ignores-threat = Der { $other-adjective_e } Zug auf { $point } war Vorhand (Sente) und verlangte eine Antwort, aber { $mover } spielt woanders (Tenuki).
go-needless-answer =
    { $form ->
        [same] Auf den { $other-adjective_en } Zug { $point } war keine Antwort nötig. { $played } gibt also die Vorhand ab.
        [threat] Die { $other-adjective_e } Ko-Drohung auf { $point } war so klein, dass keine Antwort nötig war.
       *[other] Auf den { $other-adjective_en } Zug { $point } war keine Antwort nötig. { $played } gibt also die Vorhand ab, und { $other } kann { $place } auf { $move } spielen.
    }
go-too-small =
    { $form ->
        [pass] Zum Passen ist es zu früh, denn { $other } holt mit { $key-dative } noch Punkte.
        [same] { $played } ist zu klein und gibt die Vorhand ab: { $other } muss nicht antworten.
        [size] { $played } ist ein kleiner Zug und gibt die Vorhand ab. Dabei gibt es noch einen Zug, der etwa { $rival } Punkte wert ist.
       *[other] { $played } ist Nachhand (Gote): { $other } muss nicht antworten und übernimmt { $place } mit { $move } die Vorhand.
    }
go-saves-too-little = { $played } rettet { $stones-accusative }, aber das ist jetzt zu klein für einen ganzen Zug.
go-takes-too-little = { $played } fängt { $stones-accusative }, aber das ist jetzt zu klein für einen ganzen Zug.
go-wrong-order = { $played } ist die richtige Idee, aber zuerst muss { $point } kommen.
go-too-low =
    { $form ->
        [first_line] { $played } liegt auf der ersten Linie. So kleine Züge können bis zum Endspiel warten.
       *[other] { $played } liegt auf der zweiten Linie. Das ist so früh in der Partie zu niedrig.
    }
go-empty-triangle = { $played } bildet ein leeres Dreieck, und das ist eine langsame Form.
go-bad-exchange =
    { $form ->
        [atari] Das Atari auf { $played } hilft nur dem Gegner: { $other } antwortet gern auf { $move }.
       *[other] { $played } zwingt { $other } nur zu { $move }, und das spielt { $other } gern.
    }
go-rash-invasion =
    { $form ->
        [dies] { $mover } dringt auf { $played } ein, aber dort wird der Stein kaum leben.
       *[other] { $mover } dringt auf { $played } ein, aber dafür ist jetzt nicht der richtige Moment.
    }
go-allows-invasion = { $other } kann jetzt { $place } auf { $move } eindringen.
go-misses-invasion = { $mover } hätte { $place } auf { $move } eindringen sollen.
go-misses-sente = { $key } war Vorhand (Sente), denn { $other } muss auf { $answer } antworten.
go-misses-big-point =
    { $form ->
        [corner] { $move } war größer, denn der Zug besetzt eine leere Ecke.
        [approach] Die Annäherung an die { $other-adjective_e } Ecke auf { $move } war größer.
        [enclosure] Der Eckeinschluss auf { $move } war größer.
        [extension] Die Ausdehnung am Rand auf { $move } war größer.
       *[other] { $key } { $place } war größer.
    }
go-misses-shape = { $key } war hier der bessere Zug.
go-allows-key-point = { $move } ist für beide Seiten der Schlüsselpunkt, und jetzt ist { $other } zuerst dort.
go-loses-ground =
    { $form ->
        [reduces] { $other } verkleinert mit { $key-dative } das { $mover-adjective_e } Gebiet { $place }.
        [fight] { $other } antwortet mit { $key-dative } und kommt besser aus diesem Kampf heraus.
        [later] { $other } kommt { $place } mit { $key-dative } zum Zug.
       *[other] { $other } gewinnt { $place } mit { $key-dative } Gebiet.
    }
go-misses-ground =
    { $form ->
        [reduces] { $key } hätte das { $other-adjective_e } Gebiet { $place } verkleinert.
       *[other] { $key } hätte { $mover } { $place } mehr Gebiet gebracht.
    }

go-good-move =
    { $form ->
        [capture] { $played } fängt { $stones-accusative }.
        [dies] { $played } tötet { $stones-accusative }.
        [attack] { $played } greift { $stones-accusative } an.
        [cut] { $played } schneidet { $stones-accusative } ab.
        [connection] { $played } sichert { $stones-dative } die Verbindung.
        [life] { $played } rettet { $stones-accusative }.
       *[other] { $played } stärkt { $stones-accusative }.
    }
go-rare-find =
    Bei dieser Spielstärke ist { $point } üblich, und das ist etwa { $count ->
        [one] einen Punkt
       *[other] { $count } Punkte
    } schlechter.
