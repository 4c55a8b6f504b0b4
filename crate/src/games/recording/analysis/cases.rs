//! Where a program starts again, as it does for each test case.

use super::candidates::Access;
use super::key_map::KeyMap;
use crate::games::recording::file::{Kind, Trace};
use crate::games::recording::values::integer;

/// A shorter run of writes may well be a union that is undone.
const SHORTEST_SWEEP: usize = 3;

/// Whether a write could be making a root, under any convention.
fn may_reset(trace: &Trace, &Access { event, key, value }: &Access) -> bool {
    trace.site(event).kind == Kind::Write && (value == key || integer(value).is_none_or(|number| number <= 0))
}

fn is_uniform(writes: &[Access]) -> bool {
    writes.iter().all(|write| write.value == write.key)
        || writes.iter().all(|write| write.value == writes[0].value)
}

/// Whether the keys are 0 or 1 and the numbers that follow, in any order.
fn is_from_the_start(writes: &[Access]) -> bool {
    let mut keys = KeyMap::for_accesses(writes.len() + 1);
    writes.iter().for_each(|write| keys.insert(write.key, 0));
    let first = i32::from(keys.get(0).is_none());
    (first..first + keys.length as i32).all(|number| keys.get(2 * number).is_some())
}

/// The accesses of each case. A new one starts where the container is replaced, or where a loop resets its cells.
pub fn split_into_cases<'a>(trace: &Trace, accesses: &'a [Access]) -> Vec<&'a [Access]> {
    let (mut cases, mut start, mut next) = (Vec::new(), 0, 0);
    let (mut written, mut is_used) = (KeyMap::for_accesses(accesses.len()), false);
    let mut first_sweep = None;
    for run in accesses.chunk_by(|a, b| may_reset(trace, a) && may_reset(trace, b)) {
        let (kind, site) = (trace.site(run[0].event).kind, trace.event(run[0].event).site);
        let is_sweep = may_reset(trace, &run[0]) && is_uniform(run) && is_from_the_start(run);
        let repeats_first =
            || first_sweep == Some(site) && run.iter().all(|write| trace.event(write.event).site == site);
        let covers_all =
            || run.iter().filter(|write| written.get(write.key).is_some()).count() >= written.length.max(2);
        // Undoing never writes what a cell holds already.
        let is_blind = || run.iter().any(|write| written.get(write.key).is_none_or(|old| old == write.value));
        let starts_again = kind == Kind::Clear
            || (is_sweep
                && (repeats_first() || (run.len() >= SHORTEST_SWEEP && (is_blind() || covers_all()))));
        if starts_again && is_used {
            cases.push(&accesses[start..next]);
            (start, is_used, written) = (next, false, KeyMap::for_accesses(next - start));
        }
        // A dict that makes its nodes as they come may make node 0 or 1 first.
        if is_sweep && !is_used && run.len() > 1 {
            first_sweep.get_or_insert(site);
        }
        if matches!(kind, Kind::Write | Kind::Update) {
            run.iter().for_each(|write| written.insert(write.key, write.value));
        }
        is_used |= !is_sweep && !matches!(kind, Kind::Clear | Kind::Cell);
        next += run.len();
    }
    cases.push(&accesses[start..]);
    cases
}
