//! Columns of ships. A ship's value is its place in its column.

use super::{Game, Operands, Outcome, Rules, Verdict, reply_lines};
use crate::forest::{EXTRA, Forest, Needs, Node, Offsets, TALLIES};
use crate::problem::Problem;
use crate::step::{Operation, Step};
use crate::text::digits;

pub const SHIPS: u32 = 30_000;

/// At a root: the ships before it. The strategy picks the root, so it need not lead its column.
const AHEAD: usize = EXTRA + 1;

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

fn queue(back: Node, front: Node, forest: &mut Forest) {
    let (length, ahead) = (forest.size(front), [forest.get(back, AHEAD), forest.get(front, AHEAD)]);
    let gap = length + ahead[0] - ahead[1];
    forest.note(Step::Queue { a: back, b: front, length, ahead, gap });
    if forest.link(back, front, gap) == back {
        forest.set(back, AHEAD, ahead[0] + length);
        forest.note(Step::Ahead { node: back, from: ahead[0], to: ahead[0] + length });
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

    fn needs(&self) -> Needs {
        Needs { extra_cells: 2, offsets: Some(Offsets::Integers) }
    }

    fn play(&self, index: usize, forest: &mut Forest) -> Result<Outcome, Problem> {
        let Order { operation, a, b, .. } = self.orders[index];
        forest.note(Step::Ask { operation, a, b });
        let (first, second) = (forest.find(a), forest.find(b));
        let root = first.root;
        Ok(match (operation == Operation::Union, root == second.root) {
            (true, true) => {
                forest.note(Step::Together { a, b, root });
                Verdict::Plain.into()
            }
            (true, false) => {
                queue(root, second.root, forest);
                Verdict::Linked.into()
            }
            (false, true) => {
                let between = ((first.offset - second.offset).abs() - 1).max(0);
                forest.note(Step::Distance { a, b, root, offsets: [first.offset, second.offset], between });
                Outcome::reply(between)
            }
            (false, false) => {
                forest.note(Step::Apart { a, b, roots: [root, second.root] });
                Outcome::reply(-1)
            }
        })
    }

    fn answer(&self, outcomes: &[Outcome], _: [i32; TALLIES]) -> String {
        reply_lines(outcomes, &digits)
    }
}

impl Game for Galaxy {
    fn operands(&self, index: usize) -> Option<Operands> {
        let Order { operation, a, b, .. } = self.orders[index];
        Some(Operands { a, b, value: operation as i32 })
    }

    fn carried(&self, forest: &Forest, root: Node) -> i32 {
        forest.get(root, AHEAD)
    }
}
