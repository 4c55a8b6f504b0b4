//! Claims about the difference between two values: the food chain (modulo 3) and parity (modulo 2).

use super::names::Names;
use super::{Game, Operands, Outcome, Rules, Verdict};
use crate::forest::{Forest, Needs, Node, Offsets, TALLIES};
use crate::problem::Problem;
use crate::step::Step;
use crate::text::digits;

#[derive(Clone, Copy, PartialEq)]
pub enum Puzzle {
    /// An animal's kind is one more than its prey's. Lies are counted and ignored.
    FoodChain,
    /// A prefix point's value is the parity of the bits up to it. The first lie ends the game.
    Parity { length: u32 },
}

struct Claim {
    operands: Operands,
    /// How many names there are once this claim is read.
    names: u32,
}

pub struct Relations {
    pub puzzle: Puzzle,
    pub names: Names,
    claims: Vec<Claim>,
}

const LIES: usize = 0;

impl Relations {
    pub fn new(puzzle: Puzzle, names: Names) -> Self {
        Self { puzzle, names, claims: Vec::new() }
    }

    /// Claims that `a`'s value less `b`'s is `value`.
    pub fn push(&mut self, a: Node, b: Node, value: i32) {
        self.claims.push(Claim { operands: Operands { a, b, value }, names: self.names.count() });
    }
}

fn lie(step: Step, forest: &mut Forest) -> Outcome {
    forest.add_to_tally(LIES, 1);
    forest.note(step);
    Verdict::Lie.into()
}

impl Rules for Relations {
    fn nodes(&self) -> u32 {
        self.names.count()
    }

    fn moves(&self) -> usize {
        self.claims.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.claims.truncate(moves);
        self.names.truncate(self.claims.last().map_or(0, |last| last.names));
    }

    fn needs(&self) -> Needs {
        let modulus = if self.puzzle == Puzzle::FoodChain { 3 } else { 2 };
        Needs { extra_cells: 1, offsets: Some(Offsets::Modulo(modulus)) }
    }

    fn ends_on(&self) -> Option<Verdict> {
        (self.puzzle != Puzzle::FoodChain).then_some(Verdict::Lie)
    }

    fn play(&self, index: usize, forest: &mut Forest) -> Result<Outcome, Problem> {
        let Operands { a, b, value: claimed } = self.claims[index].operands;
        if a.max(b) >= self.nodes() {
            return Ok(lie(Step::Stranger { id: a.max(b) + 1 }, forest));
        }
        forest.note(Step::Claim { a, b, claimed });
        let (first, second) = (forest.find(a), forest.find(b));
        let (root, offsets) = (first.root, [first.offset, second.offset]);
        if root != second.root {
            let gap = forest.reduce(claimed - first.offset + second.offset);
            forest.note(Step::Derive { a, b, roots: [root, second.root], offsets, claimed, gap });
            forest.link(root, second.root, gap);
            return Ok(Verdict::Linked.into());
        }
        let implied = forest.reduce(first.offset - second.offset);
        if implied != claimed {
            return Ok(lie(Step::Contradiction { a, b, root, offsets, claimed, implied }, forest));
        }
        forest.note(Step::Agree { a, b, root, offsets, claimed });
        Ok(Verdict::Plain.into())
    }

    fn answer(&self, outcomes: &[Outcome], tallies: [i32; TALLIES]) -> String {
        let lies = tallies[LIES];
        digits(if self.puzzle == Puzzle::FoodChain { lies } else { outcomes.len() as i32 - lies })
    }
}

impl Game for Relations {
    fn label(&self, node: Node) -> String {
        self.names.name(node)
    }

    fn operands(&self, index: usize) -> Option<Operands> {
        Some(self.claims[index].operands).filter(|claim| claim.a.max(claim.b) < self.nodes())
    }

    fn score(&self, outcomes: &[Outcome], tallies: [i32; TALLIES]) -> Vec<String> {
        vec![self.answer(outcomes, tallies)]
    }
}
