//! One small file for each way in which people's files are hard to read.

use std::fs;
use std::path::Path;

use parlour_host::decks::{Options, Source};
use parlour_host::words::english;
use serde::Deserialize;

use super::doubts;

/// An entry of `expected.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expected {
    file: String,
    #[expect(dead_code, reason = "it is for whoever reads the file")]
    kind: String,
    #[serde(default)]
    pairs: Vec<[String; 2]>,
    /// How many pairs there are, where only the first are listed.
    count: Option<usize>,
    #[serde(default)]
    lessons: Vec<String>,
    /// Some words of its doubt. A file that has none raises none.
    doubt: Option<String>,
    refusal: Option<String>,
}

#[test]
fn each_reads_rightly_with_no_flags() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/decks/hard");
    let all: Vec<Expected> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(all.len() + 1, fs::read_dir(&folder).unwrap().count());
    for expected in all {
        let file = &expected.file;
        let reading = Source::path(folder.join(file)).read(&Options::default()).unwrap();
        if let Some(refusal) = expected.refusal {
            assert!(english(reading.check().unwrap_err()).contains(&refusal), "{file}");
            continue;
        }
        let deck = reading.pack.deck();
        let pairs =
            deck.pairs().iter().map(|pair| pair.each_ref().map(|face| face.label().to_owned()));
        assert_eq!(pairs.take(expected.pairs.len()).collect::<Vec<_>>(), expected.pairs, "{file}");
        assert_eq!(deck.pairs().len(), expected.count.unwrap_or(expected.pairs.len()), "{file}");
        assert!(deck.lessons().iter().map(|lesson| &lesson.name).eq(&expected.lessons), "{file}");
        match expected.doubt {
            Some(words) => assert!(doubts(&reading).contains(&words), "{file}"),
            None => assert_eq!(doubts(&reading), "", "{file}"),
        }
    }
}
