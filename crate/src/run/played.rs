//! One case, played: its game, its timeline and its text.

use crate::formats::{CaseText, Transcript, grammars_of};
use crate::games::document::{Case, Document};
use crate::games::{Game, Verdict};
use crate::mistakes::{Mistake, MistakenGame};
use crate::run::step::Step;
use crate::run::subtrees::Subtrees;
use crate::run::timeline::Timeline;
use crate::text::{Added, Error, Format, Layout, Lexer, Located, Problem, Result, SkippedLines, Source};
use std::rc::Rc;

/// One case of an input, played, which can stand at any step of any move.
///
/// ```
/// let mut run = rootward::load("2 3; 1 1 D; 1 1 R; 1 2 D")?;
/// run.seek(3);
/// run.play("2 1 R")?;
/// assert_eq!(run.answer(), "4");
/// assert_eq!(run.cycle(4), [2, 0, 1, 3]);
/// # Ok::<(), rootward::Error>(())
/// ```
pub struct Run {
    pub timeline: Timeline,
    pub(crate) game: Box<dyn Game>,
    /// Built when a picture first asks, so that programs do not pay for it.
    pub(crate) subtrees: Subtrees,
    /// Likewise. For each node that is ever the root of more than itself, a number from 1.
    pub(crate) tints: Vec<u8>,
    /// Whether pictures of a moment's last step show the whole moment.
    pub(crate) shows_moments: bool,
    /// One for each case in the file, empty where it has none.
    pub titles: Vec<String>,
    transcript: Transcript,
    pub(crate) format: Format,
    warnings: Vec<Error>,
    /// The output that a pasted statement gives, for as long as the moves are the statement's.
    pub(crate) stated_output: Option<String>,
    /// Whether the text has moves that were left out on request.
    pub(crate) is_cut: bool,
}

/// What a user should know of a case's answer.
pub(crate) fn answer_warning(
    game: &dyn Game,
    timeline: &Timeline,
    source: &Source,
    layout: &Layout,
    is_cut: bool,
) -> Option<Error> {
    let warning = game.warning(timeline.outcomes()).filter(|_| !is_cut);
    warning
        .map(|problem| *problem.at(layout.header))
        .or_else(|| repeat_warning(game, timeline, source, layout))
}

/// A warning if the last move ended the game by drawing an edge again.
fn repeat_warning(game: &dyn Game, timeline: &Timeline, source: &Source, layout: &Layout) -> Option<Error> {
    let last = timeline.length();
    timeline.verdict(last).filter(|&verdict| verdict == Verdict::Cycle)?;
    let first = source.line(layout.start_of(game.repeats(last - 1)?));
    let offset = layout.start_of(last - 1);
    Some(*Problem::RepeatedEdge { first, second: source.line(offset) }.at(offset))
}

impl std::fmt::Debug for Run {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        (formatter.debug_struct("Run").field("format", &self.format()))
            .field("moves", &self.timeline.length())
            .field("at_move", &self.timeline.at_move())
            .finish_non_exhaustive()
    }
}

impl Run {
    /// Takes the case with this number, from 1, out of a document.
    pub(crate) fn new(
        source: Rc<Source>,
        mut document: Document,
        number: usize,
        mut timeline: Timeline,
        warnings: Vec<Error>,
    ) -> Self {
        timeline.seek(0);
        let title_of = |case: &Case| case.layout.syntax.title(&source.text).unwrap_or_default();
        let titles = document.cases.iter().map(title_of).collect();
        let Case { game, layout, is_cut, stated_output, .. } = document.cases.swap_remove(number - 1);
        let text = CaseText { source, layout, skipped: document.skipped };
        Self {
            timeline,
            game,
            subtrees: Subtrees::default(),
            tints: Vec::new(),
            shows_moments: false,
            titles,
            transcript: Transcript::new(text, document.format, number),
            format: document.format,
            warnings,
            stated_output: stated_output.filter(|_| !is_cut),
            is_cut,
        }
    }

    /// The mistake that it is played with, if any.
    pub fn mistake(&self) -> Option<Mistake> {
        self.game.downcast::<MistakenGame>().map(|mistaken| mistaken.mistake)
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    /// The game, if it is of this type.
    pub fn game_as<G: Game>(&self) -> Option<&G> {
        let game = self.game();
        game.downcast::<MistakenGame>().map_or(game, |mistaken| &*mistaken.game).downcast()
    }

    /// The format that the input was read as.
    pub fn format(&self) -> Option<Format> {
        Some(self.format)
    }

    /// What the judge expects for this case, with no final line break.
    pub fn answer(&self) -> String {
        self.timeline.answer(self.game())
    }

    /// Stands at the end of a move, counted from 1. Move 0 is the start.
    pub fn seek(&mut self, number: usize) {
        self.timeline.seek(number);
    }

    /// Takes one step and returns it, or returns `None` at the end of the run.
    pub fn next_step(&mut self) -> Option<Step> {
        let number = self.timeline.moves_done() + 1;
        let done = self.timeline.steps_done().unwrap_or(0);
        let step = self.step_at(number, done)?;
        self.seek_step(number, done + 1);
        Some(step)
    }

    /// How many steps a move has.
    pub fn step_count(&mut self, number: usize) -> usize {
        self.timeline.log(&*self.game, number).records.len()
    }

    /// A move's step, counted from 0. The position does not change.
    pub fn step_at(&mut self, number: usize, index: usize) -> Option<Step> {
        self.timeline.log(&*self.game, number).records.get(index).and_then(Step::of)
    }

    /// Stands after so many steps of a move.
    pub fn seek_step(&mut self, number: usize, steps: usize) {
        self.timeline.seek_step(&*self.game, number, steps);
    }

    /// The input, with any moves that were played written into it.
    pub fn text(&self) -> String {
        self.transcript.text(self.game())
    }

    /// The line of `text()` that a move is on, both from 1.
    pub fn line_of(&self, number: usize) -> Option<u32> {
        let CaseText { source, layout, .. } = self.transcript.current(self.game())?;
        Some(source.line(*layout.starts.get(number.checked_sub(1)?)? as usize))
    }

    /// The text after `#` on a move's line, or its comment in SGF.
    pub fn caption(&self, number: usize) -> Option<String> {
        self.transcript.caption(number)
    }

    /// A move as the input has it, on one line and without its caption.
    pub fn spelling(&self, number: usize) -> Option<String> {
        self.transcript.spelling(number, self.game())
    }

    /// The lines of `text()` that are not read as data, such as a title or a problem's statement.
    pub fn skipped(&self) -> Vec<SkippedLines> {
        self.transcript.skipped(self.game())
    }

    pub fn has_captions(&self) -> bool {
        self.transcript.has_captions()
    }

    pub fn warnings(&self) -> Vec<Error> {
        // Playing corrects the header's count, and may move the lines that the other warnings name.
        let mut warnings = if self.transcript.has_added_moves() { Vec::new() } else { self.warnings.clone() };
        let has_warning = self.game.warning(self.timeline.outcomes()).is_some();
        if (has_warning || self.timeline.is_over(self.game(), self.timeline.length()))
            && let Some(CaseText { source, layout, .. }) = self.transcript.current(self.game())
        {
            let warning = answer_warning(self.game(), &self.timeline, source, layout, self.is_cut);
            warnings.extend(warning.map(|error| source.locate(&error)));
        }
        warnings
    }

    /// Plays one more move after the current one, in place of any that followed. A refused move changes nothing.
    pub fn play(&mut self, words: &str) -> Result<(), Error> {
        let played = self.timeline.at_move();
        let steps = self.timeline.steps_done();
        self.timeline.seek(played);
        self.try_play(words, played).map_err(|mut error| {
            self.seek_step(played, steps.unwrap_or(usize::MAX));
            error.at_move = Some(played as u32 + 1);
            Source::new(words.into()).locate(&error)
        })
    }

    fn try_play(&mut self, words: &str, played: usize) -> Result<()> {
        if self.timeline.is_over(self.game(), played) {
            return Err(Problem::GameOver.at(0));
        }
        let listed = self.game.moves();
        let lexer = Lexer::new(words, 0, true)
            .with_move_test(grammars_of(self.format).first().map(|grammar| grammar as _));
        let mut added = self.read_and_try(lexer, played).inspect_err(|_| self.game.truncate(listed))?;
        let (kept, index) = match self.game.sort_last() {
            Some(index) => (listed, index),
            None => {
                // The moves that it replaces may have brought in nodes, so it is read again without them.
                self.game.truncate(played);
                added = self.game.read_played(lexer, played)?;
                (played, played)
            }
        };
        self.transcript.add(kept, added);
        let has_replaced = kept < listed || self.is_cut;
        (self.subtrees, self.tints, self.is_cut, self.stated_output) = Default::default();
        // A scan is as long as the array, which the move may have made longer.
        let changes_all = self.game.renumber(has_replaced) || self.timeline.sets.algorithm.is_flat();
        self.timeline.replay_after(if changes_all { 0 } else { index }, &*self.game).at(0)?;
        self.timeline.seek(index + 1);
        Ok(())
    }

    /// Reads a move onto the end of the game's list, and checks that it could follow the first `played`.
    fn read_and_try(&mut self, lexer: Lexer, played: usize) -> Result<Added> {
        let index = self.game.moves();
        let added = self.game.read_played(lexer, played)?;
        self.timeline.try_move(&*self.game, index).at(0)?;
        Ok(added)
    }
}
