//! The writes that split a set or make a cycle. Whatever a right program might do is given the benefit of the doubt.

use super::habits::Habits;
use super::history::{Act, History, Touch};
use super::pointers::Effect;
use super::recording::Recording;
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

struct Search<'a> {
    recording: &'a Recording,
    history: &'a History,
    habits: &'a Habits,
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

impl Search<'_> {
    fn site(&self, touch: &Touch) -> u32 {
        self.recording.trace.event(touch.event).site
    }

    /// Whether a write goes on with the union that the open split is part of.
    fn follows(&self, touch: &Touch) -> bool {
        self.open.as_ref().is_some_and(|open| {
            open.roots == in_order(touch.roots)
                && open.deadline.is_none_or(|deadline| touch.event < deadline)
                && open.looping_site != Some(self.site(touch))
        })
    }

    /// A find has no business making roots, as `x = p[x] = p[p[x]]` does.
    fn is_in_climb(&self, touch: &Touch) -> bool {
        self.climbing == Some(self.recording.place_of(touch.event))
            && self.recording.is_detailed(self.site(touch), touch.event)
    }

    fn confirm(&mut self) {
        self.faults.extend(self.open.take().map(|open| open.index));
    }

    /// Going back to a former parent undoes a union. To delete from a set, some programs give every node a hidden
    /// parent, and move the node later. Neither is a fault.
    fn may_leave(&self, touch: &Touch) -> bool {
        self.former_parents[touch.node as usize] == Some(touch.to)
            || self.history.given[touch.node as usize].1 != touch.node
            || self.early_links.get(&touch.node).is_some_and(|&site| site != self.site(touch))
    }

    fn leave(&mut self, index: usize, touch: &Touch) {
        if self.follows(touch) {
            return;
        }
        self.confirm();
        if self.may_leave(touch) {
            return;
        }
        let (site, call) = (self.site(touch), &self.recording.calls.at(touch.event).events);
        let is_known = self.recording.is_detailed(site, touch.event);
        let is_in_call = |event: Option<&u32>| is_known && event.is_some_and(|event| call.contains(event));
        let is_looping =
            is_in_call(self.last_links.get(&site)) && self.recording.trace.site(touch.event).loops == 1;
        self.open = Some(OpenSplit {
            index,
            roots: in_order(touch.roots),
            deadline: is_in_call(self.last_read.as_ref()).then_some(call.end),
            looping_site: is_looping.then_some(site),
        });
    }

    fn link(&mut self, touch: &Touch) {
        if self.follows(touch) {
            self.open = None;
        }
        self.confirm();
        self.last_links.insert(self.site(touch), touch.event);
        self.links += 1;
        if self.last_read.is_none() && self.recording.trace.site(touch.event).loops > 0 {
            self.early_links.insert(touch.node, self.site(touch));
        }
    }

    /// Resetting a node is a fault only if the program reads the rest of its old set afterwards.
    fn read(&mut self, touch: &Touch) {
        self.last_read = Some(touch.event);
        if self.habits.finders.contains(&self.site(touch)) {
            self.climbing = (!touch.reads_root()).then(|| self.recording.place_of(touch.event));
        }
        if self.remade.get(&touch.node).is_some_and(|&(_, links)| links < self.links) {
            self.faults.extend(self.remade.remove(&touch.node).map(|(index, _)| index));
        }
    }

    fn visit(&mut self, index: usize, touch: &Touch) {
        if touch.act != Act::Read && touch.to == touch.node && self.makers.contains(&self.site(touch)) {
            self.remade.remove(&touch.node);
            if touch.writes(Effect::Detach) && !touch.is_in_cycle && !touch.is_harmless {
                self.remade.entry(touch.roots[0]).or_insert((index, self.links));
            }
        }
        match touch.act {
            Act::Read => self.read(touch),
            // Whatever happens in a tree with a cycle comes of that cycle.
            _ if touch.is_in_cycle => {}
            Act::Write(Effect::Link) => self.link(touch),
            _ if touch.is_harmless => {}
            Act::Write(Effect::Leave) => self.leave(index, touch),
            Act::Write(Effect::Detach) if self.is_in_climb(touch) => {
                self.confirm();
                let roots = in_order([touch.roots[0], touch.node]);
                self.open = Some(OpenSplit { index, roots, deadline: None, looping_site: None });
            }
            // To turn a tree round, a program may close a cycle and open it again at once.
            Act::Write(Effect::Cycle)
                if !self.history.touches.get(index + 1).is_some_and(|next| next.opens_cycle) =>
            {
                self.faults.push(index);
            }
            _ => {}
        }
        if touch.from != touch.to {
            self.former_parents[touch.node as usize] = Some(touch.from);
        }
    }
}

/// The indices of the touches that are faults, in order.
pub fn faults_in(recording: &Recording, history: &History, habits: &Habits) -> Vec<usize> {
    let makes_cell = |touch: &&Touch| touch.writes(Effect::Mark) && touch.values[0] == ABSENT;
    let made = history.touches.iter().filter(makes_cell).map(|touch| recording.trace.event(touch.event).site);
    let mut search = Search {
        recording,
        history,
        faults: Vec::new(),
        open: None,
        habits,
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
    let known = history.touches.iter().take_while(|touch| !matches!(touch.act, Act::Unseen(_))).count();
    for (index, touch) in history.touches[..known].iter().enumerate() {
        search.visit(index, touch);
    }
    if known == history.touches.len() && !history.is_cut && !recording.may_stop_midway() {
        search.confirm();
    }
    sort_by_key(&mut search.faults, |&index| index as u64);
    search.faults
}
