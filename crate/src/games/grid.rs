//! The grid game: whoever closes a loop of edges wins.

use super::{Game, Operands, Outcome, Point, Rules, Verdict, WARMED};
use crate::forest::{Forest, Node, TALLIES};
use crate::problem::Problem;
use crate::step::Step;
use crate::text::{digits, joined};
use std::cell::OnceCell;

/// The upper or left end, shifted past two flags.
#[derive(Clone, Copy)]
struct Edge(u32);

const DOWNWARD: u32 = 2;
/// The input named the lower or right end first, so that end is found first.
const REVERSED: u32 = 1;

impl Edge {
    /// The same for both spellings of an edge: twice the node, plus one if it goes down.
    fn slot(self) -> usize {
        (self.0 >> 1) as usize
    }
}

pub struct Grid {
    pub side: u32,
    pub names_winner: bool,
    edges: Vec<Edge>,
    /// The first move to draw each edge slot. Only pictures need it.
    strokes: OnceCell<Vec<u32>>,
}

impl Grid {
    pub fn new(side: u32, names_winner: bool, capacity: usize) -> Self {
        Self { side, names_winner, edges: Vec::with_capacity(capacity), strokes: OnceCell::new() }
    }

    /// `from` must be on the board.
    #[inline(always)]
    pub fn push(&mut self, from: Point, to: Point) -> Result<(), Problem> {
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
    fn ends(&self, index: usize) -> (Node, Node) {
        let Edge(bits) = self.edges.as_slice()[index];
        let near = bits >> 2;
        let far = near + if bits & DOWNWARD == 0 { 1 } else { self.side };
        if bits & REVERSED == 0 { (near, far) } else { (far, near) }
    }
}

fn player_of(index: usize) -> u8 {
    (index % 2) as u8 + 1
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
        self.strokes.take();
    }

    fn play(&self, index: usize, forest: &mut Forest) -> Result<Outcome, Problem> {
        let ((a, b), player) = (self.ends(index), player_of(index));
        forest.note(Step::Edge { a, b, player });
        let (root, other) = (forest.find(a).root, forest.find(b).root);
        if root == other {
            forest.note(Step::Cycle { a, b, root, player });
            return Ok(Verdict::Cycle.into());
        }
        forest.link(root, other, 0);
        Ok(Verdict::Linked.into())
    }

    fn warm(&self, first: usize, forest: &Forest) {
        if first + WARMED <= self.edges.len() {
            let mut nodes = [0; 2 * WARMED];
            for index in 0..WARMED {
                (nodes[2 * index], nodes[2 * index + 1]) = self.ends(first + index);
            }
            forest.warm(&mut nodes);
        }
    }

    fn answer(&self, outcomes: &[Outcome], _: [i32; TALLIES]) -> String {
        let moves = outcomes.len();
        match outcomes.last().map(|outcome| outcome.verdict()) {
            Some(Verdict::Cycle) if self.names_winner => {
                joined(&[&digits(moves as u32), "\n", &digits(player_of(moves - 1))])
            }
            Some(Verdict::Cycle) => digits(moves as u32),
            _ => "draw".into(),
        }
    }

    fn ends_on(&self) -> Option<Verdict> {
        Some(Verdict::Cycle)
    }

    fn repeats(&self, index: usize) -> Option<usize> {
        let slot = self.edges[index].slot();
        self.edges[..index].iter().position(|edge| edge.slot() == slot)
    }
}

impl Game for Grid {
    fn operands(&self, index: usize) -> Option<Operands> {
        let (a, b) = self.ends(index);
        Some(Operands { a, b, value: player_of(index).into() })
    }

    /// Walks along the drawn edges with a hand on the wall. One hand keeps inside the loop and
    /// the other goes round everything else, so both set out and the first to arrive wins.
    fn trace(&self, index: usize) -> Option<Vec<Node>> {
        let (a, b) = self.ends(index);
        // Right, down, left, up.
        let moves = [1, self.side, u32::MAX, self.side.wrapping_neg()];
        let arrival = (0..4).find(|&way| b.wrapping_add(moves[way]) == a)?;
        let mut walkers = [(vec![a], arrival, 1), (vec![a], arrival, 3)];
        loop {
            for (path, heading, hand) in &mut walkers {
                let node = *path.last()?;
                if node == b {
                    return Some(std::mem::take(path));
                }
                let is_drawn = |&way: &usize| {
                    let near = node.min(node.wrapping_add(moves[way]));
                    (way < 2 || near < node) && (1..=index as u32).contains(&self.strokes(near)[way % 2])
                };
                *heading = (0..4).map(|turns| (*heading + *hand * (5 - turns)) % 4).find(is_drawn)?;
                let next = node.wrapping_add(moves[*heading]);
                if path.len() > 1 && path[path.len() - 2] == next {
                    path.pop();
                } else {
                    path.push(next);
                }
            }
        }
    }

    fn strokes(&self, node: Node) -> [u32; 2] {
        let strokes = self.strokes.get_or_init(|| {
            let mut strokes = vec![0; 2 * self.nodes() as usize];
            for (index, edge) in self.edges.iter().enumerate().rev() {
                strokes[edge.slot()] = index as u32 + 1;
            }
            strokes
        });
        [strokes[2 * node as usize], strokes[2 * node as usize + 1]]
    }
}
