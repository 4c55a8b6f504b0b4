//! Drawing edges until one closes a loop.

use super::step::Step;
use crate::games::moment::{Moment, MomentKind, opening_finds_and_result};
use crate::games::outcome::{Outcome, Verdict};
use crate::games::question::{Question, Topic};
use crate::games::rules::{PREFETCHED, Rules};
use crate::text::{Point, Problem};
use crate::union_find::{Forest, Node, Record, StepLog, Tallies, UnionFind};
use std::cell::OnceCell;

/// Packed, since a game may have millions: the upper or left end, shifted past two flags.
#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

const DOWNWARD: u32 = 2;
/// The input named the lower or right end first, so that end is found first.
const REVERSED: u32 = 1;

impl Edge {
    /// The same for both spellings of an edge: twice the node, plus one if it goes down.
    pub(super) fn slot(self) -> usize {
        (self.0 >> 1) as usize
    }
}

pub struct Grid {
    pub(crate) side: u32,
    pub(super) names_winner: bool,
    pub(super) edges: Vec<Edge>,
    /// The first move to draw each edge slot. Only pictures need it.
    pub(super) drawn_by: OnceCell<Vec<u32>>,
}

impl Grid {
    pub(super) fn new(side: u32, names_winner: bool, capacity: usize) -> Self {
        Self { side, names_winner, edges: Vec::with_capacity(capacity), drawn_by: OnceCell::new() }
    }

    /// `from` must be on the board.
    #[inline(always)]
    pub(super) fn push(&mut self, from: Point, to: Point) -> Result<(), Problem> {
        if to[0] > self.side || to[1] > self.side {
            return Err(Problem::OffBoard { point: to, size: [self.side; 2] });
        }
        if from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) != 1 {
            return Err(Problem::NotNeighbours { from, to });
        }
        let [a, b] = [(from[0] - 1) * self.side + from[1] - 1, (to[0] - 1) * self.side + to[1] - 1];
        let flags = u32::from(from[0] != to[0]) * DOWNWARD + u32::from(a > b) * REVERSED;
        self.edges.push(Edge(a.min(b) << 2 | flags));
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn ends(&self, index: usize) -> (Node, Node) {
        let Edge(bits) = self.edges[index];
        let near = bits >> 2;
        let far = near + if bits & DOWNWARD == 0 { 1 } else { self.side };
        if bits & REVERSED == 0 { (near, far) } else { (far, near) }
    }
}

/// Who draws the edge after `index` moves.
pub(crate) fn player_of(index: usize) -> u8 {
    (index % 2) as u8 + 1
}

pub(crate) fn draw(sets: &mut UnionFind, a: Node, b: Node, player: u8) -> Outcome {
    let first = sets.locate(a);
    let second = sets.locate(b);
    if first.root == second.root {
        sets.forest.report(Step::Cycle { a, b, root: first.root, player });
        return Verdict::Cycle.into();
    }
    sets.join(first, second, 0);
    Verdict::Linked.into()
}

impl Rules for Grid {
    fn nodes(&self) -> u32 {
        self.side * self.side
    }

    fn moves(&self) -> usize {
        self.edges.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.edges.truncate(moves);
        self.drawn_by.take();
    }

    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem> {
        let (a, b) = self.ends(index);
        let player = player_of(index);
        sets.forest.report(Step::Edge { a, b, player });
        Ok(draw(sets, a, b, player))
    }

    fn prefetch(&self, first: usize, forest: &Forest) {
        if first + PREFETCHED <= self.edges.len() {
            let mut nodes = [0; 2 * PREFETCHED];
            for index in 0..PREFETCHED {
                (nodes[2 * index], nodes[2 * index + 1]) = self.ends(first + index);
            }
            forest.prefetch(&mut nodes);
        }
    }

    fn moments(&self, log: &StepLog, verdict: Verdict) -> Vec<Moment> {
        opening_finds_and_result(MomentKind::Edge, log, verdict)
    }

    fn answer(&self, outcomes: &[Outcome], _: Tallies) -> String {
        match outcomes.iter().rposition(|outcome| outcome.verdict() == Verdict::Cycle) {
            Some(index) if self.names_winner => format!("{}\n{}", index + 1, player_of(index)),
            Some(index) => (index + 1).to_string(),
            None => "draw".into(),
        }
    }

    fn ends_on(&self) -> Option<Verdict> {
        Some(Verdict::Cycle)
    }

    fn opening_question(&self, index: usize, _: &[Record], outcome: Outcome) -> Option<Question> {
        Some(Question::yes_or_no(Topic::Cycle, self.ends(index).into(), outcome.verdict() == Verdict::Cycle))
    }

    fn repeats(&self, index: usize) -> Option<usize> {
        let slot = self.edges[index].slot();
        self.edges[..index].iter().position(|edge| edge.slot() == slot)
    }
}
