//! A case's text and the moves played since it was read. The two are put together only when someone asks.

use super::case_text::CaseText;
use crate::games::Game;
use crate::text::{Added, Format, Skipped, SkippedLines};
use std::cell::OnceCell;

pub struct Transcript {
    original: CaseText,
    format: Format,
    /// Which case of the file this is, from 1.
    case: usize,
    /// How many of the original's moves come before the added ones.
    kept: usize,
    added: Vec<Added>,
    /// The new text, read back for its line numbers.
    read_back: OnceCell<Option<CaseText>>,
}

/// Whether two games have the same nodes and the same moves.
fn is_same(game: &dyn Game, other: &dyn Game) -> bool {
    (game.nodes(), game.moves()) == (other.nodes(), other.moves())
        && (0..game.moves()).all(|index| game.operands(index) == other.operands(index))
        && (0..game.nodes()).all(|node| game.label(node) == other.label(node))
}

impl Transcript {
    pub fn new(original: CaseText, format: Format, case: usize) -> Self {
        let kept = original.layout.starts.len();
        Self { original, format, case, kept, added: Vec::new(), read_back: OnceCell::new() }
    }

    /// Adds a move after the first `kept`, in place of any that followed.
    pub fn add(&mut self, kept: usize, mut added: Added) {
        let CaseText { source, layout, .. } = &self.original;
        added.caption = added.caption.filter(|_| layout.syntax.takes_captions());
        if layout.syntax.needs_lines(&source.text, layout, added.caption.is_some())
            && let Some(in_lines) = self.original.in_lines(self.format, self.case)
        {
            self.original = in_lines;
        }
        self.kept = self.kept.min(kept);
        self.added.truncate(kept - self.kept);
        self.added.push(added);
        self.read_back.take();
    }

    pub fn has_added_moves(&self) -> bool {
        !self.added.is_empty()
    }

    /// The text in its own style or, if that would not be read as `game`, in an explicit one.
    pub fn text(&self, game: &dyn Game) -> String {
        let CaseText { source, layout, .. } = &self.original;
        if self.added.is_empty() {
            return source.text.clone();
        }
        let own = layout.syntax.rewrite(&source.text, layout, self.kept, &self.added);
        let gives_game = |text: &String| {
            CaseText::read(text.clone(), self.format, self.case)
                .is_some_and(|(_, read)| is_same(game, &*read))
        };
        let explicit = layout.syntax.rewrite_explicitly(&source.text, layout, self.kept, &self.added);
        explicit.filter(|explicit| !gives_game(&own) && gives_game(explicit)).unwrap_or(own)
    }

    /// Where the moves lie in `text`.
    pub fn current(&self, game: &dyn Game) -> Option<&CaseText> {
        if self.added.is_empty() {
            return Some(&self.original);
        }
        let read_back = || CaseText::read(self.text(game), self.format, self.case).map(|(text, _)| text);
        self.read_back.get_or_init(read_back).as_ref()
    }

    /// The lines of `text` that are not read as data.
    pub fn skipped(&self, game: &dyn Game) -> Vec<SkippedLines> {
        // Playing adds none, so most texts need not be read back for this.
        let current = (!self.original.skipped.is_empty()).then(|| self.current(game)).flatten();
        current.map_or_else(Vec::new, |text| Skipped::lines(&text.skipped, &text.source))
    }

    /// The added move with this number, from 1.
    fn added(&self, number: usize) -> Option<&Added> {
        self.added.get(number.checked_sub(self.kept + 1)?)
    }

    pub fn caption(&self, number: usize) -> Option<String> {
        let CaseText { source, layout, .. } = &self.original;
        if number > self.kept {
            return self.added(number)?.caption.clone();
        }
        layout.syntax.caption(&source.text, layout, number)
    }

    pub fn spelling(&self, number: usize, game: &dyn Game) -> Option<String> {
        if self.format == Format::Recording {
            return game.spelling(number.checked_sub(1)?);
        }
        let CaseText { source, layout, .. } = &self.original;
        let text = if number > self.kept {
            &self.added(number)?.text
        } else {
            layout.text_of(&source.text, number)?
        };
        layout.syntax.spelling(text).or_else(|| game.spelling(number - 1))
    }

    pub fn has_captions(&self) -> bool {
        let CaseText { source, layout, .. } = &self.original;
        layout.syntax.has_captions(&source.text) || self.added.iter().any(|added| added.caption.is_some())
    }
}
