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
}
