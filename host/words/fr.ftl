### French, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Joining and quoting

unknown-choice = « { $given } » n’existe pas comme { $what } ; choisissez { $choices }
between-items = { ", " }
between-long-items = { " ; " }
between-sentences = { " " }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
list-and-more = { $named } et { $more } de plus
verbatim = { $text }
sentence = { CAPITAL($phrase) }.
date = { $day }/{ $month }/{ $year }
date-and-time = { $date } { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = pas d’indice au Memory, car tout le jeu est de se souvenir ; un bilan suit la partie
no-hint-betting = les indices servent à jouer une main ; misez d’abord
no-hint-no-move = il n’y a rien à jouer pour l’instant
review-too-early = la partie n’est pas finie, et un bilan en dirait trop
category = { $game }, { $kind }
position = ligne { $row }, colonne { $column }
size-malformed = écrivez la taille sous la forme LIGNESxCOLONNES, par exemple 4x6
size-too-large = cette taille est bien trop grande
memory-title = Memory
blackjack-title = Blackjack
pacman-title = Pac-Man
memory-about = retourner les cartes et trouver les paires
blackjack-about = battre le croupier sans dépasser 21
pacman-about = manger tous les biscuits en un minimum de commandes
memory-score-heading = Essais
blackjack-score-heading = Jetons
memory-guesses =
    { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }
blackjack-chips =
    { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }
pacman-commands =
    { $commands ->
        [one] { $commands } commande
       *[other] { $commands } commandes
    }
noun-game = jeu
replay-setup = sa mise en place est incorrecte : { $why }
replay-move = le coup { $number }, « { $command } », est injouable : { $why }
replay-showed-otherwise = il a montré autre chose quand il a été joué
unranked-unfinished = elle n’est pas finie
unranked-not-solo = seules les parties en solo comptent
unranked-seeded = la donne vient d’une graine choisie
unranked-stacked = son sabot était préparé
unranked-other-table = seules les parties à la table par défaut comptent
unranked-broke = elle s’est terminée faute de jetons à miser
unranked-scripted = elle a été jouée par le protocole JSON
unranked-hinted = elle a été jouée avec des indices
unranked-corrected = les corrections étaient activées
unranked-practice = c’était un entraînement
unranked-handmade = sa sauvegarde a été écrite à la main
name-numbered = { $name } { $number }
name-you = Joueur
name-player = Joueur
play-computers-turn = c’est au tour de l’ordinateur

## Playing cards

not-a-rank = « { $text } » n’est pas une valeur : utilisez A, 2 à 10, J, Q ou K
not-a-suit = « { $text } » n’est pas une couleur : utilisez C (trèfle), D (carreau), H (cœur) ou S (pique)
not-a-card = « { $text } » n’est pas une carte : écrivez A, 2 à 10, J, Q ou K, puis C, D, H ou S, par exemple 10H
card = { $rank } de { $suit }
rank-ace = As
rank-two = Deux
rank-three = Trois
rank-four = Quatre
rank-five = Cinq
rank-six = Six
rank-seven = Sept
rank-eight = Huit
rank-nine = Neuf
rank-ten = Dix
rank-jack = Valet
rank-queen = Dame
rank-king = Roi
suit-clubs = trèfle
suit-diamonds = carreau
suit-hearts = cœur
suit-spades = pique

## Decks

deck-numbers = Nombres
deck-numbers-about = les nombres à partir de 1
noun-deck = paquet
deck-letters = Lettres
deck-letters-about = une majuscule et sa minuscule
deck-colours = Couleurs
deck-colours-about = les couleurs et leurs noms
deck-animals = Animaux
deck-animals-about = des images d’animaux
deck-toys = Jouets
deck-toys-about = des images de jeux et de jouets
deck-symbols = Symboles
deck-symbols-about = des images de signes et de formes
deck-treasure = Trésor
deck-treasure-about = des images de chasse au trésor
deck-playing-cards = Cartes à jouer
deck-playing-cards-about = les 52 cartes à jouer
deck-sums = Additions
deck-sums-about = une addition jusqu’à 10 + 10 et son résultat
deck-times-tables = Tables de ×
deck-times-tables-about = une multiplication jusqu’à 12 × 12 et son résultat
deck-french = Français
deck-french-about = un mot français et sa traduction anglaise
deck-sounds = Sons
deck-sounds-about = des sons à reconnaître
not-media = un média se nomme emoji:EMOJI, card:CARTE, synth:NOM ou sha256:EMPREINTE
deck-has-words = mots
deck-has-colours = couleurs
deck-has-pictures = images
deck-has-sounds = sons
showing-word = mot
showing-picture = image
showing-sound = son
showing-word-and-picture = mot et image
noun-showing = affichage
not-a-language = « { $given } » n’est pas une langue ; donnez un code comme es ou pt-BR, ou un nom anglais comme Spanish
showing-other-way-round = dans ce paquet, c’est l’inverse ; choisissez { $swapped }
showing-impossible = le côté { $number } de ce paquet ne peut pas montrer « { $showing } » ; choisissez { $possible }
quoted = « { $text } »
quoted-pair = « { $first } / { $second } »
deck-too-small =
    { $capacity ->
        [one] le paquet { $deck } peut fournir { $capacity } paire, et ce plateau en demande { $wanted }
       *[other] le paquet { $deck } peut fournir { $capacity } paires, et ce plateau en demande { $wanted }
    }
deck-more-clashes =
    { $left_out ->
        [one] et { $left_out } autre groupe
       *[other] et { $left_out } autres groupes
    }
deck-too-alike = { $shortfall }. Ces paires se ressemblent trop pour un même plateau : { $clashes }
deck-name =
    { $name ->
        [numbers] Nombres
        [letters] Lettres
        [colours] Couleurs
        [animals] Animaux
        [toys] Jouets
        [symbols] Symboles
        [treasure] Trésor
        [playing-cards] Cartes à jouer
        [sums] Additions
        [times-tables] Multiplications
        [french] Français-anglais
        [sounds] Sons
       *[other] { $name }
    }
built-in-label =
    { $name ->
        [dog] chien
        [cat] chat
        [mouse] souris
        [rabbit] lapin
        [fox] renard
        [bear] ours
        [panda] panda
        [koala] koala
        [tiger] tigre
        [lion] lion
        [cow] vache
        [pig] cochon
        [frog] grenouille
        [monkey] singe
        [hen] poule
        [penguin] pingouin
        [duck] canard
        [owl] hibou
        [bat] chauve-souris
        [horse] cheval
        [bee] abeille
        [butterfly] papillon
        [snail] escargot
        [ladybird] coccinelle
        [turtle] tortue
        [snake] serpent
        [octopus] pieuvre
        [crab] crabe
        [fish] poisson
        [dolphin] dauphin
        [whale] baleine
        [shark] requin
        [crocodile] crocodile
        [zebra] zèbre
        [elephant] éléphant
        [giraffe] girafe
        [camel] dromadaire
        [sheep] mouton
        [hedgehog] hérisson
        [parrot] perroquet
        [flamingo] flamant rose
        [peacock] paon
        [swan] cygne
        [kangaroo] kangourou
        [rhino] rhinocéros
        [hippo] hippopotame
        [goat] chèvre
        [deer] cerf
        [sloth] paresseux
        [ant] fourmi
        [teddy-bear] nounours
        [balloon] ballon
        [kite] cerf-volant
        [yo-yo] yoyo
        [dice] dé
        [jigsaw] puzzle
        [football] ballon de foot
        [basketball] ballon de basket
        [tennis-ball] balle de tennis
        [ping-pong] ping-pong
        [badminton] badminton
        [skittles] quilles
        [darts] fléchettes
        [skateboard] skateboard
        [scooter] trottinette
        [bicycle] vélo
        [roller-skate] patin à roulettes
        [sledge] luge
        [train] train
        [car] voiture
        [fire-engine] camion de pompiers
        [tractor] tracteur
        [helicopter] hélicoptère
        [rocket] fusée
        [boat] bateau
        [robot] robot
        [dinosaur] dinosaure
        [unicorn] licorne
        [drum] tambour
        [trumpet] trompette
        [guitar] guitare
        [piano] piano
        [paints] peinture
        [video-game] jeu vidéo
        [boomerang] boomerang
        [nesting-dolls] poupées russes
        [star] étoile
        [heart] cœur
        [moon] lune
        [sun] soleil
        [lightning] éclair
        [flame] flamme
        [drop] goutte
        [rainbow] arc-en-ciel
        [spiral] spirale
        [clover] trèfle
        [note] note
        [bell] cloche
        [anchor] ancre
        [peace] paix
        [yin-yang] yin-yang
        [recycling] recyclage
        [infinity] infini
        [atom] atome
        [snowflake] flocon
        [tick] coche
        [cross] croix
        [question] question
        [exclamation] exclamation
        [plus] plus
        [divide] division
        [circle] rond
        [square] carré
        [triangle] triangle
        [diamond] losange
        [no-entry] sens interdit
        [warning] attention
        [flag] drapeau
        [padlock] cadenas
        [light-bulb] ampoule
        [hourglass] sablier
        [magnet] aimant
        [gem] diamant
        [crown] couronne
        [ring] bague
        [coin] pièce
        [money-bag] sac d’or
        [trophy] coupe
        [medal] médaille
        [key] clé
        [map] carte
        [compass] boussole
        [scroll] parchemin
        [urn] vase
        [crystal-ball] boule de cristal
        [beads] collier
        [pearl] perle
        [shell] coquillage
        [dagger] poignard
        [shield] bouclier
        [bow] arc
        [trident] trident
        [wand] baguette magique
        [potion] potion
        [oil-lamp] lampe à huile
        [candle] bougie
        [telescope] télescope
        [pickaxe] pioche
        [island] île
        [volcano] volcan
        [castle] château
        [statue] statue
        [dragon] dragon
        [mermaid] sirène
        [genie] génie
        [skull] tête de mort
        [feather] plume
        [mirror] miroir
        [red] rouge
        [orange] orange
        [yellow] jaune
        [lime] vert clair
        [green] vert
        [teal] bleu canard
        [turquoise] turquoise
        [sky-blue] bleu ciel
        [blue] bleu
        [navy] bleu marine
        [purple] violet
        [lilac] lilas
        [magenta] magenta
        [pink] rose
        [maroon] bordeaux
        [brown] marron
        [beige] beige
        [white] blanc
        [grey] gris
        [black] noir
        [beep] bip
        [bubbles] bulles
        [buzz] bzzz
        [chirp] cui-cui
        [cuckoo] coucou
        [doorbell] sonnette
        [fanfare] fanfare
        [gong] gong
        [heartbeat] cœur qui bat
        [horn] klaxon
        [laser] laser
        [siren] sirène
        [telephone] téléphone
        [tick-tock] tic-tac
        [whistle] sifflet
        [wind] vent
       *[other] { $name }
    }

## Memory

memory-not-a-move = un coup s’écrit « flip LIGNE COLONNE », par exemple « flip 2 3 »
memory-refusal-no-tile = il n’y a pas de carte en { $position }
memory-refusal-already-up = la carte en { $position } est déjà retournée
memory-refusal-same-half = { $tile } est déjà visible ; il faut maintenant retourner { $other }, dans l’autre moitié
memory-refusal-miss-showing = les deux dernières cartes ne vont pas ensemble et doivent d’abord être recachées
memory-refusal-no-miss = il n’y a pas de cartes à recacher
memory-refusal-over = la partie est finie
memory-flipped = { $name } a retourné { $face } en { $position }.
memory-matched-twins = Une paire !
memory-matched = Une paire : { $first } et { $second } !
memory-missed = Pas une paire : { $first } et { $second }.
memory-finished =
    { $guesses ->
        [one] Les { $pairs } paires ont été trouvées en { $guesses } essai.
       *[other] Les { $pairs } paires ont été trouvées en { $guesses } essais.
    }
memory-won-with =
    { $pairs ->
        [one] { $name } a gagné, avec { $pairs } paire !
       *[other] { $name } a gagné, avec { $pairs } paires !
    }
memory-tied-with =
    { $pairs ->
        [one] { $names } sont à égalité, avec { $pairs } paire.
       *[other] { $names } sont à égalité, avec { $pairs } paires.
    }
memory-a-question = une question
memory-an-answer = une réponse
memory-layout-out-of-range = un plateau compte de { $least } à { $most } cartes (de { $fewest_pairs } à { $most_pairs } paires), pas { $tiles }
memory-layout-odd-size =
    { $tiles ->
        [one] { $size } donne { $tiles } carte, or il en faut un nombre pair ; essayez { $even }
       *[other] { $size } donne { $tiles } cartes, or il en faut un nombre pair ; essayez { $even }
    }
memory-layout-odd-tiles = il y a { $tiles } cartes, or il en faut un nombre pair
memory-layout-columns = { $tiles } cartes ne peuvent pas remplir { $columns } colonnes
memory-easy-about = retient rarement une carte vue une seule fois
memory-medium-about = retient le dernier tour ou les deux derniers
memory-hard-about = retient plusieurs tours
memory-perfect-about = n’oublie rien
memory-master-about = n’oublie rien, et sait quand ne rien dévoiler
memory-easy = Facile
memory-medium = Moyen
memory-hard = Difficile
memory-perfect = Parfait
memory-master = Maître
memory-easy-computer = Ordi facile
memory-medium-computer = Ordi moyen
memory-hard-computer = Ordi difficile
memory-perfect-computer = Ordi parfait
memory-master-computer = Ordi maître
memory-keys-differ = les deux cartes qui montrent « { $label } » ont des clés différentes ; déplacez chaque clé avec sa face
memory-headline = Toutes les paires trouvées !
memory-headline-won = { $name } a gagné !
memory-progress = { $deck } { $size }, paires : { $found } sur { $pairs }, { $detail }
memory-category-in-halves = { $board } en moitiés
memory-category = { $deck } { $size }
memory-category-short =
    { $pairs ->
        [one] { $deck } { $size } ({ $pairs } paire)
       *[other] { $deck } { $size } ({ $pairs } paires)
    }
memory-verdict =
    { $guesses ->
        [one] { $guesses } essai, contre { $perfect } en moyenne avec une mémoire parfaite.
       *[other] { $guesses } essais, contre { $perfect } en moyenne avec une mémoire parfaite.
    }
memory-verdict-all =
    { $guesses ->
        [one] { $guesses } essai en tout, contre { $perfect } en moyenne avec une mémoire parfaite.
       *[other] { $guesses } essais en tout, contre { $perfect } en moyenne avec une mémoire parfaite.
    }
memory-verdict-seat =
    { $name } a trouvé { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    } en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }, { $slips }.
memory-slip-key = Un oubli est un essai raté alors que la partenaire de la première carte avait déjà été vue.
memory-no-slips = aucun oubli
memory-slips =
    { $slips ->
        [one] { $slips } oubli
       *[other] { $slips } oublis
    }
memory-setup-unpaired =
    { $tiles ->
        [one] la clé { $key } est sur { $tiles } carte, or une paire en compte deux
       *[other] la clé { $key } est sur { $tiles } cartes, or une paire en compte deux
    }
memory-setup-same-half = les deux cartes de clé { $key } sont dans la même moitié
memory-setup-seats = le Memory se joue de 1 à { $most } joueurs, pas à { $seats }

## Blackjack

blackjack-time-to-bet = c’est le moment de miser
blackjack-time-to-insure = c’est le moment de prendre ou de refuser l’assurance
blackjack-time-to-play = c’est le moment de jouer la main
blackjack-time-for-dealer = c’est au tour du croupier
blackjack-time-over = la partie est finie
blackjack-refusal-not-a-bet = une mise est un multiple de { $least }, entre { $least } et { $most }
blackjack-refusal-too-few-chips = il faut { $needed } jetons, et vous en avez { $held }
blackjack-refusal-not-two-cards = vous ne pouvez { $action } que sur les deux premières cartes d’une main
blackjack-refusal-not-a-pair = seules deux cartes de même valeur peuvent être séparées
blackjack-refusal-split-limit =
    { $hands ->
        [one] cette table n’autorise que { $hands } main par joueur
       *[other] cette table permet de séparer en { $hands } mains au plus
    }
blackjack-refusal-no-surrender = cette table n’autorise pas l’abandon
blackjack-refusal-surrender-after-split = on ne peut pas abandonner une main séparée
blackjack-effect-insure = miser { $cost } sur un blackjack du croupier, pour gagner { $winnings }
blackjack-effect-decline = continuer sans assurance
blackjack-effect-hit = prendre une autre carte
blackjack-effect-stand = s’arrêter à { $points }
blackjack-effect-double = miser { $stake } de plus, pour une seule carte
blackjack-effect-split = miser { $stake } de plus, et jouer une main par carte
blackjack-effect-surrender = renoncer à la main et reprendre { $refund }
blackjack-insure = s’assurer
blackjack-decline = refuser
blackjack-hit = tirer
blackjack-stand = rester
blackjack-double = doubler
blackjack-split = séparer
blackjack-surrender = abandonner
blackjack-bet = miser { $stake }
blackjack-not-a-move = les coups sont « bet N », hit, stand, double, split, surrender, insure et decline
blackjack-making-bust = { $card }, ce qui fait { $total } : c’est trop
blackjack-making = { $card }, ce qui fait { $total }
blackjack-insured = { $name } s’assure pour { $stake }.
blackjack-declined = { $name } refuse l’assurance.
blackjack-peeked-blackjack = Le croupier vérifie : il a un blackjack.
blackjack-peeked = Le croupier vérifie : pas de blackjack.
blackjack-insurance-settled = { $name } { $gain } sur l’assurance.
blackjack-did-hit = { $name } tire : { $card }.
blackjack-stood = { $name } reste à { $total }.
blackjack-doubled = { $name } double : { $card }.
blackjack-did-split = { $name } sépare.
blackjack-surrendered = { $name } abandonne.
blackjack-revealed = Le croupier retourne sa carte : { $card }.
blackjack-drew = Le croupier tire : { $card }.
blackjack-gain-on-hand = { $gain } sur la main { $hand }
blackjack-settled-blackjack = { $name } { $gain } avec un blackjack !
blackjack-settled-push = { $name } { $gain } et garde sa mise.
blackjack-settled = { $name } { $gain }.
blackjack-shuffled-all = La carte de coupe est sortie : le sabot a été mélangé.
blackjack-shuffled-discards = Le sabot était vide : la défausse a été mélangée.
blackjack-shuffled-extra = Toutes les cartes sont sur la table : un jeu de réserve a été ouvert.
blackjack-up = gain de { $difference }
blackjack-even = ni gain ni perte
blackjack-down = perte de { $difference }
blackjack-finished-with =
    { $chips ->
        [one] { $name } termine avec { $chips } jeton ({ $change })
       *[other] { $name } termine avec { $chips } jetons ({ $change })
    }
blackjack-over-early =
    { $rounds ->
        [one] La partie est finie après { $rounds } manche, faute de jetons à miser. { $standings }.
       *[other] La partie est finie après { $rounds } manches, faute de jetons à miser. { $standings }.
    }
blackjack-over =
    { $rounds ->
        [one] La partie est finie après { $rounds } manche. { $standings }.
       *[other] La partie est finie après { $rounds } manches. { $standings }.
    }
blackjack-won = gagne { $difference }
blackjack-pushed = fait égalité
blackjack-lost = perd { $difference }
blackjack-hint-chips = { $chips } jetons
blackjack-hand-too-short = une main compte au moins deux cartes
blackjack-hand-bust = cette main dépasse 21 : elle a perdu, et il n’y a plus rien à choisir
blackjack-hand-too-many =
    { $decks ->
        [one] un sabot de { $decks } jeu n’a que { $most } cartes de valeur { $rank }
       *[other] un sabot de { $decks } jeux n’a que { $most } cartes de valeur { $rank }
    }
blackjack-headline-won = { $name } l’emporte !
headline-tie = Égalité !
blackjack-headline-broke = Plus de jetons
blackjack-headline-up =
    { $chips ->
        [one] { $chips } jeton gagné !
       *[other] { $chips } jetons gagnés !
    }
blackjack-headline-even = Ni gain ni perte
blackjack-headline-down =
    { $chips ->
        [one] { $chips } jeton perdu
       *[other] { $chips } jetons perdus
    }
blackjack-progress = manche { $round } sur { $rounds }, { $detail }
blackjack-category = table par défaut
blackjack-review-key = En jetons gagnés. L’avantage du casino est la moyenne obtenue en jouant au mieux avec ces mises, le jeu est le coût des erreurs, et la chance fait le reste. Les choix sont jugés d’après la main exacte et la carte visible du croupier, sans compter les autres cartes.
blackjack-no-choices = aucun choix à faire
blackjack-no-mistakes = aucune erreur sur { $choices } choix
blackjack-mistakes =
    { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    } sur { $choices } choix
blackjack-mistakes-costing = { $record }, pour un coût de { $cost } jetons
blackjack-verdict-unlucky = { $name } : { $record } ; la malchance a coûté { $luck }.
blackjack-verdict-lucky = { $name } : { $record } ; la chance a rapporté { $luck }.
blackjack-house-edge = Casino
blackjack-play = Jeu
blackjack-luck = Chance
blackjack-result = Résultat
blackjack-as-the-chart = { $choice } (selon le tableau)
less-than = <{ $number }
name-computer = Ordi
blackjack-setup-out-of-range = le blackjack admet de { $least } à { $most } { $what }, pas { $found }
blackjack-setup-stack =
    { $decks ->
        [one] la pile contient { $card } plus souvent qu’un sabot de { $decks } jeu
       *[other] la pile contient { $card } plus souvent qu’un sabot de { $decks } jeux
    }
blackjack-limit-players = joueurs
blackjack-limit-chips = jetons de départ
blackjack-limit-rounds = manches
blackjack-limit-decks = jeux de cartes
blackjack-limit-splitting = mains comme limite de séparation
blackjack-rule-decks =
    { $decks ->
        [one] { $decks } jeu
       *[other] { $decks } jeux
    }
blackjack-rule-pays = le blackjack paie { $odds }
blackjack-rule-stands = le croupier reste à soft 17
blackjack-rule-hits = le croupier tire à soft 17
blackjack-rule-split =
    { $hands ->
        [one] séparation jusqu’à { $hands } main
       *[other] séparation jusqu’à { $hands } mains
    }
blackjack-rule-surrender = abandon tardif
blackjack-rule-shuffle = mélange à chaque manche
blackjack-natural = blackjack
blackjack-hand-against = { $ranks } ({ $total }) contre { $upcard }
blackjack-soft = soft { $points }
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = hard { $points }
blackjack-row-pair = une paire de { $rank }
blackjack-row-aces = une paire d’as
blackjack-cell = { $row } contre { $upcard }
blackjack-rows-two = { $first } ou { $last }
blackjack-rows-range = { $first } à { $last }
blackjack-rows-or-less = { $last } ou moins
blackjack-rows-or-more = { $first } ou plus
blackjack-rows-barred = { $hands }, si vous ne pouvez pas { $action }
blackjack-upcards-range = { $first } à { $last }
blackjack-thumb = { $hands } : { $cases }, sinon { $action }
blackjack-thumb-against = { $action } contre { $upcards }
blackjack-thumb-always = { $hands } : toujours { $action }
blackjack-never-insure = ne jamais prendre l’assurance
blackjack-cost = { $percent } % de la mise
blackjack-cost-slight = moins de { $percent } % de la mise
blackjack-corrected = Avec { $cell }, il faut { $answer }, et non { $chose }. Cette erreur coûte en moyenne { $cost }.
blackjack-corrected-insurance = L’assurance coûte en moyenne { $cost }.
blackjack-corrected-for = { $name } : { $correction }
blackjack-hint-agrees = Le tableau le confirme : avec { $cell }, il faut { $best }.
blackjack-hint-disagrees = Avec { $cell }, le tableau indique « { $chart } », mais avec ces cartes précises, mieux vaut { $best }.
drill-title = Entraînement au blackjack
drill-about = s’entraîner au blackjack : quand tirer, rester, doubler ou séparer
drill-not-a-move = les coups sont hit, stand, double, split et surrender
drill-refusal-unanswered = dites d’abord que faire de cette main
drill-refusal-answered = vous avez déjà répondu pour cette main
drill-setup-hands = un entraînement compte de 1 à { $most } mains, pas { $found }
drill-setup-blackjack = l’une de ses mains est un blackjack, où il n’y a rien à choisir
drill-right = Exact : avec { $cell }, il faut { $answer }.
drill-headline = Score : { $right } sur { $hands }
drill-progress = main { $hand } sur { $hands }
drill-verdict-perfect = Toutes les mains ont été jouées selon le tableau.
drill-verdict-missed =
    { $missed ->
        [one] La main manquée reviendra au prochain entraînement.
       *[other] Les { $missed } mains manquées reviendront au fil des entraînements.
    }
drill-record = Cases travaillées : { $seen } sur { $cells }, avec { $percent } % de réussite.
drill-record-none = Aucune case n’a encore été travaillée.
no-hint-drill = pas d’indice à l’entraînement ; consultez plutôt le tableau

## Pac-Man

pacman-hint-left = Tournez à gauche.
pacman-hint-right = Tournez à droite.
pacman-hint-move = Avancez.
pacman-hint-exact =
    { $commands ->
        [one] D’ici, le meilleur trajet demande { $commands } commande.
       *[other] D’ici, le meilleur trajet demande { $commands } commandes.
    }
pacman-hint-found =
    { $commands ->
        [one] D’ici, le meilleur trajet trouvé demande { $commands } commande.
       *[other] D’ici, le meilleur trajet trouvé demande { $commands } commandes.
    }
pacman-par = Idéal
pacman-par-found = Idéal (estimé)
pacman-par-is-exact = le minimum de commandes possible
pacman-par-is-found = le meilleur trajet trouvé
pacman-verdict-beaten = Vous avez battu le meilleur trajet trouvé : votre score de { $par } devient l’idéal !
pacman-verdict-made = L’idéal est de { $par }, { $what }, et vous l’avez atteint !
pacman-verdict-over = L’idéal est de { $par }, { $what }. Il vous en a fallu { $over } de plus.
pacman-command-left = gauche
pacman-command-right = droite
pacman-command-move = avancer
noun-command = commande
pacman-over = tous les biscuits ont été mangés
pacman-facing-up = vers le haut
pacman-facing-right = vers la droite
pacman-facing-down = vers le bas
pacman-facing-left = vers la gauche
pacman-bumped = Pac-Man s’est cogné au bord et n’a pas bougé.
pacman-ate = Pac-Man a mangé un biscuit !
pacman-finished =
    { $commands ->
        [one] Grille terminée en { $commands } commande.
       *[other] Grille terminée en { $commands } commandes.
    }
pacman-headline = Tous les biscuits mangés !
pacman-progress = { $size }, biscuits : { $eaten } sur { $cookies }, { $commands }
pacman-category =
    { $cookies ->
        [one] { $size } avec { $cookies } biscuit
       *[other] { $size } avec { $cookies } biscuits
    }
pacman-repeated = { $command }×{ $times }
pacman-setup-size = une grille a au moins deux cases et mesure au plus { $most }x{ $most }, pas { $size }
pacman-setup-no-cookies = il n’y a pas de biscuits
pacman-setup-cookie = il n’y a pas de place pour un biscuit en { $position }
pacman-not-a-density = donnez le pourcentage de cases à biscuit, un nombre entier de 1 à 100
pacman-none-eaten = sans objet, aucun biscuit mangé
pacman-eaten-of = { $eaten } sur { $cookies }
pacman-score-heading = Commandes
pacman-moves-among = Dont pas en avant
pacman-cookies-eaten = Biscuits mangés
pacman-commands-per-cookie = Commandes par biscuit

## Mazes

maze-title = Labyrinthes
maze-about = guider Pac-Man entre les fantômes, pas à pas
maze-level = niveau { $number }
maze-level-title = Niveau { $number }
maze-dated-title = Labyrinthe du { $date }
maze-drawn-title = Votre labyrinthe
maze-not-yet = ce jour n’est pas encore arrivé
maze-of-the-day-dated = labyrinthe du { $date }
maze-drawn = votre labyrinthe
maze-not-a-level = donnez un niveau de 1 à { $last }, « today », ou une date comme 2027-01-31
maze-chapter-ideas = Une idée à la fois
maze-chapter-two = Deux fantômes
maze-chapter-three = Trois fantômes
maze-chapter-four = Quatre fantômes
maze-ghost-eaten = { $ghost } a été mangé.
maze-pacer = Marcheur
maze-rover = Rôdeur
maze-hunter = Chasseur
maze-echo = Écho
maze-pacer-rule = Marcheur va et vient en ligne droite.
maze-rover-rule = Rôdeur garde le mur à sa droite.
maze-hunter-rule = Chasseur vient à vous au plus court.
maze-echo-rule = Écho imite votre dernier pas s’il peut.
maze-idea-cookies = Mangez tous les biscuits.
maze-idea-order = L’ordre compte. Finissez avec le nombre de pas idéal pour avoir trois étoiles.
maze-idea-tunnel = Une ouverture dans le bord est un tunnel vers le côté opposé.
maze-idea-first-ghost = Un fantôme avance quand vous avancez. Évitez sa prochaine case, et ne le croisez jamais de face.
maze-idea-ghost = Voici { $ghost }. Chaque fantôme suit sa propre règle.
maze-idea-escape = Les fantômes ne prennent jamais de tunnel.
maze-idea-pellet = Une pastille magique fige les fantômes pendant { $steps } pas, et vous pouvez les manger.
maze-not-a-move = les coups sont « go up », « go down », « go left », « go right », undo et retry
maze-refusal-wall = il y a un mur de ce côté
maze-refusal-caught = { $ghost } vous tient : annulez ou réessayez
maze-refusal-at-the-start = il n’y a aucun pas à annuler
maze-ate-pellet = Les fantômes sont figés pendant { $steps } pas.
maze-ate-ghost = Vous avez mangé { $ghost } !
maze-caught = { $ghost } vous attrape !
maze-caught-head-on = Vous voilà nez à nez avec { $ghost } !
maze-caught-standing = Vous avez foncé sur { $ghost } !
maze-finished = Labyrinthe terminé en { $steps } pas.
maze-steps = { $steps } pas
maze-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
maze-stars-of =
    { $stars ->
        [one] { $stars } étoile sur { $most }
       *[other] { $stars } étoiles sur { $most }
    }
maze-headline =
    { $stars ->
        [3] Trois étoiles !
        [2] Deux étoiles !
       *[other] Une étoile !
    }
maze-progress = { $level }, biscuits : { $eaten } sur { $cookies }
maze-score-heading = Pas
maze-hint-exact = Allez { $way }. D’ici, le meilleur trajet fait { $steps } pas.
maze-hint-found = Allez { $way }. D’ici, le meilleur trajet trouvé fait { $steps } pas.
maze-hint-lost = Annulez. D’ici, il est impossible de gagner.
maze-hint-none-found = Annulez. D’ici, aucun moyen de gagner n’a été trouvé.
maze-par-is-exact = le minimum de pas possible
maze-verdict-lost-par = L’idéal vous a échappé au pas n° { $step }.
maze-verdict-two-stars = Pour deux étoiles, il faut { $steps } pas au plus.
maze-setup-impossible = ce labyrinthe n’a pas de solution
maze-setup-too-hard = aucune solution n’a été trouvée pour ce labyrinthe
maze-picture-shape = un labyrinthe se dessine sur un nombre impair de lignes, de 3 à { $most }, ayant toutes le même nombre impair de caractères, de 3 à { $most }
maze-picture-symbol = « { $symbol } » n’a pas sa place en { $position } du dessin, qui comporte des murs entre les cases, un Pac-Man et au plus { $cookies } biscuits, { $pellets } pastilles et un fantôme de chaque sorte
maze-picture-empty = un labyrinthe doit contenir Pac-Man et un biscuit

## Saves, scores and settings

file-read-only = il est en lecture seule
file-is-folder = c’est un dossier
file-is-device = Windows réserve ce nom à un périphérique ; choisissez-en un autre
file-links-in-circle = ses liens tournent en rond
store-no-folder = cet utilisateur n’a pas de dossier de données ; indiquez-en un à Parlour dans PARLOUR_HOME
store-occupied = { $path } existe déjà
store-too-large = { $path } est trop volumineux : une sauvegarde fait au plus { $most } Mio
store-browser-unusable = impossible d’utiliser le stockage du navigateur : { $cause }
store-browser-unwritable = impossible d’écrire dans le stockage du navigateur : { $cause }
store-gone = cette partie est introuvable dans le stockage du navigateur : elle a été terminée ou supprimée
cannot-create = impossible de créer { $path } : { $cause }
cannot-delete = impossible de supprimer { $path } : { $cause }
cannot-list = impossible de parcourir { $path } : { $cause }
cannot-read = impossible de lire { $path } : { $cause }
cannot-read-scores = impossible de lire les records dans { $path } : { $cause }
cannot-record-name = impossible d’enregistrer le nom dans { $path } : { $cause }
cannot-record-score = impossible d’enregistrer le score dans { $path } : { $cause }
cannot-remove = impossible de retirer { $path } : { $cause }
cannot-restore = impossible de restaurer { $path } : { $cause }
cannot-tidy = impossible de nettoyer { $path } : { $cause }
cannot-write = impossible d’écrire { $path } : { $cause }
cannot-write-into = impossible d’écrire dans { $path } : { $cause }
folder-locked = un autre programme a verrouillé son dossier
json-mistake-at = { $mistake } à la ligne { $line }, colonne { $column }
json-quoted = `{ $text }`
json-unknown-field = champ `{ $name }` inconnu, au lieu de { $known }
json-unknown-word = mot `{ $word }` inconnu, au lieu de { $known }
json-missing-field = champ `{ $name }` manquant
json-repeated-field = champ `{ $name }` en double
json-expected = il faudrait { $wanted }
json-trailing-comma = une virgule de trop
json-text-after-end = du texte après la fin
json-not-json = du texte qui n’est pas du JSON
json-want-number-up-to = un nombre entier jusqu’à { $most }
json-want-number = un nombre entier
json-want-text = du texte entre guillemets
json-want-truth = true ou false
json-want-level = un niveau de 1 à { $last }, ou une date
json-want-list = une liste
json-want-object = un objet
json-want-hexadecimal = 16 chiffres hexadécimaux
json-wrong-value = il y a { $found } là où il faudrait { $wanted }
json-empty = il est vide
json-not-text = la ligne { $line } n’est pas du texte { $encoding }
json-not-an-object = il commence par { $start }, et non par { "{" }
json-cut-off = il est tronqué à la ligne { $line }
json-newer = il est au format { $found }, plus récent, et ce Parlour lit le format { $newest }
saving-failing = Cette partie n’est pas enregistrée : { $why }
saving-recovered = Cette partie est de nouveau enregistrée.
saving-moved = Le fichier { $from } a été modifié ailleurs ; cette partie est donc enregistrée sous { $to }
no-chance = le système n’a pas fourni de nombres aléatoires pour mélanger : { $cause }
protocol-help = Envoyez l’une des commandes de « legal », seule sur sa ligne, ou « hint » ou « quit ». Pour écrire un mot, envoyez « answer » suivi du texte.
save-unplayable = impossible d’ouvrir { $path } : { $fault }. Le fichier n’a pas été modifié ; { $remedy }
top-five = Top 5 : { $kind }
standing-placed = C’est la place n° { $rank } du top 5 !
standing-elsewhere = Cette partie a d’abord été terminée ailleurs, et c’est ce résultat-là qui compte.
standing-unranked = Cette partie n’est pas classée : { $why }.
standing-unrecorded = Ce score n’est pas enregistré : { $why }.
save-not-an-object = ce n’est pas une sauvegarde Parlour, c’est-à-dire du JSON commençant par { "{" } ; ce fichier commence par { $start }
save-no-format = ce n’est pas une sauvegarde Parlour : il lui manque un numéro « format » valant au moins 1
save-no-game = ce n’est pas une sauvegarde Parlour : il lui manque le nom « game »
remedy-later = une version plus récente de Parlour l’ouvrira peut-être
remedy-check = vérifiez que c’est le bon
remedy-mend = réparez-le, ou supprimez-le pour renoncer à la partie
remedy-restore = restaurez-le à partir d’une copie, ou supprimez-le
scores-bad-header = son en-tête est incompréhensible
scores-stuck = le fichier est endommagé ({ $why }) et ne peut pas être mis de côté : { $cause }
scores-no-format = le fichier n’indique pas son format
scores-newer = ils sont au format { $found }, et ce Parlour lit le format { $newest } ; mettez Parlour à jour
scores-bad-row = score n° { $number } : { $why }
score-wrong-key = il est rangé sous la mauvaise clé
score-bad-date = sa date n’en est pas une
scores-set-aside =
    { $rescued ->
        [one] Les records étaient endommagés ({ $why }) et ont été mis de côté sous { $aside }. { $rescued } score a été conservé.
       *[other] Les records étaient endommagés ({ $why }) et ont été mis de côté sous { $aside }. { $rescued } scores ont été conservés.
    }
settings-newer = { $path } vient d’une version plus récente de Parlour ; mettez celle-ci à jour
settings-damaged = { $path } est endommagé : { $why } ; réparez-le ou supprimez-le
line-not-utf-8 = cette ligne n’est pas du texte UTF-8
line-too-long = cette ligne dépasse { $most } octets

## Reading a deck

deck-file-nonsense = son contenu est incompréhensible
not-a-deck = impossible de faire un paquet avec { $name } : { $fault }
fault-empty = il est vide ; apportez une liste avec une paire par ligne, comme chien,dog, ou un dossier d’images
fault-foreign = c’est { $what } ; { $instead }
fault-save = c’est une partie enregistrée ; ouvrez-la avec parlour resume
fault-damaged = ce { $what } est endommagé ({ $cause }) ; enregistrez-le ou téléchargez-le de nouveau
fault-index = son fichier deck.json ne s’ouvre pas : { $why }
fault-locked = il a un mot de passe ; enregistrez une copie sans mot de passe
fault-too-large = il est trop volumineux : { $limit }
fault-bomb = cela ressemble à une bombe zip : la décompression multiplierait la taille de { $entry } par { $times }
fault-several-lists = il contient plusieurs listes ({ $lists }) ; ouvrez celle que vous voulez
fault-no-such = il n’a pas de { $what } « { $given } » ; il a { $choices }
fault-no-pairs = il ne contient aucune paire : { $why }
fault-unfetched = le module de Parlour qui le lit n’a pas pu être téléchargé ; vérifiez la connexion et réessayez
fault-awaited = le téléchargement est encore en cours
noun-anki-package = paquet Anki
noun-h5p-package = paquet H5P
noun-spreadsheet = classeur
noun-zip = zip
noun-file = fichier
noun-document = document
noun-json = fichier JSON
noun-kvtml = fichier KVTML
noun-sugar = jeu Sugar Memorize
foreign-zip = un zip compressé de façon inhabituelle
instead-of-zip = décompressez-le et apportez le dossier
file-is-address = c’est une adresse web, et rien n’est téléchargé
file-missing = ce fichier n’existe pas
folder-unopenable = le dossier ne s’ouvre pas
file-not-ordinary = ce n’est pas un fichier ordinaire
file-outside = il est hors du dossier du paquet
remark-shortened =
    { $sides ->
        [one] { $sides } réponse longue est réduite à sa première ligne ou phrase : « { $example } »
       *[other] { $sides } réponses longues sont réduites à leur première ligne ou phrase, par exemple « { $example } »
    }
anki-not-a-database = ses notes ne sont pas une base de données
remark-media-list = sa liste de médias est illisible : { $fault }
remark-media-missing =
    { $sides ->
        [one] une image ou un son de « { $example } » manque ou est illisible ; cette paire s’en passe
       *[other] { $sides } images ou sons manquent ou sont illisibles ; leurs paires s’en passent, comme celle de « { $example } »
    }
remark-files-left-out =
    { $files ->
        [one] une paire se passe d’une image ou d’un son : { $example }
       *[other] { $files } images ou sons sont écartés, et leurs paires s’en passent, par exemple { $example }
    }
remark-list-inside = les paires sont celles du fichier { $list } qui s’y trouve
remark-list-unreadable = { $list } est illisible : { $fault }
remark-files-unused =
    { $files ->
        [one] la liste n’utilise pas { $files } image ou son : { $example }
       *[other] la liste n’utilise pas { $files } images et sons, par exemple { $example }
    }
list-names-no-files = la liste ne cite aucune des images ni aucun des sons
instead-paste = copiez sa liste de mots et collez-la, ou enregistrez-la en CSV ou en texte brut
instead-unpack = décompressez-la et apportez le dossier, ou faites-en un zip
foreign-word = un document Word à l’ancien format
instead-of-word = enregistrez-le en .docx, ou copiez sa liste de mots et collez-la
foreign-binary = un fichier qui n’est ni du texte, ni une autre sorte de paquet
instead-of-binary = apportez une liste, un classeur, un paquet Anki ou H5P, ou un dossier d’images. Si c’est du texte UTF-16 sans marque d’ordre des octets, enregistrez-le en UTF-8, ou indiquez --encoding utf-16le ou utf-16be dans le terminal
foreign-pdf = un PDF
foreign-rtf = un document en texte enrichi
foreign-database = une base de données
instead-of-database = si c’est celle d’Anki, exportez le paquet depuis Anki au format .apkg
foreign-gzip = une archive gzip
foreign-7z = une archive 7-Zip
foreign-rar = une archive RAR
foreign-utf-32 = du texte UTF-32
remedy-utf-8 = réenregistrez-le en UTF-8
foreign-media = une seule image ou un seul son
instead-of-media = mettez-en au moins deux dans un dossier, et apportez ce dossier
foreign-html = une page web
foreign-xml = un fichier XML
instead-of-xml = enregistrez une liste en CSV, ou mettez les images SVG dans un dossier et apportez-le
foreign-powerpoint = une présentation PowerPoint
foreign-xlsb = un classeur binaire Excel
instead-of-xlsb = enregistrez-le en .xlsx
foreign-iwork = un document Numbers, Pages ou Keynote
instead-of-iwork = exportez-le au format Excel, CSV ou texte brut
foreign-opendocument = une présentation ou un dessin OpenDocument
foreign-epub = un livre numérique
h5p-no-content = il n’a pas de content.json
foreign-h5p = une autre sorte d’activité H5P
instead-of-h5p = apportez une activité Memory Game, Dialog Cards ou Flashcards, ou les mots sous forme de liste
file-of-deck-missing = son fichier est introuvable
remark-names-stay-text =
    { $cells ->
        [one] { $cells } cellule qui ressemble à un nom de fichier reste du texte ({ $example })
       *[other] { $cells } cellules qui ressemblent à des noms de fichiers restent du texte ({ $example })
    }
remark-other-sheets = ses autres feuilles ne sont pas lues : { $sheets }
deck-newer = il est dans un format plus récent ; une nouvelle version de Parlour l’ouvrira peut-être
it-is-damaged = il est endommagé : { $why }
limit-list = une liste ou un classeur ne peut pas dépasser { $most } Mo
limit-unpacked = le texte décompressé d’un paquet ne peut pas dépasser { $most } Mo
limit-package = un paquet avec ses médias ne peut pas dépasser { $most } Mo
limit-page = une page web peut ouvrir au plus { $most } Mo à la fois
limit-media = une image ou un son ne peut pas dépasser { $most } Mo
limit-rows = un paquet ne peut pas dépasser { $most } lignes
limit-columns = un paquet ne peut pas dépasser { $most } colonnes
limit-cells = un paquet ne peut pas dépasser { $most } cellules
limit-files = un dossier ou une archive ne peut pas dépasser { $most } fichiers
limit-asked-on-paper = une fiche ou un test ne peut pas dépasser { $most } paires ; choisissez une leçon ou quelques lignes
limit-homework = un devoir ne peut pas dépasser { $most } paires ; choisissez une leçon ou quelques lignes
limit-homework-with-files = un devoir ne peut pas dépasser { $most } paires avec images ou enregistrements ; choisissez une leçon ou quelques lignes
limit-homework-files = les images et les sons d’un devoir ne peuvent pas dépasser { $most } Mo ; choisissez une leçon ou quelques lignes
limit-hand-ins = un fichier rendu ne peut pas dépasser { $most } Mo
limit-codes = un fichier ne peut pas contenir plus de { $most } codes
noun-encoding = encodage
noun-separator = séparateur
noun-row-separator = fin de ligne
noun-html = html
noun-bullets = puces
noun-hidden = cellules masquées
noun-sheet = feuille
noun-header = en-tête
noun-columns = colonnes
option-not-columns = indiquez deux colonnes par leur numéro ou leur nom, par exemple 1,3 ou mot,sens
option-not-a-separator = indiquez le texte, ou un nom comme tab ou none
option-not-an-encoding = indiquez un encodage comme utf-8, utf-16, windows-1252, windows-1251 ou shift-jis
option-not-rows = indiquez la première et la dernière ligne, par exemple 21-40
pair-incomplete = paire { $number } : { $why }
pair-repeats = elle est identique à la paire { $first }
noun-column = colonne
cancelled = l’opération a été annulée
no-pairs-below-header = il n’y a rien sous son en-tête
no-pairs-no-rows = il n’a aucune ligne
no-pairs-all-skipped = les { $rows } entrées ont toutes été ignorées, par exemple { $example }
source-anki-package = un paquet Anki
source-anki-text = un export texte d’Anki
source-files = un ensemble de fichiers
source-folder = un dossier
source-h5p = une activité H5P
source-document = un document
source-json = du JSON
source-kvtml = un vocabulaire KVTML
source-markdown = du Markdown
source-sugar = un jeu Sugar Memorize
source-kept-deck = un paquet d’une bibliothèque Parlour
source-list = une liste
source-spreadsheet = un classeur
source-zip = un zip
finding-yes = oui
finding-no = non
finding-header = oui, ligne { $row } ({ $names })
finding-one-column = { $first } des deux côtés
finding-columns-of = { $chosen }, sur { $all }
finding-side-by-side =
    { $pairs ->
        [one] { $layout } ({ $pairs } liste)
       *[other] { $layout } ({ $pairs } listes côte à côte)
    }
finding-articles = { $layout }, soit { $chosen }, chaque nom avec son article
finding-gaps-filled = { $layout }, soit { $chosen }, les vides étant comblés par une autre colonne
finding-sheets = plusieurs à la fois : { $sheets }
column-empty = { $number } (vide)
column-titled = { $number } ({ $title })
pairs =
    { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }
tally-files-skipped =
    { $files ->
        [one] { $files } fichier ignoré
       *[other] { $files } fichiers ignorés
    }
tally-rows-skipped =
    { $rows ->
        [one] { $rows } ligne ignorée
       *[other] { $rows } lignes ignorées
    }
tally-repeats =
    { $rows ->
        [one] { $rows } doublon
       *[other] { $rows } doublons
    }
tally-overfull =
    { $rows ->
        [one] { $rows } ligne avec une cellule de trop
       *[other] { $rows } lignes avec une cellule de trop
    }
summary-sides = { $first } et { $second }
summary-lessons =
    { $lessons ->
        [one] en { $lessons } leçon
       *[other] en { $lessons } leçons
    }
row-note = ligne { $row } : { $why }
row-on-sheet = { $sheet }, { $note }
row-with-words = { $why } : { $words }
row-heading = c’est un titre : { $words }
row-form = c’est une ligne à compléter : { $words }
row-unused = elle ne contient aucun mot : { $words }
row-formula = elle contient une formule dont la valeur n’a jamais été enregistrée (ouvrez le fichier dans un tableur et réenregistrez-le)
row-comment = c’est un commentaire : { $words }
row-above-header = elle est au-dessus de l’en-tête : { $words }
row-garbled = ce n’est pas du texte { $encoding }
row-side-empty = le { $side } est vide
row-side-too-long = le { $side } dépasse { $most } caractères
row-repeats = elle répète la ligne { $row }
row-extra-cells =
    { $cells ->
        [one] elle a { $cells } cellule au lieu de { $usual } : { $extra }
       *[other] elle a { $cells } cellules au lieu de { $usual } : { $extra }
    }
row-file = { $name } : { $why }
row-empty-card = la carte n’a pas d’image
side-first = premier côté
side-second = second côté
source-several =
    { $files ->
        [one] { $files } fichier
       *[other] { $files } fichiers
    }
remark-idle-options = pour { $kind }, il n’y a rien à choisir comme { $settings }
remark-folder-left-out = { $path } est écarté ; un dossier s’ouvre seul
source-missing = ce fichier ou ce dossier n’existe pas
part-no-lessons = il n’y a pas de leçon « { $given } », car le paquet n’a pas de leçons ; choisissez plutôt des lignes
part-no-such-lesson = il n’y a pas de leçon « { $given } » ; le paquet contient { $lessons }
part-more-lessons = { $more } de plus
part-no-such-rows = il n’y a aucune paire aux lignes { $given } ; les paires sont aux lignes { $rows }

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = « { $first } » avec « { $second } »
doubt-quoted = « { $text } »
doubt-close-second = Une autre lecture est possible, qui associe { $example }.
doubt-plain-list = C’est peut-être aussi une simple liste, où « { $example } » fait la paire avec son double.
doubt-sideways = Les mots semblent disposés sur deux lignes ; chaque colonne a donc été prise pour une paire.
doubt-unused-columns =
    { $count ->
        [one] La colonne où figure { $columns } contient aussi des mots, mais n’est pas utilisée.
       *[other] { $count } autres colonnes contiennent aussi des mots, mais ne sont pas utilisées : celles où figurent { $columns }.
    }
doubt-no-meaning = Aucune colonne ne semble donner le sens des mots ; cette lecture associe donc { $example }.
doubt-unsplit = Rien ne semble séparer un mot de son sens ; les deux cartes d’une paire montrent donc toute la ligne, par exemple « { $example } ».
doubt-whole-cells = Chaque cellule, par exemple « { $example } », a été prise pour une paire entière et non pour un seul côté.
doubt-pair-as-header = La première ligne a été prise pour les noms des colonnes, mais c’est peut-être une paire : « { $words } ».
doubt-header-as-pair = La première ligne a été prise pour une paire, mais ce sont peut-être les noms des colonnes : « { $words } ».
doubt-rows-left-out =
    { $rows ->
        [one] { $rows } ligne est écartée. Voir { $example }.
       *[other] { $rows } lignes sont écartées. Voir { $example }.
    }
doubt-overfull =
    { $rows ->
        [one] { $rows } ligne est plus remplie que les autres, et le surplus est coupé. Voir { $example }.
       *[other] { $rows } lignes sont plus remplies que les autres, et le surplus est coupé. Voir { $example }.
    }
doubt-continued =
    { $sides ->
        [one] Une ligne sans séparateur a été rattachée à la précédente : « { $example } ».
       *[other] { $sides } lignes sans séparateur ont été rattachées aux précédentes, comme dans « { $example } ».
    }
doubt-stray-quote =
    { $cells ->
        [one] À la ligne { $row }, un guillemet réunit des lignes qui pourraient être distinctes. Il est peut-être là par erreur.
       *[other] À { $cells } endroits, à partir de la ligne { $row }, des guillemets réunissent des lignes qui pourraient être distinctes. Ils sont peut-être là par erreur.
    }
doubt-code-page = Le fichier ne dit pas comment ses lettres sont codées, et { $encoding } n’est qu’une supposition. Vérifiez que « { $example } » est bien écrit.
doubt-hidden-rows =
    { $rows ->
        [one] { $rows } ligne masquée, peut-être par un filtre, est écartée.
       *[other] { $rows } lignes masquées, peut-être par un filtre, sont écartées.
    }
doubt-hidden-columns = L’autre côté de chaque paire se trouve peut-être dans une colonne masquée, qui est écartée.
doubt-hidden-sheet = Toutes les feuilles visibles sont vides ; c’est donc la feuille masquée « { $sheet } » qui a été lue.
doubt-numbers-left-out = Les nombres en début de ligne ont été écartés, mais ils font peut-être partie des mots.
doubt-hyphens-kept = Les tirets en début de ligne ont été gardés, mais ce ne sont peut-être que des puces.
doubt-other-sheets =
    { $count ->
        [one] La feuille { $sheets } contient aussi des paires, mais sous d’autres titres ou dans d’autres langues ; elle est écartée.
       *[other] Les feuilles { $sheets } contiennent aussi des paires, mais sous d’autres titres ou dans d’autres langues ; elles sont écartées.
    }
doubt-other-lists = Un autre passage contient aussi des paires, mais différentes du reste ; il est écarté. Il associe { $example }.
doubt-sheet-too-large = La feuille « { $sheet } » et les suivantes sont écartées, car { $limit }.
doubt-unformatted =
    { $sides ->
        [one] Un nombre ou une date n’a peut-être pas le même aspect que dans la feuille : « { $example } ».
       *[other] { $sides } nombres ou dates n’ont peut-être pas le même aspect que dans la feuille, par exemple « { $example } ».
    }
doubt-xls-baselines = Le fichier contient des exposants ou des indices, comme dans 10³, qui sont lus comme des caractères ordinaires. Enregistrez-le en .xlsx pour les garder.
doubt-maths =
    { $sides ->
        [one] Une formule trop complexe pour une carte est affichée telle qu’elle a été saisie : « { $example } ».
       *[other] { $sides } formules trop complexes pour une carte sont affichées telles qu’elles ont été saisies, par exemple « { $example } ».
    }
doubt-formula = Une formule est trop complexe pour une carte et a peut-être perdu son sens : « { $example } ».
doubt-file-names = Les images ou les sons cités n’ont pas été trouvés à côté du fichier ; les cartes montrent donc des noms comme « { $example } ».

## Pictures and sounds

foreign-svg = un dessin contenant du texte ou une photo, qui nécessite l’application de bureau
instead-of-svg = exportez-le en PNG
media-neither = ce n’est ni une image ni un son
media-other-picture = les images { $format } ne sont pas prises en charge ; exportez-les en JPEG
media-other-sound = les sons { $format } ne sont pas pris en charge ; exportez-les en MP3 ou en WAV
media-too-many-pixels = l’image est trop grande : { $width }x{ $height } pixels, pour une limite de { $most } mégapixels
media-too-intricate = ce dessin est trop complexe ; exportez-le en PNG
media-damaged-picture = le fichier est endommagé, ou n’est pas une image
media-damaged-sound = le fichier est endommagé, ou n’est pas un son
media-lost = son fichier est introuvable ou a été modifié
media-blank = c’est un dessin où il n’y a rien à voir
doubt-loose-pictures =
    { $pictures ->
        [one] { $pictures } image ancrée à la page est écartée. Ancrez-la à sa cellule pour l’utiliser.
       *[other] { $pictures } images ancrées à la page sont écartées. Ancrez-les à leurs cellules pour les utiliser.
    }
media-avif = Parlour ne lit les images AVIF que dans un navigateur ; ouvrez-les là, ou exportez-les en JPEG
media-too-long = le son dure plus de { $minutes } minutes ; raccourcissez-le, ou enregistrez-le en MP3
media-film = c’est une vidéo, et non un son
media-other-codec = le son est codé d’une façon non prise en charge, comme HE-AAC ou le multicanal ; exportez-le en MP3 ou en WAV

## The library

media-unsaved = Les images et les sons de cette partie ne sont pas enregistrés : { $why }
tidy-nothing = Il n’y a rien à nettoyer.
tidy-will-delete = Le nettoyage supprime définitivement { $what }, et libère { $size }.
tidy-outside-saves = Une sauvegarde située hors du dossier de données afficherait leurs noms à la place.
tidy-spares =
    { $files ->
        [one] { $files } image ou son reste pour les parties enregistrées dans { $folder }, même terminées.
       *[other] { $files } images et sons restent pour les parties enregistrées dans { $folder }, même terminées.
    }
tidy-decks =
    { $decks ->
        [one] { $decks } paquet retiré
       *[other] { $decks } paquets retirés
    }
tidy-decks-named = { $decks } ({ $names })
tidy-files =
    { $files ->
        [one] { $files } image ou son dont aucune partie enregistrée n’a besoin
       *[other] { $files } images et sons dont aucune partie enregistrée n’a besoin
    }
tidy-deleted = Le nettoyage a supprimé { $what }.
tidy-deleted-nothing = Rien n’a été supprimé.
kilobytes = { $kilobytes } ko
megabytes = { $megabytes } Mo
library-taken = il existe déjà un paquet nommé « { $name } »
library-in-the-way = un autre paquet s’appelle maintenant « { $name } », et celui qui a été retiré est dans { $removed }
library-changed = le paquet { $name } a été modifié ailleurs depuis son ouverture ici
library-no-pairs = il n’y a aucune paire à garder
library-no-pairs-because = il n’y a aucune paire à garder : { $why }
library-unusable-pair = le paquet n’est pas enregistré ; modifiez ou retirez la paire { $row } : { $why }
library-too-large = le paquet est trop volumineux pour être gardé : { $limit }
library-damaged = impossible d’ouvrir { $path } : { $why }
deck-name-empty = un paquet doit avoir un nom
deck-name-too-long = le nom d’un paquet compte au plus { $most } caractères
deck-name-unusable = le nom d’un paquet ne peut ni commencer par un tiret ou un point, ni contenir de barre oblique ou de caractère de contrôle
deck-name-built-in = { $name } est le nom d’un paquet intégré ; choisissez-en un autre

## Exporting and printing

printout-cards = Cartes
printout-worksheet = Fiche
printout-test = Test
card-size-small = Petite
card-size-medium = Moyenne
card-size-large = Grande
card-size-giant = Géante
card-size-about = Une carte mesure { $width } × { $height } mm, et une feuille contient { $pairs } paires.
emoji-credit = Images d’emojis : Twemoji, CC BY 4.0
paper-advice = Choisissez Imprimer dans le menu du navigateur, ou appuyez sur Ctrl+P. Convient aux formats A4 et Lettre, à l’échelle 100 %.
paper-only-twins = le paquet { $deck } a les mêmes mots des deux côtés, il n’y a donc rien à demander ; imprimez des cartes
paper-no-words = le paquet { $deck } n’a aucun mot à écrire ; nommez ses images, ou imprimez une fiche
paper-too-many-sets =
    { $most ->
        [one] un paquet de cette taille s’imprime en { $most } série au plus
       *[other] un paquet de cette taille s’imprime en { $most } séries au plus
    }
questions-name = Nom
questions-date = Date
questions-score = Note (sur { $pairs })
questions-key = Corrigé : { $deck }
questions-match = Dans chaque case, écris la lettre qui correspond.
questions-write = Écris ce qui va avec chaque élément.
questions-write-in = Écris en { $language } ce qui va avec chaque élément.
questions-also-right = ou { $others }
questions-print =
    { $sets ->
        [one] ouvrez-le dans un navigateur et imprimez-le ; le corrigé est à la fin, sur une page à part
       *[other] ouvrez-le dans un navigateur et imprimez-le ; ses { $sets } séries ont chacune leur ordre, et les corrigés sont à la fin
    }
questions-unasked =
    { $pairs ->
        [one] { $pairs } paire sans mot à écrire est écartée
       *[other] { $pairs } paires sans mot à écrire sont écartées
    }
cards-sheet = Découper selon les pointillés. Feuille { $sheet } sur { $sheets }
cards-sheet-of-set = Découper selon les pointillés. Série { $set }, feuille { $sheet } sur { $sheets }
cards-both-sides = imprimez en recto verso, sur le bord long, et découpez côté recto
cards-print =
    { $sheets ->
        [one] ouvrez-le dans un navigateur et imprimez-le : { $sheets } feuille A4 ou Lettre
       *[other] ouvrez-le dans un navigateur et imprimez-le : { $sheets } feuilles A4 ou Lettre
    }
written-as-labels =
    { $pairs ->
        [one] { $pairs } paire a des images, des sons ou des couleurs, dont une liste ne retient que les noms ; exportez un zip pour les garder
       *[other] { $pairs } paires ont des images, des sons ou des couleurs, dont une liste ne retient que les noms ; exportez un zip pour les garder
    }
written-without-languages = une liste ne retient pas la langue de chaque côté, contrairement aux fichiers .xlsx et .zip
written =
    { $pairs ->
        [one] { $pairs } paire enregistrée dans { $path }.
       *[other] { $pairs } paires enregistrées dans { $path }.
    }
write-no-pairs = aucune paire ne peut être enregistrée dans { $path }
write-no-pairs-because = aucune paire ne peut être enregistrée dans { $path } : { $why }
write-own-source = { $path } est la source de ce paquet, et y écrire effacerait tout le reste ; choisissez un autre nom
write-too-large = { $path } serait trop volumineux pour être rouvert : { $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] afrikaans
        [am] amharique
        [ar] arabe
        [be] biélorusse
        [bg] bulgare
        [bn] bengali
        [bo] tibétain
        [br] breton
        [bs] bosniaque
        [ca] catalan
        [cs] tchèque
        [cy] gallois
        [da] danois
        [de] allemand
        [el] grec
        [en] anglais
        [eo] espéranto
        [es] espagnol
        [et] estonien
        [eu] basque
        [fa] persan
        [fi] finnois
        [fil] tagalog
        [fr] français
        [ga] irlandais
        [gd] gaélique écossais
        [gl] galicien
        [gu] goudjarati
        [haw] hawaïen
        [he] hébreu
        [hi] hindi
        [hr] croate
        [hu] hongrois
        [hy] arménien
        [id] indonésien
        [is] islandais
        [it] italien
        [ja] japonais
        [ka] géorgien
        [kk] kazakh
        [km] khmer
        [kn] kannada
        [ko] coréen
        [la] latin
        [lo] lao
        [lt] lituanien
        [lv] letton
        [mi] maori
        [mk] macédonien
        [ml] malayalam
        [mn] mongol
        [mr] marathi
        [ms] malais
        [my] birman
        [ne] népalais
        [nl] néerlandais
        [nn] nynorsk
        [no] norvégien
        [pa] pendjabi
        [pl] polonais
        [pt] portugais
        [ro] roumain
        [ru] russe
        [sa] sanskrit
        [si] cingalais
        [sk] slovaque
        [sl] slovène
        [so] somali
        [sq] albanais
        [sr] serbe
        [sv] suédois
        [sw] swahili
        [ta] tamoul
        [te] télougou
        [th] thaï
        [tr] turc
        [uk] ukrainien
        [ur] ourdou
        [uz] ouzbek
        [vi] vietnamien
        [yi] yiddish
        [yo] yoruba
        [yue] cantonais
        [zh] chinois
        [zh-Hant] chinois traditionnel
        [zu] zoulou
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] Animaux
        [birds] Oiseaux
        [sea] La mer
        [food] Nourriture
        [fruit] Fruits
        [vegetables] Légumes
        [clothes] Vêtements
        [body] Le corps
        [health] Santé
        [people] Les gens
        [jobs] Métiers
        [home] La maison
        [school] L’école
        [town] La ville
        [transport] Transports
        [weather] Météo
        [nature] Nature
        [sport] Sport
        [music] Musique
        [toys] Jouets
        [tools] Outils
        [symbols] Symboles
        [treasure] Trésor
       *[other] { $name }
    }
vocabulary-unknown = il n’y a pas de mots en { $name } ; il y en a en { $tags }
vocabulary-awaited = les mots sont en cours de téléchargement
sound-not-working = le son ne fonctionne pas : { $cause }
sound-no-device = aucun appareil n’a été trouvé
microphone-not-working = impossible d’enregistrer : { $cause }
microphone-missing = aucun micro n’a été trouvé
voice-none = Il n’y a pas de voix en { $name } : ces mots ne sont donc pas prononcés. Installez le logiciel espeak-ng, qui connaît la plupart des langues, puis relancez Parlour.
voice-none-on-macos = Il n’y a pas de voix en { $name } : ces mots ne sont donc pas prononcés. Ajoutez-en une dans Réglages Système, sous Accessibilité puis Contenu énoncé, et relancez Parlour.
voice-none-on-windows = Il n’y a pas de voix en { $name } : ces mots ne sont donc pas prononcés. Ajoutez-en une dans Paramètres, sous Heure et langue puis Voix, et relancez Parlour.
voice-none-in-page = Cet appareil n’a pas de voix en { $name } : ces mots ne sont donc pas prononcés. Ajoutez-en une dans ses réglages de voix ou de langue, puis rechargez la page.
voice-none-in-espeak = Il n’y a pas de voix en { $name } dans eSpeak NG : ces mots ne sont donc pas prononcés. Vous pouvez les enregistrer dans l’éditeur de l’application.
voice-no-kanji = La voix japonaise ne lit pas les kanjis : seuls les mots en kanas ou dotés d’une prononciation sont dits.
voice-failed = La voix en { $name } n’a pas fonctionné : ces mots ne sont donc pas prononcés.

## Match, quiz and spell

match-title = Associer
quiz-title = Quiz
spell-title = Écrire
learn-title = Apprendre
match-about = associer des cartes toutes visibles
quiz-about = choisir l’autre côté parmi quelques réponses
spell-about = écrire l’autre côté
match-score-heading = Secondes
match-seconds = { $seconds } secondes
match-category =
    { $pairs ->
        [one] { $deck }, { $pairs } paire
       *[other] { $deck }, { $pairs } paires
    }
no-hint-exercise = pas d’indice ici ; passez une question pour voir sa réponse
unranked-unscored = ce genre de jeu n’a pas de records
gentle-encouragement = On en essaie une autre ?
gentle-praise = Bravo !
exercise-not-a-move = les coups sont pick NUMÉRO, choose NUMÉRO, answer TEXTE, skip et overrule
exercise-refusal-match = il s’agit d’associer ; le coup est donc pick NUMÉRO
exercise-refusal-quiz = c’est un quiz ; le coup est donc choose NUMÉRO ou skip
exercise-refusal-spell = ce mot est à écrire ; le coup est donc answer TEXTE ou skip
exercise-refusal-out-of-range = il faut un nombre de 1 à { $most }
exercise-refusal-matched = cette carte est déjà associée
exercise-refusal-too-long = une réponse compte au plus { $most } caractères
exercise-refusal-overrule = seule une réponse écrite qui vient d’être sanctionnée peut être contestée
exercise-refusal-not-asking = aucune question n’est posée pour l’instant
exercise-refusal-over = c’est terminé
exercise-setup-size = il faut au moins une étape, et au plus { $most } questions
exercise-setup-step = l’étape { $number } ne correspond pas à ses questions
exercise-no-words = le paquet { $deck } n’a aucun mot à écrire de ce côté ; demandez l’autre côté, ou faites un quiz
exercise-no-choices = le paquet { $deck } a trop peu de réponses différentes pour proposer un choix
exercise-pair = « { $prompt } », c’est « { $answer } »
exercise-right = Exact : { $pair }.
exercise-slip = Presque : { $pair }.
exercise-wrong = Pas cette fois : { $pair }.
exercise-not-a-pair = Ce n’est pas une paire.
exercise-overruled = Cette réponse est maintenant comptée juste.
exercise-finished = { $right } sur { $pairs } du premier coup.
exercise-time = Temps : { $time }.
exercise-none-missed = Aucune erreur.
exercise-missed =
    { $missed ->
        [one] { $missed } paire manquée.
       *[other] { $missed } paires manquées.
    }
exercise-headline = Terminé !
exercise-headline-perfect = Sans faute !
exercise-progress = { $deck }, { $done } sur { $total }

## Learning

learn-headline = Fini pour l’instant !
learn-headline-nothing = Rien à faire aujourd’hui
learn-nothing = Aucune paire n’est à revoir, et il n’y en a pas de nouvelle aujourd’hui.
learn-left-out =
    { $pairs ->
        [one] Une paire est écartée de l’apprentissage : il lui manque un nom ou autre chose que ses cartes doivent montrer.
       *[other] { $pairs } paires sont écartées de l’apprentissage : il leur manque un nom ou autre chose que leurs cartes doivent montrer.
    }
for-learner = { $what } pour { $name }
focus-none-hard = aucune de ces paires n’a encore été manquée en apprentissage ; aucune n’est donc plus dure que les autres
focus-none-due = aucune de ces paires n’est à revoir aujourd’hui
learner-unnamed = Moi
learner-too-long = un nom compte au plus { $most } caractères
not-a-time = écrivez la date et l’heure selon la RFC 3339, par exemple 2027-01-04T12:00:00Z
cannot-read-answers = impossible de lire les réponses dans { $path } : { $cause }
cannot-record-answer = impossible d’enregistrer la réponse dans { $path } : { $cause }
answers-passed-over = Certaines de vos réponses sont illisibles et sont ignorées : { $why }. Restaurer une copie de secours rétablit celles qu’elle contient.
answers-damaged = le fichier est endommagé ({ $why }) ; mettez-le de côté, et restaurez une copie de secours si vous en avez une
saving-answer-unkept = Vos progrès ne sont pas enregistrés : { $why }. Parlour réessaiera à la prochaine réponse.

## Backups

backup-decks =
    { $decks ->
        [one] { $decks } paquet
       *[other] { $decks } paquets
    }
backup-answers =
    { $answers ->
        [one] { $answers } réponse
       *[other] { $answers } réponses
    }
backup-scores =
    { $scores ->
        [one] { $scores } score
       *[other] { $scores } scores
    }
backup-left-out = un élément du paquet « { $name } » a été écarté : { $why }
backup-deck-left-out = un paquet a été écarté : { $why }
backup-answers-left-out = des réponses ont été écartées : { $why }
backup-not-for-a-page = Seuls l’application de bureau et le terminal peuvent la restaurer, car { $limit }.
backup-partly-restored = Le reste de la copie de secours est restauré : { $contents }.
backup-too-large = une copie de secours ne peut pas contenir autant : { $limit }
backup-unrestored = impossible de restaurer { $name } : { $why }
backup-not-one = ce n’est pas une copie de secours de Parlour
backup-lacks = il y manque { $name }
backup-written = Copie de secours enregistrée dans { $path } : { $contents }, avec les réglages.
backup-restored = Toute la copie de secours est restaurée : { $contents }.
tally = Acquis : { $known }, en cours : { $learning }, à découvrir : { $new }.
outlook-none = Rien n’est à revoir.
outlook-today =
    { $due ->
        [one] { $due } paire à revoir aujourd’hui.
       *[other] { $due } paires à revoir aujourd’hui.
    }
outlook-tomorrow =
    { $due ->
        [one] { $due } paire à revoir demain.
       *[other] { $due } paires à revoir demain.
    }
outlook-later =
    { $due ->
        [one] { $due } paire à revoir dans { $days } jours.
       *[other] { $due } paires à revoir dans { $days } jours.
    }

## A class

shared-memory-title = Memory à plusieurs
stock-sampled = Une salle ne peut contenir que { $taken } de ces { $all } paires ; elles ont été tirées au hasard. Pour les désigner, choisissez une leçon ou quelques lignes.
sheet-exercise = { $right } sur { $pairs } du premier coup
sheet-unfinished = { $right } sur { $asked } du premier coup, et { $left } encore à faire
sheet-empty = aucune réponse
sheet-shared =
    { $found ->
        [one] { $found } paire trouvée
       *[other] { $found } paires trouvées
    } sur { $pairs }
sheet-memory =
    { $found ->
        [one] { $found } paire trouvée
       *[other] { $found } paires trouvées
    } sur { $pairs } en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }
room-file-newer = { $path } a été écrit par une version plus récente de Parlour
room-journal-damaged = La ligne { $number } de { $path } est endommagée ; la salle est donc telle qu’elle était juste avant.
room-name-too-long = un nom compte au plus { $most } caractères

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = Les plus manquées
teacher-missed-by = manquée par { $missed } sur { $asked }
teacher-results = Résultats
teacher-results-detail = Ce sont les résultats de chaque élève, qui vous sont réservés. Éteignez le projecteur avant de les afficher.
teacher-results-show = Afficher
teacher-results-none = Personne n’a encore joué.
teacher-round = Partie { $number } : { $game }
teacher-results-missed = Erreurs : { $pairs }
teacher-results-file = resultats-{ $code }
results-attempt = Tentative { $number } : { $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = Exporter pour Excel
spreadsheet-save-csv = Exporter en CSV
column-name = Nom
column-round = Partie
column-activity = Jeu
column-pairs = Paires
column-finished = Terminé
column-answered = Paires traitées
column-right-first-time = Du premier coup
column-right = Bonnes réponses
column-slips = Dont presque justes
column-wrong = Mauvaises réponses
column-found = Paires trouvées
column-guesses = Essais
column-missed-pairs = Paires manquées
column-deck = Paquet
column-lesson = Leçon
column-ask = Côté montré
column-stage = État
column-due = À revoir le
column-stability = Retenue pendant (jours)
column-difficulty = Difficulté (1–10)
column-reviews = Jours de révision
column-misses = Jours avec erreur
column-mistaken-for = Confusion avec
stage-learning = En cours
stage-known = Acquise
progress-heading = Progrès
first-side = Premier côté
second-side = Second côté
yes = Oui
no = Non

## Homework

homework-of-all =
    { $pairs ->
        [one] Le devoir est « { $title } » : { $game }, avec une paire.
       *[other] Le devoir est « { $title } » : { $game }, avec les { $pairs } paires.
    }
homework-of-some = Le devoir est « { $title } » : { $game }. Chaque élève reçoit { $pairs } des { $all } paires, au hasard.
homework-page-advice = Il s’ouvre dans le navigateur d’un ordinateur, sans internet. Il ne s’ouvre ni dans l’aperçu d’un e-mail, ni sur iPhone ou iPad, ni sur certains autres téléphones : dans ces cas, envoyez un lien.
homework-scorm-advice = Déposez-le comme paquetage SCORM dans Moodle ou un outil similaire. Les scores vont dans son carnet de notes.
homework-large = Avec ses { $megabytes } Mo, il est trop lourd pour la plupart des messageries ; utilisez une clé USB ou un dossier partagé.
homework-page-damaged = la page des devoirs est endommagée ; recompilez ou réinstallez Parlour
preview-cannot-open = Ce devoir ne s’ouvre pas ici
preview-needs-a-browser = Il faut un navigateur web, et l’aperçu d’un courriel ou d’une messagerie n’en est pas un.
preview-on-a-computer = Sur un ordinateur, enregistre ce fichier, puis ouvre-le dans Chrome, Edge, Firefox ou Safari.
preview-on-a-phone = Sur un téléphone ou une tablette, demande un lien à ton professeur.
homework-damaged = ce devoir a été tronqué ou modifié en chemin ; il faut le redemander
homework-newer = ce devoir a été créé par une version de Parlour plus récente que cette page
link-not-a-page = donnez l’adresse complète de la page de Parlour, par exemple https://school.example/parlour/
link-local = Seul cet ordinateur a accès à cette adresse ; le lien ne fonctionnera donc pas pour les élèves.
link-needs-a-voice = Un lien ne contient pas d’enregistrements ; l’appareil de l’élève doit donc avoir sa propre voix pour ces mots.
link-has-files = un lien ne peut contenir ni photos ni sons ; partagez un fichier
link-too-long = ce lien ferait { $length } caractères, pour une limite de { $most } ; partagez un fichier, ou choisissez moins de paires
hand-in-none =
    { $files ->
        [one] Aucun résultat n’a été trouvé dans { $names }.
       *[other] Aucun résultat n’a été trouvé dans { $files } fichiers : { $names }.
    }
hand-in-damaged =
    { $codes ->
        [one] Le code dans { $name } a été tronqué ou modifié ; redemandez-le.
       *[other] Sur les { $codes } codes dans { $name }, ceux-ci ont été tronqués ou modifiés : { $numbers }. Redemandez-les.
    }
hand-in-unsearched = Impossible de chercher dans { $name } : { $why }.
hand-in-is-homework = { $name } est le devoir lui-même. Le résultat est le fichier ou le code que l’élève obtient à la fin.
hand-in-newer = Un résultat dans { $name } vient d’une version plus récente de Parlour.
hand-in-lost = Le résultat que Parlour a gardé sous { $name } est endommagé ; relevez-le de nouveau.
hand-ins-new =
    { $count ->
        [0] Aucun nouveau résultat.
        [one] Un résultat a été relevé.
       *[other] { $count } résultats ont été relevés.
    }
hand-ins-repeated =
    { $count ->
        [one] Un résultat avait déjà été rendu, et ne compte qu’une fois.
       *[other] { $count } résultats avaient déjà été rendus, et ne comptent qu’une fois.
    }
