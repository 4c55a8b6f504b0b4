//! Placing, capturing and erasing stones, with a pseudo-liberty count at each root.

use super::{
    Beside, COUNT, Go, NEXT, OCCUPANT, ON_BOARD, PLACED, REBUILT, SetUp, Stone, key, next_in_ring, ring,
};
use crate::forest::{Forest, Needs, Node, TALLIES};
use crate::games::{Game, Outcome, Point, Rules, Verdict};
use crate::limits::Limit;
use crate::problem::Problem;
use crate::step::Step;
use crate::text::{digits, joined};

impl Rules for Go {
    fn nodes(&self) -> u32 {
        self.stones.len() as u32
    }

    fn moves(&self) -> usize {
        self.moves.len()
    }

    fn truncate(&mut self, moves: usize) {
        let Some(first_dropped) = self.moves.get(moves).map(|dropped| dropped.stone) else { return };
        for stone in self.stones.drain(first_dropped as usize..) {
            if stone.first >= first_dropped {
                self.first_stone_at.remove(&key(stone.point));
            }
        }
        self.moves.truncate(moves);
        self.set_ups.truncate(self.set_ups.partition_point(|set_up| set_up.after_moves <= moves));
    }

    fn needs(&self) -> Needs {
        Needs { extra_cells: 4, offsets: None }
    }

    fn prepare(&self, forest: &mut Forest) -> Result<(), Problem> {
        self.set_up_after(0, forest)
    }

    fn admit(&self, index: usize, _: usize, forest: &Forest) -> Result<(), Problem> {
        let played = self.moves[index];
        match self.stones.get(played.stone as usize).filter(|_| !played.passes) {
            Some(&Stone { point, first, .. }) if forest.get(first, OCCUPANT) != 0 => {
                Err(Problem::Occupied { point })
            }
            _ => Ok(()),
        }
    }

    fn play(&self, index: usize, forest: &mut Forest) -> Result<Outcome, Problem> {
        self.admit(index, index, forest)?;
        let played = self.moves[index];
        let verdict = if played.passes {
            forest.note(Step::Pass { color: played.color });
            Verdict::Plain
        } else {
            self.play_stone(played.stone, forest)
        };
        self.set_up_after(index + 1, forest)?;
        Ok(verdict.into())
    }

    fn answer(&self, _: &[Outcome], tallies: [i32; TALLIES]) -> String {
        joined(&[&digits(tallies[0]), " ", &digits(tallies[1])])
    }
}

/// A new stone's root, and the roots of the enemy groups that it left at zero.
struct Placed {
    root: Node,
    starved: Vec<Node>,
}

impl Go {
    fn play_stone(&self, stone: Node, forest: &mut Forest) -> Verdict {
        forest.add_to_tally(PLACED, 1);
        let Placed { root, starved } = self.put(stone, false, forest);
        let mut captured = 0;
        for enemy in starved {
            captured += forest.size(enemy);
            self.capture(enemy, false, forest);
        }
        let count = forest.get(root, COUNT);
        if count == 0 {
            self.capture(root, true, forest);
            return Verdict::Capture;
        }
        forest.note(Step::Survive { node: root, stone, count, captured });
        if captured > 0 { Verdict::Capture } else { Verdict::Plain }
    }

    fn put(&self, stone: Node, setup: bool, forest: &mut Forest) -> Placed {
        let Stone { point, color, .. } = self.stones[stone as usize];
        let around = self.around(forest, point);
        let count = around.iter().filter(|beside| matches!(beside, Beside::Empty(_))).count() as i32;
        self.set_on_board(stone, true, forest);
        forest.set(stone, COUNT, count);
        forest.note(Step::Place { node: stone, point, color, count, setup });
        let mut placed = Placed { root: stone, starved: Vec::new() };
        for beside in &around {
            let Beside::Stone(neighbour) = *beside else { continue };
            let root = change_count(neighbour, point, -1, forest);
            if self.stones[neighbour as usize].color == color {
                placed.root = join(neighbour, root, stone, forest);
            } else if forest.get(root, COUNT) == 0 {
                placed.starved.push(root);
            }
        }
        placed
    }

    fn set_on_board(&self, stone: Node, on_board: bool, forest: &mut Forest) {
        let Stone { first, color, .. } = self.stones[stone as usize];
        forest.set(first, OCCUPANT, if on_board { stone as i32 + 1 } else { 0 });
        forest.set(stone, ON_BOARD, on_board.into());
        forest.add_to_tally(color as usize, if on_board { 1 } else { -1 });
    }

    fn capture(&self, root: Node, suicide: bool, forest: &mut Forest) {
        let (color, size) = (self.stones[root as usize].color, forest.size(root));
        forest.note(Step::Capture { node: root, color, size, suicide });
        self.lift(root, Step::Lift { node: root, color, size, suicide }, forest);
    }

    /// Takes a group off the board, gives its points back to their neighbours, and returns its stones.
    fn lift(&self, member: Node, step: Step, forest: &mut Forest) -> Vec<Node> {
        let group = ring(forest, member);
        for &stone in &group {
            self.set_on_board(stone, false, forest);
        }
        forest.note(step);
        for &stone in &group {
            let point = self.point(stone);
            for beside in &self.around(forest, point) {
                if let Beside::Stone(neighbour) = *beside {
                    change_count(neighbour, point, 1, forest);
                }
            }
        }
        group
    }

    fn set_up_after(&self, moves: usize, forest: &mut Forest) -> Result<(), Problem> {
        let first = self.set_ups.partition_point(|set_up| set_up.after_moves < moves);
        for set_up in self.set_ups[first..].iter().take_while(|set_up| set_up.after_moves == moves) {
            self.erase(set_up, forest);
            for stone in set_up.stones.clone() {
                forest.add_to_tally(PLACED, 1);
                self.put(stone, true, forest);
            }
            Limit::SetUp.check(forest.tallies()[REBUILT] as u64)?;
        }
        Ok(())
    }

    /// Union-find cannot split a set, so each group that loses a stone is lifted and its rest put back.
    fn erase(&self, set_up: &SetUp, forest: &mut Forest) {
        let erased: Vec<Node> =
            set_up.cleared.iter().filter_map(|&point| self.occupant(forest, point)).collect();
        if erased.is_empty() {
            return;
        }
        let step = Step::Erase { size: erased.len() as i32 };
        let recorder = forest.recorder.take();
        let mut lifted = Vec::new();
        for &stone in &erased {
            if self.is_present(forest, stone) {
                lifted.append(&mut self.lift(stone, step, forest));
            }
        }
        forest.add_to_tally(REBUILT, lifted.len() as i32);
        for &stone in &lifted {
            forest.isolate(stone);
            forest.set(stone, NEXT, 0);
        }
        for stone in lifted.into_iter().filter(|stone| !erased.contains(stone)) {
            self.put(stone, true, forest);
        }
        forest.recorder = recorder;
        forest.note(step);
    }
}

/// Changes the count of `stone`'s group for `point` beside it, and returns the root.
fn change_count(stone: Node, point: Point, change: i32, forest: &mut Forest) -> Node {
    let root = forest.find(stone).root;
    let from = forest.get(root, COUNT);
    forest.set(root, COUNT, from + change);
    forest.note(Step::Count { node: root, stone, point, from, to: from + change });
    root
}

/// Joins the new `stone` to `neighbour`, whose root is `theirs`. The older group is the first argument.
fn join(neighbour: Node, theirs: Node, stone: Node, forest: &mut Forest) -> Node {
    let ours = forest.find(stone).root;
    if ours == theirs {
        forest.note(Step::Together { a: neighbour, b: stone, root: ours });
        return ours;
    }
    let root = forest.link(theirs, ours, 0);
    let (after_ours, after_theirs) = (next_in_ring(forest, ours), next_in_ring(forest, theirs));
    forest.set(ours, NEXT, (after_theirs ^ ours) as i32);
    forest.set(theirs, NEXT, (after_ours ^ theirs) as i32);
    let (from, to) = (forest.get(root, COUNT), forest.get(ours, COUNT) + forest.get(theirs, COUNT));
    forest.set(root, COUNT, to);
    forest.note(Step::Pool { node: root, from, to });
    root
}
