### Spanish: the web pages, which are reports, homework and `gsa open`.

needs-javascript = Esta página necesita JavaScript. Ábrela en un navegador, no en la vista previa del correo.
phase =
    { $phase ->
        [opening] Apertura
        [middlegame] Medio juego
       *[endgame] Final
    }
grade-brilliant = Jugada brillante
grade-good = Buena jugada
grade-best = Mejor jugada
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
grade-right = Bien
grade-wrong = Mal
damage =
    { $game ->
        [go] { $amount } puntos
       *[chess] un { $amount }% de las opciones de ganar
    }
error =
    { $judgement ->
        [inaccuracy] { $move } es una imprecisión.
        [mistake] { $move } es un error.
       *[blunder] { $move } es un error grave.
    }
error-with-damage =
    { $judgement ->
        [inaccuracy] { $move } es una imprecisión, y pierde { $damage }.
        [mistake] { $move } es un error, y pierde { $damage }.
       *[blunder] { $move } es un error grave, y pierde { $damage }.
    }
# White is not "B", which stands for Black in SGF's scores.
lead =
    { $side ->
        [black] N+{ $points }
       *[white] Bl+{ $points }
    }
best-label = mejor
print = Imprimir
server-stopped = { $name } se ha detenido. Vuelve a ejecutar `gsa open` y usa la dirección que muestre.
library = Biblioteca
engine-restarted = El motor se detuvo de forma inesperada, y gsa lo ha vuelto a iniciar.
close = Cerrar
homework = Tareas
homework-how = Puedes poner una con el comando `gsa puzzles --output-dir`.
game-unreadable = No se puede abrir esta partida
game-opening = Abriendo la partida…
players-title = Jugadores
reading-reviews = Leyendo los análisis…
all-players = Todos los jugadores
reviews-waiting = Análisis en curso, que todavía no se cuentan aquí: { $count }.
no-name = Sin nombre
package =
    { $kind ->
        [chess] Stockfish y Maia
        [go] la red neuronal de go
       *[variants] Fairy-Stockfish
    }
install-needed = Para esto necesitas { $what }, que gsa puede descargar en tu carpeta de datos.
try-again = Reintentar
installing = Instalando { $what }…
install = Instalar { $what }
install-failed = La instalación falló.

move-illegal = { $name } no es una jugada legal aquí.
move-ambiguous = { $name } puede ser { $moves }. ¿Cuál quieres jugar?
your-move = Tu jugada
type-a-move = Escribe una jugada: { $example }
play-move = Jugar
pass-button = Pasar
checks-to-give =
    { $count ->
        [one] falta 1 jaque
       *[other] faltan { $count } jaques
    }
# The case "indefinite" brings "un" or "una".
role =
    { $case ->
        [indefinite]
            { $role ->
                [pawn] un peón
                [knight] un caballo
                [bishop] un alfil
                [rook] una torre
                [queen] una dama
               *[king] un rey
            }
       *[plain]
            { $role ->
                [pawn] peón
                [knight] caballo
                [bishop] alfil
                [rook] torre
                [queen] dama
               *[king] rey
            }
    }
material-lead = +{ $lead } de material
captures =
    { $count ->
        [one] 1 captura
       *[other] { $count } capturas
    }
komi = komi { $komi }
to-play = le toca
winning-chances-of = Opciones de ganar de { $side }
promote = Elige la pieza para coronar
drop = Colocar { $piece-indefinite }
the-position = La posición
legend =
    { $game ->
        [go] × es la jugada que se hizo; R, su castigo; y A, una jugada mejor. Los triángulos marcan las piedras de las que se habla.
       *[chess] La flecha de puntos es la jugada que se hizo; la roja, su castigo; y la verde, una jugada mejor.
    }
figure-passes = { $number } pasa
figure-at = { $number } en { $point }
passed = { $side } pasaron.
point-illegal =
    { $why ->
        [outside] No se puede jugar en { $point }: está fuera del tablero.
        [occupied] No se puede jugar en { $point }: ahí ya hay una piedra.
        [suicide] No se puede jugar en { $point }: la piedra se quedaría sin libertades.
        [ko] No se puede jugar en { $point }: recaptura un ko de inmediato.
       *[repetition] No se puede jugar en { $point }: repite una posición anterior.
    }
tap-again = Toca { $point } otra vez para jugar ahí.
key-home = Inicio
step-start = Inicio
key-shift-left = Error anterior: Mayús y flecha izquierda
step-previous-error = Error ant.
key-left = Flecha izquierda
step-back = Atrás
key-right = Flecha derecha
step-forward = Adelante
key-shift-right = Error siguiente: Mayús y flecha derecha
step-next-error = Error sig.
key-end = Fin
step-end = Fin

best-moves = Mejores jugadas de { $side }
territory = Territorio
engine-thinking = El motor está pensando
no-move = No hay ninguna jugada posible.
loss-against-best = Puntos perdidos frente a la mejor jugada
quiz = Busca algo mejor
quiz-for = Busca algo mejor para { $side }
play-out = Remata la partida
play-out-for = Remata la partida con { $side }
was-winning = Antes de { $move }, { $side } iban ganando
turn-board = Girar el tablero
play-from-here = Jugar desde aquí
save-as = Guardar como { $format }
unnamed-game =
    { $game ->
        [go] Partida de go
       *[chess] Partida de ajedrez
    }
empty-board =
    { $game ->
        [go] Tablero de go
       *[chess] Tablero de ajedrez
    }
the-start = Posición inicial
graph-score = El marcador
graph-chances = Opciones de ganar
graph-label = { $title }, jugada a jugada
repeated-miss = Vuelve a dejar escapar la misma oportunidad
move-list = Las jugadas
move-list-empty = Aquí aparecen las jugadas que hagas.
effort =
    { $effort ->
        [fast] Análisis rápido
        [default] Análisis completo
       *[deep] Análisis a fondo
    }
reviewing-deeper = Analizando más a fondo…
reviewing = Analizando la partida…
no-review = Esta partida todavía no tiene análisis.
review-deeper = Analizar más a fondo
review-it = Analizarla
show-move = Ver { $move }
show = Ver
story-title = Así fue la partida
lessons-for = Lecciones para { $name }
opening-title = La apertura
show-before = Ver la posición antes de { $move }
gss-negative = Más cerca de pasar que de las mejores jugadas
accuracy-title = Precisión
gss-title = Go Strength Score
points-lost-title = Puntos perdidos por jugada
centipawns-lost-title = Centipeones perdidos por jugada
brilliant-moves-title = Jugadas brillantes
inaccuracies-title = Imprecisiones
mistakes-title = Errores
blunders-title = Errores graves
costliest-title = Peores jugadas
none = Ninguna
played-like-title = Nivel mostrado
scale-name = escala { $scale }
scale-with-interval = escala { $scale }, con el intervalo del 80%
side-not-reviewed = Las jugadas de { $side } no están analizadas.
show-on-board = Ver esto en el tablero
better-line = Mejor
reply-line = La respuesta
chances-are =
    { $game ->
        [go] Entre aficionados, { $side } tienen un { $percent }% de opciones de ganar.
       *[chess] { $side } tienen un { $percent }% de opciones de ganar.
    }
goes-wrong-next = { $side } se equivocan en la siguiente jugada.
no-verdict-in-report = Este informe no valora las jugadas que pruebes tú. gsa open valora cualquier jugada.
judging = El motor está valorando esta jugada…
engines-choice = Es la jugada que elige el motor.
sound-move = Es una jugada correcta.
loses-only = Solo pierde { $damage }.
board-hint = Recorre la partida con las flechas del teclado, o haz cualquier jugada en el tablero para ver qué pasaría.
loses = Pierde { $damage }.
first-impression = Es una primera impresión. El motor lo está mirando con más detalle…
clear-board-question = ¿Borrar todas las jugadas de este tablero?
clear-board = Vaciar el tablero
back-to-move = Volver a { $move }
back-to-game = Volver a la partida
delete-from-move = Borrar desde esta jugada

one-of-costliest = { $move } fue una de las peores jugadas.
handout-level = Nivel mostrado: { $level } en la escala { $scale }.
probably = { $level } (probablemente { $interval-span })
handout-figures = Precisión del { $percent }%, con { $mistakes } y { $blunders }.
figure-moves = Jugadas { $first } a { $last }.
handicap = hándicap { $stones }
record-title = La partida

guess-equal = ¡Sí! { $move } vale tanto como la mejor jugada.
guess-best = ¡Sí! { $move } es la mejor jugada.
guess-played = No. { $move } es la jugada que se hizo en la partida.
guess-good = ¡Sí! { $move } es una buena jugada.
guess-worse = No. Hay algo mejor que { $move }.
guess-unknown = { $move } no es la jugada que encontró el análisis.
guess-needs-open = { $name } puede valorar cualquier intento.
guess-wrong = No, no es esa.
guess-good-too = ¡Sí! { $move } también es una buena jugada.
guess-not-quite = Casi. Hay algo mejor.
guess-still-loses = { $move } todavía pierde { $damage }.
quiz-over = Esa era la última
quiz-empty = No hay nada que preguntar
quiz-found = Acertaste { $count } de { $total } a la primera.
start-again = Volver a empezar
number-of = { $number } de { $total }
quiz-question = { $side } jugaron { $move }. Encuentra una jugada mejor.
quiz-lost = Esa jugada, marcada en rojo, perdió { $damage }.
quiz-play = Haz la tuya en el tablero.
checking = Comprobando { $move }…
quiz-answer = La mejor jugada es { $move }.
line-goes-on = Así sigue
quiz-fault = Qué tenía de malo { $move }
finish = Terminar
next-position = Siguiente posición
show-answer = Ver la solución
skip = Saltar esta

attempt-equal = ¡Sí, { $move } también sirve!
attempt-safe = ¡Sí, { $move } también es una jugada segura!
attempt-fair = { $move } no está mal, pero hay algo mejor.
attempt-forestalled = No: { $opponent } responderían justo en el punto que necesitas.
attempt-punished = No. Mira cómo responden { $opponent } a { $move }.
attempt-no = No.
attempt-right = ¡Sí, { $move }!
attempt-part = Parte { $number } de 2
attempt-go-on = { $opponent } responden { $move }. Sigue.
attempt-play = Haz tu jugada en el tablero.
attempt-what-happens = Lo que pasa
attempt-answer-line = La solución
attempt-games-move = En la partida
attempt-answer = La solución es { $move }.
next = Siguiente
attempt-defence = Ahora busca la defensa
hand-in-file = { $name } tarea { $date }
hand-in-note = Esta es la tarea de { $name } del { $date }, para gsa.
hand-in = Entregar
hand-in-how = Envía a tu profe el archivo que se acaba de guardar, o manda este código en un mensaje.
copied = Copiado
copy-code = Copiar el código
all-students = Todos los alumnos
to-finish = Por terminar
to-do-again = Por repetir
to-do = Por hacer
due-again =
    { $count ->
        [0] Otra vez hoy
        [1] Otra vez mañana
       *[other] Otra vez en { $count } días
    }
teachers-page = Tarea: página del profesor
teachers-page-warning = Tiene los ejercicios de todos y sus soluciones, así que no la compartas.
set-on = Tarea del { $date }
puzzles-title = Ejercicios
missed-before = Fallados antes
homework-for = Tarea para { $name }
set-from-own-games = Preparada el { $date } a partir de tus propias partidas.
homework-start = Empezar: { $count } por hacer
homework-done = Nada más por hoy.
homework-comes-back = Si fallas un ejercicio, volverá a salir otros días, cuando abras esta página en el mismo navegador.
try-puzzles = Probar los ejercicios
not-yet = Aún no
difficulty =
    { $stars ->
        [1] Fácil
        [2] Intermedio
       *[other] Difícil
    }
also-right = También vale: { $moves }.
also-right-and-others = También valen: { $moves }, entre otras.
puzzle-number = Ejercicio { $number }
key-allows = { $move } permite { $line }.
key-for = Soluciones para { $name }

see-games =
    { $count ->
        [one] Ver la partida
       *[other] Ver las { $count } partidas
    }
date-title = Fecha
game-number = Partida { $number }
opponent-title = Rival
colour-title = Color
result-title = Resultado
own-result =
    { $result ->
        [lost] Derrota
        [drawn] Empate
       *[won] Victoria
    }
show-all-games = Ver todas las partidas
trend-title = Tendencia
first-priority = Primera prioridad
players-in-games = { $players } en { $games }
class-legend = Debajo de cada estimación está su intervalo del 80%. La tendencia compara la mitad más reciente de las partidas de un jugador con la más antigua; ≈ indica que la diferencia podría deberse al azar.
change-in-ranks = { $change } rangos
change-in-points = { $change } puntos
trend-halves = La estimación de las últimas { $late } partidas frente a la de las primeras { $early }
trend-halves-unclear = La estimación de las últimas { $late } partidas frente a la de las primeras { $early }; puede deberse al azar
trend-needs-games = Hacen falta cuatro partidas
games-behind-estimate = Partidas en que se basa la estimación
earlier-games-title = Las partidas más antiguas
earlier-games = Más antiguas
later-games-title = Las partidas más recientes
later-games = Más recientes
likely = Con un 80% de probabilidad, { $interval-span }
record-long = Victorias–empates–derrotas
against-title = Contra { $name }
latest-lessons = Últimas lecciones
by-phase = Por fase
all-errors-title = Errores por partida, incluso leves
record-short = V–E–D
mean-stated = media declarada { $level }
by-colour = Por color
by-length = Por número de jugadas
no-figure = Estas partidas no dan ninguna cifra.
estimate-over-time = Evolución del nivel estimado
estimate-chart-legend = La línea es la estimación de las últimas diez partidas en cada momento. Cuatro de cada cinco veces, el nivel real está dentro de la franja.
estimate-chart-stated =
    { $scale ->
        [rank] La línea discontinua es el rango declarado.
       *[rating] La línea discontinua es la puntuación declarada.
    }
accuracy-over-time = Evolución de la precisión
accuracy-chart-legend = Cada punto es una partida, y la línea es la media de las últimas diez.
time-left = El tiempo restante
games-for-habit = Partidas para «{ $title }»
games-of-strength = Partidas que muestran el punto fuerte
see-good-games =
    { $count ->
        [one] Ver la partida en que salió bien
       *[other] Ver las { $count } partidas en que salió bien
    }
habits-title = Errores importantes, según el hábito que los evitaría
you = Tú
your-peers = Otros de tu nivel
see-in-latest = Verlo en la más reciente de estas partidas
by-name = Por nombre
lead-at-ten = Ventaja en la jug. 10
other-openings =
    { $count ->
        [one] 1 más
       *[other] { $count } más
    }
went-wrong-times = Esta posición salió mal { $count } veces.
with-score = y porcentaje de puntos
happened-times = Eso pasó { $count } veces.

parents-games = Un programa ha analizado { $games } de { $name }: { $results }.
parents-games-dated = Un programa ha analizado { $games } de { $name }, del { $first } al { $last }: { $results }.
this-player = este jugador
parents-results =
    { $won ->
        [one] 1 victoria
       *[other] { $won } victorias
    } y { $lost ->
        [one] 1 derrota
       *[other] { $lost } derrotas
    }
parents-results-with-draws =
    { $won ->
        [one] 1 victoria
       *[other] { $won } victorias
    }, { $drawn ->
        [one] 1 empate
       *[other] { $drawn } empates
    } y { $lost ->
        [one] 1 derrota
       *[other] { $lost } derrotas
    }
parents-no-level = Las partidas son muy pocas o muy cortas para saber el nivel.
parents-level =
    { $form ->
        [rank] Las jugadas se parecen a las de un jugador de rango { $level } en la escala { $scale }.
       *[rating] Las jugadas se parecen a las de un jugador con una puntuación de { $level } en la escala { $scale }.
    }
parents-interval = El nivel real es probablemente de { $interval }.
parents-scale =
    { $form ->
        [rank] Los principiantes empiezan en torno a 25k (kyu), y el número baja a medida que mejoran. Después de 1k vienen los rangos dan, de 1d en adelante.
       *[rating] Cuanto más alto es el número, más fuerte es el jugador. Con 200 puntos de ventaja se ganan unas tres de cada cuatro partidas.
    }
parents-no-trend = Las partidas más recientes no son claramente mejores ni peores que las anteriores. El progreso suele tardar unos meses en notarse.
parents-stronger = En las partidas más recientes, el nivel está aproximadamente { $size } por encima del de las anteriores.
parents-weaker = En las partidas más recientes, el nivel está aproximadamente { $size } por debajo del de las anteriores.
ranks =
    { $count ->
        [one] 1 rango
       *[other] { $count } rangos
    }
rating-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
parents-strength = Lo que haces bien
parents-priorities = Lo que hay que trabajar
parents-drill = Cómo practicar:
parents-diagram = El diagrama muestra { $example }.
parents-comparison = Las prioridades antes del { $date }, y cómo han ido desde entonces
parents-title =
    { $game ->
        [go] Informe de go
       *[chess] Informe de ajedrez
    }
parents-title-for =
    { $game ->
        [go] Informe de go de { $name }
       *[chess] Informe de ajedrez de { $name }
    }
parents-how-strong = Nivel de juego

the-engine = El motor
ending =
    { $reason ->
        [checkmate] por jaque mate
        [stalemate] por rey ahogado
        [repetition] por repetición
        [fiftyMoves] por la regla de las cincuenta jugadas
        [insufficientMaterial] porque nadie puede dar mate
        [variant] por las reglas de esta variante
        [count] al contar los puntos
       *[resignation] por abandono
    }
ending-margin =
    { $count ->
        [one] por 1 punto
       *[other] por { $count } puntos
    }
go-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
you-resigned = Te rendiste.
game-stopped = La partida se detuvo.
ending-draw = Hay empate { $how }.
you-win = Ganas { $how }.
side-wins = { $side } ganan { $how }.
count-of-side = { $side } tienen { $points }, con { $territory } de territorio.
count-komi = Las blancas suman { $komi } más de komi.
teaching-limit = Se te avisa si una jugada pierde más de { $damage }
look-back = Ver la anterior
look-forward = Ver la siguiente
game-saved = La partida está guardada en tu biblioteca.
see-review = Ver el análisis
play-again = Jugar otra vez
wait = ¡Espera!
take-it-back = Deshacerla
keep-move = Mantener mi jugada
game-waiting = La partida está en pausa
opponent-thinking = { $name } está pensando…
opponent-passed = { $name } ha pasado. Si pasas tú también, se cuentan los puntos.
take-back = Deshacer
resign-yes = Sí, me rindo
resign-no = No, sigo jugando
resign = Rendirse
stop-and-save = Parar y guardar
play-from-position = Jugar desde esta posición
new-game =
    { $game ->
        [go] Nueva partida de go
       *[chess] Nueva partida de ajedrez
    }
play-out-task = Aquí { $side } iban ganando, y se equivocaron. ¿Puedes rematar tú la partida?
setup-board = Tablero
setup-handicap = Hándicap
setup-colour = Tu color
setup-teaching = Ayuda
setup-stones = { $count } piedras para las negras
setup-no-handicap = Ninguno
setup-rank = Juega como un { $level }
setup-maia = { $name }, que juega como una persona
setup-engine = { $name }, que es muy fuerte
setup-never-stop = No avisarme nunca
setup-stop = Avisarme si una jugada pierde más de { $damage }
setup-name = Tu nombre
start-game = Empezar la partida

drop-files = Suelta aquí los archivos, o elígelos
reading = Leyendo…
library-took = La biblioteca ha recibido { $games }.
intake-title = Analizar partidas
intake-files = SGF, PGN, JSON guardado, un archivo comprimido que los contenga, o tareas entregadas
intake-text = Una partida como texto
intake-paste = Pega una partida, un FEN o el enlace a una partida
intake-open = Abrir el texto
intake-server = Servidor
intake-account = Cuenta
intake-account-name = Nombre de usuario
intake-fetch = Descargar las últimas partidas
hand-ins-title = Recibir tareas
hand-ins-files = Los archivos que entregaron tus alumnos
hand-ins-codes = Códigos
hand-ins-paste = Pega sus códigos, o los mensajes enteros
hand-ins-take = Leer los códigos
effort-short =
    { $effort ->
        [fast] Rápido
        [default] Completo
       *[deep] A fondo
    }
remove-question = ¿Quitar { $players } de la biblioteca, con su análisis y sus variantes?
review-title = Análisis
in-part = Parcial
remove = Quitar
search = Buscar en la biblioteca
search-hint = Busca por jugador, fecha, apertura o torneo
reviewing-games = Analizando { $games }…
stop-reviewing = Dejar de analizar
review-waiting =
    { $count ->
        [one] Analizar 1 partida pendiente
       *[other] Analizar { $count } partidas pendientes
    }
no-match = Ninguna partida coincide.
library-empty = Aquí aparecerán las partidas que abras o juegues.
show-more = Ver más (hay { $count })
library-folder = Los análisis se guardan como JSON en { $folder }, y todos los demás comandos de gsa pueden leerlos.
players-hint = La página de cada jugador muestra su nivel, su tendencia y lo que tiene que trabajar.
the-class = La clase
engines-title = Motores
engines-needed = { $name }: gsa puede descargar { $what } en tu carpeta de datos.
tagline = Analiza tus partidas de go y de ajedrez, prueba otras jugadas y juega.
play-title = Jugar
play-hint = Los rivales juegan como personas, y pueden avisarte de tus errores en el momento.
resume-game = Seguir con tu partida
play-chess = Jugar al ajedrez
play-go = Jugar al go
chess-board = Un tablero de ajedrez
go-board = Un tablero de go
homework-hint = Mira quién entregó la tarea y en qué falló.
see-results = Los resultados
unreadable-title = Lo que no se pudo leer
