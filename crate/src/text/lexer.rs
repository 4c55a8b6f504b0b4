//! The one tokenizer: text as people paste it, read as clean text is.
//!
//! Nearly all of a large file is plain ASCII with single spaces. The commonest calls try that first, byte by byte,
//! and fall back on a method that ends in `_in_any_text`.

use super::error::Result;
use super::limit::Limit;
use super::problem::{Field, Problem};
use super::word::{Class, Word, class};
use std::ops::RangeInclusive;

/// Everyday punctuation in Chinese, and so a line break in a caption only if a move follows it.
const FULL_WIDTH_SEMICOLON: char = '；';

/// Knows a format's moves on sight.
pub trait MoveTest {
    /// Whether the lexer's whole text, which is one line with no caption, is a move.
    fn is_move(&self, lexer: Lexer) -> bool;

    /// The words of the move that the lexer stands before.
    fn words_of_move<'a>(&self, _lexer: Lexer<'a>) -> Vec<Word<'a>> {
        Vec::new()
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
    moves: Option<&'static dyn MoveTest>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize, by_lines: bool) -> Self {
        Self { text, at, start: at, by_lines, moves: None }
    }

    /// Without a test, a full-width semicolon never ends a caption.
    pub fn with_move_test(self, moves: Option<&'static dyn MoveTest>) -> Self {
        Self { moves, ..self }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    fn peek(&self) -> Option<Class> {
        self.text[self.at..].chars().next().map(class)
    }

    fn skip_while(&mut self, skipped: impl Fn(Class) -> bool) {
        for character in self.text[self.at..].chars() {
            if !skipped(class(character)) {
                return;
            }
            self.at += character.len_utf8();
        }
    }

    /// Detection passes a text's first captions many times, and they may be long.
    fn skip_to_break(&mut self) {
        let is_plain = |byte: &&u8| byte.is_ascii() && !matches!(byte, b'\n' | b'\r' | b';');
        self.at += self.text.as_bytes()[self.at..].iter().take_while(is_plain).count();
        self.skip_while(|class| class != Class::Break);
    }

    /// Moves to the next word on this line, or to the line's end. Returns any caption passed.
    pub fn skip_spaces(&mut self) -> Option<&'a str> {
        self.skip_while(|class| class == Class::Space);
        if self.peek() != Some(Class::Caption) {
            return None;
        }
        let start = self.at;
        self.skip_to_break();
        while self.text[self.at..].starts_with(FULL_WIDTH_SEMICOLON) && !self.is_before_move() {
            self.at += FULL_WIDTH_SEMICOLON.len_utf8();
            self.skip_to_break();
        }
        let mut caption = self.text[start..self.at].chars();
        caption.next();
        Some(caption.as_str().trim().trim_end_matches(FULL_WIDTH_SEMICOLON))
    }

    /// Whether a move follows the full-width semicolon here.
    fn is_before_move(&self) -> bool {
        let after = &self.text[self.at + FULL_WIDTH_SEMICOLON.len_utf8()..];
        let end = after.find(|character| matches!(class(character), Class::Break | Class::Caption));
        self.moves
            .is_some_and(|moves| moves.is_move(Lexer::new(&after[..end.unwrap_or(after.len())], 0, true)))
    }

    /// Moves to the end of this line.
    pub fn skip_line(&mut self) {
        while self.word_on_line().is_some() {}
    }

    /// Moves to the next word on any line. False at the end of the text.
    pub fn seek_word(&mut self) -> bool {
        let bytes = self.text.as_bytes();
        while let Some(b'\n' | b'\r') = bytes.get(self.at) {
            self.at += 1;
        }
        matches!(bytes.get(self.at), Some(b'0'..=b'9' | b'A'..=b'Z')) || self.seek_word_in_any_text()
    }

    #[cold]
    fn seek_word_in_any_text(&mut self) -> bool {
        loop {
            self.skip_while(|class| class == Class::Space || class == Class::Break);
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
        self.skip_while(|class| class == Class::Letter);
        (self.at > start).then(|| {
            self.start = start;
            Word { text: &self.text[start..self.at], start }
        })
    }

    pub fn word(&mut self, expected: Field) -> Result<Word<'a>> {
        let before = self.at;
        if !self.by_lines {
            self.seek_word();
        }
        self.word_on_line().ok_or_else(|| Problem::CutShort { expected }.at(before))
    }

    /// Checks that a move has its line to itself.
    pub fn end_line(&mut self) -> Result<()> {
        if matches!(self.text.as_bytes().get(self.at), Some(b'\n' | b'\r')) {
            return Ok(());
        }
        self.end_line_in_any_text()
    }

    #[cold]
    fn end_line_in_any_text(&mut self) -> Result<()> {
        if !self.by_lines {
            self.skip_spaces();
            return Ok(());
        }
        self.word_on_line()
            .map_or(Ok(()), |word| Err(Problem::Extra { found: word.excerpt() }.at(word.start)))
    }

    /// A number of up to nine digits in this range, after at most one space and before ASCII white space.
    #[inline(always)]
    fn plain_number(&mut self, low: u32, high: u32) -> Option<u32> {
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(bytes.get(self.at) == Some(&b' '));
        let mut end = start;
        let mut value = 0_u32;
        while bytes.get(end)?.is_ascii_digit() {
            value = value.wrapping_mul(10).wrapping_add(u32::from(bytes[end] - b'0'));
            end += 1;
        }
        if bytes[end] > b' ' || !(1..10).contains(&(end - start)) || value < low || value > high {
            return None;
        }
        self.start = start;
        self.at = end;
        Some(value)
    }

    pub fn number(&mut self, expected: Field, range: RangeInclusive<u32>) -> Result<u32> {
        let (low, high) = range.into_inner();
        self.plain_number(low, high).map_or_else(|| self.number_in_any_text(expected, low, high, None), Ok)
    }

    /// The index of one of `nodes` nodes that the input numbers from `first`.
    pub fn node(&mut self, first: u32, nodes: u32) -> Result<u32> {
        match nodes.checked_sub(1) {
            Some(last) => Ok(self.number(Field::Node, first..=first + last)? - first),
            None => Err(self.word(Field::Node)?.unexpected(Field::Node)),
        }
    }

    /// A number from `low` that a named limit bounds.
    pub fn limited(&mut self, expected: Field, low: u32, limit: Limit) -> Result<u32> {
        let high = limit.maximum();
        self.plain_number(low, high)
            .map_or_else(|| self.number_in_any_text(expected, low, high, Some(limit)), Ok)
    }

    #[cold]
    fn number_in_any_text(
        &mut self,
        expected: Field,
        low: u32,
        high: u32,
        limit: Option<Limit>,
    ) -> Result<u32> {
        let word = self.word(expected)?;
        limit.map_or_else(|| word.number(expected, low, high), |limit| word.limited(expected, low, limit))
    }

    /// Which of two one-letter keywords comes next.
    pub fn letter(&mut self, expected: Field, letters: [&str; 2]) -> Result<usize> {
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(bytes.get(self.at) == Some(&b' '));
        if let Some(&[letter, ..=b' ']) = bytes.get(start..start + 2) {
            let [first, second] = [letters[0].as_bytes()[0], letters[1].as_bytes()[0]];
            if (letter | 0x20 == first) | (letter | 0x20 == second) {
                self.start = start;
                self.at = start + 1;
                return Ok(usize::from(letter | 0x20 == second));
            }
        }
        self.keyword(expected, &letters)
    }

    /// The index of the keyword that comes next.
    pub fn keyword(&mut self, expected: Field, keywords: &[&str]) -> Result<usize> {
        let word = self.word(expected)?;
        keywords.iter().position(|keyword| word.is(keyword)).ok_or_else(|| word.unexpected(expected))
    }
}
