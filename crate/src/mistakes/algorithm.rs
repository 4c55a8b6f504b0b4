//! The mistakes that are in find or in link.

use super::mistake::Mistake;
use crate::union_find::{Algorithm, Compress, Forest, Found, Link, Node, Step, Strategy, Tie};
use std::rc::Rc;

struct Mistaken {
    mistake: Mistake,
    right: Strategy,
}

pub fn algorithm_with(mistake: Mistake, strategy: Strategy) -> Rc<dyn Algorithm> {
    Rc::new(Mistaken { mistake, right: mistake.fit(strategy) })
}

impl Mistaken {
    fn climb(&self, forest: &mut Forest, node: Node) -> Found {
        Strategy { compress: Compress::None, ..self.right }.find(forest, node)
    }

    /// Each pointer moves to the root and keeps the offset that it had.
    fn find_with_stale_offsets(&self, forest: &mut Forest, node: Node) -> Found {
        let found = self.climb(forest, node);
        let path: Vec<Node> = forest.ancestry(node).collect();
        for &moved in path.iter().rev().skip(2) {
            forest.set_parent(moved, found.root);
            self.mistake.report(forest, [moved, found.root], true);
        }
        Found { offset: forest.offset(node), ..found }
    }

    fn link_element(&self, forest: &mut Forest, a: Found, b: Found) -> Node {
        forest.set_parent(a.node, b.root);
        // The line leaves the size alone. Pictures give a root its tint when its size is written.
        forest.set_size(b.root, forest.size(b.root));
        self.mistake.report(forest, [a.node, b.root], a.node == a.root);
        b.root
    }

    fn link_by_wrong_weights(&self, forest: &mut Forest, a: Node, b: Node, gap: i32) -> Node {
        let Self { mistake, right } = *self;
        let weights =
            [a, b].map(|root| if right.link == Link::Rank { forest.rank(root) } else { forest.size(root) });
        let a_stays = match weights[0] == weights[1] {
            true => right.tie == Tie::First,
            false => (weights[0] > weights[1]) != (mistake == Mistake::ReversedWeights),
        };
        let (root, child, offset) = if a_stays { (a, b, -gap) } else { (b, a, gap) };
        if mistake == Mistake::ReversedWeights && weights[0] != weights[1] {
            mistake.report(forest, [root, child], true);
        } else {
            forest.report(Step::Compare { a, b, weights, keep: root });
        }

        let size = forest.size(a) + forest.size(b);
        forest.set_parent(child, root);
        forest.set_size(root, size);
        forest.set_offset(child, offset);
        let offset = forest.offsets().map(|_| forest.offset(child));
        forest.report(Step::Link { node: child, to: root, size, offset, reversed: a_stays });

        let rank = forest.rank(root);
        if right.link == Link::Rank && rank == forest.rank(child) {
            if mistake == Mistake::RankOnLoser {
                forest.set_rank(child, rank + 1);
                mistake.report(forest, [child, root], true);
            } else {
                forest.set_rank(root, rank + 1);
                forest.report(Step::Rank { node: root, from: rank, to: rank + 1 });
            }
        }
        root
    }
}

impl Algorithm for Mistaken {
    fn find(&self, forest: &mut Forest, node: Node) -> Found {
        match self.mistake {
            Mistake::StaleOffset => self.find_with_stale_offsets(forest, node),
            Mistake::NoWriteBack => {
                let found = self.climb(forest, node);
                if forest.parent(node) != found.root {
                    self.mistake.report(forest, [node, found.root], true);
                }
                found
            }
            _ => self.right.find(forest, node),
        }
    }

    fn link(&self, forest: &mut Forest, a: Found, b: Found, gap: i32) -> Node {
        match self.mistake {
            Mistake::LinkElement => self.link_element(forest, a, b),
            Mistake::RankOnLoser | Mistake::ReversedWeights => {
                self.link_by_wrong_weights(forest, a.root, b.root, gap)
            }
            _ => self.right.link(forest, a, b, gap),
        }
    }

    fn is_recursive(&self) -> bool {
        self.right.is_recursive()
    }
}

/// The same algorithm with the two sides of its link exchanged, as `parent[b] = find(a)` is `parent[a] = find(b)`.
pub struct Mirrored(pub Rc<dyn Algorithm>);

impl Algorithm for Mirrored {
    fn find(&self, forest: &mut Forest, node: Node) -> Found {
        self.0.find(forest, node)
    }

    fn link(&self, forest: &mut Forest, a: Found, b: Found, gap: i32) -> Node {
        self.0.link(forest, b, a, -gap)
    }
}
