//! Playing a game's moves, and going to and fro among them.

use super::marks::{Mark, Marks};
use crate::games::rules::PREFETCHED;
use crate::games::{Game, Moment, Outcome, Verdict};
use crate::text::{Limit, Problem};
use crate::union_find::{Forest, StepLog, Tallies, UnionFind};

/// A move with more hops than this, and more than any two finds could take, is recorded without them.
/// Only a large capture without compression comes near: it climbs the same chain for each stone.
const MOST_RECORDED_HOPS: u32 = 1_000_000;

/// A find that was longer than any before it.
#[derive(Clone, Copy, Default)]
pub struct LongestFind {
    pub at_move: usize,
    pub hops: u32,
}

/// The position within a run. Moves count from 1, and move 0 is the start.
pub struct Timeline {
    pub(crate) sets: UnionFind,
    keeps_history: bool,
    /// Hops that count against the limit, but are no move's: those of earlier cases and of set-up.
    earlier_hops: u32,
    /// One for the start and, with history, one after each move.
    marks: Marks,
    outcomes: Vec<Outcome>,
    longest: Vec<LongestFind>,
    final_tallies: Tallies,
    at_move: usize,
    /// Steps done of that move, or `None` at its end.
    at_step: Option<usize>,
    /// Steps are kept for one move only, since one find may have millions.
    recorded: Option<usize>,
    log: StepLog,
    /// That move's, once they have been asked for.
    moments: Option<Vec<Moment>>,
}

fn is_last(verdict: Verdict, ending: Option<Verdict>) -> bool {
    ending == Some(verdict) || verdict == Verdict::Crash
}

impl Timeline {
    /// `sets` must be untouched, with room for the game's nodes. `earlier_hops` are those of the file's earlier cases.
    pub(crate) fn new(
        game: &dyn Game,
        mut sets: UnionFind,
        keeps_history: bool,
        earlier_hops: u32,
    ) -> Result<Self, Problem> {
        game.prepare(&mut sets)?;
        let earlier_hops = earlier_hops + sets.forest.totals.hops;
        Limit::Hops.check(earlier_hops.into())?;
        (sets.forest.totals, sets.forest.longest_find) = Default::default();
        let mut marks = Marks::with_capacity(if keeps_history { game.moves() + 1 } else { 1 });
        marks.push(Mark::of(&sets.forest));
        Ok(Self {
            final_tallies: sets.forest.tallies(),
            sets,
            keeps_history,
            earlier_hops,
            marks,
            outcomes: Vec::with_capacity(game.moves()),
            longest: Vec::new(),
            at_move: 0,
            at_step: None,
            recorded: None,
            log: StepLog::default(),
            moments: None,
        })
    }

    /// The forest as it stands.
    pub fn forest(&self) -> &Forest {
        &self.sets.forest
    }

    /// Plays moves that have not been played yet, for about `budget` moves and hops. True when none is left.
    /// The timeline must stand at its end. An error belongs to the move after the last one played.
    pub(crate) fn extend(&mut self, game: &dyn Game, budget: usize) -> Result<bool, Problem> {
        let moves = game.moves();
        let ending = game.ends_on();
        let stop = self.work() + budget;
        let mut done = self.outcomes.len() == moves || self.is_over(game, self.outcomes.len());
        while !done && self.work() < stop {
            if self.outcomes.len().is_multiple_of(PREFETCHED) {
                game.prefetch(self.outcomes.len(), self.forest());
            }
            let outcome = self.play_next(game)?;
            self.check_limits().inspect_err(|_| _ = self.outcomes.pop())?;
            done = self.outcomes.len() == moves || is_last(outcome.verdict(), ending);
        }
        self.stand_at_end();
        Ok(done)
    }

    /// In moves and hops. A scan reads about sixteen cells in the time of one hop.
    fn work(&self) -> usize {
        let totals = self.forest().totals;
        self.outcomes.len() + totals.hops as usize + totals.array_reads as usize / 16
    }

    /// Whether the move with this index could be played from the end of the current one. It changes nothing.
    pub(crate) fn try_move(&mut self, game: &dyn Game, index: usize) -> Result<(), Problem> {
        let played = self.at_move;
        Limit::Moves.check(played as u64 + 1)?;
        self.sets.forest.grow(game.nodes());
        game.check_move(index, played, self.forest())?;
        let totals = self.marks.get(played).totals;
        self.sets.without_history(|sets| {
            sets.forest.totals = totals;
            game.play(index, sets)?;
            Limit::Hops.check(sets.forest.totals.hops.into())
        })
    }

    /// Keeps the first `unchanged` moves and plays the game's later ones, among which is one that has been tried.
    pub(crate) fn replay_after(&mut self, unchanged: usize, game: &dyn Game) -> Result<(), Problem> {
        self.truncate(unchanged);
        self.sets.forest.grow(game.nodes());
        while self.length() < game.moves() && !self.is_over(game, self.length()) {
            self.play_next(game)?;
        }
        self.stand_at_end();
        Ok(())
    }

    #[inline(always)]
    fn play_next(&mut self, game: &dyn Game) -> Result<Outcome, Problem> {
        let longest = self.sets.forest.longest_find;
        let outcome = game.play(self.outcomes.len(), &mut self.sets)?;
        self.outcomes.push(outcome);
        if self.keeps_history {
            self.marks.push(Mark::of(self.forest()));
        }
        if self.sets.forest.longest_find > longest {
            self.longest
                .push(LongestFind { at_move: self.outcomes.len(), hops: self.sets.forest.longest_find });
        }
        Ok(outcome)
    }

    pub(crate) fn all_hops(&self) -> u32 {
        self.earlier_hops + self.forest().totals.hops
    }

    #[inline(always)]
    fn check_limits(&self) -> Result<(), Problem> {
        Limit::Hops.check(self.all_hops().into())?;
        Limit::Reads.check(self.forest().totals.array_reads.into())?;
        Limit::Writes.check(self.forest().cursor() as u64)
    }

    /// Without history, no move can be gone back to.
    fn last_in_reach(&self) -> usize {
        if self.keeps_history { self.length() } else { 0 }
    }

    fn restore(&mut self, mark: Mark) {
        self.sets.forest.seek(mark.cursor);
        self.sets.forest.totals = mark.totals;
    }

    fn stand_at_end(&mut self) {
        self.at_move = self.outcomes.len();
        self.final_tallies = self.sets.forest.tallies();
    }

    /// Whether the game has ended once `moves` moves are played.
    pub fn is_over(&self, game: &dyn Game, moves: usize) -> bool {
        self.verdict(moves).is_some_and(|verdict| is_last(verdict, game.ends_on()))
    }

    /// Drops the moves after the first `moves`, and stands at the new end.
    pub(crate) fn truncate(&mut self, moves: usize) {
        self.seek(moves);
        self.outcomes.truncate(moves);
        self.marks.truncate(moves + 1);
        self.longest.truncate(self.longest.partition_point(|find| find.at_move <= moves));
        self.sets.forest.totals = self.marks.get(moves).totals;
        self.sets.forest.longest_find = self.longest_find().hops;
        self.stand_at_end();
        self.recorded = None;
    }

    /// The number of moves played.
    pub fn length(&self) -> usize {
        self.outcomes.len()
    }

    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The verdict of a move, counted from 1.
    pub fn verdict(&self, number: usize) -> Option<Verdict> {
        self.outcomes.get(number.checked_sub(1)?).map(|outcome| outcome.verdict())
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn longest_find(&self) -> LongestFind {
        self.longest.last().copied().unwrap_or_default()
    }

    pub fn answer(&self, game: &dyn Game) -> String {
        game.answer(&self.outcomes, self.final_tallies)
    }

    pub fn at_move(&self) -> usize {
        self.at_move
    }

    /// `None` at the end of a move.
    pub fn steps_done(&self) -> Option<usize> {
        self.at_step
    }

    /// The moves that are wholly done.
    pub fn moves_done(&self) -> usize {
        self.at_move - usize::from(self.at_step.is_some())
    }

    /// Stands at the end of a move; 0 is the start.
    pub fn seek(&mut self, number: usize) {
        self.at_move = number.min(self.last_in_reach());
        self.at_step = None;
        self.sets.forest.seek(self.marks.get(self.at_move).cursor);
    }

    /// Stands after `steps` steps of a move. No steps is the end of the move before.
    pub fn seek_step(&mut self, game: &dyn Game, number: usize, steps: usize) {
        let number = number.min(self.last_in_reach());
        if steps == 0 {
            return self.seek(number.saturating_sub(1));
        }
        self.seek(number);
        let records = &self.log(game, number).records;
        if steps < records.len() {
            let cursor = records[steps - 1].cursor;
            self.sets.forest.seek(cursor);
            self.at_step = Some(steps);
        }
    }

    /// The steps of any move, found by undoing it and playing it again. The position does not change.
    pub(crate) fn log(&mut self, game: &dyn Game, number: usize) -> &StepLog {
        if self.recorded != Some(number) {
            (self.log, self.moments) = Default::default();
            if (1..=self.last_in_reach()).contains(&number) {
                let here = Mark::of(self.forest());
                let before = self.marks.get(number - 1);
                self.restore(before);
                let hops = self.marks.get(number).totals.hops - before.totals.hops;
                let is_brief = hops > MOST_RECORDED_HOPS.max(2 * game.nodes());
                self.sets.forest.log = Some(StepLog { is_brief, ..StepLog::default() });
                let outcome = game.play(number - 1, &mut self.sets);
                debug_assert_eq!(outcome, Ok(self.outcomes[number - 1]));
                self.log = self.sets.forest.log.take().unwrap_or_default();
                self.restore(here);
            }
            self.recorded = Some(number);
        }
        &self.log
    }

    /// The moments of any move. The position does not change.
    pub(crate) fn moments(&mut self, game: &dyn Game, number: usize) -> &[Moment] {
        let has_steps = !self.log(game, number).records.is_empty();
        let Some(verdict) = self.verdict(number).filter(|_| has_steps) else { return &[] };
        self.moments.get_or_insert_with(|| game.moments(&self.log, verdict))
    }

    /// What `log` or `current` last returned, for use together with the forest.
    pub(crate) fn last_log(&self) -> &StepLog {
        &self.log
    }

    /// The current move's log, and how many of its steps are done.
    pub(crate) fn current(&mut self, game: &dyn Game) -> (&StepLog, usize) {
        let at_step = self.at_step;
        let log = self.log(game, self.at_move);
        (log, at_step.unwrap_or(log.records.len()))
    }
}
