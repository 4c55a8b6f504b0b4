//! One case of one variable, ready to be played.

use super::candidates::Source;
use super::history::History;
use super::moves::{Move, moves_of};
use super::recording::Recording;
use super::script::{ScriptStep, script_of};
use super::site_roles::SiteRoles;

/// What the source calls a forest, and the line where it is made.
#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub line: u32,
}

pub struct ProgramForest {
    pub variable: Variable,
    pub source: Source,
    /// Its first event.
    pub start: u32,
    /// Which of the cases under its name it is, from 1, and how many there are.
    pub place: [u32; 2],
    pub history: History,
    /// Indices into the history.
    pub faults: Vec<usize>,
    pub script: Vec<ScriptStep>,
    pub moves: Vec<Move>,
    /// An index into the recording's review.
    pub review: Option<usize>,
}

impl ProgramForest {
    pub fn new(
        recording: &Recording,
        (variable, source, start): (Variable, Source, u32),
        history: History,
        roles: &SiteRoles,
        faults: Vec<usize>,
    ) -> Self {
        let script = script_of(recording, &history, roles);
        let moves = moves_of(recording, &history, &script, &faults);
        Self { variable, source, start, place: [1, 1], history, faults, script, moves, review: None }
    }

    pub fn last_event(&self) -> u32 {
        self.history.ops.last().map_or(self.start, |op| op.event)
    }
}
