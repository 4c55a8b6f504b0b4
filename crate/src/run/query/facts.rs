//! What stays the same until a move is played.

use crate::games::Area;
use crate::games::go::Go;
use crate::run::played::Run;
use crate::text::{Family, Format, excerpt};
use crate::union_find::Offsets;
use serde::Serialize;

const SAMPLED_MOVES: usize = 1000;
/// In bytes, since characters that take more of them are also wider.
const LINE_BYTES: usize = 90;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    pub format: Format,
    pub game: Family,
    pub nodes: u32,
    /// Moves in the input, those after the end of the game included.
    pub listed: u32,
    /// A diagram that begins `$$Bm41` has 40 moves before its first, and its reader counts from there.
    pub earlier_moves: usize,
    pub extent: Area,
    pub is_walled: bool,
    /// Whether a strategy decides its links and finds. A recorded program has its own way of working.
    pub has_strategy: bool,
    /// Whether a diagram's board goes on beyond its top, left, bottom and right.
    pub open_sides: [bool; 4],
    pub is_over: bool,
    /// Whether the input has moves that were left out on request, so that the answer is not the input's.
    pub is_cut: bool,
    pub has_captions: bool,
    /// Whether a caption among the first moves needs more than a line.
    pub has_long_captions: bool,
    /// Whether the input gives a forest to start from.
    pub has_given_forest: bool,
    /// A pasted statement's `Output:`, if the answer is not that. Its problem then asks something else.
    pub unmet_output: Option<String>,
    pub has_offsets: bool,
    pub modulus: Option<i32>,
}

/// A number without the zeros that end its decimals, so that `10.0` is `10`.
fn without_zeros(word: &str) -> &str {
    if word.contains('.') { word.trim_end_matches('0').trim_end_matches('.') } else { word }
}

impl Run {
    fn unmet_output(&self) -> Option<String> {
        let stated = self.stated_output.as_deref()?;
        let [answer, wanted] = [&self.answer(), stated]
            .map(|text| text.to_ascii_lowercase().replace("yes", "true").replace("no", "false"));
        let is_given =
            |word: &str| answer.split_whitespace().any(|given| without_zeros(given) == without_zeros(word));
        (!wanted.split_whitespace().all(is_given)).then(|| excerpt(stated))
    }

    pub fn facts(&self) -> Facts {
        let game = self.game();
        let offsets = self.timeline.forest().offsets();
        let has_captions = self.has_captions();
        let is_long = |caption: String| caption.len() > LINE_BYTES || caption.contains('\n');
        Facts {
            format: self.format,
            game: self.format.family(),
            nodes: game.nodes(),
            listed: game.moves() as u32,
            earlier_moves: self.game_as::<Go>().map_or(0, |go| go.earlier_moves),
            extent: game.extent(),
            has_strategy: self.format != Format::Recording,
            is_walled: game.is_walled(),
            open_sides: game.open_sides(),
            is_over: self.timeline.is_over(game, self.timeline.length()),
            is_cut: self.is_cut,
            has_captions,
            has_long_captions: has_captions
                && (0..=SAMPLED_MOVES).filter_map(|number| self.caption(number)).any(is_long),
            has_given_forest: !game.given_parents().is_empty(),
            unmet_output: self.unmet_output(),
            has_offsets: offsets.is_some(),
            modulus: if let Some(Offsets::Modulo(modulus)) = offsets { Some(modulus) } else { None },
        }
    }
}
