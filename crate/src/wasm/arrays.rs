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

#[wasm_bindgen(typescript_custom_section)]
const RASTER_OPTIONS: &str = "
export interface RasterOptions {
  /** One pixel stands for this many rows and columns. */
  stride: number;
  /** Whether to draw the grid game's edges too, at two pixels a dot. */
  edges: boolean;
  /** The pixel for each kind of node. */
  lone: number;
  black: number;
  white: number;
  tints: Uint32Array;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "RasterOptions")]
    pub type RasterOptions;
    #[wasm_bindgen(method, getter)]
    fn stride(this: &RasterOptions) -> usize;
    #[wasm_bindgen(method, getter)]
    fn edges(this: &RasterOptions) -> bool;
    #[wasm_bindgen(method, getter)]
    fn lone(this: &RasterOptions) -> u32;
    #[wasm_bindgen(method, getter)]
    fn black(this: &RasterOptions) -> u32;
    #[wasm_bindgen(method, getter)]
    fn white(this: &RasterOptions) -> u32;
    #[wasm_bindgen(method, getter)]
    fn tints(this: &RasterOptions) -> Vec<u32>;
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

    pub fn raster(
        &mut self,
        top: u32,
        left: u32,
        bottom: u32,
        right: u32,
        options: &RasterOptions,
    ) -> Raster {
        let area = [top, left, bottom, right];
        let tints = options.tints();
        let palette =
            Palette { lone: options.lone(), black: options.black(), white: options.white(), tints: &tints };
        let stride = options.stride().max(1);
        let mut raster = self.run.raster(area, stride, &palette);
        if let Some(grid) = self.run.game_as::<Grid>().filter(|_| options.edges()) {
            raster = grid.with_edges(&raster, area, self.run.timeline.at_move());
        }
        if let Some(cells) = self.run.game_as::<Cells>() {
            cells.add_land(&mut raster, area, stride, options.lone());
        }
        Raster { width: raster.width, pixels: raster.pixels[..].into() }
    }
}
