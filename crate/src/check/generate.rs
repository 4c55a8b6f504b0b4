//! Seeded inputs: a checker's, from tiny to large, and the playground's.

use crate::games::input_generator::{InputGenerator, Instance};
use crate::games::random::{Pattern, Plan, Random};
use crate::text::{Family, Format};
use serde::Serialize;

/// Scattered moves show the most, so they come round twice.
pub const PATTERNS: [Pattern; 6] = [
    Pattern::Scattered,
    Pattern::Maze,
    Pattern::Corners,
    Pattern::Scattered,
    Pattern::Chain,
    Pattern::ReversedChain,
];

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Generated {
    pub format: Format,
    pub text: String,
}

/// Makes the files of one judge.
pub struct FileMaker {
    pub generator: &'static InputGenerator,
    pub has_cases: bool,
    random: Random,
    made: usize,
}

impl FileMaker {
    pub fn new(generator: &'static InputGenerator, has_cases: bool, seed: u64) -> Self {
        Self { generator, has_cases: has_cases || generator.has_cases, random: Random::new(seed), made: 0 }
    }

    /// A file with about so many moves a case, or the most that its judge allows, in the next pattern.
    pub fn file(&mut self, moves: usize) -> Vec<Instance> {
        let Self { generator, random, .. } = self;
        let pattern = PATTERNS[self.made % PATTERNS.len()];
        self.made += 1;
        let is_largest = moves >= generator.most_moves;
        let moves = moves.clamp(2, generator.most_moves);
        let size = match generator.is_square {
            _ if is_largest => generator.most_size,
            true => (moves as u32).isqrt() + random.below(2),
            false => moves as u32 / 2 + 1 + random.below(moves as u32 / 3 + 1),
        };
        let plan = Plan { size: size.clamp(2, generator.most_size), moves, pattern };
        let cases = if self.has_cases && random.one_in(3) { 2 } else { 1 };
        (0..cases).map(|_| Instance { size: plan.size, moves: (generator.generate)(random, plan) }).collect()
    }
}

/// A game to watch. `size` is the side of a board, or else the number of nodes.
pub fn random_game(family: Family, size: u32, seed: u64) -> Option<Generated> {
    let size = size.max(2);
    let (area, nodes) = (size as usize * size as usize, size as usize);
    let (format, moves, pattern) = match family {
        Family::Grid => (Format::Grid, area, Pattern::Maze),
        Family::Go => (Format::InfiniteGo, area, Pattern::Scattered),
        Family::Cells => (Format::Percolation, area, Pattern::Scattered),
        Family::Sets => (Format::Script, nodes * 3 / 2, Pattern::Scattered),
        Family::Relations => (Format::FoodChain, nodes * 3 / 2, Pattern::Scattered),
        // Near neighbours can be drawn with few crossings.
        Family::Kruskal => (Format::Edges, nodes * 9 / 5, Pattern::Maze),
    };
    let generator = format.spec().generator?;
    let moves = (generator.generate)(&mut Random::new(seed), Plan { size, moves, pattern });
    let declaration = if family == Family::Sets { format!("nodes 1..{size}\n") } else { String::new() };
    Some(Generated {
        format,
        text: declaration + generator.write_file(&[Instance { size, moves }]).trim_end(),
    })
}

/// A script to work by hand: unions that each join two sets, until two are left, and then two finds.
pub fn exercise(nodes: u32, first: u32, seed: u64) -> String {
    let (mut random, nodes) = (Random::new(seed), nodes.max(2));
    let mut sets: Vec<Vec<u32>> = (first..first + nodes).map(|node| vec![node]).collect();
    let mut lines = vec![format!("nodes {first}..{}", first + nodes - 1)];
    while sets.len() > 2 {
        random.shuffle(&mut sets);
        let joined = sets.split_off(sets.len() - 2);
        let [a, b] = [0, 1].map(|side| joined[side][random.below(joined[side].len() as u32) as usize]);
        lines.push(format!("union {a} {b}"));
        sets.push(joined.concat());
    }
    lines.extend(random.pair(nodes).map(|node| format!("find {}", first + node)));
    lines.join("\n")
}
