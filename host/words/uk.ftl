### Ukrainian, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Joining and quoting

unknown-choice = не знайдено: { $what } «{ $given }»; виберіть { $choices }
between-items = { ", " }
between-long-items = { "; " }
between-sentences = { " " }
list-and = { $others } і { $last }
list-or = { $others } або { $last }
list-and-more = { $named } та ще { $more }
verbatim = { $text }
sentence = { CAPITAL($phrase) }.
date = { $day }.{ $month }.{ $year }
date-and-time = { $date } { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = у Меморі немає підказок, адже вся гра — у запам’ятовуванні; наприкінці буде розбір
no-hint-betting = підказки допомагають розіграти руку; спершу зробіть ставку
no-hint-no-move = зараз ходити не потрібно
review-too-early = гру ще не завершено, і розбір розкрив би забагато
category = { $game }, { $kind }
position = рядок { $row }, стовпець { $column }
size-malformed = запишіть розмір як РЯДКИxСТОВПЦІ, наприклад 4x6
size-too-large = цей розмір надто великий
memory-title = Меморі
blackjack-title = Блекджек
pacman-title = Pac-Man
memory-about = перевертайте картки й шукайте пари
blackjack-about = обіграйте дилера, набравши не більше ніж 21
pacman-about = з’їжте все печиво за найменшу кількість команд
memory-score-heading = Спроби
blackjack-score-heading = Фішки
memory-guesses =
    { $guesses ->
        [one] { $guesses } спроба
        [few] { $guesses } спроби
       *[other] { $guesses } спроб
    }
blackjack-chips =
    { $chips ->
        [one] { $chips } фішка
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }
pacman-commands =
    { $commands ->
        [one] { $commands } команда
        [few] { $commands } команди
       *[other] { $commands } команд
    }
noun-game = гра
replay-setup = хибні початкові умови: { $why }
replay-move = хід { $number }, «{ $command }», неможливий: { $why }
replay-showed-otherwise = коли його зробили, він показав щось інше
unranked-unfinished = її не завершено
unranked-not-solo = зараховуються лише одиночні ігри
unranked-seeded = її роздано за вибраним зерном випадковості
unranked-stacked = карти в шузі складено заздалегідь
unranked-other-table = зараховуються лише ігри за стандартним столом
unranked-broke = не лишилося фішок на ставку
unranked-scripted = її зіграно через протокол JSON
unranked-hinted = її зіграно з підказками
unranked-corrected = було ввімкнено виправлення
unranked-practice = її роздано для тренування
unranked-handmade = її збереження написано вручну
name-numbered = { $name } { $number }
name-you = Гравець
name-player = Гравець
play-computers-turn = зараз хід комп’ютера

## Playing cards

not-a-rank = «{ $text }» — не ранг карти: пишіть A, від 2 до 10, J, Q або K
not-a-suit = «{ $text }» — не масть: пишіть C, D, H або S
not-a-card = «{ $text }» — не карта: пишіть A, від 2 до 10, J, Q або K, а далі C, D, H або S, наприклад 10H
card = { $rank } { $suit }
rank-ace = Туз
rank-two = Двійка
rank-three = Трійка
rank-four = Четвірка
rank-five = П’ятірка
rank-six = Шістка
rank-seven = Сімка
rank-eight = Вісімка
rank-nine = Дев’ятка
rank-ten = Десятка
rank-jack = Валет
rank-queen = Дама
rank-king = Король
suit-clubs = треф
suit-diamonds = бубон
suit-hearts = чирв
suit-spades = пік

## Decks

deck-numbers = Числа
deck-numbers-about = числа від 1 і далі
noun-deck = колода
deck-letters = Літери
deck-letters-about = велика й мала латинські літери
deck-colours = Кольори
deck-colours-about = кольори та їхні назви
deck-animals = Тварини
deck-animals-about = малюнки тварин
deck-toys = Іграшки
deck-toys-about = малюнки іграшок та ігор
deck-symbols = Символи
deck-symbols-about = малюнки знаків і фігур
deck-treasure = Скарби
deck-treasure-about = малюнки про пошуки скарбів
deck-playing-cards = Гральні карти
deck-playing-cards-about = 52 гральні карти
deck-sums = Додавання
deck-sums-about = приклад до 10 + 10 і відповідь
deck-times-tables = Множення
deck-times-tables-about = приклад до 12 × 12 і відповідь
deck-french = Французька
deck-french-about = французьке слово та його англійський переклад
deck-sounds = Звуки
deck-sounds-about = звуки, які треба розрізнити
not-media = медіа вказують як emoji:ЕМОДЗІ, card:КАРТА, synth:НАЗВА або sha256:ХЕШ
deck-has-words = слова
deck-has-colours = кольори
deck-has-pictures = малюнки
deck-has-sounds = звуки
showing-word = слово
showing-picture = малюнок
showing-sound = звук
showing-word-and-picture = слово й малюнок
noun-showing = спосіб показу
not-a-language = «{ $given }» — не мова; вкажіть код, як-от es чи pt-BR, або англійську назву, як-от Spanish
showing-other-way-round = у цій колоді все навпаки; виберіть { $swapped }
showing-impossible = сторона { $number } цієї колоди не може показувати { $showing }; виберіть { $possible }
quoted = «{ $text }»
quoted-pair = «{ $first } / { $second }»
deck-too-small =
    колоди «{ $deck }» вистачає на { $capacity ->
        [one] { $capacity } пару
        [few] { $capacity } пари
       *[other] { $capacity } пар
    }, а для цього поля потрібно { $wanted }
deck-more-clashes =
    { $left_out ->
        [one] і ще { $left_out } група
        [few] і ще { $left_out } групи
       *[other] і ще { $left_out } груп
    }
deck-too-alike = { $shortfall }. Надто схожі, щоб бути на одному полі: { $clashes }
deck-name =
    { $name ->
        [numbers] Числа
        [letters] Літери
        [colours] Кольори
        [animals] Тварини
        [toys] Іграшки
        [symbols] Символи
        [treasure] Скарби
        [playing-cards] Гральні карти
        [sums] Додавання
        [times-tables] Множення
        [french] Французька
        [sounds] Звуки
       *[other] { $name }
    }
built-in-label =
    { $name ->
        [dog] собака
        [cat] кіт
        [mouse] миша
        [rabbit] кролик
        [fox] лисиця
        [bear] ведмідь
        [panda] панда
        [koala] коала
        [tiger] тигр
        [lion] лев
        [cow] корова
        [pig] свиня
        [frog] жаба
        [monkey] мавпа
        [hen] курка
        [penguin] пінгвін
        [duck] качка
        [owl] сова
        [bat] кажан
        [horse] кінь
        [bee] бджола
        [butterfly] метелик
        [snail] равлик
        [ladybird] сонечко
        [turtle] черепаха
        [snake] змія
        [octopus] восьминіг
        [crab] краб
        [fish] риба
        [dolphin] дельфін
        [whale] кит
        [shark] акула
        [crocodile] крокодил
        [zebra] зебра
        [elephant] слон
        [giraffe] жирафа
        [camel] верблюд
        [sheep] вівця
        [hedgehog] їжак
        [parrot] папуга
        [flamingo] фламінго
        [peacock] павич
        [swan] лебідь
        [kangaroo] кенгуру
        [rhino] носоріг
        [hippo] бегемот
        [goat] коза
        [deer] олень
        [sloth] лінивець
        [ant] мураха
        [teddy-bear] ведмедик
        [balloon] кулька
        [kite] повітряний змій
        [yo-yo] йо-йо
        [dice] кубик
        [jigsaw] пазл
        [football] футбольний м’яч
        [basketball] баскетбол
        [tennis-ball] тенісний м’яч
        [ping-pong] пінг-понг
        [badminton] бадмінтон
        [skittles] кеглі
        [darts] дартс
        [skateboard] скейт
        [scooter] самокат
        [bicycle] велосипед
        [roller-skate] ролики
        [sledge] санчата
        [train] потяг
        [car] машинка
        [fire-engine] пожежна машина
        [tractor] трактор
        [helicopter] гелікоптер
        [rocket] ракета
        [boat] човен
        [robot] робот
        [dinosaur] динозавр
        [unicorn] єдиноріг
        [drum] барабан
        [trumpet] труба
        [guitar] гітара
        [piano] піаніно
        [paints] фарби
        [video-game] відеогра
        [boomerang] бумеранг
        [nesting-dolls] ляльки
        [star] зірка
        [heart] серце
        [moon] місяць
        [sun] сонце
        [lightning] блискавка
        [flame] вогонь
        [drop] крапля
        [rainbow] веселка
        [spiral] спіраль
        [clover] конюшина
        [note] нота
        [bell] дзвіночок
        [anchor] якір
        [peace] мир
        [yin-yang] інь-ян
        [recycling] переробка
        [infinity] безкінечність
        [atom] атом
        [snowflake] сніжинка
        [tick] галочка
        [cross] хрестик
        [question] знак питання
        [exclamation] знак оклику
        [plus] плюс
        [divide] ділення
        [circle] круг
        [square] квадрат
        [triangle] трикутник
        [diamond] ромб
        [no-entry] в’їзд заборонено
        [warning] увага
        [flag] прапорець
        [padlock] замок
        [light-bulb] лампочка
        [hourglass] пісочний годинник
        [magnet] магніт
        [gem] діамант
        [crown] корона
        [ring] перстень
        [coin] монета
        [money-bag] мішок грошей
        [trophy] кубок
        [medal] медаль
        [key] ключ
        [map] мапа
        [compass] компас
        [scroll] сувій
        [urn] амфора
        [crystal-ball] чарівна куля
        [beads] намисто
        [pearl] перлина
        [shell] мушля
        [dagger] кинджал
        [shield] щит
        [bow] лук
        [trident] тризуб
        [wand] чарівна паличка
        [potion] зілля
        [oil-lamp] каганець
        [candle] свічка
        [telescope] телескоп
        [pickaxe] кирка
        [island] острів
        [volcano] вулкан
        [castle] фортеця
        [statue] статуя
        [dragon] дракон
        [mermaid] русалка
        [genie] джин
        [skull] череп
        [feather] пір’їна
        [mirror] дзеркало
        [red] червоний
        [orange] оранжевий
        [yellow] жовтий
        [lime] салатовий
        [green] зелений
        [teal] синьо-зелений
        [turquoise] бірюзовий
        [sky-blue] блакитний
        [blue] синій
        [navy] темно-синій
        [purple] фіолетовий
        [lilac] бузковий
        [magenta] пурпуровий
        [pink] рожевий
        [maroon] бордовий
        [brown] коричневий
        [beige] бежевий
        [white] білий
        [grey] сірий
        [black] чорний
        [beep] писк
        [bubbles] бульбашки
        [buzz] дзижчання
        [chirp] цвірінькання
        [cuckoo] зозуля
        [doorbell] дзвінок у двері
        [fanfare] фанфари
        [gong] гонг
        [heartbeat] стук серця
        [horn] гудок
        [laser] лазер
        [siren] сирена
        [telephone] телефон
        [tick-tock] тік-так
        [whistle] свисток
        [wind] вітер
       *[other] { $name }
    }

## Memory

memory-not-a-move = хід записують як «flip РЯДОК СТОВПЕЦЬ», наприклад «flip 2 3»
memory-refusal-no-tile = там ({ $position }) немає картки
memory-refusal-already-up = цю картку ({ $position }) уже відкрито
memory-refusal-same-half = { $tile } вже відкрито; тепер відкрийте { $other } з іншої половини
memory-refusal-miss-showing = останні дві картки — не пара, спершу їх треба закрити
memory-refusal-no-miss = немає карток, які треба закрити
memory-refusal-over = гру завершено
memory-flipped = { $name } відкриває: { $face } ({ $position }).
memory-matched-twins = Є пара!
memory-matched = Є пара: { $first } і { $second }!
memory-missed = Не пара: { $first } і { $second }.
memory-finished =
    Усі пари ({ $pairs }) знайдено за { $guesses ->
        [one] { $guesses } спробу
        [few] { $guesses } спроби
       *[other] { $guesses } спроб
    }.
memory-won-with =
    Перемагає { $name }: { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }!
memory-tied-with =
    Нічия: { $names } мають по { $pairs ->
        [one] { $pairs } парі
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }.
memory-a-question = запитання
memory-an-answer = відповідь
memory-layout-out-of-range = карток на полі має бути від { $least } до { $most } (пар — від { $fewest_pairs } до { $most_pairs }), а не { $tiles }
memory-layout-odd-size =
    { $size } — це { $tiles ->
        [one] { $tiles } картка
        [few] { $tiles } картки
       *[other] { $tiles } карток
    }, а для пар потрібна парна кількість; спробуйте { $even }
memory-layout-odd-tiles = карток — { $tiles }, а для пар потрібна парна кількість
memory-layout-columns = картки ({ $tiles }) не діляться порівну на стовпці ({ $columns })
memory-easy-about = рідко пам’ятає картку, яку бачив лише раз
memory-medium-about = пам’ятає один-два останні ходи
memory-hard-about = пам’ятає кілька останніх ходів
memory-perfect-about = нічого не забуває
memory-master-about = нічого не забуває і знає, коли не варто відкривати зайвого
memory-easy = Легкий
memory-medium = Середній
memory-hard = Сильний
memory-perfect = Ідеальний
memory-master = Майстер
memory-easy-computer = Легкий комп’ютер
memory-medium-computer = Середній комп’ютер
memory-hard-computer = Сильний комп’ютер
memory-perfect-computer = Ідеальний комп’ютер
memory-master-computer = Комп’ютер-майстер
memory-keys-differ = дві картки «{ $label }» мають різні ключі; переносьте ключ разом із лицем картки
memory-headline = Усі пари знайдено!
memory-headline-won = Перемагає { $name }!
memory-progress = { $deck } { $size }, пар: { $found } з { $pairs }, { $detail }
memory-category-in-halves = { $board }, половинами
memory-category = { $deck } { $size }
memory-category-short =
    { $deck } { $size } ({ $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    })
memory-verdict = Спроб: { $guesses }, а з ідеальною пам’яттю потрібно в середньому { $perfect } спроби.
memory-verdict-all = Усього спроб: { $guesses }, а з ідеальною пам’яттю потрібно в середньому { $perfect } спроби.
memory-verdict-seat =
    { $name }: { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    } за { $guesses ->
        [one] { $guesses } спробу
        [few] { $guesses } спроби
       *[other] { $guesses } спроб
    }, { $slips }.
memory-slip-key = Недогляд — це промах, коли пару до першої картки вже відкривали.
memory-no-slips = без недоглядів
memory-slips =
    { $slips ->
        [one] { $slips } недогляд
        [few] { $slips } недогляди
       *[other] { $slips } недоглядів
    }
memory-setup-unpaired = карток із ключем { $key } — { $tiles }, а в парі їх дві
memory-setup-same-half = обидві картки з ключем { $key } лежать в одній половині
memory-setup-seats = у Меморі гравців може бути від 1 до { $most }, а не { $seats }

## Blackjack

blackjack-time-to-bet = час робити ставку
blackjack-time-to-insure = час узяти страховку або відмовитися
blackjack-time-to-play = час розігрувати руку
blackjack-time-for-dealer = зараз хід дилера
blackjack-time-over = гру завершено
blackjack-refusal-not-a-bet = ставка має бути кратна { $least }, від { $least } до { $most }
blackjack-refusal-too-few-chips = потрібно фішок: { $needed }, а у вас { $held }
blackjack-refusal-not-two-cards = хід «{ $action }» можливий лише з першими двома картами руки
blackjack-refusal-not-a-pair = розділити можна лише дві карти однакової вартості
blackjack-refusal-split-limit = за цим столом можна ділити лише до { $hands } рук
blackjack-refusal-no-surrender = за цим столом здаватися не можна
blackjack-refusal-surrender-after-split = після поділу здатися не можна
blackjack-effect-insure = поставити { $cost } на блекджек у дилера, щоб виграти { $winnings }
blackjack-effect-decline = грати далі без страховки
blackjack-effect-hit = узяти ще карту
blackjack-effect-stand = зупинитися на { $points }
blackjack-effect-double = поставити ще { $stake } і взяти лише одну карту
blackjack-effect-split = поставити ще { $stake } і грати кожну карту як окрему руку
blackjack-effect-surrender = скинути руку й повернути собі { $refund }
blackjack-insure = страхувати
blackjack-decline = не треба
blackjack-hit = ще
blackjack-stand = досить
blackjack-double = подвоїти
blackjack-split = розділити
blackjack-surrender = здатися
blackjack-bet = ставка { $stake }
blackjack-not-a-move = можливі ходи: «bet N», hit, stand, double, split, surrender, insure або decline
blackjack-making-bust = { $card }, разом { $total } — перебір
blackjack-making = { $card }, разом { $total }
blackjack-insured = { $name } бере страховку за { $stake }.
blackjack-declined = { $name } відмовляється від страховки.
blackjack-peeked-blackjack = Дилер перевіряє: у нього блекджек.
blackjack-peeked = Дилер перевіряє: блекджека немає.
blackjack-insurance-settled = { $name } { $gain } на страховці.
blackjack-did-hit = { $name } бере карту: { $card }.
blackjack-stood = { $name } зупиняється: { $total }.
blackjack-doubled = { $name } подвоює і бере карту: { $card }.
blackjack-did-split = { $name } розділяє пару.
blackjack-surrendered = { $name } здається.
blackjack-revealed = Дилер відкриває карту: { $card }.
blackjack-drew = Дилер бере карту: { $card }.
blackjack-gain-on-hand = { $gain } (рука { $hand })
blackjack-settled-blackjack = Блекджек! { $name } { $gain }.
blackjack-settled-push = { $name } { $gain } і зберігає ставку.
blackjack-settled = { $name } { $gain }.
blackjack-shuffled-all = Вийшла відрізна карта, тож шуз перетасовано.
blackjack-shuffled-discards = Карти в шузі скінчилися, тож перетасовано відбій.
blackjack-shuffled-extra = Усі карти на столі, тож відкрито запасну колоду.
blackjack-up = плюс { $difference }
blackjack-even = без змін
blackjack-down = мінус { $difference }
blackjack-finished-with =
    { $name } має { $chips ->
        [one] { $chips } фішку
        [few] { $chips } фішки
       *[other] { $chips } фішок
    } ({ $change })
blackjack-over-early = Гру завершено після раунду { $rounds }: бракує фішок на ставку. { $standings }.
blackjack-over = Гру завершено після раунду { $rounds }. { $standings }.
blackjack-won = виграє { $difference }
blackjack-pushed = грає внічию
blackjack-lost = програє { $difference }
blackjack-hint-chips = { $chips } фішки
blackjack-hand-too-short = у руці має бути щонайменше дві карти
blackjack-hand-bust = у цій руці понад 21, тож вона програла й вибору вже немає
blackjack-hand-too-many =
    у шузі на { $decks ->
        [one] { $decks } колоду
        [few] { $decks } колоди
       *[other] { $decks } колод
    } таких карт, як { $rank }, лише { $most }
blackjack-headline-won = Перемагає { $name }!
headline-tie = Нічия!
blackjack-headline-broke = Фішки скінчилися
blackjack-headline-up =
    { $chips ->
        [one] Плюс { $chips } фішка!
        [few] Плюс { $chips } фішки!
       *[other] Плюс { $chips } фішок!
    }
blackjack-headline-even = При своїх
blackjack-headline-down =
    { $chips ->
        [one] Мінус { $chips } фішка
        [few] Мінус { $chips } фішки
       *[other] Мінус { $chips } фішок
    }
blackjack-progress = раунд { $round } з { $rounds }, { $detail }
blackjack-category = стандартний стіл
blackjack-review-key = У виграних фішках. Перевага казино — це середній підсумок найкращої гри з такими ставками, гра — ціна помилок, а решта — везіння. Рішення оцінено за картами руки й відкритою картою дилера, без урахування інших карт.
blackjack-no-choices = вибирати не довелося
blackjack-no-mistakes =
    { $choices ->
        [one] { $choices } рішення
        [few] { $choices } рішення
       *[other] { $choices } рішень
    } без помилок
blackjack-mistakes =
    { $mistakes ->
        [one] { $mistakes } помилка
        [few] { $mistakes } помилки
       *[other] { $mistakes } помилок
    } на { $choices ->
        [one] { $choices } рішення
        [few] { $choices } рішення
       *[other] { $choices } рішень
    }
blackjack-mistakes-costing = { $record }, що коштувало { $cost } фішки
blackjack-verdict-unlucky = { $name }: { $record }; невезіння забрало { $luck }.
blackjack-verdict-lucky = { $name }: { $record }; везіння додало { $luck }.
blackjack-house-edge = Казино
blackjack-play = Гра
blackjack-luck = Везіння
blackjack-result = Підсумок
blackjack-as-the-chart = { $choice } (за таблицею)
less-than = <{ $number }
name-computer = Комп’ютер
blackjack-setup-out-of-range = у блекджеку кількість { $what } має бути від { $least } до { $most }, а не { $found }
blackjack-setup-stack =
    серед складених карт { $card } трапляється частіше, ніж у шузі на { $decks ->
        [one] { $decks } колоду
        [few] { $decks } колоди
       *[other] { $decks } колод
    }
blackjack-limit-players = гравців
blackjack-limit-chips = початкових фішок
blackjack-limit-rounds = раундів
blackjack-limit-decks = колод
blackjack-limit-splitting = дозволених рук після поділу
blackjack-rule-decks =
    { $decks ->
        [one] { $decks } колода
        [few] { $decks } колоди
       *[other] { $decks } колод
    }
blackjack-rule-pays = за блекджек { $odds }
blackjack-rule-stands = дилер стоїть на м’яких 17
blackjack-rule-hits = дилер бере на м’яких 17
blackjack-rule-split =
    { $hands ->
        [1] без поділу
       *[other] поділ до { $hands } рук
    }
blackjack-rule-surrender = пізня здача
blackjack-rule-shuffle = тасування щораунду
blackjack-natural = блекджек
blackjack-hand-against = { $ranks } ({ $total }) проти { $upcard }
blackjack-soft = м’які { $points }
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = тверді { $points }
blackjack-row-pair = пара { $rank }-{ $rank }
blackjack-row-aces = пара тузів
blackjack-cell = { $row } проти { $upcard }
blackjack-rows-two = { $first } або { $last }
blackjack-rows-range = { $first }–{ $last }
blackjack-rows-or-less = { $last } або менше
blackjack-rows-or-more = { $first } або більше
blackjack-rows-barred = { $hands }, якщо не можна { $action }
blackjack-upcards-range = { $first }–{ $last }
blackjack-thumb = { $hands }: { $cases }, інакше «{ $action }»
blackjack-thumb-against = «{ $action }» проти { $upcards }
blackjack-thumb-always = { $hands }: завжди «{ $action }»
blackjack-never-insure = ніколи не беріть страховку
blackjack-cost = { $percent }% ставки
blackjack-cost-slight = менше ніж { $percent }% ставки
blackjack-corrected = { CAPITAL($cell) }: треба «{ $answer }», а не «{ $chose }». Помилка коштує в середньому { $cost }.
blackjack-corrected-insurance = Страховка коштує в середньому { $cost }.
blackjack-corrected-for = { $name }: { $correction }
blackjack-hint-agrees = Таблиця радить те саме: { $cell } — «{ $best }».
blackjack-hint-disagrees = Коли у вас { $cell }, таблиця радить «{ $chart }», але саме з цими картами краще «{ $best }».
drill-title = Тренажер блекджека
drill-about = тренуйтеся в блекджеку: коли брати, зупинятися, подвоювати й розділяти
drill-not-a-move = можливі ходи: hit, stand, double, split або surrender
drill-refusal-unanswered = спершу скажіть, що робити з цією рукою
drill-refusal-answered = для цієї руки відповідь уже дано
drill-setup-hands = рук у тренуванні може бути від 1 до { $most }, а не { $found }
drill-setup-blackjack = одна з рук — блекджек, де нічого вибирати
drill-right = Правильно: { $cell } — «{ $answer }».
drill-headline = Правильно { $right } з { $hands }
drill-progress = рука { $hand } з { $hands }
drill-verdict-perfect = Усі руки зіграно за таблицею.
drill-verdict-missed =
    { $missed ->
        [1] Рука, у якій ви помилилися, повернеться в наступному тренуванні.
       *[other] Руки, у яких ви помилилися ({ $missed }), повернуться в наступних тренуваннях.
    }
drill-record = Опрацьовано клітинок: { $seen } з { $cells }, правильно { $percent }%.
drill-record-none = Ще не опрацьовано жодної клітинки.
no-hint-drill = у тренуванні підказок немає; загляньте в таблицю

## Pac-Man

pacman-hint-left = Поверніть ліворуч.
pacman-hint-right = Поверніть праворуч.
pacman-hint-move = Ідіть уперед.
pacman-hint-exact =
    Найкращий маршрут звідси — { $commands ->
        [one] { $commands } команда
        [few] { $commands } команди
       *[other] { $commands } команд
    }.
pacman-hint-found =
    Найкращий знайдений маршрут звідси — { $commands ->
        [one] { $commands } команда
        [few] { $commands } команди
       *[other] { $commands } команд
    }.
pacman-par = Норма
pacman-par-found = Норма (знайдена)
pacman-par-is-exact = найменша можлива кількість команд
pacman-par-is-found = найкращий знайдений маршрут
pacman-verdict-beaten = Ви перевершили найкращий знайдений маршрут, тож ваш результат, { $par }, — тепер норма!
pacman-verdict-made = Норма — { $par } ({ $what }), і ви в неї вклалися!
pacman-verdict-over = Норма — { $par } ({ $what }). У вас на { $over } більше.
pacman-command-left = ліворуч
pacman-command-right = праворуч
pacman-command-move = уперед
noun-command = команда
pacman-over = усе печиво з’їдено
pacman-facing-up = вгору
pacman-facing-right = праворуч
pacman-facing-down = вниз
pacman-facing-left = ліворуч
pacman-bumped = Pac-Man уперся в край і лишився на місці.
pacman-ate = Pac-Man з’їв печиво!
pacman-finished =
    Поле пройдено за { $commands ->
        [one] { $commands } команду
        [few] { $commands } команди
       *[other] { $commands } команд
    }.
pacman-headline = Усе печиво з’їдено!
pacman-progress = { $size }, печиво: { $eaten } з { $cookies }, { $commands }
pacman-category = { $size }, печиво: { $cookies }
pacman-repeated = { $command }×{ $times }
pacman-setup-size = поле має бути від двох клітинок до { $most }x{ $most }, а не { $size }
pacman-setup-no-cookies = на полі немає печива
pacman-setup-cookie = там ({ $position }) немає місця для печива
pacman-not-a-density = вкажіть відсоток клітинок із печивом цілим числом від 1 до 100
pacman-none-eaten = немає, бо нічого не з’їдено
pacman-eaten-of = { $eaten } з { $cookies }
pacman-score-heading = Команди
pacman-moves-among = З них кроків
pacman-cookies-eaten = З’їдено печива
pacman-commands-per-cookie = Команд на печиво

## Mazes

maze-title = Лабіринти
maze-about = проведіть Pac-Man повз привидів, крок за кроком
maze-level = рівень { $number }
maze-level-title = Рівень { $number }
maze-dated-title = Лабіринт за { $date }
maze-drawn-title = Власний лабіринт
maze-not-yet = цей день ще не настав
maze-of-the-day-dated = лабіринт за { $date }
maze-drawn = власний лабіринт
maze-not-a-level = вкажіть рівень від 1 до { $last }, «today» або дату, наприклад 2027-01-31
maze-chapter-ideas = Крок за кроком
maze-chapter-two = Два привиди
maze-chapter-three = Три привиди
maze-chapter-four = Чотири привиди
maze-ghost-eaten = Привида «{ $ghost }» з’їдено.
maze-pacer = Маятник
maze-rover = Блукач
maze-hunter = Мисливець
maze-echo = Луна
maze-pacer-rule = Маятник ходить по прямій туди й назад.
maze-rover-rule = Блукач тримається стіни праворуч.
maze-hunter-rule = Мисливець іде до вас найкоротшим шляхом.
maze-echo-rule = Луна повторює ваш крок, якщо може.
maze-idea-cookies = З’їжте все печиво.
maze-idea-order = Порядок важливий. Укладіться в норму кроків, щоб здобути три зірки.
maze-idea-tunnel = Отвір скраю — це тунель на протилежний бік.
maze-idea-first-ghost = Привид ходить разом із вами. Не ставайте на його наступну клітинку й не йдіть йому в лоб.
maze-idea-ghost = Знайомтеся: { $ghost }. Кожен привид має власне правило.
maze-idea-escape = Привиди ніколи не ходять тунелями.
maze-idea-pellet =
    Суперкулька заморожує привидів на { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }, і їх можна з’їсти.
maze-not-a-move = можливі ходи: «go up», «go down», «go left», «go right», undo або retry
maze-refusal-wall = там стіна
maze-refusal-caught = { $ghost } ловить вас, тож скасуйте крок або почніть заново
maze-refusal-at-the-start = немає кроку, який можна скасувати
maze-ate-pellet =
    Привидів заморожено на { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }.
maze-ate-ghost = Ви з’їли привида «{ $ghost }»!
maze-caught = { $ghost } ловить вас!
maze-caught-head-on = Ви і { $ghost } зіткнулися лоб у лоб!
maze-caught-standing = Ви наскочили на привида «{ $ghost }»!
maze-finished =
    Лабіринт пройдено за { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }.
maze-steps =
    { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }
maze-stars =
    { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[other] { $stars } зірок
    }
maze-stars-of = Зірок: { $stars } з { $most }
maze-headline =
    { $stars ->
        [3] Три зірки!
        [2] Дві зірки!
       *[other] Одна зірка!
    }
maze-progress = { $level }, печиво: { $eaten } з { $cookies }
maze-score-heading = Кроки
maze-hint-exact =
    Ідіть { $way }. Найкращий маршрут звідси — { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }.
maze-hint-found =
    Ідіть { $way }. Найкращий знайдений маршрут звідси — { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }.
maze-hint-lost = Скасуйте крок. Звідси виграти неможливо.
maze-hint-none-found = Скасуйте крок. Звідси шляху до перемоги не знайдено.
maze-par-is-exact = найменша можлива кількість кроків
maze-verdict-lost-par = Норма стала недосяжною на кроці { $step }.
maze-verdict-two-stars =
    На дві зірки — не більше ніж { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }.
maze-setup-impossible = цей лабіринт неможливо пройти
maze-setup-too-hard = способу пройти цей лабіринт не знайдено
maze-picture-shape = схема лабіринту має непарну кількість рядків, від 3 до { $most }, і в кожному — однакову непарну кількість символів, від 3 до { $most }
maze-picture-symbol = символ «{ $symbol }» не на своєму місці ({ $position }): на схемі лабіринту стіни стоять між клітинками, Pac-Man один, печива — до { $cookies }, суперкульок — до { $pellets }, а кожен привид — щонайбільше раз
maze-picture-empty = у лабіринті мають бути Pac-Man і печиво

## Saves, scores and settings

file-read-only = доступ лише для читання
file-is-folder = це папка
file-is-device = Windows відводить цю назву для пристрою; виберіть іншу
file-links-in-circle = посилання ведуть по колу
store-no-folder = цей користувач не має папки даних; вкажіть у PARLOUR_HOME папку для Parlour
store-occupied = { $path } уже існує
store-too-large = файл { $path } завеликий: збереження вміщує до { $most } МіБ
store-browser-unusable = не вдалося скористатися сховищем браузера: { $cause }
store-browser-unwritable = не вдалося записати у сховище браузера: { $cause }
store-gone = цієї гри немає у сховищі браузера: її завершено або видалено
cannot-create = не вдалося створити { $path }: { $cause }
cannot-delete = не вдалося видалити { $path }: { $cause }
cannot-list = не вдалося переглянути вміст { $path }: { $cause }
cannot-read = не вдалося прочитати { $path }: { $cause }
cannot-read-scores = не вдалося прочитати рекорди в { $path }: { $cause }
cannot-record-name = не вдалося записати ім’я в { $path }: { $cause }
cannot-record-score = не вдалося записати результат у { $path }: { $cause }
cannot-remove = не вдалося вилучити { $path }: { $cause }
cannot-restore = не вдалося відновити { $path }: { $cause }
cannot-tidy = не вдалося очистити { $path }: { $cause }
cannot-write = не вдалося записати { $path }: { $cause }
cannot-write-into = не вдалося записати в { $path }: { $cause }
folder-locked = папку заблокувала інша програма
json-mistake-at = { $mistake } (рядок { $line }, позиція { $column })
json-quoted = `{ $text }`
json-unknown-field = невідоме поле `{ $name }`, очікувалося { $known }
json-unknown-word = невідоме слово `{ $word }`, очікувалося { $known }
json-missing-field = бракує поля `{ $name }`
json-repeated-field = поле `{ $name }` повторюється
json-expected = має бути { $wanted }
json-trailing-comma = зайва кома
json-text-after-end = текст після кінця
json-not-json = текст не у форматі JSON
json-want-number-up-to = ціле число до { $most }
json-want-number = ціле число
json-want-text = текст у лапках
json-want-truth = true або false
json-want-level = рівень від 1 до { $last } або дата
json-want-list = список
json-want-object = об’єкт
json-want-hexadecimal = 16 шістнадцяткових цифр
json-wrong-value = тут { $found }, а має бути { $wanted }
json-empty = файл порожній
json-not-text = рядок { $line } не є текстом у { $encoding }
json-not-an-object = на початку стоїть { $start }, а не { "{" }
json-cut-off = текст обривається в рядку { $line }
json-newer = це новіший формат { $found }, а ця версія Parlour читає формат { $newest }
saving-failing = Ця гра не зберігається: { $why }
saving-recovered = Гра знову зберігається.
saving-moved = Файл { $from } змінено ззовні, тож гра тепер зберігається як { $to }
no-chance = система не надала випадкових чисел для тасування: { $cause }
protocol-help = Надішліть окремим рядком одну з команд зі списку «legal» або «hint» чи «quit». Щоб написати слово, надішліть «answer» і текст.
save-unplayable = не вдалося відкрити { $path }: { $fault }. Файл не змінено; { $remedy }
top-five = Топ-5: { $kind }
standing-placed = Це місце № { $rank } у топ-5!
standing-elsewhere = Цю гру вперше завершено деінде, і зараховано той результат.
standing-unranked = Ця гра не йде в рекорди: { $why }.
standing-unrecorded = Цей результат не записано: { $why }.
save-not-an-object = це не збереження Parlour: воно має бути в JSON і починатися з { "{" }, а тут на початку { $start }
save-no-format = це не збереження Parlour: немає числа «format» від 1
save-no-game = це не збереження Parlour: немає назви гри «game»
remedy-later = можливо, його відкриє новіша версія Parlour
remedy-check = перевірте, чи це той файл
remedy-mend = виправте його або видаліть разом із грою
remedy-restore = відновіть його з копії або видаліть
scores-bad-header = незрозумілий заголовок
scores-stuck = файл пошкоджено ({ $why }), і його не вдалося відкласти: { $cause }
scores-no-format = не вказано формат
scores-newer = вони у форматі { $found }, а ця версія Parlour читає формат { $newest }; оновіть Parlour
scores-bad-row = результат № { $number }: { $why }
score-wrong-key = записано під хибним ключем
score-bad-date = хибна дата
scores-set-aside = Файл рекордів пошкоджено ({ $why }), тож його відкладено як { $aside }. Збережено результатів: { $rescued }.
settings-newer = { $path } — з новішої версії Parlour; оновіть цю
settings-damaged = файл { $path } пошкоджено: { $why }; виправте або видаліть його
line-not-utf-8 = цей рядок не є текстом у UTF-8
line-too-long = цей рядок довший за { $most } Б

## Reading a deck

deck-file-nonsense = вміст незрозумілий
not-a-deck = не вдалося створити колоду з «{ $name }»: { $fault }
fault-empty = там порожньо; потрібен список із парою в кожному рядку, як-от собака,dog, або папка з малюнками
fault-foreign = це { $what }; { $instead }
fault-save = це збережена гра; відкрийте її командою parlour resume
fault-damaged = цей { $what } пошкоджено ({ $cause }); збережіть або завантажте його ще раз
fault-index = не вдалося відкрити deck.json: { $why }
fault-locked = файл захищено паролем; збережіть копію без пароля
fault-too-large = завеликий обсяг: { $limit }
fault-bomb = це схоже на zip-бомбу: після розпакування розмір { $entry } зріс би ×{ $times }
fault-several-lists = там кілька списків ({ $lists }); відкрийте потрібний
fault-no-such = не знайдено { $what } «{ $given }»; є { $choices }
fault-no-pairs = там немає пар: { $why }
fault-unfetched = не вдалося завантажити частину Parlour, яка читає такі файли; перевірте з’єднання і спробуйте ще раз
fault-awaited = завантаження ще триває
noun-anki-package = пакет Anki
noun-h5p-package = пакет H5P
noun-spreadsheet = файл таблиці
noun-zip = zip-архів
noun-file = файл
noun-document = документ
noun-json = файл JSON
noun-kvtml = файл KVTML
noun-sugar = файл гри Sugar Memorize
foreign-zip = zip-архів, запакований у незвичний спосіб
instead-of-zip = розпакуйте його й відкрийте папку
file-is-address = це вебадреса, а з мережі нічого не завантажується
file-missing = такого файлу немає
folder-unopenable = не вдалося відкрити папку
file-not-ordinary = це не звичайний файл
file-outside = файл лежить поза папкою колоди
remark-shortened = довгі відповіді ({ $sides }) скорочено до першого рядка чи речення, наприклад «{ $example }»
anki-not-a-database = нотатки в ньому не є базою даних
remark-media-list = не вдалося прочитати список медіафайлів: { $fault }
remark-media-missing =
    { $sides ->
        [1] малюнка чи звуку для «{ $example }» немає або він не читається, тож пара буде без нього
       *[other] деяких малюнків чи звуків ({ $sides }) немає або вони не читаються, тож їхні пари будуть без них, наприклад «{ $example }»
    }
remark-files-left-out =
    { $files ->
        [1] одна пара буде без малюнка чи звуку: { $example }
       *[other] деякі малюнки чи звуки ({ $files }) пропущено, тож їхні пари будуть без них, наприклад { $example }
    }
remark-list-inside = пари взято з вкладеного файлу { $list }
remark-list-unreadable = не вдалося прочитати { $list }: { $fault }
remark-files-unused = малюнків і звуків, яких немає в списку: { $files }, наприклад { $example }
list-names-no-files = у списку не названо жодного з малюнків чи звуків
instead-paste = скопіюйте звідти список слів і вставте його або збережіть список як CSV чи звичайний текст
instead-unpack = розпакуйте його й відкрийте папку або зробіть із неї zip-архів
foreign-word = документ Word старого формату
instead-of-word = збережіть його як .docx або скопіюйте звідти список слів і вставте
foreign-binary = не текст і не колода іншого виду
instead-of-binary = потрібен список, таблиця, пакет Anki чи H5P або папка з малюнками. Якщо це текст у UTF-16 без позначки порядку байтів, збережіть його в UTF-8 або вкажіть у терміналі --encoding utf-16le чи utf-16be
foreign-pdf = файл PDF
foreign-rtf = документ RTF
foreign-database = база даних
instead-of-database = якщо вона з Anki, експортуйте колоду з Anki як пакет .apkg
foreign-gzip = архів gzip
foreign-7z = архів 7-Zip
foreign-rar = архів RAR
foreign-utf-32 = текст у UTF-32
remedy-utf-8 = збережіть його ще раз у UTF-8
foreign-media = лише один малюнок чи звук
instead-of-media = покладіть два або більше в папку й відкрийте її
foreign-html = вебсторінка
foreign-xml = файл XML
instead-of-xml = збережіть список як CSV або покладіть малюнки SVG у папку й відкрийте її
foreign-powerpoint = презентація PowerPoint
foreign-xlsb = двійкова книга Excel
instead-of-xlsb = збережіть її як .xlsx
foreign-iwork = документ Numbers, Pages або Keynote
instead-of-iwork = експортуйте його в Excel, CSV чи звичайний текст
foreign-opendocument = презентація або рисунок OpenDocument
foreign-epub = електронна книжка
h5p-no-content = у ньому немає content.json
foreign-h5p = вправа H5P іншого типу
instead-of-h5p = потрібна вправа Memory Game, Dialog Cards чи Flashcards або список слів
file-of-deck-missing = бракує файлу
remark-names-stay-text = клітинки, схожі на назви файлів ({ $cells }), лишаються текстом ({ $example })
remark-other-sheets = інші аркуші не прочитано: { $sheets }
deck-newer = це новіший формат; можливо, його відкриє новіша версія Parlour
it-is-damaged = файл пошкоджено: { $why }
limit-list = обмеження для списку чи таблиці — { $most } МБ
limit-unpacked = обмеження для розпакованого тексту колоди — { $most } МБ
limit-package = обмеження для пакета з медіафайлами — { $most } МБ
limit-page = сторінка може відкрити за раз щонайбільше { $most } МБ
limit-media = обмеження для малюнка чи звуку — { $most } МБ
limit-rows = рядків у колоді може бути щонайбільше { $most }
limit-columns = стовпців у колоді може бути щонайбільше { $most }
limit-cells = клітинок у колоді може бути щонайбільше { $most }
limit-files = файлів у папці чи пакеті може бути щонайбільше { $most }
limit-asked-on-paper = пар у вправі чи тесті може бути щонайбільше { $most }; виберіть урок або частину рядків
limit-homework = пар у домашньому завданні може бути щонайбільше { $most }; виберіть урок або частину рядків
limit-homework-with-files = пар із малюнками чи записами в домашньому завданні може бути щонайбільше { $most }; виберіть урок або частину рядків
limit-homework-files = обмеження для малюнків і звуків домашнього завдання — { $most } МБ; виберіть урок або частину рядків
limit-hand-ins = обмеження для зданого файлу — { $most } МБ
limit-codes = кодів в одному файлі може бути щонайбільше { $most }
noun-encoding = кодування
noun-separator = роздільник
noun-row-separator = роздільник рядків
noun-html = html
noun-bullets = маркери
noun-hidden = приховані клітинки
noun-sheet = аркуш
noun-header = заголовок
noun-columns = стовпці
option-not-columns = вкажіть два стовпці за номером чи назвою, наприклад 1,3 або слово,переклад
option-not-a-separator = вкажіть сам текст або назву, як-от tab чи none
option-not-an-encoding = вкажіть кодування, як-от utf-8, utf-16, windows-1252, windows-1251 або shift-jis
option-not-rows = вкажіть перший і останній рядки, наприклад 21-40
pair-incomplete = пара { $number }: { $why }
pair-repeats = така сама, як пара { $first }
noun-column = стовпець
cancelled = дію скасовано
no-pairs-below-header = під заголовком нічого немає
no-pairs-no-rows = немає жодного рядка
no-pairs-all-skipped = усі рядки ({ $rows }) пропущено, наприклад { $example }
source-anki-package = пакет Anki
source-anki-text = текстовий експорт Anki
source-files = набір файлів
source-folder = папка
source-h5p = вправа H5P
source-document = документ
source-json = JSON
source-kvtml = словник KVTML
source-markdown = Markdown
source-sugar = гра Sugar Memorize
source-kept-deck = колода з бібліотеки Parlour
source-list = список
source-spreadsheet = таблиця
source-zip = zip-архів
finding-yes = так
finding-no = ні
finding-header = так, рядок { $row } ({ $names })
finding-one-column = { $first } на обох сторонах
finding-columns-of = { $chosen }, усього { $all }
finding-side-by-side =
    { $pairs ->
        [one] { $layout } ({ $pairs } список)
        [few] { $layout } ({ $pairs } списки поруч)
       *[other] { $layout } ({ $pairs } списків поруч)
    }
finding-articles = { $layout }, тобто { $chosen }, кожен іменник з артиклем
finding-gaps-filled = { $layout }, тобто { $chosen }, пропуски заповнено з іншого стовпця
finding-sheets = кілька одразу: { $sheets }
column-empty = { $number } (порожній)
column-titled = { $number } ({ $title })
pairs =
    { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }
tally-files-skipped =
    { $files ->
        [one] { $files } файл пропущено
        [few] { $files } файли пропущено
       *[other] { $files } файлів пропущено
    }
tally-rows-skipped =
    { $rows ->
        [one] { $rows } рядок пропущено
        [few] { $rows } рядки пропущено
       *[other] { $rows } рядків пропущено
    }
tally-repeats =
    { $rows ->
        [one] { $rows } повтор
        [few] { $rows } повтори
       *[other] { $rows } повторів
    }
tally-overfull =
    { $rows ->
        [one] { $rows } рядок
        [few] { $rows } рядки
       *[other] { $rows } рядків
    } із зайвою клітинкою
summary-sides = { $first } і { $second }
summary-lessons =
    { $lessons ->
        [one] { $lessons } урок
        [few] { $lessons } уроки
       *[other] { $lessons } уроків
    }
row-note = рядок { $row }: { $why }
row-on-sheet = { $sheet }, { $note }
row-with-words = { $why }: { $words }
row-heading = це заголовок: { $words }
row-form = це рядок для заповнення: { $words }
row-unused = тут немає слів: { $words }
row-formula = тут формула, значення якої не збережено (відкрийте файл у редакторі таблиць і збережіть ще раз)
row-comment = це коментар: { $words }
row-above-header = стоїть над заголовком: { $words }
row-garbled = це не текст у { $encoding }
row-side-empty = { $side } порожня
row-side-too-long = { $side } задовга: символів понад { $most }
row-repeats = повторює рядок { $row }
row-extra-cells = клітинок { $cells }, а не { $usual }: { $extra }
row-file = { $name }: { $why }
row-empty-card = на картці немає малюнка
side-first = перша сторона
side-second = друга сторона
source-several =
    { $files ->
        [one] { $files } файл
        [few] { $files } файли
       *[other] { $files } файлів
    }
remark-idle-options = { $kind } не має таких параметрів, як { $settings }
remark-folder-left-out = { $path } пропущено; відкривайте папку окремо
source-missing = такого файлу чи папки немає
part-no-lessons = уроку «{ $given }» немає, бо колоду не поділено на уроки; виберіть рядки
part-no-such-lesson = уроку «{ $given }» немає; у колоді є { $lessons }
part-more-lessons = ще { $more }
part-no-such-rows = у рядках { $given } немає пар; вони в рядках { $rows }

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = «{ $first }» — «{ $second }»
doubt-quoted = «{ $text }»
doubt-close-second = Це можна прочитати й інакше, і тоді вийде пара { $example }.
doubt-plain-list = Це може бути й простий список, де «{ $example }» утворює пару із самим собою.
doubt-sideways = Схоже, слова записано у два рядки, тож кожен стовпець прочитано як пару.
doubt-unused-columns =
    { $count ->
        [1] У стовпці { $columns } теж є слова, але його не використано.
       *[other] В інших стовпцях ({ $count }) теж є слова, але їх не використано: { $columns }.
    }
doubt-no-meaning = Схоже, у жодному стовпці немає значень слів, тож виходить пара { $example }.
doubt-unsplit = Схоже, слово ніяк не відділено від значення, тож обидві картки пари показують увесь рядок, наприклад «{ $example }».
doubt-whole-cells = Кожну клітинку прочитано як цілу пару, наприклад «{ $example }», а не як одну її сторону.
doubt-pair-as-header = Перший рядок прочитано як назви стовпців, але це може бути пара: «{ $words }».
doubt-header-as-pair = Перший рядок прочитано як пару, але це можуть бути назви стовпців: «{ $words }».
doubt-rows-left-out = Пропущено рядків: { $rows }. Див. { $example }.
doubt-overfull = Рядків, довших за решту: { $rows }; зайве в них відрізано. Див. { $example }.
doubt-continued =
    { $sides ->
        [1] Рядок без роздільника приєднано до попереднього: «{ $example }».
       *[other] Рядки без роздільника ({ $sides }) приєднано до попередніх, наприклад «{ $example }».
    }
doubt-stray-quote =
    { $cells ->
        [1] Лапки в рядку { $row } об’єднують рядки, які могли б бути окремими. Можливо, вони випадкові.
       *[other] Лапки в кількох місцях ({ $cells }), починаючи з рядка { $row }, об’єднують рядки, які могли б бути окремими. Можливо, вони випадкові.
    }
doubt-code-page = У файлі не вказано кодування літер, і { $encoding } — лише здогад. Перевірте, чи правильно написано «{ $example }».
doubt-hidden-rows = Приховані рядки ({ $rows }) пропущено. Можливо, їх сховав фільтр.
doubt-hidden-columns = Інша сторона кожної пари може бути в прихованому стовпці, який пропущено.
doubt-hidden-sheet = Усі видимі аркуші порожні, тож прочитано прихований аркуш «{ $sheet }».
doubt-numbers-left-out = Числа на початку рядків пропущено, але вони можуть бути частиною слів.
doubt-hyphens-kept = Дефіси на початку рядків залишено, але це можуть бути лише маркери списку.
doubt-other-sheets =
    { $count ->
        [1] На аркуші { $sheets } теж є пари, але з іншими заголовками чи іншими мовами, тож його пропущено.
       *[other] На аркушах { $sheets } теж є пари, але з іншими заголовками чи іншими мовами, тож їх пропущено.
    }
doubt-other-lists = В іншій частині теж є пари, але не схожі на решту, тож її пропущено. Там є пара { $example }.
doubt-sheet-too-large = Аркуш «{ $sheet }» і всі наступні пропущено, бо { $limit }.
doubt-unformatted =
    { $sides ->
        [1] Число чи дата може мати не такий вигляд, як у таблиці: «{ $example }».
       *[other] Числа чи дати ({ $sides }) можуть мати не такий вигляд, як у таблиці, наприклад «{ $example }».
    }
doubt-xls-baselines = У файлі є верхні чи нижні індекси, як у 10³, і їх прочитано як звичайні символи. Щоб не втратити їх, збережіть файл як .xlsx.
doubt-maths =
    { $sides ->
        [1] Формула заскладна для картки, тож її показано так, як набрано: «{ $example }».
       *[other] Формули ({ $sides }) заскладні для карток, тож їх показано так, як набрано, наприклад «{ $example }».
    }
doubt-formula = Тут є формула, заскладна для картки, і вона могла втратити зміст: «{ $example }».
doubt-file-names = Названих малюнків чи звуків не знайдено поруч із файлом, тож картки показують назви, як-от «{ $example }».

## Pictures and sounds

foreign-svg = рисунок із текстом чи фото всередині, для якого потрібна програма для комп’ютера
instead-of-svg = експортуйте його як PNG
media-neither = це не малюнок і не звук
media-other-picture = малюнки { $format } не читаються; експортуйте їх як JPEG
media-other-sound = звуки { $format } не відтворюються; експортуйте їх як MP3 або WAV
media-too-many-pixels = малюнок завеликий: { $width }x{ $height } пікс., а обмеження — { $most } Мп
media-too-intricate = рисунок заскладний; експортуйте його як PNG
media-damaged-picture = файл пошкоджено або це не малюнок
media-damaged-sound = файл пошкоджено або це не звук
media-lost = файл зник або його змінено
media-blank = на цьому рисунку нічого не видно
doubt-loose-pictures = Малюнки, прив’язані до сторінки ({ $pictures }), пропущено. Щоб додати їх, прив’яжіть їх до клітинок.
media-avif = малюнки AVIF Parlour читає лише в браузері; відкрийте їх там або експортуйте як JPEG
media-too-long = звук триває понад { $minutes } хв; обріжте його або збережіть як MP3
media-film = це відео, а не звук
media-other-codec = звук закодовано так, що його не відтворити (наприклад, HE-AAC чи об’ємний звук); експортуйте його як MP3 або WAV

## The library

media-unsaved = Малюнки та звуки цієї гри не зберігаються: { $why }
tidy-nothing = Очищати нічого.
tidy-will-delete = Очищення назавжди видалить { $what } і звільнить { $size }.
tidy-outside-saves = Гра, збережена поза папкою даних, показуватиме замість них підписи.
tidy-spares = Малюнки та звуки ({ $files }) для ігор, збережених у { $folder }, зокрема завершених, залишаться.
tidy-decks =
    { $decks ->
        [one] { $decks } вилучену колоду
        [few] { $decks } вилучені колоди
       *[other] { $decks } вилучених колод
    }
tidy-decks-named = { $decks } ({ $names })
tidy-files =
    { $files ->
        [one] { $files } малюнок чи звук, не потрібний
        [few] { $files } малюнки чи звуки, не потрібні
       *[other] { $files } малюнків чи звуків, не потрібних
    } жодній збереженій грі
tidy-deleted = Видалено { $what }.
tidy-deleted-nothing = Нічого не видалено.
kilobytes = { $kilobytes } кБ
megabytes = { $megabytes } МБ
library-taken = колода з назвою «{ $name }» уже є
library-in-the-way = назву «{ $name }» тепер має інша колода, а вилучена лежить у { $removed }
library-changed = колоду «{ $name }» змінено деінде, відколи її відкрито тут
library-no-pairs = немає пар для збереження
library-no-pairs-because = немає пар для збереження: { $why }
library-unusable-pair = колоду не збережено; змініть або вилучіть пару { $row }: { $why }
library-too-large = колода завелика для збереження: { $limit }
library-damaged = не вдалося відкрити { $path }: { $why }
deck-name-empty = колоді потрібна назва
deck-name-too-long = символів у назві колоди може бути щонайбільше { $most }
deck-name-unusable = назва колоди не може починатися з дефіса чи крапки або містити скісну риску чи керівний символ
deck-name-built-in = «{ $name }» — назва вбудованої колоди; виберіть іншу

## Exporting and printing

printout-cards = Картки
printout-worksheet = Вправа
printout-test = Тест
card-size-small = Малі
card-size-medium = Середні
card-size-large = Великі
card-size-giant = Гіганти
card-size-about = Розмір картки — { $width } × { $height } мм, пар на аркуші — { $pairs }.
emoji-credit = Малюнки емодзі: Twemoji, CC BY 4.0
paper-advice = Виберіть «Друк» у меню браузера або натисніть Ctrl+P. Підходить для A4 і Letter у масштабі 100%.
paper-only-twins = у колоді «{ $deck }» на обох сторонах однакові слова, тож нічого запитувати; надрукуйте картки
paper-no-words = у колоді «{ $deck }» немає слів, які можна написати; підпишіть малюнки або надрукуйте вправу
paper-too-many-sets = для колоди такого розміру комплектів може бути щонайбільше { $most }
questions-name = Ім’я
questions-date = Дата
questions-score = Бали (з { $pairs })
questions-key = Відповіді: { $deck }
questions-match = У кожну клітинку впишіть літеру відповідної пари.
questions-write = Допишіть до кожного пару.
questions-write-in = Допишіть до кожного пару (мова: { LOWER($language) }).
questions-also-right = або { $others }
questions-print =
    { $sets ->
        [1] відкрийте в браузері й надрукуйте; відповіді — наприкінці, на окремій сторінці
       *[other] відкрийте в браузері й надрукуйте; комплекти ({ $sets }) різняться порядком, а відповіді до них — наприкінці
    }
questions-unasked = пари без слів, які можна написати ({ $pairs }), пропущено
cards-sheet = Ріжте по пунктиру. Аркуш { $sheet } з { $sheets }
cards-sheet-of-set = Ріжте по пунктиру. Комплект { $set }, аркуш { $sheet } з { $sheets }
cards-both-sides = друкуйте з обох боків, перевертаючи по довгому краю, а ріжте з лицьового боку
cards-print =
    відкрийте в браузері й надрукуйте: { $sheets ->
        [one] { $sheets } аркуш
        [few] { $sheets } аркуші
       *[other] { $sheets } аркушів
    } A4 або Letter
written-as-labels = від пар із малюнками, звуками чи кольорами ({ $pairs }) у списку лишаються тільки підписи; щоб зберегти все, експортуйте zip-архів
written-without-languages = у списку немає місця для мов сторін; воно є в .xlsx і .zip
written =
    У { $path } записано { $pairs ->
        [one] { $pairs } пару
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }.
write-no-pairs = у { $path } не можна записати жодної пари
write-no-pairs-because = у { $path } не можна записати жодної пари: { $why }
write-own-source = цю колоду прочитано з { $path }, і запис знищив би там усе інше; виберіть іншу назву
write-too-large = файл { $path } вийшов би завеликим, щоб його знову відкрити: { $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] Африкаанс
        [am] Амхарська
        [ar] Арабська
        [be] Білоруська
        [bg] Болгарська
        [bn] Бенгальська
        [bo] Тибетська
        [br] Бретонська
        [bs] Боснійська
        [ca] Каталонська
        [cs] Чеська
        [cy] Валлійська
        [da] Данська
        [de] Німецька
        [el] Грецька
        [en] Англійська
        [eo] Есперанто
        [es] Іспанська
        [et] Естонська
        [eu] Баскська
        [fa] Перська
        [fi] Фінська
        [fil] Тагальська
        [fr] Французька
        [ga] Ірландська
        [gd] Гельська
        [gl] Галісійська
        [gu] Гуджараті
        [haw] Гавайська
        [he] Іврит
        [hi] Гінді
        [hr] Хорватська
        [hu] Угорська
        [hy] Вірменська
        [id] Індонезійська
        [is] Ісландська
        [it] Італійська
        [ja] Японська
        [ka] Грузинська
        [kk] Казахська
        [km] Кхмерська
        [kn] Каннада
        [ko] Корейська
        [la] Латинська
        [lo] Лаоська
        [lt] Литовська
        [lv] Латиська
        [mi] Маорі
        [mk] Македонська
        [ml] Малаялам
        [mn] Монгольська
        [mr] Маратхі
        [ms] Малайська
        [my] Бірманська
        [ne] Непальська
        [nl] Нідерландська
        [nn] Нюношк
        [no] Норвезька
        [pa] Панджабі
        [pl] Польська
        [pt] Португальська
        [ro] Румунська
        [ru] Російська
        [sa] Санскрит
        [si] Сингальська
        [sk] Словацька
        [sl] Словенська
        [so] Сомалійська
        [sq] Албанська
        [sr] Сербська
        [sv] Шведська
        [sw] Суахілі
        [ta] Тамільська
        [te] Телугу
        [th] Тайська
        [tr] Турецька
        [uk] Українська
        [ur] Урду
        [uz] Узбецька
        [vi] В’єтнамська
        [yi] Їдиш
        [yo] Йоруба
        [yue] Кантонська
        [zh] Китайська
        [zh-Hant] Китайська традиційна
        [zu] Зулуська
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] Тварини
        [birds] Птахи
        [sea] Море
        [food] Їжа
        [fruit] Фрукти
        [vegetables] Овочі
        [clothes] Одяг
        [body] Тіло
        [health] Здоров’я
        [people] Люди
        [jobs] Професії
        [home] Дім
        [school] Школа
        [town] Місто
        [transport] Транспорт
        [weather] Погода
        [nature] Природа
        [sport] Спорт
        [music] Музика
        [toys] Іграшки
        [tools] Інструменти
        [symbols] Символи
        [treasure] Скарби
       *[other] { $name }
    }
vocabulary-unknown = слів цією мовою ({ LOWER($name) }) немає; є такі мови: { $tags }
vocabulary-awaited = слова завантажуються
sound-not-working = звук не працює: { $cause }
sound-no-device = пристрою не знайдено
microphone-not-working = запис неможливий: { $cause }
microphone-missing = мікрофона не знайдено
voice-none = Для цієї мови ({ LOWER($name) }) немає голосу, тож слова не озвучуються. Установіть пакет espeak-ng, у якому є більшість мов, і перезапустіть Parlour.
voice-none-on-macos = Для цієї мови ({ LOWER($name) }) немає голосу, тож слова не озвучуються. Додайте його в Системних параметрах («Доступність», «Читання вголос») і перезапустіть Parlour.
voice-none-on-windows = Для цієї мови ({ LOWER($name) }) немає голосу, тож слова не озвучуються. Додайте його в Настройках («Час і мова», «Мовлення») і перезапустіть Parlour.
voice-none-in-page = На пристрої немає голосу для цієї мови ({ LOWER($name) }), тож слова не озвучуються. Додайте його в налаштуваннях мовлення чи мов і оновіть сторінку.
voice-none-in-espeak = В eSpeak NG немає голосу для цієї мови ({ LOWER($name) }), тож слова не озвучуються. Їх можна записати в редакторі у вікні програми.
voice-no-kanji = Японський голос не читає кандзі, тож озвучуються лише слова, записані каною або з указаною вимовою.
voice-failed = Голос для цієї мови ({ LOWER($name) }) не спрацював, тож слова не озвучуються.

## Match, quiz and spell

match-title = Добір
quiz-title = Вікторина
spell-title = Письмо
learn-title = Навчання
match-about = доберіть пари серед відкритих карток
quiz-about = виберіть іншу сторону з кількох варіантів
spell-about = напишіть, що на іншій стороні
match-score-heading = Секунди
match-seconds = { $seconds } с
match-category =
    { $deck }, { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }
no-hint-exercise = тут немає підказок; пропустіть запитання, щоб побачити відповідь
unranked-unscored = у таких іграх рекордів немає
gentle-encouragement = Спробуйте іншу.
gentle-praise = Чудово!
exercise-not-a-move = можливі ходи: pick НОМЕР, choose НОМЕР, answer ТЕКСТ, skip або overrule
exercise-refusal-match = це добір, тож хід — pick НОМЕР
exercise-refusal-quiz = це вікторина, тож хід — choose НОМЕР або skip
exercise-refusal-spell = це слово треба написати, тож хід — answer ТЕКСТ або skip
exercise-refusal-out-of-range = вкажіть число від 1 до { $most }
exercise-refusal-matched = до цієї картки пару вже дібрано
exercise-refusal-too-long = символів у відповіді може бути щонайбільше { $most }
exercise-refusal-overrule = оскаржити можна лише написану відповідь, яку щойно не зараховано
exercise-refusal-not-asking = зараз запитання немає
exercise-refusal-over = вправу завершено
exercise-setup-size = потрібен хоча б один крок, а запитань — щонайбільше { $most }
exercise-setup-step = крок { $number } не відповідає своїм запитанням
exercise-no-words = у колоді «{ $deck }» на цій стороні немає слів, які можна написати; виберіть іншу сторону або зіграйте у вікторину
exercise-no-choices = у колоді «{ $deck }» замало різних відповідей для вибору
exercise-pair = «{ $prompt }» — це «{ $answer }»
exercise-right = Правильно: { $pair }.
exercise-slip = Майже: { $pair }.
exercise-wrong = Не цього разу: { $pair }.
exercise-not-a-pair = Це не пара.
exercise-overruled = Тепер відповідь зараховано.
exercise-finished = Правильно з першого разу: { $right } з { $pairs }.
exercise-time = Час: { $time }.
exercise-none-missed = Жодної помилки.
exercise-missed = Пар із помилками: { $missed }.
exercise-headline = Готово!
exercise-headline-perfect = Без помилок!
exercise-progress = { $deck }, { $done } з { $total }

## Learning

learn-headline = Поки що все!
learn-headline-nothing = На сьогодні нічого немає
learn-nothing = Повторювати нічого, і нових пар на сьогодні немає.
learn-left-out =
    { $pairs ->
        [1] Одна пара не входить у навчання: їй бракує назви чи ще чогось, що мають показувати її картки.
       *[other] Деякі пари ({ $pairs }) не входять у навчання: їм бракує назви чи ще чогось, що мають показувати їхні картки.
    }
for-learner = { $what } ({ $name })
focus-none-hard = у цих парах ще не було помилок під час навчання, тож найважчих немає
focus-none-due = жодну з цих пар сьогодні повторювати не треба
learner-unnamed = Я
learner-too-long = символів в імені може бути щонайбільше { $most }
not-a-time = запишіть час за RFC 3339, наприклад 2027-01-04T12:00:00Z
cannot-read-answers = не вдалося прочитати відповіді в { $path }: { $cause }
cannot-record-answer = не вдалося записати відповідь у { $path }: { $cause }
answers-passed-over = Деякі ваші відповіді не вдалося прочитати, тож їх пропущено: { $why }. Відновлення з резервної копії поверне ті, що в ній є.
answers-damaged = файл пошкоджено ({ $why }); перемістіть його й відновіть резервну копію, якщо маєте
saving-answer-unkept = Ваш прогрес не зберігається: { $why }. Після наступної відповіді буде ще одна спроба.

## Backups

backup-decks =
    { $decks ->
        [one] { $decks } колода
        [few] { $decks } колоди
       *[other] { $decks } колод
    }
backup-answers =
    { $answers ->
        [one] { $answers } відповідь
        [few] { $answers } відповіді
       *[other] { $answers } відповідей
    }
backup-scores =
    { $scores ->
        [one] { $scores } рекорд
        [few] { $scores } рекорди
       *[other] { $scores } рекордів
    }
backup-left-out = частину колоди «{ $name }» пропущено: { $why }
backup-deck-left-out = одну колоду пропущено: { $why }
backup-answers-left-out = деякі відповіді пропущено: { $why }
backup-not-for-a-page = Відновити її можна лише у вікні програми чи в терміналі, бо { $limit }.
backup-partly-restored = Решту резервної копії відновлено: { $contents }.
backup-too-large = резервна копія стільки не вмістить: { $limit }
backup-unrestored = не вдалося відновити { $name }: { $why }
backup-not-one = це не резервна копія Parlour
backup-lacks = у копії бракує { $name }
backup-written = У { $path } записано параметри й дані: { $contents }.
backup-restored = Усе з резервної копії відновлено: { $contents }.
tally = Вивчено: { $known }, у процесі: { $learning }, нових: { $new }.
outlook-none = Повторювати нічого.
outlook-today = Повторити сьогодні: { $due }.
outlook-tomorrow = Повторити завтра: { $due }.
outlook-later =
    Повторити через { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }: { $due }.

## A class

shared-memory-title = Меморі разом
stock-sampled = Кімната вміщує не всі ці пари, а { $taken } з { $all }, тож їх узято навмання. Щоб указати, які саме, виберіть урок або частину рядків.
sheet-exercise = правильно з першого разу: { $right } з { $pairs }
sheet-unfinished = правильно з першого разу: { $right } з { $asked }, не пройдено: { $left }
sheet-empty = немає відповідей
sheet-shared = знайдено пар: { $found } з { $pairs }
sheet-memory = знайдено пар: { $found } з { $pairs }, спроб: { $guesses }
room-file-newer = { $path } записано новішою версією Parlour
room-journal-damaged = Рядок { $number } у { $path } пошкоджено, тож кімната така, якою була до нього.
room-name-too-long = символів в імені може бути щонайбільше { $most }

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = Найбільше помилок
teacher-missed-by = помилилися: { $missed } з { $asked }
teacher-results = Результати
teacher-results-detail = Це особисті результати учнів, лише для вас. Перш ніж відкрити їх, вимкніть проєктор.
teacher-results-show = Показати
teacher-results-none = Ще ніхто не грав.
teacher-round = Гра { $number }: { $game }
teacher-results-missed = Помилки: { $pairs }
teacher-results-file = результати-{ $code }
results-attempt = Спроба { $number }: { $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = Експорт в Excel
spreadsheet-save-csv = Експорт у CSV
column-name = Ім’я
column-round = Номер гри
column-activity = Гра
column-pairs = Пари
column-finished = Завершено
column-answered = Пройдено пар
column-right-first-time = Правильно з першого разу
column-right = Правильних відповідей
column-slips = З них майже правильних
column-wrong = Неправильних відповідей
column-found = Знайдено пар
column-guesses = Спроби
column-missed-pairs = Пари з помилками
column-deck = Колода
column-lesson = Урок
column-ask = Показана сторона
column-stage = Стан
column-due = Дата повторення
column-stability = Пам’ятається (днів)
column-difficulty = Складність (1–10)
column-reviews = Днів практики
column-misses = Днів із помилкою
column-mistaken-for = Сплутано з
stage-learning = У процесі
stage-known = Вивчено
progress-heading = Прогрес
first-side = Перша сторона
second-side = Друга сторона
yes = Так
no = Ні

## Homework

homework-of-all =
    Домашнє завдання «{ $title }»: { $game }, { $pairs ->
        [1] одна пара
       *[other] усі пари ({ $pairs })
    }.
homework-of-some =
    Домашнє завдання «{ $title }»: { $game }. Кожен учень отримає навмання { $pairs ->
        [one] { $pairs } пару
        [few] { $pairs } пари
       *[other] { $pairs } пар
    } з { $all }.
homework-page-advice = Файл відкривається в браузері на комп’ютері, без інтернету. Він не відкриється в попередньому перегляді пошти, на iPhone, iPad і деяких інших телефонах: для них надішліть посилання.
homework-scorm-advice = Завантажте його в Moodle чи подібну систему як пакет SCORM. Бали потраплять у журнал оцінок.
homework-large = Файл має { $megabytes } МБ і здебільшого завеликий для пошти, тож скористайтеся флешкою чи спільною папкою.
homework-page-damaged = сторінку для домашніх завдань пошкоджено; зберіть або встановіть Parlour ще раз
preview-cannot-open = Це завдання тут не відкривається
preview-needs-a-browser = Потрібен браузер, а перегляд у пошті чи в чаті — це не браузер.
preview-on-a-computer = На комп’ютері збережіть цей файл і відкрийте його в Chrome, Edge, Firefox або Safari.
preview-on-a-phone = На телефоні чи планшеті попросіть у вчителя посилання.
homework-damaged = це домашнє завдання обрізано чи змінено дорогою; попросіть надіслати його ще раз
homework-newer = це домашнє завдання створено в новішій версії Parlour, ніж ця сторінка
link-not-a-page = вкажіть повну адресу сторінки Parlour, наприклад https://school.example/parlour/
link-local = Ця адреса доступна лише з цього комп’ютера, тож в учнів посилання не працюватиме.
link-needs-a-voice = Посилання не містить записів, тож пристрій учня повинен мати власний голос для цих слів.
link-has-files = у посиланні немає місця для фото чи звуків; надішліть файл
link-too-long = символів у посиланні було б { $length }, а можна щонайбільше { $most }; надішліть файл або виберіть менше пар
hand-in-none =
    { $files ->
        [1] У { $names } результатів не знайдено.
       *[other] У цих файлах ({ $files }) результатів не знайдено: { $names }.
    }
hand-in-damaged =
    { $codes ->
        [1] Код у «{ $name }» обрізано чи змінено; попросіть надіслати його ще раз.
       *[other] Серед кодів у «{ $name }» (усього { $codes }) обрізано чи змінено такі: { $numbers }. Попросіть надіслати їх ще раз.
    }
hand-in-unsearched = Не вдалося переглянути «{ $name }»: { $why }.
hand-in-is-homework = { $name } — це файл самого завдання. Результат — це файл або код, який учень отримує наприкінці.
hand-in-newer = Один із результатів у «{ $name }» — з новішої версії Parlour.
hand-in-lost = Результат, збережений у Parlour як { $name }, пошкоджено; додайте його ще раз.
hand-ins-new =
    { $count ->
        [0] Нових результатів немає.
        [one] Зібрано { $count } результат.
        [few] Зібрано { $count } результати.
       *[other] Зібрано { $count } результатів.
    }
hand-ins-repeated =
    { $count ->
        [1] Один уже здавали, і його враховано лише раз.
       *[other] Зданих повторно: { $count }; їх враховано лише раз.
    }
