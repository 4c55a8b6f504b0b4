//! A game's stones and moves, and how a position is kept in the forest.

use crate::games::board::Color;
use crate::text::{Limit, Point, Problem};
use crate::union_find::{Array, Forest, Node};
use foldhash::HashMap;

/// At a root: the number of (stone, adjacent empty point) pairs of its group.
pub const COUNT: Array = Array::extra(0);
/// The next stone in a ring through the whole group.
pub const NEXT: Array = Array::extra(1);
/// 1 while the stone is on the board.
pub const ON_BOARD: Array = Array::extra(2);
/// In the first stone ever to stand on a point: the stone that is there now, plus one.
pub const OCCUPANT: Array = Array::extra(3);
/// Tallies 0 and 1 count the stones of each colour on the board.
pub const PLACED: usize = 2;
pub const REBUILT: usize = 3;

#[derive(Clone, Copy)]
pub struct Stone {
    pub point: Point,
    /// The first stone ever to stand on this point.
    pub first: Node,
    pub color: Color,
}

pub enum Beside {
    Wall,
    Empty(Point),
    Stone(Node),
}

/// One node of an SGF file that changes the board without a move.
pub struct SetUp {
    pub after_moves: usize,
    pub cleared: Vec<Point>,
    pub stones: std::ops::Range<Node>,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub color: Color,
    /// The stone placed, or for a pass the next one to be.
    pub stone: Node,
    pub passes: bool,
}

#[derive(Default)]
pub struct Go {
    /// Rows and columns, on a board that ends.
    pub(crate) size: Option<Point>,
    /// Whether there are empty points in place of a wall beyond its top, left, bottom and right.
    pub(crate) open_sides: [bool; 4],
    pub(crate) is_diagram: bool,
    /// Those of a diagram's game that it does not show, and that its own are numbered after.
    pub(crate) earlier_moves: usize,
    pub(crate) stones: Vec<Stone>,
    pub(crate) moves: Vec<Move>,
    pub(crate) set_ups: Vec<SetUp>,
    /// Where SGF's `PL` says whose turn it is, each with the number of moves before it.
    pub(crate) turns: Vec<(usize, Color)>,
    /// Points are interned, so that memory follows the stones and not their coordinates.
    pub(crate) first_stone_at: HashMap<Point, Node>,
}

impl Go {
    /// Who plays after `moves` moves. Unless the record says, White begins if the set-up has only black stones, as a handicap does.
    pub fn to_move(&self, moves: usize) -> Color {
        let stated = &self.turns[..self.turns.partition_point(|&(after_moves, _)| after_moves <= moves)];
        if let Some(&(_, color)) = stated.last().filter(|&&(after_moves, _)| after_moves == moves) {
            return color;
        }
        match self.moves.iter().take(moves).next_back() {
            Some(last) if last.color == Color::Black => Color::White,
            None if self.is_handicapped() => Color::White,
            _ => Color::Black,
        }
    }

    fn is_handicapped(&self) -> bool {
        let set_up =
            &self.stones[..self.moves.first().map_or(self.stones.len(), |first| first.stone as usize)];
        !set_up.is_empty() && set_up.iter().all(|stone| stone.color == Color::Black)
    }

    /// Adds a move; no point is a pass.
    pub(crate) fn push(&mut self, color: Color, point: Option<Point>) -> Result<(), Problem> {
        let stone = self.stones.len() as Node;
        if let Some(point) = point {
            self.add_stone(point, color)?;
        }
        self.moves.push(Move { color, stone, passes: point.is_none() });
        Ok(())
    }

    /// Adds set-up after the moves so far. Each point appears once; no colour erases.
    pub(crate) fn push_set_up(&mut self, changes: &[(Point, Option<Color>)]) -> Result<(), Problem> {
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
        let first = *self.first_stone_at.entry(point).or_insert(stone);
        self.stones.push(Stone { point, first, color });
        Ok(())
    }

    /// Whether the set-up or any of the first `moves` has put a stone on a point.
    pub(super) fn has_used(&self, point: Point, moves: usize) -> bool {
        let placed = self.moves.get(moves).map_or(self.stones.len() as Node, |next| next.stone);
        self.first_stone_at.get(&point).is_some_and(|&first| first < placed)
    }

    pub(super) fn point_played(&self, played: Move) -> Option<Point> {
        (!played.passes).then(|| self.stones[played.stone as usize].point)
    }

    /// What is above, left of, right of and below a point.
    pub(crate) fn around(&self, forest: &Forest, [row, column]: Point) -> [Beside; 4] {
        let [rows, columns] = self.size.unwrap_or([u32::MAX; 2]);
        let look = |row, column| {
            let beyond = [row == 0, column == 0, row > rows, column > columns].iter().position(|&is| is);
            if beyond.is_some_and(|side| !self.open_sides[side]) {
                return Beside::Wall;
            }
            self.occupant(forest, [row, column]).map_or(Beside::Empty([row, column]), Beside::Stone)
        };
        [look(row - 1, column), look(row, column - 1), look(row, column + 1), look(row + 1, column)]
    }

    pub(crate) fn occupant(&self, forest: &Forest, point: Point) -> Option<Node> {
        let first = *self.first_stone_at.get(&point)?;
        (forest.get(OCCUPANT, first) as Node).checked_sub(1)
    }
}

/// The stones of `stone`'s group. A captured group keeps its ring.
pub fn ring(forest: &Forest, stone: Node) -> impl Iterator<Item = Node> {
    let next = move |&member: &Node| Some(forest.get(NEXT, member) as Node).filter(|&next| next != stone);
    // After a mistake and SGF's erasing, the ring may not come round.
    std::iter::successors(Some(stone), next).take(forest.nodes() as usize)
}
