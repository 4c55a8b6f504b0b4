//! Long work in slices: read a text, then play one case with history or any number without.

use crate::forest::{Strategy, Totals};
use crate::journal::Journal;
use crate::limits::Limit;
use crate::problem::{Diagnostic, Fault, Faulty, Problem};
use crate::read::{Case, Document, Format, Reader, Request, Source};
use crate::run::{Run, repeat_warning};
use crate::timeline::Timeline;
use serde::Serialize;
use tsify::Tsify;

/// Locating a warning takes a pass over its line, and a file can have a warning for each of a million cases.
const MOST_WARNINGS: usize = 100;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub request: Request,
    pub strategy: Strategy,
    /// With history the result is a `Run` of one case. Without, it is a `Solution` of every case unless one is named.
    pub history: bool,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct Solution {
    /// What the judge expects, with a line break after each line.
    pub output: String,
    pub warnings: Vec<Diagnostic>,
    /// Of the last case played.
    pub totals: Totals,
    pub longest: u32,
}

enum Stage {
    Reading(Reader),
    Playing { document: Document, pending: std::ops::Range<usize> },
}

pub struct Job {
    source: Source,
    options: Options,
    stage: Stage,
    timeline: Option<Timeline>,
    /// An all-zero journal left by the last case, so that many small games on large boards do not each clear one.
    spare: Journal,
    warnings: Vec<Fault>,
    solution: Solution,
}

impl Job {
    pub fn new(text: String, guessed_charset: Option<&str>, options: Options) -> Result<Self, Diagnostic> {
        let source = Source::new(text);
        let reader = Reader::new(&source.text, options.request).map_err(|fault| source.diagnose(&fault))?;
        let guess = guessed_charset.map(|charset| *Problem::GuessedCharset { charset: charset.into() }.at(0));
        Ok(Self {
            source,
            options,
            stage: Stage::Reading(reader),
            timeline: None,
            spare: Journal::default(),
            warnings: guess.into_iter().collect(),
            solution: Solution::default(),
        })
    }

    /// Refuses input of this many bytes before it is copied.
    pub fn check_size(bytes: u64) -> Result<(), Diagnostic> {
        Limit::Bytes.check(bytes).map_err(|problem| Source::new(String::new()).diagnose(&problem.at(0)))
    }

    /// Does about `budget` units of work, a unit being a move read or played, or a hop. True when it is done.
    pub fn advance(&mut self, budget: usize) -> Result<bool, Diagnostic> {
        self.try_advance(budget.max(1)).map_err(|fault| self.source.diagnose(&fault))
    }

    fn try_advance(&mut self, budget: usize) -> Faulty<bool> {
        let Options { request, strategy, history } = self.options;
        let (document, pending) = match &mut self.stage {
            Stage::Playing { document, pending } => (document, pending),
            Stage::Reading(reader) => {
                if let Some(mut document) = reader.advance(&self.source.text, budget)? {
                    let cases = document.cases.len();
                    let pending = match request.case.or(history.then_some(1)) {
                        None => 0..cases,
                        Some(case) if (1..=cases).contains(&case) => case - 1..case,
                        Some(_) => return Err(Problem::NoSuchCase { cases: cases as u32 }.at(0)),
                    };
                    self.warnings.append(&mut document.warnings);
                    self.stage = Stage::Playing { document, pending };
                }
                return Ok(false);
            }
        };
        if pending.start == pending.end {
            return Ok(true);
        }
        let (number, format) = (pending.start + 1, document.format);
        let case = &mut document.cases[pending.start];
        let timeline = match &mut self.timeline {
            Some(timeline) => timeline,
            None => {
                case.fault.take().map_or(Ok(()), Err)?;
                if let Some(up_to) = request.up_to.filter(|&up_to| up_to < case.game.moves()) {
                    case.game.truncate(up_to);
                }
                let journal = std::mem::take(&mut self.spare);
                let started = Timeline::new(&*case.game, strategy, journal, history || is_sparse(case));
                self.timeline.insert(started.map_err(|problem| problem.at(case.layout.start_of(0)))?)
            }
        };
        let played = timeline.extend(&*case.game, budget);
        if !played.map_err(|problem| in_move(problem, case, timeline.length() + 1, number, format))? {
            return Ok(false);
        }
        self.warnings.append(&mut case.warnings);
        if history {
            return Ok(true);
        }
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.extend(repeat_warning(&*case.game, timeline, &self.source, &case.layout));
        }
        let answer = timeline.answer(&*case.game);
        self.solution.output += &answer;
        self.solution.output += if answer.is_empty() { "" } else { "\n" };
        (self.solution.totals, self.solution.longest) =
            (timeline.forest.totals, timeline.longest_find().hops);
        if is_sparse(case) {
            timeline.forest.journal.seek(0);
            self.spare = std::mem::take(&mut timeline.forest.journal);
        }
        self.timeline = None;
        pending.start += 1;
        Ok(false)
    }

    /// From 0 to 1, with reading as the first half.
    pub fn progress(&self) -> f64 {
        match &self.stage {
            Stage::Reading(reader) => reader.progress(&self.source.text) / 2.0,
            Stage::Playing { document, pending } => {
                let moves = document.cases.get(pending.start).map_or(1, |case| case.game.moves().max(1));
                0.5 + self.timeline.as_ref().map_or(0, Timeline::length) as f64 / moves as f64 / 2.0
            }
        }
    }

    fn located_warnings(&self) -> Vec<Diagnostic> {
        self.warnings.iter().take(MOST_WARNINGS).map(|fault| self.source.diagnose(fault)).collect()
    }

    pub fn into_solution(self) -> Solution {
        Solution { warnings: self.located_warnings(), ..self.solution }
    }

    /// `None` unless a job with history is done.
    pub fn into_run(self) -> Option<Run> {
        let warnings = self.located_warnings();
        let Stage::Playing { mut document, pending } = self.stage else { return None };
        let timeline = self.timeline.filter(|_| self.options.history)?;
        let titles = document
            .cases
            .iter()
            .map(|case| case.layout.title(&self.source.text).unwrap_or_default())
            .collect();
        let request = Request { format: Some(document.format), case: Some(pending.start + 1), up_to: None };
        Some(Run::new(
            self.source,
            request,
            document.cases.swap_remove(pending.start),
            timeline,
            warnings,
            titles,
        ))
    }
}

/// Whether undoing a case is cheaper than clearing its board.
fn is_sparse(case: &Case) -> bool {
    case.game.nodes() as usize > 64 * (case.game.moves() + 16)
}

fn in_move(problem: Problem, case: &Case, at_move: usize, number: usize, format: Format) -> Box<Fault> {
    let offset = case.layout.start_of(at_move - 1);
    Box::new(Fault { problem, offset, at_move: Some(at_move), case: Some(number), format: Some(format) })
}
