//! Go: a game's stones and moves. Each stone placed is a fresh node.

mod rules;

use super::{Area, Color, Game, Outcome, Point};
use crate::forest::{EXTRA, Forest, Node, TALLIES};
use crate::limits::Limit;
use crate::problem::Problem;
use crate::text::digits;
use rustc_hash::FxHashMap;

/// At a root: the number of (stone, adjacent empty point) pairs of its group.
const COUNT: usize = EXTRA;
/// The next stone in the group's ring, XOR the node.
const NEXT: usize = EXTRA + 1;
const ON_BOARD: usize = EXTRA + 2;
/// In the first stone ever to stand on a point: the stone that is there now, plus one.
const OCCUPANT: usize = EXTRA + 3;
/// Tallies 0 and 1 count the stones of each colour on the board.
const PLACED: usize = 2;
const REBUILT: usize = 3;

#[derive(Clone, Copy)]
struct Stone {
    point: Point,
    /// The first stone ever to stand on this point.
    first: Node,
    color: Color,
}

enum Beside {
    Wall,
    Empty(Point),
    Stone(Node),
}

/// One node of an SGF file that changes the board without a move.
struct SetUp {
    after_moves: usize,
    cleared: Vec<Point>,
    stones: std::ops::Range<Node>,
}

#[derive(Clone, Copy)]
struct Move {
    color: Color,
    /// The stone placed, or for a pass the next one to be.
    stone: Node,
    passes: bool,
}

#[derive(Default)]
pub struct Go {
    /// Rows and columns, on a board with four walls.
    pub size: Option<Point>,
    stones: Vec<Stone>,
    moves: Vec<Move>,
    set_ups: Vec<SetUp>,
    /// Points are interned, so that memory follows the stones and not their coordinates.
    first_stone_at: FxHashMap<u64, Node>,
}

fn key([row, column]: Point) -> u64 {
    u64::from(row) << 32 | u64::from(column)
}

impl Go {
    pub fn to_move(&self) -> Color {
        match self.moves.last() {
            Some(last) if last.color == Color::Black => Color::White,
            None if self.is_handicapped() => Color::White,
            _ => Color::Black,
        }
    }

    fn is_handicapped(&self) -> bool {
        !self.stones.is_empty() && self.stones.iter().all(|stone| stone.color == Color::Black)
    }

    /// Adds a move; no point is a pass.
    pub fn push(&mut self, color: Color, point: Option<Point>) -> Result<(), Problem> {
        let stone = self.stones.len() as Node;
        if let Some(point) = point {
            self.add_stone(point, color)?;
        }
        self.moves.push(Move { color, stone, passes: point.is_none() });
        Ok(())
    }

    /// Adds set-up after the moves so far. Each point appears once; no colour erases.
    pub fn push_set_up(&mut self, changes: &[(Point, Option<Color>)]) -> Result<(), Problem> {
        let first = self.stones.len() as Node;
        for &(point, color) in changes {
            if let Some(color) = color {
                self.add_stone(point, color)?;
            }
        }
        self.set_ups.push(SetUp {
            after_moves: self.moves.len(),
            cleared: changes.iter().map(|change| change.0).collect(),
            stones: first..self.stones.len() as Node,
        });
        Ok(())
    }

    fn add_stone(&mut self, point: Point, color: Color) -> Result<(), Problem> {
        Limit::Nodes.check(self.stones.len() as u64 + 1)?;
        let stone = self.stones.len() as Node;
        let first = self.first_stone_at.get(&key(point)).copied().unwrap_or(stone);
        if first == stone {
            self.first_stone_at.insert(key(point), stone);
        }
        self.stones.push(Stone { point, first, color });
        Ok(())
    }

    pub fn last_move(&self) -> Option<(Color, Option<Point>)> {
        self.moves.last().map(|last| (last.color, self.point_played(*last)))
    }

    fn point_played(&self, played: Move) -> Option<Point> {
        (!played.passes).then(|| self.point(played.stone))
    }

    /// What is above, left of, right of and below a point.
    fn around(&self, forest: &Forest, [row, column]: Point) -> [Beside; 4] {
        let [rows, columns] = self.size.unwrap_or([u32::MAX; 2]);
        let look = |row, column| {
            if row == 0 || column == 0 || row > rows || column > columns {
                return Beside::Wall;
            }
            self.occupant(forest, [row, column]).map_or(Beside::Empty([row, column]), Beside::Stone)
        };
        [look(row - 1, column), look(row, column - 1), look(row, column + 1), look(row + 1, column)]
    }

    fn occupant(&self, forest: &Forest, point: Point) -> Option<Node> {
        let first = *self.first_stone_at.get(&key(point))?;
        (forest.get(first, OCCUPANT) as Node).checked_sub(1)
    }
}

fn next_in_ring(forest: &Forest, stone: Node) -> Node {
    forest.get(stone, NEXT) as Node ^ stone
}

/// The stones of `stone`'s group. A captured group keeps its ring.
fn ring(forest: &Forest, stone: Node) -> Vec<Node> {
    let next = |&member: &Node| Some(next_in_ring(forest, member)).filter(|&next| next != stone);
    std::iter::successors(Some(stone), next).collect()
}

impl Game for Go {
    fn score(&self, _: &[Outcome], tallies: [i32; TALLIES]) -> Vec<String> {
        vec![digits(tallies[0]), digits(tallies[1])]
    }

    fn created(&self, forest: &Forest) -> u32 {
        forest.tallies()[PLACED] as u32
    }

    fn is_present(&self, forest: &Forest, node: Node) -> bool {
        forest.get(node, ON_BOARD) != 0
    }

    fn carried(&self, forest: &Forest, root: Node) -> i32 {
        forest.get(root, COUNT)
    }

    fn color(&self, node: Node) -> Option<Color> {
        Some(self.stones[node as usize].color)
    }

    fn stones(&self, forest: &Forest, root: Node) -> Vec<Point> {
        ring(forest, root).iter().map(|&stone| self.point(stone)).collect()
    }

    fn liberties(&self, forest: &Forest, root: Node) -> Vec<Point> {
        let mut liberties = Vec::new();
        for point in self.stones(forest, root) {
            for beside in &self.around(forest, point) {
                if let Beside::Empty(near) = *beside {
                    liberties.push(near);
                }
            }
        }
        liberties
    }

    fn is_walled(&self) -> bool {
        self.size.is_some()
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
        for node in 0..self.created(forest) {
            let [row, column] = self.point(node);
            let inside = (area[0]..=area[2]).contains(&row) && (area[1]..=area[3]).contains(&column);
            if inside && self.is_present(forest, node) {
                visitor(node, [row, column]);
            }
        }
    }
}
