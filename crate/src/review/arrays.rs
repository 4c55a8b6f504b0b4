//! Which arrays, maps and fields belong to a forest. Their names play no part: the program keys them by the nodes
//! that it has at hand.

use super::case::{Case, LONGEST_PATH};
use super::column::Column;
use crate::recording::analysis::{Access, Action, Confidence, Source, Survey, View, variable_of};
use crate::recording::file::Kind;
use crate::recording::review::{KeptArray, Note, Role};
use crate::recording::values::{ABSENT, Code, Entry, integer};
use foldhash::{HashMap, HashSet};

const MOST_ARRAYS: usize = 12;
/// A place that keeps to the nodes at hand for fewer keys may do so by chance.
const CONVINCING_KEYS: usize = 3;
const MOST_SHOWN: usize = 4;
/// Of each array's accesses, so many are looked at.
const MOST_SAMPLED: usize = 4_000;

fn within(accesses: &[Access], from: u32, until: u32) -> &[Access] {
    let [first, end] = [from, until].map(|event| accesses.partition_point(|access| access.event < event));
    &accesses[first.min(end)..end]
}

fn is_write(case: &Case, access: &Access) -> bool {
    matches!(case.site(access.event).kind, Kind::Write | Kind::Update)
}

/// The keys of each find and each write of a parent, with the event that it starts at.
struct Hands(Vec<(u32, HashSet<Code>)>);

impl Hands {
    fn of(case: &Case) -> Self {
        let set_up = within(case.accesses, 0, case.from).iter().rev().take(MOST_SAMPLED).rev();
        let mut hands: Vec<_> =
            set_up.map(|access| (access.event, HashSet::from_iter([access.key]))).collect();
        let steps = case.forest.script.iter().take_while(|step| step.event < case.judged_until);
        let starts: HashSet<u32> = steps
            .filter(|step| step.starts_find || step.action == Action::Write)
            .map(|step| step.event)
            .collect();
        for (index, op) in case.ops.iter().enumerate().take(4 * MOST_SAMPLED) {
            // A find's first step may be told at a later read of the same cell.
            let is_new = index == 0 || case.ops[index - 1].reads_root() || starts.contains(&op.event);
            hands.extend(is_new.then(|| (op.event, HashSet::default())));
            if let Some((_, keys)) = hands.last_mut() {
                keys.extend([op.node, op.to, op.roots[1]].map(|node| case.key(node)));
            }
        }
        Self(hands)
    }

    fn hold(&self, access: &Access) -> bool {
        let next = self.0.partition_point(|(event, _)| *event <= access.event);
        self.0[next.saturating_sub(3)..self.0.len().min(next + 1)]
            .iter()
            .any(|(_, keys)| keys.contains(&access.key))
    }

    fn events(&self) -> (u32, u32) {
        (self.0.first().map_or(0, |first| first.0), self.0.last().map_or(0, |last| last.0))
    }
}

/// Whether the program has just climbed through the node of this key, or is about to start from it.
fn is_climbed(case: &Case, access: &Access) -> bool {
    let before = case.ops_before(access.event);
    let climb =
        before.iter().rev().take_while(|op| before.last().is_some_and(|last| last.roots[1] == op.roots[0]));
    let mut beside = climb.take(LONGEST_PATH).chain(case.ops_after(access.event).first());
    beside.any(|op| case.key(op.node) == access.key)
}

/// What one place in the source does with an array.
#[derive(Default)]
struct Usage {
    writes: usize,
    keys: HashSet<Code>,
    /// It has a key that the program does not have at hand, and one that is neither root of the link beside it.
    strays: bool,
    leaves_links: bool,
}

impl Usage {
    fn is_convincing(&self) -> bool {
        !self.strays
            && (self.keys.len() >= CONVINCING_KEYS
                || (self.writes + self.keys.len() > 1 && !self.leaves_links))
    }
}

/// The place that writes it most must keep to the nodes at hand, or else another place must be seen to beyond doubt.
fn belongs(case: &Case, hands: &Hands, accesses: &[Access]) -> bool {
    let (first, last) = hands.events();
    let until = if case.ops.len() > 4 * MOST_SAMPLED { last } else { case.judged_until };
    let in_play = within(accesses, case.from, until);
    let sample = if in_play.is_empty() { within(accesses, first, until) } else { in_play };
    // A list of edges is read in order too, and in a small input its indices pass for nodes.
    let is_sweep = !in_play.is_empty()
        && sample.iter().take(MOST_SAMPLED).all(|access| case.site(access.event).kind == Kind::Read)
        && sample.iter().take(MOST_SAMPLED).is_sorted_by_key(|access| access.key);
    let mut by_site = HashMap::<u32, Usage>::default();
    for access in sample.iter().take(MOST_SAMPLED).filter(|access| case.site(access.event).kind != Kind::Cell)
    {
        let writes = is_write(case, access);
        if writes && case.node(access.key).is_none() && !in_play.is_empty() {
            return false;
        }
        let usage = by_site.entry(case.site_index(access.event)).or_default();
        usage.writes += usize::from(writes);
        usage.keys.insert(access.key);
        usage.strays |= !hands.hold(access) || (is_sweep && !is_climbed(case, access));
        usage.leaves_links |= !case
            .links_beside(access.event)
            .any(|link| link.roots.iter().any(|&root| case.key(root) == access.key));
    }
    let busiest = by_site.values().max_by_key(|usage| (usage.writes, !usage.strays));
    // Two cells that are only read may as well be a row and a column.
    if !in_play.is_empty()
        && by_site
            .values()
            .all(|usage| usage.writes == 0 && usage.keys.iter().all(|key| (0..=2).contains(key)))
    {
        return false;
    }
    busiest.is_some_and(|usage| !usage.strays && !is_sweep) || by_site.values().any(Usage::is_convincing)
}

/// One container has several views, and holders of rows or of nodes have nothing of their own to show.
fn has_own_values(case: &Case, (container, view): Source, accesses: &[Access]) -> bool {
    let sample = || accesses.iter().take(MOST_SAMPLED).filter(|access| access.value != ABSENT);
    let is_forests = container == case.forest.source.0;
    let is_row_written = || {
        sample().any(|access| is_write(case, access) && case.trace.event(access.event).container != container)
    };
    match view {
        View::Field(_) if is_forests && case.forest.source.1 == View::Whole => false,
        View::Field(field) if integer(field).is_some() => is_forests || is_row_written(),
        View::Field(_) | View::Grid => true,
        View::Whole => {
            let raw = |access: &Access| case.trace.entry(case.trace.event(access.event).value);
            let is_plain = |access: &Access| match raw(access) {
                Some(Entry::Object(_)) => access.value != access.key,
                Some(Entry::Tuple(_)) => is_write(case, access),
                Some(Entry::Other(text)) if text == "…" => case.site(access.event).kind == Kind::Update,
                _ => true,
            };
            !is_forests && sample().any(is_plain)
        }
    }
}

fn kept_array(case: &Case, source: Source, accesses: &[Access]) -> KeptArray {
    let name = variable_of(case.recording, source, accesses).name;
    let field = if let View::Field(field) = source.1 { Some(field) } else { None };
    KeptArray {
        name: field.and_then(integer).map_or(name.clone(), |part| format!("{name}.{part}")),
        container: source.0,
        field,
        is_grid: source.1 == View::Grid,
        role: Role::Row,
        is_shown: false,
        sign: 0,
    }
}

/// The arrays may be changed before the first find, and set up for the next case before its parents are.
fn fit_events(case: &mut Case, arrays: &[(Source, &[Access])]) {
    let earlier_end = case.earlier.last().map_or(0, |last| last.event);
    let Case { from, until, trace, .. } = *case;
    for &(_, accesses) in arrays {
        let set_up = within(accesses, earlier_end, from);
        let is_update = |access: &&Access| trace.site(access.event).kind == Kind::Update;
        if let Some(first) = within(set_up, case.forest.start, from).iter().find(is_update) {
            case.from = case.from.min(first.event);
        }
        let sets_up = |access: &&Access| case.site(access.event).kind == Kind::Write;
        let sites: HashSet<u32> = set_up
            .iter()
            .rev()
            .take(MOST_SAMPLED)
            .filter(sets_up)
            .map(|access| case.site_index(access.event))
            .collect();
        let trailing = within(accesses, case.forest.last_event(), until).iter();
        let mut again = trailing.filter(|access| sites.contains(&case.site_index(access.event)));
        if let Some(first) = again.next().filter(|_| until < case.trace.length()) {
            case.until = case.until.min(first.event);
        }
        // Once a place has used up its share, the counts that it adds to are no longer recorded.
        let updates = within(accesses, from, case.judged_until).iter().filter(is_update);
        let spent = updates.filter_map(|update| case.recording.spent_at(case.site_index(update.event))).min();
        case.until = case.until.min(spent.unwrap_or(u32::MAX));
    }
    let detailed = case.forest.history.ops.get(case.recording.detailed(&case.forest.history));
    case.until = case.until.min(detailed.map_or(u32::MAX, |op| op.event));
    case.judged_until = case.judged_until.min(case.until);
}

pub fn case_with_arrays(survey: &Survey, index: usize) -> (Case<'_>, Vec<Column<'_>>) {
    let mut case = Case::new(survey, index);
    let hands = Hands::of(&case);
    let sure = survey.forests.iter().filter(|(confidence, _)| *confidence != Confidence::Perhaps);
    let forests: HashSet<Source> =
        sure.map(|(_, forest)| forest.source).chain([case.forest.source]).collect();
    let arrays: Vec<(Source, &[Access])> = (survey.candidates.iter())
        .map(|(&source, accesses)| (source, accesses.as_slice()))
        .filter(|&(source, accesses)| {
            !forests.contains(&source)
                && case.trace.containers[source.0 as usize].within.is_none()
                && belongs(&case, &hands, accesses)
                && has_own_values(&case, source, accesses)
        })
        .take(MOST_ARRAYS)
        .collect();
    fit_events(&mut case, &arrays);
    let column_of = |(index, &(source, accesses)): (usize, &(Source, _))| Column {
        index: Some(index),
        ..Column::new(&case, kept_array(&case, source, accesses), accesses, |_| true)
    };
    let columns = arrays.iter().enumerate().map(column_of).collect();
    (case, columns)
}

/// Those that change are shown, and first those that the picture or the note speaks of.
pub fn choose_shown(case: &Case, columns: &mut [Column], note: Option<&Note>) {
    let merit = |column: &Column| {
        let changes =
            within(column.accesses, case.from, case.until).iter().any(|access| is_write(case, access));
        let is_noted = note.is_some_and(|note| note.array == column.index);
        (is_noted, column.kept.role != Role::Row, changes || case.links.is_empty())
    };
    let mut order: Vec<_> = columns.iter().map(merit).zip(0_usize..).collect();
    order.sort_by_key(|&(merit, _)| std::cmp::Reverse(merit));
    for (merit, index) in order.into_iter().take(MOST_SHOWN) {
        columns[index].kept.is_shown = merit != (false, false, false);
    }
}
