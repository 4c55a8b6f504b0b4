//! Points, passes and board sizes as SGF spells them.

use crate::games::board::Color;
use crate::text::{Field, Lexer, Point, Problem, Result, Word};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const LARGEST_SIDE: usize = LETTERS.len();

/// Column first, then row. The point may be off the board.
fn spelled_point(value: Word) -> Result<Point> {
    let place = |letter| LETTERS.iter().position(|&known| known == letter).map(|index| index as u32 + 1);
    let point = match *value.text.trim().as_bytes() {
        [column, row] => place(row).zip(place(column)),
        _ => None,
    };
    point.map(Point::from).ok_or_else(|| value.unexpected(Field::Point))
}

pub fn point_on(size: Point, value: Word) -> Result<Point> {
    let point = spelled_point(value)?;
    if point[0] > size[0] || point[1] > size[1] {
        return Err(Problem::OffBoard { point, size }.at(value.start));
    }
    Ok(point)
}

pub enum Played {
    Stone(Point),
    Pass,
    /// One past the edge on both axes: some programs' pass.
    DoubtfulPass,
}

pub fn played(size: Point, value: Word) -> Result<Played> {
    let text = value.text.trim();
    if text.is_empty() || text.eq_ignore_ascii_case("pass") || (text == "tt" && size[0].max(size[1]) <= 19) {
        return Ok(Played::Pass);
    }
    if spelled_point(value)? == size.map(|side| side + 1) {
        return Ok(Played::DoubtfulPass);
    }
    point_on(size, value).map(Played::Stone)
}

/// `19`, or `columns:rows`.
pub fn board_size(value: Word) -> Result<Point> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE as u32).contains(side));
    let (columns, rows) = value.text.split_once(':').unwrap_or((value.text, value.text));
    side(rows).zip(side(columns)).map(Point::from).ok_or_else(|| value.unexpected(Field::BoardSize))
}

/// A move given to `play`: `B[cc]`, `W[]`, `cc`, `pass`, or a row and a column.
pub fn read_played(lexer: &mut Lexer, size: Point, to_move: Color) -> Result<(Color, Option<Point>)> {
    let mut ahead = *lexer;
    let first = ahead.word(Field::Point)?;
    if first.starts_as_number() {
        let row = lexer.number(Field::Row, 1..=size[0])?;
        return Ok((to_move, Some([row, lexer.number(Field::Column, 1..=size[1])?])));
    }
    let color = [("b", Color::Black), ("w", Color::White)].into_iter().find(|color| first.is(color.0));
    let value = if color.is_some() { ahead.word_on_line() } else { Some(first) };
    *lexer = ahead;
    let point = match value.map(|value| played(size, value)).transpose()? {
        Some(Played::Stone(point)) => Some(point),
        _ => None,
    };
    Ok((color.map_or(to_move, |color| color.1), point))
}

pub fn spell(color: Color, point: Option<Point>, caption: Option<&str>) -> String {
    let mut text = String::from(if color == Color::Black { ";B[" } else { ";W[" });
    for place in point.iter().flatten().rev() {
        text.push(LETTERS[*place as usize - 1].into());
    }
    match caption {
        Some(caption) => format!("{text}]C[{}]", caption.replace('\\', "\\\\").replace(']', "\\]")),
        None => text + "]",
    }
}
