//! The sets and the writes of the variable that is drawn, as `rootward run --json` prints them.

use super::rules::Replay;
use crate::recording::analysis::{OpKind, ProgramForest};
use crate::recording::file::Trace;
use crate::sorting::sort_by_key;
use crate::union_find::Node;
use serde::Serialize;

/// Each is a list in JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Summary"))]
pub struct Summary {
    pub sets: String,
    pub writes: String,
}

/// A number as it is, and any other key as a string.
fn to_json(trace: &Trace, forest: &ProgramForest, node: Node) -> String {
    let key = forest.history.nodes.keys[node as usize];
    let label = trace.label(key);
    let is_number =
        trace.is_number(key) && label.parse::<i64>().is_ok_and(|number| number.to_string() == label);
    if is_number { label } else { serde_json::to_string(&label).unwrap_or_default() }
}

fn list(items: impl Iterator<Item = String>) -> String {
    let joined = items
        .fold(String::from("["), |list, item| if list.len() > 1 { list + "," + &item } else { list + &item });
    joined + "]"
}

/// Those of two or more nodes, in the order of their first.
fn sets_of(forest: &ProgramForest) -> Vec<Vec<Node>> {
    let mut places = vec![None; forest.history.roots.len()];
    let mut sets: Vec<Vec<Node>> = Vec::new();
    for (&root, node) in forest.history.roots.iter().zip(0..) {
        let place = *places[root as usize].get_or_insert(sets.len());
        sets.resize_with(sets.len().max(place + 1), Vec::new);
        sets[place].push(node);
    }
    sets.retain(|set| set.len() > 1);
    sets
}

impl Replay {
    pub fn summary(&self) -> Summary {
        let (trace, own) = (&self.analysis.recording.trace, self.analysis.forests.get(self.index));
        let name = own.map(|own| &own.variable.name);
        let mut cases: Vec<&ProgramForest> =
            self.analysis.forests.iter().filter(|forest| Some(&forest.variable.name) == name).collect();
        sort_by_key(&mut cases, |case| case.start.into());
        let sets = cases.last().into_iter().flat_map(|&last| {
            sets_of(last)
                .into_iter()
                .map(move |set| list(set.into_iter().map(|node| to_json(trace, last, node))))
        });
        let writes = cases.iter().flat_map(|&forest| {
            let writes = forest.history.ops.iter().filter(|op| matches!(op.kind, OpKind::Write(_)));
            writes.filter(|op| op.from != op.to).map(move |op| {
                let [node, parent] = [op.node, op.to].map(|node| to_json(trace, forest, node));
                format!(r#"{{"node":{node},"parent":{parent},"line":{}}}"#, trace.site(op.event).line)
            })
        });
        Summary { sets: list(sets), writes: list(writes) }
    }
}
