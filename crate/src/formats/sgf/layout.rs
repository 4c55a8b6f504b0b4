//! Where an SGF game's parts lie in its text.

use super::tokens::{self, Token, unescape};
use crate::text::{Added, Layout, Syntax, shortened};
use std::ops::Range;

#[derive(Default)]
pub struct SgfLayout {
    pub(super) start: usize,
    pub(super) players: [Range<usize>; 2],
    /// Each comment, with the number of moves before it.
    pub(super) comments: Vec<(usize, Range<usize>)>,
}

fn unescaped<'a>(
    text: &str,
    values: impl Iterator<Item = &'a Range<usize>>,
    separator: &str,
) -> Option<String> {
    let values = values.map(|value| unescape(&shortened(&text[value.clone()])));
    let parts: Vec<String> = values.filter(|value| !value.is_empty()).collect();
    (!parts.is_empty()).then(|| parts.join(separator))
}

impl Syntax for SgfLayout {
    fn has_captions(&self, _: &str) -> bool {
        !self.comments.is_empty()
    }

    fn caption(&self, text: &str, _: &Layout, number: usize) -> Option<String> {
        let from = &self.comments[self.comments.partition_point(|comment| comment.0 < number)..];
        unescaped(text, from.iter().take_while(|comment| comment.0 == number).map(|comment| &comment.1), "\n")
    }

    fn spelling(&self, text: &str) -> Option<String> {
        let property = text.split_inclusive(']').next().unwrap_or_default();
        let is_shown = |&character: &char| !character.is_whitespace() && character != ';';
        Some(property.chars().filter(is_shown).take(12).collect())
    }

    fn title(&self, text: &str) -> Option<String> {
        unescaped(text, self.players.iter(), " – ")
    }

    fn rewrite(&self, text: &str, layout: &Layout, kept: usize, added: &[Added]) -> String {
        let added: String = added.iter().map(|added| added.text.as_str()).collect();
        let Some(Cut { node_start, kept_properties }) = cut(&text[..layout.end], self.start, kept) else {
            return [&text[..layout.end], &added, &text[layout.end..]].concat();
        };
        let mut before = &text[self.start + 1..node_start];
        if kept_properties.is_empty() {
            before = before.trim_end_matches(|c: char| c.is_whitespace() || c == ';' || c == '(');
        }
        let head = &text[..self.start + 1 + before.len()];
        // The main line has no `)` in it, so each `(` so far is still open.
        let closers =
            ")".repeat(tokens_of(head, self.start).filter(|(_, token)| matches!(token, Token::Open)).count());
        [head, &kept_properties, &added, &closers, &text[layout.rest..]].concat()
    }
}

/// Each token from `at` on, with where it ends.
fn tokens_of(text: &str, mut at: usize) -> impl Iterator<Item = (usize, Token)> {
    std::iter::from_fn(move || {
        let token =
            tokens::next(text.as_bytes(), &mut at).ok().filter(|token| !matches!(token, Token::End))?;
        Some((at, token))
    })
}

/// What is left of the node that holds the first move to be dropped.
struct Cut {
    /// Just after the node's `;`.
    node_start: usize,
    /// All but the dropped moves and their comment. Set-up comes before a node's moves, wherever it is written.
    kept_properties: String,
}

/// `None` if the main line has no more than `kept` moves.
fn cut(main_line: &str, start: usize, kept: usize) -> Option<Cut> {
    let mut cut = Cut { node_start: start + 1, kept_properties: String::new() };
    // The current property's short name, and its name as written until that has been copied.
    let mut short_name = *b"   ";
    let mut unwritten_name = "";
    let mut moves = 0;
    for (end, token) in tokens_of(main_line, start) {
        match token {
            Token::Name { name, start } => (short_name, unwritten_name) = (name, &main_line[start..end]),
            Token::Value(value) => {
                let is_move = matches!(&short_name, b"B  " | b"W  ");
                moves += usize::from(is_move);
                if !(is_move && moves > kept) && &short_name != b"C  " {
                    cut.kept_properties += std::mem::take(&mut unwritten_name);
                    cut.kept_properties += &main_line[value.start - 1..end];
                }
            }
            _ if moves > kept => break,
            _ => {
                (cut, short_name, unwritten_name) =
                    (Cut { node_start: end, kept_properties: String::new() }, *b"   ", "")
            }
        }
    }
    (moves > kept).then_some(cut)
}
