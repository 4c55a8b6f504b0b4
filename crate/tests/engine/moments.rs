//! Moments, and the stalks that Go's moments draw.

use crate::go::Board;
use crate::inputs::*;
use crate::support::*;
use crate::{go, sgf};
use proptest::prelude::*;
use rootward::games::go::StalkStatus;
use rootward::games::{Color, Point, Verdict};
use rootward::{Family, Format, Job, Mistake, MomentKind, Options, Run, Strategy};
use std::collections::BTreeSet;

fn every_strategy() -> impl Iterator<Item = Strategy> {
    Strategy::all().chain(["quick-find first full", "quick-find second none"].map(strategy))
}

/// The kinds of a move's moments, once they are seen to cover its steps.
fn kinds(run: &mut Run, number: usize) -> Vec<MomentKind> {
    let (moments, steps) = (run.moments(number), run.step_count(number));
    let ends: Vec<usize> = [0].into_iter().chain(moments.iter().map(|moment| moment.step)).collect();
    assert!(ends.is_sorted_by(|a, b| a < b) && ends.last() == Some(&steps), "{moments:?} of {steps} steps");
    moments.iter().map(|moment| moment.kind).collect()
}

fn check_move(run: &mut Run, number: usize) {
    use MomentKind::*;
    let mut kinds = kinds(run, number);
    let is_cycle = run.timeline.verdict(number) == Some(Verdict::Cycle);
    match run.facts().game {
        Family::Grid => assert_eq!(kinds, [Edge, Find, Find, if is_cycle { Cycle } else { Link }]),
        Family::Go => {
            run.seek(number);
            kinds.pop_if(|last| *last == Setup);
            assert_eq!(
                kinds,
                [vec![Place, Neighbours], [Capture, Lift].repeat(run.captured().len())].concat()
            );
        }
        _ => assert!(kinds.len() <= 6, "{kinds:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn moments_cover_every_move_of_every_game_under_every_strategy((text, format) in any_input()) {
        for strategy in every_strategy() {
            let mut run = load_with(&text, format, strategy);
            let length = run.timeline.length();
            prop_assert!(run.moments(0).is_empty() && run.moments(length + 1).is_empty());
            run.seek_step(length / 2, 2);
            let before = (run.timeline.at_move(), run.timeline.steps_done(), run.snapshot());
            (1..=length).for_each(|number| _ = kinds(&mut run, number));
            prop_assert_eq!((run.timeline.at_move(), run.timeline.steps_done(), run.snapshot()), before);
            (1..=length).for_each(|number| check_move(&mut run, number));
        }
    }

    #[test]
    fn moments_cover_every_move_with_a_mistake((text, format) in any_input(), strategy in any_strategy()) {
        let named = Format::named(format).unwrap();
        for mistake in Mistake::all().filter(|mistake| mistake.applies_to(named)) {
            let options = Options { request: request(format), strategy, history: true };
            let mut job = Job::new(text.clone(), None, options).unwrap().with_mistake(mistake);
            while !job.advance(1000).unwrap() {}
            let mut run = job.into_run().unwrap();
            run.show_moments(true);
            for number in 1..=run.timeline.length() {
                prop_assert!(kinds(&mut run, number).len() <= 6 || named.family() == Family::Go);
                for moment in run.moments(number) {
                    run.seek_step(number, moment.step);
                    prop_assert_eq!(run.focus().moment.map(|shown| shown.kind), Some(moment.kind));
                }
            }
        }
    }

    #[test]
    fn a_climb_is_the_way_up_as_it_was_before_the_find((text, format) in any_input(), strategy in any_strategy()) {
        let mut run = load_with(&text, format, strategy);
        run.show_moments(true);
        for number in 1..=run.timeline.length() {
            for pair in run.moments(number).windows(2).filter(|pair| pair[1].kind == MomentKind::Find) {
                run.seek_step(number, pair[0].step);
                let before = run.snapshot().parent;
                run.seek_step(number, pair[1].step);
                let (after, climb) = (run.snapshot().parent, run.focus().climbs.pop().unwrap());
                let up = |&node: &u32| Some(before[node as usize]).filter(|&parent| parent != node);
                let path: Vec<u32> = std::iter::successors(Some(climb.start), up).collect();
                prop_assert_eq!(path.last(), Some(&climb.root));
                prop_assert!(climb.hops as usize == path.len() - 1 || strategy.link == rootward::Link::QuickFind);
                prop_assert_eq!(climb.moved as usize, before.iter().zip(&after).filter(|(a, b)| a != b).count());
                prop_assert_eq!(climb.path, path);
            }
        }
    }
}

/// The stalks that are counted, each as its stone's point and the point that it reaches.
fn counted_stalks(run: &mut Run) -> BTreeSet<(Point, Point)> {
    let stalks = run.stalks(&(0..run.facts().nodes).collect::<Vec<_>>());
    let counted = stalks.iter().filter(|stalk| stalk.status != StalkStatus::Cut);
    counted.map(|stalk| (run.game().point(stalk.stone), stalk.point)).collect()
}

/// The stones on the board, and no more, for a flood fill.
fn board_of(run: &mut Run, area: Option<[u32; 4]>) -> Board {
    let stones = run.describe(&(0..run.facts().nodes).collect::<Vec<_>>());
    let standing = stones.iter().filter(|stone| stone.root.is_some());
    Board { stones: standing.map(|stone| (stone.point, stone.color == Some(Color::White))).collect(), area }
}

fn check_stalks(mut run: Run, area: Option<[u32; 4]>) {
    run.show_moments(true);
    for number in 1..=run.timeline.length() {
        for moment in run.moments(number) {
            run.seek_step(number, moment.step);
            let (board, snapshot, stalks) =
                (board_of(&mut run, area), run.snapshot(), counted_stalks(&mut run));
            // The new stone has yet to land, so its neighbours still reach its point.
            let hovering = (moment.kind == MomentKind::Place)
                .then(|| run.game().point(snapshot.parent.len() as u32 - 1));
            let mut others = Board { stones: board.stones.clone(), area };
            others.stones.retain(|&point, _| Some(point) != hovering);
            for &root in &snapshot.roots {
                let point = run.game().point(root);
                let group = if Some(point) == hovering { vec![point] } else { others.group(point) };
                let reaches = group
                    .iter()
                    .flat_map(|&stone| board.around(stone).into_iter().map(move |to| (stone, to)));
                let expected: BTreeSet<_> =
                    reaches.filter(|(_, to)| !others.stones.contains_key(to)).collect();
                let drawn: BTreeSet<_> =
                    stalks.iter().copied().filter(|(stone, _)| group.contains(stone)).collect();
                assert_eq!(drawn, expected, "move {number}, {moment:?}");
                assert_eq!(snapshot.carried[root as usize] as usize, drawn.len());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn at_every_moment_the_stalks_are_a_flood_fills_and_add_up_to_the_count(
        moves in go::games(), (record, _) in sgf::games(), strategy in any_strategy()
    ) {
        check_stalks(load_with(&go::text(&moves), "infinite-go", strategy), None);
        check_stalks(load_with(&record, "sgf", strategy), Some([1, 1, 4, 4]));
    }

    #[test]
    fn at_every_step_there_are_as_many_stalks_as_the_counts_say(moves in go::games()) {
        let mut run = load(&go::text(&moves), "infinite-go");
        for (number, step) in positions(&mut run) {
            // A link leaves one count off the roots, until the step that pools the two.
            let is_pooling = |step| matches!(step, rootward::Step::Go(rootward::games::go::Step::Pool { .. }));
            if (step..step + 2).filter_map(|index| run.step_at(number, index)).any(is_pooling) {
                continue;
            }
            run.seek_step(number, step);
            let snapshot = run.snapshot();
            let total: i32 = snapshot.roots.iter().map(|&root| snapshot.carried[root as usize]).sum();
            prop_assert_eq!(counted_stalks(&mut run).len(), total as usize);
        }
    }
}

#[test]
fn a_pass_and_a_find_that_is_a_move_have_moments_of_their_own() {
    use MomentKind::*;
    assert_eq!(kinds(&mut load("(;B[];W[aa])", ""), 1), [Pass]);
    assert_eq!(kinds(&mut load("(;B[aa];AW[cc])", ""), 1), [Place, Neighbours, Setup]);
    let mut chain = load("parent = [0, 0, 1, 2]; find 3; find 3", "");
    assert_eq!([1, 2].map(|number| kinds(&mut chain, number)), [vec![Ask, Find, Flatten], vec![Ask, Find]]);
}
