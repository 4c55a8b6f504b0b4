//! A move's moments, and what a picture needs of the one on screen.

use crate::games::go::{Go, Stalk, Taken};
use crate::games::{Moment, MomentKind, Verdict};
use crate::run::played::Run;
use crate::run::step::Step as AnyStep;
use crate::union_find::{FindRecord, Node, Step, StepLog};
use serde::Serialize;
use std::ops::Range;

/// A moment may have millions of steps, and a path as many nodes. No sentence or picture needs more than these.
const MOST_STEPS: usize = 64;
const MOST_CLIMBED: usize = 200;

/// The moment that the run stands at the end of.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ShownMoment {
    pub kind: MomentKind,
    /// Which of the move's moments it is, from 1, and how many there are.
    pub number: usize,
    pub count: usize,
    /// Its first steps, leaving out what happens within a find or a scan.
    pub steps: Vec<AnyStep>,
}

/// A find that is a moment of its own, and is done.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Climb {
    pub start: Node,
    pub root: Node,
    pub hops: u32,
    /// How many pointers it has moved.
    pub moved: u32,
    /// The first nodes on the way up, as the picture has them.
    pub path: Vec<Node>,
}

/// The steps of a move's moment with this index.
fn steps_of(moments: &[Moment], index: usize) -> Range<usize> {
    index.checked_sub(1).map_or(0, |before| moments[before].step)..moments[index].step
}

/// It jumps over each find, so that its cost does not grow with their length.
fn outside_finds(log: &StepLog, steps: Range<usize>) -> impl Iterator<Item = AnyStep> {
    let past_finds = move |mut index: usize| {
        while let Some(find) = log.finds_begun(index + 1).last().filter(|find| find.records.end > index) {
            index = find.records.end;
        }
        index
    };
    std::iter::successors(Some(past_finds(steps.start)), move |index| Some(past_finds(index + 1)))
        .take_while(move |&index| index < steps.end)
        .filter_map(|index| AnyStep::of(&log.records[index]))
        .filter(|step| !matches!(step, AnyStep::Forest(Step::Relabel { .. })))
}

impl Run {
    /// A move's moments, in order. The position does not change.
    ///
    /// ```
    /// use rootward::MomentKind::{Cycle, Edge, Find};
    ///
    /// let mut run = rootward::load("2 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R")?;
    /// let kinds: Vec<_> = run.moments(4).iter().map(|moment| moment.kind).collect();
    /// assert_eq!(kinds, [Edge, Find, Find, Cycle]);
    /// # Ok::<(), rootward::Error>(())
    /// ```
    pub fn moments(&mut self, number: usize) -> Vec<Moment> {
        self.timeline.moments(&*self.game, number).to_vec()
    }

    /// From now on, pictures of a moment's last step show the whole moment. Otherwise they show that step.
    pub fn show_moments(&mut self, shows_moments: bool) {
        self.shows_moments = shows_moments;
    }

    /// The current move's moments, and how many of its steps are done.
    fn current_moments(&mut self) -> (Vec<Moment>, usize) {
        (self.moments(self.timeline.at_move()), self.timeline.current(&*self.game).1)
    }

    fn shown_index(&self, moments: &[Moment], done: usize) -> Option<usize> {
        moments.iter().position(|moment| moment.step == done).filter(|_| self.shows_moments)
    }

    /// The steps that the picture is about: a whole moment's, or else the last one.
    fn shown_steps(&mut self) -> Range<usize> {
        let (moments, done) = self.current_moments();
        self.shown_index(&moments, done)
            .map_or(done.saturating_sub(1)..done, |index| steps_of(&moments, index))
    }

    pub(super) fn shown_moment(&mut self) -> Option<ShownMoment> {
        let (moments, done) = self.current_moments();
        let index = self.shown_index(&moments, done)?;
        let steps = outside_finds(self.timeline.last_log(), steps_of(&moments, index));
        Some(ShownMoment {
            kind: moments[index].kind,
            number: index + 1,
            count: moments.len(),
            steps: steps.take(MOST_STEPS).collect(),
        })
    }

    /// A moment that finds or lifts keeps the trees as they were at its start. Nodes then hold still while
    /// pointers swing, and a captured tree is there to be seen leaving.
    pub(super) fn held_cursor(&mut self) -> Option<usize> {
        let (moments, done) = self.current_moments();
        let index = self.shown_index(&moments, done)?;
        let before = steps_of(&moments, index).start.checked_sub(1)?;
        matches!(moments[index].kind, MomentKind::Find | MomentKind::Lift)
            .then(|| self.timeline.last_log().records[before].cursor)
    }

    /// The shape must be up to date.
    pub(super) fn climbs(&mut self) -> Vec<Climb> {
        let (moments, done) = self.current_moments();
        let log = self.timeline.last_log();
        let climb = |FindRecord { start, root, records, .. }: &FindRecord, end: usize| {
            let [before, after] = [records.start, end].map(|steps| log.records[steps - 1].totals);
            let path = std::iter::successors(Some(*start), |&node| self.subtrees.parent(node));
            Climb {
                start: *start,
                root: *root,
                hops: after.hops - before.hops,
                moved: after.writes - before.writes,
                path: path.take(MOST_CLIMBED).collect(),
            }
        };
        let finds = moments.iter().filter(|moment| moment.kind == MomentKind::Find && moment.step <= done);
        finds.filter_map(|moment| Some(climb(log.finds_begun(moment.step).last()?, moment.step))).collect()
    }

    /// In Go, the stalks of those of these stones that are on the board.
    pub fn stalks(&mut self, stones: &[Node]) -> Vec<Stalk> {
        let shown = self.shown_steps();
        let forest = self.timeline.forest();
        let records = &self.timeline.last_log().records;
        self.game_as::<Go>().map_or(Vec::new(), |go| go.stalks(forest, stones, records, shown))
    }

    /// In Go, the groups that the current move takes, now or later, with at most so many stones of each.
    pub fn taken(&mut self, most: usize) -> Vec<Taken> {
        if self.timeline.verdict(self.timeline.at_move()) != Some(Verdict::Capture) {
            return Vec::new();
        }
        self.timeline.current(&*self.game);
        let records = &self.timeline.last_log().records;
        self.game_as::<Go>().map_or(Vec::new(), |go| go.taken(self.timeline.forest(), records, most))
    }
}
