//! Connected graphs. A move's third number is its weight.

use crate::games::game::Game;
use crate::games::input_generator::{InputGenerator, Instance, Move, counted_lines, from_operands};
use crate::games::random::{Pattern, Plan, Random};
use crate::text::Format;
use crate::union_find::UnionFind;

const HEAVIEST: u32 = 10_000;

pub const EDGES: InputGenerator = InputGenerator {
    is_promised: is_connected,
    read,
    ..InputGenerator::new(Format::Edges, 5_000, 200_000, generate, write)
};

fn write(case: &Instance) -> String {
    counted_lines(case, |[a, b, weight]| format!("{} {} {weight}", a + 1, b + 1))
}

fn is_connected(case: &Instance) -> bool {
    let mut sets = UnionFind::new(case.size);
    let links = case.moves.iter().filter(|&&[a, b, _]| sets.union(a, b)).count();
    links > 0 && links + 1 == case.size as usize
}

fn read(game: &dyn Game) -> Option<Instance> {
    let mut case = from_operands(game)?;
    for (index, edge) in case.moves.iter_mut().enumerate() {
        edge[2] = game.amount(index)?.parse().ok()?;
    }
    Some(case)
}

/// Small graphs have no two equal weights, so that every right program takes their edges in one order.
fn generate(random: &mut Random, plan: Plan) -> Vec<Move> {
    let is_chain = matches!(plan.pattern, Pattern::Chain | Pattern::ReversedChain);
    let spanning = if is_chain { plan.pattern } else { Pattern::Maze };
    let tree = Plan { pattern: spanning, moves: plan.size as usize - 1, ..plan }.pairs(random);
    let others = Plan { moves: plan.moves.max(tree.len()), ..plan }.pairs(random);
    let mut pairs: Vec<[u32; 2]> = tree.iter().chain(&others[tree.len()..]).map(|&(pair, _)| pair).collect();
    if !is_chain {
        random.shuffle(&mut pairs);
    }
    let count = pairs.len() as u64;
    let weight = |place: u64| 1 + (place * count.min(HEAVIEST.into()) / count) as u32;
    let mut edges: Vec<Move> =
        pairs.into_iter().zip(0..).map(|([a, b], place)| [a, b, weight(place)]).collect();
    random.shuffle(&mut edges);
    edges
}
