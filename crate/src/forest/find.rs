//! Find, under each kind of compression.

use super::{Climb, Compress, EXTRA, Forest, Node};
use crate::step::{Step, Sum};

#[derive(Clone, Copy)]
pub struct Found {
    pub root: Node,
    /// The start's value less the root's, where pointers carry offsets.
    pub offset: i32,
}

impl Forest {
    /// Climbs a little from each of these nodes in step, only to bring their cells into the cache.
    #[inline(never)]
    pub fn warm(&self, nodes: &mut [Node]) {
        for _ in 0..3 {
            let mut index = 0;
            while index < nodes.len() {
                nodes[index] = self.above(nodes[index]);
                index += 1;
            }
        }
    }

    pub fn find(&mut self, start: Node) -> Found {
        if self.recorder.is_none() && self.offsets.is_none() {
            return self.climb::<false>(start);
        }
        self.find_in_detail(start)
    }

    #[inline(never)]
    fn find_in_detail(&mut self, start: Node) -> Found {
        let (cursor, before) = (self.journal.cursor() as u32, self.totals);
        let first = self.recorder.as_ref().map_or(0, |recorder| recorder.records.len());
        let found = self.climb::<true>(start);
        if self.recorder.is_some() && self.totals.writes > before.writes {
            let after = self.ancestry(start).count() as u32 - 1;
            self.note(Step::Settle {
                node: start,
                root: found.root,
                before: self.totals.hops - before.hops,
                after,
            });
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.climbs.push(Climb {
                start,
                root: found.root,
                records: first..recorder.records.len(),
                cursor,
            });
        }
        found
    }

    /// The one find. Without `DETAIL` the compiler drops steps and offsets, so plain games do not pay for them.
    #[inline(never)]
    fn climb<const DETAIL: bool>(&mut self, start: Node) -> Found {
        let compress = self.strategy.compress;
        let (mut node, mut hops, mut offset) = (start, 0, 0);
        self.totals.finds += 1;
        self.path.clear();
        loop {
            let mut to = self.above(node);
            if to == node {
                break;
            }
            let mut carried = if DETAIL { self.offset(node) } else { 0 };
            let mut passed = 1;
            match compress {
                Compress::Full => self.path.push(node),
                Compress::None => {}
                Compress::Halving | Compress::Splitting => {
                    let grandparent = self.above(to);
                    if grandparent != to {
                        self.rewrite::<DETAIL>(node, to, grandparent);
                        if compress == Compress::Halving {
                            // The leap reads two pointers, so every strategy pays the same for the same path.
                            (to, passed) = (grandparent, 2);
                            carried = if DETAIL { self.offset(node) } else { 0 };
                        }
                    }
                }
            }
            hops += passed;
            self.totals.hops += passed;
            if DETAIL {
                let sum = self.sum(offset, carried);
                offset = sum.map_or(0, |sum| sum[2]);
                self.note(Step::Hop { node, to, start, hops, sum });
            }
            node = to;
        }
        let root = node;
        self.longest = self.longest.max(hops);
        if DETAIL {
            self.note(Step::Root { node: root, start, hops, offset: self.offsets.map(|_| offset) });
        }
        // As the recursive version returns: nearest the root first. The root's own child needs no write.
        while let [.., node, from] = *self.path.as_slice() {
            self.rewrite::<DETAIL>(node, from, root);
            self.path.pop();
        }
        Found { root, offset }
    }

    /// Moves `node` from its parent `from` to `to`, which is `from`'s parent.
    #[inline(always)]
    fn rewrite<const DETAIL: bool>(&mut self, node: Node, from: Node, to: Node) {
        self.point(node, to);
        if DETAIL {
            let sum = self.sum(self.offset(node), self.offset(from));
            if let Some([_, _, total]) = sum {
                self.set(node, EXTRA, total);
            }
            self.note(Step::Rewrite { node, from, to, sum });
        }
    }

    fn sum(&self, left: i32, right: i32) -> Option<Sum> {
        self.offsets.map(|offsets| [left, right, offsets.reduce(left + right)])
    }
}
