//! A game with a mistake in it. The games themselves know nothing of mistakes.

use super::mistake::Mistake;
use super::moves;
use crate::games::board::{Area, Board, Color, Operands, visit_scattered};
use crate::games::game::{Game, Notation};
use crate::games::go::Go;
use crate::games::grid::{Grid, player_of};
use crate::games::moment::Moment;
use crate::games::outcome::{Outcome, Verdict};
use crate::games::question::Question;
use crate::games::rules::Rules;
use crate::text::{Added, Family, Format, Lexer, Point, Problem, Result};
use crate::union_find::{Columns, Forest, Node, Record, StepLog, Tallies, UnionFind};
use delegate::delegate;

pub struct MistakenGame {
    pub game: Box<dyn Game>,
    pub format: Format,
    pub mistake: Mistake,
}

impl MistakenGame {
    fn go(&self) -> Option<&Go> {
        self.game.downcast()
    }
}

fn crash_in(outcomes: &[Outcome]) -> Option<&Outcome> {
    outcomes.last().filter(|last| last.verdict() == Verdict::Crash)
}

impl Rules for MistakenGame {
    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem> {
        moves::play(&*self.game, self.format, self.mistake, index, sets)
    }

    fn answer(&self, outcomes: &[Outcome], tallies: Tallies) -> String {
        let answer = self.game.answer(outcomes, tallies);
        match answer.split_once('\n') {
            _ if crash_in(outcomes).is_some() => String::new(),
            Some((winning, _)) if self.mistake == Mistake::WrongPlayer => {
                format!("{winning}\n{}", player_of(outcomes.len()))
            }
            _ => answer,
        }
    }

    /// `seen-before` has an array of its own, and in Go any mistake has.
    fn columns(&self) -> Columns {
        let columns = self.game.columns();
        let needs_array = self.mistake == Mistake::SeenBefore || self.go().is_some();
        Columns { extra: columns.extra + usize::from(needs_array), ..columns }
    }

    fn prepare(&self, sets: &mut UnionFind) -> Result<(), Problem> {
        self.go().inspect(|go| go.start_rings(&mut sets.forest));
        self.game.prepare(sets)
    }

    fn ends_on(&self) -> Option<Verdict> {
        self.game.ends_on().filter(|_| self.mistake != Mistake::NoStop)
    }

    /// A mistaken program of Go may have left a stone on the point that the next move takes.
    fn check_move(&self, index: usize, played: usize, forest: &Forest) -> Result<(), Problem> {
        if self.go().is_some() { Ok(()) } else { self.game.check_move(index, played, forest) }
    }

    /// A graph is not in parts only because a mistake has left edges out.
    fn warning(&self, outcomes: &[Outcome]) -> Option<Problem> {
        match crash_in(outcomes).zip(self.game.downcast::<Grid>()) {
            Some((crash, grid)) => {
                Some(Problem::OutsideArray { index: crash.value() as u32, length: grid.side })
            }
            None => self.game.warning(outcomes).filter(|_| self.format.family() != Family::Kruskal),
        }
    }

    delegate! {
        to self.game {
            fn nodes(&self) -> u32;
            fn moves(&self) -> usize;
            fn truncate(&mut self, moves: usize);
            fn moments(&self, log: &StepLog, verdict: Verdict) -> Vec<Moment>;
            fn prefetch(&self, first: usize, forest: &Forest);
            fn opening_question(&self, index: usize, steps: &[Record], outcome: Outcome) -> Option<Question>;
            fn rebuilt(&self, tallies: Tallies) -> u32;
            fn repeats(&self, index: usize) -> Option<usize>;
        }
    }
}

impl Board for MistakenGame {
    fn keeps_sizes(&self) -> bool {
        false
    }

    /// An inherited pointer may lead to any node.
    fn created(&self, forest: &Forest) -> u32 {
        if self.go().is_some() && self.mistake == Mistake::NoReset {
            self.nodes()
        } else {
            self.game.created(forest)
        }
    }

    fn is_present(&self, forest: &Forest, node: Node) -> bool {
        self.game.is_present(forest, node)
            || self.go().is_some_and(|go| go.is_kept_in_view(self.mistake, forest, node))
    }

    fn visit(&self, forest: &Forest, area: Area, stride: usize, visitor: &mut dyn FnMut(Node, Point)) {
        match self.go() {
            Some(_) => visit_scattered(self, forest, area, visitor),
            None => self.game.visit(forest, area, stride, visitor),
        }
    }

    delegate! {
        to self.game {
            fn label(&self, node: Node) -> String;
            fn operands(&self, index: usize) -> Option<Operands>;
            fn amount(&self, index: usize) -> Option<String>;
            fn spelling(&self, index: usize) -> Option<String>;
            fn given_parents(&self) -> &[Node];
            fn score(&self, outcomes: &[Outcome], tallies: Tallies) -> Vec<String>;
            fn carried(&self, forest: &Forest, root: Node) -> i32;
            fn color(&self, node: Node) -> Option<Color>;
            fn cycle(&self, index: usize) -> Option<Vec<Node>>;
            fn spell_cycle(&self, nodes: &[Node]) -> Vec<Point>;
            fn is_walled(&self) -> bool;
            fn open_sides(&self) -> [bool; 4];
            fn extent(&self) -> Area;
            fn point(&self, node: Node) -> Point;
        }
    }
}

/// A game is wrapped only once its text has been read, so only played moves come through here.
impl Notation for MistakenGame {
    delegate! {
        to self.game {
            fn read_move(&mut self, lexer: &mut Lexer) -> Result<()>;
            fn read_played(&mut self, lexer: Lexer, played: usize) -> Result<Added>;
            fn sort_last(&mut self) -> Option<usize>;
            fn renumber(&mut self, has_replaced: bool) -> bool;
        }
    }
}
