//! The one tokenizer: text as people paste it, read as clean text is.

use crate::limits::Limit;
use crate::problem::{Fault, Faulty, Field, Problem};
use crate::text::{Part, joined};
use std::ops::RangeInclusive;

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
        self.text.chars().map(fold).collect()
    }

    /// The word as an error quotes it.
    pub fn excerpt(self) -> String {
        excerpt(self.text)
    }

    pub fn is(self, keyword: &str) -> bool {
        self.text.chars().map(|character| fold(character).to_ascii_lowercase()).eq(keyword.chars())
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

    pub fn unexpected(self, expected: Field) -> Box<Fault> {
        Problem::Expected { expected, found: self.excerpt() }.at(self.start)
    }
}

pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((cut, _)) => joined(&[text.part(..cut), "…"]),
        None => text.into(),
    }
}

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    pub at: usize,
    /// Where the last word read began.
    pub start: usize,
    /// Whether a line break ends a move. Otherwise it is one more space.
    pub by_lines: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize, by_lines: bool) -> Self {
        Self { text, at, start: at, by_lines }
    }

    fn peek(&self) -> Option<Class> {
        self.text.part(self.at..).chars().next().map(class)
    }

    fn skip_while(&mut self, skipped: &dyn Fn(Class) -> bool) {
        for character in self.text.part(self.at..).chars() {
            if !skipped(class(character)) {
                return;
            }
            self.at += character.len_utf8();
        }
    }

    /// Moves to the next word on this line, or to the line's end. Returns any caption passed.
    pub fn skip_spaces(&mut self) -> Option<&'a str> {
        self.skip_while(&|class| class == Class::Space);
        if self.peek() != Some(Class::Caption) {
            return None;
        }
        let start = self.at;
        self.skip_while(&|class| class != Class::Break);
        let mut caption = self.text.part(start..self.at).chars();
        caption.next();
        Some(caption.as_str().trim())
    }

    /// Moves to the next word on any line. False at the end of the text.
    #[inline(always)]
    pub fn seek_word(&mut self) -> bool {
        let bytes = self.text.as_bytes();
        while let Some(b'\n' | b'\r') = bytes.get(self.at) {
            self.at += 1;
        }
        matches!(bytes.get(self.at), Some(b'0'..=b'9' | b'A'..=b'Z')) || self.seek_word_slowly()
    }

    #[inline(never)]
    fn seek_word_slowly(&mut self) -> bool {
        loop {
            self.skip_while(&|class| class == Class::Space || class == Class::Break);
            if self.skip_spaces().is_none() {
                return self.at < self.text.len();
            }
        }
    }

    /// Moves to the end of this line, unless that is a long way off.
    pub fn skip_short_line(&mut self) -> bool {
        (0..1000).any(|_| self.word_on_line().is_none())
    }

    pub fn word_on_line(&mut self) -> Option<Word<'a>> {
        self.skip_spaces();
        let start = self.at;
        self.skip_while(&|class| class == Class::Letter);
        (self.at > start).then(|| {
            self.start = start;
            Word { text: self.text.part(start..self.at), start }
        })
    }

    pub fn word(&mut self, expected: Field) -> Faulty<Word<'a>> {
        let before = self.at;
        if !self.by_lines {
            self.seek_word();
        }
        self.word_on_line().ok_or_else(|| Problem::CutShort { expected }.at(before))
    }

    /// Checks that a move has its line to itself.
    #[inline(always)]
    pub fn end_line(&mut self) -> Faulty<()> {
        if matches!(self.text.as_bytes().get(self.at), Some(b'\n' | b'\r')) {
            return Ok(());
        }
        self.end_line_slowly()
    }

    #[inline(never)]
    fn end_line_slowly(&mut self) -> Faulty<()> {
        if !self.by_lines {
            self.skip_spaces();
            return Ok(());
        }
        self.word_on_line()
            .map_or(Ok(()), |word| Err(Problem::Extra { found: word.excerpt() }.at(word.start)))
    }

    /// Plain ASCII, which is nearly all of a large file, takes the short way.
    fn bounded(&mut self, expected: Field, low: u32, high: u32, limit: Option<Limit>) -> Faulty<u32> {
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(bytes.get(self.at) == Some(&b' '));
        let (mut end, mut value) = (start, 0_u32);
        while let Some(&byte) = bytes.get(end) {
            if byte.is_ascii_digit() {
                value = value.wrapping_mul(10).wrapping_add(u32::from(byte - b'0'));
                end += 1;
            } else if byte <= b' ' && (1..10).contains(&(end - start)) && low <= value && value <= high {
                (self.start, self.at) = (start, end);
                return Ok(value);
            } else {
                break;
            }
        }
        self.number_slowly(expected, low, high, limit)
    }

    #[inline(always)]
    pub fn number(&mut self, expected: Field, range: RangeInclusive<u32>) -> Faulty<u32> {
        self.bounded(expected, *range.start(), *range.end(), None)
    }

    /// A number from `low` that a named limit bounds.
    pub fn limited(&mut self, expected: Field, low: u32, limit: Limit) -> Faulty<u32> {
        self.bounded(expected, low, limit.maximum(), Some(limit))
    }

    #[inline(never)]
    fn number_slowly(&mut self, expected: Field, low: u32, high: u32, limit: Option<Limit>) -> Faulty<u32> {
        let word = self.word(expected)?;
        let value = word.integer().ok_or_else(|| word.unexpected(expected))?;
        if let Some(limit) = limit {
            limit.check(value.max(0) as u64).map_err(|problem| problem.at(word.start))?;
        }
        if value < low.into() || value > high.into() {
            return Err(Problem::OutOfRange { expected, found: word.excerpt(), low, high }.at(word.start));
        }
        Ok(value as u32)
    }

    /// Which of two one-letter keywords comes next.
    #[inline(always)]
    pub fn letter(&mut self, expected: Field, letters: [&str; 2]) -> Faulty<usize> {
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(bytes.get(self.at) == Some(&b' '));
        if let Some(&[letter, ..=b' ']) = bytes.get(start..start + 2) {
            let [first, second] = [letters[0].as_bytes()[0], letters[1].as_bytes()[0]];
            if (letter | 0x20 == first) | (letter | 0x20 == second) {
                (self.start, self.at) = (start, start + 1);
                return Ok(usize::from(letter | 0x20 == second));
            }
        }
        self.keyword(expected, &letters)
    }

    /// The index of the keyword that comes next.
    #[inline(never)]
    pub fn keyword(&mut self, expected: Field, keywords: &[&str]) -> Faulty<usize> {
        let word = self.word(expected)?;
        keywords.iter().position(|keyword| word.is(keyword)).ok_or_else(|| word.unexpected(expected))
    }
}
