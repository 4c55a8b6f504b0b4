//! A program's sets against the right run's.

use super::alignment::Beside;
use super::case::Case;
use crate::recording::review::{Note, Reason};
use crate::run::query::first_misplaced;
use crate::union_find::Node;
use foldhash::HashMap;

/// Two of the program's nodes that are in one set on one side only, and whether that is the right side.
/// The right run must stand at the move that is meant.
pub fn misplaced(case: &Case, beside: &Beside, event: u32, first: &[Node]) -> Option<(Node, Node, bool)> {
    let game = beside.right.game();
    let forest = beside.right.timeline.forest();
    let nodes =
        first.iter().copied().chain(0..game.created(forest)).filter(|&node| game.is_present(forest, node));
    let roots: Vec<(Node, [Node; 2])> = nodes
        .filter_map(|node| {
            let theirs = beside.theirs[node as usize]?;
            Some((theirs, [forest.root(node), case.root(theirs, event)]))
        })
        .collect();
    // A link of the wrong two nodes shows both ways, and only the pair that it has joined leads to its line.
    let mut firsts = HashMap::default();
    let joined = roots.iter().find_map(|&(node, [right, own])| {
        let &mut (first, its_right) = firsts.entry(own).or_insert((node, right));
        (its_right != right).then_some((first, node, false))
    });
    joined.or_else(|| first_misplaced(roots.into_iter()))
}

/// A missing union has no line. One too many is the last link that has brought the two together.
pub fn note_on_sets(case: &Case, (a, b, belong_together): (Node, Node, bool), end: u32) -> Option<Note> {
    if belong_together {
        return Some(Note { line: 0, ..case.note(Reason::Apart, end - 1, &[a, b], Vec::new()) });
    }
    let joins = |event: u32| case.root(a, event + 1) == case.root(b, event + 1);
    let link = case.links.iter().find(|link| joins(link.event))?;
    Some(case.note(Reason::Joined, link.event, &[a, b], Vec::new()))
}
