//! A program's move as moments: the call, each find, and each stretch of writes.

use super::step::{Change, Step};
use crate::games::moment::{Moment, MomentKind, Moments};
use crate::union_find::{Record, Step as ForestStep, StepLog};

const MOST_MOMENTS: usize = 6;

/// A fault ends its moment, so that it is not passed over.
fn end_writes(moments: &mut Moments, records: &[Record]) {
    let start = moments.0.last().map_or(0, |last| last.step);
    let is_fault = |record: &Record| {
        matches!(
            record.step(),
            Some(
                Step::Assign { change: Change::Split | Change::Cycle, .. }
                    | Step::Note
                    | Step::Store { noted: true, .. }
            )
        )
    };
    if let Some(index) = records[start..].iter().position(is_fault) {
        moments.end(MomentKind::Answer, start + index + 1);
    }
    let links = records[start..].iter().any(|record| matches!(record.step(), Some(ForestStep::Link { .. })));
    moments.end(if links { MomentKind::Link } else { MomentKind::Answer }, records.len());
}

pub fn moments_of(StepLog { records, finds, .. }: &StepLog) -> Vec<Moment> {
    let mut moments = Moments::default();
    moments.end(MomentKind::Ask, 1);
    for find in finds {
        end_writes(&mut moments, &records[..find.records.start]);
        moments.end_find(records, find.records.end);
    }
    end_writes(&mut moments, records);
    if moments.0.len() > MOST_MOMENTS {
        // The rest takes one moment, or two if it has a fault.
        moments.0.truncate(MOST_MOMENTS - 2);
        end_writes(&mut moments, records);
    }
    moments.0
}
