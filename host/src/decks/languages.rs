//! The languages that a side can be in: naming one, and telling one by its script.

use parlour_core::deck::{Face, LanguageTag, Pair, is_kana, languages_of};
use parlour_core::message;
use parlour_core::words::Message;
use unicode_script::Script;

use super::heading;
use super::script::Writing;

/// Every language that has a name, the most often learned first.
pub fn known_languages() -> Vec<LanguageTag> {
    heading::languages().filter_map(|(tag, _)| tag.parse().ok()).collect()
}

/// A language in words: "Spanish".
pub fn language_name(language: LanguageTag) -> Message {
    let is_own_entry = language.as_str() == "zh-Hant";
    message!(
        "language-name",
        tag = if is_own_entry { language.as_str() } else { language.primary() }
    )
}

/// The language that somebody means by a tag such as `pt-BR`, or by a name such as `Español`.
pub fn language_called(text: &str) -> Result<LanguageTag, Message> {
    let by_name = || heading::language_in(text.trim());
    match text.parse::<LanguageTag>() {
        Ok(tag) if tag.as_str().contains('-') => Ok(tag),
        by_tag => by_name().map_or(by_tag, Ok),
    }
}

/// Gives a language to each side that has none, if its script is that of only one.
pub(super) fn add_by_script(pairs: &mut [Pair]) {
    for side in (0..2).filter(|&side| languages_of(pairs)[side].is_none()).collect::<Vec<_>>() {
        let Some((writing, language)) = by_script(pairs, side) else { continue };
        for face in pairs.iter_mut().map(|pair| &mut pair[side]) {
            if Writing::of_text(face.label()) == Some(writing) {
                *face = face.clone().in_language(Some(language));
            }
        }
    }
}

/// Whether [`add_by_script`] would add any.
pub(super) fn has_any_by_script(pairs: &[Pair]) -> bool {
    (0..2).any(|side| by_script(pairs, side).is_some() && languages_of(pairs)[side].is_none())
}

fn by_script(pairs: &[Pair], side: usize) -> Option<(Writing, LanguageTag)> {
    const SAMPLE: usize = 300;
    let sample: Vec<&Face> = pairs.iter().take(SAMPLE).map(|pair| &pair[side]).collect();
    let writings = || sample.iter().filter_map(|face| Writing::of_text(face.label()));
    let writing = writings().find(|&writing| writing != Writing::Latin)?;
    if 2 * writings().filter(|&other| other == writing).count() <= sample.len() {
        return None;
    }
    let words = sample.iter().flat_map(|face| [face.label(), face.reading().unwrap_or_default()]);
    let text = words.collect::<String>().to_lowercase();
    Some((writing, tag_for(writing, &text)?.parse().ok()?))
}

/// Where several languages share a script, it goes by the letters that only one of them has.
fn tag_for(writing: Writing, text: &str) -> Option<&'static str> {
    let has = |letters: &str| text.contains(|c| letters.contains(c));
    let script = match writing {
        Writing::EastAsian if text.contains(is_kana) => return Some("ja"),
        // A list of kanji has none of these simplified characters, and no tones in its readings.
        Writing::EastAsian
            if has("们这个吗你她吃爱谢说话请见门车东马鸟鱼书开电买飞饭语汉妈爸猪鸡苹āáǎàǐǒǔě") =>
        {
            return Some("zh");
        }
        Writing::Other(script) => script,
        Writing::EastAsian | Writing::Latin | Writing::Emoji => return None,
    };
    Some(match script {
        Script::Cyrillic if has("әғқңөұүһҳҷӣ") => return None,
        Script::Cyrillic if has("ў") => "be",
        Script::Cyrillic if has("іїєґ") => {
            if has("ыэ") {
                "be"
            } else {
                "uk"
            }
        }
        Script::Cyrillic if has("ѓќѕ") => "mk",
        Script::Cyrillic if has("ђћ") => "sr",
        Script::Cyrillic if has("ыэё") => "ru",
        Script::Arabic if has("ٹڈڑںے") => "ur",
        Script::Arabic if has("پچژگ") => "fa",
        Script::Arabic if has("ةيكى") => "ar",
        // Ancient Greek has breathings, and sounds nothing like a voice of today.
        Script::Greek
            if !text.contains(|c| matches!(c, '\u{1f00}'..='\u{1fff}')) && has("άέήίόύώ") =>
        {
            "el"
        }
        Script::Hebrew if has("װױײ") => "yi",
        Script::Hebrew => "he",
        Script::Devanagari if has("ळ") => "mr",
        Script::Devanagari => "hi",
        Script::Hangul => "ko",
        Script::Thai => "th",
        Script::Armenian => "hy",
        Script::Bengali => "bn",
        Script::Ethiopic => "am",
        Script::Georgian => "ka",
        Script::Gujarati => "gu",
        Script::Gurmukhi => "pa",
        Script::Kannada => "kn",
        Script::Khmer => "km",
        Script::Lao => "lo",
        Script::Malayalam => "ml",
        Script::Myanmar => "my",
        Script::Sinhala => "si",
        Script::Tamil => "ta",
        Script::Telugu => "te",
        Script::Tibetan => "bo",
        _ => return None,
    })
}
