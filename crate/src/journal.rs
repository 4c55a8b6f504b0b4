//! Every write to state, reversible in both directions.
//!
//! The wasm is optimized for size, where indexing a `Vec` and iterator adapters stay calls.
//! Here and in the other hot paths, slices and plain loops are deliberate.

/// A page at a time, because a doubling `Vec` would hold three times its entries while it moves.
const PAGE: usize = 4096;

/// Swapping `value` with its cell undoes a write; swapping again redoes it.
#[derive(Clone, Copy, Default)]
struct Entry {
    cell: u32,
    value: i32,
}

#[derive(Default)]
pub struct Journal {
    cells: Vec<i32>,
    pages: Vec<Box<[Entry; PAGE]>>,
    /// Entries before the cursor are done; those from it on can be redone.
    cursor: usize,
    forgetful: bool,
}

impl Journal {
    /// Without history, writes are only counted and `seek` must not be called.
    pub fn keep_history(&mut self, keep: bool) {
        self.forgetful = !keep;
    }

    /// New cells are zero. Cells are never taken away, since undone entries may still name them.
    pub fn grow(&mut self, cells: usize) {
        if cells > self.cells.len() {
            self.cells.resize(cells, 0);
        }
    }

    #[inline(always)]
    pub fn get(&self, cell: usize) -> i32 {
        self.cells.as_slice()[cell]
    }

    /// Overwrites the entry at the cursor, so playing an undone move again leaves the journal as it was.
    #[inline(always)]
    pub fn set(&mut self, cell: usize, value: i32) {
        let value = std::mem::replace(&mut self.cells.as_mut_slice()[cell], value);
        if !self.forgetful {
            if self.cursor / PAGE == self.pages.len() {
                self.add_page();
            }
            self.pages.as_mut_slice()[self.cursor / PAGE][self.cursor % PAGE] =
                Entry { cell: cell as u32, value };
        }
        self.cursor += 1;
    }

    #[cold]
    #[inline(never)]
    fn add_page(&mut self) {
        self.pages.push(Box::new([Entry::default(); PAGE]));
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn seek(&mut self, target: usize) {
        while self.cursor != target {
            self.seek_within_page(target);
        }
    }

    /// A call a page lets the browser's optimizing compiler take over partway through a long seek.
    #[inline(never)]
    fn seek_within_page(&mut self, target: usize) {
        let forward = self.cursor < target;
        let page = (self.cursor - usize::from(!forward)) / PAGE;
        let base = page * PAGE;
        let stop = target.clamp(base, base + PAGE);
        let (cells, entries) = (self.cells.as_mut_slice(), &mut *self.pages[page]);
        let (mut at, direction) = if forward { (self.cursor, 1) } else { (self.cursor - 1, -1) };
        let mut left = self.cursor.abs_diff(stop);
        while left > 0 {
            let entry = &mut entries[at % PAGE];
            (cells[entry.cell as usize], entry.value) = (entry.value, cells[entry.cell as usize]);
            (at, left) = (at.wrapping_add_signed(direction), left - 1);
        }
        self.cursor = stop;
    }

    /// The cell that an entry writes, whichever side of the cursor it is on.
    pub fn cell_of(&self, entry: usize) -> usize {
        self.pages.as_slice()[entry / PAGE][entry % PAGE].cell as usize
    }
}
