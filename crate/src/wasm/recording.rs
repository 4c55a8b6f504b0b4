//! What only a recording is asked. For any other input, the answer is undefined.

use super::engine::Engine;
use super::host::to_js;
use crate::recording::Replay;
use crate::union_find::Node;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = programOverview, unchecked_return_type = "Types.Overview | undefined")]
    pub fn program_overview(&self) -> JsValue {
        to_js(&self.run.game_as().map(Replay::overview))
    }

    #[wasm_bindgen(js_name = programFrame, unchecked_return_type = "Types.Frame | undefined")]
    pub fn program_frame(&self, number: usize, step: usize) -> JsValue {
        to_js(&self.run.game_as().and_then(|replay: &Replay| replay.frame(number, step)))
    }

    #[wasm_bindgen(js_name = programCell)]
    pub fn program_cell(&self, node: Node) -> Option<String> {
        self.run.game_as().map(|replay: &Replay| replay.cell(self.run.timeline.forest(), node))
    }

    /// For each node of this run, the program's node that stands for it, or -1. It may be empty.
    #[wasm_bindgen(js_name = placementOf)]
    pub fn placement_of(&mut self, program: &Engine) -> Vec<i32> {
        let placement = self.run.placement_of(&program.run);
        placement.into_iter().map(|node| node.map_or(-1, |node| node as i32)).collect()
    }
}

#[cfg(feature = "wasm-full")]
#[wasm_bindgen]
impl Engine {
    /// As JSON, since there may be millions of writes.
    #[wasm_bindgen(js_name = programReport)]
    pub fn program_report(&self) -> Option<String> {
        self.run.game_as::<Replay>()?.report().ok()
    }
}
