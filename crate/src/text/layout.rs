//! Where a case's moves lie in the text: for errors, captions, and writing played moves back.

use super::error::Result;
use super::lexer::{Lexer, MoveTest};
use super::word::{Class, Word, class, contains_either};
use crate::sorting::sort_by_key;
use std::borrow::Cow;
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

/// A caption is cut at about this many characters, since no picture has room for more.
const LONGEST_CAPTION: usize = 10_000;

/// A move that was played after the text was read.
pub struct Added {
    /// As it was typed or, in SGF, as the file must spell it.
    pub text: String,
    pub caption: Option<String>,
}

impl Added {
    /// Has `read_move` read a typed line, which must hold one move and nothing else but its caption.
    pub fn read(mut lexer: Lexer, read_move: impl FnOnce(&mut Lexer) -> Result<()>) -> Result<Self> {
        let typed = lexer.text();
        lexer.seek_word();
        let start = typed[..lexer.at].trim_end_matches(['(', '[', '（']).len();
        read_move(&mut lexer)?;
        lexer.end_line()?;
        let line = typed[start..lexer.at].trim();
        lexer.seek_word();
        lexer.end_line()?;
        Ok(Self { text: line.into(), caption: caption_in(line, None) })
    }
}

/// How a format writes captions and moves.
pub trait Syntax {
    /// The caption of a move, counted from 1. A caption for the start has the number 0.
    fn caption(&self, _text: &str, _layout: &Layout, _number: usize) -> Option<String> {
        None
    }

    fn has_captions(&self, _text: &str) -> bool {
        false
    }

    /// Whether an added move's caption can be written.
    fn takes_captions(&self) -> bool {
        true
    }

    /// The move that `text` begins with, on one line and without its caption. `None` leaves that to the game.
    fn spelling(&self, _text: &str) -> Option<String> {
        None
    }

    /// The text with this case's first `kept` moves, as they were typed, and then the `added` ones.
    fn rewrite(&self, text: &str, layout: &Layout, kept: usize, added: &[Added]) -> String;

    /// The same case alone, in a style that can be read in only one way. `None` if its own style always can.
    fn rewrite_explicitly(
        &self,
        _text: &str,
        _layout: &Layout,
        _kept: usize,
        _added: &[Added],
    ) -> Option<String> {
        None
    }

    /// Whether words were taken from their lines and grouped by counting.
    fn regroups(&self, _text: &str) -> bool {
        false
    }

    /// Whether adding a move would bring line breaks into a text that is read by counting words. A text that
    /// has them for only some of its moves could be misread.
    fn needs_lines(&self, _text: &str, _layout: &Layout, _adds_caption: bool) -> bool {
        false
    }

    fn title(&self, _text: &str) -> Option<String> {
        None
    }
}

pub struct Layout {
    /// Where the case begins.
    pub header: usize,
    /// Where each move begins.
    pub starts: Vec<u32>,
    /// Where the last move ends, or the header if there is none.
    pub end: usize,
    /// Where the rest of the file begins. Text between `end` and here could not be read.
    pub rest: usize,
    pub syntax: Box<dyn Syntax>,
}

impl Layout {
    pub fn start_of(&self, index: usize) -> usize {
        self.starts.get(index).map_or(self.end, |&start| start as usize)
    }

    /// The text from the start of a move, counted from 1, to that of the next if that comes later.
    pub fn text_of<'a>(&self, text: &'a str, number: usize) -> Option<&'a str> {
        let start = *self.starts.get(number.checked_sub(1)?)? as usize;
        let next = Some(self.start_of(number)).filter(|&next| next > start);
        text.get(start..next.unwrap_or(self.end))
    }
}

/// The syntax of the formats that are made of words.
pub struct WordSyntax {
    pub count: Count,
    pub by_lines: bool,
    pub moves: &'static dyn MoveTest,
}

impl Syntax for WordSyntax {
    /// What follows `#` on a move's line.
    fn caption(&self, text: &str, layout: &Layout, number: usize) -> Option<String> {
        caption_in(&shortened(layout.text_of(text, number)?), Some(self.moves))
    }

    fn has_captions(&self, text: &str) -> bool {
        contains_either(text, '#', '＃')
    }

    fn spelling(&self, text: &str) -> Option<String> {
        let mut lexer = Lexer::new(text, 0, self.by_lines).with_move_test(Some(self.moves));
        lexer.seek_word();
        let words: Vec<String> = self.moves.words_of_move(lexer).into_iter().map(Word::excerpt).collect();
        Some(words.join(" "))
    }

    fn regroups(&self, text: &str) -> bool {
        !self.by_lines && text.trim().contains(['\n', '\r', ';'])
    }

    fn needs_lines(&self, text: &str, layout: &Layout, adds_caption: bool) -> bool {
        !self.by_lines && (adds_caption || layout.starts.is_empty() || self.has_captions(text))
    }

    fn rewrite(&self, text: &str, layout: &Layout, kept: usize, added: &[Added]) -> String {
        // A game may play its moves in another order than the text has them.
        let mut in_text_order: Vec<(u32, usize)> = layout.starts.iter().copied().zip(0..).collect();
        sort_by_key(&mut in_text_order, |&(start, _)| start.into());
        let start_at =
            |place: usize| in_text_order.get(place).map_or(layout.end, |&(start, _)| start as usize);

        let header = &text[..start_at(0)];
        let total = kept + added.len();
        let mut written = match &self.count {
            Count::NotInFormat => header.into(),
            Count::Written(span) => format!("{}{total}{}", &header[..span.start], &header[span.end..]),
            Count::Omitted { at, before, after } => {
                format!("{}{before}{total}{after}{}", &header[..*at], &header[*at..])
            }
        };
        for (place, &(_, index)) in in_text_order.iter().enumerate() {
            if index < kept {
                written.push_str(&text[start_at(place)..start_at(place + 1)]);
            }
        }
        written.truncate(written.trim_end_matches(is_dangling).len());
        let line_break = line_break_of(text);
        // Where line breaks are only spaces, a caption still needs one to end it.
        let mut needs_break = self.by_lines || layout.starts.is_empty() || self.has_captions(text);
        for Added { text: words, .. } in added {
            if !written.is_empty() {
                written.push_str(if needs_break { line_break } else { " " });
            }
            written.push_str(words);
            needs_break |= words.contains(|character| class(character) == Class::Caption);
        }
        let rest = &text[layout.rest..];
        let ends_line = rest.chars().next().is_none_or(|next| matches!(next, '\n' | '\r' | ';'));
        if needs_break && !ends_line {
            written.push_str(line_break);
        }
        written + rest
    }
}

pub fn line_break_of(text: &str) -> &'static str {
    if !text.trim_end().contains(['\n', '\r']) && text.contains(';') {
        "; "
    } else if text.contains('\r') && text.contains('\n') {
        "\r\n"
    } else {
        "\n"
    }
}

/// What is left hanging when the move after it is cut away.
fn is_dangling(character: char) -> bool {
    character.is_whitespace()
        || class(character) == Class::Break
        || matches!(character, '(' | '[' | '{' | '（' | '【')
}

/// A text that holds a caption, cut to the longest that is shown.
pub fn shortened(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(LONGEST_CAPTION) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// The caption on the first line of `text`.
pub fn caption_in(text: &str, moves: Option<&'static dyn MoveTest>) -> Option<String> {
    let mut lexer = Lexer::new(text, 0, true).with_move_test(moves);
    loop {
        if let Some(caption) = lexer.skip_spaces() {
            return (!caption.is_empty()).then(|| caption.into());
        }
        lexer.word_on_line()?;
    }
}
