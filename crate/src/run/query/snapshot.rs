//! The whole position, for programs.

use super::roots::Roots;
use crate::games::Verdict;
use crate::games::go::{Captured, Go};
use crate::run::played::Run;
use crate::union_find::Node;

/// The forest as it stands, by node. In Go, only the stones placed so far.
#[derive(Debug, Default, PartialEq)]
pub struct Snapshot {
    /// A root is its own parent.
    pub parent: Vec<Node>,
    pub rank: Vec<i32>,
    /// Current at roots only.
    pub size: Vec<i32>,
    /// Ascending, without captured groups.
    pub roots: Vec<Node>,
    /// A node's value less its parent's.
    pub offset: Vec<i32>,
    /// What a root holds for its set, such as Go's count of pseudo-liberties.
    pub carried: Vec<i32>,
}

impl Run {
    /// The whole forest. Its cost grows with the number of nodes.
    pub fn snapshot(&self) -> Snapshot {
        let forest = self.timeline.forest();
        let game = self.game();
        let mut snapshot = Snapshot::default();
        for node in 0..game.created(forest) {
            snapshot.parent.push(game.pointer(forest, node));
            snapshot.rank.push(forest.rank(node));
            snapshot.size.push(forest.size(node));
            snapshot.offset.push(forest.offset(node));
            snapshot.carried.push(game.carried(forest, node));
            if game.pointer(forest, node) == node && game.is_present(forest, node) {
                snapshot.roots.push(node);
            }
        }
        if !game.keeps_sizes() && self.mistake().is_none() {
            let mut roots = Roots::new(forest);
            let nodes = 0..game.created(forest);
            snapshot.size.fill(0);
            nodes.for_each(|node| snapshot.size[roots.of(node) as usize] += 1);
        }
        snapshot
    }

    /// The groups of stones that the current move has removed so far.
    pub fn captured(&mut self) -> Vec<Captured> {
        if self.timeline.verdict(self.timeline.at_move()) != Some(Verdict::Capture) {
            return Vec::new();
        }
        let (_, done) = self.timeline.current(&*self.game);
        let records = &self.timeline.last_log().records[..done];
        self.game_as::<Go>().map_or(Vec::new(), |go| go.captured(self.timeline.forest(), records))
    }
}
