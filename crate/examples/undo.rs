//! Counts a graph's spanning trees by trying each edge and taking it back: `cargo run --example undo`.

use rootward::{Node, UnionFind};

fn spanning_trees(sets: &mut UnionFind, edges: &[(Node, Node)], edges_wanted: u32) -> u32 {
    if edges_wanted == 0 {
        return 1;
    }
    let Some((&(a, b), rest)) = edges.split_first() else { return 0 };
    let mut trees = spanning_trees(sets, rest, edges_wanted);
    if sets.union(a, b) {
        trees += spanning_trees(sets, rest, edges_wanted - 1);
        sets.undo();
    }
    trees
}

fn main() {
    let complete_graph = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    println!("{} spanning trees", spanning_trees(&mut UnionFind::new(4), &complete_graph, 3));
}
