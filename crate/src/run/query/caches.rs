//! The caches that pictures read.

use crate::run::played::Run;
use crate::union_find::{Array, Record, Step};

/// How many numbers tints go through. Every usual count of colours divides it.
const TINTS: u8 = 240;

impl Run {
    /// Does about `budget` nodes' worth of the work that pictures of this position need. True when none is left.
    /// Without it, the first question that a picture asks does it all.
    pub fn prepare_pictures(&mut self, budget: u32) -> bool {
        let cursor = self.settled_cursor();
        self.subtrees.sync(&mut self.timeline.sets.forest, &*self.game, cursor, budget)
    }

    pub(super) fn sync_subtrees(&mut self) {
        self.prepare_pictures(u32::MAX);
    }

    /// The journal's cursor that `subtrees` shows. During a find it stays at the find's start, so nodes hold still
    /// while pointers move.
    pub(super) fn settled_cursor(&mut self) -> usize {
        if let Some(cursor) = self.held_cursor() {
            return cursor;
        }
        let actual = self.timeline.forest().cursor();
        let (log, done) = self.timeline.current(&*self.game);
        let step = log.records[..done].last().and_then(Record::step);
        match (step, log.finds_begun(done).last()) {
            (Some(Step::Hop { .. } | Step::Root { .. } | Step::Rewrite { .. }), Some(find)) => find.cursor,
            _ => actual,
        }
    }

    /// Numbers sets in the order that they first grow, so that the first several differ and none ever changes.
    pub(super) fn prepare_tints(&mut self) {
        if !self.tints.is_empty() {
            return;
        }
        let forest = self.timeline.forest();
        let mut next = 0;
        self.tints = vec![0; self.game.nodes() as usize];
        for entry in 0..self.timeline.marks().get(self.timeline.length()).cursor {
            if let Some((Array::SIZE, node)) = forest.written_by(entry)
                && self.tints[node as usize] == 0
            {
                next = next % TINTS + 1;
                self.tints[node as usize] = next;
            }
        }
    }

    /// The tint of a root's set, from 0. A node on its own has none.
    pub(super) fn tint(&self, root: u32) -> Option<u8> {
        self.tints[root as usize].checked_sub(1).filter(|_| self.set_size(root) > 1)
    }

    pub(super) fn set_size(&self, root: u32) -> i32 {
        if self.game.keeps_sizes() {
            self.timeline.forest().size(root)
        } else {
            self.subtrees.subtree_size(root) as i32
        }
    }
}
