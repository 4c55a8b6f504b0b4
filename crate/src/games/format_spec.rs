//! All that the engine knows of one format. Each game lists its own.

use super::grammar::Grammar;
use super::input_generator::InputGenerator;
use crate::text::{Family, Format};

pub struct FormatSpec {
    pub format: Format,
    pub family: Family,
    /// How it is laid out as words. Scripts, graphs, maps, SGF and diagrams are read in `formats`, and need none.
    pub grammars: &'static [Grammar],
    pub generator: Option<&'static InputGenerator>,
}

impl FormatSpec {
    pub const fn new(format: Format, family: Family, grammars: &'static [Grammar]) -> Self {
        Self { format, family, grammars, generator: None }
    }

    /// The wasm that every figure loads makes no inputs, so it is built without the generators' code.
    pub const fn with_generator(self, generator: &'static InputGenerator) -> Self {
        let is_for_figures = cfg!(all(feature = "wasm", not(feature = "wasm-full")));
        Self { generator: if is_for_figures { None } else { Some(generator) }, ..self }
    }
}
