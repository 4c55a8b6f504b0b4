//! Placing, capturing and erasing stones, with a pseudo-liberty count at each root.

use super::moments::moments;
use super::step::Step;
use super::stones::{Beside, COUNT, Go, NEXT, OCCUPANT, ON_BOARD, PLACED, REBUILT, SetUp, Stone, ring};
use crate::games::moment::Moment;
use crate::games::outcome::{Outcome, Verdict};
use crate::games::question::{Question, Topic};
use crate::games::rules::Rules;
use crate::text::{Limit, Point, Problem};
use crate::union_find::{self, Columns, Forest, Found, Node, Record, StepLog, Tallies, UnionFind};
use foldhash::HashSet;

impl Rules for Go {
    fn nodes(&self) -> u32 {
        self.stones.len() as u32
    }

    fn moves(&self) -> usize {
        self.moves.len()
    }

    fn truncate(&mut self, moves: usize) {
        self.turns.retain(|&(after_moves, _)| after_moves <= moves);
        let Some(first_dropped) = self.moves.get(moves).map(|dropped| dropped.stone) else { return };
        for stone in self.stones.drain(first_dropped as usize..) {
            if stone.first >= first_dropped {
                self.first_stone_at.remove(&stone.point);
            }
        }
        self.moves.truncate(moves);
        self.set_ups.truncate(self.set_ups.partition_point(|set_up| set_up.after_moves <= moves));
    }

    fn columns(&self) -> Columns {
        Columns { extra: 4, offsets: None }
    }

    fn prepare(&self, sets: &mut UnionFind) -> Result<(), Problem> {
        self.set_up_after(0, sets)
    }

    fn check_move(&self, index: usize, _: usize, forest: &Forest) -> Result<(), Problem> {
        let played = self.moves[index];
        match self.stones.get(played.stone as usize).filter(|_| !played.passes) {
            Some(&Stone { point, first, .. }) if forest.get(OCCUPANT, first) != 0 => {
                Err(Problem::Occupied { point })
            }
            _ => Ok(()),
        }
    }

    fn play(&self, index: usize, sets: &mut UnionFind) -> Result<Outcome, Problem> {
        self.check_move(index, index, &sets.forest)?;
        self.play_with(index, sets, |stone, sets| self.play_stone(stone, sets))
    }

    fn moments(&self, log: &StepLog, _: Verdict) -> Vec<Moment> {
        moments(&log.records)
    }

    fn answer(&self, _: &[Outcome], tallies: Tallies) -> String {
        format!("{} {}", tallies[0], tallies[1])
    }

    fn rebuilt(&self, tallies: Tallies) -> u32 {
        tallies[REBUILT] as u32
    }

    /// Asks when there is a capture, or a near miss that makes "none" worth asking. The asker works out the answer.
    fn opening_question(&self, _: usize, steps: &[Record], _: Outcome) -> Option<Question> {
        let Step::Place { node, setup: false, .. } = steps.first()?.step()? else { return None };
        let is_close = |step| matches!(step, Step::Capture { .. } | Step::Count { from: 2, to: 1, .. });
        let question = Question::new(Topic::Captures, [node; 2], Vec::new());
        steps.iter().filter_map(Record::step).any(is_close).then_some(question)
    }
}

/// A new stone's root, and the roots of the enemy groups that it left at zero.
struct Placed {
    root: Node,
    surrounded: Vec<Node>,
}

impl Go {
    /// Plays a move with this way to place its stone, if it has one.
    pub(crate) fn play_with(
        &self,
        index: usize,
        sets: &mut UnionFind,
        play_stone: impl FnOnce(Node, &mut UnionFind) -> Result<Verdict, Problem>,
    ) -> Result<Outcome, Problem> {
        let played = self.moves[index];
        let verdict = if played.passes {
            sets.forest.report(Step::Pass { color: played.color });
            Verdict::Plain
        } else {
            play_stone(played.stone, sets)?
        };
        self.set_up_after(index + 1, sets)?;
        Ok(verdict.into())
    }

    pub(crate) fn play_stone(&self, stone: Node, sets: &mut UnionFind) -> Result<Verdict, Problem> {
        sets.forest.add_to_tally(PLACED, 1);
        let Placed { root, surrounded } = self.put(stone, false, sets)?;
        let mut captured = 0;
        for enemy in surrounded {
            captured += sets.forest.size(enemy);
            self.capture(enemy, false, sets)?;
        }
        let count = sets.forest.get(COUNT, root);
        if count == 0 {
            self.capture(root, true, sets)?;
            return Ok(Verdict::Capture);
        }
        sets.forest.report(Step::Survive { node: root, stone, count, captured });
        Ok(if captured > 0 { Verdict::Capture } else { Verdict::Plain })
    }

    fn put(&self, stone: Node, setup: bool, sets: &mut UnionFind) -> Result<Placed, Problem> {
        let Stone { point, color, .. } = self.stones[stone as usize];
        let around = self.around(&sets.forest, point);
        let count = around.iter().filter(|beside| matches!(beside, Beside::Empty(_))).count() as i32;
        self.set_on_board(stone, true, sets);
        sets.forest.set(COUNT, stone, count);
        sets.forest.set(NEXT, stone, stone as i32);
        sets.forest.report(Step::Place { node: stone, point, color, count, setup });
        let mut placed = Placed { root: stone, surrounded: Vec::new() };
        for beside in &around {
            let Beside::Stone(neighbour) = *beside else { continue };
            let found = change_count(neighbour, point, -1, sets)?;
            if self.stones[neighbour as usize].color == color {
                placed.root = join(found, stone, sets);
            } else if sets.forest.get(COUNT, found.root) == 0 {
                placed.surrounded.push(found.root);
            }
        }
        Ok(placed)
    }

    fn set_on_board(&self, stone: Node, on_board: bool, sets: &mut UnionFind) {
        let Stone { first, color, .. } = self.stones[stone as usize];
        sets.forest.set(OCCUPANT, first, if on_board { stone as i32 + 1 } else { 0 });
        sets.forest.set(ON_BOARD, stone, on_board.into());
        sets.forest.add_to_tally(color as usize, if on_board { 1 } else { -1 });
    }

    fn capture(&self, root: Node, suicide: bool, sets: &mut UnionFind) -> Result<(), Problem> {
        let color = self.stones[root as usize].color;
        let size = sets.forest.size(root);
        sets.forest.report(Step::Capture { node: root, color, size, suicide });
        self.lift(root, Step::Lift { node: root, color, size, suicide }, sets).map(drop)
    }

    /// Takes a group off the board, gives its points back to their neighbours, and returns its stones.
    fn lift(&self, member: Node, step: Step, sets: &mut UnionFind) -> Result<Vec<Node>, Problem> {
        let group: Vec<Node> = ring(&sets.forest, member).collect();
        for &stone in &group {
            self.set_on_board(stone, false, sets);
        }
        sets.forest.report(step);
        for &stone in &group {
            let point = self.stones[stone as usize].point;
            for beside in &self.around(&sets.forest, point) {
                if let Beside::Stone(neighbour) = *beside {
                    change_count(neighbour, point, 1, sets)?;
                }
            }
        }
        Ok(group)
    }

    fn set_up_after(&self, moves: usize, sets: &mut UnionFind) -> Result<(), Problem> {
        let first = self.set_ups.partition_point(|set_up| set_up.after_moves < moves);
        for set_up in self.set_ups[first..].iter().take_while(|set_up| set_up.after_moves == moves) {
            self.erase(set_up, sets)?;
            for stone in set_up.stones.clone() {
                sets.forest.add_to_tally(PLACED, 1);
                self.put(stone, true, sets)?;
            }
            Limit::SetUp.check(sets.forest.tallies()[REBUILT] as u64)?;
        }
        Ok(())
    }

    /// Union-find cannot split a set, so each group that loses a stone is lifted and its rest put back.
    fn erase(&self, set_up: &SetUp, sets: &mut UnionFind) -> Result<(), Problem> {
        let erased: Vec<Node> =
            set_up.cleared.iter().filter_map(|&point| self.occupant(&sets.forest, point)).collect();
        if erased.is_empty() {
            return Ok(());
        }
        let step = Step::Erase { size: erased.len() as i32 };
        let log = sets.forest.log.take();
        let mut lifted = Vec::new();
        for &stone in &erased {
            if sets.forest.get(ON_BOARD, stone) != 0 {
                lifted.append(&mut self.lift(stone, step, sets)?);
            }
        }
        sets.forest.add_to_tally(REBUILT, lifted.len() as i32);
        for &stone in &lifted {
            sets.forest.isolate(stone);
        }
        let erased: HashSet<Node> = erased.into_iter().collect();
        for stone in lifted.into_iter().filter(|stone| !erased.contains(stone)) {
            self.put(stone, true, sets)?;
        }
        sets.forest.log = log;
        sets.forest.report(step);
        Ok(())
    }
}

/// Changes the count of `stone`'s group for `point` beside it.
pub(crate) fn change_count(
    stone: Node,
    point: Point,
    change: i32,
    sets: &mut UnionFind,
) -> Result<Found, Problem> {
    let found = sets.locate(stone);
    // One capture makes a find for each stone beside the group, so the end of the move is too late to check.
    Limit::Hops.check(sets.forest.totals.hops.into())?;
    Limit::Reads.check(sets.forest.totals.array_reads.into())?;
    let from = sets.forest.get(COUNT, found.root);
    let to = from + change;
    sets.forest.set(COUNT, found.root, to);
    sets.forest.report(Step::Count { node: found.root, stone, point, from, to });
    Ok(found)
}

/// Joins the new `stone` to a neighbour's group, and returns the root. The older group is the link's first argument.
pub(crate) fn join(neighbour: Found, stone: Node, sets: &mut UnionFind) -> Node {
    let own = sets.locate(stone);
    let ours = own.root;
    let theirs = neighbour.root;
    if ours == theirs {
        sets.forest.report(union_find::Step::Together { a: neighbour.node, b: stone, root: ours });
        return ours;
    }
    let root = sets.join(neighbour, own, 0);
    let forest = &mut sets.forest;
    // Swapping two successors splices two rings into one.
    let after_ours = forest.get(NEXT, ours);
    let after_theirs = forest.get(NEXT, theirs);
    forest.set(NEXT, ours, after_theirs);
    forest.set(NEXT, theirs, after_ours);
    let from = forest.get(COUNT, root);
    let to = forest.get(COUNT, ours) + forest.get(COUNT, theirs);
    forest.set(COUNT, root, to);
    forest.report(Step::Pool { node: root, from, to });
    root
}
