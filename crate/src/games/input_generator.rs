//! What a judge promises of its inputs, and how to make, write and tighten one.

use super::game::Game;
use super::random::{Plan, Random};
use crate::text::Format;
use foldhash::HashMap;

/// Two nodes from 0, or a row and a column from 0, and then whatever else the format has.
pub type Move = [u32; 3];

/// One case, in a form that can be shrunk.
#[derive(Clone, Debug, PartialEq)]
pub struct Instance {
    pub size: u32,
    pub moves: Vec<Move>,
}

/// Makes the inputs of one format, within the limits of its judge.
pub struct InputGenerator {
    pub format: Format,
    pub most_size: u32,
    pub most_moves: usize,
    /// Whether its files have several cases.
    pub has_cases: bool,
    /// Whether `size` is the side of a square board.
    pub is_square: bool,
    pub generate: fn(&mut Random, Plan) -> Vec<Move>,
    /// The case's text, with a line break after each line.
    pub write: fn(&Instance) -> String,
    /// Whether it keeps the promises that the engine does not insist on.
    pub is_promised: fn(&Instance) -> bool,
    /// The same case on as few nodes as it needs.
    pub tighten: fn(&Instance) -> Instance,
    /// A game that was read in this format, if it can be put in this form.
    pub read: fn(&dyn Game) -> Option<Instance>,
}

impl InputGenerator {
    /// The usual generator, of one case whose moves name two nodes.
    pub const fn new(
        format: Format,
        most_size: u32,
        most_moves: usize,
        generate: fn(&mut Random, Plan) -> Vec<Move>,
        write: fn(&Instance) -> String,
    ) -> Self {
        Self {
            format,
            most_size,
            most_moves,
            has_cases: false,
            is_square: false,
            generate,
            write,
            is_promised: |case| !case.moves.is_empty(),
            tighten: without_unnamed_nodes,
            read: from_operands,
        }
    }

    pub fn write_file(&self, cases: &[Instance]) -> String {
        let count = if self.has_cases { format!("{}\n", cases.len()) } else { String::new() };
        cases.iter().fold(count, |text, case| text + &(self.write)(case))
    }
}

/// The header, and then a line for each move.
pub fn lines(header: String, moves: &[Move], spell: impl Fn(Move) -> String) -> String {
    let header = if header.is_empty() { header } else { header + "\n" };
    moves.iter().fold(header, |text, &played| text + &spell(played) + "\n")
}

/// The same under the usual header, `N M`.
pub fn counted_lines(case: &Instance, spell: impl Fn(Move) -> String) -> String {
    lines(format!("{} {}", case.size, case.moves.len()), &case.moves, spell)
}

/// The nodes keep their order. Any beyond the size stay beyond it.
pub fn without_unnamed_nodes(case: &Instance) -> Instance {
    let mut named: Vec<u32> = case.moves.iter().flat_map(|&[a, b, _]| [a, b]).collect();
    named.sort_unstable();
    named.dedup();
    let places: HashMap<u32, u32> = named.iter().copied().zip(0..).collect();
    let moves = case.moves.iter().map(|&[a, b, rest]| [places[&a], places[&b], rest]).collect();
    Instance { size: named.partition_point(|&node| node < case.size).max(1) as u32, moves }
}

/// Moves the points up and to the left until they are `margin` from the edges, on a board that just holds them.
pub fn toward_corner(case: &Instance, margin: u32) -> Instance {
    let [up, left] = [0, 1]
        .map(|axis| case.moves.iter().map(|point| point[axis]).min().unwrap_or(0).saturating_sub(margin));
    let moves: Vec<Move> =
        case.moves.iter().map(|&[row, column, rest]| [row - up, column - left, rest]).collect();
    Instance { size: moves.iter().map(|&[row, column, _]| row.max(column) + 1).max().unwrap_or(1), moves }
}

pub fn from_operands(game: &dyn Game) -> Option<Instance> {
    let read = |index| game.operands(index).map(|operands| [operands.a, operands.b, operands.value as u32]);
    Some(Instance { size: game.nodes(), moves: (0..game.moves()).map(read).collect::<Option<_>>()? })
}
