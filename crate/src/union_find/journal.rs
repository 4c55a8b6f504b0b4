//! Every write to a store, reversible in both directions.

use super::store::{Array, Store};

/// Entries are kept in pages, because one doubling `Vec` would need three times their memory while it moves.
/// A page is 512 KiB, since growing wasm memory in smaller steps is slow.
const PAGE: usize = 1 << 16;
const ARRAY_BITS: u32 = 4;
/// An entry packs an index together with its array's number.
pub const MOST_NODES: u32 = 1 << (32 - ARRAY_BITS);

/// Adding `change` at a place in the store redoes a write, and subtracting it undoes the write.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    place: u32,
    change: i32,
}

impl Entry {
    fn place(self) -> (Array, u32) {
        (Array((self.place % (1 << ARRAY_BITS)) as usize), self.place >> ARRAY_BITS)
    }
}

#[derive(Default)]
pub struct Journal {
    pages: Vec<Vec<Entry>>,
    /// Entries before the cursor are done, and those from it on can be redone.
    cursor: usize,
}

impl Journal {
    /// Notes a write. It replaces the entry at the cursor and keeps the later ones, so playing an undone move
    /// again leaves the journal as it was.
    pub fn record(&mut self, array: Array, index: u32, change: i32) {
        let entry = Entry { place: index << ARRAY_BITS | array.0 as u32, change };
        if self.cursor / PAGE == self.pages.len() {
            self.add_page();
        }
        let page = &mut self.pages[self.cursor / PAGE];
        match page.get_mut(self.cursor % PAGE) {
            Some(undone) => *undone = entry,
            None => page.push(entry),
        }
        self.cursor += 1;
    }

    /// The first page grows as it fills, so that a small forest stays small.
    #[cold]
    fn add_page(&mut self) {
        self.pages.push(Vec::with_capacity(if self.pages.is_empty() { 0 } else { PAGE }));
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Undoes or redoes writes until the cursor is at `target`, or as near as there are entries.
    pub fn seek(&mut self, store: &mut Store, target: usize) {
        let target =
            target.min(self.pages.last().map_or(0, |last| (self.pages.len() - 1) * PAGE + last.len()));
        // From far ahead, it is quicker to start afresh than to undo everything.
        if self.cursor.saturating_sub(target) > target + store.parent.len() / 4 {
            store.reset();
            self.cursor = 0;
        }
        self.walk(store, target);
    }

    /// Goes to `target` entry by entry, whatever state the journal began from.
    pub fn walk(&mut self, store: &mut Store, target: usize) {
        let first = self.cursor.min(target);
        let end = self.cursor.max(target);
        let sign = if target > self.cursor { 1 } else { -1 };
        for page in first / PAGE..end.div_ceil(PAGE) {
            let start = page * PAGE;
            apply(&self.pages[page][first.max(start) - start..(end - start).min(PAGE)], sign, store);
        }
        self.cursor = target;
    }

    /// How many entries the two journals begin with that are the same.
    pub fn entries_shared_with(&self, other: &Self) -> usize {
        let pairs = self.pages.iter().zip(&other.pages).flat_map(|(ours, theirs)| ours.iter().zip(theirs));
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// The array and index that an entry writes, whichever side of the cursor it is on.
    pub fn place_of(&self, entry: usize) -> (Array, u32) {
        self.pages[entry / PAGE][entry % PAGE].place()
    }
}

/// Additions commute, so the order does not matter. A call for each page lets a browser swap in optimized code
/// partway through a long seek.
#[inline(never)]
fn apply(entries: &[Entry], sign: i32, store: &mut Store) {
    let arrays = store.arrays_mut();
    for entry in entries {
        let (array, index) = entry.place();
        let value = &mut arrays[array.0][index as usize];
        *value = value.wrapping_add(entry.change.wrapping_mul(sign));
    }
}
