//! Text as rows of cells: the lines of a file, the inner brackets of a list, or the records of a table.
//! Where the lexer sees only words, this keeps how they are grouped.

use super::error::Result;
use super::lexer::{Lexer, MoveTest};
use super::problem::Problem;
use super::row::Row;
use super::table::Table;
use super::word::{Class, Word, class, fold};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// Lines, and lists in brackets.
    Plain,
    /// `0-3, 1-2`: a word with a dash in it starts a row, and is its first two cells.
    Dashes,
    Table(Table),
}

/// A place in a text, from which rows are read.
#[derive(Clone, Copy)]
pub struct Rows {
    pub at: usize,
    pub dialect: Dialect,
    depth: u32,
    lists: u32,
    /// Where the outermost open bracket is.
    list_start: usize,
}

/// Takes two numbers or more for a move, since any words at all could be names.
pub struct Numbers;

impl MoveTest for Numbers {
    fn is_move(&self, mut lexer: Lexer) -> bool {
        let words: Vec<Word> = std::iter::from_fn(|| lexer.word_on_line()).take(4).collect();
        words.len() > 1 && words.iter().all(|word| word.starts_as_number())
    }
}

pub fn closer_of(opener: char) -> Option<char> {
    match fold(opener) {
        '[' | '【' => Some(']'),
        '(' => Some(')'),
        '{' => Some('}'),
        _ => None,
    }
}

/// Nearly all of a large file is ASCII, which needs no decoding.
#[inline(always)]
fn character_at(text: &str, at: usize) -> Option<char> {
    let &byte = text.as_bytes().get(at)?;
    if byte.is_ascii() { Some(byte.into()) } else { text[at..].chars().next() }
}

fn is_closer(character: char) -> bool {
    matches!(fold(character), ']' | ')' | '}' | '】')
}

fn closing_quote(character: char) -> Option<char> {
    match character {
        '"' | '\'' => Some(character),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

fn is_naming(character: char) -> bool {
    matches!(fold(character), '=' | ':')
}

#[inline(always)]
fn is_in_word(character: char) -> bool {
    match character {
        '0'..='9' => true,
        ' ' | ',' | '[' | ']' | '\n' => false,
        _ => class(character) == Class::Letter && !is_naming(character),
    }
}

/// As in `a - b`, where it only stands between two cells.
fn is_lone_dash(word: Word) -> bool {
    !word.text.as_bytes().first().is_some_and(u8::is_ascii_digit)
        && word.text.chars().all(|character| matches!(fold(character), '-' | '>' | '→'))
}

/// The two sides of a dash that is inside a word.
pub fn split_at_dash(word: Word) -> Option<[Word; 2]> {
    let (at, dash) = word.text.char_indices().skip(1).find(|&(_, character)| fold(character) == '-')?;
    if word.starts_as_number() && word.text[..at].ends_with(['e', 'E']) {
        // In `1e-05` it is the sign of an exponent.
        return None;
    }
    // `a--b` and `a->b` too.
    let after = word.text.len() - word.text[at + dash.len_utf8()..].trim_start_matches(['-', '>']).len();
    let sides = [
        Word { text: &word.text[..at], ..word },
        Word { text: &word.text[after..], start: word.start + after },
    ];
    (after < word.text.len()).then_some(sides)
}

impl Rows {
    pub fn new(at: usize, dialect: Dialect) -> Self {
        Self { at, dialect, depth: 0, lists: 0, list_start: at }
    }

    /// Reads again the row that was found at `start`.
    pub fn row_at(text: &str, start: usize, dialect: Dialect, most: usize) -> Option<Row<'_>> {
        // A row in brackets of its own may go on over lines, as it could within its list.
        let depth = u32::from(text[start..].starts_with(|first| closer_of(first).is_some()));
        let mut row = Row::default();
        Self { depth, ..Self::new(start, dialect) }.read(text, &mut row, most).ok().map(|_| row)
    }

    /// Reads the next row into `row`, which is reused since there may be millions. False at the end of the text.
    /// A row stops after `most` cells, and the rest of it is the next one. An empty list is a row with no cells.
    pub fn read<'a>(&mut self, text: &'a str, row: &mut Row<'a>, most: usize) -> Result<bool> {
        row.cells.clear();
        row.name = None;
        row.depth = 0;
        row.has_quotes = false;
        if let Dialect::Table(table) = self.dialect {
            return table.read(text, &mut self.at, row);
        }
        let mut has_opened = false;
        while let Some(character) = character_at(text, self.at) {
            let start = self.at;
            let has_cells = !row.cells.is_empty();
            if matches!(character, ' ' | ',') {
                self.at += 1;
            } else if is_in_word(character) || closing_quote(character).is_some() {
                if row.cells.len() >= most || !self.read_cell(text, row, has_opened)? {
                    self.at = start;
                    break;
                }
            } else if closer_of(character).is_some() {
                if has_cells {
                    break;
                }
                self.open();
                self.at = start + character.len_utf8();
                row.start = start;
                row.depth = self.depth;
                has_opened = true;
            } else if is_closer(character) {
                let unopened = || Problem::Unopened { found: character.into() }.at(start);
                self.depth = self.depth.checked_sub(1).ok_or_else(unopened)?;
                self.at += character.len_utf8();
                if has_opened {
                    row.end = self.at;
                    row.list = self.lists;
                    return Ok(true);
                }
                if has_cells {
                    break;
                }
            } else if is_naming(character) {
                let name =
                    row.cells.pop().ok_or_else(|| Problem::Extra { found: character.into() }.at(start))?;
                if let Some(last) = row.cells.last() {
                    // The name is the next row's.
                    row.end = last.start + last.text.len();
                    self.at = name.start - usize::from(text[..name.start].ends_with(['"', '\'']));
                    break;
                }
                self.at = start + character.len_utf8();
                row.name = Some(name);
                row.depth = 0;
                row.has_quotes = false;
                has_opened = false;
            } else if class(character) == Class::Caption {
                let mut lexer = Lexer::new(text, start, true).with_move_test(Some(&Numbers));
                lexer.skip_spaces();
                self.at = lexer.at;
            } else if class(character) == Class::Break && has_cells && self.depth < 2 {
                // Only a row that is inside both its own brackets and a list's can go on over lines.
                break;
            } else {
                self.at += character.len_utf8();
            }
        }
        if self.at == text.len() && self.depth > 0 {
            return Err(Problem::UnclosedValue.at(self.list_start));
        }
        row.list = self.lists;
        Ok(!row.cells.is_empty())
    }

    fn open(&mut self) {
        if self.depth == 0 {
            self.lists += 1;
            self.list_start = self.at;
        }
        self.depth += 1;
    }

    /// False if the cell starts the next row.
    fn read_cell<'a>(&mut self, text: &'a str, row: &mut Row<'a>, has_opened: bool) -> Result<bool> {
        let start = self.at;
        let rest = &text[self.at..];
        let opener = character_at(text, self.at).unwrap_or_default();
        if row.cells.is_empty() && !has_opened {
            row.start = start;
            row.depth = if row.name.is_some() { 0 } else { self.depth };
        }
        if let Some(quote) = closing_quote(opener) {
            let inner = &rest[opener.len_utf8()..];
            let length = inner.find([quote, '\n']).filter(|&end| inner[end..].starts_with(quote));
            let length = length.ok_or_else(|| Problem::UnclosedQuote.at(start))?;
            row.cells.push(Word { text: &inner[..length], start: start + opener.len_utf8() });
            self.at = start + opener.len_utf8() + length + quote.len_utf8();
            row.has_quotes = true;
        } else {
            let mut length = 0;
            while let Some(character) = character_at(rest, length).filter(|&character| is_in_word(character))
            {
                length += character.len_utf8();
            }
            let word = Word { text: &rest[..length], start };
            match (self.dialect == Dialect::Dashes).then(|| split_at_dash(word)).flatten() {
                Some(_) if !row.cells.is_empty() => return Ok(false),
                Some(sides) => row.cells.extend(sides),
                None if is_lone_dash(word) => {}
                None => row.cells.push(word),
            }
            self.at += word.text.len();
        }
        row.end = self.at;
        Ok(true)
    }
}
