//! Sorting the edges, and taking or skipping each.

use super::decimal::{Decimal, print_sum};
use super::step::Step;
use crate::games::board::{Board, Operands, edges_round};
use crate::games::moment::{Moment, MomentKind, opening_finds_and_result};
use crate::games::outcome::{Outcome, Verdict};
use crate::games::question::{Question, Topic};
use crate::games::rules::Rules;
use crate::sorting::sort_by_key;
use crate::text::{Names, Numbering, Point, Problem, Result};
use crate::union_find::{Forest, Node, Record, StepLog, Tallies, UnionFind};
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

#[derive(Default)]
pub struct Kruskal {
    /// As the header gives them, for edges that were read as words.
    pub vertices: u32,
    /// The number of the first vertex, once the input has shown it.
    pub base: Option<u32>,
    /// For edges that were read as rows, whose ends are then nodes.
    pub names: Option<(Numbering, Names)>,
    /// The most that any edge was written with.
    pub decimals: usize,
    pub edges: Vec<Edge>,
    /// Edges on their way to being sorted. A heap lets that be done in slices.
    unsorted: BinaryHeap<Edge>,
    is_draining: bool,
}

impl Kruskal {
    pub fn new(vertices: u32, capacity: usize) -> Self {
        Self { vertices, edges: Vec::with_capacity(capacity), ..Self::default() }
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
            self.edges[self.unsorted.len()] = heaviest;
            starts[self.unsorted.len()] = heaviest.start;
        }
        false
    }

    fn ends(&self, index: usize) -> [Node; 2] {
        self.edges[index].ends.map(|end| end - self.base.unwrap_or(1))
    }
}

/// The edges with the nodes that a text of only them would give, and those nodes' names.
pub fn renumbered(
    edges: &[Edge],
    numbering: &Numbering,
    names: &Names,
) -> Result<(Vec<Edge>, (Numbering, Names))> {
    let mut in_text_order: Vec<(u32, usize)> = edges.iter().map(|edge| edge.start).zip(0..).collect();
    sort_by_key(&mut in_text_order, |&(start, _)| start.into());
    let mut pairs: Vec<_> = in_text_order.iter().map(|&(_, index)| edges[index].ends).collect();
    let names = numbering.renumber(names, &mut pairs)?;
    let mut edges = edges.to_vec();
    in_text_order.into_iter().zip(pairs).for_each(|((_, index), ends)| edges[index].ends = ends);
    Ok((edges, names))
}

impl Rules for Kruskal {
    fn nodes(&self) -> u32 {
        self.names.as_ref().map_or(self.vertices, |(_, names)| names.count())
    }

    fn moves(&self) -> usize {
        self.edges.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.edges.truncate(moves);
        if let Some((numbering, names)) = &mut self.names {
            numbering.forget_new(names);
        }
        self.decimals = self.edges.iter().map(|edge| edge.decimals.into()).max().unwrap_or(0);
    }

    fn check_move(&self, index: usize, played: usize, _: &Forest) -> Result<(), Problem> {
        let kept = &self.edges[..played];
        let edge = self.edges[index];
        if let Some((numbering, names)) = &self.names
            && (played < index || !numbering.keeps_order(names, edge.ends))
        {
            renumbered(&[kept, &[edge]].concat(), numbering, names).map_err(|error| error.problem)?;
        }
        if kept.last().is_some_and(|last| edge.weight < last.weight) {
            Err(Problem::OutOfOrder)
        } else {
            Ok(())
        }
    }

    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem> {
        let [a, b] = self.ends(index);
        sets.forest.report(Step::Weigh { a, b });
        let first = sets.locate(a);
        let second = sets.locate(b);
        if first.root == second.root {
            sets.forest.report(Step::Skip { a, b, root: first.root });
            return Ok(Verdict::Cycle.into());
        }
        sets.join(first, second, 0);
        sets.forest.report(Step::Take { a, b });
        Ok(Verdict::Linked.into())
    }

    fn moments(&self, log: &StepLog, verdict: Verdict) -> Vec<Moment> {
        opening_finds_and_result(MomentKind::Edge, log, verdict)
    }

    fn answer(&self, outcomes: &[Outcome], _: Tallies) -> String {
        let taken =
            self.edges.iter().zip(outcomes).filter(|(_, outcome)| outcome.verdict() == Verdict::Linked);
        print_sum(taken.map(|(edge, _)| edge.weight), self.decimals)
    }

    fn warning(&self, outcomes: &[Outcome]) -> Option<Problem> {
        let taken = outcomes.iter().filter(|outcome| outcome.verdict() == Verdict::Linked).count();
        let parts = self.nodes().saturating_sub(taken as u32);
        // A mistyped name is the likelier cause of a graph's being in parts.
        let doubt = self.names.as_ref().and_then(|(_, names)| names.doubt());
        doubt.or((parts > 1).then_some(Problem::Disconnected { parts }))
    }

    fn opening_question(&self, index: usize, _: &[Record], outcome: Outcome) -> Option<Question> {
        Some(Question::yes_or_no(Topic::Cycle, self.ends(index), outcome.verdict() == Verdict::Cycle))
    }
}

impl Board for Kruskal {
    fn label(&self, node: Node) -> String {
        self.names
            .as_ref()
            .map_or_else(|| (node + self.base.unwrap_or(1)).to_string(), |(_, names)| names.name(node))
    }

    fn operands(&self, index: usize) -> Option<Operands> {
        let [a, b] = self.ends(index);
        Some(Operands { a, b, value: 0 })
    }

    fn spell_cycle(&self, nodes: &[Node]) -> Vec<Point> {
        edges_round(nodes, |node| self.label(node).parse().unwrap_or(node))
    }

    fn amount(&self, index: usize) -> Option<String> {
        Some(print_sum([self.edges[index].weight], self.decimals))
    }

    fn score(&self, outcomes: &[Outcome], tallies: Tallies) -> Vec<String> {
        vec![self.answer(outcomes, tallies)]
    }
}
