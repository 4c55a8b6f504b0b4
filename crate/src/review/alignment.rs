//! Where each of the problem's moves starts among a program's events.

use super::case::Case;
use super::column::Column;
use crate::games::Verdict;
use crate::recording::analysis::{Effect, OpKind, PointerOp};
use crate::recording::file::Kind;
use crate::recording::values::{ABSENT, Code};
use crate::run::Run;
use crate::text::Family;
use crate::union_find::Node;
use foldhash::{HashMap, HashSet};

/// A program may deal with so many moves in a row without a find, as with claims that are plainly false.
const MOST_SKIPPED: usize = 8;
const LONGEST_MOVE: usize = 40;

/// A program's case, laid beside the right run.
pub struct Beside {
    pub right: Run,
    /// The program's node for each of the right run's.
    pub theirs: Vec<Option<Node>>,
    /// The first event of each move that the program has come to. There are none if the moves cannot be told apart.
    pub starts: Vec<u32>,
    /// Whether it has been seen to look for both nodes of each of those moves.
    pub is_exact: bool,
}

impl Beside {
    pub fn moves(&self) -> Vec<(u32, String)> {
        let text_of =
            |number| self.right.spelling(number).unwrap_or_default().chars().take(LONGEST_MOVE).collect();
        self.starts.iter().copied().zip((1..).map(text_of)).collect()
    }

    pub fn placement(&self, case: &Case) -> Vec<Code> {
        self.theirs.iter().map(|node| node.map_or(ABSENT, |node| case.key(node))).collect()
    }

    /// The event just after the move with this index.
    pub fn end_of(&self, case: &Case, index: usize) -> u32 {
        self.starts.get(index + 1).copied().unwrap_or(case.until)
    }
}

/// Whether the answer depends on the order of the moves, so that a program must take them as they come.
pub fn has_order(right: &Run) -> bool {
    let has_replies = right.timeline.outcomes().iter().any(|outcome| outcome.verdict() == Verdict::Reply);
    has_replies || matches!(right.format.family(), Family::Grid | Family::Go | Family::Relations)
}

/// A node that the program starts a find at, or reads with no find.
struct Look {
    event: u32,
    node: Node,
    /// How many unions it has made by then.
    unions: usize,
}

fn looks_of(case: &Case) -> Vec<Look> {
    let mut looks: Vec<Look> = Vec::new();
    let mut unions = 0;
    let mut climb = None;
    let ops = &case.forest.history.ops;
    for op in &ops[..case.recording.detailed(&case.forest.history)] {
        let is_union = matches!(op.kind, OpKind::Write(Effect::Link | Effect::Leave | Effect::Cycle));
        unions += usize::from(is_union);
        if op.kind != OpKind::Read {
            climb = climb.filter(|_| !is_union);
            continue;
        }
        let in_looker = case.function_at(op.event).is_some_and(|function| case.lookers.contains(&function));
        let find = case.find_at(op.event);
        let call = case.recording.calls.index_at(op.event);
        let goes_on = climb.is_some_and(|(last_find, last_call, last): (_, _, &PointerOp)| match find {
            Some(_) => find == last_find,
            None => {
                call == last_call
                    && ((op.node == last.node && (in_looker || !last.reads_root()))
                        || (op.node == last.to && !last.reads_root() && !case.site(op.event).is_name))
            }
        });
        looks.extend((!goes_on).then_some(Look { event: op.event, node: op.node, unions }));
        climb = Some((find, call, op));
    }
    looks
}

/// For moves that name two nodes: each starts where the program looks for those. Also returns how many it has named both of.
pub fn by_operands(case: &Case, right: &Run, theirs: &[Option<Node>]) -> (Vec<u32>, usize) {
    let game = right.game();
    let ends = |index: usize| {
        let operands = (index < game.moves()).then(|| game.operands(index))??;
        Some([theirs[operands.a as usize], theirs[operands.b as usize]])
    };
    let is_link = |index: usize| right.timeline.verdict(index + 1) == Some(Verdict::Linked);
    let looks = looks_of(case);
    let pair_at = |index: usize| {
        let first = looks.get(index)?;
        let second = looks.get(index + 1).filter(|second| second.unions == first.unions).unwrap_or(first);
        Some([Some(first.node), Some(second.node)])
    };
    let mut starts: Vec<u32> = Vec::new();
    let mut matched = 0;
    let mut unions_at_start = 0;
    let mut index = 0;
    while let Some([a, b]) = pair_at(index) {
        let next = starts.len();
        let current = next.checked_sub(1);
        let is_done =
            current.is_none_or(|current| !is_link(current) || looks[index].unions > unions_at_start);
        let is_own = |node| current.and_then(ends).is_some_and(|own| own.contains(&node));
        let is_own_pair = is_own(a) && is_own(b);
        let fits = |later: usize, [a, b]: [Option<Node>; 2]| {
            ends(later).is_some_and(|own| own == [a, b] || own == [b, a] || own == [a, a])
        };
        let reachable = (next..next + MOST_SKIPPED).take_while(|&later| later == next || !is_link(later - 1));
        let exact = reachable.clone().find(|&later| fits(later, [a, b])).filter(|_| is_done || !is_own_pair);
        // A program that works out one of the two nodes wrongly still starts the move.
        let is_near = || {
            has_order(right)
                && is_done
                && !is_own_pair
                && a != b
                && ends(next).is_some_and(|own| own.contains(&a) || own.contains(&b))
                && !pair_at(index + 1).is_some_and(|pair| reachable.clone().any(|later| fits(later, pair)))
        };
        let Some(started) = exact.or_else(|| is_near().then_some(next)) else {
            index += 1;
            continue;
        };
        starts.resize(started + 1, looks[index].event);
        matched += usize::from(exact.is_some());
        unions_at_start = looks[index].unions;
        index += if ends(started).is_some_and(|[a, b]| a == b && pair_at(index) != Some([a, a]))
            || looks.get(index + 1).is_none_or(|second| second.unions != unions_at_start)
        {
            1
        } else {
            2
        };
    }
    (starts, matched)
}

/// For Go: each move starts where the program first writes anything of its stone, or looks for that stone's root.
pub fn by_stones(case: &Case, columns: &[Column], theirs: &[Option<Node>]) -> Vec<u32> {
    let earlier_end = case.earlier.last().map_or(0, |last| last.event + 1);
    let arrays = columns.iter().map(|column| (column.accesses, false)).chain([(case.accesses, true)]);
    let mut touches: Vec<(u32, Code)> = Vec::new();
    let mut first_use = case.until;
    for (accesses, are_parents) in arrays {
        for access in accesses.iter().filter(|access| (earlier_end..case.until).contains(&access.event)) {
            let kind = case.site(access.event).kind;
            let is_use = kind == Kind::Update || (kind == Kind::Read && are_parents);
            if is_use && access.event >= case.forest.start {
                first_use = first_use.min(access.event);
            }
            touches.extend((is_use || kind == Kind::Write).then_some((access.event, access.key)));
        }
    }
    touches.sort_unstable();
    // A loop that sets up every stone beforehand says nothing of the moves.
    let mut written = HashMap::<u32, HashSet<Code>>::default();
    for &(event, key) in touches.iter().take_while(|&&(event, _)| event < first_use) {
        written.entry(case.site_index(event)).or_default().insert(key);
    }
    let keys: Vec<Code> = theirs.iter().map_while(|node| Some(case.key((*node)?))).collect();
    written.retain(|_, written| {
        first_use < case.until && keys.len() > 1 && keys.iter().all(|key| written.contains(key))
    });
    let mut rest = touches
        .into_iter()
        .filter(|&(event, _)| event >= first_use || !written.contains_key(&case.site_index(event)));
    keys.iter().map_while(|&key| rest.find(|&(_, own)| own == key).map(|(event, _)| event)).collect()
}
