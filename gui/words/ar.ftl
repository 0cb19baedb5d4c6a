### Arabic, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Controls

number-range = من { $least } إلى { $most }
number-fewer = إنقاص { $what }
number-field = { $what }، { $range }
number-more = زيادة { $what }
please-wait = يرجى الانتظار…
progress = الأزواج: { $done } من { $total }
switch-off = إيقاف
switch-on = تشغيل

## Home, scores, settings and credits

credits-release = إصدار Parlour { $version }
credits-licence = برنامج حر برخصة MIT أو Apache License 2.0، كما تختار. ورق اللعب وظهور البطاقات والأيقونات والأصوات من صنع المشروع نفسه.
credits-pictures = الصور
credits-pictures-detail = صور المجموعات المدمجة والمواضيع من Twemoji (github.com/jdecked/twemoji)، وحقوقها © Twitter, Inc. ومساهمين آخرين. وهي مستخدمة دون تعديل بموجب رخصة Creative Commons Attribution 4.0 (creativecommons.org/licenses/by/4.0).
credits-words = الكلمات
credits-words-detail = كلمات المواضيع هي أسماء الرموز التعبيرية في CLDR (cldr.unicode.org)، وحقوقها © Unicode, Inc.، بموجب رخصة Unicode License v3 (unicode.org/license.txt). بعضها مختصر، وبعضها حلت محله كلمات وضعها نموذج ذكاء اصطناعي.
credits-type = الخط
credits-type-detail = خط Noto Sans، وحقوقه © Google Inc.، بموجب رخصة SIL Open Font License 1.1 (openfontlicense.org).
credits-software = البرمجيات
credits-software-detail = بُني باستخدام egui وcosmic-text وresvg وcalamine وminiaudio وSymphonia وFSRS وSQLite وغيرها.
credits = شكر وتقدير
help-title = طريقة اللعب: { $game }
help-close = فهمت
home-tagline = ألعاب كلاسيكية صغيرة، مصنوعة بإتقان
parlour = Parlour
high-scores = أفضل النتائج
scores-unreadable = تعذر عرض النتائج
scores-none = لا نتائج بعد
scores-none-detail = أكمل لعبة بمفردك لتسجل نتيجة. لكل مجموعة وحجم قائمة بأفضل خمس نتائج.
scores-empty = لا نتائج بعد.
scores-name = الاسم
scores-date = التاريخ
scores-rank = { $rank }
scores-row = المركز { $rank } { $name }، { $heading }: { $score }، { $date }
scores-row-this-game = { $row }، هذه اللعبة
start = ابدأ
settings-done = تم
settings-language = اللغة
settings-language-system = تلقائي
settings-theme-system = تلقائي
settings-theme-light = فاتح
settings-theme-dark = داكن
settings-theme = المظهر
settings-text-normal = عادي
settings-text-large = كبير
settings-text-largest = الأكبر
settings-text = النص، إن اتسع المكان
settings-sound-on = تشغيل
settings-sound-off = إيقاف
settings-sound = الصوت
settings-motion-full = كاملة
settings-motion-reduced = مخففة
settings-motion = الحركة
settings-in-memory = في لعبة الذاكرة
settings-misses-click = بالنقرة التالية
settings-misses-timer = بعد لحظة
settings-misses = التغطية بعد الخطأ
settings-found-keep = تبقى على الطاولة
settings-found-remove = تُرفع
settings-found = الأزواج المكتشفة
unfinished = ألعاب لم تكتمل
unfinished-show-more = عرض المزيد
discard-detail = ستُحذف هذه اللعبة نهائيًا: { $name }.
discard-no = إبقاؤها
discard-yes = حذفها
discard-question = حذف هذه اللعبة؟
unfinished-name = { $game }، { $progress }
unfinished-last-played = { $game }، آخر لعب في { $when }
unfinished-damaged = تعذر فتح { $file }
unfinished-continue = متابعة
unfinished-continue-named = متابعة { $name }
unfinished-discard = حذف
unfinished-discard-named = حذف { $name }
home-due =
    { $words ->
        [one] حان وقت مراجعة كلمة واحدة
        [two] حان وقت مراجعة كلمتين
        [few] حان وقت مراجعة { $words } كلمات
        [many] حان وقت مراجعة { $words } كلمة
       *[other] حان وقت مراجعة { $words } كلمة
    }
home-due-for =
    { $words ->
        [one] لدى { $name } كلمة واحدة للمراجعة
        [two] لدى { $name } كلمتان للمراجعة
        [few] لدى { $name } { $words } كلمات للمراجعة
        [many] لدى { $name } { $words } كلمة للمراجعة
       *[other] لدى { $name } { $words } كلمة للمراجعة
    }
home-due-deck = مراجعة { $deck }

## Any game

seats-players = اللاعبون
seats-person = شخص
seats-add-a-person = إضافة شخص
seats-computer = حاسوب
seats-add-a-computer = إضافة حاسوب
seats-name-of = اسم اللاعب { $number }
seats-name-if-you-like = الاسم، إن شئت
seats-computer-in = الحاسوب في المقعد { $number }
seats-remove = إزالة اللاعب { $number }
hint-detail = اللعبة التي تُستخدم فيها التلميحات لا تدخل قائمة أفضل النتائج.
play-on = متابعة اللعب
hint-yes = عرض التلميح
hint-question = هل تريد تلميحًا؟
leave-game-detail = تعذر حفظها، لذا ستضيع آخر حركاتها.
leave-game-yes = مغادرة
leave-game-question = مغادرة هذه اللعبة؟
result = النتيجة
review = التحليل
game-no-sound = لا صوت
game-hint = تلميح
how-to-play = طريقة اللعب
settings = الإعدادات
game-silent-tiles = بطاقات الأصوات تعرض أسماءها.
result-play-again = العب مجددًا
result-change-game = تغيير اللعبة
home = الرئيسية
result-reviewing = يجري تحليل اللعبة…
result-your-name = اسمك
result-name-field = الاسم في قائمة أفضل النتائج
result-name-offered = { $name }، ما لم تكتب اسمًا آخر
result-play-missed = راجع أخطاءك
result-play-memory = لعبة الذاكرة
result-deck = إلى المجموعة
set-up-deck-page = تعلم هذه المجموعة
gentle-play = لعب هادئ
gentle-about = لطفل صغير أو لشخص مصاب بالخرف: أزواج قليلة كبيرة، ولا مجال للخسارة. سيفتح Parlour على هذه اللعبة حتى توقف هذا الخيار.

## Memory

memory-help-tiles = لكل بطاقة شريكة: مثيلتها أو إجابتها. انقر على بطاقتين لتقلبهما.
memory-help-turns = إن كانتا زوجًا فهما لك، وتلعب مرة أخرى. وإلا فتذكر مكانهما، إذ تعودان مغطاتين حين تتابع.
memory-help-winning = إن لعبت وحدك، فاعثر على كل الأزواج بأقل عدد من المحاولات. ومع الآخرين، يفوز من يجمع أزواجًا أكثر.
memory-help-halves = في اللوحة ذات النصفين، اقلب سؤالًا وإجابة.
memory-help-sounds = انقر على بطاقة الصوت مرة أخرى لتسمعها من جديد. لن يُحسب ذلك عليك.
memory-help-keys = اختر بطاقة بمفاتيح الأسهم، واقلبها بمفتاح Enter أو المسافة. مفتاح Esc يحفظ ويعود إلى الرئيسية.
memory-heard-turn-passes = عادت البطاقتان مغطاتين. الدور التالي: { $name }.
memory-heard-turned-back = عادت البطاقتان مغطاتين.
memory-set-up-board =
    { $pairs ->
        [one] زوج واحد ({ $size })
        [two] زوجان ({ $size })
        [few] { $pairs } أزواج ({ $size })
        [many] { $pairs } زوجًا ({ $size })
       *[other] { $pairs } زوج ({ $size })
    }
memory-set-up-summary =
    { $players ->
        [one] { $deck }، { $board }، لاعب واحد
        [two] { $deck }، { $board }، لاعبان
        [few] { $deck }، { $board }، { $players } لاعبين
        [many] { $deck }، { $board }، { $players } لاعبًا
       *[other] { $deck }، { $board }، { $players } لاعب
    }
memory-deck-loading = ما زالت قراءة المجموعة جارية
memory-board = اللوحة
memory-pairs = الأزواج
memory-grid = الشبكة
memory-size-by = الحجم حسب
memory-rows = الصفوف
memory-columns = الأعمدة
memory-sides = الوجهان
part-heading = جزء من المجموعة
part-lessons = الدروس
part-all-lessons = كل الدروس
part-lesson =
    { $pairs ->
        [one] { $name } (زوج واحد)
        [two] { $name } (زوجان)
        [few] { $name } ({ $pairs } أزواج)
        [many] { $name } ({ $pairs } زوجًا)
       *[other] { $name } ({ $pairs } زوج)
    }
part-rows = الصفوف
part-all-rows = الكل
part-some-rows = بعضها
part-from = من الصف
part-span = من «{ $first }» إلى «{ $last }»
part-to = إلى الصف
memory-mixed = مختلطان
memory-in-halves = في نصفين
memory-a-sound = صوت
memory-tiles = البطاقات
memory-language = تعلم لغة
memory-no-language = بلا
memory-topic = { $topic } باللغة { $language }
memory-own-deck-about =
    { $pairs ->
        [one] مجموعتك، وفيها زوج واحد
        [two] مجموعتك، وفيها زوجان
        [few] مجموعتك، وفيها { $pairs } أزواج
        [many] مجموعتك، وفيها { $pairs } زوجًا
       *[other] مجموعتك، وفيها { $pairs } زوج
    }
memory-deck-about = { $deck }: { $about }.
memory-tile-matched = تمت مطابقتها
memory-tile-missed = لا تطابق
memory-tile-partner = الشريكة
memory-tile-shown-before = ظهرت من قبل
memory-tile-state = { $face }، { $state }
memory-board-for-practice = { $deck }، { $size }، للتدريب
memory-board-in-play = { $deck }، { $size }
memory-your-turn = دورك
memory-whose-turn = دور { $name }
memory-next-up = التالي: { $name }
memory-all-found = اكتملت كلها!
memory-last-pair = كان هذا آخر زوج.
memory-not-a-pair = ليستا زوجًا
memory-remember-where-they-are = تذكر مكانهما.
memory-is-choosing = يختار…
memory-now-find-its-partner = ابحث الآن عن شريكتها.
memory-now-find-its-question = ابحث الآن عن سؤالها.
memory-now-find-its-answer = ابحث الآن عن إجابتها.
memory-turn-over-a-tile = اقلب بطاقة.
memory-turn-back = تغطية
memory-previous = السابق
memory-next = التالي
memory-next-slip = الهفوة التالية
memory-guess-slip = المحاولة { $guess } من { $guesses }: هفوة
memory-guess-pair = المحاولة { $guess } من { $guesses }: زوج
memory-guess-miss = المحاولة { $guess } من { $guesses }: خطأ
memory-turned-not = اختيار { $name }: { $first } ثم { $second }، بدلًا من { $partner } في { $position }.
memory-turned = اختيار { $name }: { $first } ثم { $second }.
memory-slips-label = الهفوات
memory-perfect-recall = تحتاج الذاكرة المثالية إلى { $guesses } محاولة في المتوسط.
memory-dim-tiles = البطاقات الباهتة ظهرت من قبل.
memory-practise-missed = تدرب على الأزواج الأكثر أخطاء
memory-missed-most = الأكثر أخطاء
memory-practise-these = تدرب عليها
memory-tile = الصف { $row }، العمود { $column }: { $state }
memory-tile-gone = رُفعت
memory-tile-down = مغطاة
memory-tile-of-half-down = بطاقة { $tile }، مغطاة
gentle-help-match = اضغط على بطاقتين متناسبتين، أو اسحب إحداهما إلى الأخرى. خذ وقتك.
gentle-help-memory = اضغط على بطاقة لتقلبها، ثم ابحث عن التي تناسبها. خذ وقتك.
memory-set-up-gentle = لعبة هادئة بمجموعة { $deck }

## Blackjack

blackjack-set-up-ranked = تُحتسب في أفضل النتائج.
blackjack-set-up-unranked = هذه اللعبة خارج الترتيب: { $why }.
blackjack-set-up-summary =
    { $rounds ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }، ورصيد البداية { $chips ->
        [one] فيشة واحدة
        [two] فيشتان
        [few] { $chips } فيشات
        [many] { $chips } فيشة
       *[other] { $chips } فيشة
    }.
blackjack-game = اللعبة
blackjack-rounds = الجولات
blackjack-chips-label = الفيشات
blackjack-table-rules = قواعد الطاولة
blackjack-correct-me = تصحيح لعبي
blackjack-at-once = فورًا
blackjack-decks = الرزم
blackjack-blackjack-pays = ربح بلاك جاك
blackjack-dealer-on-soft-17 = الموزع عند 17 المرن
blackjack-stands = يتوقف
blackjack-hits = يسحب
blackjack-most-split-hands = حد أيدي التقسيم
blackjack-surrender-label = الاستسلام
blackjack-no = لا
blackjack-allowed = مسموح
blackjack-cut-card = ورقة القطع
blackjack-each-round = كل جولة
blackjack-shuffle = الخلط
blackjack-reset-table = العودة إلى الطاولة الافتراضية
blackjack-place-your-bets = حان وقت الرهان.
blackjack-ask-insurance = ورقة الموزع آس. هل تريد التأمين؟
blackjack-next-round = التالي: الجولة { $round } من { $rounds }
blackjack-round = الجولة { $round } من { $rounds }
blackjack-rules = { $rules }. الرهان من { $least } إلى { $most }.
blackjack-in-the-shoe =
    { $cards ->
        [one] في الصندوق ورقة واحدة
        [two] في الصندوق ورقتان
        [few] في الصندوق { $cards } أوراق
        [many] في الصندوق { $cards } ورقة
       *[other] في الصندوق { $cards } ورقة
    }
blackjack-dealer = الموزع
blackjack-dealer-hiding = الموزع: { $cards }، وورقة مغطاة. { $total }
blackjack-dealer-in-words = الموزع: { $cards }. { $total }
blackjack-stake = الرهان: { $stake }
blackjack-worth-best = الأفضل: { $value } في المتوسط
blackjack-worth = في المتوسط { $value }
blackjack-clear = مسح
blackjack-clear-the-bet = مسح الرهان
blackjack-bet-add-chips = انقر على الفيشات لإضافتها
blackjack-bet-is-largest = هذا أقصى رهان ممكن
blackjack-bet-for = باسم { $name }
blackjack-bet-and-deal = ثم توزيع الورق
blackjack-add-chip = إضافة { $value } إلى الرهان
blackjack-help-aim = اقترب من 21 أكثر من الموزع، دون أن تتجاوزها.
blackjack-help-counting = قيمة كل من J وQ وK هي 10. وقيمة الآس 11، فيكون المجموع مرنًا، أو 1 إن كانت 11 أكثر من اللازم.
blackjack-help-playing = انقر على الفيشات لتضع رهانك. ثم اختر «سحب» لتأخذ ورقة، أو «توقف» لتكتفي. كل زر يوضح ما يفعله. يلعب الموزع أخيرًا، ويسحب حتى يبلغ 17.
blackjack-help-winning = إن فزت ربحت مثل رهانك. وبلاك جاك، أي 21 بأول ورقتين، يربح أكثر. اجمع أكبر عدد من الفيشات قبل النهاية.
blackjack-help-hints = زر «تلميح» يبين قيمة كل خيار، بحسب يدك وورقة الموزع فقط. اللعبة التي فيها تلميحات أو تصحيح خارج الترتيب. زر «الجدول» يعرض الاستراتيجية الأساسية، وزر «تدرب» يعلمك إياها.
blackjack-help-keys = مفتاح Enter يضع الرهان، وTab ينقلك إلى الفيشات. ولكل زر مفتاح الحرف المكتوب عليه. مفتاح Esc يحفظ ويعود إلى الرئيسية.
blackjack-heard-bet = رهان { $name }: { $stake }.
blackjack-heard-dealt = إلى { $name }: { $card }.
blackjack-heard-upcard = يُظهر الموزع { $card }.
blackjack-heard-to-play = دور { $name }، والمجموع { $total }.
blackjack-heard-worth = { $choice }: { $value } في المتوسط.
blackjack-heard-best = الخيار الأفضل: { $choice }.
blackjack-dealing = يجري التوزيع…
blackjack-choosing = بانتظار قرار { $name }…
blackjack-dealers-turn = دور الموزع…
blackjack-last-round = كانت هذه آخر جولة.
blackjack-the-card = ورقة { $card }
blackjack-bust = تجاوز: { $total }
blackjack-plot-key = الفيشات في كل جولة. الخط المتقطع: دون الحظ. النقاط: الأخطاء.
blackjack-plot-point = بعد الجولة { $round }: { $chips }، أو { $luckless } دون الحظ.
blackjack-plot-in-words = رسم بياني للفيشات في كل جولة: من { $first } إلى { $last }، أدناها { $lowest } وأعلاها { $highest }
blackjack-player = اللاعب
blackjack-mistake = الجولة { $round }: الاختيار { $chose }، والأفضل { $best }
blackjack-mistake-in-words = { $hand }. { $choice }. الكلفة: { $chips }
blackjack-insurance = التأمين { $result }
blackjack-insurance-short = تأمين { $figures }
named-value = { $what }: { $value }
done = تم
menu-ticked = { $label }، محدد
seat-to-play = دور { $name }: { $score }
blackjack-given-up = استسلام
blackjack-to-play = حان الدور
blackjack-hand-in-words = { $name }، اليد { $number }: { $state }
blackjack-between-facts = { ". " }
blackjack-sitting-out = خارج الجولة

## Blackjack's chart, and the drill

chart = الجدول
chart-title = الاستراتيجية الأساسية
chart-title-for = الاستراتيجية الأساسية: { $name }
chart-hands = الأيدي
chart-hard = ثابت
chart-soft = مرن
chart-pairs = أزواج
chart-key = يدك على اليمين، وورقة الموزع في الأعلى. الحرف H سحب، وS توقف، وD مضاعفة، وP تقسيم. والحرف الصغير هو البديل إن تعذر ذلك.
chart-key-with-surrender = يدك على اليمين، وورقة الموزع في الأعلى. الحرف H سحب، وS توقف، وD مضاعفة، وP تقسيم، وR استسلام. والحرف الصغير هو البديل إن تعذر ذلك.
chart-figures =
    { $answers ->
        [one] الرقم هو النسبة المئوية للصواب في آخر إجابة واحدة لك في التدريب.
        [two] الرقم هو النسبة المئوية للصواب في آخر إجابتين لك في التدريب.
        [few] الرقم هو النسبة المئوية للصواب في آخر { $answers } إجابات لك في التدريب.
        [many] الرقم هو النسبة المئوية للصواب في آخر { $answers } إجابة لك في التدريب.
       *[other] الرقم هو النسبة المئوية للصواب في آخر { $answers } إجابة لك في التدريب.
    }
chart-or-else = { $best }، والبديل { $otherwise }
chart-cell = { $cell }: { $play }. الصحيح { $right } من { $asked }.
chart-cell-new = { $cell }: { $play }. لم تتدرب عليها.
drill-start = تدرب
drill-choices = التدريب
drill-choices-about = زر «تدرب» يوزع أيدي بلا رهان على هذه الطاولة، ويصحح كل قرار خاطئ.
drill-hands = الأيدي
drill-so-far = الصحيح: { $right }
drill-question = ما القرار الصحيح؟
drill-hand-in-words = لديك { $cards }: { $total }.
drill-next = اليد التالية
drill-finish = إنهاء
drill-more = تدرب أكثر
drill-to-remember = للتذكر
drill-missed = الأيدي التي أخطأت فيها
drill-mistake = { $hand }: الصواب «{ $answer }» لا «{ $chose }»، وكلفة الخطأ { $cost }.
drill-help-aim = الاستراتيجية الأساسية هي أفضل قرار لكل مجموع مقابل كل ورقة للموزع. حدد ما تنصح به في كل يد. لا رهان هنا.
drill-help-leaning = يأتي بعد كل قرار خاطئ تصحيح وقاعدة تتذكرها. ويركز التدريب التالي على ما أخطأت فيه أو لم تره بعد، ويبين «الجدول» مستواك.
drill-help-keys = لكل زر مفتاح الحرف المكتوب عليه، وEnter يتابع بعد التصحيح. مفتاح Esc يعود إلى الرئيسية، وكل الإجابات محفوظة.

## Mazes

maze-play-level = العب { $level }
maze-next-level = المستوى التالي
maze-of-the-day = متاهة اليوم
maze-levels = كل المستويات
maze-not-cleared = لم يكتمل
maze-daily-about = متاهة جديدة كل يوم، واحدة للجميع
maze-daily-cleared = اكتملت: { $steps }
maze-go = اتجه إلى { $way }
maze-undo = تراجع
maze-retry = إعادة
maze-swipe = اسحب بإصبعك، أو المس الخانة التالية.
maze-use-arrows = استخدم مفاتيح الأسهم، أو انقر على الخانة التالية.
maze-frozen =
    { $steps ->
        [one] يزول تجمد الأشباح بعد خطوة واحدة.
        [two] يزول تجمد الأشباح بعد خطوتين.
        [few] يزول تجمد الأشباح بعد { $steps } خطوات.
        [many] يزول تجمد الأشباح بعد { $steps } خطوة.
       *[other] يزول تجمد الأشباح بعد { $steps } خطوة.
    }
maze-hint-detail = مع التلميح لا تُحفظ نجوم هذه اللعبة، حتى بعد الإعادة. لتنالها، ابدأ المستوى من جديد من الخريطة.
maze-step-back = خطوة للخلف
maze-step-on = خطوة للأمام
maze-step-of = الخطوة { $steps } من { $last }
maze-heard-here = يقف Pac-Man في { $here }، ويمكنه الاتجاه إلى { $ways }.
maze-heard-ghost = { $ghost } في { $position }، وسيتجه إلى { $way }.
maze-heard-still = { $ghost } في { $position }، وسيبقى مكانه.
maze-in-words = حجم المتاهة { $size }. الكعكات: { $cookies }. حبات القوة: { $pellets }.
maze-help-aim = التهم كل الكعكات. لا يوجد مؤقت: لا شيء يتحرك حتى تتحرك أنت.
maze-help-ghosts = تخطو الأشباح خطوة كلما خطوت، وتظهر علامة على الخانة التي يقصدها كل منها. يمسك بك الشبح إن دخلت تلك الخانة، أو قابلته وجهًا لوجه، أو اصطدمت به وهو واقف.
maze-help-escapes =
    { $steps ->
        [one] الفتحة في الحافة نفق إلى الجهة المقابلة، ولا تدخله الأشباح أبدًا. حبة القوة تجمدها مدة خطوة واحدة، وكل شبح تأكله خلالها يختفي.
        [two] الفتحة في الحافة نفق إلى الجهة المقابلة، ولا تدخله الأشباح أبدًا. حبة القوة تجمدها مدة خطوتين، وكل شبح تأكله خلالها يختفي.
        [few] الفتحة في الحافة نفق إلى الجهة المقابلة، ولا تدخله الأشباح أبدًا. حبة القوة تجمدها مدة { $steps } خطوات، وكل شبح تأكله خلالها يختفي.
        [many] الفتحة في الحافة نفق إلى الجهة المقابلة، ولا تدخله الأشباح أبدًا. حبة القوة تجمدها مدة { $steps } خطوة، وكل شبح تأكله خلالها يختفي.
       *[other] الفتحة في الحافة نفق إلى الجهة المقابلة، ولا تدخله الأشباح أبدًا. حبة القوة تجمدها مدة { $steps } خطوة، وكل شبح تأكله خلالها يختفي.
    }
maze-help-par = المعيار هو أقل عدد من الخطوات لإكمال المتاهة، وبه تنال ثلاث نجوم. الخطوة التي تتراجع عنها لا تُحتسب.
maze-help-keys = مفتاح السهم يخطو خطوة. تراجع عنها بمفتاح U أو Backspace، وابدأ من جديد بمفتاح R. مفتاح Esc يحفظ ويعود إلى الخريطة.

## Pac-Man

pacman-set-up-summary =
    { $cookies ->
        [one] شبكة { $size }، فيها كعكة واحدة
        [two] شبكة { $size }، فيها كعكتان
        [few] شبكة { $size }، فيها { $cookies } كعكات
        [many] شبكة { $size }، فيها { $cookies } كعكة
       *[other] شبكة { $size }، فيها { $cookies } كعكة
    }
pacman-grid = الشبكة
pacman-small = صغير
pacman-usual = عادي
pacman-large = كبير
pacman-size = الحجم
pacman-rows = الصفوف
pacman-columns = الأعمدة
pacman-density = الكعكات (%)
pacman-help-aim = التهم كل الكعكات بأقل عدد ممكن من الأوامر. لا شيء يطاردك، فخذ وقتك وخطط للمسار.
pacman-help-commands = الأوامر ثلاثة: استدر يسارًا، واستدر يمينًا، وتقدم خانة واحدة. كل منها يُحسب أمرًا، حتى الاصطدام بالحافة.
pacman-help-par = المعيار هو أقل عدد من الأوامر لإكمال الشبكة. زر «تلميح» يدلك على الخطوة التالية نحوه، لكن اللعبة التي فيها تلميحات خارج الترتيب.
pacman-help-keys = استدر بالمفتاحين L وR، وتقدم بمفتاح M أو المسافة. مفتاح السهم يديره إلى جهته ويحركه، ويكلف ذلك أمرًا أو أمرين أو ثلاثة. مفتاح Esc يحفظ ويعود إلى الرئيسية.
pacman-heard-turn = متجه إلى { $facing }.
pacman-heard-move = انتقل إلى { $position }.
pacman-no-cookies = لا توجد
pacman-grid-in-words = حجم الشبكة { $size }. يقف Pac-Man في { $here }، متجهًا إلى { $facing }. أقرب الكعكات: { $nearest }.
pacman-left = يسار
pacman-right = يمين
pacman-turn-left = استدر يسارًا
pacman-turn-right = استدر يمينًا
pacman-move = تقدم
pacman-tap-to-move = أو المس الخانة التالية. الاستدارة تُحسب أمرًا.
pacman-use-arrows = أو استخدم مفاتيح الأسهم، أو انقر على الخانة التالية
pacman-cookies = الكعكات
pacman-moves = الخطوات
pacman-per-cookie = لكل كعكة
pacman-your-commands = أوامرك
pacman-yours = مسارك
pacman-route = المسار
pacman-every-turn-counts = كل استدارة تُحسب أمرًا.
pacman-route-in-words = المسار: { $route }

## Decks

editor-clash =
    { $count ->
        [one] لا يوزع هذا الزوج أبدًا مع الزوج { $others }، فقد يلتبس وجه بآخر.
        [two] لا يوزع هذا الزوج أبدًا مع الزوجين { $others }، فقد يلتبس وجه بآخر.
        [few] لا يوزع هذا الزوج أبدًا مع الأزواج { $others }، فقد يلتبس وجه بآخر.
        [many] لا يوزع هذا الزوج أبدًا مع الأزواج { $others }، فقد يلتبس وجه بآخر.
       *[other] لا يوزع هذا الزوج أبدًا مع الأزواج { $others }، فقد يلتبس وجه بآخر.
    }
editor-clashes =
    { $pairs ->
        [one] زوج واحد، وعدد ما يشترك منها مع غيره في وجه: { $clashing }
        [two] زوجان، وعدد ما يشترك منها مع غيره في وجه: { $clashing }
        [few] { $pairs } أزواج، وعدد ما يشترك منها مع غيره في وجه: { $clashing }
        [many] { $pairs } زوجًا، وعدد ما يشترك منها مع غيره في وجه: { $clashing }
       *[other] { $pairs } زوج، وعدد ما يشترك منها مع غيره في وجه: { $clashing }
    }
drop-hint = أفلته هنا
editor-edit-the-deck = تعديل المجموعة
editor-new-deck = مجموعة جديدة
decks = المجموعات
editor-add-a-pair = إضافة زوج
editor-save = حفظ
deck-name-field = اسم المجموعة
deck-name-label = الاسم
editor-name-hint = مثل: الأسبوع 3
editor-remove = إزالة
editor-remove-this-pair = إزالة هذا الزوج
editor-twin = تكرار الوجه
editor-twin-named = تكرار الوجه: نسخ الوجه الأول إلى الثاني
editor-pair = الزوج { $number }
editor-hint = مفتاح Enter ينقلك إلى الوجه التالي. يمكنك لصق قائمة هنا، وإفلات الصور والأصوات.
editor-search = بحث
editor-all = الكل
editor-to-mend = للإصلاح
editor-nothing-found = لا يوجد زوج كهذا
editor-unmended = تعذرت قراءة زوج من هذا الصف. أصلحه، وإلا بقي خارج المجموعة.
editor-lesson = الدرس
editor-lesson-field = درس هذا الزوج
editor-lesson-hint = بلا
editor-unusable-file = تعذر استخدام { $file }: { $why }.
leave-editor-detail = لم تُحفظ تعديلاتك.
leave-editor-no = متابعة التعديل
leave-editor-yes = تجاهلها
leave-editor-question = المغادرة دون حفظ؟
your-decks = مجموعاتك
decks-unsaved = لم تُحفظ بعد
decks-make = أنشئ مجموعتك الخاصة
decks-removed = المجموعات المزالة
decks-loading = يجري البحث…
decks-none = ليست لديك مجموعات بعد.
decks-removed-about = يمكن استعادة المجموعة المزالة { $until }.
decks-restore-named = استعادة { $name }
decks-restore = استعادة
decks-tidy-up = تنظيف
decks-open-a-file = فتح ملف
decks-open-a-folder = فتح مجلد
paste-a-list = لصق قائمة
decks-type-one-in = كتابة مجموعة
decks-unnamed = مجموعة جديدة
decks-go-on-named = متابعة تعديل { $name }
decks-go-on = متابعة
deck-play = العب
deck-play-named = العب { $name }
deck-edit = تعديل
deck-edit-named = تعديل { $name }
deck-share = مشاركة
deck-share-named = مشاركة { $name }
deck-print = طباعة
deck-print-named = طباعة { $name }
deck-export = تصدير
deck-export-named = تصدير { $name }
deck-remove-named = إزالة { $name }
deck-preview-named = معاينة { $name } أو حفظها
deck-unkept =
    { $pairs ->
        [one] مفتوحة دون حفظ، وفيها زوج واحد
        [two] مفتوحة دون حفظ، وفيها زوجان
        [few] مفتوحة دون حفظ، وفيها { $pairs } أزواج
        [many] مفتوحة دون حفظ، وفيها { $pairs } زوجًا
       *[other] مفتوحة دون حفظ، وفيها { $pairs } زوج
    }
side-kind-text = كلمات
side-kind-picture = صورة
side-kind-sound = صوت
side-with-picture = كلاهما
side-only-picture = صورة
side-only-sound = صوت
side-more = المزيد
side-choose = اختيار…
side-crop = الجزء الظاهر…
side-reading = النطق
side-reading-hint = مثل الكانا أو البينيين
crop-title = الجزء الظاهر
crop-size = الحجم
crop-frame = الإطار على الصورة؛ حركه بمفاتيح الأسهم
crop-automatic = تلقائي
crop-whole = كاملة
crop-unreadable = تعذرت قراءة هذه الصورة.
record = تسجيل
record-waiting = بانتظار الميكروفون.
record-listening =
    { $most ->
        [one] تكلم الآن. لديك ثانية واحدة.
        [two] تكلم الآن. لديك ثانيتان.
        [few] تكلم الآن. لديك { $most } ثوانٍ.
        [many] تكلم الآن. لديك { $most } ثانية.
       *[other] تكلم الآن. لديك { $most } ثانية.
    }
record-level = شدة الصوت
record-stop = إيقاف
record-made = تم التسجيل، مع حذف الصمت من أوله وآخره.
record-silence = لم يُسمع شيء. تأكد من أن الميكروفون يعمل، وأن Parlour مسموح له باستخدامه.
record-play = تشغيل
record-again = إعادة
record-use = استخدام
languages = اللغات
languages-about = يُنطق كل وجه بلغته عند قلب بطاقته.
languages-side = { $side } ({ $example })
languages-unknown = اختيار…
languages-unspoken = دون نطق
languages-choose = اختيار
notice-languages = لتسمع هذه الكلمات، اختر لغاتها.
additions = النطق والصور
add-pictures = إضافة صور
add-pictures-no = لا
add-pictures-yes = نعم
pictures-none = لا توجد صور لكلمات أخرى هنا. الصور للأشياء اليومية فقط، وإن كانت اللغة غير الإنجليزية فيجب اختيارها أولًا.
pictures-found =
    { $pictures ->
        [one] تتوفر صور من أجل كلمة واحدة.
        [two] تتوفر صور من أجل كلمتين.
        [few] تتوفر صور من أجل { $pictures } كلمات.
        [many] تتوفر صور من أجل { $pictures } كلمة.
       *[other] تتوفر صور من أجل { $pictures } كلمة.
    }
pictures-added =
    { $pictures ->
        [one] تمت إضافة صورة واحدة. زر «تراجع» يلغي ذلك.
        [two] تمت إضافة صورتين. زر «تراجع» يلغي ذلك.
        [few] تمت إضافة { $pictures } صور. زر «تراجع» يلغي ذلك.
        [many] تمت إضافة { $pictures } صورة. زر «تراجع» يلغي ذلك.
       *[other] تمت إضافة { $pictures } صورة. زر «تراجع» يلغي ذلك.
    }
sides-heading = ما تعرضه البطاقات
sides-as-in-the-deck = كما في المجموعة
side-shows = على البطاقة
side-hear = استمع إلى { $side }
side-label-hint = الاسم
side-kind = { $side }: { $kind }
pair-row-clashing = { $row }، يشترك مع غيره في وجه
pair-row-unmended = { $row }، مستبعد حتى إصلاحه
pair-row-picture = صورة { $label }
pair-row-sound = صوت { $label }
pair-row-reading = { $label } ({ $reading })
pair-row-with-picture = { $name } مع صورة
pair-row-with-sound = { $name } مع صوت
pair-row-empty = فارغ
pair-row = الزوج { $number }: { $first } و{ $second }
preview-read-as = قُرئ على أنه { $kind }
preview = معاينة
preview-tab-pairs = الأزواج ({ $pairs })
preview-tab-notes = للتحقق ({ $rows })
preview-show = عرض
preview-keep = حفظها
preview-too-few = { $summary }؛ تحتاج اللوحة إلى زوجين غير متشابهين
doubts-heading = هل هذا صحيح؟
likely-reading = القراءة { $number }، { $summary }: { $pairs }
likely-pair = { $first } مع { $second }
replace-yes = استبدالها
replace-detail = لديك بالفعل مجموعة باسم «{ $name }». ستضيع نهائيًا.
replace-no = اختيار اسم آخر
replace-question = استبدال تلك المجموعة؟
changed-detail = تغيرت المجموعة «{ $name }» في نافذة أو علامة تبويب أخرى بعد أن بدأت. استبدالها سيضيع تلك التغييرات.
changed-keep-both = حفظ الاثنتين
cancel = إلغاء
changed-title = تغيرت هذه المجموعة
tidy-no = إبقاء الكل
tidy-yes = حذفها
tidy-question = هل تريد التنظيف؟
remove-detail = يمكنك استعادة «{ $name }» { $until }. وتحتفظ الألعاب المحفوظة ببطاقاتها.
remove-no = إبقاؤها
remove-yes = إزالتها
remove-question = إزالة هذه المجموعة؟
export-workbook = جدول بيانات
export-workbook-about = لبرنامج Excel، بالكلمات فقط
export-package = ملف zip للمشاركة
export-package-about = مع صورها وأصواتها
export-list = قائمة بسيطة
export-list-about = بصيغة CSV، للبرامج الأخرى
export-title = تصدير المجموعة إلى
reading-header-row = صف العناوين
reading-sheet = الورقة
reading-every-sheet = كل الأوراق
reading-hidden = الخلايا المخفية
reading-bullets = تعداد نقطي
reading-cells-are-html = خلايا HTML
reading-column-empty = { $number }: فارغ
reading-column = { $number }: { $title }
reading-separator = الفاصل
reading-rows-end-at = نهاية الصف
separator-none = بلا
separator-dash = شرطة
separator-tabs = علامات جدولة
separator-spaces = عدة مسافات
separator-dots = نقاط متتالية
separator-brackets = المعنى بين قوسين
separator-script = تغير نظام الكتابة
separator-labels = تسميات، مثل Q: وA:
separator-headings = عناوين
separator-paragraphs = فقرة لكل زوج
separator-lines = أسطر متناوبة
separator-tab = جدولة
separator-comma = فاصلة
separator-semicolon = فاصلة منقوطة
separator-pipe = خط عمودي
separator-colon = نقطتان
separator-space = مسافة
separator-line-break = سطر جديد
separator-blank-line = سطر فارغ
encoding-unicode = يونيكود
encoding-western = أوروبي غربي
encoding-central = أوروبي أوسط
encoding-cyrillic = سيريلي
encoding-greek = يوناني
encoding-turkish = تركي
encoding-hebrew = عبري
encoding-arabic = عربي
encoding-mac = نظام Mac القديم
encoding-japanese = ياباني
encoding-simplified = صيني مبسط
encoding-traditional = صيني تقليدي
encoding-korean = كوري
encoding-named = { $script } ({ $name })
reading-encoding = الترميز
backup = النسخ الاحتياطي
backup-make = إنشاء نسخة
backup-restore = استعادة نسخة

## Notices and tasks

notice-nothing-to-paste = لا يوجد نص للصقه. انسخ أولًا قائمة في كل سطر منها زوج.
notice-busy = ما زال Parlour مشغولًا. أعد المحاولة بعد لحظة.
task-reading = قراءة المجموعة
pasted-text = النص الملصق
brief = { $name }: { $summary }.
task-charting = حساب الجدول
task-dealing = التوزيع
task-keeping = حفظ المجموعة
task-storing = تخزين المجموعة
notice-kept =
    { $pairs ->
        [one] حُفظت المجموعة «{ $name }»، وفيها زوج واحد.
        [two] حُفظت المجموعة «{ $name }»، وفيها زوجان.
        [few] حُفظت المجموعة «{ $name }»، وفيها { $pairs } أزواج.
        [many] حُفظت المجموعة «{ $name }»، وفيها { $pairs } زوجًا.
       *[other] حُفظت المجموعة «{ $name }»، وفيها { $pairs } زوج.
    }
notice-pasted = في القائمة الملصقة { $summary }.
notice-unstored = تعذر تخزين «{ $name }»، وستبقى هنا حتى إغلاق هذه الصفحة فقط: { $why }. صدّرها.
task-exporting = تصدير المجموعة
task-removing = إزالة المجموعة
notice-removed = تمت إزالة «{ $name }».
task-restoring = استعادة المجموعة
notice-restored = تمت استعادة «{ $name }».
notice-not-removed = لم تعد «{ $name }» بين المجموعات المزالة.
notice-name-taken = توجد الآن مجموعة أخرى باسم «{ $name }». أعد تسميتها أولًا.
task-finding-clutter = البحث عما يمكن حذفه
task-tidying = التنظيف
language-unusable = لا يمكن عرض Parlour بهذه اللغة ({ $name }): { $why }.
language-no-font = لا يوجد على هذا الحاسوب خط لها. ثبت خطًا مثل Noto Sans، ثم شغل Parlour من جديد
settings-unread = تُستخدم الإعدادات الافتراضية، ولن تُحفظ التغييرات: { $why }.
settings-unkept = لا يجري حفظ إعداداتك: { $why }.
deck-preview = معاينة أو حفظ
undo = تراجع
full-stop = { $phrase }.
notice-left-out =
    { $pairs ->
        [one] جرى استبعاد زوج واحد. { $reasons }
        [two] جرى استبعاد زوجين. { $reasons }
        [few] جرى استبعاد { $pairs } أزواج. { $reasons }
        [many] جرى استبعاد { $pairs } زوجًا. { $reasons }
       *[other] جرى استبعاد { $pairs } زوج. { $reasons }
    }
notice-dismiss = إغلاق الرسالة
task-reading-files = قراءة الملفات
task-fetching = تحميل المجموعة
task-backing-up = إنشاء نسخة احتياطية
task-restoring-backup = استعادة النسخة الاحتياطية

## Files, sound and starting up

link-bad-seed = البذرة العشوائية في الرابط ليست عددًا صحيحًا، فلن تُستخدم.
page-panic-no-reason = لم يُذكر سبب
page-panic = واجه Parlour خللًا داخليًا ({ $why }). الألعاب المحفوظة سليمة. أعد تحميل الصفحة لتحاول من جديد.
page-no-webgl = يحتاج Parlour إلى WebGL، وقد تعذر تشغيله: { $why } أعد تحميل الصفحة لتحاول من جديد.
window-unopened = لا يستطيع Parlour فتح نافذته ({ $why }). يحتاج إلى OpenGL 2 أو أحدث، فحدث تعريف بطاقة الرسوم في هذا الحاسوب.
narrator-chosen = محدد
narrator-text-field = حقل نص
desktop-what-opens = قائمة كلمات، أو جدول بيانات، أو مستند Word، أو حزمة Anki أو H5P، أو مجلد صور وتسجيلات. ويمكنك أيضًا إفلات أي منها على هذه النافذة.
desktop-removed-until = إلى أن تجري التنظيف
desktop-choosing = اختر من نافذة الملفات
dialog-decks = المجموعات والصور والأصوات
dialog-open-deck = فتح مجموعة
dialog-open-folder = فتح مجلد صور أو أصوات
dialog-pictures = الصور
dialog-choose-picture = اختيار صورة
dialog-sounds = الأصوات
dialog-choose-sound = اختيار صوت
dialog-all-files = كل الملفات
dialog-unavailable = تعذر فتح نافذة الملفات. على Linux، ثبت xdg-desktop-portal أو zenity. ويمكن أيضًا إفلات الملفات على هذه النافذة
page-what-opens = قائمة كلمات، أو جدول بيانات، أو مستند Word، أو حزمة Anki أو H5P، أو ملف zip، أو بعض الصور والتسجيلات.
page-removed-until = إلى أن تغلق هذه الصفحة أو تعيد تحميلها
page-choosing = يجري الفتح
page-save-copied = هذه اللعبة مفتوحة في علامة تبويب أخرى أيضًا، فهذه نسخة منها.
page-too-large = { $limit }، وما زاد يحتاج إلى برنامج سطح المكتب
page-unreadable = لم يستطع المتصفح قراءة الملف
page-too-much = تعذر فتح كل ذلك: { $why }
page-no-reason = لم يذكر المتصفح سببًا
sound-unplayable = أحد الأصوات مفقود أو تالف، لذا تعرض بطاقته اسمه.
dialog-backups = نسخ Parlour الاحتياطية
desktop-backup-about = ملف واحد يضم مجموعاتك وتقدمك ونتائجك وإعداداتك. واستعادته، هنا أو في متصفح، تضيف إلى ما هو موجود.
page-backup-about = قد يمسح المتصفح بيانات هذا الموقع، كما يفعل Safari بعد أسبوع بلا زيارة. ملف واحد يضم مجموعاتك وتقدمك ونتائجك وإعداداتك. واستعادته تضيف إلى ما هو موجود هنا.

## The page's scripts

page-application = تطبيق Parlour. مفتاح Tab ينقلك من عنصر تحكم إلى الذي يليه.
page-on-screen = على الشاشة
page-no-audio = هذا المتصفح لا يدعم Web Audio
page-unfetched = تعذر تحميل جزء من Parlour؛ تحقق من الاتصال
page-microphone-refused = لم يُسمح للمتصفح باستخدام الميكروفون؛ اسمح بذلك من إعدادات الموقع، بجوار عنوانه
page-microphone-busy = يستخدم برنامج آخر الميكروفون
page-microphone-insecure = لا يتيح المتصفح الميكروفون إلا لصفحة في أول عنوانها https
page-empty-folder = هذا المجلد فارغ
paste-box = الصق القائمة في هذا المربع، كل زوج في سطر.
paste-use = استخدام
storage-full = المساحة ممتلئة
storage-blocked = التخزين محظور على هذا الموقع
storage-unreadable = تعذرت قراءة مجموعاتك وتقدمك من مساحة تخزين المتصفح: { $why }.
storage-failing = لا يجري حفظ تقدمك وتعديلات المجموعات وصور الألعاب في مساحة تخزين المتصفح: { $why }.
storage-refused = رفض المتصفح التخزين، والسبب: { $why }
link-refused = تعذر فتح المجموعة { $name }: { $why }
link-other-site = لا يفتح الرابط إلا مجموعة من موقع هذه الصفحة نفسه
link-missing = ليست موجودة على هذا الموقع
link-status = رد الموقع بالحالة { $status }
link-unreachable = تعذر تحميلها من هذا الموقع
link-unnamed = هذه الصفحة

## Match, quiz and spell

match-help = كل البطاقات مكشوفة. اضغط على بطاقة ثم على شريكتها في النصف الآخر، أو اسحب إحداهما إلى الأخرى. وعند تشغيل المؤقت، يضيف كل زوج خاطئ ثانية.
match-help-keys = تنقل بين البطاقات بمفاتيح الأسهم، واختر بمفتاح Enter أو المسافة.
quiz-help = اضغط على البطاقة التي تقابل البطاقة العليا. وإن كانت الخيارات أصواتًا، فاضغط على أحدها لتسمعه، ومرة أخرى لتختاره.
quiz-help-keys = اختر بالمفاتيح من 1 إلى 4، وتابع بمفتاح Enter.
spell-help = اكتب الوجه الآخر للبطاقة. الحروف الكبيرة والمسافات لا تهم. نسيان علامة على حرف، أو حرف خاطئ واحد في كلمة طويلة، هفوة وليس خطأ. وإن كانت إجابتك صحيحة فعلًا، فاضغط «إجابتي صحيحة».
spell-help-keys = مفتاح Enter يتحقق من إجابتك ويتابع، وTab ينقلك إلى الأزرار.
exercise-help = الزوج الذي تخطئ فيه يعود قبل النهاية. اضغط على بطاقة عليها مكبر صوت لتسمعها من جديد.
exercise-count = { $done } من { $total }
exercise-skip = لا أعرف
exercise-next = متابعة
exercise-missed-pairs = أزواج أخطأت فيها
mark-right = صحيح!
mark-slip = اقتربت كثيرًا
mark-wrong = ليس هذه المرة
prompt-unheard = الصوت متوقف، أو لا يتوفر نطق لهذه الكلمة
prompt-unseen = الصورة مفقودة
tile-to-hear = استمع إلى { $name }
pair-mistaken-for = التبس مع { $given }
meet-now = هذا زوج جديد. انظر إليه، وانطقه بصوت مسموع.
meet-pair = مقابل { $prompt } هو { $answer }
meet-heard = زوج جديد: مقابل { $prompt } هو { $answer }.
match-now = اضغط على البطاقات المتطابقة أو اسحبها.
match-tile-picked = مختارة
stopwatch-running = { $seconds } ث
quiz-now = أي بطاقة تقابلها؟
quiz-now-sounds = اضغط على صوت لتسمعه، ومرة أخرى لتختاره.
quiz-heard = أي بطاقة تقابل { $prompt }؟
quiz-tile-right = الإجابة الصحيحة
quiz-tile-wrong = خطأ
spell-now = اكتب وجهها الآخر.
spell-field = الوجه الآخر لبطاقة { $prompt }
spell-check = تحقق
spell-overrule = إجابتي صحيحة
spell-difference = كتبت { $typed }. والإجابة هي { $right }.

## A deck's page

deck-page-games = تعلم والعب
deck-page-options = الخيارات
deck-page-memory = اقلب البطاقات
deck-page-match = طابق الأزواج
deck-page-quiz = اختر الإجابة
deck-page-spell = اكتب الإجابة
deck-page-set-up = حجم لعبة الذاكرة ولاعبوها
learn-about = نحو عشر دقائق يوميًا
learn-today = اليوم: للمراجعة { $due }، والجديد { $new }
learn-done-today = انتهى عمل اليوم. { $outlook }
learn-more = تعلم المزيد
focus = الأزواج
focus-any = الكل
focus-hardest = الأصعب
focus-due = للمراجعة
ask = الوجه الظاهر
ask-first = الأول
ask-second = الثاني
ask-both = كلاهما
accents = الإملاء
accents-lenient = قبول الهفوات
accents-strict = دقيق
stopwatch = مؤقت المطابقة
learner = المتعلم
learner-add = شخص آخر…
learner-new = متعلم جديد
learner-about = لكل متعلم تقدمه الخاص في كل مجموعة. ويبقى الاسم في القائمة بعد أن يجيب صاحبه عن سؤال.
learner-name = الاسم
learner-add-yes = إضافة
progress-known = المتقن: { $pairs }
progress-learning = قيد التعلم: { $pairs }
progress-new = الجديد: { $pairs }
progress-lessons = المتقن في كل درس
progress-hardest = أصعب الأزواج
progress-forecast = مراجعات الأيام القادمة
progress-file = التقدم في { $deck }
file-written = تم حفظ { $path }.
forecast-today = اليوم
forecast-last =
    { $days ->
        [one] بعد يوم واحد
        [two] بعد يومين
        [few] بعد { $days } أيام
        [many] بعد { $days } يومًا
       *[other] بعد { $days } يوم
    }
forecast-day = في { $date }: { $words }

## A class. The teacher's screen has the room's own words too.

class-title = اللعب مع الفصل
class-about = على هواتفهم، دون حسابات
class-open-file = فتح ملف
class-open = فتح غرفة
class-chosen =
    { $pairs ->
        [one] { $deck }، زوج واحد
        [two] { $deck }، زوجان
        [few] { $deck }، { $pairs } أزواج
        [many] { $deck }، { $pairs } زوجًا
       *[other] { $deck }، { $pairs } زوج
    }
class-rooms = الغرف السابقة
class-no-rooms = ينضم التلاميذ إلى الغرفة من هواتفهم أو أجهزتهم اللوحية، على شبكة Wi-Fi نفسها التي يستخدمها هذا الحاسوب. وستُحفظ نتائجهم هنا.
class-room =
    { $pupils ->
        [one] الغرفة { $code }، { $time }، تلميذ واحد
        [two] الغرفة { $code }، { $time }، تلميذان
        [few] الغرفة { $code }، { $time }، { $pupils } تلاميذ
        [many] الغرفة { $code }، { $time }، { $pupils } تلميذًا
       *[other] الغرفة { $code }، { $time }، { $pupils } تلميذ
    }
class-unfinished = لم تُغلق الغرفة { $code }. يمكنك متابعتها من «اللعب مع الفصل».
class-take-up = متابعة
class-take-up-named = متابعة الغرفة { $code }
class-results-named = نتائج الغرفة { $code }
class-delete = حذف
class-delete-named = حذف الغرفة { $code }
class-delete-question = حذف الغرفة { $code }؟
class-delete-detail = ستُحذف نتائجها نهائيًا.
class-close = إغلاقها
class-close-first = أغلق الغرفة قبل أن تفتح شيئًا آخر.
class-leader = المركز { $rank }: { $name }، برصيد { $score }
class-exported = النتائج في { $path }.
task-reading-results = قراءة النتائج
results-done = تم

## Homework and paper

homework = الواجبات
homework-handed-in = ما تم تسليمه
homework-about = اختر مجموعة وشاركها. وحين يرسل التلاميذ ملفاتهم أو رموزهم، أفلتها أو الصقها هنا، بأي عدد تشاء دفعة واحدة.
homework-open = فتح ملفات
homework-paste = لصق الرموز
homework-detail =
    { $pupils ->
        [one] { $game }، تلميذ واحد، آخر جمع في { $time }
        [two] { $game }، تلميذان، آخر جمع في { $time }
        [few] { $game }، { $pupils } تلاميذ، آخر جمع في { $time }
        [many] { $game }، { $pupils } تلميذًا، آخر جمع في { $time }
       *[other] { $game }، { $pupils } تلميذ، آخر جمع في { $time }
    }
homework-results-named = نتائج { $title }
homework-delete-named = حذف نتائج { $title }
homework-delete-question = حذف هذه النتائج؟
homework-delete-detail = سيُحذف من هنا كل ما تم تسليمه في «{ $title }».
share-game = اللعبة
share-pairs = أزواج كل تلميذ
share-title = العنوان
share-file = ملف واحد
share-file-about = للحواسيب
share-link = رابط أو رمز QR
share-link-about = للهواتف أيضًا
share-scorm = SCORM
share-scorm-about = لمنصة Moodle
link-page = عنوان صفحة Parlour
link-needs-a-page = يحتاج الرابط إلى استضافة صفحة Parlour في مكان ما، مثل موقع مدرستك. اكتب عنوانها كاملًا، وفي أوله https. تنتقل الكلمات داخل الرابط نفسه، فلا يُرفع أي شيء.
link-qr = رمز QR للرابط
link-copy = نسخ الرابط
link-copied = تم النسخ
link-save-qr = حفظ رمز QR
link-file-instead = مشاركة ملف بدلًا منه
link-back = رجوع
print-what = النوع
print-sets = النسخ
print-size = الحجم
print-backs = الظهر
print-save = حفظ في ملف
print-about-cards = { $size } لكل نسخة علامة تميزها. وخيار «الظهر» للطباعة على الوجهين.
print-about-questions = لكل نسخة ترتيبها الخاص، ونماذج الإجابة في النهاية.
desktop-print-opened = طُلب من متصفحك فتح الملف.
page-printing = تناسب الصفحة ورق A4 وLetter بمقياس 100%.
page-printing-backs = اطبع على الوجهين مع القلب على الحافة الطويلة، وقص من الوجه الأمامي.
page-copy-this = انسخ هذا الرابط
