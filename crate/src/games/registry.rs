//! The one place that names every game.

use super::format_spec::FormatSpec;
use super::grammar::Grammar;
use super::{cells, galaxy, go, grid, kruskal, relations, sets};
use crate::text::{Family, Format, Lexer, MoveTest};

/// Where two formats fail at the same place in a text, the earlier one's error is shown.
static FORMATS: [&[FormatSpec]; 8] = [
    grid::FORMATS,
    go::FORMATS,
    sets::FORMATS,
    kruskal::FORMATS,
    relations::FORMATS,
    galaxy::FORMATS,
    cells::FORMATS,
    // A recording has no notation and no generator.
    &[FormatSpec::new(Format::Recording, Family::Program, &[])],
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
