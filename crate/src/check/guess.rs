//! Which judge a program was written for, told from its answers to a few tiny inputs of each.

use super::compare::{Ending, Player, Reply, words};
use super::diagnose::{Trial, suspects};
use super::generate::FileMaker;
use crate::games::input_generator::InputGenerator;
use crate::text::Format::{self, *};

/// The formats to try first.
#[rustfmt::skip]
const LIKELIEST: [Format; 13] = [
    Grid, InfiniteGo, Luogu, LibraryChecker, Relatives, Graph, Edges, FoodChain, Galaxy, Parity, GridEndpoints, Pairs, Matrix,
];
const MOVES: [usize; 5] = [14, 8, 18, 11, 16];

/// Two points for each right answer, and one for each that answers every query or that a known mistake gives.
async fn score(generator: &'static InputGenerator, run: &mut impl AsyncFnMut(String) -> Reply) -> usize {
    let mut files = FileMaker::new(generator, false, 0);
    let mut points = 0;
    for (tried, moves) in MOVES.into_iter().enumerate() {
        let input = generator.write_file(&files.file(moves));
        let trial = Trial { reply: run(input.clone()).await, input };
        let expected =
            Player::right(generator.format).solve(&trial.input).map(|right| right.output).unwrap_or_default();
        let queries = words(&expected).count();
        let answers_each = queries > 1 && words(&trial.reply.output).count() == queries;
        let is_silent = trial.reply.output.trim().is_empty();
        if !is_silent && trial.agrees(generator.format, &expected) {
            points += 2;
        } else if answers_each
            || (!is_silent && !suspects(generator.format, |player| trial.is_explained_by(player)).is_empty())
        {
            points += 1;
        }
        if matches!(trial.reply.ending, Ending::TimedOut | Ending::Endless) || (points == 0 && tried > 0) {
            return 0;
        }
    }
    points
}

pub async fn guess_format(mut run: impl AsyncFnMut(String) -> Reply) -> Option<&'static InputGenerator> {
    let mut best = None;
    let mut most = MOVES.len() - 1;
    let others = Format::all().filter(|format| !LIKELIEST.contains(format));
    for generator in LIKELIEST.into_iter().chain(others).filter_map(|format| format.spec().generator) {
        let points = score(generator, &mut run).await;
        if points > most {
            best = Some(generator);
            most = points;
        }
        if points == 2 * MOVES.len() {
            break;
        }
    }
    best
}
