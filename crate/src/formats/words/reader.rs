//! Reading the headers and cases of a text of words. Each game reads its own moves.

use super::plan::Plan;
use crate::formats::choice::Answer;
use crate::games::document::{Case, Document, Input};
use crate::games::grammar::Cases;
use crate::text::{Count, Error, Field, Layout, Lexer, Limit, Located, Problem, Result, Word, WordSyntax};

const LINES_AFTER_ERROR: usize = 40;
/// The work of starting a case, in units of the budget.
const CASE_WORK: usize = 16;

struct WordReader<'a> {
    input: Input<'a>,
    plan: Plan,
    lexer: Lexer<'a>,
    document: Document,
    /// The last case's count of moves.
    declared_moves: Option<u32>,
    /// When only the count of words is to show the format, a wrong value waits here until the counts have matched.
    deferred_error: Option<Box<Error>>,
}

pub async fn read(input: Input<'_>, plan: Plan, start: usize) -> Answer {
    let lexer = Lexer::new(input.text, start, plan.by_lines).with_move_test(Some(plan.grammar));
    let document = Document::new(plan.grammar.format);
    let mut reader = WordReader { input, plan, lexer, document, declared_moves: None, deferred_error: None };
    let result = reader.read_cases().await.or_else(|error| reader.stop_before(error));
    let has_matched = result.is_ok() && !reader.document.has_warnings() && plan.counts_moves();
    let mut error = match (result, reader.deferred_error.take()) {
        (Ok(()), None) if plan.is_guess => return Answer::Fits(reader.document).if_perfect(),
        (Ok(()), None) => return Answer::Fits(reader.document),
        (_, Some(error)) if has_matched => error,
        (Err(error), _) if !plan.is_guess => error,
        _ => return Answer::Abstains,
    };
    error.format = Some(plan.grammar.format);
    Answer::Fails { error, later_lines: reader.count_later_moves() }
}

impl WordReader<'_> {
    /// Each turn of the loop reads a header or, in a format that has none, all the rest of the text.
    async fn read_cases(&mut self) -> Result<()> {
        let declared =
            self.plan.counts_cases().then(|| self.header(Field::Cases, 0, Limit::Moves)).transpose()?;
        while self.has_more() || (self.document.cases.is_empty() && declared.is_none()) {
            self.check_room_for_case(declared)?;
            let count_at = self.open_case()?;
            self.input.spend(CASE_WORK, self.lexer.at).await;
            self.read_moves(count_at).await?;
        }
        let actual = self.document.cases.len() as u32;
        if let Some(declared) = declared.filter(|&declared| declared > actual) {
            let problem = Problem::TooFew { expected: Field::Cases, declared, actual };
            self.document.warnings.push(*problem.at(self.lexer.start));
        }
        Ok(())
    }

    /// Ends the file before an error that lies past the moves that were asked for.
    fn stop_before(&mut self, error: Box<Error>) -> Result<()> {
        let Some(case) = self.document.cases.last_mut().filter(|_| self.input.request.excludes(&error))
        else {
            return Err(error);
        };
        case.game.truncate(case.layout.starts.len());
        case.layout.rest = self.input.text.len();
        case.is_cut = true;
        Ok(())
    }

    /// How many of the next few lines this format can read, after the one that it failed on.
    fn count_later_moves(&mut self) -> usize {
        let Some(case) = self.document.cases.last_mut().filter(|_| self.plan.by_lines) else { return 0 };
        let reads_next = |_: &usize| {
            self.lexer.skip_line();
            self.lexer.seek_word() && case.game.read_move(&mut self.lexer).is_ok()
        };
        (0..LINES_AFTER_ERROR).filter(reads_next).count()
    }

    /// Whether anything but the format's terminator is left.
    fn has_more(&mut self) -> bool {
        let has_word = self.lexer.seek_word();
        let mut ahead = self.lexer;
        let is_last =
            |terminator| ahead.word_on_line().is_some_and(|word| word.is(terminator)) && !ahead.seek_word();
        has_word && !self.plan.grammar.terminator.is_some_and(is_last)
    }

    /// Text after a case is an error unless it can be another.
    fn check_room_for_case(&self, declared_cases: Option<u32>) -> Result<()> {
        let mut ahead = self.lexer;
        let cases = self.document.cases.len() as u32;
        let words = std::iter::from_fn(|| ahead.word_on_line()).take(5).count();
        let is_move = self.plan.by_lines && words == self.plan.grammar.shape.len();
        if let Some(declared) = self.declared_moves.filter(|_| is_move || !self.plan.has_many_cases()) {
            return Err(Problem::TooMany { expected: Field::Moves, declared }.at(self.lexer.at));
        }
        if declared_cases == Some(cases) {
            return Err(Problem::TooMany { expected: Field::Cases, declared: cases }.at(self.lexer.at));
        }
        Limit::Cases.check(u64::from(cases) + 1).at(self.lexer.at)
    }

    /// One number of a header, which may be on one line or two.
    fn header(&mut self, field: Field, low: u32, limit: Limit) -> Result<u32> {
        self.lexer.by_lines = false;
        let number = self.lexer.limited(field, low, limit);
        self.lexer.by_lines = self.plan.by_lines;
        number
    }

    fn read_size(&mut self, field: Field) -> Result<u32> {
        let size = match field {
            Field::Length => self.header(field, 0, Limit::Coordinate),
            Field::Side => self.header(field, 1, Limit::Nodes).and_then(|side| {
                Limit::Nodes.check(u64::from(side).pow(2)).at(self.lexer.start).map(|()| side)
            }),
            _ => self.header(field, 0, Limit::Nodes),
        };
        match size {
            Err(error) if self.defers_errors() && matches!(error.problem, Problem::Limit { .. }) => {
                self.deferred_error.get_or_insert(error);
                Ok(1)
            }
            size => size,
        }
    }

    fn defers_errors(&self) -> bool {
        !self.plan.by_lines && self.input.request.format.is_none()
    }

    /// Reads a case's header, and returns where its count of moves is.
    fn open_case(&mut self) -> Result<usize> {
        let grammar = self.plan.grammar;
        let header = self.lexer.at;
        let size = grammar.size.map_or(Ok(1), |field| self.read_size(field))?;
        let at = self.lexer.at;
        let count = if self.plan.counts_moves() {
            self.declared_moves = Some(self.header(Field::Moves, 0, Limit::Moves)?);
            Count::Written(self.lexer.start..self.lexer.at)
        } else if !grammar.counts_moves {
            Count::NotInFormat
        } else if grammar.size.is_some() {
            Count::Omitted { at, before: " ", after: "" }
        } else {
            let before = if grammar.cases == Cases::Counted { "1\n" } else { "" };
            Count::Omitted { at, before, after: "\n" }
        };
        let count_at = self.lexer.start;
        if self.plan.case_header() > 0 {
            self.lexer.end_line()?;
        }
        // A header may claim any number of moves, but the text has room for only so many.
        let room = (self.input.text.len() - self.lexer.at) / (2 * grammar.shape.len()).max(1);
        let capacity = room.min(self.declared_moves.unwrap_or(0) as usize);
        let game = (grammar.open)(size, capacity, &mut self.lexer)?;
        let syntax = Box::new(WordSyntax { count, by_lines: self.plan.by_lines, moves: grammar });
        let starts = Vec::with_capacity(capacity);
        let end = self.lexer.at;
        self.document.cases.push(Case::new(game, Layout { header, starts, end, rest: end, syntax }));
        Ok(count_at)
    }

    /// Each turn of the loop reads at least one word.
    async fn read_moves(&mut self, count_at: usize) -> Result<()> {
        let number = self.document.cases.len();
        let defers_errors = self.defers_errors();
        let grammar = self.plan.grammar;
        let (Some(case), lexer) = (self.document.cases.last_mut(), &mut self.lexer) else { return Ok(()) };
        let mut actual = 0;
        loop {
            if grammar.begins_move.is_some() {
                let before = lexer.at;
                case.game.read_asides(lexer, &mut case.warnings)?;
                case.layout.end = if lexer.at > before { lexer.at } else { case.layout.end };
            }
            if Some(actual) == self.declared_moves || !lexer.seek_word() {
                break;
            }
            let start = lexer.at;
            actual += 1;
            Limit::Moves.check(actual.into()).at(start)?;
            if self.deferred_error.is_some() {
                skip_move(lexer, grammar.shape)?;
            } else if let Err(mut error) =
                case.game.read_move(lexer).and_then(|()| end_move(lexer, grammar.begins_move))
            {
                error.at_move = Some(actual);
                error.case = Some(number as u32);
                if !defers_errors {
                    return Err(error);
                }
                self.deferred_error = Some(error);
                lexer.at = start;
                skip_move(lexer, grammar.shape)?;
            } else {
                case.layout.starts.push(start as u32);
                case.layout.end = lexer.at;
            }
            self.input.spend(1, start).await;
        }
        case.layout.rest = case.layout.end;
        if let Some(declared) = self.declared_moves.filter(|&declared| actual < declared) {
            case.warnings.push(*Problem::TooFew { expected: Field::Moves, declared, actual }.at(count_at));
        }
        Ok(())
    }
}

/// A move has its line to itself, unless the format can tell where the next begins.
fn end_move(lexer: &mut Lexer, begins_move: Option<fn(Word) -> bool>) -> Result<()> {
    if begins_move.is_some_and(|begins| { *lexer }.word_on_line().is_some_and(begins)) {
        lexer.skip_spaces();
        return Ok(());
    }
    lexer.end_line()
}

/// Passes over a move, checking only which of its words are numbers.
fn skip_move(lexer: &mut Lexer, shape: &str) -> Result<()> {
    for kind in shape.bytes() {
        let word = lexer.word(Field::Node)?;
        if word.starts_as_number() != (kind == b'N') {
            return Err(word.unexpected(Field::Node));
        }
    }
    Ok(())
}
