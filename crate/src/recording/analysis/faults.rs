//! The writes that split a set or make a cycle. Whatever a right program might do is given the benefit of the doubt.

use super::history::{History, OpKind, PointerOp};
use super::pointers::Effect;
use super::recording::Recording;
use super::site_roles::SiteRoles;
use crate::recording::values::ABSENT;
use crate::sorting::sort_by_key;
use crate::union_find::Node;
use foldhash::{HashMap, HashSet};

/// A node has left its set. That is no fault if the rest follows in the same operation, as it does in quick-find.
struct OpenSplit {
    index: usize,
    /// Of the two sets, in ascending order.
    roots: [Node; 2],
    /// The event at which the function that did it returns, if that function is a union in itself.
    deadline: Option<u32>,
    /// Its site, if that is in a loop which makes one union on each turn.
    looping_site: Option<u32>,
}

struct FaultFinder<'a> {
    recording: &'a Recording,
    history: &'a History,
    roles: &'a SiteRoles,
    faults: Vec<usize>,
    open: Option<OpenSplit>,
    last_read: Option<u32>,
    /// The call and the loop of a find that has not reached its root.
    climbing: Option<(u32, u32)>,
    /// The event of each site's last link.
    last_links: HashMap<u32, u32>,
    /// The site of each link that came before any read, by its node.
    early_links: HashMap<Node, u32>,
    /// The parent that each node had before its present one.
    former_parents: Vec<Option<Node>>,
    /// The sites that make cells.
    makers: HashSet<u32>,
    /// For the root of each set that has lost a node by its being made again: that write, and the links until then.
    remade: HashMap<Node, (usize, usize)>,
    links: usize,
}

fn in_order([a, b]: [Node; 2]) -> [Node; 2] {
    [a.min(b), a.max(b)]
}

impl FaultFinder<'_> {
    fn site(&self, op: &PointerOp) -> u32 {
        self.recording.trace.event(op.event).site
    }

    /// Whether a write goes on with the union that the open split is part of.
    fn follows(&self, op: &PointerOp) -> bool {
        self.open.as_ref().is_some_and(|open| {
            open.roots == in_order(op.roots)
                && open.deadline.is_none_or(|deadline| op.event < deadline)
                && open.looping_site != Some(self.site(op))
        })
    }

    /// A find has no business making roots, as `x = p[x] = p[p[x]]` does.
    fn is_in_climb(&self, op: &PointerOp) -> bool {
        self.climbing == Some(self.recording.place_of(op.event))
            && self.recording.is_detailed(self.site(op), op.event)
    }

    fn confirm(&mut self) {
        self.faults.extend(self.open.take().map(|open| open.index));
    }

    /// Going back to a former parent undoes a union. To delete from a set, some programs give every node a hidden
    /// parent, and move the node later. Neither is a fault.
    fn may_leave(&self, op: &PointerOp) -> bool {
        self.former_parents[op.node as usize] == Some(op.to)
            || self.history.given[op.node as usize].1 != op.node
            || self.early_links.get(&op.node).is_some_and(|&site| site != self.site(op))
    }

    fn leave(&mut self, index: usize, op: &PointerOp) {
        if self.follows(op) {
            return;
        }
        self.confirm();
        if self.may_leave(op) {
            return;
        }
        let site = self.site(op);
        let call = &self.recording.calls.at(op.event).events;
        let is_known = self.recording.is_detailed(site, op.event);
        let is_in_call = |event: Option<&u32>| is_known && event.is_some_and(|event| call.contains(event));
        let is_looping =
            is_in_call(self.last_links.get(&site)) && self.recording.trace.site(op.event).loops == 1;
        self.open = Some(OpenSplit {
            index,
            roots: in_order(op.roots),
            deadline: is_in_call(self.last_read.as_ref()).then_some(call.end),
            looping_site: is_looping.then_some(site),
        });
    }

    fn link(&mut self, op: &PointerOp) {
        if self.follows(op) {
            self.open = None;
        }
        self.confirm();
        self.last_links.insert(self.site(op), op.event);
        self.links += 1;
        if self.last_read.is_none() && self.recording.trace.site(op.event).loops > 0 {
            self.early_links.insert(op.node, self.site(op));
        }
    }

    /// Resetting a node is a fault only if the program reads the rest of its old set afterwards.
    fn read(&mut self, op: &PointerOp) {
        self.last_read = Some(op.event);
        if self.roles.finders.contains(&self.site(op)) {
            self.climbing = (!op.reads_root()).then(|| self.recording.place_of(op.event));
        }
        if self.remade.get(&op.node).is_some_and(|&(_, links)| links < self.links) {
            self.faults.extend(self.remade.remove(&op.node).map(|(index, _)| index));
        }
    }

    fn visit(&mut self, index: usize, op: &PointerOp) {
        if op.kind != OpKind::Read && op.to == op.node && self.makers.contains(&self.site(op)) {
            self.remade.remove(&op.node);
            if op.writes(Effect::Detach) && !op.is_in_cycle && !op.is_harmless {
                self.remade.entry(op.roots[0]).or_insert((index, self.links));
            }
        }
        match op.kind {
            OpKind::Read => self.read(op),
            // Whatever happens in a tree with a cycle comes of that cycle.
            _ if op.is_in_cycle => {}
            OpKind::Write(Effect::Link) => self.link(op),
            _ if op.is_harmless => {}
            OpKind::Write(Effect::Leave) => self.leave(index, op),
            OpKind::Write(Effect::Detach) if self.is_in_climb(op) => {
                self.confirm();
                let roots = in_order([op.roots[0], op.node]);
                self.open = Some(OpenSplit { index, roots, deadline: None, looping_site: None });
            }
            // To turn a tree round, a program may close a cycle and open it again at once.
            OpKind::Write(Effect::Cycle)
                if !self.history.ops.get(index + 1).is_some_and(|next| next.opens_cycle) =>
            {
                self.faults.push(index);
            }
            _ => {}
        }
        if op.from != op.to {
            self.former_parents[op.node as usize] = Some(op.from);
        }
    }
}

/// The indices of the operations that are faults, in order.
pub fn faults_in(recording: &Recording, history: &History, roles: &SiteRoles) -> Vec<usize> {
    let makes_cell = |op: &&PointerOp| op.writes(Effect::Mark) && op.values[0] == ABSENT;
    let made = history.ops.iter().filter(makes_cell).map(|op| recording.trace.event(op.event).site);
    let mut finder = FaultFinder {
        recording,
        history,
        faults: Vec::new(),
        open: None,
        roles,
        last_read: None,
        climbing: None,
        last_links: HashMap::default(),
        early_links: HashMap::default(),
        former_parents: vec![None; history.given.len()],
        makers: made.collect(),
        remade: HashMap::default(),
        links: 0,
    };
    // After a change that was not recorded, other cells may have changed too, and the sets are not known.
    let known = history.ops.iter().take_while(|op| !matches!(op.kind, OpKind::Unseen(_))).count();
    for (index, op) in history.ops[..known].iter().enumerate() {
        finder.visit(index, op);
    }
    if known == history.ops.len() && !history.is_cut && !recording.may_stop_midway() {
        finder.confirm();
    }
    sort_by_key(&mut finder.faults, |&index| index as u64);
    finder.faults
}
