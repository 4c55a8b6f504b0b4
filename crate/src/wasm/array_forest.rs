//! A program's own parent array, for the picture of its forest.

use super::host::to_js;
use crate::run::query::{self, Room};
use crate::union_find::Node;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ArrayForest(query::ArrayForest);

#[wasm_bindgen]
impl ArrayForest {
    #[wasm_bindgen(constructor)]
    pub fn new(parents: Vec<Node>) -> Self {
        Self(query::ArrayForest::new(parents))
    }

    #[wasm_bindgen(getter)]
    pub fn sets(&self) -> u32 {
        self.0.sets()
    }

    #[wasm_bindgen(getter)]
    pub fn lone(&self) -> u32 {
        self.0.lone()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Item[]")]
    pub fn fold(&self, pins: &[Node], columns: u32, rows: u32, shows_lone: bool) -> JsValue {
        to_js(&self.0.fold(pins, Room { columns, rows, shows_lone }))
    }

    #[wasm_bindgen(js_name = loneNodes)]
    pub fn lone_nodes(&self, most: usize) -> Vec<Node> {
        self.0.lone_nodes(most)
    }

    #[wasm_bindgen(unchecked_return_type = "Types.NodeInfo[]")]
    pub fn describe(&self, nodes: &[Node]) -> JsValue {
        to_js(&self.0.describe(nodes))
    }
}
