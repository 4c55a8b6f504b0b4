//! Finds each game of a file, and follows its main line. Nesting is a counter, so any depth is safe.

use super::main_line::MainLine;
use super::tokens::{self, Token, find_game};
use crate::games::document::{Case, Document, Input};
use crate::text::{Format, Limit, Located, Problem, Result, Skipped};

/// Where the first game begins.
pub fn first_game(text: &str) -> Option<usize> {
    // The search for one byte is several times faster than the search for a game.
    find_game(text.as_bytes(), text.find('(')?)
}

pub async fn read(input: Input<'_>) -> Result<Document> {
    let mut document = Document::new(Format::Sgf);
    let mut at = 0;
    let mut points_set_up = 0;
    while let Some(start) = find_game(input.text.as_bytes(), at) {
        let number = document.cases.len() + 1;
        let mut line = MainLine::new(start, input.request.wants(number));
        at = start;
        let line_end = read_game(input, &mut at, &mut line).await;
        points_set_up += line.points_set_up;
        Limit::FileSetUp.check(points_set_up).and(Limit::Cases.check(number as u64)).at(start)?;
        let mut case = line.into_case(line_end, at);
        if let Some(error) = &mut case.error {
            error.case = Some(number as u32);
            error.format = Some(Format::Sgf);
        }
        case.is_cut = case.error.take_if(|error| input.request.excludes(error)).is_some();
        document.cases.push(case);
    }
    if document.cases.is_empty() {
        return Err(Problem::NoGame.at(0));
    }
    let bytes_of = |case: &Case| case.layout.header..case.layout.rest;
    document.skipped = Skipped::around(input.text, document.cases.iter().map(bytes_of));
    Ok(document)
}

/// Moves `at` past the game that begins there, a token at a time. Returns where the main line ends, which is at the
/// first `)`, since it follows each first variation.
async fn read_game(input: Input<'_>, at: &mut usize, line: &mut MainLine) -> usize {
    let start = *at;
    let mut depth = 0_usize;
    let mut line_end = None;
    loop {
        let (token, unclosed) = match tokens::next(input.text.as_bytes(), at) {
            Ok(token) => (token, None),
            Err(error) => (Token::End, Some(error)),
        };
        let work = if line_end.is_none() { line.take(input.text, &token) } else { 1 };
        input.spend(work, *at).await;
        match token {
            Token::Open => depth += 1,
            Token::Close => (depth, line_end) = (depth - 1, line_end.or(Some(*at - 1))),
            Token::End => {
                *at = input.text.len();
                depth = 0;
                match unclosed {
                    Some(error) if line_end.is_none() => _ = line.error.get_or_insert(error),
                    _ => line.warnings.push(*Problem::UnclosedGame.at(start)),
                }
            }
            _ => {}
        }
        if depth == 0 {
            return line_end.unwrap_or(*at);
        }
    }
}
