//! The words that people put at the top of a column.

use std::sync::LazyLock;

use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a heading says of its column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Term {
    /// A language or a script.
    Language,
    /// What a side is, such as "meaning".
    Role,
    /// That it is for keeping track, such as "id" or "lesson".
    Bookkeeping,
    /// That it goes with a pair without being a side of it, such as "notes" or "gender".
    Aside,
    /// Only that it is a heading, such as "column" or "number".
    Other,
}

/// Each language in English, in itself, and in the languages of its usual learners.
const LANGUAGES: &str = "
    english eng en englisch anglais inglés inglese engels engelsk engelska angielski angličtina
        anglicky angol englanti engleză ingilizce inggris английский англійська αγγλικά 英語 英语 英文
        영어 الإنجليزية انجليزي אנגלית
    german ger de deu deutsch allemand alemán alemão tedesco duits tysk tyska niemiecki němčina
        német saksa almanca немецкий німецька ドイツ語 德语
    french fr fra français französisch francés francese frans fransk franska francuski
        francouzština francia ranska fransızca французский フランス語 法语
    spanish es spa esp español castellano spanisch espagnol spagnolo espanhol spaans spansk
        spanska hiszpański испанский スペイン語 西班牙语
    italian it ita italiano italienisch italien italiaans włoski итальянский
    portuguese pt português portugiesisch portugais portoghese portugees
    dutch nl nederlands niederländisch néerlandais holandés neerlandés olandese
    russian ru rus русский russisch russe ruso russo rosyjski
    ukrainian uk українська украинский ukrainisch ukraiński
    polish pl polski polnisch polonais polaco польский
    czech cs cz čeština česky tschechisch slovak slovenčina slovensky slovene slovenian slovenščina
    croatian hrvatski serbian srpski српски bosnian bulgarian български romanian română
    swedish sv svenska schwedisch suédois ruotsi norwegian norsk bokmål nynorsk norwegisch
    danish dansk dänisch icelandic íslenska finnish fi suomi finska finnisch
    estonian eesti latvian latviešu lithuanian lietuvių hungarian hu magyar ungarisch
    greek ελληνικά griechisch grec griego greco latin latein lateinisch latino latijn
    turkish tr türkçe türkisch turc turco welsh cymraeg irish gaeilge gaelic breton
    catalan català basque euskara galician galego esperanto afrikaans swahili kiswahili
    arabic ar العربية عربي arabisch arabe hebrew עברית persian farsi فارسی urdu اردو
    hindi हिन्दी हिंदी sanskrit bengali বাংলা tamil தமிழ் telugu punjabi marathi nepali
    japanese ja jp jpn 日本語 日语 japanisch japonais japonés giapponese
    chinese zh cn 中文 汉语 漢語 中国語 mandarin cantonese chinesisch chinois chino
    korean ko 한국어 韩语 韓国語 koreanisch coréen coreano
    vietnamese việt thai ไทย indonesian indonesia malay melayu tagalog filipino māori
    hiragana katakana kana kanji romaji furigana ひらがな カタカナ かな 漢字 ローマ字
    hanzi pinyin simplified traditional 汉字 拼音 简体 繁體 hangul hanja cyrillic devanagari ipa
";

const ROLES: &str = "
    word words term terms vocab vocabulary expression phrase sentence lemma headword
    meaning meanings definition definitions translation translations gloss explanation description
    front back question answer prompt response clue solution source target native foreign original
    reading pronunciation transcription phonetic transliteration romanization character symbol
    picture image photo sound audio file filename label caption name
    country capital element problem sum result singular plural infinitive synonym antonym opposite
    wort wörter vokabel vokabeln begriff bedeutung übersetzung frage antwort vorderseite rückseite
    bild fremdsprache erklärung lösung aufgabe hauptstadt
    mot mots terme traduction signification sens réponse recto verso vocabulaire
    palabra palabras término significado traducción definición pregunta respuesta anverso
        reverso imagen
    parola traduzione significato domanda risposta palavra tradução pergunta resposta
    woord vertaling betekenis vraag antwoord ord översättning oversettelse słowo słówko tłumaczenie
    slovo překlad kelime anlam слово перевод переклад значение термин определение вопрос ответ
    単語 意味 読み 表 裏 問題 答え 单词 词语 生词 意思 释义 翻译 단어 뜻 의미 الكلمة المعنى
";

const BOOKKEEPING: &str = "
    # № id guid uuid no nr num lfd index idx row rank frequency tag tags deck notetype
    lesson unit chapter week page level section category topic subject module difficulty pos
    lektion kapitel seite kategorie leçon unité chapitre lección unidad capítulo lezione урок 番号
        序号 課
";

const ASIDES: &str = "
    note notes comment comments remark remarks example examples hint context type gender article
    beispiel wortart notizen artikel genus exemple genre ejemplo género
";

const OTHERS: &str =
    "number nummer numéro side card column col field text language lang first second item";

/// Words that may stand among the others, as in "word in French" or "side A".
const FILLERS: [&str; 8] = ["in", "of", "auf", "a", "b", "us", "gb", "tiếng"];

static TERMS: LazyLock<HashMap<String, Term>> = LazyLock::new(|| {
    let lists = [
        (OTHERS, Term::Other),
        (ASIDES, Term::Aside),
        (BOOKKEEPING, Term::Bookkeeping),
        (ROLES, Term::Role),
        (LANGUAGES, Term::Language),
    ];
    lists
        .into_iter()
        .flat_map(|(words, term)| words.split_whitespace().map(move |word| (plain(word), term)))
        .collect()
});

/// What a cell would say as a heading, if every word of it is one that headings have.
pub(super) fn term(cell: &str) -> Option<Term> {
    const LONGEST: usize = 60;
    if cell.len() > LONGEST {
        return None;
    }
    if let Some(&whole) = TERMS.get(&plain(cell.trim())) {
        return Some(whole);
    }
    let text = plain(&spaced(cell.split(['(', '（', '[']).next()?));
    if text == "part of speech" {
        return Some(Term::Bookkeeping);
    }
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words = words.filter(|word| !FILLERS.iter().any(|filler| plain(filler) == *word));
    let terms: Vec<Term> = words.map(|word| TERMS.get(word).copied()).collect::<Option<_>>()?;
    // "word_id" keeps track, and "word_en" is a side.
    [Term::Bookkeeping, Term::Aside, Term::Role, Term::Language, Term::Other]
        .into_iter()
        .find(|term| terms.contains(term))
}

/// In lower case and without accents.
fn plain(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// With a space in the middle of "wordEn".
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for character in text.trim().chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    spaced
}
