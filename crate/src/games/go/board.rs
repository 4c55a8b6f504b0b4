//! What pictures and programs ask of a Go position.

use super::step::Step;
use super::stones::{Beside, COUNT, Go, ON_BOARD, PLACED, Stone, ring};
use crate::games::board::{Area, Board, Color, visit_scattered};
use crate::games::outcome::Outcome;
use crate::sorting::{key_of_pair, sort_by_key};
use crate::text::Point;
use crate::union_find::{Forest, Node, Record, Tallies};
use serde::Serialize;

/// An empty point beside a group.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Liberty {
    pub point: Point,
    /// How many of the group's stones touch it, and so how often the group's count includes it.
    pub times: u32,
}

/// A group that has been taken off the board.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Captured {
    pub color: Color,
    pub stones: Vec<Point>,
    pub suicide: bool,
}

impl Go {
    pub fn liberties(&self, forest: &Forest, root: Node) -> Vec<Liberty> {
        let beside = self.points_of(forest, root).into_iter().flat_map(|point| self.around(forest, point));
        let mut empty: Vec<Point> = beside
            .filter_map(|beside| if let Beside::Empty(point) = beside { Some(point) } else { None })
            .collect();
        sort_by_key(&mut empty, |&point| key_of_pair(point));
        empty.chunk_by(Point::eq).map(|same| Liberty { point: same[0], times: same.len() as u32 }).collect()
    }

    /// The groups that these steps of a move have lifted.
    pub(crate) fn captured(&self, forest: &Forest, steps: &[Record]) -> Vec<Captured> {
        let lifted = |record: &Record| match record.step()? {
            Step::Lift { node, color, suicide, .. } => {
                Some(Captured { color, stones: self.points_of(forest, node), suicide })
            }
            _ => None,
        };
        steps.iter().filter_map(lifted).collect()
    }

    fn points_of(&self, forest: &Forest, root: Node) -> Vec<Point> {
        let mut points: Vec<Point> = ring(forest, root).map(|stone| self.point(stone)).collect();
        sort_by_key(&mut points, |&point| key_of_pair(point));
        points
    }
}

/// A, B and so on to Z, and then AA.
fn letters(index: u32) -> String {
    let places = std::iter::successors(Some(index), |rest| (rest / 26).checked_sub(1));
    let mut letters: Vec<char> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    letters.reverse();
    letters.into_iter().collect()
}

impl Board for Go {
    /// A diagram's moves keep their numbers, so its other stones have letters.
    fn label(&self, node: Node) -> String {
        if !self.is_diagram {
            return (node + 1).to_string();
        }
        let index = self.moves.iter().position(|played| played.stone == node && !played.passes);
        index.map_or_else(|| letters(node), |index| (self.earlier_moves + index + 1).to_string())
    }

    fn spelling(&self, index: usize) -> Option<String> {
        let point = self.point_played(*self.moves.get(index)?);
        Some(point.map_or_else(|| "–".into(), |[row, column]| format!("{row} {column}")))
    }

    fn score(&self, _: &[Outcome], tallies: Tallies) -> Vec<String> {
        vec![tallies[0].to_string(), tallies[1].to_string()]
    }

    fn created(&self, forest: &Forest) -> u32 {
        forest.tallies()[PLACED] as u32
    }

    fn is_present(&self, forest: &Forest, node: Node) -> bool {
        forest.get(ON_BOARD, node) != 0
    }

    fn carried(&self, forest: &Forest, root: Node) -> i32 {
        forest.get(COUNT, root)
    }

    fn color(&self, node: Node) -> Option<Color> {
        Some(self.stones[node as usize].color)
    }

    fn is_walled(&self) -> bool {
        self.size.is_some()
    }

    fn open_sides(&self) -> [bool; 4] {
        self.open_sides
    }

    fn extent(&self) -> Area {
        if let Some([rows, columns]) = self.size {
            return [1, 1, rows, columns];
        }
        let [row, column] = self.stones.first().map_or([1, 1], |stone| stone.point);
        self.stones.iter().fold([row, column, row, column], |area, &Stone { point: [row, column], .. }| {
            [area[0].min(row), area[1].min(column), area[2].max(row), area[3].max(column)]
        })
    }

    fn point(&self, node: Node) -> Point {
        self.stones[node as usize].point
    }

    fn visit(&self, forest: &Forest, area: Area, _: usize, visitor: &mut dyn FnMut(Node, Point)) {
        visit_scattered(self, forest, area, visitor);
    }
}
