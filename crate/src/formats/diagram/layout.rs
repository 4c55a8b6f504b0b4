//! Where a diagram's points lie in its text.

use super::lines::Symbol;
use crate::text::{Added, Layout, Syntax};

pub struct DiagramLayout {
    pub(super) title: String,
    pub(super) columns: usize,
    /// Of each point's symbol, row by row.
    pub(super) offsets: Vec<usize>,
}

impl DiagramLayout {
    /// Of the point of a move that is spelled as its row and its column.
    fn offset_of(&self, added: &Added) -> Option<usize> {
        let (row, column) = added.text.split_once(' ')?;
        let [row, column] = [row, column].map(|number| number.parse::<usize>().ok()?.checked_sub(1));
        self.offsets.get(row? * self.columns + column?).copied()
    }
}

impl Syntax for DiagramLayout {
    /// The title is about the whole diagram, so every move has it.
    fn caption(&self, text: &str, _: &Layout, _: usize) -> Option<String> {
        self.title(text)
    }

    fn has_captions(&self, _: &str) -> bool {
        !self.title.is_empty()
    }

    fn takes_captions(&self) -> bool {
        false
    }

    fn title(&self, _: &str) -> Option<String> {
        (!self.title.is_empty()).then(|| self.title.clone())
    }

    fn rewrite(&self, text: &str, _: &Layout, kept: usize, added: &[Added]) -> String {
        let mut written = String::new();
        let mut copied = 0;
        let played: Vec<Option<usize>> = added.iter().map(|added| self.offset_of(added)).collect();
        for &offset in &self.offsets {
            let Some(symbol) = text[offset..].chars().next() else { continue };
            let is_dropped = matches!(Symbol::of(symbol), Some(Symbol::Move(number)) if number > kept);
            let replacement = match played.iter().position(|&at| at == Some(offset)) {
                Some(index) => ((kept + index + 1) % 10).to_string(),
                None if is_dropped => ".".into(),
                None => continue,
            };
            written.extend([&text[copied..offset], &replacement]);
            copied = offset + symbol.len_utf8();
        }
        written + &text[copied..]
    }
}
