//! One case's accesses, as what they do to a forest.

use super::candidates::Access;
use super::nodes::Nodes;
use super::pointers::{Effect, Pointers};
use super::statements::Statement;
use crate::recording::file::{Kind, Trace};
use crate::recording::values::{ABSENT, Code, integer};
use crate::union_find::Node;

/// The pointers that may be followed for each access, on average. Only a recording that is made to be slow needs more.
const WORK_FOR_EACH: u64 = 200;
const ENDLESS_READS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum OpKind {
    Read,
    Write(Effect),
    /// A write that changes nothing.
    Repeat,
    /// A change that was not recorded, and that shows when the cell is next seen.
    Unseen(Effect),
}

/// One read or write of a node's parent.
#[derive(Clone, Copy)]
pub struct PointerOp {
    pub event: u32,
    pub kind: OpKind,
    pub node: Node,
    /// The node's parent before and after.
    pub from: Node,
    pub to: Node,
    /// What the cell holds before and after.
    pub values: [Code; 2],
    /// Of `node` and of `to`, before.
    pub roots: [Node; 2],
    /// Whether `node`'s tree had a cycle before, and whether this has opened it.
    pub is_in_cycle: bool,
    pub opens_cycle: bool,
    /// Whatever it breaks does not count: the rest of its statement mends it, or its cell is a dummy.
    pub is_harmless: bool,
}

impl PointerOp {
    pub fn writes(&self, effect: Effect) -> bool {
        self.kind == OpKind::Write(effect)
    }

    pub fn reads_root(&self) -> bool {
        self.kind == OpKind::Read && self.to == self.node && !self.is_in_cycle
    }
}

pub struct History {
    pub nodes: Nodes,
    /// What each cell holds at the start, and the parent that this gives it.
    pub given: Vec<(Code, Node)>,
    pub ops: Vec<PointerOp>,
    /// Each node's root at the end.
    pub roots: Vec<Node>,
    pub ends_with_cycle: bool,
    /// Whether the last accesses are left out, because they took too much work.
    pub is_cut: bool,
}

/// What each cell holds once the program has set it up, and how many of the accesses that takes.
fn set_up(trace: &Trace, accesses: &[Access], nodes: &Nodes) -> (Vec<Code>, usize) {
    let mut cells = vec![None; nodes.keys.len()];
    let mut end = None;
    for (index, &Access { event, key, value }) in accesses.iter().enumerate() {
        let kind = trace.site(event).kind;
        let Some(node) = nodes.node(key).filter(|_| kind != Kind::Clear) else { continue };
        let cell = &mut cells[node as usize];
        let is_made =
            cell.is_some_and(|old: Code| old == key || integer(old).is_some_and(|number| number < 0));
        if kind == Kind::Read || (kind != Kind::Cell && is_made && nodes.parent(node, value) != node) {
            end.get_or_insert(index);
        }
        match kind {
            _ if end.is_none() => *cell = Some(value),
            Kind::Read => _ = cell.get_or_insert(value),
            // Zeros that are never read are only what a new array holds.
            Kind::Cell if value == 0 => {}
            Kind::Cell => _ = cell.get_or_insert(value),
            _ => _ = cell.get_or_insert(ABSENT),
        }
    }
    (cells.into_iter().map(|cell| cell.unwrap_or(ABSENT)).collect(), end.unwrap_or(accesses.len()))
}

impl History {
    pub fn of(trace: &Trace, accesses: &[Access], has_halted: bool) -> Self {
        let nodes = Nodes::of(trace, accesses);
        let (mut cells, start) = set_up(trace, accesses, &nodes);
        let mut pointers = Pointers::new(cells.len());
        let mut given = Vec::new();
        for (&value, node) in cells.iter().zip(0..) {
            let parent = nodes.parent(node, value);
            // A cycle is left open here, and the first read of its last pointer then closes it.
            let parent = if pointers.root(parent) == node { node } else { parent };
            let roots = [node, pointers.root(parent)];
            pointers.write(node, parent, roots);
            given.push((value, parent));
        }
        let mut ops = Vec::with_capacity(accesses.len() - start);
        let most_work = WORK_FOR_EACH * accesses.len() as u64;
        // Programs use 0 for "no node", and write to its cell without ever reading it.
        let reads_zero =
            accesses.iter().any(|access| access.key == 0 && trace.site(access.event).kind == Kind::Read);
        let dummy = nodes.node(0).filter(|_| !reads_zero);
        let mut statement: Option<Statement> = None;
        for (index, &Access { event, key, value }) in accesses.iter().enumerate().skip(start) {
            let kind = trace.site(event).kind;
            if kind == Kind::Write && statement.is_none() {
                let node_of = |key| nodes.node(key).filter(|&node| Some(node) != dummy);
                statement = Statement::begin(trace, &accesses[index..], node_of, &mut pointers, ops.len());
            }
            let Some(node) = nodes.node(key).filter(|_| pointers.work <= most_work) else { continue };
            let old = cells[node as usize];
            let is_write = matches!(kind, Kind::Write | Kind::Update);
            if kind == Kind::Clear || (kind == Kind::Cell && value == 0 && old == ABSENT) {
                continue;
            }
            let from = pointers.parent(node);
            let to = nodes.parent(node, value);
            let roots = [pointers.root(node), pointers.root(to)];
            let is_in_cycle = pointers.has_cycle(roots[0]);
            let values = [old, value];
            let op = PointerOp {
                event,
                kind: OpKind::Read,
                node,
                from,
                to,
                values,
                roots,
                is_in_cycle,
                opens_cycle: false,
                is_harmless: Some(node) == dummy,
            };
            if from != to || (is_write && old != value && from == node) {
                let (effect, opens_cycle) = pointers.write(node, to, roots);
                let kind = if is_write { OpKind::Write(effect) } else { OpKind::Unseen(effect) };
                ops.push(PointerOp { kind, opens_cycle, ..op });
            } else if is_write {
                ops.push(PointerOp { kind: OpKind::Repeat, ..op });
            }
            if kind == Kind::Read {
                let root = pointers.root(node);
                ops.push(PointerOp {
                    from: to,
                    roots: [root; 2],
                    is_in_cycle: pointers.has_cycle(root),
                    ..op
                });
            }
            cells[node as usize] = value;
            if let Some(ended) = statement.take_if(|statement| event >= statement.last_event)
                && ended.keeps_sets(&mut pointers)
            {
                ops[ended.first_op..].iter_mut().for_each(|op| op.is_harmless = true);
            }
        }
        let is_cut = pointers.work > most_work;
        let roots: Vec<Node> = (0..cells.len() as Node).map(|node| pointers.root(node)).collect();
        let ends_with_cycle = roots.iter().any(|&root| pointers.has_cycle(root));
        let mut history = Self { nodes, given, ops, roots, ends_with_cycle, is_cut };
        if has_halted {
            history.mark_own_cycle();
        }
        history
    }

    /// Where roots are marked otherwise, a node that points at itself is a cycle. It shows in that the program never
    /// stops reading it.
    fn mark_own_cycle(&mut self) {
        let Some(&last) = self.ops.last() else { return };
        let is_again = |op: &&PointerOp| op.node == last.node && op.kind != OpKind::Write(Effect::Mark);
        let again = self.ops.iter().rev().take_while(is_again).count();
        let write = self.ops.iter().rposition(|op| op.node == last.node && op.writes(Effect::Mark));
        let has_own_roots = self.links().any(|link| self.was_own_parent(link));
        if let Some(write) = write
            && again >= ENDLESS_READS
            && self.was_own_parent(&last)
            && !has_own_roots
        {
            self.ops[write].kind = OpKind::Write(Effect::Cycle);
            self.ops[write + 1..]
                .iter_mut()
                .filter(|op| op.node == last.node)
                .for_each(|op| op.is_in_cycle = true);
            self.ends_with_cycle = true;
        }
    }

    pub fn given_parents(&self) -> Vec<Node> {
        self.given.iter().map(|&(_, parent)| parent).collect()
    }

    pub fn links(&self) -> impl Iterator<Item = &PointerOp> {
        self.ops.iter().filter(|op| op.writes(Effect::Link))
    }

    pub fn reads(&self) -> impl Iterator<Item = &PointerOp> {
        self.ops.iter().filter(|op| op.kind == OpKind::Read)
    }

    /// Whether a cell pointed at itself before it was touched.
    pub fn was_own_parent(&self, op: &PointerOp) -> bool {
        op.values[0] == self.nodes.keys[op.node as usize]
    }
}
