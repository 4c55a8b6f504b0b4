//! A map from a recording's keys. Most are small numbers, which need no hashing.

use crate::recording::values::Code;
use foldhash::HashMap;

pub struct KeyMap {
    small: Vec<Option<i32>>,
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
            *self.small.get(key as usize)?
        } else {
            self.others.get(&key).copied()
        }
    }

    pub fn insert(&mut self, key: Code, value: i32) {
        let index = key as usize;
        let old = if index < self.limit {
            self.small.resize(self.small.len().max(index + 1), None);
            self.small[index].replace(value)
        } else {
            self.others.insert(key, value)
        };
        self.length += usize::from(old.is_none());
    }
}
