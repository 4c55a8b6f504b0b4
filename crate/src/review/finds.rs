//! A find returns a root.

use super::case::{Case, LONGEST_PATH};
use crate::recording::analysis::{Effect, OpKind, PointerOp};
use crate::recording::file::Kind;
use crate::recording::review::{Note, Reason};
use crate::recording::values::Entry;
use crate::union_find::Node;
use foldhash::HashMap;

/// A call that has read a parent, and returns a value.
struct Return<'a> {
    event: u32,
    first_read: &'a PointerOp,
}

/// A find may return its root alone, or as a part of a pair.
fn returned(case: &Case, event: u32, part: usize) -> Option<Node> {
    let value = case.trace.plain(case.trace.event(event).value);
    match case.trace.entry(value) {
        Some(Entry::Tuple(parts)) if case.node(value).is_none() => {
            case.node(case.trace.plain(*parts.get(part)?))
        }
        _ => case.node(value).filter(|_| part == 0),
    }
}

/// The first of a function's returns that is no root, if the function is a find. It is one if it returns a root as it
/// is, never leaves the way up, and does not leave the rest of the climb to its caller.
fn first_short(case: &Case, returns: &[Return], part: usize) -> Option<(u32, Node)> {
    let mut short = Vec::new();
    let mut has_found = false;
    for &Return { event, first_read } in returns {
        let node = returned(case, event, part)?;
        let mut path = case.path(first_read.node, first_read.event);
        if case.is_root(node, event) && node == first_read.roots[0] {
            has_found = true;
        } else if path.any(|above| above == node) {
            short.push((event, node, first_read.node));
        } else if case.path(first_read.node, first_read.event).count() < LONGEST_PATH {
            return None;
        }
    }
    let has_looker_round = |event: u32| {
        let caller = case.recording.calls.get(case.recording.calls.at(event).caller);
        caller.depth > 0 && case.links.iter().all(|link| !caller.events.contains(&link.event))
    };
    let goes_on = |&(event, node, start): &(u32, Node, Node)| {
        case.ops_after(event).first().is_some_and(|next| {
            let relabels = matches!(next.kind, OpKind::Write(Effect::Leave | Effect::Shortcut));
            // A caller that climbs by this function asks it of the same node again, or of the one that it has returned.
            let climbs =
                next.kind == OpKind::Read && [node, start].contains(&next.node) && has_looker_round(event);
            climbs || (relabels && next.node == start)
        })
    };
    let &(event, node, _) = short.first().filter(|_| has_found && !short.iter().all(goes_on))?;
    Some((event, node))
}

pub fn bad_return(case: &Case) -> Option<Note> {
    let calls = &case.recording.calls;
    let mut first_reads = HashMap::default();
    for read in case.reads() {
        first_reads.entry(calls.index_at(read.event)).or_insert(read);
    }
    let mut by_function = HashMap::<u32, Vec<Return>>::default();
    for event in case.events_of(Kind::Result) {
        if let Some(function) = case.function_at(event).filter(|function| case.lookers.contains(function))
            && let Some(&first_read) = first_reads.get(&calls.index_at(event))
        {
            by_function.entry(function).or_default().push(Return { event, first_read });
        }
    }
    let shorts =
        by_function.values().filter_map(|returns| (0..2).find_map(|part| first_short(case, returns, part)));
    let (event, node) = shorts.min()?;
    let name = case.site(calls.at(event).events.start).name.clone();
    Some(case.note(Reason::Returned, event, &[node, case.root(node, event)], vec![name]))
}
