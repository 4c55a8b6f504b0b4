//! Where an SGF game's parts lie in its text.

use super::tokens::{self, Token, unescape};
use crate::read::Layout;
use crate::text::{Part, joined};
use std::ops::Range;

#[derive(Default)]
pub struct SgfLayout {
    pub(super) start: usize,
    /// The whole `SZ` property.
    pub(super) size: Range<usize>,
    pub(super) players: [Range<usize>; 2],
    /// Each comment, with the number of moves before it.
    pub(super) comments: Vec<(usize, Range<usize>)>,
    /// Where a move that could not be read begins.
    pub(super) unread_from: Option<usize>,
}

fn unescaped<'a>(
    text: &str,
    values: impl Iterator<Item = &'a Range<usize>>,
    separator: &str,
) -> Option<String> {
    let mut all = String::new();
    for value in values.map(|value| unescape(text.part(value.clone()))).filter(|value| !value.is_empty()) {
        all += if all.is_empty() { "" } else { separator };
        all += &value;
    }
    (!all.is_empty()).then_some(all)
}

impl SgfLayout {
    pub fn has_captions(&self) -> bool {
        !self.comments.is_empty()
    }

    pub fn caption(&self, text: &str, number: usize) -> Option<String> {
        let from = &self.comments[self.comments.partition_point(|comment| comment.0 < number)..];
        unescaped(text, from.iter().take_while(|comment| comment.0 == number).map(|comment| &comment.1), "\n")
    }

    pub fn title(&self, text: &str) -> Option<String> {
        unescaped(text, self.players.iter(), " – ")
    }

    pub fn rewrite(&self, text: &str, layout: &Layout, kept: usize, added: &[String]) -> String {
        let added = added.iter().fold(String::new(), |all, node| all + node);
        let Some(cut) = layout.starts.get(kept).map(|&start| start as usize).or(self.unread_from) else {
            return joined(&[text.part(..layout.end), &added, text.part(layout.end..)]);
        };
        let before = text
            .part(self.start + 1..cut)
            .trim_end_matches(|c: char| c.is_whitespace() || c == ';' || c == '(');
        let end = self.start + 1 + before.len();
        // The main line has no `)` in it, so each `(` so far is still open.
        let (mut at, mut closers) = (self.start, String::new());
        while let Ok(token) = tokens::next(&text.as_bytes()[..end], &mut at) {
            match token {
                Token::Open => closers.push(')'),
                Token::End => break,
                _ => {}
            }
        }
        let size = if self.size.start >= cut { text.part(self.size.clone()) } else { "" };
        joined(&[text.part(..end), size, &added, &closers, text.part(layout.rest..)])
    }
}
