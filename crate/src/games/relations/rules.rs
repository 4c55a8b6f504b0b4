//! A claim joins two sets, agrees with what is known, or is a lie.

use super::step::Step;
use crate::games::board::{Board, Operands};
use crate::games::outcome::{Outcome, Verdict};
use crate::games::question::{Question, Topic};
use crate::games::rules::Rules;
use crate::text::{Names, Problem};
use crate::union_find::{Columns, Found, Node, Offsets, Record, Tallies, UnionFind};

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

    /// As it was read, even if it names an animal that does not exist.
    pub fn claim(&self, index: usize) -> Operands {
        self.claims[index].operands
    }

    /// Claims that `a`'s value less `b`'s is `value`.
    pub fn push(&mut self, a: Node, b: Node, value: i32) {
        self.claims.push(Claim { operands: Operands { a, b, value }, names: self.names.count() });
    }
}

/// Counts a lie, and reports the step that shows it.
pub fn lie(step: impl Copy + 'static, sets: &mut UnionFind) -> Outcome {
    sets.forest.add_to_tally(LIES, 1);
    sets.forest.report(step);
    Verdict::Lie.into()
}

/// Joins the two nodes' sets or, if they are one already, checks the claim against their offsets.
pub fn judge_claim(first: Found, second: Found, claimed: i32, sets: &mut UnionFind) -> Outcome {
    let a = first.node;
    let b = second.node;
    let root = first.root;
    let offsets = [first.offset, second.offset];
    if root != second.root {
        let gap = sets.forest.reduce(claimed - first.offset + second.offset);
        sets.forest.report(Step::Derive { a, b, roots: [root, second.root], offsets, claimed, gap });
        sets.join(first, second, gap);
        return Verdict::Linked.into();
    }
    let implied = sets.forest.reduce(first.offset - second.offset);
    if implied != claimed {
        return lie(Step::Contradiction { a, b, root, offsets, claimed, implied }, sets);
    }
    sets.forest.report(Step::Agree { a, b, root, offsets, claimed });
    Verdict::Plain.into()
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

    fn columns(&self) -> Columns {
        let modulus = if self.puzzle == Puzzle::FoodChain { 3 } else { 2 };
        Columns { extra: 0, offsets: Some(Offsets::Modulo(modulus)) }
    }

    fn ends_on(&self) -> Option<Verdict> {
        (self.puzzle != Puzzle::FoodChain).then_some(Verdict::Lie)
    }

    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem> {
        let Operands { a, b, value: claimed } = self.claims[index].operands;
        if a.max(b) >= self.nodes() {
            return Ok(lie(Step::Stranger { id: a.max(b) + 1 }, sets));
        }
        sets.forest.report(Step::Claim { a, b, claimed });
        let first = sets.locate(a);
        let second = sets.locate(b);
        Ok(judge_claim(first, second, claimed, sets))
    }

    fn answer(&self, outcomes: &[Outcome], tallies: Tallies) -> String {
        let lies = tallies[LIES];
        if self.puzzle == Puzzle::FoodChain { lies } else { outcomes.len() as i32 - lies }.to_string()
    }

    fn opening_question(&self, index: usize, _: &[Record], outcome: Outcome) -> Option<Question> {
        let Operands { a, b, .. } = self.operands(index)?;
        Some(Question::yes_or_no(Topic::Lie, [a, b], outcome.verdict() == Verdict::Lie))
    }
}

impl Board for Relations {
    fn label(&self, node: Node) -> String {
        self.names.name(node)
    }

    fn operands(&self, index: usize) -> Option<Operands> {
        Some(self.claims[index].operands).filter(|claim| claim.a.max(claim.b) < self.nodes())
    }

    fn score(&self, outcomes: &[Outcome], tallies: Tallies) -> Vec<String> {
        vec![self.answer(outcomes, tallies)]
    }
}
