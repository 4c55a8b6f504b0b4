//! The drawn edges, and the loop that they close.

use super::rules::{Grid, player_of};
use crate::games::board::{Area, Board, Operands, Raster};
use crate::games::rules::Rules;
use crate::union_find::Node;
use serde::Serialize;

/// The edges that go right and down from a dot, each as the player who drew it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Strokes {
    pub right: Option<u8>,
    pub down: Option<u8>,
}

/// Clockwise, as quarter turns from the right.
const RIGHT: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const UP: usize = 3;

/// Walks along drawn edges with one hand on the wall.
struct Walker {
    /// The way from the start, without the dead ends.
    path: Vec<Node>,
    heading: usize,
    /// The turns to try at each dot, in quarter turns clockwise.
    turns: [usize; 4],
}

impl Grid {
    /// The edges at a dot once `moves` moves are played.
    pub fn strokes(&self, node: Node, moves: usize) -> Strokes {
        let drawn_by = self.drawn_by.get_or_init(|| {
            let mut drawn_by = vec![u32::MAX; 2 * self.nodes() as usize];
            for (index, edge) in self.edges.iter().enumerate().rev() {
                drawn_by[edge.slot()] = index as u32;
            }
            drawn_by
        });
        let player = |slot| {
            drawn_by.get(slot).map(|&index| index as usize).filter(|&index| index < moves).map(player_of)
        };
        Strokes { right: player(2 * node as usize), down: player(2 * node as usize + 1) }
    }

    /// A raster of an area's dots at twice the size, with the drawn edges between them.
    pub fn with_edges(&self, dots: &Raster, [top, left, ..]: Area, moves: usize) -> Raster {
        let width = 2 * dots.width;
        let mut pixels = vec![0; 4 * dots.pixels.len()];
        for (index, &pixel) in dots.pixels.iter().enumerate() {
            let (row, column) = (index / dots.width, index % dots.width);
            let node = (top + row as u32 - 1) * self.side + left + column as u32 - 1;
            let Strokes { right, down } = self.strokes(node, moves);
            let at = 2 * (row * width + column);
            pixels[at] = pixel;
            pixels[at + 1] = right.map_or(0, |_| pixel);
            pixels[at + width] = down.map_or(0, |_| pixel);
        }
        Raster { width, pixels }
    }

    /// The dot one step away, if an edge among the first `moves` leads there.
    fn along_edge(&self, node: Node, heading: usize, moves: usize) -> Option<Node> {
        match heading {
            RIGHT => self.strokes(node, moves).right.map(|_| node + 1),
            DOWN => self.strokes(node, moves).down.map(|_| node + self.side),
            LEFT => node.checked_sub(1).filter(|&left| self.strokes(left, moves).right.is_some()),
            _ => node.checked_sub(self.side).filter(|&above| self.strokes(above, moves).down.is_some()),
        }
    }
}

impl Board for Grid {
    fn operands(&self, index: usize) -> Option<Operands> {
        let (a, b) = self.ends(index);
        Some(Operands { a, b, value: player_of(index).into() })
    }

    /// One hand keeps inside the loop and the other goes round everything else, so both set out and the first
    /// to arrive wins.
    fn cycle(&self, index: usize) -> Option<Vec<Node>> {
        let (a, b) = self.ends(index);
        let heading = match (a > b, a.abs_diff(b) == 1) {
            (true, true) => RIGHT,
            (true, false) => DOWN,
            (false, true) => LEFT,
            (false, false) => UP,
        };
        let mut walkers = [[1, 0, 3, 2], [3, 0, 1, 2]].map(|turns| Walker { path: vec![a], heading, turns });
        loop {
            for Walker { path, heading, turns } in &mut walkers {
                let node = *path.last()?;
                if node == b {
                    return Some(std::mem::take(path));
                }
                let mut headings = turns.iter().map(|turn| (*heading + turn) % 4);
                let (turned, next) =
                    headings.find_map(|way| Some((way, self.along_edge(node, way, index)?)))?;
                *heading = turned;
                if path.len() > 1 && path[path.len() - 2] == next {
                    path.pop();
                } else {
                    path.push(next);
                }
            }
        }
    }
}
