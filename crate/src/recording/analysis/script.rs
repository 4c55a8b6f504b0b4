//! A forest's reads and writes as steps to show: each climb is a find, with one step for each node that it passes.

use super::history::{History, OpKind, PointerOp};
use super::pointers::Effect;
use super::recording::Recording;
use super::site_roles::SiteRoles;
use crate::union_find::Node;
use foldhash::HashSet;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// The find goes from the operation's node to this one.
    Hop(Node),
    Root,
    /// It reads a pointer, and does not follow it.
    Lookup,
    /// It moves a pointer on its way.
    Rewrite,
    /// A find that has moved pointers ends.
    Settle,
    /// It follows a pointer of a tree that has a cycle, so it will find no root.
    Circle,
    /// Any other change to a cell.
    Write,
    /// A write to one of the arrays that are kept beside the parents.
    Store {
        array: u16,
        node: Node,
    },
    /// The place of the review's note.
    Note,
    /// The program crashes or is stopped.
    Halt,
}

/// One step.
#[derive(Clone, Copy)]
pub struct ScriptStep {
    pub action: Action,
    pub event: u32,
    /// An index into the history, if the step is about a pointer.
    pub op: Option<u32>,
    pub starts_find: bool,
}

impl ScriptStep {
    /// A step that is about no pointer.
    pub fn aside(action: Action, event: u32) -> Self {
        Self { action, event, op: None, starts_find: false }
    }
}

/// A find that may have more steps to come.
struct OpenFind {
    /// Its last read, and whether that has had its step.
    read: usize,
    is_told: bool,
    /// The last read of the same cell, which is on the line that goes up.
    last_of_cell: usize,
    grandparent: Node,
    has_steps: bool,
    last_rewrite: Option<usize>,
    /// The nodes that it has passed in a tree with a cycle.
    circled: HashSet<Node>,
}

struct Writer<'a> {
    ops: &'a [PointerOp],
    steps: Vec<ScriptStep>,
    open: Option<OpenFind>,
}

impl Writer<'_> {
    fn push(&mut self, action: Action, op: usize) {
        let is_first = |find: &mut OpenFind| !std::mem::replace(&mut find.has_steps, true);
        let starts_find = action != Action::Write && self.open.as_mut().is_some_and(is_first);
        self.steps.push(ScriptStep { action, event: self.ops[op].event, op: Some(op as u32), starts_find });
    }

    fn close(&mut self) {
        let Some(&OpenFind { read, is_told, last_rewrite, .. }) = self.open.as_ref() else { return };
        if !is_told {
            self.push(Action::Lookup, read);
        }
        if let Some(rewrite) = last_rewrite {
            self.push(Action::Settle, rewrite);
        }
        self.open = None;
    }

    /// `is_same_call` if the open find's call has not returned.
    fn read(&mut self, index: usize, grandparent: Node, is_same_call: bool) {
        let op = &self.ops[index];
        let last = self.open.as_ref().map(|find| (&self.ops[find.read], find.grandparent, find.last_of_cell));
        match last {
            Some((last, ..)) if last.node == op.node && is_same_call => return,
            Some((last, higher, line)) if !last.reads_root() && [last.to, higher].contains(&op.node) => {
                if !last.is_in_cycle {
                    self.push(Action::Hop(op.node), line);
                }
            }
            _ => self.close(),
        }
        let earlier = self.open.take();
        let (has_steps, last_rewrite, mut circled) =
            earlier.map_or_else(Default::default, |find| (find.has_steps, find.last_rewrite, find.circled));
        // One lap shows the cycle.
        let is_new_lap_step = op.is_in_cycle && circled.insert(op.node);
        let is_told = op.reads_root() || op.is_in_cycle;
        let read = index;
        let last_of_cell = index;
        self.open =
            Some(OpenFind { read, is_told, last_of_cell, grandparent, has_steps, last_rewrite, circled });
        if is_new_lap_step {
            self.push(Action::Circle, index);
        } else if op.reads_root() {
            self.push(Action::Root, index);
        }
    }
}

pub fn script_of(recording: &Recording, history: &History, roles: &SiteRoles) -> Vec<ScriptStep> {
    let ops = &history.ops;
    let mut writer = Writer { ops, steps: Vec::with_capacity(ops.len()), open: None };
    let mut parents = history.given_parents();
    let detailed = recording.detailed(history);
    let mut find_call = 0..0;
    for (index, op) in ops.iter().enumerate() {
        parents[op.node as usize] = op.to;
        let is_in_find = index < detailed && find_call.contains(&op.event);
        let open = writer.open.as_mut().filter(|_| is_in_find);
        match (op.kind, open) {
            (OpKind::Read, _) if index < detailed && roles.shows(recording.trace.event(op.event).site) => {
                let was_open = writer.open.as_ref().is_some_and(|find| !ops[find.read].reads_root());
                writer.read(index, parents[op.to as usize], is_in_find);
                if !(was_open && is_in_find) {
                    find_call = recording.calls.at(op.event).events.clone();
                }
            }
            (OpKind::Read, Some(find)) if ops[find.read].node == op.node => find.last_of_cell = index,
            (OpKind::Read | OpKind::Repeat, _) => {}
            (OpKind::Write(Effect::Shortcut), Some(find))
                if !op.is_in_cycle && !roles.climbers.is_empty() =>
            {
                find.last_rewrite = Some(index);
                writer.push(Action::Rewrite, index);
            }
            _ => {
                writer.close();
                writer.push(Action::Write, index);
            }
        }
    }
    writer.close();
    writer.steps
}
