### Arabic, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Joining and quoting

unknown-choice = ليس هناك { $what } باسم «{ $given }»؛ اختر { $choices }
between-items = { "، " }
between-long-items = { "؛ " }
between-sentences = { " " }
list-and = { $others } و{ $last }
list-or = { $others } أو { $last }
list-and-more = { $named } و{ $more } غيرها
verbatim = { $text }
sentence = { $phrase }.
date = { $day }/{ $month }/{ $year }
date-and-time = { $date }، { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = لا تلميحات في لعبة الذاكرة، فالتذكر هو اللعبة؛ وستجد تحليلًا في النهاية
no-hint-betting = التلميحات للعب اليد؛ ضع رهانك أولًا
no-hint-no-move = لا توجد حركة تلعبها الآن
review-too-early = لم تنته اللعبة بعد، والتحليل سيكشف أكثر مما ينبغي
category = { $game }، { $kind }
position = الصف { $row }، العمود { $column }
size-malformed = اكتب الحجم بعدد الصفوف ثم x ثم عدد الأعمدة، مثل 4x6
size-too-large = هذا الحجم كبير جدًا
memory-title = لعبة الذاكرة
blackjack-title = بلاك جاك
pacman-title = Pac-Man
memory-about = اقلب البطاقات واعثر على الأزواج
blackjack-about = تغلب على الموزع دون أن تتجاوز 21
pacman-about = التهم كل الكعكات بأقل عدد من الأوامر
memory-score-heading = المحاولات
blackjack-score-heading = الفيشات
memory-guesses =
    { $guesses ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $guesses } محاولات
        [many] { $guesses } محاولة
       *[other] { $guesses } محاولة
    }
blackjack-chips =
    { $chips ->
        [one] فيشة واحدة
        [two] فيشتان
        [few] { $chips } فيشات
        [many] { $chips } فيشة
       *[other] { $chips } فيشة
    }
pacman-commands =
    { $commands ->
        [one] أمر واحد
        [two] أمران
        [few] { $commands } أوامر
        [many] { $commands } أمرًا
       *[other] { $commands } أمر
    }
noun-game = لعبة
replay-setup = إعداد اللعبة غير صحيح: { $why }
replay-move = لا يمكن لعب الحركة { $number }، «{ $command }»: { $why }
replay-showed-otherwise = أظهرت الحركة شيئًا آخر حين لُعبت
unranked-unfinished = لم تنته بعد
unranked-not-solo = لا تُحتسب إلا الألعاب الفردية
unranked-seeded = جرى توزيعها ببذرة عشوائية مختارة
unranked-stacked = كان صندوق الورق مرتبًا مسبقًا
unranked-other-table = لا تُحتسب إلا ألعاب الطاولة الافتراضية
unranked-broke = انتهت دون فيشات للرهان
unranked-scripted = لُعبت عبر بروتوكول JSON
unranked-hinted = استُخدمت فيها تلميحات
unranked-corrected = كان التصحيح مفعلًا
unranked-practice = جرى توزيعها للتدريب
unranked-handmade = ملف حفظها مكتوب يدويًا
name-numbered = { $name } { $number }
name-you = اللاعب
name-player = لاعب
play-computers-turn = الدور الآن للحاسوب

## Playing cards

not-a-rank = النص «{ $text }» ليس رتبة ورقة: استخدم A أو عددًا من 2 إلى 10 أو J أو Q أو K
not-a-suit = النص «{ $text }» ليس نوع ورقة: استخدم C أو D أو H أو S
not-a-card = النص «{ $text }» ليس ورقة لعب: اكتب A أو عددًا من 2 إلى 10 أو J أو Q أو K، ثم C أو D أو H أو S، مثل 10H
card = { $rank } { $suit }
rank-ace = آس
rank-two = اثنان
rank-three = ثلاثة
rank-four = أربعة
rank-five = خمسة
rank-six = ستة
rank-seven = سبعة
rank-eight = ثمانية
rank-nine = تسعة
rank-ten = عشرة
rank-jack = ولد
rank-queen = ملكة
rank-king = ملك
suit-clubs = سباتي
suit-diamonds = ديناري
suit-hearts = قلوب
suit-spades = بستوني

## Decks

deck-numbers = الأعداد
deck-numbers-about = الأعداد من 1 فصاعدًا
noun-deck = مجموعة
deck-letters = الحروف
deck-letters-about = حرف لاتيني كبير وحرفه الصغير
deck-colours = الألوان
deck-colours-about = ألوان مع أسمائها
deck-animals = الحيوانات
deck-animals-about = صور حيوانات
deck-toys = الألعاب
deck-toys-about = صور دمى وألعاب
deck-symbols = الرموز
deck-symbols-about = صور علامات وأشكال
deck-treasure = الكنز
deck-treasure-about = صور من رحلة البحث عن الكنز
deck-playing-cards = ورق اللعب
deck-playing-cards-about = أوراق اللعب كلها، وهي 52 ورقة
deck-sums = الجمع
deck-sums-about = عملية جمع حتى 10 + 10 وناتجها
deck-times-tables = جدول الضرب
deck-times-tables-about = عملية ضرب حتى 12 × 12 وناتجها
deck-french = الفرنسية
deck-french-about = كلمة فرنسية ومعناها بالإنجليزية
deck-sounds = الأصوات
deck-sounds-about = أصوات تميز بينها
not-media = تسمى الوسائط بالصيغة emoji:EMOJI أو card:CARD أو synth:NAME أو sha256:HASH
deck-has-words = كلمات
deck-has-colours = ألوان
deck-has-pictures = صور
deck-has-sounds = أصوات
showing-word = كلمة
showing-picture = صورة
showing-sound = صوت
showing-word-and-picture = كلمة وصورة
noun-showing = طريقة عرض
not-a-language = النص «{ $given }» ليس لغة؛ اكتب رمزًا مثل es أو pt-BR، أو اسمًا مثل Spanish
showing-other-way-round = الترتيب معكوس في هذه المجموعة؛ اختر { $swapped }
showing-impossible = ليس في الوجه { $number } من هذه المجموعة { $showing } للعرض؛ اختر: { $possible }
quoted = «{ $text }»
quoted-pair = «{ $first } / { $second }»
deck-too-small = عدد الأزواج المتاحة في مجموعة «{ $deck }» هو { $capacity }، وهذه اللوحة تحتاج إلى { $wanted }
deck-more-clashes = وحالات أخرى عددها { $left_out }
deck-too-alike = { $shortfall }. وهذه متشابهة جدًا فلا تجتمع في لوحة واحدة: { $clashes }
deck-name =
    { $name ->
        [numbers] الأعداد
        [letters] الحروف
        [colours] الألوان
        [animals] الحيوانات
        [toys] الألعاب
        [symbols] الرموز
        [treasure] الكنز
        [playing-cards] ورق اللعب
        [sums] الجمع
        [times-tables] جدول الضرب
        [french] الفرنسية
        [sounds] الأصوات
       *[other] { $name }
    }
built-in-label =
    { $name ->
        [dog] كلب
        [cat] قطة
        [mouse] فأر
        [rabbit] أرنب
        [fox] ثعلب
        [bear] دب
        [panda] باندا
        [koala] كوالا
        [tiger] نمر
        [lion] أسد
        [cow] بقرة
        [pig] خنزير
        [frog] ضفدع
        [monkey] قرد
        [hen] دجاجة
        [penguin] بطريق
        [duck] بطة
        [owl] بومة
        [bat] خفاش
        [horse] حصان
        [bee] نحلة
        [butterfly] فراشة
        [snail] حلزون
        [ladybird] دعسوقة
        [turtle] سلحفاة
        [snake] ثعبان
        [octopus] أخطبوط
        [crab] سلطعون
        [fish] سمكة
        [dolphin] دلفين
        [whale] حوت
        [shark] قرش
        [crocodile] تمساح
        [zebra] حمار وحشي
        [elephant] فيل
        [giraffe] زرافة
        [camel] جمل
        [sheep] خروف
        [hedgehog] قنفذ
        [parrot] ببغاء
        [flamingo] فلامنغو
        [peacock] طاووس
        [swan] بجعة
        [kangaroo] كنغر
        [rhino] وحيد القرن
        [hippo] فرس النهر
        [goat] ماعز
        [deer] غزال
        [sloth] كسلان
        [ant] نملة
        [teddy-bear] دبدوب
        [balloon] بالون
        [kite] طائرة ورقية
        [yo-yo] يويو
        [dice] نرد
        [jigsaw] أحجية
        [football] كرة قدم
        [basketball] كرة سلة
        [tennis-ball] كرة تنس
        [ping-pong] كرة طاولة
        [badminton] ريشة طائرة
        [skittles] بولينغ
        [darts] لعبة السهام
        [skateboard] لوح تزلج
        [scooter] سكوتر
        [bicycle] دراجة
        [roller-skate] حذاء تزلج
        [sledge] زلاجة
        [train] قطار
        [car] سيارة
        [fire-engine] سيارة إطفاء
        [tractor] جرار
        [helicopter] مروحية
        [rocket] صاروخ
        [boat] قارب
        [robot] روبوت
        [dinosaur] ديناصور
        [unicorn] يونيكورن
        [drum] طبل
        [trumpet] بوق
        [guitar] غيتار
        [piano] بيانو
        [paints] ألوان
        [video-game] لعبة فيديو
        [boomerang] بومرانغ
        [nesting-dolls] دمى روسية
        [star] نجمة
        [heart] قلب
        [moon] هلال
        [sun] شمس
        [lightning] برق
        [flame] لهب
        [drop] قطرة
        [rainbow] قوس قزح
        [spiral] دوامة
        [clover] برسيم
        [note] نغمة
        [bell] جرس
        [anchor] مرساة
        [peace] سلام
        [yin-yang] ين ويانغ
        [recycling] إعادة تدوير
        [infinity] لانهاية
        [atom] ذرة
        [snowflake] ندفة ثلج
        [tick] علامة صح
        [cross] علامة خطأ
        [question] استفهام
        [exclamation] تعجب
        [plus] زائد
        [divide] قسمة
        [circle] دائرة
        [square] مربع
        [triangle] مثلث
        [diamond] معيّن
        [no-entry] ممنوع الدخول
        [warning] تحذير
        [flag] علم
        [padlock] قفل
        [light-bulb] مصباح
        [hourglass] ساعة رملية
        [magnet] مغناطيس
        [gem] جوهرة
        [crown] تاج
        [ring] خاتم
        [coin] عملة
        [money-bag] كيس نقود
        [trophy] كأس
        [medal] ميدالية
        [key] مفتاح
        [map] خريطة
        [compass] بوصلة
        [scroll] مخطوطة
        [urn] جرة
        [crystal-ball] كرة بلورية
        [beads] خرز
        [pearl] لؤلؤة
        [shell] صدفة
        [dagger] خنجر
        [shield] درع
        [bow] قوس
        [trident] رمح ثلاثي
        [wand] عصا سحرية
        [potion] شراب سحري
        [oil-lamp] مصباح زيت
        [candle] شمعة
        [telescope] تلسكوب
        [pickaxe] معول
        [island] جزيرة
        [volcano] بركان
        [castle] قلعة
        [statue] تمثال
        [dragon] تنين
        [mermaid] حورية بحر
        [genie] مارد
        [skull] جمجمة
        [feather] ريشة
        [mirror] مرآة
        [red] أحمر
        [orange] برتقالي
        [yellow] أصفر
        [lime] أخضر فاتح
        [green] أخضر
        [teal] أزرق مخضر
        [turquoise] فيروزي
        [sky-blue] سماوي
        [blue] أزرق
        [navy] كحلي
        [purple] بنفسجي
        [lilac] ليلكي
        [magenta] فوشيا
        [pink] وردي
        [maroon] عنابي
        [brown] بني
        [beige] بيج
        [white] أبيض
        [grey] رمادي
        [black] أسود
        [beep] نغمة تنبيه
        [bubbles] فقاعات
        [buzz] طنين
        [chirp] زقزقة
        [cuckoo] وقواق
        [doorbell] جرس الباب
        [fanfare] لحن النصر
        [gong] صنج
        [heartbeat] نبض القلب
        [horn] بوق سيارة
        [laser] ليزر
        [siren] صفارة إنذار
        [telephone] هاتف
        [tick-tock] تكتكة
        [whistle] صفير
        [wind] ريح
       *[other] { $name }
    }

## Memory

memory-not-a-move = الحركة هي «flip» ثم رقم الصف ثم رقم العمود، مثل «flip 2 3»
memory-refusal-no-tile = لا توجد بطاقة في { $position }
memory-refusal-already-up = البطاقة في { $position } مكشوفة بالفعل
memory-refusal-same-half = هناك { $tile } على اللوحة بالفعل؛ اقلب الآن بطاقة { $other } من النصف الآخر
memory-refusal-miss-showing = البطاقتان الأخيرتان غير متطابقتين، ويجب تغطيتهما أولًا
memory-refusal-no-miss = لا توجد بطاقتان غير متطابقتين لتغطيتهما
memory-refusal-over = انتهت اللعبة
memory-flipped = دور { $name }: ظهرت بطاقة { $face } في { $position }.
memory-matched-twins = تطابق!
memory-matched = تطابق: { $first } و{ $second }!
memory-missed = لا تطابق: { $first } و{ $second }.
memory-finished =
    { $guesses ->
        [one] اكتملت الأزواج كلها ({ $pairs }) في محاولة واحدة.
        [two] اكتملت الأزواج كلها ({ $pairs }) في محاولتين.
        [few] اكتملت الأزواج كلها ({ $pairs }) في { $guesses } محاولات.
        [many] اكتملت الأزواج كلها ({ $pairs }) في { $guesses } محاولة.
       *[other] اكتملت الأزواج كلها ({ $pairs }) في { $guesses } محاولة.
    }
memory-won-with =
    { $pairs ->
        [one] الفوز من نصيب { $name }، برصيد زوج واحد!
        [two] الفوز من نصيب { $name }، برصيد زوجين!
        [few] الفوز من نصيب { $name }، برصيد { $pairs } أزواج!
        [many] الفوز من نصيب { $name }، برصيد { $pairs } زوجًا!
       *[other] الفوز من نصيب { $name }، برصيد { $pairs } زوج!
    }
memory-tied-with =
    { $pairs ->
        [one] تعادل بين { $names }، برصيد زوج واحد لكل لاعب.
        [two] تعادل بين { $names }، برصيد زوجين لكل لاعب.
        [few] تعادل بين { $names }، برصيد { $pairs } أزواج لكل لاعب.
        [many] تعادل بين { $names }، برصيد { $pairs } زوجًا لكل لاعب.
       *[other] تعادل بين { $names }، برصيد { $pairs } زوج لكل لاعب.
    }
memory-a-question = سؤال
memory-an-answer = إجابة
memory-layout-out-of-range = عدد بطاقات اللوحة من { $least } إلى { $most } (وأزواجها من { $fewest_pairs } إلى { $most_pairs })، وليس { $tiles }
memory-layout-odd-size = عدد البطاقات في الحجم { $size } هو { $tiles }، والأزواج تحتاج إلى عدد زوجي؛ جرب { $even }
memory-layout-odd-tiles = عدد البطاقات { $tiles }، والأزواج تحتاج إلى عدد زوجي
memory-layout-columns = عدد البطاقات ({ $tiles }) لا يقبل القسمة على عدد الأعمدة ({ $columns })
memory-easy-about = قلما يتذكر بطاقة رآها مرة واحدة
memory-medium-about = يتذكر آخر دور أو دورين
memory-hard-about = يتذكر عدة أدوار سابقة
memory-perfect-about = لا ينسى شيئًا
memory-master-about = لا ينسى شيئًا، ويعرف متى لا يكشف لك شيئًا
memory-easy = سهل
memory-medium = متوسط
memory-hard = صعب
memory-perfect = مثالي
memory-master = خبير
memory-easy-computer = حاسوب سهل
memory-medium-computer = حاسوب متوسط
memory-hard-computer = حاسوب صعب
memory-perfect-computer = حاسوب مثالي
memory-master-computer = حاسوب خبير
memory-keys-differ = للبطاقتين اللتين تعرضان «{ $label }» مفتاحان مختلفان؛ انقل المفتاح مع وجهه
memory-headline = اكتملت كل الأزواج!
memory-headline-won = الفوز من نصيب { $name }!
memory-progress = { $deck } { $size }، الأزواج: { $found } من { $pairs }، { $detail }
memory-category-in-halves = { $board } بنصفين
memory-category = { $deck } { $size }
memory-category-short =
    { $pairs ->
        [one] { $deck } { $size } (زوج واحد)
        [two] { $deck } { $size } (زوجان)
        [few] { $deck } { $size } ({ $pairs } أزواج)
        [many] { $deck } { $size } ({ $pairs } زوجًا)
       *[other] { $deck } { $size } ({ $pairs } زوج)
    }
memory-verdict = عدد المحاولات { $guesses }، والذاكرة المثالية تحتاج إلى { $perfect } في المتوسط.
memory-verdict-all = مجموع المحاولات { $guesses }، والذاكرة المثالية تحتاج إلى { $perfect } في المتوسط.
memory-verdict-seat =
    حصيلة { $name }: { $pairs ->
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
    } في { $guesses ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $guesses } محاولات
        [many] { $guesses } محاولة
       *[other] { $guesses } محاولة
    } ({ $slips }).
memory-slip-key = الهفوة أن تخطئ مع أن شريكة البطاقة الأولى قد ظهرت من قبل.
memory-no-slips = بلا هفوات
memory-slips =
    { $slips ->
        [one] هفوة واحدة
        [two] هفوتان
        [few] { $slips } هفوات
        [many] { $slips } هفوة
       *[other] { $slips } هفوة
    }
memory-setup-unpaired =
    { $tiles ->
        [one] المفتاح { $key } موجود على بطاقة واحدة، والزوج بطاقتان
        [two] المفتاح { $key } موجود على بطاقتين، والزوج بطاقتان
        [few] المفتاح { $key } موجود على { $tiles } بطاقات، والزوج بطاقتان
        [many] المفتاح { $key } موجود على { $tiles } بطاقة، والزوج بطاقتان
       *[other] المفتاح { $key } موجود على { $tiles } بطاقة، والزوج بطاقتان
    }
memory-setup-same-half = بطاقتا المفتاح { $key } كلتاهما في النصف نفسه
memory-setup-seats = عدد اللاعبين في لعبة الذاكرة من 1 إلى { $most }، وليس { $seats }

## Blackjack

blackjack-time-to-bet = حان وقت الرهان
blackjack-time-to-insure = حان وقت التأمين أو رفضه
blackjack-time-to-play = حان وقت لعب اليد
blackjack-time-for-dealer = الدور الآن للموزع
blackjack-time-over = انتهت اللعبة
blackjack-refusal-not-a-bet = الرهان من مضاعفات { $least }، من { $least } إلى { $most }
blackjack-refusal-too-few-chips =
    { $needed ->
        [one] تحتاج إلى فيشة واحدة، ولديك { $held }
        [two] تحتاج إلى فيشتين، ولديك { $held }
        [few] تحتاج إلى { $needed } فيشات، ولديك { $held }
        [many] تحتاج إلى { $needed } فيشة، ولديك { $held }
       *[other] تحتاج إلى { $needed } فيشة، ولديك { $held }
    }
blackjack-refusal-not-two-cards = خيار «{ $action }» لأول ورقتين في اليد فقط
blackjack-refusal-not-a-pair = التقسيم لورقتين متساويتين في القيمة فقط
blackjack-refusal-split-limit =
    { $hands ->
        [one] لا تسمح هذه الطاولة بالتقسيم إلى أكثر من يد واحدة
        [two] لا تسمح هذه الطاولة بالتقسيم إلى أكثر من يدين
        [few] لا تسمح هذه الطاولة بالتقسيم إلى أكثر من { $hands } أيدٍ
        [many] لا تسمح هذه الطاولة بالتقسيم إلى أكثر من { $hands } يدًا
       *[other] لا تسمح هذه الطاولة بالتقسيم إلى أكثر من { $hands } يد
    }
blackjack-refusal-no-surrender = لا تسمح هذه الطاولة بالاستسلام
blackjack-refusal-surrender-after-split = لا استسلام بعد التقسيم
blackjack-effect-insure = ضع { $cost } على أن لدى الموزع بلاك جاك، لتربح { $winnings }
blackjack-effect-decline = تابع اللعب دون تأمين
blackjack-effect-hit = خذ ورقة أخرى
blackjack-effect-stand = توقف عند { $points }
blackjack-effect-double = زد الرهان { $stake }، وخذ ورقة واحدة فقط
blackjack-effect-split = زد الرهان { $stake }، والعب كل ورقة يدًا مستقلة
blackjack-effect-surrender = اترك اليد، واسترد { $refund }
blackjack-insure = تأمين
blackjack-decline = رفض
blackjack-hit = سحب
blackjack-stand = توقف
blackjack-double = مضاعفة
blackjack-split = تقسيم
blackjack-surrender = استسلام
blackjack-bet = رهان { $stake }
blackjack-not-a-move = الحركة هي «bet N» أو hit أو stand أو double أو split أو surrender أو insure أو decline
blackjack-making-bust = { $card }، والمجموع { $total }: تجاوز
blackjack-making = { $card }، والمجموع { $total }
blackjack-insured = قرار { $name }: تأمين بقيمة { $stake }.
blackjack-declined = قرار { $name }: رفض التأمين.
blackjack-peeked-blackjack = نظر الموزع إلى ورقته، ولديه بلاك جاك.
blackjack-peeked = نظر الموزع إلى ورقته: ليس لديه بلاك جاك.
blackjack-insurance-settled = نتيجة تأمين { $name }: { $gain }.
blackjack-did-hit = قرار { $name }: سحب، فجاءت { $card }.
blackjack-stood = قرار { $name }: توقف عند { $total }.
blackjack-doubled = قرار { $name }: مضاعفة، فجاءت { $card }.
blackjack-did-split = قرار { $name }: تقسيم.
blackjack-surrendered = قرار { $name }: استسلام.
blackjack-revealed = كشف الموزع { $card }.
blackjack-drew = سحب الموزع { $card }.
blackjack-gain-on-hand = { $gain } في اليد { $hand }
blackjack-settled-blackjack = نتيجة { $name }: { $gain } مع بلاك جاك!
blackjack-settled-push = نتيجة { $name }: { $gain }، مع استرداد الرهان.
blackjack-settled = نتيجة { $name }: { $gain }.
blackjack-shuffled-all = ظهرت ورقة القطع، فأعيد خلط ورق الصندوق.
blackjack-shuffled-discards = نفد ورق الصندوق، فأعيد خلط الأوراق المستعملة.
blackjack-shuffled-extra = الأوراق كلها على الطاولة، ففُتحت رزمة احتياطية.
blackjack-up = بزيادة { $difference }
blackjack-even = بلا ربح ولا خسارة
blackjack-down = بنقص { $difference }
blackjack-finished-with =
    { $chips ->
        [one] رصيد { $name } في النهاية فيشة واحدة ({ $change })
        [two] رصيد { $name } في النهاية فيشتان ({ $change })
        [few] رصيد { $name } في النهاية { $chips } فيشات ({ $change })
        [many] رصيد { $name } في النهاية { $chips } فيشة ({ $change })
       *[other] رصيد { $name } في النهاية { $chips } فيشة ({ $change })
    }
blackjack-over-early =
    { $rounds ->
        [one] انتهت اللعبة بعد جولة واحدة، فالفيشات الباقية لا تكفي للرهان. { $standings }.
        [two] انتهت اللعبة بعد جولتين، فالفيشات الباقية لا تكفي للرهان. { $standings }.
        [few] انتهت اللعبة بعد { $rounds } جولات، فالفيشات الباقية لا تكفي للرهان. { $standings }.
        [many] انتهت اللعبة بعد { $rounds } جولة، فالفيشات الباقية لا تكفي للرهان. { $standings }.
       *[other] انتهت اللعبة بعد { $rounds } جولة، فالفيشات الباقية لا تكفي للرهان. { $standings }.
    }
blackjack-over =
    { $rounds ->
        [one] انتهت اللعبة بعد جولة واحدة. { $standings }.
        [two] انتهت اللعبة بعد جولتين. { $standings }.
        [few] انتهت اللعبة بعد { $rounds } جولات. { $standings }.
        [many] انتهت اللعبة بعد { $rounds } جولة. { $standings }.
       *[other] انتهت اللعبة بعد { $rounds } جولة. { $standings }.
    }
blackjack-won = ربح { $difference }
blackjack-pushed = تعادل
blackjack-lost = خسارة { $difference }
blackjack-hint-chips = { $chips } فيشة
blackjack-hand-too-short = في اليد ورقتان على الأقل
blackjack-hand-bust = هذه اليد تجاوزت 21، فخسرت ولم يبق لها خيار
blackjack-hand-too-many =
    { $decks ->
        [one] عدد أوراق الرتبة { $rank } لا يزيد على { $most } في صندوق من رزمة واحدة
        [two] عدد أوراق الرتبة { $rank } لا يزيد على { $most } في صندوق من رزمتين
        [few] عدد أوراق الرتبة { $rank } لا يزيد على { $most } في صندوق من { $decks } رزم
        [many] عدد أوراق الرتبة { $rank } لا يزيد على { $most } في صندوق من { $decks } رزمة
       *[other] عدد أوراق الرتبة { $rank } لا يزيد على { $most } في صندوق من { $decks } رزمة
    }
blackjack-headline-won = الصدارة من نصيب { $name }!
headline-tie = تعادل!
blackjack-headline-broke = نفدت الفيشات
blackjack-headline-up =
    { $chips ->
        [one] الربح: فيشة واحدة!
        [two] الربح: فيشتان!
        [few] الربح: { $chips } فيشات!
        [many] الربح: { $chips } فيشة!
       *[other] الربح: { $chips } فيشة!
    }
blackjack-headline-even = لا ربح ولا خسارة
blackjack-headline-down =
    { $chips ->
        [one] الخسارة: فيشة واحدة
        [two] الخسارة: فيشتان
        [few] الخسارة: { $chips } فيشات
        [many] الخسارة: { $chips } فيشة
       *[other] الخسارة: { $chips } فيشة
    }
blackjack-progress = الجولة { $round } من { $rounds }، { $detail }
blackjack-category = الطاولة الافتراضية
blackjack-review-key = الأرقام بالفيشات المربوحة. أفضلية الموزع هي متوسط نتيجة أفضل لعب بتلك الرهانات، واللعب هو كلفة الأخطاء، والحظ هو الباقي. يُحكم على القرارات بأوراق اليد نفسها وورقة الموزع المكشوفة، دون عد أي أوراق أخرى.
blackjack-no-choices = لا قرارات
blackjack-no-mistakes =
    { $choices ->
        [one] لا أخطاء في قرار واحد
        [two] لا أخطاء في قرارين
        [few] لا أخطاء في { $choices } قرارات
        [many] لا أخطاء في { $choices } قرارًا
       *[other] لا أخطاء في { $choices } قرار
    }
blackjack-mistakes =
    { $mistakes ->
        [one] خطأ واحد
        [two] خطآن
        [few] { $mistakes } أخطاء
        [many] { $mistakes } خطأ
       *[other] { $mistakes } خطأ
    } في { $choices ->
        [one] قرار واحد
        [two] قرارين
        [few] { $choices } قرارات
        [many] { $choices } قرارًا
       *[other] { $choices } قرار
    }
blackjack-mistakes-costing = { $record }، بكلفة { $cost } فيشة
blackjack-verdict-unlucky = أداء { $name }: { $record }؛ وأخذ الحظ { $luck }.
blackjack-verdict-lucky = أداء { $name }: { $record }؛ وأضاف الحظ { $luck }.
blackjack-house-edge = أفضلية الموزع
blackjack-play = اللعب
blackjack-luck = الحظ
blackjack-result = النتيجة
blackjack-as-the-chart = { $choice } (كما في الجدول)
less-than = أقل من { $number }
name-computer = الحاسوب
blackjack-setup-out-of-range = في بلاك جاك يكون عدد { $what } من { $least } إلى { $most }، وليس { $found }
blackjack-setup-stack =
    { $decks ->
        [one] تتكرر الورقة { $card } في الأوراق المرتبة أكثر مما في صندوق من رزمة واحدة
        [two] تتكرر الورقة { $card } في الأوراق المرتبة أكثر مما في صندوق من رزمتين
        [few] تتكرر الورقة { $card } في الأوراق المرتبة أكثر مما في صندوق من { $decks } رزم
        [many] تتكرر الورقة { $card } في الأوراق المرتبة أكثر مما في صندوق من { $decks } رزمة
       *[other] تتكرر الورقة { $card } في الأوراق المرتبة أكثر مما في صندوق من { $decks } رزمة
    }
blackjack-limit-players = اللاعبين
blackjack-limit-chips = فيشات البداية
blackjack-limit-rounds = الجولات
blackjack-limit-decks = الرزم
blackjack-limit-splitting = الأيدي المسموح بها في التقسيم
blackjack-rule-decks =
    { $decks ->
        [one] رزمة واحدة
        [two] رزمتان
        [few] { $decks } رزم
        [many] { $decks } رزمة
       *[other] { $decks } رزمة
    }
blackjack-rule-pays = بلاك جاك يربح { $odds }
blackjack-rule-stands = الموزع يتوقف عند 17 المرن
blackjack-rule-hits = الموزع يسحب عند 17 المرن
blackjack-rule-split =
    { $hands ->
        [one] التقسيم حتى يد واحدة
        [two] التقسيم حتى يدين
        [few] التقسيم حتى { $hands } أيدٍ
        [many] التقسيم حتى { $hands } يدًا
       *[other] التقسيم حتى { $hands } يد
    }
blackjack-rule-surrender = استسلام متأخر
blackjack-rule-shuffle = خلط في كل جولة
blackjack-natural = بلاك جاك
blackjack-hand-against = اليد { $ranks } ({ $total }) مقابل { $upcard }
blackjack-soft = مرن { $points }
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = ثابت { $points }
blackjack-row-pair = زوج من { $rank }
blackjack-row-aces = زوج من الآس
blackjack-cell = { $row } مقابل { $upcard }
blackjack-rows-two = { $first } أو { $last }
blackjack-rows-range = { $first } إلى { $last }
blackjack-rows-or-less = { $last } أو أقل
blackjack-rows-or-more = { $first } أو أكثر
blackjack-rows-barred = { $hands }، إذا تعذر خيار «{ $action }»
blackjack-upcards-range = { $first } إلى { $last }
blackjack-thumb = { $hands }: { $cases }، وفي غير ذلك { $action }
blackjack-thumb-against = { $action } مقابل { $upcards }
blackjack-thumb-always = { $hands }: { $action } دائمًا
blackjack-never-insure = لا تأخذ التأمين أبدًا
blackjack-cost = { $percent }% من الرهان
blackjack-cost-slight = أقل من { $percent }% من الرهان
blackjack-corrected = في حالة { $cell }، الصواب «{ $answer }» لا «{ $chose }». يكلف هذا الخطأ { $cost } في المتوسط.
blackjack-corrected-insurance = يكلف التأمين { $cost } في المتوسط.
blackjack-corrected-for = تصحيح لعب { $name }: { $correction }
blackjack-hint-agrees = الجدول يوافق: في حالة { $cell }، الأفضل «{ $best }».
blackjack-hint-disagrees = ينصح الجدول بخيار «{ $chart }» في حالة { $cell }، لكن الأفضل مع هذه الأوراق تحديدًا «{ $best }».
drill-title = تدريب بلاك جاك
drill-about = تدرب على بلاك جاك: متى تسحب وتتوقف وتضاعف وتقسم
drill-not-a-move = الحركة هي hit أو stand أو double أو split أو surrender
drill-refusal-unanswered = حدد أولًا ما تفعله بهذه اليد
drill-refusal-answered = سبقت الإجابة عن هذه اليد
drill-setup-hands = عدد الأيدي في التدريب من 1 إلى { $most }، وليس { $found }
drill-setup-blackjack = إحدى الأيدي بلاك جاك، ولا قرار يُتخذ فيها
drill-right = صحيح: في حالة { $cell }، الصواب «{ $answer }».
drill-headline = الصحيح { $right } من { $hands }
drill-progress = اليد { $hand } من { $hands }
drill-verdict-perfect = لعبت كل الأيدي وفق الجدول.
drill-verdict-missed =
    { $missed ->
        [one] اليد التي أخطأت فيها ستعود في تدريبك القادم.
        [two] اليدان اللتان أخطأت فيهما ستعودان مع التدريب.
        [few] الأيدي التي أخطأت فيها ({ $missed }) ستعود مع التدريب.
        [many] الأيدي التي أخطأت فيها ({ $missed }) ستعود مع التدريب.
       *[other] الأيدي التي أخطأت فيها ({ $missed }) ستعود مع التدريب.
    }
drill-record = الخانات التي تدربت عليها: { $seen } من { $cells }، ونسبة الصواب { $percent }%.
drill-record-none = لم تتدرب على أي خانة بعد.
no-hint-drill = لا تلميحات في التدريب؛ انظر إلى الجدول

## Pac-Man

pacman-hint-left = استدر يسارًا.
pacman-hint-right = استدر يمينًا.
pacman-hint-move = تقدم.
pacman-hint-exact =
    { $commands ->
        [one] يحتاج أفضل مسار من هنا إلى أمر واحد.
        [two] يحتاج أفضل مسار من هنا إلى أمرين.
        [few] يحتاج أفضل مسار من هنا إلى { $commands } أوامر.
        [many] يحتاج أفضل مسار من هنا إلى { $commands } أمرًا.
       *[other] يحتاج أفضل مسار من هنا إلى { $commands } أمر.
    }
pacman-hint-found =
    { $commands ->
        [one] يحتاج أفضل مسار معروف من هنا إلى أمر واحد.
        [two] يحتاج أفضل مسار معروف من هنا إلى أمرين.
        [few] يحتاج أفضل مسار معروف من هنا إلى { $commands } أوامر.
        [many] يحتاج أفضل مسار معروف من هنا إلى { $commands } أمرًا.
       *[other] يحتاج أفضل مسار معروف من هنا إلى { $commands } أمر.
    }
pacman-par = المعيار
pacman-par-found = المعيار (أفضل ما عُرف)
pacman-par-is-exact = أقل عدد ممكن من الأوامر
pacman-par-is-found = أفضل مسار معروف
pacman-verdict-beaten = تفوقت على أفضل مسار معروف، فصارت نتيجتك ({ $par }) هي المعيار!
pacman-verdict-made = المعيار { $par }، وهو { $what }، وقد حققته!
pacman-verdict-over = المعيار { $par }، وهو { $what }. زدت عليه بمقدار { $over }.
pacman-command-left = يسار
pacman-command-right = يمين
pacman-command-move = تقدم
noun-command = أمر
pacman-over = لم تبق أي كعكة
pacman-facing-up = الأعلى
pacman-facing-right = اليمين
pacman-facing-down = الأسفل
pacman-facing-left = اليسار
pacman-bumped = اصطدم Pac-Man بالحافة وبقي في مكانه.
pacman-ate = أكل Pac-Man كعكة!
pacman-finished =
    { $commands ->
        [one] اكتملت الشبكة بعد أمر واحد.
        [two] اكتملت الشبكة بعد أمرين.
        [few] اكتملت الشبكة بعد { $commands } أوامر.
        [many] اكتملت الشبكة بعد { $commands } أمرًا.
       *[other] اكتملت الشبكة بعد { $commands } أمر.
    }
pacman-headline = أكلت كل الكعكات!
pacman-progress = شبكة { $size }، الكعكات: { $eaten } من { $cookies }، { $commands }
pacman-category =
    { $cookies ->
        [one] شبكة { $size } فيها كعكة واحدة
        [two] شبكة { $size } فيها كعكتان
        [few] شبكة { $size } فيها { $cookies } كعكات
        [many] شبكة { $size } فيها { $cookies } كعكة
       *[other] شبكة { $size } فيها { $cookies } كعكة
    }
pacman-repeated = { $command }×{ $times }
pacman-setup-size = في الشبكة خانتان على الأقل، وأقصى حجم لها { $most }x{ $most }، وليس { $size }
pacman-setup-no-cookies = لا توجد كعكات
pacman-setup-cookie = لا مكان لكعكة في { $position }
pacman-not-a-density = اكتب النسبة المئوية للخانات التي فيها كعكة، عددًا صحيحًا من 1 إلى 100
pacman-none-eaten = لا شيء، إذ لم تؤكل أي كعكة
pacman-eaten-of = { $eaten } من { $cookies }
pacman-score-heading = الأوامر
pacman-moves-among = أوامر التقدم منها
pacman-cookies-eaten = الكعكات المأكولة
pacman-commands-per-cookie = الأوامر لكل كعكة

## Mazes

maze-title = المتاهات
maze-about = اعبر مع Pac-Man بين الأشباح، خطوة خطوة
maze-level = المستوى { $number }
maze-level-title = المستوى { $number }
maze-dated-title = متاهة { $date }
maze-drawn-title = متاهتك الخاصة
maze-not-yet = لم يأت ذلك اليوم بعد
maze-of-the-day-dated = متاهة { $date }
maze-drawn = متاهة من تصميمك
maze-not-a-level = اكتب مستوى من 1 إلى { $last }، أو «today»، أو تاريخًا بالصيغة YYYY-MM-DD: 2027-01-31
maze-chapter-ideas = فكرة بعد فكرة
maze-chapter-two = شبحان
maze-chapter-three = ثلاثة أشباح
maze-chapter-four = أربعة أشباح
maze-ghost-eaten = أُكل { $ghost }.
maze-pacer = المكوك
maze-rover = الجوال
maze-hunter = الصياد
maze-echo = الصدى
maze-pacer-rule = المكوك يروح ويجيء في خط مستقيم.
maze-rover-rule = الجوال يسير والجدار عن يمينه.
maze-hunter-rule = الصياد يسلك أقصر طريق إليك.
maze-echo-rule = الصدى يكرر خطوتك الأخيرة إن استطاع.
maze-idea-cookies = التهم كل الكعكات.
maze-idea-order = الترتيب مهم. أكمل المتاهة بعدد خطوات المعيار لتنال ثلاث نجوم.
maze-idea-tunnel = الفتحة في الحافة نفق إلى الجهة المقابلة.
maze-idea-first-ghost = يخطو الشبح كلما خطوت. ابتعد عن خانته التالية، ولا تقابله وجهًا لوجه.
maze-idea-ghost = هذا هو { $ghost }. لكل شبح قاعدة يسير عليها.
maze-idea-escape = الأشباح لا تدخل الأنفاق أبدًا.
maze-idea-pellet =
    { $steps ->
        [one] حبة القوة تجمد الأشباح مدة خطوة واحدة، فتستطيع أكلها.
        [two] حبة القوة تجمد الأشباح مدة خطوتين، فتستطيع أكلها.
        [few] حبة القوة تجمد الأشباح مدة { $steps } خطوات، فتستطيع أكلها.
        [many] حبة القوة تجمد الأشباح مدة { $steps } خطوة، فتستطيع أكلها.
       *[other] حبة القوة تجمد الأشباح مدة { $steps } خطوة، فتستطيع أكلها.
    }
maze-not-a-move = الحركة هي «go up» أو «go down» أو «go left» أو «go right» أو undo أو retry
maze-refusal-wall = في هذا الاتجاه جدار
maze-refusal-caught = أمسك بك { $ghost }، فتراجع أو أعد المحاولة
maze-refusal-at-the-start = لا توجد خطوة تتراجع عنها
maze-ate-pellet =
    { $steps ->
        [one] تجمدت الأشباح مدة خطوة واحدة.
        [two] تجمدت الأشباح مدة خطوتين.
        [few] تجمدت الأشباح مدة { $steps } خطوات.
        [many] تجمدت الأشباح مدة { $steps } خطوة.
       *[other] تجمدت الأشباح مدة { $steps } خطوة.
    }
maze-ate-ghost = أكلت { $ghost }!
maze-caught = أمسك بك { $ghost }!
maze-caught-head-on = قابلت { $ghost } وجهًا لوجه!
maze-caught-standing = دخلت خانة { $ghost }!
maze-finished =
    { $steps ->
        [one] اكتملت المتاهة في خطوة واحدة.
        [two] اكتملت المتاهة في خطوتين.
        [few] اكتملت المتاهة في { $steps } خطوات.
        [many] اكتملت المتاهة في { $steps } خطوة.
       *[other] اكتملت المتاهة في { $steps } خطوة.
    }
maze-steps =
    { $steps ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $steps } خطوات
        [many] { $steps } خطوة
       *[other] { $steps } خطوة
    }
maze-stars =
    { $stars ->
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
maze-stars-of = النجوم: { $stars } من { $most }
maze-headline =
    { $stars ->
        [3] ثلاث نجوم!
        [2] نجمتان!
       *[other] نجمة واحدة!
    }
maze-progress = { $level }، الكعكات: { $eaten } من { $cookies }
maze-score-heading = الخطوات
maze-hint-exact =
    { $steps ->
        [one] اتجه إلى { $way }. يحتاج أفضل مسار من هنا إلى خطوة واحدة.
        [two] اتجه إلى { $way }. يحتاج أفضل مسار من هنا إلى خطوتين.
        [few] اتجه إلى { $way }. يحتاج أفضل مسار من هنا إلى { $steps } خطوات.
        [many] اتجه إلى { $way }. يحتاج أفضل مسار من هنا إلى { $steps } خطوة.
       *[other] اتجه إلى { $way }. يحتاج أفضل مسار من هنا إلى { $steps } خطوة.
    }
maze-hint-found =
    { $steps ->
        [one] اتجه إلى { $way }. يحتاج أفضل مسار معروف من هنا إلى خطوة واحدة.
        [two] اتجه إلى { $way }. يحتاج أفضل مسار معروف من هنا إلى خطوتين.
        [few] اتجه إلى { $way }. يحتاج أفضل مسار معروف من هنا إلى { $steps } خطوات.
        [many] اتجه إلى { $way }. يحتاج أفضل مسار معروف من هنا إلى { $steps } خطوة.
       *[other] اتجه إلى { $way }. يحتاج أفضل مسار معروف من هنا إلى { $steps } خطوة.
    }
maze-hint-lost = تراجع. لا سبيل إلى الفوز من هنا.
maze-hint-none-found = تراجع. لم نجد سبيلًا إلى الفوز من هنا.
maze-par-is-exact = أقل عدد ممكن من الخطوات
maze-verdict-lost-par = ضاعت فرصة تحقيق المعيار عند الخطوة { $step }.
maze-verdict-two-stars =
    { $steps ->
        [one] لتنال نجمتين، لا تزد على خطوة واحدة.
        [two] لتنال نجمتين، لا تزد على خطوتين.
        [few] لتنال نجمتين، لا تزد على { $steps } خطوات.
        [many] لتنال نجمتين، لا تزد على { $steps } خطوة.
       *[other] لتنال نجمتين، لا تزد على { $steps } خطوة.
    }
maze-setup-impossible = لا يمكن الفوز في هذه المتاهة
maze-setup-too-hard = لم نجد سبيلًا إلى الفوز في هذه المتاهة
maze-picture-shape = تُرسم المتاهة بعدد فردي من الأسطر، من 3 إلى { $most }، وفي كل سطر العدد الفردي نفسه من الرموز، من 3 إلى { $most }
maze-picture-symbol = لا مكان للرمز «{ $symbol }» في { $position } من رسم المتاهة، ففي الرسم جدران بين الخانات، وPac-Man واحد، وعلى الأكثر { $cookies } من الكعكات و{ $pellets } من حبات القوة وشبح واحد من كل نوع
maze-picture-empty = تحتاج المتاهة إلى Pac-Man وكعكة

## Saves, scores and settings

file-read-only = الملف للقراءة فقط
file-is-folder = هذا مجلد
file-is-device = يحجز Windows هذا الاسم لجهاز؛ اختر اسمًا آخر
file-links-in-circle = روابطه تدور في حلقة مغلقة
store-no-folder = ليس لهذا المستخدم مجلد بيانات؛ اضبط PARLOUR_HOME على مجلد يستخدمه Parlour
store-occupied = المسار { $path } موجود بالفعل
store-too-large = الملف { $path } كبير جدًا: الحد الأقصى لملف الحفظ { $most } ميبيبايت
store-browser-unusable = تعذر استخدام مساحة تخزين المتصفح: { $cause }
store-browser-unwritable = تعذرت الكتابة في مساحة تخزين المتصفح: { $cause }
store-gone = تعذر العثور على هذه اللعبة في مساحة تخزين المتصفح: فقد انتهت أو حُذفت
cannot-create = تعذر إنشاء { $path }: { $cause }
cannot-delete = تعذر حذف { $path }: { $cause }
cannot-list = تعذر عرض محتويات { $path }: { $cause }
cannot-read = تعذرت قراءة { $path }: { $cause }
cannot-read-scores = تعذرت قراءة أفضل النتائج في { $path }: { $cause }
cannot-record-name = تعذر تسجيل الاسم في { $path }: { $cause }
cannot-record-score = تعذر تسجيل النتيجة في { $path }: { $cause }
cannot-remove = تعذرت إزالة { $path }: { $cause }
cannot-restore = تعذرت استعادة { $path }: { $cause }
cannot-tidy = تعذر تنظيف { $path }: { $cause }
cannot-write = تعذرت كتابة { $path }: { $cause }
cannot-write-into = تعذرت الكتابة في { $path }: { $cause }
folder-locked = أقفل برنامج آخر المجلد
json-mistake-at = { $mistake } في السطر { $line }، العمود { $column }
json-quoted = `{ $text }`
json-unknown-field = حقل غير معروف `{ $name }`، والمتوقع { $known }
json-unknown-word = كلمة غير معروفة `{ $word }`، والمتوقع { $known }
json-missing-field = الحقل `{ $name }` مفقود
json-repeated-field = الحقل `{ $name }` مكرر
json-expected = المتوقع { $wanted }
json-trailing-comma = فاصلة زائدة
json-text-after-end = نص بعد النهاية
json-not-json = نص ليس بصيغة JSON
json-want-number-up-to = عدد صحيح لا يزيد على { $most }
json-want-number = عدد صحيح
json-want-text = نص بين علامتي اقتباس
json-want-truth = القيمة true أو false
json-want-level = مستوى من 1 إلى { $last }، أو تاريخ
json-want-list = قائمة
json-want-object = كائن
json-want-hexadecimal = 16 رقمًا بالنظام الست عشري
json-wrong-value = الموجود { $found }، والمتوقع { $wanted }
json-empty = الملف فارغ
json-not-text = السطر { $line } ليس نصًا بترميز { $encoding }
json-not-an-object = أوله { $start }، وليس { "{" }
json-cut-off = الملف مقطوع عند السطر { $line }
json-newer = الملف بالصيغة الأحدث { $found }، وهذا الإصدار من Parlour يقرأ الصيغة { $newest }
saving-failing = لا يجري حفظ هذه اللعبة: { $why }
saving-recovered = عاد حفظ هذه اللعبة إلى العمل.
saving-moved = تغير الملف { $from } من مكان آخر، فصارت هذه اللعبة تُحفظ في { $to }
no-chance = لم يوفر النظام أعدادًا عشوائية للخلط: { $cause }
protocol-help = أرسل أحد الأوامر المذكورة في «legal» في سطر مستقل، أو «hint» أو «quit». وللإملاء أرسل «answer» ثم النص.
save-unplayable = تعذر فتح { $path }: { $fault }. لم يتغير الملف؛ { $remedy }
top-five = أفضل خمس نتائج: { $kind }
standing-placed = هذا هو المركز { $rank } بين أفضل خمس نتائج!
standing-elsewhere = انتهت هذه اللعبة أول مرة في مكان آخر، وتلك النتيجة هي المعتمدة.
standing-unranked = هذه اللعبة خارج الترتيب: { $why }.
standing-unrecorded = لم تُسجل هذه النتيجة: { $why }.
save-not-an-object = هذا ليس ملف حفظ من Parlour، فملف الحفظ نص JSON أوله { "{" }؛ وهذا أوله { $start }
save-no-format = هذا ليس ملف حفظ من Parlour: ليس فيه رقم «format» من 1 فصاعدًا
save-no-game = هذا ليس ملف حفظ من Parlour: ليس فيه اسم «game»
remedy-later = قد يفتحه إصدار أحدث من Parlour
remedy-check = تأكد من أنه الملف الصحيح
remedy-mend = أصلحه، أو احذفه للتخلي عن اللعبة
remedy-restore = استعده من نسخة، أو احذفه
scores-bad-header = ترويسة الملف غير مفهومة
scores-stuck = الملف تالف ({ $why })، وتعذر نقله جانبًا: { $cause }
scores-no-format = الملف لا يذكر صيغته
scores-newer = النتائج بالصيغة { $found }، وهذا الإصدار من Parlour يقرأ الصيغة { $newest }؛ يرجى تحديث Parlour
scores-bad-row = النتيجة رقم { $number }: { $why }
score-wrong-key = مسجلة تحت مفتاح خاطئ
score-bad-date = تاريخها غير صالح
scores-set-aside = كان ملف أفضل النتائج تالفًا ({ $why })، فنُقل جانبًا باسم { $aside }. عدد النتائج التي أمكن إنقاذها: { $rescued }.
settings-newer = الملف { $path } من إصدار أحدث من Parlour؛ يرجى تحديث هذا الإصدار
settings-damaged = الملف { $path } تالف: { $why }؛ أصلحه أو احذفه
line-not-utf-8 = هذا السطر ليس نصًا بترميز UTF-8
line-too-long = هذا السطر أطول من { $most } بايت

## Reading a deck

deck-file-nonsense = محتوى الملف غير مفهوم
not-a-deck = تعذر إنشاء مجموعة من { $name }: { $fault }
fault-empty = المحتوى فارغ؛ استخدم قائمة في كل سطر منها زوج، مثل dog,Hund، أو مجلد صور
fault-foreign = هذا الملف { $what }؛ { $instead }
fault-save = هذه لعبة محفوظة؛ افتحها بالأمر parlour resume
fault-damaged = هذا الملف { $what } وفيه تلف ({ $cause })؛ أعد حفظه أو تنزيله
fault-index = تعذر فتح deck.json الذي فيه: { $why }
fault-locked = الملف محمي بكلمة مرور؛ احفظ نسخة منه دونها
fault-too-large = الحجم كبير جدًا: { $limit }
fault-bomb = يبدو الملف قنبلة zip: فك ضغط { $entry } سيضاعف الحجم { $times } مرة
fault-several-lists = فيه عدة قوائم ({ $lists })؛ افتح القائمة التي تريدها
fault-no-such = ليس فيه { $what } باسم «{ $given }»؛ بل فيه { $choices }
fault-no-pairs = ليس فيه أزواج: { $why }
fault-unfetched = تعذر تحميل الجزء الذي يقرؤه من Parlour؛ تحقق من الاتصال وأعد المحاولة
fault-awaited = ما زال التحميل جاريًا
noun-anki-package = حزمة Anki
noun-h5p-package = حزمة H5P
noun-spreadsheet = جدول بيانات
noun-zip = أرشيف zip
noun-file = ملف
noun-document = مستند
noun-json = مستند JSON
noun-kvtml = مستند KVTML
noun-sugar = لعبة Sugar Memorize
foreign-zip = أرشيف zip مضغوط بطريقة غير معتادة
instead-of-zip = فك ضغطه، واستخدم المجلد
file-is-address = هذا عنوان ويب، ولا يجري تنزيل أي شيء
file-missing = لا يوجد ملف بهذا الاسم
folder-unopenable = تعذر فتح المجلد
file-not-ordinary = هذا ليس ملفًا عاديًا
file-outside = الملف خارج مجلد المجموعة
remark-shortened = اختُصرت الإجابات الطويلة ({ $sides }) إلى أول سطر أو جملة، مثل «{ $example }»
anki-not-a-database = ملاحظاته ليست قاعدة بيانات
remark-media-list = تعذرت قراءة قائمة الوسائط: { $fault }
remark-media-missing = هناك صور أو أصوات مفقودة أو تتعذر قراءتها (عددها { $sides })، فبقيت أزواجها دونها، مثل زوج «{ $example }»
remark-files-left-out = استُبعدت صور أو أصوات (عددها { $files })، فبقيت أزواجها دونها، مثل { $example }
remark-list-inside = الأزواج مأخوذة من { $list } الذي بداخله
remark-list-unreadable = تعذرت قراءة { $list }: { $fault }
remark-files-unused = هناك صور أو أصوات لا تذكرها القائمة (عددها { $files })، مثل { $example }
list-names-no-files = القائمة لا تذكر أيًا من الصور أو الأصوات
instead-paste = انسخ قائمة الكلمات منه والصقها، أو احفظ القائمة بصيغة CSV أو نصًا عاديًا
instead-unpack = فك ضغطه واستخدم المجلد، أو حوله إلى أرشيف zip
foreign-word = مستند Word من النوع القديم
instead-of-word = احفظه بصيغة .docx، أو انسخ قائمة الكلمات منه والصقها
foreign-binary = ليس نصًا ولا أي نوع آخر من المجموعات
instead-of-binary = استخدم قائمة أو جدول بيانات أو حزمة Anki أو H5P أو مجلد صور. وإن كان نصًا بترميز UTF-16 دون علامة ترتيب البايتات، فاحفظه بترميز UTF-8، أو أضف في الطرفية الخيار --encoding utf-16le أو utf-16be
foreign-pdf = مستند PDF
foreign-rtf = مستند نص منسق
foreign-database = قاعدة بيانات
instead-of-database = إن كانت من Anki، فصدّر المجموعة منه في حزمة .apkg
foreign-gzip = أرشيف gzip
foreign-7z = أرشيف بصيغة 7-Zip
foreign-rar = أرشيف RAR
foreign-utf-32 = نص بترميز UTF-32
remedy-utf-8 = أعد حفظه بترميز UTF-8
foreign-media = صورة واحدة أو صوت واحد
instead-of-media = ضع اثنين أو أكثر في مجلد، واستخدم المجلد
foreign-html = صفحة ويب
foreign-xml = مستند XML
instead-of-xml = احفظ القائمة بصيغة CSV، أو ضع صور SVG في مجلد واستخدمه
foreign-powerpoint = عرض PowerPoint
foreign-xlsb = مصنف Excel ثنائي
instead-of-xlsb = احفظه بصيغة .xlsx
foreign-iwork = مستند Numbers أو Pages أو Keynote
instead-of-iwork = صدّره بصيغة Excel أو CSV أو نصًا عاديًا
foreign-opendocument = عرض أو رسم بصيغة OpenDocument
foreign-epub = كتاب إلكتروني
h5p-no-content = ليس فيه content.json
foreign-h5p = نشاط H5P من نوع آخر
instead-of-h5p = استخدم Memory Game أو Dialog Cards أو Flashcards، أو الكلمات في قائمة
file-of-deck-missing = الملف مفقود
remark-names-stay-text = الخلايا التي تشبه أسماء الملفات (عددها { $cells }) تبقى نصًا ({ $example })
remark-other-sheets = لم تُقرأ الأوراق الأخرى: { $sheets }
deck-newer = الملف بصيغة أحدث؛ قد يفتحه إصدار أحدث من Parlour
it-is-damaged = الملف تالف: { $why }
limit-list = الحد الأقصى للقائمة أو جدول البيانات { $most } ميغابايت
limit-unpacked = الحد الأقصى لنص المجموعة بعد فك ضغطه { $most } ميغابايت
limit-package = الحد الأقصى للحزمة مع وسائطها { $most } ميغابايت
limit-page = الحد الأقصى لما تفتحه الصفحة دفعة واحدة { $most } ميغابايت
limit-media = الحد الأقصى للصورة أو الصوت { $most } ميغابايت
limit-rows = الحد الأقصى لعدد صفوف المجموعة { $most }
limit-columns = الحد الأقصى لعدد أعمدة المجموعة { $most }
limit-cells = الحد الأقصى لعدد خلايا المجموعة { $most }
limit-files = الحد الأقصى لعدد ملفات المجلد أو الحزمة { $most }
limit-asked-on-paper = الحد الأقصى لعدد الأزواج في ورقة العمل أو الاختبار { $most }؛ اختر درسًا أو بعض الصفوف
limit-homework = الحد الأقصى لعدد الأزواج في الواجب { $most }؛ اختر درسًا أو بعض الصفوف
limit-homework-with-files = الحد الأقصى لعدد الأزواج ذات الصور أو التسجيلات في الواجب { $most }؛ اختر درسًا أو بعض الصفوف
limit-homework-files = الحد الأقصى لصور الواجب وأصواته { $most } ميغابايت؛ اختر درسًا أو بعض الصفوف
limit-hand-ins = الحد الأقصى لملف التسليم { $most } ميغابايت
limit-codes = الحد الأقصى لعدد الرموز في الملف الواحد { $most }
noun-encoding = ترميز
noun-separator = فاصل
noun-row-separator = فاصل صفوف
noun-html = تنسيق html
noun-bullets = تعداد نقطي
noun-hidden = خلايا مخفية
noun-sheet = ورقة
noun-header = صف عناوين
noun-columns = أعمدة
option-not-columns = حدد عمودين بالرقم أو بالاسم، مثل 1,3 أو word,meaning
option-not-a-separator = اكتب النص نفسه، أو اسمًا مثل tab أو none
option-not-an-encoding = حدد ترميزًا مثل utf-8 أو utf-16 أو windows-1252 أو windows-1251 أو shift-jis
option-not-rows = حدد الصف الأول والأخير، مثل 21-40
pair-incomplete = الزوج { $number }: { $why }
pair-repeats = هو نفسه الزوج { $first }
noun-column = عمود
cancelled = ألغيت العملية
no-pairs-below-header = لا شيء تحت صف العناوين
no-pairs-no-rows = لا توجد صفوف
no-pairs-all-skipped = جرى تخطيها كلها ({ $rows })، مثل { $example }
source-anki-package = حزمة Anki
source-anki-text = نص مصدّر من Anki
source-files = عدة ملفات
source-folder = مجلد
source-h5p = نشاط H5P
source-document = مستند
source-json = نص JSON
source-kvtml = مفردات KVTML
source-markdown = نص Markdown
source-sugar = لعبة Sugar Memorize
source-kept-deck = مجموعة من مكتبة Parlour
source-list = قائمة
source-spreadsheet = جدول بيانات
source-zip = أرشيف zip
finding-yes = نعم
finding-no = لا
finding-header = نعم، الصف { $row } ({ $names })
finding-one-column = { $first } على الوجهين
finding-columns-of = { $chosen }، من بين { $all }
finding-side-by-side =
    { $pairs ->
        [one] { $layout } (قائمة واحدة)
        [two] { $layout } (قائمتان متجاورتان)
        [few] { $layout } ({ $pairs } قوائم متجاورة)
        [many] { $layout } ({ $pairs } قائمة متجاورة)
       *[other] { $layout } ({ $pairs } قائمة متجاورة)
    }
finding-articles = { $layout }، أي { $chosen }، وكل اسم مع أداته
finding-gaps-filled = { $layout }، أي { $chosen }، مع ملء الفراغات من عمود آخر
finding-sheets = عدة أوراق معًا: { $sheets }
column-empty = { $number } (فارغ)
column-titled = { $number } ({ $title })
pairs =
    { $pairs ->
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
    }
tally-files-skipped = الملفات المتخطاة: { $files }
tally-rows-skipped = الصفوف المتخطاة: { $rows }
tally-repeats = المكرر: { $rows }
tally-overfull = صفوف فيها خلية زائدة: { $rows }
summary-sides = { $first } و{ $second }
summary-lessons =
    { $lessons ->
        [one] في درس واحد
        [two] في درسين
        [few] في { $lessons } دروس
        [many] في { $lessons } درسًا
       *[other] في { $lessons } درس
    }
row-note = الصف { $row }: { $why }
row-on-sheet = الورقة { $sheet }، { $note }
row-with-words = { $why }: { $words }
row-heading = هذا عنوان: { $words }
row-form = هذا سطر لملء البيانات: { $words }
row-unused = ليس فيه كلمات: { $words }
row-formula = فيه معادلة لم تُحفظ قيمتها (افتح الملف في برنامج جداول وأعد حفظه)
row-comment = هذا تعليق: { $words }
row-above-header = يقع فوق صف العناوين: { $words }
row-garbled = ليس نصًا بترميز { $encoding }
row-side-empty = { $side } فارغ
row-side-too-long =
    { $most ->
        [one] { $side } أطول من حرف واحد
        [two] { $side } أطول من حرفين
        [few] { $side } أطول من { $most } أحرف
        [many] { $side } أطول من { $most } حرفًا
       *[other] { $side } أطول من { $most } حرف
    }
row-repeats = تكرار للصف { $row }
row-extra-cells = عدد خلاياه { $cells } وليس { $usual }: { $extra }
row-file = الملف { $name }: { $why }
row-empty-card = البطاقة بلا صورة
side-first = الوجه الأول
side-second = الوجه الثاني
source-several =
    { $files ->
        [one] ملف واحد
        [two] ملفان
        [few] { $files } ملفات
        [many] { $files } ملفًا
       *[other] { $files } ملف
    }
remark-idle-options = ليس في هذا النوع ({ $kind }) { $settings } للاختيار
remark-folder-left-out = استُبعد { $path }؛ افتح المجلد بمفرده
source-missing = لا يوجد ملف أو مجلد بهذا الاسم
part-no-lessons = لا يوجد درس «{ $given }»، فالمجموعة بلا دروس؛ اختر صفوفًا بدلًا منه
part-no-such-lesson = لا يوجد درس «{ $given }»؛ دروس المجموعة: { $lessons }
part-more-lessons = { $more } غيرها
part-no-such-rows = لا أزواج في الصفوف { $given }؛ الأزواج في الصفوف { $rows }

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = «{ $first }» مع «{ $second }»
doubt-quoted = «{ $text }»
doubt-close-second = يمكن أيضًا قراءة المحتوى بطريقة أخرى، تجمع { $example }.
doubt-plain-list = قد يكون المحتوى أيضًا قائمة بسيطة، يقترن فيها «{ $example }» بنفسه.
doubt-sideways = يبدو أن الكلمات ممتدة على صفين، فاعتُبر كل عمود زوجًا.
doubt-unused-columns = هناك أعمدة أخرى فيها كلمات ولم تُستخدم (عددها { $count })، وهي التي فيها { $columns }.
doubt-no-meaning = لا يبدو أن هناك عمودًا للمعاني، فجرى جمع { $example }.
doubt-unsplit = لا يبدو أن شيئًا يفصل الكلمة عن معناها، لذا تعرض بطاقتا الزوج السطر كله، مثل «{ $example }».
doubt-whole-cells = اعتُبرت كل خلية زوجًا كاملًا، مثل «{ $example }»، لا وجهًا واحدًا منه.
doubt-pair-as-header = اعتُبر الصف الأول أسماء للأعمدة، لكنه قد يكون زوجًا: «{ $words }».
doubt-header-as-pair = اعتُبر الصف الأول زوجًا، لكنه قد يكون أسماء الأعمدة: «{ $words }».
doubt-rows-left-out =
    { $rows ->
        [one] جرى استبعاد صف واحد. انظر { $example }.
        [two] جرى استبعاد صفين. انظر { $example }.
        [few] جرى استبعاد { $rows } صفوف. انظر { $example }.
        [many] جرى استبعاد { $rows } صفًا. انظر { $example }.
       *[other] جرى استبعاد { $rows } صف. انظر { $example }.
    }
doubt-overfull =
    { $rows ->
        [one] في صف واحد محتوى زائد على بقية الصفوف، وقد حُذفت الزيادة. انظر { $example }.
        [two] في صفين محتوى زائد على بقية الصفوف، وقد حُذفت الزيادة. انظر { $example }.
        [few] في { $rows } صفوف محتوى زائد على بقية الصفوف، وقد حُذفت الزيادة. انظر { $example }.
        [many] في { $rows } صفًا محتوى زائد على بقية الصفوف، وقد حُذفت الزيادة. انظر { $example }.
       *[other] في { $rows } صف محتوى زائد على بقية الصفوف، وقد حُذفت الزيادة. انظر { $example }.
    }
doubt-continued = ضُمت الأسطر الخالية من الفاصل (عددها { $sides }) إلى ما فوقها، كما في «{ $example }».
doubt-stray-quote =
    { $cells ->
        [one] في موضع واحد، بدءًا من الصف { $row }، تضم علامات الاقتباس أسطرًا قد تكون صفوفًا مستقلة. ربما كُتبت تلك العلامات سهوًا.
        [two] في موضعين، بدءًا من الصف { $row }، تضم علامات الاقتباس أسطرًا قد تكون صفوفًا مستقلة. ربما كُتبت تلك العلامات سهوًا.
        [few] في { $cells } مواضع، بدءًا من الصف { $row }، تضم علامات الاقتباس أسطرًا قد تكون صفوفًا مستقلة. ربما كُتبت تلك العلامات سهوًا.
        [many] في { $cells } موضعًا، بدءًا من الصف { $row }، تضم علامات الاقتباس أسطرًا قد تكون صفوفًا مستقلة. ربما كُتبت تلك العلامات سهوًا.
       *[other] في { $cells } موضع، بدءًا من الصف { $row }، تضم علامات الاقتباس أسطرًا قد تكون صفوفًا مستقلة. ربما كُتبت تلك العلامات سهوًا.
    }
doubt-code-page = لا يذكر الملف ترميز حروفه، و{ $encoding } مجرد تخمين. تأكد من صحة كتابة «{ $example }».
doubt-hidden-rows = استُبعدت الصفوف المخفية (عددها { $rows })، وربما أخفاها عامل تصفية.
doubt-hidden-columns = قد يكون الوجه الآخر لكل زوج في عمود مخفي، وهو مستبعد.
doubt-hidden-sheet = الأوراق الظاهرة كلها فارغة، فقُرئت الورقة المخفية «{ $sheet }».
doubt-numbers-left-out = حُذفت الأرقام من بدايات الأسطر، لكنها قد تكون جزءًا من الكلمات.
doubt-hyphens-kept = بقيت الشرطات في بدايات الأسطر، لكنها قد تكون علامات تعداد فقط.
doubt-other-sheets =
    { $count ->
        [one] هناك أزواج أيضًا في { $sheets }، لكنها بعناوين أو لغات أخرى، فجرى استبعاد ورقة واحدة.
        [two] هناك أزواج أيضًا في { $sheets }، لكنها بعناوين أو لغات أخرى، فجرى استبعاد ورقتين.
        [few] هناك أزواج أيضًا في { $sheets }، لكنها بعناوين أو لغات أخرى، فجرى استبعاد { $count } أوراق.
        [many] هناك أزواج أيضًا في { $sheets }، لكنها بعناوين أو لغات أخرى، فجرى استبعاد { $count } ورقة.
       *[other] هناك أزواج أيضًا في { $sheets }، لكنها بعناوين أو لغات أخرى، فجرى استبعاد { $count } ورقة.
    }
doubt-other-lists = في جزء آخر من الملف أزواج أيضًا، لكنها تختلف عن البقية، فاستُبعد. وهو يجمع { $example }.
doubt-sheet-too-large = استُبعدت الورقة «{ $sheet }» وما بعدها، لأن { $limit }.
doubt-unformatted = قد تظهر بعض الأعداد أو التواريخ (عددها { $sides }) بغير شكلها في الورقة، مثل «{ $example }».
doubt-xls-baselines = في الملف رموز مرتفعة أو منخفضة، كما في 10³، وتُقرأ رموزًا عادية. احفظه بصيغة .xlsx لتبقى كما هي.
doubt-maths = هناك معادلات أعقد من أن تعرضها بطاقة (عددها { $sides })، فتظهر كما كُتبت، مثل «{ $example }».
doubt-formula = في الملف معادلة أعقد من أن تعرضها بطاقة، وربما فقدت معناها: «{ $example }».
doubt-file-names = لم نجد بجوار الملف الصور أو الأصوات التي يذكرها، لذا تعرض البطاقات أسماء مثل «{ $example }».

## Pictures and sounds

foreign-svg = رسم فيه كلمات أو صورة فوتوغرافية، ويحتاج إلى برنامج سطح المكتب
instead-of-svg = صدّره بصيغة PNG
media-neither = الملف ليس صورة ولا صوتًا
media-other-picture = لا يمكن قراءة صور { $format }؛ صدّرها بصيغة JPEG
media-other-sound = لا يمكن تشغيل أصوات { $format }؛ صدّرها بصيغة MP3 أو WAV
media-too-many-pixels = الصورة كبيرة جدًا: { $width }x{ $height } بكسل، والحد الأقصى { $most } ميغابكسل
media-too-intricate = الرسم معقد جدًا؛ صدّره بصيغة PNG
media-damaged-picture = الملف تالف، أو ليس صورة
media-damaged-sound = الملف تالف، أو ليس صوتًا
media-lost = الملف مفقود أو تغير
media-blank = هذا رسم ليس فيه شيء يُرى
doubt-loose-pictures = استُبعدت الصور المثبتة بالصفحة (عددها { $pictures }). ثبتها بخلاياها لتظهر.
media-avif = لا يقرأ Parlour صور AVIF إلا في المتصفح؛ افتحها هناك، أو صدّرها بصيغة JPEG
media-too-long =
    { $minutes ->
        [one] مدة الصوت تزيد على دقيقة واحدة؛ قصّره، أو احفظه بصيغة MP3
        [two] مدة الصوت تزيد على دقيقتين؛ قصّره، أو احفظه بصيغة MP3
        [few] مدة الصوت تزيد على { $minutes } دقائق؛ قصّره، أو احفظه بصيغة MP3
        [many] مدة الصوت تزيد على { $minutes } دقيقة؛ قصّره، أو احفظه بصيغة MP3
       *[other] مدة الصوت تزيد على { $minutes } دقيقة؛ قصّره، أو احفظه بصيغة MP3
    }
media-film = هذا فيديو، وليس صوتًا
media-other-codec = الصوت مضغوط بطريقة لا يمكن تشغيلها، مثل HE-AAC أو الصوت المحيطي؛ صدّره بصيغة MP3 أو WAV

## The library

media-unsaved = لا يجري حفظ صور هذه اللعبة وأصواتها: { $why }
tidy-nothing = لا شيء يحتاج إلى تنظيف.
tidy-will-delete = يوفر التنظيف { $size }، ويحذف نهائيًا: { $what }.
tidy-outside-saves = أي لعبة محفوظة خارج مجلد البيانات ستعرض الأسماء بدلًا منها.
tidy-spares = سيبقى { $files } من ملفات الصور والأصوات من أجل الألعاب المحفوظة في { $folder }، ومنها المنتهية.
tidy-decks =
    { $decks ->
        [one] مجموعة مزالة واحدة
        [two] مجموعتان مزالتان
        [few] { $decks } مجموعات مزالة
        [many] { $decks } مجموعة مزالة
       *[other] { $decks } مجموعة مزالة
    }
tidy-decks-named = { $decks } ({ $names })
tidy-files = { $files } من ملفات الصور والأصوات التي لا تحتاج إليها أي لعبة محفوظة
tidy-deleted = تم حذف ما يلي: { $what }.
tidy-deleted-nothing = لم يُحذف شيء.
kilobytes = { $kilobytes } كيلوبايت
megabytes = { $megabytes } ميغابايت
library-taken = توجد بالفعل مجموعة باسم «{ $name }»
library-in-the-way = توجد الآن مجموعة أخرى باسم «{ $name }»، والمجموعة المزالة في { $removed }
library-changed = تغيرت المجموعة «{ $name }» في مكان آخر بعد فتحها هنا
library-no-pairs = لا توجد أزواج لحفظها
library-no-pairs-because = لا توجد أزواج لحفظها: { $why }
library-unusable-pair = لم تُحفظ المجموعة؛ عدّل الزوج { $row } أو أزله: { $why }
library-too-large = المجموعة أكبر من أن تُحفظ: { $limit }
library-damaged = تعذر فتح { $path }: { $why }
deck-name-empty = تحتاج المجموعة إلى اسم
deck-name-too-long =
    { $most ->
        [one] لا يزيد اسم المجموعة على حرف واحد
        [two] لا يزيد اسم المجموعة على حرفين
        [few] لا يزيد اسم المجموعة على { $most } أحرف
        [many] لا يزيد اسم المجموعة على { $most } حرفًا
       *[other] لا يزيد اسم المجموعة على { $most } حرف
    }
deck-name-unusable = لا يصح أن يبدأ اسم المجموعة بشرطة (-) أو نقطة (.)، ولا أن يحتوي على شرطة مائلة أو رمز تحكم
deck-name-built-in = الاسم «{ $name }» لمجموعة مدمجة؛ اختر اسمًا آخر

## Exporting and printing

printout-cards = بطاقات
printout-worksheet = ورقة عمل
printout-test = اختبار
card-size-small = صغير
card-size-medium = متوسط
card-size-large = كبير
card-size-giant = ضخم
card-size-about =
    { $pairs ->
        [one] مقاس البطاقة { $width } في { $height } مم، وفي الورقة زوج واحد.
        [two] مقاس البطاقة { $width } في { $height } مم، وفي الورقة زوجان.
        [few] مقاس البطاقة { $width } في { $height } مم، وفي الورقة { $pairs } أزواج.
        [many] مقاس البطاقة { $width } في { $height } مم، وفي الورقة { $pairs } زوجًا.
       *[other] مقاس البطاقة { $width } في { $height } مم، وفي الورقة { $pairs } زوج.
    }
emoji-credit = صور الرموز التعبيرية: Twemoji، برخصة CC BY 4.0
paper-advice = اختر «طباعة» من قائمة المتصفح، أو اضغط Ctrl+P. تناسب الصفحة ورق A4 وLetter بمقياس 100%.
paper-only-twins = في «{ $deck }» الكلمات نفسها على الوجهين، فلا شيء يُسأل عنه؛ اطبع بطاقات
paper-no-words = ليس في «{ $deck }» كلمات للكتابة؛ أضف أسماء إلى صورها، أو اطبع ورقة عمل
paper-too-many-sets = الحد الأقصى لعدد النسخ من مجموعة بهذا الحجم { $most }
questions-name = الاسم
questions-date = التاريخ
questions-score = الدرجة (من { $pairs })
questions-key = الإجابات: { $deck }
questions-match = اكتب في كل مربع حرف ما يناسبه.
questions-write = اكتب ما يقابل كلًا مما يلي.
questions-write-in = اكتب ما يقابل كلًا مما يلي باللغة { $language }.
questions-also-right = أو { $others }
questions-print =
    { $sets ->
        [1] افتح الملف في متصفح واطبعه؛ نموذج الإجابة في آخره، في صفحة مستقلة
       *[other] افتح الملف في متصفح واطبعه؛ نسخه ({ $sets }) مختلفة الترتيب، ونماذج إجاباتها في آخره
    }
questions-unasked =
    { $pairs ->
        [one] جرى استبعاد زوج واحد لعدم وجود كلمات للكتابة
        [two] جرى استبعاد زوجين لعدم وجود كلمات للكتابة
        [few] جرى استبعاد { $pairs } أزواج لعدم وجود كلمات للكتابة
        [many] جرى استبعاد { $pairs } زوجًا لعدم وجود كلمات للكتابة
       *[other] جرى استبعاد { $pairs } زوج لعدم وجود كلمات للكتابة
    }
cards-sheet = قص على الخطوط المتقطعة. الورقة { $sheet } من { $sheets }
cards-sheet-of-set = قص على الخطوط المتقطعة. النسخة { $set }، الورقة { $sheet } من { $sheets }
cards-both-sides = اطبع على الوجهين مع القلب على الحافة الطويلة، وقص من الوجه الأمامي
cards-print =
    { $sheets ->
        [one] افتح الملف في متصفح واطبعه: ورقة واحدة بمقاس A4 أو Letter
        [two] افتح الملف في متصفح واطبعه: ورقتان بمقاس A4 أو Letter
        [few] افتح الملف في متصفح واطبعه: { $sheets } أوراق بمقاس A4 أو Letter
        [many] افتح الملف في متصفح واطبعه: { $sheets } ورقة بمقاس A4 أو Letter
       *[other] افتح الملف في متصفح واطبعه: { $sheets } ورقة بمقاس A4 أو Letter
    }
written-as-labels =
    { $pairs ->
        [one] في زوج واحد صور أو أصوات أو ألوان، والقائمة لا تحفظ إلا أسماءها؛ صدّر أرشيف zip للاحتفاظ بها
        [two] في زوجين صور أو أصوات أو ألوان، والقائمة لا تحفظ إلا أسماءها؛ صدّر أرشيف zip للاحتفاظ بها
        [few] في { $pairs } أزواج صور أو أصوات أو ألوان، والقائمة لا تحفظ إلا أسماءها؛ صدّر أرشيف zip للاحتفاظ بها
        [many] في { $pairs } زوجًا صور أو أصوات أو ألوان، والقائمة لا تحفظ إلا أسماءها؛ صدّر أرشيف zip للاحتفاظ بها
       *[other] في { $pairs } زوج صور أو أصوات أو ألوان، والقائمة لا تحفظ إلا أسماءها؛ صدّر أرشيف zip للاحتفاظ بها
    }
written-without-languages = لا مكان في القائمة للغتي الوجهين، بخلاف الصيغتين .xlsx و.zip
written =
    { $pairs ->
        [one] تم حفظ زوج واحد في { $path }.
        [two] تم حفظ زوجين في { $path }.
        [few] تم حفظ { $pairs } أزواج في { $path }.
        [many] تم حفظ { $pairs } زوجًا في { $path }.
       *[other] تم حفظ { $pairs } زوج في { $path }.
    }
write-no-pairs = لا يمكن حفظ أي زوج في { $path }
write-no-pairs-because = لا يمكن حفظ أي زوج في { $path }: { $why }
write-own-source = الملف { $path } هو مصدر هذه المجموعة، والكتابة فيه ستمحو بقية محتواه؛ اختر اسمًا آخر
write-too-large = سيكون الملف { $path } أكبر من أن يُفتح مجددًا: { $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] الأفريقانية
        [am] الأمهرية
        [ar] العربية
        [be] البيلاروسية
        [bg] البلغارية
        [bn] البنغالية
        [bo] التبتية
        [br] البريتونية
        [bs] البوسنية
        [ca] الكتالونية
        [cs] التشيكية
        [cy] الويلزية
        [da] الدنماركية
        [de] الألمانية
        [el] اليونانية
        [en] الإنجليزية
        [eo] الإسبرانتو
        [es] الإسبانية
        [et] الإستونية
        [eu] الباسكية
        [fa] الفارسية
        [fi] الفنلندية
        [fil] التاغالوغية
        [fr] الفرنسية
        [ga] الأيرلندية
        [gd] الغيلية
        [gl] الجاليكية
        [gu] الغوجاراتية
        [haw] الهاوائية
        [he] العبرية
        [hi] الهندية
        [hr] الكرواتية
        [hu] المجرية
        [hy] الأرمنية
        [id] الإندونيسية
        [is] الأيسلندية
        [it] الإيطالية
        [ja] اليابانية
        [ka] الجورجية
        [kk] الكازاخية
        [km] الخميرية
        [kn] الكانادية
        [ko] الكورية
        [la] اللاتينية
        [lo] اللاوية
        [lt] الليتوانية
        [lv] اللاتفية
        [mi] الماورية
        [mk] المقدونية
        [ml] المالايالامية
        [mn] المنغولية
        [mr] الماراثية
        [ms] الملايوية
        [my] البورمية
        [ne] النيبالية
        [nl] الهولندية
        [nn] النرويجية الجديدة
        [no] النرويجية
        [pa] البنجابية
        [pl] البولندية
        [pt] البرتغالية
        [ro] الرومانية
        [ru] الروسية
        [sa] السنسكريتية
        [si] السنهالية
        [sk] السلوفاكية
        [sl] السلوفينية
        [so] الصومالية
        [sq] الألبانية
        [sr] الصربية
        [sv] السويدية
        [sw] السواحلية
        [ta] التاميلية
        [te] التيلوغوية
        [th] التايلاندية
        [tr] التركية
        [uk] الأوكرانية
        [ur] الأردية
        [uz] الأوزبكية
        [vi] الفيتنامية
        [yi] اليديشية
        [yo] اليوروبية
        [yue] الكانتونية
        [zh] الصينية
        [zh-Hant] الصينية التقليدية
        [zu] الزولوية
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] الحيوانات
        [birds] الطيور
        [sea] البحر
        [food] الطعام
        [fruit] الفواكه
        [vegetables] الخضراوات
        [clothes] الملابس
        [body] الجسم
        [health] الصحة
        [people] الناس
        [jobs] المهن
        [home] البيت
        [school] المدرسة
        [town] المدينة
        [transport] المواصلات
        [weather] الطقس
        [nature] الطبيعة
        [sport] الرياضة
        [music] الموسيقى
        [toys] الألعاب
        [tools] الأدوات
        [symbols] الرموز
        [treasure] الكنز
       *[other] { $name }
    }
vocabulary-unknown = لا توجد كلمات باللغة { $name }؛ اللغات المتاحة: { $tags }
vocabulary-awaited = يجري تحميل الكلمات
sound-not-working = الصوت لا يعمل: { $cause }
sound-no-device = لم يُعثر على جهاز صوت
microphone-not-working = تعذر التسجيل: { $cause }
microphone-missing = لم يُعثر على ميكروفون
voice-none = لا يوجد صوت للغة { $name }، فلن تُنطق كلماتها. ثبت الحزمة espeak-ng، ففيها معظم اللغات، ثم أعد تشغيل Parlour.
voice-none-on-macos = لا يوجد صوت للغة { $name }، فلن تُنطق كلماتها. أضف صوتًا من «إعدادات النظام» ثم «تسهيلات الاستخدام» ثم «المحتوى المنطوق»، وأعد تشغيل Parlour.
voice-none-on-windows = لا يوجد صوت للغة { $name }، فلن تُنطق كلماتها. أضف صوتًا من «الإعدادات» ثم «الوقت واللغة» ثم «الكلام»، وأعد تشغيل Parlour.
voice-none-in-page = ليس في هذا الجهاز صوت للغة { $name }، فلن تُنطق كلماتها. أضف صوتًا من إعدادات النطق أو اللغات، ثم أعد تحميل الصفحة.
voice-none-in-espeak = ليس في eSpeak NG صوت للغة { $name }، فلن تُنطق كلماتها. يمكنك تسجيلها في المحرر داخل نافذة البرنامج.
voice-no-kanji = صوت اللغة اليابانية لا يقرأ الكانجي، فلن تُنطق إلا الكلمات المكتوبة بالكانا أو المرفقة بنطقها.
voice-failed = لم يعمل صوت اللغة { $name }، فلن تُنطق كلماتها.

## Match, quiz and spell

match-title = مطابقة
quiz-title = مسابقة
spell-title = إملاء
learn-title = تعلّم
match-about = طابق بين بطاقات كلها مكشوفة
quiz-about = اختر الوجه الآخر من بين عدة خيارات
spell-about = اكتب الوجه الآخر
match-score-heading = الثواني
match-seconds = { $seconds } ثانية
match-category =
    { $pairs ->
        [one] { $deck }، زوج واحد
        [two] { $deck }، زوجان
        [few] { $deck }، { $pairs } أزواج
        [many] { $deck }، { $pairs } زوجًا
       *[other] { $deck }، { $pairs } زوج
    }
no-hint-exercise = لا تلميحات هنا؛ يمكنك تخطي السؤال لترى إجابته
unranked-unscored = ليس لهذا النوع من الألعاب قائمة بأفضل النتائج
gentle-encouragement = جرب بطاقة أخرى.
gentle-praise = أحسنت!
exercise-not-a-move = الحركة هي pick ثم رقم، أو choose ثم رقم، أو answer ثم نص، أو skip أو overrule
exercise-refusal-match = هذه مطابقة، فالحركة هي pick ثم رقم
exercise-refusal-quiz = هذه مسابقة، فالحركة هي choose ثم رقم، أو skip
exercise-refusal-spell = المطلوب كتابة هذه الكلمة، فالحركة هي answer ثم النص، أو skip
exercise-refusal-out-of-range = اكتب رقمًا من 1 إلى { $most }
exercise-refusal-matched = سبقت مطابقة هذه البطاقة
exercise-refusal-too-long =
    { $most ->
        [one] لا تزيد الإجابة على حرف واحد
        [two] لا تزيد الإجابة على حرفين
        [few] لا تزيد الإجابة على { $most } أحرف
        [many] لا تزيد الإجابة على { $most } حرفًا
       *[other] لا تزيد الإجابة على { $most } حرف
    }
exercise-refusal-overrule = لا يمكن الاعتراض إلا على إجابة مكتوبة لم تُحتسب صحيحة للتو
exercise-refusal-not-asking = لا يوجد سؤال مطروح الآن
exercise-refusal-over = انتهى التمرين
exercise-setup-size = يجب أن يضم التمرين خطوة على الأقل، وألا يزيد عدد أسئلته على { $most }
exercise-setup-step = الخطوة { $number } لا تناسب أسئلتها
exercise-no-words = ليس في «{ $deck }» كلمات للكتابة على هذا الوجه؛ اطلب الوجه الآخر، أو العب مسابقة
exercise-no-choices = الإجابات المختلفة في «{ $deck }» أقل من أن تكفي للاختيار
exercise-pair = مقابل «{ $prompt }» هو «{ $answer }»
exercise-right = صحيح: { $pair }.
exercise-slip = اقتربت: { $pair }.
exercise-wrong = ليس هذه المرة: { $pair }.
exercise-not-a-pair = هاتان ليستا زوجًا.
exercise-overruled = صارت الإجابة محسوبة صحيحة.
exercise-finished = الصحيح من أول مرة: { $right } من { $pairs }.
exercise-time = الوقت المستغرق: { $time }.
exercise-none-missed = لا أخطاء.
exercise-missed =
    { $missed ->
        [one] أخطأت في زوج واحد.
        [two] أخطأت في زوجين.
        [few] أخطأت في { $missed } أزواج.
        [many] أخطأت في { $missed } زوجًا.
       *[other] أخطأت في { $missed } زوج.
    }
exercise-headline = انتهيت!
exercise-headline-perfect = بلا أخطاء!
exercise-progress = { $deck }، { $done } من { $total }

## Learning

learn-headline = هذا يكفي الآن!
learn-headline-nothing = لا شيء لليوم
learn-nothing = لا أزواج للمراجعة، ولا زوج جديد لليوم.
learn-left-out =
    { $pairs ->
        [one] جرى استبعاد زوج واحد من التعلم، لغياب الاسم أو شيء آخر يجب أن تعرضه البطاقات.
        [two] جرى استبعاد زوجين من التعلم، لغياب الاسم أو شيء آخر يجب أن تعرضه البطاقات.
        [few] جرى استبعاد { $pairs } أزواج من التعلم، لغياب الاسم أو شيء آخر يجب أن تعرضه البطاقات.
        [many] جرى استبعاد { $pairs } زوجًا من التعلم، لغياب الاسم أو شيء آخر يجب أن تعرضه البطاقات.
       *[other] جرى استبعاد { $pairs } زوج من التعلم، لغياب الاسم أو شيء آخر يجب أن تعرضه البطاقات.
    }
for-learner = { $what } ({ $name })
focus-none-hard = لم تخطئ في أي من هذه الأزواج أثناء التعلم بعد، فليس بينها ما هو أصعب
focus-none-due = ليس بين هذه الأزواج ما تحين مراجعته اليوم
learner-unnamed = أنا
learner-too-long =
    { $most ->
        [one] لا يزيد الاسم على حرف واحد
        [two] لا يزيد الاسم على حرفين
        [few] لا يزيد الاسم على { $most } أحرف
        [many] لا يزيد الاسم على { $most } حرفًا
       *[other] لا يزيد الاسم على { $most } حرف
    }
not-a-time = اكتب الوقت كما في هذا المثال بصيغة RFC 3339: 2027-01-04T12:00:00Z
cannot-read-answers = تعذرت قراءة الإجابات في { $path }: { $cause }
cannot-record-answer = تعذر تسجيل الإجابة في { $path }: { $cause }
answers-passed-over = تعذرت قراءة بعض إجاباتك، فجرى تخطيها: { $why }. استعادة نسخة احتياطية تعيد ما فيها منها.
answers-damaged = الملف تالف ({ $why })؛ انقله جانبًا، واستعد نسخة احتياطية إن وجدت
saving-answer-unkept = لا يجري حفظ تقدمك: { $why }. ستعاد المحاولة عند الإجابة التالية.

## Backups

backup-decks =
    { $decks ->
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $decks } مجموعات
        [many] { $decks } مجموعة
       *[other] { $decks } مجموعة
    }
backup-answers =
    { $answers ->
        [one] إجابة واحدة
        [two] إجابتان
        [few] { $answers } إجابات
        [many] { $answers } إجابة
       *[other] { $answers } إجابة
    }
backup-scores =
    { $scores ->
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $scores } نتائج
        [many] { $scores } نتيجة
       *[other] { $scores } نتيجة
    }
backup-left-out = استُبعد جزء من المجموعة «{ $name }»: { $why }
backup-deck-left-out = استُبعدت مجموعة: { $why }
backup-answers-left-out = استُبعدت بعض الإجابات: { $why }
backup-not-for-a-page = لا يمكن استعادتها إلا من نافذة البرنامج أو الطرفية، لأن { $limit }.
backup-partly-restored = بقية النسخة الاحتياطية هنا الآن: { $contents }.
backup-too-large = لا تتسع النسخة الاحتياطية لكل هذا: { $limit }
backup-unrestored = تعذرت استعادة { $name }: { $why }
backup-not-one = هذه ليست نسخة احتياطية من Parlour
backup-lacks = ينقصها { $name }
backup-written = حُفظ في { $path }، مع الإعدادات: { $contents }.
backup-restored = كل ما في النسخة الاحتياطية هنا الآن: { $contents }.
tally = المتقن: { $known }، قيد التعلم: { $learning }، الجديد: { $new }.
outlook-none = لا شيء للمراجعة.
outlook-today = للمراجعة اليوم: { $due }.
outlook-tomorrow = للمراجعة غدًا: { $due }.
outlook-later =
    { $days ->
        [one] للمراجعة بعد يوم واحد: { $due }.
        [two] للمراجعة بعد يومين: { $due }.
        [few] للمراجعة بعد { $days } أيام: { $due }.
        [many] للمراجعة بعد { $days } يومًا: { $due }.
       *[other] للمراجعة بعد { $days } يوم: { $due }.
    }

## A class

shared-memory-title = ذاكرة جماعية
stock-sampled = تتسع الغرفة لعدد { $taken } من هذه الأزواج ({ $all })، فاختارتها عشوائيًا. لتحددها بنفسك، اختر درسًا أو بعض الصفوف.
sheet-exercise = الصحيح من أول مرة { $right } من { $pairs }
sheet-unfinished = الصحيح من أول مرة { $right } من { $asked }، وبقي { $left } دون عرض
sheet-empty = لا إجابات
sheet-shared = الأزواج المكتشفة { $found } من { $pairs }
sheet-memory =
    { $guesses ->
        [one] الأزواج المكتشفة { $found } من { $pairs } في محاولة واحدة
        [two] الأزواج المكتشفة { $found } من { $pairs } في محاولتين
        [few] الأزواج المكتشفة { $found } من { $pairs } في { $guesses } محاولات
        [many] الأزواج المكتشفة { $found } من { $pairs } في { $guesses } محاولة
       *[other] الأزواج المكتشفة { $found } من { $pairs } في { $guesses } محاولة
    }
room-file-newer = الملف { $path } كتبه إصدار أحدث من Parlour
room-journal-damaged = السطر { $number } من { $path } تالف، فعادت الغرفة كما كانت قبله.
room-name-too-long =
    { $most ->
        [one] لا يزيد الاسم على حرف واحد
        [two] لا يزيد الاسم على حرفين
        [few] لا يزيد الاسم على { $most } أحرف
        [many] لا يزيد الاسم على { $most } حرفًا
       *[other] لا يزيد الاسم على { $most } حرف
    }

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = الأكثر أخطاء
teacher-missed-by = أخطأ فيه { $missed } من { $asked }
teacher-results = النتائج
teacher-results-detail = هذه نتائج كل تلميذ على حدة، وهي لك وحدك. أطفئ جهاز العرض قبل إظهارها.
teacher-results-show = إظهارها
teacher-results-none = لم يلعب أحد بعد.
teacher-round = اللعبة { $number }: { $game }
teacher-results-missed = الأخطاء: { $pairs }
teacher-results-file = نتائج-{ $code }
results-attempt = المحاولة { $number }: { $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = حفظ بصيغة Excel
spreadsheet-save-csv = حفظ بصيغة CSV
column-name = الاسم
column-round = رقم اللعبة
column-activity = اللعبة
column-pairs = الأزواج
column-finished = اكتملت
column-answered = الأزواج المجاب عنها
column-right-first-time = الصحيح من أول مرة
column-right = الإجابات الصحيحة
column-slips = منها شبه صحيحة
column-wrong = الإجابات الخاطئة
column-found = الأزواج المكتشفة
column-guesses = المحاولات
column-missed-pairs = أزواج الأخطاء
column-deck = المجموعة
column-lesson = الدرس
column-ask = الوجه المعروض
column-stage = المرحلة
column-due = موعد المراجعة
column-stability = مدة التذكر بالأيام
column-difficulty = الصعوبة من 10
column-reviews = أيام التدريب
column-misses = أيام الخطأ
column-mistaken-for = التبس مع
stage-learning = قيد التعلم
stage-known = متقن
progress-heading = التقدم
first-side = الوجه الأول
second-side = الوجه الثاني
yes = نعم
no = لا

## Homework

homework-of-all = الواجب «{ $title }»: { $game }، بكل أزواجه ({ $pairs }).
homework-of-some =
    { $pairs ->
        [one] الواجب «{ $title }»: { $game }. لكل تلميذ زوج واحد من أصل { $all }، باختيار عشوائي.
        [two] الواجب «{ $title }»: { $game }. لكل تلميذ زوجان من أصل { $all }، باختيار عشوائي.
        [few] الواجب «{ $title }»: { $game }. لكل تلميذ { $pairs } أزواج من أصل { $all }، باختيار عشوائي.
        [many] الواجب «{ $title }»: { $game }. لكل تلميذ { $pairs } زوجًا من أصل { $all }، باختيار عشوائي.
       *[other] الواجب «{ $title }»: { $game }. لكل تلميذ { $pairs } زوج من أصل { $all }، باختيار عشوائي.
    }
homework-page-advice = يُفتح الملف في متصفح الحاسوب دون إنترنت. ولا يُفتح في معاينة البريد، ولا على iPhone أو iPad، ولا على بعض الهواتف الأخرى: أرسل إلى أصحابها رابطًا.
homework-scorm-advice = ارفعه إلى Moodle أو ما يشبهه على أنه حزمة SCORM. تصل النتائج إلى سجل الدرجات هناك.
homework-large = حجمه { $megabytes } ميغابايت، وهذا أكبر مما يقبله معظم البريد، فاستخدم ذاكرة USB أو مجلدًا مشتركًا.
homework-page-damaged = صفحة الواجب تالفة؛ أعد بناء Parlour أو تثبيته
preview-cannot-open = لا يمكن فتح هذا الواجب هنا
preview-needs-a-browser = يحتاج إلى متصفح، والمعاينة في البريد أو المحادثة ليست متصفحًا.
preview-on-a-computer = على الحاسوب، احفظ هذا الملف ثم افتحه في Chrome أو Edge أو Firefox أو Safari.
preview-on-a-phone = على الهاتف أو الجهاز اللوحي، اطلب رابطًا من معلمك.
homework-damaged = وصل هذا الواجب ناقصًا أو تغير في الطريق؛ اطلبه مرة أخرى
homework-newer = أنشئ هذا الواجب بإصدار من Parlour أحدث من هذه الصفحة
link-not-a-page = اكتب عنوان صفحة Parlour كاملًا، مثل https://school.example/parlour/
link-local = لا يصل إلى هذا العنوان إلا هذا الحاسوب، فلن يعمل الرابط عند التلاميذ.
link-needs-a-voice = الرابط لا يحمل تسجيلات، لذا يحتاج جهاز التلميذ إلى صوت خاص به لنطق هذه الكلمات.
link-has-files = الرابط لا يتسع للصور أو الأصوات؛ شارك ملفًا
link-too-long = سيبلغ عدد أحرف هذا الرابط { $length }، والحد الأقصى { $most }؛ شارك ملفًا، أو اختر أزواجًا أقل
hand-in-none =
    { $files ->
        [one] لم يُعثر على أي نتيجة في ملف واحد: { $names }.
        [two] لم يُعثر على أي نتيجة في ملفين: { $names }.
        [few] لم يُعثر على أي نتيجة في { $files } ملفات: { $names }.
        [many] لم يُعثر على أي نتيجة في { $files } ملفًا: { $names }.
       *[other] لم يُعثر على أي نتيجة في { $files } ملف: { $names }.
    }
hand-in-damaged =
    { $codes ->
        [1] الرمز في { $name } ناقص أو تغير؛ اطلبه مرة أخرى.
       *[other] من بين الرموز في { $name } (عددها { $codes })، هذه ناقصة أو تغيرت: { $numbers }. اطلبها مرة أخرى.
    }
hand-in-unsearched = تعذر البحث في { $name }: { $why }.
hand-in-is-homework = ما في { $name } هو الواجب نفسه. أما النتيجة فهي الملف أو الرمز الذي يحصل عليه التلميذ في نهايته.
hand-in-newer = إحدى النتائج في { $name } من إصدار أحدث من Parlour.
hand-in-lost = النتيجة التي حفظها Parlour باسم { $name } تالفة؛ اجمعها مرة أخرى.
hand-ins-new =
    { $count ->
        [0] لا نتائج جديدة.
        [one] تم جمع نتيجة واحدة.
        [two] تم جمع نتيجتين.
        [few] تم جمع { $count } نتائج.
        [many] تم جمع { $count } نتيجة.
       *[other] تم جمع { $count } نتيجة.
    }
hand-ins-repeated =
    { $count ->
        [one] سبق تسليم نتيجة واحدة، والمكرر يُحتسب مرة واحدة.
        [two] سبق تسليم نتيجتين، والمكرر يُحتسب مرة واحدة.
        [few] سبق تسليم { $count } نتائج، والمكرر يُحتسب مرة واحدة.
        [many] سبق تسليم { $count } نتيجة، والمكرر يُحتسب مرة واحدة.
       *[other] سبق تسليم { $count } نتيجة، والمكرر يُحتسب مرة واحدة.
    }
