//! How an input begins: its title, and its first lines both as words and as rows.

use super::columns::find_table;
use super::grammars::AnyFormat;
use super::majority::mostly;
use super::script::{is_parent_line, is_script_line};
use crate::text::{
    Dialect, Error, Format, Lexer, NotData, Row, Rows, Skipped, Table, Word, head, is_line_break,
    split_at_dash,
};

const MOST_ROWS: usize = 48;
pub const MOST_CELLS: usize = 64;
const MOST_LINES: usize = 40;
/// No move has this many words, so a longer line need not be read to its end.
const MOST_WORDS: usize = 6;

/// A line as the judges' formats see it, to which brackets and commas are spaces.
pub struct Line<'a> {
    pub words: Vec<Word<'a>>,
    pub is_script: bool,
}

impl Line<'_> {
    pub fn is_numbers(&self) -> bool {
        self.words.iter().all(|word| word.starts_as_number())
    }
}

pub struct Sample<'a> {
    pub text: &'a str,
    /// Where the data begins, below any title or header.
    pub start: Rows,
    pub first_word: usize,
    pub skipped: Vec<Skipped>,
    /// What is doubtful in a table's header.
    pub warning: Option<Box<Error>>,
    pub lines: Vec<Line<'a>>,
    pub rows: Vec<Row<'a>>,
    /// Whether these are all the rows.
    pub is_whole: bool,
}

fn lexer_at(text: &str, start: usize) -> Lexer<'_> {
    let mut lexer = Lexer::new(text, start, true).with_move_test(Some(&AnyFormat));
    lexer.seek_word();
    lexer
}

fn first_lines(mut lexer: Lexer) -> Vec<Line> {
    let mut lines = Vec::new();
    while lines.len() < MOST_LINES && lexer.seek_word() {
        let is_script = is_script_line(lexer);
        let words: Vec<Word> = std::iter::from_fn(|| lexer.word_on_line()).take(MOST_WORDS).collect();
        let is_endless = words.len() == MOST_WORDS && !lexer.skip_short_line();
        lines.push(Line { words, is_script });
        if is_endless {
            break;
        }
    }
    lines
}

/// The first rows, and whether they are all.
fn first_rows(text: &str, mut reader: Rows) -> (Vec<Row<'_>>, bool) {
    let (mut rows, mut row) = (Vec::<Row>::new(), Row::default());
    while rows.len() < MOST_ROWS && rows.last().is_none_or(|last| last.cells.len() < MOST_CELLS) {
        match reader.read(text, &mut row, MOST_CELLS) {
            Ok(true) => rows.push(row.clone()),
            Ok(false) => return (rows, true),
            // What was read of a row still shows its shape.
            Err(_) => {
                rows.extend((!row.cells.is_empty() || row.is_listed()).then_some(row));
                break;
            }
        }
    }
    (rows, false)
}

/// Where the first line ends, if it is a title: a line that is no data, above one that starts with a number.
fn title_end(text: &str, start: usize) -> Option<usize> {
    let lexer = lexer_at(text, start);
    let first = { lexer }.word_on_line()?;
    let text = head(text, first.start);
    let line = text[first.start..].split(is_line_break).next()?;
    let end = first.start + line.len();
    let below = lexer_at(text, end).word_on_line().filter(|word| word.starts_as_number())?;
    // A title may well begin with "Join" or "Merge".
    let is_command = is_script_line(lexer)
        && (first.is_one_of(&["union", "find", "same", "nodes", "parent"])
            || line.contains('[')
            || (is_parent_line(lexer) && line.contains(':')));
    let is_listed = text[start..first.start].contains('[') && text[start..end].contains(',');
    let is_other_than_bit = |character: &char| !matches!(character, '0' | '1');
    let is_mistyped_map = first.text.len() == below.text.len()
        && first.text.len() > 2
        && first.text.chars().chain(below.text.chars()).filter(is_other_than_bit).count() == 1;
    let is_data = first.starts_as_number()
        || first.is_one_of(&["m", "c"])
        || line.split(['#', '＃']).next().is_some_and(|data| data.contains('='));
    (!is_data && !is_command && !is_listed && !is_mistyped_map).then_some(end)
}

impl<'a> Sample<'a> {
    /// Looks at the input that begins at `start`. Only a graph can be a table.
    pub fn new(text: &'a str, start: usize, named: Option<Format>) -> Self {
        let may_be_table = matches!(named, None | Some(Format::Graph | Format::Edges | Format::Relatives))
            && !is_script_line(lexer_at(text, start));
        if let Some(found) = may_be_table.then(|| find_table(text, start)).flatten() {
            let records = Rows::new(found.first_record, Dialect::Table(found.table));
            return Self { skipped: found.skipped, warning: found.warning, ..Self::below(text, records) };
        }
        let data = title_end(text, start).unwrap_or(start);
        let plain = Self::below(text, Rows::new(data, Dialect::Plain));
        let is_number = |cell: &&Word| {
            cell.text.trim_start_matches(['-', '+']).bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        };
        let cells = plain.rows.iter().filter(|row| !row.has_quotes).flat_map(|row| &row.cells);
        let has_dashes = mostly(cells.filter(|cell| !is_number(cell)), |&cell| split_at_dash(cell).is_some());
        let sample = if has_dashes { Self::below(text, Rows::new(data, Dialect::Dashes)) } else { plain };
        Self { skipped: Skipped::new(NotData::Title, text, start..data).into_iter().collect(), ..sample }
    }

    fn below(text: &'a str, start: Rows) -> Self {
        let lexer = lexer_at(text, start.at);
        let (rows, is_whole) = first_rows(text, start);
        let first_word = lexer.at;
        let lines = first_lines(lexer);
        Self { text, start, first_word, skipped: Vec::new(), warning: None, lines, rows, is_whole }
    }

    pub fn table(&self) -> Option<Table> {
        if let Dialect::Table(table) = self.start.dialect { Some(table) } else { None }
    }

    /// Whether most lines are commands, and so not edges between words.
    pub fn has_commands(&self) -> bool {
        let is_galaxy_query = |line: &Line| matches!(line.words[..], [order, a, b, ..] if order.is("c") && a.starts_as_number() && b.starts_as_number());
        let commands = self.lines.iter().filter(|line| line.is_script || is_galaxy_query(line)).count();
        let below_header = self.lines.iter().skip_while(|line| line.is_numbers()).count();
        self.table().is_none() && commands > 0 && 2 * commands >= below_header
    }

    /// Whether the text says how its numbers are grouped, and not only by its lines.
    pub fn is_explicit(&self) -> bool {
        let share_line = |pair: &[Row]| {
            let between = self.text.get(pair[0].end..pair[1].start).unwrap_or_default();
            pair.iter().all(Row::is_listed) && !between.contains(['\n', '\r', ';'])
        };
        let says_so = |row: &Row| {
            row.depth > 1
                || row.cells.is_empty()
                || row.name.is_some()
                || self.start.dialect != Dialect::Plain
        };
        self.rows.iter().any(says_so)
            || self.rows.windows(2).any(share_line)
            || (self.rows.len() > 1 && self.rows.iter().all(Row::is_listed))
    }

    /// Whether the text is one line of words, which only counting can group.
    pub fn is_one_line(&self) -> bool {
        self.rows.len() == 1 && !self.is_explicit()
    }

    /// How many numbers each of the rows before the first edge has, at most two rows.
    pub fn header(&self) -> &'static [usize] {
        let is_numbers = |index: usize, count| {
            self.rows.get(index).is_some_and(|row| row.name.is_none() && row.is_numbers(count))
        };
        match self.start.dialect {
            Dialect::Table(_) => &[],
            _ if is_numbers(0, 1) && is_numbers(1, 1) => &[1, 1],
            _ if is_numbers(0, 1) => &[1],
            Dialect::Plain if is_numbers(0, 2) => &[2],
            Dialect::Plain if is_numbers(0, 3) && self.width() == Some(2) => &[3],
            _ => &[],
        }
    }

    /// The rows that can be edges: those of a list if there is one, and else the lines after the first.
    pub fn body(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        let is_listed = self.rows.iter().any(Row::is_listed) && self.is_explicit();
        let rows = self.rows.iter().filter(move |row| row.cells.len() > 1 && (row.is_listed() || !is_listed));
        let skipped = usize::from(!is_listed && rows.clone().count() > 1 && self.rows[0].cells.len() > 1);
        rows.skip(skipped)
    }

    /// The commonest length of those rows.
    pub fn width(&self) -> Option<usize> {
        commonest(&self.body().map(|row| row.cells.len()).collect::<Vec<_>>())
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
}

/// Of equally common values, the first.
pub fn commonest(values: &[usize]) -> Option<usize> {
    let count = |value: &usize| values.iter().filter(|&other| other == value).count();
    values.iter().copied().rev().max_by_key(count)
}
