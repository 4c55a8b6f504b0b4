//! The ways in which a program may number the points of a board. Its printed arrays and its recording both have one.

use crate::text::Point;

/// A point's number is `row * steps[0] + column * steps[1] + offset`.
#[derive(Clone, Copy)]
pub struct PointOrder {
    steps: [i64; 2],
    offset: i64,
}

impl PointOrder {
    /// Row by row, or else column by column, with so many numbers to each, such that `point` has `number`.
    pub fn new(is_by_columns: bool, length: i64, point: Point, number: i64) -> Self {
        let steps = if is_by_columns { [1, length] } else { [length, 1] };
        Self { steps, offset: number - Self { steps, offset: 0 }.number(point) }
    }

    pub fn number(self, [row, column]: Point) -> i64 {
        i64::from(row) * self.steps[0] + i64::from(column) * self.steps[1] + self.offset
    }
}
