//! What there is to say about a forest, and on which line.

use super::forest::ProgramForest;
use super::history::History;
use super::pointers::Effect;
use super::recording::Recording;
use super::script::Action;
use crate::recording::review::Reason;
use serde::Serialize;

/// A lower tree is not what uses up a program's time or its stack.
const HARMFUL_HEIGHT: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    SplitsSet,
    PointerCycle,
    TallTrees,
    NotARoot,
    WrongValue,
    NotSetUp,
}

impl Reason {
    fn kind(self) -> FindingKind {
        use Reason::*;
        match self {
            ChangedOffRoot | ReadOffRoot | Returned | ParentAsName | ParentsCounted | PartialOffset => {
                FindingKind::NotARoot
            }
            WrongTotal | Undone | Doubled | MovedOffset | Joined | Apart | Count | Offset => {
                FindingKind::WrongValue
            }
            NotSetUp => FindingKind::NotSetUp,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Finding {
    pub kind: FindingKind,
    pub line: u32,
    /// Of the tallest tree, if the run has halted on tall trees.
    pub height: Option<u32>,
    /// Where it first shows. All three count from 1.
    pub case: usize,
    #[serde(rename = "move")]
    pub at_move: usize,
    pub step: usize,
    #[serde(skip)]
    pub(super) event: u32,
}

/// The last hop of the longest find, if the finds climb more than either heuristic would let them.
fn tall_climb(forest: &ProgramForest) -> Option<usize> {
    let mut finds = 0;
    let mut hops = 0;
    let mut climbed = 0;
    let mut longest = (0, 0);
    for (index, step) in forest.script.iter().enumerate() {
        if step.starts_find {
            finds += 1;
            climbed = 0;
        }
        if let Action::Hop(_) = step.action {
            hops += 1;
            climbed += 1;
            longest = longest.max((climbed, index));
        }
    }
    let shown_links = forest.history.links().take(finds).count();
    let balanced = (shown_links + 1).ilog2() as usize + 1;
    (longest.0 > 2 * balanced && hops > finds * balanced && hops > 3 * shown_links).then_some(longest.1)
}

/// The hops from the deepest node to its root, when the run ends.
fn final_height(history: &History) -> u32 {
    let mut parents = history.given_parents();
    history.ops.iter().for_each(|op| parents[op.node as usize] = op.to);
    let mut depths = vec![None; parents.len()];
    let mut path = Vec::new();
    for mut node in 0..parents.len() {
        while depths[node].is_none() && parents[node] as usize != node {
            // A node counts as a root until its path is done, so that a cycle ends the climb too.
            depths[node] = Some(0);
            path.push(node);
            node = parents[node] as usize;
        }
        let top = *depths[node].get_or_insert(0);
        path.drain(..).rev().zip(top + 1..).for_each(|(passed, depth)| depths[passed] = Some(depth));
    }
    depths.into_iter().flatten().max().unwrap_or(0)
}

/// A run that is cut short may have no time to climb its tall trees often, or no share left to record that it does.
/// Returns the height of the tallest, and the last read.
fn tall_at_halt(recording: &Recording, forest: &ProgramForest) -> Option<(u32, u32)> {
    let is_cause = forest.script.last()?.action == Action::Halt
        && recording.is_exhausted()
        && !forest.history.ends_with_cycle;
    let height =
        is_cause.then(|| final_height(&forest.history)).filter(|&height| height >= HARMFUL_HEIGHT)?;
    Some((height, forest.history.reads().last()?.event))
}

/// Those of the forest that is this case.
pub fn findings_in(recording: &Recording, forest: &ProgramForest, case: usize) -> Vec<Finding> {
    let finding_at = |index: usize, kind, line| {
        let (at_move, step) = forest.place_of(index);
        Finding { kind, line, height: None, case, at_move, step, event: forest.script[index].event }
    };
    let on_own_line =
        |index: usize, kind| finding_at(index, kind, recording.line_of(forest.script[index].event));
    let fault_at = |index: usize| {
        let op = forest.script[index].op? as usize;
        forest.faults.binary_search(&op).ok()?;
        let is_cycle = forest.history.ops[op].writes(Effect::Cycle);
        Some(on_own_line(index, if is_cycle { FindingKind::PointerCycle } else { FindingKind::SplitsSet }))
    };
    let noted = recording.review_of(forest.review).and_then(|review| {
        let note = review.note.as_ref().filter(|note| note.line > 0)?;
        Some(finding_at(forest.step_of_note(review)?, note.reason.kind(), note.line))
    });
    let tall = match tall_at_halt(recording, forest) {
        Some((height, read)) => Some(Finding {
            height: Some(height),
            ..finding_at(forest.script.len() - 1, FindingKind::TallTrees, recording.line_of(read))
        }),
        None => tall_climb(forest).map(|index| on_own_line(index, FindingKind::TallTrees)),
    };
    noted.into_iter().chain((0..forest.script.len()).filter_map(fault_at)).chain(tall).collect()
}
