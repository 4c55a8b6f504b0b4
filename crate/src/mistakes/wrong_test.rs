//! The wrong ways to ask whether two nodes are joined already, which several games share.

use super::mistake::Mistake;
use crate::games::rules::unite;
use crate::union_find::{Array, Node, UnionFind};

/// The games in which `seen-before` can be made have no arrays of their own.
const SEEN: Array = Array::extra(0);

pub fn compare_parents(sets: &mut UnionFind, a: Node, b: Node) -> bool {
    let are_equal = sets.forest.parent(a) == sets.forest.parent(b);
    Mistake::CompareParents.report(&mut sets.forest, [a, b], are_equal)
}

pub fn is_wrong_test(mistake: Mistake) -> bool {
    matches!(mistake, Mistake::CompareParents | Mistake::LinkBeforeCheck | Mistake::SeenBefore)
}

/// Whether the program takes `a` and `b` to be joined already. If it does not, it joins them.
pub fn test_then_join(mistake: Mistake, sets: &mut UnionFind, a: Node, b: Node) -> bool {
    let is_joined = match mistake {
        Mistake::LinkBeforeCheck => {
            unite(sets, a, b);
            let is_same = sets.same(a, b);
            mistake.report(&mut sets.forest, [a, b], is_same)
        }
        Mistake::SeenBefore => {
            let were_seen = [a, b].iter().all(|&end| sets.forest.get(SEEN, end) != 0);
            [a, b].into_iter().for_each(|end| sets.forest.set(SEEN, end, 1));
            mistake.report(&mut sets.forest, [a, b], were_seen)
        }
        _ => compare_parents(sets, a, b),
    };
    if !is_joined {
        unite(sets, a, b);
    }
    is_joined
}
