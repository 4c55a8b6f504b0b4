//! A node's offset from its root is conserved by a find.

use super::case::{Case, LONGEST_PATH};
use super::column::{Column, Touch, are_close, shown};
use crate::recording::analysis::Effect;
use crate::recording::review::{Note, Reason};
use crate::recording::values::integer;
use crate::union_find::Node;

/// Later finds are not looked at, since each takes a climb for every law.
const MOST_CHANGES: usize = 5_000;

/// How the values on a way up come to the offset. `Shifted` is a sum where a root holds 1, or anything but 0.
#[derive(Clone, Copy, PartialEq)]
enum Fold {
    Sum,
    Shifted,
    Xor,
    Product,
    Max,
    Min,
}

impl Fold {
    fn offset(self, case: &Case, column: &Column, node: Node, event: u32) -> Option<f64> {
        let path: Vec<Node> = case.path(node, event).collect();
        let (&root, below) = path.split_last().filter(|_| path.len() < LONGEST_PATH)?;
        let base = if self == Self::Shifted { column.value(case, root, event).unwrap_or(0.0) } else { 0.0 };
        let values: Option<Vec<f64>> = below.iter().map(|&node| column.value(case, node, event)).collect();
        values?.into_iter().map(|value| value - base).reduce(|a, b| match self {
            Self::Sum | Self::Shifted => a + b,
            Self::Xor => (a as i64 ^ b as i64) as f64,
            Self::Product => a * b,
            Self::Max => a.max(b),
            Self::Min => a.min(b),
        })
    }
}

/// A node's offset from its root, if offsets are summed.
pub fn summed(case: &Case, column: &Column, node: Node, event: u32) -> Option<f64> {
    if case.is_root(node, event) { Some(0.0) } else { Fold::Shifted.offset(case, column, node, event) }
}

fn is_link_write(case: &Case, write: &Touch) -> bool {
    !case.is_in_find(write.event) && case.is_being_linked(write.node, write.event)
}

fn is_find_write(case: &Case, write: &Touch) -> bool {
    !case.is_root(write.node, write.event)
        && !is_link_write(case, write)
        && (case.is_in_find(write.event)
            || case.ops_before(write.event).iter().rev().take(3).any(|op| op.node == write.node))
}

fn has_fractions(case: &Case, column: &Column) -> bool {
    column.writes().any(|write| {
        write.new.is_some()
            && integer(case.trace.event(write.event).value).is_none()
            && case
                .trace
                .label(case.trace.event(write.event).value)
                .starts_with(|first: char| !first.is_alphabetic())
    })
}

/// A link writes it at the loser and leaves the root alone. The finds use it, or else roots hold what adds nothing.
pub fn is_offset(case: &Case, column: &Column) -> bool {
    let changes_winner = |write: &Touch| {
        write.old != write.new
            && write.old.is_some()
            && case.links_beside(write.event).any(|link| link.roots[1] == write.node)
            && !is_link_write(case, write)
    };
    let is_climbed = column
        .touches
        .iter()
        .any(|touch| case.is_in_find(touch.event) && !case.is_root(touch.node, touch.event));
    let neutral = if has_fractions(case, column) { 1.0 } else { 0.0 };
    let is_neutral =
        |node, event| column.value(case, node, event).is_none_or(|value| value == neutral || value == 0.0);
    let has_bare_roots = case.links.iter().all(|link| is_neutral(link.roots[1], link.event));
    let is_kept_for_losers = column.writes().all(|write| {
        is_link_write(case, write)
            || is_find_write(case, write)
            || write.new == Some(neutral)
            || write.old.is_none()
    });
    column.writes().any(|write| is_link_write(case, write) && write.event >= case.ops[0].event)
        && (is_climbed || (has_bare_roots && is_kept_for_losers))
        && !column.writes().any(|write| {
            changes_winner(write)
                && !(is_climbed
                    && case.is_root(write.node, write.event)
                    && column.sources(case, write).next().is_none())
        })
}

/// The changes that each find makes, to pointers or to the array: their events and their nodes.
fn finds(case: &Case, column: &Column) -> Vec<Vec<(u32, Node)>> {
    let shortcuts = case.ops.iter().filter(|op| op.writes(Effect::Shortcut)).map(|op| (op.event, op.node));
    let writes =
        column.writes().filter(|write| is_find_write(case, write)).map(|write| (write.event, write.node));
    let mut changes: Vec<(u32, Node)> =
        shortcuts.take(MOST_CHANGES).chain(writes.take(MOST_CHANGES)).collect();
    changes.sort_unstable();
    let is_cut = changes.len() >= MOST_CHANGES
        || case.judged_until < case.until
        || case.recording.program.has_halted();
    changes.truncate(MOST_CHANGES);
    let find_of = |&(event, _): &(u32, Node)| {
        (case.find_at(event), case.links.partition_point(|link| link.event < event))
    };
    let mut finds: Vec<Vec<_>> =
        changes.chunk_by(|a, b| find_of(a) == find_of(b)).map(<[_]>::to_vec).collect();
    finds.truncate(finds.len().saturating_sub(is_cut.into()));
    finds
}

fn gcd(mut a: i64, mut b: i64) -> i64 {
    while b != 0 {
        a %= b;
        std::mem::swap(&mut a, &mut b);
    }
    a.abs()
}

/// The first find that a fold does not survive: its index, the highest node that it fails for, and that node's
/// offsets after and before. A sum may be modulo any number that is larger than all that the finds write.
fn first_failure(
    case: &Case,
    column: &Column,
    fold: Fold,
    finds: &[Vec<(u32, Node)>],
) -> Option<(usize, Node, [f64; 2])> {
    let written = column.writes().filter(|write| is_find_write(case, write)).filter_map(|write| write.new);
    let largest = written.fold(1.0, |largest: f64, value| largest.max(value.abs()));
    let mut modulus = 0;
    finds.iter().enumerate().find_map(|(index, changes)| {
        let start = changes[0].0;
        let end = changes[changes.len() - 1].0 + 1;
        let mut nodes: Vec<Node> = changes.iter().map(|&(_, node)| node).collect();
        nodes.sort_by_cached_key(|&node| case.path(node, start).count());
        nodes.into_iter().find_map(|node| {
            let [after, before] = [end, start].map(|event| fold.offset(case, column, node, event));
            let (after, before) = after.zip(before).filter(|&(after, before)| !are_close(after, before))?;
            modulus = gcd(modulus, (after - before) as i64);
            let is_modular = fold == Fold::Sum && (after - before).fract() == 0.0 && modulus as f64 > largest;
            (!is_modular).then_some((index, node, [after, before]))
        })
    })
}

pub fn moved_offset(case: &Case, column: &Column) -> Option<Note> {
    let find_writes = || column.writes().filter(|write| is_find_write(case, write));
    let is_derived = column
        .writes()
        .any(|write| is_link_write(case, write) && column.sources(case, write).next().is_some());
    if find_writes().next().is_none() && !is_derived {
        return None;
    }
    let mut folds = vec![Fold::Sum, Fold::Shifted, Fold::Xor];
    // A find that does nothing would pass for either extreme, and one that adds a root's 0 would wipe out a product.
    folds.extend(
        find_writes()
            .any(|write| write.old != write.new)
            .then_some([Fold::Max, Fold::Min])
            .into_iter()
            .flatten(),
    );
    if case
        .links
        .iter()
        .all(|link| column.value(case, link.roots[1], link.event).is_none_or(|value| value == 1.0))
    {
        folds.insert(if has_fractions(case, column) { 0 } else { folds.len() }, Fold::Product);
    }
    let finds = finds(case, column);
    let failures: Option<Vec<_>> =
        folds.into_iter().map(|fold| first_failure(case, column, fold, &finds)).collect();
    // Of the laws that hold the longest, the likeliest tells the values.
    let (index, node, offsets) = failures?.into_iter().rev().max_by_key(|&(index, ..)| index)?;
    let changes = &finds[index];
    let end = changes[changes.len() - 1].0;
    let own = || changes.iter().filter(|change| change.1 == node).map(|change| change.0);
    let blamed = own().find(|&event| find_writes().any(|write| write.event == event)).or(own().next())?;
    let note =
        column.note(case, Reason::MovedOffset, end, &[node, case.root(node, end)], offsets.map(shown).into());
    Some(Note { line: case.recording.line_of(blamed), ..note })
}

/// A read of a node's offset from its parent, where only a find would have made that its offset from the root.
pub fn partial_offset(case: &Case, column: &Column) -> Option<Note> {
    let is_partial = |read: &&Touch| {
        let &Touch { event, node, .. } = *read;
        let parent = case.parent(node, event);
        let mut beside =
            case.ops_before(event).iter().rev().take(2).chain(case.ops_after(event).iter().take(2));
        !read.is_write()
            && !case.is_in_find(event)
            && !case.is_root(parent, event)
            && !case.is_being_linked(parent, event)
            && summed(case, column, parent, event).is_some_and(|offset| offset != 0.0)
            && !beside.any(|op| op.node == node && !case.is_in_find(op.event))
    };
    let is_kept_up = column.writes().any(|write| is_find_write(case, write))
        || case.ops.iter().all(|op| op.to == op.roots[0] || op.from != op.to || !case.is_in_find(op.event));
    let &Touch { event, node, .. } = column.touches.iter().find(is_partial).filter(|_| is_kept_up)?;
    let nodes = [node, case.parent(node, event), case.root(node, event)];
    Some(column.note(case, Reason::PartialOffset, event, &nodes, vec![column.text(case, node, event)]))
}
