//! One case, played: its timeline, its text, and the moves added since it was read.

use crate::detect::{CaseText, read_case};
use crate::games::document::Case;
use crate::games::mistakes::{Inheritance, Mistake};
use crate::games::registry::{Step, outline_of};
use crate::games::{Game, Verdict};
use crate::shape::Shape;
use crate::text::{Added, Edit, Error, Format, Layout, Lexer, Located, Problem, Result, Source, caption_in};
use crate::timeline::Timeline;
use crate::union_find::{Forest, UnionFind};
use std::any::Any;
use std::cell::OnceCell;

/// What `play` has made of the case: some of its moves, then new ones.
#[derive(Default)]
struct Branch {
    kept: usize,
    added: Vec<Added>,
    /// The rewritten text read back, once a line number is wanted.
    current_text: OnceCell<Option<CaseText>>,
}

/// A mistake, and what it has carried over from earlier cases.
pub(crate) struct Flaw {
    pub mistake: Mistake,
    pub inheritance: Inheritance,
}

impl Flaw {
    /// Puts the mistake into a game, and returns the forest that it starts from.
    pub fn commit(&mut self, game: &mut dyn Game, format: Format, history: bool) -> Result<Forest, Problem> {
        if !self.mistake.applies_to(format) {
            return Err(Problem::MistakeElsewhere { mistake: self.mistake.name().into() });
        }
        game.commit(self.mistake);
        let mut forest = Forest::new(game.nodes(), game.columns(), history);
        self.inheritance.hand_to(&mut forest, game.nodes(), format);
        Ok(forest)
    }
}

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
    pub(crate) shape: Shape,
    /// Likewise. For each node that is ever the root of more than itself, a number from 1.
    pub(crate) tints: Vec<u8>,
    /// Whether pictures of a moment's last step show the whole moment.
    pub(crate) shows_moments: bool,
    /// One for each case in the file, empty where it has none.
    pub titles: Vec<String>,
    original: CaseText,
    pub(crate) format: Format,
    /// Which case of the file this is, from 1.
    case_number: usize,
    warnings: Vec<Error>,
    /// Whether the text has moves that were left out on request.
    pub(crate) is_cut: bool,
    branch: Option<Branch>,
    flaw: Option<Flaw>,
}

/// What a user should know of a case's answer.
pub(crate) fn answer_warning(
    game: &dyn Game,
    timeline: &Timeline,
    source: &Source,
    layout: &Layout,
    is_cut: bool,
) -> Option<Error> {
    let caveat = game.caveat(timeline.outcomes()).filter(|_| !is_cut);
    caveat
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
    pub(crate) fn new(
        source: Source,
        format: Format,
        case_number: usize,
        case: Case,
        mut timeline: Timeline,
        warnings: Vec<Error>,
        titles: Vec<String>,
    ) -> Self {
        timeline.seek(0);
        let original = CaseText { source, layout: case.layout };
        Self {
            timeline,
            game: case.game,
            shape: Shape::default(),
            tints: Vec::new(),
            shows_moments: false,
            titles,
            original,
            format,
            case_number,
            warnings,
            is_cut: case.is_cut,
            branch: None,
            flaw: None,
        }
    }

    pub(crate) fn with_flaw(self, flaw: Option<Flaw>) -> Self {
        Self { flaw, ..self }
    }

    /// The mistake that it is played with, if any.
    pub fn mistake(&self) -> Option<Mistake> {
        self.flaw.as_ref().map(|flaw| flaw.mistake)
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    /// The game, if it is of this type.
    pub fn game_as<G: Game>(&self) -> Option<&G> {
        (self.game() as &dyn Any).downcast_ref()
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
        let (number, done) = (self.timeline.moves_done() + 1, self.timeline.steps_done().unwrap_or(0));
        let step = self.step_at(number, done)?;
        self.seek_step(number, done + 1);
        Some(step)
    }

    /// How many steps a move has.
    pub fn step_count(&mut self, number: usize) -> usize {
        self.timeline.recording(&*self.game, number).records.len()
    }

    /// A move's step, counted from 0. The position does not change.
    pub fn step_at(&mut self, number: usize, index: usize) -> Option<Step> {
        self.timeline.recording(&*self.game, number).records.get(index).and_then(Step::of)
    }

    /// Stands after so many steps of a move.
    pub fn seek_step(&mut self, number: usize, steps: usize) {
        self.timeline.seek_step(&*self.game, number, steps);
    }

    /// The input, with any moves that were played written into it.
    pub fn text(&self) -> String {
        let CaseText { source, layout } = &self.original;
        match &self.branch {
            Some(branch) => layout.syntax.rewrite(&source.text, layout, branch.kept, &branch.added),
            None => source.text.clone(),
        }
    }

    fn current_text(&self) -> Option<&CaseText> {
        let Some(branch) = &self.branch else { return Some(&self.original) };
        let read_back = || CaseText::read(self.text(), self.format, self.case_number);
        branch.current_text.get_or_init(read_back).as_ref()
    }

    /// The line of `text()` that a move is on, both from 1.
    pub fn line_of(&self, number: usize) -> Option<u32> {
        let CaseText { source, layout } = self.current_text()?;
        Some(source.line(*layout.starts.get(number.checked_sub(1)?)? as usize))
    }

    /// The text after `#` on a move's line, or its comment in SGF.
    pub fn caption(&self, number: usize) -> Option<String> {
        let CaseText { source, layout } = &self.original;
        match &self.branch {
            Some(branch) if number > branch.kept => {
                branch.added.get(number - branch.kept - 1)?.caption.clone()
            }
            _ => layout.syntax.caption(&source.text, layout, number),
        }
    }

    /// A move as the input has it, on one line and without its caption.
    pub fn spelling(&self, number: usize) -> Option<String> {
        let CaseText { source, layout } = &self.original;
        let text = match &self.branch {
            Some(branch) if number > branch.kept => &branch.added.get(number - branch.kept - 1)?.text,
            _ => layout.text_of(&source.text, number)?,
        };
        layout.syntax.spelling(text).or_else(|| self.game.spelling(number - 1))
    }

    /// The text as it was read, unless moves have been played on it or left out of it.
    pub(crate) fn untouched_text(&self) -> Option<&str> {
        (self.branch.is_none() && !self.is_cut).then_some(&self.original.source.text)
    }

    pub fn has_captions(&self) -> bool {
        let CaseText { source, layout } = &self.original;
        layout.syntax.has_captions(&source.text, layout)
            || self.branch.iter().flat_map(|branch| &branch.added).any(|added| added.caption.is_some())
    }

    pub fn warnings(&self) -> Vec<Error> {
        // Playing corrects the header's count, and may move the lines that the other warnings name.
        let mut warnings = if self.branch.is_none() { self.warnings.clone() } else { Vec::new() };
        let has_caveat = self.game.caveat(self.timeline.outcomes()).is_some();
        if (has_caveat || self.timeline.is_over(self.game(), self.timeline.length()))
            && let Some(CaseText { source, layout }) = self.current_text()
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
        if self.game.is_read_whole() {
            return self.play_by_editing(words, played);
        }
        // The move is first read onto the end of the list, where it can be taken off again.
        let listed = self.game.moves();
        let rehearsed =
            self.read(words, played).and_then(|_| self.timeline.rehearse(&*self.game, listed).at(0));
        self.game.truncate(listed);
        rehearsed?;

        self.game.truncate(played);
        let typed = self.read(words, played)?;
        self.timeline.truncate(played);
        (self.shape, self.tints, self.is_cut) = Default::default();
        let caption = caption_in(typed, None);
        if self.original.layout.syntax.needs_lines(
            &self.original.source.text,
            &self.original.layout,
            caption.is_some(),
        ) && let Some(in_lines) = self.original.in_lines(self.format, self.case_number)
        {
            self.original = in_lines;
        }
        let branch = self.branch.get_or_insert(Branch { kept: played, ..Branch::default() });
        branch.kept = branch.kept.min(played);
        branch.added.truncate(played - branch.kept);
        branch
            .added
            .push(Added { text: self.game.respell(caption.as_deref()).unwrap_or(typed.into()), caption });
        branch.current_text.take();
        // A scan is as long as the array, which the move may have made longer.
        if self.game.renumber() || self.timeline.sets.algorithm.is_flat() {
            self.timeline.replay(&*self.game)
        } else {
            self.timeline.append(&*self.game)
        }
        .at(0)
    }

    /// Writes the move into the text, and reads and plays all of that afresh.
    fn play_by_editing(&mut self, words: &str, played: usize) -> Result<()> {
        let CaseText { source, layout } = &self.original;
        let Edit { text, place } = layout.syntax.edit(&source.text, layout, played, words)?;
        let mut case =
            read_case(&text, self.format, self.case_number).map_err(|error| error.problem.at(0))?;
        let starts = &case.layout.starts;
        let number = match place {
            Some(place) => starts.iter().position(|&start| start as usize == place).map(|index| index + 1),
            None if starts.iter().max() != starts.last() => return Err(Problem::OutOfOrder.at(0)),
            None => Some(starts.len()).filter(|&moves| moves == played + 1),
        };
        let number = number.ok_or_else(|| Problem::Unwritable.at(0))?;
        let forest = match &mut self.flaw {
            Some(flaw) => flaw.commit(&mut *case.game, self.format, true).at(0)?,
            None => Forest::new(case.game.nodes(), case.game.columns(), true),
        };
        let sets = UnionFind::over(forest, self.timeline.sets.algorithm.clone());
        let mut timeline = Timeline::new(&*case.game, sets, true, 0).at(0)?;
        while !timeline.extend(&*case.game, 1 << 20).at(0)? {}
        let (source, titles) = (Source::new(text), std::mem::take(&mut self.titles));
        *self = Self::new(source, self.format, self.case_number, case, timeline, Vec::new(), titles)
            .with_flaw(self.flaw.take());
        self.seek(number);
        Ok(())
    }

    /// Reads exactly one move, and returns its line.
    fn read<'a>(&mut self, words: &'a str, played: usize) -> Result<&'a str> {
        let mut lexer =
            Lexer::new(words, 0, true).knowing(outline_of(self.format).map(|outline| outline as _));
        lexer.seek_word();
        let start = words[..lexer.at].trim_end_matches(['(', '[', '（']).len();
        self.game.read_move_after(&mut lexer, played)?;
        lexer.end_line()?;
        let line = words[start..lexer.at].trim();
        lexer.seek_word();
        lexer.end_line().map(|()| line)
    }
}
