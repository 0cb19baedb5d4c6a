//! The words that people put at the top of a column, and a few that they put in one.
//!
//! The lists are model-made. Case and accents do not count in headings, and `_` joins a phrase.

use super::term::Term;

/// Each language's tag, and then its name in English, in itself, and in the languages of its usual
/// learners. English is first.
pub(super) const LANGUAGES: &str = "
    en: english eng en englisch anglais inglés inglese engels engelsk engelska angielski
        angličtina anglicky angol englanti engleză ingilizce inggris anh английский англ
        англійська αγγλικά 英語 英语 英文 영어 الإنجليزية انجليزي انگلیسی אנגלית अंग्रेज़ी อังกฤษ;
    de: german ger de deu deutsch allemand alemán alemão tedesco duits tysk tyska niemiecki
        němčina německy német saksa almanca немецкий німецька ドイツ語 德语 독일어;
    fr: french fr fra français französisch francés francese frans fransk franska francuski
        francouzština francia ranska fransızca французский フランス語 法语;
    es: spanish es spa esp español castellano spanisch espagnol spagnolo espanhol spaans
        spansk spanska hiszpański испанский スペイン語 西班牙语;
    it: italian it ita italiano italienisch italien italiaans włoski итальянский;
    pt: portuguese pt português portugiesisch portugais portoghese portugees;
    nl: dutch nl nederlands niederländisch néerlandais holandés neerlandés olandese;
    ru: russian ru rus русский russisch russe ruso russo rosyjski;
    uk: ukrainian uk ua українська украинский ukrainisch ukraiński;
    pl: polish pl polski polnisch polonais polaco польский;
    cs: czech cs cz čeština česky tschechisch; sk: slovak slovenčina slovensky;
    sl: slovene slovenian slovenščina; hr: croatian hrvatski; sr: serbian srpski српски;
    bs: bosnian; bg: bulgarian български; ro: romanian română; sq: albanian shqip;
    mk: macedonian; be: belarusian; kk: kazakh; uz: uzbek;
    sv: swedish sv svenska schwedisch suédois ruotsi; no: norwegian norsk bokmål norwegisch;
    nn: nynorsk; da: danish dansk dänisch; is: icelandic íslenska;
    fi: finnish fi suomi finska finnisch; et: estonian eesti; lv: latvian latviešu;
    lt: lithuanian lietuvių; hu: hungarian hu magyar ungarisch;
    el: greek ελληνικά griechisch grec griego greco;
    la: latin latein lateinisch latino latijn; tr: turkish tr türkçe türkisch turc turco;
    cy: welsh cymraeg; ga: irish gaeilge; gd: gaelic; br: breton; ca: catalan català;
    eu: basque euskara; gl: galician galego; eo: esperanto; af: afrikaans;
    sw: swahili kiswahili; ar: arabic ar العربية عربي arabisch arabe; he: hebrew עברית;
    fa: persian farsi فارسی; ur: urdu اردو; hi: hindi हिन्दी हिंदी; sa: sanskrit;
    bn: bengali bangla বাংলা; ta: tamil தமிழ்; te: telugu; pa: punjabi; mr: marathi;
    ne: nepali; gu: gujarati; kn: kannada; ml: malayalam; si: sinhala; ka: georgian;
    hy: armenian; am: amharic; yi: yiddish;
    ja: japanese ja jp jpn 日本語 日语 日文 japanisch japonais japonés giapponese 일본어;
    zh: chinese zh cn 中文 汉语 漢語 中国語 mandarin chinesisch chinois chino 중국어;
    yue: cantonese; ko: korean ko kr 한국어 韩语 韓国語 koreanisch coréen coreano;
    vi: vietnamese vi vn việt; th: thai th ไทย; id: indonesian indonesia; ms: malay melayu;
    fil: tagalog filipino; mi: māori; haw: hawaiian; mn: mongolian; bo: tibetan; km: khmer;
    my: burmese; zu: zulu; yo: yoruba; so: somali
";

pub(super) const TERMS: [(&str, Term); 12] = [
    (
        "number nummer numéro side card column col field text language lang first second item
         picture image photo sound audio file filename label caption name bild imagen value
         source target native foreign original",
        Term::Other,
    ),
    (
        "word words term terms vocab vocabulary expression phrase lemma headword entry front
         question questions prompt clue character symbol country element problem sum singular
         infinitive verb noun adjective idiom base_form
         kanji hanzi simplified hiragana katakana kana hangul cyrillic devanagari
         wort wörter vokabel vokabeln begriff frage vorderseite fremdsprache aufgabe infinitiv
         mot mots terme recto vocabulaire palabra palabras término pregunta anverso vocabulario
         parola domanda palavra pergunta woord vraag ord fråga sana słowo słówko pytanie slovo
         slovíčko szó kelime sözcük soru kata từ từ_vựng слово термин вопрос фраза λέξη
         単語 語彙 言葉 表 問題 漢字 ひらがな カタカナ かな 单词 單字 单字 词语 生词 词汇 汉字 简体 问题
         단어 질문 الكلمة كلمة מילה शब्द คำศัพท์",
        Term::Word,
    ),
    (
        "meaning meanings definition definitions def translation translations trans gloss back
         answer answers response solution capital result synonym antonym opposite
         bedeutung übersetzung antwort rückseite lösung hauptstadt
         traduction signification sens réponse verso significado traducción definición respuesta
         reverso traduzione significato risposta tradução resposta vertaling betekenis antwoord
         översättning oversettelse betydning svar käännös tłumaczenie znaczenie odpowiedź překlad
         význam jelentés anlam anlamı çeviri cevap arti terjemahan nghĩa ý_nghĩa
         перевод переклад значение значення определение ответ μετάφραση
         意味 裏 答え 訳 和訳 意思 释义 釋義 翻译 翻譯 答案 뜻 의미 정답 المعنى الترجمة معنی תרגום अर्थ ความหมาย",
        Term::Meaning,
    ),
    (
        "plural plurals past preterite participle perfect genitive feminine comparative superlative
         conjugation forms inflection stem root traditional hanja past_simple simple_past past_tense
         mehrzahl genitiv präteritum perfekt partizip stammformen pluriel féminin plurale meervoud
         繁體 繁体 множественное",
        Term::Form,
    ),
    (
        "reading readings pronunciation pron transcription phonetic phonetics phonetik
         transliteration translit romanization romanisation romanized romaji romaja pinyin zhuyin
         jyutping furigana onyomi kunyomi ipa aussprache lautschrift umschrift lesung prononciation
         phonétique pronunciación pronuncia uitspraak uttal wymowa výslovnost okunuş phiên_âm
         транскрипция произношение вимова 読み 読み方 よみ ふりがな ローマ字 発音 拼音 音标 音標 注音 读音 假名 발음",
        Term::Pronunciation,
    ),
    ("article artikel artículo articolo artigo lidwoord артикль", Term::Article),
    (
        "lesson lessons unit chapter week topic theme category section module deck group subject
         lektion kapitel woche thema kategorie gruppe einheit leçon unité chapitre semaine catégorie
         lección unidad capítulo semana tema categoría grupo lezione unità capitolo lição unidade
         les hoofdstuk lekcja rozdział lekce vecka lecke ders ünite bài bab урок тема раздел глава
         категория розділ μάθημα 課 章 课 单元 單元 分类 主题 과 단원 الدرس שיעור पाठ",
        Term::Lesson,
    ),
    ("tag tags schlagwörter étiquettes etiquetas теги タグ 标签", Term::Tags),
    (
        "note notes comment comments remark remarks example examples sentence sentences usage hint
         tip context type gender pos class part_of_speech word_class mnemonic extra explanation
         description etymology synonyms antonyms collocation info
         beispiel beispielsatz satz wortart notizen bemerkung kommentar genus erklärung
         exemple genre nature remarque ejemplo género notas esempio exemplo voorbeeld przykład
         örnek ví_dụ пример примечание часть_речи 例文 品詞 備考 例句 词性 詞性 备注 예문 품사",
        Term::Aside,
    ),
    (
        "# № id guid uuid no nr num lfd index idx row rank frequency freq notetype page level
         difficulty cefr jlpt hsk date created updated url link time limit time_limit seconds points
         score status strokes seite niveau stt номер 番号 序号 编号 번호",
        Term::Bookkeeping,
    ),
    (
        "correct right_answer answer_key answer_index richtig richtige correcte correcta correta
         corretta juiste правильный 正解 正确答案",
        Term::Key,
    ),
    (
        "option options choice choices distractor distractors incorrect wrong falsch falsche opción
         вариант 選択肢 选项",
        Term::Choice,
    ),
];

/// Words that name one of a quiz's choices when a number or a letter follows.
pub(super) const ANSWERS: &str =
    "answer answers antwort reponse respuesta risposta resposta antwoord";

/// Words that may stand among the others, as in "word in French" or "side A".
pub(super) const FILLERS: &str = "in of the auf a b us gb tieng bahasa";

pub(super) const FORM_LABELS: &str = "
    name date class teacher datum klasse nom prénom classe nombre fecha clase curso nome data turma naam
    klas namn navn imię jméno имя фамилия дата 名前 氏名 姓名 이름
";

pub(super) const ARTICLES: &str = "
    der die das ein eine le la les l' un une des du el los las una unos unas il lo gli i uno un'
    o a os as um uma de het een en ett et ei an the to els ο η το
";

pub(super) const GRAMMAR: &str = "
    n v m f c nt nm nf vt vi pl sg adj adv prep pron conj art num interj int det aux phr masc fem
    neut noun nouns verb verbs adjective adverb preposition pronoun conjunction interjection article
    particle phrase phrasal numeral determiner expression masculine feminine neuter plural
    nom verbe adjectif adverbe préposition pronom masculin féminin
    nomen substantiv adjektiv präposition sustantivo verbo adjetivo adverbio sostantivo aggettivo
    сущ гл прил нар 名 動 动 形 副 名詞 動詞 形容詞 副詞 名词 动词 形容词 副词 명사 동사 형용사 부사
";
