//! A board's sets as pixels, for when there are too many nodes to draw.

use super::roots::Roots;
use crate::games::{Area, Color, Raster};
use crate::run::played::Run;

/// The pixel for each kind of node.
pub struct Palette<'a> {
    pub lone: u32,
    pub black: u32,
    pub white: u32,
    pub tints: &'a [u32],
}

impl Palette<'_> {
    /// A piece in a set is halfway between its own colour and the set's, so both can be told.
    fn pixel(&self, color: Option<Color>, tint: Option<u8>) -> u32 {
        let piece = color.map(|color| if color == Color::Black { self.black } else { self.white });
        match (piece, tint.map(|tint| self.tints[usize::from(tint) % self.tints.len()])) {
            (Some(piece), Some(tint)) => {
                let piece = piece.to_le_bytes();
                let tint = tint.to_le_bytes();
                u32::from_le_bytes(std::array::from_fn(|channel| piece[channel].midpoint(tint[channel])))
            }
            (piece, tint) => piece.or(tint).unwrap_or(self.lone),
        }
    }
}

impl Run {
    /// One pixel for every `stride`th point of an area.
    pub fn raster(&mut self, area: Area, stride: usize, palette: &Palette) -> Raster {
        self.prepare_tints();
        let stride = stride.max(1);
        let [top, left, bottom, right] = area;
        let pixels_in = |points: u32| points as usize / stride;
        let (height, width) =
            (pixels_in(bottom.saturating_sub(top)) + 1, pixels_in(right.saturating_sub(left)) + 1);
        let mut pixels = vec![0; width * height];
        let forest = self.timeline.forest();
        let game = self.game();
        let mut roots = Roots::new(forest);
        game.visit(forest, area, stride, &mut |node, [row, column]| {
            let tint = self.tint(roots.of(node));
            pixels[pixels_in(row - top) * width + pixels_in(column - left)] =
                palette.pixel(game.color(node), tint);
        });
        Raster { width, pixels }
    }
}
