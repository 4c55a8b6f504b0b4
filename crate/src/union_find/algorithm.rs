//! The seam between a forest and the way that it is searched and joined.

use super::climb::Found;
use super::find::find;
use super::forest::Forest;
use super::link::link;
use super::quick_find;
use super::store::Node;
use super::strategy::{Compress, Link, Strategy};

/// A way to do union-find. Each [`Strategy`] is one. Another, such as a wrong union, writes through
/// the same [`Forest`], and so can be undone, counted and played in any game. Its pointers must not form a cycle.
///
/// ```
/// use rootward::union_find::{Algorithm, Forest, Found, Node};
/// use rootward::{Strategy, UnionFind};
///
/// /// The classic mistake: `parent[a] = find(b)`.
/// struct LinkElement;
///
/// impl Algorithm for LinkElement {
///     fn find(&self, forest: &mut Forest, node: Node) -> Found {
///         Strategy::default().find(forest, node)
///     }
///
///     fn link(&self, forest: &mut Forest, a: Found, b: Found, _gap: i32) -> Node {
///         forest.set_parent(a.node, b.root);
///         b.root
///     }
/// }
///
/// let mut sets = UnionFind::with_algorithm(3, LinkElement);
/// sets.union(0, 1);
/// sets.union(0, 2);
/// assert!(!sets.same(0, 1), "1 is left behind");
/// ```
pub trait Algorithm {
    fn find(&self, forest: &mut Forest, node: Node) -> Found;

    /// Joins two sets that were just found to differ, and returns the root of the whole.
    /// `gap` is the value of `a`'s root less that of `b`'s, where pointers carry offsets.
    fn link(&self, forest: &mut Forest, a: Found, b: Found, gap: i32) -> Node;

    /// Whether a find moves pointers on its way back from the root, as a recursive one does.
    fn is_recursive(&self) -> bool {
        false
    }

    /// Whether every node must point straight at its root, and a union scans them all.
    fn is_flat(&self) -> bool {
        false
    }
}

impl Algorithm for Strategy {
    fn find(&self, forest: &mut Forest, node: Node) -> Found {
        match self.link {
            Link::QuickFind => quick_find::find(forest, node),
            _ => find(forest, self.compress, node),
        }
    }

    fn link(&self, forest: &mut Forest, a: Found, b: Found, gap: i32) -> Node {
        match self.link {
            Link::QuickFind => quick_find::link(forest, self.tie, a.root, b.root, gap),
            _ => link(forest, *self, a.root, b.root, gap),
        }
    }

    fn is_recursive(&self) -> bool {
        self.compress == Compress::Full && !self.is_flat()
    }

    fn is_flat(&self) -> bool {
        self.link == Link::QuickFind
    }
}
