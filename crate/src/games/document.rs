//! What is asked of a text, and what reading it gives.

use super::game::Game;
use crate::slicing::Budget;
use crate::text::{Error, Format, Layout, Skipped};

pub struct Case {
    pub game: Box<dyn Game>,
    pub layout: Layout,
    pub warnings: Vec<Error>,
    /// An SGF game that cannot be read does not spoil the others in its file.
    pub error: Option<Box<Error>>,
    /// Whether the text has moves after the last one here, which the request has left out.
    pub is_cut: bool,
    /// The first line of the output that a pasted statement gives for it.
    pub stated_output: Option<String>,
}

impl Case {
    pub fn new(game: Box<dyn Game>, layout: Layout) -> Self {
        Self { game, layout, warnings: Vec::new(), error: None, is_cut: false, stated_output: None }
    }
}

pub struct Document {
    pub format: Format,
    pub cases: Vec<Case>,
    pub warnings: Vec<Error>,
    pub skipped: Vec<Skipped>,
}

impl Document {
    pub fn new(format: Format) -> Self {
        Self { format, cases: Vec::new(), warnings: Vec::new(), skipped: Vec::new() }
    }

    pub fn has_moves(&self) -> bool {
        self.cases.iter().any(|case| case.game.moves() > 0)
    }

    pub fn has_warnings(&self) -> bool {
        !self.warnings.is_empty() || self.cases.iter().any(|case| !case.warnings.is_empty())
    }
}

/// A text to read, what is wanted of it, and the budget that reading spends.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a str,
    pub request: Request,
    pub budget: &'a Budget,
}

impl Input<'_> {
    /// Spends units of work that have brought a reader to this offset. Reading is the first half of a job's progress.
    pub fn spend(&self, units: usize, offset: usize) -> impl Future<Output = ()> {
        if self.budget.is_spent_by(units) {
            self.budget.reach(offset as f64 / self.text.len().max(1) as f64 / 2.0);
        }
        self.budget.spend(units)
    }
}

/// What the caller wants of the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    /// Detected when `None`.
    pub format: Option<Format>,
    /// Which case of the file, from 1.
    pub case: Option<usize>,
    /// Play only the first so many moves.
    pub up_to: Option<usize>,
}

impl Request {
    /// Whether the case with this number will be played.
    pub(crate) fn wants(&self, case: usize) -> bool {
        self.case.is_none_or(|wanted| wanted == case)
    }

    /// Whether an error lies past the moves that were asked for.
    pub(crate) fn excludes(&self, error: &Error) -> bool {
        error.case == Some(self.case.unwrap_or(1) as u32)
            && error.at_move.zip(self.up_to).is_some_and(|(at_move, up_to)| at_move as usize > up_to)
    }
}
