//! Answers that have an entry for each node or pixel, and so cross as typed arrays.

use super::engine::Engine;
use crate::games::cells::Cells;
use crate::games::grid::Grid;
use crate::run::query::{self, Palette};
use js_sys::{Int32Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Snapshot {
    pub parent: Uint32Array,
    pub rank: Int32Array,
    pub size: Int32Array,
    pub roots: Uint32Array,
    pub offset: Int32Array,
    pub carried: Int32Array,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Raster {
    pub width: usize,
    pub pixels: Uint32Array,
}

#[wasm_bindgen]
impl Engine {
    pub fn snapshot(&self) -> Snapshot {
        let query::Snapshot { parent, rank, size, roots, offset, carried } = self.run.snapshot();
        Snapshot {
            parent: parent[..].into(),
            rank: rank[..].into(),
            size: size[..].into(),
            roots: roots[..].into(),
            offset: offset[..].into(),
            carried: carried[..].into(),
        }
    }

    /// One pixel stands for `stride` rows and columns. The colours are a lone node's, black, white and the tints.
    /// With `has_edges`, the grid game's edges are drawn too, at two pixels a dot.
    pub fn raster(&mut self, area: &[u32], stride: usize, has_edges: bool, colors: &[u32]) -> Option<Raster> {
        let area = area.try_into().ok()?;
        let (&[lone, black, white], tints) = colors.split_first_chunk()?;
        let palette = Palette { lone, black, white, tints };
        let stride = stride.max(1);
        let mut raster = self.run.raster(area, stride, &palette);
        if let Some(grid) = self.run.game_as::<Grid>().filter(|_| has_edges) {
            raster = grid.with_edges(&raster, area, self.run.timeline.at_move());
        }
        if let Some(cells) = self.run.game_as::<Cells>() {
            cells.add_land(&mut raster, area, stride, lone);
        }
        Some(Raster { width: raster.width, pixels: raster.pixels[..].into() })
    }
}
