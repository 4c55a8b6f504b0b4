//! Drawing an edge with a mistake.

use super::mistake::Mistake;
use super::wrong_test::{is_wrong_test, test_then_join};
use crate::games::grid::{Grid, Step, draw, player_of};
use crate::games::outcome::{Outcome, Verdict};
use crate::union_find::UnionFind;

impl Grid {
    pub(super) fn draw_wrongly(&self, mistake: Mistake, index: usize, sets: &mut UnionFind) -> Outcome {
        let (a, b) = self.ends(index);
        let player = player_of(index);
        sets.forest.report(Step::Edge { a, b, player });
        match mistake {
            _ if is_wrong_test(mistake) => {
                if test_then_join(mistake, sets, a, b) { Verdict::Cycle } else { Verdict::Linked }.into()
            }
            Mistake::SmallArray if a.max(b) >= self.side => {
                let outside = if a >= self.side { a } else { b };
                mistake.report(&mut sets.forest, [outside; 2], true);
                Outcome::with_value(Verdict::Crash, outside as i32)
            }
            Mistake::WrongIndex => {
                // With a stride of n - 1, each row starts one node earlier than the row above.
                let [a, b] = [a, b].map(|dot| {
                    let node = dot - dot / self.side;
                    if node != dot {
                        mistake.report(&mut sets.forest, [dot, node], true);
                    }
                    node
                });
                draw(sets, a, b, player)
            }
            _ => {
                let outcome = draw(sets, a, b, player);
                if outcome.verdict() != Verdict::Cycle
                    || !matches!(mistake, Mistake::WrongPlayer | Mistake::NoStop)
                {
                    return outcome;
                }
                mistake.report(&mut sets.forest, [a, b], player == 1);
                // The value sets it apart from the right outcome, since `grid` prints no player.
                Outcome::with_value(Verdict::Cycle, i32::from(mistake == Mistake::WrongPlayer))
            }
        }
    }
}
