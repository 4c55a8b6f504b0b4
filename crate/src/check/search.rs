//! Small inputs that show the known mistakes, found by the engine alone.

use super::compare::Player;
use super::generate::FileMaker;
use super::shrink::{Shrinker, Test, finish_now, moves_in};
use crate::games::input_generator::{InputGenerator, Instance};
use crate::mistakes::Mistake;
use crate::text::Format;
use crate::union_find::{Link, Strategy, Tie};

const MOST_TRIED: usize = 3000;
const MOST_SHRUNK: usize = 24;
const MOST_TELLING: usize = 5;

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

/// A Go program that never captures gets such a game right by chance, since the new stone covers the old.
fn repeats_a_move(case: &Instance) -> bool {
    (1..case.moves.len()).any(|index| case.moves[..index].contains(&case.moves[index]))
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
    let mut pool: Vec<Vec<Instance>> = (0..300).map(|index| files.file(4 + index % 10)).collect();
    for mistake in Mistake::all().filter(shows) {
        players.extend(strategies.map(|strategy| Player { strategy, mistake: Some(mistake), ..players[0] }));
        pool.extend(strategies.into_iter().filter_map(|strategy| smallest_cases(format, mistake, strategy)));
    }
    let is_plain: Vec<bool> = pool.iter().map(|cases| !cases.iter().any(repeats_a_move)).collect();
    let pool: Vec<String> = pool.iter().map(|cases| generator.write_file(cases)).collect();
    let outputs_for = |text: &String| -> Vec<Option<String>> {
        players.iter().map(|player| player.solve(text).ok().map(|solution| solution.output)).collect()
    };
    let outputs: Vec<_> = pool.iter().map(outputs_for).collect();

    let all_pairs = (0..players.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let mut alike: Vec<(usize, usize)> =
        all_pairs.filter(|&(first, second)| players[first].mistake != players[second].mistake).collect();
    let mut chosen: Vec<String> =
        generator.basics.iter().map(|text| text.replace("; ", "\n") + "\n").collect();
    for text in &chosen {
        let outputs = outputs_for(text);
        alike.retain(|&(first, second)| outputs[first] == outputs[second]);
    }
    while chosen.len() < generator.basics.len() + MOST_TELLING {
        let told_by = |input: usize| {
            alike.iter().filter(|&&(first, second)| outputs[input][first] != outputs[input][second]).count()
        };
        let telling = (0..pool.len()).filter(|&input| told_by(input) > 0);
        let merit = |&input: &usize| (is_plain[input], told_by(input), std::cmp::Reverse(pool[input].len()));
        let Some(best) = telling.max_by_key(merit) else { break };
        alike.retain(|&(first, second)| outputs[best][first] == outputs[best][second]);
        chosen.push(pool[best].clone());
    }
    chosen
}
