//! The photos and recordings of phones and messengers.

use parlour_host::decks::{Pack, unwatched};
use parlour_host::sound::Clip;
use parlour_tests::{Home, assert_has};

use super::files::{files_under, fixture, put, zip};
use super::{notes, read};

fn of_phone(name: &str) -> (&str, Vec<u8>) {
    (name, fixture(&format!("phone/{name}")))
}

/// The kept files of a deck of these, as their labels order them.
fn kept(names: &[&str]) -> Vec<(String, Vec<u8>)> {
    let home = Home::default();
    put(&home, "files", &names.iter().map(|name| of_phone(name)).collect::<Vec<_>>());
    home.run("deck import files --name phone", "").ok();
    let shown = home.run("deck show phone --json", "").json().remove(0);
    let files = files_under(&home.path("data/decks"));
    let file_of = |pair: &serde_json::Value| {
        let media = pair["a"][pair["a"]["kind"].as_str().unwrap()].as_str().unwrap();
        let file = files
            .iter()
            .find(|file| file.file_stem().unwrap() == &media["sha256:".len()..])
            .unwrap();
        (file.extension().unwrap().to_str().unwrap().to_owned(), std::fs::read(file).unwrap())
    };
    shown["pairs"].as_array().unwrap().iter().map(file_of).collect()
}

#[test]
fn a_heic_photo_is_kept_as_a_jpeg_of_the_same_colour() {
    for ((ending, file), strongest) in kept(&["blue.heic", "red.heic"]).into_iter().zip([2, 0]) {
        let photo = image::load_from_memory(&file).unwrap().into_rgb8();
        let pixel = photo[(photo.width() / 2, photo.height() / 2)].0;
        let others = (0..3).filter(|&channel| channel != strongest);
        assert!(
            others.into_iter().all(|channel| pixel[strongest] / 2 > pixel[channel]),
            "{pixel:?}"
        );
        assert_eq!(ending, "jpg");
    }
}

/// libheif shows this one with a white quarter at its top right.
#[test]
fn a_mirrored_heic_photo_is_the_right_way_up() {
    let (_, file) = kept(&["mirrored.heic", "red.heic"]).remove(0);
    let photo = image::load_from_memory(&file).unwrap().into_luma8();
    let is_white = [(8, 8), (56, 8), (8, 56), (56, 56)].map(|corner| photo[corner].0[0] > 200);
    assert_eq!(is_white, [false, true, false, false]);
}

#[test]
fn aac_and_opus_keep_their_pitch_and_their_length() {
    let hertz = [262, 330, 294];
    for ((_, file), hertz) in kept(&["do.m4a", "mi.webm", "re.opus"]).into_iter().zip(hertz) {
        let clip = Clip::of_file(&file).unwrap();
        assert!((380..440).contains(&clip.length().as_millis()), "{:?}", clip.length());
        let quarter = &clip.samples()[4410..][..11_025];
        let rises = quarter.windows(2).filter(|two| two[0] < 0.0 && two[1] >= 0.0).count();
        assert!((4 * rises).abs_diff(hertz) <= 4, "{rises} cycles for {hertz} Hz");
    }
}

#[test]
fn a_long_voice_note_is_kept_whole_or_else_refused_and_never_cut() {
    const HEADER: usize = 44;
    let (_, wav) = kept(&["25-seconds.opus", "re.opus"]).remove(0);
    assert_eq!((wav.len() - HEADER) / (2 * 48_000), 25);

    let files = ["301-seconds.opus", "re.opus", "mi.webm"].map(of_phone);
    let (_, unreadable) = read(zip(&files)).pack.checked(&unwatched).unwrap();
    assert_has(&notes(&unreadable).concat(), "301-seconds.opus: it is over 5 minutes long");
}

#[test]
fn avif_is_refused_with_what_to_do() {
    let home = Home::default();
    put(&home, "photos", &["red.avif", "blue.avif"].map(of_phone));
    assert_has(&home.run("deck import photos", "").failed(1), "Parlour in a browser");
}

#[test]
fn one_that_is_cut_short_or_has_a_byte_wrong_costs_at_most_its_own_pair() {
    let damages = |file: Vec<u8>| {
        let cuts = (0..file.len()).step_by(97).map(|end| file[..end].to_vec()).collect::<Vec<_>>();
        let flips = (0..file.len()).step_by(13).map(move |at| {
            let mut flipped = file.clone();
            flipped[at] ^= 0xff;
            flipped
        });
        cuts.into_iter().chain(flips)
    };
    for name in ["red.heic", "do.m4a", "re.opus", "mi.webm"] {
        for damaged in damages(of_phone(name).1) {
            let files =
                [(name, damaged), ("x.wav", fixture("tone.wav")), ("y.ogg", fixture("tone.ogg"))];
            let (pack, unreadable): (Pack, _) = read(zip(&files)).pack.checked(&unwatched).unwrap();
            assert_eq!(pack.deck().pairs().len() + unreadable.len(), 3);
            assert!(notes(&unreadable).iter().all(|note| note.contains(name)));
        }
    }
}
