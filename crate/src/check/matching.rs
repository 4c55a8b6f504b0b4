//! The ways to pair a program's arrays with a run's moves and nodes, and the one that matches best.

use super::numbering::{Parents, TheirNumbering};
use super::series::{Array, series_of};
use crate::games::Verdict;
use crate::run::Run;
use crate::run::query::{Difference, first_misplaced, roots_of};
use crate::union_find::Node;
use std::rc::Rc;

fn parents_of(run: &Run) -> Vec<Node> {
    (0..run.game().nodes()).map(|node| run.timeline.forest().parent(node)).collect()
}

/// The moves that the arrays may belong to: all, the unions, or those that joined two sets, each with or without the start.
/// A lone array may also be the last.
fn schedules(run: &Run, arrays: usize, are_all: bool) -> Vec<Vec<usize>> {
    let kinds: [fn(Verdict) -> bool; 3] =
        [|_| true, |verdict| verdict != Verdict::Reply, |verdict| verdict == Verdict::Linked];
    let mut schedules: Vec<Vec<usize>> = Vec::new();
    for (index, is_printed) in kinds.into_iter().enumerate() {
        let moves = (1..=run.timeline.length())
            .filter(|&number| run.timeline.verdict(number).is_some_and(is_printed));
        for schedule in [moves.clone().collect(), std::iter::once(0).chain(moves).collect::<Vec<_>>()] {
            // A program may print on after the game is over, but it has no more links than it has.
            if !schedules.contains(&schedule)
                && (index == 0 || schedule.len() >= arrays || run.titles.len() > 1)
            {
                schedules.push(schedule);
            }
        }
    }
    let last = run.timeline.length();
    schedules.extend(
        [vec![last], vec![0, last]].into_iter().filter(|schedule| are_all && schedule.len() == arrays),
    );
    schedules
}

/// One way to read the arrays.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub arrays: &'a [&'a Array<'a>],
    pub numbering: &'a TheirNumbering,
    pub schedule: &'a [usize],
}

impl Reading<'_> {
    pub fn len(self) -> usize {
        self.arrays.len().min(self.schedule.len())
    }

    pub fn parents(self, index: usize) -> Parents {
        self.numbering.read(self.arrays[index])
    }

    fn difference_at(self, index: usize, run: &mut Run) -> Option<Difference> {
        let number = self.schedule[index];
        let Parents { parents, stray, .. } = self.parents(index);
        if stray.is_some() {
            return stray;
        }
        let theirs = roots_of(&parents);
        let above = |node: Node| parents[node as usize];
        if let Some(&top) = theirs.iter().find(|&&root| above(root) != root) {
            let round =
                std::iter::successors(Some(top), |&node| Some(above(node)).filter(|&next| next != top));
            return Some(Difference::Cycle { nodes: round.collect() });
        }
        // Edges of one weight may be taken in any order, so the sets must agree only after the last of them.
        let game = run.game();
        let weight = |index: usize| (index < game.moves()).then(|| game.amount(index)).flatten();
        if number > 0 && weight(number).is_some() && weight(number) == weight(number - 1) {
            return None;
        }
        // The clearest pair to name is a node whose pointer has just moved and its old parent, and then the move's own.
        let before = index.checked_sub(1).map(|before| self.parents(before).parents).unwrap_or_default();
        let moved = before
            .iter()
            .zip(0..)
            .filter(|&(&old, node)| old != parents[node as usize])
            .flat_map(|(&old, node)| [node, old]);
        let operands = number
            .checked_sub(1)
            .and_then(|index| game.operands(index))
            .map(|operands| [operands.a, operands.b]);
        run.seek(number);
        let ours = roots_of(&parents_of(run));
        let nodes = moved.chain(operands.into_iter().flatten()).chain(0..parents.len() as Node);
        let (a, b, belong_together) =
            first_misplaced(nodes.map(|node| (node, [ours[node as usize], theirs[node as usize]])))?;
        Some(run.misplacement(a, b, belong_together))
    }

    /// The index of the first array that differs from the run.
    pub fn first_difference(self, run: &mut Run) -> Option<(usize, Difference)> {
        (0..self.len()).find_map(|index| Some((index, self.difference_at(index, run)?)))
    }

    /// Whether the first `count` arrays bear the numbering out. They do so once they have shown a link.
    fn is_borne_out(self, count: usize, run: &Run) -> bool {
        let first_link =
            (1..=run.timeline.length()).find(|&number| run.timeline.verdict(number) == Some(Verdict::Linked));
        count.checked_sub(1).is_some_and(|last| self.schedule[last] >= first_link.unwrap_or(0))
    }

    /// Whether a move up to this array names a node whose cell was not printed.
    fn hides_a_move(self, index: usize, run: &Run) -> bool {
        let mut named = (0..self.schedule[index]).filter_map(|index| run.game().operands(index));
        let is_hidden = |node| self.numbering.hides(node, self.arrays[index]);
        named.any(|operands| is_hidden(operands.a) || is_hidden(operands.b))
    }

    /// How many of the first `count` arrays have the run's very pointers.
    pub fn identical(self, run: &mut Run, count: usize) -> usize {
        let is_identical = |&index: &usize| {
            run.seek(self.schedule[index]);
            self.parents(index).parents == parents_of(run)
        };
        (0..count).take_while(is_identical).count()
    }
}

/// The reading that matches a run for the most arrays, so that a right program is never blamed for how it prints.
pub struct Match<'a> {
    pub arrays: Vec<&'a Array<'a>>,
    pub numbering: Rc<TheirNumbering>,
    pub schedule: Vec<usize>,
    pub agreed: usize,
    pub difference: Option<Difference>,
    /// False where a difference may only be one of numbering.
    pub is_sure: bool,
}

pub fn best_match<'a>(arrays: &'a [Array<'a>], run: &mut Run) -> Option<Match<'a>> {
    let mut best: Option<(Match, _)> = None;
    for series in series_of(arrays, run.titles.len() > 1) {
        let reads_all = series.len() == arrays.len();
        let numberings: Vec<_> =
            TheirNumbering::all(run.game(), run.format, &series).into_iter().map(Rc::new).collect();
        for schedule in
            schedules(run, series.len(), reads_all).into_iter().filter(|schedule| !schedule.is_empty())
        {
            for numbering in &numberings {
                let reading = Reading { arrays: &series, numbering, schedule: &schedule };
                let (agreed, difference) = reading.first_difference(run).unzip();
                let is_hidden = agreed.is_some_and(|index| reading.hides_a_move(index, run));
                let agreed = agreed.unwrap_or(reading.len());
                let is_borne_out = reading.is_borne_out(agreed, run);
                let is_sure = !is_hidden && is_borne_out;
                // Of readings that match as long, those with the fewest assumptions go first, and then any that leaves a doubt.
                let simplicity = (reads_all && difference.is_none(), reads_all, schedule[0] > 0);
                let merit = ((agreed, is_borne_out), simplicity, !is_sure, numbering.roots_in(series[0]));
                if best.as_ref().is_none_or(|(_, most)| merit > *most) {
                    let arrays = series.clone();
                    let numbering = numbering.clone();
                    let schedule = schedule.clone();
                    best = Some((Match { arrays, numbering, schedule, agreed, difference, is_sure }, merit));
                }
            }
        }
    }
    best.map(|(found, _)| found)
}
