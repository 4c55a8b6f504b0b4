//! Working out how a recorded program numbers the points of a board, so that its forest can be drawn there.

use super::point_order::PointOrder;
use crate::recording::Replay;
use crate::recording::analysis::{History, Key};
use crate::recording::file::Trace;
use crate::run::played::Run;
use crate::text::Family;
use crate::union_find::Node;
use foldhash::HashSet;

/// No more nodes than this are drawn one by one.
pub const MOST_NODES: u32 = 1500;
const MOST_TRIED_UNIONS: usize = 64;
/// A program's rows are as long as the board's, or as its array's.
const LONGEST_ROW: i64 = 2100;

#[derive(Clone, Copy)]
pub enum Keying {
    /// Stones are numbered as they are played, from this number.
    InOrder(i64),
    /// A key is a row and a column, each with this added.
    Pairs(i64),
    Points(PointOrder),
}

impl Keying {
    pub fn key(self, run: &Run, node: Node) -> Key {
        let point = run.game().point(node);
        match self {
            Self::InOrder(first) => Key::Number(i64::from(node) + first),
            Self::Pairs(offset) => Key::Pair(i64::from(point[0]) + offset, i64::from(point[1]) + offset),
            Self::Points(order) => Key::Number(order.number(point)),
        }
    }
}

impl Run {
    fn roots_after(&mut self, moves: usize) -> Vec<Node> {
        self.seek(moves);
        let forest = self.timeline.forest();
        (0..self.game().nodes()).map(|node| forest.ancestry(node).last().unwrap_or(node)).collect()
    }

    /// The nodes of the sets that grow in the move that makes this link.
    fn joined_by(&mut self, link: usize) -> Vec<Node> {
        let number = self.move_of_link(link);
        let [before, after] = [number.saturating_sub(1), number].map(|moves| self.roots_after(moves));
        let grown: HashSet<Node> =
            before.iter().zip(&after).filter(|(old, new)| old != new).map(|(_, &new)| new).collect();
        (0..after.len() as Node).filter(|&node| grown.contains(&after[node as usize])).collect()
    }

    /// Every numbering that gives this key to one of these nodes, and no key to two points.
    fn numberings(&self, key: Key, nodes: &[Node]) -> Vec<Keying> {
        let Key::Number(number) = key else { return vec![Keying::Pairs(0), Keying::Pairs(-1)] };
        let [_, _, rows, columns] = self.game().extent().map(i64::from);
        let mut all =
            if self.game().is_walled() { Vec::new() } else { vec![Keying::InOrder(0), Keying::InOrder(1)] };
        for (is_by_columns, least) in [(false, columns), (true, rows)] {
            for length in least..=LONGEST_ROW {
                let points = nodes.iter().map(|&node| self.game().point(node));
                all.extend(
                    points.map(|point| Keying::Points(PointOrder::new(is_by_columns, length, point, number))),
                );
            }
        }
        all
    }

    /// The numberings that put every union of the program on the board, and follow this run for the most unions.
    fn best_numberings(&mut self, unions: &[[Key; 2]]) -> Vec<Keying> {
        let joined: Vec<Vec<Node>> =
            (1..=unions.len().min(MOST_TRIED_UNIONS)).map(|link| self.joined_by(link)).collect();
        let (Some([first_key, _]), Some(first_set)) = (unions.first(), joined.first()) else {
            return Vec::new();
        };
        let mut best = Vec::new();
        let mut most = 1;
        for numbering in self.numberings(*first_key, first_set) {
            let is_among =
                |key: &Key, nodes: &[Node]| nodes.iter().any(|&node| numbering.key(self, node) == *key);
            let pairs = unions.iter().zip(&joined);
            let followed =
                pairs.take_while(|(keys, nodes)| keys.iter().all(|key| is_among(key, nodes))).count();
            if followed > most {
                best = Vec::new();
                most = followed;
            }
            best.extend((followed == most).then_some(numbering));
        }
        best.retain(|numbering| {
            let keys: HashSet<Key> = (0..self.game().nodes()).map(|node| numbering.key(self, node)).collect();
            unions.iter().flatten().all(|key| keys.contains(key))
        });
        // A few stones fit some row length by chance.
        if let Some(Keying::InOrder(_)) = best.first() {
            best.truncate(1);
        }
        best
    }

    /// For each node of this run, the node of a recorded program that stands for it, if that is certain.
    /// It is empty unless all that the program has joined can be placed. This run is left at any position.
    pub fn placement_of(&mut self, program: &Run) -> Vec<Option<Node>> {
        let Some(replay) = program.game_as::<Replay>() else { return Vec::new() };
        let Some((history, trace)) = replay.history() else { return Vec::new() };
        match replay.review().filter(|review| !review.placement.is_empty()) {
            Some(review) => review.placement.iter().map(|&key| history.nodes.node(key)).collect(),
            None => self.placement_by_unions(history, trace),
        }
    }

    /// The same for a board, from the unions alone.
    pub(crate) fn placement_by_unions(&mut self, history: &History, trace: &Trace) -> Vec<Option<Node>> {
        let nodes = self.game().nodes();
        if nodes > MOST_NODES || !matches!(self.format.family(), Family::Grid | Family::Go) {
            return Vec::new();
        }
        let unions = history.unions(trace);
        let theirs = history.nodes_by_key(trace);
        let numberings = self.best_numberings(&unions);
        let agreed_key = |node: Node| {
            let mut keys = numberings.iter().map(|numbering| numbering.key(self, node));
            keys.next().filter(|&first| keys.all(|key| key == first))
        };
        let keys: Vec<Option<Key>> = (0..nodes).map(agreed_key).collect();
        let placed: HashSet<&Key> = keys.iter().flatten().collect();
        let is_whole = !numberings.is_empty() && unions.iter().flatten().all(|key| placed.contains(key));
        keys.iter().filter(|_| is_whole).map(|key| theirs.get(&(*key)?).copied()).collect()
    }
}
