//! One link, and what the program does with an array round it.

use super::case::Case;
use super::column::{Column, Touch, are_close, shown};
use crate::recording::analysis::PointerOp;
use crate::recording::file::Kind;
use crate::recording::review::{Note, Reason};
use crate::union_find::Node;

/// A union's writes are within so many lines of its link.
const NEAR_LINES: u32 = 4;

/// How the values of two sets come to that of their union.
pub type Law = fn(f64, f64) -> f64;
pub const SUM: Law = |a, b| a + b;

/// A link, and what an array has to do with it.
pub struct Union<'a> {
    case: &'a Case<'a>,
    column: &'a Column<'a>,
    pub link: &'a PointerOp,
    pub loser: Node,
    pub winner: Node,
    /// Those since the link before, and up to the next.
    touches: &'a [Touch],
}

pub fn unions<'a>(case: &'a Case, column: &'a Column) -> impl Iterator<Item = Union<'a>> {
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
    pub fn value(&self, node: Node, event: u32) -> Option<f64> {
        self.column.value(self.case, node, event)
    }

    /// The writes to its two sets, the nearest to the link first.
    pub fn writes(&self) -> Vec<&'a Touch> {
        let is_own =
            |touch: &&Touch| touch.is_write() && self.has(touch.node) && !self.is_of_neighbour(touch);
        let mut writes: Vec<_> = self.touches.iter().filter(is_own).collect();
        writes.sort_by_key(|write| write.event.abs_diff(self.link.event));
        writes
    }

    /// Whether a write is part of the union before or after this one.
    fn is_of_neighbour(&self, write: &Touch) -> bool {
        let is_its = |link: &PointerOp| link.event != self.link.event && link.roots.contains(&write.node);
        !self.case.is_being_linked(self.loser, write.event) && self.case.links_beside(write.event).any(is_its)
    }

    fn has(&self, node: Node) -> bool {
        [self.loser, self.winner].contains(&self.case.root(node, self.link.event))
    }

    pub fn is_near(&self, touch: &Touch) -> bool {
        self.case.site(touch.event).line.abs_diff(self.case.site(self.link.event).line) <= NEAR_LINES
    }

    pub fn nearest_write(&self) -> Option<&'a Touch> {
        self.writes().into_iter().find(|write| self.is_near(write))
    }

    pub fn takes_from_loser(&self, write: &Touch) -> bool {
        write.node == self.winner && self.column.sources(self.case, write).any(|read| read.node == self.loser)
    }

    /// A count that goes up after another find, with no look at the loser, comes to the total only by chance.
    fn is_part(&self, write: &Touch) -> bool {
        self.is_near(write) && (self.case.is_being_linked(self.loser, write.event) || self.reads_loser())
    }

    pub fn reads_loser(&self) -> bool {
        self.touches.iter().any(|touch| !touch.is_write() && touch.node == self.loser && self.is_near(touch))
    }

    /// The write that gives the root the total of both parts.
    pub fn merge(&self, law: Law) -> Option<&'a Touch> {
        let is_merge = |write: &&Touch| {
            let parts = write.old.zip(self.value(self.loser, write.event));
            let is_total = parts.zip(write.new).is_some_and(|((a, b), new)| are_close(law(a, b), new));
            write.node == self.winner && is_total && (self.takes_from_loser(write) || self.is_part(write))
        };
        self.writes().into_iter().find(is_merge)
    }

    pub fn conserves(&self, law: Law) -> bool {
        let [kept, gone] = [self.winner, self.loser].map(|node| self.value(node, self.link.event));
        let takes_more = |write: &&Touch| {
            let mut sources = self.column.sources(self.case, write);
            write.node == self.winner
                && write.old != write.new
                && sources.any(|read| read.node != self.winner)
        };
        self.merge(law).is_some()
            || kept
                .zip(gone)
                .is_none_or(|(kept, gone)| law(kept, gone) == kept && !self.writes().iter().any(takes_more))
    }

    /// A write that puts two of its values together by this law, wherever it puts them.
    pub fn attempt(&self, law: Law) -> Option<&'a Touch> {
        let combines = |write: &&Touch| {
            let sources: Vec<_> =
                self.column.sources(self.case, write).filter(|read| self.has(read.node)).collect();
            let is_part = |read: &&Touch| {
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
            let of = |node| sources.iter().find(|read| read.node == node).and_then(|read| read.new);
            let total = of(self.winner).zip(of(self.loser)).map(|(a, b)| law(a, b));
            sources.iter().any(is_part) || (total.is_some() && total == write.new)
        };
        self.writes().into_iter().filter(|write| self.is_near(write)).find(combines)
    }

    /// `write` is the one to blame, if there is one.
    pub fn note(&self, law: Law, write: Option<&Touch>) -> Option<Note> {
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
