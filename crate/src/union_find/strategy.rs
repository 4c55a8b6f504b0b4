//! The ways to link and compress.

use serde::Serialize;
use strum::{EnumString, VariantArray};

/// Which of two roots stays a root: the one of greater rank, of greater size, or whichever `Tie` says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Link {
    #[default]
    Rank,
    Size,
    Naive,
    /// No trees: one whole set takes the label that `Tie` says, and compression does nothing.
    QuickFind,
}

/// Whose root stays root when rank or size is equal, and always under `Link::Naive`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Tie {
    #[default]
    First,
    Second,
}

/// How a find shortens the path that it climbs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, EnumString, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Compress {
    #[default]
    Full,
    Halving,
    Splitting,
    None,
}

/// The default is union by rank with full compression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub struct Strategy {
    pub link: Link,
    pub tie: Tie,
    pub compress: Compress,
}

impl Strategy {
    /// By the names that the command line uses, such as `("size", "first", "halving")`.
    pub fn named(link: &str, tie: &str, compress: &str) -> Option<Self> {
        Some(Self { link: link.parse().ok()?, tie: tie.parse().ok()?, compress: compress.parse().ok()? })
    }

    /// The 24 that build trees.
    pub fn all() -> impl Iterator<Item = Self> {
        let links = Link::VARIANTS.iter().filter(|&&link| link != Link::QuickFind);
        let pairs = links.flat_map(|&link| Tie::VARIANTS.iter().map(move |&tie| (link, tie)));
        pairs.flat_map(|(link, tie)| {
            Compress::VARIANTS.iter().map(move |&compress| Self { link, tie, compress })
        })
    }
}
