//! Writing a program's pointers to the forest, step by step.

use super::moments::moments_of;
use super::step::{Change, Step};
use crate::games::board::Board;
use crate::games::game::Notation;
use crate::games::moment::Moment;
use crate::games::outcome::{Outcome, Verdict};
use crate::games::rules::Rules;
use crate::recording::analysis::{
    Action, Analysis, Cells, Effect, History, Move, OpKind, PointerOp, ProgramForest, ScriptStep,
};
use crate::recording::file::Trace;
use crate::recording::review::CaseReview;
use crate::recording::values::ABSENT;
use crate::text::{Lexer, Problem, Result};
use crate::union_find::{Array, Columns, Forest, Node, Step as ForestStep, StepLog, Tallies, UnionFind};
use std::cell::OnceCell;
use std::rc::Rc;

/// What each cell holds, as the program has it.
const CELL: Array = Array::extra(0);
/// One more than the node that a root points at, if its pointer closes a cycle.
const LOOP: Array = Array::extra(1);
/// How many unions the program has made or botched.
const UNIONS: usize = 0;

pub struct Replay {
    pub(super) analysis: Rc<Analysis>,
    /// Of its forest. A program with no forest has one case, with no nodes.
    pub(super) index: usize,
    moves: usize,
    /// The entry of the script at which the review's note shows.
    pub(super) noted: Option<usize>,
    /// Those of each of its other arrays, once they are drawn.
    pub(super) cells: OnceCell<Vec<Cells>>,
}

/// The find that is being played.
#[derive(Default)]
struct Find {
    start: Node,
    hops: u32,
}

fn write(forest: &mut Forest, op: &PointerOp) {
    let &PointerOp { node, to, roots: [root, _], .. } = op;
    let is_cycle = matches!(op.kind, OpKind::Write(Effect::Cycle) | OpKind::Unseen(Effect::Cycle));
    forest.set(CELL, node, op.values[1]);
    if op.from != to {
        forest.set_parent(node, if is_cycle { node } else { to });
    }
    if is_cycle || op.is_in_cycle {
        forest.set(LOOP, node, if is_cycle { to as i32 + 1 } else { 0 });
    }
    if op.opens_cycle {
        forest.set(Array::PARENT, root, forest.get(LOOP, root) - 1);
        forest.set(LOOP, root, 0);
    }
}

impl Replay {
    pub(crate) fn new(analysis: Rc<Analysis>, index: usize) -> Self {
        let own = analysis.forests.get(index);
        let moves = own.map_or(0, |own| own.moves.len());
        let noted = own.and_then(|own| own.step_of_note(analysis.recording.review_of(own.review)?));
        Self { analysis, index, moves, noted, cells: OnceCell::new() }
    }

    pub(crate) fn review(&self) -> Option<&CaseReview> {
        self.analysis.recording.review_of(self.analysis.forests.get(self.index)?.review)
    }

    /// Its forest's history, and the trace that gives the keys their meaning.
    pub(crate) fn history(&self) -> Option<(&History, &Trace)> {
        Some((&self.analysis.forests.get(self.index)?.history, &self.analysis.recording.trace))
    }

    /// It must have one, as it does if it has a node or a move.
    pub(super) fn own(&self) -> &ProgramForest {
        &self.analysis.forests[self.index]
    }

    pub(super) fn steps(&self, Move { steps, .. }: &Move) -> &[ScriptStep] {
        &self.own().script[steps.start as usize..steps.end as usize]
    }

    pub(super) fn op(&self, step: &ScriptStep) -> Option<&PointerOp> {
        self.own().history.ops.get(step.op? as usize)
    }

    /// What a node's cell holds, as the program would print it.
    pub fn cell(&self, forest: &Forest, node: Node) -> String {
        self.analysis.recording.trace.label(if node < self.nodes() { forest.get(CELL, node) } else { ABSENT })
    }

    fn change_of(&self, step: &ScriptStep, op: &PointerOp) -> Option<Change> {
        let is_fault = self.own().faults.binary_search(&(step.op? as usize)).is_ok();
        Some(match op.kind {
            OpKind::Write(Effect::Link) => return None,
            OpKind::Write(Effect::Cycle) if is_fault => Change::Cycle,
            _ if is_fault => Change::Split,
            OpKind::Write(Effect::Mark) => Change::Mark,
            OpKind::Write(Effect::Shortcut) => Change::Shortcut,
            OpKind::Write(Effect::Leave) => Change::Leave,
            OpKind::Write(Effect::Detach) => Change::Detach,
            OpKind::Write(Effect::Cycle) => Change::Turn,
            _ => Change::Unseen,
        })
    }

    fn play_write(&self, step: &ScriptStep, op: &PointerOp, forest: &mut Forest) -> Option<Verdict> {
        let &PointerOp { node, from, to, roots: [root, new_root], .. } = op;
        write(forest, op);
        // A set gets its tint when its size is first written.
        forest.set_size(new_root, forest.size(new_root));
        let change = self.change_of(step, op);
        let verdict = match change {
            None => Some(Verdict::Linked),
            Some(Change::Split | Change::Cycle) => Some(Verdict::Fault),
            Some(_) => None,
        };
        forest.add_to_tally(UNIONS, i32::from(verdict.is_some() && to != node));
        match change {
            Some(change) => forest.report(Step::Assign { node, from, to, root, change }),
            None => forest.report(ForestStep::Link { node, to, size: 0, offset: None, reversed: false }),
        }
        verdict
    }

    fn play_in_find(&self, step: &ScriptStep, op: &PointerOp, find: &mut Find, forest: &mut Forest) {
        let &PointerOp { node, from, to, roots: [root, _], .. } = op;
        let step = match step.action {
            Action::Hop(to) => {
                find.hops += 1;
                forest.totals.hops += 1;
                forest.longest_find = forest.longest_find.max(find.hops);
                ForestStep::Hop { node, to, start: find.start, hops: find.hops, sum: None }
            }
            Action::Root => ForestStep::Root { node, start: find.start, hops: find.hops, offset: None },
            Action::Rewrite => {
                write(forest, op);
                ForestStep::Rewrite { node, from, to, sum: None }
            }
            Action::Settle => {
                let after = forest.log.as_ref().map_or(0, |_| forest.ancestry(find.start).count() as u32 - 1);
                ForestStep::Settle { node: find.start, root, before: find.hops, after }
            }
            _ => ForestStep::Lookup { node, root: to },
        };
        forest.totals.array_reads += u32::from(op.kind == OpKind::Read);
        forest.report(step);
        if let Some(log) = &mut forest.log {
            log.end_find(root);
        }
    }
}

impl Rules for Replay {
    fn nodes(&self) -> u32 {
        self.analysis.forests.get(self.index).map_or(0, |forest| forest.history.given.len() as u32)
    }

    fn moves(&self) -> usize {
        self.moves
    }

    fn truncate(&mut self, moves: usize) {
        self.moves = self.moves.min(moves);
    }

    fn columns(&self) -> Columns {
        Columns { extra: 2, ..Columns::default() }
    }

    fn prepare(&self, UnionFind { forest, .. }: &mut UnionFind) -> Result<(), Problem> {
        for node in 0..self.nodes() {
            let (value, parent) = self.own().history.given[node as usize];
            forest.set(CELL, node, value);
            if parent != node {
                forest.set_parent(node, parent);
                forest.set_size(parent, 1);
            }
        }
        Ok(())
    }

    fn play(&self, index: usize, UnionFind { forest, .. }: &mut UnionFind) -> Result<Outcome, Problem> {
        let own = &self.own().moves[index];
        let steps = self.steps(own);
        let mut find = Find::default();
        let mut verdict = Verdict::Plain;
        forest.report(Step::Enter {
            node: steps.iter().find_map(|step| self.op(step)).map_or(0, |op| op.node),
        });
        for (step, entry) in steps.iter().zip(own.steps.clone()) {
            let noted = Some(entry as usize) == self.noted;
            match (step.action, self.op(step)) {
                (Action::Store { array, node }, _) => forest.report(Step::Store { array, node, noted }),
                (Action::Note, _) => forest.report(Step::Note),
                (_, None) => {
                    forest.report(Step::Halt);
                    verdict = Verdict::Fault;
                }
                (Action::Write, Some(op)) => {
                    let own = self.play_write(step, op, forest);
                    verdict = own.filter(|_| verdict != Verdict::Fault).unwrap_or(verdict);
                }
                (Action::Circle, Some(op)) => forest.report(Step::Circle { node: op.node, to: op.to }),
                (_, Some(op)) => {
                    if step.starts_find {
                        forest.begin_find(op.node);
                        find = Find { start: op.node, hops: 0 };
                    }
                    self.play_in_find(step, op, &mut find, forest);
                }
            }
            if noted {
                verdict = Verdict::Fault;
            }
        }
        Ok(verdict.into())
    }

    fn answer(&self, _: &[Outcome], _: Tallies) -> String {
        self.analysis.recording.program.output.trim_end().into()
    }

    fn moments(&self, log: &StepLog, _: Verdict) -> Vec<Moment> {
        moments_of(log)
    }
}

impl Board for Replay {
    fn label(&self, node: Node) -> String {
        self.analysis.recording.trace.label(self.own().history.nodes.keys[node as usize])
    }

    fn spelling(&self, index: usize) -> Option<String> {
        (index < self.moves).then(|| self.text_of(index))
    }

    fn score(&self, _: &[Outcome], tallies: Tallies) -> Vec<String> {
        vec![tallies[UNIONS].to_string()]
    }

    fn keeps_sizes(&self) -> bool {
        false
    }

    fn pointer(&self, forest: &Forest, node: Node) -> Node {
        (forest.get(LOOP, node) as Node).checked_sub(1).unwrap_or(forest.parent(node))
    }
}

impl Notation for Replay {
    fn read_move(&mut self, lexer: &mut Lexer) -> Result<()> {
        Err(Problem::Unwritable.at(lexer.at))
    }
}
