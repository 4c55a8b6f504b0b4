//! Building a forest from its parent array.

use crate::union_find::{Forest, Node};

/// Each node before its parent. Those on a cycle are left out.
pub fn leaves_first(parents: &[Node]) -> Vec<Node> {
    let mut children = vec![0_u32; parents.len()];
    for (&parent, node) in parents.iter().zip(0..) {
        children[parent as usize] += u32::from(parent != node);
    }
    let mut order: Vec<Node> =
        (0..parents.len() as Node).filter(|&node| children[node as usize] == 0).collect();
    let mut next = 0;
    while let Some(&node) = order.get(next) {
        let parent = parents[node as usize];
        if parent != node {
            children[parent as usize] -= 1;
            order.extend((children[parent as usize] == 0).then_some(parent));
        }
        next += 1;
    }
    order
}

/// Builds the forest, with each rank a height. A flat one has the same sets and roots.
pub fn build_forest(given: &[Node], is_flat: bool, forest: &mut Forest) {
    let order = leaves_first(given);
    let mut parents = given.to_vec();
    for &node in order.iter().rev().filter(|_| is_flat) {
        parents[node as usize] = parents[parents[node as usize] as usize];
    }
    for node in order {
        let parent = parents[node as usize];
        if parent != node {
            forest.set_parent(node, parent);
            forest.set_size(parent, forest.size(parent) + forest.size(node));
            forest.set_rank(parent, forest.rank(parent).max(forest.rank(node) + 1));
        }
    }
}
