//! The arrays that hold all of a forest's state.

use super::offsets::Offsets;

/// A node's index, from 0.
pub type Node = u32;

/// Counts that a game keeps for the forest as a whole.
pub type Tallies = [i32; 4];

const MOST_EXTRA: usize = 5;
const FIRST_EXTRA: usize = 5;

/// Names one of a store's arrays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Array(pub(super) usize);

impl Array {
    pub const PARENT: Self = Self(0);
    pub const RANK: Self = Self(1);
    pub const SIZE: Self = Self(2);
    pub const OFFSET: Self = Self(3);
    pub const TALLIES: Self = Self(4);

    /// One of a game's own arrays, which start as zeros.
    pub const fn extra(index: usize) -> Self {
        assert!(index < MOST_EXTRA);
        Self(FIRST_EXTRA + index)
    }
}

/// What each node has besides a parent, a rank and a size.
#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub offsets: Option<Offsets>,
    /// How many of the [`Array::extra`] arrays are in use.
    pub extra: usize,
}

/// Every array holds `i32`, so that one kind of journal entry serves them all.
#[derive(Default)]
pub struct Store {
    /// A root is its own parent.
    pub parent: Vec<i32>,
    /// An upper bound on a root's height. It is kept under every strategy.
    pub rank: Vec<i32>,
    /// At a root, the number of nodes in its tree.
    pub size: Vec<i32>,
    /// A node's value less its parent's. Empty unless pointers carry offsets.
    pub offset: Vec<i32>,
    pub tallies: Tallies,
    extra: [Vec<i32>; MOST_EXTRA],
}

impl Store {
    /// Adds lone roots until there are `nodes`. None is ever removed, since the journal may still name it.
    pub fn grow(&mut self, nodes: u32, columns: Columns) {
        self.parent.extend(self.parent.len() as i32..nodes as i32);
        let length = self.parent.len();
        self.rank.resize(length, 0);
        self.size.resize(length, 1);
        if columns.offsets.is_some() {
            self.offset.resize(length, 0);
        }
        for array in &mut self.extra[..columns.extra] {
            array.resize(length, 0);
        }
    }

    /// Makes every node a lone root again.
    pub fn reset(&mut self) {
        self.arrays_mut().into_iter().for_each(|array| array.fill(0));
        self.parent.iter_mut().zip(0..).for_each(|(parent, node)| *parent = node);
        self.size.fill(1);
    }

    pub fn array(&self, array: Array) -> &[i32] {
        match array {
            Array::PARENT => &self.parent,
            Array::RANK => &self.rank,
            Array::SIZE => &self.size,
            Array::OFFSET => &self.offset,
            Array::TALLIES => &self.tallies,
            Array(number) => &self.extra[number - FIRST_EXTRA],
        }
    }

    #[inline(always)]
    pub fn array_mut(&mut self, array: Array) -> &mut [i32] {
        match array {
            Array::PARENT => &mut self.parent,
            Array::RANK => &mut self.rank,
            Array::SIZE => &mut self.size,
            Array::OFFSET => &mut self.offset,
            Array::TALLIES => &mut self.tallies,
            Array(number) => &mut self.extra[number - FIRST_EXTRA],
        }
    }

    /// Every array, in the order of their [`Array`] numbers.
    pub fn arrays_mut(&mut self) -> [&mut [i32]; FIRST_EXTRA + MOST_EXTRA] {
        let [a, b, c, d, e] = &mut self.extra;
        [&mut self.parent, &mut self.rank, &mut self.size, &mut self.offset, &mut self.tallies, a, b, c, d, e]
    }
}
