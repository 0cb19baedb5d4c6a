//! A folder or a zip: a list that names its files, or else the files themselves.

use std::collections::BTreeMap;

use hashbrown::HashSet;
use parlour_core::words::{count, short_list};

use super::Opened;
use crate::decks::files::Bundle;
use crate::decks::files::names::{self, stem};
use crate::decks::rows::{Shape, Table};
use crate::decks::{Attachment, Fault, MediaKind, Options, side};

const LIST_EXTENSIONS: [&str; 7] = ["csv", "tsv", "tab", "txt", "xlsx", "xls", "ods"];
/// More than this many are somebody's documents, and not the index of a deck.
const MOST_LISTS: usize = 10;

pub(super) fn read(
    mut bundle: Bundle,
    what: &'static str,
    options: &Options,
) -> Result<Table, Fault> {
    let lists: Vec<Attachment> =
        bundle.files().iter().filter(|file| is_list(file)).cloned().collect();
    let media: Vec<Attachment> =
        bundle.files().iter().filter(|file| MediaKind::is_named_by(file.name())).cloned().collect();
    let mut read_list = |list: &Attachment| {
        let folder = names::folder(list.name());
        let mut table = match super::read_list(list, &mut bundle, folder, options)? {
            Opened::List(table) => *table,
            Opened::Zip(_) => return Err(super::foreign::NOT_TEXT),
        };
        table.report.remarks.insert(0, format!("the pairs are those of {} in it", list.name()));
        table.report.format = what;
        table.source = list.path().map(Into::into);
        Ok::<_, Fault>(table)
    };

    if media.is_empty() {
        match &lists[..] {
            [] => {}
            [only] => return read_list(only),
            several => return Err(several_lists(several)),
        }
    }
    let (mut indexes, mut unread) = (Vec::new(), Vec::new());
    for list in lists.iter().filter(|_| lists.len() <= MOST_LISTS) {
        match read_list(list) {
            Ok(table) if table.files.is_empty() => {}
            Ok(table) => indexes.push((list.clone(), table)),
            Err(fault) => unread.push(format!("{} cannot be read: {fault}", list.name())),
        }
    }
    let mut table = match indexes.pop() {
        None => of_files(bundle.files(), what)?,
        Some((_, only)) if indexes.is_empty() => noting_unused(only, &media),
        Some((last, _)) => {
            let lists: Vec<_> = indexes.into_iter().map(|(list, _)| list).chain([last]).collect();
            return Err(several_lists(&lists));
        }
    };
    table.report.remarks.extend(unread);
    Ok(table)
}

fn is_list(file: &Attachment) -> bool {
    file.bar().is_none() && names::ends_in(file.name(), &LIST_EXTENSIONS)
}

fn several_lists(lists: &[Attachment]) -> Fault {
    Fault::SeveralLists(short_list(lists.iter().map(|list| side::excerpt(list.name()))))
}

fn noting_unused(mut table: Table, media: &[Attachment]) -> Table {
    let unused: Vec<_> =
        media.iter().filter(|file| table.files.get(&file.media()).is_none()).collect();
    if let Some(first) = unused.first() {
        let files = count(unused.len(), "picture or sound", "pictures and sounds");
        table.report.remarks.push(format!("the list leaves out {files}, such as {}", first.name()));
    }
    table
}

/// A file that can be on a tile, with its row.
type Usable<'a> = (usize, MediaKind, &'a Attachment);

/// Each file is a pair with itself, unless another has its stem.
fn of_files(files: &[Attachment], what: &'static str) -> Result<Table, Fault> {
    if files.is_empty() {
        return Err(Fault::Empty);
    }
    let mut table = Table::of(what, Shape::Pairs);
    table.report.has_files_for_rows = true;
    let mut by_stem: BTreeMap<String, Vec<Usable<'_>>> = BTreeMap::new();
    for (row, file) in (1..).zip(files) {
        let why = match (file.bar(), MediaKind::of(file.name())) {
            (None, Ok(kind)) => {
                by_stem.entry(side::folded(stem(file.name()))).or_default().push((row, kind, file));
                continue;
            }
            (Some(why), _) => why.into(),
            _ if is_list(file) => "it names none of the pictures or sounds".into(),
            (None, Err(fault)) => fault.to_string(),
        };
        table.report.skip(row, format!("{}: {why}", side::excerpt(file.name())));
    }
    let with_rivals = |pairs: Vec<_>| {
        let has_rivals = pairs.len() > 1;
        pairs.into_iter().map(move |pair: [Usable<'_>; 2]| (pair, has_rivals))
    };
    let mut pairs: Vec<_> = by_stem.into_values().map(pairs_among).flat_map(with_rivals).collect();
    pairs.sort_by_key(|([first, _], _)| first.0);
    for (pair, has_rivals) in pairs {
        for file in &pair {
            // The folder says more than the number that a board would tell them apart by.
            let is_qualified = has_rivals && !folder(file).is_empty();
            let label = if is_qualified {
                format!("{} ({})", stem(file.2.name()), folder(file))
            } else {
                String::new()
            };
            table.rows.push_attached(
                table.files.attach(file.2, &label).map_err(|fault| fault.to_string()),
            );
        }
        table.rows.end_row(pair[0].0)?;
    }
    Ok(table)
}

/// Pairs files that have one stem, folder by folder: every camera starts again at `IMG_0001`. Only
/// a picture and a sound that are each the one of their name belong together wherever they lie.
fn pairs_among(mut namesakes: Vec<Usable<'_>>) -> Vec<[Usable<'_>; 2]> {
    namesakes.sort_by_key(|file| file.1);
    if let [picture @ (_, MediaKind::Picture, _), sound @ (_, MediaKind::Sound, _)] = namesakes[..]
    {
        return vec![[picture, sound]];
    }
    namesakes.sort_by_key(folder);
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
    names::folder(file.2.name()).strip_suffix('/').unwrap_or_default()
}
