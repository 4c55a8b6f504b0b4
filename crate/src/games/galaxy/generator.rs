//! Orders to the fleet. A move's third number is its operation.

use super::notation::SHIPS;
use crate::games::input_generator::{InputGenerator, Instance, Move, lines};
use crate::games::random::{Pattern, Plan, Random};
use crate::text::Format;
use crate::union_find::{Operation, UnionFind};

const MOVE: u32 = Operation::Union as u32;
const COUNT: u32 = Operation::Same as u32;

pub const GALAXY: InputGenerator = InputGenerator::new(Format::Galaxy, SHIPS, 500_000, generate, write);

fn write(case: &Instance) -> String {
    let spell =
        |[a, b, order]: Move| format!("{} {} {}", if order == MOVE { 'M' } else { 'C' }, a + 1, b + 1);
    lines(case.moves.len().to_string(), &case.moves, spell)
}

/// The judge never moves a column behind itself, and never names one ship twice.
fn generate(random: &mut Random, plan: Plan) -> Vec<Move> {
    let mut columns = UnionFind::new(plan.size);
    let pairs = plan.pairs(random);
    // Even a short input names the last ships of the fleet.
    let is_last = |ship| plan.pattern == Pattern::Corners && 2 * ship >= plan.size;
    let ship = |ship: u32| if is_last(ship) { SHIPS.saturating_sub(plan.size) + ship } else { ship };
    let order = |([a, b], builds): ([u32; 2], bool)| {
        [ship(a), ship(b), if (builds || !random.one_in(3)) && columns.union(a, b) { MOVE } else { COUNT }]
    };
    pairs.into_iter().map(order).collect()
}
