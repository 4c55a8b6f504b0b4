//! What `rootward run --json` prints.

use super::rules::Replay;
use crate::recording::analysis::{FindingKind, OpKind, ProgramForest, Recording};
use crate::recording::file::{AnswerVerdict, Ending, Trace};
use crate::sorting::sort_by_key;
use crate::union_find::Node;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
struct Report<'a> {
    output: &'a str,
    verdict: AnswerVerdict,
    forest: Option<&'a str>,
    forests: &'a [&'a str],
    arrays: Vec<&'a str>,
    sets: Vec<Vec<Value>>,
    writes: Vec<Write>,
    findings: Vec<FindingAt>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    mistakes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<bool>,
}

#[derive(Serialize)]
struct Write {
    node: Value,
    parent: Value,
    line: u32,
}

#[derive(Serialize)]
struct FindingAt {
    kind: FindingKind,
    line: u32,
}

/// A number as it is, and any other key as a string.
fn key_of(trace: &Trace, forest: &ProgramForest, node: Node) -> Value {
    let key = forest.history.nodes.keys[node as usize];
    let label = trace.label(key);
    let number =
        label.parse::<i64>().ok().filter(|number| trace.is_number(key) && number.to_string() == label);
    number.map_or(label.into(), Value::from)
}

/// Those of two or more nodes, in the order of their first.
fn sets_of(trace: &Trace, forest: &ProgramForest) -> Vec<Vec<Value>> {
    let mut sets = indexmap::IndexMap::<Node, Vec<Value>, foldhash::fast::RandomState>::default();
    for (&root, node) in forest.history.roots.iter().zip(0..) {
        sets.entry(root).or_default().push(key_of(trace, forest, node));
    }
    sets.into_values().filter(|set| set.len() > 1).collect()
}

fn writes_of<'a>(recording: &'a Recording, forest: &'a ProgramForest) -> impl Iterator<Item = Write> + 'a {
    let writes =
        forest.history.ops.iter().filter(|op| matches!(op.kind, OpKind::Write(_)) && op.from != op.to);
    writes.map(|op| {
        let [node, parent] = [op.node, op.to].map(|node| key_of(&recording.trace, forest, node));
        Write { node, parent, line: recording.line_of(op.event) }
    })
}

impl Replay {
    /// The recording's `review`, as JSON.
    pub fn review_text(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.analysis.recording.trace.review)
    }

    /// The sets are those of the drawn variable's last case, and the writes are those of all its cases.
    pub fn report(&self) -> serde_json::Result<String> {
        let trace = &self.analysis.recording.trace;
        let overview = self.overview();
        let forest = overview.variable.map(|(name, _)| name);
        let mut cases: Vec<&ProgramForest> =
            self.analysis.forests.iter().filter(|case| Some(case.variable.name.as_str()) == forest).collect();
        sort_by_key(&mut cases, |case| case.start.into());
        serde_json::to_string(&Report {
            output: &overview.program.output,
            verdict: overview.verdict,
            forest,
            forests: &overview.forests,
            arrays: overview.arrays.iter().map(|array| array.name.as_str()).collect(),
            mistakes: &overview.program.mistakes,
            sets: cases.last().map_or(Vec::new(), |last| sets_of(trace, last)),
            writes: cases.iter().flat_map(|case| writes_of(&self.analysis.recording, case)).collect(),
            findings: overview
                .findings
                .iter()
                .map(|each| FindingAt { kind: each.kind, line: each.line })
                .collect(),
            ending: overview.program.ending.filter(|&ending| ending != Ending::Exited),
            cut: overview.is_cut.then_some(true),
        })
    }
}
