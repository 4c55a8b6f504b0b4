//! Rows of 0 and 1: a map of islands, or a matrix of who is joined to whom.

mod reader;
mod syntax;

use super::choice::{Answer, Candidate, Strictness};
use super::sample::{MOST_CELLS, Sample, commonest};
use crate::games::document::Input;
use crate::text::{Error, Field, Format, Limit, Row, Word, fold};
use reader::{Plan, is_packed};

const MAP_NAMES: &[&str] = &["grid", "map", "board"];
const MATRIX_NAMES: &[&str] = &["m", "adj", "adjacency", "adjmatrix", "graph"];

fn is_bits(word: &Word) -> bool {
    !word.text.is_empty() && word.text.chars().all(|character| matches!(fold(character), '0' | '1'))
}

fn length_of(row: &Row) -> usize {
    row.cells.first().filter(|_| is_packed(row)).map_or(row.cells.len(), |packed| packed.text.chars().count())
}

/// A first row that could be bits is a size only if it gives the length of the next.
fn has_header(sample: &Sample) -> bool {
    let [first, second, ..] = &sample.rows[..] else { return false };
    let width = first.cells.last().and_then(|last| last.limited(Field::Side, 1, Limit::Nodes).ok());
    let gives_width =
        width.is_some_and(|width| (width as usize).min(MOST_CELLS) == length_of(second).min(MOST_CELLS));
    first.name.is_none()
        && (first.is_numbers(1) || first.is_numbers(2))
        && (gives_width || !first.cells.iter().all(is_bits))
}

fn rows_below_header<'a>(sample: &'a Sample) -> &'a [Row<'a>] {
    &sample.rows[usize::from(has_header(sample))..]
}

/// Whether the rows are bits. Wide ones may have one typing error, but a number such as 10 among digits is a vertex.
fn is_bits_in_rows(sample: &Sample) -> bool {
    let rows = rows_below_header(sample);
    let (Some(first), cells) = (rows.first(), || rows.iter().flat_map(|row| &row.cells)) else {
        return false;
    };
    let is_packed = rows.iter().all(|row| is_packed(row) && (row.cells.len() == 1 || rows.len() == 1));
    let errors =
        cells().filter(|cell| !is_bits(cell) || (!is_packed && cell.text.chars().nth(1).is_some())).count();
    let is_wide = rows.iter().all(|row| length_of(row) > 3) || (is_packed && rows.len() > 1);
    let has_several =
        rows.len() > 1 || is_map_on_one_line(sample) || (is_packed && first.is_listed() && first.has_quotes);
    sample.table().is_none()
        && errors <= usize::from(is_wide && cells().count() > 2)
        && rows.iter().all(|row| length_of(row) > 1)
        && (has_several || (is_wide && !is_packed && (first.depth > 1 || !sample.is_whole)))
}

fn is_map(sample: &Sample) -> bool {
    let is_named_list_of_edges =
        sample.rows.iter().any(|row| row.name.is_some() && !row.is_called(&["matrix"]))
            && matches!(sample.width(), Some(2 | 3));
    is_bits_in_rows(sample) && !is_named_list_of_edges
}

/// Rows of two bits may as well be edges, and so may a few words of bits on one line.
fn may_be_edges(sample: &Sample) -> bool {
    is_map_on_one_line(sample)
        || sample.rows.last().is_some_and(|row| row.cells.len() == 2 && !is_packed(row))
}

/// As in `11000 01011 00010`, where a map has lost its line breaks.
pub fn is_map_on_one_line(sample: &Sample) -> bool {
    let [Row { cells, .. }] = &sample.rows[..] else { return false };
    let is_row = |cell: &Word| is_bits(cell) && cell.text.len() > 2 && cell.text.len() == cells[0].text.len();
    // Two such words may well be one edge, as in `100 101`.
    let is_telling =
        cells.len() > 2 || (cells.len() == 2 && cells.iter().any(|cell| cell.text.starts_with('0')));
    sample.is_one_line() && is_telling && cells.iter().all(is_row)
}

pub fn is_only_a_map(sample: &Sample) -> bool {
    is_map(sample) && !may_be_edges(sample)
}

/// The format that the text itself names, by what it calls its list or by putting its bits in quotes.
pub fn format_named_in(sample: &Sample) -> Option<Format> {
    let list = sample.rows.iter().find(|row| row.is_listed()).filter(|_| !sample.has_commands())?;
    let errors = sample.rows.iter().flat_map(|row| &row.cells).filter(|cell| !is_bits(cell)).count();
    let may_have_error = sample.rows.len() > 2 && list.cells.len() > 2;
    let is_all_bits = sample.rows.iter().all(|row| row.depth > 1) && errors <= usize::from(may_have_error);
    if list.is_called(MAP_NAMES) || (list.has_quotes && (is_all_bits || is_bits_in_rows(sample))) {
        return Some(Format::Islands);
    }
    let is_matrix =
        list.is_called(&["isconnected"]) || (list.is_called(MATRIX_NAMES) && is_bits_in_rows(sample));
    is_matrix.then_some(Format::Matrix)
}

pub fn candidates<'a>(input: Input<'a>, sample: &Sample) -> Vec<Candidate<'a>> {
    let named = input.request.format;
    let has_header = has_header(sample) && is_bits_in_rows(sample);
    let is_doubtful = named.is_none() && may_be_edges(sample);
    let formats = match named {
        Some(format @ (Format::Matrix | Format::Islands)) => vec![format],
        // A lone number above pairs is the size of a graph.
        None if is_map(sample) && !(is_doubtful && sample.header() == [1]) => {
            vec![Format::Matrix, Format::Islands]
        }
        _ => Vec::new(),
    };
    let rows = rows_below_header(sample).iter().filter(|row| row.is_listed() || row.name.is_none());
    let lengths: Vec<usize> = rows.map(length_of).collect();
    let width = commonest(&lengths).filter(|&width| lengths.len() > 2 && width > 0);
    let strictness = match has_header {
        _ if is_doubtful => Strictness::CountedRows,
        true => Strictness::CountedJudge,
        false => Strictness::Rows,
    };
    let candidate = |format| {
        let is_guess = named.is_none() && format == Format::Matrix;
        let rows = sample.start;
        let answer = async move {
            match reader::read(input, Plan { format, has_header, width, is_guess }, rows).await {
                Ok(Some(document)) => Answer::Fits(document),
                Err(error) if !is_guess && !is_doubtful => {
                    Err(Box::new(Error { format: Some(format), ..*error })).into()
                }
                _ => Answer::Abstains,
            }
        };
        Candidate::new(format, strictness, answer).only_offered(is_doubtful)
    };
    formats.into_iter().map(candidate).collect()
}
