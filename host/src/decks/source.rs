//! Where a deck comes from, and the way from there to its pairs.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parlour_core::words::list;

use super::files::Bundle;
use super::files::names::stem;
use super::rows::Table;
use super::{
    Attachment, Cancelled, DeckName, Fault, Options, Pack, ReadError, Report, Watcher, formats,
    limits, pairing,
};

/// Something that may hold a deck. What kind it is goes by its contents, never by its name.
#[derive(Clone)]
pub struct Source(Kind);

#[derive(Clone)]
enum Kind {
    /// A file or a folder.
    Path(PathBuf),
    /// Files that were chosen together, which count as a folder.
    Paths(Vec<PathBuf>),
    Memory(Attachment),
    /// The same for files that have no path, with a title for them.
    Several(Vec<Attachment>, String),
}

/// A source's pairs, and how they were found.
#[derive(Clone)]
pub struct Reading {
    /// The pairs. There may be none, so that other options can still be tried on the report.
    pub pack: Pack,
    /// How they were found.
    pub report: Report,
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
        Self(Kind::Memory(Attachment::of_bytes(name, bytes)))
    }

    /// One file, or several as if they had a folder called `title` to themselves.
    pub fn files(files: Vec<Attachment>, title: &str) -> Self {
        Self(match <[Attachment; 1]>::try_from(files) {
            Ok([one]) => Kind::Memory(one),
            Err(several) => Kind::Several(several, title.into()),
        })
    }

    /// All that a stream has to give, such as standard input.
    pub fn stream(name: &str, stream: impl Read) -> Result<Self, ReadError> {
        let bytes = drain(stream).map_err(|fault| ReadError { name: name.into(), fault })?;
        Ok(Self::bytes(name, bytes))
    }

    /// What the user knows it as.
    pub fn name(&self) -> String {
        match &self.0 {
            Kind::Path(path) => path.display().to_string(),
            Kind::Paths(paths) => format!("{} files", paths.len()),
            Kind::Memory(file) => file.name().into(),
            Kind::Several(files, _) => format!("{} files", files.len()),
        }
    }

    /// Finds its pairs.
    pub fn read(&self, options: &Options) -> Result<Reading, ReadError> {
        let read = || {
            let (mut table, title) = self.table(options)?;
            let name = DeckName::after(&table.title.take().unwrap_or(title));
            let source = table.source.take();
            let mut reading = pairing::pair_up(table, &name, options)?;
            reading.pack.source = source;
            Ok(reading)
        };
        let mut reading = read().map_err(|fault| ReadError { name: self.name(), fault })?;
        let report = &mut reading.report;
        let idle = options.given().filter(|&setting| report.value_of(setting).is_none());
        let idle: Vec<_> = idle.map(super::Setting::name).collect();
        if !idle.is_empty() {
            report.remarks.push(format!("{} has no {} to choose", report.format, list(idle, "or")));
        }
        Ok(reading)
    }

    /// Its rows, and a title to use if it has none of its own.
    fn table(&self, options: &Options) -> Result<(Table, String), Fault> {
        let of_file = |file: &Attachment, around| {
            let table = formats::read_file(file, around, options)?;
            Ok((Table { source: file.path().map(Into::into), ..table }, stem(file.name()).into()))
        };
        match &self.0 {
            Kind::Memory(file) => of_file(file, Bundle::default()),
            Kind::Several(files, title) => {
                let bundle = Bundle::of(files.iter().cloned());
                Ok((formats::read_bundle(bundle, "a set of files", options)?, title.clone()))
            }
            Kind::Paths(paths) => {
                let files =
                    paths.iter().filter(|path| path.is_file()).map(|path| Attachment::at(path));
                let mut table = formats::read_bundle(Bundle::of(files), "a set of files", options)?;
                for other in paths.iter().filter(|path| !path.is_file()) {
                    let remark =
                        format!("{} is left out; open a folder by itself", other.display());
                    table.report.remarks.push(remark);
                }
                Ok((
                    table,
                    paths
                        .first()
                        .and_then(|path| path.parent())
                        .map(folder_name)
                        .unwrap_or_default(),
                ))
            }
            Kind::Path(path) => match path.metadata().map_err(in_plain_words)?.file_type() {
                kind if kind.is_dir() => {
                    let table =
                        formats::read_bundle(Bundle::of_folder(path)?, "a folder", options)?;
                    Ok((table, folder_name(path)))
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

impl Reading {
    /// Reads every picture and sound, so that those that are no use are among the skipped rows.
    pub fn checked(mut self, watch: Watcher<'_>) -> Result<Self, Cancelled> {
        let (pack, lost) = self.pack.checked(watch)?;
        self.report.skip_also(lost);
        Ok(Self { pack, ..self })
    }

    /// The same for a list that came by way of the file at `path`, which is then never written over.
    #[must_use]
    pub fn by_way_of(mut self, path: &Path) -> Self {
        self.pack.source = Some(path.into());
        self
    }

    /// Why there is nothing to play with, if there is not.
    pub fn check(&self) -> Result<(), Fault> {
        if !self.pack.deck().pairs().is_empty() {
            return Ok(());
        }
        Err(Fault::NoPairs(match &self.report.skipped[..] {
            [] if self.report.has_header => "there is nothing below its header".into(),
            [] => "it has no rows".into(),
            [only] => self.report.explain(only),
            [first, rest @ ..] => {
                format!(
                    "all {} were skipped, such as {}",
                    rest.len() + 1,
                    self.report.explain(first)
                )
            }
        }))
    }
}

fn drain(stream: impl Read) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    stream.take(limits::LIST.most() + 1).read_to_end(&mut bytes)?;
    limits::LIST.check(bytes.len()).map(|()| bytes)
}

fn folder_name(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or_else(|_| path.into());
    whole.file_name().unwrap_or_default().to_string_lossy().into()
}

fn in_plain_words(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::NotFound => io::Error::new(error.kind(), "there is no such file or folder"),
        _ => error,
    }
}
