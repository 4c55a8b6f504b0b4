//! A run's methods.

use super::host::to_js;
use crate::games::Verdict;
use crate::run::Run;
use crate::run::query::Room;
use crate::union_find::{Link, Node, Totals};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Engine {
    pub(super) run: Run,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Types.Facts")]
    pub fn facts(&self) -> JsValue {
        to_js(&self.run.facts())
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn titles(&self) -> JsValue {
        to_js(&self.run.titles)
    }

    #[wasm_bindgen(unchecked_return_type = "Types.InputError[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.run.warnings())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.SkippedLines[]")]
    pub fn skipped(&self) -> JsValue {
        to_js(&self.run.skipped())
    }

    pub fn length(&self) -> usize {
        self.run.timeline.length()
    }

    pub fn answer(&self) -> String {
        self.run.answer()
    }

    pub fn text(&self) -> String {
        self.run.text()
    }

    pub fn line(&self, number: usize) -> Option<u32> {
        self.run.line_of(number)
    }

    #[wasm_bindgen(js_name = atMove)]
    pub fn at_move(&self) -> usize {
        self.run.timeline.at_move()
    }

    #[wasm_bindgen(js_name = movesDone)]
    pub fn moves_done(&self) -> usize {
        self.run.timeline.moves_done()
    }

    #[wasm_bindgen(js_name = stepsDone)]
    pub fn steps_done(&mut self) -> usize {
        self.run.timeline.steps_done().unwrap_or_else(|| self.run.step_count(self.at_move()))
    }

    pub fn seek(&mut self, number: usize, steps: Option<usize>) {
        match steps {
            Some(steps) => self.run.seek_step(number, steps),
            None => self.run.timeline.seek(number),
        }
    }

    pub fn play(&mut self, words: &str) -> Result<(), JsValue> {
        self.run.play(words).map_err(|error| to_js(&error))
    }

    #[wasm_bindgen(js_name = stepCount)]
    pub fn step_count(&mut self, number: usize) -> usize {
        self.run.step_count(number)
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Step | undefined")]
    pub fn step(&mut self, number: usize, index: usize) -> JsValue {
        to_js(&self.run.step_at(number, index))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Moment[]")]
    pub fn moments(&mut self, number: usize) -> JsValue {
        to_js(&self.run.moments(number))
    }

    #[wasm_bindgen(js_name = showMoments)]
    pub fn show_moments(&mut self, shows_moments: bool) {
        self.run.show_moments(shows_moments);
    }

    pub fn closes(&self, number: usize) -> bool {
        self.run.timeline.verdict(number) == Some(Verdict::Cycle)
    }

    pub fn cycle(&self, number: usize) -> Vec<Node> {
        self.run.cycle(number)
    }

    #[wasm_bindgen(js_name = spellCycle, unchecked_return_type = "[number, number][]")]
    pub fn spell_cycle(&self, nodes: &[Node]) -> JsValue {
        to_js(&self.run.game().spell_cycle(nodes))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Captured[]")]
    pub fn captured(&mut self) -> JsValue {
        to_js(&self.run.captured())
    }

    #[wasm_bindgen(js_name = preparePictures)]
    pub fn prepare_pictures(&mut self, budget: u32) -> bool {
        self.run.prepare_pictures(budget)
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Focus")]
    pub fn focus(&mut self) -> JsValue {
        to_js(&self.run.focus())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Item[]")]
    pub fn fold(&mut self, pins: &[u32], columns: u32, rows: u32, shows_lone: bool) -> JsValue {
        to_js(&self.run.fold(pins, Room { columns, rows, shows_lone }))
    }

    #[wasm_bindgen(js_name = loneNodes)]
    pub fn lone_nodes(&mut self, most: usize) -> Vec<Node> {
        self.run.lone_nodes(most)
    }

    #[wasm_bindgen(unchecked_return_type = "Types.NodeInfo[]")]
    pub fn describe(&mut self, nodes: &[u32]) -> JsValue {
        to_js(&self.run.describe(nodes))
    }

    fn existing(&self, node: Node) -> Option<Node> {
        (node < self.run.game().nodes()).then_some(node)
    }

    pub fn label(&self, node: Node) -> String {
        self.existing(node).map(|node| self.run.game().label(node)).unwrap_or_default()
    }

    /// A label cut to so many characters, since a name may have millions.
    #[wasm_bindgen(js_name = shortLabel)]
    pub fn short_label(&self, node: Node, most: usize) -> String {
        let label = self.label(node);
        if label.chars().nth(most).is_some() {
            label.chars().take(most - 1).chain(['…']).collect()
        } else {
            label
        }
    }

    /// The way from a node up to its root.
    pub fn path(&self, node: Node) -> Vec<Node> {
        self.existing(node)
            .map(|node| self.run.timeline.forest().ancestry(node).collect())
            .unwrap_or_default()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Members")]
    pub fn members(&mut self, root: Node) -> JsValue {
        to_js(&self.run.members(root))
    }

    pub fn within(&self, top: u32, left: u32, bottom: u32, right: u32, most: usize) -> Option<Vec<Node>> {
        self.run.nodes_in([top, left, bottom, right], most)
    }

    #[wasm_bindgen(unchecked_return_type = "Types.MoveInfo[]")]
    pub fn moves(&self, from: usize, to: usize) -> JsValue {
        to_js(&self.run.moves(from..to))
    }

    #[wasm_bindgen(js_name = listedMoves, unchecked_return_type = "Types.ListedMove[]")]
    pub fn listed_moves(&self, from: usize, to: usize) -> JsValue {
        to_js(&self.run.listed_moves(from..to))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Findings")]
    pub fn findings(&self, most_closing: usize) -> JsValue {
        to_js(&self.run.findings(most_closing))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Origin")]
    pub fn origin(&self, by_size: bool) -> JsValue {
        to_js(&self.run.origin(if by_size { Link::Size } else { Link::Rank }))
    }

    #[wasm_bindgen(js_name = firstDifference, unchecked_return_type = "Types.Divergence | undefined")]
    pub fn first_difference(&mut self, wrong: &mut Engine) -> JsValue {
        to_js(&self.run.first_difference(&mut wrong.run))
    }

    #[wasm_bindgen(js_name = totalHops)]
    pub fn total_hops(&self) -> u32 {
        self.run.timeline.marks().get(self.length()).totals.hops
    }

    #[wasm_bindgen(js_name = givenParents)]
    pub fn given_parents(&self) -> Vec<Node> {
        self.run.game().given_parents().into()
    }

    pub fn amount(&self, index: usize) -> Option<String> {
        (index < self.length()).then(|| self.run.game().amount(index))?
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Bucket[]")]
    pub fn buckets(&self, from: usize, to: usize, count: usize, counts_accesses: bool) -> JsValue {
        let cost = |totals: Totals| if counts_accesses { totals.accesses() } else { totals.hops };
        to_js(&self.run.buckets_of(from..to, count, cost))
    }

    #[wasm_bindgen(js_name = moveOfLink)]
    pub fn move_of_link(&self, link: usize) -> usize {
        self.run.move_of_link(link)
    }

    #[wasm_bindgen(js_name = nextEvent)]
    pub fn next_event(&self, after: usize) -> Option<usize> {
        self.run.next_event(after)
    }

    #[wasm_bindgen(js_name = longestFind, unchecked_return_type = "Types.Position")]
    pub fn longest_find(&mut self) -> JsValue {
        to_js(&self.run.longest_find())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Position[]")]
    pub fn places(&mut self, event: &str, most: usize) -> JsValue {
        to_js(&event.parse().map_or(Vec::new(), |event| self.run.places(event, most)))
    }

    #[wasm_bindgen(js_name = nodeLabelled)]
    pub fn node_labelled(&self, label: &str) -> Option<Node> {
        self.run.node_labelled(label)
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Question | undefined")]
    pub fn question(&mut self) -> JsValue {
        to_js(&self.run.question())
    }

    pub fn mark(&mut self, picks: &[u32]) -> bool {
        self.run.mark(picks)
    }
}
