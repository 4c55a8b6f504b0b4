//! Moving one column behind another, and counting the ships between two.

use super::step::Step;
use crate::games::board::{Board, Operands};
use crate::games::outcome::{Outcome, Verdict, reply_lines};
use crate::games::question::{Question, Topic};
use crate::games::rules::Rules;
use crate::text::Problem;
use crate::union_find::{
    self, Array, Columns, Forest, Found, Node, Offsets, Operation, Record, Tallies, UnionFind,
};

/// The reply when two ships are in different columns.
pub const APART: i32 = -1;

/// At a root: the ships before it. The strategy picks the root, so it need not lead its column.
const AHEAD: Array = Array::extra(0);

struct Order {
    operation: Operation,
    a: Node,
    b: Node,
    /// Ships past the highest one named so far are left out of the forest.
    ships: u32,
}

#[derive(Default)]
pub struct Galaxy {
    orders: Vec<Order>,
}

impl Galaxy {
    /// A union puts `a`'s column behind `b`'s; a same asks how many ships are between them.
    pub fn push(&mut self, operation: Operation, a: Node, b: Node) {
        self.orders.push(Order { operation, a, b, ships: self.nodes().max(a.max(b) + 1) });
    }
}

fn queue(back: Found, front: Found, sets: &mut UnionFind) {
    let a = back.root;
    let b = front.root;
    let length = sets.forest.size(b);
    let ahead = [sets.forest.get(AHEAD, a), sets.forest.get(AHEAD, b)];
    let gap = length + ahead[0] - ahead[1];
    sets.forest.report(Step::Queue { a, b, length, ahead, gap });
    if sets.join(back, front, gap) == a {
        sets.forest.set(AHEAD, a, ahead[0] + length);
        sets.forest.report(Step::Ahead { node: a, from: ahead[0], to: ahead[0] + length });
    }
}

pub fn carry_out(operation: Operation, a: Node, b: Node, sets: &mut UnionFind) -> Outcome {
    let first = sets.locate(a);
    let second = sets.locate(b);
    let root = first.root;
    match (operation == Operation::Union, root == second.root) {
        (true, true) => {
            sets.forest.report(union_find::Step::Together { a, b, root });
            Verdict::Plain.into()
        }
        (true, false) => {
            queue(first, second, sets);
            Verdict::Linked.into()
        }
        (false, true) => {
            let offsets = [first.offset, second.offset];
            let between = ((first.offset - second.offset).abs() - 1).max(0);
            sets.forest.report(Step::Distance { a, b, root, offsets, between });
            Outcome::reply(between)
        }
        (false, false) => {
            sets.forest.report(union_find::Step::Apart { a, b, roots: [root, second.root] });
            Outcome::reply(APART)
        }
    }
}

impl Rules for Galaxy {
    fn nodes(&self) -> u32 {
        self.orders.last().map_or(0, |last| last.ships)
    }

    fn moves(&self) -> usize {
        self.orders.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.orders.truncate(moves);
    }

    fn columns(&self) -> Columns {
        Columns { extra: 1, offsets: Some(Offsets::Integers) }
    }

    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem> {
        let Order { operation, a, b, .. } = self.orders[index];
        sets.forest.report(union_find::Step::Ask { operation, a, b });
        Ok(carry_out(operation, a, b, sets))
    }

    fn answer(&self, outcomes: &[Outcome], _: Tallies) -> String {
        reply_lines(outcomes, |reply| reply.to_string())
    }

    fn opening_question(&self, index: usize, _: &[Record], outcome: Outcome) -> Option<Question> {
        let Order { operation, a, b, .. } = self.orders[index];
        (operation == Operation::Same)
            .then(|| Question::yes_or_no(Topic::Same, [a, b], outcome.value() != APART))
    }
}

impl Board for Galaxy {
    fn operands(&self, index: usize) -> Option<Operands> {
        let Order { operation, a, b, .. } = self.orders[index];
        Some(Operands { a, b, value: operation as i32 })
    }

    fn carried(&self, forest: &Forest, root: Node) -> i32 {
        forest.get(AHEAD, root)
    }
}
