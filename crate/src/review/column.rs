//! An array that is kept beside the parents, as numbers.

use super::case::Case;
use crate::recording::analysis::{Access, Cells};
use crate::recording::file::{Kind, Trace};
use crate::recording::review::{KeptArray, Note, Reason, Role};
use crate::recording::values::{Code, integer};
use crate::union_find::Node;
use foldhash::HashSet;

/// No statement reads one array more often.
const MOST_SOURCES: usize = 6;

/// A read or a write of one of its cells, after the set-up.
#[derive(Clone, Copy)]
pub struct Touch {
    pub event: u32,
    pub node: Node,
    pub kind: Kind,
    /// What the cell holds before and after, where that is a number.
    pub old: Option<f64>,
    pub new: Option<f64>,
}

impl Touch {
    pub fn is_write(&self) -> bool {
        self.kind != Kind::Read
    }
}

pub struct Column<'a> {
    pub kept: KeptArray,
    /// Its place among the case's arrays, unless it is the sizes in the parents' own cells.
    pub index: Option<usize>,
    /// Those of the whole run.
    pub accesses: &'a [Access],
    pub cells: Cells,
    pub touches: Vec<Touch>,
}

/// A truth value counts as 0 or 1.
fn number(trace: &Trace, code: Code) -> Option<f64> {
    integer(code).map(f64::from).or_else(|| match trace.label(code).to_lowercase().as_str() {
        "false" => Some(0.0),
        "true" => Some(1.0),
        label => label.parse().ok(),
    })
}

pub fn are_close(a: f64, b: f64) -> bool {
    a == b || ((a.fract() != 0.0 || b.fract() != 0.0) && (a - b).abs() <= 1e-5 * a.abs().max(b.abs()))
}

/// As a sentence has it.
pub fn shown(value: f64) -> String {
    let decimals = format!("{:.6}", value + 0.0);
    decimals.trim_end_matches('0').trim_end_matches('.').into()
}

impl<'a> Column<'a> {
    pub fn new(
        case: &Case,
        kept: KeptArray,
        accesses: &'a [Access],
        is_own: impl Fn(&Access) -> bool,
    ) -> Self {
        let [first, end] = [case.from, case.judged_until]
            .map(|event| accesses.partition_point(|access| access.event < event));
        let in_play = &accesses[first.min(end)..end];
        let pointed = case.ops.iter().flat_map(|op| [op.node, op.to]).map(|node| case.key(node));
        let keys: HashSet<Code> = in_play.iter().map(|access| access.key).chain(pointed).collect();
        let is_wanted = |access: &&Access| is_own(access) && keys.contains(&access.key);
        let cells = Cells::of(accesses.iter().filter(is_wanted).copied().collect());
        let touch_of = |&Access { event, key, value }: &Access| {
            let kind =
                Some(case.site(event).kind).filter(|kind| !matches!(kind, Kind::Cell | Kind::Clear))?;
            let old = cells.value_before(case.trace, key, event).and_then(|old| number(case.trace, old));
            Some(Touch { event, node: case.node(key)?, kind, old, new: number(case.trace, value) })
        };
        let touches = in_play.iter().filter(is_wanted).filter_map(touch_of).collect();
        Self { kept, index: None, accesses, cells, touches }
    }

    /// Some programs keep a set's size, negated, in its root's own cell.
    pub fn of_negative_sizes(case: &Case<'a>) -> Option<Self> {
        let is_negative = |value: Code| integer(value).is_some_and(|number| number < 0);
        let is_size =
            |access: &Access| is_negative(access.value) || case.site(access.event).kind == Kind::Update;
        let name = case.forest.variable.name.clone();
        let kept = KeptArray {
            name,
            container: 0,
            field: None,
            is_grid: false,
            role: Role::Badge,
            is_shown: false,
            sign: 0,
        };
        is_negative(case.links.first()?.values[0]).then(|| Self::new(case, kept, case.accesses, is_size))
    }

    /// What a node's cell holds just before an event.
    pub fn value(&self, case: &Case, node: Node, event: u32) -> Option<f64> {
        number(case.trace, self.cells.value_before(case.trace, case.key(node), event)?)
    }

    /// The same, as the program would print it.
    pub fn text(&self, case: &Case, node: Node, event: u32) -> String {
        self.cells
            .value_before(case.trace, case.key(node), event)
            .map_or("?".into(), |code| case.trace.label(code))
    }

    pub fn writes(&self) -> impl DoubleEndedIterator<Item = &Touch> {
        self.touches.iter().filter(|touch| touch.is_write())
    }

    /// The touches from one event up to another.
    pub fn between(&self, from: u32, until: u32) -> &[Touch] {
        let [first, end] =
            [from, until].map(|event| self.touches.partition_point(|touch| touch.event < event));
        &self.touches[first.min(end)..end]
    }

    /// The reads on a touch's own line that lead up to it, the last first.
    pub fn sources(&self, case: &Case, touch: &Touch) -> impl Iterator<Item = &Touch> {
        let line = case.site(touch.event).line;
        let earlier = self.between(0, touch.event).iter().rev().take(MOST_SOURCES);
        earlier.take_while(move |read| !read.is_write() && case.site(read.event).line == line)
    }

    /// Whether a write works on what its cell held, and does not simply set it.
    pub fn is_change(&self, case: &Case, write: &Touch) -> bool {
        write.kind == Kind::Update || self.sources(case, write).any(|read| read.node == write.node)
    }

    pub fn note(&self, case: &Case, reason: Reason, event: u32, nodes: &[Node], values: Vec<String>) -> Note {
        Note { array: self.index, ..case.note(reason, event, nodes, values) }
    }
}
