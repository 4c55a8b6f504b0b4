//! Turns the nodes of one game's main line into moves, set-up and captions.

use super::layout::SgfLayout;
use super::tokens::Token;
use crate::games::board::Color;
use crate::games::document::Case;
use crate::games::go::sgf_moves::{LARGEST_SIDE, Played, board_size, played, point_on};
use crate::games::go::stones::Go;
use crate::text::{Error, Layout, Limit, Located, Point, Problem, Result, Word, excerpt, head};
use std::ops::Range;

/// One warning of a kind says it; a file could otherwise have millions.
const MOST_WARNINGS: usize = 10;

struct Property {
    name: [u8; 3],
    start: usize,
    value: Range<usize>,
}

#[derive(Default)]
pub struct MainLine {
    go: Go,
    starts: Vec<u32>,
    layout: SgfLayout,
    pub warnings: Vec<Error>,
    pub error: Option<Box<Error>>,
    /// Once a stone is down, the board's size is fixed.
    has_begun: bool,
    pub points_set_up: u64,
    /// A game that will not be played is read only for its title.
    is_wanted: bool,
    /// A node is read whole before it is played, since `SZ` may come after the stones.
    node: Vec<Property>,
    name: Option<([u8; 3], usize)>,
}

impl MainLine {
    pub fn new(start: usize, is_wanted: bool) -> Self {
        let mut line = Self { is_wanted, ..Self::default() };
        line.go.size = Some([19, 19]);
        line.layout.start = start;
        line
    }

    /// Takes a token of the main line, and returns how much work that was.
    pub fn take(&mut self, text: &str, token: &Token) -> usize {
        // A name with no value, or a value with no name, is most likely a property that has lost a bracket or a letter.
        let is_complete = |start| self.node.last().is_some_and(|property| property.start == start);
        let stray = match (token, self.name) {
            (Token::Value(value), name) => name.is_none().then_some(value.start - 1),
            (_, name) => name.map(|(_, start)| start).filter(|&start| !is_complete(start)),
        };
        if let Some(start) = stray.filter(|_| self.warnings.len() < MOST_WARNINGS) {
            let found = excerpt(
                head(text, start)[start..].split([';', '(', ')', ' ', '\r', '\n']).next().unwrap_or_default(),
            );
            self.warnings.push(*Problem::NotRead { found }.at(start));
        }
        match token {
            Token::Name { name, start } => self.name = Some((*name, *start)),
            Token::Value(value) => {
                self.node.extend(self.name.map(|(name, start)| Property {
                    name,
                    start,
                    value: value.clone(),
                }));
            }
            _ => {
                self.name = None;
                let node = std::mem::take(&mut self.node);
                if self.error.is_none() {
                    match self.add_node(text, &node) {
                        Ok(work) => return work,
                        Err(error) => self.error = Some(error),
                    }
                }
            }
        }
        1
    }

    fn add_node(&mut self, text: &str, node: &[Property]) -> Result<usize> {
        let word =
            |property: &Property| Word { text: &text[property.value.clone()], start: property.value.start };
        for property in node {
            let value = word(property);
            match &property.name {
                b"GM " if !matches!(value.text.trim(), "" | "1") => {
                    return Err(Problem::NotGo { found: value.excerpt() }.at(value.start));
                }
                b"SZ " if !self.has_begun => self.go.size = Some(board_size(value)?),
                b"PL " => match value.text.trim() {
                    "B" | "b" | "1" => self.go.turns.push((self.starts.len(), Color::Black)),
                    "W" | "w" | "2" => self.go.turns.push((self.starts.len(), Color::White)),
                    _ => {}
                },
                b"PB " => self.layout.players[0] = property.value.clone(),
                b"PW " => self.layout.players[1] = property.value.clone(),
                _ => {}
            }
        }
        if !self.is_wanted {
            return Ok(1);
        }
        let mut set_up = SetUp::default();
        let size = self.go.size.unwrap_or_default();
        for property in node {
            let color = match &property.name {
                b"AB " => Some(Color::Black),
                b"AW " => Some(Color::White),
                b"AE " => None,
                _ => continue,
            };
            self.points_set_up += set_up.add(size, word(property), color)?;
            Limit::SetUp.check(self.points_set_up).at(property.value.start)?;
            self.has_begun = true;
        }
        if !set_up.changes.is_empty() {
            self.go.push_set_up(&set_up.changes).at(node[0].start)?;
        }
        for property in node.iter().filter(|property| matches!(&property.name, b"B  " | b"W  ")) {
            let color = if property.name[0] == b'B' { Color::Black } else { Color::White };
            self.add_move(size, word(property), color).map_err(|mut error| {
                error.at_move = Some(self.starts.len() as u32 + 1);
                error
            })?;
            self.starts.push(property.start as u32);
        }
        for comment in node.iter().filter(|property| &property.name == b"C  ") {
            self.layout.comments.push((self.starts.len(), comment.value.clone()));
        }
        Ok(1 + set_up.changes.len())
    }

    fn add_move(&mut self, size: Point, value: Word, color: Color) -> Result<()> {
        Limit::Moves.check(self.starts.len() as u64 + 1).at(value.start)?;
        self.has_begun = true;
        let point = match played(size, value)? {
            Played::Stone(point) => Some(point),
            Played::DoubtfulPass if self.warnings.len() < MOST_WARNINGS => {
                self.warnings.push(*Problem::PassOffBoard { found: value.excerpt() }.at(value.start));
                None
            }
            Played::Pass | Played::DoubtfulPass => None,
        };
        self.go.push(color, point).at(value.start)
    }

    /// `end` is where the main line ends, and `rest` where the whole game does.
    pub fn into_case(self, end: usize, rest: usize) -> Case {
        let header = self.layout.start;
        let layout = Layout { header, starts: self.starts, end, rest, syntax: Box::new(self.layout) };
        Case { warnings: self.warnings, error: self.error, ..Case::new(Box::new(self.go), layout) }
    }
}

/// A node's set-up, with the last word on each point.
#[derive(Default)]
struct SetUp {
    changes: Vec<(Point, Option<Color>)>,
    /// For each point of the largest board, its index in `changes` plus one.
    places: Vec<u16>,
}

impl SetUp {
    /// Returns how many points the value names.
    fn add(&mut self, size: Point, value: Word, color: Option<Color>) -> Result<u64> {
        if value.text.trim().is_empty() {
            return Ok(0);
        }
        let (from, to) = value.text.split_once(':').unwrap_or((value.text, value.text));
        let from = point_on(size, Word { text: from, ..value })?;
        let to = point_on(size, Word { text: to, ..value })?;
        self.places.resize(LARGEST_SIDE * LARGEST_SIDE, 0);
        for row in from[0].min(to[0])..from[0].max(to[0]) + 1 {
            for column in from[1].min(to[1])..from[1].max(to[1]) + 1 {
                let place = &mut self.places[(row as usize - 1) * LARGEST_SIDE + column as usize - 1];
                if *place == 0 {
                    self.changes.push(([row, column], color));
                    *place = self.changes.len() as u16;
                }
                self.changes[usize::from(*place) - 1].1 = color;
            }
        }
        Ok(u64::from((from[0].abs_diff(to[0]) + 1) * (from[1].abs_diff(to[1]) + 1)))
    }
}
