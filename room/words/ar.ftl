### Arabic, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Refusals

room-join-first = أرسل «join» واسمك، أو «rejoin» ورمز هويتك
room-joined-already = سبق الانضمام عبر هذا الاتصال
room-unknown-token = هذه الغرفة لا تعرفك؛ انضم إليها من جديد
room-no-name = اكتب اسمك
room-locked = الغرفة مقفلة؛ اطلب من معلمك فتحها
room-full = الغرفة ممتلئة، وعدد تلاميذها { $most }
room-removed = أخرجك معلمك من الغرفة
room-replaced = تابعت اللعب في علامة تبويب أخرى أو على جهاز آخر
room-closed = أُغلقت الغرفة
room-not-started = لم تبدأ اللعبة بعد
room-round-over = أنهى معلمك اللعبة
room-not-your-turn = ليس هذا دورك
room-no-overruling = لا يمكن الاعتراض على التصحيح في الفصل
room-no-hints = لا تلميحات في الفصل
room-too-many-moves = الحد الأقصى لعدد الحركات في اللوحة { $most }
room-teacher-only = هذا متاح للمعلم وحده
room-nobody-to-pass = لا يوجد دور كهذا لتمريره
room-too-fast = عدد الرسائل يزيد على { $most } في الثانية
room-unreadable = يجب أن تكون الرسالة نصًا لا يزيد على { $most } بايت
room-not-a-number = اكتب عدد الأزواج بالأرقام
room-not-a-switch = اكتب «on» أو «off»
room-noun-side = وجه
room-not-an-order = هذا ليس من أوامر الغرفة؛ الأمر «help» يعرضها
room-playing-already = هناك لعبة جارية؛ يجب إنهاؤها أولًا
room-too-few-to-share = تحتاج اللوحة المشتركة إلى تلميذين
room-none-missed = لم يخطئ أحد في أي زوج في اللعبة الأخيرة
room-no-such-pupil = لا يوجد تلميذ باسم «{ $name }»
room-no-voice = ليس في هذا الحاسوب صوت لنطق هذه الكلمات، ولن ينطقها جهاز التلميذ إلا إذا أُرسلت إليه الإجابات؛ ثبت صوتًا، أو سجل الكلمات، أو اعرضها مكتوبة
room-help-pupil = أرسل أحد الأوامر المذكورة في «legal»، أو «look» أو «quit». وللإملاء أرسل «answer» ثم النص. وفي اللوحة المشتركة، يمرر الأمر «pass» دور الغائب.
room-help-teacher = أرسل start أو end أو again أو lock أو unlock أو remove NAME أو pass [NAME] أو activity GAME أو pairs N أو ask SIDE أو nicknames on|off أو leaders on|off أو results أو look أو close.

## Serving

room-cannot-listen = تعذر استقبال الاتصالات على { $address }: { $cause }
room-port-taken = يستخدم برنامج آخر المنفذ { $port }
room-open-elsewhere = الغرفة { $code } مفتوحة في برنامج آخر
room-stopped = توقفت الغرفة
room-unkept = توقفت الغرفة، إذ { $why }. كل حركة جرى الرد عليها محفوظة، ويمكن استئناف الغرفة

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $animal } { $adjective }
nickname-adjectives = الشجاع, الجريء, اللامع, الهادئ, الذكي, الفضائي, المغامر, المتحمس, اللطيف, الذهبي, السعيد, المرح, النشيط, الطيب, المحظوظ, القوي, الرشيق, النبيل, القطبي, الشامخ, السريع, الملكي, الفضي, الثلجي, المشرق, الوفي, الحكيم, الظريف, الماهر, البطل, الكريم, المبدع
nickname-animals = الأسد, النمر, الفهد, الشبل, الصقر, النسر, الشاهين, الباز, الغزال, الظبي, الحصان, الأيل, الوشق, الدلفين, البطريق, السنجاب, الأرنب, القنفذ, القندس, الكنغر, الباندا, الكوالا, التنين, الهدهد, البلبل, الكناري, الحسون, النورس, الكروان, العندليب, السنونو, اللقلق

## The pupil's page

pupil-join-title = انضم إلى فصلك
pupil-code = رمز الغرفة
pupil-name = اسمك
pupil-join = انضمام
pupil-wrong-code = لا توجد غرفة بهذا الرمز. انظر إلى شاشة معلمك.
pupil-unreachable = تعذر الوصول إلى الغرفة. تأكد من أنك على شبكة Wi-Fi نفسها التي يستخدمها معلمك. نحاول من جديد…
pupil-in = أهلًا بك يا { $name }!
pupil-wait = تنطلق اللعبة حين يبدؤها معلمك.
pupil-somebody-else = الانضمام باسم آخر
pupil-go-back = العودة باسم { $name }
pupil-room-gone = غرفتك السابقة ليست مفتوحة الآن. اكتب الرمز الظاهر على شاشة معلمك.
pupil-go-on-here = المتابعة هنا
pupil-join-again = الانضمام إلى غرفة
pupil-sound = الصوت
pupil-language = اللغة
pupil-progress = { $done } من { $total }
pupil-progress-name = الأزواج المنجزة
pupil-finished = انتهيت!
pupil-ended = انتهت اللعبة
pupil-to-look-at = أزواج تحتاج إلى مراجعة
pupil-stay = اترك هذه الصفحة مفتوحة للعبة التالية.
pupil-find-pairs = اقلب بطاقتين، واعثر على الأزواج.
pupil-find-partner = ابحث الآن عن شريكتها.
pupil-match-pairs = اختر بطاقة، ثم شريكتها.
pupil-your-turn = دورك
pupil-their-turn = الآن دور { $name }.
pupil-they-are-away = انقطع اتصال { $name }.
pupil-pass = تمرير هذا الدور
pupil-tiles = البطاقات
pupil-questions = الأسئلة
pupil-answers = الإجابات
pupil-tile-down = البطاقة { $number }، مغطاة
pupil-tile = البطاقة { $number }، { $face }
pupil-tile-matched = البطاقة { $number }، { $face }، تمت مطابقتها
pupil-a-sound = صوت
pupil-listen = استمع
pupil-listen-to = استمع إلى الخيار { $number }
pupil-this-one = أختار هذا
pupil-no-sound = لا يمكن تشغيل هذا الصوت على هذا الجهاز.
pupil-choice = الخيار { $number }: { $face }
pupil-choose = ما الذي يقابل هذا؟
pupil-type = اكتب ما يقابل هذا.
pupil-type-in = اكتب ما يقابل هذا باللغة { $language }.
pupil-your-answer = إجابتك
pupil-answer-for = إجابتك عن { $face }
pupil-check = تحقق
pupil-skip = لا أعرف
pupil-next = التالي

## Homework

homework-page-missing = تنقص هذه النسخة من Parlour الصفحة التي تشغل الواجبات؛ لبناء نسخة تضمها، نفذ الأمر: cargo xtask install
homework-pairs =
    { $pairs ->
        [one] { $game }، زوج واحد
        [two] { $game }، زوجان
        [few] { $game }، { $pairs } أزواج
        [many] { $game }، { $pairs } زوجًا
       *[other] { $game }، { $pairs } زوج
    }
homework-start = ابدأ
homework-go-on = المتابعة باسم { $name }
homework-last-result = عرض آخر نتيجة
homework-unkept = هذا المتصفح لا يحفظ شيئًا هنا، فأكمل الواجب في جلسة واحدة.
homework-hand-in = تسليم الواجب
homework-how = أرسل إلى معلمك الملف أو الرمز. يكفي أحدهما.
homework-save = حفظ الملف
homework-copy = نسخ الرمز
homework-copied = تم نسخ الرمز. الصقه في رسالة إلى معلمك.
homework-not-copied = تم تحديد الرمز. انسخه والصقه في رسالة إلى معلمك.
homework-saved = الملف في التنزيلات. أرسله إلى معلمك.
homework-code = رمزك
homework-again = حله من جديد
homework-somebody-else = البدء باسم آخر
homework-reported = أُرسلت نتيجتك إلى معلمك.
homework-not-for-credit = هذه الزيارة للتدريب فقط، فأي نتيجة سابقة لك تبقى كما هي.
homework-full = لم يعد حفظ تقدمك ممكنًا، فأكمل الواجب في جلسة واحدة.
homework-unreported = تعذر إرسال نتيجتك، فسلمها بنفسك.
homework-result = نتيجة { $name } في «{ $title }»: { $summary }.
homework-for-the-teacher = لجمع هذه النتيجة، أفلت الملف على Parlour، أو الصق الرمز فيه.
homework-none = لا يوجد واجب في هذا العنوان. اطلب من معلمك الرابط كاملًا.

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = امسح هذا الرمز، أو افتح
teacher-qr = رمز QR للرابط { $link }
teacher-code = ثم أدخل الرمز
teacher-locked = الغرفة مقفلة.
teacher-no-network = هذا الحاسوب غير متصل بشبكة يصل إليها التلاميذ.
teacher-pupils = التلاميذ: { $count }
teacher-playing = { $game }: انتهى { $finished } من { $count }
teacher-nobody = لم ينضم أحد بعد.
teacher-away = دون اتصال
teacher-board = اللوحة { $board }
teacher-has-turn = حان الدور
teacher-progress = { $done }/{ $total }
teacher-next = اللعبة التالية
teacher-game = اللعبة
teacher-size = الأزواج
teacher-ask = عرض
teacher-ask-a = الوجه الأول
teacher-ask-b = الوجه الثاني
teacher-ask-both = أيهما
teacher-start = ابدأ
teacher-end = إنهاء اللعبة
teacher-again = إعادة هذه الأزواج
teacher-pass-away = تمرير أدوار الغائبين
teacher-none-missed = لم يخطئ أحد في أي زوج.
teacher-memory-over = انتهت اللعبة. الخطأ في لعبة الذاكرة لا يدل على معرفة الكلمات، فلا يُحتسب.
teacher-leaders = المتصدرون
teacher-no-leaders = لم يسجل أحد نقاطًا بعد.
teacher-lock = قفل
teacher-nicknames = الألقاب
teacher-close = إغلاق الغرفة
teacher-close-detail = لن يستطيع التلاميذ بعدها الانضمام أو اللعب. وتبقى نتائجهم محفوظة على هذا الحاسوب.
teacher-cancel = إلغاء
teacher-done = تم
teacher-remove = إخراج
teacher-remove-detail = إخراج التلميذ يحذفه من النتائج أيضًا. ويمكنه الانضمام من جديد ما لم تكن الغرفة مقفلة.
teacher-pass = تمرير الدور
teacher-pass-detail = ينتظر الباقون على اللوحة حركة هذا التلميذ. التمرير ينقل الدور إلى من يليه.
teacher-help = لا أحد يستطيع الاتصال؟
teacher-help-network = يجب أن يكون التلاميذ على شبكة Wi-Fi نفسها التي يستخدمها هذا الحاسوب، لا على بيانات الهاتف.
teacher-help-firewall = إن كان في هذا الحاسوب جدار حماية، فاسمح لبرنامج Parlour باستقبال الاتصالات عبره.
teacher-help-isolation = كثير من شبكات المدارس والضيوف يعزل الأجهزة بعضها عن بعض. اطلب رفع هذا العزل، أو شغل نقطة اتصال من هاتف ليتصل بها هذا الحاسوب والتلاميذ. سيتغير العنوان هنا تلقائيًا.
teacher-help-others = يمكن الوصول إلى هذا الحاسوب أيضًا على { $addresses }.
teacher-no-token = هذه شاشة المعلم. افتحها من Parlour على الحاسوب الذي يستضيف الغرفة.
teacher-unreachable = تعذر الوصول إلى الغرفة. نحاول من جديد…
