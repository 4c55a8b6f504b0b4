//! The rules of each game, on top of the forest.

pub mod decimal;
pub mod galaxy;
pub mod go;
pub mod grid;
pub mod kruskal;
pub mod names;
pub mod relations;
pub mod sets;

use crate::forest::{Forest, Needs, Node, TALLIES};
use crate::problem::Problem;
use crate::text::digits;
use serde::Serialize;
use tsify::Tsify;

/// Row, then column, both from 1.
#[tsify::declare]
pub type Point = [u32; 2];

/// Top, left, bottom and right, all inclusive.
#[tsify::declare]
pub type Area = [u32; 4];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Color {
    Black,
    White,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Plain,
    Linked,
    Cycle,
    Capture,
    Lie,
    Reply,
}

/// A verdict and, for a reply, a value. Packed, because the timeline keeps one for every move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome(i32);

impl Outcome {
    pub fn reply(value: i32) -> Self {
        Self(value << 3 | Verdict::Reply as i32)
    }

    #[inline(always)]
    pub fn verdict(self) -> Verdict {
        match self.0 & 7 {
            0 => Verdict::Plain,
            1 => Verdict::Linked,
            2 => Verdict::Cycle,
            3 => Verdict::Capture,
            4 => Verdict::Lie,
            _ => Verdict::Reply,
        }
    }

    pub fn value(self) -> i32 {
        self.0 >> 3
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        Self(verdict as i32)
    }
}

/// One line for each reply among `outcomes`.
fn reply_lines(outcomes: &[Outcome], spell: &dyn Fn(i32) -> String) -> String {
    let mut lines = String::new();
    for outcome in outcomes.iter().filter(|outcome| outcome.verdict() == Verdict::Reply) {
        lines.push_str(&spell(outcome.value()));
        lines.push('\n');
    }
    lines.pop();
    lines
}

/// The two nodes that a move names, and a number whose meaning is the game's.
#[derive(Clone, Copy, Debug)]
pub struct Operands {
    pub a: Node,
    pub b: Node,
    pub value: i32,
}

/// How many moves `Rules::warm` looks ahead.
pub const WARMED: usize = 32;

/// A game is a list of moves and the rules for them. All state that changes in play is in the forest.
pub trait Rules {
    fn nodes(&self) -> u32;

    fn moves(&self) -> usize;

    /// Forgets the moves after the first `moves`, and any node that only they brought in.
    fn truncate(&mut self, moves: usize);

    /// Plays a move and reports its steps, of which there is at least one.
    fn play(&self, index: usize, forest: &mut Forest) -> Result<Outcome, Problem>;

    /// What the judge expects after these outcomes, which left these tallies.
    fn answer(&self, outcomes: &[Outcome], tallies: [i32; TALLIES]) -> String;

    fn needs(&self) -> Needs {
        Needs::default()
    }

    /// Reads what the moves from `first` on will need, so that their cache misses overlap and do not queue.
    fn warm(&self, _first: usize, _forest: &Forest) {}

    /// Builds the position before the first move.
    fn prepare(&self, _forest: &mut Forest) -> Result<(), Problem> {
        Ok(())
    }

    /// The verdict after which later moves are listed but not played.
    fn ends_on(&self) -> Option<Verdict> {
        None
    }

    /// Whether move `index` could follow the first `played` moves, which left this forest.
    fn admit(&self, _index: usize, _played: usize, _forest: &Forest) -> Result<(), Problem> {
        Ok(())
    }

    /// An earlier move that this one repeats, where that deserves a warning.
    fn repeats(&self, _index: usize) -> Option<usize> {
        None
    }
}

/// What the pictures ask of a game. The defaults lay numbered nodes out in a square, row by row.
pub trait Game: Rules {
    fn label(&self, node: Node) -> String {
        digits(node + 1)
    }

    fn operands(&self, _index: usize) -> Option<Operands> {
        None
    }

    /// An amount that belongs to a move, too exact for `Operands`.
    fn amount(&self, _index: usize) -> Option<String> {
        None
    }

    /// The running result after these outcomes.
    fn score(&self, _outcomes: &[Outcome], _tallies: [i32; TALLIES]) -> Vec<String> {
        Vec::new()
    }

    /// How many nodes have come into being so far.
    fn created(&self, _forest: &Forest) -> u32 {
        self.nodes()
    }

    fn is_present(&self, _forest: &Forest, _node: Node) -> bool {
        true
    }

    /// The value that a root holds for its whole set.
    fn carried(&self, _forest: &Forest, _root: Node) -> i32 {
        0
    }

    fn color(&self, _node: Node) -> Option<Color> {
        None
    }

    /// The numbers of the moves that draw a line right and down from a node, or 0.
    fn strokes(&self, _node: Node) -> [u32; 2] {
        [0, 0]
    }

    /// The loop that a move closes, where the game knows a quicker way to it than from the list of edges.
    fn trace(&self, _index: usize) -> Option<Vec<Node>> {
        None
    }

    /// The points of a set's members, present or removed.
    fn stones(&self, _forest: &Forest, _root: Node) -> Vec<Point> {
        Vec::new()
    }

    /// The empty points beside a set, once for each member that touches them.
    fn liberties(&self, _forest: &Forest, _root: Node) -> Vec<Point> {
        Vec::new()
    }

    /// Whether the board ends at the bottom and right of its extent.
    fn is_walled(&self) -> bool {
        true
    }

    fn extent(&self) -> Area {
        let side = square_side(self.nodes());
        [1, 1, self.nodes().div_ceil(side).max(1), side]
    }

    fn point(&self, node: Node) -> Point {
        let side = square_side(self.nodes());
        [node / side + 1, node % side + 1]
    }

    /// Visits the present nodes in an area. A dense board may keep to every `stride`th row and column.
    fn visit(&self, _forest: &Forest, area: Area, stride: usize, visitor: &mut dyn FnMut(Node, Point)) {
        let (nodes, [_, _, rows, side]) = (self.nodes(), self.extent());
        for row in (area[0].max(1)..area[2].min(rows) + 1).step_by(stride) {
            for column in (area[1].max(1)..area[3].min(side) + 1).step_by(stride) {
                let node = (row - 1) * side + column - 1;
                if node < nodes {
                    visitor(node, [row, column]);
                }
            }
        }
    }
}

fn square_side(nodes: u32) -> u32 {
    (f64::from(nodes).sqrt().ceil() as u32).max(1)
}
