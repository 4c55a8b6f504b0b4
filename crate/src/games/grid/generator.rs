//! Inputs of the grid game. A move is its upper or left dot, and then its flags.

use crate::games::game::Game;
use crate::games::input_generator::{InputGenerator, Instance, Move, counted_lines, toward_corner};
use crate::games::random::{Pattern, Plan, Random};
use crate::text::Format;

const DOWN: u32 = 1;
/// Its lower or right end is written first.
const REVERSED: u32 = 2;

pub const DIRECTIONS: InputGenerator = InputGenerator {
    is_square: true,
    tighten,
    read,
    ..InputGenerator::new(Format::Grid, 200, 24_000, generate, write_directions)
};
pub const ENDPOINTS: InputGenerator =
    InputGenerator { format: Format::GridEndpoints, write: write_endpoints, ..DIRECTIONS };

fn far_end([row, column, flags]: Move) -> [u32; 2] {
    if flags & DOWN == 0 { [row, column + 1] } else { [row + 1, column] }
}

fn write_directions(case: &Instance) -> String {
    counted_lines(case, |[row, column, flags]| {
        format!("{} {} {}", row + 1, column + 1, if flags & DOWN == 0 { 'R' } else { 'D' })
    })
}

fn write_endpoints(case: &Instance) -> String {
    counted_lines(case, |edge @ [row, column, flags]| {
        let [near, far] =
            [[row, column], far_end(edge)].map(|[row, column]| format!("{} {}", row + 1, column + 1));
        if flags & REVERSED == 0 { format!("{near} {far}") } else { format!("{far} {near}") }
    })
}

fn tighten(case: &Instance) -> Instance {
    let Instance { moves, .. } = toward_corner(case, 0);
    Instance { size: moves.iter().flat_map(|&edge| far_end(edge)).max().unwrap_or(1) + 1, moves }
}

fn read(game: &dyn Game) -> Option<Instance> {
    let edge = |index| {
        let operands = game.operands(index)?;
        let near = game.point(operands.a.min(operands.b));
        let far = game.point(operands.a.max(operands.b));
        Some([
            near[0] - 1,
            near[1] - 1,
            u32::from(far[0] > near[0]) * DOWN + u32::from(operands.a > operands.b) * REVERSED,
        ])
    };
    Some(Instance { size: game.nodes().isqrt(), moves: (0..game.moves()).map(edge).collect::<Option<_>>()? })
}

fn all_edges(side: u32) -> impl Iterator<Item = Move> {
    let dots = (0..side).flat_map(move |row| (0..side).map(move |column| [row, column]));
    let edges = dots.flat_map(|[row, column]| [[row, column, 0], [row, column, DOWN]]);
    edges.filter(move |&edge| far_end(edge).iter().all(|&end| end < side))
}

/// To and fro along the rows, and at last down the left side, which closes a loop.
fn snake(side: u32, moves: usize) -> Vec<Move> {
    let row_of = |row: u32| {
        let across = (0..side - 1)
            .map(move |step| [row, if row.is_multiple_of(2) { step } else { side - 2 - step }, 0]);
        let last_column = if row.is_multiple_of(2) { side - 1 } else { 0 };
        across.chain((row + 1 < side).then_some([row, last_column, DOWN]))
    };
    (0..side).flat_map(row_of).take(moves.saturating_sub(1)).chain([[0, 0, DOWN]]).collect()
}

/// The longest game: a spanning tree, grown at random and drawn in random order, then one more edge.
fn maze(random: &mut Random, side: u32) -> Vec<Move> {
    let node_at = |[row, column]: [u32; 2]| (row * side + column) as usize;
    let mut is_reached = vec![false; (side * side) as usize];
    let mut frontier = Vec::new();
    let mut tree = Vec::new();
    let mut spare = None;
    let mut fresh = Some([random.below(side), random.below(side)]);
    loop {
        if let Some([row, column]) = fresh {
            is_reached[node_at([row, column])] = true;
            let beside = [
                (row + 1 < side).then_some(([row, column, DOWN], [row + 1, column])),
                (column + 1 < side).then_some(([row, column, 0], [row, column + 1])),
                row.checked_sub(1).map(|above| ([above, column, DOWN], [above, column])),
                column.checked_sub(1).map(|left| ([row, left, 0], [row, left])),
            ];
            frontier.extend(beside.into_iter().flatten().filter(|&(_, dot)| !is_reached[node_at(dot)]));
        }
        let Some(last) = (frontier.len() as u32).checked_sub(1) else { break };
        // Mostly one of the newest edges, which makes winding corridors and a long loop.
        let index =
            if random.one_in(4) { random.below(last + 1) } else { last.saturating_sub(random.below(3)) };
        let (edge, dot) = frontier.swap_remove(index as usize);
        fresh = (!is_reached[node_at(dot)]).then_some(dot);
        if fresh.is_some() { tree.push(edge) } else { spare = Some(edge) }
    }
    random.shuffle(&mut tree);
    tree.into_iter().chain(spare).collect()
}

fn generate(random: &mut Random, Plan { size, moves, pattern }: Plan) -> Vec<Move> {
    let mut edges = match pattern {
        Pattern::Chain => snake(size, moves),
        Pattern::ReversedChain => snake(size, moves).into_iter().rev().collect(),
        Pattern::Maze => maze(random, size),
        Pattern::Scattered | Pattern::Corners => {
            let is_near_side = |end: u32| pattern == Pattern::Scattered || end < 2 || end + 3 >= size;
            let mut edges: Vec<Move> = all_edges(size)
                .filter(|&[row, column, _]| is_near_side(row) && is_near_side(column))
                .collect();
            random.shuffle(&mut edges);
            edges
        }
    };
    edges.truncate(moves);
    edges.into_iter().map(|[row, column, flags]| [row, column, flags + random.below(2) * REVERSED]).collect()
}
