use crate::support::*;
use rootward::Run;
use rootward::query::Topic;

fn questions(run: &mut Run, number: usize) -> Vec<(Topic, Vec<u32>)> {
    (1..=run.step_count(number))
        .filter_map(|step| {
            run.seek_step(number, step);
            let question = run.question()?;
            assert!(run.mark(&question.answer));
            assert!(!run.mark(&[question.answer.clone(), vec![2]].concat()) || question.answer.contains(&2));
            Some((question.topic, question.answer))
        })
        .collect()
}

const CHAIN: &str = "nodes 1..5; union 1 2; union 2 3; union 3 4; union 4 5; find 1";

#[test]
fn asks_for_the_root_and_then_the_pointers() {
    let mut run = load_with(CHAIN, "", strategy("naive second full"));
    assert_eq!(questions(&mut run, 1), [(Topic::Keep, vec![1])]);
    assert_eq!(questions(&mut run, 5), [(Topic::Root, vec![4]), (Topic::Rewrites, vec![2, 1, 0])]);
    let mut run = load_with(CHAIN, "", strategy("naive second halving"));
    assert_eq!(questions(&mut run, 5), [(Topic::Rewrites, vec![0, 2])]);
}

#[test]
fn asks_whether_an_edge_closes_a_cycle() {
    let mut run = load("3 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R", "");
    assert_eq!(questions(&mut run, 3)[0], (Topic::Cycle, vec![0]));
    assert_eq!(questions(&mut run, 4)[0], (Topic::Cycle, vec![1]));
}

#[test]
fn any_stone_stands_for_its_group() {
    let mut run = load("1 1; 2 1; 1 2; 2 2; 5 5; 1 3", "infinite-go");
    assert_eq!(questions(&mut run, 4)[0], (Topic::Captures, vec![]));
    run.seek_step(6, 1);
    assert!(run.mark(&[0]) && run.mark(&[2]) && run.mark(&[0, 2]));
    assert!(!run.mark(&[]) && !run.mark(&[0, 4]));
}

proptest::proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn an_answer_that_is_picked_is_among_the_choices((text, format) in crate::inputs::any_input(), strategy in crate::inputs::any_strategy()) {
        let mut run = load_with(&text, format, strategy);
        for (number, step) in positions(&mut run) {
            run.seek_step(number, step);
            if let Some(question) = run.question().filter(|question| !matches!(question.topic, Topic::Cycle | Topic::Same | Topic::Lie | Topic::Through)) {
                assert!(question.choices.is_sorted() && question.answer.iter().all(|node| question.choices.contains(node)));
            }
        }
    }
}
