//! The one place that names every game.

use super::format_spec::FormatSpec;
use super::grammar::Grammar;
use super::{cells, galaxy, go, grid, kruskal, mistakes, recording, relations, sets};
use crate::text::{Family, Format, Lexer, MoveTest};
use crate::union_find::{self, Record};
use serde::Serialize;

/// Where two formats fail at the same place in a text, the earlier one's error is shown.
static FORMATS: [&[FormatSpec]; 8] = [
    grid::FORMATS,
    go::FORMATS,
    sets::FORMATS,
    kruskal::FORMATS,
    relations::FORMATS,
    galaxy::FORMATS,
    cells::FORMATS,
    recording::FORMATS,
];

fn specs() -> impl Iterator<Item = &'static FormatSpec> {
    FORMATS.into_iter().flatten()
}

/// Those of all the formats that are made of words.
pub fn grammars() -> impl Iterator<Item = &'static Grammar> {
    specs().flat_map(|spec| spec.grammars)
}

impl Format {
    pub(crate) fn spec(self) -> &'static FormatSpec {
        specs().find(|spec| spec.format == self).expect("every format is listed by its game")
    }

    pub fn family(self) -> Family {
        self.spec().family
    }
}

/// One thing that happens in a move, and that a learner can point at. Nodes are indices from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Step {
    Forest(union_find::Step),
    Grid(grid::Step),
    Go(go::Step),
    Kruskal(kruskal::Step),
    Relations(relations::Step),
    Galaxy(galaxy::Step),
    Cells(cells::Step),
    Mistake(mistakes::Step),
    Program(recording::Step),
}

impl Step {
    pub(crate) fn of(record: &Record) -> Option<Self> {
        (record.step().map(Self::Forest))
            .or(record.step().map(Self::Grid))
            .or(record.step().map(Self::Go))
            .or(record.step().map(Self::Kruskal))
            .or(record.step().map(Self::Relations))
            .or(record.step().map(Self::Galaxy))
            .or(record.step().map(Self::Cells))
            .or(record.step().map(Self::Mistake))
            .or(record.step().map(Self::Program))
    }
}

/// Knows a move of any format, for a text whose format is not known yet.
pub struct AnyFormat;

impl MoveTest for AnyFormat {
    fn is_move(&self, lexer: Lexer) -> bool {
        grammars().any(|grammar| grammar.is_move(lexer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_has_one_spec_whose_parts_are_its_own() {
        assert_eq!(specs().count(), Format::all().count());
        for format in Format::all() {
            let FormatSpec { grammars, generator, .. } = format.spec();
            assert!(grammars.iter().all(|grammar| grammar.format == format));
            assert!(generator.is_none_or(|generator| generator.format == format));
        }
    }
}
