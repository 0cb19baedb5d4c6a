### German, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Controls

number-range = { $least } bis { $most }
number-fewer = { $what }: weniger
number-field = { $what }, { $range }
number-more = { $what }: mehr
please-wait = Bitte warten …
progress =
    { $total ->
        [one] { $done } von { $total } Paar
       *[other] { $done } von { $total } Paaren
    }
switch-off = Aus
switch-on = An

## Home, scores, settings and credits

credits-release = Parlour { $version }
credits-licence = Freie Software, wahlweise unter der MIT-Lizenz oder der Apache License 2.0. Spielkarten, Rückseiten, Symbole und Töne stammen von Parlour selbst.
credits-pictures = Bilder
credits-pictures-detail = Die Bilder der mitgelieferten Stapel und der Themen sind Twemoji (github.com/jdecked/twemoji), © Twitter, Inc. und weitere Mitwirkende. Sie werden unverändert unter der Lizenz Creative Commons Namensnennung 4.0 verwendet (creativecommons.org/licenses/by/4.0).
credits-words = Wörter
credits-words-detail = Die Wörter der Themen sind die Emoji-Namen aus CLDR (cldr.unicode.org), © Unicode, Inc., unter der Unicode License v3 (unicode.org/license.txt). Manche sind gekürzt oder durch Wörter von einem Sprachmodell ersetzt.
credits-type = Schrift
credits-type-detail = Noto Sans, © Google Inc., unter der SIL Open Font License 1.1 (openfontlicense.org).
credits-software = Software
credits-software-detail = Gebaut unter anderem mit egui, cosmic-text, resvg, calamine, miniaudio, Symphonia, FSRS und SQLite.
credits = Quellen
help-title = So geht { $game }
help-close = Alles klar
home-tagline = Kleine Spieleklassiker, richtig gut gemacht
parlour = Parlour
high-scores = Bestenliste
scores-unreadable = Die Ergebnisse lassen sich nicht anzeigen
scores-none = Noch keine Bestenliste
scores-none-detail = Spiel allein ein Spiel zu Ende, dann stehst du hier. Jeder Stapel hat für jede Größe eigene Top 5.
scores-empty = Noch keine Ergebnisse.
scores-name = Name
scores-date = Datum
scores-rank = { $rank }.
scores-row = { $rank } { $name }, { $score } { $heading }, { $date }
scores-row-this-game = { $row }, dieses Spiel
start = Starten
settings-done = Fertig
settings-language = Sprache
settings-language-system = Automatisch
settings-theme-system = Automatisch
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-theme = Design
settings-text-normal = Normal
settings-text-large = Groß
settings-text-largest = Sehr groß
settings-text = Text, wenn Platz ist
settings-sound-on = An
settings-sound-off = Aus
settings-sound = Ton
settings-motion-full = Voll
settings-motion-reduced = Reduziert
settings-motion = Bewegung
settings-in-memory = Bei Memory
settings-misses-click = Beim nächsten Klick
settings-misses-timer = Nach kurzer Zeit
settings-misses = Wieder umdrehen
settings-found-keep = Bleiben liegen
settings-found-remove = Verschwinden
settings-found = Gefundene Paare
unfinished = Offene Spiele
unfinished-show-more = Mehr zeigen
discard-detail = Das wird endgültig gelöscht: { $name }.
discard-no = Behalten
discard-yes = Verwerfen
discard-question = Dieses Spiel verwerfen?
unfinished-name = { $game }, { $progress }
unfinished-last-played = { $game }, zuletzt: { $when }
unfinished-damaged = { $file } lässt sich nicht öffnen
unfinished-continue = Fortsetzen
unfinished-continue-named = Fortsetzen: { $name }
unfinished-discard = Verwerfen
unfinished-discard-named = Verwerfen: { $name }
home-due =
    { $words ->
        [one] { $words } Wort ist fällig
       *[other] { $words } Wörter sind fällig
    }
home-due-for =
    { $words ->
        [one] { $words } Wort ist für { $name } fällig
       *[other] { $words } Wörter sind für { $name } fällig
    }
home-due-deck = { $deck } wiederholen

## Any game

seats-players = Spieler
seats-person = Person
seats-add-a-person = Person dazu
seats-computer = Computer
seats-add-a-computer = Computer dazu
seats-name-of = Name von Spieler { $number }
seats-name-if-you-like = Name, wenn du magst
seats-computer-in = Computer auf Platz { $number }
seats-remove = Spieler { $number } entfernen
hint-detail = Ein Spiel mit Tipps kommt nicht in die Bestenliste.
play-on = Weiterspielen
hint-yes = Tipp zeigen
hint-question = Möchtest du einen Tipp?
leave-game-detail = Es ließ sich nicht speichern, die letzten Züge gehen also verloren.
leave-game-yes = Verlassen
leave-game-question = Dieses Spiel verlassen?
result = Ergebnis
review = Analyse
game-no-sound = Kein Ton
game-hint = Tipp
how-to-play = Anleitung
settings = Einstellungen
game-silent-tiles = Tonkarten zeigen ihre Namen.
result-play-again = Noch einmal
result-change-game = Spiel ändern
home = Menü
result-reviewing = Das Spiel wird analysiert …
result-your-name = Dein Name
result-name-field = Name für die Bestenliste
result-name-offered = { $name }, wenn du nichts anderes eingibst
result-play-missed = Fehler üben
result-play-memory = Memory spielen
result-deck = Zum Stapel
set-up-deck-page = Stapel lernen
gentle-play = Sanftes Spiel
gentle-about = Für kleine Kinder oder Menschen mit Demenz: wenige große Paare, und nichts kann schiefgehen. Parlour startet mit diesem Spiel, bis du das ausschaltest.

## Memory

memory-help-tiles = Jede Karte hat ein Gegenstück: ihren Zwilling oder ihre Antwort. Klicke auf zwei Karten, um sie aufzudecken.
memory-help-turns = Sind sie ein Paar, gehören sie dir, und du bist noch einmal dran. Wenn nicht, merk dir, wo sie liegen: Sie werden wieder umgedreht, wenn du weiterspielst.
memory-help-winning = Allein suchst du alle Paare mit möglichst wenigen Versuchen. Zu mehreren gewinnt, wer die meisten Paare findet.
memory-help-halves = Auf einem Spielfeld in Hälften deckst du eine Frage und eine Antwort auf.
memory-help-sounds = Klicke noch einmal auf eine Tonkarte, um sie wieder zu hören. Das kostet nichts.
memory-help-keys = Die Pfeiltasten wählen eine Karte, Enter oder die Leertaste deckt sie auf. Esc speichert und führt ins Menü.
memory-heard-turn-passes = Die Karten sind wieder verdeckt. Jetzt ist { $name } dran.
memory-heard-turned-back = Die Karten sind wieder verdeckt.
memory-set-up-board =
    { $pairs ->
        [one] { $pairs } Paar ({ $size })
       *[other] { $pairs } Paare ({ $size })
    }
memory-set-up-summary = { $deck }, { $board }, { $players } Spieler
memory-deck-loading = der Stapel wird noch gelesen
memory-board = Spielfeld
memory-pairs = Paare
memory-grid = Raster
memory-size-by = Größe als
memory-rows = Zeilen
memory-columns = Spalten
memory-sides = Seiten
part-heading = Teil des Stapels
part-lessons = Lektionen
part-all-lessons = Alle Lektionen
part-lesson =
    { $pairs ->
        [one] { $name } ({ $pairs } Paar)
       *[other] { $name } ({ $pairs } Paare)
    }
part-rows = Zeilen
part-all-rows = Alle
part-some-rows = Einige
part-from = Ab Zeile
part-span = Von „{ $first }“ bis „{ $last }“
part-to = Bis Zeile
memory-mixed = Gemischt
memory-in-halves = In Hälften
memory-a-sound = ein Ton
memory-tiles = Karten
memory-language = Sprache lernen
memory-no-language = Keine
memory-topic = { $topic } auf { $language }
memory-own-deck-about =
    { $pairs ->
        [one] dein eigener Stapel mit { $pairs } Paar
       *[other] dein eigener Stapel mit { $pairs } Paaren
    }
memory-deck-about = { $deck }: { $about }.
memory-tile-matched = gefunden
memory-tile-missed = kein Paar
memory-tile-partner = das Gegenstück
memory-tile-shown-before = schon gesehen
memory-tile-state = { $face }, { $state }
memory-board-for-practice = { $deck }, { $size }, zum Üben
memory-board-in-play = { $deck }, { $size }
memory-your-turn = Du bist dran
memory-whose-turn = { $name } ist dran
memory-next-up = Danach: { $name }
memory-all-found = Alle gefunden!
memory-last-pair = Das war das letzte Paar.
memory-not-a-pair = Kein Paar
memory-remember-where-they-are = Merk dir, wo sie liegen.
memory-is-choosing = überlegt …
memory-now-find-its-partner = Finde jetzt das Gegenstück.
memory-now-find-its-question = Finde jetzt die Frage.
memory-now-find-its-answer = Finde jetzt die Antwort.
memory-turn-over-a-tile = Deck eine Karte auf.
memory-turn-back = Umdrehen
memory-previous = Zurück
memory-next = Weiter
memory-next-slip = Zum Patzer
memory-guess-slip = Versuch { $guess } von { $guesses }: ein Patzer
memory-guess-pair = Versuch { $guess } von { $guesses }: ein Paar
memory-guess-miss = Versuch { $guess } von { $guesses }: kein Paar
memory-turned-not = { $name } hat { $first } und dann { $second } aufgedeckt, nicht { $partner } in { $position }.
memory-turned = { $name } hat { $first } und dann { $second } aufgedeckt.
memory-slips-label = Patzer
memory-perfect-recall = Ein perfektes Gedächtnis braucht im Schnitt { $guesses } Versuche.
memory-dim-tiles = Blasse Karten waren schon zu sehen.
memory-practise-missed = Die häufigsten Fehler üben
memory-missed-most = Oft verfehlt
memory-practise-these = Diese üben
memory-tile = Zeile { $row }, Spalte { $column }: { $state }
memory-tile-gone = weggenommen
memory-tile-down = verdeckt
memory-tile-of-half-down = { $tile }, verdeckt
gentle-help-match = Tippe auf zwei Karten, die zusammengehören, oder zieh die eine auf die andere. Lass dir ruhig Zeit.
gentle-help-memory = Tippe auf eine Karte, um sie aufzudecken, und such dann die passende. Lass dir ruhig Zeit.
memory-set-up-gentle = ein sanftes Spiel mit dem Stapel { $deck }

## Blackjack

blackjack-set-up-ranked = Das Spiel zählt für die Bestenliste.
blackjack-set-up-unranked = Das Spiel wird nicht gewertet: { $why }.
blackjack-set-up-summary =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }, Start mit { $chips ->
        [one] { $chips } Chip
       *[other] { $chips } Chips
    }.
blackjack-game = Spiel
blackjack-rounds = Runden
blackjack-chips-label = Chips
blackjack-table-rules = Tischregeln
blackjack-correct-me = Mich korrigieren
blackjack-at-once = Sofort
blackjack-decks = Decks
blackjack-blackjack-pays = Blackjack zahlt
blackjack-dealer-on-soft-17 = Geber bei Soft 17
blackjack-stands = Hält
blackjack-hits = Zieht
blackjack-most-split-hands = Max. geteilte Hände
blackjack-surrender-label = Aufgeben
blackjack-no = Nein
blackjack-allowed = Erlaubt
blackjack-cut-card = Trennkarte
blackjack-each-round = Jede Runde
blackjack-shuffle = Mischen
blackjack-reset-table = Zurück zum Standardtisch
blackjack-place-your-bets = Die Einsätze, bitte.
blackjack-ask-insurance = Der Geber zeigt ein Ass. Versichern?
blackjack-next-round = Weiter: Runde { $round } von { $rounds }
blackjack-round = Runde { $round } von { $rounds }
blackjack-rules = { CAPITAL($rules) }. Einsätze von { $least } bis { $most }.
blackjack-in-the-shoe =
    { $cards ->
        [one] { $cards } Karte im Schlitten
       *[other] { $cards } Karten im Schlitten
    }
blackjack-dealer = Geber
blackjack-dealer-hiding = Geber: { $cards } und eine verdeckte Karte. { $total }
blackjack-dealer-in-words = Geber: { $cards }. { $total }
blackjack-stake = Einsatz: { $stake }
blackjack-worth-best = am besten: im Schnitt { $value }
blackjack-worth = im Schnitt { $value }
blackjack-clear = Leeren
blackjack-clear-the-bet = Einsatz leeren
blackjack-bet-add-chips = Chips zum Setzen anklicken
blackjack-bet-is-largest = Mehr kannst du nicht setzen
blackjack-bet-for = Für { $name }
blackjack-bet-and-deal = Und Karten geben
blackjack-add-chip = Einsatz um { $value } erhöhen
blackjack-help-aim = Komm näher an 21 als der Geber, aber nicht darüber.
blackjack-help-counting = J, Q und K zählen 10. Ein Ass zählt 11 (die Summe heißt dann „Soft“) oder 1, wenn 11 zu viel wäre.
blackjack-help-playing = Klicke auf Chips, um zu setzen. Mit „Ziehen“ nimmst du dann eine Karte, mit „Halten“ hörst du auf. Auf jedem Knopf steht, was er tut. Der Geber spielt zuletzt und zieht, bis er mindestens 17 hat.
blackjack-help-winning = Ein Sieg bringt so viel, wie du gesetzt hast. Ein Blackjack, 21 mit den ersten beiden Karten, bringt mehr. Versuche, am Ende möglichst viele Chips zu haben.
blackjack-help-hints = „Tipp“ zeigt, was jede Wahl wert ist, allein nach deiner Hand und der Karte des Gebers. Ein Spiel mit Tipps oder Korrekturen wird nicht gewertet. „Tabelle“ zeigt die Basisstrategie, und mit „Üben“ lernst du sie.
blackjack-help-keys = Enter bestätigt den Einsatz, und Tab führt zu den Chips. Der Buchstabe auf einem Knopf ist seine Taste. Esc speichert und führt ins Menü.
blackjack-heard-bet = { $name } setzt { $stake }.
blackjack-heard-dealt = { $name } bekommt { $card }.
blackjack-heard-upcard = Der Geber zeigt { $card }.
blackjack-heard-to-play = { $name } ist dran, mit { $total }.
blackjack-heard-worth = { $choice }: im Schnitt { $value }.
blackjack-heard-best = Die beste Wahl: { $choice }.
blackjack-dealing = Es wird gegeben …
blackjack-choosing = { $name } überlegt …
blackjack-dealers-turn = Der Geber ist dran …
blackjack-last-round = Das war die letzte Runde.
blackjack-the-card = { $card }
blackjack-bust = Zu viel: { $total }
blackjack-plot-key = Chips je Runde. Gestrichelt: ohne Zufall. Punkte: Fehler.
blackjack-plot-point = Nach Runde { $round }: { $chips }, ohne Zufall { $luckless }.
blackjack-plot-in-words = Ein Diagramm der Chips je Runde: von { $first } auf { $last }, mindestens { $lowest } und höchstens { $highest }
blackjack-player = Spieler
blackjack-mistake = Runde { $round }: { $chose } gewählt, besser { $best }
blackjack-mistake-in-words = { $hand }. { $choice }. Kosten: { $chips }
blackjack-insurance = Versicherung { $result }
blackjack-insurance-short = Vers. { $figures }
named-value = { $what }: { $value }
done = Fertig
menu-ticked = { $label }, ausgewählt
seat-to-play = { $name }: { $score }, am Zug
blackjack-given-up = Aufgegeben
blackjack-to-play = Am Zug
blackjack-hand-in-words = { $name }, Hand { $number }: { $state }
blackjack-between-facts = { ". " }
blackjack-sitting-out = Setzt aus

## Blackjack's chart, and the drill

chart = Tabelle
chart-title = Basisstrategie
chart-title-for = Basisstrategie: { $name }
chart-hands = Hände
chart-hard = Hard
chart-soft = Soft
chart-pairs = Paare
chart-key = Links steht deine Hand, oben die Karte des Gebers. H heißt ziehen, S halten, D doppeln und P teilen. Ein Kleinbuchstabe sagt, was zu tun ist, wenn das nicht geht.
chart-key-with-surrender = Links steht deine Hand, oben die Karte des Gebers. H heißt ziehen, S halten, D doppeln, P teilen und R aufgeben. Ein Kleinbuchstabe sagt, was zu tun ist, wenn das nicht geht.
chart-figures = Eine Zahl zeigt, wie viel Prozent deiner letzten { $answers } Antworten im Training richtig waren.
chart-or-else = { $best }, sonst { $otherwise }
chart-cell = { $cell }: { $play }. { $right } von { $asked } richtig.
chart-cell-new = { $cell }: { $play }. Nicht geübt.
drill-start = Üben
drill-choices = Training
drill-choices-about = Mit „Üben“ spielst du an diesem Tisch Hände ohne Einsatz, und jeder falsche Zug wird korrigiert.
drill-hands = Hände
drill-so-far = { $right } richtig
drill-question = Wie spielst du?
drill-hand-in-words = Du hast { $cards }: { $total }.
drill-next = Nächste Hand
drill-finish = Beenden
drill-more = Weiter üben
drill-to-remember = Zum Merken
drill-missed = Falsch gespielte Hände
drill-mistake = { $hand }: { $answer }, nicht { $chose }, denn das kostet { $cost }.
drill-help-aim = Die Basisstrategie ist der beste Zug für jede Summe gegen jede Karte des Gebers. Sag zu jeder Hand, was sie empfiehlt. Gesetzt wird nichts.
drill-help-leaning = Ein falscher Zug wird mit einer Merkregel korrigiert. Das nächste Training bringt vor allem, was falsch war oder noch nicht drankam, und „Tabelle“ zeigt deinen Stand.
drill-help-keys = Der Buchstabe auf einem Knopf ist seine Taste, und nach einer Korrektur geht es mit Enter weiter. Esc führt ins Menü; jede Antwort bleibt gespeichert.

## Mazes

maze-play-level = { $level } spielen
maze-next-level = Nächstes Level
maze-of-the-day = Labyrinth des Tages
maze-levels = Alle Level
maze-not-cleared = nicht geschafft
maze-daily-about = Jeden Tag ein neues, für alle dasselbe
maze-daily-cleared = Geschafft: { $steps }
maze-go = { $way } gehen
maze-undo = Zurück
maze-retry = Neustart
maze-swipe = Wische oder tippe aufs nächste Feld.
maze-use-arrows = Nimm die Pfeiltasten oder klicke aufs nächste Feld.
maze-frozen =
    { $steps ->
        [one] Die Geister sind noch { $steps } Schritt lang eingefroren.
       *[other] Die Geister sind noch { $steps } Schritte lang eingefroren.
    }
maze-hint-detail = Mit einem Tipp zählen die Sterne dieses Spiels nicht, auch nicht nach einem Neustart. Um sie zu holen, öffne das Level neu aus der Übersicht.
maze-step-back = Schritt zurück
maze-step-on = Schritt vor
maze-step-of = Schritt { $steps } von { $last }
maze-heard-here = Pac-Man steht in { $here } und kann { $ways } gehen.
maze-heard-ghost = { $ghost } steht in { $position } und geht gleich { $way }.
maze-heard-still = { $ghost } steht in { $position } und bleibt dort.
maze-in-words = Das Labyrinth misst { $size }. Kekse: { $cookies }. Kraftpillen: { $pellets }.
maze-help-aim = Friss alle Kekse. Es läuft keine Uhr: Nichts bewegt sich, bevor du es tust.
maze-help-ghosts = Machst du einen Schritt, machen auch die Geister einen; ihr nächstes Feld ist markiert. Du wirst erwischt, wenn du dieses Feld betrittst, frontal mit einem Geist zusammenstößt oder in einen hineinläufst, der stehen bleibt.
maze-help-escapes = Eine Lücke im Rand ist ein Tunnel zur anderen Seite, den Geister nie nehmen. Eine Kraftpille friert sie für { $steps } Schritte ein, und wen du in der Zeit frisst, der ist weg.
maze-help-par = Par ist die kleinste Zahl von Schritten, mit der das Labyrinth zu schaffen ist, und bringt drei Sterne. Zurückgenommene Schritte zählen nicht.
maze-help-keys = Eine Pfeiltaste macht einen Schritt. U oder die Rücktaste nimmt einen zurück, und R startet neu. Esc speichert und führt zur Übersicht.

## Pac-Man

pacman-set-up-summary =
    { $cookies ->
        [one] { $size } mit { $cookies } Keks
       *[other] { $size } mit { $cookies } Keksen
    }
pacman-grid = Spielfeld
pacman-small = Klein
pacman-usual = Normal
pacman-large = Groß
pacman-size = Größe
pacman-rows = Zeilen
pacman-columns = Spalten
pacman-density = Kekse in %
pacman-help-aim = Friss alle Kekse mit möglichst wenigen Befehlen. Niemand jagt dich, also lass dir Zeit und plane den Weg.
pacman-help-commands = Es gibt drei Befehle: nach links drehen, nach rechts drehen und ein Feld vorgehen. Jeder zählt, auch ein Schritt gegen den Rand.
pacman-help-par = Par ist die kleinste Zahl von Befehlen, die das Spielfeld leert. „Tipp“ verrät den nächsten Schritt dorthin, aber ein Spiel mit Tipps wird nicht gewertet.
pacman-help-keys = L und R drehen, M oder die Leertaste geht vor. Eine Pfeiltaste dreht ihn in ihre Richtung und geht vor, was einen, zwei oder drei Befehle kostet. Esc speichert und führt ins Menü.
pacman-heard-turn = Blick { $facing }.
pacman-heard-move = Jetzt in { $position }.
pacman-no-cookies = keine
pacman-grid-in-words = Das Spielfeld misst { $size }. Pac-Man steht in { $here } und schaut { $facing }. Nächste Kekse: { $nearest }.
pacman-left = Links
pacman-right = Rechts
pacman-turn-left = Links drehen
pacman-turn-right = Rechts drehen
pacman-move = Vor
pacman-tap-to-move = Oder tippe aufs nächste Feld. Drehen zählt als Befehl.
pacman-use-arrows = Oder nimm die Pfeiltasten oder klicke aufs nächste Feld
pacman-cookies = Kekse
pacman-moves = Schritte
pacman-per-cookie = Pro Keks
pacman-your-commands = Deine Befehle
pacman-yours = Dein Weg
pacman-route = Weg
pacman-every-turn-counts = Jede Drehung zählt als Befehl.
pacman-route-in-words = Der Weg: { $route }

## Decks

editor-clash =
    { $count ->
        [one] Kommt nie zusammen mit Paar { $others } vor, weil man ihre Seiten verwechseln könnte.
       *[other] Kommt nie zusammen mit den Paaren { $others } vor, weil man ihre Seiten verwechseln könnte.
    }
editor-clashes =
    { $pairs ->
        [one] { $pairs } Paar, davon { $clashing } mit derselben Seite wie ein anderes
       *[other] { $pairs } Paare, davon { $clashing } mit derselben Seite wie ein anderes
    }
drop-hint = Hier ablegen
editor-edit-the-deck = Stapel bearbeiten
editor-new-deck = Neuer Stapel
decks = Stapel
editor-add-a-pair = Neues Paar
editor-save = Speichern
deck-name-field = Name des Stapels
deck-name-label = Name
editor-name-hint = z. B. Woche 3
editor-remove = Entfernen
editor-remove-this-pair = Paar entfernen
editor-twin = Beide gleich
editor-twin-named = Beide gleich: die erste Seite auf die zweite kopieren
editor-pair = Paar { $number }
editor-hint = Enter führt zur nächsten Seite. Hier kannst du eine Liste einfügen und Bilder und Töne ablegen.
editor-search = Suchen
editor-all = Alle
editor-to-mend = Fehlerhaft
editor-nothing-found = Kein Treffer
editor-unmended = Diese Zeile ließ sich nicht als Paar lesen. Korrigiere sie, sonst kommt sie nicht in den Stapel.
editor-lesson = Lektion
editor-lesson-field = Lektion dieses Paars
editor-lesson-hint = Keine
editor-unusable-file = { $file } lässt sich nicht verwenden: { $why }.
leave-editor-detail = Deine Änderungen sind nicht gespeichert.
leave-editor-no = Hierbleiben
leave-editor-yes = Verwerfen
leave-editor-question = Ohne Speichern verlassen?
your-decks = Deine Stapel
decks-unsaved = Nicht gespeichert
decks-make = Eigenen Stapel erstellen
decks-removed = Entfernte Stapel
decks-loading = Suche …
decks-none = Du hast noch keine.
decks-removed-about = Einen entfernten Stapel kannst du zurückholen, { $until }.
decks-restore-named = { $name } zurückholen
decks-restore = Zurückholen
decks-tidy-up = Aufräumen
decks-open-a-file = Datei öffnen
decks-open-a-folder = Ordner öffnen
paste-a-list = Liste einfügen
decks-type-one-in = Eintippen
decks-unnamed = Neuer Stapel
decks-go-on-named = { $name } weiter bearbeiten
decks-go-on = Weiter
deck-play = Spielen
deck-play-named = { $name } spielen
deck-edit = Ändern
deck-edit-named = { $name } ändern
deck-share = Teilen
deck-share-named = { $name } teilen
deck-print = Drucken
deck-print-named = { $name } drucken
deck-export = Export
deck-export-named = Export von { $name }
deck-remove-named = { $name } entfernen
deck-preview-named = { $name } prüfen oder behalten
deck-unkept =
    { $pairs ->
        [one] { $pairs } Paar, geöffnet, aber nicht gespeichert
       *[other] { $pairs } Paare, geöffnet, aber nicht gespeichert
    }
side-kind-text = Text
side-kind-picture = Bild
side-kind-sound = Ton
side-with-picture = Beides
side-only-picture = Bild
side-only-sound = Ton
side-more = Mehr
side-choose = Wählen …
side-crop = Ausschnitt …
side-reading = Lesung
side-reading-hint = z. B. Kana oder Pinyin
crop-title = Ausschnitt
crop-size = Größe
crop-frame = Der Rahmen auf dem Bild; die Pfeiltasten verschieben ihn
crop-automatic = Automatisch
crop-whole = Ganzes Bild
crop-unreadable = Dieses Bild lässt sich nicht lesen.
record = Aufnehmen
record-waiting = Warten auf das Mikrofon.
record-listening = Sprich jetzt. Du hast { $most } Sekunden.
record-level = Lautstärke
record-stop = Stopp
record-made = Aufgenommen, ohne die Stille am Anfang und Ende.
record-silence = Es war nichts zu hören. Prüfe, ob das Mikrofon an ist und Parlour es nutzen darf.
record-play = Anhören
record-again = Nochmal
record-use = Verwenden
languages = Sprachen
languages-about = Jede Seite wird beim Aufdecken in ihrer Sprache vorgelesen.
languages-side = { $side } ({ $example })
languages-unknown = Wählen …
languages-unspoken = Nicht vorlesen
languages-choose = Wählen
notice-languages = Wähle die Sprachen dieser Wörter, um sie zu hören.
additions = Stimmen und Bilder
add-pictures = Bilder ergänzen
add-pictures-no = Nein
add-pictures-yes = Ja
pictures-none = Für weitere Wörter hier gibt es kein Bild. Bilder gibt es nur für Alltagsdinge, und außer bei Englisch musst du zuerst die Sprache wählen.
pictures-found =
    { $pictures ->
        [one] Für ein Wort gibt es ein Bild.
       *[other] Für { $pictures } Wörter gibt es ein Bild.
    }
pictures-added =
    { $pictures ->
        [one] Ein Bild wurde ergänzt. „Rückgängig“ entfernt es wieder.
       *[other] { $pictures } Bilder wurden ergänzt. „Rückgängig“ entfernt sie wieder.
    }
sides-heading = Was die Karten zeigen
sides-as-in-the-deck = Wie im Stapel
side-shows = Karte zeigt
side-hear = { $side } anhören
side-label-hint = Wie es heißt
side-kind = { $side }: { $kind }
pair-row-clashing = { $row }, hat dieselbe Seite wie ein anderes
pair-row-unmended = { $row }, wird bis zur Korrektur ausgelassen
pair-row-picture = Bild { $label }
pair-row-sound = Ton { $label }
pair-row-reading = { $label } ({ $reading })
pair-row-with-picture = { $name } mit Bild
pair-row-with-sound = { $name } mit Ton
pair-row-empty = leer
pair-row = Paar { $number }: { $first } und { $second }
preview-read-as = Gelesen als { $kind }
preview = Vorschau
preview-tab-pairs = Paare ({ $pairs })
preview-tab-notes = Zu prüfen ({ $rows })
preview-show = Zeigen
preview-keep = Behalten
preview-too-few = { $summary }; ein Spielfeld braucht zwei verschiedene Paare
doubts-heading = Stimmt das so?
likely-reading = Lesart { $number }, { $summary }: { $pairs }
likely-pair = { $first } und { $second }
replace-yes = Ersetzen
replace-detail = Du hast schon einen Stapel namens { $name }. Er ginge endgültig verloren.
replace-no = Anderen Namen wählen
replace-question = Den Stapel ersetzen?
changed-detail = { $name } wurde inzwischen in einem anderen Fenster oder Tab geändert. Beim Ersetzen gingen diese Änderungen verloren.
changed-keep-both = Beide behalten
cancel = Abbrechen
changed-title = Der Stapel wurde geändert
tidy-no = Alles behalten
tidy-yes = Löschen
tidy-question = Aufräumen?
remove-detail = Du kannst { $name } zurückholen, { $until }. Gespeicherte Spiele behalten ihre Karten.
remove-no = Behalten
remove-yes = Entfernen
remove-question = Diesen Stapel entfernen?
export-workbook = Tabelle
export-workbook-about = Für Excel, nur mit Wörtern
export-package = ZIP zum Teilen
export-package-about = Mit Bildern und Tönen
export-list = Einfache Liste
export-list-about = CSV, für andere Programme
export-title = Stapel exportieren als
reading-header-row = Kopfzeile
reading-sheet = Blatt
reading-every-sheet = Alle Blätter
reading-hidden = Ausgeblendetes
reading-bullets = Aufzählung
reading-cells-are-html = Zellen sind HTML
reading-column-empty = { $number }: leer
reading-column = { $number }: { $title }
reading-separator = Trennzeichen
reading-rows-end-at = Zeilenende
separator-none = Keins
separator-dash = Strich
separator-tabs = Tabs
separator-spaces = Mehrere Leerzeichen
separator-dots = Punktreihe
separator-brackets = Bedeutung in Klammern
separator-script = Wechsel der Schrift
separator-labels = Kürzel wie Q: und A:
separator-headings = Titelzeilen
separator-paragraphs = Ein Absatz pro Paar
separator-lines = Zeilen im Wechsel
separator-tab = Tab
separator-comma = Komma
separator-semicolon = Semikolon
separator-pipe = Pipe
separator-colon = Doppelpunkt
separator-space = Leerzeichen
separator-line-break = Umbruch
separator-blank-line = Leerzeile
encoding-unicode = Unicode
encoding-western = Westeuropäisch
encoding-central = Mitteleuropäisch
encoding-cyrillic = Kyrillisch
encoding-greek = Griechisch
encoding-turkish = Türkisch
encoding-hebrew = Hebräisch
encoding-arabic = Arabisch
encoding-mac = Alter Mac
encoding-japanese = Japanisch
encoding-simplified = Chinesisch, vereinfacht
encoding-traditional = Chinesisch, traditionell
encoding-korean = Koreanisch
encoding-named = { $script } ({ $name })
reading-encoding = Kodierung
backup = Sicherung
backup-make = Sichern
backup-restore = Sicherung laden

## Notices and tasks

notice-nothing-to-paste = Es gibt keinen Text zum Einfügen. Kopiere zuerst eine Liste mit einem Paar pro Zeile.
notice-busy = Parlour ist noch beschäftigt. Versuch es gleich noch einmal.
task-reading = Stapel wird gelesen
pasted-text = Zwischenablage
brief = { $name }: { $summary }.
task-charting = Tabelle wird berechnet
task-dealing = Karten werden verteilt
task-keeping = Stapel wird gespeichert
task-storing = Stapel wird abgelegt
notice-kept =
    { $pairs ->
        [one] { $name } mit { $pairs } Paar gespeichert.
       *[other] { $name } mit { $pairs } Paaren gespeichert.
    }
notice-pasted = Die eingefügte Liste enthielt { $summary }.
notice-unstored = { $name } ließ sich nicht speichern und bleibt nur, bis diese Seite geschlossen wird: { $why }. Exportiere den Stapel.
task-exporting = Stapel wird exportiert
task-removing = Stapel wird entfernt
notice-removed = { $name } wurde entfernt.
task-restoring = Stapel wird zurückgeholt
notice-restored = { $name } wurde zurückgeholt.
notice-not-removed = { $name } ist nicht mehr unter den entfernten Stapeln.
notice-name-taken = Inzwischen heißt ein anderer Stapel { $name }. Benenne ihn zuerst um.
task-finding-clutter = Überflüssiges wird gesucht
task-tidying = Es wird aufgeräumt
language-unusable = Parlour lässt sich nicht auf { $name } anzeigen: { $why }.
language-no-font = diesem Computer fehlt eine Schrift dafür. Installiere eine, etwa Noto Sans, und starte Parlour neu
settings-unread = Es gelten die Standardeinstellungen, und Änderungen werden nicht gespeichert: { $why }.
settings-unkept = Deine Einstellungen werden nicht gespeichert: { $why }.
deck-preview = Prüfen/behalten
undo = Rückgängig
full-stop = { $phrase }.
notice-left-out =
    { $pairs ->
        [one] { $pairs } Paar wurde ausgelassen. { $reasons }
       *[other] { $pairs } Paare wurden ausgelassen. { $reasons }
    }
notice-dismiss = Meldung schließen
task-reading-files = Dateien werden gelesen
task-fetching = Stapel wird geladen
task-backing-up = Sicherung läuft
task-restoring-backup = Sicherung wird geladen

## Files, sound and starting up

link-bad-seed = Der Startwert im Link ist keine ganze Zahl und wird nicht verwendet.
page-panic-no-reason = ohne Angabe eines Grundes
page-panic = In Parlour ist ein interner Fehler aufgetreten ({ $why }). Gespeicherte Spiele sind sicher. Lade die Seite neu, um es noch einmal zu versuchen.
page-no-webgl = Parlour braucht WebGL, das sich nicht starten ließ: { $why } Lade die Seite neu, um es noch einmal zu versuchen.
window-unopened = Parlour kann sein Fenster nicht öffnen ({ $why }). Es braucht OpenGL 2 oder neuer. Aktualisiere den Grafiktreiber dieses Computers.
narrator-chosen = ausgewählt
narrator-text-field = Textfeld
desktop-what-opens = Eine Wortliste, eine Tabelle, ein Word-Dokument, ein Anki- oder H5P-Paket oder ein Ordner mit Fotos und Aufnahmen. Du kannst sie auch in dieses Fenster ziehen.
desktop-removed-until = bis du aufräumst
desktop-choosing = Wähle im Dateidialog
dialog-decks = Stapel, Bilder und Töne
dialog-open-deck = Stapel öffnen
dialog-open-folder = Ordner mit Bildern oder Tönen öffnen
dialog-pictures = Bilder
dialog-choose-picture = Bild wählen
dialog-sounds = Töne
dialog-choose-sound = Ton wählen
dialog-all-files = Alle Dateien
dialog-unavailable = es ließ sich kein Dateidialog öffnen. Installiere unter Linux xdg-desktop-portal oder zenity. Du kannst Dateien auch in dieses Fenster ziehen
page-what-opens = Eine Wortliste, eine Tabelle, ein Word-Dokument, ein Anki- oder H5P-Paket, eine ZIP-Datei oder Fotos und Aufnahmen.
page-removed-until = bis diese Seite geschlossen oder neu geladen wird
page-choosing = Wird geöffnet
page-save-copied = Dieses Spiel ist auch in einem anderen Tab offen, darum ist das hier eine Kopie.
page-too-large = { $limit }; für mehr brauchst du das Desktop-Programm
page-unreadable = der Browser konnte die Datei nicht lesen
page-too-much = das lässt sich nicht alles öffnen: { $why }
page-no-reason = der Browser hat keinen Grund genannt
sound-unplayable = Ein Ton fehlt oder ist beschädigt, darum zeigt seine Karte den Namen.
dialog-backups = Parlour-Sicherungen
desktop-backup-about = Eine Datei enthält deine Stapel, Fortschritte, Ergebnisse und Einstellungen. Lädst du sie hier oder im Browser, ergänzt sie, was schon da ist.
page-backup-about = Ein Browser kann die Daten dieser Website löschen, Safari etwa nach einer Woche ohne Besuch. Eine Datei enthält deine Stapel, Fortschritte, Ergebnisse und Einstellungen. Lädst du sie, ergänzt sie, was schon da ist.

## The page's scripts

page-application = Parlour. Tab führt von einem Bedienelement zum nächsten.
page-on-screen = Auf dem Bildschirm
page-no-audio = dieser Browser hat kein Web Audio
page-unfetched = ein Teil von Parlour ließ sich nicht laden; prüfe die Verbindung
page-microphone-refused = der Browser darf das Mikrofon nicht nutzen; erlaube es in den Website-Einstellungen neben der Adresse
page-microphone-busy = ein anderes Programm nutzt das Mikrofon
page-microphone-insecure = ein Browser gibt das Mikrofon nur für Seiten frei, deren Adresse mit https beginnt
page-empty-folder = dieser Ordner ist leer
paste-box = Füge die Liste in dieses Feld ein, mit einem Paar pro Zeile.
paste-use = Verwenden
storage-full = er ist voll
storage-blocked = er ist für diese Website gesperrt
storage-unreadable = Deine Stapel und Fortschritte lassen sich nicht aus dem Browserspeicher lesen: { $why }.
storage-failing = Deine Fortschritte, Änderungen an Stapeln und die Bilder der Spiele werden nicht im Browserspeicher abgelegt: { $why }.
storage-refused = der Browserspeicher hat das abgelehnt: { $why }
link-refused = der Stapel { $name } lässt sich nicht öffnen: { $why }
link-other-site = ein Link kann nur Stapel von dieser Website öffnen
link-missing = er liegt nicht auf dieser Website
link-status = die Website meldet { $status }
link-unreachable = er ließ sich nicht von dieser Website laden
link-unnamed = diese Seite

## Match, quiz and spell

match-help = Alle Karten liegen offen. Tippe auf eine Karte und dann auf ihr Gegenstück in der anderen Hälfte, oder zieh die eine auf die andere. Läuft die Stoppuhr, kostet ein falsches Paar eine Sekunde.
match-help-keys = Die Pfeiltasten führen von Karte zu Karte, Enter oder die Leertaste wählt eine aus.
quiz-help = Tippe auf die Karte, die zur oberen passt. Bei Tönen tippst du einmal zum Anhören und noch einmal zum Auswählen.
quiz-help-keys = Die Tasten 1 bis 4 wählen aus, und mit Enter geht es weiter.
spell-help = Schreib die andere Seite der Karte. Großschreibung und Leerzeichen sind egal. Ein fehlender Akzent oder ein falscher Buchstabe in einem langen Wort gilt als Patzer und nicht als Fehler. War deine Antwort doch richtig, wähle „Ich hatte recht“.
spell-help-keys = Enter prüft deine Antwort und führt weiter. Tab führt zu den Knöpfen.
exercise-help = Was du falsch hattest, kommt vor dem Ende noch einmal dran. Tippe auf eine Karte mit Lautsprecher, um sie wieder zu hören.
exercise-count = { $done } von { $total }
exercise-skip = Weiß ich nicht
exercise-next = Weiter
exercise-missed-pairs = Deine Fehler
mark-right = Richtig!
mark-slip = Fast richtig
mark-wrong = Leider nicht
prompt-unheard = Der Ton ist aus, oder für dieses Wort gibt es keine Stimme
prompt-unseen = Das Bild fehlt
tile-to-hear = { $name } anhören
pair-mistaken-for = verwechselt mit { $given }
meet-now = Dieses Paar ist neu. Schau es an und sag es laut.
meet-pair = { $prompt } ist { $answer }
meet-heard = Ein neues Paar: { $prompt } ist { $answer }.
match-now = Tippe auf passende Karten oder zieh sie zusammen.
match-tile-picked = ausgewählt
stopwatch-running = { $seconds } s
quiz-now = Was passt dazu?
quiz-now-sounds = Einmal tippen zum Anhören, noch einmal zum Auswählen.
quiz-heard = Was passt zu { $prompt }?
quiz-tile-right = die richtige Antwort
quiz-tile-wrong = falsch
spell-now = Schreib die andere Seite.
spell-field = Die andere Seite von { $prompt }
spell-check = Prüfen
spell-overrule = Ich hatte recht
spell-difference = Du hast { $typed } geschrieben. Richtig ist { $right }.

## A deck's page

deck-page-games = Lernen und spielen
deck-page-options = Optionen
deck-page-memory = Karten aufdecken
deck-page-match = Paare bilden
deck-page-quiz = Antwort wählen
deck-page-spell = Antwort tippen
deck-page-set-up = Memory: Größe und Spieler
learn-about = Etwa zehn Minuten am Tag
learn-today = Heute: { $due } fällig und { $new } neu
learn-done-today = Für heute fertig. { $outlook }
learn-more = Mehr lernen
focus = Paare
focus-any = Alle
focus-hardest = Schwerste
focus-due = Fällige
ask = Gezeigte Seite
ask-first = Erste
ask-second = Zweite
ask-both = Beide
accents = Schreibweise
accents-lenient = Patzer erlaubt
accents-strict = Genau
stopwatch = Zuordnen auf Zeit
learner = Profil
learner-add = Jemand anderes …
learner-new = Neues Profil
learner-about = Jedes Profil hat in jedem Stapel seinen eigenen Fortschritt. Ein Name bleibt in der Liste, sobald damit eine Frage beantwortet wurde.
learner-name = Name
learner-add-yes = Anlegen
progress-known = { $pairs } gelernt
progress-learning = { $pairs } in Arbeit
progress-new = { $pairs } neu
progress-lessons = Gelernt je Lektion
progress-hardest = Schwerste Paare
progress-forecast = In den nächsten Tagen fällig
progress-file = Fortschritt in { $deck }
file-written = Gespeichert: { $path }.
forecast-today = Heute
forecast-last = In { $days } Tagen
forecast-day = { $words } am { $date }

## A class. The teacher's screen has the room's own words too.

class-title = Als Klasse spielen
class-about = Auf eigenen Handys, ohne Konten
class-open-file = Datei öffnen
class-open = Raum öffnen
class-chosen =
    { $deck }, { $pairs ->
        [one] 1 Paar
       *[other] { $pairs } Paare
    }
class-rooms = Frühere Räume
class-no-rooms = Die Schüler treten einem Raum mit ihren Handys oder Tablets bei, im selben WLAN wie dieser Computer. Ihre Ergebnisse werden hier gespeichert.
class-room = { $time }, Raum { $code }, { $pupils } Schüler
class-unfinished = Raum { $code } wurde nicht geschlossen. Unter „Als Klasse spielen“ kannst du dort weitermachen.
class-take-up = Weiter
class-take-up-named = Weiter mit Raum { $code }
class-results-named = Ergebnisse von Raum { $code }
class-delete = Löschen
class-delete-named = Raum { $code } löschen
class-delete-question = Raum { $code } löschen?
class-delete-detail = Seine Ergebnisse gehen endgültig verloren.
class-close = Schließen
class-close-first = Schließe den Raum, bevor du etwas anderes öffnest.
class-leader = Platz { $rank }: { $name }, { $score }
class-exported = Die Ergebnisse stehen in { $path }.
task-reading-results = Ergebnisse werden gelesen
results-done = Fertig

## Homework and paper

homework = Hausaufgaben
homework-handed-in = Abgegeben
homework-about = Wähle einen Stapel und teile ihn. Kommen die Dateien oder Codes der Schüler zurück, leg sie hier ab oder füge sie ein, gern viele auf einmal.
homework-open = Dateien öffnen
homework-paste = Codes einfügen
homework-detail = { $game }, { $pupils } Schüler, zuletzt eingesammelt: { $time }
homework-results-named = Ergebnisse von { $title }
homework-delete-named = Ergebnisse von { $title } löschen
homework-delete-question = Diese Ergebnisse löschen?
homework-delete-detail = Alles, was zu „{ $title }“ abgegeben wurde, wird hier gelöscht.
share-game = Spiel
share-pairs = Paare pro Person
share-title = Titel
share-file = Eine Datei
share-file-about = Für Computer
share-link = Link oder QR-Code
share-link-about = Auch für Handys
share-scorm = SCORM
share-scorm-about = Für Moodle
link-page = Adresse der Parlour-Seite
link-needs-a-page = Für einen Link muss die Parlour-Seite irgendwo im Netz stehen, etwa auf der Website deiner Schule. Gib ihre ganze Adresse an, mit https am Anfang. Die Wörter stecken im Link selbst, es wird also nichts hochgeladen.
link-qr = Der QR-Code des Links
link-copy = Link kopieren
link-copied = Kopiert
link-save-qr = QR speichern
link-file-instead = Lieber als Datei teilen
link-back = Zurück
print-what = Was
print-sets = Sätze
print-size = Größe
print-backs = Rückseiten
print-save = Als Datei speichern
print-about-cards = { $size } Jeder Satz hat sein eigenes Zeichen. Rückseiten sind für beidseitigen Druck.
print-about-questions = Jeder Satz hat seine eigene Reihenfolge, und die Lösungen stehen am Ende.
desktop-print-opened = Dein Browser sollte die Datei jetzt öffnen.
page-printing = Bei 100 % Skalierung passt es auf A4 und Letter.
page-printing-backs = Drucke beidseitig, über die lange Kante gewendet, und schneide von der Vorderseite.
page-copy-this = Kopiere diesen Link
