//! Seeded inputs: a checker's, from tiny to large, and the playground's.

use super::file_layout::FileLayout;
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

/// However small a user's file is, its judge allows this size and so many moves.
const LEAST_SCALE: (u32, usize) = (10, 30);
/// A matrix has a cell for every two nodes.
const LARGEST_MATRIX: u32 = 2_000;

/// Makes the files of one judge.
pub struct FileMaker {
    pub generator: &'static InputGenerator,
    pub has_cases: bool,
    /// Whether the judge gives graphs that have no spanning tree.
    pub may_disconnect: bool,
    most_size: u32,
    most_moves: usize,
    layout: Option<FileLayout>,
    random: Random,
    made: usize,
}

impl FileMaker {
    pub fn new(generator: &'static InputGenerator, has_cases: bool, seed: u64) -> Self {
        Self {
            generator,
            has_cases: has_cases || generator.has_cases,
            may_disconnect: false,
            most_size: generator.most_size,
            most_moves: generator.most_moves,
            layout: None,
            random: Random::new(seed),
            made: 0,
        }
    }

    /// Keeps to the layout and the scale of a file with these cases. `None` if its layout cannot be worked out.
    pub fn like(self, file: &str, cases: &[Instance]) -> Option<Self> {
        let layout = FileLayout::of(file, self.generator, cases)?;
        Some(Self {
            has_cases: cases.len() > 1 || layout.has_cases(),
            most_size: cases.iter().map(|case| case.size).fold(LEAST_SCALE.0, u32::max),
            most_moves: cases.iter().map(|case| case.moves.len()).fold(LEAST_SCALE.1, usize::max),
            layout: Some(layout),
            ..self
        })
    }

    /// Goes up to so many nodes, with the moves that it takes to join and then question them.
    pub fn up_to(self, nodes: u32) -> Self {
        let most_size = match self.generator.format {
            _ if self.generator.is_square => nodes.isqrt(),
            Format::Matrix => nodes.min(LARGEST_MATRIX),
            Format::Galaxy => nodes.min(self.generator.most_size),
            _ => nodes,
        };
        let most_moves = (2 * nodes as usize).min(self.generator.most_moves).max(LEAST_SCALE.1);
        Self { most_size: most_size.max(2), most_moves, ..self }
    }

    /// The most nodes that a case may have.
    pub fn most_nodes(&self) -> u32 {
        self.most_size.saturating_pow(if self.generator.is_square { 2 } else { 1 })
    }

    pub fn write(&self, cases: &[Instance]) -> String {
        self.layout.as_ref().map_or_else(|| self.generator.write_file(cases), |layout| layout.write(cases))
    }

    fn size_for(&mut self, moves: usize, pattern: Pattern) -> u32 {
        let is_chain = matches!(pattern, Pattern::Chain | Pattern::ReversedChain);
        match (self.generator.is_square, moves >= self.most_moves) {
            // A chain costs nothing until it is climbed, so half of the moves are left for that.
            (false, true) if is_chain => (moves / 2) as u32,
            (_, true) => self.most_size,
            (true, false) => (moves as u32).isqrt() + self.random.below(2),
            (false, false) => moves as u32 / 2 + 1 + self.random.below(moves as u32 / 3 + 1),
        }
    }

    /// A file with about so many moves a case, or the most that its judge allows, in the next pattern.
    pub fn file(&mut self, moves: usize) -> Vec<Instance> {
        let pattern = PATTERNS[self.made % PATTERNS.len()];
        self.made += 1;
        let moves = moves.clamp(2, self.most_moves);
        let size = self.size_for(moves, pattern).clamp(2, self.most_size);
        // Each of the longest inputs takes seconds, so only one pattern has more moves than it needs.
        let needed =
            if pattern == Pattern::Maze { moves } else { self.generator.most_size.max(100_000) as usize * 2 };
        let plan = Plan { size, moves: moves.min(needed), pattern };
        let cases = if self.has_cases && self.random.one_in(3) { 2 } else { 1 };
        (0..cases).map(|_| self.case(plan)).collect()
    }

    fn case(&mut self, plan: Plan) -> Instance {
        let mut moves = (self.generator.generate)(&mut self.random, plan);
        if self.may_disconnect && self.random.one_in(4) {
            let cut = 1 + self.random.below(plan.size - 1);
            let keeps_side = |&[a, b, _]: &[u32; 3]| (a < cut) == (b < cut);
            if moves.iter().any(keeps_side) {
                moves.retain(keeps_side);
            }
        }
        Instance { size: plan.size, moves }
    }
}

/// The most nodes that a format's judge gives, if inputs can be made for it.
pub fn most_nodes(format: Format) -> Option<u32> {
    format.spec().generator.map(|generator| FileMaker::new(generator, false, 0).most_nodes())
}

/// A game to watch. `size` is the side of a board, or else the number of nodes.
pub fn random_game(family: Family, size: u32, seed: u64) -> Option<Generated> {
    let size = size.max(2);
    let area = size as usize * size as usize;
    let nodes = size as usize;
    let (format, moves, pattern) = match family {
        Family::Grid => (Format::Grid, area, Pattern::Maze),
        Family::Go => (Format::InfiniteGo, area, Pattern::Scattered),
        Family::Cells => (Format::Percolation, area, Pattern::Scattered),
        Family::Sets => (Format::Script, nodes * 3 / 2, Pattern::Scattered),
        Family::Relations => (Format::FoodChain, nodes * 3 / 2, Pattern::Scattered),
        // Near neighbours can be drawn with few crossings.
        Family::Kruskal => (Format::Edges, nodes * 9 / 5, Pattern::Maze),
        Family::Program => return None,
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
    let mut random = Random::new(seed);
    let nodes = nodes.max(2);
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
