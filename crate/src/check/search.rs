//! Small inputs that show the known mistakes, found by the engine alone.

use super::compare::Player;
use super::generate::FileMaker;
use super::shrink::{Shrinker, Test, finish_now, moves_in};
use crate::games::input_generator::{InputGenerator, Instance};
use crate::mistakes::Mistake;
use crate::text::Format;
use crate::union_find::Strategy;

const MOST_TRIED: usize = 3000;
const MOST_SHRUNK: usize = 24;

/// A file fails if the mistake changes its answer or, if it only costs time, adds to its hops.
#[derive(Clone, Copy)]
struct Exposes {
    generator: &'static InputGenerator,
    player: Player,
}

impl Exposes {
    fn holds(&self, cases: &[Instance]) -> bool {
        let text = self.generator.write_file(cases);
        let Ok(right) = (Player { mistake: None, ..self.player }).solve(&text) else { return false };
        let only_costs_time = self.player.mistake.is_some_and(Mistake::only_costs_time);
        self.player.solve(&text).is_ok_and(|wrong| {
            if only_costs_time { wrong.totals.hops > right.totals.hops } else { wrong.output != right.output }
        })
    }
}

impl Test for Exposes {
    async fn fails(&mut self, cases: &[Instance]) -> bool {
        self.holds(cases)
    }

    fn is_promised(&self, case: &Instance) -> bool {
        (self.generator.is_promised)(case)
    }
}

/// Also drops any two moves together, which a program's own runs would take too long for.
async fn shrink_hard(shrinker: &mut Shrinker<'_, Exposes>) {
    'again: loop {
        shrinker.shrink().await;
        for case in 0..shrinker.cases.len() {
            for second in 0..shrinker.cases[case].moves.len() {
                for first in 0..second {
                    if shrinker.drop_moves(case, [first, second].into_iter()).await {
                        continue 'again;
                    }
                }
            }
        }
        return;
    }
}

pub(super) fn smallest_cases(format: Format, mistake: Mistake, strategy: Strategy) -> Option<Vec<Instance>> {
    let generator = format.spec().generator?;
    let mut files = FileMaker::new(generator, mistake == Mistake::NoReset, 1);
    let player = Player { strategy: mistake.fit(strategy), mistake: Some(mistake), ..Player::right(format) };
    let test = Exposes { generator, player };
    let files = (0..MOST_TRIED).map(|index| files.file(3 + index % 11 + index / 100));
    let shrunk = files.filter(|cases| test.holds(cases)).take(MOST_SHRUNK).map(|cases| {
        let mut shrinker = Shrinker { generator, test: &mut { test }, cases };
        finish_now(shrink_hard(&mut shrinker));
        shrinker.cases
    });
    shrunk.min_by_key(|cases| {
        (moves_in(cases), cases.iter().map(|case| case.size).max(), generator.write_file(cases).len())
    })
}

/// The smallest input that a seeded search finds on which the mistake shows.
pub fn smallest_exposing(format: Format, mistake: Mistake, strategy: Strategy) -> Option<String> {
    Some(format.spec().generator?.write_file(&smallest_cases(format, mistake, strategy)?))
}
