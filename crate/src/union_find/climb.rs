//! The bookkeeping of one find: it counts hops, adds up offsets and reports steps, so that `find.rs` need not.

use super::forest::Forest;
use super::step::{Step, Sum};
use super::store::Node;

/// The result of a find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// Where the find began.
    pub node: Node,
    pub root: Node,
    /// The node's value less the root's, where pointers carry offsets.
    pub offset: i32,
}

pub struct Climb<'a> {
    forest: &'a mut Forest,
    start: Node,
    hops: u32,
    /// The sum of the offsets passed so far.
    offset: i32,
    /// The node whose pointer was moved last.
    last_moved: Option<Node>,
}

impl<'a> Climb<'a> {
    #[inline(always)]
    pub fn begin(forest: &'a mut Forest, start: Node) -> Self {
        forest.begin_find(start);
        forest.totals.array_reads += 1;
        Self { forest, start, hops: 0, offset: 0, last_moved: None }
    }

    pub fn parent(&self, node: Node) -> Node {
        self.forest.parent(node)
    }

    pub fn stack(&mut self) -> &mut Vec<Node> {
        &mut self.forest.path
    }

    /// Moves `node`'s pointer up to `to`, its parent's parent. A child of the root needs no write.
    #[inline(always)]
    pub fn set_parent(&mut self, node: Node, to: Node) {
        let from = self.parent(node);
        if from == to {
            return;
        }
        let sum = self.sum(self.forest.offset(node), self.forest.offset(from));
        self.forest.set_parent(node, to);
        if let Some([_, _, total]) = sum {
            self.forest.set_offset(node, total);
        }
        self.last_moved = Some(node);
        if self.is_detailed() {
            self.report(Step::Rewrite { node, from, to, sum });
        }
    }

    /// Moves the find from `node` up to `to`, and returns `to`.
    #[inline(always)]
    pub fn hop(&mut self, node: Node, to: Node) -> Node {
        // A leap along a new pointer passes two old ones, so a path costs the same under every strategy.
        let is_leap = self.last_moved == Some(node) && to == self.parent(node);
        let hops = if is_leap { 2 } else { 1 };
        self.hops += hops;
        self.forest.totals.hops += hops;
        // The loop reads a cell once to test it, and once more to climb.
        self.forest.totals.array_reads += 2 * hops;
        if self.forest.offsets().is_some() || self.is_detailed() {
            self.add_offset_and_report(node, to);
        }
        to
    }

    #[inline(never)]
    fn add_offset_and_report(&mut self, node: Node, to: Node) {
        let mut offset = self.forest.offset(node);
        if to != self.parent(node) {
            // The find takes the old pointer, whose offset is the new one's less the part after `to`.
            offset = self.forest.reduce(offset - self.forest.offset(to));
        }
        let sum = self.sum(self.offset, offset);
        self.offset = sum.map_or(0, |[_, _, total]| total);
        if self.is_detailed() {
            self.report(Step::Hop { node, to, start: self.start, hops: self.hops, sum });
        }
    }

    #[inline(always)]
    pub fn reach_root(&mut self, root: Node) -> Node {
        let offset = self.forest.offsets().map(|_| self.offset);
        self.forest.report(Step::Root { node: root, start: self.start, hops: self.hops, offset });
        root
    }

    #[inline(always)]
    pub fn end(self, root: Node) -> Found {
        let Self { forest, start, hops, offset, last_moved } = self;
        forest.longest_find = forest.longest_find.max(hops);
        if forest.log.is_some() && last_moved.is_some() {
            let after = forest.ancestry(start).count() as u32 - 1;
            forest.report(Step::Settle { node: start, root, before: hops, after });
        }
        if let Some(log) = &mut forest.log {
            log.end_find(root);
        }
        Found { node: start, root, offset }
    }

    pub fn report(&mut self, step: Step) {
        self.forest.report(step);
    }

    fn is_detailed(&self) -> bool {
        self.forest.log.as_ref().is_some_and(|log| !log.is_brief)
    }

    fn sum(&self, left: i32, right: i32) -> Option<Sum> {
        self.forest.offsets().map(|offsets| [left, right, offsets.reduce(left + right)])
    }
}
