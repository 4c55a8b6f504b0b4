//! Random inputs of every game, for the properties that all of them share.

use crate::{cells, diagrams, go, graphs, grid, kruskal, relations, sets, sgf};
use proptest::prelude::*;

pub fn any_input() -> impl Strategy<Value = (String, &'static str)> {
    prop_oneof![
        grid::games().prop_map(|(side, edges)| (grid::text(side, &edges), "grid-endpoints")),
        grid::games().prop_map(|(side, edges)| (grid::text_with_directions(side, &edges), "grid")),
        go::games().prop_map(|moves| (go::text(&moves), "infinite-go")),
        sgf::games().prop_map(|(text, _)| (text, "sgf")),
        diagrams::diagrams().prop_map(|(text, _)| (text, "diagram")),
        sets::requests().prop_map(|requests| (sets::script(&requests), "script")),
        sets::requests().prop_map(|requests| (sets::judge(&requests, 0), "library-checker")),
        sets::requests().prop_map(|requests| (sets::judge(&requests, 1), "luogu")),
        sets::requests().prop_map(|requests| (sets::pairs(&requests), "pairs")),
        kruskal::graphs().prop_map(|edges| (kruskal::text(&edges), "edges")),
        relations::claims().prop_map(|claims| (relations::food_chain(&claims), "food-chain")),
        relations::claims().prop_map(|claims| (relations::parity(&claims), "parity")),
        relations::claims().prop_map(|claims| (relations::galaxy(&claims), "galaxy")),
        graphs::any_shape(),
        cells::sites().prop_map(|(side, sites)| (cells::percolation(side, &sites), "percolation")),
        sets::requests().prop_map(|requests| {
            let commands =
                sets::script(&requests).split_once('\n').map_or(String::new(), |(_, rest)| rest.into());
            (format!("nodes x y z w\nparent y y -1 y\n{commands}"), "script")
        }),
    ]
}

pub fn any_strategy() -> impl Strategy<Value = rootward::Strategy> {
    let quick_finds = ["quick-find first full", "quick-find second none"].map(crate::support::strategy);
    prop::sample::select(rootward::Strategy::all().chain(quick_finds).collect::<Vec<_>>())
}
