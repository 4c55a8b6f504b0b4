//! Where a program first parts from the right run. The two are compared only in what does not depend on which node
//! became the root: the sets, a group's count, and the difference between two nodes of one set.

use super::alignment::{Beside, has_order};
use super::case::Case;
use super::column::{Column, shown};
use super::sets::{misplaced, note_on_sets};
use super::{counts, offsets};
use crate::games::Verdict;
use crate::recording::review::{Note, Reason, Role};
use crate::text::Family;

/// Each takes a pass over the nodes.
const MOST_COMPARED: usize = 300;

fn compared_moves(case: &Case, beside: &Beside) -> usize {
    // A program that has halted is in the middle of its last move.
    let whole = beside.starts.len()
        - usize::from(case.recording.program.has_halted() && case.until == case.trace.length());
    let judged = (0..whole).take_while(|&index| beside.end_of(case, index) <= case.judged_until).count();
    judged.min(beside.right.timeline.length()).min(MOST_COMPARED)
}

fn set_difference(case: &Case, beside: &mut Beside) -> Option<Note> {
    let moves = compared_moves(case, beside);
    // A program may take the moves in an order of its own, and then comes to the right sets in the end.
    beside.right.seek(beside.right.timeline.length());
    if !beside.is_exact && misplaced(case, beside, case.until, &[]).is_none() {
        return None;
    }
    // Where the order is free, only the end must agree.
    let first = if has_order(&beside.right) { 0 } else { beside.right.timeline.length().saturating_sub(1) };
    (first..moves).find_map(|index| {
        // What a program does with the move that ends its game no longer counts.
        let verdict = beside.right.timeline.verdict(index + 1);
        if verdict == beside.right.game().ends_on() && index + 1 == beside.starts.len() {
            return None;
        }
        beside.right.seek(index + 1);
        let end = beside.end_of(case, index);
        let operands = beside.right.game().operands(index).map_or(Vec::new(), |own| vec![own.a, own.b]);
        note_on_sets(case, misplaced(case, beside, end, &operands)?, end)
    })
}

/// A program may count its offsets up or down, so it is wrong only once neither way fits.
fn offset_difference(case: &Case, column: &mut Column, beside: &mut Beside) -> Option<Note> {
    let mut signs = vec![1, -1];
    for index in 0..compared_moves(case, beside) {
        let Some(operands) = beside.right.game().operands(index) else { continue };
        if beside.right.timeline.verdict(index + 1) != Some(Verdict::Linked) {
            continue;
        }
        beside.right.seek(index + 1);
        let end = beside.end_of(case, index);
        let forest = beside.right.timeline.forest();
        let ours = |node| forest.ancestry(node).map(|above| forest.offset(above)).sum::<i32>();
        let [a, b] = [beside.theirs[operands.a as usize]?, beside.theirs[operands.b as usize]?];
        let link = case.links.iter().find(|link| (beside.starts[index]..end).contains(&link.event))?;
        let writes = column.between(beside.starts[index], end).iter().filter(|touch| touch.is_write());
        let write = writes
            .copied()
            .filter(|write| !case.is_in_find(write.event))
            .max_by_key(|write| write.node == link.node);
        let event = write.map_or(link.event, |write| write.event.max(link.event));
        let [from_a, from_b] = [a, b].map(|node| offsets::summed(case, column, node, event + 1));
        let got = forest.reduce((from_a? - from_b?) as i32);
        let right = |sign: i32| forest.reduce(sign * (ours(operands.a) - ours(operands.b)));
        column.kept.sign = signs[0];
        if signs.iter().all(|&sign| right(sign) != got) {
            let error = right(signs[0]) - got;
            let held = column.value(case, link.node, event + 1)? as i32;
            let meant = if case.root(a, link.event) == link.node { held + error } else { held - error };
            let values = [held, forest.reduce(meant)].map(|value| shown(value.into())).into();
            let line = case.recording.line_of(write.map_or(link.event, |write| write.event));
            return Some(Note {
                line,
                ..column.note(case, Reason::Offset, event, &[link.node, link.to], values)
            });
        }
        signs.retain(|&sign| right(sign) == got);
        column.kept.sign = signs[0];
    }
    None
}

/// It also marks the array that can be compared with the right run. Only a named problem is evidence.
pub fn first_difference(case: &Case, columns: &mut [Column], beside: &mut Beside) -> Option<Note> {
    if beside.starts.is_empty() || case.recording.program.problem.is_none() {
        return None;
    }
    if beside.right.format.family() == Family::Go {
        let moves = compared_moves(case, beside);
        return counts::first_difference(case, columns, beside, moves);
    }
    let sets = set_difference(case, beside);
    let mut labels = columns.iter_mut().filter(|column| column.kept.role == Role::Label);
    let has_offsets = beside.right.timeline.forest().offsets().is_some();
    let only = labels.next().filter(|_| has_offsets && labels.next().is_none());
    let offsets = only.and_then(|column| offset_difference(case, column, beside));
    sets.into_iter().chain(offsets).min_by_key(|note| note.event)
}
