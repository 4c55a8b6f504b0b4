//! Whether a case behaves as a forest. Its name plays no part.
//!
//! Other arrays are climbed too, such as a search's parents, and others hold small numbers, such as ranks.
//! What sets a forest apart is that the program looks for roots before it links.

use super::history::{History, OpKind, PointerOp};
use super::pointers::Effect;
use super::recording::Recording;
use super::site_roles::SiteRoles;
use crate::recording::values::{ABSENT, integer};
use foldhash::HashSet;

/// In an array of zeros, fewer hops than this may be chance, unless they are in a function of their own.
const CONVINCING_HOPS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    NoForest,
    /// It is drawn, but not judged.
    Perhaps,
    /// No find has had to climb, but every union has looked first.
    Likely,
    Certain,
}

/// The last time that a node came up in a read.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Seen {
    /// One more than the unions before it, so that 0 is never.
    turn: usize,
    depth: u32,
}

/// How many unions there were after the first read, and what had been read just before them.
#[derive(Default)]
struct Tally {
    unions: usize,
    /// A climb had reached one of the two roots, and how often in a function of its own.
    found: usize,
    found_by_call: usize,
    /// Both roots had been read.
    checked: usize,
    /// A function had been called that read the new root.
    asked: usize,
}

fn tally(recording: &Recording, history: &History, roles: &SiteRoles, faults: &[usize]) -> Tally {
    let unseen = vec![Seen::default(); history.given.len()];
    let mut as_value = unseen.clone();
    let mut as_found = unseen;
    let mut tally = Tally::default();
    let mut has_read = false;
    for (index, op) in history.ops.iter().enumerate().take(recording.detailed(history)) {
        let now = Seen { turn: tally.unions + 1, depth: recording.calls.at(op.event).depth };
        if op.kind == OpKind::Read {
            has_read = true;
            // A later read by the caller, such as of a size, does not undo what a call has found.
            as_value[op.to as usize] = as_value[op.to as usize].max(now);
            if op.reads_root() && roles.climbers.contains(&recording.trace.event(op.event).site) {
                as_found[op.node as usize] = now;
            }
        } else if has_read && (op.writes(Effect::Link) || faults.binary_search(&index).is_ok()) {
            let is_fresh = |seen: &Seen| seen.turn == now.turn;
            let is_by_call = |seen: &Seen| is_fresh(seen) && seen.depth > now.depth;
            let found = op.roots.map(|root| as_found[root as usize]);
            let target = as_value[op.roots[1] as usize];
            tally.unions += 1;
            tally.found += usize::from(found.iter().any(is_fresh));
            tally.found_by_call +=
                usize::from(found.iter().any(|seen| is_fresh(seen) && seen.depth != now.depth));
            tally.checked += usize::from(is_fresh(&target) && is_fresh(&as_value[op.roots[0] as usize]));
            tally.asked += usize::from(is_by_call(&target));
        }
    }
    tally
}

/// Whether the cells are counts, such as ranks or sizes: they start alike, or they only grow by one.
fn holds_counts(history: &History) -> bool {
    let mut starts = history.given.iter().map(|&(value, _)| value).filter(|&value| value != ABSENT);
    let first = starts.next().filter(|&value| integer(value) > Some(0));
    let start_alike = starts.clone().count() > 0 && starts.all(|value| Some(value) == first);
    let mut moves = history.ops.iter().filter(|op| matches!(op.kind, OpKind::Write(_)) && op.from != op.to);
    let adds_one = |op: &PointerOp| {
        let [old, new] = op.values.map(integer);
        !history.was_own_parent(op) && old >= Some(0) && new == old.map(|old| old + 1)
    };
    start_alike || moves.all(adds_one)
}

/// A search gives a parent only to a node with no children, and climbs only when it is done.
fn is_like_search(history: &History, first_climb: u32) -> bool {
    let mut parents = HashSet::default();
    history.ops.iter().filter(|op| op.from != op.to).all(|op| {
        parents.insert(op.to);
        op.event < first_climb && !parents.contains(&op.node)
    })
}

/// A heap's array of children is climbed too. Its cells start at 0, and are moved and cleared all the time.
fn holds_children(history: &History, faults: &[usize]) -> bool {
    let is_cleared =
        |op: &&PointerOp| op.writes(Effect::Detach) && op.values[1] == 0 && !history.nodes.is_zero_a_node;
    !faults.is_empty() && 4 * history.ops.iter().filter(is_cleared).count() >= history.links().count()
}

/// How much a case with no union, or no find, looks like a forest that has been set up: every cell is a root of the same kind.
pub fn unjoined_roots(recording: &Recording, history: &History) -> usize {
    let cells = || history.given.iter().zip(&history.nodes.keys).map(|(&(value, _), &key)| (value, key));
    let made = history.ops.iter().filter(|op| op.writes(Effect::Mark)).map(|op| (op.values[1], op.node));
    let own = cells().filter(|&(value, key)| value == key).count()
        + made.filter(|&(value, node)| value == history.nodes.keys[node as usize]).count();
    let is_asked = history.reads().any(|read| recording.calls.at(read.event).depth > 0);
    let marked = cells().filter(|&(value, _)| is_asked && integer(value) == Some(-1)).count();
    let roots = own.max(marked);
    // Cell 0 is often left as it was.
    let is_unjoined = history.ops.iter().all(|op| op.to == op.node);
    // A program that never climbs shows no find, and is wrong for that very reason.
    let never_climbs = recording.program.is_wrong && own > 2 && history.links().next().is_some();
    let is_whole = roots + 1 >= history.given.len() && (is_unjoined || never_climbs);
    if is_whole && (roots > 1 || is_asked) { roots * (1 + usize::from(is_asked)) } else { 0 }
}

pub fn confidence_in(
    recording: &Recording,
    history: &History,
    roles: &SiteRoles,
    faults: &[usize],
) -> Confidence {
    let is_climb = |read: &&PointerOp| roles.climbers.contains(&recording.trace.event(read.event).site);
    let climbs = || history.reads().filter(is_climb);
    let is_stuck = history.ends_with_cycle && climbs().any(|read| read.is_in_cycle);
    if history.ops.iter().any(|op| op.writes(Effect::Cycle) && op.to == op.node) {
        return Confidence::Certain;
    }
    // No find comes back from a cycle, so a program that does is walking something else.
    if history.links().next().is_none()
        || holds_counts(history)
        || holds_children(history, faults)
        || (is_stuck && recording.has_exited())
    {
        return Confidence::NoForest;
    }
    let Tally { unions, found, found_by_call, checked, asked } = tally(recording, history, roles, faults);
    let has_own_roots = history.links().all(|link| history.was_own_parent(link));
    let is_convincing = history.links().all(|link| link.values[0] != 0 || history.was_own_parent(link))
        || found_by_call > 0
        || roles.hops >= CONVINCING_HOPS;
    if is_stuck || (found > 0 && 3 * found >= unions && is_convincing) {
        return Confidence::Certain;
    }
    let starts_apart = history.given.iter().zip(0..).all(|(&(_, parent), node)| parent == node);
    let is_quick_find = !roles.scanners.is_empty();
    let has_looked =
        asked == unions || (has_own_roots && checked == unions && (faults.is_empty() || is_quick_find));
    if unions > 0 && starts_apart && has_looked {
        return Confidence::Likely;
    }
    // The program links without looking, which is a common mistake.
    let first_climb = climbs().next().map_or(u32::MAX, |read| read.event);
    match has_own_roots && starts_apart && climbs().filter(|read| read.reads_root()).count() > 1 {
        true if is_like_search(history, first_climb) && !recording.program.is_wrong => Confidence::Perhaps,
        true => Confidence::Likely,
        false => Confidence::NoForest,
    }
}
