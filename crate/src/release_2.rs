//! The names that release 2 had for methods that have since been renamed. Nothing new belongs here.

use crate::games::{Game, Outcome};
use crate::text::Problem;
use crate::union_find::Forest;

#[doc(hidden)]
impl dyn Game {
    pub fn admit(&self, index: usize, played: usize, forest: &Forest) -> Result<(), Problem> {
        self.check_move(index, played, forest)
    }

    pub fn caveat(&self, outcomes: &[Outcome]) -> Option<Problem> {
        self.warning(outcomes)
    }
}
