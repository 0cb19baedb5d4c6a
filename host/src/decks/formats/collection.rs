//! A folder or a zip: a list that names its files, or else the files themselves.

use std::collections::BTreeMap;

use hashbrown::HashSet;
use parlour_core::message;
use parlour_core::words::Worded;

use super::any_list::{self, Opened};
use crate::decks::extract::{Extract, Kinship};
use crate::decks::file_name::{self, stem};
use crate::decks::files::Bundle;
use crate::decks::rows::Rows;
use crate::decks::{Attachment, Fault, MediaKind, Options, RowFault, SourceKind, side};
use crate::decks::{limits, outline};

const LIST_EXTENSIONS: [&str; 7] = ["csv", "tsv", "tab", "txt", "xlsx", "xls", "ods"];
/// These are as often a README or a program's data, so they count only if there is nothing else.
const DOCUMENT_EXTENSIONS: [&str; 5] = ["docx", "odt", "md", "json", "kvtml"];
/// More than this many are somebody's documents, and not the index of a deck.
const MOST_LISTS: usize = 10;
/// More than this many are no course either.
const MOST_LESSONS: usize = 100;

pub(super) fn read(
    mut bundle: Bundle,
    kind: SourceKind,
    options: &Options,
) -> Result<Extract, Fault> {
    let those = |passes: fn(&Attachment) -> bool| -> Vec<Attachment> {
        bundle.files().iter().filter(|file| passes(file)).cloned().collect()
    };
    let (mut lists, media) = (those(is_list), those(|file| MediaKind::is_named_by(file.name())));
    if !lists.iter().all(is_about_the_others) {
        lists.retain(|list| !is_about_the_others(list));
    }
    if lists.is_empty() && media.is_empty() {
        lists = those(|file| {
            file.bar().is_none() && file_name::ends_in(file.name(), &DOCUMENT_EXTENSIONS)
        });
    }
    let mut read_list = |list: &Attachment| {
        let folder = file_name::folder(list.name());
        let mut extract = match any_list::read(list, &mut bundle, folder, options)? {
            Opened::List(extract) => *extract,
            Opened::Zip(_) => return Err(super::foreign::not_text()),
        };
        extract.report.remarks.insert(0, message!("remark-list-inside", list = list.name()));
        extract.report.kind = Some(kind);
        extract.sources.extend(list.path().map(Into::into));
        Ok::<_, Fault>(extract)
    };

    if media.is_empty() {
        match &lists[..] {
            [] => {}
            [only] => return read_list(only),
            several
                if several.len() > MOST_LESSONS
                    || several.iter().any(|list| file_name::ends_in(list.name(), &["json"])) =>
            {
                return Err(several_lists(several));
            }
            several => return as_sheets(several, kind, read_list),
        }
    }
    let (mut indexes, mut unread) = (Vec::new(), Vec::new());
    for list in lists.iter().filter(|_| lists.len() <= MOST_LISTS) {
        match read_list(list) {
            Ok(extract) if extract.files.is_empty() => {}
            Ok(extract) => indexes.push((list.clone(), extract)),
            #[cfg(target_family = "wasm")]
            Err(fault @ Fault::Unfetched(_)) => return Err(fault),
            Err(fault) => {
                unread.push(message!("remark-list-unreadable", fault, list = list.name()));
            }
        }
    }
    let mut extract = match indexes.pop() {
        None => of_files(bundle.files(), kind)?,
        Some((_, only)) if indexes.is_empty() => noting_unused(only, &media),
        Some((last, _)) => {
            let lists: Vec<_> = indexes.into_iter().map(|(list, _)| list).chain([last]).collect();
            return Err(several_lists(&lists));
        }
    };
    extract.report.remarks.extend(unread);
    Ok(extract)
}

fn is_list(file: &Attachment) -> bool {
    file.bar().is_none() && file_name::ends_in(file.name(), &LIST_EXTENSIONS)
}

/// A README or a licence.
fn is_about_the_others(file: &Attachment) -> bool {
    let stem = side::folded(stem(file.name())).replace([' ', '_', '-'], "");
    ["readme", "license", "licence", "copying", "credits", "liesmich", "lisezmoi", "leeme"]
        .contains(&&*stem)
}

/// Several `lists` as if they were the sheets of one workbook, so that those alike are lessons.
fn as_sheets(
    lists: &[Attachment],
    kind: SourceKind,
    mut read: impl FnMut(&Attachment) -> Result<Extract, Fault>,
) -> Result<Extract, Fault> {
    let (mut all, mut cells) = (Extract { kinship: Kinship::Sheets, ..Extract::of(kind) }, 0);
    for list in lists {
        let extract = match read(list) {
            #[cfg(target_family = "wasm")]
            Err(fault @ Fault::Unfetched(_)) => return Err(fault),
            Err(fault) => {
                all.report.doubt(
                    message!("remark-list-unreadable", fault, list = list.name()).as_sentence(),
                );
                continue;
            }
            Ok(extract) => extract,
        };
        let has_sheets = extract.kinship == Kinship::Sheets && extract.tables.len() > 1;
        for mut table in extract.tables {
            let folders = file_name::folder(list.name()).split('/');
            table.name = outline::path(
                folders.chain([stem(list.name()), if has_sheets { &table.name } else { "" }]),
            );
            table.report.absorb(&extract.report);
            cells += table.rows.bulk().0;
            limits::CELLS.check(cells)?;
            all.tables.push(table);
        }
        all.sources.extend(extract.sources);
        all.files.extend(&extract.files);
    }
    Ok(all)
}

fn several_lists(lists: &[Attachment]) -> Fault {
    Fault::SeveralLists(lists.iter().map(|list| side::excerpt(list.name())).collect())
}

fn noting_unused(mut extract: Extract, media: &[Attachment]) -> Extract {
    let unused: Vec<_> =
        media.iter().filter(|file| extract.files.get(&file.media()).is_none()).collect();
    if let Some(first) = unused.first() {
        extract.report.remarks.push(message!(
            "remark-files-unused",
            files = unused.len(),
            example = first.name()
        ));
    }
    extract
}

/// A file that can be on a tile, with its row.
type Usable<'a> = (usize, MediaKind, &'a Attachment);

/// Each file is a pair with itself, unless another has its stem.
fn of_files(files: &[Attachment], kind: SourceKind) -> Result<Extract, Fault> {
    if files.is_empty() {
        return Err(Fault::Empty);
    }
    let (mut extract, mut rows) = (Extract::of(kind), Rows::default());
    extract.report.has_files_for_rows = true;
    let mut by_stem: BTreeMap<String, Vec<Usable<'_>>> = BTreeMap::new();
    for (row, file) in (1..).zip(files) {
        let why = match (file.bar(), MediaKind::of(file.name())) {
            (None, Ok(kind)) => {
                by_stem.entry(side::folded(stem(file.name()))).or_default().push((row, kind, file));
                continue;
            }
            (Some(why), _) => why.into(),
            _ if is_list(file) => message!("list-names-no-files"),
            (None, Err(fault)) => fault.message(),
        };
        extract.report.skip(row, RowFault::of_file(file.name(), why));
    }
    let with_rivals = |pairs: Vec<_>| {
        let has_rivals = pairs.len() > 1;
        pairs.into_iter().map(move |pair: [Usable<'_>; 2]| (pair, has_rivals))
    };
    let mut pairs: Vec<_> = by_stem.into_values().map(pairs_among).flat_map(with_rivals).collect();
    pairs.sort_by_cached_key(|([first, _], _)| first.0);
    for (pair, has_rivals) in pairs {
        rows.begin_lessons([outline::path(folder(&pair[0]).split('/'))]);
        for file in &pair {
            // The folder says more than the number that a board would tell them apart by.
            let is_qualified = has_rivals && !folder(file).is_empty();
            let label = if is_qualified {
                format!("{} ({})", stem(file.2.name()), folder(file))
            } else {
                String::new()
            };
            rows.push_attached(
                extract
                    .files
                    .attach(file.2, &label)
                    .map_err(|fault| RowFault::of_file(file.2.name(), fault)),
            );
        }
        rows.end_row(pair[0].0)?;
    }
    Ok(extract.with_pairs(rows))
}

/// Pairs files that have one stem, folder by folder: every camera starts again at `IMG_0001`. Only
/// a picture and a sound that are each the one of their name belong together wherever they lie.
fn pairs_among(mut namesakes: Vec<Usable<'_>>) -> Vec<[Usable<'_>; 2]> {
    namesakes.sort_by_cached_key(|file| file.1);
    if let [picture @ (_, MediaKind::Picture, _), sound @ (_, MediaKind::Sound, _)] = namesakes[..]
    {
        return vec![[picture, sound]];
    }
    namesakes.sort_by_cached_key(folder);
    let mut pairs = Vec::new();
    for neighbours in namesakes.chunk_by(|a, b| folder(a) == folder(b)) {
        // A phone calls every photo `image.jpg`, so a name that comes again says nothing.
        let names: HashSet<&str> = neighbours.iter().map(|file| file.2.name()).collect();
        if names.len() < neighbours.len() {
            pairs.extend(neighbours.iter().map(|&file| [file, file]));
            continue;
        }
        let (pictures, sounds) =
            neighbours.split_at(neighbours.partition_point(|file| file.1 == MediaKind::Picture));
        let mixed = pictures.len().min(sounds.len());
        pairs.extend(pictures.iter().zip(sounds).map(|(&picture, &sound)| [picture, sound]));
        match &[&pictures[mixed..], &sounds[mixed..]].concat()[..] {
            &[first, second] => pairs.push([first, second]),
            others => pairs.extend(others.iter().map(|&file| [file, file])),
        }
    }
    pairs
}

fn folder<'a>(file: &Usable<'a>) -> &'a str {
    file_name::folder(file.2.name()).strip_suffix('/').unwrap_or_default()
}
