### Spanish, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Joining and quoting

unknown-choice = «{ $given }» no existe como { $what }; elige { $choices }
between-items = { ", " }
between-long-items = { "; " }
between-sentences = { " " }
list-and = { $others } y { $last }
list-or = { $others } o { $last }
list-and-more = { $named } y { $more } más
verbatim = { $text }
sentence = { CAPITAL($phrase) }.
date = { $day }/{ $month }/{ $year }
date-and-time = { $date } { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = en Memoria no hay pistas, porque el juego consiste en recordar; al final hay un análisis
no-hint-betting = las pistas son para jugar una mano; apuesta primero
no-hint-no-move = ahora no hay ninguna jugada que hacer
review-too-early = la partida no ha terminado, y un análisis revelaría demasiado
category = { $game }, { $kind }
position = fila { $row }, columna { $column }
size-malformed = escribe el tamaño como FILASxCOLUMNAS, por ejemplo 4x6
size-too-large = ese tamaño es demasiado grande
memory-title = Memoria
blackjack-title = Blackjack
pacman-title = Pac-Man
memory-about = voltea tarjetas y encuentra las parejas
blackjack-about = gánale al crupier sin pasarte de 21
pacman-about = cómete todas las galletas con el mínimo de órdenes
memory-score-heading = Intentos
blackjack-score-heading = Fichas
memory-guesses =
    { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }
blackjack-chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
pacman-commands =
    { $commands ->
        [one] { $commands } orden
       *[other] { $commands } órdenes
    }
noun-game = juego
replay-setup = su configuración es incorrecta: { $why }
replay-move = no se puede hacer la jugada { $number }, «{ $command }»: { $why }
replay-showed-otherwise = mostró otra cosa cuando se hizo
unranked-unfinished = no ha terminado
unranked-not-solo = solo cuentan las partidas en solitario
unranked-seeded = se repartió con una semilla elegida
unranked-stacked = las cartas del zapato estaban preparadas
unranked-other-table = solo cuentan las partidas en la mesa estándar
unranked-broke = terminó sin fichas para apostar
unranked-scripted = se jugó mediante el protocolo JSON
unranked-hinted = se jugó con pistas
unranked-corrected = se activaron las correcciones
unranked-practice = se repartió para practicar
unranked-handmade = su archivo se escribió a mano
name-numbered = { $name } { $number }
name-you = Jugador
name-player = Jugador
play-computers-turn = le toca a la máquina

## Playing cards

not-a-rank = «{ $text }» no es un valor: usa A, del 2 al 10, J, Q o K
not-a-suit = «{ $text }» no es un palo: usa C (tréboles), D (diamantes), H (corazones) o S (picas)
not-a-card = «{ $text }» no es una carta: escribe A, del 2 al 10, J, Q o K y luego C, D, H o S, como en 10H
card = { $rank } de { $suit }
rank-ace = As
rank-two = Dos
rank-three = Tres
rank-four = Cuatro
rank-five = Cinco
rank-six = Seis
rank-seven = Siete
rank-eight = Ocho
rank-nine = Nueve
rank-ten = Diez
rank-jack = Jota
rank-queen = Reina
rank-king = Rey
suit-clubs = tréboles
suit-diamonds = diamantes
suit-hearts = corazones
suit-spades = picas

## Decks

deck-numbers = Números
deck-numbers-about = los números, del 1 en adelante
noun-deck = mazo
deck-letters = Letras
deck-letters-about = una mayúscula y su minúscula
deck-colours = Colores
deck-colours-about = colores, con sus nombres
deck-animals = Animales
deck-animals-about = imágenes de animales
deck-toys = Juguetes
deck-toys-about = imágenes de juguetes y juegos
deck-symbols = Símbolos
deck-symbols-about = imágenes de signos y formas
deck-treasure = Tesoro
deck-treasure-about = imágenes de una búsqueda del tesoro
deck-playing-cards = Naipes
deck-playing-cards-about = las 52 cartas de la baraja
deck-sums = Sumas
deck-sums-about = una suma hasta 10 + 10 y su resultado
deck-times-tables = Multiplicar
deck-times-tables-about = una multiplicación hasta 12 × 12 y su resultado
deck-french = Francés
deck-french-about = una palabra en francés y su traducción al inglés
deck-sounds = Sonidos
deck-sounds-about = sonidos para distinguir
not-media = una imagen o un sonido se indica con emoji:EMOJI, card:CARTA, synth:NOMBRE o sha256:HASH
deck-has-words = palabras
deck-has-colours = colores
deck-has-pictures = imágenes
deck-has-sounds = sonidos
showing-word = palabra
showing-picture = imagen
showing-sound = sonido
showing-word-and-picture = palabra e imagen
noun-showing = contenido para mostrar
not-a-language = «{ $given }» no es un idioma; indica un código, como es o pt-BR, o un nombre en inglés, como Spanish
showing-other-way-round = este mazo los tiene al revés; elige { $swapped }
showing-impossible = la cara { $number } de este mazo no tiene { $showing } que mostrar; elige { $possible }
quoted = «{ $text }»
quoted-pair = «{ $first } / { $second }»
deck-too-small =
    { $capacity ->
        [one] el mazo { $deck } alcanza para { $capacity } pareja, y ese tablero necesita { $wanted }
       *[other] el mazo { $deck } alcanza para { $capacity } parejas, y ese tablero necesita { $wanted }
    }
deck-more-clashes =
    { $left_out ->
        [one] y { $left_out } grupo más
       *[other] y { $left_out } grupos más
    }
deck-too-alike = { $shortfall }. Estas se parecen demasiado para compartir tablero: { $clashes }
deck-name =
    { $name ->
        [numbers] Números
        [letters] Letras
        [colours] Colores
        [animals] Animales
        [toys] Juguetes
        [symbols] Símbolos
        [treasure] Tesoro
        [playing-cards] Naipes
        [sums] Sumas
        [times-tables] Tablas de multiplicar
        [french] Francés-inglés
        [sounds] Sonidos
       *[other] { $name }
    }
built-in-label =
    { $name ->
        [dog] perro
        [cat] gato
        [mouse] ratón
        [rabbit] conejo
        [fox] zorro
        [bear] oso
        [panda] panda
        [koala] koala
        [tiger] tigre
        [lion] león
        [cow] vaca
        [pig] cerdo
        [frog] rana
        [monkey] mono
        [hen] gallina
        [penguin] pingüino
        [duck] pato
        [owl] búho
        [bat] murciélago
        [horse] caballo
        [bee] abeja
        [butterfly] mariposa
        [snail] caracol
        [ladybird] mariquita
        [turtle] tortuga
        [snake] serpiente
        [octopus] pulpo
        [crab] cangrejo
        [fish] pez
        [dolphin] delfín
        [whale] ballena
        [shark] tiburón
        [crocodile] cocodrilo
        [zebra] cebra
        [elephant] elefante
        [giraffe] jirafa
        [camel] camello
        [sheep] oveja
        [hedgehog] erizo
        [parrot] loro
        [flamingo] flamenco
        [peacock] pavo real
        [swan] cisne
        [kangaroo] canguro
        [rhino] rinoceronte
        [hippo] hipopótamo
        [goat] cabra
        [deer] ciervo
        [sloth] perezoso
        [ant] hormiga
        [teddy-bear] osito
        [balloon] globo
        [kite] cometa
        [yo-yo] yoyó
        [dice] dado
        [jigsaw] rompecabezas
        [football] fútbol
        [basketball] baloncesto
        [tennis-ball] tenis
        [ping-pong] ping-pong
        [badminton] bádminton
        [skittles] bolos
        [darts] dardos
        [skateboard] patineta
        [scooter] patinete
        [bicycle] bicicleta
        [roller-skate] patín
        [sledge] trineo
        [train] tren
        [car] auto
        [fire-engine] camión de bomberos
        [tractor] tractor
        [helicopter] helicóptero
        [rocket] cohete
        [boat] barco
        [robot] robot
        [dinosaur] dinosaurio
        [unicorn] unicornio
        [drum] tambor
        [trumpet] trompeta
        [guitar] guitarra
        [piano] piano
        [paints] pinturas
        [video-game] videojuego
        [boomerang] bumerán
        [nesting-dolls] muñecas rusas
        [star] estrella
        [heart] corazón
        [moon] luna
        [sun] sol
        [lightning] rayo
        [flame] fuego
        [drop] gota
        [rainbow] arcoíris
        [spiral] espiral
        [clover] trébol
        [note] nota
        [bell] campana
        [anchor] ancla
        [peace] paz
        [yin-yang] yin y yang
        [recycling] reciclaje
        [infinity] infinito
        [atom] átomo
        [snowflake] copo de nieve
        [tick] visto bueno
        [cross] equis
        [question] interrogación
        [exclamation] exclamación
        [plus] suma
        [divide] división
        [circle] círculo
        [square] cuadrado
        [triangle] triángulo
        [diamond] rombo
        [no-entry] no pasar
        [warning] peligro
        [flag] bandera
        [padlock] candado
        [light-bulb] bombilla
        [hourglass] reloj de arena
        [magnet] imán
        [gem] diamante
        [crown] corona
        [ring] anillo
        [coin] moneda
        [money-bag] bolsa de dinero
        [trophy] trofeo
        [medal] medalla
        [key] llave
        [map] mapa
        [compass] brújula
        [scroll] pergamino
        [urn] jarrón
        [crystal-ball] bola de cristal
        [beads] collar
        [pearl] perla
        [shell] caracola
        [dagger] daga
        [shield] escudo
        [bow] arco
        [trident] tridente
        [wand] varita
        [potion] poción
        [oil-lamp] lámpara
        [candle] vela
        [telescope] telescopio
        [pickaxe] pico
        [island] isla
        [volcano] volcán
        [castle] castillo
        [statue] estatua
        [dragon] dragón
        [mermaid] sirena
        [genie] genio
        [skull] calavera
        [feather] pluma
        [mirror] espejo
        [red] rojo
        [orange] naranja
        [yellow] amarillo
        [lime] verde lima
        [green] verde
        [teal] verde azulado
        [turquoise] turquesa
        [sky-blue] celeste
        [blue] azul
        [navy] azul marino
        [purple] morado
        [lilac] lila
        [magenta] fucsia
        [pink] rosa
        [maroon] granate
        [brown] marrón
        [beige] beige
        [white] blanco
        [grey] gris
        [black] negro
        [beep] pitido
        [bubbles] burbujas
        [buzz] zumbido
        [chirp] pío pío
        [cuckoo] cucú
        [doorbell] timbre
        [fanfare] fanfarria
        [gong] gong
        [heartbeat] latido
        [horn] bocina
        [laser] láser
        [siren] sirena
        [telephone] teléfono
        [tick-tock] tictac
        [whistle] silbido
        [wind] viento
       *[other] { $name }
    }

## Memory

memory-not-a-move = una jugada es «flip FILA COLUMNA», por ejemplo «flip 2 3»
memory-refusal-no-tile = no hay ninguna tarjeta en la { $position }
memory-refusal-already-up = la tarjeta de la { $position } ya está boca arriba
memory-refusal-same-half = ya hay { $tile } boca arriba; ahora voltea { $other }, de la otra mitad
memory-refusal-miss-showing = las dos últimas tarjetas no eran pareja, y primero hay que taparlas
memory-refusal-no-miss = no hay tarjetas que tapar
memory-refusal-over = la partida terminó
memory-flipped = { $name } volteó { $face } en la { $position }.
memory-matched-twins = ¡Pareja!
memory-matched = ¡Pareja: { $first } y { $second }!
memory-missed = No son pareja: { $first } y { $second }.
memory-finished =
    { $guesses ->
        [one] Las { $pairs } parejas, encontradas en { $guesses } intento.
       *[other] Las { $pairs } parejas, encontradas en { $guesses } intentos.
    }
memory-won-with =
    { $pairs ->
        [one] ¡Ganó { $name }, con { $pairs } pareja!
       *[other] ¡Ganó { $name }, con { $pairs } parejas!
    }
memory-tied-with =
    { $pairs ->
        [one] Empate: { $names } encontraron { $pairs } pareja cada uno.
       *[other] Empate: { $names } encontraron { $pairs } parejas cada uno.
    }
memory-a-question = una pregunta
memory-an-answer = una respuesta
memory-layout-out-of-range = un tablero tiene de { $least } a { $most } tarjetas (de { $fewest_pairs } a { $most_pairs } parejas), no { $tiles }
memory-layout-odd-size =
    { $tiles ->
        [one] { $size } es { $tiles } tarjeta, y para formar parejas hace falta un número par; prueba con { $even }
       *[other] { $size } son { $tiles } tarjetas, y para formar parejas hace falta un número par; prueba con { $even }
    }
memory-layout-odd-tiles = hay { $tiles } tarjetas, y para formar parejas hace falta un número par
memory-layout-columns = con { $tiles } tarjetas no se pueden llenar { $columns } columnas
memory-easy-about = casi nunca recuerda una tarjeta que vio solo una vez
memory-medium-about = recuerda el último turno o los dos últimos
memory-hard-about = recuerda varios turnos
memory-perfect-about = no olvida nada
memory-master-about = no olvida nada, y sabe cuándo no revelar nada
memory-easy = Fácil
memory-medium = Media
memory-hard = Difícil
memory-perfect = Perfecta
memory-master = Experta
memory-easy-computer = Máquina fácil
memory-medium-computer = Máquina media
memory-hard-computer = Máquina difícil
memory-perfect-computer = Máquina perfecta
memory-master-computer = Máquina experta
memory-keys-differ = las dos tarjetas que muestran «{ $label }» tienen claves distintas; mueve cada clave junto con su cara
memory-headline = ¡Todas las parejas!
memory-headline-won = ¡Ganó { $name }!
memory-progress =
    { $pairs ->
        [one] { $deck } { $size }, { $found } de { $pairs } pareja, { $detail }
       *[other] { $deck } { $size }, { $found } de { $pairs } parejas, { $detail }
    }
memory-category-in-halves = { $board } en mitades
memory-category = { $deck } { $size }
memory-category-short =
    { $pairs ->
        [one] { $deck } { $size } ({ $pairs } pareja)
       *[other] { $deck } { $size } ({ $pairs } parejas)
    }
memory-verdict =
    { $guesses ->
        [one] { $guesses } intento; con memoria perfecta, el promedio es { $perfect }.
       *[other] { $guesses } intentos; con memoria perfecta, el promedio es { $perfect }.
    }
memory-verdict-all =
    { $guesses ->
        [one] { $guesses } intento en total; con memoria perfecta, el promedio es { $perfect }.
       *[other] { $guesses } intentos en total; con memoria perfecta, el promedio es { $perfect }.
    }
memory-verdict-seat =
    { $name } encontró { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    } en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }, con { $slips }.
memory-slip-key = Un despiste es fallar cuando ya se había visto la pareja de la primera tarjeta.
memory-no-slips = cero despistes
memory-slips =
    { $slips ->
        [one] { $slips } despiste
       *[other] { $slips } despistes
    }
memory-setup-unpaired =
    { $tiles ->
        [one] la clave { $key } está en { $tiles } tarjeta, y una pareja son dos
       *[other] la clave { $key } está en { $tiles } tarjetas, y una pareja son dos
    }
memory-setup-same-half = las dos tarjetas con la clave { $key } están en la misma mitad
memory-setup-seats = Memoria admite de 1 a { $most } jugadores, no { $seats }

## Blackjack

blackjack-time-to-bet = ahora toca apostar
blackjack-time-to-insure = ahora toca aceptar o rechazar el seguro
blackjack-time-to-play = ahora toca jugar la mano
blackjack-time-for-dealer = le toca al crupier
blackjack-time-over = la partida terminó
blackjack-refusal-not-a-bet = una apuesta es un múltiplo de { $least }, entre { $least } y { $most }
blackjack-refusal-too-few-chips = hacen falta { $needed } fichas, y tienes { $held }
blackjack-refusal-not-two-cards = solo es posible { $action } con las dos primeras cartas de una mano
blackjack-refusal-not-a-pair = solo se pueden dividir dos cartas del mismo valor
blackjack-refusal-split-limit =
    { $hands ->
        [one] esta mesa permite { $hands } mano como máximo
       *[other] esta mesa permite dividir en { $hands } manos como máximo
    }
blackjack-refusal-no-surrender = esta mesa no permite rendirse
blackjack-refusal-surrender-after-split = no es posible rendirse después de dividir
blackjack-effect-insure = apuesta { $cost } a que el crupier tiene blackjack, para ganar { $winnings }
blackjack-effect-decline = sigue sin seguro
blackjack-effect-hit = toma otra carta
blackjack-effect-stand = quédate con { $points }
blackjack-effect-double = apuesta { $stake } más y toma una sola carta
blackjack-effect-split = apuesta { $stake } más y juega una mano con cada carta
blackjack-effect-surrender = deja la mano y recupera { $refund }
blackjack-insure = asegurar
blackjack-decline = rechazar
blackjack-hit = pedir
blackjack-stand = plantarse
blackjack-double = doblar
blackjack-split = dividir
blackjack-surrender = rendirse
blackjack-bet = apostar { $stake }
blackjack-not-a-move = una jugada es «bet N», hit, stand, double, split, surrender, insure o decline
blackjack-making-bust = { $card } y suma { $total }: se pasó
blackjack-making = { $card } y suma { $total }
blackjack-insured = { $name } tomó un seguro de { $stake }.
blackjack-declined = { $name } rechazó el seguro.
blackjack-peeked-blackjack = El crupier miró su carta: tiene blackjack.
blackjack-peeked = El crupier miró su carta: no tiene blackjack.
blackjack-insurance-settled = { $name } { $gain } con el seguro.
blackjack-did-hit = { $name } pidió, recibió { $card }.
blackjack-stood = { $name } se plantó con { $total }.
blackjack-doubled = { $name } dobló, recibió { $card }.
blackjack-did-split = { $name } dividió.
blackjack-surrendered = { $name } se rindió.
blackjack-revealed = El crupier volteó { $card }.
blackjack-drew = El crupier sacó { $card }.
blackjack-gain-on-hand = { $gain } en la mano { $hand }
blackjack-settled-blackjack = ¡{ $name } { $gain } con un blackjack!
blackjack-settled-push = { $name } { $gain } y conservó la apuesta.
blackjack-settled = { $name } { $gain }.
blackjack-shuffled-all = Salió la carta de corte, así que se barajó el zapato.
blackjack-shuffled-discards = El zapato se quedó sin cartas, así que se barajaron los descartes.
blackjack-shuffled-extra = Todas las cartas están en la mesa, así que se abrió otra baraja.
blackjack-up = { $difference } más
blackjack-even = sin cambios
blackjack-down = { $difference } menos
blackjack-finished-with =
    { $chips ->
        [one] { $name } terminó con { $chips } ficha ({ $change })
       *[other] { $name } terminó con { $chips } fichas ({ $change })
    }
blackjack-over-early =
    { $rounds ->
        [one] La partida terminó tras { $rounds } ronda, sin fichas suficientes para apostar. { $standings }.
       *[other] La partida terminó tras { $rounds } rondas, sin fichas suficientes para apostar. { $standings }.
    }
blackjack-over =
    { $rounds ->
        [one] La partida terminó tras { $rounds } ronda. { $standings }.
       *[other] La partida terminó tras { $rounds } rondas. { $standings }.
    }
blackjack-won = ganó { $difference }
blackjack-pushed = empató
blackjack-lost = perdió { $difference }
blackjack-hint-chips = { $chips } fichas
blackjack-hand-too-short = una mano tiene al menos dos cartas
blackjack-hand-bust = esa mano pasa de 21, así que ya perdió y no hay nada que decidir
blackjack-hand-too-many =
    { $decks ->
        [one] un zapato de { $decks } baraja solo tiene { $most } cartas de valor { $rank }
       *[other] un zapato de { $decks } barajas solo tiene { $most } cartas de valor { $rank }
    }
blackjack-headline-won = ¡Ganó { $name }!
headline-tie = ¡Empate!
blackjack-headline-broke = Sin fichas
blackjack-headline-up =
    { $chips ->
        [one] ¡Ganaste { $chips } ficha!
       *[other] ¡Ganaste { $chips } fichas!
    }
blackjack-headline-even = Ni ganas ni pierdes
blackjack-headline-down =
    { $chips ->
        [one] Perdiste { $chips } ficha
       *[other] Perdiste { $chips } fichas
    }
blackjack-progress = ronda { $round } de { $rounds }, { $detail }
blackjack-category = mesa estándar
blackjack-review-key = En fichas ganadas. La ventaja de la casa es el promedio jugando lo mejor posible con esas apuestas; el juego, lo que costaron los errores; y la suerte, el resto. Cada decisión se juzga por la mano exacta y la carta visible del crupier, sin contar otras cartas.
blackjack-no-choices = cero decisiones
blackjack-no-mistakes =
    { $choices ->
        [one] cero errores en { $choices } decisión
       *[other] cero errores en { $choices } decisiones
    }
blackjack-mistakes =
    { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    } en { $choices ->
        [one] { $choices } decisión
       *[other] { $choices } decisiones
    }
blackjack-mistakes-costing = { $record }, con una pérdida de { $cost } fichas
blackjack-verdict-unlucky = { $name }: { $record }; la suerte le quitó { $luck }.
blackjack-verdict-lucky = { $name }: { $record }; la suerte le dio { $luck }.
blackjack-house-edge = Ventaja casa
blackjack-play = Juego
blackjack-luck = Suerte
blackjack-result = Resultado
blackjack-as-the-chart = { $choice } (según la tabla)
less-than = <{ $number }
name-computer = Máquina
blackjack-setup-out-of-range = el blackjack admite de { $least } a { $most } { $what }, no { $found }
blackjack-setup-stack =
    { $decks ->
        [one] { $card } aparece más veces en las cartas preparadas que en un zapato de { $decks } baraja
       *[other] { $card } aparece más veces en las cartas preparadas que en un zapato de { $decks } barajas
    }
blackjack-limit-players = jugadores
blackjack-limit-chips = fichas iniciales
blackjack-limit-rounds = rondas
blackjack-limit-decks = barajas
blackjack-limit-splitting = manos como límite al dividir
blackjack-rule-decks =
    { $decks ->
        [one] { $decks } baraja
       *[other] { $decks } barajas
    }
blackjack-rule-pays = el blackjack paga { $odds }
blackjack-rule-stands = el crupier se planta con 17 suave
blackjack-rule-hits = el crupier pide con 17 suave
blackjack-rule-split =
    { $hands ->
        [one] dividir hasta { $hands } mano
       *[other] dividir hasta { $hands } manos
    }
blackjack-rule-surrender = rendición tardía
blackjack-rule-shuffle = se baraja en cada ronda
blackjack-natural = blackjack
blackjack-hand-against = { $ranks } ({ $total }) contra { $upcard }
blackjack-soft = { $points } suave
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = { $points } duro
blackjack-row-pair = una pareja de { $rank }
blackjack-row-aces = una pareja de ases
blackjack-cell = { $row } contra { $upcard }
blackjack-rows-two = { $first } o { $last }
blackjack-rows-range = de { $first } a { $last }
blackjack-rows-or-less = { $last } o menos
blackjack-rows-or-more = { $first } o más
blackjack-rows-barred = { $hands }, si no es posible { $action }
blackjack-upcards-range = { $first } a { $last }
blackjack-thumb = { $hands }: { $cases }; si no, { $action }
blackjack-thumb-against = { $action } contra { $upcards }
blackjack-thumb-always = { $hands }: { $action } siempre
blackjack-never-insure = nunca tomes el seguro
blackjack-cost = un { $percent }% de la apuesta
blackjack-cost-slight = menos del { $percent }% de la apuesta
blackjack-corrected = Con { $cell } hay que { $answer }, no { $chose }. El error cuesta en promedio { $cost }.
blackjack-corrected-insurance = El seguro cuesta en promedio { $cost }.
blackjack-corrected-for = { $name }: { $correction }
blackjack-hint-agrees = La tabla coincide: con { $cell }, { $best }.
blackjack-hint-disagrees = La tabla indica { $chart } con { $cell }, pero con estas cartas en concreto es mejor { $best }.
drill-title = Práctica de blackjack
drill-about = practica blackjack: cuándo pedir, plantarse, doblar y dividir
drill-not-a-move = una jugada es hit, stand, double, split o surrender
drill-refusal-unanswered = primero di qué hacer con esta mano
drill-refusal-answered = esta mano ya tiene respuesta
drill-setup-hands = una práctica tiene de 1 a { $most } manos, no { $found }
drill-setup-blackjack = una de sus manos es un blackjack, y ahí no hay nada que decidir
drill-right = Correcto: con { $cell }, { $answer }.
drill-headline = Aciertos: { $right } de { $hands }
drill-progress = mano { $hand } de { $hands }
drill-verdict-perfect = Jugaste todas las manos según la tabla.
drill-verdict-missed =
    { $missed ->
        [one] La mano que fallaste volverá en tu próxima práctica.
       *[other] Las { $missed } manos que fallaste volverán a medida que practiques.
    }
drill-record = Casillas practicadas: { $seen } de { $cells }, con un { $percent }% de aciertos.
drill-record-none = Aún no has practicado ninguna casilla.
no-hint-drill = en la práctica no hay pistas; mira la tabla

## Pac-Man

pacman-hint-left = Gira a la izquierda.
pacman-hint-right = Gira a la derecha.
pacman-hint-move = Avanza.
pacman-hint-exact =
    { $commands ->
        [one] Desde aquí, la mejor ruta es de { $commands } orden.
       *[other] Desde aquí, la mejor ruta es de { $commands } órdenes.
    }
pacman-hint-found =
    { $commands ->
        [one] Desde aquí, la mejor ruta encontrada es de { $commands } orden.
       *[other] Desde aquí, la mejor ruta encontrada es de { $commands } órdenes.
    }
pacman-par = Par
pacman-par-found = Par (mejor hallado)
pacman-par-is-exact = el mínimo posible de órdenes
pacman-par-is-found = la mejor ruta encontrada
pacman-verdict-beaten = ¡Superaste la mejor ruta encontrada, así que tu { $par } es el par!
pacman-verdict-made = El par es { $par }, { $what }, ¡y lo lograste!
pacman-verdict-over = El par es { $par }, { $what }. Hiciste { $over } sobre el par.
pacman-command-left = izquierda
pacman-command-right = derecha
pacman-command-move = avanzar
noun-command = orden
pacman-over = ya no quedan galletas
pacman-facing-up = hacia arriba
pacman-facing-right = a la derecha
pacman-facing-down = hacia abajo
pacman-facing-left = a la izquierda
pacman-bumped = Pac-Man chocó con el borde y no se movió.
pacman-ate = ¡Pac-Man se comió una galleta!
pacman-finished =
    { $commands ->
        [one] Tablero completado con { $commands } orden.
       *[other] Tablero completado con { $commands } órdenes.
    }
pacman-headline = ¡No queda ni una galleta!
pacman-progress =
    { $cookies ->
        [one] { $size }, { $eaten } de { $cookies } galleta, { $commands }
       *[other] { $size }, { $eaten } de { $cookies } galletas, { $commands }
    }
pacman-category =
    { $cookies ->
        [one] { $size } con { $cookies } galleta
       *[other] { $size } con { $cookies } galletas
    }
pacman-repeated = { $command }×{ $times }
pacman-setup-size = un tablero tiene al menos dos casillas y mide como máximo { $most }x{ $most }, no { $size }
pacman-setup-no-cookies = no hay galletas
pacman-setup-cookie = no hay lugar para una galleta en la { $position }
pacman-not-a-density = indica el porcentaje de casillas con galleta, con un número entero del 1 al 100
pacman-none-eaten = sin datos, porque no comió ninguna galleta
pacman-eaten-of = { $eaten } de { $cookies }
pacman-score-heading = Órdenes
pacman-moves-among = De ellas, avances
pacman-cookies-eaten = Galletas comidas
pacman-commands-per-cookie = Órdenes por galleta

## Mazes

maze-title = Laberintos
maze-about = guía a Pac-Man entre los fantasmas, paso a paso
maze-level = nivel { $number }
maze-level-title = Nivel { $number }
maze-dated-title = Laberinto del { $date }
maze-drawn-title = Tu propio laberinto
maze-not-yet = ese día aún no ha llegado
maze-of-the-day-dated = laberinto del { $date }
maze-drawn = laberinto propio
maze-not-a-level = indica un nivel del 1 al { $last }, «today» o una fecha como 2027-01-31
maze-chapter-ideas = Una idea a la vez
maze-chapter-two = Dos fantasmas
maze-chapter-three = Tres fantasmas
maze-chapter-four = Cuatro fantasmas
maze-ghost-eaten = Ya te comiste a { $ghost }.
maze-pacer = Vaivén
maze-rover = Rondín
maze-hunter = Cazador
maze-echo = Eco
maze-pacer-rule = Vaivén va y viene en línea recta.
maze-rover-rule = Rondín sigue la pared de su derecha.
maze-hunter-rule = Cazador va hacia ti por el camino más corto.
maze-echo-rule = Eco repite tu último paso si puede.
maze-idea-cookies = Cómete todas las galletas.
maze-idea-order = El orden importa. Termina en los pasos que marca el par para ganar tres estrellas.
maze-idea-tunnel = Un hueco en el borde es un túnel al otro lado.
maze-idea-first-ghost = Un fantasma avanza cuando tú avanzas. Evita su próxima casilla y no choques con él de frente.
maze-idea-ghost = Este es { $ghost }. Cada fantasma sigue su propia regla.
maze-idea-escape = Los fantasmas nunca usan los túneles.
maze-idea-pellet = Una bola de poder congela a los fantasmas durante { $steps } pasos, y puedes comértelos.
maze-not-a-move = una jugada es «go up», «go down», «go left», «go right», undo o retry
maze-refusal-wall = por ahí hay una pared
maze-refusal-caught = { $ghost } te atrapó, así que deshaz el paso o reinicia
maze-refusal-at-the-start = no hay ningún paso que deshacer
maze-ate-pellet = Los fantasmas quedan congelados durante { $steps } pasos.
maze-ate-ghost = ¡Te comiste a { $ghost }!
maze-caught = ¡{ $ghost } te atrapó!
maze-caught-head-on = ¡Chocaste de frente con { $ghost }!
maze-caught-standing = ¡Tropezaste con { $ghost }!
maze-finished =
    { $steps ->
        [one] Laberinto completado en { $steps } paso.
       *[other] Laberinto completado en { $steps } pasos.
    }
maze-steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
maze-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
maze-stars-of = { $stars } de { $most } estrellas
maze-headline =
    { $stars ->
        [3] ¡Tres estrellas!
        [2] ¡Dos estrellas!
       *[other] ¡Una estrella!
    }
maze-progress =
    { $cookies ->
        [one] { $level }, { $eaten } de { $cookies } galleta
       *[other] { $level }, { $eaten } de { $cookies } galletas
    }
maze-score-heading = Pasos
maze-hint-exact =
    { $steps ->
        [one] Ve { $way }. Desde aquí, la mejor ruta es de { $steps } paso.
       *[other] Ve { $way }. Desde aquí, la mejor ruta es de { $steps } pasos.
    }
maze-hint-found =
    { $steps ->
        [one] Ve { $way }. Desde aquí, la mejor ruta encontrada es de { $steps } paso.
       *[other] Ve { $way }. Desde aquí, la mejor ruta encontrada es de { $steps } pasos.
    }
maze-hint-lost = Deshaz el paso. Desde aquí no se puede ganar.
maze-hint-none-found = Deshaz el paso. No se encontró cómo ganar desde aquí.
maze-par-is-exact = el mínimo posible de pasos
maze-verdict-lost-par = El par quedó fuera de alcance en el paso { $step }.
maze-verdict-two-stars = Para dos estrellas, el máximo es de { $steps } pasos.
maze-setup-impossible = ese laberinto no tiene solución
maze-setup-too-hard = no se encontró ninguna solución para ese laberinto
maze-picture-shape = un laberinto se dibuja con un número impar de líneas, de 3 a { $most }, todas con el mismo número impar de caracteres, de 3 a { $most }
maze-picture-symbol = «{ $symbol }» no puede ir en la { $position } del dibujo del laberinto, que tiene paredes entre sus casillas, un Pac-Man y, como máximo, { $cookies } galletas, { $pellets } bolas de poder y un fantasma de cada tipo
maze-picture-empty = un laberinto necesita a Pac-Man y una galleta

## Saves, scores and settings

file-read-only = es de solo lectura
file-is-folder = es una carpeta
file-is-device = Windows reserva ese nombre para un dispositivo; elige otro
file-links-in-circle = sus enlaces forman un bucle
store-no-folder = este usuario no tiene carpeta de datos; indica en PARLOUR_HOME una carpeta para Parlour
store-occupied = { $path } ya existe
store-too-large = { $path } es demasiado grande: una partida guardada ocupa como máximo { $most } MiB
store-browser-unusable = no se puede usar el almacenamiento del navegador: { $cause }
store-browser-unwritable = no se puede escribir en el almacenamiento del navegador: { $cause }
store-gone = esa partida no está en el almacenamiento del navegador: se terminó o se descartó
cannot-create = no se puede crear { $path }: { $cause }
cannot-delete = no se puede eliminar { $path }: { $cause }
cannot-list = no se puede ver el contenido de { $path }: { $cause }
cannot-read = no se puede leer { $path }: { $cause }
cannot-read-scores = no se pueden leer los récords de { $path }: { $cause }
cannot-record-name = no se puede registrar el nombre en { $path }: { $cause }
cannot-record-score = no se puede registrar la puntuación en { $path }: { $cause }
cannot-remove = no se puede quitar { $path }: { $cause }
cannot-restore = no se puede restaurar { $path }: { $cause }
cannot-tidy = no se puede limpiar { $path }: { $cause }
cannot-write = no se puede escribir { $path }: { $cause }
cannot-write-into = no se puede escribir en { $path }: { $cause }
folder-locked = otro programa bloqueó su carpeta
json-mistake-at = { $mistake } en la línea { $line }, columna { $column }
json-quoted = `{ $text }`
json-unknown-field = campo desconocido `{ $name }`, se esperaba { $known }
json-unknown-word = palabra desconocida `{ $word }`, se esperaba { $known }
json-missing-field = falta el campo `{ $name }`
json-repeated-field = campo duplicado `{ $name }`
json-expected = se esperaba { $wanted }
json-trailing-comma = sobra una coma
json-text-after-end = texto después del final
json-not-json = texto que no es JSON
json-want-number-up-to = un número entero hasta { $most }
json-want-number = un número entero
json-want-text = texto entre comillas
json-want-truth = true o false
json-want-level = un nivel del 1 al { $last }, o una fecha
json-want-list = una lista
json-want-object = un objeto
json-want-hexadecimal = un valor de 16 dígitos hexadecimales
json-wrong-value = se encontró { $found }, pero se esperaba { $wanted }
json-empty = está vacío
json-not-text = la línea { $line } no es texto { $encoding }
json-not-an-object = empieza con { $start }, y no con { "{" }
json-cut-off = se corta en la línea { $line }
json-newer = está en el formato { $found }, más reciente, y este Parlour lee el formato { $newest }
saving-failing = Esta partida no se está guardando: { $why }
saving-recovered = Esta partida vuelve a guardarse.
saving-moved = Algo modificó { $from }, así que esta partida se guarda ahora como { $to }
no-chance = el sistema no dio números aleatorios para barajar: { $cause }
protocol-help = Envía, en una línea aparte, una de las órdenes de «legal», o «hint» o «quit». Para escribir una respuesta, envía «answer» y el texto.
save-unplayable = no se puede abrir { $path }: { $fault }. El archivo no se modificó; { $remedy }
top-five = Los cinco mejores: { $kind }
standing-placed = ¡Puesto { $rank } entre los cinco mejores!
standing-elsewhere = Esta partida se terminó antes en otro lugar, y vale aquel resultado.
standing-unranked = Esta partida no cuenta para los récords: { $why }.
standing-unrecorded = Esta puntuación no se registró: { $why }.
save-not-an-object = no es una partida guardada de Parlour, que es un JSON que empieza con { "{" }; este empieza con { $start }
save-no-format = no es una partida guardada de Parlour: no tiene un número de «format» de 1 en adelante
save-no-game = no es una partida guardada de Parlour: no tiene un nombre en «game»
remedy-later = quizá lo abra una versión más reciente de Parlour
remedy-check = comprueba que sea el correcto
remedy-mend = corrígelo, o elimínalo para descartar la partida
remedy-restore = restáuralo desde una copia, o elimínalo
scores-bad-header = su encabezado no tiene sentido
scores-stuck = el archivo está dañado ({ $why }) y no se puede apartar: { $cause }
scores-no-format = no indica en qué formato está
scores-newer = están en el formato { $found }, y este Parlour lee el formato { $newest }; actualiza Parlour
scores-bad-row = puntuación número { $number }: { $why }
score-wrong-key = está bajo una clave incorrecta
score-bad-date = su fecha no es válida
scores-set-aside =
    { $rescued ->
        [one] Los récords estaban dañados ({ $why }) y se apartaron como { $aside }. Se conservó { $rescued } puntuación.
       *[other] Los récords estaban dañados ({ $why }) y se apartaron como { $aside }. Se conservaron { $rescued } puntuaciones.
    }
settings-newer = { $path } es de una versión más reciente de Parlour; actualiza esta
settings-damaged = { $path } está dañado: { $why }; corrígelo o elimínalo
line-not-utf-8 = esa línea no es texto UTF-8
line-too-long = esa línea tiene más de { $most } bytes

## Reading a deck

deck-file-nonsense = su contenido no tiene sentido
not-a-deck = no se puede crear un mazo con { $name }: { $fault }
fault-empty = no contiene nada; usa una lista con una pareja en cada línea, como perro,dog, o una carpeta de imágenes
fault-foreign = es { $what }; { $instead }
fault-save = es una partida guardada; ábrela con parlour resume
fault-damaged = { $what } con daños ({ $cause }); vuelve a guardar o descargar el archivo
fault-index = no se puede abrir su deck.json: { $why }
fault-locked = tiene contraseña; guarda una copia sin ella
fault-too-large = es demasiado grande: { $limit }
fault-bomb = parece una bomba zip: al descomprimirse, { $entry } ocuparía { $times } veces su tamaño
fault-several-lists = contiene varias listas ({ $lists }); abre la que quieras
fault-no-such = no tiene la { $what } «{ $given }»; tiene { $choices }
fault-no-pairs = no tiene parejas: { $why }
fault-unfetched = no se pudo descargar la parte de Parlour que lo lee; revisa la conexión y vuelve a intentarlo
fault-awaited = aún se está descargando
noun-anki-package = paquete de Anki
noun-h5p-package = paquete H5P
noun-spreadsheet = hoja de cálculo
noun-zip = zip
noun-file = archivo
noun-document = documento
noun-json = archivo JSON
noun-kvtml = archivo KVTML
noun-sugar = juego de Sugar Memorize
foreign-zip = un zip comprimido de forma poco habitual
instead-of-zip = descomprímelo y usa la carpeta
file-is-address = es una dirección web, y no se descarga nada
file-missing = ese archivo no existe
folder-unopenable = no se puede abrir la carpeta
file-not-ordinary = no es un archivo normal
file-outside = está fuera de la carpeta del mazo
remark-shortened =
    { $sides ->
        [one] { $sides } respuesta larga se recorta a su primera línea o frase: «{ $example }»
       *[other] { $sides } respuestas largas se recortan a su primera línea o frase, como «{ $example }»
    }
anki-not-a-database = sus notas no son una base de datos
remark-media-list = no se puede leer su lista de imágenes y sonidos: { $fault }
remark-media-missing =
    { $sides ->
        [one] falta o no se puede leer una imagen o un sonido de «{ $example }», así que esa pareja queda sin ese archivo
       *[other] faltan o no se pueden leer { $sides } imágenes o sonidos, así que sus parejas quedan sin ellos, como la de «{ $example }»
    }
remark-files-left-out =
    { $files ->
        [one] una pareja queda sin una imagen o un sonido: { $example }
       *[other] se omiten { $files } imágenes o sonidos, y sus parejas quedan sin ellos, como { $example }
    }
remark-list-inside = las parejas son las de { $list }, que está dentro
remark-list-unreadable = no se puede leer { $list }: { $fault }
remark-files-unused =
    { $files ->
        [one] la lista omite { $files } imagen o sonido: { $example }
       *[other] la lista omite { $files } imágenes y sonidos, como { $example }
    }
list-names-no-files = no nombra ninguna imagen ni ningún sonido
instead-paste = copia su lista de palabras y pégala, o guárdala como CSV o texto sin formato
instead-unpack = descomprímelo y usa la carpeta, o conviértelo en un zip
foreign-word = un documento de Word de formato antiguo
instead-of-word = guárdalo como .docx, o copia su lista de palabras y pégala
foreign-binary = algo que no es texto ni ningún otro tipo de mazo
instead-of-binary = usa una lista, una hoja de cálculo, un paquete de Anki o H5P, o una carpeta de imágenes. Si es texto UTF-16 sin marca de orden de bytes, guárdalo como UTF-8 o, en la terminal, indica --encoding utf-16le o utf-16be
foreign-pdf = un PDF
foreign-rtf = un documento de texto enriquecido
foreign-database = una base de datos
instead-of-database = si es de Anki, exporta el mazo desde Anki como paquete .apkg
foreign-gzip = un archivo gzip
foreign-7z = un archivo 7-Zip
foreign-rar = un archivo RAR
foreign-utf-32 = texto UTF-32
remedy-utf-8 = vuelve a guardarlo como UTF-8
foreign-media = una sola imagen o un solo sonido
instead-of-media = pon dos o más en una carpeta y usa la carpeta
foreign-html = una página web
foreign-xml = un archivo XML
instead-of-xml = guarda una lista como CSV, o pon las imágenes SVG en una carpeta y usa la carpeta
foreign-powerpoint = una presentación de PowerPoint
foreign-xlsb = un libro binario de Excel
instead-of-xlsb = guárdalo como .xlsx
foreign-iwork = un documento de Numbers, Pages o Keynote
instead-of-iwork = expórtalo como Excel, CSV o texto sin formato
foreign-opendocument = una presentación o un dibujo de OpenDocument
foreign-epub = un libro electrónico
h5p-no-content = no tiene content.json
foreign-h5p = otro tipo de actividad H5P
instead-of-h5p = usa una de tipo Memory Game, Dialog Cards o Flashcards, o una lista con las palabras
file-of-deck-missing = falta su archivo
remark-names-stay-text =
    { $cells ->
        [one] { $cells } celda que parece un nombre de archivo queda como texto ({ $example })
       *[other] { $cells } celdas que parecen nombres de archivo quedan como texto ({ $example })
    }
remark-other-sheets = no se leen sus otras hojas: { $sheets }
deck-newer = está en un formato más reciente; quizá lo abra una versión posterior de Parlour
it-is-damaged = está dañado: { $why }
limit-list = el límite para una lista o una hoja de cálculo es de { $most } MB
limit-unpacked = el límite para el texto descomprimido de un mazo es de { $most } MB
limit-package = el límite para un paquete con sus imágenes y sonidos es de { $most } MB
limit-page = una página puede abrir como máximo { $most } MB a la vez
limit-media = el límite para una imagen o un sonido es de { $most } MB
limit-rows = el límite para un mazo es de { $most } filas
limit-columns = el límite para un mazo es de { $most } columnas
limit-cells = el límite para un mazo es de { $most } celdas
limit-files = el límite para una carpeta o un paquete es de { $most } archivos
limit-asked-on-paper = el límite para un ejercicio o un examen es de { $most } parejas; elige una lección o algunas filas
limit-homework = el límite para una tarea es de { $most } parejas; elige una lección o algunas filas
limit-homework-with-files = el límite para una tarea es de { $most } parejas con imágenes o grabaciones; elige una lección o algunas filas
limit-homework-files = el límite para las imágenes y los sonidos de una tarea es de { $most } MB; elige una lección o algunas filas
limit-hand-ins = el límite para un archivo entregado es de { $most } MB
limit-codes = el límite para un archivo es de { $most } códigos
noun-encoding = codificación
noun-separator = separador
noun-row-separator = separador de filas
noun-html = html
noun-bullets = viñetas
noun-hidden = celdas ocultas
noun-sheet = hoja
noun-header = encabezado
noun-columns = columnas
option-not-columns = indica dos columnas por su número o su nombre, como 1,3 o palabra,significado
option-not-a-separator = indica el texto, o un nombre como tab o none
option-not-an-encoding = indica una codificación como utf-8, utf-16, windows-1252, windows-1251 o shift-jis
option-not-rows = indica la primera fila y la última, como 21-40
pair-incomplete = pareja { $number }: { $why }
pair-repeats = es igual que la pareja { $first }
noun-column = columna
cancelled = se canceló
no-pairs-below-header = no hay nada debajo del encabezado
no-pairs-no-rows = no tiene filas
no-pairs-all-skipped = se omitieron todas ({ $rows }); por ejemplo, { $example }
source-anki-package = un paquete de Anki
source-anki-text = un texto exportado de Anki
source-files = un conjunto de archivos
source-folder = una carpeta
source-h5p = una actividad H5P
source-document = un documento
source-json = JSON
source-kvtml = un vocabulario KVTML
source-markdown = Markdown
source-sugar = un juego de Sugar Memorize
source-kept-deck = un mazo de una biblioteca de Parlour
source-list = una lista
source-spreadsheet = una hoja de cálculo
source-zip = un zip
finding-yes = sí
finding-no = no
finding-header = sí, fila { $row } ({ $names })
finding-one-column = { $first } en ambas caras
finding-columns-of = { $chosen }, de { $all }
finding-side-by-side =
    { $pairs ->
        [one] { $layout } ({ $pairs } lista)
       *[other] { $layout } ({ $pairs } listas en paralelo)
    }
finding-articles = { $layout }, es decir, { $chosen }, cada sustantivo con su artículo
finding-gaps-filled = { $layout }, es decir, { $chosen }, con los huecos completados desde otra columna
finding-sheets = varias a la vez: { $sheets }
column-empty = { $number } (vacía)
column-titled = { $number } ({ $title })
pairs =
    { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    }
tally-files-skipped =
    { $files ->
        [one] { $files } archivo omitido
       *[other] { $files } archivos omitidos
    }
tally-rows-skipped =
    { $rows ->
        [one] { $rows } fila omitida
       *[other] { $rows } filas omitidas
    }
tally-repeats =
    { $rows ->
        [one] { $rows } repetida
       *[other] { $rows } repetidas
    }
tally-overfull =
    { $rows ->
        [one] { $rows } fila con una celda de más
       *[other] { $rows } filas con una celda de más
    }
# A dash, since "y" would have to become "e" before "Inglés".
summary-sides = { $first }–{ $second }
summary-lessons =
    { $lessons ->
        [one] en { $lessons } lección
       *[other] en { $lessons } lecciones
    }
row-note = fila { $row }: { $why }
row-on-sheet = { $sheet }, { $note }
row-with-words = { $why }: { $words }
row-heading = es un título: { $words }
row-form = es una línea para completar: { $words }
row-unused = no tiene palabras: { $words }
row-formula = tiene una fórmula cuyo valor nunca se guardó (abre el archivo en un programa de hojas de cálculo y vuelve a guardarlo)
row-comment = es un comentario: { $words }
row-above-header = está encima del encabezado: { $words }
row-garbled = no es texto { $encoding }
row-side-empty = la { $side } está vacía
row-side-too-long = la { $side } tiene más de { $most } caracteres
row-repeats = repite la fila { $row }
row-extra-cells =
    { $cells ->
        [one] tiene { $cells } celda en vez de { $usual }: { $extra }
       *[other] tiene { $cells } celdas en vez de { $usual }: { $extra }
    }
row-file = { $name }: { $why }
row-empty-card = la tarjeta no tiene imagen
side-first = primera cara
side-second = segunda cara
source-several =
    { $files ->
        [one] { $files } archivo
       *[other] { $files } archivos
    }
remark-idle-options = en { $kind } no se puede elegir { $settings }
remark-folder-left-out = se omite { $path }; abre cada carpeta por separado
source-missing = no existe ese archivo o carpeta
part-no-lessons = no existe la lección «{ $given }», porque el mazo no tiene lecciones; elige filas
part-no-such-lesson = no existe la lección «{ $given }»; el mazo tiene { $lessons }
part-more-lessons = { $more } más
part-no-such-rows = no hay parejas en las filas { $given }; las parejas están en las filas { $rows }

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = «{ $first }» con «{ $second }»
doubt-quoted = «{ $text }»
doubt-close-second = También podría leerse de otra forma, que empareja { $example }.
doubt-plain-list = También podría ser una lista simple, en la que «{ $example }» es su propia pareja.
doubt-sideways = Las palabras parecen ir a lo largo de dos filas, así que cada columna se tomó como una pareja.
doubt-unused-columns =
    { $count ->
        [one] La columna con { $columns } también tiene palabras, y no se usa.
       *[other] Otras { $count } columnas también tienen palabras, y no se usan: las que contienen { $columns }.
    }
doubt-no-meaning = Ninguna columna parece tener los significados, así que se empareja { $example }.
doubt-unsplit = Nada parece separar cada palabra de su significado, así que las dos tarjetas de una pareja muestran la línea entera, como «{ $example }».
doubt-whole-cells = Cada celda se tomó como una pareja entera, como «{ $example }», y no como una sola cara.
doubt-pair-as-header = La primera fila se tomó como los nombres de las columnas, pero quizá sea una pareja: «{ $words }».
doubt-header-as-pair = La primera fila se tomó como una pareja, pero quizá sean los nombres de las columnas: «{ $words }».
doubt-rows-left-out =
    { $rows ->
        [one] Se omite { $rows } fila. Revisa esto: { $example }.
       *[other] Se omiten { $rows } filas. Revisa esto: { $example }.
    }
doubt-overfull =
    { $rows ->
        [one] { $rows } fila tiene más contenido que las demás, y lo que sobra se corta. Revisa esto: { $example }.
       *[other] { $rows } filas tienen más contenido que las demás, y lo que sobra se corta. Revisa esto: { $example }.
    }
doubt-continued =
    { $sides ->
        [one] Una línea sin separador se unió a la anterior: «{ $example }».
       *[other] { $sides } líneas sin separador se unieron a las anteriores, como en «{ $example }».
    }
doubt-stray-quote =
    { $cells ->
        [one] Unas comillas en la fila { $row } unen líneas que podrían ser filas distintas. Quizá estén ahí por error.
       *[other] Hay comillas en { $cells } lugares, desde la fila { $row }, que unen líneas que podrían ser filas distintas. Quizá estén ahí por error.
    }
doubt-code-page = El archivo no indica cómo están guardadas sus letras, y { $encoding } es una suposición. Comprueba que «{ $example }» esté bien escrito.
doubt-hidden-rows =
    { $rows ->
        [one] { $rows } fila está oculta, quizá por un filtro, y se omite.
       *[other] { $rows } filas están ocultas, quizá por un filtro, y se omiten.
    }
doubt-hidden-columns = Puede que la otra cara de cada pareja esté en una columna oculta, que se omite.
doubt-hidden-sheet = Todas las hojas visibles están vacías, así que se leyó la hoja oculta «{ $sheet }».
doubt-numbers-left-out = Se omitieron los números del principio de las líneas, pero quizá formen parte de las palabras.
doubt-hyphens-kept = Se conservaron los guiones del principio de las líneas, pero quizá solo sean viñetas.
doubt-other-sheets =
    { $count ->
        [one] { $sheets } también tiene parejas, pero con otros encabezados o en otros idiomas, y se omite.
       *[other] { $sheets } también tienen parejas, pero con otros encabezados o en otros idiomas, y se omiten.
    }
doubt-other-lists = Otra parte también tiene parejas, pero distintas del resto, y se omite. Empareja { $example }.
doubt-sheet-too-large = Se omiten la hoja «{ $sheet }» y las siguientes, porque { $limit }.
doubt-unformatted =
    { $sides ->
        [one] Puede que un número o una fecha no se vea como en la hoja: «{ $example }».
       *[other] Puede que { $sides } números o fechas no se vean como en la hoja; por ejemplo, «{ $example }».
    }
doubt-xls-baselines = Tiene superíndices o subíndices, como en 10³, que se leen como caracteres normales. Guárdalo como .xlsx para conservarlos.
doubt-maths =
    { $sides ->
        [one] Una fórmula es demasiado compleja para una tarjeta, y se muestra tal como se escribió: «{ $example }».
       *[other] { $sides } fórmulas son demasiado complejas para una tarjeta, y se muestran tal como se escribieron; por ejemplo, «{ $example }».
    }
doubt-formula = Tiene una fórmula demasiado compleja para una tarjeta, que puede haber perdido su sentido: «{ $example }».
doubt-file-names = Las imágenes o los sonidos que nombra no se encontraron junto al archivo, así que las tarjetas muestran nombres como «{ $example }».

## Pictures and sounds

foreign-svg = un dibujo con texto o una foto dentro, que requiere el programa de escritorio
instead-of-svg = expórtalo como PNG
media-neither = no es una imagen ni un sonido
media-other-picture = no se pueden leer imágenes { $format }; expórtalas como JPEG
media-other-sound = no se pueden reproducir sonidos { $format }; expórtalos como MP3 o WAV
media-too-many-pixels = es demasiado grande: { $width }x{ $height } píxeles, y el límite es de { $most } megapíxeles
media-too-intricate = es un dibujo demasiado complejo; expórtalo como PNG
media-damaged-picture = el archivo está dañado o no es una imagen
media-damaged-sound = el archivo está dañado o no es un sonido
media-lost = su archivo falta o se modificó
media-blank = es un dibujo en el que no se ve nada
doubt-loose-pictures =
    { $pictures ->
        [one] { $pictures } imagen está anclada a la página, y se omite. Ánclala a su celda para incluirla.
       *[other] { $pictures } imágenes están ancladas a la página, y se omiten. Ánclalas a sus celdas para incluirlas.
    }
media-avif = Parlour solo puede leer imágenes AVIF en un navegador; ábrelas allí o expórtalas como JPEG
media-too-long = dura más de { $minutes } minutos; recórtalo o guárdalo como MP3
media-film = es un video, no un sonido
media-other-codec = está codificado de una forma que no se puede reproducir, como HE-AAC o sonido envolvente; expórtalo como MP3 o WAV

## The library

media-unsaved = Las imágenes y los sonidos de esta partida no se están guardando: { $why }
tidy-nothing = No hay nada que limpiar.
tidy-will-delete = La limpieza elimina para siempre { $what }, y libera { $size }.
tidy-outside-saves = Una partida guardada fuera de la carpeta de datos mostraría los nombres en su lugar.
tidy-spares =
    { $files ->
        [one] Se conserva { $files } imagen o sonido para las partidas guardadas en { $folder }, incluidas las terminadas.
       *[other] Se conservan { $files } imágenes y sonidos para las partidas guardadas en { $folder }, incluidas las terminadas.
    }
tidy-decks =
    { $decks ->
        [one] { $decks } mazo quitado
       *[other] { $decks } mazos quitados
    }
tidy-decks-named = { $decks } ({ $names })
tidy-files =
    { $files ->
        [one] { $files } imagen o sonido que ninguna partida guardada necesita
       *[other] { $files } imágenes y sonidos que ninguna partida guardada necesita
    }
tidy-deleted = Se eliminó lo siguiente: { $what }.
tidy-deleted-nothing = No se eliminó nada.
kilobytes = { $kilobytes } kB
megabytes = { $megabytes } MB
library-taken = ya hay un mazo llamado «{ $name }»
library-in-the-way = ahora hay otro mazo llamado «{ $name }», y el que se quitó está en { $removed }
library-changed = { $name } se modificó en otro lugar después de abrirse aquí
library-no-pairs = no hay parejas que guardar
library-no-pairs-because = no hay parejas que guardar: { $why }
library-unusable-pair = el mazo no se guardó; cambia o quita la pareja { $row }: { $why }
library-too-large = el mazo es demasiado grande para guardarlo: { $limit }
library-damaged = no se puede abrir { $path }: { $why }
deck-name-empty = el mazo necesita un nombre
deck-name-too-long = el nombre de un mazo tiene como máximo { $most } caracteres
deck-name-unusable = el nombre de un mazo no puede empezar con guion o punto, ni contener barras o caracteres de control
deck-name-built-in = { $name } es el nombre de un mazo incluido en Parlour; elige otro

## Exporting and printing

printout-cards = Tarjetas
printout-worksheet = Ejercicio
printout-test = Examen
card-size-small = Pequeño
card-size-medium = Medio
card-size-large = Grande
card-size-giant = Gigante
card-size-about =
    Cada tarjeta mide { $width } por { $height } mm, y en una hoja { $pairs ->
        [one] cabe { $pairs } pareja
       *[other] caben { $pairs } parejas
    }.
emoji-credit = Imágenes de emojis: Twemoji, CC BY 4.0
paper-advice = Elige Imprimir en el menú del navegador, o presiona Ctrl+P. Cabe en A4 y Carta con la escala al 100%.
paper-only-twins = { $deck } tiene las mismas palabras en ambas caras, así que no hay nada que preguntar; imprime tarjetas
paper-no-words = { $deck } no tiene palabras que escribir; ponles nombre a sus imágenes o imprime un ejercicio
paper-too-many-sets =
    { $most ->
        [one] de un mazo de este tamaño se puede imprimir como máximo { $most } copia
       *[other] de un mazo de este tamaño se pueden imprimir como máximo { $most } copias
    }
questions-name = Nombre
questions-date = Fecha
questions-score = Puntos (sobre { $pairs })
questions-key = Respuestas: { $deck }
questions-match = Escribe en cada casilla la letra de su pareja.
questions-write = Escribe lo que corresponde en cada caso.
questions-write-in = Escribe en { LOWER($language) } lo que corresponde en cada caso.
questions-also-right = o { $others }
questions-print =
    { $sets ->
        [one] ábrelo en un navegador e imprímelo; las respuestas van al final, en una página aparte
       *[other] ábrelo en un navegador e imprímelo; sus { $sets } copias tienen distinto orden, y las respuestas van al final
    }
questions-unasked =
    { $pairs ->
        [one] { $pairs } pareja no tiene palabras que escribir, y se omite
       *[other] { $pairs } parejas no tienen palabras que escribir, y se omiten
    }
cards-sheet = Recorta por la línea punteada. Hoja { $sheet } de { $sheets }
cards-sheet-of-set = Recorta por la línea punteada. Copia { $set }, hoja { $sheet } de { $sheets }
cards-both-sides = imprime a doble cara, volteando por el borde largo, y recorta por el frente
cards-print =
    { $sheets ->
        [one] ábrelo en un navegador e imprímelo: { $sheets } hoja A4 o Carta
       *[other] ábrelo en un navegador e imprímelo: { $sheets } hojas A4 o Carta
    }
written-as-labels =
    { $pairs ->
        [one] { $pairs } pareja tiene imágenes, sonidos o colores, y una lista solo guarda sus nombres; exporta un zip para conservarlos
       *[other] { $pairs } parejas tienen imágenes, sonidos o colores, y una lista solo guarda sus nombres; exporta un zip para conservarlos
    }
written-without-languages = una lista no puede guardar los idiomas de las caras; .xlsx y .zip sí
written =
    { $pairs ->
        [one] Se guardó { $pairs } pareja en { $path }.
       *[other] Se guardaron { $pairs } parejas en { $path }.
    }
write-no-pairs = no se puede guardar ninguna pareja en { $path }
write-no-pairs-because = no se puede guardar ninguna pareja en { $path }: { $why }
write-own-source = este mazo se lee de { $path }, y al escribir ahí se perdería todo lo demás que contiene; elige otro nombre
write-too-large = { $path } sería demasiado grande para volver a abrirlo: { $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] Afrikáans
        [am] Amárico
        [ar] Árabe
        [be] Bielorruso
        [bg] Búlgaro
        [bn] Bengalí
        [bo] Tibetano
        [br] Bretón
        [bs] Bosnio
        [ca] Catalán
        [cs] Checo
        [cy] Galés
        [da] Danés
        [de] Alemán
        [el] Griego
        [en] Inglés
        [eo] Esperanto
        [es] Español
        [et] Estonio
        [eu] Euskera
        [fa] Persa
        [fi] Finés
        [fil] Tagalo
        [fr] Francés
        [ga] Irlandés
        [gd] Gaélico
        [gl] Gallego
        [gu] Guyaratí
        [haw] Hawaiano
        [he] Hebreo
        [hi] Hindi
        [hr] Croata
        [hu] Húngaro
        [hy] Armenio
        [id] Indonesio
        [is] Islandés
        [it] Italiano
        [ja] Japonés
        [ka] Georgiano
        [kk] Kazajo
        [km] Jemer
        [kn] Canarés
        [ko] Coreano
        [la] Latín
        [lo] Lao
        [lt] Lituano
        [lv] Letón
        [mi] Maorí
        [mk] Macedonio
        [ml] Malayálam
        [mn] Mongol
        [mr] Maratí
        [ms] Malayo
        [my] Birmano
        [ne] Nepalí
        [nl] Neerlandés
        [nn] Nynorsk
        [no] Noruego
        [pa] Panyabí
        [pl] Polaco
        [pt] Portugués
        [ro] Rumano
        [ru] Ruso
        [sa] Sánscrito
        [si] Cingalés
        [sk] Eslovaco
        [sl] Esloveno
        [so] Somalí
        [sq] Albanés
        [sr] Serbio
        [sv] Sueco
        [sw] Suajili
        [ta] Tamil
        [te] Telugu
        [th] Tailandés
        [tr] Turco
        [uk] Ucraniano
        [ur] Urdu
        [uz] Uzbeko
        [vi] Vietnamita
        [yi] Yidis
        [yo] Yoruba
        [yue] Cantonés
        [zh] Chino
        [zh-Hant] Chino tradicional
        [zu] Zulú
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] Animales
        [birds] Aves
        [sea] El mar
        [food] Comida
        [fruit] Frutas
        [vegetables] Verduras
        [clothes] Ropa
        [body] El cuerpo
        [health] Salud
        [people] Personas
        [jobs] Profesiones
        [home] La casa
        [school] La escuela
        [town] La ciudad
        [transport] Transporte
        [weather] El tiempo
        [nature] Naturaleza
        [sport] Deportes
        [music] Música
        [toys] Juguetes
        [tools] Herramientas
        [symbols] Símbolos
        [treasure] Tesoro
       *[other] { $name }
    }
vocabulary-unknown = no hay palabras en { LOWER($name) }; sí las hay en { $tags }
vocabulary-awaited = se están descargando las palabras
sound-not-working = el sonido no funciona: { $cause }
sound-no-device = no se encontró ningún dispositivo
microphone-not-working = no se puede grabar: { $cause }
microphone-missing = no se encontró ningún micrófono
voice-none = No hay voz en { LOWER($name) }, así que sus palabras no se pronuncian. Instala el paquete espeak-ng, que tiene la mayoría de los idiomas, y reinicia Parlour.
voice-none-on-macos = No hay voz en { LOWER($name) }, así que sus palabras no se pronuncian. Agrega una en Ajustes del Sistema, en Accesibilidad y Contenido leído, y reinicia Parlour.
voice-none-on-windows = No hay voz en { LOWER($name) }, así que sus palabras no se pronuncian. Agrega una en Configuración, en Hora e idioma y Voz, y reinicia Parlour.
voice-none-in-page = Este dispositivo no tiene voz en { LOWER($name) }, así que sus palabras no se pronuncian. Agrega una en los ajustes de voz o de idioma, y recarga la página.
voice-none-in-espeak = eSpeak NG no tiene voz en { LOWER($name) }, así que sus palabras no se pronuncian. Puedes grabarlas en el editor de la ventana.
voice-no-kanji = La voz en japonés no sabe leer kanji, así que solo se pronuncian las palabras en kana o con su lectura.
voice-failed = La voz en { LOWER($name) } no funcionó, así que sus palabras no se pronuncian.

## Match, quiz and spell

match-title = Unir
quiz-title = Test
spell-title = Escribir
learn-title = Aprender
match-about = une las parejas con todas las tarjetas boca arriba
quiz-about = elige la otra cara entre varias opciones
spell-about = escribe la otra cara
match-score-heading = Segundos
match-seconds = { $seconds } segundos
match-category = { $deck }, { $pairs } parejas
no-hint-exercise = aquí no hay pistas; salta una pregunta para ver su respuesta
unranked-unscored = este tipo de partida no tiene récords
gentle-encouragement = Prueba con otra.
gentle-praise = ¡Muy bien!
exercise-not-a-move = una jugada es pick NÚMERO, choose NÚMERO, answer TEXTO, skip u overrule
exercise-refusal-match = aquí hay que unir, así que la jugada es pick NÚMERO
exercise-refusal-quiz = esto es un test, así que la jugada es choose NÚMERO o skip
exercise-refusal-spell = esta palabra hay que escribirla, así que la jugada es answer TEXTO o skip
exercise-refusal-out-of-range = indica un número del 1 al { $most }
exercise-refusal-matched = esa tarjeta ya tiene pareja
exercise-refusal-too-long = una respuesta puede tener como máximo { $most } caracteres
exercise-refusal-overrule = solo se puede dar por buena una respuesta escrita que acaba de marcarse como incorrecta
exercise-refusal-not-asking = ahora no hay ninguna pregunta
exercise-refusal-over = ya terminó
exercise-setup-size = debe tener al menos un paso y como máximo { $most } preguntas
exercise-setup-step = el paso { $number } no encaja con sus preguntas
exercise-no-words = { $deck } no tiene palabras que escribir en esa cara; usa la otra cara o haz un test
exercise-no-choices = { $deck } no tiene suficientes respuestas distintas entre las que elegir
exercise-pair = «{ $prompt }» es «{ $answer }»
exercise-right = Correcto: { $pair }.
exercise-slip = Casi: { $pair }.
exercise-wrong = Esta vez no: { $pair }.
exercise-not-a-pair = Esas no son pareja.
exercise-overruled = Ahora cuenta como correcta.
exercise-finished = Aciertos al primer intento: { $right } de { $pairs }.
exercise-time = Tiempo: { $time }.
exercise-none-missed = No hubo ningún fallo.
exercise-missed =
    { $missed ->
        [one] Fallaste una pareja.
       *[other] Fallaste { $missed } parejas.
    }
exercise-headline = ¡Terminaste!
exercise-headline-perfect = ¡Ni un fallo!
exercise-progress = { $deck }, { $done } de { $total }

## Learning

learn-headline = ¡Listo por ahora!
learn-headline-nothing = Hoy no hay nada que hacer
learn-nothing = Hoy no hay parejas por repasar ni parejas nuevas.
learn-left-out =
    { $pairs ->
        [one] Una pareja queda fuera del aprendizaje, porque le falta un nombre u otra cosa que deben mostrar sus tarjetas.
       *[other] { $pairs } parejas quedan fuera del aprendizaje, porque les falta un nombre u otra cosa que deben mostrar sus tarjetas.
    }
for-learner = { $what } para { $name }
focus-none-hard = aún no has fallado ninguna de estas parejas al aprender, así que ninguna es la más difícil
focus-none-due = hoy no toca repasar ninguna de estas parejas
learner-unnamed = Yo
learner-too-long = un nombre puede tener como máximo { $most } caracteres
not-a-time = escribe la hora según RFC 3339, por ejemplo 2027-01-04T12:00:00Z
cannot-read-answers = no se pueden leer las respuestas de { $path }: { $cause }
cannot-record-answer = no se puede registrar la respuesta en { $path }: { $cause }
answers-passed-over = Algunas de tus respuestas no se pueden leer, y se omiten: { $why }. Al restaurar un respaldo se recuperan las que contenga.
answers-damaged = el archivo está dañado ({ $why }); muévelo a otro lugar y restaura un respaldo, si tienes uno
saving-answer-unkept = Tu progreso no se está guardando: { $why }. Se volverá a intentar con la próxima respuesta.

## Backups

backup-decks =
    { $decks ->
        [one] { $decks } mazo
       *[other] { $decks } mazos
    }
backup-answers =
    { $answers ->
        [one] { $answers } respuesta
       *[other] { $answers } respuestas
    }
backup-scores =
    { $scores ->
        [one] { $scores } puntuación
       *[other] { $scores } puntuaciones
    }
backup-left-out = se omitió una parte del mazo «{ $name }»: { $why }
backup-deck-left-out = se omitió un mazo: { $why }
backup-answers-left-out = se omitieron algunas respuestas: { $why }
backup-not-for-a-page = Solo se puede restaurar desde la ventana o la terminal, porque { $limit }.
backup-partly-restored = El resto del respaldo ya está aquí: { $contents }.
backup-too-large = en un respaldo no cabe tanto: { $limit }
backup-unrestored = no se puede restaurar { $name }: { $why }
backup-not-one = no es un respaldo de Parlour
backup-lacks = le falta { $name }
backup-written = El respaldo se guardó en { $path }, con los ajustes: { $contents }.
backup-restored = Todo el respaldo ya está aquí: { $contents }.
tally = Aprendidas: { $known }; en curso: { $learning }; nuevas: { $new }.
outlook-none = No hay nada por repasar.
outlook-today =
    { $due ->
        [one] Hoy toca repasar una.
       *[other] Hoy toca repasar { $due }.
    }
outlook-tomorrow =
    { $due ->
        [one] Mañana toca repasar una.
       *[other] Mañana toca repasar { $due }.
    }
outlook-later =
    { $due ->
        [one] Dentro de { $days } días toca repasar una.
       *[other] Dentro de { $days } días toca repasar { $due }.
    }

## A class

shared-memory-title = Memoria en grupo
stock-sampled = En una sala caben { $taken } de estas { $all } parejas, así que se tomaron al azar. Para decidir cuáles, elige una lección o algunas filas.
sheet-exercise = { $right } de { $pairs } bien al primer intento
sheet-unfinished = { $right } de { $asked } bien al primer intento, y { $left } sin hacer
sheet-empty = sin respuestas
sheet-shared = encontró { $found } de { $pairs } parejas
sheet-memory =
    encontró { $found } de { $pairs } parejas en { $guesses ->
        [one] 1 intento
       *[other] { $guesses } intentos
    }
room-file-newer = { $path } se creó con una versión más reciente de Parlour
room-journal-damaged = La línea { $number } de { $path } está dañada, así que la sala queda como estaba antes de ella.
room-name-too-long = un nombre puede tener como máximo { $most } caracteres

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = Con más fallos
teacher-missed-by = fallada por { $missed } de { $asked }
teacher-results = Resultados
teacher-results-detail = Estos son los resultados de cada alumno, solo para ti. Apaga el proyector antes de mostrarlos.
teacher-results-show = Mostrarlos
teacher-results-none = Aún no ha jugado nadie.
teacher-round = Partida { $number }: { $game }
teacher-results-missed = Fallos: { $pairs }
teacher-results-file = resultados-{ $code }
results-attempt = Intento { $number }: { $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = Guardar Excel
spreadsheet-save-csv = Guardar CSV
column-name = Nombre
column-round = Partida
column-activity = Juego
column-pairs = Parejas
column-finished = Terminó
column-answered = Parejas respondidas
column-right-first-time = Bien al primer intento
column-right = Respuestas correctas
column-slips = De ellas, casi correctas
column-wrong = Respuestas incorrectas
column-found = Parejas encontradas
column-guesses = Intentos
column-missed-pairs = Parejas falladas
column-deck = Mazo
column-lesson = Lección
column-ask = Cara mostrada
column-stage = Estado
column-due = Próximo repaso
column-stability = Se recuerda (días)
column-difficulty = Dificultad (1–10)
column-reviews = Días de práctica
column-misses = Días con fallo
column-mistaken-for = Confundida con
stage-learning = En curso
stage-known = Aprendida
progress-heading = Progreso
first-side = Primera cara
second-side = Segunda cara
yes = Sí
no = No

## Homework

homework-of-all =
    { $pairs ->
        [one] La tarea es «{ $title }»: { $game }, con una pareja.
       *[other] La tarea es «{ $title }»: { $game }, con las { $pairs } parejas.
    }
homework-of-some = La tarea es «{ $title }»: { $game }. Cada alumno recibe { $pairs } de las { $all } parejas, al azar.
homework-page-advice = Se abre en el navegador de una computadora, sin internet. No se abre en la vista previa del correo, en un iPhone o un iPad, ni en algunos otros teléfonos: en esos casos, envía un enlace.
homework-scorm-advice = Sube el archivo a Moodle o a una plataforma similar como paquete SCORM. Las puntuaciones van a su libro de calificaciones.
homework-large = Con { $megabytes } MB es demasiado grande para casi cualquier correo, así que usa una memoria USB o una carpeta compartida.
homework-page-damaged = la página de las tareas está dañada; vuelve a compilar o instalar Parlour
preview-cannot-open = Esta tarea no se abre aquí
preview-needs-a-browser = Necesita un navegador, y la vista previa de un correo o de un chat no lo es.
preview-on-a-computer = En una computadora, guarda este archivo y ábrelo con Chrome, Edge, Firefox o Safari.
preview-on-a-phone = En un teléfono o una tableta, pide un enlace a tu docente.
homework-damaged = esta tarea se cortó o se alteró por el camino; pídela de nuevo
homework-newer = esta tarea se creó con una versión de Parlour más reciente que esta página
link-not-a-page = indica la dirección completa de la página de Parlour, como https://school.example/parlour/
link-local = Solo esta computadora puede acceder a esa dirección, así que el enlace no les funcionará a los alumnos.
link-needs-a-voice = Un enlace no lleva grabaciones, así que el dispositivo de cada alumno necesita su propia voz para estas palabras.
link-has-files = en un enlace no caben fotos ni sonidos; comparte un archivo
link-too-long = este enlace tendría { $length } caracteres, y el límite es de { $most }; comparte un archivo o elige menos parejas
hand-in-none =
    { $files ->
        [one] No se encontró ningún resultado en { $names }.
       *[other] No se encontró ningún resultado en { $files } archivos: { $names }.
    }
hand-in-damaged =
    { $codes ->
        [one] El código de { $name } está cortado o alterado; pídelo de nuevo.
       *[other] De los { $codes } códigos de { $name }, estos están cortados o alterados: { $numbers }. Pídelos de nuevo.
    }
hand-in-unsearched = No se pudo buscar en { $name }: { $why }.
hand-in-is-homework = { $name } es la propia tarea. El resultado es el archivo o el código que el alumno recibe al terminarla.
hand-in-newer = Un resultado de { $name } es de una versión más reciente de Parlour.
hand-in-lost = El resultado que Parlour guardó como { $name } está dañado; vuelve a recogerlo.
hand-ins-new =
    { $count ->
        [0] No había resultados nuevos.
        [one] Se recogió un resultado.
       *[other] Se recogieron { $count } resultados.
    }
hand-ins-repeated =
    { $count ->
        [one] Uno ya se había entregado, y cuenta una sola vez.
       *[other] { $count } ya se habían entregado, y cuentan una sola vez.
    }
