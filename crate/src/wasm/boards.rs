//! What only one game's board asks. For any other game, the answer is undefined or empty.

use super::engine::Engine;
use super::host::to_js;
use crate::games::cells::Cells;
use crate::games::go::Go;
use crate::games::grid::Grid;
use crate::union_find::Node;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = gridStrokes, unchecked_return_type = "Types.Strokes[] | undefined")]
    pub fn grid_strokes(&self, nodes: &[Node], moves: usize) -> JsValue {
        let strokes = |grid: &Grid| nodes.iter().map(|&node| grid.strokes(node, moves)).collect::<Vec<_>>();
        to_js(&self.run.game_as().map(strokes))
    }

    #[wasm_bindgen(js_name = gridToMove)]
    pub fn grid_to_move(&self) -> Option<u8> {
        self.run.game_as().map(|grid: &Grid| grid.to_move(self.run.timeline.at_move()))
    }

    #[wasm_bindgen(js_name = goLiberties, unchecked_return_type = "Types.Liberty[] | undefined")]
    pub fn go_liberties(&self, root: Node) -> JsValue {
        to_js(&self.run.game_as().map(|go: &Go| go.liberties(self.run.timeline.forest(), root)))
    }

    #[wasm_bindgen(js_name = goStalks, unchecked_return_type = "Types.Stalk[]")]
    pub fn go_stalks(&mut self, stones: &[Node]) -> JsValue {
        to_js(&self.run.stalks(stones))
    }

    #[wasm_bindgen(js_name = goTaken, unchecked_return_type = "Types.Taken[]")]
    pub fn go_taken(&mut self, most: usize) -> JsValue {
        to_js(&self.run.taken(most))
    }

    #[wasm_bindgen(js_name = cellsLand, unchecked_return_type = "[number, number][] | undefined")]
    pub fn cells_land(&self, top: u32, left: u32, bottom: u32, right: u32) -> JsValue {
        to_js(
            &self
                .run
                .game_as()
                .map(|cells: &Cells| cells.land([top, left, bottom, right], 1).collect::<Vec<_>>()),
        )
    }

    #[wasm_bindgen(js_name = cellsWayThrough)]
    pub fn cells_way_through(&self) -> Option<Vec<Node>> {
        self.run.game_as().map(|cells: &Cells| cells.way_through(self.run.timeline.forest()))
    }

    #[wasm_bindgen(js_name = goToMove, unchecked_return_type = "Types.Color | undefined")]
    pub fn go_to_move(&self) -> JsValue {
        to_js(&self.run.game_as().map(|go: &Go| go.to_move(self.run.timeline.at_move())))
    }
}
