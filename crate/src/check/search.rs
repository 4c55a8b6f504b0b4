//! Small inputs that show the known mistakes, found by the engine alone.

use super::compare::Player;
use super::generate::FileMaker;
use super::shrink::{Shrinker, Test, finish_now, moves_in};
use crate::games::Mistake;
use crate::games::input_generator::Instance;
use crate::text::Format;
use crate::union_find::{Link, Strategy, Tie};

const MOST_TRIED: usize = 3000;
const MOST_SHRUNK: usize = 24;
const MOST_TELLING: usize = 5;

/// A file fails if the mistake changes its answer or, if it only costs time, adds to its hops.
struct Exposes(Player);

impl Exposes {
    fn holds(&self, text: &str) -> bool {
        let Ok(right) = (Player { mistake: None, ..self.0 }).solve(text) else { return false };
        let only_costs_time = self.0.mistake.is_some_and(Mistake::only_costs_time);
        self.0.solve(text).is_ok_and(|wrong| {
            if only_costs_time { wrong.totals.hops > right.totals.hops } else { wrong.output != right.output }
        })
    }
}

impl Test for Exposes {
    async fn fails(&mut self, text: String) -> bool {
        self.holds(&text)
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
    let mut test =
        Exposes(Player { format: Some(format), strategy: mistake.fit(strategy), mistake: Some(mistake) });
    let files = (0..MOST_TRIED).map(|index| files.file(3 + index % 11 + index / 100));
    let exposes = Exposes(test.0);
    let shrunk =
        files.filter(|cases| exposes.holds(&generator.write_file(cases))).take(MOST_SHRUNK).map(|cases| {
            let mut shrinker = Shrinker { generator, test: &mut test, cases };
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

/// A few tiny inputs, whose answers between them tell the known mistakes apart, and each from a right program.
pub fn telling_inputs(format: Format) -> Vec<String> {
    let Some(generator) = format.spec().generator else { return Vec::new() };
    let shows = |mistake: &Mistake| {
        mistake.applies_to(format)
            && !mistake.only_costs_time()
            && (generator.has_cases || *mistake != Mistake::NoReset)
    };
    // The two programs that students mostly write.
    let strategies =
        [Strategy::default(), Strategy { link: Link::Naive, tie: Tie::Second, ..Strategy::default() }];
    let mut players = vec![Player::right(format)];
    let mut files = FileMaker::new(generator, false, 2);
    let mut pool: Vec<String> =
        (0..300).map(|index| generator.write_file(&files.file(4 + index % 10))).collect();
    for mistake in Mistake::all().filter(shows) {
        players.extend(strategies.map(|strategy| Player {
            format: Some(format),
            strategy,
            mistake: Some(mistake),
        }));
        pool.extend(
            strategies.into_iter().filter_map(|strategy| smallest_exposing(format, mistake, strategy)),
        );
    }
    let outputs_for = |text: &String| {
        players.iter().map(|player| player.solve(text).ok().map(|solution| solution.output)).collect()
    };
    let outputs: Vec<Vec<Option<String>>> = pool.iter().map(outputs_for).collect();

    let all_pairs = (0..players.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let mut alike: Vec<(usize, usize)> =
        all_pairs.filter(|&(first, second)| players[first].mistake != players[second].mistake).collect();
    let mut chosen = Vec::new();
    while chosen.len() < MOST_TELLING {
        let told_by = |input: usize| {
            alike.iter().filter(|&&(first, second)| outputs[input][first] != outputs[input][second]).count()
        };
        let best =
            (0..pool.len()).max_by_key(|&input| (told_by(input), std::cmp::Reverse(pool[input].len())));
        let Some(best) = best.filter(|&input| told_by(input) > 0) else { break };
        alike.retain(|&(first, second)| outputs[best][first] == outputs[best][second]);
        chosen.push(pool[best].clone());
    }
    chosen
}
