//! What there is to say about a forest, and on which line.

use super::forest::ProgramForest;
use super::pointers::Effect;
use super::recording::Recording;
use super::script::Action;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    SplitsSet,
    PointerCycle,
    /// A remark, and not a fault.
    TallTrees,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Finding {
    pub kind: FindingKind,
    pub line: u32,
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
    let (mut finds, mut hops, mut climbed, mut longest) = (0, 0, 0, (0, 0));
    for (index, cue) in forest.script.iter().enumerate() {
        if cue.starts_find {
            (finds, climbed) = (finds + 1, 0);
        }
        if let Action::Hop(_) = cue.action {
            (hops, climbed) = (hops + 1, climbed + 1);
            longest = longest.max((climbed, index));
        }
    }
    let shown_links = forest.history.links().take(finds).count();
    let balanced = (shown_links + 1).ilog2() as usize + 1;
    (longest.0 > 2 * balanced && hops > finds * balanced && hops > 3 * shown_links).then_some(longest.1)
}

/// Those of the forest that is this case, with each fault of a line.
pub fn findings_in(recording: &Recording, forest: &ProgramForest, case: usize) -> Vec<Finding> {
    let kind_of = |index: usize| {
        let touch = forest.script[index].touch as usize;
        let is_cycle = forest.history.touches[touch].writes(Effect::Cycle);
        let kind = if is_cycle { FindingKind::PointerCycle } else { FindingKind::SplitsSet };
        forest.faults.binary_search(&touch).ok().map(|_| (index, kind))
    };
    let finding_at = |(index, kind): (usize, FindingKind)| {
        let event = forest.history.touches[forest.script[index].touch as usize].event;
        let number = forest.moves.partition_point(|each| each.cues.start as usize <= index);
        // Each move has an opening step before its cues.
        let step = index - forest.moves[number - 1].cues.start as usize + 2;
        Finding { kind, line: recording.trace.site(event).line, case, at_move: number, step, event }
    };
    let remark = tall_climb(forest).map(|index| (index, FindingKind::TallTrees));
    (0..forest.script.len()).filter_map(kind_of).chain(remark).map(finding_at).collect()
}
