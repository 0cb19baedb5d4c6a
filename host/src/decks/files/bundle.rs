//! The files that a deck may name, and no others: a name is looked up, and never opened.

use std::path::Path;

use hashbrown::{HashMap, HashSet};
use parlour_core::deck::Face;
use parlour_core::message;
use parlour_core::words::Message;
use percent_encoding::percent_decode_str;

use super::folder::{Folder, outside};
use super::{Attachment, Files};
use crate::decks::file_name::{self, is_clutter, last_part};
use crate::decks::{Fault, MediaKind, RowFault, side};

#[derive(Default)]
pub(in crate::decks) struct Bundle {
    files: Vec<Attachment>,
    /// By exact name, and by name whatever its case and accents: lists travel between systems.
    by_name: HashMap<String, usize>,
    by_folded_name: HashMap<String, usize>,
    /// By name without folders. `None` if two files have it.
    by_last_part: HashMap<String, Option<usize>>,
    /// A folder that is listed only as far as names lead into it, and the parts that have been.
    unlisted: Option<(Folder, HashSet<String>)>,
    missing: Vec<String>,
}

impl Bundle {
    /// These files, in the order of their names, less what operating systems leave lying about.
    pub(in crate::decks) fn of(files: impl IntoIterator<Item = Attachment>) -> Self {
        let mut files: Vec<_> = (files.into_iter().filter(|file| !is_clutter(file.name())))
            .map(|file| {
                if leads_out(file.name()) {
                    Attachment::barred(file.name(), outside())
                } else {
                    file
                }
            })
            .collect();
        files.sort_by(|a, b| a.name().cmp(b.name()));
        let mut bundle = Self::default();
        for file in files {
            bundle.add(file);
        }
        bundle
    }

    pub(in crate::decks) fn of_folder(path: &Path) -> Result<Self, Fault> {
        Ok(Self::of(Folder::at(path)?.walk()?))
    }

    /// The folder that a list lies in. It may be somebody's whole home, so it is not walked.
    pub(in crate::decks) fn around(list: &Path) -> Self {
        let folder = list.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = Folder::at(folder.unwrap_or(Path::new("."))).ok();
        Self { unlisted: folder.map(|folder| (folder, HashSet::new())), ..Self::default() }
    }

    fn add(&mut self, file: Attachment) {
        let (index, folded) = (self.files.len(), side::folded(file.name()));
        self.by_name.insert(file.name().into(), index);
        if self.unlisted.is_none() {
            let last_part = self.by_last_part.entry(last_part(&folded).into());
            last_part.and_modify(|only| *only = None).or_insert(Some(index));
        }
        self.by_folded_name.entry(folded).or_insert(index);
        self.files.push(file);
    }

    pub(in crate::decks) fn files(&self) -> &[Attachment] {
        &self.files
    }

    /// The face for the file that `name` leads to from the folder `from`, which is empty or ends
    /// with a slash.
    pub(in crate::decks) fn attach(
        &mut self,
        (from, name): (&str, &str),
        label: &str,
        files: &mut Files,
    ) -> Result<Face, RowFault> {
        let decoded = percent_decode_str(name).decode_utf8_lossy();
        let found = self.find(from, name).or_else(|why| self.find(from, &decoded).map_err(|_| why));
        let file = &self.files[found.map_err(|why| RowFault::of_file(name, why))?];
        match file.bar() {
            Some(why) => Err(RowFault::of_file(name, why)),
            None => files.attach(file, label).map_err(|fault| RowFault::of_file(name, fault)),
        }
    }

    /// The face for some files, each with its label: the first picture that can be used, with the
    /// first such sound. If none can, why the first cannot. Also returns whether a picture or a sound
    /// has been lost although there is a face.
    pub(in crate::decks) fn attach_together<'a>(
        &mut self,
        from: &str,
        names: impl IntoIterator<Item = (&'a str, &'a str)>,
        files: &mut Files,
    ) -> Option<(Result<Face, RowFault>, bool)> {
        let (mut found, mut faults) = ([None, None], Vec::new());
        for (name, label) in names {
            // One sound may be there in several formats.
            let kind = MediaKind::meant_by(name);
            if found[kind as usize].is_none() {
                match self.attach((from, name), label, files) {
                    Ok(face) => found[kind as usize] = Some(face),
                    Err(why) => faults.push((kind, why)),
                }
            }
        }
        faults.retain(|(kind, _)| found[*kind as usize].is_none());
        let face = match found {
            [Some(picture), Some(sound)] => picture.with_sound(sound.sound().cloned()),
            [Some(only), None] | [None, Some(only)] => only,
            [None, None] => return Some((Err(faults.into_iter().next()?.1), false)),
        };
        Some((Ok(face), !faults.is_empty()))
    }

    /// The names that were looked for and not found, each with its folders.
    pub(in crate::decks) fn into_missing(self) -> Vec<String> {
        self.missing
    }

    fn find(&mut self, from: &str, name: &str) -> Result<usize, Message> {
        if name.contains("://") {
            return Err(message!("file-is-address"));
        }
        let name = name.replace('\\', "/");
        if leads_out(&name) {
            return Err(outside());
        }
        let parts = name.split('/').filter(|part| !matches!(*part, "" | "."));
        let path = from.to_owned() + &parts.collect::<Vec<_>>().join("/");
        self.list(file_name::folder(&path));

        let folded = side::folded(&path);
        let found = self.by_name.get(&path).or_else(|| self.by_folded_name.get(&folded));
        let found = found.or_else(|| self.by_last_part.get(&side::folded(&name))?.as_ref());
        let found = found.copied();
        self.missing.extend(found.is_none().then_some(path));
        found.ok_or_else(|| message!("file-missing"))
    }

    fn list(&mut self, prefix: &str) {
        if let Some((folder, listed)) = &mut self.unlisted
            && listed.insert(prefix.into())
        {
            for file in folder.files_in(prefix) {
                self.add(file);
            }
        }
    }
}

fn leads_out(name: &str) -> bool {
    let has_drive = matches!(name.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'/', ..]);
    has_drive || name.starts_with('/') || name.split('/').any(|part| part == "..")
}
