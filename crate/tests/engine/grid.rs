use crate::support::*;
use proptest::prelude::*;
use rootward::Problem;
use std::collections::HashMap;

type Edge = [[u32; 2]; 2];

pub fn games() -> impl Strategy<Value = (u32, Vec<Edge>)> {
    (2..6_u32).prop_flat_map(|side| {
        let edge =
            (1..=side, 1..side, any::<bool>(), any::<bool>()).prop_map(|(across, along, down, reversed)| {
                let [a, b] =
                    [along, along + 1].map(|along| if down { [along, across] } else { [across, along] });
                if reversed { [b, a] } else { [a, b] }
            });
        (Just(side), prop::collection::vec(edge, 0..40), any::<bool>()).prop_map(|(side, edges, repeats)| {
            let is_new =
                |i: usize| !edges[..i].iter().any(|e| e.contains(&edges[i][0]) && e.contains(&edges[i][1]));
            (side, (0..edges.len()).filter(|&i| repeats || is_new(i)).map(|i| edges[i]).collect())
        })
    })
}

pub fn text(side: u32, edges: &[Edge]) -> String {
    lines(format!("{side} {}", edges.len()), edges, |[a, b]| format!("{} {} {} {}", a[0], a[1], b[0], b[1]))
}

pub fn text_with_directions(side: u32, edges: &[Edge]) -> String {
    lines(format!("{side} {}", edges.len()), edges, |[a, b]| {
        format!("{} {} {}", a.min(b)[0], a.min(b)[1], if a[0] == b[0] { 'R' } else { 'D' })
    })
}

/// The path between two points along `edges`, by breadth-first search.
fn search(edges: &[Edge], [from, to]: Edge) -> Option<Vec<[u32; 2]>> {
    let mut paths = HashMap::from([(from, vec![from])]);
    for _ in 0..edges.len() {
        for (a, b) in edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            if let Some(path) = paths.get(&a).cloned() {
                paths.entry(b).or_insert([path, vec![b]].concat());
            }
        }
    }
    paths.remove(&to)
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn agrees_with_graph_search((side, edges) in games()) {
        let closing = (0..edges.len()).find_map(|index| Some((index + 1, search(&edges[..index], edges[index])?)));
        for strategy in rootward::Strategy::all() {
            let run = load_with(&text(side, &edges), "grid-endpoints", strategy);
            let Some((number, path)) = &closing else {
                prop_assert_eq!(run.answer(), "draw");
                continue;
            };
            prop_assert_eq!(run.answer(), format!("{number}\n{}", 2 - number % 2));
            prop_assert_eq!(run.timeline.length(), *number);
            prop_assert_eq!(&run.cycle(*number).iter().map(|&node| run.game().point(node)).collect::<Vec<_>>(), path);
        }
        let expected = closing.map_or("draw".into(), |closing| closing.0.to_string());
        prop_assert_eq!(answer(&text_with_directions(side, &edges), "grid"), expected);
    }
}

#[test]
fn an_edge_drawn_twice_ends_the_game_and_names_both_lines() {
    let solution = solve("2 3\n1 1 1 2\n1 1 2 1\n1 2 1 1\n", "").unwrap();
    assert_eq!(solution.output, "3\n1\n");
    assert_eq!(solution.warnings[0].problem, Problem::RepeatedEdge { first: 2, second: 4 });
}

#[test]
fn each_case_starts_from_a_clean_forest_even_when_the_board_is_reused() {
    let case = "500 2\n1 1 D\n1 1 R\n";
    assert_eq!(answer(&case.repeat(3), ""), "draw/draw/draw");
}
