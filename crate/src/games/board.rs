//! What the pictures ask of every game.

use super::outcome::Outcome;
use super::rules::Rules;
use crate::text::Point;
use crate::union_find::{Forest, Node, Tallies};
use serde::Serialize;

/// Top, left, bottom and right, all inclusive.
pub type Area = [u32; 4];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Color {
    Black,
    White,
}

/// The two nodes that a move names, and a number whose meaning is the game's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operands {
    pub a: Node,
    pub b: Node,
    pub value: i32,
}

/// The defaults lay numbered nodes out in a square, row by row.
pub trait Board: Rules {
    fn label(&self, node: Node) -> String {
        (node + 1).to_string()
    }

    fn operands(&self, _index: usize) -> Option<Operands> {
        None
    }

    /// An amount that belongs to a move, too exact for `Operands`.
    fn amount(&self, _index: usize) -> Option<String> {
        None
    }

    /// A move in few words, where its text does not say it on one line.
    fn spelling(&self, index: usize) -> Option<String> {
        let Operands { a, b, .. } = self.operands(index)?;
        let mut words = vec![self.label(a), self.label(b)];
        words.extend(self.amount(index));
        Some(words.join(" "))
    }

    /// Each node's parent before the first move, if the input gives a forest to start from.
    fn given_parents(&self) -> &[Node] {
        &[]
    }

    /// The running result after these outcomes.
    fn score(&self, _outcomes: &[Outcome], _tallies: Tallies) -> Vec<String> {
        Vec::new()
    }

    /// How many nodes have come into being so far.
    fn created(&self, _forest: &Forest) -> u32 {
        self.nodes()
    }

    fn is_present(&self, _forest: &Forest, _node: Node) -> bool {
        true
    }

    /// Whether each root's stored size is that of its set.
    fn keeps_sizes(&self) -> bool {
        true
    }

    /// Where a node points. A forest has no cycle, so a game whose pointers can go round keeps the last one itself.
    fn pointer(&self, forest: &Forest, node: Node) -> Node {
        forest.parent(node)
    }

    /// The value that a root holds for its whole set.
    fn carried(&self, _forest: &Forest, _root: Node) -> i32 {
        0
    }

    /// Whose piece a node is, in a game that has sides.
    fn color(&self, _node: Node) -> Option<Color> {
        None
    }

    /// The loop that a move closes, where the game knows a quicker way to it than from the list of edges.
    fn cycle(&self, _index: usize) -> Option<Vec<Node>> {
        None
    }

    /// A loop of nodes, as programs are given it.
    fn spell_cycle(&self, nodes: &[Node]) -> Vec<Point> {
        nodes.iter().map(|&node| self.point(node)).collect()
    }

    /// Whether the board ends at the bottom and right of its extent.
    fn is_walled(&self) -> bool {
        true
    }

    /// Whether the extent is only a part of a larger board, at its top, left, bottom and right.
    fn open_sides(&self) -> [bool; 4] {
        [false; 4]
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
    fn visit(&self, forest: &Forest, area: Area, stride: usize, visitor: &mut dyn FnMut(Node, Point)) {
        let nodes = self.nodes();
        let [_, _, rows, side] = self.extent();
        for row in (area[0].max(1)..area[2].min(rows) + 1).step_by(stride) {
            for column in (area[1].max(1)..area[3].min(side) + 1).step_by(stride) {
                let node = (row - 1) * side + column - 1;
                if node < nodes && self.is_present(forest, node) {
                    visitor(node, [row, column]);
                }
            }
        }
    }
}

/// Visits the present nodes in an area of a board whose nodes lie anywhere.
pub(crate) fn visit_scattered(
    board: &impl Board,
    forest: &Forest,
    area: Area,
    visitor: &mut dyn FnMut(Node, Point),
) {
    for node in 0..board.created(forest) {
        let [row, column] = board.point(node);
        let inside = (area[0]..=area[2]).contains(&row) && (area[1]..=area[3]).contains(&column);
        if inside && board.is_present(forest, node) {
            visitor(node, [row, column]);
        }
    }
}

/// A loop's edges, as pairs of its vertices' numbers.
pub fn edges_round(nodes: &[Node], number_of: impl Fn(Node) -> u32) -> Vec<Point> {
    let ends = nodes.iter().zip(nodes.iter().cycle().skip(1));
    ends.map(|(&a, &b)| [number_of(a), number_of(b)]).collect()
}

fn square_side(nodes: u32) -> u32 {
    (f64::from(nodes).sqrt().ceil() as u32).max(1)
}

/// A picture of an area, row by row. A pixel is whatever the caller's palette makes it, and 0 where there is nothing.
pub struct Raster {
    pub width: usize,
    pub pixels: Vec<u32>,
}
