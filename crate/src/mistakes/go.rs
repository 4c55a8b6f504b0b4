//! Playing a stone with a mistake. It trusts nothing that the right rules may: a point can be taken, a group can
//! fall twice, and a ring can hold stones that are not on the board.

use super::mistake::Mistake;
use crate::games::board::Color;
use crate::games::go::stones::{Beside, COUNT, NEXT, OCCUPANT, ON_BOARD, PLACED, Stone, ring};
use crate::games::go::{Go, Step, change_count, join};
use crate::games::outcome::Verdict;
use crate::text::{Limit, Point, Problem};
use crate::union_find::{Array, Forest, Node, UnionFind};

/// 1 for Black or 2 for White, since under a mistake a node may be played by both.
const SIDE: Array = Array::extra(4);

impl Go {
    /// An inherited pointer may lead to a stone that has not been placed, and so has no ring yet.
    pub(super) fn start_rings(&self, forest: &mut Forest) {
        (0..self.stones.len() as Node).for_each(|node| forest.set(NEXT, node, node as i32));
    }

    /// Under these mistakes a stone on the board may point at one that is not, so pictures keep those too.
    pub(super) fn is_kept_in_view(&self, mistake: Mistake, forest: &Forest, node: Node) -> bool {
        let is_placed = node < forest.tallies()[PLACED] as u32;
        match mistake {
            Mistake::NoReset => true,
            Mistake::LinkElement => is_placed,
            Mistake::ReuseNode => is_placed && self.stones[node as usize].first == node,
            _ => false,
        }
    }

    fn side(&self, forest: &Forest, node: Node) -> Color {
        match forest.get(SIDE, node) {
            0 => self.stones[node as usize].color,
            1 => Color::Black,
            _ => Color::White,
        }
    }

    fn stones_beside(&self, forest: &Forest, point: Point) -> Vec<Node> {
        let stone = |beside| if let Beside::Stone(stone) = beside { Some(stone) } else { None };
        self.around(forest, point).into_iter().filter_map(stone).collect()
    }

    /// Returns the stone's node.
    fn place(&self, mistake: Mistake, stone: Node, forest: &mut Forest) -> Node {
        let Stone { point, color, first } = self.stones[stone as usize];
        let node = if mistake == Mistake::ReuseNode { first } else { stone };
        let empty =
            self.around(forest, point).iter().filter(|beside| matches!(beside, Beside::Empty(_))).count();
        let count = forest.get(COUNT, node) + empty as i32;
        forest.add_to_tally(PLACED, 1);
        forest.add_to_tally(color as usize, 1);
        for (array, value) in [(ON_BOARD, 1), (SIDE, color as i32 + 1), (COUNT, count)] {
            forest.set(array, node, value);
        }
        forest.set(OCCUPANT, first, node as i32 + 1);
        forest.report(Step::Place { node, point, color, count, setup: false });
        if node != stone {
            mistake.report(forest, [node, forest.parent(node)], true);
        }
        node
    }

    pub(super) fn play_wrongly(
        &self,
        mistake: Mistake,
        stone: Node,
        sets: &mut UnionFind,
    ) -> Result<Verdict, Problem> {
        if mistake.only_costs_time() {
            return self.play_stone(stone, sets);
        }
        let Stone { point, color, .. } = self.stones[stone as usize];
        let node = self.place(mistake, stone, &mut sets.forest);
        let mut own = node;
        let mut dead = Vec::new();
        for neighbour in self.stones_beside(&sets.forest, point) {
            let found = change_count(neighbour, point, -1, sets)?;
            if self.side(&sets.forest, neighbour) == color {
                let is_apart = sets.forest.root(node) != found.root;
                let root = join(found, node, sets);
                own = if is_apart { root } else { own };
            } else if sets.forest.get(COUNT, found.root) == 0 {
                dead.push(found.root);
            }
        }
        if mistake == Mistake::SuicideFirst
            && sets.forest.get(COUNT, own) == 0
            && let Some(&spared) = dead.first()
        {
            mistake.report(&mut sets.forest, [own, spared], true);
            dead.clear();
        }
        let mut captured = 0;
        for &root in &dead {
            captured += self.capture_wrongly(mistake, root, false, sets)?;
        }
        let count = sets.forest.get(COUNT, own);
        if count == 0 {
            self.capture_wrongly(mistake, own, true, sets)?;
            return Ok(Verdict::Capture);
        }
        sets.forest.report(Step::Survive { node: own, stone: node, count, captured });
        Ok(if dead.is_empty() { Verdict::Plain } else { Verdict::Capture })
    }

    /// Returns how many stones left the board.
    fn capture_wrongly(
        &self,
        mistake: Mistake,
        root: Node,
        suicide: bool,
        sets: &mut UnionFind,
    ) -> Result<i32, Problem> {
        let forest = &mut sets.forest;
        let mut group: Vec<Node> = ring(forest, root).collect();
        // One ring may be walked at every move, which no other limit would stop.
        forest.totals.array_reads += 16 * group.len() as u32;
        Limit::Reads.check(forest.totals.array_reads.into())?;
        group.retain(|&member| member < forest.tallies()[PLACED] as u32);
        let stands =
            |&member: &Node| self.occupant(forest, self.stones[member as usize].point) == Some(member);
        let standing: Vec<Node> = group.iter().copied().filter(stands).collect();
        let color = self.side(forest, root);
        let size = standing.len() as i32;
        forest.report(Step::Capture { node: root, color, size, suicide });
        for member in standing {
            forest.set(OCCUPANT, self.stones[member as usize].first, 0);
            forest.set(ON_BOARD, member, 0);
            forest.add_to_tally(self.side(forest, member) as usize, -1);
        }
        forest.report(Step::Lift { node: root, color, size, suicide });
        for point in group.into_iter().map(|member| self.stones[member as usize].point) {
            for neighbour in self.stones_beside(&sets.forest, point) {
                if mistake == Mistake::CountAtNode {
                    let forest = &mut sets.forest;
                    forest.set(COUNT, neighbour, forest.get(COUNT, neighbour) + 1);
                    let parent = forest.parent(neighbour);
                    mistake.report(forest, [neighbour, parent], parent == neighbour);
                } else {
                    change_count(neighbour, point, 1, sets)?;
                }
            }
        }
        Ok(size)
    }
}
