//! The example of `mod.rs`, stage by stage.

use super::candidates::{Access, View, candidates};
use super::cases::split_into_cases;
use super::evidence::{Confidence, confidence_in};
use super::faults::faults_in;
use super::history::History;
use super::recording::Recording;
use super::site_roles::SiteRoles;
use crate::recording::file::{read_program, read_trace};

const SITES: &str = r#"[{"kind":"cell"}, {"kind":"call"}, {"kind":"return"}, {"kind":"read","line":3},
    {"kind":"write","line":4}, {"kind":"write","line":5}, {"kind":"clear"}]"#;
const CELL: i32 = 0;
const CALL: i32 = 1;
const RETURN: i32 = 2;
const LINE_3: i32 = 3;
const LINE_4: i32 = 4;
const LINE_5: i32 = 5;
const CLEAR: i32 = 6;

/// A recording writes an integer as its double.
fn access(site: i32, key: i32, value: i32) -> Vec<i32> {
    vec![site, 0, 2 * key, 2 * value]
}

/// The calls and reads of a find that passes these nodes.
fn find(path: &[i32]) -> Vec<i32> {
    let above = if path.len() > 1 { find(&path[1..]) } else { Vec::new() };
    let parent = *path.get(1).unwrap_or(&path[0]);
    [access(CALL, 0, 0), access(LINE_3, path[0], parent), above, access(RETURN, 0, 0)].concat()
}

/// The example's events, with line 5 writing to this cell.
fn events(linked: i32) -> Vec<i32> {
    let line_1 = (0..3).flat_map(|node| access(CELL, node, node)).collect();
    let line_4 = [find(&[1]), find(&[0]), access(LINE_4, 0, 1)].concat();
    let line_5 = [find(&[0, 1]), find(&[2]), find(&[2]), access(LINE_5, linked, 2)].concat();
    [line_1, line_4, line_5].concat()
}

fn recorded(events: &[i32]) -> (Recording, Vec<Access>) {
    let text = format!(
        r#"{{"version":1, "language":"python", "source":"", "ending":"exited",
            "sites":{SITES}, "containers":[{{"name":"p"}}], "events":{events:?}}}"#
    );
    let recording = Recording::new(read_program(&text).unwrap(), read_trace(&text).unwrap());
    let accesses = candidates(&recording.trace)[&(0, View::Whole)].clone();
    (recording, accesses)
}

#[test]
fn a_container_that_is_replaced_starts_a_new_case() {
    for (events, cases) in [(events(0), 1), ([events(0), access(CLEAR, 0, 0), events(0)].concat(), 2)] {
        let (recording, accesses) = recorded(&events);
        assert_eq!(split_into_cases(&recording.trace, &accesses).len(), cases);
    }
}

#[test]
fn linking_roots_makes_one_set() {
    let (recording, accesses) = recorded(&events(1));
    let history = History::of(&recording.trace, &accesses, false);
    let links: Vec<_> = history.links().map(|link| (link.node, link.to)).collect();
    assert_eq!(links, [(0, 1), (1, 2)]);
    assert_eq!(history.roots, [2, 2, 2]);
    let roles = SiteRoles::of(&recording, std::slice::from_ref(&history));
    assert!(faults_in(&recording, &history, &roles).is_empty());
}

#[test]
fn linking_a_node_that_is_no_root_splits_its_set() {
    let (recording, accesses) = recorded(&events(0));
    let history = History::of(&recording.trace, &accesses, false);
    assert_eq!(history.roots, [2, 1, 2]);
    assert_eq!(history.links().count(), 1);

    let roles = SiteRoles::of(&recording, std::slice::from_ref(&history));
    assert!(roles.finders.iter().eq([&(LINE_3 as u32)]));

    let faults = faults_in(&recording, &history, &roles);
    let lines: Vec<_> = faults.iter().map(|&op| recording.trace.site(history.ops[op].event).line).collect();
    assert_eq!(lines, [5]);
    assert_eq!(confidence_in(&recording, &history, &roles, &faults), Confidence::Certain);
}
