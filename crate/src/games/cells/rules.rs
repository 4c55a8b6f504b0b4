//! Opening cells, one a move.

use super::step::Step;
use crate::games::moment::{Moment, MomentKind, Moments};
use crate::games::outcome::{Outcome, Verdict};
use crate::games::question::{Question, Topic};
use crate::games::rules::{Rules, unite};
use crate::text::Problem;
use crate::union_find::{Array, Columns, Forest, Node, Record, StepLog, Tallies, UnionFind};

pub(super) const IS_OPEN: Array = Array::extra(0);
/// The tally of islands, or in percolation of open sites.
pub(super) const COUNT: usize = 0;

type PairTest = fn(&mut UnionFind, Node, Node) -> bool;

/// A cell's node is its number row by row. In percolation the top and the bottom follow, as two virtual nodes.
pub struct Cells {
    pub(super) rows: u32,
    pub(super) columns: u32,
    pub(crate) has_virtual_nodes: bool,
    /// The cell of each move. A map's are in ascending order.
    pub(super) opened: Vec<Node>,
}

impl Cells {
    pub(super) fn cells(&self) -> u32 {
        self.rows * self.columns
    }

    fn top_and_bottom(&self) -> [Node; 2] {
        [self.cells(), self.cells() + 1]
    }

    /// Above, left, right, then below.
    pub(super) fn open_neighbours(&self, forest: &Forest, cell: Node) -> [Option<Node>; 4] {
        let column = cell % self.columns;
        let beside = [
            cell.checked_sub(self.columns),
            (column > 0).then(|| cell - 1),
            (column + 1 < self.columns).then_some(cell + 1),
            Some(cell + self.columns).filter(|&below| below < self.cells()),
        ];
        beside.map(|neighbour| neighbour.filter(|&neighbour| forest.get(IS_OPEN, neighbour) != 0))
    }

    /// Plays a move with these ways to join two cells, and to test whether the top reaches the bottom.
    pub(crate) fn open(
        &self,
        index: usize,
        sets: &mut UnionFind,
        unite: PairTest,
        is_through: PairTest,
    ) -> Verdict {
        let node = self.opened[index];
        if sets.forest.get(IS_OPEN, node) != 0 {
            sets.forest.report(Step::Reopen { node });
            return Verdict::Plain;
        }
        sets.forest.set(IS_OPEN, node, 1);
        sets.forest.add_to_tally(COUNT, 1);
        sets.forest.report(Step::Open { node });
        let mut verdict = Verdict::Plain;
        for b in self.open_neighbours(&sets.forest, node).into_iter().flatten() {
            sets.forest.report(Step::Touch { a: node, b });
            if unite(sets, node, b) {
                verdict = Verdict::Linked;
                if !self.has_virtual_nodes {
                    sets.forest.add_to_tally(COUNT, -1);
                }
            }
        }
        if !self.has_virtual_nodes {
            sets.forest.report(Step::Tally { node, islands: sets.forest.tallies()[COUNT] });
            return verdict;
        }
        self.join_borders(sets, node);
        let [a, b] = self.top_and_bottom();
        sets.forest.report(Step::Test { a, b });
        if is_through(sets, a, b) { Verdict::Through } else { verdict }
    }

    fn join_borders(&self, sets: &mut UnionFind, a: Node) {
        let rows = [(true, a < self.columns), (false, a + self.columns >= self.cells())];
        for (b, (top, is_in_row)) in self.top_and_bottom().into_iter().zip(rows) {
            if is_in_row {
                sets.forest.report(Step::Border { a, b, top });
                unite(sets, a, b);
            }
        }
    }
}

fn percolates(sets: &mut UnionFind, a: Node, b: Node) -> bool {
    let root = sets.find(a);
    let is_through = root == sets.find(b);
    sets.forest.report(if is_through { Step::Percolates { a, b, root } } else { Step::Blocked { a, b } });
    is_through
}

impl Rules for Cells {
    fn nodes(&self) -> u32 {
        self.cells() + if self.has_virtual_nodes { 2 } else { 0 }
    }

    fn moves(&self) -> usize {
        self.opened.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.opened.truncate(moves);
    }

    fn check_move(&self, index: usize, _: usize, _: &Forest) -> Result<(), Problem> {
        let is_land =
            !self.has_virtual_nodes && self.opened[..index].binary_search(&self.opened[index]).is_ok();
        if is_land { Err(Problem::AlreadyThere) } else { Ok(()) }
    }

    fn columns(&self) -> Columns {
        Columns { extra: 1, ..Columns::default() }
    }

    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem> {
        Ok(self.open(index, sets, unite, percolates).into())
    }

    /// `place` and `neighbours`. Percolation then has a `find` for each virtual node, and its `answer`.
    fn moments(&self, StepLog { records, finds, .. }: &StepLog, _: Verdict) -> Vec<Moment> {
        let is_test = |record: &Record| matches!(record.step(), Some(Step::Test { .. }));
        let test = records.iter().rposition(is_test).unwrap_or(records.len());
        let mut moments = Moments::default();
        moments.end(MomentKind::Place, 1);
        moments.end(MomentKind::Neighbours, test);
        for find in finds.iter().filter(|find| find.records.start > test) {
            moments.end(MomentKind::Find, find.end());
        }
        moments.end(MomentKind::Answer, records.len());
        moments.0
    }

    fn answer(&self, outcomes: &[Outcome], tallies: Tallies) -> String {
        match outcomes.last().map(|outcome| outcome.verdict()) {
            _ if !self.has_virtual_nodes => tallies[COUNT].to_string(),
            Some(Verdict::Through) => outcomes.len().to_string(),
            _ => "does not percolate".into(),
        }
    }

    fn ends_on(&self) -> Option<Verdict> {
        Some(Verdict::Through)
    }

    fn opening_question(&self, index: usize, _: &[Record], outcome: Outcome) -> Option<Question> {
        let about = [self.opened[index]; 2];
        Some(if self.has_virtual_nodes {
            Question::yes_or_no(Topic::Through, about, outcome.verdict() == Verdict::Through)
        } else {
            Question::yes_or_no(Topic::NewIsland, about, outcome.verdict() == Verdict::Plain)
        })
    }
}
