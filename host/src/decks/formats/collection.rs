//! A folder or a zip: a list that names its files, or else the files themselves.

use std::collections::BTreeMap;

use parlour_core::words::{count, list};

use crate::decks::files::{Bundle, stem};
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
        let folder = list.name().rfind('/').map_or("", |slash| &list.name()[..=slash]);
        let mut table = super::read_list(list, &mut bundle, folder, options)?
            .ok_or(super::foreign::NOT_TEXT)?;
        table.report.remarks.insert(0, format!("the pairs are those of {} in it", list.name()));
        table.report.format = what;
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
    let extension = file.name().rsplit_once('.').map_or("", |(_, extension)| extension);
    file.bar().is_none()
        && LIST_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
}

fn several_lists(lists: &[Attachment]) -> Fault {
    const NAMED: usize = 4;
    let more = lists.len().checked_sub(NAMED + 1).map(|more| format!("{} more", more + 1));
    let names = lists.iter().take(NAMED).map(|list| side::excerpt(list.name()));
    Fault::SeveralLists(list(names.chain(more), "and"))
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
    let mut pairs: Vec<_> = by_stem.into_values().flat_map(pairs_among).collect();
    pairs.sort_by_key(|[first, _]| first.0);
    for pair in pairs {
        for (_, _, file) in pair {
            table
                .rows
                .push_attached(table.files.attach(file, "").map_err(|fault| fault.to_string()));
        }
        table.rows.end_row(pair[0].0)?;
    }
    Ok(table)
}

/// Pairs files that have one stem. A picture and a sound belong together wherever they lie, but
/// two pictures only in one folder: every camera starts again at `IMG_0001`.
fn pairs_among(namesakes: Vec<Usable<'_>>) -> Vec<[Usable<'_>; 2]> {
    fn folder<'a>(file: &Usable<'a>) -> &'a str {
        file.2.name().rsplit_once('/').map_or("", |(folder, _)| folder)
    }
    let (mut pictures, mut sounds): (Vec<_>, Vec<_>) =
        namesakes.into_iter().partition(|file| file.1 == MediaKind::Picture);
    let mixed = pictures.len().min(sounds.len());
    let mut pairs: Vec<_> =
        pictures.drain(..mixed).zip(sounds.drain(..mixed)).map(Into::into).collect();
    let alike = [pictures, sounds].concat();
    let neighbours = alike.chunk_by(|a, b| folder(a) == folder(b)).flat_map(|same| same.chunks(2));
    pairs.extend(neighbours.map(|two| [two[0], two[two.len() - 1]]));
    pairs
}
