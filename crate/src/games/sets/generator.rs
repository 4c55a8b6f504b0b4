//! Inputs of the formats of plain sets. A move's third number is its operation.

use crate::games::input_generator::{InputGenerator, Instance, Move, counted_lines, lines};
use crate::games::random::{Plan, Random};
use crate::text::Format;
use crate::union_find::Operation;
use foldhash::HashSet;

const UNION: u32 = Operation::Union as u32;
const SAME: u32 = Operation::Same as u32;

pub const LUOGU: InputGenerator =
    InputGenerator::new(Format::Luogu, 200_000, 1_000_000, operations, |case| coded(case, 1));
pub const LIBRARY_CHECKER: InputGenerator =
    InputGenerator::new(Format::LibraryChecker, 200_000, 200_000, operations, |case| coded(case, 0));
/// It has no `find`, whose reply depends on the tie rule.
pub const SCRIPT: InputGenerator =
    InputGenerator::new(Format::Script, 10_000, 20_000, operations, write_script);
pub const RELATIVES: InputGenerator = InputGenerator {
    is_promised: |case| {
        [UNION, SAME].iter().all(|&operation| case.moves.iter().any(|played| played[2] == operation))
    },
    ..InputGenerator::new(Format::Relatives, 5_000, 5_000, edges_then_queries, write_relatives)
};
pub const PAIRS: InputGenerator = InputGenerator::new(Format::Pairs, 100_000, 200_000, edges, |case| {
    lines(case.size.to_string(), &case.moves, |[a, b, _]| format!("{a} {b}"))
});
pub const GRAPH: InputGenerator = InputGenerator {
    is_promised: |case| !case.moves.is_empty() && case.moves.iter().all(|played| played[2] == UNION),
    ..InputGenerator::new(Format::Graph, 2_000, 5_000, edges, |case| counted_lines(case, from_one))
};
pub const MATRIX: InputGenerator = InputGenerator::new(Format::Matrix, 200, 400, edges, write_matrix);

fn from_one([a, b, _]: Move) -> String {
    format!("{} {}", a + 1, b + 1)
}

/// The judge numbers its two operations as it does its nodes.
fn coded(case: &Instance, first: u32) -> String {
    counted_lines(case, |[a, b, operation]| {
        format!("{} {} {}", first + u32::from(operation == SAME), a + first, b + first)
    })
}

fn write_script(case: &Instance) -> String {
    lines(String::new(), &case.moves, |played| match played[2] {
        UNION => format!("union {}", from_one(played)),
        SAME => format!("same {}", from_one(played)),
        _ => format!("find {}", played[0] + 1),
    })
}

fn write_relatives(case: &Instance) -> String {
    let edges = case.moves.partition_point(|played| played[2] == UNION);
    lines(format!("{} {edges} {}", case.size, case.moves.len() - edges), &case.moves, from_one)
}

fn write_matrix(case: &Instance) -> String {
    let joined: HashSet<[u32; 2]> = case.moves.iter().flat_map(|&[a, b, _]| [[a, b], [b, a]]).collect();
    let row = |a| {
        let cells = (0..case.size).map(|b| if a == b || joined.contains(&[a, b]) { "1" } else { "0" });
        cells.collect::<Vec<_>>().join(" ") + "\n"
    };
    format!("{}\n{}", case.size, (0..case.size).map(row).collect::<String>())
}

fn operations(random: &mut Random, plan: Plan) -> Vec<Move> {
    let pairs = plan.pairs(random);
    let last = pairs.len() - 1;
    let operation = |(index, ([a, b], builds)): (usize, ([u32; 2], bool))| {
        let asks = index == last || (!builds && random.below(5) < 2);
        [a, if !builds && random.one_in(20) { a } else { b }, if asks { SAME } else { UNION }]
    };
    pairs.into_iter().enumerate().map(operation).collect()
}

fn edges_then_queries(random: &mut Random, plan: Plan) -> Vec<Move> {
    let mut moves = operations(random, plan);
    moves[0][2] = UNION;
    moves.sort_by_key(|played| played[2]);
    moves
}

/// With no self-loop and no repeated pair.
fn edges(random: &mut Random, plan: Plan) -> Vec<Move> {
    let mut seen = HashSet::default();
    let pairs = plan.pairs(random).into_iter().map(|([a, b], _)| [a, b, UNION]);
    pairs.filter(|&[a, b, _]| seen.insert([a.min(b), a.max(b)])).collect()
}
