//! What the pictures need to know of particular nodes.

use crate::forest::{Forest, Node, SIZE};
use crate::games::{Area, Color, Point};
use crate::run::Run;

/// Numbers for each node in `describe`. `www/engine/inspector.ts` names them.
pub const COLUMNS: usize = 15;

/// Finds roots without compressing. Long paths are remembered, or a chain would cost its length for each node in view.
struct Roots<'a> {
    forest: &'a Forest,
    nodes: u32,
    /// A root plus one, or 0. Empty until a path is long.
    known: Vec<Node>,
}

impl Roots<'_> {
    #[inline(always)]
    fn of(&mut self, start: Node) -> Node {
        let (mut node, mut hops) = (start, 0);
        let root = loop {
            let parent = self.forest.parent(node);
            match self.known.get(node as usize) {
                _ if parent == node => break node,
                Some(&known) if known > 0 => break known - 1,
                _ => (node, hops) = (parent, hops + 1),
            }
        };
        if hops > 16 {
            self.known.resize(self.nodes as usize, 0);
            for node in self.forest.ancestry(start).take(hops) {
                self.known[node as usize] = root + 1;
            }
        }
        root
    }
}

pub type Rgba = [u8; 4];

/// How `raster` colours a board.
pub struct Palette<'a> {
    pub lone: Rgba,
    pub stones: [Rgba; 2],
    pub tints: &'a [Rgba],
}

pub struct Raster {
    pub width: u32,
    pub pixels: Vec<Rgba>,
}

impl Run {
    /// Numbers sets in the order that they first grow, so that the first several differ and none ever changes.
    fn prepare_tints(&mut self) {
        if !self.caches.tints.is_empty() {
            return;
        }
        let (forest, mut next) = (&self.timeline.forest, 0);
        self.caches.tints = vec![0; self.game.nodes() as usize];
        for entry in 0..self.timeline.marks().last().map_or(0, |mark| mark.cursor as usize) {
            if let Some((node, SIZE)) = forest.written_by(entry)
                && self.caches.tints[node as usize] == 0
            {
                next = next % 240 + 1;
                self.caches.tints[node as usize] = next;
            }
        }
    }

    fn roots(&self) -> Roots<'_> {
        Roots { forest: &self.timeline.forest, nodes: self.game.nodes(), known: Vec::new() }
    }

    /// `COLUMNS` numbers for each node that exists.
    pub fn describe(&mut self, nodes: &[Node]) -> Vec<i32> {
        self.sync_shape();
        self.prepare_tints();
        let (forest, game, shape) = (&self.timeline.forest, self.game(), &self.caches.shape);
        let (mut roots, mut table) = (self.roots(), Vec::new());
        for &node in nodes.iter().filter(|&&node| node < game.created(forest)) {
            let (root, [row, column], [right, down]) = (roots.of(node), game.point(node), game.strokes(node));
            let is_present = game.is_present(forest, node);
            let numbers: [i32; COLUMNS] = [
                node as i32,
                forest.parent(node) as i32,
                shape.parent(node).unwrap_or(forest.parent(node)) as i32,
                if is_present { root as i32 } else { -1 },
                if forest.size(root) > 1 { i32::from(self.caches.tints[root as usize]) - 1 } else { -1 },
                forest.rank(node),
                forest.size(root),
                shape.height(node) as i32,
                forest.offset(node),
                game.carried(forest, root),
                game.color(node).map_or(-1, |color| color as i32),
                row as i32,
                column as i32,
                right as i32,
                down as i32,
            ];
            table.extend_from_slice(&numbers);
        }
        table
    }

    /// The present nodes in an area, or `None` if there are more than `most`.
    pub fn nodes_in(&self, area: Area, most: usize) -> Option<Vec<Node>> {
        let (mut nodes, mut count) = (Vec::new(), 0);
        self.game.visit(&self.timeline.forest, area, 1, &mut |node, _| {
            count += 1;
            if count <= most {
                nodes.push(node);
            }
        });
        (count <= most).then_some(nodes)
    }

    /// One pixel for every `stride`th point of an area. With `strokes` each point has two by two, to show drawn edges.
    pub fn raster(&mut self, area: Area, stride: u32, strokes: bool, palette: &Palette) -> Raster {
        self.prepare_tints();
        let scale = 1 + u32::from(strokes);
        let [height, width] =
            [0, 1].map(|axis| ((area[axis + 2].saturating_sub(area[axis])) / stride + 1) * scale);
        let mut pixels = vec![[0; 4]; (width * height) as usize];
        let (forest, game, mut roots) = (&self.timeline.forest, self.game(), self.roots());
        let (drawn, has_stones) =
            (1..=self.timeline.at_move() as u32, game.nodes() > 0 && game.color(0).is_some());
        game.visit(forest, area, stride as usize, &mut |node, [row, column]: Point| {
            let root = roots.of(node);
            let color = match self.caches.tints[root as usize] {
                _ if has_stones => palette.stones[usize::from(game.color(node) == Some(Color::White))],
                tint if forest.size(root) > 1 => palette.tints[usize::from(tint - 1) % palette.tints.len()],
                _ => palette.lone,
            };
            let at = (((row - area[0]) / stride * width + (column - area[1]) / stride) * scale) as usize;
            pixels[at] = color;
            if strokes {
                for (number, offset) in game.strokes(node).into_iter().zip([1, width as usize]) {
                    if drawn.contains(&number) {
                        pixels[at + offset] = color;
                    }
                }
            }
        });
        Raster { width, pixels }
    }

    /// Each member of a set, followed by its value less the root's.
    pub fn members(&mut self, root: Node) -> Vec<i32> {
        // Compression changes no value, so the offsets are read where the shape stands.
        let cursor = self.sync_shape();
        let (forest, shape) = (&mut self.timeline.forest, &self.caches.shape);
        let actual = forest.journal.cursor();
        forest.journal.seek(cursor);
        let mut members = if shape.is_present(root) { vec![root as i32, 0] } else { Vec::new() };
        let mut next = 0;
        while let Some(&[node, value]) = members.get(next..next + 2) {
            for child in shape.children(node as Node) {
                members.extend_from_slice(&[child as i32, forest.reduce(value + forest.offset(child))]);
            }
            next += 2;
        }
        forest.journal.seek(actual);
        members
    }
}
