//! A value that is kept at roots is read and changed only at a root.

use super::case::Case;
use super::column::{Column, Touch};
use super::totals::{broken_link, dropped_count, has_child, is_merged, tallies};
use super::union::{SUM, Union, unions};
use crate::recording::analysis::{Effect, PointerOp};
use crate::recording::file::Kind;
use crate::recording::review::{Note, Reason};
use crate::union_find::Node;
use foldhash::{HashMap, HashSet};

/// Calls that take all of an array, and read no cell that is recorded.
const REDUCERS: [&str; 4] = ["max", "min", "sum", "sort"];

/// Whether a read's line compares two of the array's values at a link, as it does to choose which root stays.
fn only_chooses(case: &Case, column: &Column, read: &Touch) -> bool {
    let site = case.site(read.event);
    let compares = || {
        let text = case.text_at(read.event).to_string();
        let text = ["<<", ">>", "->"].iter().fold(text, |text, other| text.replace(other, ""));
        site.is_elsewhere || text.contains(['<', '>']) || text.contains("==")
    };
    let next = column.between(read.event + 1, u32::MAX).first();
    let is_other = |other: &Touch| {
        case.site(other.event).line == site.line
            && case.site_index(other.event) != case.site_index(read.event)
    };
    let is_pair = next.is_some_and(is_other) || column.sources(case, read).any(is_other);
    is_pair && case.links_beside(read.event).next().is_some() && compares()
}

/// Whether a line has a call such as `max(size)` or `max_element(size + 1, size + n)`.
fn reduces(line: &str, name: &str) -> bool {
    line.match_indices(name).any(|(at, _)| {
        let before = &line[..at];
        let after = line[at + name.len()..].trim_start();
        before.ends_with(['(', '.'])
            && after.starts_with([')', '+', ',', '.'])
            && REDUCERS.iter().any(|call| before.contains(call))
    })
}

/// An array that only chooses which root stays cannot make an answer wrong.
fn reaches_answer(case: &Case, column: &Column) -> bool {
    let write_lines: HashSet<u32> = column.writes().map(|write| case.site(write.event).line).collect();
    let mut sites = HashSet::default();
    let reads =
        column.touches.iter().filter(|touch| !touch.is_write() && sites.insert(case.site_index(touch.event)));
    let (choosing, others): (Vec<&Touch>, Vec<&Touch>) =
        reads.partition(|read| only_chooses(case, column, read));
    choosing.is_empty()
        || others.iter().any(|read| !write_lines.contains(&case.site(read.event).line))
        || case.recording.program.source.lines().any(|line| reduces(line, &column.kept.name))
}

/// A loop over all the cells may rightly pass the stale ones, if it only wants the largest.
fn is_harmless_sweep(case: &Case, column: &Column, site: u32) -> bool {
    let reads: Vec<&Touch> =
        column.touches.iter().filter(|touch| case.site_index(touch.event) == site).collect();
    let in_order = reads.windows(2).filter(|pair| pair[1].node == pair[0].node + 1).count();
    if in_order < 2 || 2 * in_order < reads.len() {
        return false;
    }
    let words = case.recording.program.output.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    let printed: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    let values: Vec<f64> = reads.iter().filter_map(|read| read.new).collect();
    let are_printed = !values.is_empty() && printed.windows(values.len()).any(|run| run == values);
    // Stale cells that have been cleared add nothing to a sum.
    let are_cleared = reads.iter().all(|read| read.new == Some(0.0) || case.is_root(read.node, read.event));
    !are_printed && (are_cleared || printed.contains(&values.iter().copied().fold(f64::MIN, f64::max)))
}

struct Strays<'a> {
    case: &'a Case<'a>,
    column: &'a Column<'a>,
    /// The union that has put each node under another, and the event at which the root got its part.
    by_loser: HashMap<Node, Vec<(Union<'a>, Option<u32>)>>,
    /// The events of those merges, if the array is merged at all.
    merges: Option<HashSet<u32>>,
    sweeps: HashMap<u32, bool>,
}

impl Strays<'_> {
    /// The loser's value is wanted until the root has it, and afterwards beside the root's.
    fn is_part_of_union(&self, read: &Touch) -> bool {
        let Self { case, column, .. } = *self;
        let own = self
            .by_loser
            .get(&read.node)
            .and_then(|all| all.iter().rfind(|(each, _)| each.link.event < read.event));
        own.is_some_and(|(each, merge)| {
            let is_root_on_line = |other: &Touch| {
                other.node == each.winner && case.site(other.event).line == case.site(read.event).line
            };
            let mut beside =
                column.sources(case, read).chain(column.between(read.event + 1, u32::MAX).iter().take(2));
            let is_at_hand = case.is_being_linked(read.node, read.event) && each.is_near(read);
            merge.is_some_and(|merge| read.event < merge)
                || (each.is_near(read) && beside.any(is_root_on_line))
                || (is_at_hand && merge.is_none())
        })
    }

    /// Whether a read away from the root is one that a right program makes.
    fn is_meant(&mut self, read: &Touch) -> bool {
        let Self { case, column, .. } = *self;
        let after = case.ops_after(read.event);
        let asks_for_root = |op: &PointerOp| {
            op.node == read.node
                && case.site(op.event).line == case.site(read.event).line
                && !case.is_in_find(op.event)
                && !case.site(op.event).is_name
        };
        let site = case.site_index(read.event);
        case.ops_before(read.event).last().into_iter().chain(after.first()).any(asks_for_root)
            || after.iter().take(2).any(|op| op.node == read.node && op.writes(Effect::Detach))
            || self.is_part_of_union(read)
            || only_chooses(case, column, read)
            || *self.sweeps.entry(site).or_insert_with(|| is_harmless_sweep(case, column, site))
    }

    fn is_doubling(&self, write: &Touch) -> bool {
        let own_reads = self.column.sources(self.case, write).filter(|read| read.node == write.node).count();
        write.is_write()
            && own_reads > usize::from(write.kind == Kind::Write)
            && write.old != write.new
            && write.old.map(|old| 2.0 * old) == write.new
            && self.merges.as_ref().is_some_and(|merges| !merges.contains(&write.event))
    }

    fn note_on(&mut self, touch: &Touch) -> Option<Note> {
        let Self { case, column, .. } = *self;
        let &Touch { event, node, .. } = touch;
        let text = |node, event| column.text(case, node, event);
        if case.is_root(node, event) {
            let values = || vec![text(node, event + 1), text(node, event)];
            return self
                .is_doubling(touch)
                .then(|| column.note(case, Reason::Doubled, event, &[node], values()));
        }
        let root = case.root(node, event);
        if touch.is_write() {
            let is_stray =
                touch.old != touch.new && column.is_change(case, touch) && !case.is_being_linked(node, event);
            return is_stray.then(|| {
                column.note(case, Reason::ChangedOffRoot, event, &[node, root], vec![text(root, event)])
            });
        }
        // A line that goes on to write away from the root has its note there.
        let write = column.between(event + 1, u32::MAX).iter().take(3).find(|next| next.is_write());
        let is_for_write = write.is_some_and(|write| {
            !case.is_root(write.node, write.event) && case.site(write.event).line == case.site(event).line
        });
        let values = vec![text(node, event), text(root, event)];
        let is_stray = values[0] != values[1] && !is_for_write && !self.is_meant(touch);
        is_stray.then(|| column.note(case, Reason::ReadOffRoot, event, &[node, root], values))
    }
}

/// The first link that breaks an array's total, or else the first value that is read or changed away from its root.
pub fn first_fault(case: &Case, column: &Column) -> Option<Note> {
    if !reaches_answer(case, column) {
        return None;
    }
    let broken = broken_link(case, column).or_else(|| dropped_count(case, column));
    let is_merged = broken.is_some() || is_merged(case, column);
    // A program may also copy the total down in its finds, and is then free to read it anywhere.
    let is_copied_down =
        column.writes().any(|write| case.is_in_find(write.event) && !case.is_root(write.node, write.event));
    if is_copied_down || !(is_merged || tallies(case, column).iter().any(|write| has_child(case, write))) {
        return broken;
    }
    let mut by_loser = HashMap::<Node, Vec<_>>::default();
    for each in unions(case, column) {
        let merge = each.merge(SUM).map(|write| write.event);
        by_loser.entry(each.loser).or_default().push((each, merge));
    }
    let merges = is_merged.then(|| by_loser.values().flatten().filter_map(|&(_, merge)| merge).collect());
    let mut strays = Strays { case, column, by_loser, merges, sweeps: HashMap::default() };
    let stray = column.touches.iter().find_map(|touch| strays.note_on(touch));
    broken.into_iter().chain(stray).min_by_key(|note| note.event)
}

/// Where a root's own cell holds minus its size, a line that negates a cell takes it for a root's.
pub fn negated_parent(case: &Case, sizes: &Column) -> Option<Note> {
    let negates = |event: u32| {
        let text = case.text_at(event).replace([' ', '\t'], "").replace("self.", "");
        let cell = format!("{}[", sizes.kept.name);
        let is_test = text.contains("]<") || text.contains("]>");
        !is_test && ["-", "abs("].iter().any(|sign| text.contains(&format!("{sign}{cell}")))
    };
    let mut sites = HashSet::default();
    let mut strays =
        case.reads().filter(|read| !read.reads_root() && sites.insert(case.site_index(read.event)));
    let &PointerOp { event, node, roots: [root, _], values, .. } =
        strays.find(|read| !case.is_in_find(read.event) && negates(read.event))?;
    let values = vec![case.trace.label(values[1]), sizes.text(case, root, event)];
    Some(case.note(Reason::ReadOffRoot, event, &[node, root], values))
}
