//! The classic mistakes, and the checker that finds them.

use crate::support::*;
use rootward::check::{self, Ending, Reply, Report, Settings, TraceReport, finish_now};
use rootward::query::{Difference, Divergence, Room};
use rootward::{Format, Job, Mistake, Options, Request, Run, Solution, Strategy};

fn job(text: &str, format: Format, strategy: Strategy, mistake: Option<Mistake>, case: Option<usize>) -> Job {
    let request = Request { format: Some(format), case, up_to: None };
    let job = Job::new(text.into(), None, Options { request, strategy, history: case.is_some() }).unwrap();
    let mut job = if let Some(mistake) = mistake { job.with_mistake(mistake) } else { job };
    while !job.advance(1000).unwrap_or_else(|error| panic!("{error:?} with {mistake:?} in {text}")) {}
    job
}

fn solved(text: &str, format: Format, strategy: Strategy, mistake: Option<Mistake>) -> Solution {
    job(text, format, strategy, mistake, None).into_solution()
}

fn loaded(text: &str, format: Format, mistake: Option<Mistake>, case: usize) -> Run {
    job(text, format, Strategy::default(), mistake, Some(case)).into_run().unwrap()
}

fn judged() -> impl Iterator<Item = Format> {
    Format::all().filter(|&format| !matches!(format, Format::Sgf | Format::Diagram | Format::Recording))
}

fn checked(format: Option<Format>, runs: usize, mut program: impl FnMut(&str) -> Reply) -> Report {
    let settings = Settings { format, file: None, runs, seed: 1 };
    finish_now(check::check_within(settings, None, async |input: String, _| program(&input))).unwrap()
}

/// The inputs that the checker would try, up to the largest.
fn inputs_of(format: Format, runs: usize) -> Vec<String> {
    let mut inputs = Vec::new();
    let report = checked(Some(format), runs, |input| {
        inputs.push(input.to_string());
        solved(input, format, strategy("size second halving"), None).output.to_uppercase().into()
    });
    assert!(report.ok, "{report:?}");
    inputs
}

#[test]
fn a_right_program_passes_on_inputs_up_to_the_judges_size() {
    for format in judged() {
        let inputs = inputs_of(format, 30);
        assert!(inputs.len() >= 25 && inputs.last().unwrap().len() > 20_000, "{format:?}: {}", inputs.len());
        let warnings =
            inputs.iter().flat_map(|input| solved(input, format, Strategy::default(), None).warnings);
        // One graph asks whether the program has a word for a graph with no spanning tree.
        let probe =
            Vec::from_iter((format == Format::Edges).then_some(rootward::Problem::Disconnected { parts: 2 }));
        assert_eq!(warnings.map(|warning| warning.problem).collect::<Vec<_>>(), probe, "{format:?}");
    }
}

#[test]
fn each_mistake_that_changes_an_answer_is_found_shrunk_and_named() {
    for (format, mistake) in judged().flat_map(|format| Mistake::all().map(move |mistake| (format, mistake)))
    {
        let is_unseen = mistake.only_costs_time()
            || (mistake == Mistake::NoReset && format != Format::InfiniteGo)
            || (mistake == Mistake::WrongPlayer && format == Format::Grid);
        if is_unseen || !mistake.applies_to(format) {
            continue;
        }
        let naive = strategy("naive second full");
        let report = checked(Some(format), 100, |input| {
            let Solution { output, has_crashed, .. } = solved(input, format, naive, Some(mistake));
            Reply { ending: if has_crashed { Ending::Crashed } else { Ending::Exited }, ..output.into() }
        });
        let named: Vec<Mistake> = report.suspects.iter().map(|suspect| suspect.mistake).collect();
        // In percolation, both of its mistakes all but never let the water through.
        assert!(
            named == [mistake] || (format == Format::Percolation && named.contains(&mistake)),
            "{format:?} {report:?}"
        );
        assert!((1..=14).contains(&report.moves) && report.at_move <= report.moves, "{format:?} {report:?}");
    }
}

#[test]
fn a_bug_that_is_not_in_the_list_is_left_unnamed() {
    let report = checked(None, 100, |input| match solve(input, "luogu") {
        Ok(solution) if solution.moves > 40 => solution.output.replacen('Y', "N", 1).into(),
        result => result.map(|solution| solution.output).unwrap_or_default().into(),
    });
    assert_eq!((report.format, report.moves, report.suspects), (Some(Format::Luogu), 41, vec![]));
}

#[test]
fn a_program_that_answers_every_query_wrongly_still_shows_its_format() {
    for format in [Format::Luogu, Format::LibraryChecker, Format::Relatives] {
        let report = checked(None, 100, |input| {
            solve(input, format.name())
                .map(|right| "maybe\n".repeat(right.output.lines().count()))
                .unwrap_or_default()
                .into()
        });
        assert_eq!((report.format, report.ok, report.is_other_question), (Some(format), false, true));
    }
}

#[test]
fn shrinking_gives_up_on_a_slow_program_and_says_so() {
    let mut runs = 0;
    let report = checked(Some(Format::Luogu), 100, |input| {
        runs += 1;
        let Solution { moves, output, .. } = solved(input, Format::Luogu, Strategy::default(), None);
        Reply { ending: if moves > 1000 { Ending::Crashed } else { Ending::Exited }, output, seconds: 0.5 }
    });
    assert!(report.is_cut_short && report.moves > 1000 && runs < 200, "{runs} runs, {} moves", report.moves);
}

#[test]
fn an_answer_in_another_case_passes_with_a_caution() {
    let report = checked(Some(Format::Luogu), 20, |input| {
        solve(input, "luogu").unwrap().output.replace('Y', "y").into()
    });
    assert_eq!((report.ok, report.other_case), (true, Some(["Y".into(), "y".into()])));
}

/// Which nodes share a root, by the lowest member of each node's set.
fn partition(run: &Run) -> Vec<u32> {
    let forest = run.timeline.forest();
    let mut lowest = vec![None; run.game().nodes() as usize];
    (0..run.game().nodes()).map(|node| *lowest[forest.root(node) as usize].get_or_insert(node)).collect()
}

#[test]
fn every_step_of_a_mistaken_run_can_be_drawn_and_no_earlier_move_differs() {
    for format in judged() {
        for (input, mistake) in inputs_of(format, 16)
            .iter()
            .take(13)
            .flat_map(|input| Mistake::all().map(move |mistake| (input, mistake)))
        {
            if !mistake.applies_to(format) {
                continue;
            }
            let case = loaded(input, format, None, 1).titles.len();
            let [mut right, mut wrong] =
                [None, Some(mistake)].map(|mistake| loaded(input, format, mistake, case));
            let first = right.first_difference(&mut wrong).map(|divergence| divergence.number);
            assert!(first.is_some() || right.answer() == wrong.answer(), "{mistake:?} {input}");
            assert!(!mistake.only_costs_time() || right.answer() == wrong.answer(), "{mistake:?} {input}");
            for number in 0..first.unwrap_or(right.timeline.length() + 1) {
                right.seek(number);
                wrong.seek(number);
                assert_eq!(partition(&right), partition(&wrong), "{mistake:?} at {number} of {input}");
            }
            for (number, step) in positions(&mut wrong) {
                wrong.seek_step(number, step);
                let touched = wrong.focus().touched;
                let items = wrong.fold(&touched, Room { columns: 99, rows: 99, shows_lone: true });
                let nodes: Vec<u32> = items.iter().map(|item| item.node).collect();
                let infos = wrong.describe(&nodes);
                assert!(infos.iter().all(|info| nodes.contains(&info.settled_parent)), "{mistake:?} {input}");
            }
        }
    }
}

#[test]
fn a_case_that_is_not_reset_starts_from_the_last() {
    let text = "3 2\n3 2 R\n1 1 D\n2 1\n1 1 R\n3 2\n1 2 R\n3 2 R";
    assert_eq!(
        solved(text, Format::Grid, Strategy::default(), Some(Mistake::NoReset)).output,
        "draw\ndraw\n2\n"
    );
    let [mut right, mut wrong] =
        [None, Some(Mistake::NoReset)].map(|mistake| loaded(text, Format::Grid, mistake, 3));
    assert_eq!((right.first_difference(&mut wrong).unwrap().number, wrong.answer()), (0, "2".into()));
}

const SQUARE: &str = "2 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R";

fn traced(input: &str, printed: &str) -> TraceReport {
    check::check_trace(input, None, 1, &printed.replace('/', "\n")).unwrap()
}

#[test]
fn right_arrays_pass_however_they_are_printed() {
    for printed in [
        "2 1 2 3/2 1 1 3/2 3 1 3",
        "0 3 2 3 4/0 1 1 1 4/0 4 4 4 4/4",
        "start: [0, 1, 2, 3]/edge 1 1 D/step 1: [0, 1, 0, 3]/step 2: [0, 0, 0, 3]",
        "parent = -2 -1 0 -1/parent = -3 0 0 -1",
        "fa[] 3 0 0 0/fa[] 3 3 0 0",
        "after 1 {1,2,1,4}/after 2 {1,1,1,4}",
        "1 0 1 0 3/2 0 0 0 3",
        "3 2 3 4 5 6 7 8/3 3 3 4 5 6 7 8",
    ] {
        let report = traced(SQUARE, printed);
        assert!(report.divergence.is_none() && report.agreed >= 2, "{printed}: {report:?}");
    }
    assert_eq!(traced("union b a; same a c; union c a", "b b c/b b b").agreed, 2);
    assert_eq!(traced("[[1,2,5],[2,3,5]]", "1 2 2/1 1 2").agreed, 2);
}

#[test]
fn wrong_arrays_are_stopped_at_their_first_wrong_move() {
    let at = |number, difference| Some(Divergence { number, difference });
    let report = traced(SQUARE, "3 2 3 4/2 2 3 4/2 4 3 4");
    assert_eq!(report.divergence, at(2, Difference::Apart { a: 0, b: 2, since: 1 }));
    assert_eq!(
        report.suspects.iter().map(|suspect| suspect.mistake).collect::<Vec<_>>(),
        [Mistake::LinkElement]
    );
    assert_eq!(
        traced(SQUARE, "3 2 3 4/3 1 2 4").divergence,
        at(2, Difference::Cycle { nodes: vec![0, 2, 1] })
    );
    assert_eq!(
        traced(SQUARE, "3 2 3 4/3 9 3 4").divergence,
        at(2, Difference::OutOfRange { node: 1, value: "9".into() })
    );
    for printed in ["0 3 2 3 4/0 2 2 3 4/0 2 4 3 4", "2 1 2 3/2 0 1 3", "2 1 2 3/2 77 2 3", "3 2 3 4/2 2 3 4"]
    {
        assert_eq!(
            traced(SQUARE, printed).divergence.map(|divergence| divergence.number),
            Some(2),
            "{printed}"
        );
    }
    assert!(check::check_trace(SQUARE, None, 1, "0 1 2 3 4\n0 1 2 3 4").is_err());
    assert_eq!(traced(SQUARE, "3 2 3 4/3 3 3 3").divergence, at(2, Difference::Together { a: 1, b: 3 }));
}

#[test]
fn an_output_leads_to_the_move_behind_its_first_wrong_line() {
    let placed = |input: &str, output: &str| {
        let trial = check::Trial { input: input.into(), reply: output.to_string().into() };
        let report = check::check_outputs(None, &[trial]).unwrap();
        (!report.ok).then_some((report.case, report.at_move))
    };
    assert_eq!(placed("same a b; union a b; same a b; same a c", "NO\nno\nno"), Some((1, 3)));
    assert_eq!(placed("union a b; find a; find c", "b c"), None);
    assert_eq!(placed("union a b; find a; find c", "c c"), Some((1, 2)));
    assert_eq!(placed(SQUARE, "2"), Some((1, 2)));
    assert_eq!(placed(SQUARE, "draw"), Some((1, 4)));
    assert_eq!(placed("2; 1; 5 5; 3; 1 2; 1 1; 2 1", "1 0\n2 1"), Some((2, 3)));
    assert_eq!(placed("n = 3, edges = [[0,1]]", "2"), None);
}

#[test]
fn answers_between_right_arrays_are_checked_when_they_are_all_there() {
    let input = "union 1 2\nunion 2 3\nsame 1 2\nsame 1 3";
    let verdict = |printed: &str| traced(input, printed).answers.map(|report| (report.ok, report.line));
    assert_eq!(verdict("2 2 3\n2 3 3\nno\n2 3 3\nno\n2 3 3"), Some((false, 1)));
    assert_eq!(verdict("start\n2 2 3\n2 3 3\nYes\n2 3 3\nYes\n2 3 3"), Some((true, 0)));
    assert_eq!(verdict("3\n2 2 3\n2 3 3\nyes\n2 3 3\nyes\n2 3 3"), None);
    assert_eq!(verdict("2 2 3\n2 3 3"), None);
    assert_eq!(["2 0 0/0 0 0", "2 2 3"].map(|printed| traced(input, printed).has_zero_roots), [true, false]);
}
