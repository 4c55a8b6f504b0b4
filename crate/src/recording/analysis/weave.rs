//! Weaving the review into a forest's steps: the writes to its other arrays, its note, and the problem's own moves.

use super::candidates::Candidates;
use super::forest::ProgramForest;
use super::moves::Move;
use super::recording::Recording;
use super::script::{Action, ScriptStep};
use crate::recording::file::Kind;
use crate::recording::review::CaseReview;
use crate::sorting::sort_by_key;

impl ProgramForest {
    /// The steps that are about no pointer, in order.
    fn asides(&self, recording: &Recording, candidates: &Candidates, review: &CaseReview) -> Vec<ScriptStep> {
        let mut asides = Vec::new();
        for (kept, array) in review.arrays.iter().zip(0..u16::MAX) {
            let accesses = candidates.get(&kept.source()).map_or(&[][..], Vec::as_slice);
            let later = &accesses[accesses.partition_point(|access| access.event < review.from)..];
            for access in later.iter().take_while(|access| access.event < review.until) {
                if let Kind::Write | Kind::Update = recording.trace.site(access.event).kind
                    && let Some(node) = self.history.nodes.node(access.key)
                {
                    asides.push(ScriptStep::aside(Action::Store { array, node }, access.event));
                }
            }
        }
        if let Some(note) = review.note.as_ref().filter(|note| note.event < recording.trace.length()) {
            // A write that is itself at fault needs no step but its own.
            let is_it =
                |step: &ScriptStep| step.event == note.event && recording.line_of(step.event) == note.line;
            let has_step = asides.iter().any(is_it);
            asides.extend((!has_step).then_some(ScriptStep::aside(Action::Note, note.event)));
        }
        sort_by_key(&mut asides, |step| step.event.into());
        asides
    }

    pub fn weave(&mut self, recording: &Recording, candidates: &Candidates, review: &CaseReview) {
        let mut asides = self.asides(recording, candidates, review).into_iter().peekable();
        let start_of = |own: &Move| match own.call {
            Some(call) => (recording.calls.get(call).events.start, own.call),
            None => (self.script[own.steps.start as usize].event, None),
        };
        let mut starts: Vec<(u32, Option<u32>)> = match review.moves.is_empty() {
            true => self.moves.iter().map(start_of).collect(),
            false => review.moves.iter().map(|&(event, _)| (event, None)).collect(),
        };
        starts.extend((starts.is_empty() && asides.peek().is_some()).then_some((0, None)));

        let mut script = Vec::new();
        for &step in &self.script {
            script.extend(std::iter::from_fn(|| asides.next_if(|aside| aside.event < step.event)));
            script.push(step);
        }
        script.extend(asides);

        let mut end = 0;
        self.moves.clear();
        for (index, &(_, call)) in starts.iter().enumerate() {
            let next = starts.get(index + 1).map_or(u32::MAX, |&(event, _)| event);
            let start = end;
            end += script[start..].iter().take_while(|step| step.event < next).count();
            self.moves.push(Move { steps: start as u32..end as u32, call });
        }
        self.script = script;
    }

    /// The halt is a move of its own, unless the moves are the problem's.
    pub fn add_halt(&mut self, is_own_move: bool) {
        let index = self.script.len() as u32;
        self.script.push(ScriptStep::aside(Action::Halt, u32::MAX));
        match self.moves.last_mut().filter(|_| !is_own_move) {
            Some(last) => last.steps.end += 1,
            None => self.moves.push(Move { steps: index..index + 1, call: None }),
        }
    }

    /// The move and the step, both from 1, of an entry of the script. Each move has an opening step before those.
    pub fn place_of(&self, index: usize) -> (usize, usize) {
        let number = self.moves.partition_point(|each| each.steps.end as usize <= index);
        (number + 1, index - self.moves[number].steps.start as usize + 2)
    }

    /// The entry of the script at which the note shows.
    pub fn step_of_note(&self, review: &CaseReview) -> Option<usize> {
        let event = review.note.as_ref()?.event;
        self.script.iter().rposition(|step| step.op.is_none() && step.event == event)
    }
}
