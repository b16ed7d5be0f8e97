### The web pages, in German. The space before % is a no-break space.

needs-javascript = Diese Seite braucht JavaScript. Öffne sie in einem Browser, nicht in der Vorschau einer E-Mail.
phase =
    { $phase ->
        [opening] Eröffnung
        [middlegame] Mittelspiel
       *[endgame] Endspiel
    }
grade-brilliant = Glanzzug
grade-good = Guter Zug
grade-best = Bester Zug
grade-inaccuracy = Ungenauigkeit
grade-mistake = Fehler
grade-blunder = Grober Fehler
grade-right = Richtig
grade-wrong = Falsch
damage =
    { $game ->
        [go] { $amount } Punkte
       *[chess] { $amount } % der Gewinnchancen
    }
error =
    { $judgement ->
        [inaccuracy] { $move } ist eine Ungenauigkeit.
        [mistake] { $move } ist ein Fehler.
       *[blunder] { $move } ist ein grober Fehler.
    }
error-with-damage =
    { $judgement ->
        [inaccuracy] { $move } ist eine Ungenauigkeit und kostet { $damage }.
        [mistake] { $move } ist ein Fehler und kostet { $damage }.
       *[blunder] { $move } ist ein grober Fehler und kostet { $damage }.
    }
lead =
    { $side ->
        [black] S+{ $points }
       *[white] W+{ $points }
    }
best-label = top
print = Drucken
server-stopped = { $name } läuft nicht mehr. Starte `gsa open` noch einmal, und öffne die Adresse, die dann erscheint.
library = Bibliothek
engine-restarted = Die Engine ist unerwartet ausgefallen, und gsa hat sie neu gestartet.
close = Schließen
homework = Hausaufgaben
homework-how = Der Befehl `gsa puzzles --output-dir` stellt welche zusammen.
game-unreadable = Diese Partie lässt sich nicht öffnen
game-opening = Die Partie wird geöffnet…
players-title = Spieler
reading-reviews = Die Analysen werden gelesen…
all-players = Alle Spieler
reviews-waiting = Analysen, die noch laufen und hier noch nicht mitzählen: { $count }.
no-name = Ohne Namen
# Buttons and labels ask for no case, and get no article.
package =
    { $kind ->
        [chess] Stockfish und Maia
        [go]
            { $case ->
                [accusative] das Go-Netzwerk
               *[bare] Go-Netzwerk
            }
       *[variants] Fairy-Stockfish
    }
install-needed = Dafür brauchst du { $what-accusative }. Das kann gsa in deinen Datenordner herunterladen.
try-again = Neuer Versuch
installing = Installation läuft: { $what }…
install = { $what } installieren
install-failed = Die Installation ist fehlgeschlagen.

move-illegal = { $name } ist hier kein erlaubter Zug.
move-ambiguous = { $name } kann { $moves } sein. Welchen Zug meinst du?
your-move = Dein Zug
type-a-move = Zug eingeben: { $example }
play-move = Spielen
pass-button = Passen
checks-to-give =
    { $count ->
        [one] noch 1 Schachgebot
       *[other] noch { $count } Schachgebote
    }
role =
    { $role ->
        [pawn]
            { $case ->
                [accusative] Bauern
               *[nominative] Bauer
            }
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
       *[king] König
    }
material-lead = +{ $lead } Material
captures =
    { $count ->
        [one] 1 Gefangener
       *[other] { $count } Gefangene
    }
komi = Komi { $komi }
to-play = am Zug
winning-chances-of = Gewinnchancen für { $side }
promote = Bauern umwandeln in
drop = { $piece-accusative } einsetzen
the-position = Die Stellung
legend =
    { $game ->
        [go] × ist der gespielte Zug, R die Widerlegung und A ein besserer Zug. Dreiecke markieren die Steine, um die es geht.
       *[chess] Der gepunktete Pfeil ist der gespielte Zug, der rote die Widerlegung und der grüne ein besserer Zug.
    }
figure-passes = { $number } passt
figure-at = { $number } auf { $point }
passed = { $side } hat gepasst.
point-illegal =
    { $why ->
        [outside] { $point } ist nicht erlaubt: Der Punkt liegt nicht auf dem Brett.
        [occupied] { $point } ist nicht erlaubt: Dort liegt schon ein Stein.
        [suicide] { $point } ist nicht erlaubt: Der Stein hätte keine Freiheiten.
        [ko] { $point } ist nicht erlaubt: Ein Ko darfst du nicht sofort zurückschlagen.
       *[repetition] { $point } ist nicht erlaubt: Der Zug wiederholt eine frühere Stellung.
    }
tap-again = Tippe noch einmal auf { $point }, um dort zu spielen.
key-home = Pos1
step-start = Start
key-shift-left = Umschalt und Pfeiltaste links
step-previous-error = Voriger Fehler
key-left = Pfeiltaste links
step-back = Zurück
key-right = Pfeiltaste rechts
step-forward = Vor
key-shift-right = Umschalt und Pfeiltaste rechts
step-next-error = Nächster Fehler
key-end = Ende
step-end = Ende

best-moves = Beste Züge für { $side }
territory = Gebiet
engine-thinking = Die Engine rechnet
no-move = Hier gibt es keinen Zug mehr.
loss-against-best = Punktverlust gegenüber dem besten Zug
quiz = Finde den besseren Zug
quiz-for = Finde den besseren Zug für { $side }
play-out = Ausspielen
play-out-for = Mit { $side } ausspielen
was-winning = { $side } stand vor { $move } auf Gewinn
turn-board = Brett drehen
play-from-here = Ab hier spielen
save-as = Als { $format } speichern
unnamed-game =
    { $game ->
        [go] Go-Partie
       *[chess] Schachpartie
    }
empty-board =
    { $game ->
        [go] Go-Brett
       *[chess] Schachbrett
    }
the-start = Ausgangsstellung
graph-score = Punktestand
graph-chances = Gewinnchancen
graph-label = { $title }, Zug für Zug
repeated-miss = Der Zug verpasst dieselbe Chance noch einmal
move-list = Die Züge
move-list-empty = Hier stehen die Züge, die du spielst.
effort =
    { $effort ->
        [fast] Schnelle Analyse
        [default] Normale Analyse
       *[deep] Tiefe Analyse
    }
reviewing-deeper = Die tiefere Analyse läuft…
reviewing = Die Partie wird analysiert…
no-review = Diese Partie ist noch nicht analysiert.
review-deeper = Tiefer analysieren
review-it = Analysieren
show-move = { $move } zeigen
show = Zeigen
story-title = So lief die Partie
lessons-for = Lektionen für { $name }
opening-title = Die Eröffnung
show-before = Stellung vor { $move } zeigen
gss-negative = Näher am Passen als an den besten Zügen
accuracy-title = Genauigkeit
gss-title = Go Strength Score
points-lost-title = Punktverlust pro Zug
centipawns-lost-title = Verlust pro Zug (1/100 Bauer)
brilliant-moves-title = Glanzzüge
# It has a soft hyphen (U+00AD), without which the table is wider than its card.
inaccuracies-title = Ungenauig­keiten
mistakes-title = Fehler
blunders-title = Grobe Fehler
costliest-title = Teuerste Züge
none = Keine
played-like-title = Gespielt wie
scale-name = Skala { $scale }
scale-with-interval = Skala { $scale }, mit 80-%-Bereich
side-not-reviewed = Die Züge von { $side } sind nicht analysiert.
show-on-board = Auf dem Brett zeigen
better-line = Besser
reply-line = Die Antwort
chances-are =
    { $game ->
        [go] Unter Amateuren liegen die Gewinnchancen für { $side } bei { $percent } %.
       *[chess] Die Gewinnchancen für { $side } liegen bei { $percent } %.
    }
goes-wrong-next = { $side } greift im nächsten Zug daneben.
no-verdict-in-report = Dieser Bericht bewertet keine Züge, die du selbst ausprobierst. Mit gsa open kannst du jeden Zug bewerten lassen.
judging = Die Engine bewertet diesen Zug…
engines-choice = Das würde auch die Engine spielen.
sound-move = Das ist ein solider Zug.
loses-only = Er kostet nur { $damage }.
board-hint = Geh mit den Pfeiltasten durch die Partie, oder probiere auf dem Brett einen eigenen Zug aus: Was wäre, wenn?
loses = Der Zug kostet { $damage }.
first-impression = Das ist ein erster Eindruck. Die Engine schaut noch genauer hin…
clear-board-question = Alle Züge auf diesem Brett löschen?
clear-board = Brett leeren
back-to-move = Zurück zu { $move }
back-to-game = Zurück zur Partie
delete-from-move = Ab diesem Zug löschen

one-of-costliest = { $move } war einer der teuersten Züge.
handout-level = Gespielt wie { $level } auf der Skala { $scale }.
probably = { $level } (wahrscheinlich { $interval })
handout-figures = Genauigkeit { $percent } %, { $mistakes } und { $blunders }.
figure-moves = Züge { $first } bis { $last }.
handicap = Vorgabe { $stones }
record-title = Die Partie

guess-equal = Ja! { $move } ist so gut wie der beste Zug.
guess-best = Ja! { $move } ist der beste Zug.
guess-played = Nein. { $move } ist der Zug aus der Partie.
guess-good = Ja! { $move } ist ein guter Zug.
guess-worse = Nein. Es gibt etwas Besseres als { $move }.
guess-unknown = { $move } ist nicht der Zug, den die Analyse gefunden hat.
guess-needs-open = { $name } kann jeden Versuch bewerten.
guess-wrong = Nein, das ist es nicht.
guess-good-too = Ja! { $move } ist auch ein guter Zug.
guess-not-quite = Nicht ganz. Es geht noch besser.
guess-still-loses = { $move } kostet immer noch { $damage }.
quiz-over = Das war die letzte Frage
quiz-empty = Hier gibt es keine Fragen
quiz-found = Du hast { $count } von { $total } beim ersten Versuch gefunden.
start-again = Von vorn
number-of = { $number } von { $total }
quiz-question = { $side } hat { $move } gespielt. Finde einen besseren Zug.
quiz-lost = Der rot markierte Zug hat { $damage } gekostet.
quiz-play = Spiele deinen Zug auf dem Brett.
checking = { $move } wird geprüft…
quiz-answer = Der beste Zug ist { $move }.
line-goes-on = So geht es weiter
quiz-fault = Was an { $move } falsch war
finish = Fertig
next-position = Nächste Stellung
show-answer = Lösung zeigen
skip = Überspringen

attempt-equal = Ja, { $move } geht auch!
attempt-safe = Ja, { $move } ist auch sicher!
attempt-fair = { $move } ist nicht schlecht, aber es geht noch besser.
attempt-forestalled = Nein. { $opponent } würde genau auf dem Punkt antworten, den du brauchst.
attempt-punished = Nein. Schau, wie { $opponent } auf { $move } antwortet.
attempt-no = Nein.
attempt-right = Ja, { $move }!
attempt-part = Teil { $number } von 2
attempt-go-on = { $opponent } antwortet { $move }. Spiel weiter.
attempt-play = Spiele deinen Zug auf dem Brett.
attempt-what-happens = Das passiert dann
attempt-answer-line = Die Lösung
attempt-games-move = Der Partiezug
attempt-answer = Die Lösung ist { $move }.
next = Weiter
attempt-defence = Finde jetzt die Verteidigung
hand-in-file = { $name } Hausaufgaben { $date }
hand-in-note = Das sind die Hausaufgaben von { $name } vom { $date }, für gsa.
hand-in = Abgeben
hand-in-how = Schick deiner Lehrerin oder deinem Lehrer die Datei, die gerade gespeichert wurde. Oder schick diesen Code als Nachricht.
copied = Kopiert
copy-code = Code kopieren
all-students = Alle Schüler
to-finish = Angefangen
to-do-again = Zu wiederholen
to-do = Offen
due-again =
    { $count ->
        [0] Heute wieder
        [1] Morgen wieder
       *[other] In { $count } Tagen wieder
    }
teachers-page = Hausaufgaben: die Seite für die Lehrkraft
teachers-page-warning = Sie enthält die Aufgaben aller Schüler mit den Lösungen. Gib sie also nicht weiter.
set-on = Gestellt am { $date }
puzzles-title = Aufgaben
missed-before = Früher nicht gelöst
homework-for = Hausaufgaben für { $name }
set-from-own-games = Gestellt am { $date }, aus deinen eigenen Partien.
homework-start = Los geht’s: { $count } offen
homework-done = Für heute bist du fertig.
homework-comes-back = Eine Aufgabe, die du nicht löst, kommt an späteren Tagen wieder, wenn du diese Seite im selben Browser öffnest.
try-puzzles = Aufgaben ausprobieren
not-yet = Noch nicht
difficulty =
    { $stars ->
        [1] Leicht
        [2] Mittel
       *[other] Schwer
    }
also-right = Auch richtig: { $moves }.
also-right-and-others = Auch richtig: { $moves } und andere.
puzzle-number = Aufgabe { $number }
key-allows = Auf { $move } folgt { $line }.
key-for = Lösungen für { $name }

see-games =
    { $count ->
        [one] Die Partie ansehen
       *[other] Die { $count } Partien ansehen
    }
date-title = Datum
game-number = Partie { $number }
opponent-title = Gegner
colour-title = Farbe
result-title = Ergebnis
own-result =
    { $result ->
        [lost] Verloren
        [drawn] Unentschieden
       *[won] Gewonnen
    }
show-all-games = Alle Partien zeigen
trend-title = Trend
first-priority = Erster Schwerpunkt
players-in-games = { $players } in { $games }
class-legend = Unter jeder Schätzung steht ihr 80-%-Bereich. Der Trend ist die Schätzung aus der späteren Hälfte der Partien minus die aus der früheren Hälfte. ≈ heißt, dass er Zufall sein könnte.
change-in-ranks = { $change } Ränge
change-in-points = { $change } Punkte
trend-halves = Die Schätzung aus den letzten { $late } Partien im Vergleich zu den ersten { $early }
trend-halves-unclear = Die Schätzung aus den letzten { $late } Partien im Vergleich zu den ersten { $early }, vielleicht nur Zufall
trend-needs-games = Erst ab vier Partien
games-behind-estimate = Partien hinter der Schätzung
earlier-games-title = Die früheren Partien
earlier-games = Frühere Partien
later-games-title = Die späteren Partien
later-games = Spätere Partien
likely = mit 80 % Sicherheit { $interval }
record-long = Sieg–Unentschieden–Niederlage
against-title = Gegen { $name }
latest-lessons = Neueste Lektionen
by-phase = Nach Phase
all-errors-title = Fehler pro Partie, auch kleine
record-short = S–U–N
mean-stated = im Mittel angegeben: { $level }
by-colour = Nach Farbe
by-length = Nach Zahl der Züge
no-figure = Diese Partien ergeben keinen Wert.
estimate-over-time = Schätzung im Verlauf
estimate-chart-legend = Die Linie zeigt die Schätzung aus den jeweils letzten zehn Partien. In vier von fünf Fällen liegt die wahre Spielstärke innerhalb des Bandes.
estimate-chart-stated =
    { $scale ->
        [rank] Die gestrichelte Linie ist der angegebene Rang.
       *[rating] Die gestrichelte Linie ist die angegebene Wertung.
    }
accuracy-over-time = Genauigkeit im Verlauf
accuracy-chart-legend = Jeder Punkt ist eine Partie, und die Linie ist das Mittel der letzten zehn.
time-left = Die Restzeit
games-for-habit = Partien zu „{ $title }“
games-of-strength = Partien, die diese Stärke zeigen
see-good-games =
    { $count ->
        [one] Die Partie ansehen, in der es gut lief
       *[other] Die { $count } Partien ansehen, in denen es gut lief
    }
habits-title = Schwere Fehler und was dagegen hilft
you = Du
your-peers = Gleichstarke
see-in-latest = In der neuesten dieser Partien ansehen
by-name = Nach Namen
lead-at-ten = Vorteil (Zug 10)
other-openings = { $count } weitere
went-wrong-times = In dieser Stellung ging es { $count }-mal schief.
with-score = samt Punktausbeute
happened-times = Das ist { $count }-mal passiert.

parents-games = Ein Computer hat { $games } von { $name } durchgesehen: { $results }.
parents-games-dated = Ein Computer hat { $games } von { $name } durchgesehen, gespielt vom { $first } bis zum { $last }: { $results }.
# In the dative, since it is the $name of the two messages above.
this-player = diesem Spieler
parents-results = { $won } gewonnen, { $lost } verloren
parents-results-with-draws = { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
parents-no-level = Es sind zu wenige oder zu kurze Partien, um die Spielstärke zu schätzen.
parents-level =
    { $form ->
        [rank] Die Züge ähneln denen eines Spielers mit dem Rang { $level } auf der Skala { $scale }.
       *[rating] Die Züge ähneln denen eines Spielers mit der Wertung { $level } auf der Skala { $scale }.
    }
parents-interval = Die wahre Spielstärke liegt wahrscheinlich im Bereich { $interval }.
parents-scale =
    { $form ->
        [rank] Anfänger beginnen etwa bei 25k (Kyu). Je besser sie werden, desto kleiner wird die Zahl. Nach 1k kommen die Dan-Ränge, von 1d an aufwärts.
       *[rating] Je höher die Zahl, desto stärker. Wer 200 Punkte mehr hat, gewinnt etwa drei von vier Partien.
    }
parents-no-trend = Die späteren Partien sind nicht deutlich stärker oder schwächer als die früheren. Fortschritte zeigen sich meist erst nach einigen Monaten.
parents-stronger = Die späteren Partien sind um etwa { $size } stärker als die früheren.
parents-weaker = Die späteren Partien sind um etwa { $size } schwächer als die früheren.
ranks =
    { $count ->
        [one] 1 Rang
       *[other] { $count } Ränge
    }
rating-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
parents-strength = Das kannst du gut
parents-priorities = Daran kannst du arbeiten
parents-drill = So kannst du üben:
parents-diagram = Das Diagramm zeigt { $example }.
parents-comparison = Die Schwerpunkte vor dem { $date } und wie es seitdem lief
parents-title =
    { $game ->
        [go] Go-Bericht
       *[chess] Schachbericht
    }
parents-title-for =
    { $game ->
        [go] Go-Bericht für { $name }
       *[chess] Schachbericht für { $name }
    }
parents-how-strong = Die Spielstärke

the-engine = Die Engine
ending =
    { $reason ->
        [checkmate] durch Matt
        [stalemate] durch Patt
        [repetition] durch Stellungswiederholung
        [fiftyMoves] nach der 50-Züge-Regel
        [insufficientMaterial] wegen ungenügenden Materials
        [variant] nach den Regeln dieser Variante
        [count] nach Punkten
       *[resignation] durch Aufgabe
    }
ending-margin =
    { $count ->
        [one] mit 1 Punkt Vorsprung
       *[other] mit { $count } Punkten Vorsprung
    }
go-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
you-resigned = Du hast aufgegeben.
game-stopped = Die Partie wurde abgebrochen.
ending-draw = Unentschieden { $how }.
you-win = Du gewinnst { $how }.
side-wins = { $side } gewinnt { $how }.
count-of-side = { $side } hat { $points }, davon { $territory } durch Gebiet.
count-komi = Weiß bekommt noch { $komi } Komi dazu.
teaching-limit = Warnung, wenn ein Zug mehr als { $damage } kostet
look-back = Zurückblättern
look-forward = Vorblättern
game-saved = Die Partie ist in deiner Bibliothek gespeichert.
see-review = Analyse ansehen
play-again = Neue Partie
wait = Warte!
take-it-back = Zurücknehmen
keep-move = Zug behalten
game-waiting = Die Partie wartet
opponent-thinking = { $name } denkt nach…
opponent-passed = { $name } hat gepasst. Wenn du auch passt, wird ausgezählt.
take-back = Zurücknehmen
resign-yes = Ja, aufgeben
resign-no = Nein, weiterspielen
resign = Aufgeben
stop-and-save = Beenden und speichern
play-from-position = Ab dieser Stellung spielen
new-game =
    { $game ->
        [go] Eine neue Partie Go
       *[chess] Eine neue Partie Schach
    }
play-out-task = { $side } stand hier auf Gewinn und griff dann daneben. Bringst du den Sieg nach Hause?
setup-board = Brett
setup-handicap = Vorgabe
setup-colour = Deine Farbe
setup-teaching = Lernhilfe
setup-stones = { $count } Steine für Schwarz
setup-no-handicap = Keine
setup-rank = Spielt wie ein { $level }
setup-maia = { $name }, spielt wie ein Mensch
setup-engine = { $name }, sehr stark
setup-never-stop = Nie warnen
setup-stop = Warnen, wenn ein Zug mehr als { $damage } kostet
setup-name = Dein Name
start-game = Partie starten

drop-files = Dateien hier ablegen oder auswählen
reading = Wird gelesen…
library-took = Die Bibliothek hat { $games } aufgenommen.
intake-title = Partien analysieren
intake-files = SGF, PGN, gespeichertes JSON, ein Archiv davon oder abgegebene Hausaufgaben
intake-text = Eine Partie als Text
intake-paste = Partie, FEN oder Link zu einer Partie einfügen
intake-open = Text öffnen
intake-server = Server
intake-account = Konto
intake-account-name = Name des Kontos
intake-fetch = Neueste Partien holen
hand-ins-title = Hausaufgaben einsammeln
hand-ins-files = Die Dateien, die deine Schüler abgegeben haben
hand-ins-codes = Codes
hand-ins-paste = Codes oder ganze Nachrichten einfügen
hand-ins-take = Codes übernehmen
effort-short =
    { $effort ->
        [fast] Schnell
        [default] Normal
       *[deep] Tief
    }
remove-question = Die Partie { $players } mit ihrer Analyse und ihren Varianten aus der Bibliothek entfernen?
review-title = Analyse
in-part = Teilweise
remove = Entfernen
search = Bibliothek durchsuchen
search-hint = Nach Spieler, Datum, Eröffnung oder Turnier suchen
reviewing-games = Analyse läuft: { $games }…
stop-reviewing = Analyse stoppen
review-waiting =
    { $count ->
        [one] 1 wartende Partie analysieren
       *[other] { $count } wartende Partien analysieren
    }
no-match = Keine Partie passt zur Suche.
library-empty = Hier erscheinen die Partien, die du öffnest oder spielst.
show-more = Mehr zeigen ({ $count } insgesamt)
library-folder = Die Analysen liegen als JSON in { $folder }. Alle anderen Befehle von gsa können sie lesen.
players-hint = Die Seite jedes Spielers zeigt seine Spielstärke, seinen Trend und woran er arbeiten kann.
the-class = Die Klasse
engines-title = Engines
engines-needed = { $name }: gsa kann { $what-accusative } in deinen Datenordner herunterladen.
tagline = Analysiere deine Go- und Schachpartien, frage „Was wäre, wenn?“ und spiele selbst.
play-title = Spielen
play-hint = Die Gegner spielen wie Menschen und können dich warnen, sobald du einen Fehler machst.
resume-game = Partie fortsetzen
play-chess = Schach spielen
play-go = Go spielen
chess-board = Ein Schachbrett
go-board = Ein Go-Brett
homework-hint = Sieh nach, wer abgegeben hat und was nicht gelöst wurde.
see-results = Die Ergebnisse
unreadable-title = Was nicht gelesen werden konnte
