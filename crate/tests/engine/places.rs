use crate::inputs::*;
use crate::support::*;
use proptest::prelude::*;
use rootward::query::Event;
use rootward::union_find::Step as ForestStep;
use rootward::{MomentKind, Run, Step};

/// Every step is looked at, where `places` passes over most moves.
fn by_walking(run: &mut Run, event: Event) -> Vec<(usize, usize)> {
    let happens = |run: &mut Run, (number, step): (usize, usize)| {
        let ending = run.moments(number).iter().find(|moment| moment.step == step).map(|moment| moment.kind);
        match event {
            Event::Cycle => ending == Some(MomentKind::Cycle),
            Event::Capture => ending == Some(MomentKind::Capture),
            Event::Compression => {
                matches!(run.step_at(number, step - 1), Some(Step::Forest(ForestStep::Settle { .. })))
            }
        }
    };
    positions(run).into_iter().filter(|&position| happens(run, position)).collect()
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn places_are_those_that_a_walk_finds((text, format) in any_input(), strategy in any_strategy()) {
        let mut run = load_with(&text, format, strategy);
        run.seek_step(2, 1);
        let before = (run.timeline.at_move(), run.timeline.steps_done());
        for event in [Event::Cycle, Event::Capture, Event::Compression] {
            let places = run.places(event, usize::MAX);
            prop_assert_eq!((run.timeline.at_move(), run.timeline.steps_done()), before);
            let found: Vec<_> = places.iter().map(|place| (place.at_move as usize, place.step as usize)).collect();
            prop_assert_eq!(found, by_walking(&mut run, event));
            prop_assert_eq!(run.places(event, 1), &places[..places.len().min(1)]);
        }
    }
}

#[test]
fn a_node_is_found_by_its_label() {
    let run = load("union ann Bo; union bo ann", "");
    assert_eq!(["Bo", " bo ", "b"].map(|label| run.node_labelled(label)), [Some(1), Some(2), None]);
}
