//! What the arrays beside the parents hold at any step, and which step last changed a cell.

use super::rules::Replay;
use crate::recording::analysis::{Action, Cells, ScriptStep};
use crate::recording::review::KeptArray;
use crate::recording::values::{ABSENT, Code};
use crate::union_find::Node;

impl Replay {
    /// What a cell holds just before an event.
    pub(super) fn value_before(&self, array: usize, node: Node, event: u32) -> Option<Code> {
        let review = self.review()?;
        let cells_of = |kept: &KeptArray| {
            Cells::of(self.analysis.candidates.get(&kept.source()).cloned().unwrap_or_default())
        };
        let cells = self.cells.get_or_init(|| review.arrays.iter().map(cells_of).collect()).get(array)?;
        let key = *self.own().history.nodes.keys.get(node as usize)?;
        cells.value_before(&self.analysis.recording.trace, key, event)
    }

    /// How many entries of the script are done after so many steps of a move.
    fn entries_done(&self, number: usize, step: usize) -> usize {
        let own = number.checked_sub(1).and_then(|index| self.own().moves.get(index));
        own.map_or(0, |own| (own.steps.end as usize).min(own.steps.start as usize + step.saturating_sub(1)))
    }

    /// What each of these nodes holds in an array, after so many steps of a move.
    pub fn kept_cells(&self, array: usize, nodes: &[Node], number: usize, step: usize) -> Vec<String> {
        let Some(review) = self.review() else { return Vec::new() };
        let (done, to_come) = self.own().script.split_at(self.entries_done(number, step));
        let is_known =
            done.last().is_none_or(|step| step.event < review.until || step.action == Action::Halt);
        // A find's steps are not in the order of their events, but the writes are.
        let mut known = to_come.iter().take_while(|step| step.event < review.until);
        let event = known
            .find(|step| matches!(step.action, Action::Store { .. }))
            .map_or(review.until, |next| next.event);
        let value = |&node| self.value_before(array, node, event).filter(|_| is_known).unwrap_or(ABSENT);
        nodes.iter().map(|node| self.analysis.recording.trace.label(value(node))).collect()
    }

    /// The move and the step of the last write before this step that changed a cell. `array` is `None` for the parents.
    pub fn last_change(
        &self,
        array: Option<u16>,
        node: Node,
        number: usize,
        step: usize,
    ) -> Option<(usize, usize)> {
        let own = self.analysis.forests.get(self.index)?;
        let changes = |step: &ScriptStep| match (step.action, array) {
            (Action::Write | Action::Rewrite, None) => self.op(step).is_some_and(|op| op.node == node),
            (action, Some(array)) if action == Action::Store { array, node } => {
                let [before, after] =
                    [0, 1].map(|later| self.value_before(array.into(), node, step.event + later));
                before != after
            }
            _ => false,
        };
        let earlier = &own.script[..self.entries_done(number, step).saturating_sub(usize::from(step > 1))];
        Some(own.place_of(earlier.iter().rposition(changes)?))
    }
}
