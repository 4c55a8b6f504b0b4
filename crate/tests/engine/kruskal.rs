use crate::support::*;
use proptest::prelude::*;
use rootward::Problem;
use rootward::games::kruskal::Step;

const VERTICES: usize = 8;
type Edge = (usize, usize, i64);

pub fn graphs() -> impl Strategy<Value = Vec<Edge>> {
    prop::collection::vec((1..=VERTICES, 1..=VERTICES, -30..30_i64), 0..20)
}

fn tenths(weight: i64) -> String {
    format!("{}{}.{}", if weight < 0 { "-" } else { "" }, weight.abs() / 10, weight.abs() % 10)
}

pub fn text(edges: &[Edge]) -> String {
    lines(format!("{VERTICES} {}", edges.len()), edges, |(a, b, weight)| {
        format!("{a} {b} {}", tenths(*weight))
    })
}

fn prim(edges: &[Edge]) -> i64 {
    let (mut reached, mut total) = ([false; VERTICES + 1], 0);
    for start in 1..=VERTICES {
        reached[start] = true;
        while let Some(&(a, b, weight)) =
            edges.iter().filter(|e| reached[e.0] != reached[e.1]).min_by_key(|e| e.2)
        {
            (reached[a], reached[b], total) = (true, true, total + weight);
        }
    }
    total
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn agrees_with_prim(edges in graphs().prop_filter("has decimals", |edges| !edges.is_empty())) {
        for strategy in rootward::Strategy::all() {
            prop_assert_eq!(load_with(&text(&edges), "edges", strategy).answer(), tenths(prim(&edges)));
        }
    }

    #[test]
    fn a_skipped_edge_closes_a_loop_of_taken_ones(edges in graphs()) {
        let run = load(&text(&edges), "edges");
        let mut taken = Vec::new();
        for (index, row) in run.moves(0..edges.len()).iter().enumerate() {
            let (ends, cycle) = ([row.a, row.b], run.cycle(index + 1));
            if cycle.is_empty() {
                taken.extend([ends, [ends[1], ends[0]]]);
            } else {
                prop_assert_eq!([cycle[0], cycle[cycle.len() - 1]], ends);
                prop_assert!(cycle.windows(2).all(|pair| taken.contains(&[pair[0], pair[1]])));
            }
        }
    }
}

#[test]
fn weights_add_exactly() {
    for (weights, expected) in [
        (["0.1", "0.2"], "0.3"),
        (["1.50", "-2"], "-0.50"),
        ([".5", "+3."], "3.5"),
        (["-0.0", "0"], "0.0"),
        (["9000000000000000000", "9999999999999999999"], "18999999999999999999"),
        (["-300000000", "0.000000000000000001"], "-299999999.999999999999999999"),
    ] {
        assert_eq!(answer(&format!("3 2\n1 2 {}\n2 3 {}", weights[0], weights[1]), "edges"), expected);
    }
}

#[test]
fn ties_keep_the_order_of_the_input() {
    let mut run = load("3 3\n2 0 5\n0 1 5\n1 2 4 # lightest", "edges");
    let firsts = [1, 2, 3].map(|number| run.step_at(number, 0).unwrap());
    assert_eq!(
        firsts,
        [Step::Weigh { a: 1, b: 2 }, Step::Weigh { a: 2, b: 0 }, Step::Weigh { a: 0, b: 1 }]
            .map(rootward::Step::Kruskal)
    );
    assert_eq!((run.line_of(1), run.caption(1)), (Some(4), Some("lightest".into())));
}

#[test]
fn a_graph_in_several_parts_earns_a_warning_until_it_is_joined() {
    let text = "5 3\n1 2 20\n3 4 30\n3 5 7";
    let solution = solve(text, "edges").unwrap();
    assert_eq!(
        (solution.output.as_str(), &solution.warnings[0].problem),
        ("57\n", &Problem::Disconnected { parts: 2 })
    );
    let mut run = load(text, "edges");
    assert_eq!(run.warnings().len(), 1);
    run.seek(3);
    run.play("1 5 40").unwrap();
    assert!(run.warnings().is_empty());
}
