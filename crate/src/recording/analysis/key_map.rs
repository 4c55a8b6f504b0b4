//! A map from a recording's keys. Most are small numbers, which need no hashing.

use crate::recording::values::Code;
use foldhash::HashMap;

/// No code and no node is this large. An `Option` would double the table, and most lookups miss the cache as it is.
const VACANT: i32 = i32::MAX;

pub struct KeyMap {
    small: Vec<i32>,
    /// Codes from this one on are not small.
    limit: usize,
    others: HashMap<Code, i32>,
    pub length: usize,
}

impl KeyMap {
    /// It takes room in proportion to the number of accesses, however large their keys are.
    pub fn for_accesses(count: usize) -> Self {
        Self { small: Vec::new(), limit: 2 * count, others: HashMap::default(), length: 0 }
    }

    pub fn get(&self, key: Code) -> Option<i32> {
        if (key as usize) < self.limit {
            self.small.get(key as usize).copied().filter(|&value| value != VACANT)
        } else {
            self.others.get(&key).copied()
        }
    }

    pub fn insert(&mut self, key: Code, value: i32) {
        let index = key as usize;
        let old = if index < self.limit {
            self.small.resize(self.small.len().max(index + 1), VACANT);
            Some(std::mem::replace(&mut self.small[index], value)).filter(|&old| old != VACANT)
        } else {
            self.others.insert(key, value)
        };
        self.length += usize::from(old.is_none());
    }
}
