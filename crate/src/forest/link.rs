//! Linking two roots.

use super::{EXTRA, Forest, Link, Node, RANK, SIZE, Tie};
use crate::step::Step;

impl Forest {
    /// Links two different roots and returns the one that stays.
    /// `gap` is `a`'s value less `b`'s, where pointers carry offsets.
    #[inline(never)]
    pub fn link(&mut self, a: Node, b: Node, gap: i32) -> Node {
        let weights = match self.strategy.link {
            Link::Rank => [self.rank(a), self.rank(b)],
            Link::Size => [self.size(a), self.size(b)],
            Link::Naive => [0, 0],
        };
        let first_stays = weights[0] + i32::from(self.strategy.tie == Tie::First) > weights[1];
        let (root, child) = if first_stays { (a, b) } else { (b, a) };
        self.note(Step::Compare { a, b, weights, keep: root });

        let size = self.size(a) + self.size(b);
        self.point(child, root);
        self.write(root, SIZE, size - 1);
        let offset = self.offsets.map(|offsets| offsets.reduce(if first_stays { -gap } else { gap }));
        if let Some(offset) = offset {
            self.set(child, EXTRA, offset);
        }
        let (from, to) = (self.rank(root), self.rank(child) + 1);
        let link = Step::Link { node: child, to: root, size, offset, reversed: first_stays };
        if self.strategy.link == Link::Rank && to > from {
            self.note(link);
            self.write(root, RANK, to);
            self.note(Step::Rank { node: root, from, to });
        } else {
            if to > from {
                self.write(root, RANK, to);
            }
            self.note(link);
        }
        root
    }
}
