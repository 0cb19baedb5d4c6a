//! No message and no address tells an answer.

use std::collections::HashSet;
use std::fs;

use parlour_tests::room::Hosted;
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::Value;

use super::labels;
use crate::decks::files::{fixture, png};

const ANIMALS: [&str; 4] = ["perro", "gato", "caballo", "vaca"];

/// Each file is named after the word that it stands for.
fn home_with_files(ending: &str, bytes: impl Fn(u8) -> Vec<u8>) -> Home {
    let (home, mut list) = (Home::default(), Vec::new());
    for (number, word) in (1..).zip(ANIMALS) {
        fs::write(home.path(format!("{word}.{ending}")), bytes(number)).unwrap();
        list.push(format!("{word}.{ending},el {word}"));
    }
    fs::write(home.path("deck.csv"), list.join("\n")).unwrap();
    home
}

fn tone(number: u8) -> Vec<u8> {
    let mut wav = fixture("tone.wav");
    *wav.last_mut().unwrap() = number;
    wav
}

fn first_view(home: &Home, arguments: &str) -> (Hosted, Value) {
    let room = Hosted::open(home, &format!("deck.csv {arguments}"));
    room.teacher().ok("start");
    let told = room.join("Ana").0.latest;
    (room, told)
}

#[test]
fn a_picture_or_a_sound_is_not_called_by_its_answer_and_is_served_without_its_name() {
    for (home, field, kind) in [
        (home_with_files("png", png), "picture", "image/png"),
        (home_with_files("wav", tone), "sound", "audio/wav"),
    ] {
        let (room, told) = first_view(&home, "--activity spell");
        let address = told["view"]["prompt"][field].as_str().unwrap();
        let (status, head, body) = room.get(address);
        assert_eq!(status, 200);
        assert_has(&head, kind);
        for word in ANIMALS {
            assert_lacks(&format!("{told}{head}{}", String::from_utf8_lossy(&body)), word);
        }

        let (_, told) = first_view(&home, "--activity quiz --ask b");
        assert_eq!(labels(&told["view"]["choices"]), [field; 4]);
        let (room, told) = first_view(&home, "--activity match");
        assert_eq!(labels(&told["view"]["tiles"])[..4], [field; 4]);
        assert_eq!(room.join("Bo").0.ok("pick 1")["events"][0]["label"], field);
    }
}

#[test]
fn a_label_that_tells_nothing_is_there_for_a_screen_reader() {
    let home = home_with_files("png", png);
    fs::write(home.path("deck.csv"), "perro.png,dog\ngato.png,cat\n").unwrap();
    let (_, told) = first_view(&home, "--activity spell");
    assert!(ANIMALS.contains(&told["view"]["prompt"]["label"].as_str().unwrap()));
}

#[test]
fn only_the_chosen_part_of_a_photo_leaves_the_computer() {
    let home = home_with_files("png", |shade| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        let photo = image::RgbImage::from_pixel(100, 60, image::Rgb([shade, 0, 0]));
        photo.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        bytes.into_inner()
    });
    let list = "Front,Back,Front crop\nperro.png,dog,0 0 500 500\ngato.png,cat,500 500 500 500\n";
    fs::write(home.path("deck.csv"), list).unwrap();
    let (room, told) = first_view(&home, "--activity spell");
    let served =
        image::load_from_memory(&room.get(told["view"]["prompt"]["picture"].as_str().unwrap()).2)
            .unwrap();
    assert_eq!((served.width(), served.height()), (50, 30));
}

#[test]
fn twins_have_different_addresses_and_a_choice_has_no_sound() {
    let home = Home::default();
    let room = Hosted::open(&home, "sounds --activity match");
    room.teacher().ok("start");
    let tiles = room.join("Ana").0.latest["view"]["tiles"].clone();
    let addresses: HashSet<_> =
        tiles.as_array().unwrap().iter().map(|tile| tile["sound"].as_str().unwrap()).collect();
    assert_eq!(addresses.len(), 12);
    assert_eq!(&room.get(addresses.iter().next().unwrap()).2[..4], b"RIFF");

    let room = Hosted::open(&home, "french --activity quiz");
    room.teacher().ok("start");
    let view = room.join("Ana").0.latest["view"].clone();
    assert!(view["prompt"]["speech"].is_string());
    assert_lacks(&view["choices"].to_string(), "media");
}

/// A stand-in for eSpeak, which has a Spanish voice, and says everything as a tone.
#[cfg(target_os = "linux")]
#[test]
fn dictation_is_spoken_by_the_teacher_s_computer_or_is_refused() {
    use std::os::unix::fs::PermissionsExt;

    use parlour_tests::Run;

    let home = Home::default();
    fs::write(home.path("deck.csv"), "perro,perro\ngato,gato\n").unwrap();
    let arguments = "host deck.csv --speak es,es --show sound,word --activity spell --listen 127.0.0.1 --port 0 --json";
    let with_path = || {
        let mut command = home.command(arguments);
        command.env("PATH", home.path(""));
        command
    };
    assert_has(&Run::of(&mut with_path(), "").failed(2), "no voice for these words");

    fs::write(home.path("tone.wav"), fixture("tone.wav")).unwrap();
    let script = "#!/bin/sh\n[ $1 = --voices ] && echo '5 es --/M Spanish roa/es' && exit\nread -r words\nfor last; do :; done\n/bin/cp tone.wav \"$last\"\n";
    fs::write(home.path("espeak-ng"), script).unwrap();
    fs::set_permissions(home.path("espeak-ng"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut program = home.start_command(with_path());
    let room = Hosted { links: program.reply(), program };
    room.teacher().ok("start");
    let told = room.join("Ana").0.latest;
    assert!(!["perro", "gato"].iter().any(|word| told.to_string().contains(word)), "{told}");
    assert_eq!(&room.get(told["view"]["prompt"]["sound"].as_str().unwrap()).2[..4], b"RIFF");
}
