### Ukrainian, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Refusals

room-join-first = надішліть «join» і своє ім’я або «rejoin» і свій токен
room-joined-already = через це з’єднання вже увійшли
room-unknown-token = ця кімната вас не знає; увійдіть ще раз
room-no-name = вкажіть своє ім’я
room-locked = кімнату замкнено; попросіть учителя відімкнути її
room-full = у кімнаті немає місць: учнів уже { $most }
room-removed = учитель вилучив вас із кімнати
room-replaced = ви продовжили в іншій вкладці або на іншому пристрої
room-closed = кімнату закрито
room-not-started = гру ще не розпочато
room-round-over = учитель завершив гру
room-not-your-turn = зараз не ваш хід
room-no-overruling = у класі оцінку не можна оскаржити
room-no-hints = у класі підказок немає
room-too-many-moves = ходів на одному полі може бути щонайбільше { $most }
room-teacher-only = це може зробити лише вчитель
room-nobody-to-pass = немає ходу, який можна передати
room-too-fast = забагато повідомлень: понад { $most } за секунду
room-unreadable = повідомлення має бути текстом до { $most } Б
room-not-a-number = вкажіть кількість пар цифрами
room-not-a-switch = вкажіть «on» або «off»
room-noun-side = сторона
room-not-an-order = кімната такого не вміє; список команд покаже «help»
room-playing-already = гра ще триває; спершу завершіть її
room-too-few-to-share = для спільного поля потрібно двоє учнів
room-none-missed = в останній грі не було помилок
room-no-such-pupil = учня з іменем «{ $name }» немає
room-no-voice = на цьому комп’ютері немає голосу для цих слів, а пристрій учня зміг би їх вимовити, лише отримавши відповіді; установіть голос, запишіть слова або показуйте їх
room-help-pupil = Надішліть одну з команд зі списку «legal» або «look» чи «quit». Щоб написати слово, надішліть «answer» і текст. На спільному полі «pass» передає хід того, хто відійшов.
room-help-teacher = Надішліть start, end, again, lock, unlock, remove ІМ’Я, pass [ІМ’Я], activity ГРА, pairs N, ask СТОРОНА, nicknames on|off, leaders on|off, results, look або close.

## Serving

room-cannot-listen = не вдалося почати приймати з’єднання на { $address }: { $cause }
room-port-taken = порт { $port } зайняла інша програма
room-open-elsewhere = кімнату { $code } відкрито в іншій програмі
room-stopped = роботу кімнати зупинено
room-unkept = роботу кімнати зупинено, бо { $why }. Усі підтверджені ходи збережено, і кімнату можна відкрити знову

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $adjective } { $animal }
nickname-adjectives = Бадьорий, Веселий, Вірний, Вправний, Гордий, Добрий, Дотепний, Дружній, Жвавий, Завзятий, Золотий, Зоряний, Кмітливий, Космічний, Лагідний, Меткий, Могутній, Мудрий, Полярний, Привітний, Прудкий, Славний, Сміливий, Сніжний, Сонячний, Спокійний, Спритний, Срібний, Хоробрий, Чарівний, Щасливий, Яскравий
nickname-animals = Барс, Беркут, Бізон, Бобер, Вовк, Гепард, Дельфін, Дракон, Єнот, Жайворон, Журавель, Зубр, Їжак, Кит, Кондор, Краб, Лебідь, Лев, Лелека, Лис, Мустанг, Орел, Пелікан, Пінгвін, Снігур, Сокіл, Соловей, Стриж, Тигр, Фенікс, Ягуар, Яструб

## The pupil's page

pupil-join-title = Приєднайтеся до класу
pupil-code = Код кімнати
pupil-name = Ваше ім’я
pupil-join = Увійти
pupil-wrong-code = Кімнати з таким кодом немає. Погляньте на екран учителя.
pupil-unreachable = Немає зв’язку з кімнатою. Перевірте, чи ви в тій самій мережі Wi-Fi, що й учитель. Пробуємо ще раз…
pupil-in = { $name }, ви в кімнаті!
pupil-wait = Гра почнеться, коли її запустить учитель.
pupil-somebody-else = Увійти під іншим іменем
pupil-go-back = Повернутися як { $name }
pupil-room-gone = Вашу попередню кімнату вже закрито. Введіть код з екрана вчителя.
pupil-go-on-here = Продовжити тут
pupil-join-again = Увійти в кімнату
pupil-sound = Звук
pupil-language = Мова
pupil-progress = { $done } з { $total }
pupil-progress-name = Пройдено пар
pupil-finished = Готово!
pupil-ended = Гру завершено
pupil-to-look-at = Пари, які варто повторити
pupil-stay = Не закривайте сторінку: тут буде наступна гра.
pupil-find-pairs = Відкривайте по дві картки й шукайте пари.
pupil-find-partner = Тепер знайдіть до неї пару.
pupil-match-pairs = Виберіть картку, а потім пару до неї.
pupil-your-turn = Ваш хід
pupil-their-turn = Ходить { $name }.
pupil-they-are-away = { $name } не на зв’язку.
pupil-pass = Передати хід
pupil-tiles = Картки
pupil-questions = Запитання
pupil-answers = Відповіді
pupil-tile-down = Картка { $number }, закрита
pupil-tile = Картка { $number }, { $face }
pupil-tile-matched = Картка { $number }, { $face }, пару знайдено
pupil-a-sound = звук
pupil-listen = Слухати
pupil-listen-to = Послухати варіант { $number }
pupil-this-one = Оцей
pupil-no-sound = Цей звук не відтворюється на цьому пристрої.
pupil-choice = { $number }: { $face }
pupil-choose = Що до цього підходить?
pupil-type = Напишіть пару до цього.
pupil-type-in = Напишіть пару до цього. Мова: { $language }.
pupil-your-answer = Ваша відповідь
pupil-answer-for = Ваша відповідь на «{ $face }»
pupil-check = Перевірити
pupil-skip = Не знаю
pupil-next = Далі

## Homework

homework-page-missing = у цій збірці Parlour немає сторінки для домашніх завдань; щоб зібрати програму з нею, виконайте: cargo xtask install
homework-pairs =
    { $pairs ->
        [one] { $game }, { $pairs } пара
        [few] { $game }, { $pairs } пари
       *[other] { $game }, { $pairs } пар
    }
homework-start = Почати
homework-go-on = Продовжити як { $name }
homework-last-result = Останній результат
homework-unkept = Цей браузер тут нічого не зберігає, тож виконайте все за раз.
homework-hand-in = Здайте роботу
homework-how = Надішліть учителеві файл або код. Досить чогось одного.
homework-save = Зберегти файл
homework-copy = Копіювати код
homework-copied = Код скопійовано. Вставте його в повідомлення вчителеві.
homework-not-copied = Код виділено. Скопіюйте його та вставте в повідомлення вчителеві.
homework-saved = Файл — у ваших завантаженнях. Надішліть його вчителеві.
homework-code = Ваш код
homework-again = Пройти ще раз
homework-somebody-else = Почати під іншим іменем
homework-reported = Ваш результат надіслано вчителеві.
homework-not-for-credit = Це лише тренування, тож ваш попередній результат не зміниться.
homework-full = Прогрес більше не зберігається, тож виконайте все за раз.
homework-unreported = Результат не вдалося надіслати, тож здайте його самі.
homework-result = { $name }, { $title }: { $summary }.
homework-for-the-teacher = Щоб прийняти роботу, перетягніть файл у Parlour або вставте туди код.
homework-none = За цією адресою немає домашнього завдання. Попросіть у вчителя повне посилання.

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = Скануйте або відкрийте
teacher-qr = QR-код для { $link }
teacher-code = і введіть код
teacher-locked = Кімнату замкнено.
teacher-no-network = Цей комп’ютер не під’єднано до мережі, доступної учням.
teacher-pupils = Учнів: { $count }
teacher-playing = { $game }: завершили { $finished } з { $count }
teacher-nobody = Ще ніхто не приєднався.
teacher-away = офлайн
teacher-board = поле { $board }
teacher-has-turn = ходить
teacher-progress = { $done }/{ $total }
teacher-next = Наступна гра
teacher-game = Гра
teacher-size = Пари
teacher-ask = Показати
teacher-ask-a = Першу сторону
teacher-ask-b = Другу сторону
teacher-ask-both = Будь-яку
teacher-start = Почати
teacher-end = Завершити гру
teacher-again = Повторити ці пари
teacher-pass-away = Пропустити відсутніх
teacher-none-missed = Ніхто не помилився.
teacher-memory-over = Гру завершено. Промах у Меморі нічого не каже про знання слів, тож їх не рахуємо.
teacher-leaders = Лідери
teacher-no-leaders = Балів ще ніхто не має.
teacher-lock = Замкнути
teacher-nicknames = Псевдоніми
teacher-close = Закрити кімнату
teacher-close-detail = Учні більше не зможуть входити й грати. Їхні результати збережуться на цьому комп’ютері.
teacher-cancel = Скасувати
teacher-done = Готово
teacher-remove = Вилучити
teacher-remove-detail = Вилучений учень зникне й із результатів. Він зможе увійти знову, якщо кімнату не замкнено.
teacher-pass = Передати хід
teacher-pass-detail = Інші гравці на цьому полі чекають на хід цього учня. Хід перейде до наступного.
teacher-help = Ніхто не може увійти?
teacher-help-network = Учні мають бути в тій самій мережі Wi-Fi, що й цей комп’ютер, а не в мобільному інтернеті.
teacher-help-firewall = Якщо на цьому комп’ютері є брандмауер, дозвольте в ньому вхідні з’єднання для Parlour.
teacher-help-isolation = Багато шкільних і гостьових мереж ізолюють пристрої один від одного. Попросіть це вимкнути або ввімкніть точку доступу на телефоні й під’єднайте до неї цей комп’ютер і пристрої учнів. Адреса тут зміниться сама.
teacher-help-others = Інші адреси цього комп’ютера: { $addresses }.
teacher-no-token = Це екран учителя. Відкрийте його з Parlour на комп’ютері, де працює кімната.
teacher-unreachable = Немає зв’язку з кімнатою. Пробуємо ще раз…
