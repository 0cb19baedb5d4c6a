//! Knows the names that cameras, phones and programs give to files, which say nothing of a picture.

/// Words that are nobody's name even by themselves, in lower case.
#[rustfmt::skip]
const PLAIN_WORDS: &[&str] = &[
    "img", "image", "images", "imagen", "imagem", "immagine", "pic", "pict", "picture", "photo",
    "photos", "foto", "untitled", "unnamed", "download", "fullsizerender", "screenshot",
];

/// Words that count only beside a number, as a single letter does.
#[rustfmt::skip]
const NUMBERED_WORDS: &[&str] = &[
    "bild", "grafik", "dsc", "dscn", "dscf", "dcim", "cimg", "imgp", "pxl",
    "mvimg", "sdc", "dji", "gopr", "mg", "win", "wp", "fb", "wa", "whatsapp", "signal",
    "telegram", "snapchat", "received", "screen", "shot", "bildschirmfoto",
    "capture", "captura", "scan", "scanned", "file", "paste",
    "pasted", "clipboard", "burst", "cover", "portrait", "pano", "hdr", "mp",
    "night", "edit", "edited", "original", "copy", "of", "at", "am", "pm", "um", "utc", "ios",
    "jpg", "jpeg", "png", "heic", "audio", "sound", "new", "recording", "rec", "voice", "memo",
    "ptt", "aud", "match",
];

/// Whether a file's label is such a name.
pub(super) fn is_one(label: &str) -> bool {
    // A label may have its folder after it in brackets.
    let name = label.split_once(" (").map_or(label, |(name, _)| name);
    if is_uuid(name) || ["SAM_", "tempImage"].iter().any(|start| name.starts_with(start)) {
        return true;
    }
    let mut pieces = name.split(|c: char| !c.is_alphanumeric()).filter(|piece| !is_hash(piece));
    let is_numbered = name.contains(|c: char| c.is_ascii_digit());
    let known = || PLAIN_WORDS.iter().chain(if is_numbered { NUMBERED_WORDS } else { &[] });
    pieces.all(|piece| {
        piece.split(|c: char| c.is_ascii_digit()).all(|word| {
            word.is_empty()
                || is_numbered && word.len() == 1
                || known().any(|known| known.eq_ignore_ascii_case(word))
        })
    })
}

fn is_uuid(name: &str) -> bool {
    let is_one = |text: &[u8]| text.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-');
    name.as_bytes().windows("00000000-0000-0000-0000-000000000000".len()).any(is_one)
}

fn is_hash(piece: &str) -> bool {
    /// "Dad2019" is hexadecimal too.
    const SHORTEST: usize = 8;
    const LONGER_THAN_A_WORD: usize = 20;
    let is_hexadecimal = piece.bytes().all(|byte| byte.is_ascii_hexdigit());
    let shortest = if is_hexadecimal { SHORTEST } else { LONGER_THAN_A_WORD };
    piece.len() >= shortest && piece.contains(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_a_person_gave_is_not_one() {
        let of_devices = "IMG_2041|IMG_E2041 (2)|DSC00012 (holiday)|PXL_20261224_181530123.MP|\
            20261224_181530|P1010001|IMG-20261224-WA0003|WhatsApp Image 2026-12-24 at 18.15.30|\
            Screenshot 2026-12-24 at 6.15.30 PM|image|image1|3F2504E0-4F89-41D3-ABCD-0305E82C3301|\
            image-5f3a9c1b|Copy of IMG_2041|7|FullSizeRender|tempImageAb3xYz";
        for label in of_devices.split('|') {
            assert!(is_one(label), "{label}");
        }
        for label in
            "Grandma Rose|Sam|Sam 2|Dad1|Dad2019|Rose 1952|Rose2019|IMG_2041 Rose|Ada|おばあちゃん|A".split('|')
        {
            assert!(!is_one(label), "{label}");
        }
    }
}
