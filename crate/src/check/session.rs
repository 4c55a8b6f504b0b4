//! Running a program on seeded inputs until it fails, then shrinking that input and naming the mistake.

use super::compare::{Ending, Player, Reply, Report};
use super::diagnose::{Trial, diagnose, report_on};
use super::generate::{FileMaker, PATTERNS};
use super::guess::guess_format;
use super::search::smallest_cases;
use super::shrink::{Shrinker, Test, moves_in};
use crate::games::input_generator::{InputGenerator, Instance};
use crate::text::{Error, Format};
use foldhash::HashMap;
use serde::Serialize;

/// Inputs that are tried after a failure, so that a mistake is not named on the strength of one.
const CONFIRMING_RUNS: usize = 36;
/// Each try that fails again waits for the whole time-out, so a longer input is left as it is.
const MOST_SHRUNK_AFTER_TIME_OUT: usize = 40;
/// Past either, a failure needs so many moves that shrinking would not end soon.
const MOST_SHRINKING_RUNS: usize = 2000;
const MOST_SHRINKING_SECONDS: f64 = 20.0;
const MOST_READ_CASES: usize = 100;

pub struct Settings {
    /// Detected from the file, or else guessed from the program's answers.
    pub format: Option<Format>,
    /// An input to try first. If it has several cases, so have some of the others.
    pub file: Option<String>,
    pub runs: usize,
    pub seed: u64,
}

/// What a run is for, so that progress can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Stage {
    Guessing,
    Trying { format: Format, run: usize, of: usize },
    Shrinking,
    Confirming,
}

/// Why a program cannot be checked.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Refusal {
    BadFile {
        error: Box<Error>,
    },
    /// It answers the inputs of no format.
    UnknownFormat,
    /// No inputs can be made in this format, and no file is given.
    NoJudge,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::BadFile { error: Box::new(error) }
    }
}

struct Session<P> {
    format: Format,
    program: P,
    trials: Vec<Trial>,
    /// Of each input that has been run: the index of its trial, and whether that failed.
    known: HashMap<String, (usize, bool)>,
    shrinking_runs: usize,
    shrinking_seconds: f64,
}

impl<P: AsyncFnMut(String, Stage) -> Reply> Session<P> {
    /// Whether the program fails. An input that the engine refuses is not run.
    async fn attempt(&mut self, input: String, stage: Stage) -> bool {
        if let Some(&(_, has_failed)) = self.known.get(&input) {
            return has_failed;
        }
        let Ok(expected) = Player::right(self.format).solve(&input) else { return false };
        let trial = Trial { reply: (self.program)(input.clone(), stage).await, input };
        if stage == Stage::Shrinking {
            self.shrinking_runs += 1;
            self.shrinking_seconds += trial.reply.seconds;
        }
        let has_failed = !trial.agrees(self.format, &expected.output);
        self.known.insert(trial.input.clone(), (self.trials.len(), has_failed));
        self.trials.push(trial);
        has_failed
    }

    fn trial_of(&self, input: &str) -> Option<&Trial> {
        self.known.get(input).map(|&(index, _)| &self.trials[index])
    }

    /// Most runs are tiny, some are of middling size, and the last are as large as the judge allows.
    async fn first_failure(&mut self, files: &mut FileMaker, runs: usize) -> Option<Vec<Instance>> {
        let growing = if runs >= 4 * PATTERNS.len() { runs - PATTERNS.len() } else { runs };
        for run in 0..runs {
            let share = run as f64 / growing as f64;
            let moves = if run < growing {
                (3.0 + 14.0 * share + 600.0 * share.powi(8)) as usize
            } else {
                usize::MAX
            };
            let cases = files.file(moves);
            let stage = Stage::Trying { format: self.format, run: run + 1, of: runs };
            if self.attempt(files.generator.write_file(&cases), stage).await {
                return Some(cases);
            }
        }
        None
    }

    async fn shrink(&mut self, generator: &'static InputGenerator, cases: Vec<Instance>) -> Vec<Instance> {
        let mut shrinker = Shrinker { generator, test: self, cases };
        shrinker.shrink().await;
        shrinker.cases
    }

    /// Shrinks a failure, and then tries other inputs, which may rule a mistake out or fail in fewer moves.
    async fn narrow_down(&mut self, files: &mut FileMaker, cases: Vec<Instance>) -> Vec<Instance> {
        let generator = files.generator;
        let has_timed_out = self
            .trial_of(&generator.write_file(&cases))
            .is_some_and(|trial| trial.reply.ending == Ending::TimedOut);
        if has_timed_out {
            return if moves_in(&cases) > MOST_SHRUNK_AFTER_TIME_OUT {
                cases
            } else {
                self.shrink(generator, cases).await
            };
        }
        let mut best = self.shrink(generator, cases).await;
        let suspects = self
            .trial_of(&generator.write_file(&best))
            .map_or(Vec::new(), |failing| diagnose(self.format, failing, &self.trials));
        let mut others: Vec<Vec<Instance>> = suspects
            .iter()
            .filter_map(|suspect| smallest_cases(self.format, suspect.mistake, suspect.strategy))
            .collect();
        others.retain(|cases| files.has_cases || cases.len() == 1);
        others.extend((0..CONFIRMING_RUNS).map(|run| files.file(2 + run * run / 16)));
        for cases in others {
            if self.attempt(generator.write_file(&cases), Stage::Confirming).await
                && moves_in(&cases) < moves_in(&best)
            {
                best = self.shrink(generator, cases).await;
            }
        }
        best
    }
}

impl<P: AsyncFnMut(String, Stage) -> Reply> Test for Session<P> {
    async fn fails(&mut self, text: String) -> bool {
        self.attempt(text, Stage::Shrinking).await
    }

    fn is_spent(&self) -> bool {
        self.shrinking_runs >= MOST_SHRINKING_RUNS || self.shrinking_seconds >= MOST_SHRINKING_SECONDS
    }
}

/// A file's cases in the form that can be shrunk.
fn cases_in(file: &str, generator: &InputGenerator, count: usize) -> Option<Vec<Instance>> {
    let read = |case| (generator.read)(Player::right(generator.format).load(file, case).ok()?.game());
    (count <= MOST_READ_CASES).then(|| (1..=count).map(read).collect())?
}

/// Checks a program, which is anything that replies to an input.
pub async fn check(
    settings: Settings,
    mut program: impl AsyncFnMut(String, Stage) -> Reply,
) -> Result<Report, Refusal> {
    let Settings { format, file, runs, seed } = settings;
    let first_case = file.as_ref().map(|file| Player::right(format).load(file, 1)).transpose()?;
    let (detected, file_cases) = first_case.map_or((None, 0), |run| (run.format(), run.titles.len()));
    let format = match detected.or(format) {
        Some(format) => format,
        None => {
            guess_format(async |input| program(input, Stage::Guessing).await)
                .await
                .ok_or(Refusal::UnknownFormat)?
                .format
        }
    };
    let mut files = format.spec().generator.map(|generator| FileMaker::new(generator, file_cases > 1, seed));
    let mut session = Session {
        format,
        program,
        trials: Vec::new(),
        known: HashMap::default(),
        shrinking_runs: 0,
        shrinking_seconds: 0.0,
    };

    let (mut failing, mut cases) = (None, None);
    if let Some(file) = file {
        Player::right(format).solve(&file)?;
        failing =
            session.attempt(file.clone(), Stage::Trying { format, run: 0, of: runs }).await.then_some(file);
    } else if files.is_none() {
        return Err(Refusal::NoJudge);
    }
    let (mut moves, mut shrunk_from) = (0, 0);
    if let Some(files) = &mut files {
        let generator = files.generator;
        match &failing {
            // Written afresh, a file may no longer fail, and then it is reported as it is.
            Some(file) => {
                if let Some(read) = cases_in(file, generator, file_cases) {
                    cases =
                        session.attempt(generator.write_file(&read), Stage::Shrinking).await.then_some(read);
                }
            }
            None => cases = session.first_failure(files, runs).await,
        }
        if let Some(cases) = cases {
            shrunk_from = moves_in(&cases);
            let smallest = session.narrow_down(files, cases).await;
            (failing, moves) = (Some(generator.write_file(&smallest)), moves_in(&smallest));
        }
    }
    let report = report_on(format, failing.and_then(|input| session.trial_of(&input)), &session.trials)?;
    Ok(Report { moves, shrunk_from, is_cut_short: session.is_spent(), ..report })
}
