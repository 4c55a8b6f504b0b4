//! Linking two roots.

use super::{EXTRA, Forest, Link, Node, RANK, SIZE, Tie};
use crate::step::Step;

impl Forest {
    /// Links two different roots and returns the one that stays.
    /// `gap` is `a`'s value less `b`'s, where pointers carry offsets.
    #[inline(never)]
    pub fn link(&mut self, a: Node, b: Node, gap: i32) -> Node {
        let (ranks, sizes) =
            ([self.read(a, RANK), self.read(b, RANK)], [self.read(a, SIZE) + 1, self.read(b, SIZE) + 1]);
        let weights = match self.strategy.link {
            Link::Rank => ranks,
            Link::Size => sizes,
            Link::Naive => [0, 0],
        };
        let first_stays = weights[0] + i32::from(self.strategy.tie == Tie::First) > weights[1];
        let (root, child) = if first_stays { (a, b) } else { (b, a) };
        self.note(Step::Compare { a, b, weights, keep: root });

        let size = sizes[0] + sizes[1];
        self.point(child, root);
        self.write(root, SIZE, size - 1);
        let offset = self.offsets.map(|offsets| offsets.reduce(if first_stays { -gap } else { gap }));
        if let Some(offset) = offset {
            self.set(child, EXTRA, offset);
        }
        let (from, to) = if first_stays { (ranks[0], ranks[1] + 1) } else { (ranks[1], ranks[0] + 1) };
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
