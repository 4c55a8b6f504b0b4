//! The parent pointers and what goes with them. Every write is counted and journalled.

use super::journal::{Journal, MOST_NODES};
use super::offsets::Offsets;
use super::step_log::{StepLog, Totals};
use super::store::{Array, Columns, Node, Store, Tallies};
use std::any::Any;
use std::ops::Range;

/// The state that an [`Algorithm`](crate::union_find::Algorithm) works on. It enforces no rule of its own.
///
/// Like a slice, it panics if it is given a node that it does not have.
#[derive(Default)]
pub struct Forest {
    pub(super) store: Store,
    columns: Columns,
    /// The store may have more nodes, left from a larger game.
    pub(super) nodes_in_use: u32,
    /// `None` when no history is kept.
    pub(super) journal: Option<Journal>,
    /// `Some` while steps are being recorded.
    pub(crate) log: Option<StepLog>,
    pub(crate) totals: Totals,
    /// The most hops that one find has taken.
    pub(crate) longest_find: u32,
    /// Kept between finds, so that full compression does not allocate.
    pub(super) path: Vec<Node>,
}

impl Forest {
    pub(crate) fn new(nodes: u32, columns: Columns, keeps_history: bool) -> Self {
        let mut forest = Self { columns, journal: keeps_history.then(Journal::default), ..Self::default() };
        forest.grow(nodes);
        forest
    }

    pub(crate) fn grow(&mut self, nodes: u32) {
        assert!(nodes <= MOST_NODES, "a forest holds at most {MOST_NODES} nodes");
        self.store.grow(nodes, self.columns);
        self.nodes_in_use = nodes;
    }

    pub fn nodes(&self) -> u32 {
        self.store.parent.len() as u32
    }

    /// The first of these nodes that points at `parent`.
    pub(super) fn next_child(&self, parent: Node, nodes: Range<Node>) -> Option<Node> {
        let cells = &self.store.parent[nodes.start as usize..nodes.end as usize];
        cells.iter().position(|&cell| cell == parent as i32).map(|index| nodes.start + index as Node)
    }

    pub fn parent(&self, node: Node) -> Node {
        self.store.parent[node as usize] as Node
    }

    pub fn set_parent(&mut self, node: Node, parent: Node) {
        self.totals.writes += 1;
        self.totals.array_writes += 1;
        self.set(Array::PARENT, node, parent as i32);
    }

    /// An upper bound on a root's height.
    pub fn rank(&self, node: Node) -> i32 {
        self.store.rank[node as usize]
    }

    pub fn set_rank(&mut self, node: Node, rank: i32) {
        self.set(Array::RANK, node, rank);
    }

    /// At a root, the number of nodes in its tree.
    pub fn size(&self, node: Node) -> i32 {
        self.store.size[node as usize]
    }

    pub fn set_size(&mut self, node: Node, size: i32) {
        self.set(Array::SIZE, node, size);
    }

    /// A node's value less its parent's, or 0 if pointers carry no offsets.
    pub fn offset(&self, node: Node) -> i32 {
        self.offsets().map_or(0, |_| self.store.offset[node as usize])
    }

    /// Does nothing if pointers carry no offsets.
    pub fn set_offset(&mut self, node: Node, offset: i32) {
        if let Some(offsets) = self.offsets() {
            self.set(Array::OFFSET, node, offsets.reduce(offset));
        }
    }

    pub fn offsets(&self) -> Option<Offsets> {
        self.columns.offsets
    }

    /// The canonical form of an offset, or 0 if pointers carry none.
    pub fn reduce(&self, offset: i32) -> i32 {
        self.offsets().map_or(0, |offsets| offsets.reduce(offset))
    }

    /// The nodes from `node` up to its root. Looking never compresses.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| Some(self.parent(node)).filter(|&parent| parent != node))
    }

    pub fn root(&self, node: Node) -> Node {
        self.ancestry(node).last().unwrap_or(node)
    }

    /// The work done so far.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Reports a step to whoever keeps a log. Call it after the writes that belong to the step.
    #[inline(always)]
    pub fn report(&mut self, step: impl Any) {
        if self.log.is_some() {
            self.record(Box::new(step));
        }
    }

    #[inline(always)]
    pub(crate) fn begin_find(&mut self, start: Node) {
        self.totals.finds += 1;
        let cursor = self.cursor();
        if let Some(log) = &mut self.log {
            log.begin_find(start, cursor);
        }
    }

    /// Counts the step that was just reported as a part of the find before it.
    pub(crate) fn add_to_last_find(&mut self) {
        if let Some(find) = self.log.as_mut().and_then(|log| log.finds.last_mut()) {
            find.added_steps += 1;
        }
    }

    #[cold]
    fn record(&mut self, step: Box<dyn Any>) {
        let cursor = self.cursor();
        if let Some(log) = &mut self.log {
            log.push(step, cursor, self.totals);
        }
    }

    /// Makes `node` a lone root again. The caller does the same for the rest of its set.
    pub(crate) fn isolate(&mut self, node: Node) {
        self.set(Array::PARENT, node, node as i32);
        self.set_rank(node, 0);
        self.set_size(node, 1);
    }

    pub(crate) fn get(&self, array: Array, node: Node) -> i32 {
        self.store.array(array)[node as usize]
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, array: Array, index: u32, value: i32) {
        let old_value = std::mem::replace(&mut self.store.array_mut(array)[index as usize], value);
        if let Some(journal) = &mut self.journal {
            journal.record(array, index, value.wrapping_sub(old_value));
        }
    }

    pub(crate) fn tallies(&self) -> Tallies {
        self.store.tallies
    }

    pub(crate) fn add_to_tally(&mut self, tally: usize, amount: i32) {
        self.set(Array::TALLIES, tally as u32, self.store.tallies[tally] + amount);
    }

    /// The number of journalled writes that are in force.
    pub(crate) fn cursor(&self) -> usize {
        self.journal.as_ref().map_or(0, Journal::cursor)
    }

    /// Goes to another cursor. Without history there is nowhere to go.
    pub(crate) fn seek(&mut self, cursor: usize) {
        if let Some(journal) = &mut self.journal {
            journal.seek(&mut self.store, cursor);
        }
    }

    pub(crate) fn writes_shared_with(&self, other: &Self) -> usize {
        self.journal
            .as_ref()
            .zip(other.journal.as_ref())
            .map_or(0, |(ours, theirs)| ours.entries_shared_with(theirs))
    }

    /// The array and node that a journal entry writes, unless it writes a tally.
    pub(crate) fn written_by(&self, entry: usize) -> Option<(Array, Node)> {
        Some(self.journal.as_ref()?.place_of(entry)).filter(|&(array, _)| array != Array::TALLIES)
    }
}
