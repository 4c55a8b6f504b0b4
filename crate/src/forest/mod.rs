//! Union-find over journal cells.

mod find;
mod link;
mod recorder;
mod strategy;

pub use find::Found;
pub use recorder::{Climb, Record, Recorder, Totals};
pub use strategy::{Compress, Link, Strategy, Tie};

use crate::journal::Journal;
use crate::limits::Limit;
use crate::problem::Problem;
use crate::step::Step;

#[tsify::declare]
pub type Node = u32;

// A node's cells lie together, so that a root's rank and size arrive with its parent in one cache line.
// All zeros is a lone root: the parent is stored XOR the node, and the size less one.
const PARENT: usize = 0;
const RANK: usize = 1;
pub const SIZE: usize = 2;
/// The first cell that a game may use. With offsets, it holds the node's value less its parent's.
pub const EXTRA: usize = 3;
/// Cells before the first node, for what a game counts as a whole.
pub const TALLIES: usize = 4;

/// The values that pointers carry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offsets {
    Integers,
    Modulo(i32),
}

impl Offsets {
    pub fn reduce(self, value: i32) -> i32 {
        match self {
            Offsets::Integers => value,
            Offsets::Modulo(modulus) => value.rem_euclid(modulus),
        }
    }
}

/// What a game needs of the forest.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub extra_cells: usize,
    pub offsets: Option<Offsets>,
}

pub struct Forest {
    pub journal: Journal,
    pub strategy: Strategy,
    pub totals: Totals,
    /// The most hops that one find has taken.
    pub longest: u32,
    pub recorder: Option<Recorder>,
    offsets: Option<Offsets>,
    stride: usize,
    /// Scratch for full compression, in place of recursion.
    path: Vec<Node>,
}

impl Forest {
    /// `journal` must be all zeros, with its cursor at the start.
    pub fn new(journal: Journal, nodes: u32, needs: Needs, strategy: Strategy) -> Self {
        let mut forest = Self {
            journal,
            strategy,
            totals: Totals::default(),
            longest: 0,
            recorder: None,
            offsets: needs.offsets,
            stride: EXTRA + needs.extra_cells,
            path: Vec::new(),
        };
        forest.grow(nodes);
        forest
    }

    pub fn grow(&mut self, nodes: u32) {
        self.journal.grow(self.cell(nodes, 0));
    }

    #[inline(always)]
    fn cell(&self, node: Node, field: usize) -> usize {
        TALLIES + node as usize * self.stride + field
    }

    /// The node and field that a journal entry writes, unless it writes a tally.
    #[inline(always)]
    pub fn written_by(&self, entry: usize) -> Option<(Node, usize)> {
        let cell = self.journal.cell_of(entry).checked_sub(TALLIES)?;
        Some(((cell / self.stride) as Node, cell % self.stride))
    }

    #[inline(always)]
    fn read(&self, node: Node, field: usize) -> i32 {
        self.journal.get(self.cell(node, field))
    }

    /// For games and views: one copy of the journal's code, where find and link inline theirs.
    #[inline(never)]
    pub fn get(&self, node: Node, field: usize) -> i32 {
        self.read(node, field)
    }

    #[inline(always)]
    fn write(&mut self, node: Node, field: usize, value: i32) {
        self.journal.set(self.cell(node, field), value);
    }

    #[inline(never)]
    pub fn set(&mut self, node: Node, field: usize, value: i32) {
        self.write(node, field, value);
    }

    pub fn tallies(&self) -> [i32; TALLIES] {
        std::array::from_fn(|tally| self.journal.get(tally))
    }

    #[inline(never)]
    pub fn add_to_tally(&mut self, tally: usize, amount: i32) {
        self.journal.set(tally, self.journal.get(tally) + amount);
    }

    #[inline(always)]
    fn above(&self, node: Node) -> Node {
        self.read(node, PARENT) as Node ^ node
    }

    #[inline(never)]
    pub fn parent(&self, node: Node) -> Node {
        self.above(node)
    }

    #[inline(always)]
    fn point(&mut self, node: Node, parent: Node) {
        self.totals.writes += 1;
        self.write(node, PARENT, (parent ^ node) as i32);
    }

    /// An upper bound on the height under every strategy, though only `Link::Rank` consults it.
    pub fn rank(&self, node: Node) -> i32 {
        self.get(node, RANK)
    }

    pub fn size(&self, node: Node) -> i32 {
        self.get(node, SIZE) + 1
    }

    pub fn offsets(&self) -> Option<Offsets> {
        self.offsets
    }

    pub fn offset(&self, node: Node) -> i32 {
        if self.offsets.is_some() { self.get(node, EXTRA) } else { 0 }
    }

    pub fn reduce(&self, value: i32) -> i32 {
        self.offsets.map_or(0, |offsets| offsets.reduce(value))
    }

    /// The nodes from `node` up to its root. Looking never compresses.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| Some(self.parent(node)).filter(|&parent| parent != node))
    }

    pub fn root(&self, node: Node) -> Node {
        self.ancestry(node).last().unwrap_or(node)
    }

    /// Makes `node` a lone root again. The caller does the same for its whole set.
    pub fn isolate(&mut self, node: Node) {
        for field in [PARENT, RANK, SIZE] {
            self.set(node, field, 0);
        }
    }

    /// Reports a step, after the writes that belong to it.
    #[inline(always)]
    pub fn note(&mut self, step: Step) {
        if self.recorder.is_some() {
            self.record(step);
        }
    }

    #[inline(never)]
    fn record(&mut self, step: Step) {
        let record = Record { step, cursor: self.journal.cursor() as u32, totals: self.totals };
        if let Some(recorder) = &mut self.recorder {
            recorder.records.push(record);
        }
    }

    #[inline(always)]
    pub fn check_limits(&self) -> Result<(), Problem> {
        Limit::Hops.check(self.totals.hops.into())?;
        Limit::Writes.check(self.journal.cursor() as u64)
    }
}
