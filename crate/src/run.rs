//! One case, played: its timeline, its text, and the moves added since it was read.

use crate::games::{Game, Verdict};
use crate::limits::Limit;
use crate::problem::{Diagnostic, Fault, Faulty, Problem};
use crate::read::{Case, Format, Layout, Lexer, Notation, Reader, Request, Source, caption_in};
use crate::text::Part;
use crate::timeline::Timeline;
use crate::view::Caches;
use std::cell::OnceCell;

/// A text and where the case lies in it.
struct Placed {
    source: Source,
    layout: Layout,
}

/// What `play` has made of the case: some of its moves, then new ones.
struct Branch {
    kept: usize,
    added: Vec<String>,
    /// The rewritten text read back, once a line number is wanted.
    placed: OnceCell<Option<Placed>>,
}

pub struct Run {
    pub timeline: Timeline,
    pub(crate) game: Box<dyn Notation>,
    pub(crate) caches: Caches,
    /// One for each case in the file, empty where it has none.
    pub titles: Vec<String>,
    original: Placed,
    request: Request,
    warnings: Vec<Diagnostic>,
    branch: Option<Branch>,
}

/// A warning if the last move ended the game by drawing an edge again.
pub(crate) fn repeat_warning(
    game: &dyn Game,
    timeline: &Timeline,
    source: &Source,
    layout: &Layout,
) -> Option<Fault> {
    let last = timeline.length();
    timeline.verdict(last).filter(|&verdict| verdict == Verdict::Cycle)?;
    let first = source.line(layout.start_of(game.repeats(last - 1)?));
    let offset = layout.start_of(last - 1);
    Some(*Problem::RepeatedEdge { first, second: source.line(offset) }.at(offset))
}

impl Run {
    pub(crate) fn new(
        source: Source,
        request: Request,
        case: Case,
        mut timeline: Timeline,
        warnings: Vec<Diagnostic>,
        titles: Vec<String>,
    ) -> Self {
        timeline.seek(0);
        let original = Placed { source, layout: case.layout };
        Self {
            timeline,
            game: case.game,
            caches: Caches::default(),
            titles,
            original,
            request,
            warnings,
            branch: None,
        }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn format(&self) -> Option<Format> {
        self.request.format
    }

    pub fn answer(&self) -> String {
        self.timeline.answer(self.game())
    }

    pub fn seek_step(&mut self, number: usize, steps: usize) {
        self.timeline.seek_step(&*self.game, number, steps);
    }

    /// The input, with any moves that were played written into it.
    pub fn text(&self) -> String {
        let Placed { source, layout } = &self.original;
        match &self.branch {
            Some(branch) => layout.rewrite(&source.text, branch.kept, &branch.added),
            None => source.text.clone(),
        }
    }

    fn placed(&self) -> Option<&Placed> {
        let Some(branch) = &self.branch else { return Some(&self.original) };
        let read_back = || {
            let source = Source::new(self.text());
            let mut reader = Reader::new(&source.text, self.request).ok()?;
            let document = loop {
                if let Some(document) = reader.advance(&source.text, 1 << 16).ok()? {
                    break document;
                }
            };
            let layout = document.cases.into_iter().nth(self.request.case? - 1)?.layout;
            Some(Placed { source, layout })
        };
        branch.placed.get_or_init(read_back).as_ref()
    }

    /// The line of `text()` that a move is on, both from 1.
    pub fn line_of(&self, number: usize) -> Option<u32> {
        let Placed { source, layout } = self.placed()?;
        Some(source.line(*layout.starts.get(number.checked_sub(1)?)? as usize))
    }

    pub fn caption(&self, number: usize) -> Option<String> {
        match &self.branch {
            Some(branch) if number > branch.kept => caption_in(branch.added.get(number - branch.kept - 1)?),
            _ => self.original.layout.caption(&self.original.source.text, number),
        }
    }

    pub fn has_captions(&self) -> bool {
        self.original.layout.has_captions(&self.original.source.text)
            || self.branch.iter().flat_map(|branch| &branch.added).any(|words| caption_in(words).is_some())
    }

    pub fn warnings(&self) -> Vec<Diagnostic> {
        // Playing corrects the header's count, and may move the lines that the other warnings name.
        let mut warnings = if self.branch.is_none() { self.warnings.clone() } else { Vec::new() };
        if self.timeline.is_over(self.game(), self.timeline.length())
            && let Some(Placed { source, layout }) = self.placed()
        {
            let warning = repeat_warning(self.game(), &self.timeline, source, layout);
            warnings.extend(warning.map(|fault| source.diagnose(&fault)));
        }
        warnings
    }

    /// Plays one more move after the current one, in place of any that followed. A refused move changes nothing.
    pub fn play(&mut self, words: &str) -> Result<(), Diagnostic> {
        let played = self.timeline.at_move();
        let steps = self.timeline.steps_done();
        self.timeline.seek(played);
        self.try_play(words, played).map_err(|mut fault| {
            self.seek_step(played, steps.unwrap_or(usize::MAX));
            fault.at_move = Some(played + 1);
            Source::new(words.into()).diagnose(&fault)
        })
    }

    fn try_play(&mut self, words: &str, played: usize) -> Faulty<()> {
        if self.timeline.is_over(self.game(), played) {
            return Err(Problem::GameOver.at(0));
        }
        // The move is first read onto the end of the list, where it can be taken off again.
        let listed = self.game.moves();
        let checked = self.read(words).and_then(|_| {
            Limit::Moves
                .check(played as u64 + 1)
                .and_then(|()| Limit::Hops.check(self.timeline.marks()[played].totals.hops.into()))
                .and_then(|()| {
                    self.timeline.forest.grow(self.game.nodes());
                    self.game.admit(listed, played, &self.timeline.forest)
                })
                .map_err(|problem| problem.at(0))
        });
        self.game.truncate(listed);
        checked?;

        self.game.truncate(played);
        let typed = self.read(words)?;
        self.timeline.truncate(played);
        self.caches = Caches::default();
        let branch =
            self.branch.get_or_insert(Branch { kept: played, added: Vec::new(), placed: OnceCell::new() });
        branch.kept = branch.kept.min(played);
        branch.added.truncate(played - branch.kept);
        branch.added.push(self.game.respell().unwrap_or(typed.into()));
        branch.placed.take();
        self.timeline.append(&*self.game).map_err(|problem| problem.at(0))
    }

    /// Reads exactly one move, and returns its line.
    fn read<'a>(&mut self, words: &'a str) -> Faulty<&'a str> {
        let mut lexer = Lexer::new(words, 0, true);
        lexer.seek_word();
        let start = words.part(..lexer.at).trim_end_matches(['(', '[', '（']).len();
        self.game.read_move(&mut lexer)?;
        lexer.end_line()?;
        let line = words.part(start..lexer.at).trim();
        lexer.seek_word();
        lexer.end_line().map(|()| line)
    }
}
