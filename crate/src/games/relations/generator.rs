//! Claims that are mostly true of some hidden values. A move's third number is what it claims.

use super::rules::{Puzzle, Relations};
use crate::games::game::Game;
use crate::games::input_generator::{
    InputGenerator, Instance, Move, counted_lines, lines, without_unnamed_nodes,
};
use crate::games::random::{Pattern, Plan, Random};
use crate::text::Format;

const LONGEST_SEQUENCE: u32 = 1_000_000_000;

pub const FOOD_CHAIN: InputGenerator = InputGenerator {
    read,
    ..InputGenerator::new(Format::FoodChain, 50_000, 100_000, food_chain, |case| {
        counted_lines(case, |[a, b, eats]| format!("{} {} {}", eats + 1, a + 1, b + 1))
    })
};
/// Its nodes are prefix points, of which there is one more than the sequence has bits.
pub const PARITY: InputGenerator = InputGenerator {
    read,
    tighten: |case| without_unnamed_nodes(&Instance { size: u32::MAX, ..case.clone() }),
    ..InputGenerator::new(Format::Parity, 10_000, 5_000, parity, write_parity)
};

fn write_parity(case: &Instance) -> String {
    let length = case.moves.iter().map(|claim| claim[1]).max().unwrap_or(1);
    let spell = |[a, b, odd]: Move| format!("{} {b} {}", a + 1, if odd == 0 { "even" } else { "odd" });
    lines(format!("{length}\n{}", case.moves.len()), &case.moves, spell)
}

fn read(game: &dyn Game) -> Option<Instance> {
    let relations: &Relations = game.downcast()?;
    let number =
        |node| if relations.puzzle == Puzzle::FoodChain { Some(node) } else { game.label(node).parse().ok() };
    let claims = (0..game.moves()).map(|index| relations.claim(index));
    let moves = claims.map(|claim| Some([number(claim.a)?, number(claim.b)?, claim.value as u32]));
    Some(Instance { size: game.nodes(), moves: moves.collect::<Option<_>>()? })
}

fn food_chain(random: &mut Random, plan: Plan) -> Vec<Move> {
    let kinds: Vec<u32> = (0..plan.size).map(|_| random.below(3)).collect();
    let pairs = plan.pairs(random);
    let claim = |([a, b], builds): ([u32; 2], bool)| match (kinds[a as usize] + 3 - kinds[b as usize]) % 3 {
        _ if !builds && random.one_in(if plan.pattern == Pattern::Corners { 4 } else { 25 }) => {
            let stranger = plan.size + random.below(2) * random.below(3 * plan.size);
            let [a, b] = [[a, a], [a, stranger], [stranger, b]][random.below(3) as usize];
            [a, b, random.below(2)]
        }
        _ if !builds && random.one_in(4) => [a, b, random.below(2)],
        2 if !builds => [b, a, 1],
        gap => [a, b, gap.min(1)],
    };
    pairs.into_iter().map(claim).collect()
}

fn parity(random: &mut Random, plan: Plan) -> Vec<Move> {
    let prefixes: Vec<u32> = (0..plan.size).map(|_| random.below(2)).collect();
    let stretch = if plan.pattern == Pattern::Corners { LONGEST_SEQUENCE / plan.size } else { 1 };
    let mut pairs = plan.pairs(random);
    // Where there is room, each claim has two points of its own, which is as many as a program must keep.
    if plan.pattern == Pattern::Corners && plan.size as usize >= 2 * plan.moves {
        pairs.iter_mut().zip(0..).for_each(|((pair, _), index)| *pair = [2 * index, 2 * index + 1]);
    }
    let claim = |([a, b], _): ([u32; 2], bool)| {
        let lies = random.one_in(plan.moves as u32 / 2 + 1);
        let odd = prefixes[a as usize] ^ prefixes[b as usize] ^ u32::from(lies);
        [a.min(b) * stretch, a.max(b) * stretch, odd]
    };
    pairs.into_iter().map(claim).collect()
}
