//! A recording that has been read, and what any part of the analysis may ask of it.

use super::calls::Calls;
use super::history::History;
use crate::recording::file::{Ending, Kind, Program, Trace};
use crate::recording::review::CaseReview;
use foldhash::HashMap;

pub struct Recording {
    pub program: Program,
    pub trace: Trace,
    pub calls: Calls,
    /// For each site that has used up its share, the event from which its reads and calls are missing.
    spent: HashMap<u32, u32>,
    /// The events at which a line of the program calls into its own module or header.
    calling_lines: Vec<u32>,
}

impl Recording {
    pub fn new(program: Program, trace: Trace) -> Self {
        let of_kind = |kind| (0..trace.length()).filter(|&event| trace.site(event).kind == kind).collect();
        let [spent, calling_lines]: [Vec<u32>; 2] = [Kind::Spent, Kind::Line].map(of_kind);
        let spent = spent.into_iter().map(|event| (trace.event(event).container, event)).collect();
        Self { program, calls: Calls::of(&trace), spent, calling_lines, trace }
    }

    pub fn review_of(&self, index: Option<usize>) -> Option<&CaseReview> {
        self.trace.review.get(index?)
    }

    /// The line of the program that an event stands at.
    pub fn line_of(&self, event: u32) -> u32 {
        let site = self.trace.site(event);
        let called = self.calling_lines.partition_point(|&calling| calling < event).checked_sub(1);
        if site.is_elsewhere {
            called.map_or(0, |index| self.trace.site(self.calling_lines[index]).line)
        } else {
            site.line
        }
    }

    pub fn spent_at(&self, site: u32) -> Option<u32> {
        self.spent.get(&site).copied()
    }

    pub fn is_detailed(&self, site: u32, event: u32) -> bool {
        self.spent_at(site).is_none_or(|end| event < end)
    }

    /// How many of a case's operations come before any of its reads is missing.
    pub fn detailed(&self, history: &History) -> usize {
        let ends = history.reads().filter_map(|read| self.spent.get(&self.trace.event(read.event).site));
        let end = ends.min().copied().unwrap_or(u32::MAX);
        history.ops.partition_point(|op| op.event < end)
    }

    /// The call that an event is in, and how many of that function's loops.
    pub fn place_of(&self, event: u32) -> (u32, u32) {
        (self.calls.index_at(event), self.trace.site(event).loops)
    }

    pub fn has_exited(&self) -> bool {
        self.program.ending == Some(Ending::Exited) && !self.program.is_cut
    }

    /// Whether the events may end in the middle of a right operation.
    pub fn may_stop_midway(&self) -> bool {
        self.program.is_cut || (self.program.has_halted() && self.program.ending != Some(Ending::Crashed))
    }

    /// Whether it has run out of time or of stack, which is what tall trees cause.
    pub fn is_exhausted(&self) -> bool {
        let has_overflowed = self.program.failure.as_ref().is_some_and(|failure| failure.overflow);
        has_overflowed
            || matches!(self.program.ending, Some(Ending::TimedOut | Ending::Stopped | Ending::StackLimit))
    }
}
