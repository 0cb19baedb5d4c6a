//! `parlour deck share`, and what its links and files carry.

use std::fs;
use std::io::{Cursor, Read};

use parlour_core::deck::{Crop, Deck, Face, Showing};
use parlour_host::decks::{Options, Pack, Source, unwatched};
use parlour_host::homework::{Carrier, Homework, HomeworkPlan};
use parlour_host::words::english;
use parlour_host::words::plain_english;
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::Value;

use super::{WORDS, list_of};
use crate::decks::files::{png, put};

const LINK: &str = "--link https://school.example/games/";
/// As much of the built page as the host knows.
const PAGE: [&str; 2] = [r#"<script type="application/json" id="homework">"#, "</script>"];

fn home_with(list: &str) -> Home {
    let home = Home::default();
    fs::write(home.path("words.csv"), list).unwrap();
    home
}

fn linked(home: &Home, flags: &str) -> Homework {
    let link = home.run(&format!("deck share words.csv {LINK} {flags}"), "").stdout;
    let code = link.strip_prefix("https://school.example/games/#homework=").unwrap();
    Homework::from_code(code.strip_suffix('\n').unwrap()).unwrap()
}

/// The JSON inside a file of homework.
fn carried(plan: &HomeworkPlan, pack: &Pack) -> String {
    let file = plan
        .prepare(pack, &unwatched)
        .unwrap()
        .file(Carrier::Page, &PAGE.concat(), plain_english())
        .unwrap();
    let page = String::from_utf8(file.bytes).unwrap();
    page.strip_prefix(PAGE[0]).unwrap().strip_suffix(PAGE[1]).unwrap().into()
}

#[test]
fn a_link_carries_the_chosen_pairs_and_nothing_else_of_the_source() {
    let list = "Lesson,German,English,Notes\nOne,Auto,car,ask Kim\nOne,Hund,dog,\nTwo,Wagen,car,\nTwo,Ei,egg,\n";
    let homework = linked(&home_with(list), "--lesson one --activity spell --ask b");
    let all = serde_json::to_string(&homework).unwrap();
    for carried in ["Auto", "Hund", "words / One", r#""game":"spell""#, r#""ask":"b""#] {
        assert_has(&all, carried);
    }
    for private in ["Wagen", "egg", "Kim", "Two"] {
        assert_lacks(&all, private);
    }
}

#[test]
fn the_same_homework_has_one_identity_and_another_title_or_game_has_its_own() {
    let home = home_with(WORDS);
    let [first, again, all_four, titled, spelled] =
        ["", "--accents strict", "--pairs 4", "--title 7b", "--activity spell"]
            .map(|flags| linked(&home, flags).id);
    assert_eq!([again, all_four], [first; 2]);
    assert!(titled != first && spelled != first);
}

#[test]
fn a_link_that_cannot_be_made_offers_the_file() {
    let home = home_with(&list_of(300));
    let too_long = home.run(&format!("deck share words.csv {LINK}"), "").failed(2);
    assert_has(&too_long, "and the limit is 2000; share a file");
    put(&home, "photos", &[("a.png", png(1)), ("b.png", png(2))]);
    let has_photos = home.run(&format!("deck share photos {LINK}"), "").failed(2);
    assert_has(&has_photos, "no room for photos or sounds; share a file");
}

#[test]
fn a_mistake_is_named_and_writes_nothing() {
    let home = home_with(&list_of(2001));
    let cases = [
        ("french", 2, "--to <FILE>|--link <PAGE_URL>"),
        ("french --to a.zip", 2, "ends in .html, or with --scorm in .zip"),
        ("french --to a.html --scorm", 2, "ends in .html, or with --scorm in .zip"),
        ("french --to a.html --activity shared", 2, "memory, match, quiz, spell"),
        ("french --link school.example", 2, "give the whole address"),
        ("french --link javascript://x/", 2, "give the whole address"),
        ("french --link http://x/ --qr a.png", 2, "ends in .svg"),
        ("french --link http://x/ --lesson 9", 2, "no lessons"),
        ("words.csv --link http://x/", 2, "the limit for homework is 2000 pairs; choose a lesson"),
        // The tests' program is a plain build.
        ("french --to a.html", 1, "run: cargo xtask install"),
    ];
    for (arguments, status, cause) in cases {
        assert_has(&home.run(&format!("deck share {arguments}"), "").failed(status), cause);
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn a_link_to_this_computer_is_warned_of_and_has_a_qr_code() {
    let home = home_with(WORDS);
    let run =
        home.run("deck share words.csv --link http://localhost:8080/?deck=a.csv --qr a.svg", "");
    assert!(run.stdout.starts_with("http://localhost:8080/#homework="));
    assert_has(&run.stderr, "Only this computer can reach that address");
    assert_has(&fs::read_to_string(home.path("a.svg")).unwrap(), "M4 4h1v1h-1z");
}

#[test]
fn a_file_has_only_the_part_of_a_photo_that_was_chosen() {
    let home = Home::default();
    put(&home, "photos", &[("a.png", png(1)), ("b.png", png(2))]);
    let whole = Source::path(home.path("photos")).read(&Options::default()).unwrap().pack;
    let crop = "0 0 500 500".parse::<Crop>().ok();
    assert!(crop.is_some());
    let pairs =
        whole.deck().pairs().iter().map(|pair| pair.clone().map(|face| face.with_crop(crop)));
    let [whole, cut] = [&whole, &whole.with_pairs(pairs.collect())].map(|pack| {
        let carried: Value =
            serde_json::from_str(&carried(&HomeworkPlan::default(), pack)).unwrap();
        carried["assets"].as_object().unwrap().values().cloned().collect::<Vec<_>>()
    });
    assert_eq!((whole.len(), cut.len()), (2, 2));
    assert!(cut.iter().all(|picture| !whole.contains(picture)));
}

#[test]
fn a_photo_that_is_not_shown_is_not_carried() {
    let home = Home::default();
    put(&home, "photos", &[("Oma.png", png(1)), ("Opa.png", png(2))]);
    let pack = Source::path(home.path("photos")).read(&Options::default()).unwrap().pack;
    let mut plan = HomeworkPlan::default();
    assert_has(&carried(&plan, &pack), "data:image");
    plan.terms.show = [Some(Showing::Word); 2];
    assert_lacks(&carried(&plan, &pack), "data:image");
    assert_eq!(home.run(&format!("deck share photos --show word,word {LINK}"), "").status, 0);
}

#[test]
fn words_are_only_text_in_a_page_and_in_a_manifest() {
    let nasty = "</script><!-- \"&\u{1b}\u{ffff}";
    let pack = Pack::from(Deck::new(
        "",
        [[nasty, "a"], ["b", "c"]].map(|pair| pair.map(Face::text)).into(),
    ));
    let plan = HomeworkPlan { title: Some(nasty.into()), ..HomeworkPlan::default() };
    assert_lacks(&carried(&plan, &pack), "<");

    let package = plan
        .prepare(&pack, &unwatched)
        .unwrap()
        .file(Carrier::Scorm, &PAGE.concat(), plain_english())
        .unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(package.bytes)).unwrap();
    let mut manifest = String::new();
    zip.by_name("imsmanifest.xml").unwrap().read_to_string(&mut manifest).unwrap();
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    let element = |name| manifest.descendants().find(|node| node.has_tag_name(name)).unwrap();
    assert!(element("title").text().unwrap().starts_with("</script><!-- \"&"));

    // Every reference leads somewhere, as a learning system needs.
    assert_eq!(element("schemaversion").text(), Some("1.2"));
    assert_eq!(
        element("organizations").attribute("default"),
        element("organization").attribute("identifier")
    );
    assert_eq!(
        element("item").attribute("identifierref"),
        element("resource").attribute("identifier")
    );
    let kind =
        element("resource").attribute(("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"));
    assert_eq!(kind, Some("sco"));
    for name in ["resource", "file"] {
        assert!(zip.by_name(element(name).attribute("href").unwrap()).is_ok());
    }
}

#[test]
fn a_link_that_is_cut_short_says_so() {
    let link = Home::default().run(&format!("deck share french {LINK}"), "").stdout;
    let code = link.trim().split_once('=').unwrap().1;
    for end in 0..code.len() - 1 {
        let why = Homework::from_code(&code[..end]).err().unwrap();
        assert_has(&english(why), "cut short");
    }
}
