//! Maps, and sites to open. A move's third number is the board's width, and the size is its height.

use super::rules::Cells;
use crate::games::game::Game;
use crate::games::input_generator::{InputGenerator, Instance, Move, lines, toward_corner};
use crate::games::random::{Pattern, Plan, Random};
use crate::text::Format;

pub const ISLANDS: InputGenerator = InputGenerator {
    is_square: true,
    tighten,
    read,
    ..InputGenerator::new(Format::Islands, 300, 54_000, generate, write_map)
};
pub const PERCOLATION: InputGenerator = InputGenerator {
    format: Format::Percolation,
    most_size: 200,
    most_moves: 40_000,
    write: write_sites,
    ..ISLANDS
};

fn write_sites(case: &Instance) -> String {
    lines(case.size.to_string(), &case.moves, |[row, column, _]| format!("{} {}", row + 1, column + 1))
}

fn write_map(case: &Instance) -> String {
    let [height, width] =
        [case.size, case.moves.first().map_or(case.size, |land| land[2])].map(|side| side.max(2));
    let mut rows = vec![vec!['0'; width as usize]; height as usize];
    for &[row, column, _] in &case.moves {
        rows[row as usize][column as usize] = '1';
    }
    rows.iter().fold(format!("{height} {width}\n"), |text, row| text + &String::from_iter(row) + "\n")
}

fn read(game: &dyn Game) -> Option<Instance> {
    let cells: &Cells = game.downcast()?;
    let width = cells.columns;
    let moves = cells.opened.iter().map(|&cell| [cell / width, cell % width, width]).collect();
    // A long thin map would be tightened into too large a square.
    (cells.rows.max(width) <= 2_000).then_some(Instance { size: cells.rows, moves })
}

fn tighten(case: &Instance) -> Instance {
    let Instance { size, moves } = toward_corner(case, 0);
    Instance { size, moves: moves.into_iter().map(|[row, column, _]| [row, column, size]).collect() }
}

fn generate(random: &mut Random, Plan { size, moves, pattern }: Plan) -> Vec<Move> {
    let mut cells: Vec<Move> = (0..size * size).map(|cell| [cell / size, cell % size, size]).collect();
    if matches!(pattern, Pattern::Chain | Pattern::ReversedChain) {
        // A snake: every other row, joined at alternate ends.
        cells.retain(|&[row, column, _]| row % 2 == 0 || column == if row % 4 == 1 { size - 1 } else { 0 });
        if pattern == Pattern::ReversedChain {
            cells.reverse();
        }
    } else {
        random.shuffle(&mut cells);
    }
    cells.truncate(moves);
    if pattern == Pattern::Corners {
        cells.insert(cells.len() / 2, cells[0]);
    }
    cells
}
