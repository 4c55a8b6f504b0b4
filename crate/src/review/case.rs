//! One case of one forest, and what any law may ask of it at an event.

use crate::recording::analysis::{
    Access, Action, Effect, OpKind, PointerOp, ProgramForest, Recording, Survey,
};
use crate::recording::file::{Kind, Site, Trace};
use crate::recording::review::{Note, Reason};
use crate::recording::values::Code;
use crate::union_find::Node;
use foldhash::{HashMap, HashSet};
use std::iter::successors;

/// A fault that shows only later than this is not worth the time that looking for it takes.
const MOST_OPS: usize = 60_000;
/// No law follows a longer way up.
pub const LONGEST_PATH: usize = 500;

pub struct Case<'a> {
    pub recording: &'a Recording,
    pub trace: &'a Trace,
    pub forest: &'a ProgramForest,
    /// Those to its parents, from its set-up on.
    pub accesses: &'a [Access],
    /// Those of earlier cases to the same container.
    pub earlier: &'a [Access],
    /// The case's events, after its set-up.
    pub from: u32,
    pub until: u32,
    /// From here on, reads are missing or the pointers are already broken.
    pub judged_until: u32,
    /// The line of the first split or cycle.
    pub faulty_line: Option<u32>,
    /// These are the operations, the links and the events that start a find, as far as they are judged.
    pub ops: &'a [PointerOp],
    pub links: Vec<&'a PointerOp>,
    pub find_starts: Vec<u32>,
    /// The sites of the calls that read pointers, and never lead to a link.
    pub lookers: HashSet<u32>,
    /// Those of them that are seen to climb.
    climbers: HashSet<u32>,
    changes: HashMap<Node, Vec<&'a PointerOp>>,
}

impl<'a> Case<'a> {
    /// It ends where the next case of its variable starts.
    pub fn new(survey: &'a Survey, index: usize) -> Self {
        let Survey { recording, candidates, forests } = survey;
        let forest = &forests[index].1;
        let all = &forest.history.ops;
        let mut later = forests[index + 1..].iter().map(|(_, other)| other);
        let next = later.find(|other| other.variable.name == forest.variable.name);
        let until = next.map(|next| next.start).filter(|&start| start > forest.last_event());
        let until = until.unwrap_or(recording.trace.length());

        let unseen = all.iter().take(MOST_OPS).position(|op| matches!(op.kind, OpKind::Unseen(_)));
        let fault = forest.faults.first().copied();
        let ends = [unseen, fault, Some(recording.detailed(&forest.history)), Some(MOST_OPS)];
        let ops = &all[..ends.into_iter().flatten().min().unwrap_or(0)];
        let judged_until = all.get(ops.len()).map_or(until, |op| op.event);
        let steps = || forest.script.iter().take_while(|step| step.event < judged_until);
        let whole = &candidates[&forest.source];
        let [first, end] =
            [forest.start, until].map(|event| whole.partition_point(|access| access.event < event));
        let mut case = Self {
            recording,
            trace: &recording.trace,
            forest,
            accesses: &whole[first..end],
            earlier: &whole[..first],
            from: all.first().map_or(until, |op| op.event),
            until,
            judged_until,
            faulty_line: fault.map(|fault| recording.line_of(all[fault].event)),
            ops,
            links: ops.iter().filter(|op| op.writes(Effect::Link)).collect(),
            find_starts: steps().filter(|step| step.starts_find).map(|step| step.event).collect(),
            lookers: HashSet::default(),
            climbers: HashSet::default(),
            changes: HashMap::default(),
        };
        for op in ops.iter().filter(|op| op.from != op.to) {
            case.changes.entry(op.node).or_default().push(op);
        }
        case.lookers = case.reads().filter_map(|read| case.function_at(read.event)).collect();
        let linking: HashSet<u32> =
            case.links.iter().flat_map(|link| case.functions_round(link.event)).collect();
        case.lookers.retain(|function| !linking.contains(function));
        let hops = steps().filter(|step| matches!(step.action, Action::Hop(_))).map(|step| step.event);
        let writes = ops.iter().filter(|op| op.writes(Effect::Shortcut) || op.kind == OpKind::Repeat);
        let climbing = hops.chain(writes.map(|op| op.event)).filter_map(|event| case.function_at(event));
        case.climbers = climbing.filter(|function| case.lookers.contains(function)).collect();
        case
    }

    pub fn reads(&self) -> impl Iterator<Item = &'a PointerOp> + use<'a> {
        self.ops.iter().filter(|op| op.kind == OpKind::Read)
    }

    pub fn key(&self, node: Node) -> Code {
        self.forest.history.nodes.keys[node as usize]
    }

    pub fn node(&self, key: Code) -> Option<Node> {
        self.forest.history.nodes.node(key)
    }

    pub fn site(&self, event: u32) -> &'a Site {
        self.trace.site(event)
    }

    /// The text of an event's line, unless that is in a module or a header.
    pub fn text_at(&self, event: u32) -> &'a str {
        let site = self.site(event);
        let line = self.recording.program.source.lines().nth(site.line.wrapping_sub(1) as usize);
        line.filter(|_| !site.is_elsewhere).unwrap_or_default()
    }

    pub fn site_index(&self, event: u32) -> u32 {
        self.trace.event(event).site
    }

    /// The events that call the functions round an event, the innermost first.
    fn calls_round(&self, event: u32) -> impl Iterator<Item = u32> {
        let calls = &self.recording.calls;
        let outward = successors(Some(calls.at(event)), |call| Some(calls.get(call.caller)));
        outward.take_while(|call| call.depth > 0).take(LONGEST_PATH).map(|call| call.events.start)
    }

    fn functions_round(&self, event: u32) -> impl Iterator<Item = u32> {
        self.calls_round(event).map(|call| self.site_index(call))
    }

    /// The site of the innermost call.
    pub fn function_at(&self, event: u32) -> Option<u32> {
        self.functions_round(event).next()
    }

    /// The outermost call of the find that an event is in.
    pub fn find_at(&self, event: u32) -> Option<u32> {
        self.calls_round(event).take_while(|&call| self.climbers.contains(&self.site_index(call))).last()
    }

    pub fn is_in_find(&self, event: u32) -> bool {
        self.function_at(event).is_some_and(|function| self.climbers.contains(&function))
    }

    /// This and the next two tell how things stand just before an event.
    pub fn parent(&self, node: Node, event: u32) -> Node {
        let changes = self.changes.get(&node).map_or(&[][..], Vec::as_slice);
        let last = changes[..changes.partition_point(|op| op.event < event)].last();
        last.map_or(self.forest.history.given[node as usize].1, |op| op.to)
    }

    /// From a node up to its root.
    pub fn path(&self, node: Node, event: u32) -> impl Iterator<Item = Node> {
        let above = move |&node: &Node| Some(self.parent(node, event)).filter(|&parent| parent != node);
        successors(Some(node), above).take(LONGEST_PATH)
    }

    pub fn root(&self, node: Node, event: u32) -> Node {
        self.path(node, event).last().unwrap_or(node)
    }

    pub fn is_root(&self, node: Node, event: u32) -> bool {
        self.parent(node, event) == node
    }

    pub fn ops_after(&self, event: u32) -> &'a [PointerOp] {
        &self.ops[self.ops.partition_point(|op| op.event <= event)..]
    }

    pub fn ops_before(&self, event: u32) -> &'a [PointerOp] {
        &self.ops[..self.ops.partition_point(|op| op.event < event)]
    }

    /// The links just before and just after an event, unless a find starts between.
    pub fn links_beside(&self, event: u32) -> impl Iterator<Item = &'a PointerOp> {
        let next = self.links.partition_point(|link| link.event <= event);
        let finds_before = |event: u32| self.find_starts.partition_point(|&start| start < event);
        let near = self.links[next.saturating_sub(1)..].iter().take(1 + next.min(1)).copied();
        near.filter(move |link| finds_before(link.event) == finds_before(event))
    }

    /// Whether a node is the one that the union at hand puts under another.
    pub fn is_being_linked(&self, node: Node, event: u32) -> bool {
        self.links_beside(event).any(|link| link.node == node)
    }

    /// The events of this kind, as far as they are judged.
    pub fn events_of(&self, kind: Kind) -> impl Iterator<Item = u32> {
        (self.from..self.judged_until).filter(move |&event| self.site(event).kind == kind)
    }

    /// A note on the line of its own event, about the parents.
    pub fn note(&self, reason: Reason, event: u32, nodes: &[Node], values: Vec<String>) -> Note {
        let keys = nodes.iter().map(|&node| self.key(node)).collect();
        Note { event, line: self.recording.line_of(event), reason, array: None, keys, values }
    }
}
