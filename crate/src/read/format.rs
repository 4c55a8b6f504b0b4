//! The formats, and the outline of each that detection and the header reader work from.

use super::lexer::Lexer;
use super::{Notation, go, grid, kruskal, relations, sets};
use crate::problem::{Faulty, Field};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Grid,
    GridEndpoints,
    InfiniteGo,
    Sgf,
    Script,
    Pairs,
    LibraryChecker,
    Luogu,
    Edges,
    FoodChain,
    Galaxy,
    Parity,
}

/// How a file says where its cases end.
#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    One,
    UntilTheEnd,
    Counted,
}

/// Starts a case with the size in its header (1 where it has none), and room for so many moves.
/// The lexer stands after the header.
type Open = fn(size: u32, capacity: usize, lexer: &mut Lexer) -> Faulty<Box<dyn Notation>>;

/// A format made of words. SGF, which is not, has its own reader.
pub struct Outline {
    pub format: Format,
    name: &'static str,
    /// The header's first number, if it is not the count of moves.
    pub size: Option<Field>,
    pub counts_moves: bool,
    pub cases: Cases,
    /// A move's words: `N` a number, `W` any other word. Empty for scripts, whose keywords decide.
    pub shape: &'static str,
    /// The words that may end a move, which tell two formats of one shape apart.
    pub endings: &'static [&'static str],
    /// Whether a move begins with an operation code.
    pub has_codes: bool,
    pub open: Open,
}

const fn outline(
    format: Format,
    name: &'static str,
    size: Option<Field>,
    shape: &'static str,
    open: Open,
) -> Outline {
    Outline {
        format,
        name,
        size,
        counts_moves: true,
        cases: Cases::One,
        shape,
        endings: &[],
        has_codes: false,
        open,
    }
}

/// Where two formats fail at the same place, the earlier one's error is shown.
pub static OUTLINES: [Outline; 11] = {
    use Field::{Length, Nodes, Side};
    use Format::*;
    [
        Outline {
            cases: Cases::UntilTheEnd,
            endings: &["d", "r"],
            ..outline(Grid, "grid", Some(Side), "NNW", grid::open_directions)
        },
        Outline {
            cases: Cases::UntilTheEnd,
            ..outline(GridEndpoints, "grid-endpoints", Some(Side), "NNNN", grid::open_endpoints)
        },
        Outline { cases: Cases::Counted, ..outline(InfiniteGo, "infinite-go", None, "NN", go::open) },
        Outline { counts_moves: false, ..outline(Script, "script", None, "", sets::open_script) },
        Outline { counts_moves: false, ..outline(Pairs, "pairs", Some(Nodes), "NN", sets::open_pairs) },
        Outline {
            has_codes: true,
            ..outline(LibraryChecker, "library-checker", Some(Nodes), "NNN", sets::open_library_checker)
        },
        Outline { has_codes: true, ..outline(Luogu, "luogu", Some(Nodes), "NNN", sets::open_luogu) },
        outline(Edges, "edges", Some(Nodes), "NNN", kruskal::open),
        outline(FoodChain, "food-chain", Some(Nodes), "NNN", relations::open_food_chain),
        outline(Galaxy, "galaxy", None, "WNN", relations::open_galaxy),
        Outline {
            endings: &["even", "odd"],
            ..outline(Parity, "parity", Some(Length), "NNW", relations::open_parity)
        },
    ]
};

impl Format {
    pub fn named(name: &str) -> Option<Self> {
        let outlined = OUTLINES.iter().find(|outline| outline.name == name);
        outlined.map(|outline| outline.format).or((name == "sgf").then_some(Format::Sgf))
    }
}
