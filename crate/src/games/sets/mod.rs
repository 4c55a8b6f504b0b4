//! Plain union, find and same. All of its steps are the forest's.

mod generator;
mod given_forest;
mod notation;
mod rules;

pub(crate) use given_forest::leaves_first;
pub(crate) use notation::{graph, matrix};
pub(crate) use rules::{Command, NO, NodeReader, Report, ScriptReader, Sets, Spelling, YES};

use super::format_spec::FormatSpec;
use crate::text::{Family, Format};

pub(crate) const FORMATS: &[FormatSpec] = &[
    FormatSpec::new(Format::Script, Family::Sets, &[]).with_generator(&generator::SCRIPT),
    FormatSpec::new(Format::Pairs, Family::Sets, &[notation::PAIRS]).with_generator(&generator::PAIRS),
    FormatSpec::new(Format::LibraryChecker, Family::Sets, &[notation::LIBRARY_CHECKER])
        .with_generator(&generator::LIBRARY_CHECKER),
    FormatSpec::new(Format::Luogu, Family::Sets, &[notation::LUOGU]).with_generator(&generator::LUOGU),
    FormatSpec::new(Format::Graph, Family::Sets, &[]).with_generator(&generator::GRAPH),
    FormatSpec::new(Format::Relatives, Family::Sets, &[]).with_generator(&generator::RELATIVES),
    FormatSpec::new(Format::Matrix, Family::Sets, &[]).with_generator(&generator::MATRIX),
];
