//! Linking two roots.

use super::forest::Forest;
use super::step::Step;
use super::store::Node;
use super::strategy::{Link, Strategy, Tie};

/// Hangs the lighter of two different roots under the other, and returns the one that stays a root.
/// `gap` is `a`'s value less `b`'s, where pointers carry offsets.
pub fn link(forest: &mut Forest, strategy: Strategy, a: Node, b: Node, gap: i32) -> Node {
    let weights = match strategy.link {
        Link::Rank => [forest.rank(a), forest.rank(b)],
        Link::Size => [forest.size(a), forest.size(b)],
        Link::Naive | Link::QuickFind => [0, 0],
    };
    forest.totals.array_reads += if strategy.link == Link::Naive { 0 } else { 2 };
    let a_stays = if weights[0] == weights[1] { strategy.tie == Tie::First } else { weights[0] > weights[1] };
    let (root, child, offset) = if a_stays { (a, b, -gap) } else { (b, a, gap) };
    forest.report(Step::Compare { a, b, weights, keep: root });

    let size = forest.size(a) + forest.size(b);
    forest.set_parent(child, root);
    forest.set_size(root, size);
    forest.totals.array_writes += u32::from(strategy.link == Link::Size);
    forest.set_offset(child, offset);
    let offset = forest.offsets().map(|_| forest.offset(child));
    let linked = Step::Link { node: child, to: root, size, offset, reversed: a_stays };

    let rank = forest.rank(root);
    let new_rank = forest.rank(child) + 1;
    if new_rank <= rank {
        forest.report(linked);
    } else if strategy.link == Link::Rank {
        forest.report(linked);
        forest.set_rank(root, new_rank);
        forest.totals.array_writes += 1;
        forest.report(Step::Rank { node: root, from: rank, to: new_rank });
    } else {
        // The other strategies never read the rank, so keeping it up is no step of theirs.
        forest.set_rank(root, new_rank);
        forest.report(linked);
    }
    root
}
