### French, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Controls

number-range = de { $least } à { $most }
number-fewer = { $what } : diminuer
number-field = { $what }, { $range }
number-more = { $what } : augmenter
please-wait = Un instant…
progress =
    { $done ->
        [one] { $done } paire sur { $total }
       *[other] { $done } paires sur { $total }
    }
switch-off = Non
switch-on = Oui

## Home, scores, settings and credits

credits-release = Parlour { $version }
credits-licence = Logiciel libre sous licence MIT ou Apache 2.0, à votre choix. Ses cartes à jouer, dos de cartes, icônes et sons lui sont propres.
credits-pictures = Images
credits-pictures-detail = Les images des paquets intégrés et des thèmes viennent de Twemoji (github.com/jdecked/twemoji), © Twitter, Inc. et autres contributeurs. Elles sont utilisées sans modification sous licence Creative Commons Attribution 4.0 (creativecommons.org/licenses/by/4.0).
credits-words = Mots
credits-words-detail = Les mots des thèmes sont les noms des emojis dans le CLDR (cldr.unicode.org), © Unicode, Inc., sous licence Unicode v3 (unicode.org/license.txt). Certains sont abrégés, ou remplacés par des mots produits par un modèle.
credits-type = Police
credits-type-detail = Noto Sans, © Google Inc., sous licence SIL Open Font License 1.1 (openfontlicense.org).
credits-software = Logiciels
credits-software-detail = Réalisé notamment avec egui, cosmic-text, resvg, calamine, miniaudio, Symphonia, FSRS et SQLite.
credits = Crédits
help-title = { $game } : comment jouer
help-close = Compris
home-tagline = De petits classiques, faits avec soin
parlour = Parlour
high-scores = Records
scores-unreadable = Impossible d’afficher les scores
scores-none = Pas encore de record
scores-none-detail = Terminez une partie en solo pour en établir un. Chaque paquet et chaque taille a son top 5.
scores-empty = Pas encore de score.
scores-name = Nom
scores-date = Date
scores-rank = { $rank }.
scores-row = { $rank } { $name }, { $score } { LOWER($heading) }, { $date }
scores-row-this-game = { $row }, cette partie
start = Jouer
settings-done = OK
settings-language = Langue
settings-language-system = Automatique
settings-theme-system = Auto
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-theme = Thème
settings-text-normal = Normal
settings-text-large = Grand
settings-text-largest = Très grand
settings-text = Texte, selon la place
settings-sound-on = Oui
settings-sound-off = Non
settings-sound = Son
settings-motion-full = Normales
settings-motion-reduced = Réduites
settings-motion = Animations
settings-in-memory = Au Memory
settings-misses-click = Au clic suivant
settings-misses-timer = Après un instant
settings-misses = Recacher les cartes
settings-found-keep = Restent en place
settings-found-remove = Sont retirées
settings-found = Paires trouvées
unfinished = Parties en cours
unfinished-show-more = Voir plus
discard-detail = Cette partie sera supprimée définitivement : { $name }.
discard-no = Garder
discard-yes = Supprimer
discard-question = Supprimer cette partie ?
unfinished-name = { $game }, { $progress }
unfinished-last-played = { $game }, joué le { $when }
unfinished-damaged = Impossible d’ouvrir { $file }
unfinished-continue = Reprendre
unfinished-continue-named = Reprendre { $name }
unfinished-discard = Supprimer
unfinished-discard-named = Supprimer { $name }
home-due =
    { $words ->
        [one] { $words } mot à revoir
       *[other] { $words } mots à revoir
    }
home-due-for =
    { $words ->
        [one] { $words } mot à revoir pour { $name }
       *[other] { $words } mots à revoir pour { $name }
    }
home-due-deck = Revoir { $deck }

## Any game

seats-players = Joueurs
seats-person = Personne
seats-add-a-person = Ajouter quelqu’un
seats-computer = Ordi
seats-add-a-computer = Ajouter un ordi
seats-name-of = Nom du joueur { $number }
seats-name-if-you-like = Nom (facultatif)
seats-computer-in = Ordinateur à la place { $number }
seats-remove = Retirer le joueur { $number }
hint-detail = Une partie avec indices ne compte pas pour les records.
play-on = Continuer
hint-yes = Voir l’indice
hint-question = Prendre un indice ?
leave-game-detail = Elle n’a pas pu être enregistrée : ses derniers coups seront perdus.
leave-game-yes = Quitter
leave-game-question = Quitter cette partie ?
result = Résultat
review = Bilan
game-no-sound = Pas de son
game-hint = Indice
how-to-play = Comment jouer
settings = Réglages
game-silent-tiles = Les cartes sonores affichent leur nom.
result-play-again = Rejouer
result-change-game = Autre partie
home = Accueil
result-reviewing = Analyse de la partie…
result-your-name = Votre nom
result-name-field = Nom pour le record
result-name-offered = { $name }, sauf si vous en tapez un autre
result-play-missed = Revoir les erreurs
result-play-memory = Jouer au Memory
result-deck = Voir le paquet
set-up-deck-page = Apprendre ce paquet
gentle-play = Jeu en douceur
gentle-about = Pour un jeune enfant ou une personne atteinte de troubles cognitifs : quelques grandes paires, sans échec possible. Parlour s’ouvrira sur ce jeu tant que l’option reste activée.

## Memory

memory-help-tiles = Chaque carte a une partenaire : sa jumelle, ou sa réponse. Cliquez sur deux cartes pour les retourner.
memory-help-turns = Si elles forment une paire, elles sont à vous et vous rejouez. Sinon, retenez leur place : elles sont recachées quand vous continuez.
memory-help-winning = En solo, trouvez toutes les paires en un minimum d’essais. À plusieurs, gagne qui trouve le plus de paires.
memory-help-halves = Sur un plateau en moitiés, retournez une question et une réponse.
memory-help-sounds = Recliquez sur une carte sonore pour la réécouter. Cela ne coûte rien.
memory-help-keys = Les flèches choisissent une carte, et Entrée ou Espace la retourne. Échap enregistre et ramène à l’accueil.
memory-heard-turn-passes = Les cartes sont recachées. C’est à { $name } de jouer.
memory-heard-turned-back = Les cartes sont recachées.
memory-set-up-board =
    { $pairs ->
        [one] { $pairs } paire ({ $size })
       *[other] { $pairs } paires ({ $size })
    }
memory-set-up-summary =
    { $players ->
        [one] { $deck }, { $board }, { $players } joueur
       *[other] { $deck }, { $board }, { $players } joueurs
    }
memory-deck-loading = le paquet est encore en cours de lecture
memory-board = Plateau
memory-pairs = Paires
memory-grid = Grille
memory-size-by = Taille par
memory-rows = Lignes
memory-columns = Colonnes
memory-sides = Côtés
part-heading = Extrait du paquet
part-lessons = Leçons
part-all-lessons = Toutes les leçons
part-lesson =
    { $pairs ->
        [one] { $name } ({ $pairs } paire)
       *[other] { $name } ({ $pairs } paires)
    }
part-rows = Lignes
part-all-rows = Toutes
part-some-rows = Au choix
part-from = De la ligne
part-span = De « { $first } » à « { $last } »
part-to = À la ligne
memory-mixed = Mélangés
memory-in-halves = En moitiés
memory-a-sound = un son
memory-tiles = Cartes
memory-language = Apprendre une langue
memory-no-language = Aucune
memory-topic = { $topic } en { $language }
memory-own-deck-about =
    { $pairs ->
        [one] votre paquet de { $pairs } paire
       *[other] votre paquet de { $pairs } paires
    }
memory-deck-about = { $deck } : { $about }.
memory-tile-matched = trouvée
memory-tile-missed = pas une paire
memory-tile-partner = la partenaire
memory-tile-shown-before = déjà vue
memory-tile-state = { $face }, { $state }
memory-board-for-practice = { $deck }, { $size }, entraînement
memory-board-in-play = { $deck }, { $size }
memory-your-turn = À vous
memory-whose-turn = À { $name } de jouer
memory-next-up = Ensuite : { $name }
memory-all-found = Tout trouvé !
memory-last-pair = C’était la dernière paire.
memory-not-a-pair = Pas une paire
memory-remember-where-they-are = Retenez leur place.
memory-is-choosing = réfléchit…
memory-now-find-its-partner = Trouvez celle qui va avec.
memory-now-find-its-question = Trouvez sa question.
memory-now-find-its-answer = Trouvez sa réponse.
memory-turn-over-a-tile = Retournez une carte.
memory-turn-back = Recacher
memory-previous = Précédent
memory-next = Suivant
memory-next-slip = Oubli suivant
memory-guess-slip = Essai { $guess } sur { $guesses } : un oubli
memory-guess-pair = Essai { $guess } sur { $guesses } : une paire
memory-guess-miss = Essai { $guess } sur { $guesses } : raté
memory-turned-not = { $name } a retourné { $first } puis { $second }, et non { $partner } en { $position }.
memory-turned = { $name } a retourné { $first } puis { $second }.
memory-slips-label = Oublis
memory-perfect-recall = Avec une mémoire parfaite, il faut { $guesses } essais en moyenne.
memory-dim-tiles = Les cartes pâles avaient déjà été vues.
memory-practise-missed = Travailler les paires les plus manquées
memory-missed-most = Les plus manquées
memory-practise-these = Les travailler
memory-tile = Ligne { $row }, colonne { $column } : { $state }
memory-tile-gone = retirée
memory-tile-down = face cachée
memory-tile-of-half-down = { $tile }, face cachée
gentle-help-match = Touchez deux cartes qui vont ensemble, ou faites glisser l’une sur l’autre. Prenez tout votre temps.
gentle-help-memory = Touchez une carte pour la retourner, puis cherchez celle qui va avec. Prenez tout votre temps.
memory-set-up-gentle = un jeu en douceur : { $deck }

## Blackjack

blackjack-set-up-ranked = La partie compte pour les records.
blackjack-set-up-unranked = La partie n’est pas classée : { $why }.
blackjack-set-up-summary =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }, avec { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    } au départ.
blackjack-game = Partie
blackjack-rounds = Manches
blackjack-chips-label = Jetons
blackjack-table-rules = Règles de la table
blackjack-correct-me = Me corriger
blackjack-at-once = Aussitôt
blackjack-decks = Jeux
blackjack-blackjack-pays = Le blackjack paie
blackjack-dealer-on-soft-17 = Croupier à soft 17
blackjack-stands = Reste
blackjack-hits = Tire
blackjack-most-split-hands = Mains séparées max.
blackjack-surrender-label = Abandon
blackjack-no = Non
blackjack-allowed = Permis
blackjack-cut-card = À la coupe
blackjack-each-round = Par manche
blackjack-shuffle = Mélange
blackjack-reset-table = Rétablir la table par défaut
blackjack-place-your-bets = Faites vos jeux.
blackjack-ask-insurance = Le croupier montre un as. Assurance ?
blackjack-next-round = À suivre : manche { $round } sur { $rounds }
blackjack-round = Manche { $round } sur { $rounds }
blackjack-rules = { CAPITAL($rules) }. Mises de { $least } à { $most }.
blackjack-in-the-shoe =
    { $cards ->
        [one] { $cards } carte dans le sabot
       *[other] { $cards } cartes dans le sabot
    }
blackjack-dealer = Croupier
blackjack-dealer-hiding = Croupier : { $cards }, et une carte face cachée. { $total }
blackjack-dealer-in-words = Croupier : { $cards }. { $total }
blackjack-stake = mise : { $stake }
blackjack-worth-best = meilleur : { $value } en moy.
blackjack-worth = { $value } en moyenne
blackjack-clear = Effacer
blackjack-clear-the-bet = Effacer la mise
blackjack-bet-add-chips = Cliquez sur les jetons
blackjack-bet-is-largest = C’est la mise maximale
blackjack-bet-for = Pour { $name }
blackjack-bet-and-deal = Et distribuer
blackjack-add-chip = Ajouter { $value } à la mise
blackjack-help-aim = Approchez-vous de 21 plus que le croupier, sans dépasser.
blackjack-help-counting = Le valet (J), la dame (Q) et le roi (K) valent 10. L’as vaut 11, et le total est alors dit « soft », ou 1 si 11 est trop. Tout autre total est dit « hard ».
blackjack-help-playing = Cliquez sur les jetons pour miser. Puis tirez pour prendre une carte, ou restez pour vous arrêter. Chaque bouton dit ce qu’il fait. Le croupier joue en dernier et tire jusqu’à atteindre 17.
blackjack-help-winning = Une main gagnante rapporte votre mise. Un blackjack, 21 avec les deux premières cartes, rapporte plus. Terminez avec le plus de jetons possible.
blackjack-help-hints = « Indice » montre ce que vaut chaque choix, d’après votre main et la carte du croupier seulement. Une partie avec indices ou corrections n’est pas classée. « Tableau » montre la stratégie de base, et « S’entraîner » vous l’apprend.
blackjack-help-keys = Entrée valide la mise, et Tab mène aux jetons. La lettre d’un bouton l’actionne. Échap enregistre et ramène à l’accueil.
blackjack-heard-bet = { $name } mise { $stake }.
blackjack-heard-dealt = { $name } reçoit : { $card }.
blackjack-heard-upcard = Le croupier montre : { $card }.
blackjack-heard-to-play = À { $name } de jouer, avec { $total }.
blackjack-heard-worth = { $choice } : { $value } en moyenne.
blackjack-heard-best = Meilleur choix : { $choice }.
blackjack-dealing = Distribution…
blackjack-choosing = { $name } réfléchit…
blackjack-dealers-turn = Au tour du croupier…
blackjack-last-round = C’était la dernière manche.
blackjack-the-card = { $card }
blackjack-bust = Sauté { $total }
blackjack-plot-key = Jetons par manche. Tirets : hors chance. Points : erreurs.
blackjack-plot-point = Après la manche { $round } : { $chips }, ou { $luckless } hors chance.
blackjack-plot-in-words = Courbe des jetons par manche : de { $first } à { $last }, au plus bas { $lowest } et au plus haut { $highest }
blackjack-player = Joueur
blackjack-mistake = Manche { $round } : { $chose }, mieux valait { $best }
blackjack-mistake-in-words = { $hand }. { $choice }. Coût : { $chips }
blackjack-insurance = Assurance : { $result }
blackjack-insurance-short = Ass. { $figures }
named-value = { $what } : { $value }
done = OK
menu-ticked = { $label }, choix actuel
seat-to-play = { $name } : { $score }, doit jouer
blackjack-given-up = Abandon
blackjack-to-play = À jouer
blackjack-hand-in-words = { $name }, main { $number } : { $state }
blackjack-between-facts = { ". " }
blackjack-sitting-out = Ne joue pas

## Blackjack's chart, and the drill

chart = Tableau
chart-title = Stratégie de base
chart-title-for = Stratégie de base : { $name }
chart-hands = Mains
chart-hard = Hard
chart-soft = Soft
chart-pairs = Paires
chart-key = Votre main est à gauche, la carte du croupier en haut. H signifie tirer, S rester, D doubler et P séparer. La minuscule dit que faire si c’est impossible.
chart-key-with-surrender = Votre main est à gauche, la carte du croupier en haut. H signifie tirer, S rester, D doubler, P séparer et R abandonner. La minuscule dit que faire si c’est impossible.
chart-figures = Un nombre indique le pourcentage de réussite de vos { $answers } dernières réponses à l’entraînement.
chart-or-else = { $best }, sinon { $otherwise }
chart-cell = { $cell } : { $play }. Réussite : { $right } sur { $asked }.
chart-cell-new = { $cell } : { $play }. Pas encore travaillé.
drill-start = S’entraîner
drill-choices = Entraînement
drill-choices-about = « S’entraîner » distribue des mains sans mise à cette table, et corrige chaque erreur.
drill-hands = Mains
drill-so-far =
    { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    }
drill-question = Que faut-il jouer ?
drill-hand-in-words = Votre main : { $cards }, soit { $total }.
drill-next = Main suivante
drill-finish = Terminer
drill-more = Continuer
drill-to-remember = À retenir
drill-missed = Les mains manquées
drill-mistake = { $hand } : { $answer }, et non { $chose }, qui coûte { $cost }.
drill-help-aim = La stratégie de base donne le meilleur coup pour chaque total face à chaque carte du croupier. Dites ce qu’elle prévoit pour chaque main. Il n’y a pas de mise.
drill-help-leaning = Chaque erreur est corrigée, avec une règle à retenir. L’entraînement suivant insiste sur ce que vous avez manqué ou pas encore vu, et « Tableau » montre où vous en êtes.
drill-help-keys = La lettre d’un bouton l’actionne, et Entrée continue après une correction. Échap ramène à l’accueil ; toutes les réponses sont gardées.

## Mazes

maze-play-level = Jouer : { $level }
maze-next-level = Niveau suivant
maze-of-the-day = Labyrinthe du jour
maze-levels = Les niveaux
maze-not-cleared = non terminé
maze-daily-about = Un nouveau chaque jour, le même pour tous
maze-daily-cleared = Terminé en { $steps }
maze-go = aller { $way }
maze-undo = Annuler
maze-retry = Réessayer
maze-swipe = Balayez, ou touchez la case voisine.
maze-use-arrows = Utilisez les flèches, ou cliquez sur la case voisine.
maze-frozen = Les fantômes sont figés pour encore { $steps } pas.
maze-hint-detail = Avec un indice, les étoiles de cette partie ne sont pas gardées, même si vous réessayez. Pour les gagner, relancez le niveau depuis la liste des niveaux.
maze-step-back = Pas précédent
maze-step-on = Pas suivant
maze-step-of = Pas { $steps } sur { $last }
maze-heard-here = Pac-Man est en { $here }, et peut aller { $ways }.
maze-heard-ghost = { $ghost } est en { $position }, et ira { $way }.
maze-heard-still = { $ghost } est en { $position }, et ne bougera pas.
maze-in-words = Le labyrinthe mesure { $size }. Biscuits : { $cookies }. Pastilles magiques : { $pellets }.
maze-help-aim = Mangez tous les biscuits. Pas de chrono : rien ne bouge tant que vous ne bougez pas.
maze-help-ghosts = Les fantômes font un pas quand vous en faites un, et la case où va chacun est marquée. Ils vous attrapent si vous entrez dans cette case, si vous en croisez un de face ou si vous foncez sur un fantôme immobile.
maze-help-escapes = Une ouverture dans le bord est un tunnel vers le côté opposé, que les fantômes ne prennent jamais. Une pastille magique les fige pendant { $steps } pas, et ceux que vous mangez alors disparaissent.
maze-help-par = L’idéal est le minimum de pas pour finir le labyrinthe ; il vaut trois étoiles. Un pas annulé ne compte pas.
maze-help-keys = Une flèche fait faire un pas. U ou Retour arrière en annule un, et R recommence. Échap enregistre et ramène aux niveaux.

## Pac-Man

pacman-set-up-summary =
    { $cookies ->
        [one] { $size }, avec { $cookies } biscuit
       *[other] { $size }, avec { $cookies } biscuits
    }
pacman-grid = Grille
pacman-small = Petite
pacman-usual = Normale
pacman-large = Grande
pacman-size = Taille
pacman-rows = Lignes
pacman-columns = Colonnes
pacman-density = Biscuits, en %
pacman-help-aim = Mangez tous les biscuits en un minimum de commandes. Rien ne vous poursuit : prenez le temps de prévoir votre trajet.
pacman-help-commands = Il y a trois commandes : tourner à gauche, tourner à droite et avancer d’une case. Chacune compte pour une, même si vous butez contre le bord.
pacman-help-par = L’idéal est le minimum de commandes pour finir la grille. « Indice » donne la prochaine étape pour y arriver, mais une partie avec indices n’est pas classée.
pacman-help-keys = L tourne à gauche, R à droite, et M ou Espace fait avancer. Une flèche tourne Pac-Man dans ce sens et le fait avancer, ce qui coûte une, deux ou trois commandes. Échap enregistre et ramène à l’accueil.
pacman-heard-turn = Tourné { $facing }.
pacman-heard-move = Arrivé en { $position }.
pacman-no-cookies = aucun
pacman-grid-in-words = La grille mesure { $size }. Pac-Man est en { $here }, tourné { $facing }. Biscuits les plus proches : { $nearest }.
pacman-left = Gauche
pacman-right = Droite
pacman-turn-left = À gauche
pacman-turn-right = À droite
pacman-move = Avancer
pacman-tap-to-move = Ou touchez la case voisine. Tourner coûte une commande.
pacman-use-arrows = Ou utilisez les flèches, ou cliquez sur la case voisine
pacman-cookies = Biscuits
pacman-moves = Pas
pacman-per-cookie = Par biscuit
pacman-your-commands = Vos commandes
pacman-yours = Vous
pacman-route = Trajet
pacman-every-turn-counts = Tourner coûte une commande.
pacman-route-in-words = Le trajet : { $route }

## Decks

editor-clash =
    { $count ->
        [one] Jamais distribuée avec la paire { $others }, car leurs côtés pourraient se confondre.
       *[other] Jamais distribuée avec les paires { $others }, car leurs côtés pourraient se confondre.
    }
editor-clashes =
    { $pairs ->
        [one] { $pairs } paire, dont { $clashing } avec un côté en commun
       *[other] { $pairs } paires, dont { $clashing } avec un côté en commun
    }
drop-hint = Déposez ici
editor-edit-the-deck = Modifier le paquet
editor-new-deck = Nouveau paquet
decks = Paquets
editor-add-a-pair = Autre paire
editor-save = Valider
deck-name-field = Nom du paquet
deck-name-label = Nom
editor-name-hint = Ex. : Semaine 3
editor-remove = Retirer
editor-remove-this-pair = Retirer cette paire
editor-twin = Jumelles
editor-twin-named = Jumelles : copier le premier côté sur le second
editor-pair = Paire { $number }
editor-hint = Entrée passe au côté suivant. Vous pouvez coller une liste ici, et y déposer des images et des sons.
editor-search = Chercher
editor-all = Tout
editor-to-mend = À corriger
editor-nothing-found = Aucune paire trouvée
editor-unmended = Cette ligne n’a pas pu être lue comme une paire. Corrigez-la, sinon elle restera hors du paquet.
editor-lesson = Leçon
editor-lesson-field = Leçon de cette paire
editor-lesson-hint = Aucune
editor-unusable-file = Impossible d’utiliser { $file } : { $why }.
leave-editor-detail = Vos modifications n’ont pas été enregistrées.
leave-editor-no = Continuer
leave-editor-yes = Quitter
leave-editor-question = Quitter sans enregistrer ?
your-decks = Vos paquets
decks-unsaved = Non enregistré
decks-make = Créer votre paquet
decks-removed = Paquets retirés
decks-loading = Recherche…
decks-none = Vous n’en avez pas encore.
decks-removed-about = Un paquet retiré peut être restauré { $until }.
decks-restore-named = Restaurer { $name }
decks-restore = Restaurer
decks-tidy-up = Nettoyer
decks-open-a-file = Ouvrir un fichier
decks-open-a-folder = Ouvrir un dossier
paste-a-list = Coller une liste
decks-type-one-in = Saisir les mots
decks-unnamed = Nouveau paquet
decks-go-on-named = Continuer à modifier { $name }
decks-go-on = Reprendre
deck-play = Jouer
deck-play-named = Jouer avec { $name }
deck-edit = Éditer
deck-edit-named = Éditer { $name }
deck-share = Partager
deck-share-named = Partager { $name }
deck-print = Imprimer
deck-print-named = Imprimer { $name }
deck-export = Exporter
deck-export-named = Exporter { $name }
deck-remove-named = Retirer { $name }
deck-preview-named = Vérifier ou garder { $name }
deck-unkept =
    { $pairs ->
        [one] { $pairs } paire, paquet ouvert mais non gardé
       *[other] { $pairs } paires, paquet ouvert mais non gardé
    }
side-kind-text = Mots
side-kind-picture = Image
side-kind-sound = Son
side-with-picture = Les deux
side-only-picture = Image
side-only-sound = Son
side-more = Plus
side-choose = Choisir…
side-crop = Recadrer…
side-reading = Se prononce
side-reading-hint = en kanas, en pinyin…
crop-title = Recadrer
crop-size = Taille
crop-frame = Le cadre sur l’image ; les flèches le déplacent
crop-automatic = Automatique
crop-whole = Tout
crop-unreadable = Cette image est illisible.
record = Micro
record-waiting = En attente du micro.
record-listening = Parlez. Vous avez { $most } secondes.
record-level = Volume
record-stop = Arrêter
record-made = C’est enregistré, sans les silences du début et de la fin.
record-silence = Aucun son n’a été capté. Vérifiez que le micro est allumé et que Parlour a le droit de l’utiliser.
record-play = Écouter
record-again = Refaire
record-use = Utiliser
languages = Langues
languages-about = Chaque côté est prononcé dans sa langue quand sa carte est retournée.
languages-side = { $side } ({ $example })
languages-unknown = Choisir…
languages-unspoken = Sans voix
languages-choose = Choisir
notice-languages = Pour entendre ces mots, choisissez leurs langues.
additions = Voix et images
add-pictures = Illustrer
add-pictures-no = Non
add-pictures-yes = Oui
pictures-none = Aucun autre mot n’a d’image. Seules les choses du quotidien en ont une, et toute langue autre que l’anglais doit d’abord être choisie.
pictures-found =
    { $pictures ->
        [one] { $pictures } mot a une image.
       *[other] { $pictures } mots ont une image.
    }
pictures-added =
    { $pictures ->
        [one] { $pictures } image a été ajoutée. « Annuler » la retire.
       *[other] { $pictures } images ont été ajoutées. « Annuler » les retire.
    }
sides-heading = Contenu des cartes
sides-as-in-the-deck = Selon le paquet
side-shows = Sur la carte
side-hear = Écouter le { LOWER($side) }
side-label-hint = Nom à afficher
side-kind = { $side } : { LOWER($kind) }
pair-row-clashing = { $row }, a un côté en commun avec une autre
pair-row-unmended = { $row }, écartée tant qu’elle n’est pas corrigée
pair-row-picture = image { $label }
pair-row-sound = son { $label }
pair-row-reading = { $label } ({ $reading })
pair-row-with-picture = { $name } avec une image
pair-row-with-sound = { $name } avec un son
pair-row-empty = vide
pair-row = Paire { $number } : { $first } et { $second }
preview-read-as = Lu comme { $kind }
preview = Aperçu
preview-tab-pairs = Paires ({ $pairs })
preview-tab-notes = À vérifier ({ $rows })
preview-show = Voir
preview-keep = Garder
preview-too-few = { $summary } ; un plateau demande deux paires différentes
doubts-heading = Est-ce correct ?
likely-reading = Lecture { $number }, { $summary } : { $pairs }
likely-pair = { $first } avec { $second }
replace-yes = Remplacer
replace-detail = Vous avez déjà un paquet nommé { $name }. Il serait perdu définitivement.
replace-no = Changer de nom
replace-question = Remplacer ce paquet ?
changed-detail = Le paquet { $name } a été modifié entre-temps dans une autre fenêtre ou un autre onglet. Le remplacer effacerait ces modifications.
changed-keep-both = Garder les deux
cancel = Annuler
changed-title = Ce paquet a changé
tidy-no = Tout laisser
tidy-yes = Supprimer
tidy-question = Nettoyer ?
remove-detail = Vous pourrez restaurer { $name } { $until }. Les parties enregistrées gardent leurs cartes.
remove-no = Garder
remove-yes = Retirer
remove-question = Retirer ce paquet ?
export-workbook = Un classeur
export-workbook-about = Pour Excel, mots seuls
export-package = Un zip à partager
export-package-about = Avec ses images et ses sons
export-list = Une simple liste
export-list-about = CSV, pour d’autres logiciels
export-title = Exporter le paquet
reading-header-row = En-tête
reading-sheet = Feuille
reading-every-sheet = Toutes
reading-hidden = Cellules masquées
reading-bullets = Avec puces
reading-cells-are-html = Cellules en HTML
reading-column-empty = { $number } : vide
reading-column = { $number } : { $title }
reading-separator = Séparateur
reading-rows-end-at = Fin de ligne
separator-none = Aucun
separator-dash = Tiret
separator-tabs = Tabulations
separator-spaces = Plusieurs espaces
separator-dots = Pointillés
separator-brackets = Sens entre parenthèses
separator-script = Changement d’écriture
separator-labels = Repères, comme Q: et A:
separator-headings = Titres
separator-paragraphs = Un paragraphe par paire
separator-lines = Une ligne sur deux
separator-tab = Tabulation
separator-comma = Virgule
separator-semicolon = Point-virgule
separator-pipe = Barre verticale
separator-colon = Deux-points
separator-space = Espace
separator-line-break = Saut de ligne
separator-blank-line = Ligne vide
encoding-unicode = Unicode
encoding-western = Europe de l’Ouest
encoding-central = Europe centrale
encoding-cyrillic = Cyrillique
encoding-greek = Grec
encoding-turkish = Turc
encoding-hebrew = Hébreu
encoding-arabic = Arabe
encoding-mac = Ancien Mac
encoding-japanese = Japonais
encoding-simplified = Chinois simplifié
encoding-traditional = Chinois traditionnel
encoding-korean = Coréen
encoding-named = { $script } ({ $name })
reading-encoding = Encodage
backup = Copie de secours
backup-make = Créer
backup-restore = Restaurer une copie

## Notices and tasks

notice-nothing-to-paste = Il n’y a pas de texte à coller. Copiez d’abord une liste, avec une paire par ligne.
notice-busy = Parlour est encore occupé. Réessayez dans un instant.
task-reading = Lecture du paquet
pasted-text = texte collé
brief = { $name } : { $summary }.
task-charting = Calcul du tableau
task-dealing = Distribution
task-keeping = Enregistrement du paquet
task-storing = Stockage du paquet
notice-kept =
    { $pairs ->
        [one] Paquet { $name } gardé, avec { $pairs } paire.
       *[other] Paquet { $name } gardé, avec { $pairs } paires.
    }
notice-pasted = Liste collée : { $summary }.
notice-unstored = Le paquet { $name } n’a pas pu être stocké, et disparaîtra à la fermeture de cette page : { $why }. Exportez-le.
task-exporting = Export du paquet
task-removing = Retrait du paquet
notice-removed = Paquet { $name } retiré.
task-restoring = Restauration du paquet
notice-restored = Paquet { $name } restauré.
notice-not-removed = { $name } ne figure plus parmi les paquets retirés.
notice-name-taken = Un autre paquet s’appelle maintenant { $name }. Renommez-le d’abord.
task-finding-clutter = Recherche de ce qui peut être supprimé
task-tidying = Nettoyage
language-unusable = Parlour ne peut pas s’afficher en { $name } : { $why }.
language-no-font = cet ordinateur n’a pas de police pour cette langue. Installez-en une, comme Noto Sans, puis relancez Parlour
settings-unread = Les réglages habituels sont utilisés, et les modifications ne seront pas gardées : { $why }.
settings-unkept = Vos réglages ne sont pas enregistrés : { $why }.
deck-preview = Vérifier ou garder
undo = Annuler
full-stop = { $phrase }.
notice-left-out =
    { $pairs ->
        [one] { $pairs } paire a été écartée. { $reasons }
       *[other] { $pairs } paires ont été écartées. { $reasons }
    }
notice-dismiss = Fermer le message
task-reading-files = Lecture des fichiers
task-fetching = Téléchargement du paquet
task-backing-up = Création de la copie de secours
task-restoring-backup = Restauration de la copie de secours

## Files, sound and starting up

link-bad-seed = La graine du lien n’est pas un nombre entier ; elle est donc ignorée.
page-panic-no-reason = aucune raison n’a été donnée
page-panic = Parlour a rencontré une erreur interne ({ $why }). Les parties enregistrées sont intactes. Rechargez la page pour réessayer.
page-no-webgl = Parlour a besoin de WebGL, qui n’a pas démarré : { $why } Rechargez la page pour réessayer.
window-unopened = Parlour ne peut pas ouvrir sa fenêtre ({ $why }). Il lui faut OpenGL 2 ou plus récent : mettez à jour le pilote graphique de cet ordinateur.
narrator-chosen = sélectionné
narrator-text-field = champ de texte
desktop-what-opens = Une liste de mots, un classeur, un document Word, un paquet Anki ou H5P, ou un dossier de photos et d’enregistrements. Vous pouvez aussi les déposer sur cette fenêtre.
desktop-removed-until = jusqu’au prochain nettoyage
desktop-choosing = Choisissez dans le sélecteur de fichiers
dialog-decks = Paquets, images et sons
dialog-open-deck = Ouvrir un paquet
dialog-open-folder = Ouvrir un dossier d’images ou de sons
dialog-pictures = Images
dialog-choose-picture = Choisir une image
dialog-sounds = Sons
dialog-choose-sound = Choisir un son
dialog-all-files = Tous les fichiers
dialog-unavailable = aucun sélecteur de fichiers n’a pu s’ouvrir. Sous Linux, installez xdg-desktop-portal ou zenity. Vous pouvez aussi déposer des fichiers sur cette fenêtre
page-what-opens = Une liste de mots, un classeur, un document Word, un paquet Anki ou H5P, un zip, ou des photos et des enregistrements.
page-removed-until = tant que cette page n’est ni fermée ni rechargée
page-choosing = Ouverture
page-save-copied = Cette partie est aussi ouverte dans un autre onglet ; celle-ci est donc une copie.
page-too-large = { $limit } ; au-delà, il faut l’application de bureau
page-unreadable = le navigateur n’a pas pu le lire
page-too-much = impossible de tout ouvrir : { $why }
page-no-reason = le navigateur n’a donné aucune raison
sound-unplayable = Un son est introuvable ou endommagé ; sa carte affiche donc son nom.
dialog-backups = Copies de secours Parlour
desktop-backup-about = Un seul fichier réunit vos paquets, progrès, scores et réglages. Le restaurer, ici ou dans un navigateur, complète ce qui s’y trouve déjà.
page-backup-about = Un navigateur peut effacer les données de ce site, comme Safari après une semaine sans visite. Un seul fichier réunit vos paquets, progrès, scores et réglages. Le restaurer complète ce qui est déjà ici.

## The page's scripts

page-application = Parlour. Tab passe d’un élément au suivant.
page-on-screen = À l’écran
page-no-audio = ce navigateur n’a pas Web Audio
page-unfetched = un module de Parlour n’a pas pu être téléchargé ; vérifiez la connexion
page-microphone-refused = le navigateur n’a pas le droit d’utiliser le micro ; autorisez-le dans les réglages du site, à côté de son adresse
page-microphone-busy = un autre programme utilise le micro
page-microphone-insecure = un navigateur ne prête son micro qu’aux pages dont l’adresse commence par https
page-empty-folder = ce dossier est vide
paste-box = Collez-la dans ce cadre, avec une paire par ligne.
paste-use = Utiliser
storage-full = il est plein
storage-blocked = il est bloqué pour ce site
storage-unreadable = Impossible de lire vos paquets et vos progrès dans le stockage du navigateur : { $why }.
storage-failing = Vos progrès, les modifications des paquets et les images des parties ne sont pas gardés dans le stockage du navigateur : { $why }.
storage-refused = le stockage du navigateur l’a refusé ({ $why })
link-refused = impossible d’ouvrir le paquet { $name } : { $why }
link-other-site = un lien ne peut ouvrir qu’un paquet situé sur le même site que cette page
link-missing = il n’est pas sur ce site
link-status = le site a répondu { $status }
link-unreachable = il n’a pas pu être téléchargé depuis ce site
link-unnamed = cette page

## Match, quiz and spell

match-help = Toutes les cartes sont visibles. Touchez une carte puis sa partenaire dans l’autre moitié, ou faites glisser l’une sur l’autre. Avec le chrono, chaque erreur ajoute une seconde.
match-help-keys = Les flèches passent d’une carte à l’autre, et Entrée ou Espace en choisit une.
quiz-help = Touchez la carte qui va avec celle du haut. Si les choix sont des sons, touchez une fois pour écouter, puis une autre pour choisir.
quiz-help-keys = Les touches 1 à 4 servent à choisir, et Entrée à continuer.
spell-help = Écrivez l’autre côté de la carte. Les majuscules et les espaces ne comptent jamais. Un accent oublié, ou une lettre fausse dans un mot long, n’est qu’une étourderie et pas une erreur. Si votre réponse était juste malgré tout, touchez « J’avais raison ».
spell-help-keys = Entrée valide votre réponse et continue. Tab mène aux boutons.
exercise-help = Une paire manquée revient avant la fin. Touchez une carte à haut-parleur pour la réécouter.
exercise-count = { $done } sur { $total }
exercise-skip = Je ne sais pas
exercise-next = Continuer
exercise-missed-pairs = Paires manquées
mark-right = Exact !
mark-slip = Presque
mark-wrong = Pas cette fois
prompt-unheard = Le son est coupé, ou il n’y a pas de voix pour ce mot
prompt-unseen = L’image est introuvable
tile-to-hear = Écouter { $name }
pair-mistaken-for = confusion avec { $given }
meet-now = Une nouvelle paire. Regardez-la et dites-la à voix haute.
meet-pair = { $prompt }, c’est { $answer }
meet-heard = Nouvelle paire : { $prompt }, c’est { $answer }.
match-now = Touchez ou glissez les cartes qui vont ensemble.
match-tile-picked = choisie
stopwatch-running = { $seconds } s
quiz-now = Laquelle va avec ?
quiz-now-sounds = Touchez un son pour l’écouter, et encore pour le choisir.
quiz-heard = Laquelle va avec { $prompt } ?
quiz-tile-right = la bonne réponse
quiz-tile-wrong = mauvaise réponse
spell-now = Écrivez l’autre côté.
spell-field = Ce qui va avec { $prompt }
spell-check = Valider
spell-overrule = J’avais raison
spell-difference = Vous avez écrit { $typed }. La réponse est { $right }.

## A deck's page

deck-page-games = Apprendre et jouer
deck-page-options = Options
deck-page-memory = Retourner les cartes
deck-page-match = Faire les paires
deck-page-quiz = Choisir la réponse
deck-page-spell = Taper la réponse
deck-page-set-up = Taille et joueurs du Memory
learn-about = Environ dix minutes par jour
learn-today = Aujourd’hui : { $due } à revoir, { $new } à découvrir
learn-done-today = Fini pour aujourd’hui. { $outlook }
learn-more = Continuer
focus = Paires
focus-any = Toutes
focus-hardest = Difficiles
focus-due = À revoir
ask = Côté montré
ask-first = Premier
ask-second = Second
ask-both = Les deux
accents = Orthographe
accents-lenient = Tolérante
accents-strict = Exacte
stopwatch = Chrono (Associer)
learner = Profil
learner-add = Quelqu’un d’autre…
learner-new = Nouveau profil
learner-about = Chaque profil a ses propres progrès dans chaque paquet. Un nom reste dans la liste dès sa première réponse.
learner-name = Nom
learner-add-yes = Ajouter
progress-known =
    { $pairs ->
        [one] { $pairs } acquise
       *[other] { $pairs } acquises
    }
progress-learning = { $pairs } en cours
progress-new =
    { $pairs ->
        [one] { $pairs } nouvelle
       *[other] { $pairs } nouvelles
    }
progress-lessons = Acquis par leçon
progress-hardest = Paires difficiles
progress-forecast = À revoir ces prochains jours
progress-file = Progrès - { $deck }
file-written = Fichier enregistré : { $path }.
forecast-today = Aujourd’hui
forecast-last = Dans { $days } jours
forecast-day = { $words } le { $date }

## A class. The teacher's screen has the room's own words too.

class-title = Jouer en classe
class-about = Chacun sur son téléphone, sans compte
class-open-file = Ouvrir un fichier
class-open = Ouvrir une salle
class-chosen =
    { $deck }, { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }
class-rooms = Anciennes salles
class-no-rooms = Les élèves rejoignent une salle depuis leur téléphone ou leur tablette, sur le même Wi-Fi que cet ordinateur. Leurs résultats seront gardés ici.
class-room =
    { $time }, salle { $code }, { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
class-unfinished = La salle { $code } n’a pas été fermée. Vous pouvez la reprendre dans « Jouer en classe ».
class-take-up = Reprendre
class-take-up-named = Reprendre la salle { $code }
class-results-named = Résultats de la salle { $code }
class-delete = Supprimer
class-delete-named = Supprimer la salle { $code }
class-delete-question = Supprimer la salle { $code } ?
class-delete-detail = Ses résultats seront perdus définitivement.
class-close = Fermer
class-close-first = Fermez la salle avant d’ouvrir autre chose.
class-leader = Place { $rank } : { $name }, avec { $score }
class-exported = Les résultats sont dans { $path }.
task-reading-results = Lecture des résultats
results-done = OK

## Homework and paper

homework = Devoirs
homework-handed-in = Devoirs rendus
homework-about = Choisissez un paquet et partagez-le. Quand les élèves renvoient leurs fichiers ou leurs codes, déposez-les ou collez-les ici, autant que vous voulez à la fois.
homework-open = Ouvrir…
homework-paste = Coller les codes
homework-detail =
    { $pupils ->
        [one] { $game }, { $pupils } élève, dernier relevé le { $time }
       *[other] { $game }, { $pupils } élèves, dernier relevé le { $time }
    }
homework-results-named = Résultats du devoir { $title }
homework-delete-named = Supprimer les résultats du devoir { $title }
homework-delete-question = Supprimer ces résultats ?
homework-delete-detail = Tout ce qui a été rendu pour « { $title } » sera effacé d’ici.
share-game = Jeu
share-pairs = Paires par élève
share-title = Titre
share-file = Un fichier
share-file-about = Pour ordinateur
share-link = Lien ou code QR
share-link-about = Aussi sur mobile
share-scorm = SCORM
share-scorm-about = Pour Moodle
link-page = Adresse de la page de Parlour
link-needs-a-page = Pour faire un lien, la page de Parlour doit être hébergée quelque part, par exemple sur le site de votre école. Donnez son adresse complète, commençant par https. Les mots voyagent dans le lien : rien n’est mis en ligne.
link-qr = Le code QR du lien
link-copy = Copier le lien
link-copied = Copié
link-save-qr = Exporter le QR
link-file-instead = Partager un fichier
link-back = Retour
print-what = Type
print-sets = Séries
print-size = Taille
print-backs = Dos
print-save = Enregistrer
print-about-cards = { $size } Chaque série a sa propre marque. Les dos servent à l’impression recto verso.
print-about-questions = Chaque série a son propre ordre, et les corrigés sont à la fin.
desktop-print-opened = Le document a été envoyé à votre navigateur.
page-printing = Convient aux formats A4 et Lettre, à l’échelle 100 %.
page-printing-backs = Imprimez en recto verso, sur le bord long, et découpez côté recto.
page-copy-this = Copiez ce lien
