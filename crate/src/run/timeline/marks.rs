//! The journal's cursor and the running totals after every move.

use crate::union_find::{Forest, Totals};

/// How things stand between two moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub cursor: usize,
    pub totals: Totals,
}

impl Mark {
    pub fn of(forest: &Forest) -> Self {
        Self { cursor: forest.cursor(), totals: forest.totals }
    }
}

/// How far a mark is past an earlier one.
#[derive(Clone, Copy, Default)]
struct Delta {
    cursor: u8,
    finds: u8,
    hops: u8,
    writes: u8,
    array_reads: u8,
    array_writes: u8,
}

impl Delta {
    fn between(from: Mark, to: Mark) -> Option<Self> {
        Some(Self {
            cursor: (to.cursor - from.cursor).try_into().ok()?,
            finds: (to.totals.finds - from.totals.finds).try_into().ok()?,
            hops: (to.totals.hops - from.totals.hops).try_into().ok()?,
            writes: (to.totals.writes - from.totals.writes).try_into().ok()?,
            array_reads: (to.totals.array_reads - from.totals.array_reads).try_into().ok()?,
            array_writes: (to.totals.array_writes - from.totals.array_writes).try_into().ok()?,
        })
    }

    fn after(self, Mark { cursor, totals }: Mark) -> Mark {
        let totals = Totals {
            finds: totals.finds + u32::from(self.finds),
            hops: totals.hops + u32::from(self.hops),
            writes: totals.writes + u32::from(self.writes),
            array_reads: totals.array_reads + u32::from(self.array_reads),
            array_writes: totals.array_writes + u32::from(self.array_writes),
        };
        Mark { cursor: cursor + usize::from(self.cursor), totals }
    }
}

/// A list of marks in a quarter of the memory. Most moves do little, so a mark is kept as a small delta from the
/// last whole one, and is kept whole only when that does not fit.
pub struct Marks {
    /// Each with its index.
    whole: Vec<(usize, Mark)>,
    deltas: Vec<Delta>,
}

impl Marks {
    pub fn with_capacity(marks: usize) -> Self {
        Self { whole: Vec::new(), deltas: Vec::with_capacity(marks) }
    }

    #[inline(always)]
    pub fn push(&mut self, mark: Mark) {
        let delta = self.whole.last().and_then(|&(_, last)| Delta::between(last, mark));
        if delta.is_none() {
            self.whole.push((self.deltas.len(), mark));
        }
        self.deltas.push(delta.unwrap_or_default());
    }

    pub fn get(&self, index: usize) -> Mark {
        self.deltas[index].after(self.whole[self.whole_before(index)].1)
    }

    /// The marks from `first` on.
    pub fn from(&self, first: usize) -> impl Iterator<Item = Mark> {
        let mut base = self.whole_before(first);
        (first..self.deltas.len()).map(move |index| {
            base += usize::from(self.whole.get(base + 1).is_some_and(|&(start, _)| start == index));
            self.deltas[index].after(self.whole[base].1)
        })
    }

    pub fn truncate(&mut self, length: usize) {
        self.deltas.truncate(length);
        self.whole.truncate(self.whole.partition_point(|&(start, _)| start < length));
    }

    fn whole_before(&self, index: usize) -> usize {
        self.whole.partition_point(|&(start, _)| start <= index) - 1
    }
}
