//! What only a recording is asked. For any other input, the answer is undefined.

use super::engine::Engine;
use super::queries::{objects, plain};
use crate::recording::Replay;
use crate::union_find::Node;
use wasm_bindgen::prelude::*;

objects! { run:
    programOverview() -> "Types.Overview | undefined" = run.game_as().map(Replay::overview);
    programFrame(number: usize, step: usize) -> "Types.Frame | undefined" =
        run.game_as().and_then(|replay: &Replay| replay.frame(number, step));
    programCells(array: usize, nodes: &[Node], number: usize, step: usize) -> "string[] | undefined" =
        run.game_as().map(|replay: &Replay| replay.kept_cells(array, nodes, number, step));
    programLastChange(array: Option<u16>, node: Node, number: usize, step: usize) -> "[number, number] | undefined" =
        run.game_as().and_then(|replay: &Replay| replay.last_change(array, node, number, step));
}

plain! { run:
    programCell(node: Node) -> Option<String> =
        run.game_as().map(|replay: &Replay| replay.cell(run.timeline.forest(), node));
    placementOf(program: &Engine) -> Vec<i32> =
        run.placement_of(&program.run).into_iter().map(|node| node.map_or(-1, |node| node as i32)).collect();
}

#[cfg(feature = "wasm-full")]
plain! { run:
    programReport() -> Option<String> = run.game_as::<Replay>()?.report().ok();
    programReview() -> Option<String> = run.game_as::<Replay>()?.review_text().ok();
}
