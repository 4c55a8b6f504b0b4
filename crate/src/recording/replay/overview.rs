//! What the panels show of a program: its findings, and the line and the variables at each step.

use super::rules::Replay;
use crate::games::rules::Rules;
use crate::recording::analysis::{Action, Finding, FindingKind};
use crate::recording::file::{AnswerVerdict, Kind, Program};
use crate::recording::review::{KeptArray, Note};
use crate::union_find::Node;
use serde::Serialize;

const MOST_VARIABLES: usize = 12;
const LONGEST_MOVE: usize = 60;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Overview<'a> {
    pub program: &'a Program,
    /// The variable that this case draws, and the line where it is made.
    pub variable: Option<(&'a str, u32)>,
    /// The names of all the forests, each once.
    pub forests: Vec<&'a str>,
    /// Which of its cases this is, from 1, and how many it has.
    pub place: [u32; 2],
    pub findings: &'a [Finding],
    pub verdict: AnswerVerdict,
    /// It gave a wrong answer, crashed or ran out of time, so its findings are faults and not remarks.
    pub went_wrong: bool,
    /// Whether reads are missing from some move on, so that only writes are shown.
    pub lacks_reads: bool,
    pub is_cut: bool,
    pub arrays: &'a [KeptArray],
    /// Whether its moves are those of the problem.
    pub is_aligned: bool,
    /// The right run's link, tie and compression, unless they are the usual ones.
    pub strategy: &'a [String],
    /// The note of this case, and its nodes.
    pub note: Option<(&'a Note, Vec<Node>)>,
    /// The move and the step to open at: the first thing that is known to be wrong in this case, or else its start.
    pub opening: (usize, usize),
}

/// Where the program is at one step.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Frame {
    /// It is 0 where no line is to be lit.
    pub line: u32,
    /// Each with its value.
    pub variables: Vec<(String, String)>,
    /// What the cell held before, at a write.
    pub before: Option<String>,
    /// Whether the move is a call of a function, and not a stretch of lines.
    pub call: bool,
}

impl Replay {
    pub(crate) fn title(&self) -> String {
        match self.analysis.forests.get(self.index).map(|own| (&own.variable.name, own.place)) {
            Some((name, [_, 1])) => name.clone(),
            Some((name, [place, count])) => format!("{name} {place}/{count}"),
            None => String::new(),
        }
    }

    pub fn overview(&self) -> Overview<'_> {
        let recording = &self.analysis.recording;
        let all = &self.analysis.forests;
        let own = all.get(self.index);
        let mut forests: Vec<&str> = all.iter().map(|forest| forest.variable.name.as_str()).collect();
        let mut named = foldhash::HashSet::default();
        forests.retain(|name| named.insert(*name));
        let is_own_fault =
            |finding: &&Finding| finding.case == self.index + 1 && finding.kind != FindingKind::TallTrees;
        let fault = self.analysis.findings.iter().find(is_own_fault);
        let halt = own.and_then(|own| own.script.iter().rposition(|step| step.action == Action::Halt));
        let first_known = self.noted.or(halt).map_or((0, 0), |index| self.own().place_of(index));
        let nodes_of =
            |note: &Note| note.keys.iter().filter_map(|&key| self.own().history.nodes.node(key)).collect();
        let review = self.review();
        Overview {
            program: &recording.program,
            variable: own.map(|own| (own.variable.name.as_str(), own.variable.line)),
            forests,
            place: own.map_or([1, 1], |own| own.place),
            findings: &self.analysis.findings,
            verdict: recording.program.verdict(),
            went_wrong: self.analysis.went_wrong,
            lacks_reads: own.is_some_and(|own| recording.detailed(&own.history) < own.history.ops.len()),
            is_cut: recording.program.is_cut || own.is_some_and(|own| own.history.is_cut),
            arrays: review.map_or(&[], |review| &review.arrays),
            is_aligned: review.is_some_and(|review| !review.moves.is_empty()),
            strategy: review.map_or(&[], |review| &review.strategy),
            note: review.and_then(|review| review.note.as_ref()).map(|note| (note, nodes_of(note))),
            opening: fault.map_or(first_known, |fault| (fault.at_move, fault.step)),
        }
    }

    /// The variables that were noted just before an event.
    fn variables_at(&self, event: u32) -> Vec<(String, String)> {
        let trace = &self.analysis.recording.trace;
        let noted =
            (0..event).rev().take(MOST_VARIABLES).take_while(|&each| trace.site(each).kind == Kind::Variable);
        let named = |each| (trace.site(each).name.clone(), trace.label(trace.event(each).value));
        (event - noted.count() as u32..event).map(named).collect()
    }

    /// The event that a move's opening step stands on: its call, or else its last write, or else its first read.
    fn opening_event(&self, index: usize) -> Option<u32> {
        let own = self.own().moves.get(index)?;
        let steps = self.steps(own);
        let calls = &self.analysis.recording.calls;
        let write = steps.iter().rfind(|step| step.action == Action::Write);
        let first = write.or(steps.first()).filter(|step| step.action != Action::Halt);
        own.call.map(|call| calls.get(call).events.start).or(first.map(|step| step.event))
    }

    /// The problem's move, or a call with its arguments, or else the line of source.
    pub(super) fn text_of(&self, index: usize) -> String {
        let recording = &self.analysis.recording;
        if let Some((_, text)) = self.review().and_then(|review| review.moves.get(index)) {
            return text.clone();
        }
        let Some(event) = self.opening_event(index) else { return "…".into() };
        let site = recording.trace.site(event);
        let text = if site.kind == Kind::Call {
            let values: Vec<String> = self.variables_at(event).into_iter().map(|(_, value)| value).collect();
            format!("{}({})", site.name, if values.is_empty() { "…".into() } else { values.join(", ") })
        } else {
            let line =
                recording.program.source.lines().nth(recording.line_of(event).saturating_sub(1) as usize);
            line.unwrap_or_default().trim().chars().take(LONGEST_MOVE + 1).collect()
        };
        let cut = text.char_indices().nth(LONGEST_MOVE);
        cut.map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
    }

    /// Moves and steps count from 1.
    pub fn frame(&self, number: usize, step: usize) -> Option<Frame> {
        let recording = &self.analysis.recording;
        let index = number.checked_sub(1).filter(|&index| index < self.moves())?;
        let own = &self.own().moves[index];
        let steps = self.steps(own);
        let entry = step.checked_sub(2).filter(|&entry| entry < steps.len());
        let noted = entry.is_some_and(|entry| Some(own.steps.start as usize + entry) == self.noted);
        let step = entry.map(|entry| &steps[entry]);
        let mut frame = Frame { line: 0, variables: Vec::new(), before: None, call: own.call.is_some() };
        let event = match step.or(steps.first()) {
            _ if step.is_none() && frame.call => self.opening_event(index)?,
            Some(step) if step.action != Action::Halt => step.event,
            halt => {
                frame.line =
                    halt.and(recording.program.failure.as_ref()).and_then(|own| own.line).unwrap_or(0);
                return Some(frame);
            }
        };
        let note = self.review().and_then(|review| review.note.as_ref()).filter(|_| noted);
        frame.line = note.map_or(recording.line_of(event), |note| note.line);
        if frame.line == recording.line_of(event) {
            frame.variables = self.variables_at(event);
        }
        let before = step.and_then(|step| match step.action {
            Action::Write | Action::Rewrite => Some(self.op(step)?.values[0]),
            Action::Store { array, node } => self.value_before(array.into(), node, event),
            _ => None,
        });
        frame.before = before.map(|value| recording.trace.label(value));
        Some(frame)
    }
}
