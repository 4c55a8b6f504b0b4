//! An edge as a user types it onto a graph, whatever the style of the graph's own text.

use super::error::Result;
use super::layout::{Added, caption_in};
use super::problem::{Field, Problem};
use super::row::Row;
use super::rows::{Dialect, Rows};
use super::word::Word;

pub struct TypedEdge<'a> {
    pub ends: [Word<'a>; 2],
    pub weight: Option<Word<'a>>,
    /// Whether `?` stands before it.
    pub is_query: bool,
    line: &'a str,
}

impl<'a> TypedEdge<'a> {
    pub fn read(line: &'a str, has_weight: bool, may_be_query: bool) -> Result<Self> {
        let width = 2 + usize::from(has_weight);
        let mut row = Row::default();
        let mut rest = Row::default();
        let mut rows = Rows::new(0, Dialect::Plain);
        rows.read(line, &mut row, width + 1)?;
        rows.read(line, &mut rest, 1)?;
        let is_query = may_be_query && row.cells.first().is_some_and(|cell| cell.is("?"));
        let cells = &row.cells[usize::from(is_query)..];
        if let Some(extra) = cells.get(width).or(rest.cells.first()) {
            return Err(Problem::Extra { found: extra.excerpt() }.at(extra.start));
        }
        let cell = |index: usize, expected| {
            cells.get(index).copied().ok_or_else(|| Problem::CutShort { expected }.at(line.len()))
        };
        let ends = [cell(0, Field::Node)?, cell(1, Field::Node)?];
        let weight = has_weight.then(|| cell(2, Field::Weight)).transpose()?;
        Ok(Self { ends, weight, is_query, line })
    }

    pub fn into_added(self) -> Added {
        let after = self.weight.unwrap_or(self.ends[1]);
        let caption = caption_in(&self.line[after.start + after.text.len()..], None);
        Added { text: self.line.trim().into(), caption }
    }
}
