//! Markdown, with GitHub's tables.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};

use super::document::{Block, Document};
use crate::decks::extract::Extract;
use crate::decks::formats::markup::{Field, formula_as_text};
use crate::decks::rare::RareReader;
use crate::decks::{Fault, Options, SourceKind};

/// Whether a text has more of Markdown's marks than a plain list would. A `#` alone is a comment.
pub(in crate::decks::formats) fn is_markdown(text: &str) -> bool {
    const SAMPLE: usize = 300;
    let lines = || text.lines().take(SAMPLE).map(str::trim);
    let is_rule = |line: &str| {
        line.contains('|')
            && line.contains("--")
            && line.trim_matches(['|', '-', ':', ' ', '\t']).is_empty()
    };
    let is_item = |line: &str| ["- ", "* ", "+ "].iter().any(|bullet| line.starts_with(bullet));
    let has_bold = |line: &str| {
        let inside = line.split("**").nth(1).filter(|_| line.matches("**").count() >= 2);
        inside.is_some_and(|inside| inside.starts_with(char::is_alphabetic))
            && !line.contains(['\t', '"'])
    };
    // These are also a programmer's words, and so count only in a document's bullets.
    let has_other_style = |line: &str| {
        let words = line.get(1..).unwrap_or_default();
        let is_around = |mark: &str| {
            let starts_word = words.split(' ').any(|word| {
                word.strip_prefix(mark).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
            });
            starts_word && words.matches(mark).count() >= 2
        };
        is_item(line) && (words.contains("](") || ["`", "_", "*"].into_iter().any(is_around))
    };
    let has_style = |line: &str| has_bold(line) || has_other_style(line);
    let has_headings =
        lines().any(|line| line.starts_with('#') && line.trim_start_matches('#').starts_with(' '));
    let (all, styled) = (
        lines().filter(|line| !line.is_empty()).count(),
        lines().filter(|line| has_style(line)).count(),
    );
    lines().any(is_rule)
        || text.starts_with("```")
        || lines().filter(|line| line.starts_with("- [ ] ") || line.starts_with("- [x] ")).count()
            >= 2
        || text
            .lines()
            .take(SAMPLE)
            .filter(|line| line.starts_with([' ', '\t']) && is_item(line.trim()))
            .count()
            >= 2
            && text.lines().take(SAMPLE).any(is_item)
        || styled >= 2 && (has_headings || 3 * styled >= all)
}

pub(in crate::decks::formats) fn read(text: &str, options: &Options) -> Result<Extract, Fault> {
    Markdown.run(text.as_bytes())?.into_extract(SourceKind::Markdown, options)
}

#[derive(Serialize, Deserialize)]
pub(in crate::decks::formats) struct Markdown;

impl RareReader for Markdown {
    #[cfg(target_family = "wasm")]
    const NAME: &str = "markdown";

    type Output = Document;

    fn read(self, bytes: &[u8]) -> Document {
        use pulldown_cmark::Options as With;
        let text = String::from_utf8_lossy(bytes);
        let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let extensions = With::ENABLE_TABLES
            | With::ENABLE_MATH
            | With::ENABLE_TASKLISTS
            | With::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        let mut reader = Reader::default();
        for (event, place) in Parser::new_ext(&text, extensions).into_offset_iter() {
            if reader.html.is_empty() && reader.cells.is_empty() {
                reader.line = 1 + line_starts.partition_point(|&start| start <= place.start);
            }
            reader.take(event);
        }
        reader.document
    }
}

#[derive(Default)]
struct Reader {
    document: Document,
    /// The line or the cell so far. It is HTML, since Markdown may have any in it.
    html: String,
    /// The number of the line that it starts on.
    line: usize,
    cells: Vec<String>,
    /// Where the last run of bold, italics or code in it starts, and where it ends.
    styled: Range<usize>,
    is_in_metadata: bool,
    is_in_product: bool,
    /// Where the picture that is being described is.
    picture: String,
    /// For each list that is open, how many blocks there were before it.
    lists: Vec<usize>,
}

impl Reader {
    fn take(&mut self, event: Event<'_>) {
        match event {
            Event::Start(Tag::MetadataBlock(_)) => self.is_in_metadata = true,
            Event::End(TagEnd::MetadataBlock(_)) => self.is_in_metadata = false,
            Event::Text(_) if self.is_in_metadata => {}
            Event::Text(text) => self.push_text(&text),
            Event::Code(text) => {
                self.begin_style();
                self.push_text(&text);
                self.styled.end = self.html.len();
            }
            Event::InlineHtml(html) if !Field::is_known_tag(&html) => self.push_text(&html),
            Event::InlineHtml(html) | Event::Html(html) => self.html += &html,
            // "$5-$10" is two prices.
            Event::InlineMath(formula)
                if formula.starts_with(char::is_numeric)
                    && !formula.ends_with(char::is_alphanumeric)
                    && !formula.contains(['\\', '^', '_']) =>
            {
                self.push_text(&format!("${formula}$"));
            }
            // And "2*3*4" is a product.
            Event::Start(Tag::Emphasis) if self.html.ends_with(char::is_numeric) => {
                self.is_in_product = true;
                self.html.push('*');
            }
            Event::End(TagEnd::Emphasis) if std::mem::take(&mut self.is_in_product) => {
                self.html.push('*');
            }
            Event::InlineMath(formula) | Event::DisplayMath(formula) => {
                let text = formula_as_text(&formula).unwrap_or_else(|| {
                    self.document.hard_maths.get_or_insert_with(|| formula.to_string());
                    formula.to_string()
                });
                self.push_text(&text);
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => self.begin_style(),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.styled.end = self.html.len(),
            // A link to a picture is spelled in a cell just as Markdown spells it.
            Event::Start(Tag::Image { dest_url, .. }) => {
                self.html += "![";
                self.picture = dest_url.into_string();
            }
            Event::End(TagEnd::Image) => self.html.extend(["](", &self.picture, ")"]),
            Event::End(TagEnd::TableCell) => {
                let text = self.finish_text();
                self.cells.push(text);
            }
            Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                let cells = std::mem::take(&mut self.cells);
                let row = if end == TagEnd::TableHead {
                    Block::FirstRow(cells, true)
                } else {
                    Block::Row(cells)
                };
                self.document.blocks.push((self.line, row));
            }
            Event::End(TagEnd::Heading(level)) => {
                let heading = Block::Heading(level as usize, self.finish_text().replace('\n', " "));
                self.document.blocks.push((self.line, heading));
            }
            Event::Start(Tag::List(_)) => {
                self.finish_lines();
                self.lists.push(self.document.blocks.len());
            }
            Event::End(TagEnd::List(_)) => self.end_list(),
            Event::SoftBreak
            | Event::HardBreak
            | Event::Start(Tag::CodeBlock(_) | Tag::Table(_) | Tag::BlockQuote(_))
            | Event::End(
                TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock,
            ) => self.finish_lines(),
            _ => {}
        }
    }

    fn finish_lines(&mut self) {
        let text = self.finish_text();
        let lines = (self.line..).zip(text.trim().lines());
        self.document.blocks.extend(lines.map(|(number, line)| (number, Block::Line(line.into()))));
    }

    /// The only item below another is its meaning.
    fn end_list(&mut self) {
        let blocks = &mut self.document.blocks;
        let is_only_item = self.lists.pop().is_some_and(|before| before + 1 == blocks.len());
        if let [.., (_, Block::Line(word)), (_, Block::Line(meaning))] = &mut blocks[..]
            && is_only_item
            && !self.lists.is_empty()
        {
            word.extend(["\t", meaning]);
            blocks.pop();
        }
    }

    /// A change of style may be all that parts two sides, as in "**dog** _Hund_". It becomes a
    /// second space, which a list can be cut at, and which is otherwise cleaned away.
    fn begin_style(&mut self) {
        if !self.styled.is_empty() && self.html.get(self.styled.end..) == Some(" ") {
            self.html.push(' ');
        }
        self.styled = self.html.len()..self.html.len();
    }

    fn push_text(&mut self, text: &str) {
        // So does the end of the bold that a line starts with, as in "**dog** Hund".
        let is_all_styled = !self.html.is_empty() && self.styled == (0..self.html.len());
        if is_all_styled
            && text.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
        {
            self.html.push(' ');
        }
        self.html += &quick_xml::escape::partial_escape(text);
    }

    fn finish_text(&mut self) -> String {
        self.styled = 0..0;
        Field::of_html(&std::mem::take(&mut self.html)).text
    }
}
