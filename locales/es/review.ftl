### Spanish: what a review says in both games.

# The case "adjective" follows a masculine noun, as in "el rey negro". The case "bare" has no article, as in "con negras".
black =
    { $case ->
        [adjective] negro
        [bare] negras
       *[plain] las negras
    }
white =
    { $case ->
        [adjective] blanco
        [bare] blancas
       *[plain] las blancas
    }
list-comma = { $first }, { $second }
list-and = { $first } y { $second }
list-or = { $first } o { $second }

judgement =
    { $judgement ->
        [brilliant] jugada brillante
        [inaccuracy] imprecisión
        [mistake] error
       *[blunder] error grave
    }
good-move = Buena jugada.
brilliant-move = Jugada brillante.
better-move = Era mejor { $better }.
equal-moves = También servía { $moves }.
lost-anyway = La posición ya estaba perdida.
turning-point = Este fue el momento decisivo de la partida.

lesson-title = Lección { $number } para { $mover }:
lesson-error =
    { $judgement ->
        [inaccuracy] { $move } es una imprecisión ({ $cost }).
        [mistake] { $move } es un error ({ $cost }).
       *[blunder] { $move } es un error grave ({ $cost }).
    }
lesson-repeats =
    { $count ->
        [one] { $mover } lo pasaron por alto una vez más, en la jugada { $last }.
       *[other] { $mover } lo pasaron por alto { $count } veces más, hasta la jugada { $last }.
    }
find-title = El mayor acierto de { $mover }:
find-move = { $move } estuvo muy bien.

story-opening = La apertura fue { $opening }.
story-level = La partida estuvo igualada hasta la jugada { $number }.
story-level-throughout = La partida estuvo igualada de principio a fin.
story-lead = { $side } tuvieron ventaja más o menos desde la jugada { $number }.
story-lead-from-start = { $side } tuvieron ventaja desde el principio.
story-unsettled = Ningún bando mantuvo la ventaja mucho tiempo.
story-swings =
    { $count ->
        [2] La ventaja cambió de manos dos veces.
       *[other] La ventaja cambió de manos { $count } veces.
    }
story-turn = { $side } se equivocaron con { $move }, y eso cambió la partida.
story-costliest = El peor error lo cometieron { $side }, con { $move }.
story-own-costliest = El peor error de { $side } fue { $move }.
story-no-own-errors = El análisis no encontró errores de { $side }.
story-no-errors = El análisis no encontró errores.
story-turn-from-ahead = { $side } estaban mejor hasta que { $move } cambió la partida.
story-turn-from-behind = { $side } perdieron más terreno con { $move }, y eso decidió la partida.
story-drift = Ninguna jugada decidió la partida por sí sola, pero { $side } fueron sacando ventaja poco a poco.
story-comeback = { $side } tuvieron una oportunidad de remontar en la jugada { $number }, y no la aprovecharon.
story-kept = Desde ahí, { $side } mantuvieron la ventaja.
story-missed-win = { $side } tuvieron la mejor oportunidad de ganar, en la jugada { $number }.
story-mate = { $side } dieron jaque mate en la jugada { $number }.
story-won = { $side } ganaron en la jugada { $number }.
story-won-when-behind = { $side } ganaron en la jugada { $number }, aunque en el tablero estaban mejor { $other }.
story-won-when-level = { $side } ganaron en la jugada { $number }, con la posición todavía igualada.
story-drawn =
    La partida terminó en { $game ->
        [go] empate
       *[chess] tablas
    } en la jugada { $number }.
story-stops-ahead = La anotación termina en la jugada { $number }, con ventaja de { $side }.
story-stops-level = La anotación termina en la jugada { $number }, con la posición igualada.
