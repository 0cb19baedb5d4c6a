### French, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Refusals

room-join-first = envoie « join » et ton nom, ou « rejoin » et ton jeton
room-joined-already = cette connexion a déjà rejoint la salle
room-unknown-token = cette salle ne te connaît pas ; rejoins-la de nouveau
room-no-name = écris ton nom
room-locked = la salle est verrouillée ; demande à ton professeur de l’ouvrir
room-full = la salle est pleine, avec { $most } élèves
room-removed = ton professeur t’a fait sortir de la salle
room-replaced = tu as continué dans un autre onglet, ou sur un autre appareil
room-closed = la salle a été fermée
room-not-started = la partie n’a pas encore commencé
room-round-over = ton professeur a arrêté la partie
room-not-your-turn = ce n’est pas ton tour
room-no-overruling = en classe, une correction ne peut pas être contestée
room-no-hints = en classe, il n’y a pas d’indices
room-too-many-moves = un plateau accepte au plus { $most } coups
room-teacher-only = seul le professeur peut faire cela
room-nobody-to-pass = il n’y a pas de tour à passer
room-too-fast = cela fait plus de { $most } messages par seconde
room-unreadable = un message doit être du texte, de { $most } octets au plus
room-not-a-number = donnez le nombre de paires en chiffres
room-not-a-switch = indiquez « on » ou « off »
room-noun-side = côté
room-not-an-order = une salle ne sait pas faire cela ; « help » liste ce qu’elle sait faire
room-playing-already = une partie est en cours ; arrêtez-la d’abord
room-too-few-to-share = il faut deux élèves pour partager un plateau
room-none-missed = aucune paire n’a été manquée à la dernière partie
room-no-such-pupil = aucun élève ne s’appelle « { $name } »
room-no-voice = cet ordinateur n’a pas de voix pour ces mots, et l’appareil d’un élève ne pourrait les dire qu’en recevant les réponses ; installez une voix, enregistrez les mots ou affichez-les
room-help-pupil = Envoie l’une des commandes de « legal », ou « look » ou « quit ». Pour écrire un mot, envoie « answer » suivi du texte. Sur un plateau partagé, « pass » passe le tour d’une personne absente.
room-help-teacher = Envoyez start, end, again, lock, unlock, remove NOM, pass [NOM], activity JEU, pairs N, ask CÔTÉ, nicknames on|off, leaders on|off, results, look ou close.

## Serving

room-cannot-listen = impossible d’écouter sur { $address } : { $cause }
room-port-taken = un autre programme utilise le port { $port }
room-open-elsewhere = la salle { $code } est ouverte dans un autre programme
room-stopped = la salle s’est arrêtée
room-unkept = la salle s’est arrêtée ({ $why }). Tous les coups confirmés ont été gardés, et la salle peut être reprise

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $animal } { $adjective }
nickname-adjectives = Agile, Aimable, Argenté, Astucieux, Audacieux, Brillant, Calme, Chanceux, Cosmique, Courageux, Curieux, Doré, Étoilé, Fidèle, Futé, Généreux, Génial, Habile, Héroïque, Intrépide, Joyeux, Loyal, Magique, Malin, Noble, Polaire, Rapide, Rieur, Royal, Sage, Vaillant, Vif
nickname-animals = Aigle, Bison, Castor, Cerf, Chamois, Colibri, Condor, Cygne, Dauphin, Dragon, Écureuil, Élan, Faucon, Fennec, Flamant, Gecko, Guépard, Hérisson, Héron, Hibou, Jaguar, Koala, Lama, Lièvre, Lion, Loup, Lynx, Panda, Puma, Renard, Tigre, Toucan

## The pupil's page

pupil-join-title = Rejoins ta classe
pupil-code = Code de la salle
pupil-name = Ton nom
pupil-join = Entrer
pupil-wrong-code = Aucune salle n’a ce code. Regarde l’écran de ton professeur.
pupil-unreachable = La salle ne répond pas. Vérifie que tu es sur le même Wi-Fi que ton professeur. Nouvel essai…
pupil-in = Te voilà, { $name } !
pupil-wait = La partie commence quand ton professeur la lance.
pupil-somebody-else = Entrer sous un autre nom
pupil-go-back = Revenir ({ $name })
pupil-room-gone = Ta dernière salle n’est plus ouverte. Tape le code affiché sur l’écran de ton professeur.
pupil-go-on-here = Continuer ici
pupil-join-again = Rejoindre une salle
pupil-sound = Son
pupil-language = Langue
pupil-progress = { $done } sur { $total }
pupil-progress-name = Paires faites
pupil-finished = Terminé !
pupil-ended = C’est fini
pupil-to-look-at = Paires à revoir
pupil-stay = Garde cette page ouverte pour la prochaine partie.
pupil-find-pairs = Retourne deux cartes et trouve les paires.
pupil-find-partner = Trouve celle qui va avec.
pupil-match-pairs = Choisis une carte, puis celle qui va avec.
pupil-your-turn = À toi
pupil-their-turn = C’est à { $name } de jouer.
pupil-they-are-away = { $name } n’est pas là.
pupil-pass = Passer ce tour
pupil-tiles = Cartes
pupil-questions = Questions
pupil-answers = Réponses
pupil-tile-down = Carte { $number }, face cachée
pupil-tile = Carte { $number }, { $face }
pupil-tile-matched = Carte { $number }, { $face }, trouvée
pupil-a-sound = un son
pupil-listen = Écouter
pupil-listen-to = Écouter le choix { $number }
pupil-this-one = Celui-ci
pupil-no-sound = Cet appareil ne peut pas jouer ce son.
pupil-choice = { $number } : { $face }
pupil-choose = Qu’est-ce qui va avec ?
pupil-type = Écris ce qui va avec.
pupil-type-in = Écris ce qui va avec, en { $language }.
pupil-your-answer = Ta réponse
pupil-answer-for = Ta réponse pour { $face }
pupil-check = Valider
pupil-skip = Je ne sais pas
pupil-next = Suivant

## Homework

homework-page-missing = cette version de Parlour n’inclut pas la page des devoirs ; pour en compiler une qui l’inclut, lancez : cargo xtask install
homework-pairs =
    { $pairs ->
        [one] { $game }, avec { $pairs } paire
       *[other] { $game }, avec { $pairs } paires
    }
homework-start = Commencer
homework-go-on = Continuer ({ $name })
homework-last-result = Voir le dernier résultat
homework-unkept = Ce navigateur ne garde rien ici : fais tout en une fois.
homework-hand-in = Rendre le devoir
homework-how = Envoie à ton professeur le fichier ou le code, au choix.
homework-save = Télécharger
homework-copy = Copier le code
homework-copied = Le code est copié. Colle-le dans un message à ton professeur.
homework-not-copied = Le code est sélectionné. Copie-le, puis colle-le dans un message à ton professeur.
homework-saved = Le fichier est dans tes téléchargements. Envoie-le à ton professeur.
homework-code = Ton code
homework-again = Recommencer
homework-somebody-else = Commencer sous un autre nom
homework-reported = Ton score a été envoyé à ton professeur.
homework-not-for-credit = Cette fois, c’est juste pour t’entraîner : si tu as déjà un score, il ne change pas.
homework-full = Ton travail ne peut plus être gardé : termine en une fois.
homework-unreported = Ton score n’a pas pu être envoyé : rends le devoir toi-même.
homework-result = { $name }, { $title } : { $summary }.
homework-for-the-teacher = Pour relever ce devoir, déposez le fichier sur Parlour, ou collez-y le code.
homework-none = Il n’y a pas de devoir à cette adresse. Demande le lien complet à ton professeur.

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = Scannez ceci, ou ouvrez
teacher-qr = Code QR pour { $link }
teacher-code = et tapez le code
teacher-locked = La salle est verrouillée.
teacher-no-network = Cet ordinateur n’est sur aucun réseau accessible aux élèves.
teacher-pupils = Élèves : { $count }
teacher-playing = { $game } : terminé pour { $finished } sur { $count }
teacher-nobody = Personne n’est encore là.
teacher-away = hors ligne
teacher-board = plateau { $board }
teacher-has-turn = doit jouer
teacher-progress = { $done }/{ $total }
teacher-next = Partie suivante
teacher-game = Jeu
teacher-size = Paires
teacher-ask = Montrer
teacher-ask-a = Premier côté
teacher-ask-b = Second côté
teacher-ask-both = Les deux
teacher-start = Lancer
teacher-end = Arrêter la partie
teacher-again = Rejouer ces paires
teacher-pass-away = Passer les absents
teacher-none-missed = Personne n’a manqué de paire.
teacher-memory-over = La partie est finie. Au Memory, un essai raté ne dit rien du vocabulaire : aucun n’est donc compté.
teacher-leaders = Classement
teacher-no-leaders = Personne n’a encore marqué.
teacher-lock = Verrou
teacher-nicknames = Pseudos
teacher-close = Fermer la salle
teacher-close-detail = Les élèves ne pourront plus entrer ni jouer. Leurs résultats restent sur cet ordinateur.
teacher-cancel = Annuler
teacher-done = OK
teacher-remove = Retirer
teacher-remove-detail = Retirer un élève l’enlève aussi des résultats. Il peut revenir, sauf si la salle est verrouillée.
teacher-pass = Passer le tour
teacher-pass-detail = Les autres joueurs du plateau attendent cet élève. Passer donne le tour au suivant.
teacher-help = Personne ne peut se connecter ?
teacher-help-network = Les élèves doivent être sur le même Wi-Fi que cet ordinateur, et non en données mobiles.
teacher-help-firewall = Si cet ordinateur a un pare-feu, autorisez Parlour à recevoir des connexions.
teacher-help-isolation = Beaucoup de réseaux scolaires ou invités isolent les appareils. Demandez à lever cette restriction, ou activez le partage de connexion d’un téléphone et connectez-y cet ordinateur et les élèves. L’adresse affichée ici changera d’elle-même.
teacher-help-others = Cet ordinateur est aussi joignable sur { $addresses }.
teacher-no-token = Cet écran est celui du professeur. Ouvrez-le depuis Parlour, sur l’ordinateur qui héberge la salle.
teacher-unreachable = La salle ne répond pas. Nouvel essai…
