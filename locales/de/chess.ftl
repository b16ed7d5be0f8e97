### What a chess review says, in German.

chess-verdict = { $judgement } ({ $cost }).
chess-cost = { $before } → { $after }
chess-refutation = { $other } antwortet { $line }.

chess-man =
    { $case ->
        [accusative]
            { $role ->
                [pawn] den Bauern
                [knight] den Springer
                [bishop] den Läufer
                [rook] den Turm
               *[queen] die Dame
            }
        [dative]
            { $role ->
                [pawn] dem Bauern
                [knight] dem Springer
                [bishop] dem Läufer
                [rook] dem Turm
               *[queen] der Dame
            }
        [genitive]
            { $role ->
                [pawn] des Bauern
                [knight] des Springers
                [bishop] des Läufers
                [rook] des Turms
               *[queen] der Dame
            }
       *[nominative]
            { $role ->
                [pawn] der Bauer
                [knight] der Springer
                [bishop] der Läufer
                [rook] der Turm
               *[queen] die Dame
            }
    } auf { $square }
chess-king =
    { $case ->
        [accusative] den König
        [dative] dem König
        [genitive] des Königs
       *[nominative] der König
    }

# The next five make up $spoils, which is always in the accusative. It may end in the particle "zurück",
# so it stands last in a main clause whose verb is "gewinnt".
chess-men =
    { $count ->
        [1]
            { $role ->
                [pawn] einen Bauern
                [knight] einen Springer
                [bishop] einen Läufer
                [rook] einen Turm
               *[queen] eine Dame
            }
       *[other]
            { $count ->
                [2] zwei
                [3] drei
               *[other] { $count }
            } { $role ->
                [pawn] Bauern
                [knight] Springer
                [bishop] Läufer
                [rook] Türme
               *[queen] Damen
            }
    }
chess-queen = die Dame
chess-exchange = die Qualität (einen Turm für eine Leichtfigur)
chess-spoils-for = { $won } für { $given }
chess-spoils-back = { $won } zurück

# A $deed follows "Das".
chess-allows-gain = { $other } kann { $line } spielen. Das { $deed } und gewinnt { $spoils }.
chess-misses-gain = { $mover } hätte { $line } spielen können. Das { $deed } und gewinnt { $spoils }.
chess-allows-deed = { $other } kann { $line } spielen. Das { $deed }.
chess-misses-deed = { $mover } hätte { $line } spielen können. Das { $deed }.
chess-deed-fork = ist eine Gabel gegen { $pieces-accusative }
chess-deed-skewer = ist ein Spieß gegen { $piece-accusative } und { $second-accusative }
chess-deed-discovered-attack = ist ein Abzugsangriff { $piece-genitive } gegen { $second-accusative }
chess-deed-trapped-piece = fängt { $piece-accusative }
chess-deed-deflection = lenkt { $piece-accusative } von der Deckung des Feldes { $square } ab
chess-deed-pin = nutzt die Fesselung { $piece-genitive } durch { $second-accusative } aus
chess-deed-mate-threat = droht Matt
chess-deed-double-attack = führt zu einem Doppelangriff gegen { $pieces-accusative }
chess-deed-line-up = greift { $piece-accusative } und dahinter { $second-accusative } an
chess-deed-promotion = bringt auf { $square } eine neue Dame

chess-allows-material =
    { $form ->
        [moved] Nach { $played } kann { $piece } geschlagen werden, und { $other } gewinnt mit { $line } { $spoils }.
        [unguarded] { $played } nimmt { $piece-dative } einen Verteidiger, und { $other } gewinnt mit { $line } { $spoils }.
        [long] { $other } beginnt mit { $line } und gewinnt am Ende { $spoils }.
       *[other] { $other } gewinnt mit { $line } { $spoils }.
    }
chess-misses-material =
    { $form ->
        [recapture] { $mover } hätte mit { $line } zurückschlagen müssen.
        [long] { $mover } hätte mit { $line } beginnen können. Das gewinnt am Ende { $spoils }.
       *[other] { $mover } hätte { $line } spielen können. Das gewinnt { $spoils }.
    }
chess-allows-hanging-piece =
    { $form ->
        [moved] { $played } stellt { $piece-accusative } ein: { $other } schlägt einfach mit { $line }.
        [unguarded] { $played } nimmt { $piece-dative } die Deckung, und { $other } schlägt mit { $line }.
       *[other] { $mover } lässt { $piece-accusative } hängen, und { $other } schlägt mit { $line }.
    }
chess-misses-hanging-piece = { $piece } war ungedeckt, und { $mover } hätte mit { $line } zugreifen können.
chess-miscounts-exchange =
    { $form ->
        [recapture] { $mover } schlägt auf { $square }, aber das Feld ist gedeckt. Mit { $line } gewinnt { $other } { $spoils }.
       *[other] { $mover } verzählt sich beim Abtausch auf { $square }. Mit { $line } gewinnt { $other } { $spoils }.
    }

chess-allows-mate =
    { $form ->
        [long] { $other } kann ein Matt in { $count } Zügen erzwingen, beginnend mit { $line }.
       *[other]
            { $other } setzt { $count ->
                [one] sofort
               *[other] in { $count } Zügen
            } matt: { $line }.
    }
chess-misses-mate =
    { $form ->
        [long] { $mover } hätte ein Matt in { $count } Zügen erzwingen können, beginnend mit { $line }.
       *[other]
            { $mover } hätte { $count ->
                [one] sofort
               *[other] in { $count } Zügen
            } mattsetzen können: { $line }.
    }
chess-allows-back-rank-mate =
    Der { $mover-adjective_e } König ist auf der Grundreihe eingesperrt, und { $other } setzt { $count ->
        [one] sofort
       *[other] in { $count } Zügen
    } matt: { $line }.
chess-misses-back-rank-mate =
    Der { $other-adjective_e } König war auf der Grundreihe eingesperrt, und { $mover } hätte { $count ->
        [one] sofort
       *[other] in { $count } Zügen
    } mattsetzen können: { $line }.

chess-allows-poison =
    { $form ->
        [mate] { $mover } darf auf { $square } nicht schlagen, denn auf { $answer } folgt { $blow }, und das Matt ist nicht zu verhindern.
       *[other] { $mover } darf auf { $square } nicht schlagen, denn auf { $answer } folgt { $blow }.
    }
chess-misses-poison =
    { $form ->
        [mate] { $other } dürfte dann auf { $square } nicht schlagen, denn auf { $answer } folgt { $blow }, und das Matt ist nicht zu verhindern.
       *[other] { $other } dürfte dann auf { $square } nicht schlagen, denn auf { $answer } folgt { $blow }.
    }

chess-ignores-threat =
    { $form ->
        [unguarded] { $piece } war schon angegriffen, und { $played } tut nichts gegen die Drohung.
       *[other] { $other } drohte schon { $line }, und { $played } tut nichts gegen die Drohung.
    }
chess-misses-defence =
    { $form ->
        [flee] { $better } hätte { $piece-accusative } in Sicherheit gebracht.
        [guard] { $better } hätte { $piece-accusative } gedeckt.
        [remove] { $better } hätte vorher { $piece-accusative } geschlagen.
       *[other] { $better } war die beste Verteidigung dagegen.
    }
chess-allows-threat = { $other } antwortet { $line } und bedroht damit { $piece-accusative }.
chess-misses-threat = { $better } war stärker, denn der Zug bedroht { $piece-accusative }.
chess-allows-tempo = { $other } antwortet { $line } und vertreibt damit { $piece-accusative }.
chess-misses-tempo = { $better } hätte { $piece-accusative } vertrieben.
chess-misses-prevention = { $better } hätte verhindert, dass { $other } das Feld { $square } nutzt.
chess-loses-control =
    { $form ->
        [opens] { $played } macht den Weg über { $square } frei, und { $other } nutzt das mit { $line }.
        [unguarded] { $played } gibt die Deckung { $piece-genitive } auf, und { $other } nutzt das mit { $line }.
       *[other] { $played } gibt die Kontrolle über { $square } auf.
    }
chess-allows-capture =
    { $form ->
        [moved] Nach { $played } kann { $other } { $piece-accusative } mit { $line } schlagen.
        [unguarded] { $played } nimmt { $piece-dative } einen Verteidiger, und { $other } kann mit { $line } schlagen.
       *[other] { $other } kann { $piece-accusative } mit { $line } schlagen.
    }
chess-misses-capture = { $mover } hätte { $piece-accusative } mit { $better } schlagen sollen.
chess-misses-recapture = { $piece } hätte schlagen sollen ({ $better }).
chess-allows-bind = { $other } antwortet { $line } und fesselt damit { $piece-accusative }.
chess-misses-bind = { $better } hätte { $piece-accusative } gefesselt.

chess-allows-stalemate =
    { $form ->
        [long] { $other } kann mit { $line } ein Patt erzwingen, und die Partie endet remis.
       *[other] Das ist Patt: { $other } steht nicht im Schach und hat keinen erlaubten Zug. Die Partie endet also remis.
    }
chess-allows-repetition = { $mover } stand auf Gewinn, lässt aber ein Remis durch dreifache Stellungswiederholung zu.
chess-allows-fifty-moves = { $mover } stand auf Gewinn, lässt aber ein Remis nach der 50-Züge-Regel zu.
chess-allows-perpetual-check = { $other } kann ein Remis durch Dauerschach erzwingen, beginnend mit { $line }.
chess-misses-perpetual-check = { $mover } hätte die Partie durch Dauerschach retten können, beginnend mit { $line }.

chess-allows-king-attack =
    { $form ->
        [mate] { $other } startet mit { $line } einen Mattangriff.
        [driven] { $other } gibt mit { $line } Schach, und der { $mover-adjective_e } König muss fliehen.
        [checks] { $other } kommt mit einer Serie von Schachgeboten zurück ins Spiel, beginnend mit { $line }.
        [storm] { $other } beginnt mit { $line } einen Bauernsturm gegen den König.
       *[other] { $other } bekommt mit { $line } einen starken Königsangriff.
    }
chess-misses-king-attack =
    { $form ->
        [mate] { $mover } hätte mit { $line } einen Mattangriff starten können.
        [driven] { $better } hätte den { $other-adjective_en } König von seinem Platz vertrieben.
        [checks] { $mover } hätte mit einer Serie von Schachgeboten im Spiel bleiben können, beginnend mit { $line }.
        [storm] { $mover } hätte mit { $line } einen Bauernsturm gegen den König beginnen können.
       *[other] { $mover } hätte mit { $line } den König angreifen können.
    }
chess-weakens-king =
    { $form ->
        [opens] Der Bauerntausch öffnet eine Linie nah am { $mover-adjective_en } König.
        [diagonal] { $played } schwächt den König, denn der Zug öffnet die Diagonale zu ihm.
       *[other] { $played } schwächt die Bauern, die den { $mover-adjective_en } König schützen.
    }
chess-removes-defender = { $played } nimmt dem { $mover-adjective_en } König einen Verteidiger.
chess-loses-castling = { $mover } gibt die Rochade auf. So bleibt der König in der Mitte und sperrt einen Turm ein.
chess-misses-castling = { $mover } hätte rochieren sollen. Das bringt den König in Sicherheit und einen Turm ins Spiel.

chess-misses-development =
    { $form ->
        [opens] { $better } hätte { $piece-dative } den Weg ins Spiel frei gemacht.
       *[other] { $mover } hat noch Figuren zu Hause, und { $better } hätte eine davon entwickelt.
    }
chess-early-queen = { $mover } bringt die Dame zu früh heraus, noch bevor Springer und Läufer entwickelt sind.
chess-loses-time = { $mover } zieht dieselbe Figur noch einmal, obwohl andere noch nicht entwickelt sind.
chess-allows-centre = { $other } erobert mit { $line } das Zentrum.
chess-misses-centre = { $better } hätte den Kampf um das Zentrum aufgenommen.
chess-misses-pawn-break = { $better } war der Bauernhebel, der den { $mover-adjective_en } Figuren Linien öffnet.
chess-allows-pawn-break = { $other } greift mit { $line } die { $mover-adjective_en } Bauern an.
chess-misses-space = { $better } hätte Raum gewonnen.
chess-blocks-piece =
    { $form ->
        [square] { $played } nimmt { $piece-dative } das beste Feld.
       *[other] { $played } verstellt { $piece-dative } den Weg.
    }
chess-misplaces-piece = { $piece } steht im Abseits und hat nur wenige Felder.
chess-allows-shut-in = { $other } antwortet { $line } und sperrt damit { $piece-accusative } ein.
chess-allows-invasion = { $other } bringt mit { $line } eine Figur auf ein starkes Feld in der { $mover-adjective_en } Hälfte.
chess-misses-active-piece =
    { $form ->
        [square] { $better } hätte { $piece-dative } ein starkes Feld im Zentrum verschafft.
       *[other] { $better } hätte { $piece-accusative } aktiver aufgestellt.
    }
chess-misses-open-file =
    { $form ->
        [doubled] { $better } hätte die Türme verdoppelt.
        [seventh] { $better } hätte den Turm auf die vorletzte Reihe gebracht.
       *[other] { $better } hätte den Turm auf eine offene Linie gebracht.
    }
chess-allows-open-file =
    { $form ->
        [doubled] { $other } verdoppelt mit { $line } die Türme.
        [seventh] { $other } bringt mit { $line } einen Turm auf die vorletzte Reihe.
       *[other] { $other } besetzt mit { $line } die offene Linie.
    }
chess-weakens-pawns =
    { $form ->
        [shelter] { $line } reißt die Bauernstellung vor dem { $mover-adjective_en } König auf.
        [isolated] Nach { $line } hat { $mover } einen schwachen, isolierten Bauern auf { $square }.
       *[other] Nach { $line } hat { $mover } einen schwachen Doppelbauern.
    }

chess-wrong-trade =
    { $form ->
        [attacking] { $mover } tauscht die Damen. Damit ist der Angriff auf den { $other-adjective_en } König vorbei.
        [pair] { $mover } tauscht auf { $square } einen Läufer gegen einen Springer und gibt so das Läuferpaar auf.
        [helps] Der Abtausch auf { $square } hilft { $other }, denn beim Zurückschlagen kommt eine Figur ins Spiel.
        [ending] { $mover } wickelt in ein Bauernendspiel ab, das schlechter ist als die Stellung davor.
       *[other] Der Abtausch auf { $square } hilft { $other }. { $mover } hätte { $piece-accusative } behalten sollen.
    }
chess-trades-when-behind = { $mover } hat weniger Material. Der Abtausch auf { $square } bringt { $other } deshalb nur dem Sieg näher.
chess-allows-trade =
    { $form ->
        [pair] { $other } kann mit { $line } einen Springer gegen { $piece-accusative } tauschen, und { $mover } verliert das Läuferpaar.
       *[other] { $other } kann mit { $line } die Damen tauschen. Damit ist der Angriff vorbei.
    }
chess-misses-trade =
    { $form ->
        [shelter] { $line } hätte die Bauernstellung vor dem { $other-adjective_en } König aufgerissen.
        [offered] { $better } hätte den Abtausch { $piece-genitive } angeboten.
        [ahead] { $mover } hat mehr Material, und { $better } hätte Figuren abgetauscht.
       *[other] { $mover } hätte { $piece-accusative } sofort mit { $better } abtauschen sollen.
    }

chess-allows-passed-pawn = { $other } bekommt mit { $line } einen gefährlichen Freibauern.
chess-misses-passed-pawn =
    { $form ->
        [made] { $mover } hätte mit { $line } einen Freibauern bilden können.
       *[other] { $mover } hätte den Freibauern mit { $better } vorziehen sollen.
    }
chess-loses-opposition = { $mover } gibt die Opposition auf. Jetzt muss der { $mover-adjective_e } König ausweichen.
chess-leaves-square = Der { $mover-adjective_e } König steht nicht im Quadrat { $piece-genitive } und holt ihn nicht mehr ein.
chess-allows-active-king = Der { $other-adjective_e } König dringt mit { $line } zuerst ein.
chess-misses-active-king = Im Endspiel muss der König aktiv sein, und { $better } hätte ihn näher herangebracht.

chess-worsens-position =
    { $form ->
        [win_to_draw] So wird aus einer Gewinnstellung eine Remisstellung.
        [win_to_loss] So wird aus einer Gewinnstellung eine Verluststellung.
        [draw_to_loss] So wird aus einer Remisstellung eine Verluststellung.
        [smaller_lead] { $mover } steht noch besser, verschenkt aber einen großen Teil des Vorteils.
        [lead_to_level] { $mover } war im Vorteil, und jetzt ist die Partie ausgeglichen.
        [lead_to_worse] { $mover } war im Vorteil, und jetzt steht { $other } besser.
        [level_to_worse] Die Partie war ausgeglichen, und jetzt ist { $other } im Vorteil.
        [worse_still] { $mover } stand schon schlechter, und jetzt wird es noch schlimmer.
       *[other] Die Partie bleibt offen, aber { $other } hat es jetzt leichter.
    }

chess-only-move = Das war der einzige gute Zug.
chess-rare-find = Nur wenige Spieler dieser Stärke finden diesen starken Zug.
chess-sacrifice =
    { $form ->
        [exchange] { $mover } bietet auf { $square } ein Qualitätsopfer an und bekommt genug dafür.
       *[other] { $mover } bietet { $piece-accusative } als Opfer an und bekommt genug dafür.
    }
chess-saved-sacrifice = { $mover } bietet { $piece-accusative } als Opfer an.
