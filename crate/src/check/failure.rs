//! Running a program on seeded inputs until it fails, and then making that input small.

use super::compare::{Ending, Reply, Suspect};
use super::diagnose::{Trial, diagnose};
use super::generate::{FileMaker, PATTERNS};
use super::runner::{Runner, Stage};
use super::search::smallest_cases;
use super::shrink::{Shrinker, Test, moves_in};
use crate::games::input_generator::Instance;
use crate::text::{Error, Format};

/// Inputs that are tried after a failure, so that a mistake is not named on the strength of one.
const CONFIRMING_RUNS: usize = 36;
/// Each try that fails again waits for the whole time-out, so a longer input is left as it is.
const MOST_SHRUNK_AFTER_TIME_OUT: usize = 40;
/// Past either, a failure needs so many moves that shrinking would not end soon.
const MOST_SHRINKING_RUNS: usize = 2000;
const MOST_SHRINKING_SECONDS: f64 = 20.0;
/// A program for another question gives our answer by chance, but not on one input in so many.
const CHANCE_AGREEMENT: usize = 10;

/// The inputs that may rule these mistakes out: the smallest that shows each, and then seeded ones.
fn confirming_cases(files: &mut FileMaker, suspects: &[Suspect]) -> Vec<Vec<Instance>> {
    let format = files.generator.format;
    let smallest =
        suspects.iter().filter_map(|suspect| smallest_cases(format, suspect.mistake, suspect.strategy));
    let mut all: Vec<_> = smallest.filter(|cases| files.has_cases || cases.len() == 1).collect();
    all.extend((0..CONFIRMING_RUNS).map(|run| files.file(2 + run * run / 16)));
    all
}

/// The mistakes that explain a failure, and all that the program then does. It is not run once none is left.
pub async fn confirmed_suspects(
    format: Format,
    failing: &Trial,
    program: impl AsyncFnMut(String, Stage) -> Reply,
) -> Vec<Suspect> {
    let Some(generator) = format.spec().generator else { return Vec::new() };
    let mut runner = Runner::new(format, program);
    let mut files = FileMaker::new(generator, false, 1);
    let mut suspects = diagnose(format, failing, &[]);
    for cases in confirming_cases(&mut files, &suspects) {
        if !suspects.is_empty() {
            runner.attempt(files.write(&cases), Stage::Confirming).await;
            suspects = diagnose(format, failing, &runner.trials);
        }
    }
    suspects
}

/// The search for a small input on which a program fails.
pub struct FailureSearch<'a, P> {
    pub runner: &'a mut Runner<P>,
    pub files: FileMaker,
    /// Whether the program has disagreed on all but a chance few of the inputs that were made at random.
    pub always_disagrees: bool,
}

impl<P: AsyncFnMut(String, Stage) -> Reply> FailureSearch<'_, P> {
    /// Graphs with no spanning tree are given only to a program that has a word for one.
    async fn allow_disconnected(&mut self) -> Result<(), Error> {
        let input = self.files.write(&[Instance { size: 4, moves: vec![[0, 1, 2], [2, 3, 3]] }]);
        let trial = self.runner.probe(input).await;
        if self.runner.judge.no_tree.is_some() {
            self.files.may_disconnect = true;
            let expected = self.runner.judge.solve(&trial.input)?.output;
            self.runner.record(trial, &expected);
        }
        Ok(())
    }

    /// Most runs are tiny, some are of middling size, and the last are as large as the judge allows.
    async fn first_failure(&mut self, runs: usize) -> Option<Vec<Instance>> {
        let growing = if runs >= 4 * PATTERNS.len() { runs - PATTERNS.len() } else { runs };
        for run in 0..runs {
            let share = run as f64 / growing as f64;
            let moves = if run < growing {
                (3.0 + 14.0 * share + 600.0 * share.powi(8)) as usize
            } else {
                usize::MAX
            };
            let cases = self.files.file(moves);
            let stage = Stage::Trying { format: self.runner.format, run: run + 1, of: runs };
            if self.runner.attempt(self.files.write(&cases), stage).await {
                return Some(cases);
            }
        }
        None
    }

    async fn shrink(&mut self, cases: Vec<Instance>) -> Vec<Instance> {
        let mut shrinker = Shrinker { generator: self.files.generator, test: self, cases };
        shrinker.shrink().await;
        shrinker.cases
    }

    /// Shrinks a failure, and then tries other inputs, which may rule a mistake out or fail in fewer moves.
    async fn narrow_down(&mut self, cases: Vec<Instance>) -> Vec<Instance> {
        let trial = self.runner.trial_of(&self.files.write(&cases));
        if trial.is_some_and(|trial| trial.reply.ending == Ending::TimedOut) {
            return if moves_in(&cases) > MOST_SHRUNK_AFTER_TIME_OUT {
                cases
            } else {
                self.shrink(cases).await
            };
        }
        let format = self.runner.format;
        let mut best = self.shrink(cases).await;
        let suspects = (self.runner.trial_of(&self.files.write(&best)))
            .map_or(Vec::new(), |failing| diagnose(format, failing, &self.runner.trials));
        let mut agreed = 0;
        for cases in confirming_cases(&mut self.files, &suspects) {
            if !self.runner.attempt(self.files.write(&cases), Stage::Confirming).await {
                agreed += 1;
            } else if moves_in(&cases) < moves_in(&best) {
                best = self.shrink(cases).await;
            }
        }
        self.always_disagrees = agreed * CHANCE_AGREEMENT <= CONFIRMING_RUNS;
        best
    }

    /// Starts from the cases of a file that has failed, or else from seeded inputs.
    pub async fn run(&mut self, failed: Option<Vec<Instance>>, runs: usize) -> Result<Option<Shrunk>, Error> {
        if self.runner.format == Format::Edges {
            self.allow_disconnected().await?;
        }
        let first = match failed {
            // Written afresh, a file may no longer fail, and then it is reported as it is.
            Some(cases) => self.fails(&cases).await.then_some(cases),
            None => self.first_failure(runs).await,
        };
        let Some(first) = first else { return Ok(None) };
        let from = moves_in(&first);
        let smallest = self.narrow_down(first).await;
        Ok(Some(Shrunk { input: self.files.write(&smallest), moves: moves_in(&smallest), from }))
    }
}

/// The smallest failing input, and the moves of the first.
pub struct Shrunk {
    pub input: String,
    pub moves: usize,
    pub from: usize,
}

impl<P: AsyncFnMut(String, Stage) -> Reply> Test for FailureSearch<'_, P> {
    async fn fails(&mut self, cases: &[Instance]) -> bool {
        self.runner.attempt(self.files.write(cases), Stage::Shrinking).await
    }

    fn is_promised(&self, case: &Instance) -> bool {
        (self.files.may_disconnect && !case.moves.is_empty()) || (self.files.generator.is_promised)(case)
    }

    fn is_spent(&self) -> bool {
        self.runner.shrinking_runs >= MOST_SHRINKING_RUNS
            || self.runner.shrinking_seconds >= MOST_SHRINKING_SECONDS
    }
}
