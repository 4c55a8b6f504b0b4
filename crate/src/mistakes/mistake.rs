//! The mistakes' names, and the formats and strategies in which each can be made.

use crate::text::{Family, Format};
use crate::union_find::{Compress, Forest, Link, Node, Strategy};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumString, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    LinkElement,
    CompareParents,
    LinkBeforeCheck,
    SeenBefore,
    RankOnLoser,
    ReversedWeights,
    NoWriteBack,
    SmallArray,
    WrongIndex,
    WrongPlayer,
    NoStop,
    NoReset,
    SuicideFirst,
    ReuseNode,
    CountAtNode,
    StaleOffset,
    NegativeMod,
}

use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "MistakeStep"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Step {
    /// The changed line runs, on these nodes. If it is a test, `holds` is its result.
    #[serde(rename = "slip")]
    ChangedLine { mistake: Mistake, a: Node, b: Node, holds: bool },
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// By the name that the command line uses, such as `"link-element"`.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// It gives right answers from taller trees.
    pub fn only_costs_time(self) -> bool {
        matches!(self, RankOnLoser | ReversedWeights | NoWriteBack)
    }

    /// Its changed line is in `find`.
    pub(crate) fn is_in_find(self) -> bool {
        matches!(self, NoWriteBack | StaleOffset)
    }

    pub fn applies_to(self, format: Format) -> bool {
        let family = format.family();
        match self {
            _ if family == Family::Program => false,
            LinkElement | RankOnLoser | ReversedWeights | NoWriteBack => true,
            CompareParents => family != Family::Go,
            LinkBeforeCheck | SeenBefore => matches!(family, Family::Grid | Family::Kruskal),
            SmallArray | WrongIndex | WrongPlayer | NoStop => family == Family::Grid,
            NoReset => {
                matches!(family, Family::Grid | Family::Go | Family::Kruskal)
                    || matches!(format, Format::Graph | Format::Parity)
            }
            SuicideFirst | ReuseNode | CountAtNode => family == Family::Go,
            StaleOffset => family == Family::Relations,
            NegativeMod => matches!(format, Format::FoodChain | Format::Parity),
        }
    }

    /// The strategy, changed as little as it takes for its listing to have the line that this mistake changes.
    pub fn fit(self, strategy: Strategy) -> Strategy {
        let has_line = match self {
            RankOnLoser => strategy.link == Link::Rank,
            ReversedWeights => matches!(strategy.link, Link::Rank | Link::Size),
            _ => strategy.link != Link::QuickFind,
        };
        let link = if has_line { strategy.link } else { Link::Rank };
        let compress = if self.is_in_find() { Compress::Full } else { strategy.compress };
        Strategy { link, compress, ..strategy }
    }

    /// Reports that the changed line has run, and returns `holds`.
    pub(crate) fn report(self, forest: &mut Forest, [a, b]: [Node; 2], holds: bool) -> bool {
        forest.report(Step::ChangedLine { mistake: self, a, b, holds });
        if self.is_in_find() {
            forest.add_to_last_find();
        }
        holds
    }
}
