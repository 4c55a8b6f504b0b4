//! A game's history: play it once, then stand at any move or step.

use crate::forest::{Forest, Recorder, Strategy, TALLIES, Totals};
use crate::games::{Game, Outcome, Verdict, WARMED};
use crate::journal::Journal;
use crate::problem::Problem;

/// The state of things between two moves.
#[derive(Clone, Copy)]
pub struct Mark {
    pub cursor: u32,
    pub totals: Totals,
}

/// A find that was longer than any before it.
#[derive(Clone, Copy, Default)]
pub struct LongestFind {
    pub at_move: usize,
    pub hops: u32,
}

pub struct Timeline {
    pub forest: Forest,
    /// One for the start and one after each move. Empty without history.
    marks: Vec<Mark>,
    outcomes: Vec<Outcome>,
    longest: Vec<LongestFind>,
    final_tallies: [i32; TALLIES],
    at_move: usize,
    /// Steps done of that move, or `None` at its end.
    at_step: Option<usize>,
    /// Steps are kept for one move only, since one find may have millions.
    recorded: Option<usize>,
    recording: Recorder,
}

impl Timeline {
    pub fn new(
        game: &dyn Game,
        strategy: Strategy,
        mut journal: Journal,
        history: bool,
    ) -> Result<Self, Problem> {
        journal.keep_history(history);
        let mut forest = Forest::new(journal, game.nodes(), game.needs(), strategy);
        game.prepare(&mut forest)?;
        (forest.totals, forest.longest) = (Totals::default(), 0);
        let mut marks = Vec::new();
        if history {
            marks.reserve_exact(game.moves() + 1);
            marks.push(Mark { cursor: forest.journal.cursor() as u32, totals: forest.totals });
        }
        Ok(Self {
            final_tallies: forest.tallies(),
            forest,
            marks,
            outcomes: Vec::with_capacity(game.moves()),
            longest: Vec::new(),
            at_move: 0,
            at_step: None,
            recorded: None,
            recording: Recorder::default(),
        })
    }

    /// Plays moves that have not been played yet, for about `budget` moves and hops. True when none is left.
    /// The timeline must stand at its end. An error belongs to the move after the last one played.
    pub fn extend(&mut self, game: &dyn Game, budget: usize) -> Result<bool, Problem> {
        let (moves, ending) = (game.moves(), game.ends_on());
        let stop = self.outcomes.len() + self.forest.totals.hops as usize + budget;
        let mut done = self.outcomes.len() == moves || self.is_over(game, self.outcomes.len());
        while !done && self.outcomes.len() + (self.forest.totals.hops as usize) < stop {
            if self.outcomes.len().is_multiple_of(WARMED) {
                game.warm(self.outcomes.len(), &self.forest);
            }
            let outcome = self.play_next(game)?;
            self.forest.check_limits().inspect_err(|_| _ = self.outcomes.pop())?;
            done =
                self.outcomes.len() == moves || matches!(ending, Some(ending) if ending == outcome.verdict());
        }
        self.stand_at_end();
        Ok(done)
    }

    /// Plays one move that was added at the end, which must have been admitted.
    pub fn append(&mut self, game: &dyn Game) -> Result<(), Problem> {
        self.play_next(game)?;
        self.stand_at_end();
        Ok(())
    }

    #[inline(always)]
    fn play_next(&mut self, game: &dyn Game) -> Result<Outcome, Problem> {
        let longest = self.forest.longest;
        let outcome = game.play(self.outcomes.len(), &mut self.forest)?;
        self.outcomes.push(outcome);
        if !self.marks.is_empty() {
            self.marks.push(Mark { cursor: self.forest.journal.cursor() as u32, totals: self.forest.totals });
        }
        if self.forest.longest > longest {
            self.longest.push(LongestFind { at_move: self.outcomes.len(), hops: self.forest.longest });
        }
        Ok(outcome)
    }

    fn stand_at_end(&mut self) {
        self.at_move = self.outcomes.len();
        self.final_tallies = self.forest.tallies();
    }

    /// Whether the game has ended once `moves` moves are played.
    pub fn is_over(&self, game: &dyn Game, moves: usize) -> bool {
        moves > 0 && self.verdict(moves) == game.ends_on()
    }

    /// Drops the moves after the first `moves`, and stands at the new end.
    pub fn truncate(&mut self, moves: usize) {
        self.seek(moves);
        self.outcomes.truncate(moves);
        self.marks.truncate(moves + 1);
        self.longest.truncate(self.longest.partition_point(|find| find.at_move <= moves));
        self.forest.totals = self.marks[moves].totals;
        self.forest.longest = self.longest_find().hops;
        self.stand_at_end();
        self.recorded = None;
    }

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

    pub fn marks(&self) -> &[Mark] {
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
        (self.at_move, self.at_step) = (number.min(self.length()), None);
        self.forest.journal.seek(self.marks[self.at_move].cursor as usize);
    }

    /// Stands after `steps` steps of a move. No steps is the end of the move before.
    pub fn seek_step(&mut self, game: &dyn Game, number: usize, steps: usize) {
        let number = number.min(self.length());
        if steps == 0 {
            return self.seek(number.saturating_sub(1));
        }
        self.seek(number);
        let records = &self.recording(game, number).records;
        if steps < records.len() {
            let cursor = records[steps - 1].cursor;
            self.forest.journal.seek(cursor as usize);
            self.at_step = Some(steps);
        }
    }

    /// The steps of any move, found by undoing it and playing it again. The position does not change.
    pub fn recording(&mut self, game: &dyn Game, number: usize) -> &Recorder {
        if self.recorded != Some(number) {
            self.recording = Recorder::default();
            if (1..=self.length()).contains(&number) {
                let forest = &mut self.forest;
                let (cursor, totals) = (forest.journal.cursor(), forest.totals);
                let before = self.marks[number - 1];
                forest.journal.seek(before.cursor as usize);
                (forest.totals, forest.recorder) = (before.totals, Some(Recorder::default()));
                let outcome = game.play(number - 1, forest);
                debug_assert_eq!(outcome, Ok(self.outcomes[number - 1]));
                self.recording = forest.recorder.take().unwrap_or_default();
                forest.journal.seek(cursor);
                forest.totals = totals;
            }
            self.recorded = Some(number);
        }
        &self.recording
    }

    /// The current move's recording, and how many of its steps are done.
    pub fn current(&mut self, game: &dyn Game) -> (&Recorder, usize) {
        let at_step = self.at_step;
        let recording = self.recording(game, self.at_move);
        (recording, at_step.unwrap_or(recording.records.len()))
    }
}
