//! The records of a spreadsheet's export, of which each is an edge.

use super::error::{Error, Result};
use super::problem::{Field, Problem};
use super::row::Row;
use super::word::{Word, trimmed};

const MOST_COLUMNS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub struct Table {
    pub delimiter: char,
    pub columns: usize,
    /// The columns of an edge's two ends and of its weight.
    pub ends: [usize; 2],
    pub weight: Option<usize>,
    /// A table on one line, as in an attribute, has semicolons between its records.
    pub is_one_line: bool,
    /// The decimal mark, if some weight shows which it is, as `3,5` and `1,200.5` do.
    pub decimal_mark: Option<char>,
}

/// Whether a number's whole part is in groups of three between these marks, as in `12,345,678`.
fn is_grouped_by(whole: &str, mark: char) -> bool {
    let mut groups = whole.trim_start_matches(['-', '+']).split(mark);
    groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3)
}

fn other_mark(mark: char) -> char {
    if mark == ',' { '.' } else { ',' }
}

/// The decimal mark that a number shows by itself. `1,200` and `1.200` show none.
pub fn decimal_mark_of(number: &str) -> Option<char> {
    let last = number.chars().rfind(|character| matches!(character, ',' | '.'))?;
    if number.contains(other_mark(last)) || !is_grouped_by(number, last) {
        return Some(last);
    }
    (number.matches(last).count() > 1).then(|| other_mark(last))
}

impl Table {
    /// A weight as a program would print it, and a warning if its mark could as well have the other meaning.
    pub fn plain_weight(&self, weight: Word) -> (String, Option<Box<Error>>) {
        let text = weight.folded();
        let shown = decimal_mark_of(&text).or(self.decimal_mark);
        // Spreadsheets put semicolons between fields in the countries that have a decimal comma.
        let has_semicolons = self.delimiter == ';';
        let mark = shown.unwrap_or(if has_semicolons && text.contains(',') { ',' } else { '.' });
        let (whole, fraction) = text.split_at(text.find(mark).unwrap_or(text.len()));
        let is_grouped = is_grouped_by(whole, other_mark(mark));
        let whole = if is_grouped { whole.replace(other_mark(mark), "") } else { whole.into() };
        let read = whole + &fraction.replacen(mark, ".", 1);
        let is_doubtful = shown.is_none() && (text.contains(',') || (has_semicolons && text.contains('.')));
        let warning =
            || Problem::DoubtfulComma { found: weight.excerpt(), read: read.clone() }.at(weight.start);
        (read.clone(), is_doubtful.then(warning))
    }

    /// The next record's ends and weight.
    pub(super) fn read<'a>(&self, text: &'a str, at: &mut usize, row: &mut Row<'a>) -> Result<bool> {
        if !self.record(text, at, row)? {
            return Ok(false);
        }
        if let Some(extra) = row.cells.iter().skip(self.columns).find(|cell| !cell.text.is_empty()) {
            return Err(Problem::Extra { found: extra.excerpt() }.at(extra.start));
        }
        let count = row.cells.len();
        let wanted = self
            .ends
            .map(|end| (end, Field::Name))
            .into_iter()
            .chain(self.weight.map(|weight| (weight, Field::Weight)));
        for (column, expected) in wanted {
            let cell = row.cells[..count].get(column).filter(|cell| !cell.text.is_empty());
            let cell = *cell.ok_or_else(|| Problem::CutShort { expected }.at(row.end))?;
            row.cells.push(cell);
        }
        row.cells.drain(..count);
        Ok(true)
    }

    /// All the fields of the next record that is not blank. A quoted field keeps its doubled quotes.
    pub fn record<'a>(&self, text: &'a str, at: &mut usize, row: &mut Row<'a>) -> Result<bool> {
        let ends_field = |character| {
            character == self.delimiter
                || matches!(character, '\n' | '\r')
                || (self.is_one_line && character == ';')
        };
        row.cells.clear();
        row.start = *at;
        while *at < text.len() && row.cells.len() < MOST_COLUMNS {
            let opening = *at + text[*at..].len() - text[*at..].trim_start_matches([' ', '\u{feff}']).len();
            let quoted = text[opening..].starts_with('"').then(|| quoted_field(text, opening)).transpose()?;
            let from = quoted.map_or(opening, |field| field.start + field.text.len() + 1);
            let end = text[from..].find(ends_field).map_or(text.len(), |length| from + length);
            let bare = trimmed(&text[from..end], from);
            if quoted.is_some() && !bare.text.is_empty() {
                return Err(Problem::Extra { found: bare.excerpt() }.at(bare.start));
            }
            row.cells.push(quoted.unwrap_or(bare));
            let ending = text[end..].chars().next();
            row.end = end;
            *at = end + ending.map_or(0, char::len_utf8);
            if ending != Some(self.delimiter) {
                if row.cells.iter().any(|cell| !cell.text.is_empty()) {
                    return Ok(true);
                }
                row.cells.clear();
                row.start = *at;
            }
        }
        Ok(row.cells.iter().any(|cell| !cell.text.is_empty()))
    }
}

/// What is between the quote at `opening` and the one that closes it.
fn quoted_field(text: &str, opening: usize) -> Result<Word<'_>> {
    let mut end = opening + 1;
    loop {
        end += text[end..].find('"').ok_or_else(|| Problem::UnclosedQuote.at(opening))?;
        if !text[end + 1..].starts_with('"') {
            return Ok(Word { text: &text[opening + 1..end], start: opening + 1 });
        }
        end += 2;
    }
}
