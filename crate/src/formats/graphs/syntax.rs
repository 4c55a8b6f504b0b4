//! Writing played edges into a graph's text, in the style that the text has.

use crate::sorting::sort_by_key;
use crate::text::{
    Added, Dialect, Format, Layout, Numbers, Row, Rows, Size, Syntax, TypedEdge, Word, caption_in, closer_of,
    contains_either, line_break_of, shortened,
};
use std::ops::Range;

pub struct GraphSyntax {
    pub format: Format,
    pub dialect: Dialect,
    /// The header's count of edges.
    pub count: Option<Range<usize>>,
    /// Where the rows begin, and where the last edge ends.
    pub rows: Range<usize>,
    /// How many brackets the first row is in, and whether it is only an empty list.
    depth: u32,
    is_empty_list: bool,
    has_quotes: bool,
    pub size: Option<Size>,
    /// The moves after so many are queries.
    pub edges: usize,
    pub is_cut: bool,
    pub has_queries: bool,
}

/// A row on its way into a new text.
struct Line<'a> {
    cells: Vec<Word<'a>>,
    /// `None` for an edge that was played.
    written: Option<&'a str>,
    caption: Option<String>,
    is_query: bool,
}

impl GraphSyntax {
    pub fn new(format: Format, dialect: Dialect, at: usize) -> Self {
        Self {
            format,
            dialect,
            count: None,
            rows: at..at,
            depth: 0,
            is_empty_list: false,
            has_quotes: false,
            size: None,
            edges: 0,
            is_cut: false,
            has_queries: false,
        }
    }

    pub fn width(&self) -> usize {
        if self.format == Format::Edges { 3 } else { 2 }
    }

    pub fn note_row(&mut self, row: &Row, is_first: bool) {
        if is_first {
            self.rows.start = row.start;
            self.depth = row.depth;
            self.is_empty_list = row.cells.is_empty();
            self.has_quotes = row.has_quotes;
        }
        self.rows.end = row.end;
    }

    /// The first `kept` moves in the order of the text, and then the `added` ones.
    fn lines<'a>(&self, text: &'a str, layout: &Layout, kept: usize, added: &'a [Added]) -> Vec<Line<'a>> {
        let mut starts: Vec<(u32, usize)> = layout.starts.iter().copied().zip(0..kept).collect();
        sort_by_key(&mut starts, |&(start, _)| start.into());
        let kept = starts.into_iter().filter_map(|(start, index)| {
            let row = Rows::row_at(text, start as usize, self.dialect, self.width())?;
            let written = Some(text[start as usize..row.end].trim());
            let caption = leading_caption(&text[row.end..]);
            Some(Line { cells: row.cells, written, caption, is_query: index >= self.edges })
        });
        let added = added.iter().filter_map(|Added { text, caption }| {
            let TypedEdge { ends, weight, is_query, .. } =
                TypedEdge::read(text, self.format == Format::Edges, self.format == Format::Relatives).ok()?;
            let cells = ends.into_iter().chain(weight).collect();
            Some(Line { cells, written: None, caption: caption.clone(), is_query })
        });
        kept.chain(added).collect()
    }

    /// The header of `relatives`, which is written afresh since its counts may be anywhere.
    fn three_counts(&self, lines: &[Line]) -> String {
        let queries = lines.iter().filter(|line| line.is_query).count();
        format!("{} {} {queries}", self.size.map_or(0, |size| size.count), lines.len() - queries)
    }

    fn new_row(&self, text: &str, cells: &[Word]) -> String {
        let is_plain = |cell: &str| {
            cell.chars().all(|character| character.is_ascii_alphanumeric() || "-+._".contains(character))
        };
        let spell = |(index, &Word { text: cell, .. }): (usize, &Word)| {
            if is_plain(cell) && !(self.has_quotes && index < 2) {
                cell.into()
            } else {
                format!("\"{cell}\"")
            }
        };
        let cells: Vec<String> = cells.iter().enumerate().map(spell).collect();
        let opener = text[self.rows.start..].chars().next().filter(|_| self.depth > 0);
        match (self.dialect, opener.zip(opener.and_then(closer_of))) {
            (Dialect::Table(table), _) => {
                let mut fields = vec![""; table.columns];
                for (column, cell) in table.ends.into_iter().chain(table.weight).zip(&cells) {
                    fields[column] = cell;
                }
                fields.join(&table.delimiter.to_string())
            }
            (_, Some((opener, closer))) => format!("{opener}{}{closer}", cells.join(",")),
            (Dialect::Dashes, _) => cells.join(" ").replacen(' ', "-", 1),
            _ => cells.join(" "),
        }
    }

    /// What closes the brackets that are open where the rows begin.
    fn closers(&self, text: &str) -> String {
        let openers = text[..self.rows.start].chars().rev().filter_map(closer_of);
        openers.take(self.depth.saturating_sub(1) as usize).collect()
    }

    fn with_rows(&self, text: &str, layout: &Layout, rows: &[(String, Option<String>)]) -> String {
        let head = match &self.count {
            Some(count) => {
                format!("{}{}{}", &text[..count.start], rows.len(), &text[count.end..self.rows.start])
            }
            None => text[..self.rows.start].into(),
        };
        let line_break = if text.trim_end().contains(['\n', '\r']) { line_break_of(text) } else { "\n" };
        let has_captions = rows.iter().any(|(_, caption)| caption.is_some());
        let is_one_line = (self.depth > 0 || self.dialect == Dialect::Dashes)
            && !has_captions
            && !text[self.rows.clone()].contains('\n');
        let comma = if is_one_line || self.depth > 1 { "," } else { "" };
        let mut body = joined(rows, comma, if is_one_line { " " } else { line_break });
        if self.is_empty_list && self.depth == 1 {
            body = format!("[{body}{}]", if has_captions { line_break } else { "" });
        } else if self.rows.is_empty() {
            body = format!("{line_break}{body}");
        }
        let tail = if self.is_cut || self.has_queries {
            self.closers(text) + &text[layout.rest..]
        } else {
            // The last row's caption has been copied with it, or dropped.
            let tail = &text[self.rows.end..];
            tail[leading_caption(tail).map_or(0, |_| tail.find(['\n', '\r', ';']).unwrap_or(tail.len()))..]
                .into()
        };
        // A caption takes in the rest of its line.
        let needs_break = has_captions && !tail.is_empty() && !tail.starts_with(['\n', '\r', ';']);
        head + &body + if needs_break { line_break } else { "" } + &tail
    }
}

/// The caption that `text` begins with.
fn leading_caption(text: &str) -> Option<String> {
    let text = text.trim_start_matches([' ', '\t', ',']);
    text.starts_with(['#', '＃']).then(|| caption_in(&shortened(text), Some(&Numbers)))?
}

/// Rows with their captions. A comma goes before its row's caption, which would otherwise take it in.
fn joined(rows: &[(String, Option<String>)], comma: &str, gap: &str) -> String {
    let line = |(index, (row, caption)): (usize, &(String, Option<String>))| {
        let comma = if index + 1 < rows.len() { comma } else { "" };
        caption
            .as_ref()
            .map_or_else(|| format!("{row}{comma}"), |caption| format!("{row}{comma} # {caption}"))
    };
    rows.iter().enumerate().map(line).collect::<Vec<_>>().join(gap)
}

impl Syntax for GraphSyntax {
    fn caption(&self, text: &str, layout: &Layout, number: usize) -> Option<String> {
        let start = *layout.starts.get(number.checked_sub(1)?)? as usize;
        leading_caption(&text[Rows::row_at(text, start, self.dialect, self.width())?.end..])
    }

    fn has_captions(&self, text: &str) -> bool {
        self.takes_captions() && contains_either(text, '#', '＃')
    }

    fn takes_captions(&self) -> bool {
        !matches!(self.dialect, Dialect::Table(_))
    }

    fn rewrite(&self, text: &str, layout: &Layout, kept: usize, added: &[Added]) -> String {
        let lines = self.lines(text, layout, kept, added);
        let spell = |line: &Line| line.written.map_or_else(|| self.new_row(text, &line.cells), Into::into);
        let rows: Vec<_> = lines.iter().map(|line| (spell(line), line.caption.clone())).collect();
        if self.format != Format::Relatives {
            return self.with_rows(text, layout, &rows);
        }
        let before = &text[..layout.header];
        let after = &text[layout.rest..];
        format!("{before}{}\n{}\n{after}", self.three_counts(&lines), joined(&rows, "", "\n"))
    }

    /// A first edge can pass for a header, and names for numbers. In brackets and quotes, neither can.
    fn rewrite_explicitly(
        &self,
        text: &str,
        layout: &Layout,
        kept: usize,
        added: &[Added],
    ) -> Option<String> {
        let lines = self.lines(text, layout, kept, added);
        let header = match self.size {
            _ if self.format == Format::Relatives => self.three_counts(&lines) + "\n",
            Some(Size { count, suggests_zero: true }) => format!("n = {count}\n"),
            Some(Size { count, .. }) => format!("{count}\n"),
            None => String::new(),
        };
        let spell = |(index, &cell): (usize, &Word)| match self.dialect {
            Dialect::Table(table) if index == 2 => table.plain_weight(cell).0,
            _ if index == 2 || cell.integer().is_some() => cell.text.into(),
            _ if cell.text.contains('"') => format!("“{}”", cell.text),
            _ => format!("\"{}\"", cell.text),
        };
        let row = |Line { cells, caption, .. }: Line| {
            (format!("[{}]", cells.iter().enumerate().map(spell).collect::<Vec<_>>().join(", ")), caption)
        };
        let rows: Vec<_> = lines.into_iter().map(row).collect();
        Some(format!("{header}[\n{}\n]\n", joined(&rows, ",", "\n")))
    }
}
