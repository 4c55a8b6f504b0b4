//! Questions about the steps to come, marked against what the engine then does.

use crate::forest::{Compress, Node, Record};
use crate::run::Run;
use crate::step::{Operation, Step};
use serde::Serialize;
use tsify::Tsify;

/// More pointers than this do not fit in the picture where they must be picked.
const MOST_PICKS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Answered with one node.
    Root,
    Keep,
    /// Answered with any number of nodes.
    Rewrites,
    Captures,
    /// Answered with 1 for yes or 0 for no.
    Cycle,
    Same,
    Lie,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Question {
    pub topic: Topic,
    pub about: [Node; 2],
    /// For captures, the root of each group that falls.
    pub answer: Vec<Node>,
}

fn rewritten(records: &[Record]) -> Vec<Node> {
    let node = |record: &Record| if let Step::Rewrite { node, .. } = record.step { Some(node) } else { None };
    records.iter().filter_map(node).take(MOST_PICKS + 1).collect()
}

impl Run {
    /// The question to ask before the next step, if that step is a telling one.
    pub fn question(&mut self) -> Option<Question> {
        let done = self.timeline.steps_done()?;
        let is_recursive = self.timeline.forest.strategy.compress == Compress::Full;
        let (recording, _) = self.timeline.current(&*self.game);
        let (last, coming) = (recording.records[done - 1].step, &recording.records[done..]);
        let ask = |topic, about, answer| Some(Question { topic, about, answer });
        let whether =
            |happens: fn(Step) -> bool| vec![coming.iter().any(|record| happens(record.step)).into()];
        match (last, coming[0].step) {
            (Step::Edge { a, b, .. } | Step::Weigh { a, b }, _) => ask(
                Topic::Cycle,
                [a, b],
                whether(|step| matches!(step, Step::Cycle { .. } | Step::Skip { .. })),
            ),
            (Step::Ask { operation: Operation::Same, a, b }, _) => ask(
                Topic::Same,
                [a, b],
                whether(|step| matches!(step, Step::Together { .. } | Step::Distance { .. })),
            ),
            (Step::Claim { a, b, .. }, _) => {
                ask(Topic::Lie, [a, b], whether(|step| matches!(step, Step::Contradiction { .. })))
            }
            (Step::Place { node, setup: false, .. }, _)
                if coming.iter().any(|record| is_peril(record.step)) =>
            {
                self.captures(node)
            }
            (_, Step::Compare { a, b, keep, .. }) => ask(Topic::Keep, [a, b], vec![keep]),
            (_, next) => {
                let climb =
                    recording.climbs_begun(done + 1).last().filter(|climb| climb.records.contains(&done))?;
                let begins = climb.records.start == done;
                let about = [climb.start, climb.root];
                if if is_recursive { matches!(last, Step::Root { .. }) && !begins } else { begins } {
                    let answer = rewritten(&recording.records[climb.records.clone()]);
                    if (1..=MOST_PICKS).contains(&answer.len()) {
                        return ask(Topic::Rewrites, about, answer);
                    }
                }
                (begins && !matches!(next, Step::Root { .. }))
                    .then(|| ask(Topic::Root, about, vec![climb.root]))?
            }
        }
    }

    /// The groups, as they stand before `stone` joins any, that are off the board when the move ends.
    fn captures(&mut self, stone: Node) -> Option<Question> {
        let (recording, done) = self.timeline.current(&*self.game);
        let mut touched = vec![stone];
        touched.extend(recording.climbs.iter().map(|climb| climb.start));
        let number = self.timeline.at_move();
        self.timeline.seek(number);
        touched.retain(|&node| !self.game.is_present(&self.timeline.forest, node));
        self.seek_step(number, done);
        touched.retain(|&node| self.game.is_present(&self.timeline.forest, node));
        Some(Question { topic: Topic::Captures, about: [stone; 2], answer: self.groups_of(&touched) })
    }

    fn groups_of(&self, stones: &[Node]) -> Vec<Node> {
        let mut roots = Vec::new();
        for root in stones
            .iter()
            .filter(|&&stone| stone < self.game.nodes())
            .map(|&stone| self.timeline.forest.root(stone))
        {
            if !roots.contains(&root) {
                roots.push(root);
            }
        }
        roots
    }

    /// Whether `picks` answer the current question. One stone stands for its group.
    pub fn mark(&mut self, picks: &[Node]) -> bool {
        let Some(Question { topic, answer, .. }) = self.question() else { return false };
        let picks = if topic == Topic::Captures { self.groups_of(picks) } else { picks.to_vec() };
        picks.iter().all(|pick| answer.contains(pick)) && answer.iter().all(|node| picks.contains(node))
    }
}

/// A capture, or a near miss that makes "none" worth asking.
fn is_peril(step: Step) -> bool {
    matches!(step, Step::Capture { .. } | Step::Count { from: 2, to: 1, .. })
}
