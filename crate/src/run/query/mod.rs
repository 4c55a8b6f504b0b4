//! Read-only questions about a run's position. Those that pictures ask are bounded by what is in view.

mod array_forest;
mod caches;
mod cycle;
mod difference;
mod facts;
mod findings;
mod focus;
mod fold;
mod moments;
mod moves;
mod nodes;
mod origin;
mod placement;
mod places;
mod point_order;
mod quiz;
mod raster;
mod roots;
mod snapshot;

pub use crate::games::question::{Question, Topic};
pub use array_forest::ArrayForest;
pub use difference::{Difference, Divergence};
pub use facts::Facts;
pub use findings::Findings;
pub use focus::{Focus, Marker};
pub use fold::{Item, ItemKind, Room};
pub use moments::{Climb, ShownMoment};
pub use moves::{Bucket, ListedMove, MoveInfo, Position};
pub use nodes::{Members, NodeInfo};
pub use origin::Origin;
pub use places::Event;
pub use raster::Palette;
pub use snapshot::Snapshot;

pub(crate) use array_forest::roots_of;
pub(crate) use difference::first_misplaced;
pub(crate) use placement::{Keying, MOST_NODES};
pub(crate) use point_order::PointOrder;
