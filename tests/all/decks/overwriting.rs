//! What an export may write over, and that what it writes reads back.

use std::fmt::Write as _;
use std::fs;

use calamine::{Data, Reader, Xlsx};
use parlour_core::deck::{Deck, Face};
use parlour_host::decks::{Output, Pack, WriteError, limits, unwatched};
use parlour_host::words::english;
use parlour_tests::{Home, Run, assert_has};

use super::files::{png, put, zip};
use super::{read, refusal};

const WORDS: &[u8] = b"Deutsch,English,Notes\nHund,dog,easy\nKatze,cat,hard\n";

#[test]
fn an_export_never_replaces_the_file_that_it_is_read_from() {
    let home = Home::default();
    put(&home, "", &[("words.csv", WORDS.into()), ("photos.zip", zip(&[("a.png", png(1))]))]);
    put(&home, "deck", &[("list.csv", b"ant,a.png\n".into()), ("a.png", png(1))]);
    let cases = [
        ("words.csv", "./words.csv"),
        ("photos.zip", "photos.zip"),
        ("deck", "deck/../deck/list.csv"),
    ];
    for (source, to) in cases {
        let before = fs::read(home.path(to)).unwrap();
        let refused = home.run(&format!("deck export {source} --to {to} --replace"), "").failed(1);
        assert_has(&refused, "is where this deck is read from");
        assert_eq!(fs::read(home.path(to)).unwrap(), before);
    }
    for _ in 0..2 {
        home.run("deck print deck --to deck/cards.html --replace", "").ok();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nor_by_way_of_a_link_or_standard_input() {
    let home = Home::default();
    put(&home, "", &[("words.csv", WORDS.into())]);
    std::os::unix::fs::symlink("words.csv", home.path("link.csv")).unwrap();
    assert_eq!(home.run("deck export words.csv --to link.csv --replace", "").status, 1);
    let mut piped = home.command("deck export - --to words.csv --replace");
    let piped = piped.stdin(fs::File::open(home.path("words.csv")).unwrap()).output().unwrap();
    assert_eq!(
        (piped.status.code(), fs::read(home.path("words.csv")).unwrap()),
        (Some(1), WORDS.into())
    );
}

#[test]
#[cfg(unix)]
fn replacing_keeps_a_private_file_private_and_a_link_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = Home::default();
    put(&home, "elsewhere", &[("real.csv", b"old".into())]);
    let real = home.path("elsewhere/real.csv");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("elsewhere/real.csv", home.path("link.csv")).unwrap();

    home.run("deck export french --to link.csv --replace", "").ok();
    assert!(home.path("link.csv").is_symlink());
    assert_has(&fs::read_to_string(&real).unwrap(), "le chien");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

/// The program is stopped while it waits for one of the deck's files, which has become a pipe.
#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_nothing_half_written() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    let home = Home::default();
    put(&home, "deck", &[("a.png", png(1)), ("b.png", png(2))]);
    home.run("deck import deck --name slow", "").ok();
    let kept = super::files::files_under(&home.path("data"));
    let picture = kept.iter().find(|file| !file.ends_with("deck.json")).unwrap();
    // A file with none of the usual endings is opened without being looked at first.
    fs::remove_file(picture).unwrap();
    assert!(Command::new("mkfifo").arg(picture.with_extension("")).status().unwrap().success());

    let drafts = || {
        let names = fs::read_dir(home.path("")).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with(".parlour-")).count()
    };
    // A shell has a background job ignore Ctrl-C, so that only the second signal ends it.
    for (start, end) in [("--default-signal", Signal::SIGINT), ("--ignore-signal", Signal::SIGTERM)]
    {
        let parlour = home.command("deck export slow --to out.zip");
        let mut export = Command::new("env")
            .arg(format!("{start}=INT"))
            .arg(parlour.get_program())
            .args(parlour.get_args())
            .env("PARLOUR_HOME", home.path("data"))
            .current_dir(home.path(""))
            .spawn()
            .unwrap();
        while drafts() == 0 {
            assert_eq!(export.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        for signal in [Signal::SIGINT, end] {
            kill(Pid::from_raw(export.id().cast_signed()), signal).unwrap();
        }
        assert_eq!(export.wait().unwrap().signal(), Some(end as i32));
        assert_eq!((drafts(), home.path("out.zip").exists()), (0, false));
    }
}

#[test]
fn a_workbook_has_every_side_as_text_just_as_it_is() {
    let home = Home::default();
    let sides = ["1/2", "007", "=1+1", "-ing", "a<b & c", "_x0041_", "TRUE", "1e5"];
    let list =
        sides.iter().fold(String::new(), |list, side| list + side + "\tmeans " + side + "\n");
    Run::of(&mut home.command("deck export - --to out.xlsx --header no"), list).ok();

    let mut workbook: Xlsx<_> = calamine::open_workbook(home.path("out.xlsx")).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    let first_column: Vec<Data> = sheet.rows().skip(1).map(|row| row[0].clone()).collect();
    assert_eq!(first_column, sides.map(|side| Data::String(side.into())));
}

#[test]
fn the_largest_deck_reads_back_from_under_its_header_and_a_larger_one_is_refused() {
    let most = usize::try_from(limits::ROWS.most()).unwrap();
    let mut list = String::from("Front,Back\n");
    for number in 0..most {
        writeln!(list, "a{number},b{number}").unwrap();
    }
    assert_eq!(read(&list).pack.deck().pairs().len(), most);
    assert_has(&refusal(list + "one,more\n"), "the limit for a deck is 500000 rows");
}

#[test]
fn a_list_that_would_be_too_large_to_read_is_not_written() {
    let (home, long) = (Home::default(), Face::text("𝄞".repeat(200)));
    let pack = Pack::from(Deck::new("long", vec![[long.clone(), long]; 63_000]));
    let refused = pack.write(Output::List, &home.path("out.csv"), false, &english, &unwatched);
    assert!(
        matches!(refused, Err(WriteError::TooLarge { limit, .. }) if english(limit) == english(limits::LIST))
    );
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}
