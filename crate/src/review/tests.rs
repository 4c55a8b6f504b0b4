//! The laws on a program that is played here, event by event. `tests/programs/planted/` has real ones.

use crate::recording::Replay;
use crate::recording::review::{Reason, Role};
use crate::run::Run;
use crate::run::job::{Job, Options};
use proptest::prelude::*;
use serde_json::json;

/// Each site is on the line after its index. Those from `READ_SIZE` on are to the second container.
const KINDS: [&str; 11] =
    ["cell", "call", "read", "result", "return", "write", "read", "update", "read", "cell", "write"];
const CELL: usize = 0;
const CALL: usize = 1;
const READ: usize = 2;
const RESULT: usize = 3;
const RETURN: usize = 4;
const LINK: usize = 5;
const READ_SIZE: usize = 6;
const ADD: usize = 7;
const PRINT: usize = 8;
const SIZE_CELL: usize = 9;
const NODES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    AddsToLoser,
    PrintsAtNode,
}

struct Program {
    parent: Vec<usize>,
    size: Vec<usize>,
    events: Vec<usize>,
}

impl Program {
    fn note(&mut self, site: usize, key: usize, value: usize) {
        self.events.extend([site, usize::from(site >= READ_SIZE), 2 * key, 2 * value]);
    }

    fn find(&mut self, mut node: usize) -> usize {
        self.note(CALL, 0, 0);
        self.note(READ, node, self.parent[node]);
        while self.parent[node] != node {
            node = self.parent[node];
            self.note(READ, node, self.parent[node]);
        }
        self.note(RESULT, 0, node);
        self.note(RETURN, 0, 0);
        node
    }

    /// Joins each pair, and prints the size of its set.
    fn run(edges: &[(usize, usize)], bug: Option<Bug>) -> Self {
        let mut program = Self { parent: (0..NODES).collect(), size: vec![1; NODES], events: Vec::new() };
        for node in 0..NODES {
            program.note(CELL, node, node);
            program.note(SIZE_CELL, node, 1);
        }
        for &(a, b) in [(0, 1), (0, 2)].iter().chain(edges) {
            let (loser, winner) = (program.find(a), program.find(b));
            if loser != winner {
                program.parent[loser] = winner;
                program.note(LINK, loser, winner);
                let (to, from) =
                    if bug == Some(Bug::AddsToLoser) { (loser, winner) } else { (winner, loser) };
                program.note(READ_SIZE, from, program.size[from]);
                program.size[to] += program.size[from];
                program.note(ADD, to, program.size[to]);
            }
            let root = program.find(a);
            let printed = if bug == Some(Bug::PrintsAtNode) { a } else { root };
            program.note(PRINT, printed, program.size[printed]);
        }
        program
    }

    fn reviewed(&self, is_wrong: bool) -> Run {
        // One statement reads a size and adds it.
        let line_of = |site: usize| if site == ADD { site } else { site + 1 };
        let sites: Vec<_> = KINDS
            .iter()
            .enumerate()
            .map(|(site, kind)| json!({ "kind": kind, "line": line_of(site) }))
            .collect();
        let text = json!({
            "version": 2, "language": "cpp", "source": "", "ending": "exited", "isWrong": is_wrong, "sites": sites,
            "containers": [{ "name": "up" }, { "name": "size" }], "events": self.events,
        });
        let options = Options { history: true, ..Options::default() };
        let mut job = Job::new(text.to_string(), None, options).unwrap().with_review();
        while !job.advance(usize::MAX / 2).unwrap() {}
        job.into_run().unwrap()
    }
}

fn note_of(run: &Run) -> Option<(Reason, u32)> {
    run.game_as::<Replay>()?.overview().note.map(|(note, _)| (note.reason, note.line))
}

#[test]
fn a_bug_is_named_only_in_a_run_that_went_wrong() {
    for (bug, note) in
        [(Bug::AddsToLoser, (Reason::ChangedOffRoot, 7)), (Bug::PrintsAtNode, (Reason::ReadOffRoot, 9))]
    {
        let program = Program::run(&[], Some(bug));
        assert_eq!(note_of(&program.reviewed(true)), Some(note));
        assert_eq!(note_of(&program.reviewed(false)), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 200, ..ProptestConfig::default() })]

    #[test]
    fn a_right_program_has_its_sizes_drawn_and_is_never_accused(
        edges in prop::collection::vec((0..NODES, 0..NODES), 0..12),
    ) {
        let program = Program::run(&edges, None);
        let run = program.reviewed(true);
        let replay = run.game_as::<Replay>().unwrap();
        prop_assert_eq!(note_of(&run), None);
        let arrays: Vec<_> = replay.overview().arrays.iter().map(|array| (array.name.as_str(), array.role)).collect();
        prop_assert_eq!(arrays, [("size", Role::Badge)]);
        let nodes: Vec<u32> = (0..NODES as u32).collect();
        let sizes: Vec<String> = program.size.iter().map(usize::to_string).collect();
        prop_assert_eq!(replay.kept_cells(0, &nodes, run.timeline.length(), usize::from(u16::MAX)), sizes);
    }

    #[test]
    fn any_events_at_all_can_be_reviewed(
        noise in prop::collection::vec((0..KINDS.len(), 0..NODES, 0..NODES), 0..60),
    ) {
        let mut program = Program::run(&[], None);
        noise.into_iter().for_each(|(site, key, value)| program.note(site, key, value));
        let lines = 0..=KINDS.len() as u32;
        prop_assert!(note_of(&program.reviewed(true)).is_none_or(|(_, line)| lines.contains(&line)));
    }
}
