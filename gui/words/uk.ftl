### Ukrainian, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Controls

number-range = від { $least } до { $most }
number-fewer = { $what }: менше
number-field = { $what }, { $range }
number-more = { $what }: більше
please-wait = Зачекайте…
progress = Пар: { $done } з { $total }
switch-off = Вимк.
switch-on = Увімк.

## Home, scores, settings and credits

credits-release = Parlour { $version }
credits-licence = Вільна програма за ліцензією MIT або Apache License 2.0, на ваш вибір. Гральні карти, сорочки, значки та звуки — власні.
credits-pictures = Малюнки
credits-pictures-detail = Малюнки вбудованих колод і тем — це Twemoji (github.com/jdecked/twemoji), © Twitter, Inc. та інші автори. Їх використано без змін за ліцензією Creative Commons Attribution 4.0 (creativecommons.org/licenses/by/4.0).
credits-words = Слова
credits-words-detail = Слова тем — це назви емодзі з CLDR (cldr.unicode.org), © Unicode, Inc., за ліцензією Unicode License v3 (unicode.org/license.txt). Деякі скорочено або замінено словами, які дібрала мовна модель.
credits-type = Шрифт
credits-type-detail = Noto Sans, © Google Inc., за ліцензією SIL Open Font License 1.1 (openfontlicense.org).
credits-software = Програми
credits-software-detail = Створено, зокрема, за допомогою egui, cosmic-text, resvg, calamine, miniaudio, Symphonia, FSRS і SQLite.
credits = Подяки
help-title = Як грати: { $game }
help-close = Зрозуміло
home-tagline = Прості класичні ігри, зроблені як слід
parlour = Parlour
high-scores = Рекорди
scores-unreadable = Не вдалося показати рекорди
scores-none = Рекордів ще немає
scores-none-detail = Завершіть одиночну гру, щоб установити рекорд. Для кожної колоди й розміру є свій топ-5.
scores-empty = Результатів ще немає.
scores-name = Ім’я
scores-date = Дата
scores-rank = { $rank }.
scores-row = { $rank } { $name }, { LOWER($heading) }: { $score }, { $date }
scores-row-this-game = { $row }, ця гра
start = Почати
settings-done = Готово
settings-language = Мова
settings-language-system = Автоматично
settings-theme-system = Авто
settings-theme-light = Світла
settings-theme-dark = Темна
settings-theme = Тема
settings-text-normal = Звичайний
settings-text-large = Великий
settings-text-largest = Найбільший
settings-text = Текст, якщо є місце
settings-sound-on = Увімк.
settings-sound-off = Вимк.
settings-sound = Звук
settings-motion-full = Повна
settings-motion-reduced = Спрощена
settings-motion = Анімація
settings-in-memory = У Меморі
settings-misses-click = Після натиску
settings-misses-timer = За мить
settings-misses = Закривати промах
settings-found-keep = Залишати
settings-found-remove = Прибирати
settings-found = Знайдені пари
unfinished = Незавершені ігри
unfinished-show-more = Показати ще
discard-detail = Буде видалено назавжди: { $name }.
discard-no = Залишити
discard-yes = Видалити
discard-question = Видалити цю гру?
unfinished-name = { $game }, { $progress }
unfinished-last-played = { $game }, востаннє { $when }
unfinished-damaged = Не вдалося відкрити { $file }
unfinished-continue = Продовжити
unfinished-continue-named = Продовжити: { $name }
unfinished-discard = Видалити
unfinished-discard-named = Видалити: { $name }
home-due =
    Час повторити { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[other] { $words } слів
    }
home-due-for =
    { $name }: час повторити { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[other] { $words } слів
    }
home-due-deck = Повторити «{ $deck }»

## Any game

seats-players = Гравці
seats-person = Людина
seats-add-a-person = Додати людину
seats-computer = Комп’ютер
seats-add-a-computer = Додати комп’ютер
seats-name-of = Ім’я гравця { $number }
seats-name-if-you-like = Ім’я, за бажанням
seats-computer-in = Комп’ютер на місці { $number }
seats-remove = Вилучити гравця { $number }
hint-detail = Гра з підказками не йде в рекорди.
play-on = Грати далі
hint-yes = Підказати
hint-question = Узяти підказку?
leave-game-detail = Її не вдалося зберегти, тож останні ходи буде втрачено.
leave-game-yes = Вийти
leave-game-question = Вийти з цієї гри?
result = Підсумок
review = Розбір
game-no-sound = Без звуку
game-hint = Підказка
how-to-play = Як грати
settings = Параметри
game-silent-tiles = Звукові картки показують свої назви.
result-play-again = Ще раз
result-change-game = Змінити гру
home = Головна
result-reviewing = Розбираємо гру…
result-your-name = Ваше ім’я
result-name-field = Ім’я для рекорду
result-name-offered = { $name }, якщо не введете інше
result-play-missed = Повторити помилки
result-play-memory = Грати в Меморі
result-deck = До колоди
set-up-deck-page = Вчити цю колоду
gentle-play = Спокійна гра
gentle-about = Для малої дитини чи людини з деменцією: кілька великих пар, і програти неможливо. Parlour відкриватиметься на цій грі, доки ви це не вимкнете.

## Memory

memory-help-tiles = Кожна картка має пару: таку саму картку або відповідь. Натисніть дві картки, щоб відкрити їх.
memory-help-turns = Якщо це пара, вона ваша, і ви ходите ще раз. Якщо ні, запам’ятайте, де лежать картки: вони закриються, коли ви продовжите.
memory-help-winning = Граючи самі, знайдіть усі пари за якнайменше спроб. У компанії перемагає той, хто знайде найбільше пар.
memory-help-halves = На полі з двох половин відкривайте одне запитання й одну відповідь.
memory-help-sounds = Натисніть звукову картку ще раз, щоб послухати знову. Це не рахується як спроба.
memory-help-keys = Стрілки вибирають картку, а Enter або пробіл її відкриває. Esc зберігає гру й веде на головну.
memory-heard-turn-passes = Картки закрилися. Далі ходить { $name }.
memory-heard-turned-back = Картки закрилися.
memory-set-up-board =
    { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    } ({ $size })
memory-set-up-summary =
    { $deck }, { $board }, { $players ->
        [one] { $players } гравець
        [few] { $players } гравці
       *[other] { $players } гравців
    }
memory-deck-loading = колода ще читається
memory-board = Поле
memory-pairs = Пари
memory-grid = Сітка
memory-size-by = Розмір
memory-rows = Рядки
memory-columns = Стовпці
memory-sides = Сторони
part-heading = Частина колоди
part-lessons = Уроки
part-all-lessons = Усі уроки
part-lesson =
    { $name } ({ $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    })
part-rows = Рядки
part-all-rows = Усі
part-some-rows = Деякі
part-from = Від рядка
part-span = Від «{ $first }» до «{ $last }»
part-to = До рядка
memory-mixed = Упереміш
memory-in-halves = Половинами
memory-a-sound = звук
memory-tiles = Картки
memory-language = Вчити мову
memory-no-language = Ні
memory-topic = { $topic } ({ LOWER($language) })
memory-own-deck-about =
    ваша власна, { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }
memory-deck-about = { $deck }: { $about }.
memory-tile-matched = пару знайдено
memory-tile-missed = не пара
memory-tile-partner = потрібна пара
memory-tile-shown-before = уже відкривали
memory-tile-state = { $face }, { $state }
memory-board-for-practice = { $deck }, { $size }, тренування
memory-board-in-play = { $deck }, { $size }
memory-your-turn = Ваш хід
memory-whose-turn = Ходить { $name }
memory-next-up = Далі: { $name }
memory-all-found = Усе знайдено!
memory-last-pair = Це була остання пара.
memory-not-a-pair = Не пара
memory-remember-where-they-are = Запам’ятайте, де вони.
memory-is-choosing = вибирає…
memory-now-find-its-partner = Тепер знайдіть пару.
memory-now-find-its-question = Тепер знайдіть запитання.
memory-now-find-its-answer = Тепер знайдіть відповідь.
memory-turn-over-a-tile = Відкрийте картку.
memory-turn-back = Закрити
memory-previous = Назад
memory-next = Далі
memory-next-slip = До недогляду
memory-guess-slip = Спроба { $guess } з { $guesses }: недогляд
memory-guess-pair = Спроба { $guess } з { $guesses }: пара
memory-guess-miss = Спроба { $guess } з { $guesses }: промах
memory-turned-not = { $name } відкриває «{ $first }», а потім «{ $second }» замість «{ $partner }» ({ $position }).
memory-turned = { $name } відкриває «{ $first }», а потім «{ $second }».
memory-slips-label = Недогляди
memory-perfect-recall = З ідеальною пам’яттю потрібно в середньому { $guesses } спроби.
memory-dim-tiles = Тьмяні картки вже відкривали.
memory-practise-missed = Тренувати пари, де найбільше промахів
memory-missed-most = Найбільше промахів
memory-practise-these = Тренувати їх
memory-tile = Рядок { $row }, стовпець { $column }: { $state }
memory-tile-gone = прибрано
memory-tile-down = закрито
memory-tile-of-half-down = { $tile }, закрито
gentle-help-match = Натисніть дві картки, що підходять одна до одної, або перетягніть одну на іншу. Поспішати не треба.
gentle-help-memory = Натисніть картку, щоб відкрити її, а потім пошукайте до неї пару. Поспішати не треба.
memory-set-up-gentle = спокійна гра з колодою «{ $deck }»

## Blackjack

blackjack-set-up-ranked = Гра йде в рекорди.
blackjack-set-up-unranked = Гра не йде в рекорди: { $why }.
blackjack-set-up-summary =
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунди
       *[other] { $rounds } раундів
    }, на старті { $chips ->
        [one] { $chips } фішка
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }.
blackjack-game = Гра
blackjack-rounds = Раунди
blackjack-chips-label = Фішки
blackjack-table-rules = Правила столу
blackjack-correct-me = Виправляти мене
blackjack-at-once = Одразу
blackjack-decks = Колоди
blackjack-blackjack-pays = За блекджек
blackjack-dealer-on-soft-17 = Дилер на м’яких 17
blackjack-stands = Стоїть
blackjack-hits = Бере
blackjack-most-split-hands = Рук після поділу
blackjack-surrender-label = Здатися
blackjack-no = Ні
blackjack-allowed = Можна
blackjack-cut-card = За відрізною
blackjack-each-round = Щораунду
blackjack-shuffle = Тасувати
blackjack-reset-table = Повернути стандартний стіл
blackjack-place-your-bets = Робіть ставки.
blackjack-ask-insurance = У дилера туз. Берете страховку?
blackjack-next-round = Далі: раунд { $round } з { $rounds }
blackjack-round = Раунд { $round } з { $rounds }
blackjack-rules = { CAPITAL($rules) }. Ставки від { $least } до { $most }.
blackjack-in-the-shoe = Карт у шузі: { $cards }
blackjack-dealer = Дилер
blackjack-dealer-hiding = Дилер: { $cards } і закрита карта. { $total }
blackjack-dealer-in-words = Дилер: { $cards }. { $total }
blackjack-stake = ставка: { $stake }
blackjack-worth-best = найкраще: у сер. { $value }
blackjack-worth = у середньому { $value }
blackjack-clear = Скинути
blackjack-clear-the-bet = Скинути ставку
blackjack-bet-add-chips = Натискайте фішки, щоб додати
blackjack-bet-is-largest = Більше поставити не можна
blackjack-bet-for = Ставить { $name }
blackjack-bet-and-deal = І роздати карти
blackjack-add-chip = Додати { $value } до ставки
blackjack-help-aim = Підійдіть до 21 ближче за дилера, але без перебору.
blackjack-help-counting = J, Q і K дають по 10. Туз дає 11 (така сума зветься м’якою) або 1, якщо 11 забагато.
blackjack-help-playing = Натискайте фішки, щоб зробити ставку. Потім виберіть «Ще», щоб узяти карту, або «Досить», щоб зупинитися. На кожній кнопці написано, що вона робить. Дилер грає останнім і добирає до 17.
blackjack-help-winning = Виграш дорівнює ставці. За блекджек, тобто 21 з перших двох карт, платять більше. Зберіть до кінця гри якнайбільше фішок.
blackjack-help-hints = «Підказка» показує, чого вартий кожен вибір, зважаючи лише на вашу руку й карту дилера. Гра з підказками чи виправленнями не йде в рекорди. «Таблиця» показує базову стратегію, а «Тренажер» її навчає.
blackjack-help-keys = Enter робить ставку, а Tab веде до фішок. Клавіша з літерою на кнопці натискає цю кнопку. Esc зберігає гру й веде на головну.
blackjack-heard-bet = { $name } ставить { $stake }.
blackjack-heard-dealt = { $name } отримує карту: { $card }.
blackjack-heard-upcard = Відкрита карта дилера: { $card }.
blackjack-heard-to-play = Ходить { $name }, у руці { $total }.
blackjack-heard-worth = { $choice }: у середньому { $value }.
blackjack-heard-best = Найкращий вибір — «{ $choice }».
blackjack-dealing = Роздача…
blackjack-choosing = { $name } вибирає…
blackjack-dealers-turn = Хід дилера…
blackjack-last-round = Це був останній раунд.
blackjack-the-card = { LOWER($card) }
blackjack-bust = Перебір { $total }
blackjack-plot-key = Фішки за раундами. Пунктир: без везіння. Точки: помилки.
blackjack-plot-point = Після раунду { $round }: { $chips }, а без везіння — { $luckless }.
blackjack-plot-in-words = Графік фішок за раундами: від { $first } до { $last }, найменше { $lowest }, найбільше { $highest }
blackjack-player = Гравець
blackjack-mistake = Раунд { $round }: «{ $chose }» замість «{ $best }»
blackjack-mistake-in-words = { $hand }. { $choice }. Це коштувало { $chips }
blackjack-insurance = Страховка { $result }
blackjack-insurance-short = Страх. { $figures }
named-value = { $what }: { $value }
done = Готово
menu-ticked = { $label }, вибрано
seat-to-play = { $name }: { $score }, ходить
blackjack-given-up = Здано
blackjack-to-play = Ходить
blackjack-hand-in-words = { $name }, рука { $number }: { $state }
blackjack-between-facts = { ". " }
blackjack-sitting-out = Не грає

## Blackjack's chart, and the drill

chart = Таблиця
chart-title = Базова стратегія
chart-title-for = Базова стратегія: { $name }
chart-hands = Руки
chart-hard = Тверді
chart-soft = М’які
chart-pairs = Пари
chart-key = Ваша рука — ліворуч, карта дилера — угорі. H — ще, S — досить, D — подвоїти, P — розділити. Мала літера каже, що робити, коли так не можна.
chart-key-with-surrender = Ваша рука — ліворуч, карта дилера — угорі. H — ще, S — досить, D — подвоїти, P — розділити, R — здатися. Мала літера каже, що робити, коли так не можна.
chart-figures = Число — це відсоток правильних серед ваших останніх { $answers } відповідей у тренуваннях.
chart-or-else = { $best }, інакше { $otherwise }
chart-cell = { $cell }: { $play }. Правильно { $right } з { $asked }.
chart-cell-new = { $cell }: { $play }. Ще не опрацьовано.
drill-start = Тренажер
drill-choices = Тренування
drill-choices-about = «Тренажер» роздає руки за цим столом без ставок і виправляє кожен хибний хід.
drill-hands = Руки
drill-so-far = Правильно: { $right }
drill-question = Як зіграти?
drill-hand-in-words = У вас { $cards }: { $total }.
drill-next = Далі
drill-finish = Завершити
drill-more = Ще тренування
drill-to-remember = Запам’ятайте
drill-missed = Руки, у яких ви помилилися
drill-mistake = { $hand }: «{ $answer }», а не «{ $chose }», що коштує { $cost }.
drill-help-aim = Базова стратегія — це найкращий хід для кожної суми проти кожної карти дилера. Скажіть, що вона радить для кожної руки. Ставок немає.
drill-help-leaning = Після хибного ходу ви побачите виправлення і правило, яке варто запам’ятати. У наступному тренуванні буде більше того, у чому ви помилялися чи чого ще не бачили, а «Таблиця» покаже ваші успіхи.
drill-help-keys = Клавіша з літерою на кнопці натискає цю кнопку, а Enter веде далі після виправлення. Esc веде на головну; усі відповіді зберігаються.

## Mazes

maze-play-level = Грати: { $level }
maze-next-level = Наступний
maze-of-the-day = Лабіринт дня
maze-levels = Усі рівні
maze-not-cleared = не пройдено
maze-daily-about = Щодня новий, однаковий для всіх
maze-daily-cleared = Пройдено за { $steps }
maze-go = іти { $way }
maze-undo = Назад
maze-retry = Заново
maze-swipe = Проведіть пальцем або торкніться клітинки поруч.
maze-use-arrows = Ходіть стрілками або клацніть клітинку поруч.
maze-frozen =
    Привидів заморожено ще на { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }.
maze-hint-detail = З підказкою зірки за цю гру не зарахуються, навіть якщо натиснути «Заново». Щоб здобути їх, знову відкрийте рівень із мапи.
maze-step-back = Крок назад
maze-step-on = Крок уперед
maze-step-of = Крок { $steps } з { $last }
maze-heard-here = Pac-Man ({ $here }) може піти { $ways }.
maze-heard-ghost = { $ghost } ({ $position }) піде { $way }.
maze-heard-still = { $ghost } ({ $position }) стоятиме на місці.
maze-in-words = Лабіринт { $size }. Печиво: { $cookies }. Суперкульки: { $pellets }.
maze-help-aim = З’їжте все печиво. Час не обмежено: ніщо не рухається, доки ви стоїте.
maze-help-ghosts = Привиди роблять крок разом із вами, і клітинку, куди прямує кожен, позначено. Вас спіймають, якщо ви станете на цю клітинку, зіткнетеся з привидом лоб у лоб або наскочите на того, що стоїть.
maze-help-escapes =
    Отвір скраю — це тунель на протилежний бік, яким привиди не ходять. Суперкулька заморожує їх на { $steps ->
        [one] { $steps } крок
        [few] { $steps } кроки
       *[other] { $steps } кроків
    }, і з’їдений за цей час привид уже не повернеться.
maze-help-par = Норма — це найменша кількість кроків, за яку можна пройти лабіринт; за неї дають три зірки. Скасований крок не рахується.
maze-help-keys = Стрілка робить крок. U або Backspace скасовує його, а R починає заново. Esc зберігає гру й веде на мапу.

## Pac-Man

pacman-set-up-summary = { $size }, печиво: { $cookies }
pacman-grid = Поле
pacman-small = Мале
pacman-usual = Середнє
pacman-large = Велике
pacman-size = Розмір
pacman-rows = Рядки
pacman-columns = Стовпці
pacman-density = Печиво, %
pacman-help-aim = З’їжте все печиво за якнайменше команд. За вами ніхто не женеться, тож не поспішайте й сплануйте маршрут.
pacman-help-commands = Команд три: поворот ліворуч, поворот праворуч і крок на клітинку вперед. Рахується кожна, навіть крок у край поля.
pacman-help-par = Норма — це найменша кількість команд, за яку можна пройти поле. «Підказка» дає наступний крок до неї, але гра з підказками не йде в рекорди.
pacman-help-keys = L і R повертають, а M або пробіл робить крок. Стрілка повертає в потрібний бік і робить крок, що коштує одну, дві або три команди. Esc зберігає гру й веде на головну.
pacman-heard-turn = Дивиться { $facing }.
pacman-heard-move = Тепер { $position }.
pacman-no-cookies = немає
pacman-grid-in-words = Поле { $size }. Pac-Man ({ $here }) дивиться { $facing }. Найближче печиво: { $nearest }.
pacman-left = Ліворуч
pacman-right = Праворуч
pacman-turn-left = Поворот ліворуч
pacman-turn-right = Поворот праворуч
pacman-move = Уперед
pacman-tap-to-move = Або торкніться клітинки поруч. Поворот — теж команда.
pacman-use-arrows = Або ходіть стрілками чи клацніть клітинку поруч
pacman-cookies = Печиво
pacman-moves = Кроки
pacman-per-cookie = На печиво
pacman-your-commands = Ваші команди
pacman-yours = У вас
pacman-route = Маршрут
pacman-every-turn-counts = Кожен поворот — теж команда.
pacman-route-in-words = Маршрут: { $route }

## Decks

editor-clash =
    { $count ->
        [1] Ніколи не випадає разом із парою { $others }, бо їхні сторони можна сплутати.
       *[other] Ніколи не випадає разом із парами { $others }, бо їхні сторони можна сплутати.
    }
editor-clashes = Пар: { $pairs }, з них мають спільну сторону з іншою: { $clashing }
drop-hint = Перетягніть сюди
editor-edit-the-deck = Змінити колоду
editor-new-deck = Нова колода
decks = Колоди
editor-add-a-pair = Додати пару
editor-save = Зберегти
deck-name-field = Назва колоди
deck-name-label = Назва
editor-name-hint = Як-от «Тиждень 3»
editor-remove = Вилучити
editor-remove-this-pair = Вилучити цю пару
editor-twin = Однакові
editor-twin-named = Однакові: скопіювати першу сторону на другу
editor-pair = Пара { $number }
editor-hint = Enter веде до наступної сторони. Сюди можна вставити список або перетягнути малюнки та звуки.
editor-search = Пошук
editor-all = Усі
editor-to-mend = Виправити
editor-nothing-found = Такої пари немає
editor-unmended = Цей рядок не вдалося прочитати як пару. Виправте його, інакше він не потрапить у колоду.
editor-lesson = Урок
editor-lesson-field = Урок цієї пари
editor-lesson-hint = Немає
editor-unusable-file = Не вдалося використати { $file }: { $why }.
leave-editor-detail = Ваші зміни не збережено.
leave-editor-no = Редагувати далі
leave-editor-yes = Вийти
leave-editor-question = Вийти без збереження?
your-decks = Ваші колоди
decks-unsaved = Ще не збережено
decks-make = Створіть власну колоду
decks-removed = Вилучені колоди
decks-loading = Шукаємо…
decks-none = У вас їх ще немає.
decks-removed-about = Вилучену колоду можна відновити, { $until }.
decks-restore-named = Відновити «{ $name }»
decks-restore = Відновити
decks-tidy-up = Очистити
decks-open-a-file = Відкрити файл
decks-open-a-folder = Відкрити папку
paste-a-list = Вставити список
decks-type-one-in = Ввести вручну
decks-unnamed = Нова колода
decks-go-on-named = Редагувати далі «{ $name }»
decks-go-on = Далі
deck-play = Грати
deck-play-named = Грати з колодою «{ $name }»
deck-edit = Змінити
deck-edit-named = Змінити «{ $name }»
deck-share = Надіслати
deck-share-named = Надіслати «{ $name }»
deck-print = Друк
deck-print-named = Надрукувати «{ $name }»
deck-export = Експорт
deck-export-named = Експортувати «{ $name }»
deck-remove-named = Вилучити «{ $name }»
deck-preview-named = Переглянути чи зберегти «{ $name }»
deck-unkept =
    { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }; відкрито, але не збережено
side-kind-text = Слова
side-kind-picture = Малюнок
side-kind-sound = Звук
side-with-picture = Обидва
side-only-picture = Малюнок
side-only-sound = Звук
side-more = Ще
side-choose = Вибрати…
side-crop = Обрізати…
side-reading = Вимова
side-reading-hint = як-от кана чи піньїнь
crop-title = Що показувати
crop-size = Розмір
crop-frame = Рамка на малюнку; її рухають стрілки
crop-automatic = Авто
crop-whole = Повністю
crop-unreadable = Цей малюнок не вдалося прочитати.
record = Записати
record-waiting = Чекаємо на мікрофон.
record-listening = Говоріть. У вас є { $most } с.
record-level = Гучність
record-stop = Стоп
record-made = Записано, тишу на початку й у кінці обрізано.
record-silence = Нічого не чути. Перевірте, чи ввімкнено мікрофон і чи має Parlour доступ до нього.
record-play = Слухати
record-again = Ще раз
record-use = Узяти
languages = Мови
languages-about = Коли картку відкривають, її сторона звучить своєю мовою.
languages-side = { $side } ({ $example })
languages-unknown = Вибрати…
languages-unspoken = Не озвучувати
languages-choose = Вибрати
notice-languages = Щоб почути ці слова, виберіть їхні мови.
additions = Голоси й малюнки
add-pictures = Додати малюнки
add-pictures-no = Ні
add-pictures-yes = Так
pictures-none = Для інших слів тут малюнків немає. Вони є лише для звичних речей, а мову, якщо це не англійська, треба спершу вибрати.
pictures-found =
    { $pictures ->
        [one] { $pictures } слово має малюнок.
        [few] { $pictures } слова мають малюнки.
       *[other] { $pictures } слів мають малюнки.
    }
pictures-added =
    Додано { $pictures ->
        [one] { $pictures } малюнок
        [few] { $pictures } малюнки
       *[other] { $pictures } малюнків
    }. «Скасувати» прибере додане.
sides-heading = Що показують картки
sides-as-in-the-deck = Як у колоді
side-shows = На картці
side-hear = Послухати: { LOWER($side) }
side-label-hint = Як це називається
side-kind = { $side }: { LOWER($kind) }
pair-row-clashing = { $row }, має спільну сторону з іншою
pair-row-unmended = { $row }, пропущено, доки не виправите
pair-row-picture = малюнок { $label }
pair-row-sound = звук { $label }
pair-row-reading = { $label } ({ $reading })
pair-row-with-picture = { $name } з малюнком
pair-row-with-sound = { $name } зі звуком
pair-row-empty = порожньо
pair-row = Пара { $number }: { $first } і { $second }
preview-read-as = Прочитано як: { $kind }
preview = Перегляд
preview-tab-pairs = Пари ({ $pairs })
preview-tab-notes = Перевірити ({ $rows })
preview-show = Показ
preview-keep = Зберегти
preview-too-few = { $summary }; для поля потрібні дві несхожі пари
doubts-heading = Чи все правильно?
likely-reading = Варіант { $number }, { $summary }: { $pairs }
likely-pair = { $first } — { $second }
replace-yes = Замінити
replace-detail = У вас уже є колода «{ $name }». Її буде втрачено назавжди.
replace-no = Вибрати іншу назву
replace-question = Замінити ту колоду?
changed-detail = Поки ви працювали, колоду «{ $name }» змінено в іншому вікні чи вкладці. Якщо замінити її, ті зміни буде втрачено.
changed-keep-both = Лишити обидві
cancel = Скасувати
changed-title = Цю колоду змінено
tidy-no = Залишити все
tidy-yes = Видалити
tidy-question = Очистити?
remove-detail = Колоду «{ $name }» можна відновити, { $until }. У збережених іграх картки залишаться.
remove-no = Залишити
remove-yes = Вилучити
remove-question = Вилучити цю колоду?
export-workbook = Таблиця
export-workbook-about = Для Excel, лише слова
export-package = Zip для обміну
export-package-about = З малюнками та звуками
export-list = Простий список
export-list-about = CSV, для інших програм
export-title = Формат експорту
reading-header-row = Заголовок
reading-sheet = Аркуш
reading-every-sheet = Усі аркуші
reading-hidden = Приховане
reading-bullets = Є маркери
reading-cells-are-html = HTML у клітинках
reading-column-empty = { $number }: порожній
reading-column = { $number }: { $title }
reading-separator = Роздільник
reading-rows-end-at = Кінець рядка
separator-none = Немає
separator-dash = Тире
separator-tabs = Табуляції
separator-spaces = Кілька пробілів
separator-dots = Низка крапок
separator-brackets = Значення в дужках
separator-script = Зміна абетки
separator-labels = Мітки, як-от Q: і A:
separator-headings = Заголовки
separator-paragraphs = Абзац на пару
separator-lines = Рядки по черзі
separator-tab = Табуляція
separator-comma = Кома
separator-semicolon = Крапка з комою
separator-pipe = Риска |
separator-colon = Двокрапка
separator-space = Пробіл
separator-line-break = Новий рядок
separator-blank-line = Порожній рядок
encoding-unicode = Юнікод
encoding-western = Західна Європа
encoding-central = Центральна Європа
encoding-cyrillic = Кирилиця
encoding-greek = Грецьке
encoding-turkish = Турецьке
encoding-hebrew = Іврит
encoding-arabic = Арабське
encoding-mac = Старий Mac
encoding-japanese = Японське
encoding-simplified = Китайське спрощене
encoding-traditional = Китайське традиційне
encoding-korean = Корейське
encoding-named = { $script } ({ $name })
reading-encoding = Кодування
backup = Резервна копія
backup-make = Створити
backup-restore = Відновити з копії

## Notices and tasks

notice-nothing-to-paste = Немає тексту, щоб вставити. Спершу скопіюйте список із парою в кожному рядку.
notice-busy = Parlour ще працює. Спробуйте за мить.
task-reading = Читаємо колоду
pasted-text = вставлений текст
brief = { $name }: { $summary }.
task-charting = Обчислюємо таблицю
task-dealing = Роздаємо
task-keeping = Зберігаємо колоду
task-storing = Записуємо колоду у сховище
notice-kept =
    Колоду «{ $name }» збережено: { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }.
notice-pasted = У вставленому списку: { $summary }.
notice-unstored = Колоду «{ $name }» не вдалося записати у сховище, і вона буде тут, лише доки сторінку відкрито: { $why }. Експортуйте її.
task-exporting = Експортуємо колоду
task-removing = Вилучаємо колоду
notice-removed = Колоду «{ $name }» вилучено.
task-restoring = Відновлюємо колоду
notice-restored = Колоду «{ $name }» відновлено.
notice-not-removed = Колоди «{ $name }» уже немає серед вилучених.
notice-name-taken = Назву «{ $name }» тепер має інша колода. Спершу перейменуйте її.
task-finding-clutter = Шукаємо, що можна видалити
task-tidying = Очищаємо
language-unusable = Parlour не може показати цю мову ({ LOWER($name) }): { $why }.
language-no-font = на цьому комп’ютері немає шрифту для неї. Установіть шрифт, наприклад Noto Sans, і запустіть Parlour знову
settings-unread = Діють стандартні параметри, і зміни не зберігатимуться: { $why }.
settings-unkept = Ваші параметри не зберігаються: { $why }.
deck-preview = Огляд і збереження
undo = Скасувати
full-stop = { $phrase }.
notice-left-out = Пропущено пар: { $pairs }. { $reasons }
notice-dismiss = Закрити повідомлення
task-reading-files = Читаємо файли
task-fetching = Завантажуємо колоду
task-backing-up = Створюємо резервну копію
task-restoring-backup = Відновлюємо з резервної копії

## Files, sound and starting up

link-bad-seed = Зерно випадковості в посиланні не є цілим числом, тож його не використано.
page-panic-no-reason = причину не вказано
page-panic = У Parlour стався внутрішній збій ({ $why }). Збережені ігри не постраждали. Оновіть сторінку, щоб спробувати ще раз.
page-no-webgl = Для Parlour потрібен WebGL, але він не запустився: { $why } Оновіть сторінку, щоб спробувати ще раз.
window-unopened = Parlour не може відкрити вікно ({ $why }). Потрібен OpenGL 2 або новіший, тож оновіть графічний драйвер цього комп’ютера.
narrator-chosen = вибрано
narrator-text-field = текстове поле
desktop-what-opens = Список слів, таблиця, документ Word, пакет Anki чи H5P або папка з фото й записами. Їх також можна перетягнути в це вікно.
desktop-removed-until = доки ви не зробите очищення
desktop-choosing = Виберіть у вікні вибору файлів
dialog-decks = Колоди, малюнки та звуки
dialog-open-deck = Відкрити колоду
dialog-open-folder = Відкрити папку з малюнками чи звуками
dialog-pictures = Малюнки
dialog-choose-picture = Виберіть малюнок
dialog-sounds = Звуки
dialog-choose-sound = Виберіть звук
dialog-all-files = Усі файли
dialog-unavailable = не вдалося відкрити вікно вибору файлів. У Linux установіть xdg-desktop-portal або zenity. Файли також можна перетягнути в це вікно
page-what-opens = Список слів, таблиця, документ Word, пакет Anki чи H5P, zip-архів або кілька фото й записів.
page-removed-until = доки цю сторінку не закрито чи не оновлено
page-choosing = Відкриваємо
page-save-copied = Цю гру відкрито й в іншій вкладці, тож тут — її копія.
page-too-large = { $limit }, а для більшого потрібна програма для комп’ютера
page-unreadable = браузер не зміг це прочитати
page-too-much = не вдалося відкрити все: { $why }
page-no-reason = браузер не вказав причини
sound-unplayable = Звуку немає або його пошкоджено, тож картка показує його назву.
dialog-backups = Резервні копії Parlour
desktop-backup-about = Ваші колоди, прогрес, рекорди й параметри — в одному файлі. Відновлення тут чи в браузері додає їх до наявних.
page-backup-about = Браузер може стерти дані цього сайту, як робить Safari після тижня без відвідин. Ваші колоди, прогрес, рекорди й параметри — в одному файлі. Відновлення додає їх до наявних.

## The page's scripts

page-application = Parlour. Tab переходить між елементами керування.
page-on-screen = На екрані
page-no-audio = цей браузер не підтримує Web Audio
page-unfetched = не вдалося завантажити частину Parlour; перевірте з’єднання
page-microphone-refused = браузер не має дозволу на мікрофон; надайте його в налаштуваннях сайту, поруч з адресою
page-microphone-busy = мікрофон зайняла інша програма
page-microphone-insecure = браузер дає доступ до мікрофона лише сторінкам, адреса яких починається з https
page-empty-folder = ця папка порожня
paste-box = Вставте список у це поле, по парі в кожному рядку.
paste-use = Готово
storage-full = воно заповнене
storage-blocked = його заблоковано для цього сайту
storage-unreadable = Не вдалося прочитати ваші колоди й прогрес зі сховища браузера: { $why }.
storage-failing = Ваш прогрес, зміни в колодах і малюнки ігор не зберігаються у сховищі браузера: { $why }.
storage-refused = сховище браузера цього не прийняло, бо { $why }
link-refused = не вдалося відкрити колоду «{ $name }»: { $why }
link-other-site = посилання може відкрити колоду лише з того самого сайту, що й ця сторінка
link-missing = її немає на цьому сайті
link-status = сайт відповів { $status }
link-unreachable = її не вдалося завантажити з цього сайту
link-unnamed = ця сторінка

## Match, quiz and spell

match-help = Усі картки відкрито. Натисніть картку, а потім пару до неї в іншій половині або перетягніть одну на іншу. Якщо ввімкнено секундомір, хибна пара додає секунду.
match-help-keys = Стрілки переходять між картками, а Enter або пробіл вибирає картку.
quiz-help = Натисніть картку, що підходить до верхньої. Якщо варіанти — звуки, натисніть раз, щоб послухати, і ще раз, щоб вибрати.
quiz-help-keys = Клавіші від 1 до 4 вибирають, а Enter веде далі.
spell-help = Напишіть, що на іншій стороні картки. Великі літери й пробіли не мають значення. Пропущений надрядковий знак чи одна хибна літера в довгому слові — це недогляд, а не помилка. Якщо ваша відповідь усе ж правильна, натисніть «Зарахувати».
spell-help-keys = Enter перевіряє відповідь і веде далі. Tab веде до кнопок.
exercise-help = Пара, у якій ви помилитеся, ще повернеться. Натисніть картку з динаміком, щоб послухати її знову.
exercise-count = { $done } з { $total }
exercise-skip = Не знаю
exercise-next = Далі
exercise-missed-pairs = Пари з помилками
mark-right = Правильно!
mark-slip = Майже правильно
mark-wrong = Не цього разу
prompt-unheard = Звук вимкнено або для цього слова немає голосу
prompt-unseen = Малюнка немає
tile-to-hear = Послухати: { $name }
pair-mistaken-for = сплутано з «{ $given }»
meet-now = Це нова пара. Розгляньте її і скажіть уголос.
meet-pair = { $prompt } — це { $answer }
meet-heard = Нова пара: { $prompt } — це { $answer }.
match-now = Натискайте або перетягуйте парні картки.
match-tile-picked = вибрано
stopwatch-running = { $seconds } с
quiz-now = Що до цього підходить?
quiz-now-sounds = Натисніть звук, щоб послухати, і ще раз, щоб вибрати.
quiz-heard = Що підходить до «{ $prompt }»?
quiz-tile-right = правильна відповідь
quiz-tile-wrong = неправильно
spell-now = Напишіть, що на іншій стороні.
spell-field = Інша сторона картки «{ $prompt }»
spell-check = Перевірити
spell-overrule = Зарахувати
spell-difference = Ви написали «{ $typed }». Відповідь — «{ $right }».

## A deck's page

deck-page-games = Вчіться і грайте
deck-page-options = Опції
deck-page-memory = Відкривати картки
deck-page-match = Добирати пари
deck-page-quiz = Вибирати відповідь
deck-page-spell = Писати відповідь
deck-page-set-up = Поле і гравці в Меморі
learn-about = Хвилин десять на день
learn-today = Сьогодні: повторити { $due }, нових { $new }
learn-done-today = На сьогодні все. { $outlook }
learn-more = Вчити ще
focus = Пари
focus-any = Усі
focus-hardest = Найважчі
focus-due = На повтор
ask = Видима сторона
ask-first = Перша
ask-second = Друга
ask-both = Обидві
accents = Правопис
accents-lenient = Поблажливо
accents-strict = Точно
stopwatch = Добір на час
learner = Хто вчиться
learner-add = Хтось інший…
learner-new = Хто ще вчитиметься?
learner-about = Кожен має власний прогрес у кожній колоді. Ім’я лишається в списку після першої відповіді.
learner-name = Ім’я
learner-add-yes = Додати
progress-known = Вивчено: { $pairs }
progress-learning = У процесі: { $pairs }
progress-new = Нових: { $pairs }
progress-lessons = Вивчено в кожному уроці
progress-hardest = Найважчі пари
progress-forecast = Повторення найближчих днів
progress-file = Прогрес — { $deck }
file-written = Записано { $path }.
forecast-today = Сьогодні
forecast-last = Через { $days } дн.
forecast-day = { $date }: { $words }

## A class. The teacher's screen has the room's own words too.

class-title = Гра з класом
class-about = З власних телефонів, без реєстрації
class-open-file = Відкрити файл
class-open = Нова кімната
class-chosen =
    { $deck }, { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пари
       *[other] { $pairs } пар
    }
class-rooms = Попередні кімнати
class-no-rooms = Учні входять у кімнату з власних телефонів чи планшетів у тій самій мережі Wi-Fi, що й цей комп’ютер. Їхні результати зберігатимуться тут.
class-room =
    { $time }, кімната { $code }, { $pupils ->
        [one] { $pupils } учень
        [few] { $pupils } учні
       *[other] { $pupils } учнів
    }
class-unfinished = Кімнату { $code } не було закрито. Повернутися до неї можна в розділі «Гра з класом».
class-take-up = Далі
class-take-up-named = Повернутися до кімнати { $code }
class-results-named = Результати кімнати { $code }
class-delete = Видалити
class-delete-named = Видалити кімнату { $code }
class-delete-question = Видалити кімнату { $code }?
class-delete-detail = Її результати зникнуть назавжди.
class-close = Закрити
class-close-first = Закрийте кімнату, перш ніж відкривати щось інше.
class-leader = Місце { $rank }: { $name }, результат { $score }
class-exported = Результати збережено в { $path }.
task-reading-results = Читаємо результати
results-done = Готово

## Homework and paper

homework = Завдання
homework-handed-in = Здані роботи
homework-about = Виберіть колоду й надішліть її як домашнє завдання. Коли учні повернуть файли чи коди, перетягніть або вставте їх сюди, хоч усі одразу.
homework-open = Відкрити файли
homework-paste = Вставити коди
homework-detail =
    { $game }, { $pupils ->
        [one] { $pupils } учень
        [few] { $pupils } учні
       *[other] { $pupils } учнів
    }, востаннє зібрано { $time }
homework-results-named = Результати завдання «{ $title }»
homework-delete-named = Видалити результати завдання «{ $title }»
homework-delete-question = Видалити ці результати?
homework-delete-detail = Усі здані роботи до завдання «{ $title }» звідси зникнуть.
share-game = Гра
share-pairs = Пар кожному
share-title = Назва
share-file = Один файл
share-file-about = Для комп’ютерів
share-link = Посилання чи QR-код
share-link-about = І для телефонів
share-scorm = SCORM
share-scorm-about = Для Moodle
link-page = Адреса сторінки Parlour
link-needs-a-page = Для посилання сторінку Parlour треба десь розмістити, наприклад на сайті школи. Вкажіть її повну адресу, починаючи з https. Слова містяться в самому посиланні, тож нікуди не завантажуються.
link-qr = QR-код посилання
link-copy = Копіювати
link-copied = Скопійовано
link-save-qr = Зберегти QR-код
link-file-instead = Натомість надіслати файл
link-back = Назад
print-what = Що
print-sets = Комплекти
print-size = Розмір
print-backs = Сорочки
print-save = Зберегти у файл
print-about-cards = { $size } Кожен комплект має свою позначку. Сорочки — для двобічного друку.
print-about-questions = У кожному комплекті свій порядок, а відповіді — наприкінці.
desktop-print-opened = Файл має відкритися у вашому браузері.
page-printing = Підходить для A4 і Letter у масштабі 100%.
page-printing-backs = Друкуйте з обох боків, перевертаючи по довгому краю, а ріжте з лицьового боку.
page-copy-this = Скопіюйте це посилання
