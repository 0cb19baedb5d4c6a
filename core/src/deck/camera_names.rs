//! Knows the names that cameras, phones and programs give to files, which say nothing of a picture.

/// In lower case. A single letter counts too.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "img", "image", "images", "imagen", "imagem", "immagine", "pic", "pict", "picture", "photo",
    "photos", "foto", "bild", "grafik", "dsc", "dscn", "dscf", "dcim", "cimg", "imgp", "pxl",
    "mvimg", "sam", "sdc", "dji", "gopr", "mg", "win", "wp", "fb", "wa", "whatsapp", "signal",
    "telegram", "snapchat", "received", "screenshot", "screen", "shot", "bildschirmfoto",
    "capture", "captura", "scan", "scanned", "untitled", "unnamed", "download", "file", "paste",
    "pasted", "clipboard", "fullsizerender", "burst", "cover", "portrait", "pano", "hdr", "mp",
    "night", "edit", "edited", "original", "copy", "of", "at", "am", "pm", "um", "utc", "ios",
    "jpg", "jpeg", "png", "heic", "audio", "sound", "new", "recording", "rec", "voice", "memo",
    "ptt", "aud", "match",
];

/// Whether a file's label is such a name.
pub(super) fn is_one(label: &str) -> bool {
    // A label may have its folder after it in brackets.
    let name = label.split_once(" (").map_or(label, |(name, _)| name);
    let mut pieces = name.split(|c: char| !c.is_alphanumeric()).filter(|piece| !is_id(piece));
    let is_numbered = name.contains(|c: char| c.is_ascii_digit());
    // "Sam" and "night" are names and words too, so with no number only the plainest count.
    let known = if is_numbered { WORDS } else { &WORDS[..12] };
    pieces.all(|piece| {
        piece.split(|c: char| c.is_ascii_digit()).all(|word| {
            word.is_empty()
                || is_numbered && word.len() == 1
                || known.iter().any(|known| known.eq_ignore_ascii_case(word))
        })
    })
}

/// Whether it is a hash, or a part of a UUID.
fn is_id(piece: &str) -> bool {
    const LONGER_THAN_A_WORD: usize = 20;
    let has_digit = piece.contains(|c: char| c.is_ascii_digit());
    let is_hexadecimal = piece.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_capitals = piece.len() == 4 && !piece.contains(char::is_lowercase);
    is_hexadecimal && (has_digit || is_capitals) || has_digit && piece.len() >= LONGER_THAN_A_WORD
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_a_person_gave_is_not_one() {
        let of_devices = "IMG_2041|IMG_E2041 (2)|DSC00012 (holiday)|PXL_20261224_181530123.MP|\
            20261224_181530|P1010001|IMG-20261224-WA0003|WhatsApp Image 2026-12-24 at 18.15.30|\
            Screenshot 2026-12-24 at 6.15.30 PM|image|image1|3F2504E0-4F89-41D3-ABCD-0305E82C3301|\
            image-5f3a9c1b|Copy of IMG_2041|7";
        for label in of_devices.split('|') {
            assert!(is_one(label), "{label}");
        }
        for label in
            "Grandma Rose|Sam|Rose 1952|Rose2019|IMG_2041 Rose|Ada|おばあちゃん|A".split('|')
        {
            assert!(!is_one(label), "{label}");
        }
    }
}
