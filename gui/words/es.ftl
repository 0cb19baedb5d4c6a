### Spanish, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Controls

number-range = de { $least } a { $most }
number-fewer = Menos { LOWER($what) }
number-field = { $what }, { $range }
number-more = Más { LOWER($what) }
please-wait = Un momento…
progress =
    { $total ->
        [one] { $done } de { $total } pareja
       *[other] { $done } de { $total } parejas
    }
switch-off = No
switch-on = Sí

## Home, scores, settings and credits

credits-release = Parlour { $version }
credits-licence = Software libre bajo la licencia MIT o la licencia Apache 2.0, a tu elección. Sus naipes, reversos, iconos y sonidos son propios.
credits-pictures = Imágenes
credits-pictures-detail = Las imágenes de los mazos incluidos y de los temas son de Twemoji (github.com/jdecked/twemoji), © Twitter, Inc. y otros colaboradores. Se usan sin cambios bajo la licencia Creative Commons Atribución 4.0 (creativecommons.org/licenses/by/4.0).
credits-words = Palabras
credits-words-detail = Las palabras de los temas son los nombres de los emojis en CLDR (cldr.unicode.org), © Unicode, Inc., bajo la Unicode License v3 (unicode.org/license.txt). Algunas están acortadas o sustituidas por palabras generadas por un modelo.
credits-type = Tipografía
credits-type-detail = Noto Sans, © Google Inc., bajo la SIL Open Font License 1.1 (openfontlicense.org).
credits-software = Software
credits-software-detail = Hecho con egui, cosmic-text, resvg, calamine, miniaudio, Symphonia, FSRS y SQLite, entre otros.
credits = Créditos
help-title = Cómo se juega: { $game }
help-close = Entendido
home-tagline = Pequeños juegos clásicos, bien hechos
parlour = Parlour
high-scores = Récords
scores-unreadable = No se pueden mostrar los récords
scores-none = Aún no hay récords
scores-none-detail = Termina una partida en solitario para lograr uno. Cada mazo y tamaño tiene sus cinco mejores.
scores-empty = Aún no hay récords.
scores-name = Nombre
scores-date = Fecha
scores-rank = { $rank }.
scores-row = { $rank } { $name }, { $score } { LOWER($heading) }, { $date }
scores-row-this-game = { $row }, esta partida
start = Empezar
settings-done = Listo
settings-language = Idioma
settings-language-system = Automático
settings-theme-system = Automático
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-theme = Tema
settings-text-normal = Normal
settings-text-large = Grande
settings-text-largest = Máximo
settings-text = Texto, si cabe
settings-sound-on = Sí
settings-sound-off = No
settings-sound = Sonido
settings-motion-full = Normal
settings-motion-reduced = Reducida
settings-motion = Animación
settings-in-memory = En Memoria
settings-misses-click = Al próximo clic
settings-misses-timer = Tras un momento
settings-misses = Un fallo se tapa
settings-found-keep = Se quedan
settings-found-remove = Se retiran
settings-found = Parejas hechas
unfinished = Partidas a medias
unfinished-show-more = Ver más
discard-detail = Esto se eliminará para siempre: { $name }.
discard-no = Conservar
discard-yes = Descartar
discard-question = ¿Descartar esta partida?
unfinished-name = { $game }, { $progress }
unfinished-last-played = { $game }, última vez: { $when }
unfinished-damaged = No se puede abrir { $file }
unfinished-continue = Seguir
unfinished-continue-named = Seguir con { $name }
unfinished-discard = Descartar
unfinished-discard-named = Descartar { $name }
home-due =
    { $words ->
        [one] { $words } palabra por repasar
       *[other] { $words } palabras por repasar
    }
home-due-for =
    { $words ->
        [one] { $name }: { $words } palabra por repasar
       *[other] { $name }: { $words } palabras por repasar
    }
home-due-deck = Repasar { $deck }

## Any game

seats-players = Jugadores
seats-person = Persona
seats-add-a-person = Agregar persona
seats-computer = Máquina
seats-add-a-computer = Agregar máquina
seats-name-of = Nombre del jugador { $number }
seats-name-if-you-like = Nombre (opcional)
seats-computer-in = Máquina en el puesto { $number }
seats-remove = Quitar al jugador { $number }
hint-detail = Una partida con pistas no cuenta para los récords.
play-on = Seguir
hint-yes = Ver la pista
hint-question = ¿Quieres una pista?
leave-game-detail = No se pudo guardar, así que se perderán las últimas jugadas.
leave-game-yes = Salir
leave-game-question = ¿Salir de la partida?
result = Resultado
review = Análisis
game-no-sound = Sin sonido
game-hint = Pista
how-to-play = Cómo jugar
settings = Ajustes
game-silent-tiles = Las tarjetas de sonido muestran su nombre.
result-play-again = Otra vez
result-change-game = Cambiar juego
home = Inicio
result-reviewing = Analizando la partida…
result-your-name = Tu nombre
result-name-field = Nombre para el récord
result-name-offered = { $name }, si no escribes otro
result-play-missed = Repetir fallos
result-play-memory = Jugar Memoria
result-deck = Ir al mazo
set-up-deck-page = Aprender el mazo
gentle-play = Modo tranquilo
gentle-about = Para niños pequeños o personas con demencia: pocas parejas, grandes, y no se puede perder. Parlour se abrirá en este juego hasta que lo desactives.

## Memory

memory-help-tiles = Cada tarjeta tiene una pareja: su gemela o su respuesta. Haz clic en dos tarjetas para voltearlas.
memory-help-turns = Si son pareja, te las quedas y vuelves a jugar. Si no, recuerda dónde están: se tapan cuando sigues.
memory-help-winning = En solitario, encuentra todas las parejas con el mínimo de intentos. En compañía, gana quien encuentre más parejas.
memory-help-halves = En un tablero en mitades, voltea una pregunta y una respuesta.
memory-help-sounds = Haz clic otra vez en una tarjeta de sonido para volver a oírla. No cuenta como intento.
memory-help-keys = Las flechas eligen una tarjeta, y Enter o Espacio la voltea. Esc guarda y vuelve al inicio.
memory-heard-turn-passes = Las tarjetas se taparon. Le toca a { $name }.
memory-heard-turned-back = Las tarjetas se taparon.
memory-set-up-board =
    { $pairs ->
        [one] { $pairs } pareja ({ $size })
       *[other] { $pairs } parejas ({ $size })
    }
memory-set-up-summary =
    { $players ->
        [one] { $deck }, { $board }, { $players } jugador
       *[other] { $deck }, { $board }, { $players } jugadores
    }
memory-deck-loading = aún se está leyendo el mazo
memory-board = Tablero
memory-pairs = Parejas
memory-grid = Cuadrícula
memory-size-by = Tamaño por
memory-rows = Filas
memory-columns = Columnas
memory-sides = Caras
part-heading = Parte del mazo
part-lessons = Lecciones
part-all-lessons = Todas
part-lesson =
    { $pairs ->
        [one] { $name } ({ $pairs } pareja)
       *[other] { $name } ({ $pairs } parejas)
    }
part-rows = Filas
part-all-rows = Todas
part-some-rows = Algunas
part-from = Desde fila
part-span = De «{ $first }» a «{ $last }»
part-to = Hasta fila
memory-mixed = Mezcladas
memory-in-halves = En mitades
memory-a-sound = un sonido
memory-tiles = Tarjetas
memory-language = Aprender un idioma
memory-no-language = Ninguno
memory-topic = { $topic } en { LOWER($language) }
memory-own-deck-about =
    { $pairs ->
        [one] un mazo tuyo, con { $pairs } pareja
       *[other] un mazo tuyo, con { $pairs } parejas
    }
memory-deck-about = { $deck }: { $about }.
memory-tile-matched = emparejada
memory-tile-missed = no es pareja
memory-tile-partner = la pareja
memory-tile-shown-before = ya vista
memory-tile-state = { $face }, { $state }
memory-board-for-practice = { $deck }, { $size }, para practicar
memory-board-in-play = { $deck }, { $size }
memory-your-turn = Te toca
memory-whose-turn = Le toca a { $name }
memory-next-up = Sigue { $name }
memory-all-found = ¡Están todas!
memory-last-pair = Era la última pareja.
memory-not-a-pair = No son pareja
memory-remember-where-they-are = Recuerda dónde están.
memory-is-choosing = está eligiendo…
memory-now-find-its-partner = Ahora busca su pareja.
memory-now-find-its-question = Ahora busca su pregunta.
memory-now-find-its-answer = Ahora busca su respuesta.
memory-turn-over-a-tile = Voltea una tarjeta.
memory-turn-back = Tapar
memory-previous = Anterior
memory-next = Siguiente
memory-next-slip = Otro despiste
memory-guess-slip = Intento { $guess } de { $guesses }: despiste
memory-guess-pair = Intento { $guess } de { $guesses }: pareja
memory-guess-miss = Intento { $guess } de { $guesses }: fallo
memory-turned-not = { $name } volteó { $first } y luego { $second }, en vez de { $partner }, en la { $position }.
memory-turned = { $name } volteó { $first } y luego { $second }.
memory-slips-label = Despistes
memory-perfect-recall = Con memoria perfecta, el promedio es de { $guesses } intentos.
memory-dim-tiles = Las tarjetas atenuadas ya se habían visto.
memory-practise-missed = Practicar las más falladas
memory-missed-most = Con más fallos
memory-practise-these = Practicar estas
memory-tile = Fila { $row }, columna { $column }: { $state }
memory-tile-gone = retirada
memory-tile-down = boca abajo
memory-tile-of-half-down = { $tile }, boca abajo
gentle-help-match = Toca dos tarjetas que vayan juntas, o arrastra una sobre la otra. Tómate el tiempo que quieras.
gentle-help-memory = Toca una tarjeta para voltearla y luego busca la que va con ella. Tómate el tiempo que quieras.
memory-set-up-gentle = una partida tranquila con { $deck }

## Blackjack

blackjack-set-up-ranked = Cuenta para los récords.
blackjack-set-up-unranked = No cuenta para los récords: { $why }.
blackjack-set-up-summary =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }, con { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    } al empezar.
blackjack-game = Partida
blackjack-rounds = Rondas
blackjack-chips-label = Fichas
blackjack-table-rules = Reglas de mesa
blackjack-correct-me = Corregir mi juego
blackjack-at-once = Al momento
blackjack-decks = Barajas
blackjack-blackjack-pays = Blackjack paga
blackjack-dealer-on-soft-17 = Crupier con 17 suave
blackjack-stands = Se planta
blackjack-hits = Pide
blackjack-most-split-hands = Manos al dividir
blackjack-surrender-label = Rendirse
blackjack-no = No
blackjack-allowed = Permitido
blackjack-cut-card = En el corte
blackjack-each-round = Cada ronda
blackjack-shuffle = Barajar
blackjack-reset-table = Volver a la mesa estándar
blackjack-place-your-bets = Haz tu apuesta.
blackjack-ask-insurance = El crupier muestra un as. ¿Quieres seguro?
blackjack-next-round = Sigue: ronda { $round } de { $rounds }
blackjack-round = Ronda { $round } de { $rounds }
blackjack-rules = { CAPITAL($rules) }. Apuestas de { $least } a { $most }.
blackjack-in-the-shoe =
    { $cards ->
        [one] { $cards } carta en el zapato
       *[other] { $cards } cartas en el zapato
    }
blackjack-dealer = Crupier
blackjack-dealer-hiding = Crupier: { $cards } y una carta boca abajo. { $total }
blackjack-dealer-in-words = Crupier: { $cards }. { $total }
blackjack-stake = apuesta: { $stake }
blackjack-worth-best = mejor: { $value } en promedio
blackjack-worth = { $value } en promedio
blackjack-clear = Borrar
blackjack-clear-the-bet = Borrar la apuesta
blackjack-bet-add-chips = Toca fichas para sumarlas
blackjack-bet-is-largest = No puedes apostar más
blackjack-bet-for = Para { $name }
blackjack-bet-and-deal = Y repartir las cartas
blackjack-add-chip = Sumar { $value } a la apuesta
blackjack-help-aim = Acércate a 21 más que el crupier, sin pasarte.
blackjack-help-counting = J, Q y K valen 10. Un as vale 11, y entonces el total es suave, o 1 si con 11 te pasas.
blackjack-help-playing = Haz clic en las fichas para apostar. Luego pide para tomar una carta, o plántate para parar. Cada botón dice lo que hace. El crupier juega al final y saca cartas hasta llegar a 17.
blackjack-help-winning = Si ganas, cobras lo que apostaste. Un blackjack, 21 con las dos primeras cartas, paga más. Termina con todas las fichas que puedas.
blackjack-help-hints = «Pista» muestra cuánto vale cada opción, solo según tu mano y la carta del crupier. Una partida con pistas o correcciones no cuenta para los récords. «Tabla» muestra la estrategia básica, y «Practicar» te la enseña.
blackjack-help-keys = Enter confirma la apuesta, y Tab lleva a las fichas. La letra de cada botón lo activa. Esc guarda y vuelve al inicio.
blackjack-heard-bet = { $name } apostó { $stake }.
blackjack-heard-dealt = { $name } recibió { $card }.
blackjack-heard-upcard = El crupier muestra { $card }.
blackjack-heard-to-play = Le toca a { $name }, con { $total }.
blackjack-heard-worth = { $choice }: { $value } en promedio.
blackjack-heard-best = La mejor opción es { $choice }.
blackjack-dealing = Repartiendo…
blackjack-choosing = { $name } está eligiendo…
blackjack-dealers-turn = Le toca al crupier…
blackjack-last-round = Era la última ronda.
blackjack-the-card = { $card }
blackjack-bust = Se pasó: { $total }
blackjack-plot-key = Fichas por ronda. A rayas: sin el azar. Puntos: errores.
blackjack-plot-point = Tras la ronda { $round }: { $chips }, o { $luckless } sin el azar.
blackjack-plot-in-words = Gráfico de fichas por ronda: de { $first } a { $last }, con un mínimo de { $lowest } y un máximo de { $highest }
blackjack-player = Jugador
blackjack-mistake = Ronda { $round }: { $chose }, y era mejor { $best }
blackjack-mistake-in-words = { $hand }. { $choice }. Costó { $chips }
blackjack-insurance = Seguro: { $result }
blackjack-insurance-short = Seg. { $figures }
named-value = { $what }: { $value }
done = Listo
menu-ticked = { $label }, opción elegida
seat-to-play = { $name }: { $score }, le toca
blackjack-given-up = Se rindió
blackjack-to-play = Le toca
blackjack-hand-in-words = { $name }, mano { $number }: { $state }
blackjack-between-facts = { ". " }
blackjack-sitting-out = No juega

## Blackjack's chart, and the drill

chart = Tabla
chart-title = Estrategia básica
chart-title-for = Estrategia básica: { $name }
chart-hands = Manos
chart-hard = Duras
chart-soft = Suaves
chart-pairs = Parejas
chart-key = Tu mano está a la izquierda, y la carta del crupier, arriba. H es pedir; S, plantarse; D, doblar; y P, dividir. La minúscula indica qué hacer si no se puede.
chart-key-with-surrender = Tu mano está a la izquierda, y la carta del crupier, arriba. H es pedir; S, plantarse; D, doblar; P, dividir; y R, rendirse. La minúscula indica qué hacer si no se puede.
chart-figures = Cada cifra es el porcentaje de aciertos en tus últimas { $answers } respuestas de práctica.
chart-or-else = { $best } o, si no, { $otherwise }
chart-cell = { $cell }: { $play }. Aciertos: { $right } de { $asked }.
chart-cell-new = { $cell }: { $play }. Sin practicar.
drill-start = Practicar
drill-choices = Práctica
drill-choices-about = «Practicar» reparte manos sin apuestas en esta mesa y corrige cada jugada equivocada.
drill-hands = Manos
drill-so-far =
    { $right ->
        [one] { $right } acierto
       *[other] { $right } aciertos
    }
drill-question = ¿Cuál es la jugada?
drill-hand-in-words = Tienes { $cards }: { $total }.
drill-next = Otra mano
drill-finish = Terminar
drill-more = Practicar más
drill-to-remember = Para recordar
drill-missed = Las manos que fallaste
drill-mistake = { $hand }: { $answer }, y no { $chose }, que cuesta { $cost }.
drill-help-aim = La estrategia básica es la mejor jugada para cada total contra cada carta del crupier. Di qué indica para cada mano. No se apuesta nada.
drill-help-leaning = Cada jugada equivocada se corrige, con una regla para recordar. La siguiente práctica insiste en lo que fallaste o aún no has visto, y «Tabla» muestra cómo vas.
drill-help-keys = La letra de cada botón lo activa, y Enter sigue tras una corrección. Esc vuelve al inicio; todas las respuestas se guardan.

## Mazes

maze-play-level = Jugar el { $level }
maze-next-level = Próximo nivel
maze-of-the-day = Laberinto del día
maze-levels = Niveles
maze-not-cleared = sin completar
maze-daily-about = Uno nuevo cada día, el mismo para todos
maze-daily-cleared = Completado en { $steps }
maze-go = ir { $way }
maze-undo = Deshacer
maze-retry = Reiniciar
maze-swipe = Desliza o toca la casilla siguiente.
maze-use-arrows = Usa las flechas o haz clic en la casilla siguiente.
maze-frozen =
    { $steps ->
        [one] Los fantasmas siguen congelados { $steps } paso más.
       *[other] Los fantasmas siguen congelados { $steps } pasos más.
    }
maze-hint-detail = Con una pista, las estrellas de esta partida no se guardan, aunque reinicies. Para ganarlas, vuelve a empezar el nivel desde el mapa.
maze-step-back = Un paso atrás
maze-step-on = Un paso más
maze-step-of = Paso { $steps } de { $last }
maze-heard-here = Pac-Man está en la { $here }, y puede ir { $ways }.
maze-heard-ghost = { $ghost } está en la { $position }, e irá { $way }.
maze-heard-still = { $ghost } está en la { $position }, y no se moverá.
maze-in-words = El laberinto es de { $size }. Galletas: { $cookies }. Bolas de poder: { $pellets }.
maze-help-aim = Cómete todas las galletas. No hay reloj: nada se mueve hasta que tú te mueves.
maze-help-ghosts = Los fantasmas dan un paso cuando tú das uno, y la casilla a la que va cada uno está marcada. Te atrapan si entras en esa casilla, si chocas de frente con un fantasma o si tropiezas con uno que está quieto.
maze-help-escapes = Un hueco en el borde es un túnel al otro lado, que los fantasmas nunca usan. Una bola de poder los congela durante { $steps } pasos, y los que te comas mientras tanto desaparecen.
maze-help-par = El par es el mínimo de pasos para completar el laberinto, y da tres estrellas. Los pasos que deshaces no cuentan.
maze-help-keys = Cada flecha da un paso. U o Retroceso deshace uno, y R reinicia. Esc guarda y vuelve al mapa.

## Pac-Man

pacman-set-up-summary =
    { $cookies ->
        [one] { $size }, con { $cookies } galleta
       *[other] { $size }, con { $cookies } galletas
    }
pacman-grid = Tablero
pacman-small = Pequeño
pacman-usual = Normal
pacman-large = Grande
pacman-size = Tamaño
pacman-rows = Filas
pacman-columns = Columnas
pacman-density = Galletas, en %
pacman-help-aim = Cómete todas las galletas con el mínimo de órdenes. Nadie te persigue, así que tómate tu tiempo y planea la ruta.
pacman-help-commands = Hay tres órdenes: girar a la izquierda, girar a la derecha y avanzar una casilla. Todas cuentan, incluso avanzar contra el borde.
pacman-help-par = El par es el mínimo de órdenes para completar el tablero. «Pista» te da el siguiente paso para lograrlo, pero una partida con pistas no cuenta para los récords.
pacman-help-keys = L y R giran, y M o Espacio avanza. Una flecha lo gira hacia ese lado y lo hace avanzar, lo que cuesta una, dos o tres órdenes. Esc guarda y vuelve al inicio.
pacman-heard-turn = Mira { $facing }.
pacman-heard-move = Avanzó a la { $position }.
pacman-no-cookies = ninguna
pacman-grid-in-words = El tablero es de { $size }. Pac-Man está en la { $here }, y mira { $facing }. Galletas más cercanas: { $nearest }.
pacman-left = Izq.
pacman-right = Der.
pacman-turn-left = Izquierda
pacman-turn-right = Derecha
pacman-move = Avanzar
pacman-tap-to-move = O toca la casilla siguiente. Girar cuenta como orden.
pacman-use-arrows = O usa las flechas, o haz clic en la casilla siguiente
pacman-cookies = Galletas
pacman-moves = Avances
pacman-per-cookie = Por galleta
pacman-your-commands = Tus órdenes
pacman-yours = Tu ruta
pacman-route = Ruta
pacman-every-turn-counts = Cada giro cuenta como una orden.
pacman-route-in-words = La ruta: { $route }

## Decks

editor-clash =
    { $count ->
        [one] Nunca se reparte junto con la pareja { $others }, porque sus caras podrían confundirse.
       *[other] Nunca se reparte junto con las parejas { $others }, porque sus caras podrían confundirse.
    }
editor-clashes =
    { $pairs ->
        [one] { $pairs } pareja; { $clashing } con una cara igual a la de otra
       *[other] { $pairs } parejas; { $clashing } con una cara igual a la de otra
    }
drop-hint = Suéltalo aquí
editor-edit-the-deck = Editar el mazo
editor-new-deck = Nuevo mazo
decks = Mazos
editor-add-a-pair = Nueva pareja
editor-save = Guardar
deck-name-field = Nombre del mazo
deck-name-label = Nombre
editor-name-hint = P. ej., Semana 3
editor-remove = Quitar
editor-remove-this-pair = Quitar esta pareja
editor-twin = Dos iguales
editor-twin-named = Dos iguales: copiar la primera cara en la segunda
editor-pair = Pareja { $number }
editor-hint = Enter pasa a la cara siguiente. Aquí puedes pegar una lista y soltar imágenes y sonidos.
editor-search = Buscar
editor-all = Todas
editor-to-mend = A corregir
editor-nothing-found = No hay resultados
editor-unmended = Esta fila no se pudo leer como pareja. Corrígela, o quedará fuera del mazo.
editor-lesson = Lección
editor-lesson-field = Lección de esta pareja
editor-lesson-hint = Ninguna
editor-unusable-file = No se puede usar { $file }: { $why }.
leave-editor-detail = Tus cambios no se han guardado.
leave-editor-no = Seguir editando
leave-editor-yes = Descartar
leave-editor-question = ¿Salir sin guardar?
your-decks = Tus mazos
decks-unsaved = Sin guardar
decks-make = Crea tu propio mazo
decks-removed = Mazos quitados
decks-loading = Buscando…
decks-none = Aún no tienes ninguno.
decks-removed-about = Un mazo quitado se puede restaurar { $until }.
decks-restore-named = Restaurar { $name }
decks-restore = Restaurar
decks-tidy-up = Limpiar
decks-open-a-file = Abrir archivo
decks-open-a-folder = Abrir carpeta
paste-a-list = Pegar lista
decks-type-one-in = Escribir uno
decks-unnamed = Un mazo nuevo
decks-go-on-named = Seguir editando { $name }
decks-go-on = Seguir
deck-play = Jugar
deck-play-named = Jugar con { $name }
deck-edit = Editar
deck-edit-named = Editar { $name }
deck-share = Compartir
deck-share-named = Compartir { $name }
deck-print = Imprimir
deck-print-named = Imprimir { $name }
deck-export = Exportar
deck-export-named = Exportar { $name }
deck-remove-named = Quitar { $name }
deck-preview-named = Revisar o guardar { $name }
deck-unkept =
    { $pairs ->
        [one] { $pairs } pareja; abierto, pero sin guardar
       *[other] { $pairs } parejas; abierto, pero sin guardar
    }
side-kind-text = Texto
side-kind-picture = Imagen
side-kind-sound = Sonido
side-with-picture = Ambos
side-only-picture = Imagen
side-only-sound = Sonido
side-more = Más
side-choose = Elegir…
side-crop = Encuadrar…
side-reading = Lectura
side-reading-hint = p. ej., kana o pinyin
crop-title = Encuadre
crop-size = Tamaño
crop-frame = El marco sobre la imagen; se mueve con las flechas
crop-automatic = Automático
crop-whole = Completa
crop-unreadable = No se puede leer esta imagen.
record = Grabar
record-waiting = Esperando el micrófono.
record-listening = Habla ahora. Tienes hasta { $most } segundos.
record-level = Volumen
record-stop = Parar
record-made = Se grabó, sin el silencio del principio y del final.
record-silence = No se oyó nada. Comprueba que el micrófono esté encendido y que Parlour tenga permiso para usarlo.
record-play = Oír
record-again = Repetir
record-use = Usar
languages = Idiomas
languages-about = Cada cara se pronuncia en su idioma al voltear su tarjeta.
languages-side = { $side } ({ $example })
languages-unknown = Elegir…
languages-unspoken = Sin voz
languages-choose = Elegir
notice-languages = Para oír estas palabras, elige sus idiomas.
additions = Voces e imágenes
add-pictures = Poner imágenes
add-pictures-no = No
add-pictures-yes = Sí
pictures-none = No hay más palabras con imagen aquí. Solo la tienen las cosas cotidianas y, si el idioma no es el inglés, hay que elegirlo antes.
pictures-found =
    { $pictures ->
        [one] Una palabra tiene imagen.
       *[other] { $pictures } palabras tienen imagen.
    }
pictures-added =
    { $pictures ->
        [one] Se agregó una imagen. «Deshacer» la quita.
       *[other] Se agregaron { $pictures } imágenes. «Deshacer» las quita.
    }
sides-heading = Qué muestran las tarjetas
sides-as-in-the-deck = Como en el mazo
side-shows = Se muestra
side-hear = Oír la { LOWER($side) }
side-label-hint = Cómo se llama
side-kind = { $side }: { LOWER($kind) }
pair-row-clashing = { $row }, comparte una cara con otra
pair-row-unmended = { $row }, se omite hasta que se corrija
pair-row-picture = imagen { $label }
pair-row-sound = sonido { $label }
pair-row-reading = { $label } ({ $reading })
pair-row-with-picture = { $name } con imagen
pair-row-with-sound = { $name } con sonido
pair-row-empty = vacía
pair-row = Pareja { $number }: { $first } y { $second }
preview-read-as = Leído como { $kind }
preview = Vista previa
preview-tab-pairs = Parejas ({ $pairs })
preview-tab-notes = A revisar ({ $rows })
preview-show = Mostrar
preview-keep = Guardar
preview-too-few = { $summary }; un tablero necesita dos parejas que no se parezcan
doubts-heading = ¿Está bien así?
likely-reading = Lectura { $number }, { $summary }: { $pairs }
likely-pair = { $first } con { $second }
replace-yes = Reemplazar
replace-detail = Ya tienes un mazo llamado { $name }. Se perdería para siempre.
replace-no = Elegir otro nombre
replace-question = ¿Reemplazar ese mazo?
changed-detail = { $name } se modificó en otra ventana o pestaña desde que empezaste. Si lo reemplazas, se perderán esos cambios.
changed-keep-both = Guardar ambos
cancel = Cancelar
changed-title = Este mazo cambió
tidy-no = Dejarlo todo
tidy-yes = Eliminar
tidy-question = ¿Limpiar?
remove-detail = Puedes restaurar { $name } { $until }. Las partidas guardadas conservan sus tarjetas.
remove-no = Conservar
remove-yes = Quitar
remove-question = ¿Quitar este mazo?
export-workbook = Hoja de cálculo
export-workbook-about = Para Excel, solo con palabras
export-package = Zip para compartir
export-package-about = Con sus imágenes y sonidos
export-list = Lista simple
export-list-about = CSV, para otros programas
export-title = Exportar el mazo como
reading-header-row = Encabezado
reading-sheet = Hoja
reading-every-sheet = Todas
reading-hidden = Celdas ocultas
reading-bullets = Con viñetas
reading-cells-are-html = Celdas en HTML
reading-column-empty = { $number }: vacía
reading-column = { $number }: { $title }
reading-separator = Separador
reading-rows-end-at = Fin de fila
separator-none = Ninguno
separator-dash = Guion
separator-tabs = Tabuladores
separator-spaces = Varios espacios
separator-dots = Línea de puntos
separator-brackets = Entre paréntesis
separator-script = Cambio de escritura
separator-labels = Etiquetas, como Q: y A:
separator-headings = Títulos
separator-paragraphs = Un párrafo por pareja
separator-lines = Líneas alternas
separator-tab = Tabulador
separator-comma = Coma
separator-semicolon = Punto y coma
separator-pipe = Barra vertical
separator-colon = Dos puntos
separator-space = Espacio
separator-line-break = Salto de línea
separator-blank-line = Línea en blanco
encoding-unicode = Unicode
encoding-western = Europa occidental
encoding-central = Europa central
encoding-cyrillic = Cirílico
encoding-greek = Griego
encoding-turkish = Turco
encoding-hebrew = Hebreo
encoding-arabic = Árabe
encoding-mac = Mac antiguo
encoding-japanese = Japonés
encoding-simplified = Chino simplificado
encoding-traditional = Chino tradicional
encoding-korean = Coreano
encoding-named = { $script } ({ $name })
reading-encoding = Codificación
backup = Respaldo
backup-make = Respaldar
backup-restore = Restaurar respaldo

## Notices and tasks

notice-nothing-to-paste = No hay texto que pegar. Copia primero una lista, con una pareja en cada línea.
notice-busy = Parlour sigue ocupado. Vuelve a intentarlo en un momento.
task-reading = Leyendo el mazo
pasted-text = texto pegado
brief = { $name }: { $summary }.
task-charting = Calculando la tabla
task-dealing = Repartiendo
task-keeping = Guardando el mazo
task-storing = Almacenando el mazo
notice-kept =
    { $pairs ->
        [one] Se guardó { $name }, con { $pairs } pareja.
       *[other] Se guardó { $name }, con { $pairs } parejas.
    }
notice-pasted = La lista pegada tenía { $summary }.
notice-unstored = El mazo { $name } no se pudo almacenar, y solo estará aquí hasta que se cierre esta página: { $why }. Expórtalo.
task-exporting = Exportando el mazo
task-removing = Quitando el mazo
notice-removed = Se quitó { $name }.
task-restoring = Restaurando el mazo
notice-restored = Se restauró { $name }.
notice-not-removed = { $name } ya no está entre los mazos quitados.
notice-name-taken = Ahora hay otro mazo llamado { $name }. Cámbiale el nombre primero.
task-finding-clutter = Buscando qué se puede eliminar
task-tidying = Limpiando
language-unusable = Parlour no se puede mostrar en { LOWER($name) }: { $why }.
language-no-font = este equipo no tiene una fuente para ese idioma. Instala una, como Noto Sans, y vuelve a abrir Parlour
settings-unread = Se usan los ajustes predeterminados, y los cambios no se guardarán: { $why }.
settings-unkept = Tus ajustes no se están guardando: { $why }.
deck-preview = Revisar o guardar
undo = Deshacer
full-stop = { $phrase }.
notice-left-out =
    { $pairs ->
        [one] Se omitió { $pairs } pareja. { $reasons }
       *[other] Se omitieron { $pairs } parejas. { $reasons }
    }
notice-dismiss = Cerrar el mensaje
task-reading-files = Leyendo los archivos
task-fetching = Descargando el mazo
task-backing-up = Creando el respaldo
task-restoring-backup = Restaurando el respaldo

## Files, sound and starting up

link-bad-seed = La semilla del enlace no es un número entero, así que no se usa.
page-panic-no-reason = no se indicó el motivo
page-panic = Parlour tuvo un error interno ({ $why }). Las partidas guardadas están a salvo. Recarga la página para volver a intentarlo.
page-no-webgl = Parlour necesita WebGL, que no se inició: { $why } Recarga la página para volver a intentarlo.
window-unopened = Parlour no puede abrir su ventana ({ $why }). Necesita OpenGL 2 o posterior: actualiza el controlador gráfico de este equipo.
narrator-chosen = opción elegida
narrator-text-field = campo de texto
desktop-what-opens = Una lista de palabras, una hoja de cálculo, un documento de Word, un paquete de Anki o H5P, o una carpeta de fotos y grabaciones. También puedes arrastrarlos a esta ventana.
desktop-removed-until = hasta que hagas limpieza
desktop-choosing = Elige en el selector de archivos
dialog-decks = Mazos, imágenes y sonidos
dialog-open-deck = Abrir un mazo
dialog-open-folder = Abrir una carpeta de imágenes o sonidos
dialog-pictures = Imágenes
dialog-choose-picture = Elegir una imagen
dialog-sounds = Sonidos
dialog-choose-sound = Elegir un sonido
dialog-all-files = Todos los archivos
dialog-unavailable = no se pudo abrir ningún selector de archivos. En Linux, instala xdg-desktop-portal o zenity. También puedes arrastrar archivos a esta ventana
page-what-opens = Una lista de palabras, una hoja de cálculo, un documento de Word, un paquete de Anki o H5P, un zip, o varias fotos y grabaciones.
page-removed-until = hasta que se cierre o se recargue esta página
page-choosing = Abriendo
page-save-copied = Esta partida también está en otra pestaña, así que esta es una copia.
page-too-large = { $limit }, y para más hace falta el programa de escritorio
page-unreadable = el navegador no pudo leerlo
page-too-much = no se puede abrir todo eso: { $why }
page-no-reason = el navegador no indicó el motivo
sound-unplayable = Un sonido falta o está dañado, así que su tarjeta muestra su nombre.
dialog-backups = Respaldos de Parlour
desktop-backup-about = Un solo archivo guarda tus mazos, progreso, récords y ajustes. Al restaurarlo, aquí o en un navegador, se suma a lo que ya haya.
page-backup-about = Un navegador puede borrar los datos de este sitio, como hace Safari tras una semana sin visitas. Un solo archivo guarda tus mazos, progreso, récords y ajustes. Al restaurarlo, se suma a lo que ya hay aquí.

## The page's scripts

page-application = Parlour. Tab pasa de un control al siguiente.
page-on-screen = En la pantalla
page-no-audio = este navegador no tiene Web Audio
page-unfetched = no se pudo descargar una parte de Parlour; revisa la conexión
page-microphone-refused = el navegador no tiene permiso para usar el micrófono; dáselo en los ajustes del sitio, junto a su dirección
page-microphone-busy = otro programa está usando el micrófono
page-microphone-insecure = un navegador solo deja usar el micrófono a las páginas cuya dirección empieza con https
page-empty-folder = esa carpeta está vacía
paste-box = Pégala en este cuadro, con una pareja en cada línea.
paste-use = Usar
storage-full = está lleno
storage-blocked = está bloqueado para este sitio
storage-unreadable = No se pueden leer tus mazos ni tu progreso del almacenamiento del navegador: { $why }.
storage-failing = Tu progreso, los cambios en los mazos y las imágenes de las partidas no se están guardando en el almacenamiento del navegador: { $why }.
storage-refused = el almacenamiento del navegador lo rechazó porque { $why }
link-refused = no se puede abrir el mazo { $name }: { $why }
link-other-site = un enlace solo puede abrir un mazo del mismo sitio que esta página
link-missing = no está en este sitio
link-status = el sitio respondió { $status }
link-unreachable = no se pudo descargar de este sitio
link-unnamed = esta página

## Match, quiz and spell

match-help = Todas las tarjetas están boca arriba. Toca una y luego su pareja en la otra mitad, o arrastra una sobre la otra. Con el cronómetro activado, cada fallo suma un segundo.
match-help-keys = Las flechas van de una tarjeta a otra, y Enter o Espacio elige una.
quiz-help = Toca la tarjeta que va con la de arriba. Si las opciones son sonidos, toca una para oírla y otra vez para elegirla.
quiz-help-keys = Las teclas del 1 al 4 eligen, y Enter sigue.
spell-help = Escribe la otra cara de la tarjeta. Las mayúsculas y los espacios nunca importan. Olvidar un acento, o equivocarse en una letra de una palabra larga, es un despiste y no un fallo. Si tu respuesta sí era correcta, toca «Estaba bien».
spell-help-keys = Enter revisa tu respuesta y sigue. Tab lleva a los botones.
exercise-help = Las parejas que falles vuelven antes del final. Toca una tarjeta con altavoz para oírla de nuevo.
exercise-count = { $done } de { $total }
exercise-skip = No lo sé
exercise-next = Seguir
exercise-missed-pairs = Parejas falladas
mark-right = ¡Correcto!
mark-slip = Casi correcto
mark-wrong = Esta vez no
prompt-unheard = El sonido está apagado o no hay voz para esta palabra
prompt-unseen = Falta la imagen
tile-to-hear = Oír { $name }
pair-mistaken-for = confundida con { $given }
meet-now = Esta pareja es nueva. Mírala y dila en voz alta.
meet-pair = { $prompt } es { $answer }
meet-heard = Una pareja nueva: { $prompt } es { $answer }.
match-now = Toca o arrastra las tarjetas que van juntas.
match-tile-picked = elegida
stopwatch-running = { $seconds } s
quiz-now = ¿Cuál es su pareja?
quiz-now-sounds = Toca un sonido para oírlo, y otra vez para elegirlo.
quiz-heard = ¿Cuál va con { $prompt }?
quiz-tile-right = la respuesta correcta
quiz-tile-wrong = incorrecta
spell-now = Escribe su otra cara.
spell-field = La otra cara de { $prompt }
spell-check = Revisar
spell-overrule = Estaba bien
spell-difference = Escribiste { $typed }. La respuesta es { $right }.

## A deck's page

deck-page-games = Aprende y juega
deck-page-options = Opciones
deck-page-memory = Voltea tarjetas
deck-page-match = Une las parejas
deck-page-quiz = Elige la respuesta
deck-page-spell = Escribe la respuesta
deck-page-set-up = Memoria: tamaño y jugadores
learn-about = Unos diez minutos al día
learn-today =
    Hoy: { $due } por repasar y { $new ->
        [one] { $new } nueva
       *[other] { $new } nuevas
    }
learn-done-today = Listo por hoy. { $outlook }
learn-more = Aprender más
focus = Parejas
focus-any = Todas
focus-hardest = Difíciles
focus-due = Repaso
ask = Cara visible
ask-first = Primera
ask-second = Segunda
ask-both = Ambas
accents = Ortografía
accents-lenient = Flexible
accents-strict = Exacta
stopwatch = Cronómetro en Unir
learner = Estudiante
learner-add = Otra persona…
learner-new = Nuevo estudiante
learner-about = Cada estudiante tiene su propio progreso en cada mazo. Su nombre queda en la lista en cuanto responde una pregunta.
learner-name = Nombre
learner-add-yes = Agregar
progress-known =
    { $pairs ->
        [one] { $pairs } aprendida
       *[other] { $pairs } aprendidas
    }
progress-learning = { $pairs } en curso
progress-new =
    { $pairs ->
        [one] { $pairs } nueva
       *[other] { $pairs } nuevas
    }
progress-lessons = Aprendidas por lección
progress-hardest = Las más difíciles
progress-forecast = Repasos de los próximos días
progress-file = Progreso en { $deck }
file-written = Se guardó { $path }.
forecast-today = Hoy
forecast-last = En { $days } días
forecast-day = { $words } el { $date }

## A class. The teacher's screen has the room's own words too.

class-title = Jugar en clase
class-about = Con sus propios teléfonos, sin cuentas
class-open-file = Abrir archivo
class-open = Abrir una sala
class-chosen =
    { $deck }, { $pairs ->
        [one] 1 pareja
       *[other] { $pairs } parejas
    }
class-rooms = Salas anteriores
class-no-rooms = Los alumnos entran en una sala desde sus teléfonos o tabletas, en la misma red wifi que esta computadora. Sus resultados se guardarán aquí.
class-room =
    { $time }, sala { $code }, { $pupils ->
        [one] 1 alumno
       *[other] { $pupils } alumnos
    }
class-unfinished = La sala { $code } no se cerró. Puedes seguir con ella en «Jugar en clase».
class-take-up = Seguir
class-take-up-named = Seguir con la sala { $code }
class-results-named = Resultados de la sala { $code }
class-delete = Eliminar
class-delete-named = Eliminar la sala { $code }
class-delete-question = ¿Eliminar la sala { $code }?
class-delete-detail = Sus resultados se perderán para siempre.
class-close = Cerrarla
class-close-first = Cierra la sala antes de abrir otra cosa.
class-leader = Puesto { $rank }: { $name }, con { $score }
class-exported = Los resultados están en { $path }.
task-reading-results = Leyendo los resultados
results-done = Listo

## Homework and paper

homework = Tareas
homework-handed-in = Entregas
homework-about = Elige un mazo y compártelo. Cuando los alumnos te envíen sus archivos o códigos, arrástralos o pégalos aquí, todos los que quieras a la vez.
homework-open = Abrir archivos
homework-paste = Pegar códigos
homework-detail =
    { $pupils ->
        [one] { $game }, un alumno, última recogida: { $time }
       *[other] { $game }, { $pupils } alumnos, última recogida: { $time }
    }
homework-results-named = Resultados de { $title }
homework-delete-named = Eliminar los resultados de { $title }
homework-delete-question = ¿Eliminar estos resultados?
homework-delete-detail = Todas las entregas de «{ $title }» desaparecerán de aquí.
share-game = Juego
share-pairs = Parejas por alumno
share-title = Título
share-file = Un archivo
share-file-about = Para computadoras
share-link = Enlace o código QR
share-link-about = También teléfonos
share-scorm = SCORM
share-scorm-about = Para Moodle
link-page = Dirección de la página de Parlour
link-needs-a-page = Para usar un enlace, la página de Parlour debe estar publicada en algún lugar, como el sitio de tu escuela. Escribe su dirección completa, que empieza con https. Las palabras viajan dentro del enlace, así que no se sube nada.
link-qr = El código QR del enlace
link-copy = Copiar enlace
link-copied = Copiado
link-save-qr = Guardar QR
link-file-instead = Compartir un archivo
link-back = Atrás
print-what = Tipo
print-sets = Copias
print-size = Tamaño
print-backs = Reversos
print-save = Guardar archivo
print-about-cards = { $size } Cada copia lleva su propia marca. Los reversos son para imprimir a doble cara.
print-about-questions = Cada copia tiene su propio orden, y las respuestas van al final.
desktop-print-opened = Se le pidió a tu navegador que lo abra.
page-printing = Cabe en A4 y Carta con la escala al 100%.
page-printing-backs = Imprime a doble cara, volteando por el borde largo, y recorta por el frente.
page-copy-this = Copia este enlace
