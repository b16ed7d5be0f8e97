### Spanish: what a coach says. A habit's deed is a clause in the present tense, with "tú" understood.

habit-threats = Mira qué amenaza tu rival
habit-threats-deed = pasas por alto una amenaza
habit-threats-drill = Después de cada jugada de tu rival, pregúntate qué jugaría si tú no pudieras mover. Ocúpate de eso antes que de tu plan.
habit-piece-safety = Comprueba que tu jugada es segura
habit-piece-safety-deed = dejas algo donde te lo pueden capturar
habit-piece-safety-drill = Antes de tocar una pieza, imagínala en su nueva casilla. ¿Te la pueden capturar ahí? ¿Qué deja de defender?
habit-free-pieces = Aprovecha los regalos
habit-free-pieces-deed = dejas escapar material que podías ganar
habit-free-pieces-drill = En cada turno, busca primero todas tus capturas. En cada una, cuenta los atacantes y los defensores.
habit-their-tactics = Cuidado con las horquillas, las clavadas y otros ataques
habit-their-tactics-deed = caes en una horquilla, una clavada u otro ataque
habit-their-tactics-drill = Busca tus piezas sin defensa, y mira si tienes dos en la misma línea. Luego revisa cada jaque y cada ataque que permitiría tu jugada.
habit-own-tactics = Busca horquillas, clavadas y otros ataques
habit-own-tactics-deed = dejas escapar una horquilla, una clavada u otro ataque
habit-own-tactics-drill = Fíjate en el rey de tu rival y en sus piezas sin defensa, y busca una jugada que ataque dos de esos objetivos a la vez. Resuelve diez ejercicios así al día.
habit-mating = Busca jaques y mates
habit-mating-deed = dejas escapar un mate o un ataque al rey
habit-mating-drill = Cuando el rey rival tenga pocas casillas, mira todos tus jaques antes que cualquier otra jugada. Resuelve cada día diez mates en una o en dos.
habit-king-safety = Mantén tu rey a salvo
habit-king-safety-deed = dejas que ataquen a tu rey
habit-king-safety-drill = Enroca pronto, y no muevas los peones que están delante de tu rey. Antes de cada jugada, busca todos los jaques que tendría tu rival.
habit-activity = Mantén tus piezas activas
habit-activity-deed = cedes terreno o dejas una pieza fuera de juego
habit-activity-drill = Cuando no haya nada atacado, busca tu peor pieza y dale una casilla mejor. Antes de mover un peón, pregúntate qué casillas deja de controlar.
habit-trades = Cuenta antes de cambiar
habit-trades-deed = te equivocas en un cambio
habit-trades-drill = Calcula todas las capturas sin mover las piezas, y cuenta lo que pierde cada bando. Cambia piezas cuando vayas ganando, y consérvalas cuando vayas perdiendo.
habit-endings = Juega los finales con cuidado
habit-endings-deed = te equivocas con el rey o con un peón pasado
habit-endings-drill = Lleva tu rey al centro, y cuenta las jugadas que necesita cada peón pasado. Practica rey y peón contra rey, y ten cuidado con el ahogado.

habit-liberties = Cuenta tus libertades
habit-liberties-deed = dejas que te capturen piedras
habit-liberties-drill = En una lucha, antes de cada jugada, cuenta las libertades de todas las cadenas que toca, empezando por las tuyas. Lee cada escalera hasta el final antes de jugarla.
habit-capturing = Aprovecha los regalos
habit-capturing-deed = dejas escapar la ocasión de capturar o de matar
habit-capturing-drill = En cada turno, busca piedras rivales con dos libertades o menos, y grupos sin dos ojos. Resuelve diez problemas de captura al día.
habit-connection = Mantén tus grupos conectados
habit-connection-deed = dejas que corten tus piedras
habit-connection-drill = Antes de jugar en otra parte, busca tus puntos de corte. En cada uno, lee si podrías capturar la piedra que corte ahí.
habit-life = Asegúrate de que tus grupos vivan
habit-life-deed = pierdes un grupo
habit-life-drill = Cuando te estén rodeando un grupo, señala sus dos ojos. Si no puedes, hazlos ya o escapa. Resuelve cinco problemas de vida y muerte al día.
habit-weak-groups = Ayuda primero a tus grupos débiles
habit-weak-groups-deed = dejas un grupo débil expuesto a un ataque
habit-weak-groups-drill = Antes de una jugada grande, busca tu grupo más débil. Si no tiene base ni salida, dale primero una de las dos.
habit-attack = Ataca los grupos débiles
habit-attack-deed = dejas escapar un grupo débil
habit-attack-drill = En cada turno, fíjate en el grupo más débil de tu rival. Busca una jugada que lo corte, lo encierre o le quite la base, y que además te dé algo a ti.
habit-big-moves = Busca la jugada más grande
habit-big-moves-deed = haces una jugada pequeña en vez de una grande
habit-big-moves-drill = Mira todo el tablero, y elige tres jugadas en zonas distintas. Calcula más o menos cuánto vale cada una, y juega la más grande.
habit-sente = Pregúntate si hace falta responder
habit-sente-deed = respondes sin necesidad o cedes el sente
habit-sente-drill = Después de cada jugada de tu rival, pregúntate qué perderías si jugaras en otra parte. Si es poco, ocupa un punto más grande.
habit-small-stones = Deja las piedras que valen poco
habit-small-stones-deed = gastas una jugada en piedras muertas o de poco valor
habit-small-stones-drill = Antes de salvar o capturar piedras, mira si cortan algo, y cuenta dos puntos por cada una. Si están muertas o son pocas, déjalas.
habit-shape = Haz buena forma
habit-shape-deed = haces una jugada de mala forma o demasiado baja
habit-shape-drill = Compara tu jugada con los puntos de al lado. Evita los triángulos vacíos, y no juegues en las dos primeras líneas hasta que las fronteras estén cerradas.
habit-ko = Cuenta antes de un ko
habit-ko-deed = te equivocas en un ko
habit-ko-drill = Calcula cuánto vale el ko, y cuenta las amenazas de los dos bandos. Una amenaza tiene que valer al menos tanto como el ko.

habit-converting = Remata las partidas ganadas
habit-converting-deed = dejas escapar una partida ganada
habit-converting-drill = Cuando tengas mucha ventaja, pregúntate cómo podrías perder todavía, y evita eso primero. Juega estas posiciones contra la máquina hasta que las ganes.
habit-rushing = Juega más despacio
habit-rushing-deed = te equivocas por jugar rápido con tiempo de sobra
habit-rushing-drill = No acerques la mano al tablero hasta que encuentres la mejor respuesta de tu rival. En tus próximas cinco partidas, tómate cinco segundos para cada jugada.
habit-losing-on-time = Vigila tu reloj
habit-losing-on-time-deed = pierdes por tiempo
habit-losing-on-time-drill = Mira el reloj cada cinco jugadas, y guarda la mitad de tu tiempo para la segunda mitad de la partida. Si dudas entre dos jugadas buenas, elige una sin más.
habit-other = Encuentra una jugada mejor

coach-times =
    { $count ->
        [0] cero veces
        [1] una vez
        [2] dos veces
       *[other] { $count } veces
    }
coach-others =
    { $scale ->
        [rank] otros jugadores de rango { $level }
        [rating] otros jugadores de { $level } puntos
       *[other] los jugadores de nivel medio
    }
coach-peers =
    { $game ->
        [go] Se te compara con jugadores de alrededor de { $level } en la escala KGS, en tableros del mismo tamaño. Sus cifras salen de { $games } partidas de todos los rangos.
       *[chess] Se te compara con jugadores de Lichess de unos { $level } puntos, en los mismos ritmos de juego. Sus cifras salen de { $games } partidas de todos los niveles.
    }
coach-peers-stated = El nivel es el que figura en tus partidas.
coach-peers-estimated = El nivel es el estimado, porque en tus partidas no figura ninguno.
coach-peers-converted = Tu { $own } equivale más o menos a { $level } en esa escala.
coach-peers-lowest = Son los jugadores de menor nivel cuyas partidas se contaron.
coach-peers-highest = Son los jugadores de mayor nivel cuyas partidas se contaron.
coach-priority-habit = { $deed } más a menudo que { $others }: { $times } en { $games }, mientras que a ellos les pasaría { $usual }.
coach-priority-rare = { $deed } más a menudo que { $others }: { $times } en { $games }, mientras que a ellos casi nunca les pasaría.
coach-mates-in-one = Se te escapó un mate en una jugada { $times }.
coach-cost =
    { $count ->
        [one] Te cuesta más o menos una de cada 100 partidas.
       *[other] Te cuesta unas { $count } de cada 100 partidas.
    }
coach-better = Está mejorando.
coach-worse = Está empeorando.
coach-doubt =
    { $count ->
        [one] La prioridad { $numbers } podría deberse al azar, así que puede cambiar con más partidas.
       *[other] Las prioridades { $numbers } podrían deberse al azar, así que pueden cambiar con más partidas.
    }
coach-no-errors = En estas partidas no hay errores importantes.
coach-too-few = Son muy pocas partidas para ver un hábito.
coach-no-habit = Ningún hábito llama la atención al compararte con { $others }.
coach-costliest = Tus errores más caros llegan cuando { $deed }, y eso pasó { $times }.
coach-strength = Sigues bien este consejo: «{ $title }».
coach-likely-strength = Parece que sigues bien este consejo: «{ $title }».
coach-strength-count = Fallaste { $times } en { $games }, mientras que { $others } fallarían { $usual }.
coach-strength-never = No fallaste ni una vez en { $games }, mientras que { $others } fallarían { $usual }.
coach-missed-mate = { $better } era jaque mate.
coach-time-taken = Tardaste { $taken }, con { $left } en el reloj.
coach-time-left = Después de esta jugada tenías { $left }, y luego se te acabó el tiempo.
coach-time-ran-out = Se te acabó el tiempo después de esta jugada.
coach-rushed = En { $count } de { $errors } errores importantes usaste como mucho una centésima parte del tiempo que tenías.
coach-losses = Derrotas por tiempo: { $count } de { $losses }.
coach-losses-not-losing = Derrotas por tiempo: { $count } de { $losses }, y en { $sound } de ellas la posición no estaba perdida.

book-left =
    { $who ->
        [player] Te saliste
        [opponent] Tu rival se salió
       *[side] { $side } se salieron
    } { $book ->
        [professionals] del joseki en la jugada { $number } con { $played }; los profesionales juegan { $moves }.
       *[repertoire] del repertorio en la jugada { $number } con { $played }; el repertorio indica { $moves }.
    }
book-kept = Ninguna jugada se salió del repertorio.
book-other-side = El repertorio es para el otro color.
book-summary =
    { $book ->
        [professionals] Tú te saliste primero del joseki en { $own } de { $games }, y tus rivales en { $theirs }.
       *[repertoire] Tú te saliste primero del repertorio en { $own } de { $games }, y tus rivales en { $theirs }.
    }
tree-handicap = { $board } con hándicap de { $stones }

puzzle-question =
    { $goal ->
        [mate] Juegan { $side } y dan mate en { $count }.
        [long_mate] Juegan { $side } y fuerzan el mate.
        [win_pawn] Juegan { $side } y ganan un peón.
        [win_piece] Juegan { $side } y ganan una pieza.
        [win_rook] Juegan { $side } y ganan una torre.
        [win_queen] Juegan { $side } y ganan la dama.
        [win_material] Juegan { $side } y ganan material.
        [win_back] Juegan { $side } y recuperan material.
        [recapture] Juegan { $side } y recapturan de la forma correcta.
        [take] Juegan { $side } y hacen la captura correcta.
        [threaten] Juegan { $side } y crean una amenaza fuerte.
        [activate] Juegan { $side } y llevan una pieza a una casilla mejor.
        [promote] Juegan { $side } y coronan.
        [draw] Juegan { $side } y fuerzan tablas.
        [attack_king] Juegan { $side } y atacan al rey.
        [stop_mate] Juegan { $side } y evitan el mate.
        [keep_material] Juegan { $side } y no pierden nada.
        [capture] Juegan { $side } y capturan.
        [kill] Juegan { $side } y matan.
        [cut] Juegan { $side } y cortan.
        [attack] Juegan { $side } y atacan.
        [win_race] Juegan { $side } y ganan la carrera de captura.
        [live] Juegan { $side } y viven.
        [save] Juegan { $side } y salvan sus piedras.
        [connect] Juegan { $side } y conectan.
        [defend] Juegan { $side } y se defienden.
        [ko] Juegan { $side }: encuentra la jugada correcta en el ko.
        [biggest] Juegan { $side }: encuentra la jugada más grande.
        [recall] Juegan { $side }: recuerda la jugada del repertorio.
       *[other] Juegan { $side }: encuentra una jugada mejor.
    }
puzzle-threat = Tu jugada fue { $played }. ¿Qué puede hacer ahora tu rival? { $question }
puzzle-defence = Ahora vuelve atrás y busca algo mejor que { $played }. { $question }
puzzle-instead = { $question } En la partida elegiste { $played }.
puzzle-both = { $question } Primero descubre qué tiene de malo { $played }.
puzzle-played = { $played } fue la jugada de la partida.
puzzle-as-good = Igual de buena.
puzzle-pass = Pasar
puzzle-repertoire-title = Recuerda tu apertura
puzzle-repertoire-answer = El repertorio indica { $moves }.
puzzle-provenance = Jugada { $number } de tu partida.
puzzle-provenance-dated = Jugada { $number } de tu partida del { $date }.
puzzle-opponent = Fue contra { $name }.
