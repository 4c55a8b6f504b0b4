//! Where a program starts again, as it does for each test case.

use super::candidates::Access;
use crate::games::recording::file::{Kind, Trace};
use crate::games::recording::values::{Code, integer};
use foldhash::{HashMap, HashSet};

/// A shorter run of writes may well be a union that is undone.
const SHORTEST_SWEEP: usize = 3;

/// Whether a write could be making a root, under any convention.
fn may_reset(trace: &Trace, &Access { event, key, value }: &Access) -> bool {
    trace.site(event).kind == Kind::Write && (value == key || integer(value).is_none_or(|number| number <= 0))
}

/// Whether the keys are 0 or 1 and the numbers that follow, in any order.
fn is_from_the_start(writes: &[Access]) -> bool {
    let keys: Option<HashSet<i32>> = writes.iter().map(|write| integer(write.key)).collect();
    keys.is_some_and(|keys| {
        let first = i32::from(!keys.contains(&0));
        (first..first + keys.len() as i32).all(|key| keys.contains(&key))
    })
}

/// The accesses of each case. A new one starts where the container is replaced, or where a loop resets its cells.
pub fn split_into_cases<'a>(trace: &Trace, accesses: &'a [Access]) -> Vec<&'a [Access]> {
    let (mut cases, mut start, mut next) = (Vec::new(), 0, 0);
    let (mut written, mut is_used) = (HashMap::<Code, Code>::default(), false);
    let mut first_sweep = None;
    for run in accesses.chunk_by(|a, b| may_reset(trace, a) && may_reset(trace, b)) {
        let (kind, site) = (trace.site(run[0].event).kind, trace.event(run[0].event).site);
        let is_sweep = may_reset(trace, &run[0]) && is_from_the_start(run);
        let repeats_first =
            || first_sweep == Some(site) && run.iter().all(|write| trace.event(write.event).site == site);
        let covers_all =
            || run.iter().filter(|write| written.contains_key(&write.key)).count() >= written.len().max(2);
        // Undoing never writes what a cell holds already.
        let is_blind =
            || run.iter().any(|write| written.get(&write.key).is_none_or(|&old| old == write.value));
        let starts_again = kind == Kind::Clear
            || (is_sweep
                && (repeats_first() || (run.len() >= SHORTEST_SWEEP && (is_blind() || covers_all()))));
        if starts_again && is_used {
            cases.push(&accesses[start..next]);
            (start, is_used, written) = (next, false, HashMap::default());
        }
        if is_sweep && !is_used {
            first_sweep.get_or_insert(site);
        }
        if matches!(kind, Kind::Write | Kind::Update) {
            written.extend(run.iter().map(|write| (write.key, write.value)));
        }
        is_used |= !is_sweep && !matches!(kind, Kind::Clear | Kind::Cell);
        next += run.len();
    }
    cases.push(&accesses[start..]);
    cases
}
