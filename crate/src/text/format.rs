//! The names of the formats. All else about each is in its `FormatSpec`, beside its game.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumString, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Grid,
    GridEndpoints,
    InfiniteGo,
    Sgf,
    Diagram,
    Script,
    Pairs,
    LibraryChecker,
    Luogu,
    Edges,
    FoodChain,
    Galaxy,
    Parity,
    Graph,
    Relatives,
    Matrix,
    Islands,
    Percolation,
    Recording,
}

/// The kind of problem that a format poses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Grid,
    Go,
    Sets,
    Kruskal,
    Relations,
    Cells,
    /// Someone's own program.
    Program,
}

impl Format {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// By the name that the command line uses, such as `"food-chain"`.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
