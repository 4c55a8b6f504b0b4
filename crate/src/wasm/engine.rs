//! What any run is asked.

use super::host::to_js;
use super::queries::{objects, plain};
use crate::games::Verdict;
use crate::run::Run;
use crate::run::query::Room;
use crate::union_find::{Link, Node, Totals};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Engine {
    pub(super) run: Run,
}

fn existing(run: &Run, node: Node) -> Option<Node> {
    (node < run.game().nodes()).then_some(node)
}

fn label(run: &Run, node: Node) -> String {
    existing(run, node).map(|node| run.game().label(node)).unwrap_or_default()
}

/// A name may have millions of characters, so it is cut before it crosses.
fn shortened(label: String, most: usize) -> String {
    if label.chars().nth(most).is_some() {
        label.chars().take(most - 1).chain(['…']).collect()
    } else {
        label
    }
}

fn cost(totals: Totals, counts_accesses: bool) -> u32 {
    if counts_accesses { totals.accesses() } else { totals.hops }
}

plain! { run:
    length() -> usize = run.timeline.length();
    answer() -> String = run.answer();
    text() -> String = run.text();
    line(number: usize) -> Option<u32> = run.line_of(number);
    atMove() -> usize = run.timeline.at_move();
    movesDone() -> usize = run.timeline.moves_done();
    stepsDone() -> usize = run.timeline.steps_done().unwrap_or_else(|| run.step_count(run.timeline.at_move()));
    seek(number: usize) -> () = run.timeline.seek(number);
    seekStep(number: usize, steps: usize) -> () = run.seek_step(number, steps);
    play(words: &str) -> Result<(), JsValue> = run.play(words).map_err(|error| to_js(&error));
    stepCount(number: usize) -> usize = run.step_count(number);
    showMoments(shows_moments: bool) -> () = run.show_moments(shows_moments);
    closes(number: usize) -> bool = run.timeline.verdict(number) == Some(Verdict::Cycle);
    cycle(number: usize) -> Vec<Node> = run.cycle(number);
    preparePictures(budget: u32) -> bool = run.prepare_pictures(budget);
    loneNodes(most: usize) -> Vec<Node> = run.lone_nodes(most);
    label(node: Node) -> String = label(run, node);
    shortLabel(node: Node, most: usize) -> String = shortened(label(run, node), most);
    nodeLabelled(label: &str) -> Option<Node> = run.node_labelled(label);
    path(node: Node) -> Vec<Node> =
        existing(run, node).map(|node| run.timeline.forest().ancestry(node).collect()).unwrap_or_default();
    within(top: u32, left: u32, bottom: u32, right: u32, most: usize) -> Option<Vec<Node>> =
        run.nodes_in([top, left, bottom, right], most);
    totalHops() -> u32 = run.timeline.marks().get(run.timeline.length()).totals.hops;
    givenParents() -> Vec<Node> = run.game().given_parents().into();
    amount(index: usize) -> Option<String> = (index < run.timeline.length()).then(|| run.game().amount(index))?;
    moveOfLink(link: usize) -> usize = run.move_of_link(link);
    nextEvent(after: usize) -> Option<usize> = run.next_event(after);
    previousEvent(before: usize) -> Option<usize> = run.previous_event(before);
    mark(picks: &[Node]) -> bool = run.mark(picks);
}

objects! { run:
    facts() -> "Types.Facts" = run.facts();
    titles() -> "string[]" = run.titles;
    warnings() -> "Types.InputError[]" = run.warnings();
    skipped() -> "Types.SkippedLines[]" = run.skipped();
    step(number: usize, index: usize) -> "Types.Step | undefined" = run.step_at(number, index);
    moments(number: usize) -> "Types.Moment[]" = run.moments(number);
    spellCycle(nodes: &[Node]) -> "[number, number][]" = run.game().spell_cycle(nodes);
    captured() -> "Types.Captured[]" = run.captured();
    focus() -> "Types.Focus" = run.focus();
    fold(pins: &[Node], columns: u32, rows: u32, shows_lone: bool) -> "Types.Item[]" =
        run.fold(pins, Room { columns, rows, shows_lone });
    describe(nodes: &[Node]) -> "Types.NodeInfo[]" = run.describe(nodes);
    members(root: Node) -> "Types.Members" = run.members(root);
    moves(from: usize, to: usize) -> "Types.MoveInfo[]" = run.moves(from..to);
    listedMoves(from: usize, to: usize) -> "Types.ListedMove[]" = run.listed_moves(from..to);
    findings(most_closing: usize) -> "Types.Findings" = run.findings(most_closing);
    origin(by_size: bool) -> "Types.Origin" = run.origin(if by_size { Link::Size } else { Link::Rank });
    firstDifference(wrong: &mut Engine) -> "Types.Divergence | undefined" = run.first_difference(&mut wrong.run);
    buckets(from: usize, to: usize, count: usize, counts_accesses: bool) -> "Types.Bucket[]" =
        run.buckets(from..to, count, |totals| cost(totals, counts_accesses));
    longestFind() -> "Types.Position" = run.longest_find();
    places(event: &str, most: usize) -> "Types.Position[]" =
        event.parse().map_or(Vec::new(), |event| run.places(event, most));
    question() -> "Types.Question | undefined" = run.question();
}
