//! A heap sort. The standard sorts cost 4 kB of wasm for each type that they sort.

use std::collections::BinaryHeap;

pub fn sorted(keys: Vec<u64>) -> Vec<u64> {
    if keys.is_sorted() { keys } else { BinaryHeap::from(keys).into_sorted_vec() }
}
