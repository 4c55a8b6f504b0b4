//! The moments of a move in Go.

use super::step::Step;
use crate::games::moment::{Moment, MomentKind, Moments};
use crate::union_find::Record;

/// `place` and `neighbours`, then `capture` and `lift` for each group that is taken.
pub(super) fn moments(records: &[Record]) -> Vec<Moment> {
    let mut moments = Moments::default();
    let mut open = MomentKind::Neighbours;
    for (index, step) in
        records.iter().enumerate().filter_map(|(index, record)| Some((index, record.step()?)))
    {
        match step {
            Step::Place { setup: false, .. } => moments.end(MomentKind::Place, index + 1),
            Step::Pass { .. } => moments.end(MomentKind::Pass, index + 1),
            Step::Capture { .. } => {
                moments.end(open, index);
                moments.end(MomentKind::Capture, index + 1);
                open = MomentKind::Lift;
            }
            Step::Place { setup: true, .. } | Step::Erase { .. } => {
                moments.end(open, index);
                open = MomentKind::Setup;
                break;
            }
            _ => {}
        }
    }
    moments.end(open, records.len());
    moments.0
}
