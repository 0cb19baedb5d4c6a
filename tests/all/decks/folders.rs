//! Folders and zips of pictures and sounds, and lists that name them.

use image::ImageFormat;
use parlour_core::deck::Face;
use parlour_core::memory::{Layout, Memory, Plan};
use parlour_core::{Game, Rng, Seed};
use parlour_host::decks::{Attachment, Options, Pack, Reading, Source, unwatched};
use parlour_host::words::english;
use parlour_tests::Home;

use super::files::{fixture, picture, png, put, sideways_photo, zip};
use super::{notes, pairs, read};

fn read_path(home: &Home, path: &str) -> Reading {
    Source::path(home.path(path)).read(&Options::default()).unwrap()
}

fn svg(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">{body}</svg>"#).into()
}

#[test]
fn a_folder_and_its_zip_give_the_same_pairs() {
    let files = [
        ("Dog.JPG", picture(10, ImageFormat::Jpeg)),
        ("sounds/dog.mp3", fixture("tone.mp3")),
        ("cafe\u{301}.webp", picture(20, ImageFormat::WebP)),
        ("egg.gif", picture(30, ImageFormat::Gif)),
        ("egg.svg", svg(r#"<rect width="1" height="1"/>"#)),
        ("2024/IMG_1.png", png(1)),
        ("2025/IMG_1.png", png(2)),
        ("ring.flac", fixture("tone.flac")),
        ("IMG_2.AVIF", fixture("phone/red.avif")),
        ("read me.txt", b"Our holiday".into()),
        (".DS_Store", b"x".into()),
        ("Thumbs.db", b"x".into()),
        ("__MACOSX/._Dog.JPG", b"x".into()),
    ];
    let home = Home::default();
    put(&home, "trip", &files);
    for reading in [read_path(&home, "trip"), read(zip(&files))] {
        let (pack, unreadable) = reading.pack.checked(&unwatched).unwrap();
        let expected = [
            "<IMG_1 (2024)>|<IMG_1 (2024)>",
            "<IMG_1 (2025)>|<IMG_1 (2025)>",
            "<Dog>|(dog)",
            "<café>|<café>",
            "<egg>|<egg>",
            "(ring)|(ring)",
        ];
        assert_eq!((pairs(&pack), unreadable), (expected.map(String::from).into(), vec![]));
        let skipped = [
            "row 4: IMG_2.AVIF: AVIF pictures can be read only by Parlour in a browser; open them there, or export them as JPEG",
            "row 8: read me.txt: it names none of the pictures or sounds",
        ];
        assert_eq!(notes(&reading.report.skipped), skipped);
    }
}

#[test]
fn a_list_mixes_words_with_the_files_in_its_own_folder_and_no_others() {
    let home = Home::default();
    put(&home, "", &[("secret.png", png(9))]);
    let absolute = home.path("secret.png");
    let list = format!(
        "word,picture\ndog,pics\\DOG.png\ncow,![moo](cow.wav)\ncat,cat.png\nup,../secret.png\nroot,{}\nowl,Eule\n",
        absolute.display()
    );
    let files =
        [("words.csv", list.into()), ("pics/dog.png", png(1)), ("cow.wav", fixture("tone.wav"))];
    put(&home, "deck", &files);
    for reading in [read_path(&home, "deck"), read_path(&home, "deck/words.csv"), read(zip(&files))]
    {
        assert_eq!(pairs(&reading.pack), ["dog|<dog>", "cow|(moo)", "owl|Eule"]);
        let why: Vec<_> = reading
            .report
            .skipped
            .iter()
            .map(|note| english(&note.why).rsplit(": ").next().unwrap().to_owned())
            .collect();
        assert_eq!(
            why,
            [
                "there is no such file",
                "it is outside the deck's folder",
                "it is outside the deck's folder"
            ]
        );
    }
}

#[test]
fn a_list_about_files_stays_text_and_says_so() {
    let reading = read("photo.jpg,a picture\nsong.mp3,a sound\n");
    assert_eq!(pairs(&reading.pack), ["photo.jpg|a picture", "song.mp3|a sound"]);
    assert_eq!(
        reading.report.remarks.iter().map(english).collect::<Vec<_>>(),
        ["2 cells that look like files' names stay text (photo.jpg: there is no such file)"]
    );
}

#[cfg(unix)]
#[test]
fn neither_a_link_nor_a_zip_entry_leads_out_of_the_folder() {
    use std::os::unix::fs::symlink;
    let home = Home::default();
    put(&home, "", &[("outside/secret.png", png(9)), ("deck/a.png", png(1))]);
    symlink(home.path("outside/secret.png"), home.path("deck/b.png")).unwrap();
    symlink(home.path("outside"), home.path("deck/more")).unwrap();
    let reading = read_path(&home, "deck");
    assert_eq!(pairs(&reading.pack), ["<a>|<a>"]);
    assert_eq!(notes(&reading.report.skipped)[0], "row 2: b.png: it is outside the deck's folder");

    put(&home, "deck", &[("list.csv", b"x,a.png\ny,b.png\nz,more/secret.png".into())]);
    assert_eq!(pairs(&read_path(&home, "deck/list.csv").pack), ["x|<a>"]);
    let climbing = read(zip(&[("a.png", png(1)), ("../b.png", png(2)), ("/c.png", png(3))]));
    assert_eq!((pairs(&climbing.pack), climbing.report.skipped.len()), (vec!["<a>|<a>".into()], 2));
}

#[test]
fn a_drawing_cannot_show_a_file_from_the_disk_and_is_refused_if_it_shows_nothing() {
    let home = Home::default();
    put(&home, "", &[("secret.png", png(9))]);
    let is_blank = |body: &str| match Attachment::of_bytes("a.svg", svg(body)).pixels(16) {
        Ok(pixels) => {
            assert_eq!(pixels.size, [16, 8]);
            false
        }
        Err(fault) => english(fault) == "it is a drawing with nothing to see in it",
    };
    assert!(is_blank(&format!(
        r#"<image href="{}" width="2" height="1"/>"#,
        home.path("secret.png").display()
    )));
    assert!(!is_blank(r#"<rect width="2" height="1"/>"#));
}

/// A real PNG's header, changed to say 30000x30000 and given its checksum.
fn picture_bomb() -> Vec<u8> {
    let mut bomb = png(1);
    bomb[16..24].copy_from_slice(&[30_000_u32.to_be_bytes(); 2].concat());
    let step = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    let crc = !bomb[12..29].iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    bomb[29..33].copy_from_slice(&crc.to_be_bytes());
    bomb
}

fn with_bad_files() -> Pack {
    let photo = sideways_photo();
    let files = [
        ("a.png", png(1)),
        ("b.png", png(2)),
        ("bomb.png", picture_bomb()),
        ("c.png", png(3)),
        ("copy of a.png", png(1)),
        ("cut.jpg", photo[..photo.len() / 2].into()),
        ("empty.png", Vec::new()),
        ("iphone.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".into()),
        ("noise.mp3", b"not a sound".into()),
    ];
    read(zip(&files)).pack
}

#[test]
fn an_unreadable_file_costs_its_own_pair() {
    let (pack, unreadable) = with_bad_files().checked(&unwatched).unwrap();
    assert_eq!(pack.deck().pairs().len(), 4);
    let reasons = [
        "row 3: bomb.png: it is too large: 30000x30000 pixels, and the limit is 70 megapixels",
        "row 6: cut.jpg: it is damaged, or is not a picture",
        "row 7: empty.png: it is damaged, or is not a picture",
        "row 8: iphone.jpg: it is damaged, or is not a picture",
        "row 9: noise.mp3: it is damaged, or is not a sound",
    ];
    assert_eq!(notes(&unreadable), reasons);
}

#[test]
fn a_deal_passes_over_bad_files_and_never_has_two_copies_of_one() {
    let pack = with_bad_files();
    for seed in 0..20 {
        let deal = |layout| {
            pack.deal(&Plan { layout, ..Plan::default() }, &mut Rng::new(Seed(seed)), &unwatched)
                .unwrap()
        };
        let setup = deal(None).setup.unwrap();
        assert_eq!(Memory::<Face>::start(&setup).unwrap().view().layout.pairs(), 3);
        let tiles = serde_json::to_value(&setup).unwrap()["tiles"].take();
        let media: std::collections::BTreeSet<_> = tiles
            .as_array()
            .unwrap()
            .iter()
            .map(|tile| tile["face"]["media"].to_string())
            .collect();
        assert_eq!(media.len(), 3);
        let refusal = deal(Layout::of_pairs(4).ok()).setup.err().unwrap();
        parlour_tests::assert_has(&parlour_host::words::english(refusal), "can fill 3 pairs");
    }
}

#[test]
fn only_the_dealt_files_are_read() {
    let broken: Vec<_> = (0..50).map(|number| (format!("{number}.png"), Vec::new())).collect();
    let good: Vec<_> = (50..=255).map(|shade| (format!("{shade}.png"), png(shade))).collect();
    let pack = read(zip(&[broken, good].concat())).pack;
    let dealt = pack.deal(&Plan::default(), &mut Rng::new(Seed(1)), &unwatched).unwrap();
    assert!(dealt.setup.is_ok() && dealt.skipped.len() < 10, "{:?}", dealt.skipped);
}

#[test]
fn a_bad_file_does_not_cost_the_pairs_that_it_clashes_with() {
    let files = [
        ("l.csv", "a.png,cat\nbad.png,cat\nb.png,dog".into()),
        ("a.png", png(1)),
        ("b.png", png(2)),
        ("bad.png", Vec::new()),
    ];
    let pack = read(zip(&files)).pack;
    for seed in 0..10 {
        assert!(
            pack.deal(&Plan::default(), &mut Rng::new(Seed(seed)), &unwatched)
                .unwrap()
                .setup
                .is_ok()
        );
    }
}

#[test]
fn a_sound_goes_with_the_picture_beside_it() {
    let files =
        [("animals/1.png", png(1)), ("fruit/1.png", png(2)), ("fruit/1.wav", fixture("tone.wav"))];
    assert_eq!(
        pairs(&read(zip(&files)).pack),
        ["<1 (animals)>|<1 (animals)>", "<1 (fruit)>|(1 (fruit))"]
    );
}

#[test]
fn a_drawing_that_would_take_hours_is_refused() {
    let body = r#"<filter id="f"><feMorphology radius="1"/></filter><rect width="2" height="1" filter="url(#f)"/>"#;
    let fault = Attachment::of_bytes("a.svg", svg(body)).pixels(1024).err().unwrap();
    assert_eq!(english(fault), "it is too intricate a drawing; export it as PNG");
}
