//! Where a case's moves lie in the text: for errors, captions, and writing played moves back.

use super::lexer::{Class, Lexer, class};
use super::sgf::SgfLayout;
use crate::sort::sorted;
use crate::text::{Part, digits, has, joined};
use std::ops::Range;

/// The header's count of moves.
#[derive(Clone)]
pub enum Count {
    NotInFormat,
    Written(Range<usize>),
    /// Left out. It is written in, after `before`, so that new moves cannot be mistaken for it.
    Omitted {
        at: usize,
        before: &'static str,
        after: &'static str,
    },
}

pub enum Syntax {
    Words { count: Count, by_lines: bool },
    Sgf(SgfLayout),
}

pub struct Layout {
    /// Where each move begins.
    pub starts: Vec<u32>,
    /// Where the last move ends, or the header if there is none.
    pub end: usize,
    /// Where the rest of the file begins. Text between `end` and here could not be read.
    pub rest: usize,
    pub syntax: Syntax,
}

impl Layout {
    pub fn start_of(&self, index: usize) -> usize {
        self.starts.get(index).map_or(self.end, |&start| start as usize)
    }

    /// The caption of a move, counted from 1. Only SGF has one for the start.
    pub fn caption(&self, text: &str, number: usize) -> Option<String> {
        if let Syntax::Sgf(sgf) = &self.syntax {
            return sgf.caption(text, number);
        }
        let start = *self.starts.get(number.checked_sub(1)?)? as usize;
        let next = Some(self.start_of(number)).filter(|&next| next > start);
        caption_in(text.part(start..next.unwrap_or(self.end)))
    }

    pub fn title(&self, text: &str) -> Option<String> {
        if let Syntax::Sgf(sgf) = &self.syntax { sgf.title(text) } else { None }
    }

    pub fn has_captions(&self, text: &str) -> bool {
        match &self.syntax {
            Syntax::Sgf(sgf) => sgf.has_captions(),
            Syntax::Words { .. } => {
                has(text.part(..self.end), b'#') || !text.is_ascii() && text.chars().any(|c| c == '＃')
            }
        }
    }

    /// The text with this case's first `kept` moves, as they were typed, and then the `added` ones.
    pub fn rewrite(&self, text: &str, kept: usize, added: &[String]) -> String {
        let (count, by_lines) = match &self.syntax {
            Syntax::Sgf(sgf) => return sgf.rewrite(text, self, kept, added),
            Syntax::Words { count, by_lines } => (count, *by_lines),
        };
        // Kruskal's moves are not in the text's order.
        let by_place =
            sorted((0..).zip(&self.starts).map(|(i, &start)| u64::from(start) << 32 | i).collect());
        let start_at = |place: usize| by_place.get(place).map_or(self.end, |key| (key >> 32) as usize);

        let total = digits((kept + added.len()) as u32);
        let mut written = match count {
            Count::NotInFormat => text.part(..start_at(0)).into(),
            Count::Written(span) => {
                joined(&[text.part(..span.start), &total, text.part(span.end..start_at(0))])
            }
            Count::Omitted { at, before, after } => {
                joined(&[text.part(..*at), before, &total, after, text.part(*at..start_at(0))])
            }
        };
        for (place, &key) in by_place.iter().enumerate() {
            if (key as u32 as usize) < kept {
                written.push_str(text.part(start_at(place)..start_at(place + 1)));
            }
        }
        written.truncate(written.trim_end_matches(is_dangling).len());
        let on_one_line = !has(text.trim_end(), b'\n') && !has(text.trim_end(), b'\r');
        let separator = if !by_lines && !self.starts.is_empty() && !self.has_captions(text) {
            " "
        } else if on_one_line && has(text, b';') {
            "; "
        } else if has(text, b'\r') && has(text, b'\n') {
            "\r\n"
        } else {
            "\n"
        };
        for words in added {
            if !written.is_empty() {
                written.push_str(separator);
            }
            written.push_str(words);
        }
        written + text.part(self.rest..)
    }
}

/// What is left hanging when the move after it is cut away.
fn is_dangling(character: char) -> bool {
    character.is_whitespace()
        || class(character) == Class::Break
        || matches!(character, '(' | '[' | '{' | '（' | '【')
}

/// The caption on the first line of `text`.
pub fn caption_in(text: &str) -> Option<String> {
    let mut lexer = Lexer::new(text, 0, true);
    loop {
        if let Some(caption) = lexer.skip_spaces() {
            return (!caption.is_empty()).then(|| caption.into());
        }
        lexer.word_on_line()?;
    }
}
