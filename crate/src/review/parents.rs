//! A parent is the name of its set only if it is the root.

use super::case::{Case, LONGEST_PATH};
use crate::recording::analysis::{OpKind, PointerOp};
use crate::recording::file::Kind;
use crate::recording::review::{Note, Reason};
use crate::union_find::Node;

/// A value that is used as a key is used within so many events, which are mostly its variables.
const SOON: u32 = 24;
/// Each takes a pass over the nodes.
const MOST_WHOLES: usize = 100;

fn note_on(case: &Case, reason: Reason, event: u32, node: Node) -> Note {
    case.note(reason, event, &[node, case.parent(node, event), case.root(node, event)], Vec::new())
}

/// Whether the next place that touches the parents goes on up from this read, or moves its pointer.
fn is_climbed_from(case: &Case, read: &PointerOp) -> bool {
    let site = case.site_index(read.event);
    let calls = &case.recording.calls;
    let has_moved_on = |next: &PointerOp| {
        calls.index_at(next.event) != calls.index_at(read.event) && is_written_at(case, read, next.event)
    };
    case.ops_after(read.event).first().filter(|next| !has_moved_on(next)).is_some_and(|next| {
        match next.kind {
            OpKind::Read if case.site_index(next.event) == site => {
                next.node == read.to && !case.site(read.event).is_name
            }
            OpKind::Read => next.node == read.to || next.node == read.node,
            _ => next.node == read.node,
        }
    })
}

/// Whether the value that was read is the key of a cell that the program writes before an event.
fn is_written_at(case: &Case, read: &PointerOp, until: u32) -> bool {
    (read.event + 1..until.min(read.event + SOON).min(case.trace.length())).any(|event| {
        matches!(case.site(event).kind, Kind::Write | Kind::Update)
            && case.trace.event(event).key == read.values[1]
    })
}

fn is_used_as_key(case: &Case, read: &PointerOp) -> bool {
    is_written_at(case, read, u32::MAX)
}

/// A loop over the nodes looks like a climb wherever a node's parent is the next node, but it goes on past a root.
fn is_sweep(case: &Case, read: &PointerOp) -> bool {
    let site = case.site_index(read.event);
    let run = case.ops_after(read.event).iter().take(LONGEST_PATH);
    let mut run = run.take_while(|next| case.site_index(next.event) == site).zip(read.node + 1..);
    run.clone().all(|(next, node)| next.node == node)
        && run.by_ref().skip_while(|(next, _)| !next.reads_root()).nth(1).is_some()
}

/// The read of another node's parent that this one is compared with, as in `p[a] == p[b]` or `a, b = p[a], p[b]`.
fn partner_of<'a>(case: &Case<'a>, index: usize) -> Option<&'a PointerOp> {
    let read = &case.ops[index];
    let is_partner = |other: &&PointerOp| {
        other.kind == OpKind::Read
            && other.node != read.node
            && case.site_index(other.event) != case.site_index(read.event)
            && case.site(other.event).line == case.site(read.event).line
            && case.recording.place_of(other.event) == case.recording.place_of(read.event)
    };
    [index + 1, index.wrapping_sub(1)].into_iter().filter_map(|other| case.ops.get(other)).find(is_partner)
}

fn misleads(case: &Case, index: usize) -> bool {
    let read = &case.ops[index];
    if read.kind != OpKind::Read || read.to == read.roots[0] || case.is_in_find(read.event) {
        return false;
    }
    let is_name = case.site(read.event).is_name;
    // A line may also read two cells to see whether they are there, or to print them.
    let is_kept = || {
        let text = case.text_at(read.event).trim_start();
        text.contains('=')
            && !["if", "elif", "while", "else", "assert", "print", "cout", "return"]
                .iter()
                .any(|word| text.starts_with(word))
    };
    match partner_of(case, index).filter(|_| is_name || is_kept()) {
        // Two parents tell the truth about two sets, and may lie about one.
        Some(other)
            if is_name || ![read.to, other.to].iter().any(|to| [read.node, other.node].contains(to)) =>
        {
            (other.roots == read.roots && other.to != read.to && (is_name == case.site(other.event).is_name))
                || (!is_name && is_used_as_key(case, read))
        }
        _ if is_climbed_from(case, read) => is_used_as_key(case, read) && is_sweep(case, read),
        _ => is_name || is_used_as_key(case, read),
    }
}

pub fn parent_as_name(case: &Case) -> Option<Note> {
    let read = (0..case.ops.len()).find(|&index| misleads(case, index)).map(|index| &case.ops[index]);
    let counted = |event: u32| {
        let is_deep = |&node: &Node| case.path(node, event).nth(2).is_some();
        let node = case.ops_before(event).iter().map(|op| op.node).filter(is_deep).min()?;
        Some(note_on(case, Reason::ParentsCounted, event, node))
    };
    let wholes = case
        .events_of(Kind::Whole)
        .filter(|&event| case.trace.event(event).container == case.forest.source.0);
    let whole = wholes.take(MOST_WHOLES).find_map(counted);
    let named = read.map(|read| note_on(case, Reason::ParentAsName, read.event, read.node));
    whole.into_iter().chain(named).min_by_key(|note| note.event)
}
