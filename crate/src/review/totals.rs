//! A value that is kept at roots is conserved by a link.

use super::case::Case;
use super::column::{Column, Touch, shown};
use super::union::{Law, SUM, Union, unions};
use crate::recording::analysis::Effect;
use crate::recording::file::Kind;
use crate::recording::review::{Note, Reason};
use foldhash::HashMap;

/// What `total[a] += total[a] + total[b]` comes to.
const TWICE: Law = |a, b| 2.0 * a + b;
const EXTREMES: [Law; 2] = [f64::max, f64::min];

/// The first link whose root does not get the sum, if there is evidence that it should.
fn broken_sum(unions: &[Union], is_size: bool) -> Option<Note> {
    let broken = unions.iter().find(|each| !each.conserves(SUM))?;
    if let Some(write) = broken.attempt(SUM).or_else(|| broken.attempt(TWICE)) {
        return broken.note(SUM, Some(write));
    }
    let is_summed =
        unions.iter().any(|each| each.merge(SUM).is_some_and(|write| each.takes_from_loser(write)));
    if is_size && (is_summed || unions[0].nearest_write().is_some()) {
        return broken.note(SUM, broken.nearest_write());
    }
    // A root that takes something else from the loser follows a law that we do not know.
    let takes_other =
        |each: &Union| !each.conserves(SUM) && each.writes().iter().any(|write| each.takes_from_loser(write));
    broken.note(SUM, None).filter(|_| is_summed && !unions.iter().any(takes_other))
}

/// The first link that gives the larger or the smaller of two values to another node than the root.
fn misplaced_extreme(unions: &[Union], law: Law) -> Option<Note> {
    let broken = unions.iter().find(|each| !each.conserves(law))?;
    let write =
        broken.attempt(law).filter(|write| write.kind == Kind::Write && write.node != broken.winner)?;
    broken.note(law, Some(write))
}

/// Each link adds to the root's count and never looks at the loser's, so the first loser with a count loses it.
pub fn dropped_count(case: &Case, column: &Column) -> Option<Note> {
    let unions: Vec<Union> = unions(case, column).collect();
    let addition = |each: &Union| {
        let write = each
            .nearest_write()
            .filter(|write| write.node == each.winner && column.is_change(case, write))?;
        (write.new > write.old && !each.reads_loser()).then_some(*write)
    };
    let additions: Vec<Touch> = unions.iter().map(addition).collect::<Option<_>>()?;
    unions.iter().zip(additions).find_map(|(each, write)| {
        let lost = each.value(each.loser, each.link.event).filter(|&lost| lost > 0.0)?;
        let values = [write.new?, write.new? + lost, write.new?, lost].map(shown).into();
        let note =
            column.note(case, Reason::WrongTotal, write.event.max(each.link.event), &[each.winner], values);
        Some(Note { line: case.recording.line_of(write.event), ..note })
    })
}

/// The first link that leaves a root without the total of its parts.
pub fn broken_link(case: &Case, column: &Column) -> Option<Note> {
    let unions: Vec<Union> = unions(case, column).collect();
    let first_writes: HashMap<_, _> = column.writes().rev().map(|write| (write.node, write.new)).collect();
    // A node may be made only when the input first names it.
    let first_value = |node| column.value(case, node, case.from).or_else(|| *first_writes.get(&node)?);
    let starts_at_one = |node| first_value(node).is_none_or(|value| value == 1.0);
    let is_size = column.index.is_some()
        && unions.iter().all(|each| starts_at_one(each.loser) && starts_at_one(each.winner))
        && unions.first().is_some_and(|first| first.value(first.loser, first.link.event).is_some());
    // A negative rank falls only in a tie, and a negative size at every link.
    let falls_untied = |each: &Union| {
        let loser = each.value(each.loser, each.link.event);
        each.nearest_write().is_some_and(|write| write.kind == Kind::Update && write.old != loser)
    };
    let is_size = is_size || (column.index.is_none() && unions.iter().any(falls_untied));
    let holds = |&law: &Law| {
        unions.iter().all(|each| each.conserves(law)) && unions.iter().any(|each| each.merge(law).is_some())
    };
    if !is_size && EXTREMES.iter().any(holds) {
        return None;
    }
    broken_sum(&unions, is_size).or_else(|| EXTREMES.iter().find_map(|&law| misplaced_extreme(&unions, law)))
}

/// Whether a link gives the root a value from the loser. A swap, which splices two rings, does not count.
pub fn is_merged(case: &Case, column: &Column) -> bool {
    unions(case, column).any(|each| {
        let writes = each.writes();
        let is_swap = |write: &&Touch| {
            let before = write.event.min(each.link.event);
            write.node == each.loser
                && write.new != write.old
                && write.new == each.value(each.winner, before - 1)
        };
        let combines = |write: &&Touch| each.takes_from_loser(write) && column.is_change(case, write);
        let sum = each.merge(SUM);
        let is_summed_apart =
            sum.is_some_and(|sum| sum.kind == Kind::Write && sum.old != sum.new && sum.old != Some(0.0));
        is_summed_apart || (writes.iter().any(combines) && (sum.is_some() || !writes.iter().any(is_swap)))
    })
}

pub fn has_child(case: &Case, touch: &Touch) -> bool {
    case.links.iter().take_while(|link| link.event < touch.event).any(|link| link.roots[1] == touch.node)
}

/// Where an array changes only at roots: its changes at those that a find has just reached, or a link has just kept.
pub fn tallies<'a>(case: &Case, column: &'a Column) -> Vec<&'a Touch> {
    let is_change =
        |write: &&Touch| column.is_change(case, write) || (write.old.is_some() && write.old != write.new);
    let changes = || column.writes().filter(is_change);
    let is_found = |write: &&Touch| {
        case.ops_before(write.event).iter().rev().take(2).any(|op| op.roots[1] == write.node)
    };
    let is_at_roots = changes().all(|write| case.is_root(write.node, write.event));
    changes().filter(|_| is_at_roots).filter(is_found).collect()
}

pub fn is_kept_at_roots(case: &Case, column: &Column) -> bool {
    is_merged(case, column)
        || tallies(case, column).iter().any(|write| column.is_change(case, write) || has_child(case, write))
        || broken_link(case, column).is_some()
}

/// Undoing a link takes the part away from the whole. A write beside it has taken away something else.
pub fn broken_undo(case: &Case, column: &Column) -> Option<Note> {
    // After a shortcut, a node's stale total is no longer that of its tree.
    if case.ops.iter().any(|op| op.writes(Effect::Shortcut) || op.writes(Effect::Leave))
        || !unions(case, column).all(|each| each.conserves(SUM))
    {
        return None;
    }
    case.ops.iter().filter(|op| op.writes(Effect::Detach) && op.from == op.roots[0]).find_map(|op| {
        let from = case.ops_before(op.event).iter().rfind(|other| other.from != other.to)?.event;
        let until = case.ops_after(op.event).iter().find(|other| other.from != other.to);
        let is_wrong = |write: &&Touch| {
            let [whole, part] = [op.from, op.node].map(|node| column.value(case, node, write.event));
            let rest = whole.zip(part).map(|(whole, part)| whole - part);
            let is_reversed = write.node == op.node && write.new == rest.map(|rest| -rest);
            let is_other = write.node == op.from && write.new != rest && part > Some(0.0);
            write.is_write()
                && column.is_change(case, write)
                && write.new < write.old
                && (is_reversed || is_other)
        };
        let write = column.between(from, until.map_or(u32::MAX, |next| next.event)).iter().find(is_wrong)?;
        let whole = column.value(case, op.from, write.event)?;
        let part = column.value(case, op.node, write.event)?;
        let values = [column.value(case, op.from, write.event + 1)?, whole - part, part].map(shown).into();
        let note = column.note(case, Reason::Undone, write.event.max(op.event), &[op.from, op.node], values);
        Some(Note { line: case.recording.line_of(write.event), ..note })
    })
}
