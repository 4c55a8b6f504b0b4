//! Working out how a recorded program numbers the points of a board, so that its forest can be drawn there.

use crate::recording::{Key, Replay};
use crate::run::played::Run;
use crate::union_find::Node;
use foldhash::{HashMap, HashSet};

/// No more nodes than this are drawn one by one.
const MOST_NODES: u32 = 1500;
const MOST_TRIED_UNIONS: usize = 64;
/// A program's rows are as long as the board's, or as its array's.
const LONGEST_ROW: i64 = 2100;

#[derive(Clone, Copy)]
enum BoardOrder {
    /// Stones are numbered as they are played.
    InOrder {
        first: i64,
    },
    Pairs {
        offset: i64,
    },
    /// `steps` are what one row and one column add.
    Linear {
        steps: [i64; 2],
        offset: i64,
    },
}

impl BoardOrder {
    fn key(self, run: &Run, node: Node) -> Key {
        let [row, column] = run.game().point(node).map(i64::from);
        match self {
            Self::InOrder { first } => Key::Number(i64::from(node) + first),
            Self::Pairs { offset } => Key::Pair(row + offset, column + offset),
            Self::Linear { steps, offset } => Key::Number(steps[0] * row + steps[1] * column + offset),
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
    fn numberings(&self, key: Key, nodes: &[Node]) -> Vec<BoardOrder> {
        let Key::Number(number) = key else {
            return vec![BoardOrder::Pairs { offset: 0 }, BoardOrder::Pairs { offset: -1 }];
        };
        let [_, _, rows, columns] = self.game().extent().map(i64::from);
        let by_rows = (columns..=LONGEST_ROW).map(|length| [length, 1]);
        let all_steps = by_rows.chain((rows..=LONGEST_ROW).map(|length| [1, length]));
        let through = |steps: [i64; 2], node: Node| {
            let [row, column] = self.game().point(node).map(i64::from);
            BoardOrder::Linear { steps, offset: number - steps[0] * row - steps[1] * column }
        };
        let linear = all_steps.flat_map(|steps| nodes.iter().map(move |&node| through(steps, node)));
        let in_order = [0, 1].map(|first| BoardOrder::InOrder { first });
        in_order.into_iter().filter(|_| !self.game().is_walled()).chain(linear).collect()
    }

    /// The numberings that put every union of the program on the board, and follow this run for the most unions.
    fn best_numberings(&mut self, unions: &[[Key; 2]]) -> Vec<BoardOrder> {
        let joined: Vec<Vec<Node>> =
            (1..=unions.len().min(MOST_TRIED_UNIONS)).map(|link| self.joined_by(link)).collect();
        let (Some([first_key, _]), Some(first_set)) = (unions.first(), joined.first()) else {
            return Vec::new();
        };
        let (mut best, mut most) = (Vec::new(), 1);
        for numbering in self.numberings(*first_key, first_set) {
            let is_among =
                |key: &Key, nodes: &[Node]| nodes.iter().any(|&node| numbering.key(self, node) == *key);
            let pairs = unions.iter().zip(&joined);
            let followed =
                pairs.take_while(|(keys, nodes)| keys.iter().all(|key| is_among(key, nodes))).count();
            if followed > most {
                (best, most) = (Vec::new(), followed);
            }
            best.extend((followed == most).then_some(numbering));
        }
        best.retain(|numbering| {
            let keys: HashSet<Key> = (0..self.game().nodes()).map(|node| numbering.key(self, node)).collect();
            unions.iter().flatten().all(|key| keys.contains(key))
        });
        // A few stones fit some row length by chance.
        if let Some(BoardOrder::InOrder { .. }) = best.first() {
            best.truncate(1);
        }
        best
    }

    /// For each node of this run, the node of a recorded program that stands for it, if that is certain.
    /// It is empty unless all that the program has joined can be placed. This run is left at any position.
    pub fn placement_of(&mut self, program: &Run) -> Vec<Option<Node>> {
        let nodes = self.game().nodes();
        let Some(replay) = program.game_as::<Replay>().filter(|_| nodes <= MOST_NODES) else {
            return Vec::new();
        };
        let (unions, theirs): (Vec<[Key; 2]>, HashMap<Key, Node>) = (replay.unions(), replay.nodes_by_key());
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
