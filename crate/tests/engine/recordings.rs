//! Recordings that are made here, event by event, with no tracer.

use proptest::prelude::*;
use rootward::query::Room;
use rootward::recording::{FindingKind, Replay};
use rootward::{Problem, Run};

const STORED: &str = include_str!("../../../tests/fixtures/recording-1.json");
const REVIEWED: &str = include_str!("../../../tests/fixtures/recording-2.json");
const KINDS: [&str; 9] = ["read", "write", "call", "return", "read", "cell", "clear", "spent", "variable"];
const READ: i32 = 0;
const WRITE: i32 = 1;
const CALL: i32 = 2;
const RETURN: i32 = 3;
const CELL: i32 = 5;

/// Each site is on the line after its index.
fn recording(events: &[[i32; 4]], ending: &str) -> String {
    let sites =
        KINDS.iter().zip(1..).map(|(kind, line)| format!(r#"{{"kind":"{kind}","line":{line},"name":"f"}}"#));
    format!(
        r#"{{"version":1,"language":"cpp","source":"","ending":"{ending}","sites":[{}],"containers":[{{"name":"p"}}],"events":{:?}}}"#,
        sites.collect::<Vec<_>>().join(","),
        events.concat(),
    )
}

/// A union-find that notes what it does.
struct Program {
    parent: Vec<i32>,
    events: Vec<[i32; 4]>,
    halves: bool,
}

impl Program {
    fn new(nodes: i32, halves: bool) -> Self {
        let events = (0..nodes).map(|node| [CELL, 0, 2 * node, 2 * node]).collect();
        Self { parent: (0..nodes).collect(), events, halves }
    }

    fn write(&mut self, node: i32, parent: i32) {
        self.parent[node as usize] = parent;
        self.events.push([WRITE, 0, 2 * node, 2 * parent]);
    }

    fn find(&mut self, mut node: i32) -> i32 {
        self.events.push([CALL, 0, 0, 0]);
        loop {
            let parent = self.parent[node as usize];
            self.events.push([READ, 0, 2 * node, 2 * parent]);
            if parent == node {
                self.events.push([RETURN, 0, 0, 0]);
                return node;
            }
            if self.halves {
                self.write(node, self.parent[parent as usize]);
            }
            node = self.parent[node as usize];
        }
    }

    /// Returns whether it has moved a node that is not a root.
    fn union(&mut self, a: i32, b: i32, links_element: bool) -> bool {
        self.events.push([CALL, 0, 0, 0]);
        let (first, second) = (self.find(a), self.find(b));
        if first != second {
            self.write(if links_element { a } else { first }, second);
        }
        self.events.push([RETURN, 0, 0, 0]);
        first != second && links_element && a != first
    }
}

fn findings(run: &Run) -> Vec<(FindingKind, usize)> {
    let overview = run.game_as::<Replay>().unwrap().overview();
    overview.findings.iter().map(|finding| (finding.kind, finding.at_move)).collect()
}

/// Asks all that the pictures do, at every step.
fn look_at_every_step(run: &mut Run) {
    let nodes: Vec<u32> = (0..run.facts().nodes).collect();
    while run.next_step().is_some() {
        for shows_moments in [false, true] {
            run.show_moments(shows_moments);
            let (focus, at_move) = (run.focus(), run.timeline.at_move());
            assert_eq!(run.moments(at_move).last().unwrap().step, focus.steps as usize);
            assert!(run.moments(at_move).len() <= 6);
            run.game_as::<Replay>().unwrap().frame(at_move, focus.done as usize);
            run.describe(&nodes);
            run.fold(&nodes, Room { columns: 20, rows: 20, shows_lone: true });
            run.question();
            assert!(run.spelling(at_move).is_some());
        }
    }
    run.game_as::<Replay>().unwrap().report().unwrap();
}

#[test]
fn version_1_opens() {
    let mut run = rootward::load(STORED).unwrap();
    assert_eq!((run.answer(), findings(&run)), ("2".into(), vec![(FindingKind::SplitsSet, 4)]));
    run.seek(4);
    assert_eq!(run.snapshot().parent, [4, 2, 2, 4, 4]);
    assert_eq!(run.play("union 1 2").unwrap_err().problem, Problem::Unwritable);
}

#[test]
fn version_2_opens_with_the_review_that_it_stores() {
    let mut run = rootward::load(REVIEWED).unwrap();
    assert_eq!(findings(&run), [(FindingKind::NotARoot, 1)]);
    assert_eq!(run.game_as::<Replay>().unwrap().overview().arrays[0].name, "size");
    look_at_every_step(&mut run);
}

#[test]
fn a_recording_that_cannot_be_read_says_why() {
    let problem = |text: &str| rootward::load(text).unwrap_err().problem;
    let later = r#"{"format": "recording", "version": 3, "source": 5}"#;
    assert_eq!(problem(later), Problem::RecordingVersion { version: 3 });
    assert_eq!(problem(&STORED[..STORED.len() / 2]), Problem::DamagedRecording);
    for event in [[99, 0, 0, 0], [READ, 1, 0, 0], [READ, 0, 1, 0], [READ, 0, 0, -3]] {
        assert_eq!(problem(&recording(&[event], "exited")), Problem::DamagedRecording);
    }
    assert!(rootward::load(&format!("\u{feff}{}\r\n", STORED.replace('\n', "\r\n"))).is_ok());
}

proptest! {
    #![proptest_config(crate::support::seeded(300))]

    #[test]
    fn each_union_is_a_move_and_only_the_first_split_of_a_line_is_a_finding(
        edges in prop::collection::vec((0..9, 0..9), 1..14),
        halves: bool,
        links_element: bool,
    ) {
        let mut program = Program::new(9, halves);
        program.union(7, 8, false);
        let (mut arrays, mut splits) = (vec![program.parent.clone()], Vec::new());
        for (&(a, b), number) in edges.iter().zip(2..) {
            splits.extend(program.union(a, b, links_element).then_some((FindingKind::SplitsSet, number)));
            arrays.push(program.parent.clone());
        }
        let mut run = rootward::load(&recording(&program.events, "exited")).unwrap();
        prop_assert_eq!(findings(&run), &splits[..splits.len().min(1)]);
        for (array, number) in arrays.iter().zip(1..) {
            run.seek(number);
            prop_assert_eq!(&run.snapshot().parent.iter().map(|&node| node as i32).collect::<Vec<_>>(), array);
        }
    }

    #[test]
    fn a_review_with_any_numbers_can_be_played_and_drawn(
        numbers in prop::collection::vec(prop_oneof![0..8_u32, 0..300_u32, Just(u32::MAX)], 10),
    ) {
        let mut recording: serde_json::Value = serde_json::from_str(REVIEWED).unwrap();
        let review = &mut recording["review"][0];
        review["moves"] = serde_json::json!([[numbers[0], "a"], [numbers[1], "b"]]);
        review["placement"] = serde_json::json!([numbers[2] / 2]);
        let fields = ["/from", "/until", "/arrays/0/container", "/note/event", "/note/line", "/note/array"];
        for (field, &number) in fields.into_iter().zip(&numbers[3..]) {
            *review.pointer_mut(field).unwrap() = number.into();
        }
        review["note"]["keys"][0] = (numbers[9] / 2).into();
        look_at_every_step(&mut rootward::load(&recording.to_string()).unwrap());
    }

    #[test]
    fn any_events_at_all_can_be_played_and_drawn(
        noise in prop::collection::vec((prop::sample::select(&[0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8][..]), 0..6, -1..6), 0..60),
        has_crashed: bool,
    ) {
        let mut program = Program::new(6, false);
        program.union(0, 1, false);
        program.union(0, 2, false);
        for (site, key, value) in noise {
            let value = if site == READ && value < 4 { program.parent[key as usize] } else { value };
            program.parent[key as usize] = value;
            program.events.push([site, 0, 2 * key, 2 * value]);
        }
        let text = recording(&program.events, if has_crashed { "crashed" } else { "exited" });
        look_at_every_step(&mut rootward::load(&text).unwrap());
    }
}
