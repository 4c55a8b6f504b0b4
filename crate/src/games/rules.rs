//! What a game must say to be played.

use super::moment::{Moment, MomentKind, opening_finds_and_result};
use super::outcome::{Outcome, Verdict};
use super::question::Question;
use crate::text::Problem;
use crate::union_find::{Columns, Forest, Node, Record, Step, StepLog, Tallies, UnionFind};

/// How many moves `Rules::prefetch` looks ahead.
pub const PREFETCHED: usize = 32;

/// A game is a list of moves and the rules for them. All state that changes in play is in the forest.
pub trait Rules {
    fn nodes(&self) -> u32;

    fn moves(&self) -> usize;

    /// Forgets the moves after the first `moves`, and any node that only they brought in.
    fn truncate(&mut self, moves: usize);

    /// Plays a move and reports its steps, of which there is at least one.
    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem>;

    /// What the judge expects after these outcomes, which left these tallies.
    fn answer(&self, outcomes: &[Outcome], tallies: Tallies) -> String;

    /// Groups the steps of a move that has ended so.
    fn moments(&self, log: &StepLog, verdict: Verdict) -> Vec<Moment> {
        opening_finds_and_result(MomentKind::Ask, log, verdict)
    }

    fn columns(&self) -> Columns {
        Columns::default()
    }

    /// Reads what the moves from `first` on will need, so that their cache misses overlap and do not queue.
    fn prefetch(&self, _first: usize, _forest: &Forest) {}

    /// Builds the position before the first move.
    fn prepare(&self, _sets: &mut UnionFind) -> Result<(), Problem> {
        Ok(())
    }

    /// The verdict after which later moves are listed but not played.
    fn ends_on(&self) -> Option<Verdict> {
        None
    }

    /// Whether move `index` could follow the first `played` moves, which left this forest.
    fn check_move(&self, _index: usize, _played: usize, _forest: &Forest) -> Result<(), Problem> {
        Ok(())
    }

    /// The question to ask after a move's first step, given all of its steps and how it ends.
    fn opening_question(&self, _index: usize, _steps: &[Record], _outcome: Outcome) -> Option<Question> {
        None
    }

    /// How many nodes set-up has had to build again. The length of the input does not bound that work.
    fn rebuilt(&self, _tallies: Tallies) -> u32 {
        0
    }

    /// What a user should know of the answer that these outcomes give.
    fn warning(&self, _outcomes: &[Outcome]) -> Option<Problem> {
        None
    }

    /// An earlier move that this one repeats, where that deserves a warning.
    fn repeats(&self, _index: usize) -> Option<usize> {
        None
    }
}

/// A union with its steps. False if the nodes were in one set already.
pub(crate) fn unite(sets: &mut UnionFind, a: Node, b: Node) -> bool {
    let first = sets.locate(a);
    let second = sets.locate(b);
    if first.root == second.root {
        sets.forest.report(Step::Together { a, b, root: first.root });
        return false;
    }
    sets.join(first, second, 0);
    true
}
