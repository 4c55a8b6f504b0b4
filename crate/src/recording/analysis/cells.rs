//! What an array's cells hold at any event.

use super::candidates::Access;
use crate::recording::file::{Kind, Trace};
use crate::recording::values::Code;
use crate::sorting::{key_of_pair, sort_by_key};

/// Its accesses, by key and then by event.
pub struct Cells(Vec<Access>);

fn order(key: Code, event: u32) -> u64 {
    key_of_pair([key as u32, event])
}

impl Cells {
    pub fn of(mut accesses: Vec<Access>) -> Self {
        sort_by_key(&mut accesses, |access| order(access.key, access.event));
        Self(accesses)
    }

    /// The accesses to one cell before an event, and those from it on.
    pub fn around(&self, key: Code, event: u32) -> (&[Access], &[Access]) {
        let [first, next, end] = [0, event, u32::MAX].map(|event| {
            self.0.partition_point(|access| order(access.key, access.event) < order(key, event))
        });
        (&self.0[first..next], &self.0[next..end])
    }

    /// A cell that is read before it is written has held that value all along.
    pub fn value_before(&self, trace: &Trace, key: Code, event: u32) -> Option<Code> {
        let (earlier, later) = self.around(key, event);
        let is_look = |access: &&Access| matches!(trace.site(access.event).kind, Kind::Read | Kind::Cell);
        Some(earlier.last().or(later.first().filter(is_look))?.value)
    }
}
