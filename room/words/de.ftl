### German, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Refusals

room-join-first = sende „join“ und deinen Namen oder „rejoin“ und dein Token
room-joined-already = diese Verbindung ist schon beigetreten
room-unknown-token = dieser Raum kennt dich nicht; tritt noch einmal bei
room-no-name = gib deinen Namen ein
room-locked = der Raum ist gesperrt; bitte deine Lehrkraft, ihn zu entsperren
room-full = der Raum ist mit { $most } Schülern voll
room-removed = deine Lehrkraft hat dich aus dem Raum entfernt
room-replaced = du machst in einem anderen Tab oder auf einem anderen Gerät weiter
room-closed = der Raum wurde geschlossen
room-not-started = das Spiel hat noch nicht begonnen
room-round-over = deine Lehrkraft hat das Spiel beendet
room-not-your-turn = du bist nicht dran
room-no-overruling = in der Klasse lässt sich eine Antwort nicht umwerten
room-no-hints = in der Klasse gibt es keine Tipps
room-too-many-moves = ein Spielfeld erlaubt höchstens { $most } Züge
room-teacher-only = das darf nur die Lehrkraft
room-nobody-to-pass = es gibt keinen solchen Zug zum Überspringen
room-too-fast = das sind mehr als { $most } Nachrichten pro Sekunde
room-unreadable = eine Nachricht muss Text mit höchstens { $most } Byte sein
room-not-a-number = gib die Zahl der Paare in Ziffern an
room-not-a-switch = gib „on“ oder „off“ an
room-noun-side = Seite
room-not-an-order = das kann ein Raum nicht; „help“ zeigt, was geht
room-playing-already = es läuft ein Spiel; beende es zuerst
room-too-few-to-share = für ein gemeinsames Spielfeld braucht es zwei Schüler
room-none-missed = im letzten Spiel war kein Paar falsch
room-no-such-pupil = hier heißt niemand „{ $name }“
room-no-voice = dieser Computer hat keine Stimme für diese Wörter, und die Geräte der Schüler könnten sie nur vorlesen, wenn sie die Antworten bekämen; installiere eine Stimme, nimm die Wörter auf oder zeig sie an
room-help-pupil = Sende einen der Befehle aus „legal“, oder „look“ oder „quit“. Zum Schreiben sende „answer“ und den Text. An einem gemeinsamen Spielfeld überspringt „pass“ jemanden, der abwesend ist.
room-help-teacher = Sende start, end, again, lock, unlock, remove NAME, pass [NAME], activity SPIEL, pairs N, ask SEITE, nicknames on|off, leaders on|off, results, look oder close.

## Serving

room-cannot-listen = auf { $address } lassen sich keine Verbindungen annehmen: { $cause }
room-port-taken = ein anderes Programm nutzt Port { $port }
room-open-elsewhere = Raum { $code } ist in einem anderen Programm geöffnet
room-stopped = der Raum wurde angehalten
room-unkept = der Raum wurde angehalten ({ $why }). Jeder bestätigte Zug ist gespeichert, und der Raum lässt sich fortsetzen

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $adjective } { $animal }
nickname-adjectives = Bunter, Cleverer, Cooler, Edler, Eifriger, Fairer, Fitter, Fleißiger, Flinker, Flotter, Fröhlicher, Goldener, Heiterer, Kluger, Kühner, Lieber, Lustiger, Magischer, Munterer, Mutiger, Netter, Pfiffiger, Ruhiger, Sanfter, Schlauer, Schneller, Silberner, Sonniger, Starker, Tapferer, Treuer, Weiser
nickname-animals = Adler, Bär, Bison, Dachs, Delfin, Elch, Falke, Fink, Fuchs, Gecko, Gepard, Hase, Hirsch, Igel, Jaguar, Koala, Kolibri, Kondor, Kranich, Leopard, Löwe, Luchs, Orca, Otter, Panda, Pinguin, Puma, Schwan, Specht, Tiger, Tukan, Uhu

## The pupil's page

pupil-join-title = Tritt deiner Klasse bei
pupil-code = Raumcode
pupil-name = Dein Name
pupil-join = Beitreten
pupil-wrong-code = Kein Raum hat diesen Code. Schau auf den Bildschirm deiner Lehrkraft.
pupil-unreachable = Der Raum ist nicht erreichbar. Prüfe, ob du im selben WLAN bist wie deine Lehrkraft. Neuer Versuch …
pupil-in = Du bist dabei, { $name }!
pupil-wait = Es geht los, sobald deine Lehrkraft das Spiel startet.
pupil-somebody-else = Als jemand anderes beitreten
pupil-go-back = Zurück als { $name }
pupil-room-gone = Dein letzter Raum ist nicht mehr offen. Gib den Code vom Bildschirm deiner Lehrkraft ein.
pupil-go-on-here = Hier weiter
pupil-join-again = Raum beitreten
pupil-sound = Ton
pupil-language = Sprache
pupil-progress = { $done } von { $total }
pupil-progress-name = Geschaffte Paare
pupil-finished = Geschafft!
pupil-ended = Das war’s
pupil-to-look-at = Paare zum Wiederholen
pupil-stay = Lass diese Seite für das nächste Spiel offen.
pupil-find-pairs = Deck zwei Karten auf und finde die Paare.
pupil-find-partner = Finde jetzt das Gegenstück.
pupil-match-pairs = Wähle eine Karte und dann ihr Gegenstück.
pupil-your-turn = Du bist dran
pupil-their-turn = { $name } ist dran.
pupil-they-are-away = { $name } ist abwesend.
pupil-pass = Zug überspringen
pupil-tiles = Karten
pupil-questions = Fragen
pupil-answers = Antworten
pupil-tile-down = Karte { $number }, verdeckt
pupil-tile = Karte { $number }, { $face }
pupil-tile-matched = Karte { $number }, { $face }, gefunden
pupil-a-sound = ein Ton
pupil-listen = Anhören
pupil-listen-to = Antwort { $number } anhören
pupil-this-one = Das hier
pupil-no-sound = Dieser Ton lässt sich auf diesem Gerät nicht abspielen.
pupil-choice = { $number }: { $face }
pupil-choose = Was passt dazu?
pupil-type = Schreib, was dazu passt.
pupil-type-in = Schreib auf { $language }, was dazu passt.
pupil-your-answer = Deine Antwort
pupil-answer-for = Deine Antwort zu { $face }
pupil-check = Prüfen
pupil-skip = Weiß ich nicht
pupil-next = Weiter

## Homework

homework-page-missing = diesem Parlour-Build fehlt die Seite für Hausaufgaben; einen Build mit ihr erzeugt: cargo xtask install
homework-pairs =
    { $pairs ->
        [one] { $game } mit einem Paar
       *[other] { $game } mit { $pairs } Paaren
    }
homework-start = Starten
homework-go-on = Weiter als { $name }
homework-last-result = Letztes Ergebnis ansehen
homework-unkept = Dieser Browser speichert hier nichts, mach also alles am Stück.
homework-hand-in = Abgeben
homework-how = Schick deiner Lehrkraft die Datei oder den Code. Eins von beiden reicht.
homework-save = Datei speichern
homework-copy = Code kopieren
homework-copied = Der Code ist kopiert. Füge ihn in eine Nachricht an deine Lehrkraft ein.
homework-not-copied = Der Code ist markiert. Kopiere ihn und füge ihn in eine Nachricht an deine Lehrkraft ein.
homework-saved = Die Datei liegt in deinen Downloads. Schick sie deiner Lehrkraft.
homework-code = Dein Code
homework-again = Noch einmal
homework-somebody-else = Als jemand anderes starten
homework-reported = Dein Ergebnis wurde an deine Lehrkraft gesendet.
homework-not-for-credit = Diesmal übst du nur; ein früheres Ergebnis bleibt, wie es ist.
homework-full = Dein Stand lässt sich nicht mehr speichern, mach also alles am Stück fertig.
homework-unreported = Dein Ergebnis ließ sich nicht senden, gib es also selbst ab.
homework-result = { $name }, { $title }: { $summary }.
homework-for-the-teacher = Zum Einsammeln die Datei auf Parlour ziehen oder den Code dort einfügen.
homework-none = Diese Adresse enthält keine Hausaufgabe. Bitte deine Lehrkraft um den ganzen Link.

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = Scanne das oder öffne
teacher-qr = QR-Code für { $link }
teacher-code = und gib den Code ein
teacher-locked = Der Raum ist gesperrt.
teacher-no-network = Dieser Computer ist in keinem Netz, das die Schüler erreichen.
teacher-pupils = Schüler: { $count }
teacher-playing = { $game }: { $finished } von { $count } fertig
teacher-nobody = Noch ist niemand beigetreten.
teacher-away = abwesend
teacher-board = Spielfeld { $board }
teacher-has-turn = am Zug
teacher-progress = { $done }/{ $total }
teacher-next = Nächstes Spiel
teacher-game = Spiel
teacher-size = Paare
teacher-ask = Zeigen
teacher-ask-a = Erste Seite
teacher-ask-b = Zweite Seite
teacher-ask-both = Beide
teacher-start = Starten
teacher-end = Spiel beenden
teacher-again = Diese wiederholen
teacher-pass-away = Abwesende überspringen
teacher-none-missed = Niemand hatte ein Paar falsch.
teacher-memory-over = Das Spiel ist zu Ende. Fehlversuche bei Memory sagen nichts über den Wortschatz aus und werden nicht gezählt.
teacher-leaders = Rangliste
teacher-no-leaders = Noch hat niemand Punkte.
teacher-lock = Sperren
teacher-nicknames = Spitznamen
teacher-close = Raum schließen
teacher-close-detail = Dann kann niemand mehr beitreten oder spielen. Die Ergebnisse bleiben auf diesem Computer.
teacher-cancel = Abbrechen
teacher-done = Fertig
teacher-remove = Entfernen
teacher-remove-detail = Wer entfernt wird, verschwindet auch aus den Ergebnissen, kann aber wieder beitreten, solange der Raum nicht gesperrt ist.
teacher-pass = Zug überspringen
teacher-pass-detail = Die anderen am Spielfeld warten auf diesen Zug. Überspringst du ihn, ist die nächste Person dran.
teacher-help = Niemand kommt rein?
teacher-help-network = Die Schüler müssen im selben WLAN sein wie dieser Computer, nicht im Mobilfunknetz.
teacher-help-firewall = Hat dieser Computer eine Firewall, erlaube dort eingehende Verbindungen für Parlour.
teacher-help-isolation = Viele Schul- und Gastnetze schirmen Geräte voneinander ab. Lass das abschalten, oder starte auf einem Handy einen Hotspot und verbinde diesen Computer und die Klasse damit. Die Adresse hier ändert sich von selbst.
teacher-help-others = Dieser Computer ist auch unter { $addresses } erreichbar.
teacher-no-token = Diese Ansicht ist für die Lehrkraft. Öffne sie aus Parlour, auf dem Computer mit dem Raum.
teacher-unreachable = Der Raum ist nicht erreichbar. Neuer Versuch …
