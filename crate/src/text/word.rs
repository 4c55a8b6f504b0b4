//! Characters and words, with full-width forms read as the plain ones.

use super::accents::composed;
use super::error::Error;
use super::limit::Limit;
use super::problem::{Field, Problem};

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Space,
    Break,
    Caption,
    Letter,
}

/// The ASCII character that a full-width or typographic one stands for.
pub fn fold(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        '\u{2212}' | '\u{2013}' => '-',
        '。' => '.',
        other => other,
    }
}

pub fn class(character: char) -> Class {
    match fold(character) {
        '\n' | '\r' | ';' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::Break,
        '#' => Class::Caption,
        '\0'..=' ' | ',' | '(' | ')' | '[' | ']' | '{' | '}' | '"' | '、' | '【' | '】' => Class::Space,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Class::Space,
        other if other.is_whitespace() => Class::Space,
        _ => Class::Letter,
    }
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Word<'_> {
    pub fn folded(self) -> String {
        composed(self.text.chars().map(fold).collect())
    }

    /// The word as an error quotes it.
    pub fn excerpt(self) -> String {
        excerpt(self.text)
    }

    pub fn is(self, keyword: &str) -> bool {
        self.text.chars().map(|character| fold(character).to_ascii_lowercase()).eq(keyword.chars())
    }

    /// Whether it is one of these lower-case names, whatever its case, underscores and hyphens.
    pub fn is_one_of(self, names: &[&str]) -> bool {
        let letters = self.text.chars().map(|character| fold(character).to_ascii_lowercase());
        names
            .iter()
            .any(|name| letters.clone().filter(|letter| !matches!(letter, '_' | '-')).eq(name.chars()))
    }

    /// A whole number in this range.
    pub fn number(self, expected: Field, low: u32, high: u32) -> Result<u32, Box<Error>> {
        let value =
            self.text.parse().ok().or_else(|| self.integer()).ok_or_else(|| self.unexpected(expected))?;
        if value < low.into() || value > high.into() {
            return Err(Problem::OutOfRange { expected, found: self.excerpt(), low, high }.at(self.start));
        }
        Ok(value as u32)
    }

    /// The index of one of `nodes` nodes that the input numbers from `first`.
    pub fn node(self, first: u32, nodes: u32) -> Result<u32, Box<Error>> {
        let last = nodes.checked_sub(1).ok_or_else(|| self.unexpected(Field::Node))?;
        Ok(self.number(Field::Node, first, first + last)? - first)
    }

    /// A number from `low` that a named limit bounds.
    pub fn limited(self, expected: Field, low: u32, limit: Limit) -> Result<u32, Box<Error>> {
        limit.check(self.integer().unwrap_or(0).max(0) as u64).map_err(|problem| problem.at(self.start))?;
        self.number(expected, low, limit.maximum())
    }

    pub fn starts_as_number(self) -> bool {
        self.text
            .chars()
            .map(fold)
            .find(|c| !matches!(c, '-' | '+' | '.'))
            .is_some_and(|c| c.is_ascii_digit())
    }

    /// A whole number, saturated at the ends of `i64`.
    pub fn integer(self) -> Option<i64> {
        let mut characters = self.text.chars().map(fold).peekable();
        let sign = characters.next_if(|c| matches!(c, '-' | '+'));
        characters.peek()?;
        let value = characters.try_fold(0_i64, |value, digit| {
            Some(value.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
        })?;
        Some(if sign == Some('-') { -value } else { value })
    }

    pub fn unexpected(self, expected: Field) -> Box<Error> {
        Problem::Expected { expected, found: self.excerpt() }.at(self.start)
    }
}

/// A text that begins at `start`, without the blanks round it.
pub fn trimmed(text: &str, start: usize) -> Word<'_> {
    let is_blank = |character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}');
    let rest = text.trim_start_matches(is_blank);
    Word { text: rest.trim_end_matches(is_blank), start: start + text.len() - rest.len() }
}

/// Whether a text has an ASCII character or its full-width form. The search for a wide one is slow, and seldom needed.
pub fn contains_either(text: &str, plain: char, wide: char) -> bool {
    text.contains(plain) || (!text.is_ascii() && text.contains(wide))
}

/// The text up to some way past `start`, for a look at how it begins. One line may have millions of words.
pub fn head(text: &str, start: usize) -> &str {
    let mut ends = start + (1 << 16)..text.len();
    &text[..ends.find(|&end| text.is_char_boundary(end)).unwrap_or(text.len())]
}

pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}
