//! Reading a text, and then playing one case with history or any number without, a slice at a time.

use crate::formats;
use crate::games::Verdict;
use crate::games::document::{Case, Input, Request};
use crate::mistakes::{Inheritance, Mistake, MistakenGame, algorithm_with};
use crate::recording::Reviewer;
use crate::run::played::{Run, answer_warning};
use crate::run::timeline::Timeline;
use crate::slicing::{Budget, Sliced};
use crate::text::{Error, Format, Limit, Located, Problem, Result, Skipped, SkippedLines, Source};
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
    pub skipped: Vec<SkippedLines>,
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

/// What a job is to do.
#[derive(Clone)]
struct Order {
    source: Rc<Source>,
    guessed_charset: Option<String>,
    options: Options,
    algorithm: Rc<dyn Algorithm>,
    mistake: Option<Mistake>,
    reviewer: Option<Reviewer>,
}

/// There is a run only with history.
type Product = (Solution, Option<Run>);

/// Reading and playing, a slice at a time, for a caller that must stay responsive.
pub struct Job {
    order: Order,
    work: Option<Sliced<'static, Result<Product>>>,
    result: Option<Result<Product, Error>>,
}

impl Job {
    pub fn new(text: String, guessed_charset: Option<&str>, mut options: Options) -> Result<Self, Error> {
        options.request.case = options.request.case.or(options.history.then_some(1));
        let order = Order {
            source: Rc::new(Source::new(text)),
            guessed_charset: guessed_charset.map(Into::into),
            options,
            algorithm: Rc::new(options.strategy),
            mistake: None,
            reviewer: None,
        };
        Ok(Self { order, work: None, result: None })
    }

    /// Plays with this algorithm in place of the options' strategy.
    pub fn with_algorithm(mut self, algorithm: impl Algorithm + 'static) -> Self {
        self.order.algorithm = Rc::new(algorithm);
        self
    }

    /// Plays with a mistake, if there is one. Some mistakes need a certain strategy, so choosing one may change it.
    pub fn with_mistake(mut self, mistake: impl Into<Option<Mistake>>) -> Self {
        if let Some(mistake) = mistake.into() {
            self.order.algorithm = algorithm_with(mistake, self.order.options.strategy);
            self.order.mistake = Some(mistake);
        }
        self
    }

    pub(crate) fn with_reviewer(mut self, reviewer: Reviewer) -> Self {
        self.order.reviewer = Some(reviewer);
        self
    }

    /// Refuses input of this many bytes before it is copied.
    pub fn check_size(bytes: u64) -> Result<(), Error> {
        Limit::Bytes.check(bytes).map_err(|problem| *problem.at(0))
    }

    /// Does about `budget` units of work, a unit being a move read or played, or a hop. True when it is done.
    pub fn advance(&mut self, budget: usize) -> Result<bool, Error> {
        if self.result.is_none() {
            let order = self.order.clone();
            let work = self
                .work
                .get_or_insert_with(|| Sliced::new(async move |budget| order.carry_out(budget).await));
            self.result =
                work.advance(budget).map(|result| result.map_err(|error| self.order.source.locate(&error)));
        }
        self.result.as_ref().map_or(Ok(false), |result| result.as_ref().map(|_| true).map_err(Error::clone))
    }

    /// From 0 to 1, with reading as the first half.
    pub fn progress(&self) -> f64 {
        self.work.as_ref().map_or(0.0, Sliced::progress)
    }

    pub fn into_solution(self) -> Solution {
        self.result.and_then(Result::ok).unwrap_or_default().0
    }

    /// `None` unless a job with history is done.
    pub fn into_run(self) -> Option<Run> {
        self.result?.ok()?.1
    }
}

impl Order {
    async fn carry_out(&self, budget: &Budget) -> Result<Product> {
        let source = &self.source;
        let Options { request, history, .. } = self.options;
        let mut document =
            formats::read(Input { text: &source.text, request, budget }, self.reviewer).await?;
        let format = document.format;
        let cases = document.cases.len();
        if request.case.is_some_and(|case| !(1..=cases).contains(&case)) {
            return Err(Problem::NoSuchCase { cases: cases as u32 }.at(0));
        }
        if let Some(mistake) = self.mistake {
            if !mistake.applies_to(format) {
                let header =
                    document.cases.get(request.case.unwrap_or(1) - 1).map_or(0, |case| case.layout.header);
                return Err(Problem::MistakeElsewhere { mistake: mistake.name().into() }.at(header));
            }
            let wrap = |case: Case| Case {
                game: Box::new(MistakenGame { game: case.game, format, mistake }),
                ..case
            };
            document.cases = document.cases.into_iter().map(wrap).collect();
        }
        let guess = self.guessed_charset.clone().map(|charset| *Problem::GuessedCharset { charset }.at(0));
        let mut warnings: Vec<Error> = guess.into_iter().chain(document.warnings.drain(..)).collect();
        let located = |warnings: Vec<Error>| {
            warnings.iter().take(MOST_WARNINGS).map(|error| source.locate(error)).collect()
        };
        let mut solution =
            Solution { skipped: Skipped::lines(&document.skipped, source), ..Solution::default() };
        let mut player = CasePlayer { order: self, format, carried: Carried::default() };

        // Under `no-reset`, an earlier case is played for the forest that it leaves.
        let first = request.case.filter(|_| self.mistake != Some(Mistake::NoReset)).unwrap_or(1);
        for number in first..=request.case.unwrap_or(cases) {
            let case = &mut document.cases[number - 1];
            let is_wanted = request.wants(number);
            let timeline = player.play(case, number, budget).await?;
            warnings.append(&mut case.warnings);
            if history && is_wanted {
                let run = Run::new(source.clone(), document, number, timeline, located(warnings));
                return Ok((solution, Some(run)));
            }
            if warnings.len() < MOST_WARNINGS {
                warnings.extend(answer_warning(&*case.game, &timeline, source, &case.layout, case.is_cut));
            }
            let answer = if is_wanted { timeline.answer(&*case.game) } else { String::new() };
            solution.add(answer, case, &timeline);
            solution.regrouped = case.layout.syntax.regroups(&source.text);
            player.finish(case, timeline)?;
            if solution.has_crashed {
                break;
            }
            // One case may take few moves and many hops, so each has a slice of its own.
            budget.spend(usize::MAX).await;
        }
        Ok((Solution { warnings: located(warnings), ..solution }, None))
    }
}

impl Solution {
    fn add(&mut self, answer: String, case: &Case, timeline: &Timeline) {
        self.output += &answer;
        self.output += if answer.is_empty() { "" } else { "\n" };
        self.answer_ends.push(self.output.len());
        self.has_crashed = timeline.verdict(timeline.length()) == Some(Verdict::Crash);
        self.totals = timeline.forest().totals();
        self.longest = timeline.longest_find().hops;
        self.nodes = case.game.nodes();
        self.moves = case.game.moves();
    }
}

/// What one case leaves to the next.
#[derive(Default)]
struct Carried {
    /// The last case's forest, undone, so that many short games on large boards do not each build one.
    spare: Option<Forest>,
    inheritance: Inheritance,
    /// What has been spent of the limits that hold across a file.
    hops: u32,
    reads: u64,
    rebuilt: u64,
}

/// Plays a file's cases, one after another.
struct CasePlayer<'a> {
    order: &'a Order,
    format: Format,
    carried: Carried,
}

impl CasePlayer<'_> {
    async fn play(&mut self, case: &mut Case, number: usize, budget: &Budget) -> Result<Timeline> {
        let Options { request, history, .. } = self.order.options;
        case.error.take().map_or(Ok(()), Err)?;
        if let Some(up_to) = request.up_to.filter(|&up_to| request.wants(number) && up_to < case.game.moves())
        {
            case.game.truncate(up_to);
            case.is_cut = true;
        }
        let history = history && request.wants(number);
        let sets = UnionFind::over(self.forest_for(case, history), self.order.algorithm.clone());
        let game = &*case.game;
        let layout = &case.layout;
        let mut timeline = Timeline::new(game, sets, history, self.carried.hops).at(layout.start_of(0))?;
        let played = budget.repeat(|units| {
            budget.reach(0.5 + timeline.length() as f64 / game.moves().max(1) as f64 / 2.0);
            timeline.extend(game, units)
        });
        if let Err(problem) = played.await {
            let mut error = problem.at(layout.start_of(timeline.length()));
            error.at_move = Some(timeline.length() as u32 + 1);
            error.case = Some(number as u32);
            error.format = Some(self.format);
            return Err(error);
        }
        Ok(timeline)
    }

    /// A sparse case keeps a journal even without history, so that it can be undone and its forest used again.
    fn forest_for(&mut self, case: &Case, history: bool) -> Forest {
        if self.order.mistake.is_some() {
            let mut forest = Forest::new(case.game.nodes(), case.game.columns(), history);
            self.carried.inheritance.hand_to(&mut forest, case.game.nodes(), self.format);
            return forest;
        }
        let Some(mut forest) = self.carried.spare.take().filter(|_| is_sparse(case)) else {
            return Forest::new(case.game.nodes(), case.game.columns(), history || is_sparse(case));
        };
        forest.grow(case.game.nodes());
        forest
    }

    /// Takes from a played case what the next one needs.
    fn finish(&mut self, case: &Case, mut timeline: Timeline) -> Result<()> {
        let carried = &mut self.carried;
        carried.hops = timeline.all_hops();
        carried.reads += u64::from(timeline.forest().totals().array_reads);
        carried.rebuilt += u64::from(case.game.rebuilt(timeline.forest().tallies()));
        Limit::Reads
            .check(carried.reads)
            .and(Limit::FileSetUp.check(carried.rebuilt))
            .at(case.layout.start_of(0))?;
        match self.order.mistake {
            Some(Mistake::NoReset) => {
                carried.inheritance.take_from(timeline.forest(), case.game.nodes(), self.format)
            }
            None if is_sparse(case) => {
                timeline.sets.forest.seek(0);
                carried.spare = Some(timeline.sets.forest);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Whether undoing a case is cheaper than clearing its board.
fn is_sparse(case: &Case) -> bool {
    case.game.nodes() as usize > 64 * (case.game.moves() + 16)
}
