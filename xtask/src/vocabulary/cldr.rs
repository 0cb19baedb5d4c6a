//! The names that Unicode's CLDR gives to emoji in one language, from its npm package.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde_json::Value;

use crate::folders::empty_folder;
use crate::shell::{Outcome, command, output_of, target};

pub(super) const PACKAGE: &str = "cldr-annotations-full@49.0.0";

/// Gets the package, and returns its folder of languages.
pub(super) fn fetch() -> Outcome<PathBuf> {
    let folder = target("cldr");
    empty_folder(&folder)?;
    let name = output_of(command("npm", "pack --silent").arg(PACKAGE).current_dir(&folder))?;
    tar::Archive::new(GzDecoder::new(File::open(folder.join(name.trim()))?)).unpack(&folder)?;
    Ok(folder.join("package/annotations"))
}

#[derive(Default)]
pub(super) struct Annotations {
    names: BTreeMap<String, String>,
    keywords: BTreeMap<String, Vec<String>>,
    /// How many emoji have each keyword.
    uses: BTreeMap<String, usize>,
}

impl Annotations {
    /// Those of the language with this `tag`.
    pub(super) fn read(folder: &Path, tag: &str) -> Outcome<Self> {
        // The English of most of the world has "car" where that of the root has "automobile".
        let locales = if tag == "en" { &["en", "en-001"][..] } else { &[tag] };
        let mut all = Self::default();
        for locale in locales {
            let file: Value =
                serde_json::from_slice(&fs::read(folder.join(locale).join("annotations.json"))?)?;
            for (emoji, entry) in
                file["annotations"]["annotations"].as_object().into_iter().flatten()
            {
                let words = |key: &str| -> Option<Vec<String>> {
                    serde_json::from_value(entry[key].clone()).ok()
                };
                let mut name = words("tts").and_then(|mut names| names.pop());
                // Hindi lists several names, with the usual one first.
                if let Some(name) = name.as_mut().filter(|_| tag == "hi") {
                    name.truncate(name.find(',').unwrap_or(name.len()));
                }
                all.names.extend(name.map(|name| (emoji.clone(), name)));
                all.keywords.extend(words("default").map(|keywords| (emoji.clone(), keywords)));
            }
        }
        for (emoji, word) in super::plain_words::of(tag) {
            all.names.insert(emoji.into(), word.into());
        }
        for keyword in all.keywords.values().flatten() {
            *all.uses.entry(keyword.clone()).or_default() += 1;
        }
        Ok(all)
    }

    pub(super) fn name(&self, emoji: &str) -> Option<&str> {
        self.names.get(emoji).map(String::as_str)
    }

    /// The keyword within an emoji's name that a `sibling` has too, and the fewest others.
    pub(super) fn shared_word(&self, emoji: &str, sibling: &str) -> Option<&str> {
        let (name, of_sibling) = (self.name(emoji)?.to_lowercase(), self.keywords.get(sibling)?);
        let is_in_name = |keyword: &&String| {
            let keyword = keyword.to_lowercase();
            let is_whole_word = name.split([' ', '-']).any(|word| word == keyword);
            let is_unspaced = !name.contains(char::is_lowercase) && !name.contains(' ');
            is_whole_word || is_unspaced && name.contains(&keyword)
        };
        let within = self.keywords.get(emoji)?.iter().filter(is_in_name);
        let shared = within.filter(|keyword| of_sibling.contains(keyword));
        shared.min_by_key(|keyword| self.uses[*keyword]).map(String::as_str)
    }
}
