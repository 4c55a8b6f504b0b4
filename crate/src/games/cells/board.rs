//! What the picture of the cells needs.

use super::rules::{COUNT, Cells, IS_OPEN};
use crate::games::board::{Area, Board, Raster};
use crate::games::outcome::Outcome;
use crate::text::Point;
use crate::union_find::{Forest, Node, Tallies};
use std::collections::VecDeque;

impl Cells {
    /// A map's land within an area, whether or not its move has come. Percolation's later moves are not told.
    pub fn land(&self, [top, left, bottom, right]: Area, stride: usize) -> impl Iterator<Item = Point> {
        let rows = top.max(1)..=if self.has_virtual_nodes { 0 } else { bottom.min(self.rows) };
        rows.step_by(stride).flat_map(move |row| {
            let row_start = (row - 1) * self.columns;
            let [from, to] = [left.max(1) - 1, right.min(self.columns)]
                .map(|column| self.opened.partition_point(|&cell| cell < row_start + column));
            let points = self.opened[from.min(to)..to].iter().map(move |&cell| [row, cell - row_start + 1]);
            points.filter(move |&[_, column]| ((column - left) as usize).is_multiple_of(stride))
        })
    }

    /// Gives the land that is still to come a pixel.
    pub fn add_land(&self, raster: &mut Raster, area: Area, stride: usize, pixel: u32) {
        for [row, column] in self.land(area, stride) {
            let index =
                (row - area[0]) as usize / stride * raster.width + (column - area[1]) as usize / stride;
            if raster.pixels[index] == 0 {
                raster.pixels[index] = pixel;
            }
        }
    }

    /// A shortest way over open cells from the bottom row to the top one. Empty if there is none.
    pub fn way_through(&self, forest: &Forest) -> Vec<Node> {
        let mut came_from: Vec<Option<Node>> = vec![None; self.cells() as usize];
        let mut waiting: VecDeque<Node> =
            (0..self.columns).filter(|&cell| self.is_present(forest, cell)).collect();
        while let Some(cell) = waiting.pop_front() {
            if cell + self.columns >= self.cells() {
                return std::iter::successors(Some(cell), |&cell| came_from[cell as usize]).collect();
            }
            for next in self.open_neighbours(forest, cell).into_iter().flatten() {
                if next >= self.columns && came_from[next as usize].is_none() {
                    came_from[next as usize] = Some(cell);
                    waiting.push_back(next);
                }
            }
        }
        Vec::new()
    }
}

impl Board for Cells {
    fn label(&self, node: Node) -> String {
        match node.checked_sub(self.cells()) {
            None => (node + 1).to_string(),
            Some(0) => "T".into(),
            Some(_) => "B".into(),
        }
    }

    fn spelling(&self, index: usize) -> Option<String> {
        let [row, column] = self.point(*self.opened.get(index)?);
        Some(format!("{row} {column}"))
    }

    fn score(&self, _: &[Outcome], tallies: Tallies) -> Vec<String> {
        vec![tallies[COUNT].to_string()]
    }

    fn is_present(&self, forest: &Forest, node: Node) -> bool {
        node >= self.cells() || forest.get(IS_OPEN, node) != 0
    }

    fn extent(&self) -> Area {
        [1, 1, self.rows, self.columns]
    }

    fn point(&self, node: Node) -> Point {
        [node / self.columns + 1, node % self.columns + 1]
    }
}
