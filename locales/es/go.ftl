### Spanish: what a Go review says.

go-move = { $move } (jugada { $number })
go-pass = el pase de la jugada { $number }
go-cost = { $points } puntos
go-verdict = { $judgement }: { $played } pierde { $cost }.
go-score = El marcador queda en { $score }.
go-best-line = Esto es mejor que { $played }, y el marcador queda en { $score }.
go-equal-line = Esto es tan bueno como la mejor jugada, y el marcador queda en { $score }.
go-refutation = Así se castiga { $played }, y el marcador queda en { $score }.

# The cases "a" and "de" bring their preposition, for "al" and "del".
go-stones =
    { $case ->
        [a] { "a " }
        [de] { "de " }
       *[plain] { "" }
    }{ $count ->
        [1]
            la piedra { $colour ->
                [black] negra
               *[white] blanca
            } de
       *[other]
            las { $count ->
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $count }
            } piedras { $colour ->
                [black] negras
               *[white] blancas
            } en torno a
    } { $point }
go-group =
    { $case ->
        [a] al
        [de] del
       *[plain] el
    } grupo { $colour ->
        [black] negro
       *[white] blanco
    } { $place-de }
# In the case "de", that preposition takes the place of "en".
go-place =
    { $case ->
        [de]
            { $region ->
                [upper_left] de la esquina superior izquierda
                [upper] del lado superior
                [upper_right] de la esquina superior derecha
                [left] del lado izquierdo
                [right] del lado derecho
                [lower_left] de la esquina inferior izquierda
                [lower] del lado inferior
                [lower_right] de la esquina inferior derecha
               *[centre] del centro
            }
       *[plain]
            { $region ->
                [upper_left] en la esquina superior izquierda
                [upper] en el lado superior
                [upper_right] en la esquina superior derecha
                [left] en el lado izquierdo
                [right] en el lado derecho
                [lower_left] en la esquina inferior izquierda
                [lower] en el lado inferior
                [lower_right] en la esquina inferior derecha
               *[centre] en el centro
            }
    }
go-shape =
    { $shape ->
        [capture] la captura en { $move }
        [atari] el atari en { $move }
        [cut] el corte en { $move }
        [connection] la conexión en { $move }
        [hane] el hane en { $move }
        [block] el bloqueo en { $move }
        [extension] la extensión a { $move }
        [attachment] la jugada de contacto en { $move }
        [peep] la amenaza de corte en { $move }
        [diagonal] la jugada diagonal en { $move }
        [jump] el salto a { $move }
        [knights_move] el salto de caballo a { $move }
       *[other] { $move }
    }

go-self-atari = { $played } es un autoatari.
go-runs-from-working-ladder = { $mover } intentan escapar con { $stones }, pero la escalera favorece a { $other }.
go-starts-failing-ladder = { $mover } persiguen { $stones } en una escalera que no funciona.
go-atari-while-in-atari = { $played } da atari, pero { $other } pueden responder en { $point } y capturar antes { $stones }.
go-leaves-stones-in-atari = { $mover } dejan en atari { $stones }, y { $other } capturan en { $move }.
go-allows-capture =
    { $form ->
        [atari] { $other } dan atari en { $move }, y ya no hay forma de salvar { $stones }.
        [double_atari] { $other } dan un doble atari en { $move }.
        [ladder] { $other } capturan { $stones } con una escalera que empieza en { $move }.
        [net] { $other } capturan { $stones } con una red en { $move }.
        [snapback] { $other } capturan { $stones } con una contracaptura (snapback) en { $move }.
       *[other] { $other } juegan { $move } y capturan { $stones }.
    }
go-misses-capture =
    { $form ->
        [atari] { $mover } podían capturar { $stones }, empezando con el atari en { $move }.
        [double_atari] { $mover } tenían un doble atari en { $move }.
        [net] { $mover } podían capturar { $stones } con una red en { $move }.
        [snapback] { $mover } podían capturar { $stones } con una contracaptura (snapback) en { $move }.
       *[other] { $mover } tenían en atari { $stones }, y debían capturar en { $move }.
    }
go-allows-atari =
    { $form ->
        [dies] { $other } juegan { $move }, un atari con el que capturan { $stones }.
       *[other] { $other } juegan { $move }, que pone en atari { $stones }.
    }
go-misses-atari =
    { $form ->
        [dies] { $mover } debían jugar { $move }, un atari con el que capturan { $stones }.
       *[other] { $mover } debían jugar { $move }, que pone en atari { $stones }.
    }
go-misses-ladder-capture = { $mover } podían capturar { $stones } con una escalera que empieza en { $move }.

go-small-ko-threat =
    { $form ->
        [end] { $played } es una amenaza de ko demasiado pequeña, así que { $other } la ignoran y ganan el ko en { $move }.
       *[other] { $played } es una amenaza de ko demasiado pequeña, así que { $other } pueden ignorarla.
    }
go-allows-ko =
    { $form ->
        [take] { $other } logran capturar el ko en { $move }.
        [start] { $other } pueden empezar un ko en { $move }.
       *[other] { $other } ganan el ko jugando { $move }.
    }
go-misses-ko =
    { $form ->
        [take] { $mover } debían capturar el ko en { $move }.
        [start] { $mover } podían empezar un ko en { $move }.
        [threat] { $move } era una amenaza de ko a la que { $other } tenían que responder.
       *[other] { $mover } debían terminar el ko con { $key }.
    }

go-allows-cut =
    { $form ->
        [dies] { $other } cortan en { $move }, y { $mover } pierden { $stones }.
        [later] Tras { $move } y { $answer }, { $other } juegan { $third } y cortan la conexión entre { $point } y { $stones }.
       *[other] { $other } juegan { $move }, que corta la conexión entre { $point } y { $stones }.
    }
go-misses-cut =
    { $form ->
        [dies] { $mover } podían cortar en { $move } y capturar { $stones }.
        [later] Tras { $move } y { $answer }, { $mover } podían jugar { $third } y cortar la conexión entre { $point } y { $stones }.
       *[other] { $mover } debían jugar { $move }, que corta la conexión entre { $point } y { $stones }.
    }
go-misses-connection =
    { $form ->
        [guards] { $move } habría mantenido conectadas las piedras de { $mover }, al proteger el corte en { $point }.
        [solid] { $move } era una forma mejor de conectar { $point } con { $stones }.
       *[other] { $mover } debían jugar { $move }, que conecta { $point } con { $stones }.
    }

go-loses-race =
    { $mover } pierden una carrera de captura (semeai): tenían { $count ->
        [one] 1 libertad
       *[other] { $count } libertades
    } en { $stones }, frente a { $rival } en las piedras rivales de { $point }.
go-loses-group =
    { $form ->
        [no_eyes] { $played } no hace dos ojos, así que no hay forma de salvar { $stones }.
        [vital_point] { $other } ocupan el punto vital en { $move }, y dejan sin dos ojos { $stones-a }.
        [eyes] { $other } matan { $stones } con { $key }, que no deja espacio para dos ojos.
        [later] Ahora es probable que { $mover } pierdan { $stones }.
       *[other] { $other } siguen con { $key }, y es probable que capturen { $stones }.
    }
go-misses-kill =
    { $form ->
        [vital_point] { $move } era el punto vital, que deja sin dos ojos { $stones-a }.
        [eyes] { $key } habría matado { $stones }, al no dejar espacio para dos ojos.
        [race] Con { $key } se ganaba la carrera y se lograba capturar { $stones }.
       *[other] { $key } habría permitido capturar { $stones }.
    }
go-weakens-group =
    { $form ->
        [base] { $other } siguen con { $key }, que deja sin base y sin espacio para ojos { $stones-a }.
        [later] { $mover } no refuerzan { $stones }, y { $other } pueden atacar esa debilidad más adelante.
        [pressure] { $other } presionan { $stones-a } con { $key }.
       *[other] { $other } atacan { $stones } con { $key }.
    }
go-misses-attack =
    { $form ->
        [base] { $key } habría dejado sin base y sin espacio para ojos { $stones-a }.
        [pressure] { $mover } debían presionar { $stones-a } con { $key }.
       *[other] { $mover } debían atacar { $stones } con { $key }.
    }
go-allows-defence =
    { $form ->
        [same] Ahora { $other } llegan primero a { $move }.
        [life] Ahora { $other } salvan { $stones } con { $key }.
       *[other] Ahora { $other } logran reforzar { $stones } con { $key }.
    }
go-misses-defence =
    { $form ->
        [vital_point] { $move } era el punto vital, que da dos ojos { $stones-a }.
        [eyes] { $key } habría permitido { $stones-a } vivir con dos ojos.
        [atari] { $mover } debían sacar del atari { $stones }, con { $move }.
        [life] { $key } habría salvado { $stones }.
        [chance] { $key } habría dado { $stones-a } una oportunidad de vivir.
        [base] { $key } habría dado { $stones-a } una base, con espacio para ojos.
       *[other] { $mover } debían reforzar { $stones } con { $key }.
    }
go-adds-to-dead-stones = { $played } intenta ayudar { $stones-a }, que { $mover } ya no pueden salvar.
go-attacks-dead-stones = { $mover } gastan una jugada en { $stones }, que { $other } no podían salvar de todos modos.

go-ignores-threat = La jugada de { $other } en { $point } era sente y había que responder, pero { $mover } juegan en otra parte (tenuki).
go-needless-answer =
    { $form ->
        [same] La jugada de { $other } en { $point } no necesitaba respuesta, así que { $played } cede el sente.
        [threat] La amenaza de ko de { $other } en { $point } era tan pequeña que no necesitaba respuesta.
       *[other] La jugada de { $other } en { $point } no necesitaba respuesta, así que { $played } cede el sente y les deja jugar { $move }, { $place }.
    }
go-too-small =
    { $form ->
        [pass] Es demasiado pronto para pasar, porque { $other } todavía ganan puntos con { $key }.
        [same] { $played } es una jugada demasiado pequeña y cede el sente: { $other } pueden ignorarla.
        [size] { $played } es una jugada pequeña que cede el sente, cuando aún queda otra que vale unos { $rival } puntos.
       *[other] { $played } es gote: { $other } pueden no responder, y toman el sente con { $move }, { $place }.
    }
go-saves-too-little = { $played } salva { $stones }, pero eso es muy poco para gastar ahora una jugada.
go-takes-too-little = { $played } captura { $stones }, pero eso es muy poco para gastar ahora una jugada.
go-wrong-order = { $played } es la idea correcta, pero antes hay que jugar { $point }.
go-too-low =
    { $form ->
        [first_line] { $played } está en la primera línea, y las jugadas tan pequeñas pueden esperar al final.
       *[other] { $played } está en la segunda línea, que es demasiado baja para este momento de la partida.
    }
go-empty-triangle = { $played } hace un triángulo vacío, que es una forma lenta.
go-bad-exchange =
    { $form ->
        [atari] El atari en { $played } solo ayuda a { $other }, que responden con gusto en { $move }.
       *[other] { $played } solo obliga a { $other } a jugar { $move }, y eso les viene bien.
    }
go-rash-invasion =
    { $form ->
        [dies] { $mover } invaden en { $played }, donde es difícil que la piedra viva.
       *[other] { $mover } invaden en { $played }, pero no es el momento.
    }
go-allows-invasion = Ahora { $other } pueden invadir en { $move }, { $place }.
go-misses-invasion = { $mover } debían invadir en { $move }, { $place }.
go-misses-sente = { $key } era sente, porque { $other } tienen que responder en { $answer }.
go-misses-big-point =
    { $form ->
        [corner] { $move } era más grande, porque ocupa una esquina vacía.
        [approach] Era más grande la aproximación en { $move } a la esquina de { $other }.
        [enclosure] Era más grande cerrar la esquina en { $move }.
        [extension] Era más grande extenderse por el lado hasta { $move }.
       *[other] Era más grande { $key }, { $place }.
    }
go-misses-shape = Aquí era mejor { $key }.
go-allows-key-point = { $move } es el punto clave para los dos bandos, y ahora { $other } llegan primero.
go-loses-ground =
    { $form ->
        [reduces] { $other } reducen el territorio { $mover-adjective } { $place-de } con { $key }.
        [fight] { $other } responden con { $key }, y salen mejor de esta lucha.
        [later] { $other } logran jugar { $key }, { $place }.
       *[other] { $other } ganan territorio { $place } con { $key }.
    }
go-misses-ground =
    { $form ->
        [reduces] { $key } habría reducido el territorio { $other-adjective } { $place-de }.
       *[other] { $key } habría dado a { $mover } más territorio { $place }.
    }

go-good-move =
    { $form ->
        [capture] { $played } captura { $stones }.
        [dies] { $played } mata { $stones }.
        [attack] { $played } ataca { $stones }.
        [cut] { $played } corta y aísla { $stones }.
        [connection] { $played } asegura la conexión { $stones-de }.
        [life] { $played } salva { $stones }.
       *[other] { $played } refuerza { $stones }.
    }
go-rare-find =
    La jugada habitual en este nivel es { $point }, que pierde { $count ->
        [one] más o menos 1 punto
       *[other] unos { $count } puntos
    } frente a esta.
