//! The names of the months and the days in the languages that a date's format most often asks for.

use ssfmt::Locale;

/// By the last byte of Windows' number for the language. The days start from Sunday.
const NAMES: [(u8, &str, &str); 6] = [
    (
        0x07,
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag",
    ),
    (
        0x0a,
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "domingo lunes martes miércoles jueves viernes sábado",
    ),
    (
        0x0c,
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "dimanche lundi mardi mercredi jeudi vendredi samedi",
    ),
    (
        0x10,
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "domenica lunedì martedì mercoledì giovedì venerdì sabato",
    ),
    (
        0x13,
        "januari februari maart april mei juni juli augustus september oktober november december",
        "zondag maandag dinsdag woensdag donderdag vrijdag zaterdag",
    ),
    (
        0x16,
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
        "domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado",
    ),
];

/// The names that a format's `code` needs, as in `[$-40C]mmmm`. `None` if they are not known, or if
/// it asks for other digits or another calendar.
pub(super) fn locale_for(code: &str) -> Option<Locale> {
    const ENGLISH: u8 = 0x09;
    let code = code.to_lowercase();
    let Some((id, rest)) = code.split_once("[$-").and_then(|(_, rest)| rest.split_once(']')) else {
        return (!code.contains("[dbnum")).then(Locale::en_us);
    };
    let has_run = |letters: &[usize]| {
        let runs = rest.as_bytes().chunk_by(|a, b| a == b);
        runs.filter(|run| b"mdag".contains(&run[0])).any(|run| letters.contains(&run.len()))
    };
    // These stand for the reader's own language.
    let is_any = id.starts_with("x-sys") || matches!(id, "f400" | "f800");
    let language = u16::from_str_radix(id, 16).ok().map(|id| id.to_le_bytes()[0]);
    if is_any || id.starts_with("en") || language == Some(ENGLISH) {
        return Some(Locale::en_us());
    }
    if !has_run(&[3, 4, 5]) {
        return (language.is_some() || id.contains('-')).then(Locale::en_us);
    }
    let (_, months, days) =
        NAMES.iter().find(|(known, ..)| Some(*known) == language && !has_run(&[3, 5]))?;
    Some(Locale {
        month_names_full: months.split(' ').collect::<Vec<_>>().try_into().ok()?,
        day_names_full: days.split(' ').collect::<Vec<_>>().try_into().ok()?,
        ..Locale::en_us()
    })
}
