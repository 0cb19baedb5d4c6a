//! The fuzzer's targets, on the inputs that it starts from.

use std::fs;
use std::io::{Cursor, Read};
use std::path::Path;

use image::ImageFormat;
use parlour_tests::fuzz::{self, NEXT_ENTRY};
use rust_xlsxwriter::{Format, Workbook};
use zip::ZipArchive;

use crate::decks::files::{anki_package, fixture, picture, png, zip};

/// Runs a target on its `seeds`, and leaves them for `cargo xtask fuzz`.
fn check(name: &str, target: fn(&[u8]), seeds: &[Vec<u8>]) {
    let corpus = Path::new(env!("CARGO_TARGET_TMPDIR")).join("corpus").join(name);
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds.iter().enumerate() {
        target(seed);
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

fn workbook() -> Vec<u8> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row_matrix(0, 0, [["Word", "Meaning"], ["dog", "Hund"], ["cat", "Katze"]]).unwrap();
    sheet.write_with_format(3, 0, 0.25, &Format::new().set_num_format("0.0%")).unwrap();
    sheet.write_with_format(3, 1, 45_000, &Format::new().set_num_format("yyyy-mm-dd")).unwrap();
    book.save_to_buffer().unwrap()
}

fn zips() -> Vec<Vec<u8>> {
    let notes = ["<b>dog</b>\x1f<img src=\"a.png\">", "{{c1::cat}}\x1fKatze [sound:b.wav]"];
    let media = [("a.png", png(1)), ("b.wav", fixture("tone.wav")[..100].into())];
    let cards = r#"{"cards":[{"image":{"path":"a.png"},"imageAlt":"a","match":{"path":"b.png"}}]}"#;
    let drawing =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 1"><path d="M0 0h5v1z"/></svg>"#;
    vec![
        workbook(),
        fixture("weeks.ods"),
        fixture("hard/table.odt"),
        fixture("hard/sugar-memorize.zip"),
        zip(&[(
            "word/document.xml",
            b"<tbl><tr><tc><p><t>a</t></p></tc><tc><t>b</t></tc></tr></tbl>".into(),
        )]),
        anki_package("collection.anki2", &notes, &media),
        anki_package("collection.anki21b", &notes, &media),
        zip(&[
            ("h5p.json", br#"{"title":"T","mainLibrary":"H5P.MemoryGame"}"#.into()),
            ("content/content.json", cards.into()),
            ("content/a.png", png(1)),
            ("content/b.png", png(2)),
        ]),
        zip(&[
            ("deck.csv", b"a.jpg,one\n[two](b.gif),[red](#ff0000)\nc.webp,d.svg\n".into()),
            ("a.jpg", picture(1, ImageFormat::Jpeg)),
            ("b.gif", picture(2, ImageFormat::Gif)),
            ("c.webp", picture(3, ImageFormat::WebP)),
            ("d.svg", drawing.into()),
        ]),
        zip(&[("dog.png", png(1)), ("dog.mp3", b"ID3\0".into()), ("cat-1.png", png(2))]),
    ]
}

/// A zip as [`fuzz::package`] takes it.
fn unpacked(zip: &[u8]) -> Vec<u8> {
    let mut zip = ZipArchive::new(Cursor::new(zip)).unwrap();
    let entries = zip.len();
    let entry = |index| {
        let mut file = zip.by_index(index).unwrap();
        let mut entry = format!("{}\n", file.name().unwrap()).into_bytes();
        file.read_to_end(&mut entry).unwrap();
        entry
    };
    (0..entries).map(entry).collect::<Vec<_>>().join(NEXT_ENTRY)
}

#[test]
fn saves() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let released = ["memory", "memory-in-halves", "blackjack", "pacman"].map(|game| (1, game));
    let newer = ["gentle-memory", "match", "quiz", "spell", "maze", "drill", "corrected-blackjack"]
        .map(|game| (2, game));
    let read = |&(format, game)| fs::read(folder.join(format!("format-{format}/{game}.json")));
    let saves: Result<Vec<_>, _> = released.iter().chain(&newer).map(read).collect();
    check("save", fuzz::save, &saves.unwrap());
}

#[test]
fn commands() {
    let seeds = [
        "flip 1 1\nFLIP 2,3\nturn-back\n4x6",
        "bet 20\nhit\nstand\ndouble\nsplit\nsurrender\ninsure\ndecline\ndeal\n10H",
        "left\nturn right\nmove\n25%",
        "go up\ngo right\nundo\nretry\nnext\n2027-01-31",
        "pick 1\npick 8 after 900\nchoose 2\nskip\nanswer l’été\noverrule\n2027-01-04T12:00:00Z",
        "emoji:🐶\ncard:QH\nsynth:bell\n1,3\nWord,Meaning\ntab\n1+2,3/4\nutf-16le\nWeek 3",
    ];
    check("commands", fuzz::commands, &seeds.map(Vec::from));
}

#[test]
fn prompts() {
    let seeds = [
        "parlour memory --size 4x6 --computer easy --columns 1,2 --separator tab\n1 1\n2\n3",
        "parlour blackjack --stack AS,10H --pays 6:5 --chips 50\nbet 20\nh\ns\nyes",
        "parlour odds --hand 10,6 --dealer K --split-to 3\nturn left, move 2 3 4",
        "parlour deck import a --name b --encoding utf-8 --header yes",
    ];
    // Its own target is inside the terminal's crate.
    check("prompts", fuzz::commands, &seeds.map(Vec::from));
}

#[test]
fn decks() {
    let lists = [
        "\u{feff}Nr;Deutsch;English\r\n1;\"Hund; der\";dog\r\n2;Katze;cat\r\n",
        "#separator:tab\n#html:true\n#tags column:3\n<b>a</b>\tb&amp;\tx\nc\t{{c1::d}}\ty\n",
        "1. dog - Hund\n2. cat - Katze\n• cow = Kuh\n",
        "| a | b |\n|---|---|\n| [red](#f00) | c |\n| d | e |\n",
    ];
    let others = [
        "weeks.xls",
        "hard/words.kvtml",
        "hard/objects.json",
        "hard/q-and-a.txt",
        "hard/markdown-lists.md",
        "hard/brackets.txt",
        "hard/script-change.txt",
        "hard/pinyin-column-header.csv",
    ];
    let seeds = [&lists.map(Vec::from)[..], &others.map(fixture), &zips()].concat();
    check("deck", fuzz::deck, &seeds);
}

#[test]
fn packages() {
    check("package", fuzz::package, &zips().iter().map(|zip| unpacked(zip)).collect::<Vec<_>>());
}

#[test]
fn rooms() {
    let seeds = [
        "1join Ana\n2JOIN  ana\nTstart\n1flip 1 1\n1#3\n2#drop\nK\n2#back\n2look\nTend\n1quit",
        "1join 小明\nTactivity spell\nTpairs 2\nTask both\nTstart\n1answer l’été\n1skip\n1overrule\nTend\nTagain",
        "1join a\n2join b\n3join c\nTactivity shared\nTstart\n1#0\n1#drop\n2pass\nTpass\nTremove b\nTnicknames on\n4join",
        "Tactivity match\nTleaders on\nTstart\n1join =1+1\n1pick 1 after 9\n1pick 8\nTlock\n2join x\n2rejoin 0f\n1help\nTclose",
        "Tactivity quiz\n1join a\nTstart\n1choose 2\n1hint\n1results\n1remove a\nTunlock",
    ];
    check("room", fuzz::room, &seeds.map(Vec::from));
}

#[test]
fn homework() {
    use parlour_tests::homework::{begin, finish, set};
    let mut seeds = Vec::new();
    for game in parlour_core::class::ClassGame::FOR_HOMEWORK {
        let homework = set("Hund,dog\nKatze,cat\nAuto,car\nWagen,car\n", game);
        let mut attempt = begin(&homework, "Ana", 1);
        finish(&mut attempt, &homework, &["Hund"]);
        seeds.push(serde_json::to_vec(&homework).unwrap());
        seeds.push(serde_json::to_vec(&attempt.hand_in()).unwrap());
    }
    check("homework", fuzz::homework, &seeds);
}
