### German, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Joining and quoting

unknown-choice = { $what } „{ $given }“ gibt es nicht; wähle { $choices }
between-items = { ", " }
between-long-items = { "; " }
between-sentences = { " " }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
list-and-more = { $named } und noch { $more }
verbatim = { $text }
sentence = { CAPITAL($phrase) }.
date = { $day }.{ $month }.{ $year }
date-and-time = { $date }, { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = bei Memory gibt es keine Tipps, denn es geht ja ums Merken; am Ende folgt eine Analyse
no-hint-betting = Tipps gibt es nur zum Spielen einer Hand; setze zuerst
no-hint-no-move = gerade ist kein Zug zu machen
review-too-early = das Spiel ist nicht zu Ende, und eine Analyse würde zu viel verraten
category = { $game }, { $kind }
position = Zeile { $row }, Spalte { $column }
size-malformed = schreib die Größe als ZEILENxSPALTEN, etwa 4x6
size-too-large = das ist viel zu groß
memory-title = Memory
blackjack-title = Blackjack
pacman-title = Pac-Man
memory-about = Karten aufdecken und Paare finden
blackjack-about = den Geber schlagen, ohne über 21 zu kommen
pacman-about = alle Kekse mit möglichst wenigen Befehlen fressen
memory-score-heading = Versuche
blackjack-score-heading = Chips
memory-guesses =
    { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuche
    }
blackjack-chips =
    { $chips ->
        [one] { $chips } Chip
       *[other] { $chips } Chips
    }
pacman-commands =
    { $commands ->
        [one] { $commands } Befehl
       *[other] { $commands } Befehle
    }
noun-game = Spiel
replay-setup = der Spielaufbau stimmt nicht: { $why }
replay-move = Zug { $number }, „{ $command }“, lässt sich nicht spielen: { $why }
replay-showed-otherwise = ursprünglich war dabei etwas anderes zu sehen
unranked-unfinished = es ist nicht zu Ende
unranked-not-solo = nur Einzelspiele zählen
unranked-seeded = es wurde mit einem gewählten Startwert gemischt
unranked-stacked = die Karten im Schlitten waren vorsortiert
unranked-other-table = nur Spiele am Standardtisch zählen
unranked-broke = am Ende fehlten die Chips zum Setzen
unranked-scripted = es wurde über das JSON-Protokoll gespielt
unranked-hinted = es wurde mit Tipps gespielt
unranked-corrected = Korrekturen waren eingeschaltet
unranked-practice = es ist ein Übungsspiel
unranked-handmade = der Spielstand wurde von Hand geschrieben
name-numbered = { $name } { $number }
name-you = Spieler
name-player = Spieler
play-computers-turn = der Computer ist dran

## Playing cards

not-a-rank = „{ $text }“ ist kein Kartenwert: Nimm A, 2 bis 10, J, Q oder K
not-a-suit = „{ $text }“ ist keine Kartenfarbe: Nimm C, D, H oder S
not-a-card = „{ $text }“ ist keine Karte: Schreib A, 2 bis 10, J, Q oder K und dann C, D, H oder S, etwa 10H
card = { $suit }-{ $rank }
rank-ace = Ass
rank-two = Zwei
rank-three = Drei
rank-four = Vier
rank-five = Fünf
rank-six = Sechs
rank-seven = Sieben
rank-eight = Acht
rank-nine = Neun
rank-ten = Zehn
rank-jack = Bube
rank-queen = Dame
rank-king = König
suit-clubs = Kreuz
suit-diamonds = Karo
suit-hearts = Herz
suit-spades = Pik

## Decks

deck-numbers = Zahlen
deck-numbers-about = die Zahlen ab 1
noun-deck = Stapel
deck-letters = Buchstaben
deck-letters-about = ein Großbuchstabe und sein Kleinbuchstabe
deck-colours = Farben
deck-colours-about = Farben mit ihren Namen
deck-animals = Tiere
deck-animals-about = Bilder von Tieren
deck-toys = Spielzeug
deck-toys-about = Bilder von Spielzeug und Spielen
deck-symbols = Symbole
deck-symbols-about = Bilder von Zeichen und Formen
deck-treasure = Schätze
deck-treasure-about = Bilder von einer Schatzsuche
deck-playing-cards = Spielkarten
deck-playing-cards-about = die 52 Spielkarten
deck-sums = Plusaufgaben
deck-sums-about = eine Aufgabe bis 10 + 10 und ihr Ergebnis
deck-times-tables = Einmaleins
deck-times-tables-about = eine Aufgabe bis 12 × 12 und ihr Ergebnis
deck-french = Französisch
deck-french-about = ein französisches Wort und seine englische Bedeutung
deck-sounds = Geräusche
deck-sounds-about = Geräusche zum Unterscheiden
not-media = Medien heißen emoji:EMOJI, card:KARTE, synth:NAME oder sha256:HASH
deck-has-words = Wörter
deck-has-colours = Farben
deck-has-pictures = Bilder
deck-has-sounds = Töne
showing-word = Wort
showing-picture = Bild
showing-sound = Ton
showing-word-and-picture = Wort und Bild
noun-showing = Anzeigeart
not-a-language = „{ $given }“ ist keine Sprache; gib ein Kürzel wie es oder pt-BR oder einen Namen wie Spanish an
showing-other-way-round = in diesem Stapel ist es umgekehrt; wähle { $swapped }
showing-impossible = Seite { $number } dieses Stapels kann „{ $showing }“ nicht zeigen; wähle { $possible }
quoted = „{ $text }“
quoted-pair = „{ $first } / { $second }“
deck-too-small =
    { $capacity ->
        [one] der Stapel { $deck } reicht für { $capacity } Paar, dieses Spielfeld braucht aber { $wanted }
       *[other] der Stapel { $deck } reicht für { $capacity } Paare, dieses Spielfeld braucht aber { $wanted }
    }
deck-more-clashes =
    { $left_out ->
        [one] und { $left_out } weitere Gruppe
       *[other] und { $left_out } weitere Gruppen
    }
deck-too-alike = { $shortfall }. Diese sind sich für ein gemeinsames Spielfeld zu ähnlich: { $clashes }
deck-name =
    { $name ->
        [numbers] Zahlen
        [letters] Buchstaben
        [colours] Farben
        [animals] Tiere
        [toys] Spielzeug
        [symbols] Symbole
        [treasure] Schätze
        [playing-cards] Spielkarten
        [sums] Plusaufgaben
        [times-tables] Einmaleins
        [french] Französisch
        [sounds] Geräusche
       *[other] { $name }
    }
built-in-label =
    { $name ->
        [dog] Hund
        [cat] Katze
        [mouse] Maus
        [rabbit] Hase
        [fox] Fuchs
        [bear] Bär
        [panda] Panda
        [koala] Koala
        [tiger] Tiger
        [lion] Löwe
        [cow] Kuh
        [pig] Schwein
        [frog] Frosch
        [monkey] Affe
        [hen] Huhn
        [penguin] Pinguin
        [duck] Ente
        [owl] Eule
        [bat] Fledermaus
        [horse] Pferd
        [bee] Biene
        [butterfly] Schmetterling
        [snail] Schnecke
        [ladybird] Marienkäfer
        [turtle] Schildkröte
        [snake] Schlange
        [octopus] Krake
        [crab] Krebs
        [fish] Fisch
        [dolphin] Delfin
        [whale] Wal
        [shark] Hai
        [crocodile] Krokodil
        [zebra] Zebra
        [elephant] Elefant
        [giraffe] Giraffe
        [camel] Kamel
        [sheep] Schaf
        [hedgehog] Igel
        [parrot] Papagei
        [flamingo] Flamingo
        [peacock] Pfau
        [swan] Schwan
        [kangaroo] Känguru
        [rhino] Nashorn
        [hippo] Nilpferd
        [goat] Ziege
        [deer] Hirsch
        [sloth] Faultier
        [ant] Ameise
        [teddy-bear] Teddy
        [balloon] Luftballon
        [kite] Drachen
        [yo-yo] Jo-Jo
        [dice] Würfel
        [jigsaw] Puzzle
        [football] Fußball
        [basketball] Basketball
        [tennis-ball] Tennisball
        [ping-pong] Tischtennis
        [badminton] Federball
        [skittles] Kegel
        [darts] Darts
        [skateboard] Skateboard
        [scooter] Roller
        [bicycle] Fahrrad
        [roller-skate] Rollschuh
        [sledge] Schlitten
        [train] Zug
        [car] Auto
        [fire-engine] Feuerwehr
        [tractor] Traktor
        [helicopter] Hubschrauber
        [rocket] Rakete
        [boat] Boot
        [robot] Roboter
        [dinosaur] Dino
        [unicorn] Einhorn
        [drum] Trommel
        [trumpet] Trompete
        [guitar] Gitarre
        [piano] Klavier
        [paints] Malfarben
        [video-game] Videospiel
        [boomerang] Bumerang
        [nesting-dolls] Matroschka
        [star] Stern
        [heart] Herz
        [moon] Mond
        [sun] Sonne
        [lightning] Blitz
        [flame] Flamme
        [drop] Tropfen
        [rainbow] Regenbogen
        [spiral] Spirale
        [clover] Kleeblatt
        [note] Note
        [bell] Glocke
        [anchor] Anker
        [peace] Frieden
        [yin-yang] Yin und Yang
        [recycling] Recycling
        [infinity] unendlich
        [atom] Atom
        [snowflake] Schneeflocke
        [tick] Haken
        [cross] Kreuz
        [question] Fragezeichen
        [exclamation] Ausrufezeichen
        [plus] plus
        [divide] geteilt
        [circle] Kreis
        [square] Quadrat
        [triangle] Dreieck
        [diamond] Raute
        [no-entry] Einfahrt verboten
        [warning] Achtung
        [flag] Fahne
        [padlock] Schloss
        [light-bulb] Glühbirne
        [hourglass] Sanduhr
        [magnet] Magnet
        [gem] Edelstein
        [crown] Krone
        [ring] Ring
        [coin] Münze
        [money-bag] Geldsack
        [trophy] Pokal
        [medal] Medaille
        [key] Schlüssel
        [map] Landkarte
        [compass] Kompass
        [scroll] Schriftrolle
        [urn] Vase
        [crystal-ball] Kristallkugel
        [beads] Kette
        [pearl] Perle
        [shell] Muschel
        [dagger] Dolch
        [shield] Schild
        [bow] Bogen
        [trident] Dreizack
        [wand] Zauberstab
        [potion] Zaubertrank
        [oil-lamp] Öllampe
        [candle] Kerze
        [telescope] Fernrohr
        [pickaxe] Spitzhacke
        [island] Insel
        [volcano] Vulkan
        [castle] Burg
        [statue] Statue
        [dragon] Drache
        [mermaid] Meerjungfrau
        [genie] Flaschengeist
        [skull] Totenkopf
        [feather] Feder
        [mirror] Spiegel
        [red] rot
        [orange] orange
        [yellow] gelb
        [lime] hellgrün
        [green] grün
        [teal] blaugrün
        [turquoise] türkis
        [sky-blue] hellblau
        [blue] blau
        [navy] dunkelblau
        [purple] lila
        [lilac] flieder
        [magenta] pink
        [pink] rosa
        [maroon] weinrot
        [brown] braun
        [beige] beige
        [white] weiß
        [grey] grau
        [black] schwarz
        [beep] Piepen
        [bubbles] Blubbern
        [buzz] Summen
        [chirp] Zwitschern
        [cuckoo] Kuckuck
        [doorbell] Klingel
        [fanfare] Fanfare
        [gong] Gong
        [heartbeat] Herzschlag
        [horn] Hupe
        [laser] Laser
        [siren] Sirene
        [telephone] Telefon
        [tick-tock] Ticktack
        [whistle] Pfeife
        [wind] Wind
       *[other] { $name }
    }

## Memory

memory-not-a-move = ein Zug lautet „flip ZEILE SPALTE“, etwa „flip 2 3“
memory-refusal-no-tile = in { $position } liegt keine Karte
memory-refusal-already-up = die Karte in { $position } ist schon aufgedeckt
memory-refusal-same-half = { $tile } liegt schon offen; deck jetzt { $other } aus der anderen Hälfte auf
memory-refusal-miss-showing = die letzten beiden Karten waren kein Paar und müssen erst wieder umgedreht werden
memory-refusal-no-miss = es liegen keine falschen Karten zum Umdrehen offen
memory-refusal-over = das Spiel ist zu Ende
memory-flipped = { $name } deckt { $face } in { $position } auf.
memory-matched-twins = Ein Paar!
memory-matched = Ein Paar: { $first } und { $second }!
memory-missed = Kein Paar: { $first } und { $second }.
memory-finished =
    { $guesses ->
        [one] Alle { $pairs } Paare in { $guesses } Versuch gefunden.
       *[other] Alle { $pairs } Paare in { $guesses } Versuchen gefunden.
    }
memory-won-with =
    { $pairs ->
        [one] { $name } gewinnt mit { $pairs } Paar!
       *[other] { $name } gewinnt mit { $pairs } Paaren!
    }
memory-tied-with =
    { $pairs ->
        [one] Unentschieden: { $names } haben je { $pairs } Paar gefunden.
       *[other] Unentschieden: { $names } haben je { $pairs } Paare gefunden.
    }
memory-a-question = eine Frage
memory-an-answer = eine Antwort
memory-layout-out-of-range = ein Spielfeld hat { $least } bis { $most } Karten ({ $fewest_pairs } bis { $most_pairs } Paare), nicht { $tiles }
memory-layout-odd-size =
    { $tiles ->
        [one] { $size } ergibt { $tiles } Karte, für Paare muss die Zahl aber gerade sein; versuch es mit { $even }
       *[other] { $size } ergibt { $tiles } Karten, für Paare muss die Zahl aber gerade sein; versuch es mit { $even }
    }
memory-layout-odd-tiles = es sind { $tiles } Karten, für Paare muss die Zahl aber gerade sein
memory-layout-columns = { $tiles } Karten lassen sich nicht auf { $columns } Spalten verteilen
memory-easy-about = merkt sich eine Karte selten beim ersten Mal
memory-medium-about = merkt sich die letzten ein, zwei Züge
memory-hard-about = merkt sich etliche Züge
memory-perfect-about = vergisst nichts
memory-master-about = vergisst nichts und weiß, wann man besser nichts verrät
memory-easy = Leicht
memory-medium = Mittel
memory-hard = Schwer
memory-perfect = Perfekt
memory-master = Meister
memory-easy-computer = Computer (leicht)
memory-medium-computer = Computer (mittel)
memory-hard-computer = Computer (schwer)
memory-perfect-computer = Computer (perfekt)
memory-master-computer = Computer (Meister)
memory-keys-differ = die beiden Karten mit „{ $label }“ haben verschiedene Schlüssel; verschiebe Schlüssel und Motiv immer zusammen
memory-headline = Alle Paare gefunden!
memory-headline-won = { $name } gewinnt!
memory-progress =
    { $pairs ->
        [one] { $deck } { $size }, { $found } von { $pairs } Paar, { $detail }
       *[other] { $deck } { $size }, { $found } von { $pairs } Paaren, { $detail }
    }
memory-category-in-halves = { $board } in Hälften
memory-category = { $deck } { $size }
memory-category-short =
    { $pairs ->
        [one] { $deck } { $size } ({ $pairs } Paar)
       *[other] { $deck } { $size } ({ $pairs } Paare)
    }
memory-verdict =
    { $guesses ->
        [one] { $guesses } Versuch; ein perfektes Gedächtnis braucht im Schnitt { $perfect } Versuche.
       *[other] { $guesses } Versuche; ein perfektes Gedächtnis braucht im Schnitt { $perfect } Versuche.
    }
memory-verdict-all =
    { $guesses ->
        [one] Insgesamt { $guesses } Versuch; ein perfektes Gedächtnis braucht im Schnitt { $perfect } Versuche.
       *[other] Insgesamt { $guesses } Versuche; ein perfektes Gedächtnis braucht im Schnitt { $perfect } Versuche.
    }
memory-verdict-seat =
    { $name } hat { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    } in { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    } gefunden ({ $slips }).
memory-slip-key = Ein Patzer ist ein Fehlversuch, obwohl das Gegenstück der ersten Karte schon zu sehen war.
memory-no-slips = keine Patzer
memory-slips = { $slips } Patzer
memory-setup-unpaired =
    { $tiles ->
        [one] Schlüssel { $key } steht auf { $tiles } Karte, ein Paar hat aber zwei
       *[other] Schlüssel { $key } steht auf { $tiles } Karten, ein Paar hat aber zwei
    }
memory-setup-same-half = beide Karten mit Schlüssel { $key } liegen in derselben Hälfte
memory-setup-seats = Memory ist für 1 bis { $most } Spieler, nicht für { $seats }

## Blackjack

blackjack-time-to-bet = jetzt wird gesetzt
blackjack-time-to-insure = jetzt heißt es versichern oder ablehnen
blackjack-time-to-play = jetzt wird die Hand gespielt
blackjack-time-for-dealer = der Geber ist dran
blackjack-time-over = das Spiel ist zu Ende
blackjack-refusal-not-a-bet = ein Einsatz ist ein Vielfaches von { $least } zwischen { $least } und { $most }
blackjack-refusal-too-few-chips = das kostet { $needed } Chips, und du hast { $held }
blackjack-refusal-not-two-cards = du kannst nur mit den ersten beiden Karten einer Hand { $action }
blackjack-refusal-not-a-pair = nur zwei gleichwertige Karten lassen sich teilen
blackjack-refusal-split-limit = an diesem Tisch darf man in höchstens { $hands } Hände teilen
blackjack-refusal-no-surrender = an diesem Tisch darf man nicht aufgeben
blackjack-refusal-surrender-after-split = nach dem Teilen darf man nicht aufgeben
blackjack-effect-insure = { $cost } auf einen Blackjack des Gebers setzen, um { $winnings } zu gewinnen
blackjack-effect-decline = ohne Versicherung weiterspielen
blackjack-effect-hit = noch eine Karte nehmen
blackjack-effect-stand = bei { $points } aufhören
blackjack-effect-double = noch { $stake } setzen und genau eine Karte nehmen
blackjack-effect-split = noch { $stake } setzen und jede Karte als eigene Hand spielen
blackjack-effect-surrender = die Hand aufgeben und { $refund } zurückbekommen
blackjack-insure = versichern
blackjack-decline = ablehnen
blackjack-hit = ziehen
blackjack-stand = halten
blackjack-double = doppeln
blackjack-split = teilen
blackjack-surrender = aufgeben
blackjack-bet = { $stake } setzen
blackjack-not-a-move = ein Zug lautet „bet N“, hit, stand, double, split, surrender, insure oder decline
blackjack-making-bust = { $card }, macht { $total }: überkauft
blackjack-making = { $card }, macht { $total }
blackjack-insured = { $name } versichert sich für { $stake }.
blackjack-declined = { $name } lehnt die Versicherung ab.
blackjack-peeked-blackjack = Der Geber schaut nach und hat einen Blackjack.
blackjack-peeked = Der Geber schaut nach: kein Blackjack.
blackjack-insurance-settled = { $name } { $gain } bei der Versicherung.
blackjack-did-hit = { $name } zieht { $card }.
blackjack-stood = { $name } hält bei { $total }.
blackjack-doubled = { $name } doppelt und bekommt { $card }.
blackjack-did-split = { $name } teilt.
blackjack-surrendered = { $name } gibt auf.
blackjack-revealed = Der Geber deckt auf: { $card }.
blackjack-drew = Der Geber zieht { $card }.
blackjack-gain-on-hand = { $gain } bei Hand { $hand }
blackjack-settled-blackjack = { $name } { $gain } mit einem Blackjack!
blackjack-settled-push = { $name } { $gain } und behält den Einsatz.
blackjack-settled = { $name } { $gain }.
blackjack-shuffled-all = Die Trennkarte ist erreicht, also wird der Schlitten gemischt.
blackjack-shuffled-discards = Der Schlitten ist leer, also werden die abgelegten Karten gemischt.
blackjack-shuffled-extra = Alle Karten liegen auf dem Tisch, also wird ein Ersatzdeck geöffnet.
blackjack-up = { $difference } im Plus
blackjack-even = plus/minus null
blackjack-down = { $difference } im Minus
blackjack-finished-with =
    { $chips ->
        [one] { $name } hat am Ende { $chips } Chip ({ $change })
       *[other] { $name } hat am Ende { $chips } Chips ({ $change })
    }
blackjack-over-early =
    { $rounds ->
        [one] Das Spiel ist nach { $rounds } Runde zu Ende, weil die Chips für keinen Einsatz mehr reichen. { $standings }.
       *[other] Das Spiel ist nach { $rounds } Runden zu Ende, weil die Chips für keinen Einsatz mehr reichen. { $standings }.
    }
blackjack-over =
    { $rounds ->
        [one] Das Spiel ist nach { $rounds } Runde zu Ende. { $standings }.
       *[other] Das Spiel ist nach { $rounds } Runden zu Ende. { $standings }.
    }
blackjack-won = gewinnt { $difference }
blackjack-pushed = spielt unentschieden
blackjack-lost = verliert { $difference }
blackjack-hint-chips = { $chips } Chips
blackjack-hand-too-short = eine Hand hat mindestens zwei Karten
blackjack-hand-bust = diese Hand liegt über 21, hat also verloren und keine Wahl mehr
blackjack-hand-too-many =
    { $decks ->
        [one] ein Schlitten mit { $decks } Deck hat nur { $most } Karten vom Wert { $rank }
       *[other] ein Schlitten mit { $decks } Decks hat nur { $most } Karten vom Wert { $rank }
    }
blackjack-headline-won = { $name } hat die Nase vorn!
headline-tie = Unentschieden!
blackjack-headline-broke = Keine Chips mehr
blackjack-headline-up =
    { $chips ->
        [one] { $chips } Chip im Plus!
       *[other] { $chips } Chips im Plus!
    }
blackjack-headline-even = Plus/minus null
blackjack-headline-down =
    { $chips ->
        [one] { $chips } Chip im Minus
       *[other] { $chips } Chips im Minus
    }
blackjack-progress = Runde { $round } von { $rounds }, { $detail }
blackjack-category = Standardtisch
blackjack-review-key = In gewonnenen Chips. Der Hausvorteil ist der Durchschnitt bei bestem Spiel mit diesen Einsätzen, „Spiel“ sind die Kosten der Fehler, und der Rest ist Glück. Bewertet wird nach der genauen Hand und der offenen Karte des Gebers, ohne andere Karten zu zählen.
blackjack-no-choices = keine Entscheidungen
blackjack-no-mistakes =
    { $choices ->
        [one] kein Fehler bei { $choices } Entscheidung
       *[other] kein Fehler bei { $choices } Entscheidungen
    }
blackjack-mistakes =
    { $mistakes } Fehler bei { $choices ->
        [one] { $choices } Entscheidung
       *[other] { $choices } Entscheidungen
    }
blackjack-mistakes-costing = { $record } (Kosten: { $cost } Chips)
blackjack-verdict-unlucky = { $name }: { $record }; Pech hat { $luck } gekostet.
blackjack-verdict-lucky = { $name }: { $record }; Glück hat { $luck } gebracht.
blackjack-house-edge = Hausvorteil
blackjack-play = Spiel
blackjack-luck = Glück
blackjack-result = Ergebnis
blackjack-as-the-chart = { $choice } (laut Tabelle)
less-than = <{ $number }
name-computer = Computer
blackjack-setup-out-of-range = Blackjack erlaubt { $least } bis { $most } { $what }, nicht { $found }
blackjack-setup-stack =
    { $decks ->
        [one] die vorsortierten Karten enthalten { $card } öfter als ein Schlitten mit { $decks } Deck
       *[other] die vorsortierten Karten enthalten { $card } öfter als ein Schlitten mit { $decks } Decks
    }
blackjack-limit-players = Spieler
blackjack-limit-chips = Startchips
blackjack-limit-rounds = Runden
blackjack-limit-decks = Decks
blackjack-limit-splitting = Hände als Grenze beim Teilen
blackjack-rule-decks =
    { $decks ->
        [one] { $decks } Deck
       *[other] { $decks } Decks
    }
blackjack-rule-pays = Blackjack zahlt { $odds }
blackjack-rule-stands = Geber hält bei Soft 17
blackjack-rule-hits = Geber zieht bei Soft 17
blackjack-rule-split =
    { $hands ->
        [one] Teilen bis { $hands } Hand
       *[other] Teilen bis { $hands } Hände
    }
blackjack-rule-surrender = spätes Aufgeben
blackjack-rule-shuffle = jede Runde neu gemischt
blackjack-natural = Blackjack
blackjack-hand-against = { $ranks } ({ $total }) gegen { $upcard }
blackjack-soft = Soft { $points }
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = Hard { $points }
blackjack-row-pair = { $rank }er-Paar
blackjack-row-aces = Ass-Paar
blackjack-cell = { $row } gegen { $upcard }
blackjack-rows-two = { $first } oder { $last }
blackjack-rows-range = { $first } bis { $last }
blackjack-rows-or-less = { $last } oder weniger
blackjack-rows-or-more = { $first } oder mehr
blackjack-rows-barred = { $hands }, wenn du nicht { $action } kannst
blackjack-upcards-range = { $first } bis { $last }
blackjack-thumb = { $hands }: { $cases }, sonst { $action }
blackjack-thumb-against = gegen { $upcards } { $action }
blackjack-thumb-always = { $hands }: immer { $action }
blackjack-never-insure = nie versichern
blackjack-cost = { $percent } % des Einsatzes
blackjack-cost-slight = weniger als { $percent } % des Einsatzes
blackjack-corrected = Bei { $cell } solltest du { $answer }, nicht { $chose }. Der Fehler kostet im Schnitt { $cost }.
blackjack-corrected-insurance = Die Versicherung kostet im Schnitt { $cost }.
blackjack-corrected-for = { $name }: { $correction }
blackjack-hint-agrees = Das sagt auch die Tabelle: bei { $cell } { $best }.
blackjack-hint-disagrees = Laut Tabelle sollst du bei { $cell } { $chart }, aber mit genau diesen Karten ist es besser zu { $best }.
drill-title = Blackjack-Training
drill-about = Blackjack üben: wann man zieht, hält, doppelt und teilt
drill-not-a-move = ein Zug lautet hit, stand, double, split oder surrender
drill-refusal-unanswered = sag zuerst, was mit dieser Hand zu tun ist
drill-refusal-answered = diese Hand ist schon beantwortet
drill-setup-hands = ein Training hat 1 bis { $most } Hände, nicht { $found }
drill-setup-blackjack = eine der Hände ist ein Blackjack, bei dem es nichts zu entscheiden gibt
drill-right = Richtig: bei { $cell } { $answer }.
drill-headline = { $right } von { $hands } richtig
drill-progress = Hand { $hand } von { $hands }
drill-verdict-perfect = Du hast jede Hand nach der Tabelle gespielt.
drill-verdict-missed =
    { $missed ->
        [one] Die falsch gespielte Hand kommt im nächsten Training wieder.
       *[other] Die { $missed } falsch gespielten Hände kommen beim Üben wieder.
    }
drill-record = { $seen } von { $cells } Feldern geübt, { $percent } % richtig.
drill-record-none = Noch kein Feld geübt.
no-hint-drill = im Training gibt es keine Tipps; schau stattdessen in die Tabelle

## Pac-Man

pacman-hint-left = Dreh dich nach links.
pacman-hint-right = Dreh dich nach rechts.
pacman-hint-move = Geh vor.
pacman-hint-exact =
    { $commands ->
        [one] Der beste Weg braucht von hier { $commands } Befehl.
       *[other] Der beste Weg braucht von hier { $commands } Befehle.
    }
pacman-hint-found =
    { $commands ->
        [one] Der beste gefundene Weg braucht von hier { $commands } Befehl.
       *[other] Der beste gefundene Weg braucht von hier { $commands } Befehle.
    }
pacman-par = Par
pacman-par-found = Par (bester Fund)
pacman-par-is-exact = mit weniger Befehlen geht es nicht
pacman-par-is-found = der beste gefundene Weg
pacman-verdict-beaten = Du hast den besten gefundenen Weg unterboten, also ist Par jetzt { $par }!
pacman-verdict-made = Par ist { $par } ({ $what }), und du hast es geschafft!
pacman-verdict-over = Par ist { $par } ({ $what }). Du liegst { $over } über Par.
pacman-command-left = links
pacman-command-right = rechts
pacman-command-move = vor
noun-command = Befehl
pacman-over = alle Kekse sind gefressen
pacman-facing-up = nach oben
pacman-facing-right = nach rechts
pacman-facing-down = nach unten
pacman-facing-left = nach links
pacman-bumped = Pac-Man stößt an den Rand und bleibt stehen.
pacman-ate = Pac-Man frisst einen Keks!
pacman-finished =
    { $commands ->
        [one] Das Spielfeld ist leer, nach { $commands } Befehl.
       *[other] Das Spielfeld ist leer, nach { $commands } Befehlen.
    }
pacman-headline = Alle Kekse gefressen!
pacman-progress =
    { $cookies ->
        [one] { $size }, { $eaten } von { $cookies } Keks, { $commands }
       *[other] { $size }, { $eaten } von { $cookies } Keksen, { $commands }
    }
pacman-category =
    { $cookies ->
        [one] { $size } mit { $cookies } Keks
       *[other] { $size } mit { $cookies } Keksen
    }
pacman-repeated = { $command }×{ $times }
pacman-setup-size = ein Spielfeld hat mindestens zwei Felder und misst höchstens { $most }x{ $most }, nicht { $size }
pacman-setup-no-cookies = es gibt keine Kekse
pacman-setup-cookie = in { $position } ist kein Platz für einen Keks
pacman-not-a-density = gib als ganze Zahl von 1 bis 100 an, wie viel Prozent der Felder einen Keks haben
pacman-none-eaten = entfällt, da kein Keks gefressen wurde
pacman-eaten-of = { $eaten } von { $cookies }
pacman-score-heading = Befehle
pacman-moves-among = Davon Schritte
pacman-cookies-eaten = Gefressene Kekse
pacman-commands-per-cookie = Befehle pro Keks

## Mazes

maze-title = Labyrinthe
maze-about = Pac-Man Schritt für Schritt an den Geistern vorbeiführen
maze-level = Level { $number }
maze-level-title = Level { $number }
maze-dated-title = Labyrinth vom { $date }
maze-drawn-title = Dein Labyrinth
maze-not-yet = dieser Tag liegt in der Zukunft
maze-of-the-day-dated = das Labyrinth vom { $date }
maze-drawn = ein eigenes Labyrinth
maze-not-a-level = gib ein Level von 1 bis { $last }, „today“ oder ein Datum wie 2027-01-31 an
maze-chapter-ideas = Eins nach dem anderen
maze-chapter-two = Zwei Geister
maze-chapter-three = Drei Geister
maze-chapter-four = Vier Geister
maze-ghost-eaten = { $ghost } wurde gefressen.
maze-pacer = Pendler
maze-rover = Streuner
maze-hunter = Jäger
maze-echo = Echo
maze-pacer-rule = Pendler läuft auf einer Linie hin und her.
maze-rover-rule = Streuner hat die Wand immer rechts von sich.
maze-hunter-rule = Jäger nimmt den kürzesten Weg zu dir.
maze-echo-rule = Echo macht deinen letzten Schritt nach, wenn es geht.
maze-idea-cookies = Friss alle Kekse.
maze-idea-order = Die Reihenfolge zählt. Schaffst du Par, gibt es drei Sterne.
maze-idea-tunnel = Eine Lücke im Rand ist ein Tunnel zur anderen Seite.
maze-idea-first-ghost = Ein Geist geht, wenn du gehst. Meide sein nächstes Feld und stoß nie frontal mit ihm zusammen.
maze-idea-ghost = Das ist { $ghost }. Jeder Geist folgt seiner eigenen Regel.
maze-idea-escape = Geister nehmen nie einen Tunnel.
maze-idea-pellet = Eine Kraftpille friert die Geister für { $steps } Schritte ein, und du kannst sie fressen.
maze-not-a-move = ein Zug lautet „go up“, „go down“, „go left“, „go right“, undo oder retry
maze-refusal-wall = dort ist eine Wand
maze-refusal-caught = { $ghost } hat dich erwischt; nimm den Schritt zurück oder starte neu
maze-refusal-at-the-start = es gibt keinen Schritt zum Zurücknehmen
maze-ate-pellet = Die Geister sind für { $steps } Schritte eingefroren.
maze-ate-ghost = Du hast { $ghost } gefressen!
maze-caught = { $ghost } hat dich erwischt!
maze-caught-head-on = Du bist mit { $ghost } zusammengestoßen!
maze-caught-standing = Du bist { $ghost } in die Arme gelaufen!
maze-finished =
    { $steps ->
        [one] Das Labyrinth ist geschafft, in { $steps } Schritt.
       *[other] Das Labyrinth ist geschafft, in { $steps } Schritten.
    }
maze-steps =
    { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
maze-stars =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
maze-stars-of = { $stars } von { $most } Sternen
maze-headline =
    { $stars ->
        [3] Drei Sterne!
        [2] Zwei Sterne!
       *[other] Ein Stern!
    }
maze-progress =
    { $cookies ->
        [one] { $level }, { $eaten } von { $cookies } Keks
       *[other] { $level }, { $eaten } von { $cookies } Keksen
    }
maze-score-heading = Schritte
maze-hint-exact =
    { $steps ->
        [one] Geh { $way }. Der beste Weg braucht von hier { $steps } Schritt.
       *[other] Geh { $way }. Der beste Weg braucht von hier { $steps } Schritte.
    }
maze-hint-found =
    { $steps ->
        [one] Geh { $way }. Der beste gefundene Weg braucht von hier { $steps } Schritt.
       *[other] Geh { $way }. Der beste gefundene Weg braucht von hier { $steps } Schritte.
    }
maze-hint-lost = Nimm den Schritt zurück. Von hier kannst du nicht gewinnen.
maze-hint-none-found = Nimm den Schritt zurück. Von hier wurde kein Weg zum Sieg gefunden.
maze-par-is-exact = mit weniger Schritten geht es nicht
maze-verdict-lost-par = Ab Schritt { $step } war Par nicht mehr zu schaffen.
maze-verdict-two-stars = Zwei Sterne gibt es für höchstens { $steps } Schritte.
maze-setup-impossible = dieses Labyrinth ist nicht zu schaffen
maze-setup-too-hard = für dieses Labyrinth wurde keine Lösung gefunden
maze-picture-shape = ein Labyrinth wird mit einer ungeraden Zahl von Zeilen gezeichnet (3 bis { $most }), jede mit derselben ungeraden Zahl von Zeichen (3 bis { $most })
maze-picture-symbol = „{ $symbol }“ gehört nicht in { $position } der Zeichnung; sie hat Wände zwischen den Feldern, einen Pac-Man und höchstens { $cookies } Kekse, { $pellets } Kraftpillen und jeden Geist einmal
maze-picture-empty = ein Labyrinth braucht Pac-Man und einen Keks

## Saves, scores and settings

file-read-only = die Datei ist schreibgeschützt
file-is-folder = das ist ein Ordner
file-is-device = Windows hält diesen Namen für ein Gerät frei; wähle einen anderen
file-links-in-circle = die Verknüpfungen führen im Kreis
store-no-folder = dieses Benutzerkonto hat keinen Datenordner; setze PARLOUR_HOME auf einen Ordner, den Parlour nutzen darf
store-occupied = { $path } gibt es schon
store-too-large = { $path } ist zu groß: Ein Spielstand fasst höchstens { $most } MiB
store-browser-unusable = der Browserspeicher lässt sich nicht nutzen: { $cause }
store-browser-unwritable = Fehler beim Schreiben in den Browserspeicher: { $cause }
store-gone = dieses Spiel ist nicht im Browserspeicher: Es wurde beendet oder verworfen
cannot-create = Fehler beim Anlegen von { $path }: { $cause }
cannot-delete = Fehler beim Löschen von { $path }: { $cause }
cannot-list = Fehler beim Auflisten von { $path }: { $cause }
cannot-read = Fehler beim Lesen von { $path }: { $cause }
cannot-read-scores = Fehler beim Lesen der Bestenliste in { $path }: { $cause }
cannot-record-name = Fehler beim Speichern des Namens in { $path }: { $cause }
cannot-record-score = Fehler beim Speichern des Ergebnisses in { $path }: { $cause }
cannot-remove = Fehler beim Entfernen von { $path }: { $cause }
cannot-restore = Fehler beim Wiederherstellen von { $path }: { $cause }
cannot-tidy = Fehler beim Aufräumen von { $path }: { $cause }
cannot-write = Fehler beim Schreiben von { $path }: { $cause }
cannot-write-into = Fehler beim Schreiben in { $path }: { $cause }
folder-locked = ein anderes Programm hat den Ordner gesperrt
json-mistake-at = { $mistake } in Zeile { $line }, Spalte { $column }
json-quoted = `{ $text }`
json-unknown-field = unbekanntes Feld `{ $name }` (erwartet: { $known })
json-unknown-word = unbekanntes Wort `{ $word }` (erwartet: { $known })
json-missing-field = fehlendes Feld `{ $name }`
json-repeated-field = doppeltes Feld `{ $name }`
json-expected = erwartet wird { $wanted }
json-trailing-comma = ein Komma zu viel
json-text-after-end = Text nach dem Ende
json-not-json = Text, der kein JSON ist
json-want-number-up-to = eine ganze Zahl bis { $most }
json-want-number = eine ganze Zahl
json-want-text = Text in Anführungszeichen
json-want-truth = true oder false
json-want-level = ein Level von 1 bis { $last } oder ein Datum
json-want-list = eine Liste
json-want-object = ein Objekt
json-want-hexadecimal = eine Folge von 16 Hexadezimalziffern
json-wrong-value = gefunden wurde { $found }, erwartet wird aber { $wanted }
json-empty = die Datei ist leer
json-not-text = Zeile { $line } ist kein { $encoding }-Text
json-not-an-object = der Text beginnt mit { $start } statt mit { "{" }
json-cut-off = der Text bricht in Zeile { $line } ab
json-newer = die Datei hat das neuere Format { $found }, dieses Parlour liest aber Format { $newest }
saving-failing = Dieses Spiel wird nicht gespeichert: { $why }
saving-recovered = Dieses Spiel wird wieder gespeichert.
saving-moved = Etwas anderes hat { $from } geändert, darum liegt dieses Spiel jetzt in { $to }
no-chance = das System hat keine Zufallszahlen zum Mischen geliefert: { $cause }
protocol-help = Sende einen der Befehle aus „legal“ in einer eigenen Zeile, oder „hint“ oder „quit“. Zum Schreiben sende „answer“ und den Text.
save-unplayable = Fehler beim Öffnen von { $path }: { $fault }. Die Datei ist unverändert; { $remedy }
top-five = Top 5: { $kind }
standing-placed = Das ist Platz { $rank } in den Top 5!
standing-elsewhere = Dieses Spiel wurde zuerst woanders beendet, und jenes Ergebnis gilt.
standing-unranked = Dieses Spiel wird nicht gewertet: { $why }.
standing-unrecorded = Dieses Ergebnis wird nicht gespeichert: { $why }.
save-not-an-object = das ist kein Parlour-Spielstand, denn der ist JSON und beginnt mit { "{" }; diese Datei beginnt mit { $start }
save-no-format = das ist kein Parlour-Spielstand: Unter „format“ fehlt eine Zahl ab 1
save-no-game = das ist kein Parlour-Spielstand: Unter „game“ fehlt ein Name
remedy-later = ein neueres Parlour kann sie vielleicht öffnen
remedy-check = prüfe, ob es die richtige ist
remedy-mend = repariere sie oder lösche sie, um das Spiel zu verwerfen
remedy-restore = stell sie aus einer Kopie wieder her oder lösche sie
scores-bad-header = der Dateikopf ergibt keinen Sinn
scores-stuck = die Datei ist beschädigt ({ $why }) und lässt sich nicht beiseitelegen: { $cause }
scores-no-format = das Format ist nicht angegeben
scores-newer = sie hat das Format { $found }, dieses Parlour liest aber Format { $newest }; aktualisiere Parlour
scores-bad-row = Ergebnis Nummer { $number }: { $why }
score-wrong-key = es steht unter dem falschen Schlüssel
score-bad-date = das Datum ist ungültig
scores-set-aside =
    { $rescued ->
        [one] Die Bestenliste war beschädigt ({ $why }) und wurde als { $aside } beiseitegelegt. { $rescued } Ergebnis wurde gerettet.
       *[other] Die Bestenliste war beschädigt ({ $why }) und wurde als { $aside } beiseitegelegt. { $rescued } Ergebnisse wurden gerettet.
    }
settings-newer = { $path } stammt von einem neueren Parlour; aktualisiere dieses
settings-damaged = { $path } ist beschädigt: { $why }; repariere oder lösche die Datei
line-not-utf-8 = diese Zeile ist kein UTF-8-Text
line-too-long = diese Zeile ist länger als { $most } Byte

## Reading a deck

deck-file-nonsense = der Inhalt ergibt keinen Sinn
not-a-deck = aus { $name } lässt sich kein Stapel machen: { $fault }
fault-empty = darin steht nichts; nimm eine Liste mit einem Paar pro Zeile, etwa dog,Hund, oder einen Ordner mit Bildern
fault-foreign = das ist { $what }; { $instead }
fault-save = das ist ein Spielstand; öffne ihn mit parlour resume
fault-damaged = das ist eine beschädigte { $what } ({ $cause }); speichere sie neu oder lade sie noch einmal herunter
fault-index = die deck.json darin lässt sich nicht öffnen: { $why }
fault-locked = die Datei hat ein Passwort; speichere eine Kopie ohne Passwort
fault-too-large = der Inhalt ist zu groß: { $limit }
fault-bomb = das sieht nach einer ZIP-Bombe aus: { $entry } wäre entpackt { $times }-mal so groß
fault-several-lists = darin sind mehrere Listen ({ $lists }); öffne die gewünschte
fault-no-such = { $what } „{ $given }“ gibt es darin nicht, nur { $choices }
fault-no-pairs = darin sind keine Paare: { $why }
fault-unfetched = der Teil von Parlour, der das liest, ließ sich nicht laden; prüfe die Verbindung und versuch es noch einmal
fault-awaited = der Inhalt wird noch geladen
noun-anki-package = Anki-Datei
noun-h5p-package = H5P-Datei
noun-spreadsheet = Tabelle
noun-zip = ZIP-Datei
noun-file = Datei
noun-document = Dokumentdatei
noun-json = JSON-Datei
noun-kvtml = KVTML-Datei
noun-sugar = Sugar-Memorize-Datei
foreign-zip = eine ungewöhnlich gepackte ZIP-Datei
instead-of-zip = entpacke sie und nimm den Ordner
file-is-address = das ist eine Webadresse, und es wird nichts heruntergeladen
file-missing = diese Datei gibt es nicht
folder-unopenable = der Ordner lässt sich nicht öffnen
file-not-ordinary = das ist keine gewöhnliche Datei
file-outside = die Datei liegt außerhalb des Stapelordners
remark-shortened =
    { $sides ->
        [one] { $sides } lange Antwort ist auf die erste Zeile oder den ersten Satz gekürzt: „{ $example }“
       *[other] { $sides } lange Antworten sind auf die erste Zeile oder den ersten Satz gekürzt, etwa „{ $example }“
    }
anki-not-a-database = die Notizen darin sind keine Datenbank
remark-media-list = die Medienliste lässt sich nicht lesen: { $fault }
remark-media-missing =
    { $sides ->
        [one] ein Bild oder Ton zu „{ $example }“ fehlt oder ist unlesbar, das Paar muss also ohne auskommen
       *[other] { $sides } Bilder oder Töne fehlen oder sind unlesbar, ihre Paare müssen also ohne auskommen, etwa das mit „{ $example }“
    }
remark-files-left-out =
    { $files ->
        [one] ein Paar muss ohne Bild oder Ton auskommen: { $example }
       *[other] { $files } Bilder oder Töne werden ausgelassen, ihre Paare müssen also ohne auskommen, etwa { $example }
    }
remark-list-inside = die Paare stammen aus der enthaltenen Datei { $list }
remark-list-unreadable = { $list } lässt sich nicht lesen: { $fault }
remark-files-unused =
    { $files ->
        [one] die Liste lässt { $files } Bild- oder Tondatei aus: { $example }
       *[other] die Liste lässt { $files } Bilder und Töne aus, etwa { $example }
    }
list-names-no-files = die Liste nennt keines der Bilder und keinen der Töne
instead-paste = kopiere die Wortliste daraus und füge sie ein, oder speichere sie als CSV oder reinen Text
instead-unpack = entpacke es und nimm den Ordner, oder mach eine ZIP-Datei daraus
foreign-word = ein Word-Dokument im alten Format
instead-of-word = speichere es als .docx, oder kopiere die Wortliste daraus und füge sie ein
foreign-binary = weder Text noch sonst eine Art Stapel
instead-of-binary = nimm eine Liste, eine Tabelle, ein Anki- oder H5P-Paket oder einen Ordner mit Bildern. Ist es UTF-16-Text ohne Byte-Order-Mark, speichere ihn als UTF-8 oder gib im Terminal --encoding utf-16le oder utf-16be an
foreign-pdf = ein PDF
foreign-rtf = ein Rich-Text-Dokument
foreign-database = eine Datenbank
instead-of-database = stammt sie von Anki, exportiere den Stapel dort als .apkg-Paket
foreign-gzip = ein gzip-Archiv
foreign-7z = ein 7-Zip-Archiv
foreign-rar = ein RAR-Archiv
foreign-utf-32 = UTF-32-Text
remedy-utf-8 = speichere die Datei neu als UTF-8
foreign-media = ein einzelnes Bild oder ein einzelner Ton
instead-of-media = leg mindestens zwei in einen Ordner und nimm den Ordner
foreign-html = eine Webseite
foreign-xml = eine XML-Datei
instead-of-xml = speichere eine Liste als CSV, oder leg SVG-Bilder in einen Ordner und nimm diesen
foreign-powerpoint = eine PowerPoint-Präsentation
foreign-xlsb = eine Excel-Binärarbeitsmappe
instead-of-xlsb = speichere sie als .xlsx
foreign-iwork = ein Numbers-, Pages- oder Keynote-Dokument
instead-of-iwork = exportiere es als Excel, CSV oder reinen Text
foreign-opendocument = eine OpenDocument-Präsentation oder -Zeichnung
foreign-epub = ein E-Book
h5p-no-content = darin fehlt die content.json
foreign-h5p = eine andere Art von H5P-Aktivität
instead-of-h5p = nimm Memory Game, Dialog Cards oder Flashcards, oder die Wörter als Liste
file-of-deck-missing = die zugehörige Datei fehlt
remark-names-stay-text =
    { $cells ->
        [one] { $cells } Zelle, die wie ein Dateiname aussieht, bleibt Text ({ $example })
       *[other] { $cells } Zellen, die wie Dateinamen aussehen, bleiben Text ({ $example })
    }
remark-other-sheets = die anderen Blätter werden nicht gelesen: { $sheets }
deck-newer = die Datei hat ein neueres Format; ein neueres Parlour kann sie vielleicht öffnen
it-is-damaged = die Datei ist beschädigt: { $why }
limit-list = eine Liste oder Tabelle darf höchstens { $most } MB groß sein
limit-unpacked = der entpackte Text eines Stapels darf höchstens { $most } MB groß sein
limit-package = ein Paket darf samt Medien höchstens { $most } MB groß sein
limit-page = im Browser lassen sich höchstens { $most } MB auf einmal öffnen
limit-media = ein Bild oder Ton darf höchstens { $most } MB groß sein
limit-rows = ein Stapel darf höchstens { $most } Zeilen haben
limit-columns = ein Stapel darf höchstens { $most } Spalten haben
limit-cells = ein Stapel darf höchstens { $most } Zellen haben
limit-files = ein Ordner oder Paket darf höchstens { $most } Dateien enthalten
limit-asked-on-paper = ein Arbeitsblatt oder Test darf höchstens { $most } Paare haben; wähle eine Lektion oder einige Zeilen
limit-homework = eine Hausaufgabe darf höchstens { $most } Paare haben; wähle eine Lektion oder einige Zeilen
limit-homework-with-files = eine Hausaufgabe darf höchstens { $most } Paare mit Bildern oder Aufnahmen haben; wähle eine Lektion oder einige Zeilen
limit-homework-files = Bilder und Töne einer Hausaufgabe dürfen höchstens { $most } MB groß sein; wähle eine Lektion oder einige Zeilen
limit-hand-ins = eine abgegebene Datei darf höchstens { $most } MB groß sein
limit-codes = eine Datei darf höchstens { $most } Codes enthalten
noun-encoding = Kodierung
noun-separator = Trennzeichen
noun-row-separator = Zeilentrenner
noun-html = HTML
noun-bullets = Aufzählungszeichen
noun-hidden = ausgeblendete Zellen
noun-sheet = Blatt
noun-header = Kopfzeile
noun-columns = Spalten
option-not-columns = gib zwei Spalten mit Nummer oder Namen an, etwa 1,3 oder Wort,Bedeutung
option-not-a-separator = gib den Text an oder einen Namen wie tab oder none
option-not-an-encoding = gib eine Kodierung wie utf-8, utf-16, windows-1252, windows-1251 oder shift-jis an
option-not-rows = gib die erste und die letzte Zeile an, etwa 21-40
pair-incomplete = Paar { $number }: { $why }
pair-repeats = es gleicht Paar { $first }
noun-column = Spalte
cancelled = der Vorgang wurde abgebrochen
no-pairs-below-header = unter der Kopfzeile steht nichts
no-pairs-no-rows = es gibt keine Zeilen
no-pairs-all-skipped = alle { $rows } wurden übersprungen, etwa { $example }
source-anki-package = ein Anki-Paket
source-anki-text = ein Anki-Textexport
source-files = eine Dateisammlung
source-folder = ein Ordner
source-h5p = eine H5P-Aktivität
source-document = ein Dokument
source-json = JSON
source-kvtml = eine KVTML-Vokabelliste
source-markdown = Markdown
source-sugar = ein Sugar-Memorize-Spiel
source-kept-deck = ein Stapel aus einer Parlour-Bibliothek
source-list = eine Liste
source-spreadsheet = eine Tabelle
source-zip = eine ZIP-Datei
finding-yes = ja
finding-no = nein
finding-header = ja, Zeile { $row } ({ $names })
finding-one-column = { $first } auf beiden Seiten
finding-columns-of = { $chosen }, von { $all }
finding-side-by-side =
    { $pairs ->
        [one] { $layout } ({ $pairs } Liste)
       *[other] { $layout } ({ $pairs } Listen nebeneinander)
    }
finding-articles = { $layout }, also { $chosen }, jedes Nomen mit Artikel
finding-gaps-filled = { $layout }, also { $chosen }, Lücken aus einer anderen Spalte gefüllt
finding-sheets = mehrere zugleich: { $sheets }
column-empty = { $number } (leer)
column-titled = { $number } ({ $title })
pairs =
    { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }
tally-files-skipped =
    { $files ->
        [one] { $files } übersprungene Datei
       *[other] { $files } übersprungene Dateien
    }
tally-rows-skipped =
    { $rows ->
        [one] { $rows } übersprungene Zeile
       *[other] { $rows } übersprungene Zeilen
    }
tally-repeats =
    { $rows ->
        [one] { $rows } Dopplung
       *[other] { $rows } Dopplungen
    }
tally-overfull =
    { $rows ->
        [one] { $rows } Zeile mit einer Zelle zu viel
       *[other] { $rows } Zeilen mit einer Zelle zu viel
    }
summary-sides = { $first } und { $second }
summary-lessons =
    { $lessons ->
        [one] in { $lessons } Lektion
       *[other] in { $lessons } Lektionen
    }
row-note = Zeile { $row }: { $why }
row-on-sheet = { $sheet }, { $note }
row-with-words = { $why }: { $words }
row-heading = das ist eine Überschrift: { $words }
row-form = das ist eine Zeile zum Ausfüllen: { $words }
row-unused = darin stehen keine Wörter: { $words }
row-formula = darin steht eine Formel, deren Wert nie gespeichert wurde (öffne die Datei in einer Tabellenkalkulation und speichere sie neu)
row-comment = das ist ein Kommentar: { $words }
row-above-header = das steht über der Kopfzeile: { $words }
row-garbled = das ist kein { $encoding }-Text
row-side-empty = die { $side } ist leer
row-side-too-long = die { $side } ist länger als { $most } Zeichen
row-repeats = das steht schon in Zeile { $row }
row-extra-cells =
    { $cells ->
        [one] sie hat { $cells } Zelle statt { $usual }: { $extra }
       *[other] sie hat { $cells } Zellen statt { $usual }: { $extra }
    }
row-file = { $name }: { $why }
row-empty-card = die Karte hat kein Bild
side-first = erste Seite
side-second = zweite Seite
source-several =
    { $files ->
        [one] { $files } Datei
       *[other] { $files } Dateien
    }
remark-idle-options = { $kind } bietet keine Auswahl für { $settings }
remark-folder-left-out = { $path } wird ausgelassen; öffne Ordner einzeln
source-missing = diese Datei oder diesen Ordner gibt es nicht
part-no-lessons = es gibt keine Lektion „{ $given }“, denn der Stapel hat keine Lektionen; wähle stattdessen Zeilen
part-no-such-lesson = es gibt keine Lektion „{ $given }“; der Stapel hat { $lessons }
part-more-lessons = { $more } weitere
part-no-such-rows = in den Zeilen { $given } steht kein Paar; die Paare stehen in den Zeilen { $rows }

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = „{ $first }“ und „{ $second }“
doubt-quoted = „{ $text }“
doubt-close-second = Man könnte es auch anders lesen; dann bilden { $example } ein Paar.
doubt-plain-list = Es könnte auch eine einfache Liste sein, in der „{ $example }“ zu sich selbst passt.
doubt-sideways = Die Wörter scheinen quer in zwei Zeilen zu stehen, darum wurde jede Spalte als Paar gelesen.
doubt-unused-columns =
    { $count ->
        [one] Auch die Spalte mit { $columns } enthält Wörter, wird aber nicht verwendet.
       *[other] { $count } weitere Spalten enthalten Wörter, werden aber nicht verwendet: die mit { $columns }.
    }
doubt-no-meaning = Keine Spalte scheint die Bedeutungen zu enthalten, darum bilden { $example } ein Paar.
doubt-unsplit = Nichts scheint Wort und Bedeutung zu trennen, darum zeigen beide Karten eines Paars die ganze Zeile, etwa „{ $example }“.
doubt-whole-cells = Jede Zelle wurde als ganzes Paar gelesen, etwa „{ $example }“, und nicht als eine Seite davon.
doubt-pair-as-header = Die erste Zeile wurde als Spaltennamen gelesen, ist aber vielleicht ein Paar: „{ $words }“.
doubt-header-as-pair = Die erste Zeile wurde als Paar gelesen, enthält aber vielleicht die Spaltennamen: „{ $words }“.
doubt-rows-left-out =
    { $rows ->
        [one] { $rows } Zeile wird ausgelassen. Siehe { $example }.
       *[other] { $rows } Zeilen werden ausgelassen. Siehe { $example }.
    }
doubt-overfull =
    { $rows ->
        [one] { $rows } Zeile enthält mehr als die anderen; der Rest wird abgeschnitten. Siehe { $example }.
       *[other] { $rows } Zeilen enthalten mehr als die anderen; der Rest wird abgeschnitten. Siehe { $example }.
    }
doubt-continued =
    { $sides ->
        [one] Eine Zeile ohne Trennzeichen wurde an die Zeile darüber angehängt: „{ $example }“.
       *[other] { $sides } Zeilen ohne Trennzeichen wurden an die Zeile darüber angehängt, etwa in „{ $example }“.
    }
doubt-stray-quote =
    { $cells ->
        [one] Ein Anführungszeichen in Zeile { $row } verbindet Zeilen, die auch für sich stehen könnten. Vielleicht ist es ein Versehen.
       *[other] Ab Zeile { $row } verbinden Anführungszeichen an { $cells } Stellen Zeilen, die auch für sich stehen könnten. Vielleicht ist das ein Versehen.
    }
doubt-code-page = Die Datei verrät nicht, wie ihre Buchstaben gespeichert sind, und { $encoding } ist geraten. Prüfe, ob „{ $example }“ richtig geschrieben ist.
doubt-hidden-rows =
    { $rows ->
        [one] { $rows } Zeile ist ausgeblendet, vielleicht durch einen Filter, und wird ausgelassen.
       *[other] { $rows } Zeilen sind ausgeblendet, vielleicht durch einen Filter, und werden ausgelassen.
    }
doubt-hidden-columns = Die andere Seite der Paare steht vielleicht in einer ausgeblendeten Spalte, die ausgelassen wird.
doubt-hidden-sheet = Alle sichtbaren Blätter sind leer, darum wurde das ausgeblendete Blatt „{ $sheet }“ gelesen.
doubt-numbers-left-out = Die Zahlen am Zeilenanfang wurden ausgelassen, gehören aber vielleicht zu den Wörtern.
doubt-hyphens-kept = Die Striche am Zeilenanfang wurden behalten, sind aber vielleicht nur Aufzählungszeichen.
doubt-other-sheets =
    { $count ->
        [one] Auch { $sheets } enthält Paare, aber unter anderen Überschriften oder in anderen Sprachen, und wird ausgelassen.
       *[other] Auch { $sheets } enthalten Paare, aber unter anderen Überschriften oder in anderen Sprachen, und werden ausgelassen.
    }
doubt-other-lists = Ein weiterer Teil enthält auch Paare, passt aber nicht zum Rest und wird ausgelassen. Dort bilden { $example } ein Paar.
doubt-sheet-too-large = Das Blatt „{ $sheet }“ und alle folgenden werden ausgelassen, denn { $limit }.
doubt-unformatted =
    { $sides ->
        [one] Eine Zahl oder ein Datum sieht vielleicht anders aus als in der Tabelle: „{ $example }“.
       *[other] { $sides } Zahlen oder Datumsangaben sehen vielleicht anders aus als in der Tabelle, etwa „{ $example }“.
    }
doubt-xls-baselines = Hoch- oder tiefgestellte Zeichen wie in 10³ werden als normale gelesen. Speichere die Datei als .xlsx, damit sie erhalten bleiben.
doubt-maths =
    { $sides ->
        [one] Eine Formel ist zu kompliziert für eine Karte und erscheint so, wie sie getippt wurde: „{ $example }“.
       *[other] { $sides } Formeln sind zu kompliziert für eine Karte und erscheinen so, wie sie getippt wurden, etwa „{ $example }“.
    }
doubt-formula = Eine Formel ist zu kompliziert für eine Karte und hat vielleicht ihren Sinn verloren: „{ $example }“.
doubt-file-names = Die genannten Bilder oder Töne liegen nicht neben der Datei, darum zeigen die Karten Namen wie „{ $example }“.

## Pictures and sounds

foreign-svg = eine Zeichnung mit Text oder Foto, die das Desktop-Programm braucht
instead-of-svg = exportiere sie als PNG
media-neither = das ist weder ein Bild noch ein Ton
media-other-picture = { $format }-Bilder lassen sich nicht lesen; exportiere sie als JPEG
media-other-sound = { $format }-Töne lassen sich nicht abspielen; exportiere sie als MP3 oder WAV
media-too-many-pixels = das Bild ist zu groß: { $width }x{ $height } Pixel, erlaubt sind { $most } Megapixel
media-too-intricate = die Zeichnung ist zu kompliziert; exportiere sie als PNG
media-damaged-picture = die Datei ist beschädigt oder kein Bild
media-damaged-sound = die Datei ist beschädigt oder kein Ton
media-lost = die Datei fehlt oder wurde verändert
media-blank = auf der Zeichnung ist nichts zu sehen
doubt-loose-pictures = { $pictures } Bilder sind an der Seite verankert und werden ausgelassen. Verankere sie an ihren Zellen, um sie zu übernehmen.
media-avif = AVIF-Bilder kann Parlour nur im Browser lesen; öffne sie dort oder exportiere sie als JPEG
media-too-long = der Ton dauert über { $minutes } Minuten; kürze ihn oder speichere ihn als MP3
media-film = das ist ein Film und kein Ton
media-other-codec = der Ton ist so kodiert, dass er sich nicht abspielen lässt, etwa als HE-AAC oder Raumklang; exportiere ihn als MP3 oder WAV

## The library

media-unsaved = Die Bilder und Töne dieses Spiels werden nicht gespeichert: { $why }
tidy-nothing = Es gibt nichts aufzuräumen.
tidy-will-delete = Aufräumen macht { $size } frei. Endgültig gelöscht wird: { $what }.
tidy-outside-saves = Ein Spielstand außerhalb des Datenordners würde an ihrer Stelle die Namen zeigen.
tidy-spares =
    { $files ->
        [one] { $files } Bild oder Ton bleibt für die Spielstände in { $folder } erhalten, auch für beendete.
       *[other] { $files } Bilder und Töne bleiben für die Spielstände in { $folder } erhalten, auch für beendete.
    }
tidy-decks =
    { $decks ->
        [one] { $decks } entfernter Stapel
       *[other] { $decks } entfernte Stapel
    }
tidy-decks-named = { $decks } ({ $names })
tidy-files =
    { $files ->
        [one] { $files } Bild- oder Tondatei, die kein Spielstand braucht
       *[other] { $files } Bilder und Töne, die kein Spielstand braucht
    }
tidy-deleted = Gelöscht: { $what }.
tidy-deleted-nothing = Es wurde nichts gelöscht.
kilobytes = { $kilobytes } kB
megabytes = { $megabytes } MB
library-taken = es gibt schon einen Stapel namens „{ $name }“
library-in-the-way = inzwischen heißt ein anderer Stapel „{ $name }“, und der entfernte liegt in { $removed }
library-changed = { $name } wurde seit dem Öffnen woanders geändert
library-no-pairs = es gibt keine Paare zum Speichern
library-no-pairs-because = es gibt keine Paare zum Speichern: { $why }
library-unusable-pair = der Stapel ist nicht gespeichert; ändere oder entferne Paar { $row }: { $why }
library-too-large = der Stapel ist zu groß zum Speichern: { $limit }
library-damaged = Fehler beim Öffnen von { $path }: { $why }
deck-name-empty = ein Stapel braucht einen Namen
deck-name-too-long = ein Stapelname hat höchstens { $most } Zeichen
deck-name-unusable = ein Stapelname darf nicht mit - oder . beginnen und weder Schrägstriche noch Steuerzeichen enthalten
deck-name-built-in = { $name } ist der Name eines mitgelieferten Stapels; wähle einen anderen

## Exporting and printing

printout-cards = Karten
printout-worksheet = Arbeitsblatt
printout-test = Test
card-size-small = Klein
card-size-medium = Mittel
card-size-large = Groß
card-size-giant = Riesig
card-size-about = Eine Karte misst { $width } × { $height } mm, und auf ein Blatt passen { $pairs } Paare.
emoji-credit = Emoji-Bilder: Twemoji, CC BY 4.0
paper-advice = Wähle im Browsermenü „Drucken“ oder drücke Strg+P. Bei 100 % Skalierung passt es auf A4 und Letter.
paper-only-twins = { $deck } hat auf beiden Seiten dieselben Wörter, es gibt also nichts abzufragen; drucke Karten
paper-no-words = { $deck } hat keine Wörter zum Schreiben; benenne die Bilder oder drucke ein Arbeitsblatt
paper-too-many-sets = von einem Stapel dieser Größe lassen sich höchstens { $most } Sätze drucken
questions-name = Name
questions-date = Datum
questions-score = Punkte (von { $pairs })
questions-key = Lösungen: { $deck }
questions-match = Schreib in jedes Kästchen den passenden Buchstaben.
questions-write = Schreib auf, was jeweils dazugehört.
questions-write-in = Schreib auf { $language }, was jeweils dazugehört.
questions-also-right = oder { $others }
questions-print =
    { $sets ->
        [one] öffne die Datei im Browser und drucke sie; die Lösungen stehen am Ende auf einer eigenen Seite
       *[other] öffne die Datei im Browser und drucke sie; die { $sets } Sätze sind verschieden geordnet, und ihre Lösungen stehen am Ende
    }
questions-unasked =
    { $pairs ->
        [one] { $pairs } Paar hat keine Wörter zum Schreiben und wird ausgelassen
       *[other] { $pairs } Paare haben keine Wörter zum Schreiben und werden ausgelassen
    }
cards-sheet = An den gestrichelten Linien schneiden. Blatt { $sheet } von { $sheets }
cards-sheet-of-set = An den gestrichelten Linien schneiden. Satz { $set }, Blatt { $sheet } von { $sheets }
cards-both-sides = drucke beidseitig, über die lange Kante gewendet, und schneide von der Vorderseite
cards-print =
    { $sheets ->
        [one] öffne die Datei im Browser und drucke sie: { $sheets } Blatt in A4 oder Letter
       *[other] öffne die Datei im Browser und drucke sie: { $sheets } Blätter in A4 oder Letter
    }
written-as-labels =
    { $pairs ->
        [one] { $pairs } Paar hat Bilder, Töne oder Farben, von denen eine Liste nur die Namen enthält; exportiere eine ZIP-Datei, um sie zu behalten
       *[other] { $pairs } Paare haben Bilder, Töne oder Farben, von denen eine Liste nur die Namen enthält; exportiere eine ZIP-Datei, um sie zu behalten
    }
written-without-languages = eine Liste hat keinen Platz für die Sprachen der Seiten, .xlsx und .zip schon
written =
    { $pairs ->
        [one] { $pairs } Paar in { $path } gespeichert.
       *[other] { $pairs } Paare in { $path } gespeichert.
    }
write-no-pairs = kein Paar lässt sich in { $path } speichern
write-no-pairs-because = kein Paar lässt sich in { $path } speichern: { $why }
write-own-source = { $path } ist die Quelle dieses Stapels, und beim Schreiben ginge alles andere darin verloren; wähle einen anderen Namen
write-too-large = { $path } wäre zu groß, um sich wieder öffnen zu lassen: { $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] Afrikaans
        [am] Amharisch
        [ar] Arabisch
        [be] Belarussisch
        [bg] Bulgarisch
        [bn] Bengalisch
        [bo] Tibetisch
        [br] Bretonisch
        [bs] Bosnisch
        [ca] Katalanisch
        [cs] Tschechisch
        [cy] Walisisch
        [da] Dänisch
        [de] Deutsch
        [el] Griechisch
        [en] Englisch
        [eo] Esperanto
        [es] Spanisch
        [et] Estnisch
        [eu] Baskisch
        [fa] Persisch
        [fi] Finnisch
        [fil] Tagalog
        [fr] Französisch
        [ga] Irisch
        [gd] Gälisch
        [gl] Galicisch
        [gu] Gujarati
        [haw] Hawaiisch
        [he] Hebräisch
        [hi] Hindi
        [hr] Kroatisch
        [hu] Ungarisch
        [hy] Armenisch
        [id] Indonesisch
        [is] Isländisch
        [it] Italienisch
        [ja] Japanisch
        [ka] Georgisch
        [kk] Kasachisch
        [km] Khmer
        [kn] Kannada
        [ko] Koreanisch
        [la] Latein
        [lo] Laotisch
        [lt] Litauisch
        [lv] Lettisch
        [mi] Māori
        [mk] Mazedonisch
        [ml] Malayalam
        [mn] Mongolisch
        [mr] Marathi
        [ms] Malaiisch
        [my] Birmanisch
        [ne] Nepalesisch
        [nl] Niederländisch
        [nn] Nynorsk
        [no] Norwegisch
        [pa] Punjabi
        [pl] Polnisch
        [pt] Portugiesisch
        [ro] Rumänisch
        [ru] Russisch
        [sa] Sanskrit
        [si] Singhalesisch
        [sk] Slowakisch
        [sl] Slowenisch
        [so] Somali
        [sq] Albanisch
        [sr] Serbisch
        [sv] Schwedisch
        [sw] Suaheli
        [ta] Tamil
        [te] Telugu
        [th] Thai
        [tr] Türkisch
        [uk] Ukrainisch
        [ur] Urdu
        [uz] Usbekisch
        [vi] Vietnamesisch
        [yi] Jiddisch
        [yo] Yoruba
        [yue] Kantonesisch
        [zh] Chinesisch
        [zh-Hant] Chinesisch (traditionell)
        [zu] Zulu
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] Tiere
        [birds] Vögel
        [sea] Meer
        [food] Essen
        [fruit] Obst
        [vegetables] Gemüse
        [clothes] Kleidung
        [body] Körper
        [health] Gesundheit
        [people] Menschen
        [jobs] Berufe
        [home] Zuhause
        [school] Schule
        [town] Stadt
        [transport] Verkehr
        [weather] Wetter
        [nature] Natur
        [sport] Sport
        [music] Musik
        [toys] Spielzeug
        [tools] Werkzeug
        [symbols] Symbole
        [treasure] Schätze
       *[other] { $name }
    }
vocabulary-unknown = auf { $name } gibt es keine Wörter, aber für { $tags }
vocabulary-awaited = die Wörter werden geladen
sound-not-working = der Ton funktioniert nicht: { $cause }
sound-no-device = kein Gerät gefunden
microphone-not-working = es lässt sich nichts aufnehmen: { $cause }
microphone-missing = kein Mikrofon gefunden
voice-none = Für { $name } gibt es keine Stimme, darum werden die Wörter nicht vorgelesen. Installiere das Paket espeak-ng, das die meisten Sprachen kennt, und starte Parlour neu.
voice-none-on-macos = Für { $name } gibt es keine Stimme, darum werden die Wörter nicht vorgelesen. Füge in den Systemeinstellungen unter „Bedienungshilfen“ und „Gesprochene Inhalte“ eine hinzu und starte Parlour neu.
voice-none-on-windows = Für { $name } gibt es keine Stimme, darum werden die Wörter nicht vorgelesen. Füge in den Einstellungen unter „Zeit und Sprache“ und „Spracherkennung“ eine hinzu und starte Parlour neu.
voice-none-in-page = Dieses Gerät hat keine Stimme für { $name }, darum werden die Wörter nicht vorgelesen. Füge in den Einstellungen für Sprachausgabe oder Sprachen eine hinzu und lade die Seite neu.
voice-none-in-espeak = eSpeak NG hat keine Stimme für { $name }, darum werden die Wörter nicht vorgelesen. Du kannst sie im Editor des Programmfensters aufnehmen.
voice-no-kanji = Die Stimme für Japanisch kann keine Kanji lesen, darum werden nur Wörter in Kana oder mit Lesung vorgelesen.
voice-failed = Die Stimme für { $name } hat nicht funktioniert, darum werden die Wörter nicht vorgelesen.

## Match, quiz and spell

match-title = Zuordnen
quiz-title = Quiz
spell-title = Schreiben
learn-title = Lernen
match-about = offen liegende Karten einander zuordnen
quiz-about = die andere Seite aus mehreren auswählen
spell-about = die andere Seite eintippen
match-score-heading = Sekunden
match-seconds = { $seconds } Sekunden
match-category = { $deck }, { $pairs } Paare
no-hint-exercise = hier gibt es keine Tipps; überspring eine Frage, um ihre Antwort zu sehen
unranked-unscored = für solche Spiele gibt es keine Bestenliste
gentle-encouragement = Probier eine andere.
gentle-praise = Gut gemacht!
exercise-not-a-move = ein Zug lautet pick ZAHL, choose ZAHL, answer TEXT, skip oder overrule
exercise-refusal-match = hier wird zugeordnet, der Zug lautet also pick ZAHL
exercise-refusal-quiz = das ist ein Quiz, der Zug lautet also choose ZAHL oder skip
exercise-refusal-spell = dieses Wort wird getippt, der Zug lautet also answer TEXT oder skip
exercise-refusal-out-of-range = gib eine Zahl von 1 bis { $most } an
exercise-refusal-matched = diese Karte ist schon zugeordnet
exercise-refusal-too-long = eine Antwort darf höchstens { $most } Zeichen haben
exercise-refusal-overrule = nur eine getippte Antwort, die gerade nicht als richtig galt, lässt sich umwerten
exercise-refusal-not-asking = gerade wird nichts gefragt
exercise-refusal-over = die Übung ist zu Ende
exercise-setup-size = die Übung braucht einen Schritt und darf höchstens { $most } Fragen haben
exercise-setup-step = Schritt { $number } passt nicht zu den Fragen
exercise-no-words = { $deck } hat auf dieser Seite keine Wörter zum Tippen; lass die andere Seite abfragen oder spiel ein Quiz
exercise-no-choices = { $deck } hat zu wenige verschiedene Antworten zur Auswahl
exercise-pair = „{ $prompt }“ ist „{ $answer }“
exercise-right = Richtig: { $pair }.
exercise-slip = Fast: { $pair }.
exercise-wrong = Leider nicht: { $pair }.
exercise-not-a-pair = Das ist kein Paar.
exercise-overruled = Das zählt jetzt als richtig.
exercise-finished = { $right } von { $pairs } auf Anhieb richtig.
exercise-time = Das hat { $time } gedauert.
exercise-none-missed = Nichts war falsch.
exercise-missed =
    { $missed ->
        [one] Ein Paar war falsch.
       *[other] { $missed } Paare waren falsch.
    }
exercise-headline = Geschafft!
exercise-headline-perfect = Alles richtig!
exercise-progress = { $deck }, { $done } von { $total }

## Learning

learn-headline = Fürs Erste geschafft!
learn-headline-nothing = Heute ist nichts zu tun
learn-nothing = Kein Paar ist fällig, und für heute gibt es kein neues.
learn-left-out =
    { $pairs ->
        [one] Ein Paar wird beim Lernen ausgelassen, weil ihm ein Name oder etwas anderes fehlt, das seine Karten zeigen sollen.
       *[other] { $pairs } Paare werden beim Lernen ausgelassen, weil ihnen ein Name oder etwas anderes fehlt, das ihre Karten zeigen sollen.
    }
for-learner = { $what } für { $name }
focus-none-hard = keines dieser Paare war beim Lernen bisher falsch, also gibt es keine schwersten
focus-none-due = keines dieser Paare ist heute fällig
learner-unnamed = Ich
learner-too-long = ein Name darf höchstens { $most } Zeichen haben
not-a-time = schreib die Zeit nach RFC 3339, etwa 2027-01-04T12:00:00Z
cannot-read-answers = Fehler beim Lesen der Antworten in { $path }: { $cause }
cannot-record-answer = Fehler beim Speichern der Antwort in { $path }: { $cause }
answers-passed-over = Einige deiner Antworten sind unlesbar und werden übersprungen: { $why }. Stellst du eine Sicherung wieder her, kommen die darin enthaltenen zurück.
answers-damaged = die Datei ist beschädigt ({ $why }); verschiebe sie und stell eine Sicherung wieder her, falls du eine hast
saving-answer-unkept = Dein Fortschritt wird nicht gespeichert: { $why }. Bei der nächsten Antwort wird es wieder versucht.

## Backups

backup-decks = { $decks } Stapel
backup-answers =
    { $answers ->
        [one] { $answers } Antwort
       *[other] { $answers } Antworten
    }
backup-scores =
    { $scores ->
        [one] { $scores } Ergebnis
       *[other] { $scores } Ergebnisse
    }
backup-left-out = etwas aus dem Stapel „{ $name }“ wurde ausgelassen: { $why }
backup-deck-left-out = ein Stapel wurde ausgelassen: { $why }
backup-answers-left-out = einige Antworten wurden ausgelassen: { $why }
backup-not-for-a-page = Sie lässt sich nur im Programmfenster oder im Terminal wiederherstellen, denn { $limit }.
backup-partly-restored = Der Rest der Sicherung ist jetzt hier: { $contents }.
backup-too-large = so viel passt nicht in eine Sicherung: { $limit }
backup-unrestored = Fehler beim Wiederherstellen von { $name }: { $why }
backup-not-one = das ist keine Parlour-Sicherung
backup-lacks = darin fehlt { $name }
backup-written = Die Sicherung liegt in { $path }: { $contents }, dazu die Einstellungen.
backup-restored = Alles aus der Sicherung ist jetzt hier: { $contents }.
tally = { $known } gelernt, { $learning } in Arbeit, { $new } neu.
outlook-none = Nichts ist fällig.
outlook-today =
    { $due ->
        [one] Heute ist eins fällig.
       *[other] Heute sind { $due } fällig.
    }
outlook-tomorrow =
    { $due ->
        [one] Morgen ist eins fällig.
       *[other] Morgen sind { $due } fällig.
    }
outlook-later =
    { $due ->
        [one] Das nächste ist in { $days } Tagen fällig.
       *[other] Die nächsten { $due } sind in { $days } Tagen fällig.
    }

## A class

shared-memory-title = Gruppen-Memory
stock-sampled = Ein Raum fasst { $taken } dieser { $all } Paare, darum wurden sie zufällig gezogen. Um sie selbst zu bestimmen, wähle eine Lektion oder einige Zeilen.
sheet-exercise = { $right } von { $pairs } auf Anhieb richtig
sheet-unfinished = { $right } von { $asked } auf Anhieb richtig, { $left } nicht bearbeitet
sheet-empty = keine Antworten
sheet-shared = { $found } von { $pairs } Paaren gefunden
sheet-memory =
    { $found } von { $pairs } Paaren in { $guesses ->
        [one] 1 Versuch
       *[other] { $guesses } Versuchen
    } gefunden
room-file-newer = { $path } stammt von einer neueren Parlour-Version
room-journal-damaged = Zeile { $number } von { $path } ist beschädigt, darum hat der Raum den Stand von davor.
room-name-too-long = ein Name darf höchstens { $most } Zeichen haben

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = Am häufigsten falsch
teacher-missed-by = falsch bei { $missed } von { $asked }
teacher-results = Ergebnisse
teacher-results-detail = Diese Einzelergebnisse sind nur für dich bestimmt. Schalte den Beamer aus, bevor du sie anzeigst.
teacher-results-show = Anzeigen
teacher-results-none = Noch hat niemand gespielt.
teacher-round = Spiel { $number }: { $game }
teacher-results-missed = Falsch: { $pairs }
teacher-results-file = ergebnisse-{ $code }
results-attempt = Durchgang { $number }: { $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = Excel-Export
spreadsheet-save-csv = CSV-Export
column-name = Name
column-round = Spiel Nr.
column-activity = Spiel
column-pairs = Paare
column-finished = Beendet
column-answered = Bearbeitete Paare
column-right-first-time = Auf Anhieb richtig
column-right = Richtige Antworten
column-slips = Davon fast richtig
column-wrong = Falsche Antworten
column-found = Gefundene Paare
column-guesses = Versuche
column-missed-pairs = Falsche Paare
column-deck = Stapel
column-lesson = Lektion
column-ask = Gezeigte Seite
column-stage = Stand
column-due = Fällig am
column-stability = Behalten für (Tage)
column-difficulty = Schwierigkeit (1–10)
column-reviews = Übungstage
column-misses = Tage mit Fehler
column-mistaken-for = Verwechselt mit
stage-learning = In Arbeit
stage-known = Gelernt
progress-heading = Fortschritt
first-side = Erste Seite
second-side = Zweite Seite
yes = Ja
no = Nein

## Homework

homework-of-all =
    { $pairs ->
        [one] Die Hausaufgabe ist „{ $title }“: { $game } mit einem Paar.
       *[other] Die Hausaufgabe ist „{ $title }“: { $game } mit allen { $pairs } Paaren.
    }
homework-of-some = Die Hausaufgabe ist „{ $title }“: { $game }. Alle bekommen je { $pairs } der { $all } Paare, zufällig gezogen.
homework-page-advice = Sie öffnet sich im Browser eines Computers, auch ohne Internet. In einer E-Mail-Vorschau, auf iPhone und iPad und auf manchen anderen Handys geht das nicht: Schick dafür einen Link.
homework-scorm-advice = Lade sie als SCORM-Paket in Moodle oder eine ähnliche Plattform hoch. Die Ergebnisse landen dort in den Bewertungen.
homework-large = Mit { $megabytes } MB ist sie für die meisten E-Mails zu groß; nimm einen USB-Stick oder einen geteilten Ordner.
homework-page-damaged = die Seite für Hausaufgaben ist beschädigt; baue oder installiere Parlour neu
preview-cannot-open = Diese Hausaufgabe lässt sich hier nicht öffnen
preview-needs-a-browser = Sie braucht einen Webbrowser; die Vorschau in einer E-Mail oder einem Chat reicht nicht.
preview-on-a-computer = Am Computer: Speichere diese Datei und öffne sie dann in Chrome, Edge, Firefox oder Safari.
preview-on-a-phone = Am Handy oder Tablet: Bitte deine Lehrkraft um einen Link.
homework-damaged = diese Hausaufgabe wurde unterwegs abgeschnitten oder verändert; lass sie dir noch einmal schicken
homework-newer = diese Hausaufgabe stammt von einer neueren Parlour-Version als diese Seite
link-not-a-page = gib die ganze Adresse der Parlour-Seite an, etwa https://school.example/parlour/
link-local = Nur dieser Computer erreicht diese Adresse, der Link funktioniert also nicht für die Klasse.
link-needs-a-voice = Ein Link enthält keine Aufnahmen, darum brauchen die Geräte der Schüler eine eigene Stimme für diese Wörter.
link-has-files = in einem Link ist kein Platz für Fotos oder Töne; teile eine Datei
link-too-long = dieser Link hätte { $length } Zeichen, erlaubt sind { $most }; teile eine Datei oder wähle weniger Paare
hand-in-none =
    { $files ->
        [one] In { $names } wurde kein Ergebnis gefunden.
       *[other] In { $files } Dateien wurde kein Ergebnis gefunden: { $names }.
    }
hand-in-damaged =
    { $codes ->
        [one] Der Code in { $name } wurde abgeschnitten oder verändert; lass ihn dir noch einmal schicken.
       *[other] Von den { $codes } Codes in { $name } wurden diese abgeschnitten oder verändert: { $numbers }. Lass sie dir noch einmal schicken.
    }
hand-in-unsearched = { $name } ließ sich nicht durchsuchen: { $why }.
hand-in-is-homework = { $name } ist die Hausaufgabe selbst. Das Ergebnis ist die Datei oder der Code, den man an ihrem Ende bekommt.
hand-in-newer = Ein Ergebnis in { $name } stammt von einer neueren Parlour-Version.
hand-in-lost = Das Ergebnis, das Parlour als { $name } gespeichert hat, ist beschädigt; sammle es noch einmal ein.
hand-ins-new =
    { $count ->
        [0] Kein Ergebnis war neu.
        [one] Ein Ergebnis wurde eingesammelt.
       *[other] { $count } Ergebnisse wurden eingesammelt.
    }
hand-ins-repeated =
    { $count ->
        [one] Eins war schon abgegeben und zählt nur einmal.
       *[other] { $count } waren schon abgegeben und zählen nur einmal.
    }
