//! The places and the nodes that an author can name.

use super::moves::Position;
use crate::games::{MomentKind, Verdict};
use crate::run::played::Run;
use crate::union_find::{Node, Step};
use strum::EnumString;

/// Something that may happen several times in a run.
#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    /// The end of a moment of that name.
    Cycle,
    Capture,
    /// The end of a find that has moved a pointer.
    Compression,
}

impl Run {
    /// Where an event happens, the first `most` times. The position does not change.
    ///
    /// ```
    /// use rootward::query::Event;
    ///
    /// let mut run = rootward::load("2 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R")?;
    /// assert_eq!(run.places(Event::Cycle, 1)[0].at_move, 4);
    /// # Ok::<(), rootward::Error>(())
    /// ```
    pub fn places(&mut self, event: Event, most: usize) -> Vec<Position> {
        let at_move = self.timeline.at_move();
        let at_step = self.timeline.steps_done();
        let mut places = Vec::new();
        for number in 1..=self.timeline.length() {
            if places.len() < most && self.may_have(event, number) {
                // A move's steps are found by playing it again, which is quick from its own end.
                self.seek(number);
                let place = |step| Position { at_move: number as u32, step: step as u32 };
                places.extend(self.steps_of(event, number).into_iter().map(place));
            }
        }
        self.seek_step(at_move, at_step.unwrap_or(usize::MAX));
        places.truncate(most);
        places
    }

    /// It rules out most moves without playing them again.
    fn may_have(&self, event: Event, number: usize) -> bool {
        match event {
            Event::Cycle => self.timeline.verdict(number) == Some(Verdict::Cycle),
            Event::Capture => self.timeline.verdict(number) == Some(Verdict::Capture),
            Event::Compression => {
                let [before, after] =
                    [number - 1, number].map(|index| self.timeline.marks().get(index).totals);
                let links = u32::from(self.timeline.verdict(number) == Some(Verdict::Linked));
                after.writes - before.writes > links && after.hops > before.hops
            }
        }
    }

    fn steps_of(&mut self, event: Event, number: usize) -> Vec<usize> {
        let kind = match event {
            Event::Cycle => MomentKind::Cycle,
            Event::Capture => MomentKind::Capture,
            Event::Compression => {
                let records = &self.timeline.log(&*self.game, number).records;
                let settles = |&step: &usize| matches!(records[step - 1].step(), Some(Step::Settle { .. }));
                return (1..=records.len()).filter(settles).collect();
            }
        };
        self.moments(number).iter().filter(|moment| moment.kind == kind).map(|moment| moment.step).collect()
    }

    /// The first node with this label. Spaces do not count, so that `(1,2)` finds `(1, 2)`.
    pub fn node_labelled(&self, label: &str) -> Option<Node> {
        let is_visible = |character: &char| !character.is_whitespace();
        let matches = |own: String| own.chars().filter(is_visible).eq(label.chars().filter(is_visible));
        (0..self.game.nodes()).find(|&node| matches(self.game.label(node)))
    }
}
