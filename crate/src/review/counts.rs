//! A Go program's groups and their counts, against the right run's.

use super::alignment::Beside;
use super::case::Case;
use super::column::{Column, Touch};
use super::sets::{misplaced, note_on_sets};
use super::union::{SUM, unions};
use crate::games::go::Go;
use crate::recording::file::Kind;
use crate::recording::review::{Note, Reason, Role};
use crate::union_find::Node;
use foldhash::HashSet;
use std::ops::Range;

/// A group of the right run after a move.
struct Group {
    /// One of its stones, as the program's node.
    stone: Node,
    size: i32,
    /// Its stalks, and the empty points that they lead to. A program may count either.
    counts: [i32; 2],
}

fn groups_after(beside: &mut Beside, index: usize) -> Vec<Group> {
    beside.right.seek(index + 1);
    let forest = beside.right.timeline.forest();
    let group_of = |root: Node| {
        let liberties = beside.right.game_as::<Go>()?.liberties(forest, root);
        let counts = [beside.right.game().carried(forest, root), liberties.len() as i32];
        Some(Group { stone: beside.theirs[root as usize]?, size: forest.size(root), counts })
    };
    beside.right.snapshot().roots.into_iter().filter_map(group_of).collect()
}

fn count_of(case: &Case, column: &Column, group: &Group, event: u32) -> Option<f64> {
    column.value(case, case.root(group.stone, event), event)
}

/// How well an array passes for the counts: it has a group's count, or falls as that does when a stone lands beside it.
fn likeness(case: &Case, column: &Column, beside: &Beside, states: &[Vec<Group>]) -> usize {
    let at = |index: usize, group: &Group| count_of(case, column, group, beside.end_of(case, index));
    let all = || {
        states.iter().enumerate().flat_map(|(index, groups)| groups.iter().map(move |group| (index, group)))
    };
    let agrees = |&(index, group): &(usize, &Group)| {
        let before = index
            .checked_sub(1)
            .and_then(|last| Some((last, states[last].iter().find(|own| own.stone == group.stone)?)));
        let falls_alike = before.is_some_and(|(last, old)| {
            let fall = at(last, old).zip(at(index, group)).map(|(old, new)| old - new);
            old.size == group.size
                && old.counts[0] > group.counts[0]
                && fall == Some((old.counts[0] - group.counts[0]).into())
        });
        falls_alike || at(index, group) == Some(group.counts[0].into())
    };
    let is_size = all().all(|(index, group)| at(index, group) == Some(group.size.into()));
    if is_size || column.kept.role != Role::Badge { 0 } else { all().filter(agrees).count() }
}

/// The one line that has changed a group's count in a move, leaving out those that only set or pool a count.
/// If there are several, it is the one that has not yet been part of a right move.
fn blamed<'a>(case: &Case, column: &'a Column, root: Node, start: u32, end: u32) -> Option<&'a Touch> {
    let line_of = |write: &Touch| case.recording.line_of(write.event);
    let is_own = |write: &&Touch| {
        write.is_write()
            && case.root(write.node, end) == root
            && !(write.kind == Kind::Write && write.new == Some(0.0))
    };
    let pools = |write: &&Touch| column.sources(case, write).any(|read| read.node != write.node);
    let mut suspects: Vec<&Touch> =
        column.between(start, end).iter().filter(is_own).filter(|write| !pools(write)).collect();
    let has_one_line = |writes: &[&Touch]| writes.iter().all(|write| line_of(write) == line_of(writes[0]));
    if !has_one_line(&suspects) {
        let proven: HashSet<u32> = column.writes().filter(|write| write.event < start).map(line_of).collect();
        suspects.retain(|write| !proven.contains(&line_of(write)));
    }
    suspects.last().copied().filter(|_| has_one_line(&suspects))
}

/// A link of this move that has left at its loser just what the group now lacks.
fn unpooled(case: &Case, column: &Column, root: Node, events: Range<u32>, lost: Option<f64>) -> Option<Note> {
    // A program that counts afresh after its links has no need to pool.
    let is_recount = |write: &Touch| {
        write.kind == Kind::Write
            && !column.is_change(case, write)
            && case.links.iter().any(|link| (events.start..write.event).contains(&link.event))
    };
    if column
        .between(events.start, events.end)
        .iter()
        .any(|write| is_recount(write) && write.new != Some(0.0))
    {
        return None;
    }
    let mut own = unions(case, column)
        .filter(|each| events.contains(&each.link.event) && case.root(each.loser, events.end) == root);
    let broken = own.find(|each| !each.conserves(SUM) && each.value(each.loser, each.link.event) == lost)?;
    broken.note(SUM, broken.attempt(SUM))
}

pub fn first_difference(
    case: &Case,
    columns: &mut [Column],
    beside: &mut Beside,
    moves: usize,
) -> Option<Note> {
    // Where a point that is played again is the same node, the start of that move is in doubt.
    let mut played = HashSet::default();
    let fresh = beside.theirs.iter().take_while(|node| node.is_some_and(|node| played.insert(node))).count();
    let moves = if fresh < beside.theirs.len() { moves.min(fresh.saturating_sub(1)) } else { moves };
    let states: Vec<Vec<Group>> = (0..moves).map(|index| groups_after(beside, index)).collect();
    let scored = columns.iter_mut().map(|column| (likeness(case, column, beside, &states), column));
    let mut counts =
        scored.filter(|(score, _)| *score > 0).max_by_key(|(score, _)| *score).map(|(_, column)| column);
    if let Some(column) = &mut counts {
        column.kept.sign = 1;
    }
    let mut measures = vec![0, 1];
    for (index, groups) in states.iter().enumerate() {
        beside.right.seek(index + 1);
        let start = beside.starts[index];
        let end = beside.end_of(case, index);
        if let Some(pair) = misplaced(case, beside, end, &[]) {
            return note_on_sets(case, pair, end);
        }
        let Some(column) = counts.as_deref_mut() else { continue };
        let differing = |measure: usize, event: u32| {
            groups.iter().find(|group| {
                count_of(case, column, group, event)
                    .is_some_and(|own| own != f64::from(group.counts[measure]))
            })
        };
        // The next move may begin at a neighbour, before it touches its own stone.
        let writes = column.between(start, end).iter().rev().filter(|touch| touch.is_write());
        let cuts = writes.take_while(|write| write.new < write.old && index + 1 < beside.starts.len());
        let times: Vec<u32> = [end].into_iter().chain(cuts.map(|write| write.event)).collect();
        let time_of =
            |measure: usize| times.iter().copied().find(|&event| differing(measure, event).is_none());
        let fits = |&measure: &usize| time_of(measure).is_some();
        if !measures.iter().any(fits) {
            let group = differing(measures[0], end)?;
            let root = case.root(group.stone, end);
            let lost = count_of(case, column, group, end).map(|own| f64::from(group.counts[0]) - own);
            if let Some(note) = unpooled(case, column, root, start..end, lost) {
                return Some(note);
            }
            let values = vec![column.text(case, root, end), group.counts[measures[0]].to_string()];
            let line =
                blamed(case, column, root, start, end).map_or(0, |write| case.recording.line_of(write.event));
            let last = column
                .between(start, end)
                .iter()
                .rfind(|touch| touch.is_write())
                .map_or(start, |write| write.event);
            let event = case
                .ops_before(end)
                .iter()
                .rfind(|op| op.from != op.to)
                .map_or(last, |op| op.event.max(last));
            return Some(Note { line, ..column.note(case, Reason::Count, event, &[root], values) });
        }
        measures.retain(fits);
        if let Some(cut) = time_of(measures[0]).filter(|&time| time < end) {
            let find = case.find_starts.iter().copied().rfind(|&find| find < cut);
            let is_its_own =
                |&find: &u32| find > start && column.between(find, cut).iter().all(|touch| !touch.is_write());
            beside.starts[index + 1] = find.filter(is_its_own).unwrap_or(cut);
        }
        column.kept.sign = i32::from(measures[0] == 0);
    }
    None
}
