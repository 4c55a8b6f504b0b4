//! A program's parent arrays against the engine's sets. How it breaks ties and compresses is its own affair.

use super::arrays::{answers_in, arrays_in};
use super::compare::{Player, Report, Suspect, words};
use super::diagnose::{Trial, check_outputs, suspects};
use super::matching::{Match, Reading, best_match};
use super::series::Array;
use crate::run::Run;
use crate::run::query::Divergence;
use crate::text::{Error, Family, Format};
use crate::union_find::{Node, Strategy};
use serde::Serialize;

/// How many cells of the arrays up to the first wrong one are given back, to be drawn.
const MOST_RETURNED_CELLS: usize = 200_000;
const MOST_OTHER_CASES: usize = 20;

/// A program's parents after a move, by node.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Printed {
    #[serde(rename = "move")]
    pub number: usize,
    pub parents: Vec<Node>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct TraceReport {
    /// How many arrays agree, before any that does not.
    pub agreed: usize,
    pub divergence: Option<Divergence>,
    pub arrays: Vec<Printed>,
    /// The right strategy whose trees are most like the program's.
    pub strategy: Strategy,
    pub suspects: Vec<Suspect>,
    /// A 0 was read as the mark of a root. An array that was never filled in looks the same.
    pub has_zero_roots: bool,
    /// On the answers among the arrays, if all of them are there and no array is wrong.
    pub answers: Option<Report>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TraceRefusal {
    BadInput {
        error: Box<Error>,
    },
    /// Programs for this format number their nodes, or order their unions, in too many ways.
    AnswersOnly,
    NoArrays {
        nodes: u32,
    },
    /// No reading of the arrays shows the first link, so a difference may only be one of numbering.
    UnknownNumbering,
    /// They are right for this other case of the file.
    OtherCase {
        case: usize,
    },
}

pub fn compares_arrays(format: Format) -> bool {
    !matches!(format.family(), Family::Go | Family::Relations | Family::Program)
        && !matches!(format, Format::Islands | Format::Matrix)
}

/// Lines that only happen to look like answers would blame a right program, so their number must be exact.
fn check_answers(input: &str, format: Format, answers: String) -> Option<Report> {
    let expected = Player::right(format).solve(input).ok()?.output;
    let is_whole = !answers.is_empty() && words(&answers).count() == words(&expected).count();
    let trial = Trial { input: input.into(), reply: answers.into() };
    is_whole.then(|| check_outputs(Some(format), &[trial]).ok())?
}

fn arrays_for<'a>(printed: &'a str, run: &Run) -> Vec<Array<'a>> {
    let labels: Vec<String> = (0..run.game().nodes()).map(|node| run.game().label(node)).collect();
    arrays_in(printed, &labels)
}

/// Another case of the file that the arrays match to their end, and for longer than `agreed`.
fn other_case(input: &str, run: &Run, printed: &str, agreed: usize) -> Option<usize> {
    (1..=run.titles.len().min(MOST_OTHER_CASES)).find(|&case| {
        Player::right(run.format).load(input, case).is_ok_and(|mut other| {
            let arrays = arrays_for(printed, &other);
            best_match(&arrays, &mut other)
                .is_some_and(|found| found.difference.is_none() && found.agreed > agreed)
        })
    })
}

/// Compares the arrays in `printed` with one case of an input.
pub fn check_trace(
    input: &str,
    format: Option<Format>,
    case: usize,
    printed: &str,
) -> Result<TraceReport, TraceRefusal> {
    let mut run = Player::right(format)
        .load(input, case)
        .map_err(|error| TraceRefusal::BadInput { error: Box::new(error) })?;
    let format = run.format;
    let nodes = run.game().nodes();
    if !compares_arrays(format) {
        return Err(TraceRefusal::AnswersOnly);
    }
    let printed_arrays = arrays_for(printed, &run);
    let Match { arrays, numbering, schedule, agreed, difference, is_sure } =
        best_match(&printed_arrays, &mut run).ok_or(TraceRefusal::NoArrays { nodes })?;
    if let Some(case) = difference.as_ref().and_then(|_| other_case(input, &run, printed, agreed)) {
        return Err(TraceRefusal::OtherCase { case });
    }
    if !is_sure {
        return Err(TraceRefusal::UnknownNumbering);
    }
    let reading = Reading { arrays: &arrays, numbering: &numbering, schedule: &schedule };

    let fits = |player: Player| {
        let has_own_sets = player.mistake.is_some_and(|mistake| !mistake.only_costs_time());
        has_own_sets
            && player.load(input, case).is_ok_and(|mut wrong| reading.first_difference(&mut wrong).is_none())
    };
    let likeness = |&strategy: &Strategy| {
        let run = Player { strategy, ..Player::right(format) }.load(input, case);
        std::cmp::Reverse(run.map_or(0, |mut run| reading.identical(&mut run, agreed)))
    };
    let last = agreed.min(reading.len() - 1);
    let returned = last.saturating_sub((MOST_RETURNED_CELLS / nodes.max(1) as usize).max(1))..=last;
    let possible = suspects(format, fits);
    let is_possible = |suspect: &Suspect| {
        let is_same =
            |own: &Suspect| own.mistake == suspect.mistake && own.is_mirrored == suspect.is_mirrored;
        suspect.mistake.only_costs_time() || possible.iter().any(is_same)
    };
    let mut answers = difference
        .is_none()
        .then(|| check_answers(input, format, answers_in(printed, nodes as usize)))
        .flatten();
    if let Some(answers) = &mut answers {
        answers.suspects.retain(is_possible);
    }
    Ok(TraceReport {
        agreed,
        has_zero_roots: reading.parents(last).has_zero_roots,
        answers,
        suspects: if difference.is_some() { possible } else { Vec::new() },
        strategy: Strategy::all().min_by_key(likeness).unwrap_or_default(),
        arrays: returned
            .map(|index| Printed { number: reading.schedule[index], parents: reading.parents(index).parents })
            .collect(),
        divergence: difference.map(|difference| Divergence { number: schedule[agreed], difference }),
    })
}
