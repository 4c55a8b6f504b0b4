//! One way to read a text of words: in one format, with or without its counts, by lines or by counting.

use crate::games::grammar::{Cases, Grammar};

/// The counts that the text is taken to have.
#[derive(Clone, Copy, PartialEq)]
pub enum Counts {
    All,
    MovesOnly,
    None,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub grammar: &'static Grammar,
    pub counts: Counts,
    pub by_lines: bool,
    /// Whether only a perfect fit would show that the text is meant so.
    pub is_guess: bool,
}

impl Plan {
    pub fn counts_cases(&self) -> bool {
        self.grammar.cases == Cases::Counted && self.counts == Counts::All
    }

    pub fn counts_moves(&self) -> bool {
        self.grammar.counts_moves && self.counts != Counts::None
    }

    /// The numbers at the head of each case.
    pub fn case_header(&self) -> usize {
        usize::from(self.grammar.size.is_some()) + usize::from(self.counts_moves())
    }

    /// The numbers before the first move.
    pub fn file_header(&self) -> usize {
        self.case_header() + usize::from(self.counts_cases())
    }

    pub fn has_many_cases(&self) -> bool {
        self.counts == Counts::All && self.grammar.cases != Cases::One
    }
}
