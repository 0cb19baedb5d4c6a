//! Keeping decks, and writing them out.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;

use image::{ImageFormat, Rgb};
use parlour_core::deck::BuiltIn;
use parlour_core::words::Choice;
use parlour_host::Store;
use parlour_host::decks::{
    Cancelled, Library, LibraryError, Options, Output, Pack, Source, unwatched,
};
use parlour_host::words::english;
use parlour_tests::Home;

use super::files::{RED, fixture, picture, png, put, sideways_photo, zip};
use super::{pairs, read, replacing};

fn library(home: &Home) -> Library {
    Store::in_folder(home.path("data")).library
}

fn keep(home: &Home, pack: &Pack, name: &str, may_replace: bool) -> Result<Pack, LibraryError> {
    library(home)
        .keep(pack, &name.parse().unwrap(), &replacing(may_replace), &unwatched)
        .map(|kept| kept.pack)
}

fn names(home: &Home) -> Vec<String> {
    library(home).list().unwrap().into_iter().map(|deck| deck.name).collect()
}

/// Every file and folder of the library, with each file's bytes.
fn contents(home: &Home) -> Vec<(PathBuf, Vec<u8>)> {
    let inside = |folder: PathBuf| {
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let paths =
        inside(home.path("data/decks")).flat_map(|folder| inside(folder.clone()).chain([folder]));
    let mut found: Vec<_> =
        paths.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect();
    found.sort();
    found
}

fn pictures(shades: std::ops::Range<u8>) -> Pack {
    read(zip(&shades.map(|shade| (format!("{shade}.png"), png(shade))).collect::<Vec<_>>())).pack
}

#[test]
fn a_photo_is_kept_upright_and_small_and_without_its_exif() {
    let home = Home::default();
    keep(&home, &read(zip(&[("a.jpg", sideways_photo())])).pack, "photos", false).unwrap();
    let (_, kept) = contents(&home)
        .into_iter()
        .find(|(path, _)| path.extension() == Some("jpg".as_ref()))
        .unwrap();
    let photo = image::load_from_memory(&kept).unwrap().into_rgb8();
    assert_eq!(photo.dimensions(), (768, 1024));
    let is_red = |Rgb(colour): Rgb<u8>| colour.iter().zip(RED.0).all(|(a, b)| a.abs_diff(b) < 20);
    assert_eq!([100, 900].map(|y| is_red(photo[(384, y)])), [true, false]);
    assert!(!kept.windows(4).any(|mark| mark == b"Exif"));
}

#[test]
fn a_deck_is_replaced_only_when_that_is_asked_for() {
    let home = Home::default();
    keep(&home, &pictures(0..3), "Week 3", false).unwrap();
    keep(&home, &pictures(7..9), "Other", false).unwrap();
    let before = contents(&home);
    assert!(matches!(keep(&home, &pictures(5..7), "week  3", false), Err(LibraryError::Taken(_))));
    assert_eq!(contents(&home), before);

    let replaced = keep(&home, &pictures(2..4), "week 3", true).unwrap();
    assert_eq!(pairs(&replaced), ["<2>|<2>", "<3>|<3>"]);
    assert_eq!(
        contents(&home).iter().filter(|(path, _)| path.extension() == Some("png".as_ref())).count(),
        4
    );
    assert_eq!(names(&home), ["Other", "week 3"]);
}

#[test]
fn a_copied_folder_is_a_deck_under_its_own_name() {
    let home = Home::default();
    keep(&home, &read("a,b\nc,d").pack, "week", false).unwrap();
    let (_, index) = contents(&home).pop().unwrap();
    put(&home, "data/decks/backup", &[("deck.json", index)]);
    assert_eq!(names(&home), ["backup", "week"]);
    assert!(library(&home).remove("backup").unwrap());
    assert_eq!(names(&home), ["week"]);
}

#[test]
fn an_import_that_stops_halfway_changes_nothing() {
    let home = Home::default();
    keep(&home, &pictures(0..3), "old", false).unwrap();
    let before = contents(&home);
    for (name, may_replace) in [("new", false), ("old", true)] {
        let reached = Cell::new(0);
        let stopped = library(&home).keep(
            &pictures(10..40),
            &name.parse().unwrap(),
            &replacing(may_replace),
            &|progress| {
                reached.set(progress.done);
                if progress.done < 16 { Ok(()) } else { Err(Cancelled) }
            },
        );
        assert!(matches!(stopped, Err(LibraryError::Cancelled(_))) && reached.get() == 16);
        let all_broken = read(zip(&[("a.png", Vec::new())])).pack;
        assert!(matches!(
            keep(&home, &all_broken, name, may_replace),
            Err(LibraryError::NoPairs(_))
        ));
        assert_eq!(contents(&home), before);
    }
}

#[test]
fn a_zip_that_is_exported_and_imported_is_the_very_same_deck() {
    let list = "photo,a.jpg\n![a/b: \"c\"?](b.gif),![a/b: \"c\"?](c.mp3)\n=1+1,![photo](d.png)\nsame,![other](a.jpg)\n";
    let files = [
        ("list.csv", list.into()),
        ("a.jpg", sideways_photo()),
        ("b.gif", picture(1, ImageFormat::Gif)),
        ("c.mp3", fixture("tone.mp3")),
        ("d.png", png(2)),
    ];
    let home = Home::default();
    let own = keep(&home, &read(zip(&files)).pack, "own", false).unwrap();
    assert_eq!(own.deck().pairs().len(), 4);
    for pack in BuiltIn::ALL.iter().map(|deck| deck.deck().into()).chain([own]) {
        pack.write(Output::Package, &home.path("out.zip"), true, &english, &unwatched).unwrap();
        let reading = Source::path(home.path("out.zip")).read(&Options::default()).unwrap();
        let again = keep(&home, &reading.pack, "again", true).unwrap();
        assert_eq!(again.deck().pairs(), pack.deck().pairs(), "{}", pack.deck().name());
    }
}

#[test]
fn an_exported_list_is_what_excel_expects_and_has_no_formula() {
    let (home, pack) =
        (Home::default(), read("=1+1\t+x\n-é\t@y\n'=z\t'tis\na.png\tb, \"c\"\n").pack);
    pack.write(Output::List, &home.path("out.csv"), false, &english, &unwatched).unwrap();
    let written = fs::read_to_string(home.path("out.csv")).unwrap();
    let rows = [
        r#""Front","Back""#,
        r#""'=1+1","'+x""#,
        r#""'-é","'@y""#,
        r#""''=z","'tis""#,
        r#""'a.png","b, ""c""""#,
    ];
    assert_eq!(written, format!("\u{feff}{}\r\n", rows.join("\r\n")));
    assert_eq!(pairs(&read(written).pack), pairs(&pack));
}
