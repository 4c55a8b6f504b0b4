//! Finding the right run of a case, and how the program numbers its nodes.

use super::alignment::{Beside, by_operands, by_stones, has_order};
use super::case::Case;
use super::column::Column;
use crate::games::Verdict;
use crate::games::document::Request;
use crate::recording::analysis::key_of;
use crate::run::Run;
use crate::run::load::load_with;
use crate::run::query::{Keying, MOST_NODES, PointOrder};
use crate::text::{Family, Format};
use crate::union_find::{Node, Strategy};
use foldhash::{HashMap, HashSet};

/// In bytes. Each case reads the input again.
const LONGEST_INPUT: usize = 60_000;
/// The same, where it is read once for each strategy.
const LONGEST_REPLAYED: usize = 2_000;

type Numbering = Vec<Option<Node>>;

/// Also says whether the program has one case for each of the input's, as far as it has run.
fn right_run(case: &Case, strategy: Strategy) -> Option<(Run, bool)> {
    let program = &case.recording.program;
    let [text, format] = program.reference.as_ref().filter(|[text, _]| text.len() <= LONGEST_INPUT)?;
    let load = |number| {
        let request = Request { format: Format::named(format), case: Some(number), up_to: None };
        load_with(text, request, strategy).ok().filter(|run| run.game().nodes() <= MOST_NODES)
    };
    let cases = load(1)?.titles.len();
    let [place, count] = case.forest.place.map(|number| number as usize);
    // A program with more cases than its input has run a demonstration first.
    let number = place.checked_sub(count.saturating_sub(cases))?;
    Some((load(number)?, count >= cases || program.has_halted()))
}

/// The usual ones, the likeliest first.
fn numberings(case: &Case, right: &Run) -> Vec<Numbering> {
    let game = right.game();
    let keys = &case.forest.history.nodes.keys;
    let nodes = || 0..game.nodes();
    let mut keyings = vec![Keying::InOrder(1), Keying::InOrder(0)];
    let mut all = Vec::new();
    if matches!(right.format.family(), Family::Grid | Family::Go) {
        keyings.extend([Keying::Pairs(0), Keying::Pairs(-1)]);
    } else {
        let by_label: HashMap<String, Node> =
            keys.iter().map(|&key| case.trace.label(key)).zip(0..).collect();
        let shifted =
            |label: String, by: i64| label.parse::<i64>().map_or(label, |number| (number + by).to_string());
        all.extend(
            [0, -1, 1].map(|by| {
                nodes().map(|node| by_label.get(&shifted(game.label(node), by)).copied()).collect()
            }),
        );
    }
    if right.format.family() == Family::Grid {
        let side = i64::from(game.extent()[3]);
        let from_one = |length| {
            [length + 1, length].map(|first| Keying::Points(PointOrder::new(false, length, [1, 1], first)))
        };
        keyings.extend([side, side + 1].into_iter().flat_map(from_one));
    }
    let by_key: HashMap<_, Node> = keys.iter().map(|&key| key_of(case.trace, key)).zip(0..).collect();
    all.extend(
        keyings
            .into_iter()
            .map(|keying| nodes().map(|node| by_key.get(&keying.key(right, node)).copied()).collect()),
    );
    all
}

/// Whether every node that the program moves or joins has a place.
fn places_all(case: &Case, theirs: &Numbering) -> bool {
    let placed: HashSet<&Node> = theirs.iter().flatten().collect();
    let mut moved = case.forest.history.ops.iter().filter(|op| op.from != op.to);
    moved.all(|op| placed.contains(&op.node) && placed.contains(&op.to))
}

/// Edges of one weight may be taken in any order.
fn has_ties(right: &Run) -> bool {
    let game = right.game();
    (1..game.moves())
        .any(|index| game.amount(index).is_some() && game.amount(index) == game.amount(index - 1))
}

pub fn lay_beside(case: &Case, columns: &[Column]) -> Option<Beside> {
    let (mut right, is_one_case) = right_run(case, Strategy::default())?;
    let by_unions =
        Some(right.placement_by_unions(&case.forest.history, case.trace)).filter(|own| !own.is_empty());
    let is_go = right.format.family() == Family::Go;
    let candidates = by_unions.iter().cloned().chain(numberings(case, &right));
    let aligned = |theirs: Numbering| {
        let (starts, matched) = match is_go {
            true => (by_stones(case, columns, &theirs), 0),
            false => by_operands(case, &right, &theirs),
        };
        (if is_go { starts.len() } else { matched }, starts, theirs)
    };
    let mut all: Vec<_> = candidates.filter(|theirs| places_all(case, theirs)).map(aligned).collect();
    let most = all.iter().map(|(matched, ..)| *matched).max()?;
    all.retain(|(matched, ..)| *matched == most);
    let (_, mut starts, mut theirs) = all.first().filter(|_| most > 0 || by_unions.is_some())?.clone();
    // A node has a number only if every numbering that fits as well agrees on it.
    for (_, _, other) in all.iter().filter(|_| !is_go && most > 0) {
        theirs.iter_mut().zip(other).filter(|(own, other)| own != other).for_each(|(own, _)| *own = None);
    }

    let length = right.timeline.length();
    let has_links_left =
        (starts.len() + 1..=length).any(|number| right.timeline.verdict(number) == Some(Verdict::Linked));
    let has_ended = case.recording.has_exited() && right.game().ends_on().is_none();
    let is_followed = match is_go {
        true => starts.len() == right.game().nodes() as usize || !has_ended,
        false => 2 * most >= starts.len() && (has_order(&right) || !has_links_left),
    };
    let has_stones_for_moves = !is_go || right.game().nodes() as usize == length;
    let is_exact = most == starts.len();
    if !(is_followed && is_one_case && has_stones_for_moves) || has_ties(&right) {
        starts.clear();
    } else if has_ended && !starts.is_empty() {
        starts.resize(length.max(starts.len()), case.until);
    }
    (by_unions.is_some() || !starts.is_empty()).then_some(Beside { right, theirs, starts, is_exact })
}

/// Two forests are easier to compare if they have one shape, so the right run links and compresses as the program does.
pub fn likest_strategy(case: &Case, beside: &Beside) -> Option<Vec<String>> {
    let game = beside.right.game();
    let moves = beside.starts.len().min(beside.right.timeline.length());
    let named: HashSet<Node> =
        (0..moves).filter_map(|index| game.operands(index)).flat_map(|own| [own.a, own.b]).collect();
    if named.is_empty() || case.recording.program.input.len() > LONGEST_REPLAYED {
        return None;
    }
    let unlike = |&strategy: &Strategy| {
        let Some((mut right, _)) = right_run(case, strategy) else { return usize::MAX };
        let unlike_after = |index: usize| {
            right.seek(index + 1);
            let end = beside.end_of(case, index);
            let differs = |&&node: &&Node| {
                let parent = right.timeline.forest().parent(node);
                beside.theirs[node as usize].map(|own| case.parent(own, end))
                    != beside.theirs[parent as usize]
            };
            named.iter().filter(differs).count()
        };
        (0..moves).map(unlike_after).sum()
    };
    let Strategy { link, tie, compress } = Strategy::all().min_by_key(unlike)?;
    serde_json::from_value(serde_json::json!([link, tie, compress])).ok()
}
