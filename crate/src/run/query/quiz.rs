//! Questions about the steps to come, marked against what the engine then does.

use super::roots::Roots;
use crate::games::question::{Question, Topic};
use crate::run::played::Run;
use crate::sorting::sort_by_key;
use crate::union_find::{Node, Record, Step, StepLog};
use foldhash::HashSet;

/// More pointers than this do not fit in the picture where they must be picked.
const MOST_PICKS: usize = 10;

fn rewritten(records: &[Record]) -> Vec<Node> {
    let node =
        |record: &Record| if let Step::Rewrite { node, .. } = record.step()? { Some(node) } else { None };
    records.iter().filter_map(node).take(MOST_PICKS + 1).collect()
}

/// The question about the link or the find that comes after `done` steps.
fn forest_question(log: &StepLog, done: usize, is_recursive: bool) -> Option<Question> {
    let last = log.records[done - 1].step();
    let next = log.records[done].step()?;
    if let Step::Compare { a, b, keep, .. } = next {
        return Some(Question::new(Topic::Keep, [a, b], vec![keep]));
    }
    let find = log.finds_begun(done + 1).last().filter(|find| find.records.contains(&done))?;
    let about = [find.start, find.root];
    let begins = find.records.start == done;
    let rewrites_begin =
        if is_recursive { matches!(last, Some(Step::Root { .. })) && !begins } else { begins };
    if rewrites_begin {
        let answer = rewritten(&log.records[find.records.clone()]);
        if (1..=MOST_PICKS).contains(&answer.len()) {
            return Some(Question::new(Topic::Rewrites, about, answer));
        }
    }
    let must_climb = begins && !matches!(next, Step::Root { .. } | Step::Lookup { .. });
    must_climb.then(|| Question::new(Topic::Root, about, vec![find.root]))
}

impl Run {
    /// The question to ask before the next step, if that step is a telling one.
    pub fn question(&mut self) -> Option<Question> {
        let done = self.timeline.steps_done()?;
        let index = self.timeline.moves_done();
        let outcome = self.timeline.outcomes()[index];
        let is_recursive = self.timeline.sets.algorithm.is_recursive();
        let (log, _) = self.timeline.current(&*self.game);
        let opening = (done == 1).then(|| self.game.opening_question(index, &log.records, outcome)).flatten();
        let question = match opening {
            Some(Question { topic: Topic::Captures, about: [stone, _], .. }) => self.captures(stone),
            Some(question) => question,
            None => forest_question(log, done, is_recursive)?,
        };
        let mut choices = self.choices(&question);
        sort_by_key(&mut choices, |&node| node.into());
        Some(Question { choices, ..question })
    }

    fn choices(&mut self, question: &Question) -> Vec<Node> {
        match question.topic {
            Topic::Keep => question.about.into(),
            Topic::Root | Topic::Rewrites => {
                let mut path: Vec<Node> = self.timeline.forest().ancestry(question.about[0]).collect();
                // No path with few enough rewrites to ask about is this long. For a root, its two ends will do.
                if path.len() > 2 * MOST_PICKS + 2 {
                    path.drain(MOST_PICKS / 2..path.len() - MOST_PICKS / 2);
                }
                path
            }
            Topic::Captures => {
                let mut stones = self.touched(question.about[0]);
                stones.retain(|&node| self.game.is_present(self.timeline.forest(), node));
                self.groups_of(&stones)
            }
            Topic::Cycle | Topic::Same | Topic::Lie | Topic::NewIsland | Topic::Through => Vec::new(),
        }
    }

    /// A stone that is being played, and those that its move makes a find from.
    fn touched(&mut self, stone: Node) -> Vec<Node> {
        let (log, _) = self.timeline.current(&*self.game);
        std::iter::once(stone).chain(log.finds.iter().map(|find| find.start)).collect()
    }

    /// The groups, as they stand before `stone` joins any, that are off the board when the move ends.
    fn captures(&mut self, stone: Node) -> Question {
        let mut touched = self.touched(stone);
        let done = self.timeline.current(&*self.game).1;
        let number = self.timeline.at_move();
        self.timeline.seek(number);
        touched.retain(|&node| !self.game.is_present(self.timeline.forest(), node));
        self.seek_step(number, done);
        touched.retain(|&node| self.game.is_present(self.timeline.forest(), node));
        Question::new(Topic::Captures, [stone; 2], self.groups_of(&touched))
    }

    /// Their roots, each once, in order of first mention.
    fn groups_of(&self, stones: &[Node]) -> Vec<Node> {
        let mut roots = Roots::new(self.timeline.forest());
        let mut seen = HashSet::default();
        let existing = stones.iter().filter(|&&stone| stone < self.game.nodes());
        existing.map(|&stone| roots.of(stone)).filter(|&root| seen.insert(root)).collect()
    }

    /// Whether `picks` answer the current question. One stone stands for its group.
    pub fn mark(&mut self, picks: &[Node]) -> bool {
        let Some(Question { topic, answer, .. }) = self.question() else { return false };
        let picks = if topic == Topic::Captures { self.groups_of(picks) } else { picks.to_vec() };
        picks.iter().all(|pick| answer.contains(pick)) && answer.iter().all(|node| picks.contains(node))
    }
}
