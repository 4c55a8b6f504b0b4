use crate::support::*;
use proptest::prelude::*;
use rootward::union_find::Step;
use rootward::{Limit, Problem};

const NODES: u32 = 24;
type Request = (bool, u32, u32);

pub fn requests() -> impl Strategy<Value = Vec<Request>> {
    prop::collection::vec((prop::bool::weighted(0.3), 0..NODES, 0..NODES), 0..50)
}

pub fn script(requests: &[Request]) -> String {
    lines("nodes n0".into(), requests, |(asks, a, b)| {
        format!("{} n{a} n{b}", if *asks { "same" } else { "union" })
    })
}

pub fn judge(requests: &[Request], first: u32) -> String {
    let header = format!("{NODES} {}", requests.len());
    lines(header, requests, |&(asks, a, b)| {
        format!("{} {} {}", first + u32::from(asks), first + a, first + b)
    })
}

pub fn pairs(requests: &[Request]) -> String {
    lines(NODES.to_string(), requests, |(_, a, b)| format!("{a} {b}"))
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn agrees_with_relabelling(requests in requests()) {
        let (mut labels, mut replies): (Vec<u32>, _) = ((0..NODES).collect(), Vec::new());
        for &(asks, a, b) in &requests {
            let (old, new) = (labels[a as usize], labels[b as usize]);
            if asks {
                replies.push(if old == new { "Y" } else { "N" });
            } else {
                labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            }
        }
        for strategy in rootward::Strategy::all() {
            let mut run = load_with(&judge(&requests, 1), "luogu", strategy);
            prop_assert_eq!(run.answer(), replies.join("\n"));
            run.timeline.seek(usize::MAX);
            let snapshot = run.snapshot();
            for &root in &snapshot.roots {
                let members = labels.iter().filter(|&&label| label == labels[root as usize]).count();
                prop_assert_eq!(snapshot.size[root as usize] as usize, members);
            }
        }
    }
}

fn parents(text: &str, names: &str) -> String {
    let mut run = load_with(text, "", strategy(names));
    run.timeline.seek(usize::MAX);
    run.snapshot().parent.iter().map(|&node| run.game().label(node)).collect::<Vec<_>>().join(" ")
}

fn unions(nodes: &str, pairs: &str) -> String {
    pairs.split(',').fold(format!("nodes {nodes}"), |text, pair| text + "\nunion " + pair)
}

#[test]
fn builds_the_forests_of_clrs_exercise_21_3_1() {
    let pairs = "1 2,3 4,5 6,7 8,9 10,11 12,13 14,15 16,1 3,5 7,9 11,13 15,1 5,11 13,1 10";
    let text = unions("1..16", pairs) + "\nfind 2\nfind 9";
    assert_eq!(parents(&text, "rank first full"), "1 1 1 3 1 5 5 7 1 9 9 11 9 13 13 15");
    assert_eq!(parents(&text, "rank second full"), "8 16 4 16 8 8 8 16 16 16 12 16 16 16 16 16");
}

#[test]
fn builds_the_forests_of_opendsa() {
    let text = unions("A..J", "A B,C H,F G,F I,D E,A H,E G,H E") + "\nsame F J";
    assert_eq!(parents(&text, "size first full"), "F A A F F F F A F J");
    assert_eq!(parents(&text, "size first none"), "F A A F D F F C F J");
}

#[test]
fn each_compression_reshapes_a_chain_in_its_own_way() {
    let text = unions("1..8", "1 2,2 3,3 4,4 5,5 6,6 7,7 8") + "\nfind 1";
    for (compress, expected, after) in [
        ("full", "8 8 8 8 8 8 8 8", Some(1)),
        ("halving", "3 3 5 5 7 7 8 8", Some(4)),
        ("splitting", "3 4 5 6 7 8 8 8", Some(4)),
        ("none", "2 3 4 5 6 7 8 8", None),
    ] {
        let names = format!("naive second {compress}");
        assert_eq!(parents(&text, &names), expected);
        let mut run = load_with(&text, "", strategy(&names));
        let end = after.map_or(Step::Root { node: 7, start: 0, hops: 7, offset: None }, |after| {
            Step::Settle { node: 0, root: 7, before: 7, after }
        });
        assert_eq!(steps(&mut run, 8).last(), Some(&rootward::Step::Forest(end)));
    }
}

#[test]
fn full_compression_writes_on_the_way_back() {
    let text = unions("1..5", "1 2,2 3,3 4,4 5") + "\nfind 1";
    let mut run = load_with(&text, "", strategy("naive second full"));
    let stacks: Vec<_> = (2..=run.step_count(5))
        .map(|step| {
            run.seek_step(5, step);
            run.focus().calls
        })
        .collect();
    assert_eq!(stacks.iter().map(Vec::len).collect::<Vec<_>>(), [2, 3, 4, 5, 5, 3, 2, 1, 0]);
    assert_eq!(stacks[5], [0, 1, 2]);
}

#[test]
fn a_chain_without_compression_stops_at_the_hop_limit() {
    let chain: Vec<_> = (0..30_000).map(|node| (0, node + 1)).collect();
    let text = lines("30001".into(), &chain, |(a, b)| format!("{a} {b}"));
    let error = try_load(&text, request(""), strategy("naive second none")).err().unwrap();
    assert_eq!(error.problem, Problem::Limit { limit: Limit::Hops, maximum: 200_000_000 });
    assert_eq!((error.at_move, error.line), (Some(20_001), 20_002));
}
