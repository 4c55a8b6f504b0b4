//! Where a program starts again, as it does for each test case.

use super::candidates::Access;
use super::key_map::KeyMap;
use super::nodes::is_zero_a_node;
use crate::recording::file::{Kind, Trace};
use crate::recording::values::integer;

/// A shorter run of writes may well be a union that is undone.
const SHORTEST_SWEEP: usize = 3;
/// The most cells that a loop sets up in one turn, as when each node has a friend, a prey and an enemy.
const LONGEST_TURN: usize = 4;

/// The stretches of writes that could be making roots, under any convention, and each other access alone.
fn runs_of<'a>(
    trace: &Trace,
    accesses: &'a [Access],
    may_reset: impl Fn(&Access) -> bool,
) -> Vec<&'a [Access]> {
    let site_of = |access: &Access| trace.event(access.event).site;
    let mut runs = Vec::new();
    for run in accesses.chunk_by(|a, b| may_reset(a) && may_reset(b)) {
        // The last writes of one case may run into the loop that sets up the next.
        let is_in_loop = |index: usize| {
            run[index + 1..].iter().take(LONGEST_TURN).any(|later| site_of(later) == site_of(&run[index]))
        };
        let (before, sweep) = run.split_at((0..run.len()).find(|&index| is_in_loop(index)).unwrap_or(0));
        runs.extend(before.chunks(1).chain([sweep]));
    }
    runs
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
    let mut cases = Vec::new();
    let mut start = 0;
    let mut next = 0;
    let mut written = KeyMap::for_accesses(accesses.len());
    let mut is_used = false;
    let mut first_sweep = None;
    let highest_mark = if is_zero_a_node(trace, accesses) { -1 } else { 0 };
    let may_reset = |&Access { event, key, value }: &Access| {
        trace.site(event).kind == Kind::Write
            && (value == key || integer(value).is_none_or(|number| number <= highest_mark))
    };
    for run in runs_of(trace, accesses, may_reset) {
        let kind = trace.site(run[0].event).kind;
        let site = trace.event(run[0].event).site;
        let is_sweep = may_reset(&run[0]) && is_uniform(run) && is_from_the_start(run);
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
