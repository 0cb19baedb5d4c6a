//! Lays a save out with one tile or move to a line, so that swapping two is swapping two lines.

use std::io::{self, Write};

use parlour_core::{Playable, Table};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// The file for a game as it stands.
#[expect(clippy::missing_panics_doc, reason = "writing plain data to memory cannot fail")]
pub fn write<G: Playable>(table: &Table<G>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut serializer = Serializer::with_formatter(&mut bytes, ShallowIndent::default());
    table.save().serialize(&mut serializer).expect("a save is plain data");
    bytes.push(b'\n');
    bytes
}

/// Indents the outer levels of a document, and keeps whatever is deeper on one line.
#[derive(Default)]
struct ShallowIndent {
    depth: usize,
    is_empty: bool,
}

impl ShallowIndent {
    /// The save, its setup, and the list of tiles.
    const INDENTED_LEVELS: usize = 3;

    fn open(&mut self, to: &mut (impl Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        self.depth += 1;
        self.is_empty = true;
        to.write_all(bracket)
    }

    fn item(&mut self, to: &mut (impl Write + ?Sized), first: bool) -> io::Result<()> {
        self.is_empty = false;
        match (self.depth <= Self::INDENTED_LEVELS, first) {
            (true, true) => self.new_line(to),
            (true, false) => to.write_all(b",").and_then(|()| self.new_line(to)),
            (false, true) => Ok(()),
            (false, false) => to.write_all(b", "),
        }
    }

    fn close(&mut self, to: &mut (impl Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        self.depth -= 1;
        if !std::mem::take(&mut self.is_empty) && self.depth < Self::INDENTED_LEVELS {
            self.new_line(to)?;
        }
        to.write_all(bracket)
    }

    fn new_line(&self, to: &mut (impl Write + ?Sized)) -> io::Result<()> {
        to.write_all(b"\n")?;
        (0..self.depth).try_for_each(|_| to.write_all(b"  "))
    }
}

impl Formatter for ShallowIndent {
    fn begin_array<W: Write + ?Sized>(&mut self, to: &mut W) -> io::Result<()> {
        self.open(to, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        self.item(to, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, to: &mut W) -> io::Result<()> {
        self.close(to, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, to: &mut W) -> io::Result<()> {
        self.open(to, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        self.item(to, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, to: &mut W) -> io::Result<()> {
        to.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, to: &mut W) -> io::Result<()> {
        self.close(to, b"}")
    }
}
