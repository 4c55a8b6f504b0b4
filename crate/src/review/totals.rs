//! A value that is kept at roots is conserved by a link, and is read and changed only at a root.

use super::case::Case;
use super::column::{Column, Touch, are_close, shown};
use crate::recording::analysis::{Effect, PointerOp};
use crate::recording::file::Kind;
use crate::recording::review::{Note, Reason};
use crate::union_find::Node;
use foldhash::HashSet;

/// A union's writes are within so many lines of its link.
const NEAR_LINES: u32 = 4;

type Law = fn(f64, f64) -> f64;
const SUM: Law = |a, b| a + b;

/// A link, and what an array has to do with it.
struct Union<'a> {
    case: &'a Case<'a>,
    column: &'a Column<'a>,
    link: &'a PointerOp,
    loser: Node,
    winner: Node,
    /// Those since the link before, and up to the next.
    touches: &'a [Touch],
}

fn unions<'a>(case: &'a Case, column: &'a Column) -> impl Iterator<Item = Union<'a>> {
    case.links.iter().enumerate().map(move |(index, &link)| {
        let from = index.checked_sub(1).map_or(0, |before| case.links[before].event);
        let until = case.links.get(index + 1).map_or(u32::MAX, |next| next.event);
        Union {
            case,
            column,
            link,
            loser: link.node,
            winner: link.roots[1],
            touches: column.between(from, until),
        }
    })
}

impl<'a> Union<'a> {
    fn value(&self, node: Node, event: u32) -> Option<f64> {
        self.column.value(self.case, node, event)
    }

    /// The writes to its two sets, the nearest to the link first.
    fn writes(&self) -> Vec<&'a Touch> {
        let mut writes: Vec<_> =
            self.touches.iter().filter(|touch| touch.is_write() && self.has(touch.node)).collect();
        writes.sort_by_key(|write| write.event.abs_diff(self.link.event));
        writes
    }

    fn has(&self, node: Node) -> bool {
        [self.loser, self.winner].contains(&self.case.root(node, self.link.event))
    }

    fn is_near(&self, touch: &Touch) -> bool {
        self.case.site(touch.event).line.abs_diff(self.case.site(self.link.event).line) <= NEAR_LINES
    }

    fn takes_from_loser(&self, write: &Touch) -> bool {
        write.node == self.winner && self.column.sources(self.case, write).any(|read| read.node == self.loser)
    }

    /// The write that gives the root the total of both parts.
    fn merge(&self, law: Law) -> Option<&'a Touch> {
        let is_merge = |write: &&Touch| {
            let parts = write.old.zip(self.value(self.loser, write.event));
            let is_total = parts.zip(write.new).is_some_and(|((a, b), new)| are_close(law(a, b), new));
            write.node == self.winner && is_total && (self.is_near(write) || self.takes_from_loser(write))
        };
        self.writes().into_iter().find(is_merge)
    }

    fn conserves(&self, law: Law) -> bool {
        let [kept, gone] = [self.winner, self.loser].map(|node| self.value(node, self.link.event));
        self.merge(law).is_some() || kept.zip(gone).is_none_or(|(kept, gone)| law(kept, gone) == kept)
    }

    /// A write that puts two of its values together by this law, wherever it puts them, and the read of the other.
    fn attempt(&self, law: Law) -> Option<(&'a Touch, &'a Touch)> {
        let source_of = |write: &'a Touch| {
            let sources: Vec<_> =
                self.column.sources(self.case, write).filter(|read| self.has(read.node)).collect();
            let is_part = |read: &&&Touch| {
                let is_total = write
                    .old
                    .zip(read.new)
                    .zip(write.new)
                    .is_some_and(|((a, b), new)| are_close(law(a, b), new));
                // An assignment reads its own cell too.
                let own_reads = sources.iter().filter(|read| read.node == write.node).count();
                let is_other = read.node != write.node || own_reads > usize::from(write.kind == Kind::Write);
                is_total && is_other && (write.kind == Kind::Update || own_reads > 0)
            };
            sources.iter().find(is_part).map(|&read| (write, read))
        };
        self.writes().into_iter().filter(|write| self.is_near(write)).find_map(source_of)
    }

    /// `write` is the one to blame, if there is one.
    fn note(&self, law: Law, write: Option<&Touch>) -> Option<Note> {
        let Self { case, column, link, loser, winner, .. } = *self;
        let before = write.map_or(link.event, |write| write.event.min(link.event));
        let after = write.map_or(link.event, |write| write.event.max(link.event));
        let parts = [self.value(winner, before)?, self.value(loser, before)?];
        let total = shown(law(parts[0], parts[1]));
        let at_root = column.text(case, winner, after + 1);
        if let Some(write) = write.filter(|write| write.node != winner && write.event > link.event) {
            return Some(column.note(
                case,
                Reason::ChangedOffRoot,
                after,
                &[write.node, winner],
                vec![at_root, total],
            ));
        }
        let values = vec![at_root, total, shown(parts[0]), shown(parts[1])];
        let line = case.recording.line_of(write.map_or(link.event, |write| write.event));
        Some(Note { line, ..column.note(case, Reason::WrongTotal, after, &[winner], values) })
    }
}

/// Whether a read's line compares two of the array's values, as it does to choose which root stays.
fn only_chooses(case: &Case, column: &Column, read: &Touch) -> bool {
    let site = case.site(read.event);
    let text =
        case.recording.program.source.lines().nth(site.line.wrapping_sub(1) as usize).unwrap_or_default();
    let compares = ["<<", ">>", "->"].iter().fold(text.to_string(), |text, other| text.replace(other, ""));
    let after = column
        .between(read.event + 1, u32::MAX)
        .first()
        .filter(|next| case.site(next.event).line == site.line);
    let is_pair = after.is_some() || column.sources(case, read).next().is_some();
    is_pair
        && (site.is_elsewhere || compares.contains(['<', '>']) || compares.contains("=="))
        && case.links_beside(read.event).next().is_some()
}

/// An array that only chooses which root stays cannot make an answer wrong.
fn reaches_answer(case: &Case, column: &Column) -> bool {
    let write_lines: HashSet<u32> = column.writes().map(|write| case.site(write.event).line).collect();
    let mut sites = HashSet::default();
    let reads =
        column.touches.iter().filter(|touch| !touch.is_write() && sites.insert(case.site_index(touch.event)));
    let (choosing, others): (Vec<&Touch>, Vec<&Touch>) =
        reads.partition(|read| only_chooses(case, column, read));
    // A call such as `max(size)` reads no cell that is recorded.
    let is_passed_whole = |line: &str| {
        let name = &column.kept.name;
        let mut uses = line
            .match_indices(name.as_str())
            .map(|(at, _)| (&line[..at], line[at + name.len()..].trim_start()));
        uses.any(|(before, after)| {
            before.contains('(')
                && !before.ends_with(char::is_alphanumeric)
                && after.starts_with([')', '+', ','])
                && ["max", "sum", "sort", "min"].iter().any(|word| before.contains(word))
        })
    };
    choosing.is_empty()
        || others.iter().any(|read| !write_lines.contains(&case.site(read.event).line))
        || case.recording.program.source.lines().any(is_passed_whole)
}

/// The first link that leaves a root without the total of its parts.
pub fn broken_link(case: &Case, column: &Column) -> Option<Note> {
    let unions: Vec<Union> = unions(case, column).collect();
    let first = unions.first()?;
    let starts_at_one = |node| column.value(case, node, case.from) == Some(1.0);
    let is_size = column.index.is_some()
        && unions.iter().all(|each| starts_at_one(each.loser) && starts_at_one(each.winner));
    let is_summed =
        unions.iter().any(|each| each.merge(SUM).is_some_and(|write| each.takes_from_loser(write)));
    // A root that takes something else from the loser follows a law that we do not know.
    let has_own_law = unions.iter().any(|each| {
        !each.conserves(SUM)
            && each.writes().iter().any(|write| each.takes_from_loser(write) && each.is_near(write))
    });
    let by_sum = || {
        let broken = unions.iter().find(|each| !each.conserves(SUM))?;
        let near = || broken.writes().into_iter().find(|write| broken.is_near(write));
        match broken.attempt(SUM) {
            Some((write, _)) => broken.note(SUM, Some(write)),
            None if is_size && (is_summed || first.writes().iter().any(|write| first.is_near(write))) => {
                broken.note(SUM, near())
            }
            None if is_summed && !has_own_law => broken.note(SUM, None),
            None => None,
        }
    };
    let by_extreme = |law: Law| {
        let broken = unions.iter().find(|each| !each.conserves(law))?;
        let (write, _) = broken
            .attempt(law)
            .filter(|(write, _)| write.kind == Kind::Write && write.node != broken.winner)?;
        broken.note(law, Some(write))
    };
    let is_extreme = [f64::max as Law, f64::min].iter().any(|&law| {
        unions.iter().all(|each| each.conserves(law)) && unions.iter().any(|each| each.merge(law).is_some())
    });
    if is_extreme {
        return None;
    }
    by_sum().or_else(|| by_extreme(f64::max)).or_else(|| by_extreme(f64::min))
}

/// Whether a write works on what the cell held, and does not simply set it.
fn is_change(case: &Case, column: &Column, write: &Touch) -> bool {
    write.kind == Kind::Update || column.sources(case, write).any(|read| read.node == write.node)
}

/// Whether a link gives the root a value from the loser, and gives the loser none from the root, as a swap would.
fn is_merged(case: &Case, column: &Column) -> bool {
    unions(case, column).any(|each| {
        let writes = each.writes();
        let is_swap = writes.iter().any(|write| {
            write.node == each.loser
                && write.new != write.old
                && write.new == each.value(each.winner, write.event.min(each.link.event) - 1)
                && each.merge(SUM).is_none()
        });
        let is_merge = |write: &&Touch| each.takes_from_loser(write) && is_change(case, column, write);
        !is_swap
            && (writes.iter().any(is_merge)
                || each.merge(SUM).is_some_and(|write| {
                    write.kind == Kind::Write && write.old != write.new && write.old != Some(0.0)
                }))
    })
}

/// The changes that are made at the root which a find has just reached, or which a link has just kept.
fn changes_at_found_roots<'a>(case: &Case, column: &'a Column) -> Option<Vec<&'a Touch>> {
    let changes: Vec<_> = column
        .writes()
        .filter(|write| is_change(case, column, write) || write.old.is_some_and(|old| Some(old) != write.new))
        .collect();
    let is_found = |write: &&Touch| {
        case.ops_before(write.event).iter().rev().take(2).any(|op| op.roots[1] == write.node)
    };
    changes
        .iter()
        .all(|write| case.is_root(write.node, write.event))
        .then(|| changes.into_iter().filter(is_found).collect())
}

pub fn is_kept_at_roots(case: &Case, column: &Column) -> bool {
    let is_tally = |changes: Vec<&Touch>| {
        changes.iter().any(|write| is_change(case, column, write) || has_child(case, write))
    };
    is_merged(case, column)
        || changes_at_found_roots(case, column).is_some_and(is_tally)
        || broken_link(case, column).is_some()
}

fn has_child(case: &Case, touch: &Touch) -> bool {
    case.links.iter().take_while(|link| link.event < touch.event).any(|link| link.roots[1] == touch.node)
}

/// A loop over all the cells may rightly pass the stale ones, if it asks for roots or only wants the largest.
fn is_harmless_sweep(case: &Case, column: &Column, read: &Touch) -> bool {
    let site = case.site_index(read.event);
    let all: Vec<&Touch> =
        column.touches.iter().filter(|touch| case.site_index(touch.event) == site).collect();
    let in_order = all.windows(2).filter(|pair| pair[1].node == pair[0].node + 1).count();
    if in_order < 2 || 2 * in_order < all.len() {
        return false;
    }
    let printed: Vec<f64> =
        (case.recording.program.output.split(|letter: char| !letter.is_ascii_digit() && letter != '-'))
            .filter_map(|word| word.parse().ok())
            .collect();
    let values: Vec<f64> = all.iter().filter_map(|touch| touch.new).collect();
    let largest = values.iter().copied().fold(f64::MIN, f64::max);
    read.new == Some(0.0) || (printed != values && printed.contains(&largest))
}

/// Whether a read away from the root is one that a right program makes.
fn is_meant(case: &Case, column: &Column, read: &Touch) -> bool {
    let line = case.site(read.event).line;
    let on_line = |other: &PointerOp| {
        case.site(other.event).line == line && case.function_at(other.event) == case.function_at(read.event)
    };
    let after = case.ops_after(read.event);
    let mut beside = case.ops_before(read.event).last().into_iter().chain(after.first());
    let asks_for_root = beside.any(|op| op.node == read.node && on_line(op) && !case.is_in_find(op.event));
    let is_undone = after.iter().take(2).any(|op| op.node == read.node && op.writes(Effect::Detach));
    // The loser's value is wanted until the root has it, and afterwards beside the root's.
    let is_part = unions(case, column).filter(|each| each.loser == read.node).any(|each| {
        let is_pending = each.merge(SUM).is_some_and(|merge| read.event < merge.event);
        let with_root = |other: &Touch| other.node == each.winner && case.site(other.event).line == line;
        let near = column.between(read.event.saturating_sub(30), read.event + 30);
        is_pending
            || (each.touches.iter().any(|touch| touch.event == read.event)
                && each.is_near(read)
                && (near.iter().any(with_root) || each.merge(SUM).is_none()))
    });
    asks_for_root
        || is_undone
        || is_part
        || only_chooses(case, column, read)
        || is_harmless_sweep(case, column, read)
}

/// The first value that is read or changed away from its root, or is added to itself.
fn first_stray(case: &Case, column: &Column, is_merged: bool) -> Option<Note> {
    let merges: HashSet<u32> = unions(case, column).filter_map(|each| Some(each.merge(SUM)?.event)).collect();
    let mut meant = HashSet::default();
    column.touches.iter().find_map(|touch| {
        let &Touch { event, node, old, new, .. } = touch;
        let note = |reason, nodes: &[Node], values| Some(column.note(case, reason, event, nodes, values));
        if case.is_root(node, event) {
            let own_reads = column.sources(case, touch).filter(|read| read.node == node).count();
            let is_doubled = touch.is_write()
                && own_reads > usize::from(touch.kind == Kind::Write)
                && old != new
                && old.map(|old| 2.0 * old) == new;
            let values = || vec![column.text(case, node, event + 1), column.text(case, node, event)];
            return note(Reason::Doubled, &[node], values())
                .filter(|_| is_doubled && is_merged && !merges.contains(&event));
        }
        let root = case.root(node, event);
        let at_root = column.text(case, root, event);
        if touch.is_write() {
            let is_stray = old != new && is_change(case, column, touch) && !case.is_being_linked(node, event);
            return note(Reason::ChangedOffRoot, &[node, root], vec![at_root]).filter(|_| is_stray);
        }
        let own = column.text(case, node, event);
        let next = column.between(event + 1, u32::MAX).iter().take(3).find(|next| next.is_write());
        let is_for_write = next.is_some_and(|write| {
            !case.is_root(write.node, write.event) && case.site(write.event).line == case.site(event).line
        });
        if own == at_root || is_for_write || meant.contains(&case.site_index(event)) {
            return None;
        }
        if is_meant(case, column, touch) {
            meant.insert(case.site_index(event));
            return None;
        }
        note(Reason::ReadOffRoot, &[node, root], vec![own, at_root])
    })
}

pub fn first_fault(case: &Case, column: &Column) -> Option<Note> {
    if !reaches_answer(case, column) {
        return None;
    }
    let broken = broken_link(case, column);
    let is_merged = broken.is_some() || is_merged(case, column);
    // A program may also copy the total down in its finds, and is then free to read it anywhere.
    let is_copied_down =
        column.writes().any(|write| case.is_in_find(write.event) && !case.is_root(write.node, write.event));
    let is_tally = || {
        changes_at_found_roots(case, column)
            .is_some_and(|changes| changes.iter().any(|write| has_child(case, write)))
    };
    let stray = (!is_copied_down && (is_merged || is_tally()))
        .then(|| first_stray(case, column, is_merged))
        .flatten();
    broken.into_iter().chain(stray).min_by_key(|note| note.event)
}
