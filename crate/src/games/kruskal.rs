//! Kruskal's algorithm: edges by weight, skipping any that would close a cycle.

use super::decimal::{Decimal, print_sum};
use super::{Game, Operands, Outcome, Rules, Verdict};
use crate::forest::{Forest, Node, TALLIES};
use crate::problem::Problem;
use crate::step::Step;
use crate::text::digits;
use std::collections::BinaryHeap;

/// Ordered by weight, then by place in the input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub weight: Decimal,
    pub start: u32,
    /// As the input numbers them.
    pub ends: [u32; 2],
    pub decimals: u8,
}

pub struct Kruskal {
    pub vertices: u32,
    /// The number of the first vertex, once the input has shown it.
    pub base: Option<u32>,
    /// The most that any edge was written with.
    pub decimals: usize,
    pub edges: Vec<Edge>,
    /// Edges on their way to being sorted. A heap lets that be done in slices.
    unsorted: BinaryHeap<Edge>,
    is_draining: bool,
}

impl Kruskal {
    pub fn new(vertices: u32, capacity: usize) -> Self {
        let edges = Vec::with_capacity(capacity);
        Self { vertices, base: None, decimals: 0, edges, unsorted: BinaryHeap::new(), is_draining: false }
    }

    pub fn push(&mut self, edge: Edge) {
        self.decimals = self.decimals.max(edge.decimals.into());
        self.edges.push(edge);
    }

    /// Sorts about `budget` edges, and writes where each now is in the input. True when all are in order.
    pub fn sort(&mut self, starts: &mut [u32], budget: usize) -> bool {
        self.base.get_or_insert(1);
        for _ in 0..budget {
            if let Some(edge) = self.edges.get(self.unsorted.len()).filter(|_| !self.is_draining) {
                self.unsorted.push(*edge);
                continue;
            }
            self.is_draining = true;
            let Some(heaviest) = self.unsorted.pop() else {
                self.unsorted = BinaryHeap::new();
                return true;
            };
            (self.edges[self.unsorted.len()], starts[self.unsorted.len()]) = (heaviest, heaviest.start);
        }
        false
    }

    fn ends(&self, index: usize) -> [Node; 2] {
        self.edges[index].ends.map(|end| end - self.base.unwrap_or(1))
    }
}

impl Rules for Kruskal {
    fn nodes(&self) -> u32 {
        self.vertices
    }

    fn moves(&self) -> usize {
        self.edges.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.edges.truncate(moves);
        self.decimals = self.edges.iter().map(|edge| edge.decimals.into()).max().unwrap_or(0);
    }

    fn admit(&self, index: usize, played: usize, _: &Forest) -> Result<(), Problem> {
        match self.edges[..played].last() {
            Some(last) if self.edges[index].weight < last.weight => Err(Problem::OutOfOrder),
            _ => Ok(()),
        }
    }

    fn play(&self, index: usize, forest: &mut Forest) -> Result<Outcome, Problem> {
        let [a, b] = self.ends(index);
        forest.note(Step::Weigh { a, b });
        let (root, other) = (forest.find(a).root, forest.find(b).root);
        if root == other {
            forest.note(Step::Skip { a, b, root });
            return Ok(Verdict::Cycle.into());
        }
        forest.link(root, other, 0);
        forest.note(Step::Take { a, b });
        Ok(Verdict::Linked.into())
    }

    fn answer(&self, outcomes: &[Outcome], _: [i32; TALLIES]) -> String {
        let taken =
            self.edges.iter().zip(outcomes).filter(|(_, outcome)| outcome.verdict() == Verdict::Linked);
        print_sum(&mut taken.map(|(edge, _)| edge.weight), self.decimals)
    }
}

impl Game for Kruskal {
    fn label(&self, node: Node) -> String {
        digits(node + self.base.unwrap_or(1))
    }

    fn operands(&self, index: usize) -> Option<Operands> {
        let [a, b] = self.ends(index);
        Some(Operands { a, b, value: 0 })
    }

    fn amount(&self, index: usize) -> Option<String> {
        Some(print_sum(&mut std::iter::once(self.edges[index].weight), self.decimals))
    }

    fn score(&self, outcomes: &[Outcome], tallies: [i32; TALLIES]) -> Vec<String> {
        vec![self.answer(outcomes, tallies)]
    }
}
