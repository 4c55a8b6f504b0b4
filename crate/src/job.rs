//! Long work in slices: read a text, then play one case with history or any number without.

use crate::detect::Reader;
use crate::games::document::{Case, Document, Request};
use crate::games::mistakes::{Inheritance, Mistake, algorithm_with};
use crate::games::{Game, Verdict};
use crate::run::{Run, answer_warning};
use crate::text::{Error, Format, Limit, Located, Problem, Result, Source};
use crate::timeline::Timeline;
use crate::union_find::{Algorithm, Forest, Strategy, Totals, UnionFind};
use serde::Serialize;
use std::rc::Rc;

/// Locating a warning takes a pass over its line, and a file can have a warning for each of a million cases.
const MOST_WARNINGS: usize = 100;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub request: Request,
    pub strategy: Strategy,
    /// With history the result is a `Run` of one case. Without, it is a `Solution` of every case unless one is named.
    pub history: bool,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Solution {
    /// What the judge expects, with a line break after each line.
    pub output: String,
    pub warnings: Vec<Error>,
    /// Of the last case played.
    pub totals: Totals,
    pub longest: u32,
    pub nodes: u32,
    pub moves: usize,
    /// Whether its words were taken from their lines and grouped by counting.
    pub regrouped: bool,
    /// Whether a mistake made the program stop before the end.
    #[serde(skip)]
    pub has_crashed: bool,
    /// Where each case's answer ends in the output.
    #[serde(skip)]
    pub answer_ends: Vec<usize>,
}

enum Stage {
    Reading(Reader),
    Playing { document: Document, pending: std::ops::Range<usize> },
}

/// Reading and playing, a slice at a time, for a caller that must stay responsive.
pub struct Job {
    source: Source,
    options: Options,
    stage: Stage,
    timeline: Option<Timeline>,
    algorithm: Rc<dyn Algorithm>,
    flaw: Option<Flaw>,
    /// The last case's forest, undone, so that many short games on large boards do not each build one.
    spare: Option<Forest>,
    /// What the cases played so far have spent of the limits that hold across a file.
    hops: u32,
    reads: u64,
    rebuilt: u64,
    warnings: Vec<Error>,
    solution: Solution,
}

impl Job {
    pub fn new(text: String, guessed_charset: Option<&str>, options: Options) -> Result<Self, Error> {
        let source = Source::new(text);
        let request =
            Request { case: options.request.case.or(options.history.then_some(1)), ..options.request };
        let options = Options { request, ..options };
        let reader = Reader::new(&source.text, request).map_err(|error| source.locate(&error))?;
        let guess = guessed_charset.map(|charset| *Problem::GuessedCharset { charset: charset.into() }.at(0));
        Ok(Self {
            source,
            options,
            stage: Stage::Reading(reader),
            timeline: None,
            algorithm: Rc::new(options.strategy),
            flaw: None,
            spare: None,
            hops: 0,
            reads: 0,
            rebuilt: 0,
            warnings: guess.into_iter().collect(),
            solution: Solution::default(),
        })
    }

    /// Plays with this algorithm in place of the options' strategy.
    pub fn with_algorithm(self, algorithm: impl Algorithm + 'static) -> Self {
        Self { algorithm: Rc::new(algorithm), ..self }
    }

    /// Plays with a mistake, if there is one, under the nearest strategy in which it can be made.
    pub fn with_mistake(self, mistake: impl Into<Option<Mistake>>) -> Self {
        let Some(mistake) = mistake.into() else { return self };
        let flaw = Some(Flaw { mistake, inheritance: Inheritance::default() });
        Self { algorithm: algorithm_with(mistake, self.options.strategy), flaw, ..self }
    }

    /// Refuses input of this many bytes before it is copied.
    pub fn check_size(bytes: u64) -> Result<(), Error> {
        Limit::Bytes.check(bytes).map_err(|problem| Source::new(String::new()).locate(&problem.at(0)))
    }

    /// Does about `budget` units of work, a unit being a move read or played, or a hop. True when it is done.
    pub fn advance(&mut self, budget: usize) -> Result<bool, Error> {
        self.try_advance(budget.max(1)).map_err(|error| self.source.locate(&error))
    }

    fn try_advance(&mut self, budget: usize) -> Result<bool> {
        let request = self.options.request;
        let inherits = self.flaw.as_ref().is_some_and(|flaw| flaw.mistake == Mistake::NoReset);
        let (document, pending) = match &mut self.stage {
            Stage::Playing { document, pending } => (document, pending),
            Stage::Reading(reader) => {
                if let Some(mut document) = reader.advance(&self.source.text, budget)? {
                    let cases = document.cases.len();
                    let pending = match request.case {
                        None => 0..cases,
                        Some(case) if (1..=cases).contains(&case) => {
                            (if inherits { 0 } else { case - 1 })..case
                        }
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
        // An earlier case is played only for the forest that it leaves.
        let is_wanted = request.wants(number);
        let history = self.options.history && is_wanted;
        let case = &mut document.cases[pending.start];
        let timeline = match &mut self.timeline {
            Some(timeline) => timeline,
            None => {
                case.error.take().map_or(Ok(()), Err)?;
                if let Some(up_to) = request.up_to.filter(|&up_to| is_wanted && up_to < case.game.moves()) {
                    case.game.truncate(up_to);
                    case.is_cut = true;
                }
                let forest = match &mut self.flaw {
                    Some(flaw) => flaw.commit(&mut *case.game, format, history).at(case.layout.header)?,
                    None => forest_for(case, history, self.spare.take()),
                };
                let started = Timeline::new(
                    &*case.game,
                    UnionFind::over(forest, self.algorithm.clone()),
                    history,
                    self.hops,
                );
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
        if let Some(flaw) = self.flaw.as_mut().filter(|_| inherits) {
            flaw.inheritance.take_from(timeline.forest(), case.game.nodes(), format);
        }
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.extend(answer_warning(
                &*case.game,
                timeline,
                &self.source,
                &case.layout,
                case.is_cut,
            ));
        }
        self.hops = timeline.all_hops();
        self.reads += u64::from(timeline.forest().totals().array_reads);
        Limit::Reads.check(self.reads).at(case.layout.start_of(0))?;
        self.rebuilt += u64::from(case.game.rebuilt(timeline.final_tallies()));
        Limit::FileSetUp.check(self.rebuilt).at(case.layout.start_of(0))?;
        let answer = if is_wanted { timeline.answer(&*case.game) } else { String::new() };
        self.solution.output += &answer;
        self.solution.output += if answer.is_empty() { "" } else { "\n" };
        self.solution.answer_ends.push(self.solution.output.len());
        self.solution.has_crashed = timeline.verdict(timeline.length()) == Some(Verdict::Crash);
        (self.solution.totals, self.solution.longest) =
            (timeline.forest().totals(), timeline.longest_find().hops);
        (self.solution.nodes, self.solution.moves) = (case.game.nodes(), case.game.moves());
        self.solution.regrouped = pending.len() == 1 && case.layout.syntax.regroups(&self.source.text);
        if is_sparse(case) && self.flaw.is_none() {
            timeline.sets.forest.seek(0);
            self.spare = Some(std::mem::take(&mut timeline.sets.forest));
        }
        self.timeline = None;
        pending.start = if self.solution.has_crashed { pending.end } else { pending.start + 1 };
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

    fn located_warnings(&self) -> Vec<Error> {
        self.warnings.iter().take(MOST_WARNINGS).map(|error| self.source.locate(error)).collect()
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
            .map(|case| case.layout.syntax.title(&self.source.text).unwrap_or_default())
            .collect();
        let run = Run::new(
            self.source,
            document.format,
            pending.start + 1,
            document.cases.swap_remove(pending.start),
            timeline,
            warnings,
            titles,
        );
        Some(run.with_mistake(self.flaw.map(|flaw| flaw.mistake)))
    }
}

/// A mistake, and what it has carried over from earlier cases.
struct Flaw {
    mistake: Mistake,
    inheritance: Inheritance,
}

impl Flaw {
    /// Puts the mistake into a game, and returns the forest that it starts from.
    fn commit(&mut self, game: &mut dyn Game, format: Format, history: bool) -> Result<Forest, Problem> {
        if !self.mistake.applies_to(format) {
            return Err(Problem::MistakeElsewhere { mistake: self.mistake.name().into() });
        }
        game.commit(self.mistake);
        let mut forest = Forest::new(game.nodes(), game.columns(), history);
        self.inheritance.hand_to(&mut forest, game.nodes(), format);
        Ok(forest)
    }
}

/// A sparse case keeps a journal even without history, so that it can be undone and its forest used again.
fn forest_for(case: &Case, history: bool, spare: Option<Forest>) -> Forest {
    match spare.filter(|_| is_sparse(case)) {
        Some(mut forest) => {
            forest.grow(case.game.nodes());
            forest
        }
        None => Forest::new(case.game.nodes(), case.game.columns(), history || is_sparse(case)),
    }
}

/// Whether undoing a case is cheaper than clearing its board.
fn is_sparse(case: &Case) -> bool {
    case.game.nodes() as usize > 64 * (case.game.moves() + 16)
}

fn in_move(problem: Problem, case: &Case, at_move: usize, number: usize, format: Format) -> Box<Error> {
    let offset = case.layout.start_of(at_move - 1);
    Box::new(Error {
        at_move: Some(at_move as u32),
        case: Some(number as u32),
        format: Some(format),
        ..*problem.at(offset)
    })
}
