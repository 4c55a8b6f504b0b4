//! The moves that a mistake changes. Any other is played as the game plays it.

use super::mistake::{Mistake, Step as MistakeStep};
use super::wrong_test::{compare_parents, is_wrong_test, test_then_join};
use crate::games::board::Operands;
use crate::games::cells::Cells;
use crate::games::game::Game;
use crate::games::go::Go;
use crate::games::grid::Grid;
use crate::games::outcome::{Outcome, Verdict};
use crate::games::rules::unite;
use crate::games::sets::{Command, NO, Report, Sets, YES};
use crate::games::{galaxy, kruskal, relations};
use crate::text::{Family, Format, Problem};
use crate::union_find::{Operation, Step, UnionFind};

pub fn play(
    game: &dyn Game,
    format: Format,
    mistake: Mistake,
    index: usize,
    sets: &mut UnionFind,
) -> Result<Outcome, Problem> {
    let compares_parents = mistake == Mistake::CompareParents;
    if let Some(go) = game.downcast::<Go>() {
        return go.play_with(index, sets, |stone, sets| go.play_wrongly(mistake, stone, sets));
    }
    let changed = if let Some(grid) = game.downcast::<Grid>() {
        Some(grid.draw_wrongly(mistake, index, sets))
    } else if let Some(game) = game.downcast::<Sets>().filter(|_| compares_parents) {
        command_by_parents(game, index, sets)
    } else if let Some(cells) = game.downcast::<Cells>().filter(|_| compares_parents) {
        // Only the count of islands depends on whether two cells were apart.
        let join_by_parents =
            |sets: &mut UnionFind, a, b| !test_then_join(Mistake::CompareParents, sets, a, b);
        let join = if cells.has_virtual_nodes { unite } else { join_by_parents };
        Some(cells.open(index, sets, join, compare_parents).into())
    } else {
        game.operands(index).and_then(|operands| match format.family() {
            Family::Kruskal if is_wrong_test(mistake) => Some(weigh_edge(mistake, operands, sets)),
            Family::Relations if format == Format::Galaxy => {
                compares_parents.then(|| count_by_parents(operands, sets))?
            }
            Family::Relations => Some(judge_claim(mistake, operands, sets)),
            _ => None,
        })
    };
    changed.map_or_else(|| game.play(index, sets), Ok)
}

/// The test is in a query, and in the union of a program that counts components.
fn command_by_parents(game: &Sets, index: usize, sets: &mut UnionFind) -> Option<Outcome> {
    let Command { operation, a, b, .. } = game.commands[index];
    let is_query = operation == Operation::Same;
    if !(is_query || (operation == Operation::Union && game.report == Report::Components)) {
        return None;
    }
    sets.forest.report(Step::Ask { operation, a, b });
    if is_query {
        return Some(Outcome::reply(if compare_parents(sets, a, b) { YES } else { NO }));
    }
    let is_joined = test_then_join(Mistake::CompareParents, sets, a, b);
    Some(if is_joined { game.verdict_within_set() } else { Verdict::Linked }.into())
}

fn weigh_edge(mistake: Mistake, Operands { a, b, .. }: Operands, sets: &mut UnionFind) -> Outcome {
    sets.forest.report(kruskal::Step::Weigh { a, b });
    if test_then_join(mistake, sets, a, b) { Verdict::Cycle } else { Verdict::Linked }.into()
}

/// `None` for an order that moves a column, which has no test.
fn count_by_parents(Operands { a, b, value }: Operands, sets: &mut UnionFind) -> Option<Outcome> {
    let operation = Some(Operation::Same).filter(|&same| same as i32 == value)?;
    sets.forest.report(Step::Ask { operation, a, b });
    let is_joined = compare_parents(sets, a, b);
    Some(if is_joined { galaxy::carry_out(operation, a, b, sets) } else { Outcome::reply(galaxy::APART) })
}

fn judge_claim(
    mistake: Mistake,
    Operands { a, b, value: claimed }: Operands,
    sets: &mut UnionFind,
) -> Outcome {
    sets.forest.report(relations::Step::Claim { a, b, claimed });
    let is_unchecked = mistake == Mistake::CompareParents && !compare_parents(sets, a, b);
    let first = sets.locate(a);
    let second = sets.locate(b);
    if first.root == second.root && is_unchecked {
        sets.forest.report(Step::Together { a, b, root: first.root });
        return Verdict::Plain.into();
    }
    // C's remainder of a negative difference is negative, and so equals no claim.
    if first.root == second.root && mistake == Mistake::NegativeMod && first.offset < second.offset {
        return relations::lie(MistakeStep::ChangedLine { mistake, a, b, holds: false }, sets);
    }
    relations::judge_claim(first, second, claimed, sets)
}
