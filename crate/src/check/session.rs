//! A whole check of a program: its format, its file, the search for a failure, and the report.

use super::compare::{Ending, Player, Reply, Report};
use super::diagnose::{Trial, report_on};
use super::failure::FailureSearch;
use super::file_layout::cases_in;
use super::generate::FileMaker;
use super::guess::guess_format;
use super::runner::{Runner, Stage};
use super::shrink::Test;
use crate::text::{Error, Format};
use serde::Serialize;

pub struct Settings {
    /// Detected from the file, or else guessed from the program's answers.
    pub format: Option<Format>,
    /// An input to try first. The others keep to its layout and its scale.
    pub file: Option<String>,
    pub runs: usize,
    pub seed: u64,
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

async fn format_for(
    Settings { format, file, .. }: &Settings,
    program: &mut impl AsyncFnMut(String, Stage) -> Reply,
) -> Result<Format, Refusal> {
    Ok(match (file, format) {
        (Some(file), _) => Player::right(*format).load(file, 1)?.format,
        (None, Some(format)) => *format,
        (None, None) => {
            let guessed = guess_format(async |input| program(input, Stage::Guessing).await).await;
            guessed.ok_or(Refusal::UnknownFormat)?.format
        }
    })
}

/// Checks a program, which is anything that replies to an input. With `most_nodes`, no input has more nodes than that,
/// whatever the file or the judge has.
pub async fn check_within(
    settings: Settings,
    most_nodes: Option<u32>,
    mut program: impl AsyncFnMut(String, Stage) -> Reply,
) -> Result<Report, Refusal> {
    let format = format_for(&settings, &mut program).await?;
    let mut runner = Runner::new(format, program);
    let mut files = format.spec().generator.map(|generator| FileMaker::new(generator, false, settings.seed));
    let mut failed_file = None;
    let mut file_cases = None;
    if let Some(file) = &settings.file {
        runner.judge.solve(file)?;
        let trial = runner.probe(file.clone()).await;
        let expected = runner.judge.solve(file)?.output;
        failed_file = runner.record(trial, &expected).then_some(file);
        file_cases = files.as_ref().and_then(|files| cases_in(file, files.generator));
        files = files.zip(file_cases.as_ref()).and_then(|(files, cases)| files.like(file, cases));
    } else if files.is_none() {
        return Err(Refusal::NoJudge);
    }
    let Some(mut files) = files else {
        return Ok(Report {
            is_file_only: true,
            ..report_on(format, failed_file.and(runner.trials.first()), &runner.trials)?
        });
    };
    if let Some(nodes) = most_nodes.filter(|&nodes| settings.file.is_none() || nodes > files.most_nodes()) {
        files = files.up_to(nodes);
    }
    let mut search = FailureSearch { runner: &mut runner, files, always_disagrees: false };
    let shrunk = search.run(failed_file.and(file_cases), settings.runs).await?;
    let failing = shrunk.as_ref().map(|shrunk| &shrunk.input).or(failed_file);
    let Runner { trials, judge, .. } = &*search.runner;
    let report = report_on(format, failing.and_then(|input| search.runner.trial_of(input)), trials)?;
    let has_answered = trials
        .iter()
        .any(|Trial { reply, .. }| reply.ending == Ending::Exited && !reply.output.trim().is_empty());
    Ok(Report {
        scale: settings.file.as_ref().map(|_| search.files.most_nodes()),
        is_connected_only: format == Format::Edges && judge.no_tree.is_none(),
        moves: shrunk.as_ref().map_or(0, |shrunk| shrunk.moves),
        shrunk_from: shrunk.as_ref().map_or(0, |shrunk| shrunk.from),
        is_cut_short: search.is_spent(),
        // Many inputs tell more than the look of one output does.
        is_other_question: search.always_disagrees && has_answered && report.suspects.is_empty(),
        ..report
    })
}
