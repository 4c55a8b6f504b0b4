//! Quick-find: each node's cell holds the label of its set, so a find is one read and a union scans the whole array.
//! A label is one of the set's own nodes, which makes the array a forest of stars.

use super::climb::{Climb, Found};
use super::forest::Forest;
use super::step::Step;
use super::store::Node;
use super::strategy::Tie;

pub fn find(forest: &mut Forest, node: Node) -> Found {
    let label = forest.parent(node);
    let offset = forest.offset(node);
    let mut climb = Climb::begin(forest, node);
    climb.report(Step::Lookup { node, root: label });
    Found { offset, ..climb.end(label) }
}

/// Gives every member of one set the other's label, and returns that label.
/// `gap` is `a`'s value less `b`'s, where pointers carry offsets.
pub fn link(forest: &mut Forest, tie: Tie, a: Node, b: Node, gap: i32) -> Node {
    let (kept, lost, shift) = if tie == Tie::First { (a, b, -gap) } else { (b, a, gap) };
    forest.report(Step::Compare { a, b, weights: [0, 0], keep: kept });

    let cells = forest.nodes_in_use;
    let relabelled = forest.size(lost);
    let mut scanned = 0;
    while let Some(node) = forest.next_child(lost, scanned..cells) {
        forest.totals.array_reads += node + 1 - scanned;
        scanned = node + 1;
        relabel(forest, node, lost, kept, shift);
    }
    forest.totals.array_reads += cells - scanned;
    forest.report(Step::Scanned { node: kept, cells, relabelled });
    kept
}

fn relabel(forest: &mut Forest, node: Node, from: Node, to: Node, shift: i32) {
    // The algorithm needs neither sizes nor ranks. They are kept true at each step for the pictures.
    if forest.parent(from) == from {
        let moved = if node == from { forest.size(from) } else { 1 };
        forest.set_size(to, forest.size(to) + moved);
        if node != from {
            forest.set_size(from, forest.size(from) - 1);
        }
    }
    forest.set_rank(to, 1);
    // The old label's own offset is 0, and its members' are counted from it.
    let offset = forest.offset(node);
    let shift = forest.reduce(shift);
    forest.set_parent(node, to);
    forest.set_offset(node, offset + shift);
    let sum = forest.offsets().map(|_| [offset, shift, forest.offset(node)]);
    forest.report(Step::Relabel { node, from, to, sum });
}
