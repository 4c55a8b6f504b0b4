//! What only one game's board asks. For any other game, the answer is undefined or empty.

use super::engine::Engine;
use super::queries::{objects, plain};
use crate::games::cells::Cells;
use crate::games::go::Go;
use crate::games::grid::{Grid, player_of};
use crate::union_find::Node;
use wasm_bindgen::prelude::*;

plain! { run:
    gridToMove() -> Option<u8> = run.game_as::<Grid>().map(|_| player_of(run.timeline.at_move()));
    cellsWayThrough() -> Option<Vec<Node>> =
        run.game_as().map(|cells: &Cells| cells.way_through(run.timeline.forest()));
}

objects! { run:
    gridStrokes(nodes: &[Node], moves: usize) -> "Types.Strokes[] | undefined" =
        run.game_as().map(|grid: &Grid| nodes.iter().map(|&node| grid.strokes(node, moves)).collect::<Vec<_>>());
    goLiberties(root: Node) -> "Types.Liberty[] | undefined" =
        run.game_as().map(|go: &Go| go.liberties(run.timeline.forest(), root));
    goStalks(stones: &[Node]) -> "Types.Stalk[]" = run.stalks(stones);
    goTaken(most: usize) -> "Types.Taken[]" = run.taken(most);
    goToMove() -> "Types.Color | undefined" = run.game_as().map(|go: &Go| go.to_move(run.timeline.at_move()));
    cellsLand(top: u32, left: u32, bottom: u32, right: u32) -> "[number, number][] | undefined" =
        run.game_as().map(|cells: &Cells| cells.land([top, left, bottom, right], 1).collect::<Vec<_>>());
}
