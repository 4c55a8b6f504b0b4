//! A program's output against the engine's, and the move behind the first wrong word.

use crate::games::document::Request;
use crate::games::{Operands, Verdict};
use crate::mistakes::{Mirrored, Mistake, algorithm_with};
use crate::run::Run;
use crate::run::job::{Job, Options, Solution};
use crate::run::load::finish;
use crate::text::{Error, Format, Problem, excerpt};
use crate::union_find::{Operation, Strategy};
use serde::{Deserialize, Serialize};

/// How one run of a program ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    #[default]
    Exited,
    Crashed,
    TimedOut,
    /// It was stopped for printing far more than any answer.
    Endless,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Reply {
    pub ending: Ending,
    pub output: String,
    /// How long the run took.
    pub seconds: f64,
}

impl From<String> for Reply {
    fn from(output: String) -> Self {
        Self { output, ..Self::default() }
    }
}

/// A mistake, and a strategy under which it does what the program did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Suspect {
    pub mistake: Mistake,
    pub strategy: Strategy,
    #[serde(skip)]
    pub is_mirrored: bool,
}

/// What checking came to. If all agreed, only the fields before `input` say anything.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub ok: bool,
    pub runs: usize,
    pub format: Option<Format>,
    /// A word that differs only in case: the right one and the program's. It passes here, but may not at a judge.
    pub other_case: Option<[String; 2]>,
    /// The most nodes that an input had, if that was kept to the scale of a file.
    pub scale: Option<u32>,
    /// No inputs could be made in the layout of the file, so it was the only one.
    pub is_file_only: bool,
    /// The program has no word for a graph that is not connected, so it was given none.
    pub is_connected_only: bool,
    /// The smallest failing text, and how many moves it has.
    pub input: String,
    pub moves: usize,
    /// The moves in the first input that failed.
    pub shrunk_from: usize,
    /// Shrinking was given up, so a smaller input may fail too.
    pub is_cut_short: bool,
    /// It crashed, and only where a find climbs a long chain.
    pub is_too_deep: bool,
    /// Its output is no answer to this format's question, right or wrong, so it is not to be blamed.
    pub is_other_question: bool,
    pub ending: Ending,
    pub expected: String,
    pub got: String,
    /// The case and the move behind the first wrong word, both from 1.
    pub case: usize,
    #[serde(rename = "move")]
    pub at_move: usize,
    /// That word's line of the answer, from 1, and the words from it on: the right ones and the program's.
    pub line: usize,
    pub words: [String; 2],
    /// Those that give the program's output on every run.
    pub suspects: Vec<Suspect>,
}

/// One way to play a text.
#[derive(Clone, Copy)]
pub struct Player {
    pub format: Option<Format>,
    pub strategy: Strategy,
    pub mistake: Option<Mistake>,
    /// The mistake is written the other way round.
    pub is_mirrored: bool,
    /// What the judge wants for a graph with no spanning tree, in place of the forest's weight.
    pub no_tree: Option<&'static str>,
}

impl Player {
    pub fn right(format: impl Into<Option<Format>>) -> Self {
        Self {
            format: format.into(),
            strategy: Strategy::default(),
            mistake: None,
            is_mirrored: false,
            no_tree: None,
        }
    }

    pub fn job(self, text: &str, case: Option<usize>) -> Result<Job, Error> {
        let request = Request { format: self.format, case, up_to: None };
        let options = Options { request, strategy: self.strategy, history: case.is_some() };
        let job = Job::new(text.into(), None, options)?.with_mistake(self.mistake);
        Ok(match self.mistake.filter(|_| self.is_mirrored) {
            Some(mistake) => job.with_algorithm(Mirrored(algorithm_with(mistake, self.strategy))),
            None => job,
        })
    }

    pub fn solve(self, text: &str) -> Result<Solution, Error> {
        let mut solution = finish(self.job(text, None)?)?.into_solution();
        if let Some(no_tree) = self.no_tree.filter(|_| is_disconnected(&solution.warnings)) {
            let weights = std::mem::take(&mut solution.output);
            for (index, weight) in weights.lines().enumerate() {
                let has_tree = !is_disconnected(&self.load(text, index + 1)?.warnings());
                solution.output.extend([if has_tree { weight } else { no_tree }, "\n"]);
                solution.answer_ends[index] = solution.output.len();
            }
        }
        Ok(solution)
    }

    pub fn load(self, text: &str, case: usize) -> Result<Run, Error> {
        Ok(finish(self.job(text, Some(case))?)?
            .into_run()
            .expect("a job with history gives a run once it is done"))
    }
}

pub fn is_disconnected(warnings: &[Error]) -> bool {
    warnings.iter().any(|warning| matches!(warning.problem, Problem::Disconnected { .. }))
}

/// Words are the same in either case, and numbers however they are written, as `10` and `10.0` are.
pub fn is_same_word(right: &str, word: &str) -> bool {
    let numbers = right.parse::<f64>().ok().zip(word.parse::<f64>().ok());
    // Two long integers may be one float, and a sum of floats is off in its last digits.
    let is_float = right.contains('.') || word.contains(['.', 'e', 'E']);
    right.eq_ignore_ascii_case(word)
        || numbers
            .is_some_and(|(right, word)| is_float && (right - word).abs() <= 1e-9 * right.abs().max(1.0))
}

/// Most judges want the number of components alone.
pub fn words(output: &str) -> impl Iterator<Item = &str> {
    let is_blank = |character: char| character.is_whitespace() || character == '\u{feff}';
    output.split(is_blank).filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("components"))
}

/// The moves that have a line in the answer, each from 1.
fn replies(run: &Run) -> Vec<usize> {
    (1..=run.timeline.length())
        .filter(|&number| run.timeline.verdict(number) == Some(Verdict::Reply))
        .collect()
}

/// Whether a script's reply is to a find, and names a node of the right set. Which one is the root is the program's choice.
fn names_same_set(run: &mut Run, number: usize, name: &str) -> bool {
    let Some(Operands { a, value, .. }) = run.game().operands(number - 1) else { return false };
    run.seek(number);
    let game = run.game();
    let forest = run.timeline.forest();
    let named = (0..game.nodes()).find(|&node| game.label(node) == name);
    value == Operation::Find as i32 && named.is_some_and(|node| forest.root(node) == forest.root(a))
}

/// The index of the first word that differs.
pub fn first_wrong_word(
    expected: &str,
    got: &str,
    mut is_also_right: impl FnMut(usize, &str) -> bool,
) -> Option<usize> {
    let mut expected = words(expected);
    let mut got = words(got);
    (0..).find_map(|index| match (expected.next(), got.next()) {
        (None, None) => Some(None),
        (Some(right), Some(word)) if is_same_word(right, word) || is_also_right(index, word) => None,
        _ => Some(Some(index)),
    })?
}

/// The same, allowing for whatever a right program may print otherwise than the engine.
pub fn first_fault(format: Format, input: &str, expected: &str, got: &str) -> Option<usize> {
    let mut script = None;
    first_wrong_word(expected, got, |index, word| {
        let load = || Player::right(format).load(input, 1).ok().map(|run| (replies(&run), run));
        let loaded = (format == Format::Script).then(|| script.get_or_insert_with(load).as_mut()).flatten();
        loaded.is_some_and(|(replies, run)| {
            replies.get(index).is_some_and(|&number| names_same_set(run, number, word))
        })
    })
}

/// The move that a line of a case's answer tells of, where one move does. `word` is what the program printed there.
fn move_behind(run: &Run, line: usize, word: &str) -> Option<usize> {
    let replies = replies(run);
    let length = run.timeline.length();
    if !replies.is_empty() {
        let summary_lines = run.answer().lines().count() - replies.len();
        return line.checked_sub(summary_lines).map(|index| replies[index.min(replies.len() - 1)]);
    }
    // These games print the move that ended them, or in parity the one before it.
    let ending = run.game().ends_on()?;
    let claimed = word
        .parse::<usize>()
        .ok()
        .filter(|_| line == 0)
        .map(|number| number.saturating_add(usize::from(ending == Verdict::Lie)));
    Some(claimed.filter(|&number| number > 0).map_or(length, |number| number.min(length)))
}

/// Fills in where a failing report's output first goes wrong.
pub fn locate(report: &mut Report, format: Format, solution: &Solution) -> Result<(), Error> {
    let expected = &solution.output;
    let got = &report.got;
    let index = first_fault(format, &report.input, expected, got).unwrap_or(words(expected).count());
    let mut passed = 0;
    let line = expected.lines().position(|line| {
        passed += words(line).count();
        passed > index
    });
    let line = line.unwrap_or(expected.lines().count().saturating_sub(1));
    let offset: usize = expected.lines().take(line).map(|line| line.len() + 1).sum();
    let case = solution
        .answer_ends
        .partition_point(|&end| end <= offset)
        .min(solution.answer_ends.len().saturating_sub(1));
    let case_start = case.checked_sub(1).map_or(0, |before| solution.answer_ends[before]);

    let first = words(&expected[..offset]).count();
    let count = words(expected.lines().nth(line).unwrap_or_default()).count();
    let is_surplus = index >= words(expected).count();
    let (first, count) = if is_surplus { (index, 1) } else { (first, count) };
    report.words = [expected, got]
        .map(|output| words(output).skip(first).take(count).map(excerpt).collect::<Vec<_>>().join(" "));
    report.case = case + 1;
    report.line = line + 1;

    let mut run = Player::right(format).load(&report.input, report.case)?;
    let behind = move_behind(&run, expected[case_start..offset].lines().count(), &report.words[1]);
    // A total tells of no one move, but a mistake that explains it does.
    let broke_at = behind.or_else(|| {
        let suspect = report.suspects.first()?;
        let player = Player { strategy: suspect.strategy, ..Player::right(format) };
        run = player.load(&report.input, report.case).ok()?;
        let mut wrong = Player { mistake: Some(suspect.mistake), is_mirrored: suspect.is_mirrored, ..player }
            .load(&report.input, report.case)
            .ok()?;
        run.first_difference(&mut wrong).map(|divergence| divergence.number.max(1))
    });
    report.at_move = broke_at.unwrap_or(run.timeline.length());
    Ok(())
}
