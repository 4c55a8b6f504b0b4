//! What a group's count counts: a stalk from each of its stones to each empty point beside that stone.

use super::step::Step;
use super::stones::{Beside, Go, ring};
use crate::games::board::Board;
use crate::games::rules::Rules;
use crate::text::Point;
use crate::union_find::{Forest, Node, Record};
use foldhash::HashSet;
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum StalkStatus {
    Standing,
    /// Its point has just been filled, but the count still includes it.
    Doomed,
    /// The steps on screen have taken it out of the count.
    Cut,
    /// The steps on screen have given it back.
    Regrown,
}

/// Every stalk that is not `Cut` adds one to the count of its stone's group.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Stalk {
    pub stone: Node,
    pub point: Point,
    pub status: StalkStatus,
}

/// A group that a move takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Taken {
    pub root: Node,
    pub stones: Vec<Node>,
}

/// The stalks whose counts these steps change, each as its stone and its point.
fn recounted<'a>(
    records: impl Iterator<Item = &'a Record>,
    stones: &HashSet<Node>,
) -> HashSet<(Node, Point)> {
    let stalk = |record: &Record| match record.step()? {
        Step::Count { stone, point, .. } if stones.contains(&stone) => Some((stone, point)),
        _ => None,
    };
    records.filter_map(stalk).collect()
}

fn changes_board(record: &Record) -> bool {
    matches!(record.step(), Some(Step::Place { .. } | Step::Lift { .. } | Step::Erase { .. }))
}

impl Go {
    /// The stalks of these stones, when the `shown` steps of a move are the last that are done.
    /// The board changes in one step and the counts follow one by one. The stalks keep time with the counts.
    pub(crate) fn stalks(
        &self,
        forest: &Forest,
        stones: &[Node],
        records: &[Record],
        shown: Range<usize>,
    ) -> Vec<Stalk> {
        let is_standing =
            |&stone: &Node| stone < self.nodes() && self.occupant(forest, self.point(stone)) == Some(stone);
        let wanted: HashSet<Node> = stones.iter().copied().collect();
        let until_change = |record: &&Record| !changes_board(record);
        let to_come = recounted(records[shown.end..].iter().take_while(until_change), &wanted);
        let just_done = recounted(records[shown].iter().rev().take_while(until_change), &wanted);

        let mut stalks = Vec::new();
        for stone in stones.iter().copied().filter(is_standing) {
            for beside in self.around(forest, self.point(stone)) {
                let (point, is_empty) = match beside {
                    Beside::Wall => continue,
                    Beside::Empty(point) => (point, true),
                    Beside::Stone(other) => (self.point(other), false),
                };
                let stalk = (stone, point);
                let status = match (is_empty, to_come.contains(&stalk), just_done.contains(&stalk)) {
                    (true, false, false) => StalkStatus::Standing,
                    (true, false, true) => StalkStatus::Regrown,
                    (false, true, _) => StalkStatus::Doomed,
                    (false, false, true) => StalkStatus::Cut,
                    (true, true, _) | (false, false, false) => continue,
                };
                stalks.push(Stalk { stone, point, status });
            }
        }
        stalks
    }

    /// The groups that these steps take, with at most so many stones of each.
    pub(crate) fn taken(&self, forest: &Forest, records: &[Record], most: usize) -> Vec<Taken> {
        let group = |record: &Record| match record.step()? {
            Step::Capture { node, .. } => {
                Some(Taken { root: node, stones: ring(forest, node).take(most).collect() })
            }
            _ => None,
        };
        records.iter().filter_map(group).collect()
    }
}
