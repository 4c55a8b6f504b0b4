//! The one place that names every game.

use super::format_spec::FormatSpec;
use super::{cells, galaxy, go, grid, kruskal, relations, sets};
use crate::text::{Family, Format};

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

pub fn specs() -> impl Iterator<Item = &'static FormatSpec> {
    FORMATS.into_iter().flatten()
}

impl Format {
    pub(crate) fn spec(self) -> &'static FormatSpec {
        specs().find(|spec| spec.format == self).expect("every format is listed by its game")
    }

    pub fn family(self) -> Family {
        self.spec().family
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
