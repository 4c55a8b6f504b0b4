//! Quick-find, the count of array accesses, and which forests the weighted unions can build.

use crate::support::*;
use proptest::prelude::*;
use rootward::query::Origin;
use rootward::{Link, Problem};
use std::collections::HashSet;

const NODES: usize = 9;

/// The textbook's loops, counting each cell that they touch.
fn counted(pairs: &[[usize; 2]], link: &str) -> (Vec<u32>, u32, u32) {
    let (mut id, mut size, mut reads, mut writes) = ((0..NODES).collect::<Vec<_>>(), [1; NODES], 0, 0);
    for pair in pairs {
        let [r, s] = pair.map(|mut node| {
            loop {
                let next = id[node];
                reads += 1;
                if next == node || link == "quick-find" {
                    break next;
                }
                // `while (p != id[p]) p = id[p]` reads the cell again.
                (node, reads) = (next, reads + 1);
            }
        });
        if r != s && link == "quick-find" {
            for cell in &mut id {
                reads += 1;
                if *cell == r {
                    (*cell, writes) = (s, writes + 1);
                }
            }
        } else if r != s {
            let (child, root) = if link == "size" && size[r] > size[s] { (s, r) } else { (r, s) };
            (id[child], size[root]) = (root, size[r] + size[s]);
            (reads, writes) = if link == "size" { (reads + 2, writes + 2) } else { (reads, writes + 1) };
        }
    }
    (id.into_iter().map(|parent| parent as u32).collect(), reads, writes)
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn arrays_and_accesses_are_the_textbooks(pairs in prop::collection::vec([0..NODES, 0..NODES], 1..20)) {
        for link in ["quick-find", "naive", "size"] {
            let text = lines(NODES.to_string(), &pairs, |[a, b]| format!("{a} {b}"));
            let mut run = load_with(&text, "pairs", strategy(&format!("{link} second none")));
            run.seek(usize::MAX);
            let totals = run.focus().totals;
            prop_assert_eq!((run.snapshot().parent, totals.array_reads, totals.array_writes), counted(&pairs, link));
        }
    }
}

#[test]
fn quick_find_flattens_a_given_forest_and_has_a_limit() {
    let quick_find = strategy("quick-find second full");
    assert_eq!(load_with("parent 0 0 1 2 4", "", quick_find).snapshot().parent, [0, 0, 0, 0, 4]);
    let pairs: Vec<u32> = (0..300).collect();
    let text = lines("4000000".into(), &pairs, |pair| format!("{} {}", 2 * pair, 2 * pair + 1));
    let refusal = try_load(&text, request(""), quick_find).unwrap_err();
    assert!(
        matches!(refusal.problem, Problem::Limit { limit: rootward::Limit::Reads, .. })
            && refusal.at_move == Some(250)
    );
}

/// Every forest on so many nodes that some order of unions builds, with ties going either way.
fn reachable(nodes: usize, link: Link) -> HashSet<Vec<usize>> {
    let (mut seen, mut waiting) = (
        HashSet::new(),
        vec![((0..nodes).collect::<Vec<_>>(), vec![usize::from(link == Link::Size); nodes])],
    );
    while let Some((parents, weights)) = waiting.pop() {
        if !seen.insert(parents.clone()) {
            continue;
        }
        let roots: Vec<usize> = (0..nodes).filter(|&node| parents[node] == node).collect();
        for (&root, &child) in roots.iter().flat_map(|root| roots.iter().map(move |child| (root, child))) {
            if root != child && weights[root] >= weights[child] {
                let (mut parents, mut weights) = (parents.clone(), weights.clone());
                parents[child] = root;
                weights[root] += if link == Link::Size {
                    weights[child]
                } else {
                    usize::from(weights[root] == weights[child])
                };
                waiting.push((parents, weights));
            }
        }
    }
    seen
}

#[test]
fn a_forest_has_an_origin_exactly_when_a_search_builds_it() {
    const SMALL: usize = 7;
    for (link, name) in [(Link::Size, "size"), (Link::Rank, "rank")] {
        let built = reachable(SMALL, link);
        // Up to numbering, these are all the forests: each parent is the node itself or an earlier one.
        for code in 0..(1..=SMALL).product::<usize>() {
            let digit = |rest: &mut usize, node: usize| {
                Some(std::mem::replace(rest, *rest / (node + 1)) % (node + 1))
            };
            let parents: Vec<usize> = (0..SMALL).scan(code, digit).collect();
            match load(&format!("parent = {parents:?}"), "script").origin(link) {
                Origin::Built { unions } => {
                    let text =
                        lines(format!("nodes 0..{}", SMALL - 1), &unions, |[a, b]| format!("union {a} {b}"));
                    let mut run = load_with(&text, "script", strategy(&format!("{name} first none")));
                    run.seek(usize::MAX);
                    assert!(run.snapshot().parent.iter().map(|&parent| parent as usize).eq(parents));
                }
                Origin::RuledOut { node, child, .. } => {
                    assert!(
                        !built.contains(&parents) && parents[child as usize] == node as usize,
                        "{parents:?}"
                    );
                }
            }
        }
    }
}

/// The arrays of exercise 14.6 in the CS61B textbook, with its verdicts.
#[test]
fn agrees_with_a_published_exercise() {
    let origin = |array| load(&format!("parent = {array}"), "").origin(Link::Size);
    assert!(solve("parent = [8, 0, 4, 0, 0, 4, 0, 4, 2, 0]", "").is_err());
    assert!(matches!(origin("[4, -8, 8, 2, 1, -2, 1, 1, 4, 5]"), Origin::RuledOut { .. }));
    assert!(matches!(origin("[3, 3, 5, 9, 3, 6, 3, 4, 1, -10]"), Origin::RuledOut { .. }));
    assert!(matches!(origin("[2, -10, 1, 1, 1, 1, 1, 2, 1, 7]"), Origin::Built { .. }));
}
