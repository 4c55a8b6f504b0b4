//! Running a program, once for each input, and keeping its answers.

use super::compare::{Player, Reply};
use super::diagnose::{Trial, judge_of};
use crate::text::Format;
use foldhash::HashMap;
use serde::Serialize;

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

/// A program, and all that it has been given.
pub struct Runner<P> {
    pub format: Format,
    pub judge: Player,
    program: P,
    pub trials: Vec<Trial>,
    /// Of each input that has been run: the index of its trial, and whether that failed.
    known: HashMap<String, (usize, bool)>,
    pub shrinking_runs: usize,
    pub shrinking_seconds: f64,
}

impl<P: AsyncFnMut(String, Stage) -> Reply> Runner<P> {
    pub fn new(format: Format, program: P) -> Self {
        let judge = Player::right(format);
        let trials = Vec::new();
        let known = HashMap::default();
        Self { format, judge, program, trials, known, shrinking_runs: 0, shrinking_seconds: 0.0 }
    }

    /// Whether the program fails. An input that the engine refuses is not run.
    pub async fn attempt(&mut self, input: String, stage: Stage) -> bool {
        if let Some(&(_, has_failed)) = self.known.get(&input) {
            return has_failed;
        }
        let Ok(expected) = self.judge.solve(&input) else { return false };
        let trial = Trial { reply: (self.program)(input.clone(), stage).await, input };
        if stage == Stage::Shrinking {
            self.shrinking_runs += 1;
            self.shrinking_seconds += trial.reply.seconds;
        }
        self.record(trial, &expected.output)
    }

    /// Keeps a trial, and returns whether it has failed.
    pub fn record(&mut self, trial: Trial, expected: &str) -> bool {
        let has_failed = !trial.agrees(self.format, expected);
        self.known.insert(trial.input.clone(), (self.trials.len(), has_failed));
        self.trials.push(trial);
        has_failed
    }

    /// Runs an input whose answer may show what the judge wants for a graph with no spanning tree.
    pub async fn probe(&mut self, input: String) -> Trial {
        let stage = Stage::Trying { format: self.format, run: 0, of: 0 };
        let trial = Trial { reply: (self.program)(input.clone(), stage).await, input };
        self.judge.no_tree =
            self.judge.no_tree.or(judge_of(self.format, std::slice::from_ref(&trial)).no_tree);
        trial
    }

    pub fn trial_of(&self, input: &str) -> Option<&Trial> {
        self.known.get(input).map(|&(index, _)| &self.trials[index])
    }
}
