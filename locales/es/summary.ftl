### Spanish: the figures of a review, estimates, and the tables of the terminal.

sentence-gap = { " " }
decimal-mark = { "," }
piece-letters = R D T A C
pass = pasar
list-clauses = { $first }, { $second }
list-semicolon = { $first }; { $second }
labelled = { $name }: { $text }
with-aside = { $text } ({ $aside })
as-sentence = { $text }.

games =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
players =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
sides =
    { $count ->
        [one] 1 bando
       *[other] { $count } bandos
    }
inaccuracies =
    { $count ->
        [one] 1 imprecisión
       *[other] { $count } imprecisiones
    }
mistakes =
    { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
blunders =
    { $count ->
        [one] 1 error grave
       *[other] { $count } errores graves
    }
brilliant-moves =
    { $count ->
        [one] 1 jugada brillante
       *[other] { $count } jugadas brillantes
    }
seconds = { $number } s
minutes = { $number } min

black-title = Negras
white-title = Blancas
game-name =
    { $game ->
        [go] go
       *[chess] ajedrez
    }
speed =
    { $speed ->
        [bullet] bullet
        [blitz] blitz
        [rapid] rápidas
        [classical] clásicas
       *[correspondence] correspondencia
    }
origin = { $source }, partida { $number }
against = { $what } contra { $opponent }
playing-as = como { $names }
result-won = ganaron { $side }
result-drawn =
    { $game ->
        [chess] tablas
       *[other] empate
    }
game-title = Partida
games-title = Partidas
moves-title = Jugadas
player-title = Jugador
side-title = Bando
score-title = Puntos
scale-title = Escala
estimate-title = Estimación
interval-title = Intervalo 80%
stated-title = Declarado
mean-stated-title = Media declarada

summary-chances = Opciones de { $side }
summary-accuracy = precisión del { $percent }%
summary-centipawns = { $loss } centipeones perdidos por jugada
summary-points = { $loss } puntos perdidos por jugada
summary-gss = Go Strength Score (GSS) { $score } sobre 10000
summary-gss-negative = Go Strength Score (GSS) { $score } (por debajo de 0, las jugadas estuvieron más cerca de pasar que de las mejores)
summary-no-moves = no hay jugadas que puntuar
summary-not-reviewed = sin analizar
summary-partial = parcial
summary-costliest = Peores jugadas
summary-phases = Precisión por fase
summary-phase =
    { $phase ->
        [opening] apertura
        [middlegame] medio juego
       *[endgame] final
    } { $percent }%
summary-played-like = Nivel mostrado: { $estimate }
summary-no-estimate = Sin estimación: { $reason }
summary-method = Método
summary-rules = Komi { $komi }, reglas: { $rules }.
summary-reviewer = Análisis de gsa { $version }: { $method }.

level-kyu = { $number }k
level-dan = { $number }d
level-professional = { $number }p
level-or-below = { $level } o inferior
level-or-above = { $level } o superior
# The case "span" is for prose, where an interval may also be "2k o superior".
level-range =
    { $case ->
        [span] entre { $low } y { $high }
       *[plain] { $low } a { $high }
    }
level-on-scale = { $scale } { $level }
level-at-speed = { $speed } { $level } ({ $games })
scale-at-speed = { $scale } de { $speed }
speed-alone = solo { $speed }
estimate = { $level } en la escala { $scale }
estimate-with-interval = { $level } en la escala { $scale } ({ $interval-span }, con un 80% de probabilidad)
estimate-moves-alone = solo por las jugadas
estimate-also = también { $levels }
estimate-too-low = la escala { $scale } no llega tan abajo
estimate-converted = conversión desde la escala { $scale }
estimate-outside = más allá de la cifra de cualquier partida suelta, porque con una sola la estimación tiende al nivel medio
estimate-random = las jugadas parecen hechas al azar
estimate-without-random = la estimación no cuenta las partidas que parecen jugadas al azar
unrated-too-few-moves = muy pocas jugadas: el jugador tiene que hacer { $number }
unrated-other-board = el modelo solo conoce estos tableros: { $boards }
unrated-variant = las escalas solo sirven para el ajedrez estándar, y esto es { $variant }
unrated-other-start = las escalas solo sirven para partidas con la posición inicial de siempre
unrated-partial = solo se analizó una parte de la partida
unrated-other-side = solo se analizó el otro bando
match-rate = coincidencia del { $percent }%
mean-error-ranks = Error medio respecto a los rangos declarados: { $error } rangos, en { $over }
mean-error-points = Error medio respecto a las puntuaciones declaradas: { $error } puntos, en { $over }

plan-games =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    } de { $game ->
        [go] go
       *[chess] ajedrez
    }
plan-games-as = { $games } como { $names }
plan-scoring = { $games }, con el { $percent }% de los puntos
plan-plays-like = Nivel de juego: { $estimate }
plan-priorities = Prioridades
plan-drill = Práctica
plan-strength = Un punto fuerte
plan-went-well = Te salió bien
plan-shared = Puntos débiles en común
plan-repertoire = El repertorio
plan-joseki = Joseki
plan-forgotten =
    { $count ->
        [one] Una vez
       *[other] { $count } veces en la misma posición, la última vez
    }
plan-game-by-game = Partida por partida
plan-repeated = Errores repetidos
plan-repeated-error = { $count } errores en la misma posición, el último con { $example }
plan-openings = Aperturas con { $side-bare }
plan-lead = Ventaja en la jugada 10 (peones)
plan-other-openings =
    { $count ->
        [one] y { $games } con 1 apertura más
       *[other] y { $games } con otras { $count } aperturas
    }
compare-title = Antes y después del { $date }
compare-nothing = No hay nada que comparar con { $before } antes y { $after } después.
compare-rate = Veces por partida
compare-before = { $games } antes
compare-since = { $games } después
compare-left-out = Esto deja fuera { $games } sin fecha clara.
compare-was-priority = era la prioridad { $number }
trend-better = mejor
trend-steady = sin cambio claro
trend-worse = peor
clock-title = El reloj
clock-thinking-time = Tiempo usado
clock-time-left = Tiempo restante
clock-errors = Errores importantes
band-under = menos de { $to }
band-between = de { $from } a { $to }
band-from = { $from } o más

results-title = Tarea del { $date }
results-none = Todavía no se ha puesto ninguna tarea con esta biblioteca.
results-student = Alumno
results-handed-in = Entrega
results-missed = { $name } falló { $kinds }.
results-kind = { $count } de «{ $title }»
mark-right-at-once = A la primera
mark-right-later = Al reintentar
mark-missed = Mal
mark-not-opened = Sin abrir
