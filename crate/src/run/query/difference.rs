//! Where a mistaken run first parts from the right one.

use crate::games::Verdict;
use crate::run::played::Run;
use crate::union_find::{Array, Node};
use foldhash::HashMap;
use serde::Serialize;

/// What is wrong at one move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Difference {
    /// They belong in one set, as they have since this move, and are in two.
    Apart { a: Node, b: Node, since: usize },
    /// They belong in different sets.
    Together { a: Node, b: Node },
    /// The right verdict and the wrong one, and the last line of each side's answer so far.
    Outcome { verdicts: [Verdict; 2], answers: [String; 2] },
    /// A node's value less its root's.
    Offset { node: Node, values: [i32; 2] },
    /// What a root carries for its set.
    Carried { node: Node, values: [i32; 2] },
    /// The sets agree, and the trees do not.
    Pointer { node: Node, parents: [Node; 2] },
    /// The game is over, and the program goes on.
    PlaysOn,
    /// Pointers that go round, in a program's own array.
    Cycle { nodes: Vec<Node> },
    /// A cell of that array which names no node.
    OutOfRange { node: Node, value: String },
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Divergence {
    /// From 1, and 0 if they differ from the start.
    #[serde(rename = "move")]
    pub number: usize,
    pub difference: Difference,
}

impl Run {
    /// The first move after which `wrong`, the same case with a mistake, stands otherwise. Both are left at the start.
    pub fn first_difference(&mut self, wrong: &mut Run) -> Option<Divergence> {
        let divergence = self.walk_beside(wrong);
        [self, wrong].into_iter().for_each(|run| run.seek(0));
        divergence
    }

    /// How many moves write the very same in both runs, and end alike. Nothing can differ until after them.
    fn moves_shared_with(&self, wrong: &Run) -> usize {
        let ours = &self.timeline;
        let theirs = &wrong.timeline;
        let writes = ours.forest().writes_shared_with(theirs.forest());
        let marks = ours.marks().from(1).zip(theirs.marks().from(1));
        let outcomes = ours.outcomes().iter().zip(theirs.outcomes());
        let shared =
            marks.zip(outcomes).take_while(|((our_mark, their_mark), (our_outcome, their_outcome))| {
                our_mark.cursor == their_mark.cursor
                    && our_mark.cursor <= writes
                    && our_outcome == their_outcome
            });
        shared.count()
    }

    fn walk_beside(&mut self, wrong: &mut Run) -> Option<Divergence> {
        let compares_trees = wrong.mistake().is_some_and(|mistake| mistake.only_costs_time());
        let mut touched = Vec::new();
        let mut is_identical = true;
        let moves = self.timeline.length();
        let shared = self.moves_shared_with(wrong);
        [&mut *self, &mut *wrong].into_iter().for_each(|run| run.seek(shared));
        for number in shared..=moves.min(wrong.timeline.length()) {
            // The sets agreed before this move, so any difference is among the nodes that it writes and their parents.
            touched.clear();
            wrong.go_on_to(number, &mut touched);
            self.go_on_to(number, &mut touched);
            is_identical &= touched.iter().all(|&node| self.cell(node) == wrong.cell(node));
            let difference = self.outcome_difference(wrong, number).or_else(|| match compares_trees {
                _ if is_identical => None,
                true => self.pointer_difference(wrong, &touched),
                false => {
                    self.set_difference(wrong, &touched).or_else(|| self.value_difference(wrong, &touched))
                }
            });
            if let Some(difference) = difference {
                return Some(Divergence { number, difference });
            }
        }
        (wrong.timeline.length() > moves)
            .then_some(Divergence { number: moves, difference: Difference::PlaysOn })
    }

    /// Adds the nodes that the move writes, each with its parent before and after.
    fn go_on_to(&mut self, number: usize, touched: &mut Vec<Node>) {
        let cursor_after = |number| self.timeline.marks().get(number).cursor;
        let entries = number.checked_sub(1).map_or(0, cursor_after)..cursor_after(number);
        let add_parents = |run: &Run, touched: &mut Vec<Node>| {
            let forest = run.timeline.forest();
            for (array, node) in entries.clone().filter_map(|entry| forest.written_by(entry)) {
                if array != Array::SIZE && array != Array::RANK {
                    touched.extend([node, forest.parent(node)]);
                }
            }
        };
        add_parents(self, touched);
        self.seek(number);
        add_parents(self, touched);
    }

    fn cell(&self, node: Node) -> (Node, i32, i32) {
        let forest = self.timeline.forest();
        (forest.parent(node), forest.offset(node), self.game.carried(forest, node))
    }

    fn outcome_difference(&self, wrong: &Run, number: usize) -> Option<Difference> {
        let sides = [self, wrong];
        let outcomes = sides.map(|run| run.timeline.outcomes()[..number].last().copied());
        let tallies = sides.map(|run| run.timeline.forest().tallies());
        // A find's reply is a root, which other trees may rightly give otherwise.
        let only_costs_time = wrong.mistake().is_some_and(|mistake| mistake.only_costs_time());
        if only_costs_time || (outcomes[0] == outcomes[1] && tallies[0] == tallies[1]) {
            return None;
        }
        let answers = sides.map(|run| {
            let answer = run.game.answer(&run.timeline.outcomes()[..number], run.timeline.forest().tallies());
            answer.lines().last().unwrap_or_default().to_string()
        });
        Some(Difference::Outcome { verdicts: [outcomes[0]?.verdict(), outcomes[1]?.verdict()], answers })
    }

    fn pointer_difference(&self, wrong: &Run, touched: &[Node]) -> Option<Difference> {
        touched.iter().find_map(|&node| {
            let parents = [self, wrong].map(|run| run.timeline.forest().parent(node));
            (parents[0] != parents[1]).then_some(Difference::Pointer { node, parents })
        })
    }

    fn set_difference(&mut self, wrong: &Run, touched: &[Node]) -> Option<Difference> {
        let roots =
            touched.iter().map(|&node| (node, [&*self, wrong].map(|run| run.timeline.forest().root(node))));
        let (a, b, belong_together) = first_misplaced(roots)?;
        Some(self.misplacement(a, b, belong_together))
    }

    fn value_difference(&self, wrong: &Run, touched: &[Node]) -> Option<Difference> {
        touched.iter().find_map(|&node| {
            let sides = [self, wrong].map(|run| (run.game(), run.timeline.forest()));
            let [root, wrong_root] = sides.map(|(_, forest)| forest.root(node));
            let offsets = sides.map(|(_, forest)| {
                forest.reduce(forest.ancestry(node).map(|above| forest.offset(above)).sum())
            });
            let carried = sides.map(|(game, forest)| game.carried(forest, root));
            match root == wrong_root {
                true if offsets[0] != offsets[1] => Some(Difference::Offset { node, values: offsets }),
                true if carried[0] != carried[1] => Some(Difference::Carried { node: root, values: carried }),
                _ => None,
            }
        })
    }

    /// Says since which move two nodes belong together, if they do at the current one. The position does not change.
    pub(crate) fn misplacement(&mut self, a: Node, b: Node, belong_together: bool) -> Difference {
        if !belong_together {
            return Difference::Together { a, b };
        }
        let here = self.timeline.at_move();
        let mut low = 0;
        let mut high = here;
        while low < high {
            let middle = (low + high) / 2;
            self.seek(middle);
            let forest = self.timeline.forest();
            (low, high) = if forest.root(a) == forest.root(b) { (low, middle) } else { (middle + 1, high) };
        }
        self.seek(here);
        Difference::Apart { a, b, since: low }
    }
}

/// Of nodes with their right root and their other one: the first two that share only one of them, and whether that is the right one.
pub(crate) fn first_misplaced(nodes: impl Iterator<Item = (Node, [Node; 2])>) -> Option<(Node, Node, bool)> {
    let mut first_under: [HashMap<Node, (Node, Node)>; 2] = Default::default();
    for (node, roots) in nodes {
        for side in [0, 1] {
            let &mut (first, other_root) =
                first_under[side].entry(roots[side]).or_insert((node, roots[1 - side]));
            if other_root != roots[1 - side] {
                return Some((first, node, side == 0));
            }
        }
    }
    None
}
