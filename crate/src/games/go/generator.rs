//! Legal games of Infinite Go, on so small a part of the board that stones fall and points are played again.

use super::stones::Go;
use crate::games::board::Color;
use crate::games::game::Game;
use crate::games::input_generator::{InputGenerator, Instance, Move, lines, toward_corner};
use crate::games::random::{Pattern, Plan, Random};
use crate::games::rules::Rules;
use crate::text::Format;
use crate::union_find::{Forest, Strategy, UnionFind};
use std::rc::Rc;

/// The judge's largest coordinate.
const FARTHEST: u32 = 2_000_000_000;

pub const INFINITE: InputGenerator = InputGenerator {
    has_cases: true,
    is_square: true,
    // One point from the walls is as good as far from them.
    tighten: |case| toward_corner(case, 1),
    read,
    ..InputGenerator::new(Format::InfiniteGo, 70, 10_000, generate, write)
};

fn write(case: &Instance) -> String {
    lines(case.moves.len().to_string(), &case.moves, |[row, column, _]| format!("{} {}", row + 1, column + 1))
}

fn read(game: &dyn Game) -> Option<Instance> {
    let moves =
        (0..game.nodes()).map(|stone| game.point(stone)).map(|[row, column]| [row - 1, column - 1, 0]);
    Some(Instance { size: 1, moves: moves.collect() })
}

/// Black fills the top row as White fills the next, and then White takes the whole line.
fn line(moves: usize) -> Vec<Move> {
    let length = (moves as u32 / 2).saturating_sub(1).max(1);
    (0..length)
        .flat_map(|column| [[0, column, 0], [1, column, 0]])
        .chain([[3, 0, 0], [0, length, 0]])
        .collect()
}

fn generate(random: &mut Random, Plan { size, moves, pattern }: Plan) -> Vec<Move> {
    match pattern {
        Pattern::Chain => return line(moves),
        Pattern::ReversedChain if moves > 40 => {
            return line(moves).into_iter().map(|[row, column, _]| [column, row, 0]).collect();
        }
        _ => {}
    }
    let corner =
        [0, 1].map(|_| if pattern == Pattern::Corners && !random.one_in(3) { FARTHEST - size } else { 0 });
    let rows = if pattern == Pattern::ReversedChain { 2 } else { size };
    let mut go = Go::default();
    let mut sets =
        UnionFind::over(Forest::new(moves as u32, go.columns(), false), Rc::new(Strategy::default()));
    let mut played = Vec::new();
    for _ in 0..20 * moves {
        let [row, column] =
            [corner[0] + random.below(rows), corner[1] + random.below(size + u32::from(rows == 2))];
        let index = played.len();
        let point = [row + 1, column + 1];
        if index < moves && go.occupant(&sets.forest, point).is_none() {
            let color = [Color::Black, Color::White][index % 2];
            if go.push(color, Some(point)).and_then(|()| go.play(index, &mut sets)).is_err() {
                break;
            }
            played.push([row, column, 0]);
        }
    }
    played
}
