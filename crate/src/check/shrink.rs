//! Taking moves out of a failing input until none can go.

use crate::games::input_generator::{InputGenerator, Instance};
use crate::slicing::Sliced;

pub fn moves_in(cases: &[Instance]) -> usize {
    cases.iter().map(|case| case.moves.len()).sum()
}

/// The result of work that never waits, as when the program is a function.
pub fn finish_now<T>(work: impl Future<Output = T>) -> T {
    Sliced::new(async move |_| work.await).finish()
}

/// Whatever tells whether a file still fails.
pub trait Test {
    async fn fails(&mut self, cases: &[Instance]) -> bool;

    /// Whether the judge could give this case.
    fn is_promised(&self, case: &Instance) -> bool;

    /// Whether it has taken so long that shrinking should stop where it is.
    fn is_spent(&self) -> bool {
        false
    }
}

pub struct Shrinker<'a, T> {
    pub generator: &'static InputGenerator,
    pub test: &'a mut T,
    /// The smallest failing file so far.
    pub cases: Vec<Instance>,
}

impl<T: Test> Shrinker<'_, T> {
    /// Keeps the candidate if its judge could give it, if need be on fewer nodes, and it still fails.
    async fn attempt(&mut self, mut candidate: Vec<Instance>) -> bool {
        for case in candidate.iter_mut().filter(|case| !self.test.is_promised(case)) {
            *case = (self.generator.tighten)(case);
        }
        let is_better = candidate != self.cases
            && !candidate.is_empty()
            && candidate.iter().all(|case| self.test.is_promised(case))
            && self.test.fails(&candidate).await;
        if is_better {
            self.cases = candidate;
        }
        is_better
    }

    /// `places` are ascending.
    pub async fn drop_moves(&mut self, case: usize, places: impl Iterator<Item = usize>) -> bool {
        let mut candidate = self.cases.clone();
        let mut places = places.peekable();
        let mut index = 0..;
        candidate[case].moves.retain(|_| index.next().and_then(|index| places.next_if_eq(&index)).is_none());
        self.attempt(candidate).await
    }

    /// Drops runs of moves of each length in turn, from the end, where the moves after the failure are.
    async fn drop_runs(&mut self, case: usize) {
        let mut length = self.cases[case].moves.len().next_power_of_two() / 2;
        while length > 0 {
            let mut end = self.cases[case].moves.len();
            while end > 0 && !self.test.is_spent() {
                let start = end.saturating_sub(length);
                let is_dropped = self.drop_moves(case, start..end).await;
                // Where players take turns, two moves can often go where one cannot, so every two are tried.
                end = if is_dropped || length != 2 { start } else { end - 1 };
            }
            length /= 2;
        }
    }

    pub async fn shrink(&mut self) {
        loop {
            let before = self.cases.clone();
            for case in (0..self.cases.len()).rev() {
                self.attempt([&self.cases[..case], &self.cases[case + 1..]].concat()).await;
            }
            for case in 0..self.cases.len() {
                self.drop_runs(case).await;
            }
            self.attempt(self.cases.iter().map(self.generator.tighten).collect()).await;
            if self.cases == before || self.test.is_spent() {
                return;
            }
        }
    }
}
