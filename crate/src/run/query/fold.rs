//! The forest folded to fit a panel: wide fans and long chains become counts.

use crate::run::played::Run;
use crate::run::subtrees::Subtrees;
use crate::sorting::sort_by_key;
use crate::union_find::Node;
use serde::Serialize;

/// A wider fan shows only its pinned children, so that folding costs the same at any size.
const WIDEST_LISTED: usize = 256;
/// How far to each side of the pinned trees to look for others.
const SEARCHED: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ItemKind {
    Node,
    /// `count` nodes of a path, with `node` the uppermost.
    Chain,
    /// `count` hidden descendants of `node`.
    Fan,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Item {
    pub kind: ItemKind,
    pub node: Node,
    /// The index of the item above, which comes earlier.
    pub above: Option<usize>,
    pub count: u32,
    #[serde(skip)]
    row: u32,
}

/// The room in a panel, in nodes.
#[derive(Clone, Copy)]
pub struct Room {
    pub columns: u32,
    pub rows: u32,
    pub shows_lone: bool,
}

struct Folding<'a> {
    subtrees: &'a Subtrees,
    rows: u32,
    items: Vec<Item>,
    /// In half columns: a leaf takes two, and the gap beside a tree one.
    spare: i64,
}

impl Run {
    /// Shows every pin with its way to its root, then as much else as there is room for.
    /// Earlier pins get more of their surroundings.
    pub fn fold(&mut self, pins: &[Node], room: Room) -> Vec<Item> {
        self.sync_subtrees();
        self.subtrees.fold(pins, room)
    }

    /// The first nodes that are in a set of their own. Only so many are searched, so there may be others.
    pub fn lone_nodes(&mut self, most: usize) -> Vec<Node> {
        self.sync_subtrees();
        self.subtrees.lone_nodes(most)
    }
}

impl Subtrees {
    pub(super) fn fold(&self, pins: &[Node], room: Room) -> Vec<Item> {
        let mut paths = Vec::new();
        for &pin in pins.iter().filter(|&&pin| self.is_present(pin)) {
            let mut path: Vec<Node> = std::iter::successors(Some(pin), |&node| self.parent(node)).collect();
            path.reverse();
            paths.push(path);
        }
        let mut folding = Folding {
            subtrees: self,
            rows: room.rows.max(3),
            items: Vec::new(),
            spare: 2 * i64::from(room.columns),
        };
        for path in &paths {
            if folding.find(None, path[0]).is_none() {
                folding
                    .add_pinned_tree(&paths.iter().filter(|other| other[0] == path[0]).collect::<Vec<_>>());
            }
        }
        folding.expand(0);
        let centre = paths.last().map_or(0, |path| path[0]);
        for distance in 0..2 * SEARCHED {
            let root =
                if distance % 2 == 0 { centre + distance / 2 } else { centre.wrapping_sub(distance / 2 + 1) };
            let is_tree = self.is_present(root)
                && self.is_root(root)
                && (room.shows_lone || self.subtree_size(root) > 1);
            if folding.spare >= 3 && is_tree && folding.find(None, root).is_none() {
                let index = folding.add(ItemKind::Node, root, None, 1);
                folding.expand(index);
            }
        }
        folding.items
    }

    pub(super) fn lone_nodes(&self, most: usize) -> Vec<Node> {
        let is_lone =
            |&node: &Node| self.is_present(node) && self.is_root(node) && self.subtree_size(node) == 1;
        (0..2 * SEARCHED).filter(is_lone).take(most).collect()
    }
}

impl Folding<'_> {
    fn find(&self, above: Option<usize>, node: Node) -> Option<usize> {
        self.items.iter().position(|item| item.above == above && item.node == node)
    }

    fn add(&mut self, kind: ItemKind, node: Node, above: Option<usize>, count: u32) -> usize {
        let row = above.map_or(0, |above| self.items[above].row + 1);
        self.spare -= match above {
            None => 3,
            Some(_) if self.items.iter().any(|item| item.above == above) => 2,
            Some(_) => 0,
        };
        self.items.push(Item { kind, node, above, count, row });
        self.items.len() - 1
    }

    fn add_pinned_tree(&mut self, paths: &[&Vec<Node>]) {
        let levels = self.levels(paths);
        for path in paths {
            let mut above = None;
            let mut next = 0;
            for &level in levels.iter().take_while(|&&level| level < path.len()) {
                if level > next {
                    let kind = if level == next + 1 { ItemKind::Node } else { ItemKind::Chain };
                    above = self
                        .find(above, path[next])
                        .or_else(|| Some(self.add(kind, path[next], above, (level - next) as u32)));
                }
                above = self
                    .find(above, path[level])
                    .or_else(|| Some(self.add(ItemKind::Node, path[level], above, 1)));
                next = level + 1;
            }
        }
    }

    /// The depths to show of one tree's paths: root, pins and forks, then their neighbours while rows last.
    fn levels(&self, paths: &[&Vec<Node>]) -> Vec<usize> {
        let centres: Vec<usize> = paths.iter().map(|path| path.len() - 1).chain([0]).collect();
        let deepest = centres.iter().copied().max().unwrap_or(0);
        let mut levels = centres.clone();
        for (index, path) in paths.iter().enumerate() {
            for other in &paths[..index] {
                levels.push(path.iter().zip(other.iter()).take_while(|(a, b)| a == b).count() - 1);
            }
        }
        let has_more_below = paths
            .iter()
            .any(|path| path.len() > deepest && self.subtrees.subtree_size(path[path.len() - 1]) > 1);
        let rows = self.rows as usize - usize::from(has_more_below);
        let tidy = |mut levels: Vec<usize>| {
            sort_by_key(&mut levels, |&level| level as u64);
            levels.dedup();
            levels
        };
        levels = tidy(levels);
        for radius in 1..=self.rows as usize {
            for level in centres
                .iter()
                .flat_map(|&centre| [centre.saturating_sub(radius), deepest.min(centre + radius)])
            {
                let wider = tidy(levels.iter().copied().chain([level]).collect());
                if wider.len() + wider.windows(2).filter(|pair| pair[1] > pair[0] + 1).count() <= rows {
                    levels = wider;
                }
            }
        }
        levels
    }

    fn hidden_under(&self, index: usize) -> u32 {
        let item = self.items[index];
        let shown = self.items.iter().filter(|other| other.above == Some(index));
        match item.kind {
            ItemKind::Node => {
                self.subtrees.subtree_size(item.node)
                    - 1
                    - shown.map(|other| self.subtrees.subtree_size(other.node)).sum::<u32>()
            }
            _ => 0,
        }
    }

    /// Unfolds the items from `first` on, upper rows before lower, and sums up what stays hidden.
    fn expand(&mut self, first: usize) {
        // A pinned node with more children than are shown needs a column for them or for their count.
        let needs_column = |folding: &Self, index| {
            folding.hidden_under(index) > 0 && folding.items.iter().any(|item| item.above == Some(index))
        };
        let pinned = self.items.len();
        let mut reserved = 2 * (first..pinned).filter(|&index| needs_column(self, index)).count() as i64;
        let mut index = first;
        while let Some(&Item { node, row, .. }) = self.items.get(index) {
            if index < pinned && needs_column(self, index) {
                reserved -= 2;
            }
            let mut hidden = self.hidden_under(index);
            let listed = self.subtrees.children(node).take(if hidden > 0 { WIDEST_LISTED + 1 } else { 0 });
            let mut children: Vec<Node> = listed.collect();
            children.truncate(if children.len() > WIDEST_LISTED { 0 } else { WIDEST_LISTED });
            sort_by_key(&mut children, |&child| child.into());
            for child in children {
                let size = self.subtrees.subtree_size(child);
                let has_sibling = self.items.iter().any(|item| item.above == Some(index));
                let cost = 2 * (i64::from(has_sibling) + i64::from(size < hidden));
                let is_affordable = size == hidden || cost + reserved <= self.spare;
                if is_affordable
                    && row + 1 + u32::from(size > 1) < self.rows.max(row + 2)
                    && self.find(Some(index), child).is_none()
                {
                    self.add(ItemKind::Node, child, Some(index), 1);
                    hidden -= size;
                }
            }
            if hidden > 0 {
                self.add(ItemKind::Fan, node, Some(index), hidden);
            }
            index += 1;
        }
    }
}
