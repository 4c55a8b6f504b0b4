//! A run's methods, with typed arrays for whatever has an entry a node.

use super::to_js;
use crate::forest::Node;
use crate::games::Verdict;
use crate::run::Run;
use crate::view::{Palette, Room};
use js_sys::{Array, Int32Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::ImageData;

/// What stays the same until a move is played.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    #[tsify(type = "Format")]
    format: Option<crate::read::Format>,
    nodes: u32,
    /// Moves in the input, those after the end of the game included.
    listed: u32,
    extent: crate::games::Area,
    is_walled: bool,
    is_over: bool,
    has_captions: bool,
}

#[wasm_bindgen]
pub struct Engine(Run);

impl From<Run> for Engine {
    fn from(run: Run) -> Self {
        Self(run)
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Facts")]
    pub fn facts(&self) -> JsValue {
        let (game, timeline) = (self.0.game(), &self.0.timeline);
        to_js(&Facts {
            format: self.0.format(),
            nodes: game.nodes(),
            listed: game.moves() as u32,
            extent: game.extent(),
            is_walled: game.is_walled(),
            is_over: timeline.is_over(game, timeline.length()),
            has_captions: self.0.has_captions(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn titles(&self) -> JsValue {
        to_js(&self.0.titles)
    }

    #[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.0.warnings())
    }

    pub fn length(&self) -> usize {
        self.0.timeline.length()
    }

    pub fn answer(&self) -> String {
        self.0.answer()
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    pub fn line(&self, number: usize) -> Option<u32> {
        self.0.line_of(number)
    }

    pub fn at(&self) -> usize {
        self.0.timeline.at_move()
    }

    /// The moves that are wholly done.
    pub fn finished(&self) -> usize {
        self.0.timeline.moves_done()
    }

    /// Steps done of the current move.
    pub fn done(&mut self) -> usize {
        self.0.timeline.steps_done().unwrap_or_else(|| self.0.step_count(self.at()))
    }

    pub fn seek(&mut self, number: usize, steps: Option<usize>) {
        match steps {
            Some(steps) => self.0.seek_step(number, steps),
            None => self.0.timeline.seek(number),
        }
    }

    pub fn play(&mut self, words: &str) -> Result<(), JsValue> {
        self.0.play(words).map_err(|diagnostic| to_js(&diagnostic))
    }

    pub fn steps(&mut self, number: usize) -> usize {
        self.0.step_count(number)
    }

    #[wasm_bindgen(unchecked_return_type = "Step | undefined")]
    pub fn step(&mut self, number: usize, index: usize) -> JsValue {
        to_js(&self.0.step(number, index))
    }

    pub fn closes(&self, number: usize) -> bool {
        self.0.timeline.verdict(number) == Some(Verdict::Cycle)
    }

    pub fn cycle(&self, number: usize) -> Vec<Node> {
        self.0.cycle(number)
    }

    #[wasm_bindgen(unchecked_return_type = "Captured[]")]
    pub fn captured(&mut self) -> JsValue {
        to_js(&self.0.captured())
    }

    /// Parent, roots, rank, size, offset and what each root carries.
    #[wasm_bindgen(
        unchecked_return_type = "[Uint32Array, Uint32Array, Int32Array, Int32Array, Int32Array, Int32Array]"
    )]
    pub fn snapshot(&self) -> Array {
        let (snapshot, columns) = (self.0.snapshot(), Array::new());
        for nodes in [&snapshot.parent, &snapshot.roots] {
            columns.push(&Uint32Array::from(nodes.as_slice()));
        }
        for values in [&snapshot.rank, &snapshot.size, &snapshot.offset, &snapshot.carried] {
            columns.push(&Int32Array::from(values.as_slice()));
        }
        columns
    }

    #[wasm_bindgen(unchecked_return_type = "Focus")]
    pub fn focus(&mut self) -> JsValue {
        to_js(&self.0.focus())
    }

    #[wasm_bindgen(unchecked_return_type = "Item[]")]
    pub fn fold(&mut self, pins: &[u32], columns: u32, rows: u32, shows_lone: bool) -> JsValue {
        to_js(&self.0.fold(pins, Room { columns, rows, shows_lone }))
    }

    pub fn describe(&mut self, nodes: &[u32]) -> Vec<i32> {
        self.0.describe(nodes)
    }

    fn existing(&self, node: Node) -> Option<Node> {
        (node < self.0.game().nodes()).then_some(node)
    }

    pub fn label(&self, node: Node) -> String {
        self.existing(node).map(|node| self.0.game().label(node)).unwrap_or_default()
    }

    /// The way from a node up to its root.
    pub fn path(&self, node: Node) -> Vec<Node> {
        self.existing(node).map(|node| self.0.timeline.forest.ancestry(node).collect()).unwrap_or_default()
    }

    /// A row and a column for each count at this root.
    pub fn liberties(&self, root: Node) -> Vec<u32> {
        let liberties = |root| self.0.game().liberties(&self.0.timeline.forest, root).into_flattened();
        self.existing(root).map(liberties).unwrap_or_default()
    }

    pub fn members(&mut self, root: Node) -> Vec<i32> {
        self.0.members(root)
    }

    pub fn within(&self, top: u32, left: u32, bottom: u32, right: u32, most: usize) -> Option<Vec<Node>> {
        self.0.nodes_in([top, left, bottom, right], most)
    }

    /// `colors` are those of a lone node, a black stone and a white one, then the tints.
    pub fn raster(&mut self, area: &[u32], stride: u32, strokes: bool, colors: &[u8]) -> Option<ImageData> {
        let colors = colors.as_chunks().0;
        let (&[top, left, bottom, right], &[lone, black, white, _, ..]) = (area, colors) else { return None };
        let palette = Palette { lone, stones: [black, white], tints: &colors[3..] };
        let raster = self.0.raster([top, left, bottom, right], stride.max(1), strokes, &palette);

        ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), raster.width).ok()
    }

    pub fn moves(&self, from: usize, to: usize) -> Vec<i32> {
        self.0.moves(from..to)
    }

    pub fn amount(&self, index: usize) -> Option<String> {
        (index < self.length()).then(|| self.0.game().amount(index))?
    }

    pub fn bars(&self, from: usize, to: usize, buckets: usize) -> Vec<u32> {
        self.0.bars(from, to.max(from), buckets)
    }

    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event(&self, after: usize) -> Option<usize> {
        self.0.next_event(after)
    }

    #[wasm_bindgen(js_name = longestFind)]
    pub fn longest_find(&mut self) -> Vec<u32> {
        self.0.longest_find().to_vec()
    }

    #[wasm_bindgen(unchecked_return_type = "Question | undefined")]
    pub fn question(&mut self) -> JsValue {
        to_js(&self.0.question())
    }

    pub fn mark(&mut self, picks: &[u32]) -> bool {
        self.0.mark(picks)
    }
}
