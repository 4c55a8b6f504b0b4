//! Which known mistakes explain all that a program has printed.

use super::arrays::is_answer_word;
use super::compare::{
    Ending, Player, Reply, Report, Suspect, first_fault, first_wrong_word, is_disconnected, locate, words,
};
use crate::mistakes::Mistake;
use crate::text::{Error, Format};
use crate::union_find::{Link, Strategy, Tie};

/// A run that takes this many hops has no place in a judge's time limit.
const QUADRATIC_WORK: usize = 30_000_000;
const SLICE: usize = 1_000_000;
/// The first inputs are tiny, and between them show every word of an answer.
const MOST_READ_FOR_CASE: usize = 40;
/// Python stops at a depth of 1,000, which is the least of any language.
const DEEP_FIND: u32 = 500;
/// What judges want for a graph with no spanning tree.
const NO_TREE: [&str; 3] = ["orz", "-1", "impossible"];

/// An input, and what the program made of it.
#[derive(Clone)]
pub struct Trial {
    pub input: String,
    pub reply: Reply,
}

impl Trial {
    pub(super) fn agrees(&self, format: Format, expected: &str) -> bool {
        self.reply.ending == Ending::Exited
            && first_fault(format, &self.input, expected, &self.reply.output).is_none()
    }

    pub(super) fn is_explained_by(&self, player: Player) -> bool {
        let only_costs_time = player.mistake.is_some_and(Mistake::only_costs_time);
        match self.reply.ending {
            Ending::TimedOut => only_costs_time && takes_too_long(player, &self.input),
            Ending::Endless => false,
            ending => {
                // Its answers are the right ones, which come sooner.
                let player = if only_costs_time {
                    Player { no_tree: player.no_tree, ..Player::right(player.format) }
                } else {
                    player
                };
                player.solve(&self.input).is_ok_and(|solution| match solution.has_crashed {
                    true => ending == Ending::Crashed,
                    false => {
                        ending == Ending::Exited
                            && first_wrong_word(&solution.output, &self.reply.output, |_, _| false).is_none()
                    }
                })
            }
        }
    }
}

fn takes_too_long(player: Player, input: &str) -> bool {
    player
        .job(input, None)
        .is_ok_and(|mut job| (0..QUADRATIC_WORK / SLICE).all(|_| matches!(job.advance(SLICE), Ok(false))))
}

/// The first strategy, if any, under which `fits` holds of each mistake.
pub fn suspects(format: Format, mut fits: impl FnMut(Player) -> bool) -> Vec<Suspect> {
    let suspect = |mistake: Mistake| {
        let strategies = Strategy::all().filter(|&strategy| mistake.fit(strategy) == strategy);
        // Of the other mistakes that are in the link, the tie decides the way round.
        let ways = if mistake == Mistake::LinkElement { &[false, true][..] } else { &[false] };
        let mut all = strategies.flat_map(|strategy| {
            ways.iter().map(move |&is_mirrored| Suspect { mistake, strategy, is_mirrored })
        });
        all.find(|&Suspect { strategy, is_mirrored, .. }| {
            fits(Player { strategy, is_mirrored, mistake: Some(mistake), ..Player::right(format) })
        })
    };
    Mistake::all().filter(|mistake| mistake.applies_to(format)).filter_map(suspect).collect()
}

/// The right way to play for a program's judge. Its answer to a graph with no spanning tree shows what that wants.
pub fn judge_of(format: Format, trials: &[Trial]) -> Player {
    let right = Player::right(format);
    let word_of = |trial: &Trial| {
        let is_printed =
            |no_tree: &&str| words(&trial.reply.output).any(|word| word.eq_ignore_ascii_case(no_tree));
        let has_no_tree =
            |_: &&str| right.solve(&trial.input).is_ok_and(|right| is_disconnected(&right.warnings));
        NO_TREE.into_iter().find(is_printed).filter(has_no_tree)
    };
    Player { no_tree: trials.iter().filter(|_| format == Format::Edges).find_map(word_of), ..right }
}

/// Those that explain every trial. The failing one goes first, since it rules most of them out.
pub fn diagnose(format: Format, failing: &Trial, trials: &[Trial]) -> Vec<Suspect> {
    let Player { no_tree, .. } = judge_of(format, trials);
    suspects(format, |player| {
        std::iter::once(failing)
            .chain(trials)
            .all(|trial| trial.is_explained_by(Player { no_tree, ..player }))
    })
}

/// Whether a find with no link by rank or size would climb far.
fn has_deep_find(format: Format, input: &str) -> bool {
    [Tie::First, Tie::Second].into_iter().any(|tie| {
        let strategy = Strategy { link: Link::Naive, tie, ..Strategy::default() };
        Player { strategy, ..Player::right(format) }
            .solve(input)
            .is_ok_and(|naive| naive.longest >= DEEP_FIND)
    })
}

/// Whether an output is what a pasted statement gives, or is of another kind than any answer of the format.
fn answers_other_question(format: Format, Trial { input, reply }: &Trial) -> bool {
    let stated = Player::right(format).load(input, 1).ok().and_then(|run| run.stated_output);
    let is_stated = |stated: String| {
        let [stated, printed] = [&stated, &reply.output].map(|text| text.replace([' ', '\r'], ""));
        printed.trim().lines().next().is_some_and(|line| line.eq_ignore_ascii_case(&stated))
    };
    // A script's find may answer with any name.
    let is_foreign = format != Format::Script
        && words(&reply.output).next().is_some()
        && reply
            .output
            .lines()
            .all(|line| line.contains(['[', '(', '{']) || !words(line).any(is_answer_word));
    reply.ending == Ending::Exited && (stated.is_some_and(is_stated) || is_foreign)
}

fn other_case(format: Format, trials: &[Trial]) -> Option<[String; 2]> {
    trials.iter().take(MOST_READ_FOR_CASE).find_map(|trial| {
        let expected = Player::right(format).solve(&trial.input).ok()?.output;
        let mut pairs = words(&expected).zip(words(&trial.reply.output));
        let (right, theirs) =
            pairs.find(|(right, theirs)| right != theirs && right.eq_ignore_ascii_case(theirs))?;
        Some([right.into(), theirs.into()])
    })
}

pub fn report_on(format: Format, failing: Option<&Trial>, trials: &[Trial]) -> Result<Report, Error> {
    let report =
        Report { ok: failing.is_none(), runs: trials.len(), format: Some(format), ..Report::default() };
    let Some(failing) = failing else {
        return Ok(Report { other_case: other_case(format, trials), ..report });
    };
    let solution = judge_of(format, trials).solve(&failing.input)?;
    let mut report = Report {
        input: failing.input.clone(),
        ending: failing.reply.ending,
        expected: solution.output.clone(),
        got: failing.reply.output.clone(),
        suspects: diagnose(format, failing, trials),
        ..report
    };
    report.is_other_question = answers_other_question(format, failing);
    report.is_too_deep = report.suspects.is_empty()
        && report.ending == Ending::Crashed
        && has_deep_find(format, &failing.input);
    locate(&mut report, format, &solution)?;
    Ok(report)
}

/// Compares what a program has printed for some inputs of one format, which is detected from the first if it is not given.
pub fn check_outputs(format: Option<Format>, trials: &[Trial]) -> Result<Report, Error> {
    let Some(first) = trials.first() else { return Ok(Report { ok: true, format, ..Report::default() }) };
    let format = match format {
        Some(format) => format,
        None => Player::right(None).load(&first.input, 1)?.format,
    };
    let judge = judge_of(format, trials);
    let mut failing = None;
    for trial in trials {
        let expected = judge.solve(&trial.input)?.output;
        failing = failing.or(Some(trial).filter(|trial| !trial.agrees(format, &expected)));
    }
    report_on(format, failing, trials)
}
