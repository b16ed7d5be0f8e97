### Spanish: what a chess review says.

chess-verdict = { $judgement } ({ $cost }).
chess-cost = { $before } → { $after }
chess-refutation = { $other } responden { $line }.

# The cases "a" and "de" bring their preposition, for "al" and "del". The case "pronoun" is "lo" or "la".
chess-man =
    { $case ->
        [pronoun]
            { $role ->
                [pawn] lo
                [knight] lo
                [bishop] lo
                [rook] la
               *[queen] la
            }
        [a]
            { $role ->
                [pawn] al peón
                [knight] al caballo
                [bishop] al alfil
                [rook] a la torre
               *[queen] a la dama
            } de { $square }
        [de]
            { $role ->
                [pawn] del peón
                [knight] del caballo
                [bishop] del alfil
                [rook] de la torre
               *[queen] de la dama
            } de { $square }
       *[plain]
            { $role ->
                [pawn] el peón
                [knight] el caballo
                [bishop] el alfil
                [rook] la torre
               *[queen] la dama
            } de { $square }
    }
chess-king =
    { $case ->
        [pronoun] lo
        [a] al rey
        [de] del rey
       *[plain] el rey
    }
chess-men =
    { $count ->
        [1]
            { $role ->
                [pawn] un peón
                [knight] un caballo
                [bishop] un alfil
                [rook] una torre
               *[queen] una dama
            }
       *[other]
            { $count ->
                [2] dos
                [3] tres
               *[other] { $count }
            } { $role ->
                [pawn] peones
                [knight] caballos
                [bishop] alfiles
                [rook] torres
               *[queen] damas
            }
    }
chess-queen = la dama
chess-exchange = la calidad (una torre por una pieza menor)
chess-spoils-for = { $won } a cambio de { $given }
# The case "kind" is never shown. A sentence selects on it to say "recuperar" in place of "ganar".
chess-spoils-back =
    { $case ->
        [kind] back
       *[plain] { $won }
    }

chess-allows-gain =
    { $other } { $spoils-kind ->
        [back] recuperan
       *[other] ganan
    } { $spoils } con { $line }, que { $deed }.
chess-misses-gain =
    { $mover } podían { $spoils-kind ->
        [back] recuperar
       *[other] ganar
    } { $spoils } con { $line }, que { $deed }.
chess-allows-deed = { $other } pueden jugar { $line }, que { $deed }.
chess-misses-deed = { $mover } podían jugar { $line }, que { $deed }.
chess-deed-fork = hace una horquilla { $pieces-a }
chess-deed-skewer = ataca en enfilada { $piece-a } y { $second-a }
chess-deed-discovered-attack = crea un ataque a la descubierta { $piece-de } contra { $second }
chess-deed-trapped-piece = atrapa { $piece-a }
chess-deed-deflection = desvía { $piece-a } para que deje de defender { $square }
chess-deed-pin = funciona porque { $second } clava { $piece-a }
chess-deed-mate-threat = amenaza mate
chess-deed-double-attack = crea un ataque doble contra { $pieces }
chess-deed-line-up = ataca { $piece-a }, con { $second } detrás
chess-deed-promotion = corona en { $square }

chess-allows-material =
    { $form ->
        [moved]
            { $played } deja { $piece } al alcance del rival, y { $other } { $spoils-kind ->
                [back] recuperan
               *[other] ganan
            } { $spoils } con { $line }.
        [unguarded]
            { $played } le quita un defensor { $piece-a }, y { $other } { $spoils-kind ->
                [back] recuperan
               *[other] ganan
            } { $spoils } con { $line }.
        [long]
            { $other } { $spoils-kind ->
                [back] recuperan
               *[other] ganan
            } { $spoils } en la variante que empieza con { $line }.
       *[other]
            { $other } { $spoils-kind ->
                [back] recuperan
               *[other] ganan
            } { $spoils } con { $line }.
    }
chess-misses-material =
    { $form ->
        [recapture] { $mover } tenían que recapturar con { $line }.
        [long]
            { $mover } podían { $spoils-kind ->
                [back] recuperar
               *[other] ganar
            } { $spoils } en la variante que empieza con { $line }.
       *[other]
            { $mover } podían { $spoils-kind ->
                [back] recuperar
               *[other] ganar
            } { $spoils } con { $line }.
    }
chess-allows-hanging-piece =
    { $form ->
        [moved] { $played } regala { $piece }: { $other } { $piece-pronoun } capturan gratis con { $line }.
        [unguarded] { $played } deja sin defensor { $piece-a }, y { $other } { $piece-pronoun } capturan con { $line }.
       *[other] { $mover } dejan sin defensa { $piece-a }, y { $other } { $piece-pronoun } capturan con { $line }.
    }
chess-misses-hanging-piece = { $piece } estaba sin defensa, y { $mover } podían capturar{ $piece-pronoun } con { $line }.
chess-miscounts-exchange =
    { $form ->
        [recapture]
            { $mover } capturan en { $square }, pero la casilla está defendida, y tras { $line } { $other } { $spoils-kind ->
                [back] recuperan
               *[other] ganan
            } { $spoils }.
       *[other]
            { $mover } cuentan mal las capturas en { $square }, y tras { $line } { $other } { $spoils-kind ->
                [back] recuperan
               *[other] ganan
            } { $spoils }.
    }

chess-allows-mate =
    { $form ->
        [long] { $other } pueden forzar mate en { $count }, empezando con { $line }.
       *[other] { $other } dan mate en { $count } con { $line }.
    }
chess-misses-mate =
    { $form ->
        [long] { $mover } podían forzar mate en { $count }, empezando con { $line }.
       *[other] { $mover } podían dar mate en { $count } con { $line }.
    }
chess-allows-back-rank-mate = El rey { $mover-adjective } está encerrado en su primera fila, y { $other } dan mate en { $count } con { $line }.
chess-misses-back-rank-mate = El rey { $other-adjective } estaba encerrado en su primera fila, y { $mover } podían dar mate en { $count } con { $line }.

chess-allows-poison =
    { $form ->
        [mate] { $mover } no pueden capturar en { $square }, porque { $answer } permite un mate que empieza con { $blow }.
       *[other] { $mover } no pueden capturar en { $square }, porque tras { $answer } viene { $blow }.
    }
chess-misses-poison =
    { $form ->
        [mate] { $other } no podían capturar en { $square }, porque { $answer } permite un mate que empieza con { $blow }.
       *[other] { $other } no podían capturar en { $square }, porque tras { $answer } viene { $blow }.
    }

chess-ignores-threat =
    { $form ->
        [unguarded] { $piece } ya estaba bajo ataque, y { $played } no hace caso de la amenaza.
       *[other] { $other } ya amenazaban { $line }, y { $played } no hace caso de la amenaza.
    }
chess-misses-defence =
    { $form ->
        [flee] { $better } habría puesto a salvo { $piece }.
        [guard] { $better } habría defendido { $piece }.
        [remove] { $better } habría capturado antes { $piece }.
       *[other] La mejor defensa era { $better }.
    }
chess-allows-threat = { $other } responden { $line }, que amenaza { $piece-a }.
chess-misses-threat = Era más fuerte { $better }, porque amenaza { $piece-a }.
chess-allows-tempo = { $other } responden { $line }, que obliga { $piece-a } a retirarse.
chess-misses-tempo = { $better } habría obligado { $piece-a } a retirarse.
chess-misses-prevention = { $better } habría impedido que { $other } usaran la casilla { $square }.
chess-loses-control =
    { $form ->
        [opens] { $played } abre la línea que pasa por { $square }, y { $other } la aprovechan con { $line }.
        [unguarded] { $played } deja de proteger { $piece }, y { $other } { $piece-pronoun } atacan con { $line }.
       *[other] { $played } cede el control de { $square }.
    }
chess-allows-capture =
    { $form ->
        [moved] { $played } deja { $piece } al alcance de { $other }, que pueden capturar{ $piece-pronoun } con { $line }.
        [unguarded] { $played } le quita un defensor { $piece-a }, y { $other } pueden capturar{ $piece-pronoun } con { $line }.
       *[other] { $other } pueden capturar { $piece } con { $line }.
    }
chess-misses-capture = { $mover } debían capturar { $piece } con { $better }.
chess-misses-recapture = Era mejor capturar con { $piece } ({ $better }).
chess-allows-bind = { $other } responden { $line }, que clava { $piece-a }.
chess-misses-bind = { $better } habría clavado { $piece-a }.

chess-allows-stalemate =
    { $form ->
        [long] { $other } pueden forzar el ahogado con { $line }, y la partida termina en tablas.
       *[other] Es rey ahogado: { $other } no están en jaque y no tienen ninguna jugada legal, así que son tablas.
    }
chess-allows-repetition = { $mover } iban ganando, pero esto permite tablas por triple repetición.
chess-allows-fifty-moves = { $mover } iban ganando, pero esto permite tablas por la regla de las cincuenta jugadas.
chess-allows-perpetual-check = { $other } pueden forzar tablas por jaque perpetuo, empezando con { $line }.
chess-misses-perpetual-check = { $mover } podían salvar la partida con un jaque perpetuo, empezando con { $line }.

chess-allows-king-attack =
    { $form ->
        [mate] { $other } lanzan un ataque de mate con { $line }.
        [driven] { $other } dan jaque con { $line }, y el rey { $mover-adjective } tiene que huir.
        [checks] { $other } vuelven a la lucha con una serie de jaques que empieza con { $line }.
        [storm] { $other } atacan al rey con los peones, empezando con { $line }.
       *[other] { $other } consiguen un fuerte ataque al rey con { $line }.
    }
chess-misses-king-attack =
    { $form ->
        [mate] { $mover } podían lanzar un ataque de mate con { $line }.
        [driven] { $better } habría sacado de su sitio al rey { $other-adjective }.
        [checks] { $mover } podían seguir en la lucha con una serie de jaques que empieza con { $line }.
        [storm] { $mover } podían atacar al rey con los peones, empezando con { $line }.
       *[other] { $mover } podían atacar al rey con { $line }.
    }
chess-weakens-king =
    { $form ->
        [opens] El cambio de peones abre una columna cerca del rey { $mover-adjective }.
        [diagonal] { $played } debilita al rey, porque abre la diagonal que lleva hasta él.
       *[other] { $played } debilita los peones que protegen al rey { $mover-adjective }.
    }
chess-removes-defender = { $played } le quita un defensor al rey { $mover-adjective }.
chess-loses-castling = { $mover } pierden el enroque, así que el rey se queda en el centro y encierra una torre.
chess-misses-castling = { $mover } debían enrocar, para poner el rey a salvo y una torre en juego.

chess-misses-development =
    { $form ->
        [opens] { $better } habría abierto el camino para desarrollar { $piece }.
       *[other] { $mover } todavía tienen piezas sin desarrollar, y { $better } habría sacado una.
    }
chess-early-queen = { $mover } sacan la dama demasiado pronto, antes de desarrollar los caballos y los alfiles.
chess-loses-time = { $mover } vuelven a mover la misma pieza cuando aún tienen otras sin desarrollar.
chess-allows-centre = { $other } se adueñan del centro con { $line }.
chess-misses-centre = Con { $better } se luchaba por el centro.
chess-misses-pawn-break = La ruptura { $better } habría abierto líneas para las piezas de { $mover }.
chess-allows-pawn-break = { $other } tienen la ruptura { $line }, que ataca los peones de { $mover }.
chess-misses-space = { $better } habría ganado espacio.
chess-blocks-piece =
    { $form ->
        [square] { $played } le quita su mejor casilla { $piece-a }.
       *[other] { $played } le cierra el paso { $piece-a }.
    }
chess-misplaces-piece = { $piece } queda fuera de juego, con pocas casillas adonde ir.
chess-allows-shut-in = { $other } responden { $line }, que encierra { $piece-a }.
chess-allows-invasion = Con { $line }, { $other } instalan una pieza en una casilla fuerte del campo { $mover-adjective }.
chess-misses-active-piece =
    { $form ->
        [square] { $better } habría llevado { $piece } a una casilla fuerte del centro.
       *[other] { $better } habría llevado { $piece } a una casilla más activa.
    }
chess-misses-open-file =
    { $form ->
        [doubled] { $better } habría doblado las torres.
        [seventh] { $better } habría puesto la torre en la séptima fila.
       *[other] { $better } habría puesto la torre en una columna abierta.
    }
chess-allows-open-file =
    { $form ->
        [doubled] { $other } doblan las torres con { $line }.
        [seventh] { $other } llevan una torre a la séptima fila con { $line }.
       *[other] { $other } ocupan la columna abierta con { $line }.
    }
chess-weakens-pawns =
    { $form ->
        [shelter] { $line } rompe la barrera de peones del rey { $mover-adjective }.
        [isolated] Tras { $line }, { $mover } se quedan con un peón aislado y débil en { $square }.
       *[other] Tras { $line }, { $mover } se quedan con peones doblados y débiles.
    }

chess-wrong-trade =
    { $form ->
        [attacking] { $mover } cambian damas, y así se acaba el ataque al rey { $other-adjective }.
        [pair] { $mover } cambian un alfil por un caballo en { $square }, y pierden la pareja de alfiles.
        [helps] El cambio en { $square } ayuda a { $other }, porque al recapturar ponen una pieza en juego.
        [ending] { $mover } cambian piezas y entran en un final de peones peor que la posición que tenían.
       *[other] El cambio en { $square } ayuda a { $other }; { $mover } debían conservar { $piece }.
    }
chess-trades-when-behind = { $mover } tienen menos material, así que el cambio en { $square } solo acerca a { $other } a la victoria.
chess-allows-trade =
    { $form ->
        [pair] Con { $line }, { $other } logran cambiar un caballo por { $piece }, y { $mover } pierden la pareja de alfiles.
       *[other] { $other } logran cambiar damas con { $line }, y así se acaba el ataque.
    }
chess-misses-trade =
    { $form ->
        [shelter] { $line } habría roto la barrera de peones del rey { $other-adjective }.
        [offered] { $better } habría ofrecido el cambio { $piece-de }.
        [ahead] { $mover } tienen más material, y con { $better } habrían cambiado piezas.
       *[other] { $mover } debían cambiar enseguida { $piece }, con { $better }.
    }

chess-allows-passed-pawn = { $other } consiguen un peón pasado peligroso con { $line }.
chess-misses-passed-pawn =
    { $form ->
        [made] { $mover } podían crear un peón pasado con { $line }.
       *[other] { $mover } debían avanzar el peón pasado con { $better }.
    }
chess-loses-opposition = { $mover } pierden la oposición, así que es su rey el que tiene que ceder el paso.
chess-leaves-square = El rey { $mover-adjective } está fuera del cuadrado { $piece-de }, y ya no puede alcanzar{ $piece-pronoun }.
chess-allows-active-king = El rey { $other-adjective } llega primero con { $line }.
chess-misses-active-king = En el final el rey tiene que estar activo, y { $better } lo habría acercado a la lucha.

chess-worsens-position =
    { $form ->
        [win_to_draw] Esto convierte una victoria en tablas.
        [win_to_loss] Esto convierte una victoria en derrota.
        [draw_to_loss] Esto convierte unas tablas en derrota.
        [smaller_lead] { $mover } siguen mejor, pero pierden buena parte de la ventaja.
        [lead_to_level] { $mover } tenían ventaja, y ahora la partida está igualada.
        [lead_to_worse] { $mover } tenían ventaja, y ahora la tienen { $other }.
        [level_to_worse] La partida estaba igualada, y ahora { $other } tienen ventaja.
        [worse_still] { $mover } ya estaban en desventaja, y ahora están aún peor.
       *[other] La partida sigue igualada, pero { $other } quedan con la posición más cómoda.
    }

chess-only-move = Esta era la única jugada buena.
chess-rare-find = Pocos jugadores de este nivel encuentran esta jugada tan fuerte.
chess-sacrifice =
    { $form ->
        [exchange] { $mover } sacrifican la calidad en { $square }, y obtienen compensación suficiente.
       *[other] { $mover } sacrifican { $piece }, y obtienen compensación suficiente.
    }
chess-saved-sacrifice = { $mover } sacrifican { $piece }.
