use crate::inputs::*;
use crate::support::*;
use proptest::prelude::*;
use proptest::sample::Index;
use rootward::Step;
use rootward::games::go;
use rootward::union_find::Step::{Link, Relabel, Rewrite};

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn any_seeks_equal_a_straight_replay((text, format) in any_input(), seeks in any::<[(Index, bool); 12]>()) {
        for strategy in rootward::Strategy::all() {
            let mut straight = load_with(&text, format, strategy);
            let mut stops = vec![((0, 0), straight.snapshot())];
            for (number, step) in positions(&mut straight) {
                straight.seek_step(number, step);
                stops.push(((number, step), straight.snapshot()));
            }
            let mut run = load_with(&text, format, strategy);
            for (index, peeks) in &seeks {
                let ((number, step), expected) = index.get(&stops);
                run.seek_step(*number, *step);
                if *peeks {
                    run.step_count(number / 2);
                }
                prop_assert_eq!(&run.snapshot(), expected);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn going_back_equals_never_having_played_on((text, format) in any_input(), strategy in any_strategy(), stop: Index) {
        let mut run = load_with(&text, format, strategy);
        let up_to = stop.index(run.timeline.length() + 1);
        let mut short = try_load(&text, rootward::Request { up_to: Some(up_to), ..request(format) }, strategy).unwrap();
        run.timeline.seek(up_to);
        short.timeline.seek(usize::MAX);
        let (long, short) = (run.snapshot(), short.snapshot());
        let nodes = short.parent.len();
        prop_assert_eq!((&long.parent[..nodes], &long.offset[..nodes]), (&short.parent[..], &short.offset[..]));
    }

    #[test]
    fn a_step_moves_the_one_pointer_that_it_names((text, format) in any_input(), strategy in any_strategy()) {
        let mut run = load_with(&text, format, strategy);
        let mut expected = run.snapshot().parent;
        for (number, step) in positions(&mut run) {
            run.seek_step(number, step);
            match run.step_at(number, step - 1) {
                Some(Step::Forest(Rewrite { node, to, .. } | Link { node, to, .. } | Relabel { node, to, .. })) => {
                    expected[node as usize] = to
                }
                Some(Step::Go(go::Step::Place { node, .. })) => expected.push(node),
                Some(Step::Go(go::Step::Erase { .. })) => expected = run.snapshot().parent,
                _ => {}
            }
            prop_assert_eq!(&run.snapshot().parent, &expected);
        }
    }
}

#[test]
fn totals_are_right_at_every_move_of_a_long_run_with_long_finds() {
    // Under this strategy move n climbs n - 1 pointers, so both short and long moves are covered.
    let text = lines("401".into(), &(1..=400).collect::<Vec<_>>(), |node| format!("0 {node}"));
    let mut run = load_with(&text, "pairs", strategy("naive second none"));
    for number in (1..=400).rev() {
        run.seek(number as usize);
        let totals = run.focus().totals;
        assert_eq!(
            (totals.finds, totals.hops, totals.writes),
            (2 * number, number * (number - 1) / 2, number)
        );
    }
    let buckets = run.buckets(0..400, 2, |totals| totals.hops);
    let buckets: Vec<_> = buckets.iter().map(|bucket| (bucket.most, bucket.total)).collect();
    assert_eq!(buckets, [(199, 19_900), (399, 79_800)]);
}
