//! Where a deck comes from, and the way from there to its pairs.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parlour_core::message;
use parlour_core::words::{Message, one_of};

use super::extract::Extract;
use super::file_name::stem;
use super::files::{Bundle, Folder};
use super::{
    Attachment, DeckName, Fault, Options, Part, ReadError, Reading, SourceKind, formats, limits,
    pairing,
};
use crate::words::{io_error, shown};

/// Something that may hold a deck. What kind it is goes by its contents, never by its name.
#[derive(Clone)]
pub struct Source(Kind);

#[derive(Clone)]
enum Kind {
    /// A file or a folder.
    Path(PathBuf),
    /// Files that were chosen together, which count as a folder.
    Paths(Vec<PathBuf>),
    /// A file that has no path, and those that it may name.
    Memory(Attachment, Vec<Attachment>),
    /// Files that have no path and were chosen together, with a title for them.
    Several(Vec<Attachment>, String),
}

impl Source {
    /// A file or a folder.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        Self(Kind::Path(path.into()))
    }

    /// One file or folder, or several files as if they had a folder to themselves.
    pub fn paths(paths: Vec<PathBuf>) -> Self {
        <[PathBuf; 1]>::try_from(paths)
            .map_or_else(|many| Self(Kind::Paths(many)), |[one]| Self::path(one))
    }

    /// A file that is in memory, or text that was pasted.
    pub fn bytes(name: &str, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self(Kind::Memory(Attachment::of_bytes(name, bytes), Vec::new()))
    }

    /// A `list` with the files that it names, as if they lay `beside` it in a folder.
    pub fn list(list: Attachment, beside: Vec<Attachment>) -> Self {
        Self(Kind::Memory(list, beside))
    }

    /// The pictures and sounds that a `list` names, each by its path from the list's folder.
    pub fn named_in(list: &Attachment) -> Result<Vec<String>, Fault> {
        let mut nothing = Bundle::default();
        formats::read_file(list, &mut nothing, &Options::default())?;
        Ok(nothing.into_missing())
    }

    /// One file, or several as if they had a folder called `title` to themselves.
    pub fn files(files: Vec<Attachment>, title: &str) -> Self {
        Self(match <[Attachment; 1]>::try_from(files) {
            Ok([one]) => Kind::Memory(one, Vec::new()),
            Err(several) => Kind::Several(several, title.into()),
        })
    }

    /// All that a stream has to give, such as standard input.
    pub fn stream(name: &str, stream: impl Read) -> Result<Self, ReadError> {
        let bytes =
            drain(stream).map_err(|fault| ReadError { name: Message::verbatim(name), fault })?;
        Ok(Self::bytes(name, bytes))
    }

    /// What the user knows it as.
    pub fn name(&self) -> Message {
        match &self.0 {
            Kind::Path(path) => Message::verbatim(&path.display()),
            Kind::Paths(paths) => message!("source-several", files = paths.len()),
            Kind::Memory(file, _) => Message::verbatim(file.name()),
            Kind::Several(files, _) => message!("source-several", files = files.len()),
        }
    }

    /// Its files, however deep in its folders. A pipe is not among them, since it can be read only once.
    pub(crate) fn ordinary_files(&self) -> Result<Vec<Attachment>, Fault> {
        let paths = match &self.0 {
            Kind::Memory(file, _) => return Ok(vec![file.clone()]),
            Kind::Several(files, _) => return Ok(files.clone()),
            Kind::Path(path) => std::slice::from_ref(path),
            Kind::Paths(paths) => paths,
        };
        let mut files = Vec::new();
        for path in paths {
            match path.metadata().map_err(in_plain_words)?.file_type() {
                kind if kind.is_dir() => files.extend(Folder::at(path)?.walk()?),
                kind if kind.is_file() => files.push(Attachment::at(path)),
                _ => {}
            }
        }
        Ok(files)
    }

    /// Finds its pairs.
    pub fn read(&self, options: &Options) -> Result<Reading, ReadError> {
        let read = || {
            let (mut extract, title) = self.extract(options)?;
            let name = DeckName::after(&extract.title.take().unwrap_or(title));
            let sources = std::mem::take(&mut extract.sources);
            let mut reading = pairing::pair_up(extract, &name, options)?;
            reading.pack.sources = sources;
            Ok(reading)
        };
        let mut reading = read().map_err(|fault| ReadError { name: self.name(), fault })?;
        let report = &mut reading.report;
        let idle: Vec<_> =
            options.given().filter(|&setting| report.finding(setting).is_none()).collect();
        if let Some(kind) = report.kind.filter(|_| !idle.is_empty()) {
            report.remarks.push(message!("remark-idle-options", kind, settings = one_of(idle)));
        }
        Ok(reading)
    }

    /// Finds its pairs, among which are those of a `part`: a lesson may be a sheet that would
    /// otherwise be left out.
    pub fn read_for(&self, options: &Options, part: &Part) -> Result<Reading, ReadError> {
        let reading = self.read(options)?;
        let has_more = options.sheet.is_none()
            && reading.report.sheets.len() > reading.report.sheets_read.len();
        if !has_more || part.lessons.is_empty() || reading.pack.places_in(part).is_ok() {
            return Ok(reading);
        }
        self.read(&Options { sheet: Some(Options::EVERY_SHEET.into()), ..options.clone() })
    }

    /// Its rows, and a title to use if it has none of its own.
    fn extract(&self, options: &Options) -> Result<(Extract, String), Fault> {
        let of_file = |file: &Attachment, mut around| {
            let extract = formats::read_file(file, &mut around, options)?;
            Ok((
                Extract { sources: file.path().map(Into::into).into_iter().collect(), ..extract },
                stem(file.name()).into(),
            ))
        };
        match &self.0 {
            Kind::Memory(file, beside) => of_file(file, Bundle::of(beside.iter().cloned())),
            Kind::Several(files, title) => {
                let bundle = Bundle::of(files.iter().cloned());
                Ok((formats::read_bundle(bundle, SourceKind::Files, options)?, title.clone()))
            }
            Kind::Paths(paths) => {
                let files =
                    paths.iter().filter(|path| path.is_file()).map(|path| Attachment::at(path));
                let mut extract =
                    formats::read_bundle(Bundle::of(files), SourceKind::Files, options)?;
                for other in paths.iter().filter(|path| !path.is_file()) {
                    extract
                        .report
                        .remarks
                        .push(message!("remark-folder-left-out", path = shown(other)));
                }
                Ok((
                    extract,
                    paths
                        .first()
                        .and_then(|path| path.parent())
                        .map(folder_name)
                        .unwrap_or_default(),
                ))
            }
            Kind::Path(path) => match path.metadata().map_err(in_plain_words)?.file_type() {
                kind if kind.is_dir() => {
                    let extract = formats::read_bundle(
                        Bundle::of_folder(path)?,
                        SourceKind::Folder,
                        options,
                    )?;
                    Ok((extract, folder_name(path)))
                }
                kind if kind.is_file() => of_file(&Attachment::at(path), Bundle::around(path)),
                // A pipe can be read only once.
                _ => {
                    let piped = Attachment::of_bytes(
                        Attachment::at(path).name(),
                        drain(File::open(path)?)?,
                    );
                    of_file(&piped, Bundle::default())
                }
            },
        }
    }
}

fn drain(stream: impl Read) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    stream.take(limits::LIST.most() + 1).read_to_end(&mut bytes)?;
    limits::LIST.check(bytes.len())?;
    Ok(bytes)
}

fn folder_name(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or_else(|_| path.into());
    whole.file_name().unwrap_or_default().to_string_lossy().into()
}

fn in_plain_words(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::NotFound => io_error(message!("source-missing")),
        _ => error,
    }
}
