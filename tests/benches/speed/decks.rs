//! From somebody's own files to the first board.

use std::fmt::Write as _;
use std::fs;
use std::sync::LazyLock;

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use parlour_core::{Rng, Seed};
use parlour_tests::Home;
use rust_xlsxwriter::Workbook;

use crate::{median, milliseconds, peak_megabytes};

const PAIRS: usize = 100_000;
const PHOTOS: usize = 500;

/// `words.csv`, `words.xlsx`, a list four times as long, and a folder of photos.
pub(crate) static FILES: LazyLock<Home> = LazyLock::new(|| {
    let home = Home::default();
    for (name, pairs) in [("words.csv", PAIRS), ("long.csv", 4 * PAIRS)] {
        let mut list = String::from("Nr,Deutsch,English\r\n");
        for (number, [word, meaning]) in (1..).zip(words(pairs)) {
            write!(list, "{number},{word},\"{meaning}\"\r\n").unwrap();
        }
        fs::write(home.path(name), list).unwrap();
    }
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, words(PAIRS)).unwrap();
    workbook.save(home.path("words.xlsx")).unwrap();
    write_photos(&home);
    home
});

/// About 50 bytes to a pair, with accents and commas.
pub(crate) fn words(pairs: usize) -> impl Iterator<Item = [String; 2]> {
    const SYLLABLES: [&str; 12] =
        ["ba", "schö", "ti", "ken", "lu", "grü", "ver", "an", "mo", "ster", "ei", "pfa"];
    let mut rng = Rng::new(Seed(1));
    let mut word = move |length| (0..length).map(|_| *rng.pick(&SYLLABLES)).collect::<String>();
    (0..pairs).map(move |_| [word(7), format!("to {}, {}", word(4), word(4))])
}

/// Twelve megapixels of grain make about 4 MB, as a phone's photo is. Most of the files are links
/// to a few, since 2 GB would take longer to write than everything else takes to measure.
fn write_photos(home: &Home) {
    const DISTINCT: usize = 50;
    let mut rng = Rng::new(Seed(1));
    let photo = RgbImage::from_fn(4000, 3000, |x, y| {
        let grain = u32::try_from(rng.below(20)).unwrap();
        Rgb([x / 20, y / 15, (x + y) / 35].map(|level| u8::try_from(level + grain).unwrap()))
    });
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 90).encode_image(&photo).unwrap();
    fs::create_dir(home.path("photos")).unwrap();
    let path = |number: usize| home.path(format!("photos/IMG_{number:04}.JPG"));
    for number in 0..PHOTOS {
        if number < DISTINCT {
            // The first entry of its table of quantisers, which changes the picture's contrast.
            let table = jpeg.windows(2).position(|marker| marker == [0xff, 0xdb]).unwrap();
            jpeg[table + 5] = u8::try_from(1 + number % 5).unwrap();
            jpeg[table + 6] = u8::try_from(1 + 5 * (number / 5)).unwrap();
            fs::write(path(number), &jpeg).unwrap();
        } else {
            fs::hard_link(path(number % DISTINCT), path(number)).unwrap();
        }
    }
}

/// The milliseconds to the first board of a game that will be saved, and the peak memory.
fn first_board(deck: &str) -> (f64, Option<f64>) {
    let _ = fs::remove_dir_all(FILES.path("data"));
    let mut game = None;
    let time = milliseconds(|| {
        let started = game.insert(FILES.start(&format!("memory --deck {deck}")));
        assert!(started.read_through("Row of the first").contains("0 of 8"));
    });
    (time, game.and_then(|game| peak_megabytes(game.id())))
}

pub(crate) fn time(deck: &str) -> f64 {
    median((0..9).map(|_| first_board(deck).0))
}

pub(crate) fn peak_memory(deck: &str) -> Option<f64> {
    first_board(deck).1
}

/// The time for each pair of a list four times as long, over that of the shorter one.
pub(crate) fn growth() -> f64 {
    time("long.csv") / time("words.csv") / 4.0
}

/// The time for each of 20,000 copies of one picture, over that for each of 5,000. Two other
/// pictures make a board, but the dealer has to go through every copy in the hope of more.
pub(crate) fn growth_with_copies() -> f64 {
    let time_for_each = |copies: u16| {
        let home = Home::default();
        fs::create_dir(home.path("copies")).unwrap();
        let path = |number: u16| home.path(format!("copies/{number}.png"));
        for shade in 0..3 {
            RgbImage::from_pixel(64, 64, Rgb([shade; 3])).save(path(shade.into())).unwrap();
        }
        for number in 3..copies {
            fs::copy(path(0), path(number)).unwrap();
        }
        let deal = || {
            assert!(
                home.start("memory --deck copies")
                    .read_through("Row of the first")
                    .contains("0 of 3")
            );
        };
        median((0..5).map(|_| milliseconds(deal))) / f64::from(copies)
    };
    time_for_each(20_000) / time_for_each(5000)
}
