//! What the first rows of a text look like.

use super::bitmap::is_bits;
use super::detector::skip_title;
use crate::games::sets::is_script_line;
use crate::text::{Dialect, Lexer, Row, Rows, Table, Word, split_at_dash};

const MOST_ROWS: usize = 48;
const MOST_CELLS: usize = 64;

pub struct Sample<'a> {
    /// Where the rows begin.
    pub start: Rows,
    pub rows: Vec<Row<'a>>,
    /// Whether these are all the rows.
    pub is_whole: bool,
    /// Whether a line has several rows, each in its own brackets.
    has_listed_line: bool,
}

fn mostly<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if holds(item) { 1 } else { -1 }).sum::<i32>() > 0
}

impl<'a> Sample<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        // Commas and tabs are spaces in a script.
        let is_script = is_script_line(Lexer::new(text, start, true));
        if let Some((table, first)) = Table::detect(text, start).filter(|_| !is_script) {
            return Self::from(text, Rows::new(first, Dialect::Table(table)));
        }
        let titled = Self::from(text, Rows::new(start, Dialect::Plain));
        let start = if titled.rows.first().is_some_and(|row| {
            row.name.is_some_and(|name| !name.starts_as_number()) && text[start..row.start].contains('=')
        }) {
            start
        } else {
            skip_title(text, start)
        };
        let plain = Self::from(text, Rows::new(start, Dialect::Plain));
        let cells = plain.rows.iter().filter(|row| !row.has_quotes).flat_map(|row| &row.cells);
        let has_dashes = mostly(
            cells.filter(|cell| {
                !cell
                    .text
                    .trim_start_matches(['-', '+'])
                    .bytes()
                    .all(|byte| byte.is_ascii_digit() || byte == b'.')
            }),
            |&cell| split_at_dash(cell).is_some(),
        );
        if has_dashes { Self::from(text, Rows::new(start, Dialect::Dashes)) } else { plain }
    }

    fn from(text: &'a str, start: Rows) -> Self {
        let (mut sample, mut reader, mut row) = (
            Self { start, rows: Vec::new(), is_whole: false, has_listed_line: false },
            start,
            Row::default(),
        );
        while sample.rows.len() < MOST_ROWS
            && sample.rows.last().is_none_or(|last| last.cells.len() < MOST_CELLS)
        {
            match reader.read(text, &mut row, MOST_CELLS) {
                Ok(true) => {
                    let shares_line = |last: &Row| {
                        last.is_listed()
                            && !text[last.end..row.start.max(last.end)].contains(['\n', '\r', ';'])
                    };
                    sample.has_listed_line |= row.is_listed() && sample.rows.last().is_some_and(shares_line);
                    sample.rows.push(row.clone());
                }
                Ok(false) => return Self { is_whole: true, ..sample },
                // What was read of a row still shows its shape.
                Err(_) => {
                    sample.rows.extend((!row.cells.is_empty() || row.is_listed()).then_some(row));
                    break;
                }
            }
        }
        sample
    }

    pub fn table(&self) -> Option<Table> {
        if let Dialect::Table(table) = self.start.dialect { Some(table) } else { None }
    }

    /// Whether the text says how its numbers are grouped, and not only by its lines.
    pub fn is_explicit(&self) -> bool {
        let has_list = self.has_listed_line
            || self.rows.iter().any(|row| row.depth > 1 || row.cells.is_empty())
            || (self.rows.len() > 1 && self.rows.iter().all(Row::is_listed));
        !self.rows.is_empty()
            && (has_list
                || self.start.dialect != Dialect::Plain
                || self.rows.iter().any(|row| row.name.is_some()))
    }

    /// How many numbers each of the rows before the first edge has, at most two rows.
    pub fn header(&self) -> &'static [usize] {
        let is_numbers = |index: usize, count| {
            self.rows.get(index).is_some_and(|row| row.name.is_none() && row.is_numbers(count))
        };
        let is_edge = self.start.dialect != Dialect::Plain && !is_numbers(0, 1);
        match self.table() {
            None if is_edge => &[],
            None if is_numbers(0, 1) && is_numbers(1, 1) => &[1, 1],
            None if is_numbers(0, 1) => &[1],
            None if is_numbers(0, 2) => &[2],
            None if is_numbers(0, 3) && self.width() == Some(2) => &[3],
            _ => &[],
        }
    }

    /// The rows that can be edges: those of a list if there is one, and else the lines after the first.
    pub fn body(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        let is_listed = self.is_explicit() && self.rows.iter().any(Row::is_listed);
        let rows = self.rows.iter().filter(move |row| row.cells.len() > 1 && (row.is_listed() || !is_listed));
        let skipped = usize::from(!is_listed && rows.clone().count() > 1 && self.rows[0].cells.len() > 1);
        rows.skip(skipped)
    }

    /// The commonest length of those rows, and of equally common ones the first.
    pub fn width(&self) -> Option<usize> {
        let count = |width: usize| self.body().filter(|row| row.cells.len() == width).count();
        self.body()
            .map(|row| row.cells.len())
            .reduce(|best, width| if count(width) > count(best) { width } else { best })
    }

    /// Rows of two bits may as well be edges.
    pub fn has_pairs_of_digits(&self) -> bool {
        self.rows.last().is_some_and(|row| {
            row.cells.len() == 2 && row.cells.iter().all(|cell| cell.text.chars().count() == 1)
        })
    }

    pub fn has_words(&self) -> bool {
        let ends =
            self.body().filter(|row| Some(row.cells.len()) == self.width()).flat_map(|row| &row.cells[..2]);
        // A word among numbers is a typing error, unless it is in quotes.
        let has_quoted_word =
            |row: &Row| row.has_quotes && !row.cells[..2].iter().all(|cell| cell.starts_as_number());
        self.body().next().is_some()
            && (self.body().any(|row| row.is_listed() && has_quoted_word(row))
                || !mostly(ends, |cell| cell.starts_as_number()))
    }

    pub fn has_weights(&self) -> bool {
        self.width() == Some(3)
            && mostly(self.body().filter_map(|row| row.cells.get(2)), |cell| cell.starts_as_number())
    }

    /// Whether rows of four numbers mostly name two neighbouring dots, as the grid game's do.
    pub fn has_neighbours(&self) -> bool {
        let gap = |a: Word, b: Word| a.integer().unwrap_or(0).abs_diff(b.integer().unwrap_or(0)).min(2);
        let is_far =
            |row: &Row| matches!(row.cells[..], [a, b, c, d] if gap(a, c) + gap(b, d) != 1 || a.is("0"));
        !mostly(self.body(), is_far)
            || (self.rows.len() == 2 && self.header() == [2] && !self.body().any(|row| row.cells[0].is("0")))
    }

    /// Whether no row has the same two ends, and no two rows the same pair.
    pub fn is_simple(&self) -> bool {
        let pairs: Vec<[&str; 2]> = self
            .rows
            .iter()
            .filter_map(|row| row.cells.first_chunk().map(|[a, b]| [a.text.min(b.text), a.text.max(b.text)]))
            .collect();
        pairs.iter().enumerate().all(|(index, pair)| pair[0] != pair[1] && !pairs[..index].contains(pair))
    }

    /// Whether `N M` is more likely a header than an edge. One vertex out of range is a slip, but more are a sign.
    pub fn has_believable_counts(&self) -> bool {
        let mut numbers = self.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.integer().unwrap_or(0));
        let (size, count) =
            (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0).clamp(0, u32::MAX.into()) as usize);
        let rows = &self.rows[self.header().len()..];
        let ends = rows.iter().take(count).flat_map(|row| row.cells.iter().take(2));
        let misfits = ends.filter(|cell| cell.integer().is_some_and(|end| end > size)).count();
        let is_exact = self.is_whole && rows.len() == count;
        // So few rows fit any header by chance, unless the file ends after them or another case follows.
        let next_count = rows.get(count).and_then(|row| row.cells.get(1)?.integer());
        let is_chance = count < 3
            && self.is_whole
            && rows.len() > count + 1
            && next_count.is_some_and(|next| next >= (rows.len() - count) as i64);
        !is_chance
            && size > 0
            && count > 0
            && !rows.is_empty()
            && misfits <= usize::from(is_exact || count.min(rows.len()) > 2)
    }

    /// If the text looks like rows of 0 and 1: whether its first row gives their size.
    pub fn bitmap_header(&self) -> Option<bool> {
        let (first, last) = (self.rows.first()?, self.rows.get(1).or(self.rows.first())?);
        let bits_in = |row: &Row| row.cells.iter().map(|cell| cell.text.chars().count()).sum::<usize>();
        let is_alike = first.cells.iter().all(is_bits)
            && first.cells.len() == last.cells.len()
            && bits_in(first) == bits_in(last);
        let has_header = self.rows.len() > 1
            && !is_alike
            && (first.is_numbers(1) || first.is_numbers(2))
            && (bits_in(first) < 4
                || !first.cells.iter().all(is_bits)
                || first.cells.len() != last.cells.len());
        let rows = &self.rows[usize::from(has_header)..];
        let cells = || rows.iter().flat_map(|row| &row.cells);
        // A map may have one slip in it. A number such as 10 among single digits is a vertex.
        let is_packed = cells().all(|cell| cell.text.chars().nth(1).is_some())
            && rows.iter().all(|row| row.cells.len() == 1 || rows.len() == 1);
        let slips = cells()
            .filter(|cell| !is_bits(cell) || (!is_packed && cell.text.chars().nth(1).is_some()))
            .count();
        let is_wide = rows.iter().all(|row| bits_in(row) > 3);
        let has_several = rows.len() > 1 || (is_packed && first.is_listed() && first.has_quotes);
        let is_map = slips <= usize::from(is_wide && cells().count() > 2)
            && rows.iter().all(|row| bits_in(row) > 1)
            && (has_several || (is_wide && !is_packed && (first.depth > 1 || !self.is_whole)));
        is_map.then_some(has_header)
    }
}
