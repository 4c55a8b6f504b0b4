//! Read-only questions about a run's position. Those that frames ask are bounded by what is in view.

mod focus;
mod fold;
mod nodes;
mod quiz;
mod results;
mod shape;

pub use focus::Focus;
pub use fold::{Item, ItemKind, Room};
pub use nodes::{COLUMNS, Palette};
pub use quiz::{Question, Topic};
pub use results::{Captured, Snapshot};

use crate::forest::Node;
use crate::run::Run;
use crate::step::Step;

/// Built when a picture first asks, so that programs do not pay for them.
#[derive(Default)]
pub(crate) struct Caches {
    shape: shape::Shape,
    /// For each node that is ever the root of more than itself, a number from 1.
    tints: Vec<u8>,
}

impl Run {
    /// Mid-find the shape stays as it was at the find's start, so nodes hold still while pointers move.
    /// Returns the journal's cursor that it shows.
    fn sync_shape(&mut self) -> usize {
        let actual = self.timeline.forest.journal.cursor();
        let (recording, done) = self.timeline.current(&*self.game);
        let cursor = match (recording.records[..done].last(), recording.climbs_begun(done).last()) {
            (Some(record), Some(climb))
                if matches!(record.step, Step::Hop { .. } | Step::Root { .. } | Step::Rewrite { .. }) =>
            {
                climb.cursor as usize
            }
            _ => actual,
        };
        self.caches.shape.sync(&mut self.timeline.forest, &*self.game, cursor);
        cursor
    }

    pub fn fold(&mut self, pins: &[Node], room: Room) -> Vec<Item> {
        self.sync_shape();
        fold::fold(&self.caches.shape, pins, room)
    }
}
